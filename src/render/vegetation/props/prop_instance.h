/* What a frame needs of each prop, worked out once when its tile is made. */
#pragma once

#include "world/placement/scatter.h"

typedef struct PropInstance {
    Vec3 foot;     /* x and z are from the tile's corner */
    float gone_at; /* in its own heights from the eye, at medium quality */
    float height;  /* m */
    float radius;  /* m about its foot that hold it, however it sways */
    float scale;
    float turn[4]; /* a quaternion */
    float variant;
    float random; /* 0 to 1 */
    float sky;    /* share that the trees leave */
} PropInstance;

typedef ARRAY_OF(PropInstance) PropInstances;

/* Replaces `instances`. Those that last the farthest come first, and `plants` is left in that
 * order. */
bool prop_instances_make(PropInstances *instances, const Layer *layer, PlantList *plants,
                         Point corner, weald_error *error);
