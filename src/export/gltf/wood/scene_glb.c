#include "export/gltf/wood/scene_glb.h"

#include "base/region.h"
#include "export/gltf/ground/gltf_ground.h"
#include "export/gltf/tree/tree_glb.h"
#include "export/gltf/wood/gltf_instances.h"
#include "export/gltf/wood/gltf_litter.h"
#include "export/gltf/wood/gltf_views.h"
#include "export/gltf/wood/layer_asset.h"
#include "export/gltf/wood/layer_extras.h"
#include "export/gltf/wood/scene_extras.h"
#include "export/grass_meshes.h"
#include "export/tile_ranges.h"
#include "land/water/water.h"
#include "sky/snow.h"

#define MAX_PLANTS 2e6
#define EXTRAS_VERSION 1

typedef struct Wood {
    TileRanges job;
    PlantList *plants; /* by slot */
    size_t plant_count;
    bool has_batches;
    double tile_size; /* by which they are sorted, m */
} Wood;

/* One file in the making. */
typedef struct WoodFile {
    const Wood *wood;
    Gltf gltf;
    int number;
    NodeList nodes;
    int ground_node;
    Bytes layers, litter; /* the extras of each, as JSON */
    size_t plants_added, triangles;
} WoodFile;

/* Whether it is a herb that snow hides wholly. */
static bool is_buried(const TileRanges *job, const Layer *layer, const Plant *plant) {
    const PropTraits *traits = layer ? layer_prop_traits(layer->def) : NULL;
    if (job->def->snow_depth == 0.0 || !traits || traits->bedded) {
        return false;
    }
    const SnowSite site = {job->def->snow_depth, 1.0,
                           .sky = 1.0 - plant->shade / (double)UINT8_MAX};
    return layer->props[plant->variant].height * plant->scale <
               SNOW_PRESSES * snow_on_ground(site) &&
           plant->position.y > water_level_over(&job->world->ground, plant->position);
}

static bool keep_plants(void *context, const Layer *layer, const PlantList *plants,
                        weald_error *error) {
    Wood *wood = context;
    PlantList *kept = &wood->plants[slot_of_layer(wood->job.world, layer)];
    for (size_t i = 0; i < plants->count; i++) {
        if (is_buried(&wood->job, layer, &plants->items[i])) {
            continue;
        }
        if (!ARRAY_PUSH(kept, plants->items[i], error)) {
            return false;
        }
        wood->plant_count++;
    }
    return true;
}

static bool gather_plants(Wood *wood, weald_error *error) {
    const size_t lists = slot_count(wood->job.world);
    wood->plants = allocate(lists, sizeof *wood->plants, error);
    if (!wood->plants || !tile_ranges_visit(&wood->job, keep_plants, wood, error)) {
        return false;
    }
    wood->has_batches = engine_traits(wood->job.def->engine).batches;
    wood->tile_size = instances_tile_size(wood->job.ground, wood->has_batches);
    bool sorted = true;
    for (size_t i = 0; sorted && i < lists; i++) {
        sorted = instances_sort(&wood->plants[i], wood->tile_size, error);
    }
    return sorted;
}

static void add_nodes(WoodFile *file, const LayerAsset *asset, const Instances *instances,
                      NodeList *nodes) {
    const bool batches = instances->are_batched;
    size_t number = 0;
    for (size_t i = 0; i < instances->count && !file->gltf.json.failed;) {
        const size_t count = batches ? instances_in_tile(instances, i) : 1;
        Placement placement = batches ? instances_add_batch(instances, &file->gltf, i)
                                      : placement_of_plant(&instances->plants[i]);
        placement.number = number++;
        layer_asset_add_nodes(asset, &placement, nodes);
        i += count;
        file->triangles += count * asset->triangles;
        file->plants_added += count;
        export_progress(asset->def, "plants",
                        (double)file->plants_added / (double)file->wood->plant_count);
    }
}

/* The plants from `first` on that are of its variant. */
static Instances variant_at(const Wood *wood, const PlantList *plants, size_t first) {
    size_t end = first + 1;
    while (end < plants->count && plants->items[end].variant == plants->items[first].variant) {
        end++;
    }
    return (Instances){.plants = &plants->items[first],
                       .count = end - first,
                       .tile_size = wood->tile_size,
                       .are_batched = wood->has_batches};
}

static void add_layer(WoodFile *file, const Layer *layer, const PlantList *plants) {
    Gltf *gltf = &file->gltf;
    const TileRanges *job = &file->wood->job;
    LayerAsset asset = {
        .gltf = gltf,
        .world = job->world,
        .layer = layer,
        .def = job->def,
        .file = file->number,
        .has_spare_levels = engine_traits(job->def->engine).has_add_on,
    };
    NodeList nodes = {0};
    Bytes variants = {0};
    for (size_t first = 0; first < plants->count && !gltf->json.failed;) {
        Instances instances = variant_at(file->wood, plants, first);
        layer_asset_add_variant(&asset, instances.plants->variant);
        if (file->number == 0) {
            instances_add(&instances, gltf, job->world, layer);
            layer_extras_add_variant(&variants, &asset, &instances);
        }
        add_nodes(file, &asset, &instances, &nodes);
        first += instances.count;
    }
    if (!layer) {
        /* No node shows these, but the rows of a CSV name them. */
        layer_asset_add_variant(&asset, GRASS_BLADE);
        layer_asset_add_variant(&asset, GRASS_STALK);
    }
    const int group = gltf->counts[GLTF_NODES];
    gltf_add_group(gltf, name_of_layer(layer).text, &nodes, &file->nodes);
    layer_extras_add(&file->layers, &asset, group, &variants);
    free(variants.items);
    layer_asset_release(&asset);
}

static void add_layers(WoodFile *file) {
    const World *world = file->wood->job.world;
    for (size_t i = 0; i < slot_count(world); i++) {
        if (file->wood->plants[i].count > 0) {
            add_layer(file, layer_of_slot(world, i), &file->wood->plants[i]);
        }
    }
}

static void write_extras(WoodFile *file, const SceneExtras *extras) {
    Gltf *gltf = &file->gltf;
    const weald_region part = file->wood->job.ground;
    gltf_begin_extras(gltf);
    gltf_number(gltf, "version", EXTRAS_VERSION);
    if (!region_is_empty(part)) {
        gltf_region(gltf, "region", part);
    }
    scene_extras_write(extras, gltf);
    if (file->ground_node != GLTF_NONE) {
        gltf_number(gltf, "groundNode", file->ground_node);
    }
    gltf_number(gltf, "tileSize", file->wood->tile_size);
    gltf_list(gltf, "layers", &file->layers);
    gltf_list(gltf, "litter", &file->litter);
    gltf_end_extras(gltf);
}

static void add_whole_scene(WoodFile *file, weald_export_report *report) {
    Gltf *gltf = &file->gltf;
    const TileRanges *job = &file->wood->job;
    if (export_wants(job->def->only, ONLY_GROUND)) {
        file->triangles = gltf_add_ground(gltf, job, file->wood->plants, &file->nodes, report);
    }
    file->ground_node = file->nodes.count > 0 ? file->nodes.items[0] : GLTF_NONE;
    SceneExtras extras;
    scene_extras_prepare(&extras, gltf, job->world);
    if (!job->def->only) {
        gltf_add_sun(gltf, &extras.daylight, engine_traits(job->def->engine).reads_lux,
                     &file->nodes);
        gltf_add_views(gltf, job->world, &file->nodes);
    }
    add_layers(file);
    if (!job->def->only && file->ground_node != GLTF_NONE &&
        engine_traits(job->def->engine).scatters_litter) {
        gltf_add_litter(gltf, job->world, job->def, &file->litter);
    }
    gltf_begin_scene(gltf, &file->nodes);
    write_extras(file, &extras);
    gltf_end(gltf);
}

static bool write_file(const Wood *wood, int number, const weald_sink *sink,
                       weald_export_report *report, weald_error *error) {
    WoodFile file = {.wood = wood, .number = number};
    gltf_start(&file.gltf, wood->job.def, error);
    /* A wood that holds every level is large already. */
    file.gltf.reduces_colors |= engine_traits(wood->job.def->engine).has_add_on;
    if (number == 0) {
        add_whole_scene(&file, report);
    } else {
        add_layers(&file);
        gltf_add_scene(&file.gltf, &file.nodes);
    }
    free(file.layers.items);
    free(file.litter.items);
    size_t bytes = 0;
    const bool written = gltf_write(&file.gltf, sink, &bytes);
    gltf_release(&file.gltf);
    report->bytes += bytes;
    report->triangles += number == 0 ? file.triangles : 0;
    return written;
}

bool scene_glb_write(const World *world, const weald_export_def *def, const weald_sink *sinks,
                     weald_export_report *report, weald_error *error) {
    Wood wood = {0};
    *report = (weald_export_report){0};
    bool written =
        tile_ranges_plan(&wood.job, world, def, GRASS_AS_TUFTS, error) &&
        (!export_wants(def->only, ONLY_GROUND) || tile_ranges_check_ground(&wood.job, error)) &&
        tile_ranges_check_count(&wood.job, MAX_PLANTS, error) && gather_plants(&wood, error);
    for (size_t file = 0; written && file < tree_glb_count(def); file++) {
        written = write_file(&wood, (int)file, &sinks[file], report, error);
    }
    for (size_t i = 0; wood.plants && i < slot_count(world); i++) {
        free(wood.plants[i].items);
    }
    free(wood.plants);
    tile_ranges_release(&wood.job);
    return written;
}
