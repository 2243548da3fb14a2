/* Heights and slopes that the ground is sure to keep within, found with few samples or none. */
#include "land/drainage/erosion.h"
#include "land/height/far_hills.h"
#include "land/height/ground.h"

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
    return (HeightRange){0.0, hills + relief_valley_side(terrain, from_stream)};
}

static HeightRange bedrock_limits(const Ground *ground, weald_region region) {
    HeightRange limits = land_limits(ground, region);
    limits = (HeightRange){limits.low - ground->ledges.reach, limits.high + ground->ledges.reach};
    if (ground_has_level_stream(ground)) {
        limits.low = MIN(limits.low, ground->bank_height) - ground->stream.depth;
        limits.high = MAX(limits.high, ground->bank_height) + ground->stream.depth;
    }
    limits.high += far_hills_tops(ground, region_widen(region, ground->cell));
    return limits;
}

/* For all that is done to the land after its erosion. */
static HeightRange widen_for_shaping(const Ground *ground, weald_region region, HeightRange land) {
    const HeightRange sculpted =
        sculpt_widen(&ground->sculpt, region_widen(region, ground->cell), land);
    const bool may_fade = ground->found_rivers || ground_has_level_stream(ground);
    land = may_fade ? heights_union(land, sculpted) : sculpted;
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
