#include "land/height/island.h"

#include "base/hash.h"
#include "base/noise.h"
#include "base/trig.h"

/* These are in radii: halves of terrain.size. */
#define MEAN_COAST 0.72  /* from the origin */
#define COAST_SWING 0.22 /* to each side of that */
#define BAY_SIZE 0.6
#define UPLAND_STARTS 0.05 /* inland */
#define SHELF_ENDS 0.06    /* offshore, where the bed starts to fall away */
#define DEEP_STARTS 0.3

#define LEAST_SIZE 1.0 /* m; on a far smaller one, the noise of the coast would overflow */

#define BEACH_SLOPE 0.07   /* rise over run at the water's edge */
#define BEACH_HEIGHT 7.0   /* m above and below the sea toward which that levels out */
#define SEA_DEPTH 14.0     /* m more, past the shelf */
#define CLIFF_FOOT 3.0     /* m more, under a cliff */
#define CLIFF_RUN 0.45     /* from its foot to its brink, in its heights */
#define CLIFF_VARIETY 0.35 /* share by which the hills raise and lower its brink */

bool island_make(Island *island, const TerrainDef *terrain, uint32_t seed, weald_error *error) {
    *island = (Island){0};
    if (!terrain_is_island(terrain)) {
        return true;
    }
    if (terrain->size == 0.0 || !is_set(terrain->lakes)) {
        return FAIL(error, "terrain.island is enabled, but %s",
                    terrain->size == 0.0
                        ? "an endless ground has no edge; give terrain.size a width"
                        : "there is no sea; give terrain.lakes its level");
    }
    if (terrain->size < LEAST_SIZE) {
        return FAIL(error, "terrain.size is %g; expected at least %g m for an island",
                    terrain->size, LEAST_SIZE);
    }
    const IslandDef *def = &terrain->island;
    const SinCos side = exact_sincos(radians(def->cliff_side));
    /* The factors are measured, with room to spare. */
    const double cliff = def->cliffs > 0.0 ? 12.0 + 40.0 / def->cliff_height : 0.0;
    const double rise = terrain->height + def->cliff_height + 2.0 * SEA_DEPTH;
    *island = (Island){hash_text(seed, "island"),
                       {side.sin, -side.cos},
                       cliff + 1.0 + 20.0 * rise / terrain->size};
    return true;
}

/* In radii from the coast; negative at sea. */
static double inland_of(const Island *island, Point place) {
    const double bays = noise_fractal(island->seed, place.x / BAY_SIZE, place.z / BAY_SIZE, 4);
    const double swing = bays / sqrt(0.3 + square(bays)); /* within -1 to 1 */
    return MEAN_COAST + COAST_SWING * swing - point_distance(place, (Point){0.0, 0.0});
}

/* 1 on the side that has cliffs, falling to 0 along a headland at each end. */
static double cliff_share(const Island *island, const IslandDef *def, Point place) {
    const double headland = 0.3; /* half of its length, as a cosine */
    const double range = MAX(point_distance(place, (Point){0.0, 0.0}), MEAN_COAST - COAST_SWING);
    const double facing = (place.x * island->cliff_side.x + place.z * island->cliff_side.z) / range;
    const double last = lerp(1.0 + headland, -1.0 - headland, def->cliffs);
    return smoothstep(last - headland, last + headland, facing);
}

/* What a cliff adds, `inland` m from the coast. `level` is that of the hills, 0 to 1. */
static double cliff_rise(const Island *island, double height, Point place, double inland,
                         double level) {
    const double cove_size = 1.6; /* in its heights */
    const double cove_depth = 0.5;
    const double coves = noise_fractal(island->seed + 1u, place.x / (cove_size * height),
                                       place.z / (cove_size * height), 2);
    const double wall = smoothstep(0.0, CLIFF_RUN * height, inland + cove_depth * height * coves);
    return lerp(-CLIFF_FOOT, height * (1.0 + CLIFF_VARIETY * (2.0 * level - 1.0)), wall);
}

double island_height(const Island *island, const TerrainDef *terrain, Point place, double hills) {
    const double least_upland = 0.3; /* share of its height that the middle has, even in a hollow */
    const double radius = 0.5 * terrain->size;
    const Point scaled = {place.x / radius, place.z / radius};
    const double inland = inland_of(island, scaled);
    const double incline = BEACH_SLOPE * inland * radius;
    const double beach = incline / (1.0 + fabs(incline) / BEACH_HEIGHT);
    const double deep = SEA_DEPTH * smoothstep(SHELF_ENDS, DEEP_STARTS, -inland);
    const double upland = smoothstep(UPLAND_STARTS, MEAN_COAST, inland);
    const double height =
        terrain->lakes + beach - deep + upland * lerp(hills, terrain->height, least_upland);
    const double share = cliff_share(island, &terrain->island, scaled) * (1.0 - upland);
    if (share <= 0.0 || inland < -DEEP_STARTS) {
        return height;
    }
    const double level = terrain->height > 0.0 ? hills / terrain->height : 0.5;
    return height +
           share * smoothstep(-DEEP_STARTS, -SHELF_ENDS, inland) *
               cliff_rise(island, terrain->island.cliff_height, place, inland * radius, level);
}

HeightRange island_limits(const TerrainDef *terrain, weald_region region) {
    const double nearest = point_distance(region_nearest(region, 0.0, 0.0), (Point){0.0, 0.0});
    const bool is_deep = nearest > 0.5 * terrain->size * (MEAN_COAST + COAST_SWING + DEEP_STARTS);
    const double brink = (1.0 + CLIFF_VARIETY) * terrain->island.cliff_height;
    const double highest = is_deep ? -SEA_DEPTH : BEACH_HEIGHT + MAX(terrain->height, brink);
    return (HeightRange){terrain->lakes - BEACH_HEIGHT - SEA_DEPTH - CLIFF_FOOT,
                         terrain->lakes + highest};
}
