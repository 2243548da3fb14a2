#include "paint/bark.h"

#include "base/hash.h"
#include "paint/bark_surface.h"
#include "paint/pigment.h"

#define ALGAE_COLOR 0x66763e

static void color_row(Image *color, const BarkSurface *surface, const BarkTraits *traits, int y) {
    const int size = color->width;
    const float *grain = field_row(&surface->grain, y);
    const float *mottle = field_row(&surface->mottle, y);
    const float *blotch = field_row(&surface->blotch, y);
    const float *damp = field_row(&surface->mottle, (y + size / 2) % size);
    const float *hollow = field_row(&surface->hollow, y);
    const float *tint = field_row(&surface->tint, y);
    const Vec3 faces[] = {pigment_from_hex(traits->faces[0]), pigment_from_hex(traits->faces[1])};
    const Vec3 flank = pigment_from_hex(traits->flank);
    const Vec3 crevice = pigment_from_hex(traits->crevice);
    const Vec3 lichen = pigment_from_hex(traits->lichen);
    const float lichen_amount = traits->lichen_amount;
    const float algae_amount = traits->algae_amount;
    const float contrast = traits->grain_contrast;
    uint8_t *texel = image_texel(color, 0, y);
    for (int x = 0; x < size; x++, texel += IMAGE_CHANNELS) {
        Vec3 pigment = vec3_lerp(faces[0], faces[1], ramp(-0.9f, 0.9f, mottle[x] + tint[x]));
        const float crust =
            ramp(0, 0.12f, blotch[x] + 0.3f * grain[x] - 1.0f + 1.5f * lichen_amount);
        pigment = vec3_lerp(pigment, lichen, crust * MIN(3.0f * lichen_amount, 0.7f));
        pigment = vec3_lerp(pigment, flank, ramp(0.02f, 0.4f, hollow[x]));
        pigment = vec3_lerp(pigment, pigment_from_hex(ALGAE_COLOR),
                            algae_amount * ramp(-0.1f, 0.9f, damp[x]));
        pigment = vec3_lerp(pigment, crevice, ramp(0.3f, 0.85f, hollow[x]));
        pigment_store(texel, vec3_scale(pigment, 1.0f + contrast * grain[x] + 0.08f * tint[x]));
        texel[3] = UINT8_MAX;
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
            const float fray = 0.7f * grain + 0.5f * field_row(&surface->grain, x)[y];
            const float out = fabsf((float)i - mark.x) / mark.half_width;
            const float down =
                ((float)row - mark.y) / mark.half_height - 2.0f * traits->droop * (out - 0.3f);
            const float depth = 1.0f - lerpf(out, out * out, traits->roundness) - fabsf(down) +
                                traits->ragged * clampf(fray, -1, 0.5f);
            const float cover = unit_clamp(depth * mark.half_height + 0.4f);
            uint8_t *texel = image_texel(color, x, y);
            const Vec3 rough = vec3_scale(pigment, 1.0f + 0.3f * fray);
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

static void paint_normals(Image *normal, const Field *height) {
    const int size = height->size;
    const float run = 2.0f * BARK_TILE_MM / (float)size; /* mm between a texel's neighbours */
    const float half_range = UINT8_MAX / 2.0f;
    for (int y = 0; y < size; y++) {
        const float *above = field_row(height, wrap_index(y - 1, size));
        const float *row = field_row(height, y);
        const float *below = field_row(height, wrap_index(y + 1, size));
        uint8_t *texel = image_texel(normal, 0, y);
        for (int x = 0; x < size; x++, texel += IMAGE_CHANNELS) {
            const float left = row[x > 0 ? x - 1 : size - 1];
            const float right = row[x + 1 < size ? x + 1 : 0];
            const Vec3 facing = vec3_normalize(vec3(left - right, below[x] - above[x], run));
            pigment_store(texel, vec3_scale(vec3_add(facing, vec3(1, 1, 1)), half_range));
            texel[3] = UINT8_MAX;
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
    for (int y = 0; y < size; y++) {
        color_row(color, &surface, traits, y);
    }
    for (int i = 0; i < BARK_MARK_KINDS; i++) {
        paint_marks(color, &surface, &traits->marks[i], hash_mix(seed, i));
    }
    paint_normals(normal, &surface.height);
    bark_surface_release(&surface);
    return true;
}
