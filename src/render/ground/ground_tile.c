#include "render/ground/ground_tile.h"

#include <string.h>

#include "base/region.h"
#include "world/placement/canopy.h"

#define BORDER 2 /* samples past each edge, for the coarse normals */
#define SAMPLES (TILE_VERTICES + 2 * BORDER)
#define OPEN_SKY 243        /* of 255: ground.vert paints no woods under more sky */
#define WIDEST_SHADED 128.0 /* m: wider tiles have too few vertices to show single crowns */

typedef struct Heights {
    double cell; /* m */
    double at[SAMPLES][SAMPLES];
    double coarse[SAMPLES / 2 + 1][SAMPLES / 2 + 1]; /* the next level's, at every other sample */
} Heights;

weald_region ground_tile_region(const Ground *ground, TileKey key) {
    const double side = ldexp(TILE_CELLS * ground->cell, key.level);
    return region_square(key.column * side, key.row * side, side);
}

static double height_at(const Heights *heights, int column, int row) {
    return heights->at[row + BORDER][column + BORDER];
}

static double coarse_at(const Heights *heights, int column, int row) {
    return heights->coarse[(row + BORDER) / 2][(column + BORDER) / 2];
}

/* With a `span` of 2 it is the next level's. */
static Vec3 normal_at(const Heights *heights, int column, int row, int span) {
    double (*const at)(const Heights *, int, int) = span == 1 ? height_at : coarse_at;
    const double x = at(heights, column - span, row) - at(heights, column + span, row);
    const double z = at(heights, column, row - span) - at(heights, column, row + span);
    return vec3_normalize(to_vec3(dvec3(x, 2.0 * span * heights->cell, z)));
}

static GroundRecord make_record(const Heights *heights, int column, int row, Cover cover) {
    /* An odd vertex lies half way along an edge or the diagonal of a coarse cell. */
    const int across = column % 2;
    const int down = row % 2;
    const double coarse_height = 0.5 * (coarse_at(heights, column - across, row - down) +
                                        coarse_at(heights, column + across, row + down));
    const Vec3 coarse_normal = vec3_lerp(normal_at(heights, column - across, row - down, 2),
                                         normal_at(heights, column + across, row + down, 2), 0.5f);
    const Vec3 normal = normal_at(heights, column, row, 1);
    return (GroundRecord){
        .height = (float)height_at(heights, column, row),
        .coarse_height = (float)coarse_height,
        .normal = {signed_byte(normal.x), signed_byte(normal.z)},
        .coarse_normal = {signed_byte(coarse_normal.x), signed_byte(coarse_normal.z)},
        .hue = to_byte(cover.hue),
        .sky = to_byte(cover.sky),
        .vigour = to_byte(cover.vigour),
    };
}

static void sample_heights(const Ground *ground, weald_region region, Heights *heights) {
    heights->cell = (region.x1 - region.x0) / TILE_CELLS;
    const Ground coarser = ground_blurred(ground, 2.0 * heights->cell);
    const bool differs =
        ground->terrain.erosion > 0.0 || ground->found_rivers != coarser.found_rivers;
    for (int row = 0; row < SAMPLES; row++) {
        for (int column = 0; column < SAMPLES; column++) {
            const double x = region.x0 + (column - BORDER) * heights->cell;
            const double z = region.z0 + (row - BORDER) * heights->cell;
            heights->at[row][column] = ground_shape(ground, x, z);
            if (row % 2 == 0 && column % 2 == 0) {
                heights->coarse[row / 2][column / 2] =
                    differs ? ground_shape(&coarser, x, z) : heights->at[row][column];
            }
        }
    }
}

/* With no overlay that could hide it. */
static bool is_turf(const WeightRecord *weights) {
    const WeightRecord turf = {.of[SLOT_TURF] = UINT8_MAX};
    return memcmp(weights, &turf, sizeof turf) == 0;
}

/* The shader gives the path whatever the others leave, so it may be wherever turf is not all. */
static uint32_t slots_in(const WeightRecord *weights) {
    uint32_t slots = is_turf(weights) ? 0 : 1u << SLOT_PATH;
    for (int slot = 0; slot < GROUND_SLOT_COUNT; slot++) {
        slots |= (uint32_t)(weights->of[slot] > 0) << slot;
    }
    return slots;
}

static void widen_slopes(SlopeRange *range, const GroundRecord *from, const GroundRecord *to,
                         double run) {
    const float slope = (to->height - from->height) / (float)run;
    *range = (SlopeRange){MIN(range->least, slope), MAX(range->most, slope)};
}

/* A bit for each of a quarter's blocks that has this vertex. */
static unsigned blocks_touching(int column, int row) {
    unsigned blocks = 0;
    const int last = QUARTER_BLOCKS - 1;
    for (int down = (row - 1) / BLOCK_CELLS; down <= MIN(row / BLOCK_CELLS, last); down++) {
        for (int across = (column - 1) / BLOCK_CELLS; across <= MIN(column / BLOCK_CELLS, last);
             across++) {
            blocks |= 1u << (down * QUARTER_BLOCKS + across);
        }
    }
    return blocks;
}

static GroundQuarter survey_quarter(const TileRecords *records, int first, double cell) {
    const SlopeRange none = {INFINITY, -INFINITY};
    GroundQuarter quarter = {.low = INFINITY,
                             .high = -INFINITY,
                             .along_x = none,
                             .along_z = none,
                             .turf_blocks = ALL_BLOCKS};
    for (int row = 0; row <= QUARTER_CELLS; row++) {
        for (int column = 0; column <= QUARTER_CELLS; column++) {
            const int index = first + row * TILE_VERTICES + column;
            const GroundRecord *record = &records->shapes[index];
            quarter.low = MIN(quarter.low, MIN(record->height, record->coarse_height));
            quarter.high = MAX(quarter.high, MAX(record->height, record->coarse_height));
            quarter.slots |=
                slots_in(&records->weights[index]) | slots_in(&records->coarse_weights[index]);
            quarter.has_shade |= MIN(record->sky, record->coarse_sky) < OPEN_SKY;
            if (!is_turf(&records->weights[index]) || !is_turf(&records->coarse_weights[index])) {
                quarter.turf_blocks &= (uint16_t)~blocks_touching(column, row);
            }
            if (column > 0) {
                widen_slopes(&quarter.along_x, record - 1, record, cell);
            }
            if (row > 0) {
                widen_slopes(&quarter.along_z, record - TILE_VERTICES, record, cell);
            }
        }
    }
    return quarter;
}

/* Also makes the quarter's ribbons. */
static WaterQuarter survey_water(const Ground *ground, weald_region tile, int quarter,
                                 TileRecords *records) {
    const double run_up = WAVE_RUN_UP * ground->wave_height;
    WaterQuarter water = {.levels = NO_HEIGHTS};
    for (int row = 0; row <= QUARTER_CELLS; row++) {
        for (int column = 0; column <= QUARTER_CELLS; column++) {
            const int index = ground_quarter_first_record(quarter) + row * TILE_VERTICES + column;
            const WaterRecord *record = &records->waters[index];
            const GroundRecord *bed = &records->shapes[index];
            if (record->level + run_up > bed->height ||
                record->coarse_level + run_up > bed->coarse_height) {
                water.has_open |= record->open > 0;
                water.has_channel |= record->open < UINT8_MAX;
                water.has_foam |= record->foam > 0;
                water.levels.low = MIN(water.levels.low, MIN(record->level, record->coarse_level));
                water.levels.high =
                    MAX(water.levels.high, MAX(record->level, record->coarse_level) + run_up);
            }
        }
    }
    const double side = 0.5 * (tile.x1 - tile.x0);
    const int across = quarter % 2;
    const int down = quarter / 2;
    const weald_region own = region_square(tile.x0 + across * side, tile.z0 + down * side, side);
    water.has_ribbon =
        ribbon_records_make(ground, tile, own, 2.0 * side / TILE_CELLS, records->ribbons[quarter]);
    return water;
}

/* What the vertices of a tile are made from. */
typedef struct TileSurvey {
    const World *world;
    weald_region region;
    GroundOverlays overlays;
    CrownLook usual_woods;
    Stand stand;
    Heights heights;
} TileSurvey;

/* Single trees give the shade where cells are narrow enough to show them. */
static Canopy canopy_over(const TileSurvey *survey, Point place, GroundSpot spot, double cell) {
    if (cell * TILE_CELLS > WIDEST_SHADED) {
        return canopy_at(survey->world, place, spot);
    }
    return (Canopy){stand_shelter(&survey->stand, place.x, place.z), survey->usual_woods};
}

static void store_woods(uint8_t bytes[4], const CrownLook *look) {
    bytes[0] = to_byte(sqrtf(look->color.x));
    bytes[1] = to_byte(sqrtf(look->color.y));
    bytes[2] = to_byte(sqrtf(look->color.z));
    bytes[3] = to_byte(look->pointed);
}

/* `span` is 1 for the tile's own vertex, and 2 for the next level's at the same place. */
static Cover survey_vertex(const TileSurvey *survey, int column, int row, int span,
                           TileRecords *records) {
    const int index = row * TILE_VERTICES + column;
    WeightRecord *record = span == 1 ? &records->weights[index] : &records->coarse_weights[index];
    const World *world = survey->world;
    const Heights *heights = &survey->heights;
    const double cell = span * heights->cell;
    const Point place = {survey->region.x0 + column * heights->cell,
                         survey->region.z0 + row * heights->cell};
    const GroundSpot spot = {height_at(heights, column, row),
                             normal_at(heights, column, row, span)};
    const Canopy canopy = canopy_over(survey, place, spot, cell);
    const Shelter shelter = canopy.shelter;
    store_woods(span == 1 ? records->woods[index].own : records->woods[index].coarse, &canopy.look);
    const Cover cover = cover_unmasked(world, shelter, place, spot);
    const GroundSite site = {place, spot, shelter, cell};
    const GroundWeights weights =
        ground_weights_beneath(world, &site, cover.grass, &survey->overlays);
    for (int slot = 0; slot < GROUND_SLOT_COUNT; slot++) {
        record->of[slot] = to_byte(weights.of[slot]);
    }
    return cover;
}

static uint8_t mean_byte(uint8_t a, uint8_t b) {
    return (uint8_t)((a + b + 1) / 2);
}

/* Gives each odd vertex the mean of the two even ones that it lies between. */
static void fill_coarse_between(TileRecords *records) {
    for (int index = 0; index < TILE_RECORDS; index++) {
        const int step = index % TILE_VERTICES % 2 + index / TILE_VERTICES % 2 * TILE_VERTICES;
        records->shapes[index].coarse_sky = mean_byte(records->shapes[index - step].coarse_sky,
                                                      records->shapes[index + step].coarse_sky);
        WoodsRecord *woods = &records->woods[index];
        for (size_t i = 0; i < COUNT_OF(woods->coarse); i++) {
            woods->coarse[i] = mean_byte(woods[-step].coarse[i], woods[step].coarse[i]);
        }
        WaterRecord *water = &records->waters[index];
        water->coarse_level = 0.5f * (water[-step].coarse_level + water[step].coarse_level);
        WeightRecord *weights = &records->coarse_weights[index];
        for (int slot = 0; slot < GROUND_SLOT_COUNT; slot++) {
            weights->of[slot] = mean_byte(weights[-step].of[slot], weights[step].of[slot]);
        }
    }
}

bool ground_tile_make(const World *world, TileKey key, GroundTile *tile, TileRecords *records,
                      weald_error *error) {
    const weald_region region = ground_tile_region(&world->ground, key);
    TileSurvey survey = {.world = world,
                         .region = region,
                         .overlays = ground_overlays(world),
                         .usual_woods = canopy_usual_look(world)};
    const World sharp = world_blurred(world, 0.0); /* on which the trees stand */
    if (region.x1 - region.x0 <= WIDEST_SHADED &&
        !stand_gather(&survey.stand, &sharp, region, error)) {
        return false;
    }
    sample_heights(&world->ground, region, &survey.heights);
    const double cell = survey.heights.cell;
    for (int index = 0; index < TILE_RECORDS; index++) {
        const int column = index % TILE_VERTICES;
        const int row = index / TILE_VERTICES;
        const Cover cover = survey_vertex(&survey, column, row, 1, records);
        records->shapes[index] = make_record(&survey.heights, column, row, cover);
        const DVec3 place = dvec3(region.x0 + column * cell,
                                  height_at(&survey.heights, column, row), region.z0 + row * cell);
        records->waters[index] = water_record_at(&world->ground, place, cell);
        if (column % 2 == 0 && row % 2 == 0) {
            const Cover coarse = survey_vertex(&survey, column, row, 2, records);
            records->shapes[index].coarse_sky = to_byte(coarse.sky);
        }
    }
    fill_coarse_between(records);
    for (int quarter = 0; quarter < 4; quarter++) {
        tile->quarters[quarter] =
            survey_quarter(records, ground_quarter_first_record(quarter), cell);
        tile->quarters[quarter].water = survey_water(&world->ground, region, quarter, records);
    }
    stand_release(&survey.stand);
    return river_tiles_check(world->ground.found_rivers, error);
}
