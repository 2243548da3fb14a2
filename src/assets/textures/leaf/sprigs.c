#include "assets/textures/leaf/sprigs.h"

#include <string.h>

#include "assets/textures/leaf/blade.h"
#include "assets/textures/leaf/conifer/needle_mips.h"
#include "base/hash.h"

#define SHORTEST_STROKE 1e-4f /* texels: a needle seen end on has no direction */
#define CORE_LIGHT 1.15f      /* of a twig's middle over its edges, which makes it look round */

static inline Color4 stroke_color(const Stroke *stroke, Float4 along, Float4 inside) {
    const Color4 color =
        color4_lerp(color4_of(stroke->from_color), color4_of(stroke->to_color), along);
    return color4_scale(color, lanes_choose(inside > 1, lanes_of(CORE_LIGHT), lanes_of(1)));
}

WIDE_LANES static void paint_stroke(const Canvas *canvas, Stroke stroke) {
    const float size = (float)canvas->size;
    const Vec3 from = vec3_scale(stroke.from, size);
    const Vec3 to = vec3_scale(stroke.to, size);
    const Vec3 axis = vec3_sub(to, from);
    if (vec3_dot(axis, axis) < SHORTEST_STROKE * SHORTEST_STROKE) {
        return;
    }
    const Vec3 ahead = vec3_scale(axis, 1.0f / vec3_dot(axis, axis));
    const float pad = MAX(stroke.from_radius, stroke.to_radius) * size + CANVAS_BLEED;
    const Span rows = canvas_span(canvas, MIN(from.y, to.y) - pad, MAX(from.y, to.y) + pad);
    const Span box = canvas_span(canvas, MIN(from.x, to.x) - pad, MAX(from.x, to.x) + pad);
    const Band band = band_along(from, axis, pad);
    for (int y = rows.first; y <= rows.last; y++) {
        const float rise = (float)y + 0.5f - from.y;
        for (Span left = band_span(band, y, box); left.first <= left.last; left.first += LANES) {
            const TexelRun texels = canvas_run(canvas, y, left);
            const Float4 run = texels.x - from.x;
            const Float4 along = lanes_unit_clamp(run * ahead.x + rise * ahead.y);
            const Float4 radius =
                lanes_lerp(lanes_of(stroke.from_radius), lanes_of(stroke.to_radius), along) * size;
            const Float4 off_x = run - axis.x * along;
            const Float4 off_y = rise - axis.y * along;
            const Float4 inside = radius - lanes_sqrt(off_x * off_x + off_y * off_y);
            const Color4 color = stroke_color(&stroke, along, inside);
            texels_store(texels.first,
                         texels_paint(texels_load(texels.first), texels.wanted, color, inside));
        }
    }
}

static void paint_layout(const Canvas *canvas, const SprigLayout *layout, const SprigTraits *traits,
                         const BladeShape *shape, StrokeFit *fit) {
    for (int layer = 0; layer < SPRIG_LAYERS; layer++) {
        for (size_t i = 0; i < layout->strokes.count; i++) {
            Stroke stroke = layout->strokes.items[i];
            if (stroke.layer == layer && fit(&stroke, traits, canvas->size)) {
                paint_stroke(canvas, stroke);
            }
        }
        for (size_t i = 0; i < layout->blades.count; i++) {
            if (layout->blades.items[i].layer == layer) {
                blade_paint(canvas, &layout->blades.items[i], shape);
            }
        }
    }
    for (size_t i = 0; i < layout->ovoids.count; i++) {
        ovoid_paint(canvas, &layout->ovoids.items[i]);
    }
}

/* Texels far from any leaf hold the leaves' usual colour, for mips that ignore alpha. */
static void paint_background(Image *image, const SprigTraits *traits, const SprigSeason *season) {
    const float usual_light = 0.94f;
    Vec3 middle =
        vec3_lerp(srgb_from_hex(traits->colors.cool), srgb_from_hex(traits->colors.warm), 0.5f);
    if (season) {
        const uint32_t borne =
            traits->blossom.amount > 0 ? traits->blossom.color : traits->fruit.color;
        const bool is_borne = season->is_overlay || traits->blossom.amount > 0;
        const Vec3 without_leaves = srgb_from_hex(is_borne ? borne : traits->twig.shoot.color);
        middle = vec3_lerp(without_leaves, sprig_season_color(season, middle, 0.5f, 0.5f),
                           season->leaves);
    }
    uint8_t texel[IMAGE_CHANNELS];
    srgb_store(texel, vec3_scale(middle, usual_light), 0);
    const Image whole = *image;
    for (int y = 0; y < whole.height; y++) {
        for (int x = 0; x < whole.width; x++) {
            memcpy(image_texel(&whole, x, y), texel, sizeof texel);
        }
    }
}

static Canvas cell_canvas(const Image *image, int cell) {
    const int side = image->width / SPRIG_GRID;
    uint8_t *corner = image_texel(image, cell % SPRIG_GRID * side, cell / SPRIG_GRID * side);
    return (Canvas){corner, image->width, side};
}

static bool paint_cells(Image *image, const SprigTraits *traits, const SprigSeason *season,
                        const BladeShape *shape, weald_error *error) {
    for (Image *mip = image; mip; mip = mip->half) {
        paint_background(mip, traits, season);
        if (needles_show_at(traits, mip->width / SPRIG_GRID / 2) && !image_add_half(mip, error)) {
            return false;
        }
    }
    const int strips = MAX(traits->strips, 1);
    for (int sprig = 0; sprig < SPRIG_GRID * SPRIG_GRID * strips; sprig++) {
        SprigLayout layout;
        SprigTraits own = *traits;
        own.cones.amount = sprig < strips ? traits->cones.amount : 0;
        if (!sprig_layout_grow(&layout, &own, shape, hash_mix(traits->seed, sprig), error)) {
            return false;
        }
        if (season) {
            sprig_season_apply(&layout, season,
                               (float)sprig / (float)(SPRIG_GRID * SPRIG_GRID * strips - 1));
        }
        if (strips > 1) {
            sprig_layout_move_to_strip(&layout, traits, sprig % strips);
        }
        for (const Image *mip = image; mip; mip = mip->half) {
            const Canvas canvas = cell_canvas(mip, sprig / strips);
            paint_layout(&canvas, &layout, traits, shape,
                         mip == image ? needle_fit_picture : needle_fit_mip);
        }
        sprig_layout_release(&layout);
    }
    return true;
}

bool paint_sprigs_in_season(const SprigTraits *traits, const SprigSeason *season, int size,
                            Image *color, weald_error *error) {
    BladeShape shape;
    *color = (Image){0};
    const bool painted = blade_shape_create(&shape, traits, error) &&
                         image_create(color, size, size, error) &&
                         paint_cells(color, traits, season, &shape, error);
    if (!painted) {
        image_release(color);
    }
    blade_shape_release(&shape);
    return painted;
}

bool paint_sprigs(const SprigTraits *traits, int size, Image *color, weald_error *error) {
    return paint_sprigs_in_season(traits, NULL, size, color, error);
}
