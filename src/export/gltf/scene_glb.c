#include "export/gltf/scene_glb.h"

#include "export/gltf/gltf_ground.h"
#include "export/gltf/layer_asset.h"
#include "export/gltf/tree_glb.h"
#include "export/grass_meshes.h"
#include "export/ground_mesh.h"

#define MAX_PLANTS 2e6
#define BATCH_SIZE (PIECE_CELLS * GROUND_CELL) /* m: the largest piece of ground */

typedef struct Wood {
    TileRanges job;
    PlantList *plants; /* by slot */
    size_t plant_count;
} Wood;

/* One file in the making. */
typedef struct WoodFile {
    const Wood *wood;
    Gltf gltf;
    int number;
    NodeList nodes;
    size_t plants_added, triangles;
} WoodFile;

static bool keep_plants(void *context, const Layer *layer, const PlantList *plants,
                        weald_error *error) {
    Wood *wood = context;
    PlantList *kept = &wood->plants[slot_of_layer(wood->job.world, layer)];
    for (size_t i = 0; i < plants->count; i++) {
        Plant plant = plants->items[i];
        plant.hash = (uint32_t)kept->count; /* settles ties in the sort */
        if (!ARRAY_PUSH(kept, plant, error)) {
            return false;
        }
    }
    wood->plant_count += plants->count;
    return true;
}

/* The corner of the piece of ground under a plant. */
static Point piece_of(const Plant *plant) {
    return (Point){floor(plant->position.x / BATCH_SIZE) * BATCH_SIZE,
                   floor(plant->position.z / BATCH_SIZE) * BATCH_SIZE};
}

static int compare(double a, double b) {
    return (a > b) - (a < b);
}

/* 0 for plants of one variant on one piece of ground. */
static int compare_batches(const Plant *a, const Plant *b) {
    if (a->variant != b->variant) {
        return compare(a->variant, b->variant);
    }
    const int by_row = compare(piece_of(a).z, piece_of(b).z);
    return by_row != 0 ? by_row : compare(piece_of(a).x, piece_of(b).x);
}

static int compare_plants(const void *first, const void *second) {
    const Plant *a = first;
    const Plant *b = second;
    const int by_batch = compare_batches(a, b);
    return by_batch != 0 ? by_batch : compare(a->hash, b->hash);
}

static bool gather_plants(Wood *wood, weald_error *error) {
    const size_t lists = slot_count(wood->job.world);
    wood->plants = allocate(lists, sizeof *wood->plants, error);
    if (!wood->plants || !tile_ranges_visit(&wood->job, keep_plants, wood, error)) {
        return false;
    }
    for (size_t i = 0; i < lists; i++) {
        if (wood->plants[i].count > 0) {
            qsort(wood->plants[i].items, wood->plants[i].count, sizeof(Plant), compare_plants);
        }
    }
    return true;
}

static size_t batch_length(const Plant *plants, size_t count) {
    size_t length = 1;
    while (length < count && compare_batches(&plants[0], &plants[length]) == 0) {
        length++;
    }
    return length;
}

static void add_plants(WoodFile *file, LayerAsset *asset, const PlantList *plants,
                       NodeList *nodes) {
    const bool batches = engine_traits(asset->def->engine).batches;
    size_t number = 0;
    for (size_t i = 0; i < plants->count && !file->gltf.json.failed;) {
        const Plant *plant = &plants->items[i];
        if (i == 0 || plant->variant != plant[-1].variant) {
            layer_asset_add_variant(asset, plant->variant);
            number = 0;
        }
        const size_t count = batches ? batch_length(plant, plants->count - i) : 1;
        Placement placement = batches ? gltf_add_batch(&file->gltf, plant, count, piece_of(plant))
                                      : placement_of_plant(plant);
        placement.number = number++;
        layer_asset_add_nodes(asset, &placement, nodes);
        i += count;
        file->triangles += count * asset->triangles;
        file->plants_added += count;
        export_progress(asset->def, "plants",
                        (double)file->plants_added / (double)file->wood->plant_count);
    }
}

static void add_layer(WoodFile *file, const Layer *layer, const PlantList *plants) {
    const TileRanges *job = &file->wood->job;
    LayerAsset asset = {.gltf = &file->gltf,
                        .world = job->world,
                        .layer = layer,
                        .def = job->def,
                        .file = file->number};
    NodeList nodes = {0};
    add_plants(file, &asset, plants, &nodes);
    if (!layer && plants->count > 0) {
        /* No node shows these, but the rows of a CSV name them. */
        layer_asset_add_variant(&asset, GRASS_BLADE);
        layer_asset_add_variant(&asset, GRASS_STALK);
    }
    gltf_add_group(&file->gltf, name_of_layer(layer).text, &nodes, &file->nodes);
    layer_asset_release(&asset);
}

static bool write_file(const Wood *wood, int number, const weald_sink *sink,
                       weald_export_report *report, weald_error *error) {
    const World *world = wood->job.world;
    WoodFile file = {.wood = wood, .number = number};
    gltf_start(&file.gltf, wood->job.def, error);
    if (number == 0 && export_wants(wood->job.def->only, ONLY_GROUND)) {
        file.triangles = gltf_add_ground(&file.gltf, &wood->job, &file.nodes);
    }
    for (size_t i = 0; i < slot_count(world); i++) {
        add_layer(&file, layer_of_slot(world, i), &wood->plants[i]);
    }
    gltf_add_scene(&file.gltf, &file.nodes);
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
