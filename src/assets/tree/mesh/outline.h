/* How much of the view a tree covers, from four sides. Lower levels of detail are fitted to it. */
#pragma once

#include "assets/tree/rig.h"
#include "assets/tree/tree.h"
#include "base/lanes.h"

#define OUTLINE_VIEWS LANES
#define OUTLINE_SIZE 80 /* samples along each edge of a view */

/* A row of samples. Four are drawn at a time, so it has room to run over. */
typedef float OutlineRow[OUTLINE_SIZE + 4];

/* The share of each sample that is hidden, with cards taken as solid and as leafy. */
typedef struct OutlineView {
    OutlineRow solid[OUTLINE_SIZE], leafy[OUTLINE_SIZE];
} OutlineView;

typedef struct Outline {
    /* With a lane for each view, a place p lies so many samples across: p.x * across_x + p.z *
     * across_z + left. In all of them it lies p.y * rise + bottom up. */
    Float4 across_x, across_z, left;
    float rise, bottom;
    OutlineView views[OUTLINE_VIEWS];
} Outline;

/* Empties it, and frames the box. */
void outline_start(Outline *outline, Box bounds);

/* Draws the bark and the trellis. */
void outline_add_wood(Outline *outline, const TreeMesh *mesh);

void outline_add_cards(Outline *outline, const TreePart *leaves);

/* One outline's area over another's, taken from each side, solid and leafy. */
typedef struct OutlineMatch {
    float ratio;  /* midway between the least and the greatest */
    float spread; /* from there to either */
} OutlineMatch;

/* Both must have the same frame. */
OutlineMatch outline_compare(const Outline *outline, const Outline *reference);
