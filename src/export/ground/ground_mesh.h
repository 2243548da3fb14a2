/* The ground of an export and its water, simplified, in square pieces that an engine can cull. */
#pragma once

#include "export/ground/lattice.h"
#include "export/ground/surface_mesh.h"
#include "export/tile_ranges.h"

#define PIECE_CELLS 128

typedef struct GroundPiece {
    Point origin;         /* the corner of its square, from which positions are measured */
    weald_region region;  /* the part of that square that it covers */
    ARRAY_OF(DVec3) feet; /* of its plants, as in a SimplifyDef */
    SurfaceMesh land;     /* with no UVs yet */
    SurfaceMesh water;    /* empty if the piece is dry */
    double error;         /* the greatest, m */
} GroundPiece;

/* Starts as all zeros. */
typedef struct GroundMesh {
    GroundPiece *pieces; /* row by row. Their squares lie on a grid through the origin. */
    size_t columns, count;
    double piece_size; /* m */
    size_t triangles;  /* of the land and the water */
    double error;      /* the greatest, m */
} GroundMesh;

/* Meets the job's tolerance, or its budget if only the ground is wanted. The job's ground is not
 * empty, and `lattice` covers it. `plants` has a list for each slot, or is NULL. Release the mesh
 * whether this succeeds or not. */
bool ground_mesh_make(GroundMesh *mesh, const TileRanges *job, const Lattice *lattice,
                      const PlantList *plants, weald_error *error);

void ground_mesh_release(GroundMesh *mesh);
