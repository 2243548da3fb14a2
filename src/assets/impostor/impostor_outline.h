/* The part of each of a tree's pictures that holds any of it. A card of that shape has about half
 * as many pixels to shade as the whole picture. */
#pragma once

#include "assets/impostor/impostor_baker.h"

#define OCTAGON_CORNERS 8
#define BOX_CORNERS 4

/* From -1 to 1 over the picture. */
typedef struct CardCorner {
    float across, up;
} CardCorner;

/* As impostor.vert reads it. Each shape is counter-clockwise. */
typedef struct ImpostorOutline {
    CardCorner octagon[OCTAGON_CORNERS];
    /* For a tree so small on screen that corners cost more than pixels. */
    CardCorner box[BOX_CORNERS];
} ImpostorOutline;

/* Of a view that has been drawn, or of its mirror image. */
ImpostorOutline impostor_outline(const ImpostorTexel *texels, const ImpostorView *view,
                                 bool mirrored);

/* The octagon is a diamond with four ears, which has shorter inner edges than a fan. */
static const uint32_t octagon_triangles[] = {0, 2, 4, 4, 6, 0, 0, 1, 2, 2, 3, 4, 4, 5, 6, 6, 7, 0};
