#include "paint/blade.h"

#include "base/hash.h"
#include "base/trig.h"

#define FOLD_WIDENING 0.14f /* of the half that faces us, at a fold of 1 */
#define SHADOW_WIDTH 0.06f  /* of the shade that a leaf's edge lays on others, in its lengths */
#define SHADOW_DEPTH 0.15f
#define MIDRIB_OPACITY 0.8f
#define VEIN_OPACITY 0.6f

/* Shading comes in so many steps to the unit, since a PNG packs runs of one colour well. */
#define LIGHT_STEPS 12
#define VEIN_STEPS 4
#define SHADOW_STEPS 2

/* A place on a blade, in shares of its length, as if it lay flat and straight. */
typedef struct BladePlace {
    float along; /* from the base */
    float out;   /* from the midrib */
    float side;  /* 1 on the right, -1 on the left */
    float vein;  /* a whole number on each side vein */
} BladePlace;

typedef struct BladePainter {
    const Blade *blade;
    const BladeShape *shape;
    float length;        /* texels */
    float shadow_width;  /* texels */
    float narrowing[2];  /* of the left half and the right: true width over that which shows */
    float vein_shift[2]; /* the halves' veins alternate */
} BladePainter;

BladeShape blade_shape(const BladeTraits *traits) {
    BladeShape shape = {.traits = *traits};
    if (traits->width == 0) {
        return shape; /* a conifer's */
    }
    const double base = traits->base_taper;
    const double tip = traits->tip_taper;
    const double widest = base / (base + tip);
    for (int i = 0; i <= BLADE_PROFILE_STEPS; i++) {
        const double along = (double)i / BLADE_PROFILE_STEPS;
        const double t = along / (1.0 - traits->point);
        const double body = exact_pow(t / widest, base) * exact_pow((1 - t) / (1 - widest), tip);
        const double point = along > widest ? 0.8 * traits->width * (1.0 - along) : 0.0;
        shape.profile[i] = (float)MAX(0.5 * traits->width * body, point);
    }
    return shape;
}

static float bow_at(const Blade *blade, float along) {
    return 4.0f * blade->bow * along * (1.0f - along);
}

static float shown_width(const Blade *blade, float side) {
    return blade->turn * (1.0f + FOLD_WIDENING * blade->fold * side);
}

void blade_rim(const Blade *blade, const BladeShape *shape, Vec3 rim[BLADE_RIM_POINTS]) {
    static const float stations[BLADE_RIM_POINTS / 2] = {0,     0.06f, 0.2f, 0.38f,
                                                         0.56f, 0.74f, 0.9f, 1};
    const float slack = 0.025f; /* for the curve between stations */
    const Vec3 ahead = vec3_sub(blade->tip, blade->base);
    for (int i = 0; i < BLADE_RIM_POINTS; i++) {
        const float station = stations[i / 2];
        const float side = i % 2 ? 1.0f : -1.0f;
        const float out = shape->profile[(int)(station * BLADE_PROFILE_STEPS)] + slack;
        const float along = station - shape->traits.heart * (1.0f - station);
        const float across = bow_at(blade, along) + side * out * shown_width(blade, side);
        rim[i] = vec3_step(vec3_step(blade->base, ahead, along), right_of(ahead), across);
    }
}

static inline float fraction(float x) {
    const float lift = 64; /* more than any count of teeth, so that the cast rounds down */
    return x + lift - (float)(int)(x + lift);
}

/* 0 at whole numbers, and 1 half way between. */
static inline float between_wholes(float x) {
    return 1.0f - fabsf(2.0f * fraction(x) - 1.0f);
}

static inline BladePlace place_on_blade(const BladePainter *painter, float along, float across) {
    const BladeTraits *traits = &painter->shape->traits;
    const float from_midrib = across - bow_at(painter->blade, along);
    const int half = from_midrib > 0;
    const float out = fabsf(from_midrib) * painter->narrowing[half];
    const float root = along - traits->sweep * out * (0.8f + out); /* veins curve to the tip */
    return (BladePlace){along, out, half ? 1.0f : -1.0f,
                        root * traits->veins + painter->vein_shift[half]};
}

/* Positive inside the blade and negative outside; near the edge, roughly the distance to it. */
static inline float depth_inside(const BladeShape *shape, BladePlace place) {
    const BladeTraits *traits = &shape->traits;
    const float bulge = traits->heart * ramp(0, 0.12f, place.out) * (1.0f - place.along);
    const float along = place.along + bulge;
    if (along <= 0 || along >= 1) {
        return -place.out - 2.0f * MAX(-along, along - 1.0f);
    }
    const float step = along * BLADE_PROFILE_STEPS;
    const float *profile = &shape->profile[(int)step];
    const float width = lerpf(profile[0], profile[1], step - (float)(int)step);
    const float sinus = between_wholes(place.vein);
    const float narrowed = 0.5f * sinus * sinus * (1.0f + sinus); /* lobes are broad and round */
    const float notch = smoothstepf(0, 1, narrowed);
    const float tooth = 1.0f - fraction(place.vein * traits->teeth_per_vein);
    const float peak = 0.7f; /* off centre, so that teeth lean toward the tip */
    const float bite =
        traits->teeth * MIN(tooth * (1.0f / peak), (1.0f - tooth) * (1.0f / (1.0f - peak)));
    return width * (1.0f - traits->lobes * notch) - bite * ramp(0, 0.15f, width) - place.out;
}

/* The distance inside the edge in texels, from how fast `depth` changes. */
static float texels_inside(const BladePainter *painter, float along, float across, float depth) {
    const float nudge = 0.5f / painter->length;
    const float ahead =
        depth_inside(painter->shape, place_on_blade(painter, along + nudge, across));
    const float slope_along = (ahead - depth) / nudge;
    const float slope_across = 1.0f / painter->blade->turn;
    return depth * painter->length / sqrtf(slope_along * slope_along + slope_across * slope_across);
}

/* The share of a texel that a line covers, given its half width and distance in texels. */
static inline float line_cover(float radius, float distance) {
    return MIN(unit_clamp(radius + 0.5f - distance), 2.0f * radius);
}

static inline float stepped(float x, float steps) {
    return (float)(int)(x * steps + 0.5f) * (1.0f / steps);
}

/* How much lighter than the leaf's own colour a place is. `edgeward` is 1 at its widest. */
static inline float blade_light(const BladePainter *painter, BladePlace place, float edgeward) {
    const float at_base = 0.92f;
    const float toward_tip = 0.1f * place.along;
    const float toward_edge = 0.07f * edgeward;
    const float fold = 0.11f * painter->blade->fold * place.side * (1.0f - 0.8f * edgeward);
    const float from_vein = between_wholes(place.vein);
    const float pucker = 0.22f * (fraction(place.vein) - 0.5f) * (1.0f - from_vein * from_vein);
    return at_base + toward_tip + toward_edge + fold + painter->shape->traits.quilt * pucker;
}

/* How much of the veins' colour shows at a place, 0 to 1. */
static inline float veining(const BladePainter *painter, BladePlace place, float edgeward) {
    const float midrib_radius = painter->length * lerpf(0.012f, 0.003f, place.along);
    const float midrib = MIDRIB_OPACITY * line_cover(midrib_radius, painter->length * place.out);
    if (painter->shape->traits.veins == 0) {
        return midrib;
    }
    const float slant = 0.75f; /* veins lie closer to each other than their roots do */
    const float half_gap = 0.5f * slant * painter->length / painter->shape->traits.veins;
    const float vein_radius = painter->length * lerpf(0.0052f, 0.0012f, edgeward);
    const float vein =
        VEIN_OPACITY * line_cover(vein_radius, half_gap * between_wholes(place.vein));
    return MAX(midrib, vein);
}

static inline Vec3 blade_color(const BladePainter *painter, BladePlace place) {
    const Blade *blade = painter->blade;
    const float edgeward = place.out * 2.0f / painter->shape->traits.width;
    const float light = stepped(blade_light(painter, place, edgeward), LIGHT_STEPS);
    const float vein = stepped(veining(painter, place, edgeward), VEIN_STEPS);
    return vec3_lerp(vec3_scale(blade->color, light), blade->vein_color, vein);
}

static inline void paint_texel(const BladePainter *painter, uint8_t *texel, float along,
                               float across) {
    const float clearly_inside = 2.5f; /* texels of depth: beyond it the edge's slope is moot */
    const BladePlace place = place_on_blade(painter, along, across);
    const float depth = depth_inside(painter->shape, place);
    float inside = depth * painter->length;
    if (fabsf(inside) < clearly_inside) {
        inside = texels_inside(painter, along, across, depth);
    }
    if (inside < 0.5f && inside > -painter->shadow_width && texel[3] > 0) {
        const float shade = stepped(ramp(-painter->shadow_width, 0, inside), SHADOW_STEPS);
        pigment_store(texel, vec3_scale(pigment_load(texel), 1.0f - SHADOW_DEPTH * shade));
    }
    if (inside > 0.5f) {
        texel_paint(texel, blade_color(painter, place), inside);
    } else if (inside > -CANVAS_BLEED) {
        texel_paint(texel, painter->blade->color, inside);
    }
}

/* The texels around a blade, out to `pad` beyond its rim. */
static void find_box(const Canvas *canvas, const BladePainter *painter, float pad, Span *rows,
                     Span *columns) {
    const float size = (float)canvas->size;
    Vec3 rim[BLADE_RIM_POINTS];
    blade_rim(painter->blade, painter->shape, rim);
    Vec3 low = rim[0];
    Vec3 high = rim[0];
    for (int i = 1; i < BLADE_RIM_POINTS; i++) {
        low = vec3_min(low, rim[i]);
        high = vec3_max(high, rim[i]);
    }
    *rows = canvas_span(canvas, low.y * size - pad, high.y * size + pad);
    *columns = canvas_span(canvas, low.x * size - pad, high.x * size + pad);
}

void blade_paint(const Canvas *canvas, const Blade *blade, const BladeShape *shape) {
    const float size = (float)canvas->size;
    const Vec3 base = vec3_scale(blade->base, size);
    const Vec3 axis = vec3_sub(vec3_scale(blade->tip, size), base);
    const float vein_shift = (float)hash_unit(blade->seed);
    const BladePainter painter = {
        .blade = blade,
        .shape = shape,
        .length = vec3_length(axis),
        .shadow_width = SHADOW_WIDTH * vec3_length(axis),
        .narrowing = {1.0f / shown_width(blade, -1), 1.0f / shown_width(blade, 1)},
        .vein_shift = {vein_shift, vein_shift + 0.35f},
    };
    const float pad = MAX(painter.shadow_width, CANVAS_BLEED);
    const float widest = 0.5f * shape->traits.width * shown_width(blade, copysignf(1, blade->fold));
    const Band band = band_along(base, axis, (widest + fabsf(blade->bow)) * painter.length + pad);
    const Vec3 ahead = vec3_scale(axis, 1.0f / vec3_dot(axis, axis));
    Span rows;
    Span box;
    find_box(canvas, &painter, pad, &rows, &box);
    for (int y = rows.first; y <= rows.last; y++) {
        const Span columns = band_span(band, y, box);
        for (int x = columns.first; x <= columns.last; x++) {
            const Vec3 offset = vec3_sub(vec3((float)x + 0.5f, (float)y + 0.5f, 0), base);
            paint_texel(&painter, canvas_texel(canvas, x, y), vec3_dot(offset, ahead),
                        vec3_dot(offset, right_of(ahead)));
        }
    }
}
