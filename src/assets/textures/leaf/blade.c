#include "assets/textures/leaf/blade.h"

#include "base/hash.h"
#include "base/trig.h"

#define FOLD_WIDENING 0.14f /* of the half that faces us, at a fold of 1 */
#define SHADOW_WIDTH 0.09f  /* of the shade that a leaf's edge lays on others, in its lengths */
#define SHADOW_DEPTH 0.22f
#define LOBE_WIDTH 0.6f /* over which the veins and shading of a palmate lobe fade */
#define MIDRIB_OPACITY 0.8f
#define VEIN_OPACITY 0.6f
#define EDGE_WIDTH 0.012f  /* of the line around a blade, in its lengths */
#define SKY_COLOR 0xd8e8f0 /* that a glossy blade mirrors */

/* Shading comes in so many steps to the unit, since a PNG packs runs of one colour well. */
#define LIGHT_STEPS 12
#define VEIN_STEPS 4
#define SHADOW_STEPS 2

/* Four places on a blade, in shares of its length, as if it lay flat and straight. */
typedef struct BladePlaces {
    Float4 along; /* from the base */
    Float4 out;   /* from the midrib */
    Float4 side;  /* 1 on the right, -1 on the left */
    Float4 vein;  /* a whole number on each side vein */
} BladePlaces;

typedef struct BladePainter {
    const LeafBlade *blade;
    const BladeShape *shape;
    float length;        /* texels */
    float shadow_width;  /* texels */
    float narrowing[2];  /* of the left half and the right: true width over that which shows */
    float vein_shift[2]; /* the halves' veins alternate */
} BladePainter;

static void fill_profile(BladeShape *shape) {
    const BladeTraits *traits = &shape->traits;
    const double base = traits->base_taper;
    const double tip = traits->tip_taper;
    const double widest = base / (base + tip);
    for (int i = 0; i <= BLADE_PROFILE_STEPS; i++) {
        const double along = (double)i / BLADE_PROFILE_STEPS;
        const double t = along / (1.0 - traits->point);
        const double body = exact_pow(t / widest, base) * exact_pow((1 - t) / (1 - widest), tip);
        const double point = along > widest ? 0.8 * traits->width * (1.0 - along) : 0.0;
        shape->profile[i] = (float)MAX(0.5 * traits->width * body, point);
    }
}

bool blade_shape_create(BladeShape *shape, const SprigTraits *traits, weald_error *error) {
    *shape = (BladeShape){.traits = traits->blade, .is_palmate = traits->form == LEAF_PALMATE};
    if (shape->is_palmate) {
        shape->traits.width = LOBE_WIDTH;
        return palmate_create(&shape->palmate, &traits->palmate, error);
    }
    fill_profile(shape);
    return true;
}

void blade_shape_release(BladeShape *shape) {
    palmate_release(&shape->palmate);
}

static inline Float4 bow_at(const LeafBlade *blade, Float4 along) {
    return 4.0f * blade->bow * along * (1.0f - along);
}

static float shown_width(const LeafBlade *blade, float side) {
    return blade->turn * (1.0f + FOLD_WIDENING * blade->fold * side);
}

static void palmate_rim(const LeafBlade *blade, const Palmate *palmate, Vec3 *rim) {
    const Vec3 ahead = vec3_sub(blade->tip, blade->base);
    for (int i = 0; i < BLADE_RIM_POINTS; i++) {
        const Vec3 corner = palmate->hull[i];
        const float across = corner.x * shown_width(blade, copysignf(1, corner.x));
        rim[i] = vec3_step(vec3_step(blade->base, ahead, corner.y), right_of(ahead), across);
    }
}

void blade_rim(const LeafBlade *blade, const BladeShape *shape, Vec3 rim[BLADE_RIM_POINTS]) {
    if (shape->is_palmate) {
        palmate_rim(blade, &shape->palmate, rim);
        return;
    }
    static const float stations[BLADE_RIM_POINTS / 2] = {0,     0.06f, 0.2f, 0.38f,
                                                         0.56f, 0.74f, 0.9f, 1};
    const float slack = 0.025f; /* for the curve between stations */
    const Vec3 ahead = vec3_sub(blade->tip, blade->base);
    for (int i = 0; i < BLADE_RIM_POINTS; i++) {
        const float station = stations[i / 2];
        const float side = i % 2 ? 1.0f : -1.0f;
        const float out = shape->profile[(int)(station * BLADE_PROFILE_STEPS)] + slack;
        const float along = station - shape->traits.heart * (1.0f - station);
        const float across =
            bow_at(blade, lanes_of(along))[0] + side * out * shown_width(blade, side);
        rim[i] = vec3_step(vec3_step(blade->base, ahead, along), right_of(ahead), across);
    }
}

static inline Float4 by_half(Int4 on_right, const float halves[2]) {
    return lanes_choose(on_right, lanes_of(halves[1]), lanes_of(halves[0]));
}

/* Where the vein through a place leaves the midrib. Veins curve toward the tip. */
static inline Float4 vein_root(const BladeTraits *traits, Float4 along, Float4 out) {
    return along - traits->sweep * out * (0.8f + out);
}

static inline BladePlaces places_on_blade(const BladePainter *painter, Float4 along,
                                          Float4 across) {
    const BladeTraits *traits = &painter->shape->traits;
    const Float4 from_midrib = across - bow_at(painter->blade, along);
    const Int4 on_right = from_midrib > 0;
    const Float4 out = lanes_abs(from_midrib) * by_half(on_right, painter->narrowing);
    const Float4 root = vein_root(traits, along, out);
    return (BladePlaces){along, out, by_half(on_right, (const float[]){-1, 1}),
                         root * traits->veins + by_half(on_right, painter->vein_shift)};
}

/* `along` must be from 0 to under 1. */
static inline Float4 profile_at(const BladeShape *shape, Float4 along) {
    const Float4 step = along * BLADE_PROFILE_STEPS;
    const Int4 at = lanes_to_int(step);
    const float *before = shape->profile;
    const float *after = before + 1;
    return lanes_lerp((Float4){before[at[0]], before[at[1]], before[at[2]], before[at[3]]},
                      (Float4){after[at[0]], after[at[1]], after[at[2]], after[at[3]]},
                      step - lanes_from_int(at));
}

/* The half width that lobes and teeth leave. */
static inline Float4 cut_edge(const BladeTraits *traits, Float4 width, Float4 vein) {
    const Float4 sinus = between_wholes(vein);
    const Float4 narrowed = 0.5f * sinus * sinus * (1.0f + sinus); /* lobes are broad and round */
    const Float4 notch = narrowed * narrowed * (3.0f - 2.0f * narrowed);
    const Float4 tooth = 1.0f - fraction(vein * traits->teeth_per_vein);
    const float peak = 0.7f; /* off centre, so that teeth lean toward the tip */
    const Float4 bite =
        traits->teeth * lanes_min(tooth * (1.0f / peak), (1.0f - tooth) * (1.0f / (1.0f - peak)));
    const Float4 from_spine = 1.0f - sinus;
    const Float4 hollow = 1.0f - from_spine * from_spine * from_spine;
    const Float4 left = (1.0f - traits->lobes * notch) * (1.0f - traits->spines * hollow);
    return width * left - bite * lanes_ramp(0, 0.15f, width);
}

/* Positive inside the blade and negative outside; near the edge, roughly the distance to it. */
static inline Float4 depth_inside(const BladeShape *shape, BladePlaces place) {
    const BladeTraits *traits = &shape->traits;
    const Float4 bulge = traits->heart * lanes_ramp(0, 0.12f, place.out) * (1.0f - place.along);
    const Float4 cleft = traits->notch * lanes_ramp(0.22f, 0, place.out) * place.along;
    const Float4 along = place.along + bulge + cleft;
    const Int4 beside = (along > 0) & (along < 1);
    const Float4 width = profile_at(shape, lanes_choose(beside, along, lanes_of(0)));
    const Float4 past_end = -place.out - 2.0f * lanes_max(-along, along - 1.0f);
    return lanes_choose(beside, cut_edge(traits, width, place.vein) - place.out, past_end);
}

/* The distance inside the edge in texels, from how fast `depth` changes. */
static inline Float4 texels_inside(const BladePainter *painter, Float4 along, Float4 across,
                                   Float4 depth) {
    const float nudge = 0.5f / painter->length;
    const Float4 ahead =
        depth_inside(painter->shape, places_on_blade(painter, along + nudge, across));
    const Float4 slope_along = (ahead - depth) / nudge;
    const float slope_across = 1.0f / painter->blade->turn;
    return depth * painter->length /
           lanes_sqrt(slope_along * slope_along + slope_across * slope_across);
}

/* The share of a texel that a line covers, given its half width and distance in texels. */
static inline Float4 line_cover(Float4 radius, Float4 distance) {
    return lanes_min(lanes_unit_clamp(radius + 0.5f - distance), 2.0f * radius);
}

static inline Float4 stepped(Float4 x, float steps) {
    return lanes_trunc(x * steps + 0.5f) * (1.0f / steps);
}

/* How much lighter than the leaf's own colour a place is. `edgeward` is 1 at its widest. */
static inline Float4 blade_light(const BladePainter *painter, BladePlaces place, Float4 edgeward) {
    const float at_middle = 0.97f;
    const Float4 toward_tip = (0.1f + 0.3f * painter->blade->arch) * (place.along - 0.5f);
    const Float4 toward_edge = 0.07f * edgeward;
    const Float4 fold = 0.16f * painter->blade->fold * place.side * (1.0f - 0.8f * edgeward);
    const Float4 from_vein = between_wholes(place.vein);
    const Float4 pucker = 0.22f * (fraction(place.vein) - 0.5f) * (1.0f - from_vein * from_vein);
    return at_middle + toward_tip + toward_edge + fold + painter->shape->traits.quilt * pucker;
}

/* How much of the veins' colour shows at a place, 0 to 1. */
static inline Float4 veining(const BladePainter *painter, BladePlaces place, Float4 edgeward) {
    const float length = painter->length;
    const Float4 midrib_radius =
        length * lanes_lerp(lanes_of(0.012f), lanes_of(0.003f), place.along);
    const Float4 midrib = MIDRIB_OPACITY * line_cover(midrib_radius, length * place.out);
    if (painter->shape->traits.veins == 0) {
        return midrib;
    }
    const float slant = 0.75f; /* veins lie closer to each other than their roots do */
    const float half_gap = 0.5f * slant * length / painter->shape->traits.veins;
    const Float4 vein_radius = length * lanes_lerp(lanes_of(0.0052f), lanes_of(0.0012f), edgeward);
    const Float4 vein =
        VEIN_OPACITY * line_cover(vein_radius, half_gap * between_wholes(place.vein));
    return lanes_max(midrib, vein);
}

/* How much of the sky shows: a streak along the half that faces us, broken at each vein. */
static inline Float4 sheen(const BladePainter *painter, BladePlaces place, Float4 edgeward) {
    const LeafBlade *blade = painter->blade;
    const Float4 facing = lanes_ramp(0, 0.7f, blade->fold * place.side);
    const Float4 across = lanes_ramp(0.32f, 0.04f, lanes_abs(edgeward - 0.34f));
    const Float4 along =
        lanes_ramp(0.42f, 0.1f, lanes_abs(place.along - 0.5f - 0.2f * blade->arch));
    const Float4 between_veins = 0.4f + 0.35f * between_wholes(place.vein);
    return painter->shape->traits.gloss * facing * across * along * between_veins;
}

/* The rim is of one flat colour. */
static inline Color4 blade_color(const BladePainter *painter, BladePlaces place, Float4 inside) {
    const Int4 past_rim = inside > MAX(EDGE_WIDTH * painter->length, 0.5f);
    const Color4 flat = color4_of(painter->blade->edge_color);
    if (!lanes_any(past_rim)) {
        return flat;
    }
    const Float4 edgeward = place.out * 2.0f / painter->shape->traits.width;
    const Float4 light = stepped(blade_light(painter, place, edgeward), LIGHT_STEPS);
    const Float4 vein = stepped(veining(painter, place, edgeward), VEIN_STEPS);
    Color4 color = color4_scale(color4_of(painter->blade->color), light);
    color = color4_lerp(color, color4_of(painter->blade->vein_color), vein);
    if (painter->shape->traits.gloss > 0) {
        const Float4 shine = stepped(sheen(painter, place, edgeward), LIGHT_STEPS);
        color = color4_lerp(color, color4_of(srgb_from_hex(SKY_COLOR)), shine);
    }
    return color4_choose(past_rim, color, flat);
}

/* Darkens what has been painted just outside the blade's edge. */
static inline Texels cast_shadow(const BladePainter *painter, Texels under, Int4 wanted,
                                 Float4 inside) {
    const float width = painter->shadow_width;
    const Int4 shaded = wanted & (inside < 0.5f) & (inside > -width) & (under.alpha > 0);
    const Float4 shade = stepped(lanes_ramp(-width, 0, inside), SHADOW_STEPS);
    const Color4 darker = color4_round(color4_scale(under.color, 1.0f - SHADOW_DEPTH * shade));
    return (Texels){color4_choose(shaded, darker, under.color), under.alpha};
}

/* Whether the blade or its shadow touches any of four texels. */
static inline bool is_reached(const BladePainter *painter, Float4 inside) {
    return lanes_any(inside > -MAX(painter->shadow_width, CANVAS_BLEED));
}

static inline void paint_texels(const BladePainter *painter, TexelRun texels, BladePlaces place,
                                Float4 inside) {
    const Texels under = cast_shadow(painter, texels_load(texels.first), texels.wanted, inside);
    const Color4 color = blade_color(painter, place, inside);
    texels_store(texels.first, texels_paint(under, texels.wanted, color, inside));
}

static inline void paint_run(const BladePainter *painter, TexelRun texels, Float4 along,
                             Float4 across) {
    const float clearly_inside = 2.5f; /* texels of depth: beyond it the edge's slope is moot */
    const BladePlaces place = places_on_blade(painter, along, across);
    const Float4 depth = depth_inside(painter->shape, place);
    Float4 inside = depth * painter->length;
    const Int4 near_edge = lanes_abs(inside) < clearly_inside;
    if (lanes_any(near_edge)) {
        inside = lanes_choose(near_edge, texels_inside(painter, along, across, depth), inside);
    }
    if (is_reached(painter, inside)) {
        paint_texels(painter, texels, place, inside);
    }
}

/* Each lobe is veined and shaded as a blade of its own. */
static inline void paint_palmate_run(const BladePainter *painter, TexelRun texels, Float4 along,
                                     Float4 across) {
    const BladeShape *shape = painter->shape;
    const Float4 x = across * by_half(across > 0, painter->narrowing);
    const Float4 inside = palmate_depth(&shape->palmate, x, along) * painter->length;
    if (is_reached(painter, inside)) {
        const LobePlaces lobe = palmate_lobe_places(&shape->palmate, x, along);
        const Float4 out = lanes_abs(lobe.across);
        const Float4 side = by_half(lobe.across > 0, (const float[]){-1, 1});
        const Float4 vein = vein_root(&shape->traits, lobe.along, out) * shape->traits.veins;
        paint_texels(painter, texels, (BladePlaces){lobe.along, out, side, vein}, inside);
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

WIDE_LANES void blade_paint(const Canvas *canvas, const LeafBlade *blade, const BladeShape *shape) {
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
    const float half_width = shape->is_palmate ? shape->palmate.high.x : 0.5f * shape->traits.width;
    const float widest = half_width * shown_width(blade, copysignf(1, blade->fold));
    const Band band = band_along(base, axis, (widest + fabsf(blade->bow)) * painter.length + pad);
    const Vec3 ahead = vec3_scale(axis, 1.0f / vec3_dot(axis, axis));
    Span rows;
    Span box;
    find_box(canvas, &painter, pad, &rows, &box);
    for (int y = rows.first; y <= rows.last; y++) {
        const float rise = (float)y + 0.5f - base.y;
        for (Span left = band_span(band, y, box); left.first <= left.last; left.first += LANES) {
            const TexelRun texels = canvas_run(canvas, y, left);
            const Float4 run = texels.x - base.x;
            const Float4 along = run * ahead.x + rise * ahead.y;
            const Float4 across = run * ahead.y - rise * ahead.x;
            if (shape->is_palmate) {
                paint_palmate_run(&painter, texels, along, across);
            } else {
                paint_run(&painter, texels, along, across);
            }
        }
    }
}
