#include "land/height/relief.h"

#include "base/noise.h"
#include "base/region.h"

#define BROAD_OCTAVES 3
#define MOST_OCTAVES 5
#define FINEST_BUMP 20.0 /* m */
#define LIFT_EASES 0.05  /* from the origin, in the terrain's scales */
#define LIFT_ENDS 0.3

/* A scene starts at the origin, so the land there is lifted to this height, clear of the lakes. */
static double dry_height(const TerrainDef *terrain) {
    return MIN(terrain->lakes + 0.05 * terrain->height, terrain->height);
}

Relief relief_make(const TerrainDef *terrain, uint32_t seed) {
    Relief relief = {.seed = seed, .octaves = BROAD_OCTAVES};
    while (relief.octaves < MOST_OCTAVES && terrain->scale / (1 << relief.octaves) >= FINEST_BUMP) {
        relief.octaves++;
    }
    /* The factors are measured, with room to spare. */
    const double per_scale = 2.0 + 0.8 * relief.octaves + 4.0 * terrain->ridges;
    relief.steepest = per_scale * terrain->height / terrain->scale;
    if (is_set(terrain->lakes)) {
        const double run = (LIFT_ENDS - LIFT_EASES) * terrain->scale;
        relief.steepest_lift = 1.5 * MAX(dry_height(terrain), 0.0) / run; /* as a smoothstep's */
        relief.lift_reach = LIFT_ENDS * terrain->scale;
    }
    return relief;
}

double relief_steepest_lift(const Relief *relief, weald_region region) {
    const weald_region lifted = region_widen((weald_region){0}, relief->lift_reach);
    return region_is_empty(region_overlap(region, lifted)) ? 0.0 : relief->steepest_lift;
}

double relief_rolling(uint32_t seed, double x, double z, double scale, int octaves) {
    return saturate(0.5 + 0.55 * noise_fractal(seed, x / scale, z / scale, octaves));
}

/* 1 along winding crests, where noise passes through 0, and falling away to each side. */
static double crests(uint32_t seed, double x, double z) {
    const double rounding = 0.002; /* of the crest, which would otherwise be a knife's edge */
    const double from_crest = sqrt(square(noise_fractal(seed, x, z, 2)) + rounding);
    return square(MAX(1.0 - 1.3 * from_crest, 0.0));
}

double relief_height(const Relief *relief, const TerrainDef *terrain, double x, double z) {
    const double scale = terrain->scale;
    double level = relief_rolling(relief->seed, x, z, scale, BROAD_OCTAVES);
    if (terrain->ridges > 0.0) {
        /* Valleys widen and flatten, and crests rise from the higher land. */
        const double crest = crests(relief->seed + 2u, 0.8 * x / scale, 0.8 * z / scale);
        const double ridged = 0.6 * square(level) + 0.4 * crest * smoothstep(0.25, 0.7, level);
        level = lerp(level, ridged, terrain->ridges);
    }
    if (relief->octaves > BROAD_OCTAVES) {
        /* Finer bumps are gentler than the hills, and gentlest in the valleys. */
        const double finer = scale / (1 << BROAD_OCTAVES);
        const double bumps =
            noise_fractal(relief->seed + 3u, x / finer, z / finer, relief->octaves - BROAD_OCTAVES);
        level = saturate(level + bumps * lerp(0.006, 0.045, level));
    }
    double height = terrain->height * level;
    if (MAX(fabs(x), fabs(z)) < relief->lift_reach) {
        const double near_origin =
            smoothstep(LIFT_ENDS * scale, LIFT_EASES * scale, sqrt(x * x + z * z));
        height += near_origin * MAX(dry_height(terrain) - height, 0.0);
    }
    return height;
}

double relief_valley_side(const TerrainDef *terrain, double distance) {
    const double hills_high = 6.0;
    const double hills_wide = 5.0;
    if (terrain->kind != TERRAIN_VALLEY) {
        return 0.0;
    }
    return hills_high * terrain->height * smoothstep(0.0, hills_wide * terrain->scale, distance);
}
