/* A picture of a stone or a log from the six sides of its box. A triangle of any level of detail
 * takes the view that it faces most, so the levels all share the one picture. */
#pragma once

#include "assets/prop/prop.h"
#include "assets/stone/stone_grain.h"

#define STONE_VIEW_COUNT 6

typedef struct StoneView {
    Vec3 right, up, toward;  /* unit vectors */
    int x, y, width, height; /* its cell of the picture, texels */
} StoneView;

typedef struct StoneAtlas {
    StoneView views[STONE_VIEW_COUNT];
    Vec3 middle;   /* of the box */
    float density; /* texels to the metre */
    int width, height;
} StoneAtlas;

/* `most_side` is in texels, and is 16 or more. */
StoneAtlas stone_atlas_plan(const Prop *prop, int most_side);

/* Which view shows a triangle of a shape, whose three indices begin at `corners`. */
int stone_atlas_view_of(const StoneAtlas *atlas, const Shape *shape, const uint32_t *corners);

/* Where a view shows a point: x and y in texels from the top left, and z in m toward the viewer. */
Vec3 stone_atlas_project(const StoneAtlas *atlas, const StoneView *view, Vec3 point);

/* In sRGB. Release the image whether this succeeds or not. */
bool stone_atlas_paint(Image *image, const StoneAtlas *atlas, const Shape *shape,
                       const StoneGrain *grain, weald_error *error);
