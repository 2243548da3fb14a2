#include "assets/textures/bark/marks.h"

#include "assets/textures/color.h"
#include "base/hash.h"

/* How far a wholly ragged edge may spread, as a share of the mark's size. */
#define MOST_FRAY 0.5f

/* How many times over the marks of one kind may cover a tile, which bounds the work. */
#define MOST_COATS 4

/* One mark, in texels. */
typedef struct Mark {
    const MarkTraits *traits;
    float x, y;
    float half_width, half_height;
} Mark;

/* 1 at a mark's middle and 0 at its edge, before it frays. */
static float depth_in_mark(const Mark *mark, int x, int y) {
    const float out = fabsf((float)x - mark->x) / mark->half_width;
    const float sag = mark->traits->droop * (2.0f * out - 1.0f);
    const float down = ((float)y - mark->y) / mark->half_height - sag;
    return 1.0f - lerpf(out, out * out, mark->traits->roundness) - fabsf(down);
}

static void paint_texel(Image *color, BarkSurface *surface, const Mark *mark, int x, int y,
                        float smooth_depth) {
    const float mottling = 0.45f; /* how much the grain shows in a mark's colour */
    const MarkTraits *traits = mark->traits;
    const float grain = field_row(&surface->grain, y)[x];
    const float cross_grain = field_row(&surface->grain, x)[y];
    const float fray = 0.65f * (grain + cross_grain);
    const float depth = smooth_depth + traits->ragged * MIN(fray, MOST_FRAY);
    const float solid = ramp(-1, 0.5f, depth + traits->ragged * grain);
    const float edge = MIN(unit_clamp(depth * mark->half_height + 0.5f), 1.5f * mark->half_height);
    const float cover = edge * solid * traits->opacity;
    const Vec3 srgb =
        vec3_scale(srgb_from_hex(traits->color), positive_part(1.0f + mottling * grain));
    uint8_t *texel = image_texel(color, x, y);
    srgb_store(texel, vec3_lerp(srgb_load(texel), srgb, cover), UINT8_MAX);
    field_row(&surface->height, y)[x] +=
        traits->relief * ramp(0, 0.5f, depth) * (1.0f + 0.5f * fray);
}

static void paint_mark(Image *color, BarkSurface *surface, const Mark *mark) {
    const float spread = MOST_FRAY * mark->traits->ragged;
    const float reach_x = mark->half_width * (1.0f + spread) + 1.0f;
    const float reach_y = mark->half_height * (1.0f + spread) * (1.0f + mark->traits->droop) + 1.0f;
    const float faintest = -spread - 0.5f / mark->half_height; /* the depth at which it ends */
    for (int y = floor_to_int(mark->y - reach_y); y <= floor_to_int(mark->y + reach_y); y++) {
        for (int x = floor_to_int(mark->x - reach_x); x <= floor_to_int(mark->x + reach_x); x++) {
            const float depth = depth_in_mark(mark, x, y);
            if (depth > faintest) {
                paint_texel(color, surface, mark, wrap_index(x, color->width),
                            wrap_index(y, color->height), depth);
            }
        }
    }
}

void marks_paint(Image *color, BarkSurface *surface, const MarkTraits *traits, uint32_t seed) {
    const float smallest = 0.35f; /* as a share of the largest */
    const int size = color->width;
    const float half_texels_per_mm = 0.5f * (float)size / BARK_TILE_MM;
    const float area = traits->width * traits->height * (1.0f + traits->droop);
    const int count = MIN(traits->count, (int)(MOST_COATS * BARK_TILE_MM * BARK_TILE_MM / area));
    Rng rng = {seed};
    for (int i = 0; i < count; i++) {
        const int x = (int)(size * rng_unit(&rng));
        const int y = (int)(size * (i + rng_unit(&rng)) / count); /* spread evenly */
        const float drift = 1.0f - 0.35f * field_row(&surface->mottle, y)[x];
        const float scale = lerpf(smallest, 1, (float)square(rng_unit(&rng))) * drift;
        const float stretch = (float)rng_range(&rng, 0.8, 1.2);
        const Mark mark = {
            .traits = traits,
            .x = (float)x,
            .y = (float)y,
            .half_width = half_texels_per_mm * traits->width * scale * stretch,
            .half_height = half_texels_per_mm * traits->height * sqrtf(scale),
        };
        paint_mark(color, surface, &mark);
    }
}
