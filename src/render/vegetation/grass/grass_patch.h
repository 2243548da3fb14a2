/* The records of one patch of grass, a blade to each, as grass.vert reads them. */
#pragma once

#include "render/frame/quality.h"
#include "world/placement/grass_scatter.h"

#define BLADE_GROUP 16          /* blades are counted in groups of this many */
#define PATCH_HEIGHT_SPAN 64.0f /* m between the lowest and highest root that a record can hold */
#define GREATEST_BLADE_SCALE 4.0f

typedef struct BladeRecord {
    uint16_t x, z;  /* as shares of the patch's width */
    uint16_t y;     /* above the patch's lowest root, as a share of PATCH_HEIGHT_SPAN */
    uint16_t reach; /* the distance at which it is gone, as a share of the grass's */
    uint8_t yaw, scale, lean, hue;
    uint8_t ground_normal[2]; /* x and z */
    uint8_t sky;
    uint8_t random; /* odd for a stalk in seed */
} BladeRecord;

typedef struct GrassPatch {
    int count;
    float low, high;                               /* of its roots, m */
    float group_reach[PATCH_BLADES / BLADE_GROUP]; /* of each group's first blade, m */
} GrassPatch;

/* How far away a blade of this rank is still drawn, m. */
float grass_reach_of_rank(const World *world, const Quality *quality, double rank);

/* Records past the last blade have no reach, and are never seen. */
bool grass_patch_make(const World *world, const Quality *quality, PatchKey key, GrassPatch *patch,
                      BladeRecord *records, weald_error *error);

/* How many of its blades are drawn at a distance, rounded up to a whole group. */
int grass_patch_count_at(const GrassPatch *patch, float distance);
