/* The part of each of a tree's pictures that holds any of it. A card of that shape has about half
 * as many pixels to shade as the whole picture. */
#pragma once

#include "render/vegetation/impostors/impostor_atlas.h"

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

/* The angles are those of the view, in radians. */
ImpostorOutline impostor_outline(const Tree *tree, ImpostorSize size, float azimuth,
                                 float elevation);
