#include "world/scatter.h"

#include "base/hash.h"
#include "base/region.h"
#include "base/trig.h"
#include "world/sites.h"
#include "world/stand.h"

#define TRUNK_GAP 0.1 /* m that is always left between two trunks */
#define STEEPEST_SURFACE                                                                           \
    2.0                    /* surface area over plan area, at 60 degrees; steeper counts as it     \
                            */
#define GREATEST_LEAN 0.04 /* radians, of a scattered tree */

/* The scattering of one layer over one region. */
typedef struct Sowing {
    const World *world;
    const Layer *layer;
    double least_upright, most_upright; /* the slope rule, as the normal's y */
    PlantList *plants;
} Sowing;

static bool within(double value, const double range[2]) {
    return value >= range[0] && value <= range[1];
}

static uint16_t layer_index(const World *world, const Layer *layer) {
    return (uint16_t)(layer - world->layers);
}

const Tree *plant_tree(const World *world, const Plant *plant) {
    return &world->layers[plant->layer].trees[plant->variant];
}

static bool place_by_hand(const World *world, const Layer *layer, weald_region region,
                          PlantList *plants, weald_error *error) {
    const PointList *places = &layer->def->at;
    for (size_t i = 0; i < places->count; i++) {
        const Point place = places->items[i];
        if (!region_holds(region, place.x, place.z)) {
            continue;
        }
        /* The first stands just as it was grown. */
        const uint32_t hash =
            hash_mix(hash_mix(layer->seed, hash_seed(place.x)), hash_seed(place.z));
        const Plant plant = {
            .position = {place.x, ground_height(&world->ground, place.x, place.z), place.z},
            .yaw = i == 0 ? 0.0f : (float)(TAU * hash_unit(hash)),
            .scale = 1.0f,
            .hash = hash,
            .layer = layer_index(world, layer),
            .variant = (uint16_t)(i % (size_t)layer->variant_count),
        };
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
    plant.variant = (uint16_t)(dice_hash(&dice) % (uint32_t)layer->variant_count);
    plant.scale = (float)dice_range(&dice, layer->def->scale[0], layer->def->scale[1]);
    plant.yaw = (float)dice_range(&dice, 0.0, TAU);
    plant.pitch = (float)dice_range(&dice, -GREATEST_LEAN, GREATEST_LEAN);
    plant.roll = (float)dice_range(&dice, -GREATEST_LEAN, GREATEST_LEAN);
    return plant;
}

/* The cheaper rules come first. */
static bool sow_site(void *context, const Site *site, weald_error *error) {
    const Sowing *sowing = context;
    const LayerDef *def = sowing->layer->def;
    const Ground *ground = &sowing->world->ground;
    const Point place = site->place;
    if (!within(point_distance(place, (Point){0.0, 0.0}), def->radius) ||
        !within(ground_water_distance(ground, place.x, place.z), def->water)) {
        return true;
    }
    const GroundSpot spot = ground_spot(ground, place.x, place.z);
    const double upright = spot.normal.y;
    /* Densities are of the surface, and a slope has more of it than its plan. */
    if (site->rank * upright >= def->density || !within(spot.height, def->altitude) ||
        upright < sowing->least_upright || upright > sowing->most_upright) {
        return true;
    }
    const Plant plant = plant_at_site(sowing, site, spot.height);
    return ARRAY_PUSH(sowing->plants, plant, error);
}

static weald_region sowing_bounds(const World *world, const Layer *layer) {
    const double farthest = layer->def->density > 0.0 ? layer->def->radius[1] : 0.0;
    return region_overlap(ground_bounds(&world->ground),
                          region_square(-farthest, -farthest, 2.0 * farthest));
}

weald_region scatter_bounds(const World *world, const Layer *layer) {
    weald_region bounds = sowing_bounds(world, layer);
    for (size_t i = 0; i < layer->def->at.count; i++) {
        const Point place = layer->def->at.items[i];
        bounds = region_union(bounds, region_square(place.x, place.z, 1.0));
    }
    return bounds;
}

/* Appends what the layer's own rules would scatter, whatever else stands there. */
static bool sow(const World *world, const Layer *layer, weald_region region, PlantList *plants,
                weald_error *error) {
    const LayerDef *def = layer->def;
    const double trunks_apart = 2.0 * layer->foot_radius + TRUNK_GAP;
    const SitePattern pattern = {
        .seed = layer->seed,
        .spacing = is_set(def->spacing) ? MAX(def->spacing, trunks_apart) : trunks_apart,
    };
    Sowing sowing = {
        .world = world,
        .layer = layer,
        .least_upright = exact_cos(radians(def->slope[1])),
        .most_upright = exact_cos(radians(def->slope[0])),
        .plants = plants,
    };
    region = region_overlap(region, sowing_bounds(world, layer));
    return sites_visit(&pattern, region, STEEPEST_SURFACE * def->density, sow_site, &sowing, error);
}

/* The trees that a layer gives way to: all that are placed by hand, and those that earlier layers
 * sow. Whether those in turn give way is not asked, which keeps the question local. */
static bool gather_rivals(Stand *stand, const World *world, const Layer *layer, weald_region region,
                          weald_error *error) {
    PlantList rivals = {0};
    bool gathered = true;
    for (size_t i = 0; gathered && i < world->layer_count; i++) {
        const Layer *other = &world->layers[i];
        const weald_region near = region_widen(region, other->foot_radius + STAND_CLEARANCE);
        gathered = place_by_hand(world, other, near, &rivals, error) &&
                   (other >= layer || sow(world, other, near, &rivals, error));
    }
    gathered = gathered && stand_create(stand, world, &rivals, region, error);
    free(rivals.items);
    return gathered;
}

/* Drops the plants from `first` on that stand too near a rival's trunk. */
static void give_way(const World *world, const Stand *rivals, PlantList *plants, size_t first) {
    size_t kept = first;
    for (size_t i = first; i < plants->count; i++) {
        const Plant *plant = &plants->items[i];
        const double room = plant_tree(world, plant)->foot_radius * plant->scale + TRUNK_GAP;
        const Shelter shelter = stand_shelter(rivals, plant->position.x, plant->position.z);
        if (shelter.clearance >= MIN(room, STAND_CLEARANCE)) {
            plants->items[kept++] = *plant;
        }
    }
    plants->count = kept;
}

bool scatter_layer(const World *world, const Layer *layer, weald_region region, PlantList *plants,
                   weald_error *error) {
    if (!place_by_hand(world, layer, region, plants, error)) {
        return false;
    }
    const size_t first = plants->count;
    region = region_overlap(region, ground_bounds(&world->ground));
    if (!sow(world, layer, region, plants, error)) {
        return false;
    }
    if (plants->count == first) {
        return true;
    }
    Stand rivals = {0};
    if (!gather_rivals(&rivals, world, layer, region, error)) {
        return false;
    }
    give_way(world, &rivals, plants, first);
    stand_release(&rivals);
    return true;
}

bool scatter_trees(const World *world, weald_region region, PlantList *plants, weald_error *error) {
    for (size_t i = 0; i < world->layer_count; i++) {
        const Layer *layer = &world->layers[i];
        if (layer->kind == LAYER_TREE && !scatter_layer(world, layer, region, plants, error)) {
            return false;
        }
    }
    return true;
}
