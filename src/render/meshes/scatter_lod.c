#include "render/meshes/scatter_lod.h"

#include "base/region.h"

#define MOST_IN_REACH 2e5 /* of a layer; a denser one is not drawn so far */

/* Users' models have no coarser levels, so they are drawn only as far as their size and their
 * triangles warrant. */
#define MODEL_GONE_AT 300.0   /* times its size away, where it is some three pixels across */
#define MODEL_LEAST_REACH 4.0 /* times its size, however many triangles that takes */
#define MOST_TRIANGLES 1.2e7  /* all around the eye, of which a view has about a fifth */

static double area_of(weald_region region) {
    return region_is_empty(region) ? 0.0 : (region.x1 - region.x0) * (region.z1 - region.z0);
}

/* How far from the eye there are `most` of the layer's plants. */
static double reach_of_number(const World *world, const Layer *layer, double most) {
    const LayerDef *def = layer->def;
    const double area = MAX(area_of(scatter_bounds(world, layer)), 1.0);
    const double spacing = MAX(is_set(def->spacing) ? def->spacing : 0.0, 1e-3);
    const double density = MIN(def->density, 1.0 / square(spacing)) + (double)def->at.count / area;
    return density * area <= most ? INFINITY : sqrt(most / (PI * density));
}

static ScatterLod lod_of_props(const World *world, const Layer *layer, const Quality *quality) {
    const PropTraits *traits = layer_prop_traits(layer->def);
    const double by_size = traits->gone_at * layer->height * quality->detail;
    const float mirrored_within = 0.8f; /* of its height */
    ScatterLod lod = {
        .level_count = PROP_LEVEL_COUNT,
        .thins_from = (float)traits->thins_from,
        .gone_at = (float)traits->gone_at,
        .reach = (float)MIN(by_size, reach_of_number(world, layer, MOST_IN_REACH)),
        .first_to_go = 1.0f,
        .mirrored_within = mirrored_within * (float)layer->height,
        .casting = traits->casts ? CASTS_NEARBY : CASTS_NOTHING,
    };
    for (size_t i = 0; i < COUNT_OF(lod.level_ends); i++) {
        lod.level_ends[i] = (float)traits->level_ends[i];
    }
    return lod;
}

static ScatterLod lod_of_models(const World *world, const Layer *layer, const Quality *quality) {
    const double size = MAX(layer->height, 2.0 * layer->reach);
    const double triangles = (double)layer->def->model->index_count / 3;
    const double most = MIN(MOST_TRIANGLES * square(quality->detail) / triangles, MOST_IN_REACH);
    const double by_number = MAX(reach_of_number(world, layer, most), MODEL_LEAST_REACH * size);
    const double by_size = MAX(MODEL_GONE_AT * size * quality->detail, 1.0);
    const float mirrored_within = 2.5f; /* times its size */
    return (ScatterLod){
        .level_count = 1,
        .level_ends = {INFINITY},
        .thins_from = INFINITY,
        .gone_at = INFINITY,
        .reach = (float)MIN(by_size, by_number),
        .first_to_go = 0.7f, /* they go one by one, so no edge shows */
        .mirrored_within = mirrored_within * (float)size,
        .casting = CASTS_EVERYWHERE,
    };
}

ScatterLod scatter_lod_of(const World *world, const Layer *layer, const Quality *quality) {
    ScatterLod lod = layer->kind == LAYER_PROP ? lod_of_props(world, layer, quality)
                                               : lod_of_models(world, layer, quality);
    lod.reach = MIN(lod.reach, (float)world->def.camera.distance);
    return lod;
}
