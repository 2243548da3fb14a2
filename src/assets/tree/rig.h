/* What each branch hands on to the wood and cards that it carries, at every level of detail: how
 * it swings, where its bark lies, and which way its foliage faces. Starts as all zeros. */
#pragma once

#include "assets/tree/skeleton.h"

typedef struct Box {
    Vec3 low, high;
} Box;

typedef struct BranchRig {
    /* Wind. Both run on without a step from the parent's, so that the joint stays shut. */
    float reach, reach_rate; /* share of the longest path out from a pivot, and its gain per m */
    float phase, phase_rate; /* 0 to 1, and its drift per m */
    uint16_t pivot;

    float bark_repeats; /* pictures around it: a whole number, so there is no seam */

    /* Around the middles of the cards on it and on its descendants; inside out if it has none. */
    Box foliage;
    /* At a place p, that foliage faces along p * normal_gain + normal_offset. */
    Vec3 normal_gain, normal_offset;
} BranchRig;

typedef struct Rig {
    ARRAY_OF(BranchRig) branches; /* one for each of the skeleton's */
    ARRAY_OF(float) bark_v;       /* one for each ring */
    ARRAY_OF(Vec3) pivots;        /* the foot, then where each limb leaves the trunk */
} Rig;

/* Fills the rig, in place of what it held. */
bool rig_build(Rig *rig, const Skeleton *skeleton, weald_error *error);

void rig_release(Rig *rig);

static inline uint16_t to_wind(float unit) {
    return (uint16_t)(clampf(unit, 0.0f, 1.0f) * UINT16_MAX + 0.5f);
}

/* wind[0] at a distance along the branch. A limb is stiff near the trunk, so it curves. */
static inline uint16_t rig_swing(const BranchRig *rig, float distance) {
    const float straight_share = 0.35f;
    const float reach = rig->reach + rig->reach_rate * distance;
    return to_wind(reach * lerpf(straight_share, 1.0f, reach));
}

/* wind[1] at a distance along the branch. */
static inline uint16_t rig_phase(const BranchRig *rig, float distance) {
    return to_wind(rig->phase + rig->phase_rate * distance);
}
