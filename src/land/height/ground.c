#include "land/height/ground.h"

#include <string.h>

#include "base/hash.h"
#include "base/noise.h"
#include "land/drainage/erosion.h"
#include "land/drainage/found_rivers.h"
#include "land/paths/grading.h"
#include "land/water/given_rivers.h"
#include "land/water/stream.h"
#include "land/water/water.h"
#include "settings/compare.h"

#define FINEST_CELL 0.125    /* m */
#define BACKDROP_RISE 900.0  /* m beyond the edge over which the far hills reach their height */
#define BACKDROP_SCALE 520.0 /* m from one far hill to the next */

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
    const TerrainDef *terrain = &ground->terrain;
    const double banks =
        ground->stream.enabled ? 1.0 + 5.0 * ground->stream.depth / ground->stream.width : 0.0;
    const double backdrop = terrain->size > 0.0 ? 6.0 * terrain->backdrop / BACKDROP_SCALE : 0.0;
    return ground->relief.steepest + ground->island.steepest + banks + backdrop;
}

static bool drains_alike(const Ground *a, const Ground *b) {
    static const ParamEffect effects[] = {{"sculpt", 0}, {"", 1}};
    return a->seed == b->seed &&
           !params_compare(&terrain_table, &a->terrain, &b->terrain, effects) &&
           !params_compare(&stream_table, &a->stream, &b->stream, effects);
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
    ground->steepest = steepest_slope(ground);
    if (terrain->kind >= TERRAIN_HEIGHTMAP && !lay_user_land(ground, earlier, error)) {
        return false;
    }
    fill_with_water(ground);
    ground->ledges = ledges_make(terrain, ground->seed,
                                 ground->own || is_set(terrain->lakes) ? ground->still_level : 0.0);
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

/* What the sides of a valley add to its hills, `distance` m from its middle. */
static double valley_side(const TerrainDef *terrain, double distance) {
    const double height = 6.0 * terrain->height;
    const double width = 5.0 * terrain->scale;
    return terrain->kind == TERRAIN_VALLEY ? height * smoothstep(0.0, width, distance) : 0.0;
}

/* Never below the banks, so that without lakes only a stream's channel lies under water. */
static double land_height(const Ground *ground, double x, double z) {
    const TerrainDef *terrain = &ground->terrain;
    if (ground->own) {
        return user_land_height(ground->own, x, z);
    }
    if (terrain->kind == TERRAIN_FLAT) {
        return 0.0;
    }
    const double hills = relief_height(&ground->relief, terrain, x, z);
    if (terrain_is_island(terrain)) {
        return island_height(&ground->island, terrain, (Point){x, z}, hills);
    }
    return hills + valley_side(terrain, fabs(x - ground->stream.x));
}

/* The height of the tops of the far hills, at the part of a region that is farthest out. */
static double backdrop_tops(const Ground *ground, weald_region region) {
    const weald_region *bounds = &ground->bounds;
    const double along_x = MAX(MAX(bounds->x0 - region.x0, region.x1 - bounds->x1), 0.0);
    const double along_z = MAX(MAX(bounds->z0 - region.z0, region.z1 - bounds->z1), 0.0);
    const double beyond = sqrt(square(along_x) + square(along_z));
    return ground->terrain.backdrop * smoothstep(0.0, BACKDROP_RISE, beyond);
}

/* 0 to 1, and never level on top. */
static double backdrop_relief(const Ground *ground, double x, double z) {
    const double noise =
        noise_fractal(hash_u32(ground->seed), x / BACKDROP_SCALE, z / BACKDROP_SCALE, 4);
    return 0.5 + 0.5 * noise / sqrt(0.5 + square(noise));
}

static double backdrop_height(const Ground *ground, double x, double z) {
    const double tops = backdrop_tops(ground, region_square(x, z, 0.0));
    return tops > 0.0 ? tops * backdrop_relief(ground, x, z) : 0.0;
}

/* The distance to the stream's middle, made a little greater here and there so that the shore has
 * spits and bays. It is never made less: water stays within stream_water_reach(). */
static double ragged_distance(const Ground *ground, double x, double z) {
    const double width = ground->stream.width;
    const double distance = fabs(stream_offset(&ground->stream, x, z).across);
    const double on_shore = smoothstep(0.6 * width, 0.35 * width, distance);
    if (on_shore <= 0.0) {
        return distance;
    }
    const double spit = relief_rolling(ground->seed + 1u, x, z, 0.55 * width, 3);
    return distance * (1.0 + 0.5 * square(spit) * on_shore);
}

/* Its banks are not built out across a lake. */
static double grade_to_stream(const Ground *ground, double x, double z, double land) {
    const double shore = 0.5; /* m above a lake by which the banks have their full height */
    const StreamDef *stream = &ground->stream;
    const double above = land - ground->bank_height;
    if (stream_least_distance(stream, x) > stream_carving_reach(stream, above)) {
        return ground->bank_height + above;
    }
    const double graded =
        ground->bank_height + stream_carve(stream, above, ragged_distance(ground, x, z));
    if (graded > land && is_set(ground->terrain.lakes)) {
        return lerp(land, graded, smoothstep(0.0, shore, land - ground->still_level));
    }
    return graded;
}

static double land_without_ledges(const void *ground, double x, double z) {
    return land_height(ground, x, z);
}

double ground_bedrock(const Ground *ground, double x, double z) {
    const double land = ledges_height(&ground->ledges, land_without_ledges, ground, (Point){x, z});
    const double graded =
        ground_has_level_stream(ground) ? grade_to_stream(ground, x, z, land) : land;
    return graded + backdrop_height(ground, x, z);
}

double ground_unsculpted(const Ground *ground, double x, double z) {
    const double bedrock = ground_bedrock(ground, x, z);
    return ground->terrain.erosion > 0.0 ? erosion_height(ground, dvec3(x, bedrock, z)) : bedrock;
}

double ground_uncarved(const Ground *ground, double x, double z) {
    const double land = ground_unsculpted(ground, x, z);
    return ground->sculpt.levels ? land + sculpt_height(&ground->sculpt, x, z) : land;
}

Ground ground_blurred(const Ground *ground, double blur) {
    Ground blurred = *ground;
    blurred.blur = blur;
    if (blur > found_rivers_most_blur(ground)) {
        blurred.found_rivers = NULL;
    }
    return blurred;
}

RiverSite ground_river_site(const Ground *ground, double x, double z) {
    const Point place = {x, z};
    if (!ground->found_rivers) {
        return river_map_site(&ground->given_rivers, place);
    }
    const RiverSite found = river_tiles_site(ground->found_rivers, ground, place);
    if (!river_map_touches(&ground->given_rivers, region_square(x, z, 0.0))) {
        return found;
    }
    const RiverSite given = river_map_site(&ground->given_rivers, place);
    RiverBlend blend = river_blend_begin(MIN(given.power, found.power));
    river_blend_add(&blend, &given);
    river_blend_add(&blend, &found);
    return river_blend_end(&blend);
}

static double carved_height(const Ground *ground, double x, double z) {
    const double land = ground_uncarved(ground, x, z);
    if (!ground_has_rivers(ground)) {
        return land;
    }
    const RiverSite site = ground_river_site(ground, x, z);
    return river_reaches(&site) ? river_carve(&site, land, ground->still_level) : land;
}

double ground_shape(const Ground *ground, double x, double z) {
    const double land = carved_height(ground, x, z);
    return paths_exist(&ground->paths) ? paths_grade(ground, (Point){x, z}, land) : land;
}

static double lattice_height(const Ground *ground, GroundMemo *memo, int32_t column, int32_t row) {
    if (!memo) {
        return ground_shape(ground, column * ground->cell, row * ground->cell);
    }
    GroundMemoEntry *entry =
        &memo->entries[(uint32_t)row % GROUND_MEMO_SIDE][(uint32_t)column % GROUND_MEMO_SIDE];
    if (!entry->known || entry->column != column || entry->row != row) {
        const double height = ground_shape(ground, column * ground->cell, row * ground->cell);
        *entry = (GroundMemoEntry){.column = column, .row = row, .known = true, .height = height};
    }
    return entry->height;
}

static const MeshSurface *mesh_of(const Ground *ground) {
    return ground->own ? user_land_mesh(ground->own) : NULL;
}

bool ground_has_soil(const Ground *ground, double x, double z) {
    GroundSpot spot;
    return !mesh_of(ground) || mesh_surface_top(mesh_of(ground), x, z, &spot);
}

GroundSpot ground_spot_near(const Ground *ground, GroundMemo *memo, double x, double z) {
    GroundSpot on_mesh;
    if (mesh_of(ground) && ground->terrain.erosion == 0.0 &&
        ground_river_site(ground, x, z).spread >= 1.0 &&
        !paths_reach(&ground->paths, (Point){x, z}) &&
        sculpt_height(&ground->sculpt, x, z) == 0.0 &&
        mesh_surface_top(mesh_of(ground), x, z, &on_mesh)) {
        return on_mesh;
    }
    const double limit = 2.0 * WORLD_REACH; /* keeps lattice numbers within 32 bits */
    const double across = clamp(x, -limit, limit) / ground->cell;
    const double down = clamp(z, -limit, limit) / ground->cell;
    const int32_t column = floor_to_int(across);
    const int32_t row = floor_to_int(down);
    const double u = across - column;
    const double v = down - row;

    /* Each cell is split from its (0, 0) corner to its (1, 1) corner, as the drawn mesh is. */
    const bool nearer_x = u >= v;
    const double first = lattice_height(ground, memo, column, row);
    const double middle = lattice_height(ground, memo, column + nearer_x, row + !nearer_x);
    const double last = lattice_height(ground, memo, column + 1, row + 1);
    const double rise_x = nearer_x ? middle - first : last - middle;
    const double rise_z = nearer_x ? last - middle : middle - first;
    return (GroundSpot){
        .height = first + rise_x * u + rise_z * v,
        .normal = vec3_normalize(to_vec3(dvec3(-rise_x, ground->cell, -rise_z))),
    };
}

GroundSpot ground_spot(const Ground *ground, double x, double z) {
    return ground_spot_near(ground, NULL, x, z);
}

double ground_height(const Ground *ground, double x, double z) {
    return ground_spot(ground, x, z).height;
}

static double steepest_eroded(const Ground *ground) {
    return ground->steepest + erosion_steepest(&ground->drainage.plan, ground->steepest);
}

double ground_most_surface(const Ground *ground) {
    const double at_60_degrees = 2.0;
    const double at_70_degrees = 3.0;
    return ground->own ? at_70_degrees
                       : MIN(sqrt(1.0 + square(steepest_eroded(ground))), at_60_degrees);
}

/* What land_height() keeps within. */
static HeightRange land_limits(const Ground *ground, weald_region region) {
    const TerrainDef *terrain = &ground->terrain;
    if (ground->own) {
        return user_land_range(ground->own, region_widen(region, ground->cell));
    }
    if (terrain_is_island(terrain)) {
        return island_limits(terrain, region_widen(region, ground->cell));
    }
    const double from_stream =
        MAX(fabs(region.x0 - ground->stream.x), fabs(region.x1 - ground->stream.x));
    const double hills = terrain->kind == TERRAIN_FLAT ? 0.0 : terrain->height;
    return (HeightRange){0.0, hills + valley_side(terrain, from_stream)};
}

static HeightRange bedrock_limits(const Ground *ground, weald_region region) {
    HeightRange limits = land_limits(ground, region);
    limits = (HeightRange){limits.low - ground->ledges.reach, limits.high + ground->ledges.reach};
    if (ground_has_level_stream(ground)) {
        limits.low = MIN(limits.low, ground->bank_height) - ground->stream.depth;
        limits.high = MAX(limits.high, ground->bank_height) + ground->stream.depth;
    }
    limits.high += backdrop_tops(ground, region_widen(region, ground->cell));
    return limits;
}

/* For all that is done to the land after its erosion. */
static HeightRange widen_for_shaping(const Ground *ground, weald_region region, HeightRange land) {
    land = sculpt_widen(&ground->sculpt, region_widen(region, ground->cell), land);
    if (ground->found_rivers) {
        const double deepest = river_tiles_deepest(ground->found_rivers);
        land = (HeightRange){land.low - deepest, land.high + deepest};
    }
    land = paths_widen(&ground->paths, region_widen(region, ground->cell), land);
    return river_map_widen(&ground->given_rivers, region_widen(region, ground->cell), land);
}

HeightRange ground_height_limits(const Ground *ground, weald_region region) {
    return widen_for_shaping(ground, region,
                             erosion_range(&ground->drainage.plan, bedrock_limits(ground, region)));
}

static HeightRange bedrock_range(const Ground *ground, weald_region region) {
    const double worth_narrowing = 10.0; /* m */
    const HeightRange limits = bedrock_limits(ground, region);
    const double radius =
        0.5 * point_distance((Point){region.x0, region.z0}, (Point){region.x1, region.z1});
    const double steepest = ground->steepest + relief_steepest_lift(&ground->relief, region);
    const double spread = steepest * (radius + GROUND_CELL) + 2.0 * ground->ledges.reach;
    if (ground->own || limits.high - limits.low < MAX(worth_narrowing, spread)) {
        return limits;
    }
    const double middle =
        ground_bedrock(ground, 0.5 * (region.x0 + region.x1), 0.5 * (region.z0 + region.z1));
    return (HeightRange){MAX(middle - spread, limits.low), MIN(middle + spread, limits.high)};
}

/* Erosion may cut deep, so for a small region a sample of the eroded ground tells more. */
static HeightRange unsculpted_range(const Ground *ground, weald_region region) {
    const HeightRange range = erosion_range(&ground->drainage.plan, bedrock_range(ground, region));
    const Point middle = region_middle(region);
    const double radius = point_distance(middle, (Point){region.x0, region.z0});
    const double steepest = steepest_eroded(ground) + relief_steepest_lift(&ground->relief, region);
    const double spread = steepest * (radius + GROUND_CELL) + 2.0 * ground->ledges.reach;
    if (ground->terrain.erosion == 0.0 || ground->own || 2.0 * spread > range.high - range.low) {
        return range;
    }
    const double height = ground_unsculpted(ground, middle.x, middle.z);
    return (HeightRange){MAX(height - spread, range.low), MIN(height + spread, range.high)};
}

static void note_stretch(void *is_any, const Courses *courses, size_t from) {
    (void)courses;
    (void)from;
    *(bool *)is_any = true;
}

HeightRange ground_height_range(const Ground *ground, weald_region region) {
    const double worth_looking = 64.0; /* m: a wider region's range is loose anyway */
    Ground near = *ground;
    if (ground->found_rivers &&
        MAX(region.x1 - region.x0, region.z1 - region.z0) <= worth_looking) {
        bool has_river = false;
        river_tiles_visit(ground->found_rivers, ground, region_widen(region, ground->cell),
                          note_stretch, &has_river);
        near.found_rivers = has_river ? ground->found_rivers : NULL;
    }
    return widen_for_shaping(&near, region, unsculpted_range(ground, region));
}

/* By the rivers that the land finds, m. */
static double most_carving(const Ground *ground, Point place) {
    if (!ground->found_rivers) {
        return 0.0;
    }
    const RiverSite site = river_tiles_site(ground->found_rivers, ground, place);
    return river_reaches(&site) ? river_tiles_deepest(ground->found_rivers) : 0.0;
}

HeightRange ground_height_near(const Ground *ground, DVec3 known, Point place) {
    const weald_region both =
        region_union(region_square(known.x, known.z, 0.0), region_square(place.x, place.z, 0.0));
    if (ground->own || sculpt_touches(&ground->sculpt, region_widen(both, ground->cell)) ||
        river_map_touches(&ground->given_rivers, region_widen(both, ground->cell)) ||
        river_map_touches(&ground->paths.map, region_widen(both, ground->cell))) {
        return (HeightRange){-INFINITY, INFINITY};
    }
    const double to_lattice = 3.0 * ground->cell; /* the diagonal of a cell, at each end */
    const double run = point_distance((Point){known.x, known.z}, place) + to_lattice;
    const double carved =
        most_carving(ground, (Point){known.x, known.z}) + most_carving(ground, place);
    const double rise = (steepest_eroded(ground) + ground->relief.steepest_lift) * run + carved +
                        2.0 * ground->ledges.reach;
    return (HeightRange){known.y - rise, known.y + rise};
}

weald_region ground_bounds(const Ground *ground) {
    return ground->bounds;
}

double ground_surface(const Ground *ground, double x, double z) {
    const double land = ground_height(ground, x, z);
    const double level = water_level_over(ground, dvec3(x, land, z));
    return MAX(land, level);
}
