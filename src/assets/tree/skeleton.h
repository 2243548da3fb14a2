/* A tree's shape, as a growth rule leaves it and the mesher takes it. Starts as all zeros. */
#pragma once

#include "assets/tree/tree_def.h"
#include "base/memory.h"
#include "base/quat.h"

#define NO_BRANCH UINT32_MAX
#define BRANCH_MAX_SIDES 256
#define FLARE_RINGS 6 /* with which a natural trunk begins, from under the ground */

/* A cross-section of a branch, which runs along axes.y. */
typedef struct Ring {
    Vec3 position;
    Axes axes;
    float radius;
    float distance; /* along the branch from its first ring, or from a flared trunk's foot */
    float lobes;    /* how far buttresses stand out, as a share of the radius */
} Ring;

typedef struct Branch {
    uint32_t parent; /* an earlier branch; NO_BRANCH for the trunk and for a trellis's rods */
    uint32_t first_ring, ring_count; /* two or more */
    float joint;                     /* the distance along its parent at which it starts */
    float parent_radius;             /* at the joint */
    Vec3 parent_axis; /* there, if its bark is to blend into the parent's; or else 0 */
    uint16_t sides;   /* at full detail */
    uint8_t level;    /* 0 is the trunk, and 1 a limb */
    uint8_t part;     /* weald_tree_part: bark or trellis */
    bool continues;   /* its first ring is its parent's last */
} Branch;

/* A leafy twig, drawn as a square card in the X-Y plane of its axes, or as two that cross. */
typedef struct Sprig {
    Vec3 position; /* of its stalk, in the middle of the card's bottom edge */
    Axes axes;
    float size;
    uint32_t branch;
    float joint; /* the distance along that branch */
} Sprig;

typedef struct Skeleton {
    ARRAY_OF(Branch) branches; /* the trunk is the first */
    ARRAY_OF(Ring) rings;
    ARRAY_OF(Sprig) sprigs;
    int cards_per_sprig;     /* 1 or 2 */
    uint32_t seed;           /* for the choices that do not change the shape */
    float height;            /* of the highest wood or card; above 0 */
    float metre;             /* the length that counts as a metre, for bark and head height */
    TextureScale bark_scale; /* multiplies the repeats of the bark's picture */
    bool natural;            /* it grew in metres, and its wood is lit by its slopes and lobes */
} Skeleton;

static inline const Ring *skeleton_rings(const Skeleton *skeleton, const Branch *branch) {
    return &skeleton->rings.items[branch->first_ring];
}

static inline float skeleton_length(const Skeleton *skeleton, const Branch *branch) {
    return skeleton_rings(skeleton, branch)[branch->ring_count - 1].distance;
}

/* The ring that gives the trunk's girth: the first above any buttresses. */
static inline uint32_t skeleton_bole_ring(const Skeleton *skeleton) {
    return skeleton->natural ? FLARE_RINGS - 2 : 0;
}

/* Empties it, and keeps its memory. */
void skeleton_clear(Skeleton *skeleton);

/* Sets `height` and `metre` once it is grown, and scales it to `height` metres if that is set. */
bool skeleton_fit(Skeleton *skeleton, double height, weald_error *error);

void skeleton_release(Skeleton *skeleton);
