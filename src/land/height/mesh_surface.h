/* The top of a triangle soup, as seen from straight above. */
#pragma once

#include "land/height/height_grid.h"

/* A place on the surface. */
typedef struct GroundSpot {
    double height; /* m */
    Vec3 normal;   /* of the triangle there */
} GroundSpot;

typedef struct Facet {
    Vec3 corners[3];
} Facet;

/* Starts as all zeros. */
typedef struct MeshSurface {
    ARRAY_OF(Facet) facets;
    weald_region bounds;
    HeightRange heights;
    /* Facets are filed in every bin that their boxes reach. */
    int side;           /* bins along X, and along Z */
    uint32_t *bin_ends; /* into `filed` */
    uint32_t *filed;
} MeshSurface;

/* Either winding will do. One that has no area from above is left out. */
bool mesh_surface_add(MeshSurface *surface, Facet facet, weald_error *error);

/* Makes it ready for questions. It needs at least one facet. */
bool mesh_surface_finish(MeshSurface *surface, weald_error *error);

/* False where there is no triangle. */
bool mesh_surface_top(const MeshSurface *surface, double x, double z, GroundSpot *spot);

/* What the triangles over a region keep within; NO_HEIGHTS if there are none. */
HeightRange mesh_surface_range(const MeshSurface *surface, weald_region region);

/* Samples it into a grid, in which smooth land fills the places that have no triangle. */
bool mesh_surface_fill(const MeshSurface *surface, HeightGrid *grid, weald_error *error);

void mesh_surface_release(MeshSurface *surface);
