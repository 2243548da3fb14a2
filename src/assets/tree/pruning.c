#include "assets/tree/pruning.h"

#include "assets/tree/features/collars.h"
#include "assets/tree/mesh/card_mesh.h"

#define STUB 1.5f       /* its radii, past its parent's bark */
#define LEAST_SINE 0.3f /* of its angle to its parent, for finding where it comes clear */
#define LONGEST 0.98f   /* of its length */
#define PAST_RING 1.05f /* times the distance of a ring that must stay */

bool branch_can_be_cut(const Branch *branch) {
    return branch->role == BRANCH_GROWN && branch->part == WEALD_PART_BARK && !branch->is_pruned;
}

static float stub_length(const Skeleton *skeleton, const Branch *branch) {
    const Ring *rings = skeleton_rings(skeleton, branch);
    if (branch->has_collar) {
        return PAST_RING * rings[COLLAR_RINGS - 1].distance;
    }
    if (branch->parent == NO_BRANCH) {
        const uint32_t flare = skeleton->natural ? MIN(FLARE_RINGS, branch->ring_count) - 1 : 0;
        return rings[flare].distance + STUB * rings->radius;
    }
    const Ring joint =
        skeleton_ring_at(skeleton, &skeleton->branches.items[branch->parent], branch->joint);
    const float sine = vec3_length(vec3_cross(joint.axes.y, rings->axes.y));
    const float within = branch->continues ? 0.0f : joint.radius / MAX(sine, LEAST_SINE);
    return within + STUB * rings->radius;
}

float cut_distance(const Skeleton *skeleton, const Branch *branch, double share) {
    const float length = skeleton_length(skeleton, branch);
    return MIN(MAX((float)share * length, stub_length(skeleton, branch)), LONGEST * length);
}

bool pruning_took(const Skeleton *skeleton, uint32_t branch, float joint) {
    const Branch *holder = &skeleton->branches.items[branch];
    return holder->is_pruned || (holder->is_cut && joint >= skeleton_length(skeleton, holder));
}

static void shorten(Skeleton *skeleton, Rig *rig, Branch *branch, float distance) {
    Ring *rings = &skeleton->rings.items[branch->first_ring];
    uint32_t last = branch->has_collar ? COLLAR_RINGS - 1 : 1;
    while (last + 1 < branch->ring_count && rings[last].distance < distance) {
        last++;
    }
    const float from = rings[last - 1].distance;
    const float share = distance > from ? (distance - from) / (rings[last].distance - from) : 0.0f;
    BarkRing *bark = &rig->bark.items[branch->first_ring + last];
    bark->repeats = lerpf(bark[-1].repeats, bark->repeats, share);
    bark->v = lerpf(bark[-1].v, bark->v, share);
    rings[last] = skeleton_ring_at(skeleton, branch, MAX(distance, from));
    branch->ring_count = last + 1;
    branch->end = BRANCH_END_SAWN;
    branch->is_cut = true;
}

double pruning_share_left(const TreeDef *def, int branch) {
    const CutDef *cuts = def->pruned.items;
    double share = 1.0;
    for (size_t i = 0; i < def->pruned.count; i++) {
        share = cuts[i].branch == branch ? MIN(share, cuts[i].at) : share;
    }
    return share;
}

void prune_wood(Skeleton *skeleton, Rig *rig, const TreeDef *def) {
    const CutDef *cuts = def->pruned.items;
    Branch *branches = skeleton->branches.items;
    for (const CutDef *cut = cuts; cut < cuts + def->pruned.count; cut++) {
        Branch *branch =
            (size_t)cut->branch < skeleton->branches.count ? &branches[cut->branch] : NULL;
        if (branch && branch_can_be_cut(branch) && !branch->is_cut) {
            shorten(skeleton, rig, branch,
                    cut_distance(skeleton, branch, pruning_share_left(def, cut->branch)));
        }
    }
    for (Branch *branch = branches; branch < branches + skeleton->branches.count; branch++) {
        branch->is_pruned =
            branch->parent != NO_BRANCH && pruning_took(skeleton, branch->parent, branch->joint);
    }
}

bool prune_cards(TreePart *cards, const Skeleton *skeleton, weald_error *error) {
    uint32_t *moved = allocate(cards->vertices.count, sizeof *moved, error); /* index + 1, or 0 */
    if (!moved) {
        return false;
    }
    uint32_t *indices = cards->indices.items;
    size_t kept = 0;
    for (size_t first = 0; first < cards->indices.count; first += 3) {
        /* Every triangle begins at a corner of its card. */
        const Sprig *sprig =
            &skeleton->sprigs
                 .items[indices[first] / CARD_CORNERS / (uint32_t)skeleton->cards_per_sprig];
        for (size_t i = 0; i < 3 && !pruning_took(skeleton, sprig->branch, sprig->joint); i++) {
            moved[indices[first + i]] = 1;
            indices[kept++] = indices[first + i];
        }
    }
    cards->indices.count = kept;
    uint32_t count = 0;
    for (size_t i = 0; i < cards->vertices.count; i++) {
        if (moved[i]) {
            cards->vertices.items[count] = cards->vertices.items[i];
            moved[i] = ++count;
        }
    }
    cards->vertices.count = count;
    for (size_t i = 0; i < kept; i++) {
        indices[i] = moved[indices[i]] - 1;
    }
    free(moved);
    return true;
}
