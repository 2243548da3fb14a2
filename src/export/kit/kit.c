#include "export/kit/kit.h"

#include "base/region.h"
#include "export/csv/csv.h"
#include "export/csv/csv_row.h"
#include "export/gltf/tree/tree_glb.h"
#include "export/gltf/wood/layer_asset.h"
#include "export/gltf/writer/gltf_texture.h"
#include "export/kit/kit_maps.h"
#include "export/kit/kit_textures.h"
#include "formats/image/encoder.h"
#include "formats/zip/zip.h"
#include "world/ground/ground_weights.h"
#include "world/placement/layer_scatter.h"

#define MAX_PLANTS 10e6

/* What was placed of one layer, or of the grass. */
typedef struct Tally {
    size_t plants;
    bool uses[UINT8_MAX + 1]; /* by variant */
} Tally;

typedef struct Kit {
    TileRanges job;
    Zip zip;
    Bytes csv;
    Tally *tallies; /* by slot */
    KitMaps maps;
    GroundColors colors;
    StoneImages stone_images; /* lent to each mesh in turn */
    GltfEncodedList encoded;  /* for the layer in hand */
    weald_export_report *report;
} Kit;

static bool is_wanted(const Kit *kit, const Layer *layer) {
    return export_wants(kit->job.def->only, layer ? layer->def->name : ONLY_GRASS);
}

/* Adds a file if it was `made`, and releases it. */
static bool add_file(Kit *kit, Name path, Bytes *file, bool made, weald_error *error) {
    const bool added = made && zip_add(&kit->zip, path.text, file, error);
    free(file->items);
    *file = (Bytes){0};
    return added;
}

static bool list_plants(void *context, const Layer *layer, const PlantList *plants,
                        weald_error *error) {
    Kit *kit = context;
    Tally *tally = &kit->tallies[slot_of_layer(kit->job.world, layer)];
    for (size_t i = 0; i < plants->count; i++) {
        tally->uses[plants->items[i].variant] = true;
    }
    tally->plants += plants->count;
    kit->report->rows += plants->count;
    return csv_append_plants(&kit->csv, &kit->job, layer, plants, error);
}

static bool add_csv(Kit *kit, weald_error *error) {
    kit->tallies = allocate(slot_count(kit->job.world), sizeof *kit->tallies, error);
    const bool listed = kit->tallies &&
                        bytes_append(&kit->csv, CSV_HEADER, strlen(CSV_HEADER), error) &&
                        tile_ranges_visit(&kit->job, list_plants, kit, error);
    return add_file(kit, name_format("plants.csv"), &kit->csv, listed, error);
}

static bool add_mesh(Kit *kit, const Layer *layer, int variant, int level, weald_error *error) {
    Gltf gltf;
    gltf_start(&gltf, kit->job.def, error);
    gltf.encoded = &kit->encoded;
    LayerAsset asset = {.gltf = &gltf,
                        .world = kit->job.world,
                        .layer = layer,
                        .def = kit->job.def,
                        .file = level,
                        .is_alone = true,
                        .prop.stone_pictures.images = kit->stone_images};
    NodeList nodes = {0};
    layer_asset_add_variant(&asset, variant);
    layer_asset_add_nodes(&asset, &PLACEMENT_AT_ORIGIN, &nodes);
    Bytes file = {0};
    const weald_sink sink = bytes_sink(&file);
    size_t size = 0;
    const bool made = asset_finish_file(&gltf, &nodes, &sink, &size);
    kit->report->triangles += level == 0 ? asset.triangles : 0;
    kit->stone_images = asset.prop.stone_pictures.images;
    asset.prop.stone_pictures.images = (StoneImages){0};
    layer_asset_release(&asset);
    const Name name = name_of_mesh(layer, variant);
    const Name path = level == 0 ? name_format("meshes/%s.glb", name.text)
                                 : name_format("meshes/%s_LOD%d.glb", name.text, level);
    return add_file(kit, path, &file, made, error);
}

static bool add_meshes(Kit *kit, size_t index, weald_error *error) {
    const Layer *layer = layer_of_slot(kit->job.world, index);
    const bool is_tree = layer && layer->kind == LAYER_TREE;
    const int levels = is_tree ? (int)tree_glb_count(kit->job.def) : 1;
    bool added = true;
    for (int variant = 0; variant < variant_count(layer); variant++) {
        const bool is_used =
            layer ? kit->tallies[index].uses[variant] : kit->job.world->def.grass.density > 0.0;
        for (int level = 0; added && is_used && level < levels; level++) {
            added = add_mesh(kit, layer, variant, level, error);
        }
    }
    gltf_encoded_release(&kit->encoded);
    return added;
}

static bool add_png(Kit *kit, Name path, const uint8_t *bytes, PixelFormat format,
                    weald_error *error) {
    Bytes file = {0};
    const Pixels pixels = {bytes, kit->maps.ground.columns, kit->maps.ground.rows, format};
    return add_file(kit, path, &file, encode_png(&file, pixels, PNG_SMOOTH, error), error);
}

static void pack_heights(uint8_t *words, const KitMaps *maps, const double *heights,
                         bool high_first) {
    const HeightRange range = maps->range;
    for (size_t i = 0; i < ground_maps_pixels(&maps->ground); i++) {
        const uint16_t word = to_word((heights[i] - range.low) / (range.high - range.low));
        words[2 * i + high_first] = (uint8_t)word;
        words[2 * i + !high_first] = (uint8_t)(word >> 8);
    }
}

static bool add_heights(Kit *kit, weald_error *error) {
    const size_t size = 2 * ground_maps_pixels(&kit->maps.ground);
    Bytes words = {.items = allocate(size, 1, error), .count = size, .capacity = size};
    if (!words.items) {
        return false;
    }
    pack_heights(words.items, &kit->maps, kit->maps.heights, true);
    bool made = add_png(kit, name_format("heightmap.png"), words.items, PIXELS_GREY_16, error);
    if (made && kit->maps.levels) {
        pack_heights(words.items, &kit->maps, kit->maps.levels, true);
        made = add_png(kit, name_format("water/level.png"), words.items, PIXELS_GREY_16, error) &&
               add_png(kit, name_format("water/flow.png"), kit->maps.flow, PIXELS_RGB, error);
    }
    pack_heights(words.items, &kit->maps, kit->maps.heights, false);
    return add_file(kit, name_format("heightmap.r16"), &words, made, error);
}

static Name splat_path(const World *world, size_t material) {
    return name_format("splat/%s.png",
                       name_of_ground_slot(world, ground_material_slot(world, material)).text);
}

static bool add_splats(Kit *kit, weald_error *error) {
    const World *world = kit->job.world;
    bool added = true;
    for (size_t i = 0; added && i < ground_material_count(world); i++) {
        added = add_png(kit, splat_path(world, i),
                        ground_map(&kit->maps.ground, MAP_FIRST_WEIGHT + i), PIXELS_GREY, error);
    }
    return added;
}

static bool add_color(Kit *kit, weald_error *error) {
    Image color = {0};
    bool added = ground_color_map(&color, &kit->colors, &kit->maps.ground, error);
    for (size_t i = 0; added && i < ground_maps_pixels(&kit->maps.ground); i++) {
        memmove(color.pixels + PIXELS_RGB * i, color.pixels + PIXELS_RGBA * i, PIXELS_RGB);
    }
    added = added && add_png(kit, name_format("ground.png"), color.pixels, PIXELS_RGB, error);
    image_release(&color);
    return added;
}

static bool add_ground(Kit *kit, weald_error *error) {
    const uint32_t slots = ground_maps_slots(&kit->maps.ground);
    return ground_colors_paint(&kit->colors, kit->job.world, slots, kit->job.def->texture_size,
                               error) &&
           add_color(kit, error) && add_heights(kit, error) &&
           add_png(kit, name_format("wetness.png"), kit->maps.wetness, PIXELS_GREY, error) &&
           (weather_snow_depth(&kit->job.world->def.weather) == 0.0 ||
            add_png(kit, name_format("snow.png"), ground_map(&kit->maps.ground, MAP_SNOW),
                    PIXELS_GREY, error)) &&
           add_splats(kit, error) && kit_textures_add(&kit->zip, &kit->colors, error);
}

static Name density_path(const Layer *layer) {
    return name_format("density/%s.png", name_of_layer(layer).text);
}

static bool add_layers(Kit *kit, weald_error *error) {
    const size_t count = slot_count(kit->job.world);
    bool added = true;
    for (size_t i = 0; added && i < count; i++) {
        const Layer *layer = layer_of_slot(kit->job.world, i);
        export_progress(kit->job.def, "meshes", (double)i / (double)count);
        added = !is_wanted(kit, layer) ||
                (add_meshes(kit, i, error) &&
                 add_png(kit, density_path(layer), kit_maps_density(&kit->maps, i), PIXELS_GREY,
                         error));
    }
    return added;
}

static void describe_ground(JsonWriter *json, const Kit *kit) {
    const weald_region ground = kit->job.ground;
    const double water = kit->job.world->ground.still_level;
    json_write_number_member(json, "x0", ground.x0);
    json_write_number_member(json, "z0", ground.z0);
    json_write_number_member(json, "x1", ground.x1);
    json_write_number_member(json, "z1", ground.z1);
    json_write_number_member(json, "columns", kit->maps.ground.columns);
    json_write_number_member(json, "rows", kit->maps.ground.rows);
    json_write_number_member(json, "low", kit->maps.range.low);
    json_write_number_member(json, "high", kit->maps.range.high);
    json_write_number_member(json, "water", water > kit->maps.range.low ? water : NAN);
}

static void describe_splats(JsonWriter *json, const World *world) {
    json_write_key(json, "splat");
    json_begin_object(json);
    for (size_t i = 0; i < ground_material_count(world); i++) {
        const int slot = ground_material_slot(world, i);
        json_write_string_member(json, name_of_ground_slot(world, slot).text,
                                 splat_path(world, i).text);
    }
    json_end_object(json);
}

static void describe_layer(JsonWriter *json, const Kit *kit, size_t index) {
    const Layer *layer = layer_of_slot(kit->job.world, index);
    json_begin_object(json);
    json_write_string_member(json, "map", density_path(layer).text);
    json_write_number_member(
        json, "density", layer ? layer_capped_density(layer) : kit->job.world->def.grass.density);
    json_write_number_member(json, "plants", (double)kit->tallies[index].plants);
    if (layer && layer->kind == LAYER_TREE) {
        json_write_key(json, "forms");
        json_begin_object(json);
        for (int variant = 0; variant < layer->variant_count; variant++) {
            json_write_string_member(json, name_of_mesh(layer, variant).text,
                                     form_names[layer_variant_form(layer, variant)]);
        }
        json_end_object(json);
    }
    json_end_object(json);
}

static void describe_map(JsonWriter *json, const weald_map_frame *map) {
    json_write_key(json, "map");
    json_begin_object(json);
    json_write_string_member(json, "crs", map->crs.code);
    json_write_string_member(json, "crsName", map->crs.name);
    json_write_number_member(json, "east", map->origin[0]);
    json_write_number_member(json, "north", map->origin[1]);
    json_write_number_member(json, "scaleEast", map->scale[0]);
    json_write_number_member(json, "scaleNorth", map->scale[1]);
    json_end_object(json);
}

static bool add_description(Kit *kit, weald_error *error) {
    const World *world = kit->job.world;
    Bytes file = {0};
    const weald_sink sink = bytes_sink(&file);
    JsonWriter json = {.sink = &sink, .error = error};
    json_begin_object(&json);
    describe_ground(&json, kit);
    if (world->def.frame.is_known) {
        describe_map(&json, &world->def.frame);
    }
    if (export_wants(kit->job.def->only, ONLY_GROUND)) {
        describe_splats(&json, world);
        kit_textures_describe(&json, &kit->colors);
    }
    if (is_wanted(kit, NULL)) {
        json_write_key(&json, "grass");
        describe_layer(&json, kit, slot_of_layer(world, NULL));
    }
    json_write_key(&json, "layers");
    json_begin_object(&json);
    for (size_t i = 0; i < world->layer_count; i++) {
        if (is_wanted(kit, &world->layers[i])) {
            json_write_key(&json, world->layers[i].def->name);
            describe_layer(&json, kit, i);
        }
    }
    json_end_object(&json);
    json_end_object(&json);
    return add_file(kit, name_format("kit.json"), &file, !json.failed, error);
}

static bool add_files(Kit *kit, weald_error *error) {
    if (!add_csv(kit, error) || !kit_maps_make(&kit->maps, &kit->job, error)) {
        return false;
    }
    if (export_wants(kit->job.def->only, ONLY_GROUND) && !add_ground(kit, error)) {
        return false;
    }
    return add_layers(kit, error) && add_description(kit, error);
}

static bool check_size(const TileRanges *job, weald_error *error) {
    if (region_is_empty(job->ground)) {
        return FAIL(error, "the region lies off the ground, so there is nothing to map");
    }
    return tile_ranges_check_ground(job, error) && tile_ranges_check_count(job, MAX_PLANTS, error);
}

bool kit_write(const World *world, const weald_export_def *def, const weald_sink *sink,
               weald_export_report *report, weald_error *error) {
    Kit kit = {.zip = {.sink = sink}, .report = report};
    *report = (weald_export_report){0};
    const bool written = tile_ranges_plan(&kit.job, world, def, GRASS_AS_BLADES, error) &&
                         check_size(&kit.job, error) && add_files(&kit, error) &&
                         zip_finish(&kit.zip, error);
    report->bytes = (size_t)kit.zip.size;
    kit_maps_release(&kit.maps);
    ground_colors_release(&kit.colors);
    stone_images_release(&kit.stone_images);
    free(kit.tallies);
    zip_release(&kit.zip);
    tile_ranges_release(&kit.job);
    return written;
}
