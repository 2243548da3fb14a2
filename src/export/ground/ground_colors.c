#include "export/ground/ground_colors.h"

#include "base/color.h"
#include "base/noise.h"
#include "export/grass_meshes.h"
#include "sky/snow.h"

#define USUAL_TEXELS 512 /* along a material's picture */
#define FEWEST_TEXELS 64
#define MOST_TEXELS 2048
#define BLOTCH_METRES 2.0
#define BLOTCH_PIXELS 4.0 /* at least, or they would be speckle */
#define BLOTCH_STRENGTH 0.45

/* As ground.vert and ground_light.glsl show grass from afar. */
#define WEAKEST_ALONG 0.45 /* how far up the blades its colour is taken */
#define TALLEST_ALONG 0.95
#define TURF_MOTTLE 0.85f

typedef struct Coloring {
    Image *image;
    const GroundColors *colors;
    const GroundMaps *maps;
    double blotch_size; /* m */
} Coloring;

/* The greatest power of two that is no more than was asked for. */
static int picture_size(int texture_size) {
    const int most = texture_size > 0 ? MIN(texture_size, MOST_TEXELS) : USUAL_TEXELS;
    int size = FEWEST_TEXELS;
    while (2 * size <= most) {
        size *= 2;
    }
    return size;
}

static void fill_tables(GroundColors *colors) {
    const GrassDef grass = scene_grass(&colors->world->def);
    for (int hue = 0; hue <= UINT8_MAX; hue++) {
        colors->turf[0][hue] = grass_color(&grass, WEAKEST_ALONG, hue / 255.0);
        colors->turf[1][hue] = grass_color(&grass, TALLEST_ALONG, hue / 255.0);
    }
    srgb_table_fill(&colors->srgb);
}

static Vec3 turf_color(const GroundColors *colors, uint8_t hue, uint8_t vigour) {
    return vec3_lerp(colors->turf[0][hue], colors->turf[1][hue], (float)vigour / UINT8_MAX);
}

static void describe_slot(GroundColors *colors, int slot) {
    const float darkest = 1e-4f; /* a black picture has no pattern to divide out */
    const uint8_t usual = 128;
    const Vec3 own = colors->pictures[slot].mean;
    const bool is_turf = slot == SLOT_TURF;
    const Vec3 mean =
        is_turf ? turf_color(colors, usual, usual) : ground_look_color(colors->world, slot, own);
    colors->means[slot] = mean;
    colors->tints[slot] = vec3(mean.x / MAX(own.x, darkest), mean.y / MAX(own.y, darkest),
                               mean.z / MAX(own.z, darkest));
    colors->mottles[slot] =
        is_turf ? TURF_MOTTLE : (float)ground_look(colors->world, slot).material.mottle;
}

bool ground_colors_paint(GroundColors *colors, const World *world, uint32_t slots, int texture_size,
                         weald_error *error) {
    if (!colors->world) {
        colors->world = world;
        fill_tables(colors);
    }
    const uint32_t missing = slots & ~colors->slots;
    if (!ground_looks_paint(world, missing, picture_size(texture_size), colors->pictures, error)) {
        return false;
    }
    colors->slots |= missing;
    for (int slot = 0; slot < GROUND_SLOT_COUNT; slot++) {
        if (missing >> slot & 1u) {
            describe_slot(colors, slot);
        }
    }
    return true;
}

void ground_colors_release(GroundColors *colors) {
    for (int slot = 0; slot < GROUND_SLOT_COUNT; slot++) {
        material_maps_release(&colors->pictures[slot]);
    }
}

Vec3 ground_color_at(const GroundColors *colors, const GroundMaps *maps, size_t pixel,
                     float blotch) {
    const size_t materials = ground_material_count(maps->world);
    Vec3 sum = {0};
    for (size_t i = 0; i < materials; i++) {
        const float weight = (float)ground_map(maps, MAP_FIRST_WEIGHT + i)[pixel] / UINT8_MAX;
        if (weight > 0.0f) {
            const int slot = ground_material_slot(maps->world, i);
            const Vec3 color = slot == SLOT_TURF
                                   ? turf_color(colors, ground_map(maps, MAP_HUE)[pixel],
                                                ground_map(maps, MAP_VIGOUR)[pixel])
                                   : colors->means[slot];
            sum =
                vec3_add(sum, vec3_scale(color, weight * (1.0f + colors->mottles[slot] * blotch)));
        }
    }
    const float snow = (float)ground_map(maps, MAP_SNOW)[pixel] / UINT8_MAX;
    return snow > 0.0f ? vec3_lerp(sum, SNOW_COLOR, snow) : sum;
}

void ground_color_store(const GroundColors *colors, Vec3 color, uint8_t *texel) {
    const float channels[] = {color.x, color.y, color.z};
    for (int i = 0; i < 3; i++) {
        texel[i] = srgb_table_byte(&colors->srgb, channels[i]);
    }
    texel[3] = UINT8_MAX;
}

static bool color_row(void *context, size_t row, weald_error *error) {
    (void)error;
    const Coloring *coloring = context;
    const GroundMaps *maps = coloring->maps;
    for (int column = 0; column < maps->columns; column++) {
        const Point place = ground_maps_place(maps, column, (int)row);
        const double noise = noise_at(maps->world->seed, place.x / coloring->blotch_size,
                                      place.z / coloring->blotch_size);
        const size_t pixel = row * (size_t)maps->columns + (size_t)column;
        const Vec3 color =
            ground_color_at(coloring->colors, maps, pixel, (float)(BLOTCH_STRENGTH * noise));
        ground_color_store(coloring->colors, color, image_texel(coloring->image, column, (int)row));
    }
    return true;
}

bool ground_color_map(Image *image, const GroundColors *colors, const GroundMaps *maps,
                      weald_error *error) {
    const double pixel = (maps->region.x1 - maps->region.x0) / (maps->columns - 1);
    Coloring coloring = {image, colors, maps, BLOTCH_METRES};
    while (coloring.blotch_size < BLOTCH_PIXELS * pixel) {
        coloring.blotch_size *= 2.0;
    }
    return image_create(image, maps->columns, maps->rows, error) &&
           jobs_run(maps->world->jobs, (size_t)maps->rows, color_row, &coloring, error);
}
