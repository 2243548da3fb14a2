#include "world/picking/plant_pick.h"

#include "assets/tree/tree_part.h"
#include "land/height/ground_ray.h"
#include "world/placement/layer_scatter.h"

#define SLACK 5.0         /* pixels by which a trunk or a small thing may be missed */
#define TREE_STRETCH 40.0 /* m of the ray whose plants are placed at a time */
#define THING_STRETCH 10.0
#define COVER_WITHIN 30.0 /* m: scattered flowers and herbs are too small to pick farther off */
#define LEAST_SPAN 2.0    /* pixels: nor is anything else that looks smaller than this */
#define INTO_GROUND 1.0   /* m that the ray goes on, for what lies low */

typedef struct Hit {
    double along; /* m, past which nothing counts */
    Plant plant;
    bool is_found;
} Hit;

typedef struct Pick {
    const World *world;
    PickRay ray;
    Hit hit;
    Hit near_miss; /* of a trunk, which counts if nothing is hit */
    PlantList plants;
} Pick;

static void offer(Hit *hit, const Plant *plant, double along) {
    if (along > 0 && along < hit->along) {
        *hit = (Hit){along, *plant, true};
    }
}

static double distance_to_mesh(const PickRay *ray, const TreeMesh *mesh) {
    double nearest = INFINITY;
    for (const TreePart *part = mesh->parts; part < mesh->parts + WEALD_PART_COUNT; part++) {
        for (size_t first = 0; first < part->indices.count; first += 3) {
            DVec3 corners[3];
            for (size_t i = 0; i < 3; i++) {
                corners[i] = to_dvec3(
                    vertex_position(&part->vertices.items[part->indices.items[first + i]]));
            }
            nearest = fmin(nearest, pick_ray_triangle(ray, corners));
        }
    }
    return nearest;
}

static bool is_within(const PickRay *ray, Approach approach, double radius) {
    return approach.miss < radius + SLACK * ray->pixel * approach.along;
}

static void try_tree(Pick *pick, const Plant *plant) {
    const double trunk_share = 0.8; /* of its height */
    const Tree *tree = plant_tree(pick->world, plant);
    const Extent bulk = layer_extent(&pick->world->layers[plant->layer], plant->variant);
    const PickRay ray = pick_ray_in(&pick->ray, plant);
    const Approach axis =
        pick_ray_approach(&ray, dvec3(0, 0, 0), dvec3(0, trunk_share * bulk.height, 0));
    if (!is_within(&ray, axis, sqrt(2.0) * MAX(bulk.reach, (1 - trunk_share) * bulk.height))) {
        return;
    }
    offer(&pick->hit, plant, plant->scale * distance_to_mesh(&ray, &tree->levels[0]));
    if (is_within(&ray, axis, tree->foot_radius)) {
        const bool is_on_trunk = axis.miss < tree->foot_radius + ray.pixel * axis.along;
        offer(is_on_trunk ? &pick->hit : &pick->near_miss, plant, plant->scale * axis.along);
    }
}

/* A model or a prop is taken as the box that holds it. */
static void try_thing(Pick *pick, const Plant *plant) {
    const Extent bulk = layer_extent(&pick->world->layers[plant->layer], plant->variant);
    const PickRay ray = pick_ray_in(&pick->ray, plant);
    const double least = SLACK * ray.pixel * dvec3_length(ray.eye);
    const double width = bulk.half_length > 0 ? bulk.foot_radius : bulk.reach;
    const double halves[] = {bulk.reach, 0.5 * bulk.height, width};
    const double eye[] = {ray.eye.x, ray.eye.y - 0.5 * bulk.height, ray.eye.z};
    const double way[] = {ray.way.x, ray.way.y, ray.way.z};
    double enters = -INFINITY;
    double leaves = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        const double half = copysign(MAX(halves[axis], least), way[axis]);
        enters = fmax(enters, (-half - eye[axis]) / way[axis]);
        leaves = fmin(leaves, (half - eye[axis]) / way[axis]);
    }
    if (enters <= leaves) {
        offer(&pick->hit, plant, plant->scale * enters);
    }
}

/* The plan of a stretch of the ray, with a margin for the plants' reach. It is empty where the ray
 * passes over them all. */
static weald_region region_along(const Pick *pick, double from, double to, Extent bulk) {
    const DVec3 a = dvec3_step(pick->ray.eye, pick->ray.way, from);
    const DVec3 b = dvec3_step(pick->ray.eye, pick->ray.way, to);
    const weald_region region =
        region_widen(region_union(region_square(a.x, a.z, 0), region_square(b.x, b.z, 0)),
                     bulk.reach + SLACK * pick->ray.pixel * to);
    const double top = ground_height_range(&pick->world->ground, region).high + bulk.height;
    return MIN(a.y, b.y) > top + SLACK * pick->ray.pixel * to ? (weald_region){0} : region;
}

static bool try_trees(Pick *pick, weald_error *error) {
    const World *world = pick->world;
    Extent bulk = {0};
    for (const Layer *layer = world->layers; layer < world->layers + world->layer_count; layer++) {
        if (layer->kind == LAYER_TREE) {
            bulk = (Extent){.height = MAX(bulk.height, layer->height),
                            .reach = MAX(bulk.reach, layer->reach)};
        }
    }
    bool listed = true;
    for (int i = 0; listed && bulk.height > 0 && i * TREE_STRETCH < pick->hit.along; i++) {
        const weald_region region =
            region_along(pick, i * TREE_STRETCH, (i + 1) * TREE_STRETCH, bulk);
        pick->plants.count = 0;
        listed = region_is_empty(region) || scatter_trees(world, region, &pick->plants, error);
        for (size_t k = 0; k < pick->plants.count; k++) {
            try_tree(pick, &pick->plants.items[k]);
        }
    }
    return listed;
}

typedef bool Placer(const World *world, const Layer *layer, weald_region region, PlantList *plants,
                    weald_error *error);

static bool try_things(Pick *pick, const Layer *layer, Placer *place, double within,
                       weald_error *error) {
    const Extent bulk = {.height = layer->height, .reach = layer->reach};
    within = MIN(within, MAX(bulk.height, 2 * bulk.reach) / (LEAST_SPAN * pick->ray.pixel));
    bool listed = true;
    for (int i = 0; listed && i * THING_STRETCH < MIN(pick->hit.along, within); i++) {
        const weald_region region =
            region_along(pick, i * THING_STRETCH, (i + 1) * THING_STRETCH, bulk);
        pick->plants.count = 0;
        listed = region_is_empty(region) || place(pick->world, layer, region, &pick->plants, error);
        for (size_t k = 0; k < pick->plants.count; k++) {
            try_thing(pick, &pick->plants.items[k]);
        }
    }
    return listed;
}

static bool is_cover(const Layer *layer) {
    return layer->kind == LAYER_PROP && !layer_is_solid(layer);
}

/* Scattered flowers and herbs are seen through, like grass, if there is anything behind them. */
static bool try_all(Pick *pick, weald_error *error) {
    const Layer *layers = pick->world->layers;
    const Layer *end = layers + pick->world->layer_count;
    bool listed = try_trees(pick, error);
    for (const Layer *layer = layers; listed && layer < end; layer++) {
        listed = layer->kind == LAYER_TREE ||
                 try_things(pick, layer, is_cover(layer) ? place_by_hand : scatter_layer, INFINITY,
                            error);
    }
    pick->hit = pick->hit.is_found ? pick->hit : pick->near_miss;
    const bool is_found = pick->hit.is_found;
    for (const Layer *layer = layers; listed && !is_found && layer < end; layer++) {
        listed = !is_cover(layer) || try_things(pick, layer, scatter_layer, COVER_WITHIN, error);
    }
    return listed;
}

bool plant_pick(const World *world, const PickRay *ray, weald_picked_tree *found,
                weald_error *error) {
    DVec3 end;
    double length = world->def.camera.distance;
    if (ground_cast_ray(&world->ground, ray->eye, ray->way, length, &end)) {
        length = dvec3_length(dvec3_sub(end, ray->eye)) + INTO_GROUND;
    }
    Pick pick = {.world = world, .ray = *ray, .hit.along = length, .near_miss.along = length};
    const bool listed = try_all(&pick, error);
    free(pick.plants.items);
    *found = (weald_picked_tree){0};
    if (listed && pick.hit.is_found) {
        const Plant *plant = &pick.hit.plant;
        const Layer *layer = &world->layers[plant->layer];
        const Extent bulk = layer_extent(layer, plant->variant);
        *found = (weald_picked_tree){.layer = layer->def->name,
                                     .x = plant->position.x,
                                     .y = plant->position.y,
                                     .z = plant->position.z,
                                     .height = bulk.height * plant->scale,
                                     .radius = bulk.reach * plant->scale,
                                     .turn = degrees(plant->yaw)};
    }
    return listed;
}
