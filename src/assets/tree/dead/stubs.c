#include "assets/tree/dead/stubs.h"

#include "assets/tree/growth/shoots.h"

#define STUB_RINGS 3
#define STUB_SIDES 5
#define SPACING 1.9f /* radii of the trunk, for each */
#define LOWEST 4.0f  /* radii of the trunk */
#define MOST_STUBS 18
#define THINNEST 0.1 /* of the trunk's radius there */
#define THICKEST 0.24
#define LONGEST 3.2f     /* radii of the trunk there, past its bark */
#define ROTTED_AWAY 0.5f /* of that */
#define CROOKEDNESS 0.3f /* radians */

static bool add_stub(Skeleton *skeleton, float joint, double angle, Rng *rng, weald_error *error) {
    const Ring trunk = skeleton_ring_at(skeleton, skeleton->branches.items, joint);
    const float radius = trunk.radius * (float)rng_range(rng, THINNEST, THICKEST);
    const float luck = (float)square(rng_unit(rng));
    const float length =
        trunk.radius * (0.4f + LONGEST * luck * (1.0f - ROTTED_AWAY * skeleton->decay));
    const Vec3 heading = vec3_normalize(
        vec3_step(ring_outward(&trunk, angle), trunk.axes.y, (float)rng_range(rng, 0.0, 0.7)));
    const Vec3 bend = vec3_step(trunk.position, heading, trunk.radius + 0.5f * length);
    const Vec3 onward = vec3_step(heading, rng_vector(rng), CROOKEDNESS);
    Ring rings[STUB_RINGS] = {
        {.position = trunk.position, .radius = 2.0f * radius},
        {.position = bend, .radius = radius},
        {.position = vec3_step(bend, onward, 0.5f * length), .radius = 0.7f * radius},
    };
    rings_follow_path(rings, STUB_RINGS);
    const Branch stub = {.ring_count = STUB_RINGS,
                         .joint = joint,
                         .parent_radius = trunk.radius,
                         .parent_axis = trunk.axes.y,
                         .sides = STUB_SIDES,
                         .end = BRANCH_END_BROKEN};
    return skeleton_add_branch(skeleton, stub, rings, error);
}

bool stubs_add(Skeleton *skeleton, weald_error *error) {
    const float lowest = LOWEST * skeleton->girth;
    const float highest = skeleton_length(skeleton, skeleton->branches.items) - skeleton->girth;
    const float room = (highest - lowest) / (SPACING * skeleton->girth);
    const int count = (int)clampf(room, 0.0f, MOST_STUBS);
    Rng rng = {hash_text(skeleton->seed, "stubs")};
    for (int i = 0; i < count; i++) {
        const float joint = lerpf(lowest, highest, (float)((i + rng_unit(&rng)) / count));
        if (!add_stub(skeleton, joint, SPIRAL_TURN * i + rng_unit(&rng), &rng, error)) {
            return false;
        }
    }
    return true;
}
