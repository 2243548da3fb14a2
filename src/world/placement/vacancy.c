#include "world/placement/vacancy.h"

#include <stdio.h>

#include "base/r2_sequence.h"
#include "base/region.h"
#include "base/text.h"
#include "land/water/water.h"
#include "world/placement/layer_scatter.h"

#define SAMPLES 4096
#define PLENTY 20.0          /* plants that are expected, from which some are sure to stand */
#define MOST_SEARCHED 200000 /* sites, at which plants are really placed */
#define TILES_ACROSS 8

typedef enum Rule {
    RULE_RADIUS,
    RULE_MASK,
    RULE_DRIFT,
    RULE_WATER,
    RULE_PATH,
    RULE_ALTITUDE,
    RULE_SLOPE,
    RULE_WETNESS,
    RULE_COUNT,
} Rule;

static const char *const rule_keys[RULE_COUNT] = {
    [RULE_RADIUS] = "radius", [RULE_MASK] = "mask",       [RULE_DRIFT] = "drift",
    [RULE_WATER] = "water",   [RULE_PATH] = "path",       [RULE_ALTITUDE] = "altitude",
    [RULE_SLOPE] = "slope",   [RULE_WETNESS] = "wetness",
};

/* What samples of the ground show. */
typedef struct Survey {
    int samples;
    int allowed[RULE_COUNT]; /* by each rule alone */
    double expected;         /* plants, from the samples so far, leaving shade aside */
    HeightRange heights;
    double gentlest, steepest; /* degrees */
} Survey;

static bool is_within(const RangeRule *rule, double value) {
    return value >= rule->low && value <= rule->high;
}

/* Returns the share of the density that grows at the place. */
static double add_sample(Survey *survey, const Rules *rules, const Ground *ground, Point place) {
    const GroundSpot spot = ground_spot(ground, place.x, place.z);
    const double slope = degrees(acos(MIN(spot.normal.y, 1.0)));
    const double by_water =
        rules_share_by_water(rules, place, water_distance(ground, place.x, place.z));
    const double by_wetness =
        rules_share_by_wetness(rules, ground, dvec3(place.x, spot.height, place.z));
    const bool allowed[RULE_COUNT] = {
        [RULE_RADIUS] = is_within(&rules->radius, point_distance(place, (Point){0.0, 0.0})),
        [RULE_MASK] = mask_share(rules->mask, ground_bounds(ground), place) > 0.0,
        [RULE_DRIFT] = !rules->drift || drift_share(rules->drift, rules->drift_seed, place) > 0.0,
        [RULE_WATER] = by_water > 0.0,
        [RULE_PATH] = rules_share_by_path(rules, ground, place) > 0.0,
        [RULE_ALTITUDE] = is_within(&rules->altitude, spot.height),
        [RULE_SLOPE] = is_within(&rules->slope, slope),
        [RULE_WETNESS] = by_wetness > 0.0,
    };
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        survey->allowed[rule] += allowed[rule];
    }
    survey->samples++;
    survey->heights.low = MIN(survey->heights.low, spot.height);
    survey->heights.high = MAX(survey->heights.high, spot.height);
    survey->gentlest = MIN(survey->gentlest, slope);
    survey->steepest = MAX(survey->steepest, slope);
    return by_water * by_wetness * rules_share_by_place(rules, ground, place) *
           rules_share_by_ground(rules, place, spot);
}

/* Samples that lay far apart would each have a tile of the drainage made, so on a wide ground that
 * needs it they keep to the nearest tile in which the layer may grow. */
static weald_region region_to_sample(const Ground *ground, const Rules *rules,
                                     weald_region region) {
    const double most_tiles = 4.0; /* along a side */
    const double tile = TILE_CORE * ground->drainage.plan.cell;
    const bool is_drained =
        ground->terrain.erosion > 0.0 || ground->found_rivers || rules_mind_wetness(rules);
    if (!is_drained || MAX(region.x1 - region.x0, region.z1 - region.z0) <= most_tiles * tile) {
        return region;
    }
    const Point middle = region_nearest(region, rules->radius.low, 0.0);
    return region_overlap(region, region_widen(region_square(middle.x, middle.z, 0.0), 0.5 * tile));
}

/* Stops once the layer is sure to have plants. */
static void survey_region(Survey *survey, const World *world, const Layer *layer,
                          weald_region region) {
    region = region_to_sample(&world->ground, &layer->rules, region);
    const double plants_per_sample = layer_capped_density(layer) * region_area(region) / SAMPLES;
    for (int i = 0; i < SAMPLES && survey->expected < PLENTY; i++) {
        const Point sample = r2_point((Point){0.5, 0.5}, i);
        const Point place = {lerp(region.x0, region.x1, wrap(sample.x, 1.0)),
                             lerp(region.z0, region.z1, wrap(sample.z, 1.0))};
        if (ground_has_soil(&world->ground, place.x, place.z)) {
            survey->expected +=
                plants_per_sample * add_sample(survey, &layer->rules, &world->ground, place);
        }
    }
}

/* Places the layer a tile at a time, until there is a plant. */
static bool search(const World *world, const Layer *layer, weald_region region, bool *is_empty,
                   weald_error *error) {
    const double width = (region.x1 - region.x0) / TILES_ACROSS;
    const double depth = (region.z1 - region.z0) / TILES_ACROSS;
    PlantList plants = {0};
    bool searched = true;
    for (int i = 0; searched && plants.count == 0 && i < TILES_ACROSS * TILES_ACROSS; i++) {
        const int row = i / TILES_ACROSS;
        const double x = region.x0 + width * (i % TILES_ACROSS);
        const double z = region.z0 + depth * row;
        searched =
            scatter_layer(world, layer, (weald_region){x, z, x + width, z + depth}, &plants, error);
    }
    *is_empty = plants.count == 0;
    free(plants.items);
    return searched;
}

static void blame_rule(const Survey *survey, Rule rule, const Ground *ground, Vacancy *vacancy) {
    char detail[96] = "";
    if (rule == RULE_ALTITUDE) {
        snprintf(detail, sizeof detail, ", which lies from %.4g to %.4g m", survey->heights.low,
                 survey->heights.high);
    } else if (rule == RULE_SLOPE) {
        snprintf(detail, sizeof detail, ", which slopes from %.0f to %.0f degrees",
                 survey->gentlest, survey->steepest);
    } else if (rule == RULE_WATER && !ground_has_water(ground)) {
        snprintf(detail, sizeof detail, ", as there is no stream, river or lake");
    } else if (rule == RULE_PATH && !paths_exist(&ground->paths)) {
        snprintf(detail, sizeof detail, ", as there are no paths");
    }
    snprintf(vacancy->reason, sizeof vacancy->reason, "its %s rule allows none of the ground%s",
             rule_keys[rule], detail);
}

static void explain(const World *world, const Layer *layer, const Survey *survey,
                    Vacancy *vacancy) {
    char narrowing[96] = "";
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        if (survey->allowed[rule] == 0) {
            blame_rule(survey, rule, &world->ground, vacancy);
            return;
        }
        if (survey->allowed[rule] < survey->samples) {
            text_list_add(narrowing, sizeof narrowing, rule_keys[rule]);
        }
    }
    if (survey->expected == 0.0) {
        snprintf(vacancy->reason, sizeof vacancy->reason,
                 "no place meets all of these rules at once: %s", narrowing);
        return;
    }
    const char *reason = "its density is too low for the ground that it may stand on";
    if (survey->expected >= 1.0 && rules_mind_shade(&layer->rules)) {
        reason = "its shade rule allows none of the ground";
    } else if (survey->expected >= PLENTY) {
        reason = "other layers' trees leave it no room";
    }
    snprintf(vacancy->reason, sizeof vacancy->reason, "%s", reason);
}

static bool has_trees(const World *world, const Layer *besides) {
    bool found = false;
    for (const Layer *layer = world->layers; layer < world->layers + world->layer_count; layer++) {
        found |= layer != besides && layer->kind == LAYER_TREE;
    }
    return found;
}

/* Placing a layer means placing the trees around it too. */
static double sites_to_search(const World *world, const Layer *layer, weald_region region) {
    double density = 0.0;
    for (const Layer *each = world->layers; each < world->layers + world->layer_count; each++) {
        density += each == layer || each->kind == LAYER_TREE ? layer_capped_density(each) : 0.0;
    }
    return density * region_area(region);
}

bool layer_find_vacancy(const World *world, const Layer *layer, Vacancy *vacancy,
                        weald_error *error) {
    const Rules *rules = &layer->rules;
    const weald_region region = rules_bounds(rules, &world->ground);
    const bool has_room = !region_is_empty(region);
    Survey survey = {.heights = NO_HEIGHTS, .gentlest = 90.0};
    if (has_room) {
        survey_region(&survey, world, layer, region);
    }
    *vacancy = (Vacancy){.is_empty = !has_room};
    if (has_room && (survey.expected < PLENTY || rules_mind_shade(rules))) {
        if (sites_to_search(world, layer, region) > MOST_SEARCHED) {
            const bool lacks_shade = rules->shade.low > 0.0 && !has_trees(world, layer);
            vacancy->is_estimate = !lacks_shade;
            vacancy->is_empty = lacks_shade || survey.expected == 0.0;
        } else if (!search(world, layer, region, &vacancy->is_empty, error)) {
            return false;
        }
    }
    if (!vacancy->is_empty) {
        return true;
    }
    /* A rule that allows none of the region that the others leave may allow ground elsewhere. */
    if (survey.expected == 0.0) {
        survey_region(&survey, world, layer, ground_bounds(&world->ground));
    }
    explain(world, layer, &survey, vacancy);
    return true;
}
