#include "assets/tree/dead/root_plate.h"

#include "assets/tree/features/buttresses.h"
#include "base/hash.h"

#define PLATE_RINGS 11
#define TORN_RINGS 6

/* From the ground that the tree stood on to the underside: how deep each ring lies, in radii of the
 * trunk, and its radius as a share of the plate's. */
static const float depths[PLATE_RINGS] = {-0.1f, 0.05f, 0.2f, 0.4f, 0.75f, 1.05f,
                                          1.25f, 1.45f, 1.6f, 1.7f, 1.75f};
static const float widths[PLATE_RINGS] = {0.2f,  0.5f,  0.75f, 0.95f, 1.0f, 0.88f,
                                          0.72f, 0.55f, 0.38f, 0.2f,  0.0f};

#define PLATE_GIRTHS 2.3f   /* its radius is so many of the trunk's, */
#define PLATE_HEIGHTS 0.03f /* and this share of the tree's height */
#define WIDEST_PLATE 5.5f   /* in radii of the trunk */
#define WASHED_AWAY 0.35f   /* of its radius, once it is rotten */
#define PLATE_SIDES 1.7f    /* for each of the trunk's */
#define MOST_SIDES 48
#define FINE_ROOTS 3.0f /* for each side of the trunk, while it is fresh */
#define MOST_FINE_ROOTS 80
#define CROOKEDNESS 0.4f /* radians, at most, from one ring to the next */

/* A root that is torn off. */
typedef struct TornRoot {
    Vec3 start, heading;
    float length, radius;
    float missing; /* the share of its length that tore off: at 0 it ends in a point */
    float crookedness;
    uint16_t sides;
} TornRoot;

static bool add_soil(Skeleton *skeleton, const Ring *foot, float radius, weald_error *error) {
    const float girth = skeleton->girth;
    Ring rings[PLATE_RINGS];
    for (int i = 0; i < PLATE_RINGS; i++) {
        rings[i] = (Ring){
            .position = vec3_step(foot->position, foot->axes.y, -depths[i] * girth),
            .axes = axes_along(vec3_scale(foot->axes.y, -1.0f), foot->axes.x),
            .radius = widths[i] * radius,
            .distance = (depths[i] - depths[0]) * girth,
        };
    }
    const float sides = PLATE_SIDES * (float)skeleton->branches.items[0].sides;
    const Branch soil = {
        .ring_count = PLATE_RINGS, .sides = (uint16_t)MIN(sides, MOST_SIDES), .role = BRANCH_SOIL};
    return skeleton_add_branch(skeleton, soil, rings, error);
}

static bool add_torn(Skeleton *skeleton, TornRoot torn, Rng *rng, weald_error *error) {
    Ring rings[TORN_RINGS];
    Vec3 position = torn.start;
    Vec3 heading = vec3_normalize(torn.heading);
    for (int i = 0; i < TORN_RINGS; i++) {
        const float left = lerpf(1.0f, torn.missing, (float)i / (TORN_RINGS - 1));
        rings[i] =
            (Ring){.position = position, .radius = torn.radius * left * (1.6f - 0.6f * left)};
        position = vec3_step(position, heading, torn.length / (TORN_RINGS - 1));
        heading = vec3_normalize(vec3_step(heading, rng_vector(rng), torn.crookedness));
    }
    rings_follow_path(rings, TORN_RINGS);
    const Branch root = {.ring_count = TORN_RINGS,
                         .parent_radius = 2.0f * torn.radius, /* its base is buried */
                         .sides = torn.sides,
                         .role = BRANCH_TORN_ROOT,
                         .end = torn.missing > 0.0f ? BRANCH_END_BROKEN : BRANCH_END_GROWN};
    return skeleton_add_branch(skeleton, root, rings, error);
}

/* The great roots run from the buttresses, over the plate and out past its rim. */
static bool add_great_roots(Skeleton *skeleton, const Ring *foot, float radius, Rng *rng,
                            weald_error *error) {
    const float girth = skeleton->girth;
    for (int i = 0; i < BUTTRESSES; i++) {
        const Buttress buttress = buttress_of(skeleton->seed, i);
        const Vec3 outward = ring_outward(foot, TAU * buttress.around);
        const TornRoot root = {
            .start = vec3_step(vec3_step(foot->position, foot->axes.y, 0.45f * girth), outward,
                               0.4f * girth),
            .heading = vec3_step(outward, foot->axes.y, -girth / radius),
            .length = radius * (float)rng_range(rng, 1.15, 1.55),
            .radius = 0.55f * girth * buttress.strength,
            .missing = 0.2f,
            .crookedness = 1.2f * CROOKEDNESS,
            .sides = (uint16_t)MAX(skeleton->branches.items[0].sides / 3, 3),
        };
        if (!add_torn(skeleton, root, rng, error)) {
            return false;
        }
    }
    return true;
}

/* Lesser ones bristle from the rim and the underside. */
static bool add_fine_roots(Skeleton *skeleton, const Ring *foot, float radius, Rng *rng,
                           weald_error *error) {
    const float girth = skeleton->girth;
    const float fresh = MIN(FINE_ROOTS * (float)skeleton->branches.items[0].sides, MOST_FINE_ROOTS);
    const int count = (int)(fresh * (1.0f - 0.7f * skeleton->decay));
    for (int i = 0; i < count; i++) {
        const float out = (float)sqrt(rng_unit(rng));
        const Vec3 outward = ring_outward(foot, TAU * rng_unit(rng));
        const float depth = girth * lerpf(1.5f, 0.8f, out * out);
        const float vigor = (float)square(rng_unit(rng));
        const TornRoot root = {
            .start = vec3_step(vec3_step(foot->position, foot->axes.y, -depth), outward,
                               0.85f * out * radius),
            .heading = vec3_step(vec3_scale(outward, out + 0.2f), foot->axes.y, 0.8f * out - 0.9f),
            .length = radius * lerpf(0.45f, 0.8f, vigor),
            .radius = girth * lerpf(0.05f, 0.2f, vigor),
            .missing = vigor > 0.3f ? 0.25f : 0.0f,
            .crookedness = 2.0f * CROOKEDNESS,
            .sides = vigor > 0.3f ? 4 : 3,
        };
        if (!add_torn(skeleton, root, rng, error)) {
            return false;
        }
    }
    return true;
}

bool root_plate_add(Skeleton *skeleton, weald_error *error) {
    const Ring foot = skeleton_ring_at(skeleton, &skeleton->branches.items[0], 0.0f);
    const float girth = skeleton->girth;
    const float fresh =
        MIN(PLATE_GIRTHS * girth + PLATE_HEIGHTS * skeleton->height, WIDEST_PLATE * girth);
    const float radius = fresh * (1.0f - WASHED_AWAY * skeleton->decay);
    Rng rng = {hash_text(skeleton->seed, "root plate")};
    return add_soil(skeleton, &foot, radius, error) &&
           add_great_roots(skeleton, &foot, radius, &rng, error) &&
           add_fine_roots(skeleton, &foot, radius, &rng, error);
}
