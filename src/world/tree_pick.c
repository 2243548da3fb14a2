#include "world/tree_pick.h"

#include "land/height/ground_ray.h"
#include "world/placement/layer_scatter.h"

#define FARTHEST 200.0   /* m */
#define WIDEST 15.0      /* m from the ray that a tree's foot may be */
#define TRUNK_SLACK 0.8  /* m around the foot, for an unsteady hand */
#define STEPS_UP 12      /* places up a trunk that the ray is held against */
#define STRETCH 10.0     /* m of the ray */
#define CROWN_START 0.25 /* share of the height */
#define CROWN_SOLID 0.6  /* share of the reach, within which a crown is seldom seen through */

/* How far along the ray it passes through the tree, or INFINITY. */
static double distance_along(const World *world, const Plant *plant, DVec3 eye, DVec3 ray) {
    const Extent bulk = layer_extent(&world->layers[plant->layer], plant->variant);
    const double height = bulk.height * plant->scale;
    double nearest = INFINITY;
    for (int i = 0; i < STEPS_UP; i++) {
        const double share = (double)i / STEPS_UP;
        const double radius = share < CROWN_START ? TRUNK_SLACK + bulk.foot_radius * plant->scale
                                                  : CROWN_SOLID * bulk.reach * plant->scale;
        const DVec3 arm = dvec3_sub(dvec3_add(plant->position, dvec3(0, share * height, 0)), eye);
        const double along = dvec3_dot(arm, ray);
        if (along > 0 && dvec3_length(dvec3_step(arm, ray, -along)) < radius) {
            nearest = MIN(nearest, along);
        }
    }
    return nearest;
}

/* Likewise for a model or a prop, which is taken as the upright cylinder that holds it. */
static double distance_to_thing(const World *world, const Plant *plant, DVec3 eye, DVec3 ray) {
    const Extent bulk = layer_extent(&world->layers[plant->layer], plant->variant);
    const double radius = bulk.reach * plant->scale;
    const double height = bulk.height * plant->scale;
    double nearest = INFINITY;
    for (int i = 0; i <= STEPS_UP; i++) {
        const DVec3 middle = dvec3_add(plant->position, dvec3(0, height * i / STEPS_UP, 0));
        const DVec3 arm = dvec3_sub(middle, eye);
        const double along = dvec3_dot(arm, ray);
        const DVec3 miss = dvec3_step(arm, ray, -along);
        const double above_foot = eye.y + along * ray.y - plant->position.y;
        const double overhang = radius * fabs(ray.y); /* of its top and bottom, seen at a slant */
        if (along > 0 && dvec3_length(miss) < MAX(radius, height / STEPS_UP) &&
            above_foot > -overhang && above_foot < height + overhang) {
            nearest = MIN(nearest, along);
        }
    }
    return nearest;
}

typedef struct Pick {
    const World *world;
    DVec3 eye, ray;
    double nearest; /* m along the ray, past which nothing counts */
    weald_picked_tree *found;
    PlantList plants;
} Pick;

/* The plan of a stretch of the ray, with a margin. */
static weald_region region_along(const Pick *pick, double from, double to, double margin) {
    const DVec3 a = dvec3_step(pick->eye, pick->ray, from);
    const DVec3 b = dvec3_step(pick->eye, pick->ray, to);
    return (weald_region){MIN(a.x, b.x) - margin, MIN(a.z, b.z) - margin, MAX(a.x, b.x) + margin,
                          MAX(a.z, b.z) + margin};
}

static void try_plants(Pick *pick) {
    for (size_t i = 0; i < pick->plants.count; i++) {
        const Plant *plant = &pick->plants.items[i];
        const Layer *layer = &pick->world->layers[plant->layer];
        const double along = layer->kind == LAYER_TREE
                                 ? distance_along(pick->world, plant, pick->eye, pick->ray)
                                 : distance_to_thing(pick->world, plant, pick->eye, pick->ray);
        if (along < pick->nearest) {
            pick->nearest = along;
            *pick->found =
                (weald_picked_tree){layer->def->name, plant->position.x, plant->position.z};
        }
    }
    pick->plants.count = 0;
}

/* Scattered flowers and herbs are seen through, like grass. The rest may be dense, so it is placed
 * a stretch at a time. */
static bool try_things(Pick *pick, const Layer *layer, weald_error *error) {
    const bool is_cover = layer->kind == LAYER_PROP && !layer_is_solid(layer);
    bool listed = true;
    for (int i = 0; listed && i * STRETCH < pick->nearest; i++) {
        const weald_region region =
            region_along(pick, i * STRETCH, (i + 1) * STRETCH, layer->reach);
        listed = is_cover ? place_by_hand(pick->world, layer, region, &pick->plants, error)
                          : scatter_layer(pick->world, layer, region, &pick->plants, error);
        try_plants(pick);
    }
    return listed;
}

bool tree_pick(const World *world, DVec3 eye, DVec3 ray, weald_picked_tree *tree,
               weald_error *error) {
    DVec3 end;
    if (!ground_cast_ray(&world->ground, eye, ray, FARTHEST, &end)) {
        end = dvec3_step(eye, ray, FARTHEST);
    }
    const double length = dvec3_length(dvec3_sub(end, eye));
    Pick pick = {
        .world = world, .eye = eye, .ray = ray, .nearest = length + 2 * TRUNK_SLACK, .found = tree};
    *tree = (weald_picked_tree){0};
    bool listed = scatter_trees(world, region_along(&pick, 0, length, WIDEST), &pick.plants, error);
    try_plants(&pick);
    for (size_t i = 0; listed && i < world->layer_count; i++) {
        listed = world->layers[i].kind == LAYER_TREE || try_things(&pick, &world->layers[i], error);
    }
    free(pick.plants.items);
    return listed;
}
