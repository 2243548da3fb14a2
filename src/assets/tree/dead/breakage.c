#include "assets/tree/dead/breakage.h"

#include <string.h>

#include "base/hash.h"

/* A value at a decay of 0, and at 1. */
typedef struct ByDecay {
    float fresh, rotten;
} ByDecay;

/* What is left in one state. */
typedef struct Remains {
    ByDecay trunk; /* the share of its length */
    ByDecay stems; /* the greatest length of another stem, in trunks that are left */
    ByDecay limbs; /* the greatest length of a branch, in heights of the tree */
    ByDecay chance[SPRAY_LEVEL + 1]; /* that a branch of each level is still there */
} Remains;

static const Remains remains_by_state[] = {
    [TREE_DEAD] = {{1.1f, 0.72f},
                   {1.2f, 0.7f},
                   {0.9f, 0.1f},
                   {{1, 1}, {1, 0.7f}, {1.2f, 0.15f}, {1.1f, -0.5f}, {0.52f, 0.24f}}},
    [TREE_SNAG] = {{0.52f, 0.24f},
                   {0.7f, 0.5f},
                   {0.16f, 0.03f},
                   {{1, 1}, {1.1f, 0.6f}, {0.9f, -0.2f}, {0.3f, -1}, {0, 0}}},
    [TREE_FALLEN] = {{0.75f, 0.42f},
                     {0.4f, 0.15f},
                     {0.17f, 0.025f},
                     {{1, 0.8f}, {1.1f, 0.55f}, {1, -0.2f}, {0.4f, -1}, {0, 0}}},
};

#define SHORTEST_TRUNK 0.7f   /* of the tree's height */
#define TRUNK_SPREAD 0.15     /* of the length at which one seed's trunk breaks, each way */
#define SHORTEST_STUB 2.5f    /* in its own radii, past its parent's bark */
#define STUMP_HEIGHT 0.018f   /* of the tree's height, to which the trunk's radius is added */
#define STUMP_SPREAD 0.3      /* likewise of that height */
#define THINNEST_BREAK 0.001f /* radius, in heights of the tree: thinner wood ends in a point */

/* Thick wood gets rings this many radii apart, so that patches of moss and bare wood have shape. */
#define RING_SPACING 1.2f
#define CLOSEST_RINGS 0.018f /* in heights of the tree */
#define THICK_LIMB 0.3f      /* of the trunk's radius */
#define MOST_ADDED_VERTICES 12000
#define MOST_PIECES 8 /* into which the wood between two rings is cut */

static float at_decay(ByDecay value, const Skeleton *skeleton) {
    return lerpf(value.fresh, value.rotten, skeleton->decay);
}

static float trunk_length(const Skeleton *living) {
    Rng rng = {hash_text(living->seed, "trunk break")};
    /* A shrub may have lost its first stem, and the others break as if it had not. */
    const float whole =
        MAX(skeleton_length(living, &living->branches.items[0]), SHORTEST_TRUNK * living->height);
    if (living->state == TREE_STUMP) {
        const float radius = living->girth;
        const float usual = STUMP_HEIGHT * living->height + radius;
        /* A shrub's stems part under the ground. */
        const float buried = -skeleton_ring_at(living, living->branches.items, 0.0f).position.y;
        return MAX(buried, 0.0f) +
               usual * (1.0f + (float)rng_range(&rng, -STUMP_SPREAD, STUMP_SPREAD));
    }
    const float spread = living->state == TREE_DEAD ? 0.0f : (float)TRUNK_SPREAD;
    const float share = at_decay(remains_by_state[living->state].trunk, living);
    return whole * share * (1.0f + spread * (float)rng_range(&rng, -1.0, 1.0));
}

/* The length at which a branch other than the trunk breaks; 0 or less if it is lost. */
static float branch_length(const Skeleton *living, uint32_t index, float trunk) {
    const Branch *branch = &living->branches.items[index];
    if (branch->part == WEALD_PART_LEAVES) { /* only dead fronds stay, and those whole */
        const bool stays = living->state == TREE_DEAD && branch->appendage == APPENDAGE_DEAD_FROND;
        return stays ? skeleton_length(living, branch) : 0.0f;
    }
    if (living->state == TREE_STUMP) {
        return branch->level == 0 ? trunk - branch->joint : 0.0f;
    }
    const Remains *remains = &remains_by_state[living->state];
    Rng rng = {hash_mix(hash_text(living->seed, "breaks"), index)};
    if (rng_unit(&rng) >= at_decay(remains->chance[branch->level], living)) {
        return 0.0f;
    }
    const float stub =
        branch->parent_radius + SHORTEST_STUB * skeleton_rings(living, branch)->radius;
    const float luck = (float)rng_unit(&rng);
    if (branch->level == 0) {
        return stub + trunk * at_decay(remains->stems, living) * lerpf(0.4f, 1.0f, luck);
    }
    const float sparing = living->state == TREE_DEAD ? lerpf(0.15f, 1.0f, luck) : luck * luck;
    return stub + living->height * at_decay(remains->limbs, living) * sparing;
}

static bool add_rings(Skeleton *dead, const Skeleton *living, const Branch *branch, float length,
                      weald_error *error) {
    const Ring *rings = skeleton_rings(living, branch);
    bool ok = ARRAY_PUSH(&dead->rings, rings[0], error);
    for (uint32_t i = 1; ok && i < branch->ring_count && rings[i - 1].distance < length; i++) {
        const float from = rings[i - 1].distance;
        const float to = MIN(rings[i].distance, length);
        const float spacing = MAX(RING_SPACING * rings[i].radius, CLOSEST_RINGS * living->height);
        const bool is_thick = branch->level == 0 || rings[i].radius > THICK_LIMB * living->girth;
        const bool has_room = dead->rings.count * branch->sides < MOST_ADDED_VERTICES;
        const int pieces =
            is_thick && has_room ? (int)clampf((to - from) / spacing, 1.0f, MOST_PIECES) : 1;
        for (int piece = 1; ok && piece <= pieces; piece++) {
            const float distance = lerpf(from, to, (float)piece / (float)pieces);
            ok = ARRAY_PUSH(&dead->rings, skeleton_ring_at(living, branch, distance), error);
        }
    }
    return ok;
}

static bool add_branch(Skeleton *dead, const Skeleton *living, Branch branch, float length,
                       weald_error *error) {
    const uint32_t first = (uint32_t)dead->rings.count;
    if (living->state == TREE_STUMP && branch.ribs == 0) { /* its outline is all that there is */
        branch.sides = (uint16_t)MIN(2 * branch.sides, BRANCH_MAX_SIDES);
    }
    if (!add_rings(dead, living, &branch, length, error)) {
        return false;
    }
    Ring *last = &dead->rings.items[dead->rings.count - 1];
    if (living->state == TREE_STUMP && length < skeleton_length(living, &branch)) {
        branch.end = BRANCH_END_SAWN;
    } else if (last->radius >= THINNEST_BREAK * living->height) {
        branch.end = BRANCH_END_BROKEN;
    } else if (branch.part == WEALD_PART_BARK) {
        last->radius = 0.0f;
    }
    branch.first_ring = first;
    branch.ring_count = (uint32_t)dead->rings.count - first;
    return ARRAY_PUSH(&dead->branches, branch, error);
}

/* `moved` has each earlier branch's index in `dead`, or NO_BRANCH. */
static bool add_remains(Skeleton *dead, const Skeleton *living, uint32_t index,
                        const uint32_t *moved, float trunk, weald_error *error) {
    Branch branch = living->branches.items[index];
    if (branch.part == WEALD_PART_TRELLIS) { /* it stays whole, but does not fall with the tree */
        return living->state == TREE_FALLEN ||
               skeleton_add_branch(dead, branch, skeleton_rings(living, &branch), error);
    }
    float length = trunk;
    if (branch.parent != NO_BRANCH) {
        branch.parent = moved[branch.parent];
        const bool is_held =
            branch.parent != NO_BRANCH &&
            branch.joint < skeleton_length(dead, &dead->branches.items[branch.parent]);
        length = is_held ? branch_length(living, index, trunk) : 0.0f;
    }
    return length <= 0.0f || add_branch(dead, living, branch, length, error);
}

/* `moved` has room for an index for each branch. */
static bool copy_remains(Skeleton *dead, const Skeleton *living, uint32_t *moved,
                         weald_error *error) {
    const float trunk = trunk_length(living);
    for (uint32_t i = 0; i < living->branches.count; i++) {
        const uint32_t next = (uint32_t)dead->branches.count;
        if (!add_remains(dead, living, i, moved, trunk, error)) {
            return false;
        }
        moved[i] = dead->branches.count > next ? next : NO_BRANCH;
    }
    return true;
}

bool breakage_apply(Skeleton *skeleton, weald_error *error) {
    skeleton->sprigs.count = 0;
    Skeleton living = *skeleton;
    uint32_t *moved = allocate(living.branches.count, sizeof *moved, error);
    if (!moved) {
        return false;
    }
    memset(&skeleton->branches, 0, sizeof skeleton->branches);
    memset(&skeleton->rings, 0, sizeof skeleton->rings);
    memset(&skeleton->sprigs, 0, sizeof skeleton->sprigs);
    const bool copied = copy_remains(skeleton, &living, moved, error);
    free(moved);
    skeleton_release(&living);
    return copied;
}
