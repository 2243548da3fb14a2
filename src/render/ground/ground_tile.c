#include "render/ground/ground_tile.h"

#include "base/region.h"
#include "world/placement/canopy.h"
#include "world/placement/cover.h"

#define BORDER 2 /* samples past each edge, for the coarse normals */
#define SAMPLES (TILE_VERTICES + 2 * BORDER)
#define WIDEST_SHADED 128.0 /* m: wider tiles have too few vertices to show single crowns */

typedef struct Heights {
    double cell; /* m */
    double at[SAMPLES][SAMPLES];
} Heights;

weald_region ground_tile_region(const Ground *ground, TileKey key) {
    const double side = ldexp(TILE_CELLS * ground->cell, key.level);
    return region_square(key.column * side, key.row * side, side);
}

static double height_at(const Heights *heights, int column, int row) {
    return heights->at[row + BORDER][column + BORDER];
}

static Vec3 normal_at(const Heights *heights, int column, int row, int span) {
    const double x =
        height_at(heights, column - span, row) - height_at(heights, column + span, row);
    const double z =
        height_at(heights, column, row - span) - height_at(heights, column, row + span);
    return vec3_normalize(to_vec3(dvec3(x, 2.0 * span * heights->cell, z)));
}

static GroundRecord make_record(const Heights *heights, int column, int row, Cover cover) {
    /* An odd vertex lies half way along an edge or the diagonal of a coarse cell. */
    const int across = column % 2;
    const int down = row % 2;
    const double coarse_height = 0.5 * (height_at(heights, column - across, row - down) +
                                        height_at(heights, column + across, row + down));
    const Vec3 coarse_normal = vec3_lerp(normal_at(heights, column - across, row - down, 2),
                                         normal_at(heights, column + across, row + down, 2), 0.5f);
    const Vec3 normal = normal_at(heights, column, row, 1);
    return (GroundRecord){
        .height = (float)height_at(heights, column, row),
        .coarse_height = (float)coarse_height,
        .normal = {signed_byte(normal.x), signed_byte(normal.z)},
        .coarse_normal = {signed_byte(coarse_normal.x), signed_byte(coarse_normal.z)},
        .grass = to_byte(cover.grass),
        .hue = to_byte(cover.hue),
        .sky = to_byte(cover.sky),
        .vigour = to_byte(cover.vigour),
    };
}

static void sample_heights(const Ground *ground, weald_region region, Heights *heights) {
    heights->cell = (region.x1 - region.x0) / TILE_CELLS;
    for (int row = 0; row < SAMPLES; row++) {
        for (int column = 0; column < SAMPLES; column++) {
            heights->at[row][column] =
                ground_shape(ground, region.x0 + (column - BORDER) * heights->cell,
                             region.z0 + (row - BORDER) * heights->cell);
        }
    }
}

/* The limits are those at which ground_light.glsl and bare_ground.glsl could first show each. */
static bool shows_water_or_rock(const GroundRecord *record, double water_level) {
    const double dry_above = 0.1;     /* m over the water */
    const double gentle_cosine = 0.9; /* of a slope's angle */
    const double squared_sine =
        square(record->normal[0] / 127.0 - 1.0) + square(record->normal[1] / 127.0 - 1.0);
    return record->height < water_level + dry_above || squared_sine > 1.0 - square(gentle_cosine);
}

static void widen_slopes(SlopeRange *range, const GroundRecord *from, const GroundRecord *to,
                         double run) {
    const float slope = (to->height - from->height) / (float)run;
    *range = (SlopeRange){MIN(range->least, slope), MAX(range->most, slope)};
}

static GroundQuarter survey_quarter(const World *world, const GroundRecord *first, double cell) {
    const SlopeRange none = {INFINITY, -INFINITY};
    GroundQuarter quarter = {.low = INFINITY, .high = -INFINITY, .along_x = none, .along_z = none};
    for (int row = 0; row <= QUARTER_CELLS; row++) {
        for (int column = 0; column <= QUARTER_CELLS; column++) {
            const GroundRecord *record = &first[row * TILE_VERTICES + column];
            quarter.low = MIN(quarter.low, record->height);
            quarter.high = MAX(quarter.high, record->height);
            quarter.has_water_or_rock |=
                shows_water_or_rock(record, ground_water_level(&world->ground));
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

bool ground_tile_make(const World *world, TileKey key, GroundTile *tile, GroundRecord *records,
                      weald_error *error) {
    const weald_region region = ground_tile_region(&world->ground, key);
    const bool shows_crowns = region.x1 - region.x0 <= WIDEST_SHADED;
    Stand stand = {0};
    if (shows_crowns && !stand_gather(&stand, world, region, error)) {
        return false;
    }
    Heights heights;
    sample_heights(&world->ground, region, &heights);
    for (int row = 0; row < TILE_VERTICES; row++) {
        for (int column = 0; column < TILE_VERTICES; column++) {
            const Point place = {region.x0 + column * heights.cell, region.z0 + row * heights.cell};
            const GroundSpot spot = {height_at(&heights, column, row),
                                     normal_at(&heights, column, row, 1)};
            const Shelter shelter = shows_crowns ? stand_shelter(&stand, place.x, place.z)
                                                 : canopy_shelter(world, place, spot);
            const Cover cover = cover_unmasked(world, shelter, place, spot);
            records[row * TILE_VERTICES + column] = make_record(&heights, column, row, cover);
        }
    }
    for (int quarter = 0; quarter < 4; quarter++) {
        tile->quarters[quarter] =
            survey_quarter(world, records + ground_quarter_first_record(quarter), heights.cell);
    }
    stand_release(&stand);
    return true;
}
