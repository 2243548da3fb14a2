#include "paint/bark.h"

#include "base/hash.h"
#include "paint/bark_surface.h"
#include "paint/pigment.h"

#define ALGAE_COLOR 0x66763e

#define LICHEN_OPACITY 0.55f

/* The colour of the bark itself at one texel, and of what grows on it. `damp` is noise. */
static inline Vec3 bark_pigment(const BarkSurface *surface, const BarkTraits *traits, size_t index,
                                float damp) {
    const float grain = surface->grain.values[index];
    const float hollow = surface->hollow.values[index];
    const float tint = surface->tint.values[index];
    const float face = ramp(-1, 1, surface->mottle.values[index] + tint);
    const float crust =
        surface->blotch.values[index] + 0.35f * (grain - damp) + traits->lichen_amount;
    const float algae = traits->algae_amount * ramp(-0.2f, 1, damp);

    Vec3 pigment =
        vec3_lerp(pigment_from_hex(traits->faces[0]), pigment_from_hex(traits->faces[1]), face);
    pigment = vec3_lerp(pigment, pigment_from_hex(traits->lichen),
                        LICHEN_OPACITY * ramp(0.85f, 1.05f, crust) *
                            ramp(0, 0.1f, traits->lichen_amount));
    pigment = vec3_lerp(pigment, pigment_from_hex(traits->flank), ramp(0.03f, 0.45f, hollow));
    pigment = vec3_lerp(pigment, pigment_from_hex(ALGAE_COLOR), algae);
    pigment = vec3_lerp(pigment, pigment_from_hex(traits->crevice), ramp(0.35f, 1, hollow));
    return vec3_scale(pigment, 1.0f + traits->grain_contrast * grain + 0.08f * tint);
}

static void paint_colors(Image *color, const BarkSurface *surface, BarkTraits traits) {
    const BarkSurface fields = *surface; /* copies, which no store to a texel can change */
    const int size = color->width;
    for (int y = 0; y < size; y++) {
        const float *damp = field_row(&fields.mottle, (y + size / 2) % size);
        uint8_t *texel = image_texel(color, 0, y);
        for (int x = 0; x < size; x++, texel += IMAGE_CHANNELS) {
            pigment_store(texel, bark_pigment(&fields, &traits, (size_t)y * size + x, damp[x]));
            texel[3] = UINT8_MAX;
        }
    }
}

/* One mark, in texels. */
typedef struct Mark {
    float x, y;
    float half_width, half_height;
} Mark;

static void paint_mark(Image *color, BarkSurface *surface, const MarkTraits *traits, Mark mark) {
    const int size = color->width;
    const Vec3 pigment = pigment_from_hex(traits->color);
    const float reach_x = mark.half_width * (1.0f + 0.5f * traits->ragged) + 1.0f;
    const float reach_y = mark.half_height * (1.0f + traits->ragged + 2.0f * traits->droop) + 1.0f;
    for (int row = floor_to_int(mark.y - reach_y); row <= floor_to_int(mark.y + reach_y); row++) {
        const int y = wrap_index(row, size);
        for (int i = floor_to_int(mark.x - reach_x); i <= floor_to_int(mark.x + reach_x); i++) {
            const int x = wrap_index(i, size);
            const float grain = field_row(&surface->grain, y)[x];
            const float fray = 0.7f * grain + 0.6f * field_row(&surface->grain, x)[y];
            const float out = fabsf((float)i - mark.x) / mark.half_width;
            const float down =
                ((float)row - mark.y) / mark.half_height - 2.0f * traits->droop * (out - 0.3f);
            const float depth = 1.0f - lerpf(out, out * out, traits->roundness) - fabsf(down) +
                                traits->ragged * clampf(fray, -1, 0.5f);
            const float cover = unit_clamp(depth * mark.half_height + 0.4f) *
                                ramp(-1, 0.5f, depth + traits->ragged * grain);
            uint8_t *texel = image_texel(color, x, y);
            const Vec3 rough = vec3_scale(pigment, 1.0f + 0.45f * grain);
            pigment_store(texel, vec3_lerp(pigment_load(texel), rough, cover * traits->opacity));
            field_row(&surface->height, y)[x] +=
                traits->relief * unit_clamp(2.0f * depth) * (1.0f + 0.5f * fray);
        }
    }
}

static void paint_marks(Image *color, BarkSurface *surface, const MarkTraits *traits,
                        uint32_t seed) {
    const float size = (float)color->width;
    Dice dice = {seed};
    for (int i = 0; i < traits->count; i++) {
        Mark mark;
        mark.x = size * (float)dice_unit(&dice);
        mark.y = size * (float)((i + dice_unit(&dice)) / traits->count); /* spread evenly */
        const float mottle =
            field_row(&surface->mottle, (int)mark.y % color->width)[(int)mark.x % color->width];
        const float scale =
            (float)(0.35 + 0.65 * square(dice_unit(&dice))) * (1.0f - 0.4f * mottle);
        const float texels = 0.5f * size / BARK_TILE_MM;
        mark.half_width = texels * traits->width * scale * (float)dice_range(&dice, 0.8, 1.2);
        mark.half_height = texels * traits->height * lerpf(scale, 1, 0.3f);
        paint_mark(color, surface, traits, mark);
    }
}

/* Makes the normal map. Dirt gathers in pits and weather bleaches edges, so it shades those too. */
static void paint_relief(Image *color, Image *normal, const Field *height) {
    const int size = height->size;
    const float run = 2.0f * BARK_TILE_MM / (float)size; /* mm between a texel's neighbours */
    const float half_range = UINT8_MAX / 2.0f;
    for (int y = 0; y < size; y++) {
        const float *above = field_row(height, wrap_index(y - 1, size));
        const float *row = field_row(height, y);
        const float *below = field_row(height, wrap_index(y + 1, size));
        uint8_t *colors = image_texel(color, 0, y);
        uint8_t *normals = image_texel(normal, 0, y);
        for (int x = 0; x < size; x++, colors += IMAGE_CHANNELS, normals += IMAGE_CHANNELS) {
            const float left = row[x > 0 ? x - 1 : size - 1];
            const float right = row[x + 1 < size ? x + 1 : 0];
            const Vec3 facing = vec3_normalize(vec3(left - right, below[x] - above[x], run));
            pigment_store(normals, vec3_scale(vec3_add(facing, vec3(1, 1, 1)), half_range));
            normals[3] = UINT8_MAX;
            const float proud = (4.0f * row[x] - left - right - above[x] - below[x]) / run;
            const float light = lerpf(0.7f, 1.15f, ramp(-2, 1, proud));
            pigment_store(colors, vec3_scale(pigment_load(colors), light));
        }
    }
}

bool paint_bark(Species species, int size, Image *color, Image *normal, weald_error *error) {
    const BarkTraits *traits = bark_traits(species);
    const uint32_t seed = hash_text(species, "bark");
    BarkSurface surface;
    *color = *normal = (Image){0};
    if (!image_create(color, size, size, error) || !image_create(normal, size, size, error) ||
        !bark_surface_create(&surface, traits, size, seed, error)) {
        image_release(color);
        image_release(normal);
        return false;
    }
    paint_colors(color, &surface, *traits);
    for (int i = 0; i < BARK_MARK_KINDS; i++) {
        paint_marks(color, &surface, &traits->marks[i], hash_mix(seed, i));
    }
    paint_relief(color, normal, &surface.height);
    bark_surface_release(&surface);
    return true;
}
