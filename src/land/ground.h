/* The one ground. Its shape is sampled on a square lattice, and the flat triangles between those
 * samples are the surface: what is drawn up close, and what feet, roots and clicks rest on. */
#pragma once

#include "land/relief.h"

#define GROUND_CELL 0.5 /* m between lattice points */

typedef struct Ground {
    TerrainDef terrain;
    StreamDef stream;
    uint32_t seed;
    Relief relief;
    double water_level; /* m */
    double bank_height; /* of the flat land beside the stream, m */
} Ground;

/* A place on the surface. */
typedef struct GroundSpot {
    double height; /* m */
    Vec3 normal;   /* of the triangle there */
} GroundSpot;

typedef struct GroundMemoEntry {
    int32_t column, row;
    bool known;
    double height;
} GroundMemoEntry;

/* Remembers lattice heights between questions about places near each other. Starts as all zeros. */
#define GROUND_MEMO_SIDE 16
typedef struct GroundMemo {
    GroundMemoEntry entries[GROUND_MEMO_SIDE][GROUND_MEMO_SIDE];
} GroundMemo;

Ground ground_make(const TerrainDef *terrain, const StreamDef *stream, uint32_t seed);

/* The smooth shape that the lattice samples, m. */
double ground_shape(const Ground *ground, double x, double z);

GroundSpot ground_spot(const Ground *ground, double x, double z);
GroundSpot ground_spot_near(const Ground *ground, GroundMemo *memo, double x, double z);
double ground_height(const Ground *ground, double x, double z);

typedef struct HeightRange {
    double low, high;
} HeightRange;

/* Heights that the ground in a region is sure to lie between. The first does not sample it; the
 * second takes one sample, and is much closer for a small region of tall hills. */
HeightRange ground_height_limits(const Ground *ground, weald_region region);
HeightRange ground_height_range(const Ground *ground, weald_region region);

/* Where plants grow and people walk. Beyond it the land goes on only as a backdrop. An endless
 * ground gives the limits of the world. */
weald_region ground_bounds(const Ground *ground);

/* The height of the water's surface, m; far below the ground where there is no water. */
double ground_water_level(const Ground *ground);

/* The height of the ground or of the water, whichever is on top, m. */
double ground_surface(const Ground *ground, double x, double z);

/* How far a place is from the water's edge, m; negative in the water. For a lake this
 * goes by height, as if its shore rose one in ten. */
double ground_water_distance(const Ground *ground, double x, double z);

/* A part of the bounds that holds every place within `distance` m of the water's edge. */
weald_region ground_bounds_near_water(const Ground *ground, double distance);

/* Where a ray first meets the ground or the water, within `reach` metres. `direction` is a unit
 * vector. */
bool ground_cast_ray(const Ground *ground, DVec3 from, DVec3 direction, double reach, DVec3 *hit);
