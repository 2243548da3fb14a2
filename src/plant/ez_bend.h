/* How an EZ-Tree branch turns from one ring to the next. */
#pragma once

#include "plant/ez_random.h"
#include "plant/quat.h"
#include "plant/tree_def.h"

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

/* The orientation as it comes back from the Euler angles in which EZ-Tree stores it. */
Quat ez_stored(Quat orientation);

/* The orientation of the ring after `ring`, which lies at `next`. Draws two numbers. */
Quat ez_bend(const EzBender *bender, EzRandom *random, int level, const EzRing *ring, DVec3 next);
