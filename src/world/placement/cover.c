#include "world/placement/cover.h"

#include "base/noise.h"
#include "base/trig.h"
#include "land/drainage/wetness.h"
#include "land/paths/tread.h"
#include "land/water/water.h"
#include "world/ground/ground_weights.h"

#define DRIFT_SIZE 15.0 /* m across a drift of drier or lusher grass */
#define SWATHE_SIZE 4.5 /* m across a swathe of taller or shorter grass */
#define PATCH_SIZE 9.0  /* m across a bare patch */

/* The noises that vary the grass. */
enum {
    DRIFTS,
    SWATHES,
    BARE_PATCHES,
    PATTERN_COUNT,
};

static const struct {
    uint32_t seed; /* added to the world's */
    double size;   /* m */
    int octaves;
} patterns[PATTERN_COUNT] = {
    [DRIFTS] = {1, DRIFT_SIZE, 2},
    [SWATHES] = {2, SWATHE_SIZE, 1},
    [BARE_PATCHES] = {3, PATCH_SIZE, 3},
};

/* How many of them, from the first, the world needs. */
static int pattern_count(const World *world) {
    return world->def.grass.bare > 0.0 ? PATTERN_COUNT : BARE_PATCHES;
}

/* Grass starts a little above the water, along a ragged line. */
static double share_above_water(const World *world, Point place, double height) {
    const double beach = 0.02;   /* m above the water that are always bare */
    const double fringe = 0.14;  /* m more over which the grass thickens */
    const double rag_size = 1.3; /* m */
    const double above =
        height - water_level_over(&world->ground, dvec3(place.x, height, place.z)) - beach;
    if (above > 2.0 * fringe) {
        return 1.0;
    }
    const double rag = 0.5 + 0.5 * noise_at(world->seed, place.x / rag_size, place.z / rag_size);
    return smoothstep(0.0, fringe, above - fringe * saturate(rag));
}

static double share_between_bare_patches(const World *world, double noise) {
    const double bare = world->def.grass.bare;
    if (bare <= 0.0) {
        return 1.0;
    }
    const double level = smoothstep(-0.75, 0.75, noise); /* spread about evenly from 0 to 1 */
    const double blur = 0.08; /* of that level, either side of a patch's edge */
    return smoothstep(-blur, blur, level - lerp(-blur, 1.0 + blur, bare));
}

/* It gives way to rock as the slope nears its steepest. */
static double share_on_slope(const GrassDef *grass, GroundSpot spot) {
    const double fringe = 8.0; /* degrees */
    /* Most ground is spared the arc cosine, by a normal that shows its slope to be gentle. */
    const double gentle_upright = 0.95;
    const double gentle_slope = 19.0; /* degrees: a little more than that normal allows */
    const bool is_gentle =
        spot.normal.y > gentle_upright && grass->steepest > gentle_slope + fringe;
    if (grass->steepest >= 90.0 || is_gentle) {
        return 1.0;
    }
    return smoothstep(grass->steepest, grass->steepest - fringe,
                      degrees(exact_acos(spot.normal.y)));
}

/* As the shade deepens it draws back into tufts, and under a closed roof there is none. */
static double share_in_light(const World *world, Point place, double shade) {
    const double thins = 0.5; /* shares of the sky that trees hide */
    const double ends = 0.61;
    const double rag = 0.15;      /* by which those differ from tuft to gap */
    const double tuft_size = 0.8; /* m */
    if (shade < thins - rag || shade > ends + rag) {
        return shade < thins ? 1.0 : 0.0;
    }
    const double shown = smoothstep(2.0 * tuft_size, tuft_size, world->ground.blur);
    const double tuft = noise_at(world->seed + 4u, place.x / tuft_size, place.z / tuft_size);
    return smoothstep(ends, thins, shade + rag * shown * clamp(tuft, -1.0, 1.0));
}

/* Eroded land is lush in its gullies and parched on its spurs. */
static double dryness(const Ground *ground, Point place) {
    const double contrast = 1.5;
    const double erosion = ground->terrain.erosion;
    return erosion > 0.0 ? contrast * erosion * (MEAN_WETNESS - wetness_by_drainage(ground, place))
                         : 0.0;
}

static Cover cover_from_noises(const World *world, const GroundSite *site,
                               const double noises[PATTERN_COUNT]) {
    const Point place = site->place;
    const double shade = site->shelter.shade;
    const double variety = world->def.grass.variety;
    const double dry_land = share_above_water(world, place, site->spot.height);
    const double past_roots = smoothstep(-0.1, 0.5, site->shelter.clearance);
    const double in_light = share_in_light(world, place, shade);
    const double shown = smoothstep(DRIFT_SIZE, 0.3 * DRIFT_SIZE, world->ground.blur);
    const double drift = shown * noises[DRIFTS];
    const double swathe = noises[SWATHES];
    const double grass = dry_land * past_roots * in_light *
                         share_on_slope(&world->def.grass, site->spot) *
                         share_between_bare_patches(world, noises[BARE_PATCHES]);
    /* It is shorter where it thins out, unless it is all alike, and greener in the shade. */
    const double stunted = lerp(1.0, 0.45, saturate(4.0 * variety));
    return (Cover){
        .grass = world->def.grass.density > 0.0 ? grass : 0.0,
        .vigour = saturate(0.5 + 0.6 * variety * swathe) * lerp(stunted, 1.0, grass),
        .hue = saturate(0.5 +
                        variety * (0.95 * drift + dryness(&world->ground, place) - 0.15 * shade)),
        .sky = 1.0 - shade,
    };
}

Cover cover_unmasked(const World *world, Shelter shelter, Point place, GroundSpot spot) {
    double noises[PATTERN_COUNT] = {0};
    for (int i = 0; i < pattern_count(world); i++) {
        noises[i] = noise_fractal(world->seed + patterns[i].seed, place.x / patterns[i].size,
                                  place.z / patterns[i].size, patterns[i].octaves);
    }
    const GroundSite site = {.place = place, .spot = spot, .shelter = shelter};
    return cover_from_noises(world, &site, noises);
}

void covers_unmasked(const World *world, const GroundSite *sites, size_t count, Cover *covers) {
    double noises[NOISE_BATCH][PATTERN_COUNT] = {0};
    for (int i = 0; i < pattern_count(world); i++) {
        NoiseBatch batch;
        for (size_t site = 0; site < count; site++) {
            batch.x[site] = sites[site].place.x / patterns[i].size;
            batch.y[site] = sites[site].place.z / patterns[i].size;
        }
        noise_fractals(world->seed + patterns[i].seed, &batch, count, patterns[i].octaves);
        for (size_t site = 0; site < count; site++) {
            noises[site][i] = batch.noise[site];
        }
    }
    for (size_t site = 0; site < count; site++) {
        covers[site] = cover_from_noises(world, &sites[site], noises[site]);
    }
}

/* Blades thin out across a verge. */
static double share_off_paths(const Paths *paths, Point place) {
    const double fewest = 0.2; /* of the ground that must be unworn for any to grow */
    const double all = 0.8;
    return paths_exist(paths) ? smoothstep(fewest, all, treads_unworn(paths, place)) : 1.0;
}

double cover_grass_allowed(const World *world, const GroundSite *site) {
    const double share =
        mask_share(&world->def.grass.mask, ground_bounds(&world->ground), site->place) *
        share_off_paths(&world->ground.paths, site->place);
    return share > 0.0 ? share * ground_grass_share(world, site) : 0.0;
}

Cover cover_at(const World *world, Shelter shelter, Point place, GroundSpot spot) {
    Cover cover = cover_unmasked(world, shelter, place, spot);
    cover.grass *=
        cover_grass_allowed(world, &(GroundSite){.place = place, .spot = spot, .shelter = shelter});
    return cover;
}
