/* Coarse land and water from the edge of an export to the horizon. */
#pragma once

#include "export/ground/ground_colors.h"
#include "export/ground/ground_mesh.h"

/* Starts as all zeros. Positions are the scene's own. */
typedef struct Backdrop {
    weald_region region; /* its outer edge */
    SurfaceMesh land, water;
    Image color; /* which the land's UVs lie on */
    Image woods; /* the same texels, white where woods are painted and black elsewhere */
    bool has_woods;
} Backdrop;

/* It joins the sides of `ground`, which covers `inner`. Release it whether this succeeds or not. */
bool backdrop_make_meshes(Backdrop *backdrop, const World *world, const GroundMesh *ground,
                          weald_region inner, weald_error *error);

/* Adds to `colors` what shows only out there. */
bool backdrop_paint(Backdrop *backdrop, GroundColors *colors, weald_region inner,
                    weald_error *error);

void backdrop_release(Backdrop *backdrop);
