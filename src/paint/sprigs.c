#include "paint/sprigs.h"

#include <assert.h>
#include <string.h>

#include "base/hash.h"
#include "paint/blade.h"

#define CORE_LIGHT 1.15f /* of a twig's middle over its edges, which makes it look round */

static bool grow_cell(SprigLayout *layout, Species species, int cell, weald_error *error) {
    assert(cell >= 0 && cell < SPRIG_GRID * SPRIG_GRID);
    return sprig_layout_grow(layout, sprig_traits(species), hash_mix(species, cell), error);
}

static void paint_stroke(const Canvas *canvas, Stroke stroke) {
    const float size = (float)canvas->size;
    const Vec3 from = vec3_scale(stroke.from, size);
    const Vec3 to = vec3_scale(stroke.to, size);
    const Vec3 axis = vec3_sub(to, from);
    const Vec3 ahead = vec3_scale(axis, 1.0f / vec3_dot(axis, axis));
    const float pad = MAX(stroke.from_radius, stroke.to_radius) * size + CANVAS_BLEED;
    const Span rows = canvas_span(canvas, MIN(from.y, to.y) - pad, MAX(from.y, to.y) + pad);
    const Span box = canvas_span(canvas, MIN(from.x, to.x) - pad, MAX(from.x, to.x) + pad);
    const Band band = band_along(from, axis, pad);
    for (int y = rows.first; y <= rows.last; y++) {
        const Span columns = band_span(band, y, box);
        for (int x = columns.first; x <= columns.last; x++) {
            const Vec3 offset = vec3_sub(vec3((float)x + 0.5f, (float)y + 0.5f, 0), from);
            const float along = unit_clamp(vec3_dot(offset, ahead));
            const float radius = lerpf(stroke.from_radius, stroke.to_radius, along) * size;
            const float inside = radius - vec3_length(vec3_step(offset, axis, -along));
            if (inside > -CANVAS_BLEED) {
                const Vec3 color = vec3_lerp(stroke.from_color, stroke.to_color, along);
                const float light = inside > 1 ? CORE_LIGHT : 1.0f;
                texel_paint(canvas_texel(canvas, x, y), vec3_scale(color, light), inside);
            }
        }
    }
}

static void paint_layout(const Canvas *canvas, const SprigLayout *layout, const BladeShape *shape) {
    for (int layer = 0; layer < SPRIG_LAYERS; layer++) {
        for (size_t i = 0; i < layout->strokes.count; i++) {
            if (layout->strokes.items[i].layer == layer) {
                paint_stroke(canvas, layout->strokes.items[i]);
            }
        }
        for (size_t i = 0; i < layout->blades.count; i++) {
            if (layout->blades.items[i].layer == layer) {
                blade_paint(canvas, &layout->blades.items[i], shape);
            }
        }
    }
}

/* Texels far from any leaf hold the leaves' usual colour, for mips that ignore alpha. */
static void paint_background(Image *image, const SprigTraits *traits) {
    const float usual_light = 0.94f;
    const Vec3 middle =
        vec3_lerp(pigment_from_hex(traits->cool), pigment_from_hex(traits->warm), 0.5f);
    uint8_t texel[IMAGE_CHANNELS] = {0};
    pigment_store(texel, vec3_scale(middle, usual_light));
    const Image whole = *image;
    for (int y = 0; y < whole.height; y++) {
        for (int x = 0; x < whole.width; x++) {
            memcpy(image_texel(&whole, x, y), texel, sizeof texel);
        }
    }
}

bool paint_sprigs(Species species, int size, Image *color, weald_error *error) {
    if (!image_create(color, size, size, error)) {
        return false;
    }
    const SprigTraits *traits = sprig_traits(species);
    const BladeShape shape = blade_shape(&traits->blade);
    const int side = size / SPRIG_GRID;
    paint_background(color, traits);
    for (int cell = 0; cell < SPRIG_GRID * SPRIG_GRID; cell++) {
        uint8_t *corner = image_texel(color, cell % SPRIG_GRID * side, cell / SPRIG_GRID * side);
        const Canvas canvas = {corner, size, side};
        SprigLayout layout;
        if (!grow_cell(&layout, species, cell, error)) {
            image_release(color);
            return false;
        }
        paint_layout(&canvas, &layout, &shape);
        sprig_layout_release(&layout);
    }
    return true;
}
