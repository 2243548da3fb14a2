/* What the meshers of each kind of appendage share. */
#pragma once

#include "assets/textures/leaf/frond_picture.h"
#include "assets/tree/mesh/appendage/appendage_mesh.h"
#include "base/hash.h"

/* Writes the quads of one appendage, into a part that has room for them. */
typedef struct QuadWriter {
    TreePart *part;
    const AppendageStyle *style;
    const Skeleton *skeleton;
    const Branch *branch;
    const Ring *rings;
    const BranchRig *rig;
    float length;
    uint32_t seed;
} QuadWriter;

typedef struct QuadCorner {
    Vec3 position;
    Vec3 normal; /* of any length */
    float u, v;
    float distance; /* along the appendage */
    float flutter;  /* 0 to 1 */
} QuadCorner;

/* The corners run round it either way. Quads with the same `hash` flutter together. */
void quad_write(const QuadWriter *writer, const QuadCorner corners[QUAD_CORNERS], uint32_t hash);

/* Gives a corner its place in a patch of the picture, as shares from the patch's bottom left. */
static inline void quad_map(QuadCorner *corner, PicturePatch patch, float across, float up) {
    corner->u = lerpf(patch.left, patch.right, across);
    corner->v = lerpf(patch.bottom, patch.top, up);
}

/* The cross-section at a share of the way along. */
Ring quad_ring_at(const QuadWriter *writer, float share);

/* Each of these writes at most so many quads. */
void frond_write(const QuadWriter *writer, int quads);
void stalk_write(const QuadWriter *writer, int quads);
void nut_write(const QuadWriter *writer, int quads);
void strands_write(const QuadWriter *writer, int quads);
void spines_write(const QuadWriter *writer, int quads);

#define STALK_SIDES 3
#define STRAND_CARDS 4

/* A tapering stalk of three sides, over the appendage's length up to the share `end`. */
typedef struct StalkTube {
    PicturePatch patch;
    float end;
    float base_radius, tip_radius;
    int sections;
} StalkTube;

void stalk_tube_write(const QuadWriter *writer, StalkTube tube);

int spines_full_quads(const QuadWriter *writer);
