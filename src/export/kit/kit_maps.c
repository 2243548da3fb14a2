#include "export/kit/kit_maps.h"

#include "base/color.h"
#include "export/ground_colors.h"

#define BLOCK 128 /* pixels along the square that one job fills */

typedef struct Mapping {
    KitMaps *maps;
    const TileRanges *job;
    GroundColors colors;
    int first_row; /* of the blocks being filled */
} Mapping;

static Point place_of(const Mapping *mapping, int column, int row) {
    const weald_region ground = mapping->job->ground;
    return (Point){ground.x0 + (ground.x1 - ground.x0) * column / (mapping->maps->columns - 1),
                   ground.z0 + (ground.z1 - ground.z0) * row / (mapping->maps->rows - 1)};
}

static double layer_share(const World *world, const Layer *layer, Point place,
                          const GroundSample *sample) {
    const Rules *rules = &layer->rules;
    double share =
        layer->def->density > 0.0 ? rules_share_by_place(rules, &world->ground, place) : 0.0;
    if (share > 0.0) {
        share *= rules_share_by_ground(rules, place, sample->spot) *
                 rules_share_by_shade(rules, place, sample->shelter.shade);
    }
    if (share <= 0.0) {
        return 0.0;
    }
    return share * rules_share_by_water(rules, place,
                                        ground_water_distance(&world->ground, place.x, place.z));
}

static void fill_pixel(const Mapping *mapping, GroundSurvey *survey, int column, int row) {
    const KitMaps *maps = mapping->maps;
    const World *world = survey->world;
    const Point place = place_of(mapping, column, row);
    const GroundSample sample = ground_survey_at(survey, place);
    const size_t pixel = (size_t)row * (size_t)maps->columns + (size_t)column;
    const Vec3 color = ground_color_at(&mapping->colors, place, &sample);
    maps->heights[pixel] = sample.spot.height;
    maps->colors[3 * pixel] = to_byte(srgb_from_linear(color.x));
    maps->colors[3 * pixel + 1] = to_byte(srgb_from_linear(color.y));
    maps->colors[3 * pixel + 2] = to_byte(srgb_from_linear(color.z));
    for (size_t i = 0; i < ground_material_count(world); i++) {
        kit_maps_splat(maps, i)[pixel] = to_byte(sample.weights.of[ground_material_slot(world, i)]);
    }
    if (!ground_has_soil(&world->ground, place.x, place.z)) {
        return;
    }
    for (size_t i = 0; i < world->layer_count; i++) {
        kit_maps_density(maps, i)[pixel] =
            to_byte(layer_share(world, &world->layers[i], place, &sample));
    }
    kit_maps_density(maps, slot_of_layer(world, NULL))[pixel] = to_byte(sample.cover.grass);
}

static bool fill_block(void *context, size_t index, weald_error *error) {
    const Mapping *mapping = context;
    const int first_column = (int)index * BLOCK;
    const int last_column = MIN(first_column + BLOCK, mapping->maps->columns) - 1;
    const int last_row = MIN(mapping->first_row + BLOCK, mapping->maps->rows) - 1;
    const Point low = place_of(mapping, first_column, mapping->first_row);
    const Point high = place_of(mapping, last_column, last_row);
    GroundSurvey survey;
    const bool started = ground_survey_start(&survey, mapping->job->world,
                                             (weald_region){low.x, low.z, high.x, high.z}, error);
    for (int row = mapping->first_row; started && row <= last_row; row++) {
        for (int column = first_column; column <= last_column; column++) {
            fill_pixel(mapping, &survey, column, row);
        }
    }
    ground_survey_release(&survey);
    return started;
}

/* In whole metres, which are easy to type into an engine, and never of no span. */
static HeightRange range_of(const KitMaps *maps) {
    HeightRange range = {INFINITY, -INFINITY};
    for (size_t i = 0; i < kit_maps_pixels(maps); i++) {
        range.low = MIN(range.low, maps->heights[i]);
        range.high = MAX(range.high, maps->heights[i]);
    }
    return (HeightRange){floor(range.low), MAX(ceil(range.high), floor(range.low) + 1.0)};
}

bool kit_maps_make(KitMaps *maps, const TileRanges *job, weald_error *error) {
    maps->columns = (int)ceil((job->ground.x1 - job->ground.x0) / job->world->ground.cell) + 1;
    maps->rows = (int)ceil((job->ground.z1 - job->ground.z0) / job->world->ground.cell) + 1;
    const size_t pixels = kit_maps_pixels(maps);
    maps->heights = allocate(pixels, sizeof *maps->heights, error);
    maps->colors = allocate(pixels, 3, error);
    maps->densities = allocate(pixels, slot_count(job->world), error);
    maps->splats = allocate(pixels, ground_material_count(job->world), error);
    Mapping mapping = {.maps = maps, .job = job};
    bool made = maps->heights && maps->colors && maps->densities && maps->splats &&
                ground_colors_create(&mapping.colors, job->world, error);
    const size_t blocks = (size_t)(maps->columns + BLOCK - 1) / BLOCK;
    for (; made && mapping.first_row < maps->rows; mapping.first_row += BLOCK) {
        export_progress(job->def, "maps", (double)mapping.first_row / maps->rows);
        made = jobs_run(job->world->jobs, blocks, fill_block, &mapping, error);
    }
    ground_colors_release(&mapping.colors);
    if (made) {
        maps->range = range_of(maps);
    }
    return made;
}

void kit_maps_release(KitMaps *maps) {
    free(maps->heights);
    free(maps->colors);
    free(maps->densities);
    free(maps->splats);
}
