#include "world/sowing.h"

#include "base/hash.h"
#include "base/region.h"
#include "base/trig.h"
#include "world/sites.h"

#define GREATEST_LEAN 0.04   /* radians, of a scattered plant */
#define PROP_GAP 0.05        /* m between the feet of two props */
#define CROWDED_SPACING 0.04 /* m: leaves room for the greatest density on the steepest slope */

/* The scattering of one layer over one region. */
typedef struct Sowing {
    const World *world;
    const Layer *layer;
    double density;      /* see sowing_density() */
    double most_surface; /* for each unit of plan area */
    HeightRange heights; /* outside which the layer does not grow */
    /* The ground where it was last sampled. Sites come near each other, so this often rules one
     * out, which saves sampling the ground there. */
    DVec3 known;
    bool knows;
    PlantList *plants;
} Sowing;

static uint16_t layer_index(const World *world, const Layer *layer) {
    return (uint16_t)(layer - world->layers);
}

/* How the ground rises along a unit vector, between places `reach` m to each side. */
static double rise_across(const Ground *ground, DVec3 middle, Point way, double reach) {
    const double ahead = ground_height(ground, middle.x + reach * way.x, middle.z + reach * way.z);
    const double behind = ground_height(ground, middle.x - reach * way.x, middle.z - reach * way.z);
    return (ahead - behind) / (2.0 * reach);
}

/* Tilts a stone or a log to lie along the ground under the whole of it. */
static void settle(const World *world, const Layer *layer, Plant *plant) {
    if (!layer_is_bedded(layer)) {
        return;
    }
    const Bulk bulk = layer_bulk(layer, plant->variant);
    const double length = 0.7 * bulk.reach * plant->scale;
    const double width = bulk.half_length > 0 ? bulk.foot_radius * plant->scale : length;
    const SinCos yaw = exact_sincos(plant->yaw);
    const Ground *ground = &world->ground;
    const double along_x = rise_across(ground, plant->position, (Point){yaw.cos, -yaw.sin}, length);
    const double along_z = rise_across(ground, plant->position, (Point){yaw.sin, yaw.cos}, width);
    plant->pitch = (float)exact_atan2(-along_z, 1.0);
    plant->roll = (float)exact_atan2(along_x, sqrt(1.0 + square(along_z)));
}

bool sow_by_hand(const World *world, const Layer *layer, weald_region region, PlantList *plants,
                 weald_error *error) {
    const PointList *places = &layer->def->at;
    for (size_t i = 0; i < places->count; i++) {
        const Point place = places->items[i];
        if (!region_holds(region, place.x, place.z) ||
            !ground_has_soil(&world->ground, place.x, place.z)) {
            continue;
        }
        /* The first stands just as it was grown. */
        const uint32_t hash =
            hash_mix(hash_mix(layer->seed, hash_seed(place.x)), hash_seed(place.z));
        Plant plant = {
            .position = {place.x, ground_height(&world->ground, place.x, place.z), place.z},
            .yaw = i == 0 ? 0.0f : (float)(TAU * hash_unit(hash)),
            .scale = 1.0f,
            .hash = hash,
            .layer = layer_index(world, layer),
            .variant = (uint8_t)(i % (size_t)layer->variant_count),
        };
        settle(world, layer, &plant);
        if (!ARRAY_PUSH(plants, plant, error)) {
            return false;
        }
    }
    return true;
}

static Plant plant_at_site(const Sowing *sowing, const Site *site, double height) {
    const Layer *layer = sowing->layer;
    Dice dice = {site->hash};
    Plant plant = {.position = {site->place.x, height, site->place.z}, .hash = site->hash};
    plant.layer = layer_index(sowing->world, layer);
    plant.variant = (uint8_t)(dice_hash(&dice) % (uint32_t)layer->variant_count);
    const double size = dice_unit(&dice);
    /* There are many small rocks to each large one. */
    const double skewed = layer->def->prop == PROP_ROCK ? size * size * size : size;
    plant.scale = (float)lerp(layer->def->scale[0], layer->def->scale[1], skewed);
    plant.yaw = (float)dice_range(&dice, 0.0, TAU);
    plant.pitch = (float)dice_range(&dice, -GREATEST_LEAN, GREATEST_LEAN);
    plant.roll = (float)dice_range(&dice, -GREATEST_LEAN, GREATEST_LEAN);
    settle(sowing->world, layer, &plant);
    return plant;
}

static void remember_height(Sowing *sowing, Point place, double height) {
    sowing->known = dvec3(place.x, height, place.z);
    sowing->knows = true;
}

static bool may_be_at_height(const Sowing *sowing, Point place) {
    if (!sowing->knows) {
        return true;
    }
    const HeightRange here = ground_height_near(&sowing->world->ground, sowing->known, place);
    return here.high >= sowing->heights.low && here.low <= sowing->heights.high;
}

/* Also 0 where finding the lake's shore shows that the height is wrong. */
static double share_by_water(Sowing *sowing, Point place) {
    const Ground *ground = &sowing->world->ground;
    DVec3 foot = {place.x, 0.0, place.z};
    if (is_set(ground->terrain.lakes)) {
        foot.y = ground_shape(ground, place.x, place.z);
        remember_height(sowing, place, foot.y);
        if (!may_be_at_height(sowing, place)) {
            return 0.0;
        }
    }
    return rules_share_by_water(&sowing->layer->rules, place,
                                ground_water_distance_at(ground, foot));
}

/* Each rule thins the density, and the cheaper ones get the first chance to refuse the site. */
static bool sow_site(void *context, const Site *site, weald_error *error) {
    Sowing *sowing = context;
    const Rules *rules = &sowing->layer->rules;
    const Ground *ground = &sowing->world->ground;
    const Point place = site->place;
    if (!may_be_at_height(sowing, place)) {
        return true;
    }
    double density = sowing->density * rules_share_by_place(rules, ground, place);
    if (site->rank >= density * sowing->most_surface) {
        return true;
    }
    density *= share_by_water(sowing, place);
    if (site->rank >= density * sowing->most_surface) {
        return true;
    }
    const GroundSpot spot = ground_spot(ground, place.x, place.z);
    remember_height(sowing, place, spot.height);
    /* Densities are of the surface, and a slope has more of it than its plan. */
    const double needed = site->rank * spot.normal.y;
    if (needed >= density || needed >= density * rules_share_by_ground(rules, place, spot) ||
        !ground_has_soil(ground, place.x, place.z)) {
        return true;
    }
    const Plant plant = plant_at_site(sowing, site, spot.height);
    return ARRAY_PUSH(sowing->plants, plant, error);
}

/* Trunks and solid models keep clear of each other, while rocks may lean together. */
static double least_spacing(const Layer *layer) {
    if (layer->kind == LAYER_MODEL && layer_is_solid(layer)) {
        return 2.0 * layer->foot_radius + PROP_GAP;
    }
    return layer->kind == LAYER_TREE ? 2.0 * layer->foot_radius + TRUNK_GAP
                                     : 0.5 * layer->foot_radius + PROP_GAP;
}

static SitePattern pattern_of(const Layer *layer) {
    const double asked = is_set(layer->def->spacing) ? layer->def->spacing : 0.0;
    return (SitePattern){.seed = layer->seed, .spacing = MAX(asked, least_spacing(layer))};
}

/* Props and models overlap before they fall short of their density. Trunks never do. */
static bool may_crowd(const Layer *layer) {
    return layer->kind != LAYER_TREE && !is_set(layer->def->spacing);
}

double sowing_density(const Layer *layer) {
    const SitePattern pattern = pattern_of(layer);
    const double asked = layer->def->density;
    return may_crowd(layer) ? asked : MIN(asked, sites_greatest_density(&pattern));
}

/* Ranks a site after all those of the layer's own pattern. */
static bool sow_extra_site(void *context, const Site *site, weald_error *error) {
    const Sowing *sowing = context;
    const SitePattern pattern = pattern_of(sowing->layer);
    Site extra = *site;
    extra.rank += sites_greatest_density(&pattern);
    return sow_site(context, &extra, error);
}

/* A second, fine pattern makes up the density that the layer's own has no room for. */
static bool sow_sites(Sowing *sowing, weald_region region, weald_error *error) {
    const SitePattern own = pattern_of(sowing->layer);
    const SitePattern fine = {.seed = hash_u32(own.seed), .spacing = CROWDED_SPACING};
    const double wanted = sowing->most_surface * sowing->density;
    const double extra = may_crowd(sowing->layer) ? wanted - sites_greatest_density(&own) : 0.0;
    return sites_visit(&own, region, wanted, sow_site, sowing, error) &&
           sites_visit(&fine, region, extra, sow_extra_site, sowing, error);
}

bool sow_by_rules(const World *world, const Layer *layer, weald_region region, PlantList *plants,
                  weald_error *error) {
    const double most_surface =
        1.0 / MAX(layer->rules.least_upright, 1.0 / ground_most_surface(&world->ground));
    Sowing sowing = {
        .world = world,
        .layer = layer,
        .density = sowing_density(layer),
        .most_surface = most_surface,
        .heights = rules_heights(&layer->rules, &world->ground),
        .plants = plants,
    };
    region = region_overlap(region, rules_bounds(&layer->rules, &world->ground));
    return rules_leave_clear(&layer->rules, region) || sow_sites(&sowing, region, error);
}
