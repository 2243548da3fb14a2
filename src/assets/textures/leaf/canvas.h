/* One sprig's square of a picture, and anti-aliased painting on it. Places are in texels from the
 * square's bottom left corner, with y up. */
#pragma once

#include "assets/textures/image.h"
#include "assets/textures/texels.h"
#include "base/trig.h"

/* How far a shape's colour spreads into the transparent texels around it, in texels. */
#define CANVAS_BLEED 0.75f

typedef struct Canvas {
    uint8_t *corner; /* its top left texel */
    int stride;      /* texels in a row of the whole picture */
    int size;
} Canvas;

/* Whole texels from `first` to `last`, both included. */
typedef struct Span {
    int first, last;
} Span;

/* The unit vector at so many degrees clockwise from up. */
static inline Vec3 direction_of(float heading) {
    const SinCos turn = exact_sincos(radians(heading));
    return vec3((float)turn.sin, (float)turn.cos, 0);
}

static inline Vec3 right_of(Vec3 ahead) {
    return vec3(ahead.y, -ahead.x, 0);
}

static inline Float4 fraction(Float4 x) {
    const float lift = 64; /* more than any count of teeth or scales, so that it rounds down */
    return x + lift - lanes_trunc(x + lift);
}

/* 0 at whole numbers, and 1 half way between. */
static inline Float4 between_wholes(Float4 x) {
    return 1.0f - lanes_abs(2.0f * fraction(x) - 1.0f);
}

/* The rows or columns of the canvas whose middles lie between two places. */
static inline Span canvas_span(const Canvas *canvas, float low, float high) {
    return (Span){MAX(floor_to_int(low + 0.5f), 0),
                  MIN(floor_to_int(high - 0.5f), canvas->size - 1)};
}

/* A straight band: the places within `radius` of a line, in texels. */
typedef struct Band {
    Vec3 middle;
    float run;   /* of the line, for each texel that it rises */
    float reach; /* from the line to the band's edge, along a row */
} Band;

static inline Band band_along(Vec3 middle, Vec3 direction, float radius) {
    const float least_rise = 0.001f * vec3_length(direction); /* so that level bands divide too */
    const float rise = fabsf(direction.y) > least_rise ? direction.y : least_rise;
    return (Band){middle, direction.x / rise, radius * vec3_length(direction) / fabsf(rise)};
}

/* Those of a row's `columns` that lie in the band. */
static inline Span band_span(Band band, int y, Span columns) {
    const float x = band.middle.x + ((float)y + 0.5f - band.middle.y) * band.run;
    return (Span){MAX((int)(x - band.reach + 0.5f), columns.first),
                  MIN((int)(x + band.reach - 0.5f), columns.last)};
}

static inline uint8_t *canvas_texel(const Canvas *canvas, int x, int y) {
    return canvas->corner + ((size_t)(canvas->size - 1 - y) * canvas->stride + x) * IMAGE_CHANNELS;
}

/* The next few texels of a span. Near the canvas's side they start early, so as to stay on it. */
typedef struct TexelRun {
    uint8_t *first;
    Float4 x;    /* of their middles */
    Int4 wanted; /* a mask */
} TexelRun;

static inline TexelRun canvas_run(const Canvas *canvas, int y, Span columns) {
    const int first = MIN(columns.first, canvas->size - LANES);
    const Int4 x = first + (Int4){0, 1, 2, 3};
    return (TexelRun){canvas_texel(canvas, first, y), lanes_from_int(x) + 0.5f,
                      (x >= columns.first) & (x <= columns.last)};
}

/* Paints texels whose middles are `inside` texels within a shape's edge, or outside if negative. */
static inline Texels texels_paint(Texels under, Int4 wanted, Color4 color4, Float4 inside) {
    const float step_count = 5; /* of cover: few, so that a PNG packs well; it divides 255 */
    const Float4 steps = lanes_trunc(lanes_unit_clamp(inside + 0.5f) * step_count + 0.5f);
    const Float4 cover = steps * (UINT8_MAX / step_count);
    const Float4 alpha = under.alpha + lanes_trunc((UINT8_MAX - under.alpha) * steps / step_count);
    const Color4 blend = color4_lerp(under.color, color4, cover / lanes_max(alpha, lanes_of(1)));
    const Int4 replaced = (steps == step_count) | (under.alpha == 0);
    const Color4 painted = color4_round(color4_choose(replaced, color4, blend));
    const Int4 reached = wanted & (inside > -CANVAS_BLEED);
    return (Texels){color4_choose(reached, painted, under.color),
                    lanes_choose(reached, alpha, under.alpha)};
}
