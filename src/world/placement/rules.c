#include "world/placement/rules.h"

#include "base/hash.h"
#include "base/noise.h"
#include "base/region.h"
#include "base/trig.h"
#include "land/drainage/wetness.h"
#include "land/water/water.h"

#define WIDEST_FRINGE 0.15 /* share of a range */
#define SLOPE_FRINGE 0.5   /* degrees: so narrow that a bank of one slope is in or out */
#define WETNESS_FRINGE 0.08
#define RAG_SIZE 5.0 /* m from one bay of a ragged edge to the next */

static RangeRule range_rule(double low, double high, double low_fringe, double high_fringe) {
    const double widest = WIDEST_FRINGE * (high - low);
    return (RangeRule){low, high, MIN(low_fringe, widest), MIN(high_fringe, widest)};
}

/* For a measure that a whole plain or wood may have at the very end of its range. */
static RangeRule sharp_rule(const double range[2]) {
    return (RangeRule){.low = range[0], .high = range[1]};
}

/* An edge that is farther out is longer, and is seen from farther away. */
static double distance_fringe(double distance) {
    return MAX(0.08 * fabs(distance), 0.5);
}

static void set_slopes(Rules *rules, double least, double most) {
    rules->slope = range_rule(least, most, 0.0, most < 90.0 ? SLOPE_FRINGE : 0.0);
    rules->least_upright = exact_cos(radians(most));
    rules->surely_upright =
        most < 90.0 ? exact_cos(radians(MAX(most - 1.1 * SLOPE_FRINGE, 0.0))) : -1.0;
}

void rules_default_steepest(Rules *rules, double steepest) {
    if (rules->slope.low == 0.0 && rules->slope.high == 90.0) {
        set_slopes(rules, 0.0, steepest);
    }
}

static RangeRule path_rule(const double range[2]) {
    const double nearest = is_set(range[0]) ? range[0] : 0.0;
    const double farthest = is_set(range[0]) ? range[1] : ANY_DISTANCE;
    return range_rule(nearest, farthest, distance_fringe(nearest), distance_fringe(farthest));
}

Rules rules_make(const RulesDef *def, const char *name, uint32_t world_seed, double wades) {
    const double *radius = def->radius;
    const double nearest = is_set(def->water[0]) ? def->water[0] : -wades;
    const double farthest = is_set(def->water[0]) ? def->water[1] : ANY_DISTANCE;
    const DriftDef *drift = &def->drift;
    Rules rules = {
        .altitude = sharp_rule(def->altitude),
        .water = range_rule(nearest, farthest, distance_fringe(nearest), distance_fringe(farthest)),
        .path = path_rule(def->path),
        .radius = range_rule(radius[0], radius[1], radius[0] > 0 ? distance_fringe(radius[0]) : 0,
                             distance_fringe(radius[1])),
        .shade = sharp_rule(def->shade),
        .wetness = range_rule(def->wetness[0], def->wetness[1],
                              def->wetness[0] > 0.0 ? WETNESS_FRINGE : 0.0,
                              def->wetness[1] < 1.0 ? WETNESS_FRINGE : 0.0),
        .drift = drift_has_gaps(drift) ? drift : NULL,
        .mask = &def->mask,
        .drift_seed = drift_seed(drift, name, world_seed),
        .fringe_seed = hash_text(hash_text(world_seed, "fringe"), name),
    };
    set_slopes(&rules, def->slope[0], def->slope[1]);
    return rules;
}

weald_region rules_bounds(const Rules *rules, const Ground *ground) {
    const double farthest = rules->radius.high;
    const weald_region bounds = region_overlap(water_bounds_near(ground, rules->water.high),
                                               region_square(-farthest, -farthest, 2.0 * farthest));
    return region_overlap(bounds, paths_bounds_near(&ground->paths, rules->path.high));
}

bool rules_leave_clear(const Rules *rules, weald_region region) {
    const Point corner = {MAX(-region.x0, region.x1), MAX(-region.z0, region.z1)};
    return point_distance(corner, (Point){0.0, 0.0}) < rules->radius.low;
}

HeightRange rules_heights(const Rules *rules, const Ground *ground) {
    const HeightRange by_water = water_heights_near(ground, rules->water.low, rules->water.high);
    return (HeightRange){MAX(rules->altitude.low, by_water.low),
                         MIN(rules->altitude.high, by_water.high)};
}

HeightRange rules_heights_clear_of_shores(const Rules *rules, const Ground *ground) {
    const double spare = 0.01; /* m, for rounding */
    const RangeRule *water = &rules->water;
    return (HeightRange){water_height_from_lake(ground, water->low + water->low_fringe + spare),
                         water_height_from_lake(ground, water->high - water->high_fringe - spare)};
}

static inline double share_in_range(const Rules *rules, const RangeRule *rule, Point place,
                                    double value) {
    if (value < rule->low || value > rule->high) {
        return 0.0;
    }
    double inward = 1.0; /* in fringes */
    if (value - rule->low < rule->low_fringe) {
        inward = (value - rule->low) / rule->low_fringe;
    } else if (rule->high - value < rule->high_fringe) {
        inward = (rule->high - value) / rule->high_fringe;
    } else {
        return inward;
    }
    const double rag = noise_at(rules->fringe_seed, place.x / RAG_SIZE, place.z / RAG_SIZE);
    const double start = 0.5 * saturate(0.4 + rag);
    return smoothstep(start, start + 0.5, inward);
}

double rules_share_by_path(const Rules *rules, const Ground *ground, Point place) {
    const RangeRule *rule = &rules->path;
    /* No more than this need be measured. */
    const double limit =
        rule->high < FAR_FROM_PATHS ? rule->high + 1.0 : rule->low + rule->low_fringe;
    return share_in_range(rules, rule, place, paths_distance(&ground->paths, place, limit));
}

static inline double share_without_drifts(const Rules *rules, const Ground *ground, Point place) {
    double share = rules->mask->image ? mask_share(rules->mask, ground->bounds, place) : 1.0;
    if (rules->radius.low > 0.0 || rules->radius.high < ANY_DISTANCE) {
        share *= share_in_range(rules, &rules->radius, place, point_distance(place, (Point){0}));
    }
    if (share > 0.0 && (paths_exist(&ground->paths) || rules->path.high < FAR_FROM_PATHS)) {
        share *= rules_share_by_path(rules, ground, place);
    }
    return share;
}

void rules_shares_by_place(const Rules *rules, const Ground *ground, const Point *places,
                           size_t count, double *shares) {
    if (rules->drift) {
        drift_shares(rules->drift, rules->drift_seed, places, count, shares);
    }
    for (size_t i = 0; i < count; i++) {
        const double in_drifts = rules->drift ? shares[i] : 1.0;
        shares[i] =
            in_drifts > 0.0 ? share_without_drifts(rules, ground, places[i]) * in_drifts : 0.0;
    }
}

double rules_share_by_place(const Rules *rules, const Ground *ground, Point place) {
    const double share = share_without_drifts(rules, ground, place);
    return rules->drift && share > 0.0 ? share * drift_share(rules->drift, rules->drift_seed, place)
                                       : share;
}

double rules_share_by_water(const Rules *rules, Point place, double distance) {
    return share_in_range(rules, &rules->water, place, distance);
}

double rules_share_by_ground(const Rules *rules, Point place, GroundSpot spot) {
    const double share = share_in_range(rules, &rules->altitude, place, spot.height);
    if (share == 0.0 || (rules->slope.low == 0.0 && spot.normal.y > rules->surely_upright)) {
        return share;
    }
    return share * share_in_range(rules, &rules->slope, place, degrees(exact_acos(spot.normal.y)));
}

double rules_share_by_wetness(const Rules *rules, const Ground *ground, DVec3 place) {
    if (!rules_mind_wetness(rules)) {
        return 1.0;
    }
    return share_in_range(rules, &rules->wetness, (Point){place.x, place.z},
                          wetness_over(ground, place));
}

double rules_share_by_shade(const Rules *rules, Point place, double shade) {
    return share_in_range(rules, &rules->shade, place, shade);
}
