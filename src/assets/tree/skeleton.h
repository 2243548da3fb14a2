/* A tree's shape, as a growth rule leaves it and the mesher takes it. Starts as all zeros. */
#pragma once

#include "assets/tree/tree_def.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/quat.h"

#define NO_BRANCH UINT32_MAX
#define BRANCH_MAX_SIDES 256
#define SPRAY_LEVEL BRANCH_LEVELS /* of the fine twigs that a `detail` above 1 adds */
#define FLARE_RINGS 6             /* with which a natural trunk begins, from under the ground */

#define SPIRAL_TURN 2.399963229728653 /* the golden angle: radians from one bud to the next */

/* k times as many sprigs are k to this power as wide. -0.5 would keep their area, but small ones
 * hide one another more. */
#define SPRIG_SIZE_POWER (-0.44)

/* A cross-section of a branch, which runs along axes.y. */
typedef struct Ring {
    Vec3 position;
    Axes axes;
    float radius;
    float distance; /* along the branch from its first ring, or from a flared trunk's foot */
    float lobes;    /* how far buttresses stand out, as a share of the radius */
} Ring;

/* How a branch ends. */
typedef enum BranchEnd {
    BRANCH_END_GROWN,
    BRANCH_END_BROKEN,
    BRANCH_END_SAWN,
} BranchEnd;

/* What a branch of the leaves' part stands for. Its rings' radius is in brackets. */
typedef enum Appendage {
    APPENDAGE_FROND, /* (the leaflets' length) */
    APPENDAGE_DEAD_FROND,
    APPENDAGE_STUB,  /* what is left of a fallen frond */
    APPENDAGE_STALK, /* of a bunch of fruit */
    APPENDAGE_NUT,
    APPENDAGE_STRANDS,
    APPENDAGE_SPINES, /* (that of the stem that they clothe) */
} Appendage;

/* What a branch is. All but the first are added once the tree is grown, and swing with their
 * parent. */
typedef enum BranchRole {
    BRANCH_GROWN,
    BRANCH_ROOT,
    BRANCH_KNOT,
    BRANCH_SPLINTER,
    BRANCH_SOIL,
    BRANCH_TORN_ROOT,
} BranchRole;

typedef struct Branch {
    uint32_t parent; /* an earlier branch; NO_BRANCH for the trunk and for a trellis's rods */
    uint32_t first_ring, ring_count; /* two or more */
    float joint;                     /* the distance along its parent at which it starts */
    float parent_radius;             /* at the joint */
    Vec3 parent_axis;  /* there, if its bark is to blend into the parent's; or else 0 */
    uint16_t sides;    /* at full detail */
    uint8_t level;     /* 0 is the trunk, and 1 a limb; at most SPRAY_LEVEL */
    uint8_t part;      /* weald_tree_part: leaves is for an appendage */
    uint8_t appendage; /* Appendage */
    uint8_t role;      /* BranchRole */
    uint8_t ribs;      /* 0 on round wood */
    uint8_t end;       /* BranchEnd */
    bool has_collar;   /* see features/collars.h */
    bool is_cut;       /* pruning has shortened it */
    bool is_pruned;    /* it is gone, and only keeps the others' numbers as they were */
    bool continues;    /* its first ring is its parent's last */
    float rib_depth;   /* as a share of the radius */
    /* Where its bark must lie on its ribs or nodes: the pictures around it, and the length of one
     * along it. Both are 0 on other wood. */
    float bark_repeats, bark_length;
} Branch;

/* Which of the painted sprigs a card may show. Only the first is painted with cones. */
typedef enum SprigPicture {
    SPRIG_ANY,
    SPRIG_WITH_CONES,
    SPRIG_WITHOUT_CONES,
} SprigPicture;

/* A leafy twig, drawn as a square card in the X-Y plane of its axes, or as two that cross. */
typedef struct Sprig {
    Vec3 position; /* of its stalk, in the middle of the card's bottom edge */
    Axes axes;
    float size;
    uint32_t branch;
    float joint; /* the distance along that branch */
    SprigPicture picture;
} Sprig;

typedef struct Skeleton {
    ARRAY_OF(Branch) branches; /* the trunk is the first */
    ARRAY_OF(Ring) rings;
    ARRAY_OF(Sprig) sprigs;
    int strips;          /* a card's length over its width */
    int cards_per_sprig; /* 1 or 2 */
    uint32_t seed;       /* for the choices that do not change the shape */
    float height;        /* of the highest wood or card; above 0 */
    float leafy_top;     /* how high its leaves would reach, where they are left out; or else 0 */
    float metre;         /* the length that counts as a metre, for bark and head height */
    float bole;          /* the distance up the trunk at which any buttresses have ended */
    float girth;         /* its radius there */
    float flare, moss;   /* as in the settings, at its age */
    float clump_radius;  /* of the patch from which several stems rise; or else 0 */
    TreeState state;
    float decay;             /* 0 to 1; 0 while it lives */
    TextureScale bark_scale; /* multiplies the repeats of the bark's picture */
    bool natural;            /* it grew in metres, and its wood is lit by its slopes and lobes */
} Skeleton;

/* The unit vector nearest to `wish` that is at right angles to the unit vector `axis`. */
static inline Vec3 square_to(Vec3 axis, Vec3 wish) {
    const float least_length = 1e-3f;
    Vec3 across = vec3_cross(axis, wish);
    if (vec3_length(across) < least_length) {
        across = vec3_cross(axis, fabsf(axis.x) < 0.5f ? vec3(1, 0, 0) : vec3(0, 0, 1));
    }
    return vec3_normalize(vec3_cross(across, axis));
}

/* Each coordinate is within -1 to 1. */
static inline Vec3 rng_vector(Rng *rng) {
    const float x = (float)rng_range(rng, -1.0, 1.0);
    const float y = (float)rng_range(rng, -1.0, 1.0);
    return vec3(x, y, (float)rng_range(rng, -1.0, 1.0));
}

/* A ring's axes, with y in the direction of `along` and x as near to `side` as it can be. */
static inline Axes axes_along(Vec3 along, Vec3 side) {
    const Vec3 y = vec3_length(along) > 0.0f ? vec3_normalize(along) : vec3(0.0f, 1.0f, 0.0f);
    const Vec3 x = square_to(y, side);
    return (Axes){x, y, vec3_cross(x, y)};
}

/* A sprig's axes, with y along the unit vector `along` and z as near to `facing` as it can be. */
static inline Axes axes_facing(Vec3 along, Vec3 facing) {
    const Vec3 front = square_to(along, facing);
    return (Axes){vec3_cross(along, front), along, front};
}

/* The unit vector out of a ring, at so many radians from its x toward its z. */
static inline Vec3 ring_outward(const Ring *ring, double angle) {
    const SinCos turn = exact_sincos(angle);
    return vec3_step(vec3_scale(ring->axes.x, (float)turn.cos), ring->axes.z, (float)turn.sin);
}

static inline const Ring *skeleton_rings(const Skeleton *skeleton, const Branch *branch) {
    return &skeleton->rings.items[branch->first_ring];
}

static inline float skeleton_length(const Skeleton *skeleton, const Branch *branch) {
    return skeleton_rings(skeleton, branch)[branch->ring_count - 1].distance;
}

/* The ring that gives the trunk's girth: the first above any buttresses. It is never the last. */
uint32_t skeleton_bole_ring(const Skeleton *skeleton);

/* The cross-section at a distance along a branch, which is held within its ends. */
Ring skeleton_ring_at(const Skeleton *skeleton, const Branch *branch, float distance);

/* Appends a branch, with as many rings as it counts. */
bool skeleton_add_branch(Skeleton *skeleton, Branch branch, const Ring *rings, weald_error *error);

/* Sets the rings' distances and axes from their positions. Each keeps its x as nearly as it can,
 * or where that is 0 takes the last one's. */
void rings_follow_path(Ring *rings, uint32_t count);

/* Empties it, and keeps its memory. */
void skeleton_clear(Skeleton *skeleton);

/* The height of its highest wood or card. */
float skeleton_top(const Skeleton *skeleton);

/* Measures it once it is grown, and scales it to `height` metres if that is set. */
bool skeleton_fit(Skeleton *skeleton, double height, weald_error *error);

void skeleton_release(Skeleton *skeleton);
