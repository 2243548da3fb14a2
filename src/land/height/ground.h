/* The one ground. Its shape is sampled on a square lattice, and the flat triangles between those
 * samples are the surface: what is drawn up close, and what feet, roots and clicks rest on.
 * Only on a user's mesh do they rest on its own triangles, which the lattice follows closely. */
#pragma once

#include "land/drainage/drainage.h"
#include "land/height/island.h"
#include "land/height/ledges.h"
#include "land/height/relief.h"
#include "land/height/sculpt.h"
#include "land/height/user_land.h"
#include "land/paths/paths.h"
#include "land/water/river_tiles.h"

#define GROUND_CELL 0.5 /* m between lattice points, unless the user's land needs them closer */

typedef struct Ground {
    TerrainDef terrain;
    StreamDef stream;
    uint32_t seed;
    Relief relief;
    Island island;
    Ledges ledges;
    Sculpt sculpt;
    UserLand *own; /* NULL unless it is the user's */
    weald_region bounds;
    double cell;        /* m between lattice points: GROUND_CELL, or a half or a quarter of it */
    double steepest;    /* rise over run that no part passes, unless it is the user's */
    double still_level; /* of the lakes and a level stream, m; far below all ground without them */
    double bank_height; /* of the flat land beside a level stream, m */
    double blur;        /* see ground_blurred() */
    Drainage drainage;
    double wave_height; /* on open water, m */
    RiverMap given_rivers;
    RiverTiles *found_rivers; /* those that the land finds for itself, or NULL */
    Paths paths;
} Ground;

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

/* The parts of a scene that shape its ground. */
typedef struct LandDefs {
    const TerrainDef *terrain;
    const StreamDef *stream;
    const ParamMap *rivers; /* of RiverDef */
} LandDefs;

/* Release it even after a failure. The defs' images must outlive it. It shares what it can with
 * `earlier`, which may be NULL. */
bool ground_create(Ground *ground, LandDefs defs, uint32_t seed, const Ground *earlier,
                   weald_error *error);
void ground_release(Ground *ground);

/* Grades a ground that has been created to its paths. */
bool ground_lay_paths(Ground *ground, const PathLines *lines, weald_error *error);

/* The smooth shape that the lattice samples, m. */
double ground_shape(const Ground *ground, double x, double z);

/* The same before rivers are carved into it. */
double ground_uncarved(const Ground *ground, double x, double z);

/* The same before it is sculpted. */
double ground_unsculpted(const Ground *ground, double x, double z);

/* The same before it is eroded. */
double ground_bedrock(const Ground *ground, double x, double z);

/* The ground as it should be sampled at places `blur` m apart: gullies too fine to show between
 * them give their mean. It borrows all that `ground` owns, and is not released. */
Ground ground_blurred(const Ground *ground, double blur);

RiverSite ground_river_site(const Ground *ground, double x, double z);

GroundSpot ground_spot(const Ground *ground, double x, double z);
GroundSpot ground_spot_near(const Ground *ground, GroundMemo *memo, double x, double z);
double ground_height(const Ground *ground, double x, double z);

/* Heights that the ground in a region is sure to lie between. The first does not sample it; the
 * second takes one sample, and is much closer for a small region of tall hills. */
HeightRange ground_height_limits(const Ground *ground, weald_region region);
HeightRange ground_height_range(const Ground *ground, weald_region region);

/* The same for one place, going by a `known` point on the ground. It takes no sample. */
HeightRange ground_height_near(const Ground *ground, DVec3 known, Point place);

/* Where plants grow and people walk. Beyond it the land goes on only as a backdrop. An endless
 * ground gives the limits of the world. */
weald_region ground_bounds(const Ground *ground);

/* Whether anything may stand at a place: not in the gaps of a mesh, nor beyond it. */
bool ground_has_soil(const Ground *ground, double x, double z);

/* The most surface that a unit of plan area counts as having. Steeper slopes get no more. */
double ground_most_surface(const Ground *ground);

/* Generated land is graded to the stream, which then lies at one level. On the user's own land the
 * stream is a river like any other. */
static inline bool ground_has_level_stream(const Ground *ground) {
    return ground->stream.enabled && !ground->own;
}

static inline bool ground_has_still_water(const Ground *ground) {
    return ground_has_level_stream(ground) || is_set(ground->terrain.lakes);
}

/* Whether any water may lie above `still_level`. */
static inline bool ground_has_rivers(const Ground *ground) {
    return ground->given_rivers.node_count > 0 || ground->found_rivers;
}

/* land/water/water.h says where it is. */
static inline bool ground_has_water(const Ground *ground) {
    return ground_has_still_water(ground) || ground_has_rivers(ground);
}

/* The height of the ground or of the water, whichever is on top, m. */
double ground_surface(const Ground *ground, double x, double z);
