#include "assets/stone/stone_grain.h"

#include "assets/textures/noise_texture.h"
#include "sky/snow.h"

#define BROAD_SCALE 0.3f /* repeats of the noise to the metre */
#define FINE_SCALE 1.7f
#define MOSS_FINENESS 3.2f /* of the grain of what is all moss, beside that of rock */
#define FURROW_TONE 0.25f
#define BUMPINESS 0.65f
#define BUMP_REPEATS 3
#define LIGHT_SHADE 0.08f  /* the share of the sky that trees hide, where moss starts */
#define FULL_SHADE 0.4f    /* and where it is thickest */
#define LEAST_DAMP (-0.5f) /* what those two add to its liking for a place */
#define MOST_DAMP 0.14f
#define LEAST_SIDE 0.02f /* the least weight for which a side of the noise is read */

static const Vec3 deep_moss = {0.028f, 0.055f, 0.009f};
static const Vec3 fresh_moss = {0.135f, 0.2f, 0.026f};
static const Vec3 moss_gilding = {1.9f, 0.4f, 0.2f}; /* by the broad blotches */
static const Vec3 lichen_factor = {1.7f, 1.8f, 1.45f};
static const Vec3 iron_stain = {-0.6f, -0.3f, 0.1f};

/* The channels of the noise at four points, about 0. */
typedef struct Noise {
    Float4 blotches, specks, grains, levels;
} Noise;

static inline Int4 lanes_floor(Float4 x) {
    const Int4 truncated = lanes_to_int(x);
    return truncated + (x < lanes_from_int(truncated));
}

/* The channels are read as 0 to 255. */
static inline void add_texels(Noise *sum, const Image *noise, Int4 x, Int4 y, Float4 weight) {
    _Static_assert((NOISE_TEXTURE_SIZE & (NOISE_TEXTURE_SIZE - 1)) == 0, "a mask wraps it");
    const int last = NOISE_TEXTURE_SIZE - 1;
    const Int4 offsets = IMAGE_CHANNELS * ((y & last) * NOISE_TEXTURE_SIZE + (x & last));
    int32_t words[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        memcpy(&words[lane], noise->pixels + offsets[lane], sizeof *words);
    }
    const Texels texels = texels_of_words((Int4){words[0], words[1], words[2], words[3]});
    sum->blotches += weight * texels.color.red;
    sum->specks += weight * texels.color.green;
    sum->grains += weight * texels.color.blue;
    sum->levels += weight * texels.alpha;
}

/* Adds bilinear samples at (u, v) repeats, times `weight`. */
static inline void add_samples(Noise *sum, const Image *noise, Float4 u, Float4 v, Float4 weight) {
    const Int4 counts = weight >= LEAST_SIDE;
    if (!lanes_any(counts)) {
        return;
    }
    weight = lanes_choose(counts, weight, lanes_of(0.0f));
    const Int4 left = lanes_floor(u * NOISE_TEXTURE_SIZE);
    const Int4 top = lanes_floor(v * NOISE_TEXTURE_SIZE);
    const Float4 across = u * NOISE_TEXTURE_SIZE - lanes_from_int(left);
    const Float4 lower = (v * NOISE_TEXTURE_SIZE - lanes_from_int(top)) * weight;
    const Float4 upper = weight - lower;
    Noise bytes = {0};
    add_texels(&bytes, noise, left, top, upper * (1.0f - across));
    add_texels(&bytes, noise, left + 1, top, upper * across);
    add_texels(&bytes, noise, left, top + 1, lower * (1.0f - across));
    add_texels(&bytes, noise, left + 1, top + 1, lower * across);
    sum->blotches += bytes.blotches * (1.0f / UINT8_MAX) - 0.5f * weight;
    sum->specks += bytes.specks * (1.0f / UINT8_MAX) - 0.5f * weight;
    sum->grains += bytes.grains * (1.0f / UINT8_MAX) - 0.5f * weight;
    sum->levels += bytes.levels * (1.0f / UINT8_MAX) - 0.5f * weight;
}

/* From three sides, by how squarely the surface faces each. */
static inline Noise noise_around(const StoneGrain *grain, const StonePoints *points, float scale) {
    const float fineness = lerpf(1.0f, MOSS_FINENESS, grain->moss);
    const Float4 x = (points->position[0] * (fineness * grain->along) + grain->shift) * scale;
    const Float4 y = (points->position[1] * fineness + grain->shift) * scale;
    const Float4 z = (points->position[2] * fineness + grain->shift) * scale;
    Float4 sides[3];
    for (int axis = 0; axis < 3; axis++) {
        const Float4 squared = points->normal[axis] * points->normal[axis];
        sides[axis] = squared * squared;
    }
    const Float4 per_total = 1.0f / (sides[0] + sides[1] + sides[2]);
    Noise sum = {0};
    add_samples(&sum, grain->noise, z, y, sides[0] * per_total);
    add_samples(&sum, grain->noise, x, z, sides[1] * per_total);
    add_samples(&sum, grain->noise, x, y, sides[2] * per_total);
    return sum;
}

static inline Color4 multiply(Color4 a, Color4 b) {
    return (Color4){a.red * b.red, a.green * b.green, a.blue * b.blue};
}

/* White, moved by `amount` of `change`, and never negative. */
static inline Color4 tint(Vec3 change, Float4 amount) {
    const Float4 none = lanes_of(0.0f);
    return (Color4){lanes_max(1.0f + change.x * amount, none),
                    lanes_max(1.0f + change.y * amount, none),
                    lanes_max(1.0f + change.z * amount, none)};
}

/* Speckled, cracked along one contour of the noise, stained with iron and spotted with lichen. */
static inline Color4 bare_albedo(const StonePoints *points, Noise broad, Noise fine) {
    const Float4 speckle =
        0.5f * broad.specks + 0.7f * (fine.blotches + fine.specks) + 0.4f * fine.levels;
    const Float4 off_contour = lanes_abs(broad.blotches + 0.06f * fine.blotches - 0.05f);
    const Float4 crack =
        lanes_ramp(0.014f, 0.0f, off_contour) * lanes_ramp(-0.1f, 0.1f, broad.specks);
    const Color4 stained = multiply(points->color, tint(iron_stain, broad.blotches));
    const Color4 bare = color4_scale(stained, 1.0f + points->mineral * (speckle - 0.6f * crack));
    const Float4 lichen =
        lanes_ramp(0.2f, 0.24f, fine.blotches - 0.5f * broad.blotches + 0.3f * fine.specks);
    return color4_lerp(bare, multiply(points->color, color4_of(lichen_factor)),
                       points->mineral * lichen);
}

static inline Color4 moss_albedo(Noise broad, Noise fine) {
    const Float4 tufts = 0.3f + 0.9f * fine.blotches + 0.7f * fine.specks + 0.35f * fine.grains +
                         0.6f * broad.specks;
    const Color4 green =
        color4_lerp(color4_of(deep_moss), color4_of(fresh_moss), lanes_unit_clamp(tufts));
    return multiply(green, tint(moss_gilding, broad.blotches));
}

/* Moss needs the shade of trees or the prop's `own`, likes what faces the sky, and has ragged
 * edges. */
static inline Float4 moss_share(float shade, float own, Float4 upward, Noise broad, Noise fine) {
    const Float4 rags =
        1.1f * broad.blotches + 0.3f * broad.specks + 0.5f * fine.blotches + 0.3f * fine.specks;
    const float shaded = ramp(LIGHT_SHADE, FULL_SHADE, shade + own);
    const Float4 liking = 0.65f * upward + lerpf(LEAST_DAMP, MOST_DAMP, shaded) + rags + own;
    return lanes_ramp(0.44f, 0.52f, liking) * ramp(0.0f, LIGHT_SHADE, shaded);
}

static Float4 snow_share(const StoneGrain *grain, Float4 upward, Noise broad) {
    const double snow_edge = 0.06;
    Float4 share = {0};
    for (int lane = 0; lane < LANES; lane++) {
        const SnowSite site = {grain->snow_depth, upward[lane], 1.0 - grain->shade,
                               .rag = 0.7 * broad.blotches[lane] + 0.5 * broad.specks[lane]};
        share[lane] = (float)snow_on_top(site, snow_edge);
    }
    return share;
}

WIDE_LANES Color4 stone_albedo(const StoneGrain *grain, const StonePoints *points) {
    const Noise broad = noise_around(grain, points, BROAD_SCALE);
    const Noise fine = noise_around(grain, points, FINE_SCALE);
    const Float4 upward = points->normal[1];
    /* Pebbles have no moss or furrows. */
    const Float4 rough = lanes_ramp(0.6f, 0.9f, points->mineral);
    const Float4 furrow =
        grain->along < 1.0f ? rough * lanes_ramp(0.05f, -0.35f, broad.grains) : lanes_of(0.0f);
    const Color4 bare =
        color4_scale(bare_albedo(points, broad, fine), 1.0f + (FURROW_TONE - 1.0f) * furrow);
    const Float4 moss =
        rough * moss_share(grain->shade, grain->moss, upward - 0.25f * furrow, broad, fine);
    const Color4 mossy = color4_lerp(bare, moss_albedo(broad, fine), moss);
    return grain->snow_depth == 0.0f
               ? mossy
               : color4_lerp(mossy, color4_of(SNOW_COLOR), snow_share(grain, upward, broad));
}

WIDE_LANES bool stone_paint_bumps(Image *bumps, const Image *noise, int size, weald_error *error) {
    if (!image_create(bumps, size, size, error)) {
        return false;
    }
    const float step = (float)BUMP_REPEATS / (float)size;
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x += LANES) {
            Noise tilt = {0};
            add_samples(&tilt, noise, step * ((float)x + (Float4){0, 1, 2, 3}),
                        lanes_of(step * (float)y), lanes_of(BUMPINESS));
            for (int lane = 0; lane < MIN(LANES, size - x); lane++) {
                const Vec3 normal =
                    vec3_normalize(vec3(tilt.specks[lane], tilt.blotches[lane], 1.0f));
                uint8_t *texel = image_texel(bumps, x + lane, y);
                texel[0] = to_byte(0.5 + 0.5 * normal.x);
                texel[1] = to_byte(0.5 + 0.5 * normal.y);
                texel[2] = to_byte(0.5 + 0.5 * normal.z);
                texel[3] = UINT8_MAX;
            }
        }
    }
    return true;
}
