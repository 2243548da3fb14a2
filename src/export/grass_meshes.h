/* Grass as meshes: one blade, one stalk in seed, and a few tufts that each stand for many. */
#pragma once

#include "base/shape.h"
#include "world/placement/grass_scatter.h"

#define TUFT_BLADES 48
#define TUFT_COUNT 4 /* from lush to dry */

typedef enum GrassMesh {
    GRASS_BLADE,
    GRASS_STALK,
    GRASS_FIRST_TUFT,
    GRASS_MESH_COUNT = GRASS_FIRST_TUFT + TUFT_COUNT,
} GrassMesh;

/* Linear. `along` is 0 at the root and 1 at the tip; `hue` is 0 for lush grass and 1 for dry. */
Vec3 grass_color(const GrassDef *grass, double along, double hue);

/* Its root is at the origin. Release `shape` whether this succeeds or not. */
bool grass_mesh_build(Shape *shape, const GrassDef *grass, GrassMesh mesh, weald_error *error);

/* The mesh and the pose that show a blade in still air, or a tuft in its place. */
Plant grass_blade_plant(const Blade *blade);
Plant grass_tuft_plant(const Blade *blade);
