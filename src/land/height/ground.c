#include "land/height/ground.h"

#include <string.h>

#include "base/hash.h"
#include "base/region.h"
#include "land/drainage/found_rivers.h"
#include "land/height/far_hills.h"
#include "land/water/given_rivers.h"
#include "land/water/stream.h"
#include "land/water/water.h"
#include "settings/compare.h"

#define FINEST_CELL 0.125    /* m */
#define USUAL_BACKDROP 120.0 /* m */

static bool has_same_user_land(const TerrainDef *a, const TerrainDef *b) {
    return a->kind == b->kind && a->heightmap == b->heightmap && a->size == b->size &&
           a->height == b->height && a->mesh == b->mesh && a->up == b->up &&
           a->encoding == b->encoding && a->fills_gaps == b->fills_gaps &&
           memcmp(&a->raw, &b->raw, sizeof a->raw) == 0;
}

/* A mesh has creases, which need several cells to each triangle. */
static double cell_for(const UserLand *own) {
    const weald_region bounds = user_land_bounds(own);
    const double least_across = 128.0; /* cells */
    const double cells_to_a_triangle = 8.0;
    const double detail = user_land_grain(own) / (user_land_mesh(own) ? cells_to_a_triangle : 1.0);
    const double wanted =
        MIN(detail, MAX(bounds.x1 - bounds.x0, bounds.z1 - bounds.z0) / least_across);
    const double slack = 1.1; /* a cell that is barely too large is not worth four */
    double cell = GROUND_CELL;
    while (cell > FINEST_CELL && cell > slack * wanted) {
        cell *= 0.5;
    }
    return cell;
}

static bool lay_user_land(Ground *ground, const Ground *earlier, weald_error *error) {
    ground->own = earlier && has_same_user_land(&ground->terrain, &earlier->terrain)
                      ? user_land_share(earlier->own)
                      : user_land_create(&ground->terrain, error);
    if (!ground->own) {
        return false;
    }
    ground->bounds = user_land_bounds(ground->own);
    ground->cell = cell_for(ground->own);
    return true;
}

static void fill_with_water(Ground *ground) {
    const StreamDef *stream = &ground->stream;
    const double below_banks =
        ground_has_level_stream(ground) ? stream_level(stream) : -WORLD_REACH;
    ground->still_level = below_banks;
    if (is_set(ground->terrain.lakes)) {
        /* A level stream joins the lakes, so its banks rise or sink to suit the lakes. */
        ground->bank_height = ground->terrain.lakes - below_banks;
        ground->still_level = ground->terrain.lakes;
    }
}

/* A generous bound, as rise over run: the sum of the steepest that each part could be. */
static double steepest_slope(const Ground *ground) {
    const StreamDef *stream = &ground->stream;
    const double valley_side = 1.0;
    const double channel_side = 5.0; /* times its depth over its width */
    const double banks =
        stream->enabled ? valley_side + channel_side * stream->depth / stream->width : 0.0;
    return ground->relief.steepest + ground->island.steepest + banks +
           far_hills_steepest(&ground->terrain);
}

static bool drains_alike(const Ground *a, const Ground *b) {
    /* 1 for the settings that the drainage depends on. */
    static const ParamEffect of_terrain[] = {{"sculpt", 0}, {"backdropWoods", 0}, {"", 1}};
    static const ParamEffect of_stream[] = {{"speed", 0}, {"color", 0}, {"waves", 0}, {"", 1}};
    return a->seed == b->seed &&
           !params_compare(&terrain_table, &a->terrain, &b->terrain, of_terrain) &&
           !params_compare(&stream_table, &a->stream, &b->stream, of_stream);
}

static bool drain(Ground *ground, const Ground *earlier, weald_error *error) {
    if (earlier && drains_alike(ground, earlier) &&
        river_tiles_check(earlier->found_rivers, error)) {
        ground->drainage = drainage_share(&earlier->drainage);
        ground->found_rivers = river_tiles_share(earlier->found_rivers);
        return true;
    }
    const double lowest = ground->own ? user_land_range(ground->own, ground->bounds).low : 0.0;
    const DrainagePlan plan = {
        .seed = hash_text(ground->seed, "drainage"),
        .cell = drainage_plan_cell(&ground->terrain, ground->bounds),
        .erosion = ground->terrain.erosion,
        .water_level = ground->still_level,
        .base_level = MAX(ground->still_level, lowest),
    };
    if (!drainage_create(&ground->drainage, plan, error)) {
        return false;
    }
    if (ground->terrain.rivers > 0.0) {
        ground->found_rivers = river_tiles_create(found_rivers_source(ground), error);
        return ground->found_rivers;
    }
    return true;
}

/* Gives the ground's copy of the terrain a backdrop, if it has none. An island has
 * an open horizon. */
static void fit_backdrop(Ground *ground) {
    if (!is_set(ground->terrain.backdrop)) {
        Ground plain = *ground; /* it has no drainage yet, and no sculpting may change this */
        plain.terrain.backdrop = plain.terrain.erosion = 0.0;
        plain.sculpt = (Sculpt){0};
        ground->terrain.backdrop = water_is_sea(&plain) ? 0.0 : USUAL_BACKDROP;
    }
}

static double bedrock_of(const void *ground, double x, double z) {
    return ground_bedrock(ground, x, z);
}

/* Gives it a ledge height likewise, from the land as it is without ledges, and then lays them. */
static void fit_ledges(Ground *ground) {
    const double hills_sampled = 4.0; /* each way from the origin of an endless ground */
    TerrainDef *terrain = &ground->terrain;
    if (terrain->ledges > 0.0 && !is_set(terrain->ledge_height)) {
        const weald_region region = terrain_is_endless(terrain)
                                        ? region_square(0.0, 0.0, hills_sampled * terrain->scale)
                                        : ground->bounds;
        terrain->ledge_height = ledges_fitting_height(bedrock_of, ground, region);
    }
    ground->ledges = ledges_make(terrain, ground->seed,
                                 ground->own || is_set(terrain->lakes) ? ground->still_level : 0.0);
}

bool ground_create(Ground *ground, LandDefs defs, uint32_t seed, const Ground *earlier,
                   weald_error *error) {
    const TerrainDef *terrain = defs.terrain;
    const double edge = terrain_is_endless(terrain) ? WORLD_REACH : 0.5 * terrain->size;
    *ground = (Ground){
        .terrain = *terrain,
        .stream = *defs.stream,
        .seed = hash_text(seed, "ground"),
        .bounds = {-edge, -edge, edge, edge},
        .cell = GROUND_CELL,
    };
    ground->relief = relief_make(terrain, ground->seed);
    if (!island_make(&ground->island, terrain, ground->seed, error) ||
        !sculpt_create(&ground->sculpt, &terrain->sculpt, error)) {
        return false;
    }
    if (terrain_is_user_land(terrain) && !lay_user_land(ground, earlier, error)) {
        return false;
    }
    fill_with_water(ground);
    fit_backdrop(ground);
    fit_ledges(ground);
    ground->steepest = steepest_slope(ground);
    if (!drain(ground, earlier, error)) {
        return false;
    }
    ground->wave_height = water_wave_height(ground);
    return given_rivers_lay(&ground->given_rivers, defs.rivers, ground, error);
}

bool ground_lay_paths(Ground *ground, const PathLines *lines, weald_error *error) {
    return paths_lay(&ground->paths, lines, ground, error);
}

void ground_release(Ground *ground) {
    paths_release(&ground->paths);
    sculpt_release(&ground->sculpt);
    user_land_release(ground->own);
    drainage_release(&ground->drainage);
    river_map_release(&ground->given_rivers);
    river_tiles_destroy(ground->found_rivers);
    ground->own = NULL;
    ground->found_rivers = NULL;
}

weald_region ground_bounds(const Ground *ground) {
    return ground->bounds;
}
