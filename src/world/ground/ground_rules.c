#include "world/ground/ground_rules.h"

#include "base/hash.h"
#include "base/noise.h"
#include "base/trig.h"
#include "land/drainage/wetness.h"
#include "land/water/water.h"

/* How far past the end of a range an entry has faded out, at a softness of 1. */
#define SLOPE_FRINGE 9.0    /* degrees */
#define ALTITUDE_FRINGE 0.5 /* m */
#define SHADE_FRINGE 0.25
#define WETNESS_FRINGE 0.12
#define DISTANCE_FRINGE 1.0 /* m */

#define RAGGED_SHARE 0.4 /* of a fringe, within which its fading may start */
#define RAG_SIZE 2.5     /* m from one bay of a ragged edge to the next */

GroundRules ground_rules_make(const GroundEntryDef *def, uint32_t world_seed) {
    const double fringe = SLOPE_FRINGE * def->softness;
    const double *slope = def->rules.slope;
    const uint32_t seed = hash_text(world_seed, "ground");
    return (GroundRules){
        .def = def,
        .least_upright =
            slope[1] + fringe < 90.0 ? exact_cos(radians(slope[1] + fringe)) : -INFINITY,
        .most_upright = slope[0] > fringe ? exact_cos(radians(slope[0] - fringe)) : INFINITY,
        .drift_seed = drift_seed(&def->rules.drift, def->name, world_seed),
        .fringe_seed = hash_text(seed, def->name),
    };
}

double ground_rules_least_shade(const GroundRules *rules) {
    return rules->def->rules.shade[0] - rules->def->softness * SHADE_FRINGE;
}

/* How far a value lies outside a range, in fringes; 0 within it. */
static double past_range(const double range[2], double value, double fringe) {
    const double past = MAX(range[0] - value, value - range[1]);
    if (past <= 0.0) {
        return 0.0;
    }
    return past < fringe ? past / fringe : 1.0;
}

static double past_path_range(const double range[2], const Paths *paths, Point place,
                              double fringe) {
    const double limit = range[1] < FAR_FROM_PATHS ? range[1] + fringe + 1.0 : range[0];
    return past_range(range, paths_distance(paths, place, limit), fringe);
}

/* The most that a place lies outside any range, in fringes. The cheaper rules come first. */
static double past_ranges(const GroundRules *rules, const Ground *ground, const GroundSite *site) {
    const RulesDef *def = &rules->def->rules;
    const double softness = rules->def->softness;
    const double upright = site->spot.normal.y;
    if (upright < rules->least_upright || upright > rules->most_upright) {
        return 1.0;
    }
    const double radius = point_distance(site->place, (Point){0.0, 0.0});
    const double by_shade = past_range(def->shade, site->shelter.shade, softness * SHADE_FRINGE);
    const double by_height =
        past_range(def->altitude, site->spot.height, softness * ALTITUDE_FRINGE);
    const double by_radius = past_range(def->radius, radius, softness * DISTANCE_FRINGE);
    double past = MAX(by_shade, MAX(by_height, by_radius));
    if (past < 1.0 && is_set(def->water[0])) {
        const DVec3 point = dvec3(site->place.x, site->spot.height, site->place.z);
        const double limit = def->water[1] < ANY_DISTANCE
                                 ? def->water[1] + softness * DISTANCE_FRINGE
                                 : def->water[0];
        const double distance =
            ground_has_water(ground) ? water_distance_within(ground, point, limit) : ANY_DISTANCE;
        const double by_water =
            past_range(def->water, MAX(distance, -MOST_WADING), softness * DISTANCE_FRINGE);
        past = MAX(past, by_water);
    }
    if (past < 1.0 && is_set(def->path[0])) {
        const double by_path =
            past_path_range(def->path, &ground->paths, site->place, softness * DISTANCE_FRINGE);
        past = MAX(past, by_path);
    }
    if (past < 1.0 && (def->slope[0] > 0.0 || def->slope[1] < 90.0)) {
        const double slope = degrees(exact_acos(MIN(upright, 1.0)));
        const double by_slope = past_range(def->slope, slope, softness * SLOPE_FRINGE);
        past = MAX(past, by_slope);
    }
    if (past < 1.0 && (def->wetness[0] > 0.0 || def->wetness[1] < 1.0)) {
        const double wetness =
            wetness_over(ground, dvec3(site->place.x, site->spot.height, site->place.z));
        const double by_wetness = past_range(def->wetness, wetness, softness * WETNESS_FRINGE);
        past = MAX(past, by_wetness);
    }
    return past;
}

/* 1 while a pattern of that size shows between the places that are asked about, and then 0. */
static double sharpness(const GroundSite *site, double size) {
    return smoothstep(size, 0.3 * size, site->blur);
}

/* The ring round a trunk is wider on some sides than on others, and at most twice `trunks`. */
static double share_by_trunks(const GroundRules *rules, const GroundSite *site) {
    const double lobe_size = 0.9; /* m */
    const double swing = 0.6;     /* share of its usual width */
    const double usual = rules->def->trunks;
    if (site->shelter.clearance >= 2.0 * usual || usual == 0.0) {
        return 0.0;
    }
    const double lobe =
        noise_at(rules->fringe_seed, site->place.x / lobe_size, site->place.z / lobe_size);
    const double out = site->shelter.clearance / usual - swing * clamp(lobe, -1.0, 1.0);
    return sharpness(site, RAG_SIZE) * smoothstep(2.0 - swing, swing, out);
}

static double share_by_damp(const GroundRules *rules, const Ground *ground,
                            const GroundSite *site) {
    const double damp = rules->def->damp;
    const DVec3 point = dvec3(site->place.x, site->spot.height, site->place.z);
    return damp < 1.0 ? smoothstep(damp, damp + 2.0 * WETNESS_FRINGE, wetness_over(ground, point))
                      : 0.0;
}

static double share_in_drifts(const GroundRules *rules, const GroundSite *site) {
    const DriftDef *drift = &rules->def->rules.drift;
    const double sharp = sharpness(site, drift->size);
    const double here = sharp > 0.0 ? drift_share(drift, rules->drift_seed, site->place) : 0.0;
    return sharp < 1.0 ? lerp(drift_mean_share(drift), here, sharp) : here;
}

double ground_rules_share(const GroundRules *rules, const Ground *ground, const GroundSite *site) {
    const double past = past_ranges(rules, ground, site);
    if (past >= 1.0) {
        return 0.0;
    }
    double share = rules->def->amount;
    if (past > 0.0) {
        const double rag =
            sharpness(site, RAG_SIZE) *
            noise_at(rules->fringe_seed, site->place.x / RAG_SIZE, site->place.z / RAG_SIZE);
        const double start = RAGGED_SHARE * saturate(0.5 + rag);
        share *= smoothstep(start + (1.0 - RAGGED_SHARE), start, past);
    }
    if (!drift_has_gaps(&rules->def->rules.drift)) {
        return share;
    }
    const double in_drifts = share_in_drifts(rules, site);
    if (in_drifts >= 1.0) {
        return share * in_drifts;
    }
    const double by_trunks = share_by_trunks(rules, site);
    const double by_damp = share_by_damp(rules, ground, site);
    return share * MAX(in_drifts, MAX(by_trunks, by_damp));
}
