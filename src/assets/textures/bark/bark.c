#include "assets/textures/bark/bark.h"

#include "assets/textures/bark/bark_surface.h"
#include "assets/textures/bark/lichen.h"
#include "assets/textures/bark/marks.h"
#include "assets/textures/bark/stem_marks.h"
#include "assets/textures/color.h"
#include "base/hash.h"

#define ALGAE_COLOR 0x66763e
#define LICHEN_OPACITY 0.55f

/* The colour of the bark itself at one texel, and of what grows on it. `damp` is noise. */
static inline Vec3 bark_srgb(const BarkSurface *surface, const BarkTraits *traits, size_t index,
                             float damp) {
    const float grain = surface->grain.values[index];
    const float hollow = surface->hollow.values[index];
    const float tint = surface->tint.values[index];
    const float face = ramp(-1, 1, surface->mottle.values[index] + tint);
    const float crust =
        surface->blotch.values[index] + 0.35f * (grain - damp) + traits->cover.lichen;
    const float algae = traits->cover.algae * ramp(-0.2f, 1, damp);

    Vec3 srgb = vec3_lerp(srgb_from_hex(traits->colors.faces[0]),
                          srgb_from_hex(traits->colors.faces[1]), face);
    srgb =
        vec3_lerp(srgb, srgb_from_hex(traits->cover.lichen_color),
                  LICHEN_OPACITY * ramp(0.85f, 1.05f, crust) * ramp(0, 0.1f, traits->cover.lichen));
    srgb = vec3_lerp(srgb, srgb_from_hex(traits->colors.flank), ramp(0.03f, 0.45f, hollow));
    srgb = vec3_lerp(srgb, srgb_from_hex(ALGAE_COLOR), algae);
    srgb = vec3_lerp(srgb, srgb_from_hex(traits->colors.furrow), ramp(0.35f, 1, hollow));
    return vec3_scale(srgb, positive_part(1.0f + traits->grain.contrast * grain + 0.08f * tint));
}

WIDE_LANES static void paint_colors(Image *color, const BarkSurface *surface, BarkTraits traits) {
    const BarkSurface fields = *surface; /* copies, which no store to a texel can change */
    const int size = color->width;
    for (int y = 0; y < size; y++) {
        const float *damp = field_row(&fields.mottle, (y + size / 2) % size);
        uint8_t *texel = image_texel(color, 0, y);
        for (int x = 0; x < size; x++, texel += IMAGE_CHANNELS) {
            srgb_store(texel, bark_srgb(&fields, &traits, (size_t)y * size + x, damp[x]),
                       UINT8_MAX);
        }
    }
}

/* The heights of a texel and its four neighbours, in mm. */
typedef struct Cross {
    float middle, left, right, above, below;
} Cross;

/* Dirt gathers in pits and weather bleaches edges, so this shades the colour too. `run` is the
 * distance between opposite neighbours, in mm. */
static inline void paint_slope(uint8_t *color, uint8_t *normal, Cross at, float run) {
    const float half_range = UINT8_MAX / 2.0f;
    const float pit_light = 0.7f;
    const float edge_light = 1.15f; /* flat bark lies two thirds of the way to it, at 1 */
    const Vec3 facing = vec3(at.left - at.right, at.below - at.above, run);
    const Vec3 level = vec3(half_range, half_range, half_range);
    srgb_store(normal, vec3_step(level, facing, half_range / vec3_length(facing)), UINT8_MAX);
    const float proud = (4.0f * at.middle - at.left - at.right - at.above - at.below) / run;
    const float light = lerpf(pit_light, edge_light, ramp(-2, 1, proud));
    srgb_store(color, vec3_scale(srgb_load(color), light), UINT8_MAX);
}

WIDE_LANES static void paint_relief_row(uint8_t *restrict colors, uint8_t *restrict normals,
                                        Field height, int y) {
    const int last = height.size - 1;
    const float run = 2.0f * BARK_TILE_MM / (float)height.size;
    const float *above = field_row(&height, wrap_index(y - 1, height.size));
    const float *row = field_row(&height, y);
    const float *below = field_row(&height, wrap_index(y + 1, height.size));
    for (int x = 1; x < last; x++) {
        const Cross at = {row[x], row[x - 1], row[x + 1], above[x], below[x]};
        paint_slope(colors + x * IMAGE_CHANNELS, normals + x * IMAGE_CHANNELS, at, run);
    }
    /* The two ends wrap. They are done apart, so that the compiler can vectorise the rest. */
    for (int x = 0; x <= last; x += MAX(last, 1)) {
        const Cross at = {row[x], row[wrap_index(x - 1, height.size)],
                          row[wrap_index(x + 1, height.size)], above[x], below[x]};
        paint_slope(colors + x * IMAGE_CHANNELS, normals + x * IMAGE_CHANNELS, at, run);
    }
}

bool paint_bark(const BarkTraits *traits, int size, Image *color, Image *normal,
                weald_error *error) {
    const uint32_t seed = hash_text((uint32_t)traits->seed, "bark");
    BarkSurface surface;
    *color = *normal = (Image){0};
    if (!image_create(color, size, size, error) || !image_create(normal, size, size, error) ||
        !bark_surface_create(&surface, traits, size, seed, error)) {
        image_release(color);
        image_release(normal);
        return false;
    }
    paint_colors(color, &surface, *traits);
    stem_marks_paint(color, &surface, traits, hash_text(seed, "stem"));
    for (int i = 0; i < BARK_MARK_KINDS; i++) {
        marks_paint(color, &surface, &traits->marks[i], hash_mix(seed, i));
    }
    lichen_paint(color, &surface, &traits->cover, hash_text(seed, "lichen"));
    for (int y = 0; y < size; y++) {
        paint_relief_row(image_texel(color, 0, y), image_texel(normal, 0, y), surface.height, y);
    }
    bark_surface_release(&surface);
    return true;
}
