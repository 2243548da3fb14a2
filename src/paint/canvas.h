/* One sprig's square of a picture, and anti-aliased painting on it. Places are in texels from the
 * square's bottom left corner, with y up. */
#pragma once

#include "paint/image.h"
#include "paint/pigment.h"

/* How far a shape's colour spreads into the transparent texels around it, in texels. */
#define CANVAS_BLEED 1.5f

typedef struct Canvas {
    Image *image;
    int left, top; /* in the image */
    int size;
} Canvas;

/* Whole texels from `first` to `last`, both included. */
typedef struct Span {
    int first, last;
} Span;

static inline Vec3 right_of(Vec3 ahead) {
    return vec3(ahead.y, -ahead.x, 0);
}

/* The rows or columns of the canvas whose middles lie between two places. */
static inline Span canvas_span(const Canvas *canvas, float low, float high) {
    return (Span){MAX(floor_to_int(low + 0.5f), 0),
                  MIN(floor_to_int(high - 0.5f), canvas->size - 1)};
}

static inline uint8_t *canvas_texel(const Canvas *canvas, int x, int y) {
    return image_texel(canvas->image, canvas->left + x, canvas->top + canvas->size - 1 - y);
}

/* Paints a texel whose middle is `inside` texels within a shape's edge, or outside if negative. */
static inline void texel_paint(uint8_t *texel, Vec3 pigment, float inside) {
    const float alpha_steps = 5; /* few, so that a PNG packs well; it divides 255 */
    const float cover = (float)(int)(unit_clamp(inside + 0.5f) * alpha_steps + 0.5f) / alpha_steps;
    if (cover >= 1 || texel[3] == 0) {
        pigment_store(texel, pigment);
        texel[3] = (uint8_t)(cover * UINT8_MAX + 0.5f);
    } else if (cover > 0) {
        const float alpha = lerpf((float)texel[3] / UINT8_MAX, 1, cover);
        pigment_store(texel, vec3_lerp(pigment_load(texel), pigment, cover / alpha));
        texel[3] = (uint8_t)(alpha * UINT8_MAX + 0.5f);
    }
}
