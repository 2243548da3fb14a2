#include "assets/stone/stone_grain.h"

#include "assets/textures/color.h"
#include "assets/textures/noise_texture.h"
#include "base/lanes.h"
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

/* The channels of the noise, about 0. */
typedef struct Noise {
    float blotches, specks, grains, levels;
} Noise;

static Noise noise_from_lanes(Float4 channels) {
    return (Noise){channels[0], channels[1], channels[2], channels[3]};
}

static inline Float4 load_channels(const Image *noise, int x, int y) {
    const int last = NOISE_TEXTURE_SIZE - 1;
    const uint8_t *texel =
        noise->pixels + IMAGE_CHANNELS * ((y & last) * NOISE_TEXTURE_SIZE + (x & last));
    int32_t word;
    memcpy(&word, texel, sizeof word);
    return lanes_from_int((Int4){word, word, word, word} >> (Int4){0, 8, 16, 24} & UINT8_MAX);
}

/* A bilinear sample at (u, v) repeats, times `weight`. */
static inline Float4 sample_noise(const Image *noise, float u, float v, float weight) {
    _Static_assert((NOISE_TEXTURE_SIZE & (NOISE_TEXTURE_SIZE - 1)) == 0, "a mask wraps it");
    if (weight < LEAST_SIDE) {
        return lanes_of(0.0f);
    }
    const float x = u * NOISE_TEXTURE_SIZE;
    const float y = v * NOISE_TEXTURE_SIZE;
    const int left = floor_to_int(x);
    const int top = floor_to_int(y);
    const Float4 across = lanes_of(x - (float)left);
    const Float4 upper =
        lanes_lerp(load_channels(noise, left, top), load_channels(noise, left + 1, top), across);
    const Float4 lower = lanes_lerp(load_channels(noise, left, top + 1),
                                    load_channels(noise, left + 1, top + 1), across);
    return weight *
           (lanes_lerp(upper, lower, lanes_of(y - (float)top)) * (1.0f / UINT8_MAX) - 0.5f);
}

/* From three sides, by how squarely the surface faces each. */
static Noise noise_around(const StoneGrain *grain, const StonePoint *point, float scale) {
    const float fineness = lerpf(1.0f, MOSS_FINENESS, grain->moss);
    const Vec3 stretched =
        vec3_mul(point->position, vec3(fineness * grain->along, fineness, fineness));
    const Vec3 place = vec3_scale(vec3_step(stretched, vec3(1, 1, 1), grain->shift), scale);
    const Vec3 squared = vec3_mul(point->normal, point->normal);
    const Vec3 sides = vec3_scale(vec3_mul(squared, squared), 1.0f / vec3_dot(squared, squared));
    return noise_from_lanes(sample_noise(grain->noise, place.z, place.y, sides.x) +
                            sample_noise(grain->noise, place.x, place.z, sides.y) +
                            sample_noise(grain->noise, place.x, place.y, sides.z));
}

/* Speckled, cracked along one contour of the noise, stained with iron and spotted with lichen. */
static Vec3 bare_albedo(const StonePoint *point, Noise broad, Noise fine) {
    const float speckle =
        0.5f * broad.specks + 0.7f * (fine.blotches + fine.specks) + 0.4f * fine.levels;
    const float off_contour = fabsf(broad.blotches + 0.06f * fine.blotches - 0.05f);
    const float crack = ramp(0.014f, 0.0f, off_contour) * ramp(-0.1f, 0.1f, broad.specks);
    const Vec3 stained =
        vec3_mul(point->color, vec3_step(vec3(1, 1, 1), iron_stain, broad.blotches));
    const Vec3 bare = vec3_scale(stained, 1.0f + point->mineral * (speckle - 0.6f * crack));
    const float lichen =
        ramp(0.2f, 0.24f, fine.blotches - 0.5f * broad.blotches + 0.3f * fine.specks);
    return vec3_lerp(bare, vec3_mul(point->color, lichen_factor), point->mineral * lichen);
}

static Vec3 moss_albedo(Noise broad, Noise fine) {
    const float tufts = 0.3f + 0.9f * fine.blotches + 0.7f * fine.specks + 0.35f * fine.grains +
                        0.6f * broad.specks;
    const Vec3 hue =
        vec3_max(vec3_step(vec3(1, 1, 1), moss_gilding, broad.blotches), vec3(0, 0, 0));
    return vec3_mul(vec3_lerp(deep_moss, fresh_moss, unit_clamp(tufts)), hue);
}

/* Moss needs the shade of trees or the prop's `own`, likes what faces the sky, and has ragged
 * edges. */
static float moss_share(float shade, float own, float upward, Noise broad, Noise fine) {
    const float rags =
        1.1f * broad.blotches + 0.3f * broad.specks + 0.5f * fine.blotches + 0.3f * fine.specks;
    const float shaded = ramp(LIGHT_SHADE, FULL_SHADE, shade + own);
    const float liking = 0.65f * upward + lerpf(LEAST_DAMP, MOST_DAMP, shaded) + rags + own;
    return ramp(0.44f, 0.52f, liking) * ramp(0.0f, LIGHT_SHADE, shaded);
}

WIDE_LANES Vec3 stone_albedo(const StoneGrain *grain, const StonePoint *point) {
    const Noise broad = noise_around(grain, point, BROAD_SCALE);
    const Noise fine = noise_around(grain, point, FINE_SCALE);
    const float rough = ramp(0.6f, 0.9f, point->mineral); /* pebbles have no moss or furrows */
    const float furrow = grain->along < 1.0f ? rough * ramp(0.05f, -0.35f, broad.grains) : 0.0f;
    const Vec3 bare = vec3_scale(bare_albedo(point, broad, fine), lerpf(1.0f, FURROW_TONE, furrow));
    const float moss = rough * moss_share(grain->shade, grain->moss,
                                          point->normal.y - 0.25f * furrow, broad, fine);
    const Vec3 mossy = vec3_lerp(bare, moss_albedo(broad, fine), moss);
    if (grain->snow_depth == 0.0f) {
        return mossy;
    }
    const double snow_edge = 0.06;
    const SnowSite site = {grain->snow_depth, point->normal.y, 1.0 - grain->shade,
                           .rag = 0.7 * broad.blotches + 0.5 * broad.specks};
    return vec3_lerp(mossy, SNOW_COLOR, (float)snow_on_top(site, snow_edge));
}

WIDE_LANES bool stone_paint_bumps(Image *bumps, const Image *noise, int size, weald_error *error) {
    if (!image_create(bumps, size, size, error)) {
        return false;
    }
    const float step = (float)BUMP_REPEATS / (float)size;
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            const Noise tilt =
                noise_from_lanes(sample_noise(noise, step * (float)x, step * (float)y, BUMPINESS));
            const Vec3 normal = vec3_normalize(vec3(tilt.specks, tilt.blotches, 1.0f));
            uint8_t *texel = image_texel(bumps, x, y);
            texel[0] = to_byte(0.5 + 0.5 * normal.x);
            texel[1] = to_byte(0.5 + 0.5 * normal.y);
            texel[2] = to_byte(0.5 + 0.5 * normal.z);
            texel[3] = UINT8_MAX;
        }
    }
    return true;
}
