/* Everything that moves through a world of its own accord, on a fixed step. */
#pragma once

#include "base/shape.h"
#include "world/world.h"

typedef struct Life Life;

/* What there is to draw at one moment. */
typedef struct LifePose {
    double seconds;      /* how long the world has run */
    DVec3 origin;        /* the place that `bodies` is measured from */
    const Shape *bodies; /* every body, posed, on world axes; only its vertices ever change */
    bool has_player;
    DVec3 player;         /* the ground under her */
    DVec3 goal;           /* the middle of the ring that marks where she is going */
    double ring_progress; /* 0 as the ring appears; 1 or more once it has faded */
} LifePose;

/* `world` must outlive it. */
Life *life_create(const World *world, weald_error *error);

/* The pose lasts until life next changes. */
const LifePose *life_pose(Life *life);

void life_destroy(Life *life);
