/* Draws a tree's views on the CPU, so that export needs no GL and every machine gets the same bits.
 * Each texel has four samples, which are the four lanes of one vector. Triangles are rasterised by
 * edge functions (Pineda, 1988) into a visibility buffer, and only what is seen is then shaded. */
#pragma once

#include "assets/impostor/impostor_view.h"
#include "assets/tree/tree_material.h"

/* How a vertex is pictured. */
typedef struct ImpostorSurface {
    Vec3 tint; /* linear; it multiplies the material's colour */
    Vec3 normal;
} ImpostorSurface;

typedef ImpostorSurface ImpostorShader(const TreeVertex *vertex, weald_tree_part part);

/* Means over the part of a texel that the tree covers. All zeros where it covers none. */
typedef struct ImpostorTexel {
    float coverage; /* 0 to 1 */
    Vec3 albedo;    /* linear */
    Vec3 normal;    /* on the view's axes. It is one sample's, as a mean would flatten the crown */
    float depth;    /* toward the viewer, from -1 to 1 over the view's extent */
    float leaves;   /* the share that is leaf and not wood */
    float leaf_sky; /* the share of the sky that those leaves see, times `leaves` */
} ImpostorTexel;

typedef struct ImpostorBaker ImpostorBaker;

/* For views of at most `most_texels`. The tree and its skin must outlive it. One thread may use it
 * at a time. */
ImpostorBaker *impostor_baker_create(const Tree *tree, const TreeMaterial *skin,
                                     ImpostorShader *shader, size_t most_texels,
                                     weald_error *error);

/* Returns the view's texels, the top line first. They last until the next call. */
const ImpostorTexel *impostor_baker_draw(ImpostorBaker *baker, const ImpostorView *view);

/* It may be NULL. */
void impostor_baker_destroy(ImpostorBaker *baker);
