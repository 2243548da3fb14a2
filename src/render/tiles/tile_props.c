#include "render/tiles/tile_props.h"

#include "base/hash.h"
#include "land/water/water.h"
#include "render/meshes/plant_rotation.h"

#define WITH_SWAY 1.2f /* times its radius at rest */

/* Above 0, and up to 1. As props thin out with distance, those of high rank go first. */
static float rank_of(const Plant *plant) {
    return (float)hash_unit(hash_mix(plant->hash, 1)) + 1e-6f;
}

/* Ties go by place, so that every qsort gives the same order. */
static int compare_ranks(const void *first, const void *second) {
    const Plant *a = first;
    const Plant *b = second;
    double gap = rank_of(a) - rank_of(b);
    gap = gap != 0.0 ? gap : a->position.x - b->position.x;
    gap = gap != 0.0 ? gap : a->position.z - b->position.z;
    return (gap > 0.0) - (gap < 0.0);
}

static PropInstance instance_of(const Ground *ground, const Layer *layer, const Plant *plant,
                                Point corner) {
    const Extent extent = layer_extent(layer, plant->variant);
    /* An outcrop reaches far down its slope, and so below the level of a river that
     * is beside it. */
    const double water =
        layer_is_outcrop(layer) ? ground->still_level : water_level_over(ground, plant->position);
    PropInstance placed = {
        .place = {plant->position.x, plant->position.z},
        .foot = to_vec3(dvec3_sub(plant->position, dvec3(corner.x, 0.0, corner.z))),
        .rank = rank_of(plant),
        .rarity = 1.0f / sqrtf(rank_of(plant)),
        .height = (float)extent.height * plant->scale,
        .radius =
            WITH_SWAY * plant->scale * (float)sqrt(square(extent.reach) + square(extent.height)),
        .scale = plant->scale,
        .variant = plant->variant,
        .random = (float)plant_random(plant, layer->kind),
        .sky = 1.0f - (float)plant->shade / UINT8_MAX,
        .water_depth = (float)(water - plant->position.y),
    };
    plant_rotation(plant, placed.rotation);
    return placed;
}

bool prop_instances_make(PropInstances *instances, const Ground *ground, const Layer *layer,
                         PlantList *plants, Point corner, weald_error *error) {
    if (plants->count > 1) {
        qsort(plants->items, plants->count, sizeof(Plant), compare_ranks);
    }
    if (!ARRAY_RESERVE(instances, plants->count, error)) {
        return false;
    }
    for (instances->count = 0; instances->count < plants->count; instances->count++) {
        instances->items[instances->count] =
            instance_of(ground, layer, &plants->items[instances->count], corner);
    }
    ARRAY_SHRINK(instances);
    return true;
}
