#include "assets/tree/skeleton.h"

#include "settings/param.h"

/* EZ-Tree's units are its own: a large tree is 65 tall. A tree that keeps its size and is taller
 * than this is taken to stand for one of this height, m. */
#define USUAL_HEIGHT 12.0f

#define LEAST_HEIGHT 1e-4f
#define WIDEST_SHAPE 1000.0f /* the most that a scaled tree may reach out, in heights */

void skeleton_clear(Skeleton *skeleton) {
    skeleton->branches.count = 0;
    skeleton->rings.count = 0;
    skeleton->sprigs.count = 0;
    skeleton->bark_scale = (TextureScale){1.0, 1.0};
    skeleton->natural = false;
    skeleton->clump_radius = 0.0f;
    skeleton->state = TREE_LIVING;
    skeleton->decay = 0.0f;
    skeleton->flare = 0.0f;
    skeleton->leafy_top = 0.0f;
}

uint32_t skeleton_bole_ring(const Skeleton *skeleton) {
    uint32_t ring = 0;
    while (ring + 2 < skeleton->branches.items[0].ring_count &&
           skeleton->rings.items[ring].distance < skeleton->bole) {
        ring++;
    }
    return ring;
}

Ring skeleton_ring_at(const Skeleton *skeleton, const Branch *branch, float distance) {
    const Ring *from = skeleton_rings(skeleton, branch);
    for (uint32_t left = branch->ring_count - 2; left > 0 && from[1].distance < distance; left--) {
        from++;
    }
    const Ring *to = from + 1;
    const float length = to->distance - from->distance;
    const float share =
        length > 0.0f ? clampf((distance - from->distance) / length, 0.0f, 1.0f) : 0.0f;
    return (Ring){
        .position = vec3_lerp(from->position, to->position, share),
        .axes = axes_along(vec3_lerp(from->axes.y, to->axes.y, share),
                           vec3_lerp(from->axes.x, to->axes.x, share)),
        .radius = lerpf(from->radius, to->radius, share),
        .distance = lerpf(from->distance, to->distance, share),
        .lobes = lerpf(from->lobes, to->lobes, share),
    };
}

bool skeleton_add_branch(Skeleton *skeleton, Branch branch, const Ring *rings, weald_error *error) {
    branch.first_ring = (uint32_t)skeleton->rings.count;
    for (uint32_t i = 0; i < branch.ring_count; i++) {
        if (!ARRAY_PUSH(&skeleton->rings, rings[i], error)) {
            return false;
        }
    }
    return ARRAY_PUSH(&skeleton->branches, branch, error);
}

void rings_follow_path(Ring *rings, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        const Ring *before = &rings[MAX(i, 1) - 1];
        const Vec3 along = vec3_sub(rings[MIN(i + 1, count - 1)].position, before->position);
        const bool has_side = vec3_length(rings[i].axes.x) > 0.0f;
        rings[i].axes = axes_along(along, has_side ? rings[i].axes.x : before->axes.x);
        rings[i].distance =
            before->distance + vec3_length(vec3_sub(rings[i].position, before->position));
    }
}

static float top_of_wood(const Skeleton *skeleton) {
    float top = 0.0f;
    for (size_t i = 0; i < skeleton->branches.count; i++) {
        const Branch *branch = &skeleton->branches.items[i];
        const Ring *rings = skeleton_rings(skeleton, branch);
        for (uint32_t k = 0; k < branch->ring_count && branch->part != WEALD_PART_TRELLIS; k++) {
            top = MAX(top, rings[k].position.y);
        }
    }
    return top;
}

static float top_of_cards(const Skeleton *skeleton) {
    const float crossed = skeleton->cards_per_sprig > 1 ? 1.0f : 0.0f;
    float top = 0.0f;
    for (size_t i = 0; i < skeleton->sprigs.count; i++) {
        const Sprig *sprig = &skeleton->sprigs.items[i];
        const float slant = MAX(fabsf(sprig->axes.x.y), crossed * fabsf(sprig->axes.z.y));
        const float rise = 0.5f * (sprig->axes.y.y + fabsf(sprig->axes.y.y) + slant);
        top = MAX(top, sprig->position.y + sprig->size * rise);
    }
    return top;
}

/* Returns how far from the foot the scaled tree reaches, roughly. */
static float scale(Skeleton *skeleton, float factor) {
    float reach = 0.0f;
    skeleton->bole *= factor;
    skeleton->clump_radius *= factor;
    skeleton->girth *= factor;
    for (size_t i = 0; i < skeleton->branches.count; i++) {
        skeleton->branches.items[i].joint *= factor;
        skeleton->branches.items[i].parent_radius *= factor;
        skeleton->branches.items[i].bark_length *= factor;
    }
    for (size_t i = 0; i < skeleton->rings.count; i++) {
        Ring *ring = &skeleton->rings.items[i];
        ring->position = vec3_scale(ring->position, factor);
        ring->radius *= factor;
        ring->distance *= factor;
        reach = MAX(reach, ring->distance + ring->radius);
    }
    for (size_t i = 0; i < skeleton->sprigs.count; i++) {
        Sprig *sprig = &skeleton->sprigs.items[i];
        sprig->position = vec3_scale(sprig->position, factor);
        sprig->size *= factor;
        sprig->joint *= factor;
        reach = MAX(reach, sprig->size);
    }
    return reach;
}

float skeleton_top(const Skeleton *skeleton) {
    const float wood = top_of_wood(skeleton);
    const float cards = top_of_cards(skeleton);
    return MAX(MAX(wood, cards), skeleton->leafy_top);
}

bool skeleton_fit(Skeleton *skeleton, double height, weald_error *error) {
    const float top = skeleton_top(skeleton);
    const Ring *bole = &skeleton->rings.items[skeleton->natural ? FLARE_RINGS - 2 : 0];
    skeleton->bole = bole->distance;
    skeleton->girth = bole->radius;
    if (!is_set(height)) {
        skeleton->height = MAX(top, LEAST_HEIGHT);
        skeleton->metre = skeleton->natural ? 1.0f : MAX(1.0f, top / USUAL_HEIGHT);
        return true;
    }
    skeleton->height = (float)height;
    skeleton->metre = 1.0f;
    if (top < LEAST_HEIGHT ||
        scale(skeleton, skeleton->height / top) > WIDEST_SHAPE * skeleton->height) {
        return FAIL(error,
                    "height is %g m, but the tree grows too flat to be scaled to a height; "
                    "check branch.length and branch.radius",
                    height);
    }
    return true;
}

void skeleton_release(Skeleton *skeleton) {
    free(skeleton->branches.items);
    free(skeleton->rings.items);
    free(skeleton->sprigs.items);
    *skeleton = (Skeleton){0};
}
