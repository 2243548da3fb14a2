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

/* Painting */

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

/* Outlines */

/* How far the sprig reaches in a direction of unit length, from the square's origin. */
static float reach_toward(const SprigLayout *layout, const BladeShape *shape, Vec3 direction) {
    float reach = -INFINITY;
    for (size_t i = 0; i < layout->strokes.count; i++) {
        const Stroke *stroke = &layout->strokes.items[i];
        reach = MAX(reach, vec3_dot(stroke->from, direction) + stroke->from_radius);
        reach = MAX(reach, vec3_dot(stroke->to, direction) + stroke->to_radius);
    }
    for (size_t i = 0; i < layout->blades.count; i++) {
        Vec3 rim[BLADE_RIM_POINTS];
        blade_rim(&layout->blades.items[i], shape, rim);
        for (int k = 0; k < BLADE_RIM_POINTS; k++) {
            reach = MAX(reach, vec3_dot(rim[k], direction));
        }
    }
    return reach + 0.004f; /* where soft edges overlap, they add up a little further out */
}

/* Cuts the largest triangle that it can from a corner of the sprig's box. The corner lies between
 * the sides that face `first` and `second`; the cut's ends lie on those sides, in that order. */
static void cut_corner(const SprigLayout *layout, const BladeShape *shape, Vec3 first, Vec3 second,
                       SprigCorner ends[2]) {
    static const float slopes[] = {0.4f, 0.55f, 0.75f, 1, 1.35f, 1.8f, 2.5f};
    Vec3 corner = vec3_add(vec3_scale(first, reach_toward(layout, shape, first)),
                           vec3_scale(second, reach_toward(layout, shape, second)));
    corner.y = MAX(corner.y, 0.0f); /* the twig's round end pokes out of the square */
    float largest = -1;
    for (size_t i = 0; i < COUNT_OF(slopes); i++) {
        const Vec3 facing = vec3_normalize(vec3_step(first, second, slopes[i]));
        const float spare = vec3_dot(corner, facing) - reach_toward(layout, shape, facing);
        const float down_first = MAX(spare, 0.0f) / vec3_dot(second, facing);
        const float down_second = MAX(spare, 0.0f) / vec3_dot(first, facing);
        if (down_first * down_second > largest) {
            largest = down_first * down_second;
            const Vec3 start = vec3_step(corner, second, -down_first);
            const Vec3 end = vec3_step(corner, first, -down_second);
            ends[0] = (SprigCorner){start.x, start.y};
            ends[1] = (SprigCorner){end.x, end.y};
        }
    }
}

bool sprig_outline(Species species, int cell, SprigOutline *outline, weald_error *error) {
    static const Vec3 sides[] = {{0, -1, 0}, {1, 0, 0}, {0, 1, 0}, {-1, 0, 0}};
    SprigLayout layout;
    if (!grow_cell(&layout, species, cell, error)) {
        return false;
    }
    const BladeShape shape = blade_shape(&sprig_traits(species)->blade);
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        cut_corner(&layout, &shape, sides[i], sides[(i + 1) % COUNT_OF(sides)],
                   &outline->corners[2 * i]);
    }
    sprig_layout_release(&layout);
    return true;
}
