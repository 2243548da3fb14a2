#include "world/tree_pick.h"

#include "land/height/ground_ray.h"
#include "world/placement/scatter.h"

#define FARTHEST 200.0   /* m */
#define WIDEST 15.0      /* m from the ray that a tree's foot may be */
#define TRUNK_SLACK 0.8  /* m around the foot, for an unsteady hand */
#define CROWN_START 0.25 /* share of the height */
#define CROWN_SOLID 0.6  /* share of the reach, within which a crown is seldom seen through */

/* How far along the ray it passes through the tree, or INFINITY. */
static double distance_along(const World *world, const Plant *plant, DVec3 eye, DVec3 ray) {
    const Extent bulk = layer_extent(&world->layers[plant->layer], plant->variant);
    const double height = bulk.height * plant->scale;
    const int steps = 12; /* up the trunk */
    double nearest = INFINITY;
    for (int i = 0; i < steps; i++) {
        const double share = (double)i / steps;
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

bool tree_pick(const World *world, DVec3 eye, DVec3 ray, weald_picked_tree *tree,
               weald_error *error) {
    DVec3 end;
    if (!ground_cast_ray(&world->ground, eye, ray, FARTHEST, &end)) {
        end = dvec3_step(eye, ray, FARTHEST);
    }
    const weald_region region = {MIN(eye.x, end.x) - WIDEST, MIN(eye.z, end.z) - WIDEST,
                                 MAX(eye.x, end.x) + WIDEST, MAX(eye.z, end.z) + WIDEST};
    PlantList plants = {0};
    const bool listed = scatter_trees(world, region, &plants, error);
    double nearest = dvec3_length(dvec3_sub(end, eye)) + 2 * TRUNK_SLACK;
    *tree = (weald_picked_tree){0};
    for (size_t i = 0; i < plants.count; i++) {
        const Plant *plant = &plants.items[i];
        const double along = distance_along(world, plant, eye, ray);
        if (along < nearest) {
            nearest = along;
            *tree = (weald_picked_tree){world->layers[plant->layer].def->name, plant->position.x,
                                        plant->position.z};
        }
    }
    free(plants.items);
    return listed;
}
