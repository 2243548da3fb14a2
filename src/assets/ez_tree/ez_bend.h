/* How an EZ-Tree branch turns from one ring to the next. */
#pragma once

#include "assets/ez_tree/ez_random.h"
#include "assets/tree/tree_def.h"
#include "base/quat.h"

/* A ring in full precision: in floats, about one tree in 30 would grow differently. */
typedef struct EzRing {
    DVec3 position;
    Quat orientation;
    double radius;
} EzRing;

/* What stays the same over a tree. */
typedef struct EzBender {
    const TreeDef *def;
    SinCos twists[BRANCH_LEVELS];
    Quat force_aim;        /* ez-tree-1 turns whole orientations toward this */
    DVec3 force_direction; /* ez-tree-2 turns the branch's axis toward this; unit length or 0 */
} EzBender;

/* `def` must outlive the result. */
EzBender ez_bender(const TreeDef *def);

/* In gimbal lock, Euler angles drop the turn about Z. */
Quat ez_stored_in_lock(Quat orientation);

/* The orientation as it comes back from the Euler angles in which EZ-Tree stores it. */
static inline Quat ez_stored(Quat orientation) {
    const double locked = 0.9999999;
    return fabs(quat_z_axis(orientation).x) < locked ? orientation : ez_stored_in_lock(orientation);
}

/* Places and turns the `sections` rings after the first, `stride` apart. Their radii must be set.
 * Draws two numbers for each. */
void ez_bend(const EzBender *bender, EzRandom *random, int level, EzRing *rings, int sections,
             double stride);
