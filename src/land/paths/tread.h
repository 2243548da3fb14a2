/* The worn surface of a path, from its middle to its verges. ground_paths.glsl draws the same. */
#pragma once

#include "land/paths/paths.h"

/* m to each side of a path's edge, over which it gives way to its verge. */
#define VERGE_FRINGE 0.3

/* How deep it is worn, 0 to 1, at `out` half widths from its middle. */
double tread_wear(double out, double ruts);

/* The paths that show at a place, in no order. More than these seldom meet. */
#define MOST_TREADS 8

typedef struct Tread {
    uint32_t path;   /* an index into PathLines */
    double distance; /* m from its middle */
    double share;    /* of the ground that is worn bare */
} Tread;

typedef struct Treads {
    Tread items[MOST_TREADS];
    int count;
} Treads;

void treads_find(Treads *treads, const Paths *paths, Point place);

/* The share of the ground that no path has worn. */
double treads_unworn(const Paths *paths, Point place);
