/* A layer's rules, each as the share of its density that grows at a place, from 0 to 1. Outside a
 * range that is 0, and inside it 1. A range of distances would show as a line, so its share rises
 * along a ragged edge just inside it, as it does in the last half degree of a slope. */
#pragma once

#include "land/height/ground.h"
#include "world/defs/layer_def.h"
#include "world/placement/drift.h"

typedef struct RangeRule {
    double low, high;
    double low_fringe, high_fringe; /* how far inside each end the share reaches 1 */
} RangeRule;

typedef struct Rules {
    RangeRule slope, altitude, water, path, radius, shade, wetness;
    double least_upright;  /* the y of the normal of the steepest ground allowed */
    double surely_upright; /* likewise of ground that is short of the steep fringe */
    const DriftDef *drift; /* NULL if there are no drifts */
    const MaskDef *mask;
    uint32_t drift_seed, fringe_seed;
} Rules;

/* `wades` is how far into the water the layer's kind may stand unless `def` says, m. */
Rules rules_make(const RulesDef *def, const char *name, uint32_t world_seed, double wades);

/* Keeps plants off ground that is steeper than so many degrees, if the rules allow any slope. */
void rules_default_steepest(Rules *rules, double steepest);

/* A region outside which nothing grows. */
weald_region rules_bounds(const Rules *rules, const Ground *ground);

/* Whether all of a region is in the clearing about the origin. */
bool rules_leave_clear(const Rules *rules, weald_region region);

/* Heights of the ground outside which nothing grows. */
HeightRange rules_heights(const Rules *rules, const Ground *ground);

/* Heights at which the distance to a lake is well within its range, short of either fringe. */
HeightRange rules_heights_clear_of_shores(const Rules *rules, const Ground *ground);

/* The rules in order of their cost. These need only the place: mask, radius, drifts and paths. */
double rules_share_by_place(const Rules *rules, const Ground *ground, Point place);
/* The same for up to NOISE_BATCH places, which is quicker. */
void rules_shares_by_place(const Rules *rules, const Ground *ground, const Point *places,
                           size_t count, double *shares);
/* The last of those alone. */
double rules_share_by_path(const Rules *rules, const Ground *ground, Point place);
double rules_share_by_water(const Rules *rules, Point place, double distance);
/* Slope and altitude. */
double rules_share_by_ground(const Rules *rules, Point place, GroundSpot spot);
/* The place's y is the ground's height. */
double rules_share_by_wetness(const Rules *rules, const Ground *ground, DVec3 place);
double rules_share_by_shade(const Rules *rules, Point place, double shade);

/* False where one of these is outside its range. Shade has no fringe, so this is all
 * of its rule. */
static inline bool rules_may_allow(const Rules *rules, GroundSpot spot, double shade,
                                   double to_water) {
    return spot.height >= rules->altitude.low && spot.height <= rules->altitude.high &&
           shade >= rules->shade.low && shade <= rules->shade.high &&
           to_water >= rules->water.low && to_water <= rules->water.high &&
           spot.normal.y >= rules->least_upright;
}

static inline bool rules_mind_wetness(const Rules *rules) {
    return rules->wetness.low > 0.0 || rules->wetness.high < 1.0;
}

static inline bool rules_mind_shade(const Rules *rules) {
    return rules->shade.low > 0.0 || rules->shade.high < 1.0;
}
