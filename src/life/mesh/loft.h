/* Models a mesh as smooth surfaces, each stretched over a row of oval rings. */
#pragma once

#include "life/mesh/skinned_mesh.h"

#define MAX_SURFACE_VERTICES 512

/* What a surface is made of. The last two are as in ShapeVertex. */
typedef struct BodyMaterial {
    uint32_t color; /* sRGB */
    uint8_t thin, gloss;
} BodyMaterial;

typedef struct Ring {
    Vec3 middle;
    float width, depth; /* the oval's radii, along the loft's `across` and at right angles, m */
    const BodyMaterial *material;
    Binding binding;
    float shade; /* share of the sky that the rest of the body hides from it */
    float pleat; /* how deep the loft's pleats are here, as a share of the radius */
} Ring;

typedef struct Loft {
    const Ring *rings;
    int ring_count;
    int sides;
    Vec3 across; /* each ring lies square to the row of them, with its width toward this */
    int pleats;  /* how many, all round */
    bool curved; /* a ring is added between each two, on a smooth curve through them all */
} Loft;

/* Opens a Loft. */
#define RINGS(array) .rings = (array), .ring_count = (int)COUNT_OF(array)

/* Adds surfaces to a mesh. After a failure, which `ok` records, it adds no more. */
typedef struct Modeller {
    SkinnedMesh *mesh;
    weald_error *error;
    bool ok;
    /* While above 0, what is added is reflected in x, and its bones from `first_paired_bone` on
     * are numbered so much higher. */
    uint8_t mirror;
    uint8_t first_paired_bone;
    /* The surface that is being made, row by row. */
    ShapeVertex vertices[MAX_SURFACE_VERTICES];
    Binding bindings[MAX_SURFACE_VERTICES];
    int count;
} Modeller;

/* Adds the next vertex of a surface, and returns it. */
ShapeVertex *model_vertex(Modeller *modeller, Vec3 position, const BodyMaterial *material,
                          float shade, Binding binding);

/* Ends a surface. Its rows, columns and front are as for shape_add_grid(). */
void model_surface(Modeller *modeller, int columns, bool closed);

/* Adds a loft's vertices, ring by ring. Ending the surface is left to the caller. */
void model_rings(Modeller *modeller, const Loft *loft);

/* Adds a loft as a whole surface. */
void model_loft(Modeller *modeller, const Loft *loft);
