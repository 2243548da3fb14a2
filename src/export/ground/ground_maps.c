#include "export/ground/ground_maps.h"

#include "base/noise.h"
#include "base/region.h"
#include "export/ground/ground_sample.h"
#include "land/water/water.h"
#include "sky/snow.h"
#include "world/season/wood_season.h"

typedef struct Surveying {
    const GroundMaps *maps;
    const GroundSurvey *survey;
    int first_row; /* of the blocks being filled */
} Surveying;

bool ground_maps_allocate(GroundMaps *maps, weald_error *error) {
    maps->bare_crowns = wood_bare_crowns(maps->world);
    maps->bytes = allocate(ground_maps_pixels(maps),
                           MAP_FIRST_WEIGHT + ground_material_count(maps->world), error);
    return maps->bytes;
}

void ground_maps_release(GroundMaps *maps) {
    free(maps->bytes);
    maps->bytes = NULL;
}

Point ground_maps_place(const GroundMaps *maps, int column, int row) {
    const weald_region region = maps->region;
    return (Point){region.x0 + (region.x1 - region.x0) * column / (maps->columns - 1),
                   region.z0 + (region.z1 - region.z0) * row / (maps->rows - 1)};
}

/* As in snowy_ground.glsl, but for patches that are finer than a map. */
static double snow_share(const World *world, const GroundSite *site, double sky) {
    const double patch_size = 2.0; /* m */
    const double patchiness = 0.2;
    const double thaw_size = site->blur > patch_size ? 64.0 : 4.0; /* m, of a thaw's patches */
    const double thaw_spread = 0.35;
    const double clear_of_water = 0.25; /* m above it */
    const SnowSite snow = {weather_snow_depth(&world->def.weather), site->spot.normal.y,
                           .sky = sky};
    if (snow.depth == 0.0) {
        return 0.0;
    }
    const DVec3 at = {site->place.x, site->spot.height, site->place.z};
    const double dry = saturate((at.y - water_level_over(&world->ground, at)) / clear_of_water);
    const double rag =
        site->blur > patch_size
            ? 0.0
            : patchiness * noise_at(world->seed, at.x / patch_size, at.z / patch_size);
    const double lasting =
        0.5 + thaw_spread * noise_at(~world->seed, at.x / thaw_size, at.z / thaw_size);
    const double left = snow_left_by_thaw(world->def.weather.thaw, lasting);
    return snow_hides(snow_on_ground(snow) * dry * left, rag);
}

void ground_maps_store(const GroundMaps *maps, size_t pixel, const GroundSite *site,
                       Cover unmasked) {
    const World *world = maps->world;
    const GroundSample sample = ground_sample(world, site, unmasked);
    const Cover cover = sample.cover;
    if (ground_has_soil(&world->ground, site->place.x, site->place.z)) {
        ground_map(maps, MAP_GRASS)[pixel] = to_byte(cover.grass);
    }
    ground_map(maps, MAP_HUE)[pixel] = to_byte(cover.hue);
    ground_map(maps, MAP_VIGOUR)[pixel] = to_byte(cover.vigour);
    ground_map(maps, MAP_SKY)[pixel] = to_byte(cover.sky);
    ground_map(maps, MAP_SNOW)[pixel] =
        to_byte(snow_share(world, site, lerp(cover.sky, 1.0, maps->bare_crowns)));
    const size_t materials = ground_material_count(world);
    for (size_t i = 0; i < materials; i++) {
        ground_map(maps, MAP_FIRST_WEIGHT + i)[pixel] =
            to_byte(sample.weights.of[ground_material_slot(world, i)]);
    }
}

static void survey_run(const Surveying *surveying, const Stand *stand, int first_column, int count,
                       int row) {
    const GroundSurvey *survey = surveying->survey;
    const size_t first = (size_t)row * (size_t)surveying->maps->columns + (size_t)first_column;
    GroundSite sites[SURVEY_BLOCK] = {0};
    for (int i = 0; i < count; i++) {
        const Point place = ground_maps_place(surveying->maps, first_column + i, row);
        sites[i] = (GroundSite){.place = place,
                                .spot = lattice_spot(survey->lattice, place),
                                .shelter = stand_shelter(stand, place.x, place.z)};
    }
    _Static_assert(SURVEY_BLOCK <= NOISE_BATCH, "a run is one batch");
    Cover covers[SURVEY_BLOCK];
    covers_unmasked(surveying->maps->world, sites, (size_t)count, covers);
    for (int i = 0; i < count; i++) {
        ground_maps_store(surveying->maps, first + (size_t)i, &sites[i], covers[i]);
        if (survey->visit) {
            survey->visit(survey->context, first + (size_t)i, &sites[i]);
        }
    }
    if (survey->visit_run) {
        survey->visit_run(survey->context, first, sites, (size_t)count);
    }
}

static bool survey_block(void *context, size_t index, weald_error *error) {
    const Surveying *surveying = context;
    const GroundMaps *maps = surveying->maps;
    const int first_column = (int)index * SURVEY_BLOCK;
    const int last_column = MIN(first_column + SURVEY_BLOCK, maps->columns) - 1;
    const int last_row = MIN(surveying->first_row + SURVEY_BLOCK, maps->rows) - 1;
    const Point low = ground_maps_place(maps, first_column, surveying->first_row);
    const Point high = ground_maps_place(maps, last_column, last_row);
    const weald_region block =
        region_widen((weald_region){low.x, low.z, high.x, high.z}, GROUND_CELL);
    Stand stand = {0};
    const bool gathered = stand_gather(&stand, maps->world, block, error);
    for (int row = surveying->first_row; gathered && row <= last_row; row++) {
        survey_run(surveying, &stand, first_column, last_column - first_column + 1, row);
    }
    stand_release(&stand);
    return gathered;
}

bool ground_maps_survey(const GroundMaps *maps, const GroundSurvey *survey, weald_error *error) {
    Surveying surveying = {.maps = maps, .survey = survey};
    const size_t blocks = (size_t)(maps->columns + SURVEY_BLOCK - 1) / SURVEY_BLOCK;
    bool done = true;
    for (; done && surveying.first_row < maps->rows; surveying.first_row += SURVEY_BLOCK) {
        export_progress(survey->def, survey->stage, (double)surveying.first_row / maps->rows);
        done = jobs_run(maps->world->jobs, blocks, survey_block, &surveying, error);
    }
    return done;
}

uint32_t ground_maps_slots(const GroundMaps *maps) {
    const size_t pixels = ground_maps_pixels(maps);
    uint32_t slots = 0;
    for (size_t i = 0; i < ground_material_count(maps->world); i++) {
        const uint8_t *weights = ground_map(maps, MAP_FIRST_WEIGHT + i);
        size_t pixel = 0;
        while (pixel < pixels && weights[pixel] == 0) {
            pixel++;
        }
        slots |= (uint32_t)(pixel < pixels) << ground_material_slot(maps->world, i);
    }
    return slots;
}
