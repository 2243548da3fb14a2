/* Bark splits as the trunk swells, leaving strands that cling to their neighbours by turns. Each
 * plate of each strand is stamped as a flat-topped mound, and the highest mound wins a texel. */
#include "assets/textures/bark/ridges.h"

#include "assets/textures/color.h"
#include "base/hash.h"
#include "base/noise.h"

#define FEWEST_RIDGES 4 /* wider plates would be stamped round the tile many times */
#define PATH_STEPS 48   /* straight lengths in a ridge */
#define END_FLANK 0.6f  /* a plate's ends slope over this share of the width that its sides do */

/* Lengths across the bark are in texels, and heights in mm. */
typedef struct Ridge {
    const RidgeTraits *traits;
    uint32_t seed; /* shared by all ridges */
    int index;
    float spacing;
    float texels_per_mm;
    float path[PATH_STEPS + 1]; /* its middle, from the top of the tile to the bottom */
} Ridge;

typedef struct Plate {
    float y, half_length; /* of its flat top */
    float shift, half_width;
    float slant; /* of its ends */
    float top;
    float tilt; /* mm for each texel to the right */
    float tint;
} Plate;

/* Where the middle of a ridge crosses the row `v` of the way down the tile. */
static float ridge_middle(const Ridge *ridge, double v) {
    const RidgeTraits *traits = ridge->traits;
    const double u = (double)ridge->index / traits->count;
    const NoiseTile drift = {ridge->seed, 4, 3, 1};
    const NoiseTile lag = {ridge->seed + 1, traits->count / 2, traits->waves + 1, 1};
    const NoiseTile own = {hash_mix(ridge->seed, ridge->index), 1, 2 * traits->waves, 2};
    /* Neighbours swing in opposite directions, so that they meet and part. */
    const double phase =
        v * traits->waves + 0.5 * ridge->index + noise_tiled(&lag, u, v) * traits->stray * 0.5;
    const double swing = 4.0 * fabs(wrap(phase, 1) - 0.5) - 1.0;
    const double straying = 0.5 * noise_tiled(&drift, u, v) + 0.25 * noise_tiled(&own, 0.5, v);
    return ridge->spacing *
           (float)(ridge->index + traits->weave * swing + traits->stray * straying);
}

/* Where one row of texels crosses a plate. */
typedef struct Slice {
    float middle, half_width;
    float down; /* from the plate's middle */
    float top;
} Slice;

/* Part of a row, in the two fields that a stamp reads. */
typedef struct Run {
    const float *grain, *blotch;
    float start; /* how far right of the slice's middle */
    int count;
} Run;

/* The other fields are parameters, since only so can the compiler tell that none overlaps. */
static void stamp_run(const Ridge *ridge, Plate plate, Slice slice, Run run, float *restrict height,
                      float *restrict hollow, float *restrict tint) {
    const float ragged = ridge->traits->ragged * ridge->texels_per_mm;
    const float steepness = 1.0f / (ridge->traits->flank * ridge->spacing);
    const float depth = ridge->traits->depth;
    for (int i = 0; i < run.count; i++) {
        const float across = run.start + (float)i;
        const float wander = ragged * run.blotch[i];
        const float fray = 0.5f * ragged * run.grain[i];
        const float past_side = fabsf(across + wander) - slice.half_width - fray;
        const float past_end =
            fabsf(slice.down + plate.slant * across + fray - wander) - plate.half_length;
        const float side = positive_part(past_side);
        const float end = positive_part(past_end) * (1.0f / END_FLANK);
        const float out = sqrtf(side * side + end * end) * steepness;
        const float fall = 0.5f * out * (1.0f + out); /* a rounded shoulder */
        const float level = slice.top + plate.tilt * across - depth * fall;
        const float wins = 0.5f + copysignf(0.5f, level - height[i]); /* 0 or 1, with no branch */
        height[i] = lerpf(height[i], level, wins);
        hollow[i] = lerpf(hollow[i], fall, wins);
        tint[i] = lerpf(tint[i], plate.tint, wins);
    }
}

static Slice slice_plate(const Ridge *ridge, const Plate *plate, int row, int size) {
    const RidgeTraits *traits = ridge->traits;
    const float step = (float)(wrap_index(row, size) * PATH_STEPS) / (float)size;
    const float *path = &ridge->path[(int)step];
    const float down = (float)row - plate->y;
    const float endward = down / (plate->half_length + END_FLANK * traits->flank * ridge->spacing);
    return (Slice){
        .middle = lerpf(path[0], path[1], step - (float)(int)step) + plate->shift,
        .half_width = plate->half_width * (1.0f - traits->taper * MIN(endward * endward, 1.0f)),
        .down = down,
        .top = plate->top + traits->lift * endward,
    };
}

WIDE_LANES static void stamp_row(BarkSurface *surface, const Ridge *ridge, const Plate *plate,
                                 int row) {
    const int size = surface->height.size;
    const Slice slice = slice_plate(ridge, plate, row, size);
    const float reach = slice.half_width + ridge->traits->flank * ridge->spacing +
                        ridge->traits->ragged * ridge->texels_per_mm;
    const size_t row_start = (size_t)wrap_index(row, size) * size;
    const int end = floor_to_int(slice.middle + reach) + 1;
    for (int x = floor_to_int(slice.middle - reach); x < end;) {
        const int column = wrap_index(x, size);
        const int count = MIN(end - x, size - column); /* as far as the tile's edge */
        const size_t at = row_start + column;
        const Run run = {surface->grain.values + at, surface->blotch.values + at,
                         (float)x - slice.middle, count};
        stamp_run(ridge, *plate, slice, run, surface->height.values + at,
                  surface->hollow.values + at, surface->tint.values + at);
        x += count;
    }
}

/* The plate between two breaks in a ridge, which are given in texels down the tile. */
static Plate roll_plate(const Ridge *ridge, float start, float end, Rng *rng) {
    const RidgeTraits *traits = ridge->traits;
    Plate plate = {.y = 0.5f * (start + end)};
    const float gap = traits->gap * ridge->texels_per_mm * (float)rng_unit(rng);
    plate.half_length = MAX(0.5f * (end - start - gap), 0.0f);
    plate.shift = traits->shift * ridge->spacing * (float)rng_range(rng, -1, 1);
    plate.half_width = 0.5f * traits->crown * ridge->spacing * (float)rng_range(rng, 0.7, 1.25);
    plate.slant = (float)rng_range(rng, -0.5, 0.5);
    plate.top = traits->step * (float)rng_range(rng, -0.5, 0.5);
    plate.tilt = traits->step / ridge->spacing * (float)rng_range(rng, -1, 1);
    plate.tint = traits->tint * (float)rng_range(rng, -1, 1);
    return plate;
}

/* Where a ridge's break number `index` lies, as a share of the tile's height. */
static float break_at(const Ridge *ridge, int index) {
    const int plates = ridge->traits->plates;
    const double first = hash_unit(hash_mix(ridge->seed, ridge->index));
    const double slip = hash_unit(hash_cell(ridge->seed, ridge->index, index % plates));
    return (float)(first + (index + 0.8 * slip) / plates);
}

static void raise_ridge(BarkSurface *surface, const Ridge *ridge) {
    const RidgeTraits *traits = ridge->traits;
    const float size = (float)surface->height.size;
    const float overhang = ridge->spacing * (END_FLANK * traits->flank + 0.3f * traits->crown) +
                           traits->ragged * ridge->texels_per_mm;
    Rng rng = {hash_mix(ridge->seed, ridge->index)};
    for (int i = 0; i < traits->plates; i++) {
        const Plate plate =
            roll_plate(ridge, size * break_at(ridge, i), size * break_at(ridge, i + 1), &rng);
        const float reach = plate.half_length + overhang;
        for (int row = floor_to_int(plate.y - reach); row <= floor_to_int(plate.y + reach); row++) {
            stamp_row(surface, ridge, &plate, row);
        }
    }
}

void ridges_raise(BarkSurface *surface, RidgeTraits traits, uint32_t seed) {
    if (traits.count == 0) {
        return;
    }
    traits.count = MAX(traits.count, FEWEST_RIDGES);
    const int size = surface->height.size;
    for (size_t i = 0; i < (size_t)size * size; i++) {
        surface->height.values[i] = -traits.depth;
        surface->hollow.values[i] = 1;
    }
    for (int i = 0; i < traits.count; i++) {
        Ridge ridge = {
            &traits, seed, i, (float)size / (float)traits.count, (float)size / BARK_TILE_MM, {0}};
        for (int step = 0; step <= PATH_STEPS; step++) {
            ridge.path[step] = ridge_middle(&ridge, (double)step / PATH_STEPS);
        }
        raise_ridge(surface, &ridge);
    }
}
