#include "export/gltf/ground/gltf_ground_look.h"

#include <string.h>

#include "export/gltf/asset/engine.h"
#include "export/gltf/writer/gltf_material.h"
#include "export/gltf/writer/gltf_texture.h"
#include "export/ground/surface_mesh.h"
#include "export/names.h"

#define MAP_STEP 17 /* a map keeps 16 levels, which packs it into a third of the bytes */

#define WATER_ROUGHNESS 0.08
#define WATER_OPACITY 0.98f   /* of the deepest */
#define WATER_GLOW 0.6f       /* the share of its colour that deep water gives back */
#define SHALLOW_OPACITY 0.3   /* at the edge, so that it still shows reflections */
#define HALF_OPAQUE_DEPTH 0.7 /* m */
#define RAMP_TEXELS 128

/* How closely the pictures are kept. */
typedef struct Fidelity {
    GltfPicture tile, color_map;
    int weight_step;
} Fidelity;

static const Fidelity usual_fidelity = {GLTF_GROUND_TILE, GLTF_COLOR_MAP, MAP_STEP};
static const Fidelity compressed_fidelity = {GLTF_SMALL_TILE, GLTF_SMALL_MAP, 3 * MAP_STEP};

static uint8_t round_to_step(int level, int step) {
    return (uint8_t)MIN((level + step / 2) / step * step, UINT8_MAX);
}

static bool start_image(Gltf *gltf, Image *image, int width, int height) {
    gltf->json.failed = gltf->json.failed || !image_create(image, width, height, gltf->json.error);
    return !gltf->json.failed;
}

/* Adds the image, unless the file has failed, and releases it. */
static int finish_image(Gltf *gltf, Name name, Image *image, GltfPicture kind) {
    const int texture =
        gltf->json.failed ? GLTF_NONE : gltf_add_texture(gltf, name.text, image, kind);
    image_release(image);
    return texture;
}

/* A channel that is NULL is black. Levels are rounded to `step`. */
static int add_map(Gltf *gltf, Name name, const GroundMaps *maps,
                   const uint8_t *const channels[MAP_CHANNELS], int step, GltfPicture kind) {
    uint8_t rounded[UINT8_MAX + 1];
    for (int level = 0; level <= UINT8_MAX; level++) {
        rounded[level] = round_to_step(level, step);
    }
    Image image = {0};
    const size_t pixels =
        start_image(gltf, &image, maps->columns, maps->rows) ? ground_maps_pixels(maps) : 0;
    for (size_t pixel = 0; pixel < pixels; pixel++) {
        uint8_t *texel = image.pixels + IMAGE_CHANNELS * pixel;
        for (int i = 0; i < MAP_CHANNELS; i++) {
            texel[i] = channels[i] ? rounded[channels[i][pixel]] : 0;
        }
        texel[MAP_CHANNELS] = UINT8_MAX;
    }
    return finish_image(gltf, name, &image, kind);
}

/* Whether its pixels are coarser than the drawn ground. */
static bool is_large_map(const GroundMaps *maps) {
    return (maps->region.x1 - maps->region.x0) / (maps->columns - 1) > GROUND_CELL;
}

/* Makes the grass's hue and vigour cheap to store: the same wherever none grows, and in a large map
 * the same over two pixels by two, in half as many levels. */
static void flatten_traits(const GroundMaps *maps, GroundMap map, uint8_t without_grass,
                           uint8_t *flat) {
    const size_t columns = (size_t)maps->columns;
    const bool is_large = is_large_map(maps);
    const size_t block_mask = is_large ? ~(size_t)1 : ~(size_t)0;
    const int step = is_large ? 2 * MAP_STEP : MAP_STEP;
    const uint8_t *grass = ground_map(maps, MAP_GRASS);
    const uint8_t *own = ground_map(maps, map);
    for (size_t row = 0; row < (size_t)maps->rows; row++) {
        for (size_t column = 0; column < columns; column++) {
            const size_t pixel = row * columns + column;
            const uint8_t level = own[(row & block_mask) * columns + (column & block_mask)];
            flat[pixel] = grass[pixel] > MAP_STEP / 2 ? round_to_step(level, step) : without_grass;
        }
    }
}

static int add_cover_map(Gltf *gltf, const GroundMaps *maps) {
    const uint8_t usual_hue = 119;
    const uint8_t stunted = 68;
    uint8_t *hue = gltf_allocate(gltf, ground_maps_pixels(maps), 2);
    if (!hue) {
        return GLTF_NONE;
    }
    uint8_t *vigour = hue + ground_maps_pixels(maps);
    flatten_traits(maps, MAP_HUE, usual_hue, hue);
    flatten_traits(maps, MAP_VIGOUR, stunted, vigour);
    const uint8_t *channels[] = {ground_map(maps, MAP_GRASS), hue, vigour};
    const int texture = add_map(gltf, name_format("ground_cover"), maps, channels, MAP_STEP,
                                is_large_map(maps) ? GLTF_SMALL_DATA_MAP : GLTF_DATA_MAP);
    free(hue);
    return texture;
}

static int add_relief(Gltf *gltf, Name name, const MaterialMaps *pictures, GltfPicture kind) {
    const int size = pictures->normal.width;
    Image relief = {0};
    const size_t texels = start_image(gltf, &relief, size, size) ? (size_t)size * (size_t)size : 0;
    for (size_t at = 0; at < IMAGE_CHANNELS * texels; at += IMAGE_CHANNELS) {
        memcpy(&relief.pixels[at], &pictures->normal.pixels[at], IMAGE_CHANNELS);
        relief.pixels[at + 2] = pictures->albedo.pixels[at + 3];
    }
    return finish_image(gltf, name, &relief, kind);
}

static void add_materials(Gltf *gltf, GltfGroundLook *look, const Fidelity *fidelity) {
    const GroundMaps *maps = look->maps;
    const uint8_t *weights[MOST_WEIGHT_MAPS * MAP_CHANNELS] = {0};

    for (size_t i = 0; i < ground_material_count(maps->world); i++) {
        const int slot = ground_material_slot(maps->world, i);
        if (!(look->colors->slots >> slot & 1u)) {
            continue;
        }
        const size_t number = look->material_count++;
        const MaterialMaps *pictures = &look->colors->pictures[slot];
        const Name name = name_format("ground_%s", name_of_ground_slot(maps->world, slot).text);
        const GltfPicture kind =
            slot == SLOT_TURF ? GLTF_SMALL_TILE : fidelity->tile; /* blades hide it */
        look->materials[number].slot = slot;
        look->materials[number].color = gltf_add_texture(
            gltf, name_format("%s_color", name.text).text, &pictures->albedo, kind);
        look->materials[number].relief =
            add_relief(gltf, name_format("%s_relief", name.text), pictures, kind);
        weights[number] = ground_map(maps, MAP_FIRST_WEIGHT + i);
    }
    for (size_t i = 0; MAP_CHANNELS * i < look->material_count; i++) {
        look->weight_maps[i] =
            add_map(gltf, name_format("ground_weights%zu", i), maps, &weights[MAP_CHANNELS * i],
                    fidelity->weight_step, GLTF_SMALL_DATA_MAP);
    }
}

/* The turf if there is any, since most of the others then lie in shade or under water. */
static int commonest_slot(const GroundMaps *maps, uint32_t slots) {
    int commonest = SLOT_TURF;
    size_t most = 0;
    for (size_t i = 0; !(slots >> SLOT_TURF & 1u) && i < ground_material_count(maps->world); i++) {
        const uint8_t *weights = ground_map(maps, MAP_FIRST_WEIGHT + i);
        size_t sum = 0;
        for (size_t pixel = 0; pixel < ground_maps_pixels(maps); pixel++) {
            sum += weights[pixel];
        }
        commonest = sum > most ? ground_material_slot(maps->world, i) : commonest;
        most = MAX(most, sum);
    }
    return commonest;
}

static Material land_material(const char *name, int color_map) {
    Material material = plain_material(name, vec3(1.0f, 1.0f, 1.0f), 1.0);
    material.is_matt = true;
    material.color_texture = color_map;
    return material;
}

GltfGroundLook gltf_add_ground_look(Gltf *gltf, const GroundMaps *maps, const GroundColors *colors,
                                    const weald_export_def *def) {
    const Fidelity *fidelity = def->compress ? &compressed_fidelity : &usual_fidelity;
    GltfGroundLook look = {.maps = maps, .colors = colors};
    Image color = {0};
    gltf->json.failed =
        gltf->json.failed || !ground_color_map(&color, colors, maps, gltf->json.error);
    look.color_map = finish_image(gltf, name_format("ground_color"), &color, fidelity->color_map);
    look.cover_map = add_cover_map(gltf, maps);
    const uint8_t *sky = ground_map(maps, MAP_SKY);
    look.sky_map = add_map(gltf, name_format("ground_sky"), maps,
                           (const uint8_t *[]){sky, sky, sky}, 1, GLTF_SMALL_MAP);

    add_materials(gltf, &look, fidelity);
    Material material = land_material("ground", look.color_map);
    if (engine_traits(def->engine).reads_second_uv && !def->compress) {
        const int commonest = commonest_slot(maps, colors->slots);
        material.normal_texture = gltf_add_texture(
            gltf, "ground_detail", &colors->pictures[commonest].normal, GLTF_SMALL_TILE);
        material.normal_uv_set = 1;
        look.detail_size = ground_look(maps->world, commonest).size;
    }
    look.material = gltf_add_material(gltf, &material);
    return look;
}

static void describe_material(Gltf *gltf, const GltfGroundLook *look, size_t number) {
    const World *world = look->maps->world;
    const int slot = look->materials[number].slot;
    const GroundLook own = ground_look(world, slot);
    json_begin_object(&gltf->json);
    gltf_text(gltf, "name", name_of_ground_slot(world, slot).text);
    gltf_number(gltf, "color", look->materials[number].color);
    gltf_number(gltf, "relief", look->materials[number].relief);
    gltf_number(gltf, "size", own.size);
    gltf_number(gltf, "roughness", own.material.roughness);
    gltf_number(gltf, "mottle", own.material.mottle);
    gltf_number(gltf, "crags", own.material.crags);
    gltf_vec3(gltf, "mean", look->colors->means[slot]);
    gltf_vec3(gltf, "tint", look->colors->tints[slot]);
    gltf_boolean(gltf, "shuffle", !own.image);
    gltf_boolean(gltf, "turf", slot == SLOT_TURF);
    gltf_end(gltf);
}

void gltf_describe_ground_look(Gltf *gltf, const GltfGroundLook *look) {
    gltf_object(gltf, "maps");
    gltf_number(gltf, "columns", look->maps->columns);
    gltf_number(gltf, "rows", look->maps->rows);
    gltf_number(gltf, "color", look->color_map);
    gltf_number(gltf, "cover", look->cover_map);
    gltf_number(gltf, "sky", look->sky_map);
    gltf_integers(gltf, "weights", look->weight_maps,
                  (look->material_count + MAP_CHANNELS - 1) / MAP_CHANNELS);
    gltf_end(gltf);
    gltf_begin_array(gltf, "materials");
    for (size_t i = 0; i < look->material_count; i++) {
        gltf_next_element(gltf, i);
        describe_material(gltf, look, i);
    }
    gltf_end_array(gltf);
}

/* Its picture is white, and more opaque toward the right, where the water is deeper. */
int gltf_add_water_material(Gltf *gltf, Vec3 deep_color) {
    Image ramp = {0};
    const int texels = start_image(gltf, &ramp, RAMP_TEXELS, 1) ? RAMP_TEXELS : 0;
    for (int i = 0; i < texels; i++) {
        const double depth = WATER_DEPTH_SCALE * i / RAMP_TEXELS;
        const double clear = 1.0 / (1.0 + square(depth / HALF_OPAQUE_DEPTH));
        memset(image_texel(&ramp, i, 0), UINT8_MAX, MAP_CHANNELS);
        image_texel(&ramp, i, 0)[MAP_CHANNELS] = to_byte(lerp(1.0, SHALLOW_OPACITY, clear));
    }
    Material material =
        plain_material("water", vec3_scale(deep_color, WATER_GLOW), WATER_ROUGHNESS);
    material.opacity = WATER_OPACITY;
    material.color_texture = finish_image(gltf, name_format("water_depth"), &ramp, GLTF_CUTOUT);
    return gltf_add_material(gltf, &material);
}

int gltf_add_backdrop_material(Gltf *gltf, const Image *color) {
    const Material material =
        land_material("backdrop", gltf_add_texture(gltf, "backdrop_color", color, GLTF_COLOR_MAP));
    return gltf_add_material(gltf, &material);
}
