/* Leafy twigs, painted in code, for a tree's leaf cards. */
#pragma once

#include "paint/image.h"
#include "paint/species.h"

/* The picture is a grid of different sprigs, so many along each side. Each grows from the middle
 * of its square's bottom edge, and stays clear of the other three edges. */
#define SPRIG_GRID 2

/* Makes an sRGB picture `size` pixels square, with colour bled into its transparent texels. */
bool paint_sprigs(Species species, int size, Image *color, weald_error *error);

#define SPRIG_OUTLINE_CORNERS 8

/* A place in a sprig's own square. */
typedef struct SprigCorner {
    float across; /* 0 at the left edge, 1 at the right */
    float up;     /* 0 at the bottom edge, 1 at the top */
} SprigCorner;

/* A convex polygon inside the square, counter-clockwise. */
typedef struct SprigOutline {
    SprigCorner corners[SPRIG_OUTLINE_CORNERS];
} SprigOutline;

/* A tight card for one sprig, without painting it: at any size, it holds the middle of every texel
 * that is at least half opaque. Cells are counted along the picture's rows, from its top left. */
bool sprig_outline(Species species, int cell, SprigOutline *outline, weald_error *error);
