/* Chooses the patches of grass to draw. Each band of blades has patches half as wide as the last
 * band's, and does not reach so far. */
#pragma once

#include "render/frame/frame.h"
#include "render/tiles/height_memo.h"
#include "render/tiles/tile_store.h"
#include "render/vegetation/grass/grass_patch.h"

/* A patch's place, from the eye. */
typedef struct PatchSquare {
    float x, z; /* its corner */
    float size;
} PatchSquare;

typedef struct ChosenPatch {
    int slot;
    PatchSquare square;
} ChosenPatch;

/* Starts as all zeros, and must stay at one address. */
typedef struct GrassPatches {
    const World *world;
    const Quality *quality;
    float band_reach[GRASS_BAND_COUNT + 1]; /* m; 0 for a band that is empty */
    TileStore store;
    GrassPatch *patches; /* by slot */
    HeightMemo heights;
    ARRAY_OF(ChosenPatch) chosen; /* nearest first */
} GrassPatches;

/* With `has_spare_room`, it can follow the grass to twice as many patches. Release it even after a
 * failure. */
bool grass_patches_create(GrassPatches *grass, const World *world, const Quality *quality,
                          bool has_spare_room, weald_error *error);

/* Chooses those that the camera may see, and has workers make those that it soon may. */
bool grass_patches_choose(GrassPatches *grass, const Frame *frame, weald_error *error);

/* Whether it has room for the grass of its world, as that is now. */
bool grass_patches_have_room(const GrassPatches *grass);

/* Follows its world, and marks the patches of a region as outdated. */
void grass_patches_outdate(GrassPatches *grass, weald_region changed, bool is_reshaped);

void grass_patches_release(GrassPatches *grass);

/* From 0 to the nearest point of a range. */
static inline float gap_to_range(float low, float high) {
    return MAX(MAX(low, -high), 0.0f);
}

/* The square of the distance to a patch whose roots lie between two heights from the eye. */
static inline float patch_squared_distance(PatchSquare square, float low, float high) {
    const Vec3 gap = {gap_to_range(square.x, square.x + square.size), gap_to_range(low, high),
                      gap_to_range(square.z, square.z + square.size)};
    return vec3_dot(gap, gap);
}

/* Whether its blades may come within `margin` m of the view, however they lean. */
static inline bool patch_is_seen(const Frame *frame, PatchSquare square, float low, float high,
                                 float margin) {
    const float tallest = 2.5f; /* times the mean height */
    const float tall = tallest * (float)frame->world->def.grass.height;
    const float aside = 0.5f * tall + margin;
    const float across = square.size + aside;
    return view_sees_box(&frame->views[VIEW_CAMERA],
                         vec3(square.x - aside, low - margin, square.z - aside),
                         vec3(square.x + across, high + tall, square.z + across));
}
