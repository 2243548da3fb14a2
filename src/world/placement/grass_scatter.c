#include "world/placement/grass_scatter.h"

#include "base/hash.h"
#include "base/noise.h"
#include "base/r2_sequence.h"
#include "base/region.h"
#include "base/trig.h"
#include "world/placement/cover.h"

#define CLUMP_SIZE 0.55 /* m */

/* What a patch's blades have in common while they grow. */
typedef struct PatchBuilder {
    const World *world;
    weald_region square;
    Stand stand;
    GroundMemo memo;
} PatchBuilder;

double grass_first_rank(int band) {
    const double first_density = PATCH_BLADES / square(WIDEST_PATCH);
    return first_density * ((1 << (2 * band)) - 1) / 3.0; /* 1 + 4 + 16 + ... */
}

static double last_rank_of(const World *world) {
    return world->def.grass.density * ground_most_surface(&world->ground);
}

int grass_band_count(const World *world) {
    int count = 0;
    while (count < GRASS_BAND_COUNT && grass_first_rank(count) < last_rank_of(world)) {
        count++;
    }
    return count;
}

/* Blades of one clump share a height and a hue, and fan out from its middle. */
static void shape_blade(Blade *blade, const GrassDef *grass, const Cover *cover,
                        const NoiseCell *clump, Rng *rng) {
    Rng clump_rng = {clump->hash};
    const double clump_height = rng_range(&clump_rng, -0.55, 0.65);
    const double clump_hue = rng_range(&clump_rng, -0.3, 0.3);
    const double own_height = rng_range(rng, grass->scale[0], grass->scale[1]);
    const double own_hue = rng_range(rng, -0.25, 0.25);
    const double stray = rng_range(rng, -PI, PI) * (1.0 - 0.7 * grass->clumping);
    const double own_lean = rng_unit(rng);

    const double by_place = 0.3 + 1.4 * cover->vigour;
    const double by_clump = 1.0 + grass->clumping * clump_height;
    blade->scale = (float)(own_height * by_place * by_clump);
    blade->yaw = (float)wrap(exact_atan2(-clump->dx, -clump->dy) + stray, TAU);
    blade->lean = (float)saturate(0.1 + 0.6 * square(own_lean) + grass->clumping * clump->distance);
    blade->hue = (float)saturate(cover->hue + grass->variety * (clump_hue + own_hue));
    blade->sky = (float)cover->sky;
    /* The cube gathers them where it is dry, and keeps their mean share. */
    blade->in_seed = rng_unit(rng) < grass->seed_heads * 5.0 * square(cover->hue) * cover->hue;
    if (blade->in_seed) {
        blade->scale = 0.9f + 0.65f * blade->scale;
        blade->lean *= 0.45f;
    }
}

/* Grows the blade whose rank and hash are set, if the ground there takes it. */
static bool grow_blade(PatchBuilder *builder, Point seed_place, Blade *blade) {
    const World *world = builder->world;
    const GrassDef *grass = &world->def.grass;
    const NoiseCell clump =
        noise_cell(world->seed, seed_place.x / CLUMP_SIZE, seed_place.z / CLUMP_SIZE);
    const double spanning = 0.35; /* m: shorter blades could not hide the gaps between clumps */
    const double pull =
        0.45 * grass->clumping * CLUMP_SIZE * square(MIN(grass->height / spanning, 1.0));
    const Point pulled = {seed_place.x + pull * clump.dx, seed_place.z + pull * clump.dy};
    const Point place = region_holds(builder->square, pulled.x, pulled.z) ? pulled : seed_place;
    if (!region_holds(ground_bounds(&world->ground), place.x, place.z)) {
        return false;
    }
    const GroundSpot spot = ground_spot_near(&world->ground, &builder->memo, place.x, place.z);
    if (blade->rank * spot.normal.y >= grass->density ||
        !ground_has_soil(&world->ground, place.x, place.z)) {
        return false;
    }
    Rng rng = {blade->hash};
    const Cover cover =
        cover_at(world, stand_shelter(&builder->stand, place.x, place.z), place, spot);
    if (rng_unit(&rng) >= cover.grass) {
        return false;
    }
    blade->root = dvec3(place.x, spot.height, place.z);
    blade->ground_normal = spot.normal;
    shape_blade(blade, grass, &cover, &clump, &rng);
    return true;
}

/* The highest rank that can grow anywhere in the patch, going by the slope at its corners. */
static double highest_rank(PatchBuilder *builder) {
    const double margin = 0.98; /* for a steeper place between them */
    const weald_region area = builder->square;
    const Ground *ground = &builder->world->ground;
    const double widest_even = 4.0 * ground->cell; /* m: the user's land may be rough */
    if ((ground->own || sculpt_touches(&ground->sculpt, area)) && area.x1 - area.x0 > widest_even) {
        return last_rank_of(builder->world);
    }
    double upright = 1.0;
    for (int corner = 0; corner < 4; corner++) {
        const double x = corner % 2 ? area.x1 : area.x0;
        const double z = corner / 2 ? area.z1 : area.z0;
        const GroundSpot spot = ground_spot_near(ground, &builder->memo, x, z);
        upright = MIN(upright, margin * spot.normal.y);
    }
    return MIN(builder->world->def.grass.density / upright, last_rank_of(builder->world));
}

static void grow_blades(PatchBuilder *builder, PatchKey key, Patch *patch) {
    const double size = grass_patch_size(key.band);
    const double first_rank = grass_first_rank(key.band);
    const double last_rank = highest_rank(builder);
    const double jitter = 0.5 / sqrt(PATCH_BLADES); /* hides the sequence's lines */
    Rng rng = {hash_cell(builder->world->seed + (uint32_t)key.band, key.column, key.row)};
    const double start_x = rng_unit(&rng);
    const double start_z = rng_unit(&rng);
    for (int i = 0; i < PATCH_BLADES; i++) {
        const double rank = first_rank + (i + rng_unit(&rng)) / square(size);
        if (rank >= last_rank) {
            break;
        }
        const Point even = r2_point((Point){start_x, start_z}, i);
        const double u = wrap(even.x + rng_range(&rng, -jitter, jitter), 1.0);
        const double v = wrap(even.z + rng_range(&rng, -jitter, jitter), 1.0);
        const Point place = {builder->square.x0 + u * size, builder->square.z0 + v * size};
        Blade *blade = &patch->blades[patch->count];
        *blade = (Blade){.rank = (float)rank, .hash = rng_hash(&rng)};
        if (region_holds(builder->square, place.x, place.z) && grow_blade(builder, place, blade)) {
            patch->count++;
        }
    }
}

bool grass_grow_patch(const World *world, PatchKey key, Patch *patch, weald_error *error) {
    const double size = grass_patch_size(key.band);
    PatchBuilder builder = {.world = world,
                            .square = region_square(key.column * size, key.row * size, size)};
    patch->count = 0;
    if (key.band >= grass_band_count(world) ||
        region_is_empty(region_overlap(builder.square, ground_bounds(&world->ground)))) {
        return true;
    }
    if (!stand_gather(&builder.stand, world, builder.square, error)) {
        return false;
    }
    grow_blades(&builder, key, patch);
    stand_release(&builder.stand);
    return true;
}
