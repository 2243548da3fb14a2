#include "assets/textures/leaf/ovoid.h"

#define SHORTEST 1e-3f /* texels: any less has no direction */

/* Light comes from the square's top left. */
#define LIGHT_X (-0.34f)
#define LIGHT_Y 0.38f
#define RIM_LIGHT 0.64f
#define CROWN_LIGHT 1.08f
#define SIDE_LIGHT 0.3f
#define GROOVE_LIGHT 0.64f /* between scales */

typedef struct OvoidPainter {
    const Ovoid *ovoid;
    Vec3 middle, ahead;        /* the second is a unit vector */
    float half_length, radius; /* texels */
} OvoidPainter;

/* Four places, each from -1 to 1 within the shape. */
typedef struct OvoidPlaces {
    Float4 along, across;
    Float4 rim;    /* 0 in the middle, and 1 on the outline */
    Float4 inside; /* texels */
} OvoidPlaces;

/* The radius of a circle about its middle that holds it. */
static float ovoid_reach(const Ovoid *ovoid) {
    const float half_length = 0.5f * vec3_length(vec3_sub(ovoid->tip, ovoid->base));
    const float widest = ovoid->radius * (1.0f + fabsf(ovoid->egg));
    const float to_corner = sqrtf(half_length * half_length + widest * widest);
    return lerpf(MAX(half_length, widest), to_corner, MAX(ovoid->blunt, fabsf(ovoid->egg)));
}

/* The outline is where `rim` is 1, and the distance to it is taken from that function's slope. */
static inline OvoidPlaces places_on_ovoid(const OvoidPainter *painter, Float4 x, float y) {
    const Ovoid *ovoid = painter->ovoid;
    const Vec3 ahead = painter->ahead;
    const Float4 along = (x * ahead.x + y * ahead.y) / painter->half_length;
    const Float4 out = x * ahead.y - y * ahead.x;
    const Float4 held = lanes_min(lanes_max(along, lanes_of(-1)), lanes_of(1));
    const Float4 radius = painter->radius * (1.0f + ovoid->egg * held);
    const Float4 across = out / radius;
    const Float4 fourth = along * along * along * along;
    const Float4 rim =
        along * along * (1.0f - ovoid->blunt + ovoid->blunt * fourth) + across * across;
    const Float4 slope_along =
        2.0f * along * (1.0f - ovoid->blunt + 3.0f * ovoid->blunt * fourth) / painter->half_length;
    const Float4 slope_across = 2.0f * across / radius;
    const Float4 slope = lanes_sqrt(slope_along * slope_along + slope_across * slope_across);
    const Float4 inside = (1.0f - rim) / lanes_max(slope, lanes_of(SHORTEST));
    return (OvoidPlaces){along, across, rim, lanes_min(inside, radius - lanes_abs(out))};
}

/* Scales lie in two spirals that cross. */
static inline Float4 scale_light(const OvoidPainter *painter, OvoidPlaces place) {
    const float rows = 0.5f * painter->ovoid->scales;
    const Float4 along = rows * place.along;
    const Float4 across = rows * place.across * painter->radius / painter->half_length;
    const Float4 from_groove =
        lanes_min(between_wholes(along + across), between_wholes(along - across));
    return lanes_lerp(lanes_of(GROOVE_LIGHT), lanes_of(CROWN_LIGHT),
                      lanes_ramp(0, 0.5f, from_groove));
}

static inline Color4 ovoid_color(const OvoidPainter *painter, OvoidPlaces place) {
    const Ovoid *ovoid = painter->ovoid;
    const Vec3 ahead = painter->ahead;
    const Float4 x = place.along * ahead.x + place.across * ahead.y;
    const Float4 y = place.along * ahead.y - place.across * ahead.x;
    const Float4 height = lanes_sqrt(lanes_max(1.0f - place.rim, lanes_of(0)));
    const Float4 lit_side = lanes_unit_clamp(0.5f + x * LIGHT_X + y * LIGHT_Y) - 0.5f;
    const Float4 round =
        lanes_lerp(lanes_of(RIM_LIGHT), lanes_of(CROWN_LIGHT), height) + SIDE_LIGHT * lit_side;
    Float4 light = lanes_lerp(lanes_of(1), round, lanes_of(ovoid->relief));
    if (ovoid->scales > 0) {
        light *= scale_light(painter, place);
    }
    const Color4 skin = color4_lerp(color4_of(ovoid->base_color), color4_of(ovoid->tip_color),
                                    lanes_ramp(-1, 0.2f, place.along));
    const Float4 from_highlight = (x - LIGHT_X) * (x - LIGHT_X) + (y - LIGHT_Y) * (y - LIGHT_Y);
    const Float4 shine = ovoid->gloss * lanes_ramp(0.12f, 0.01f, from_highlight);
    return color4_lerp(color4_scale(skin, light), color4_of(srgb_from_hex(0xffffff)), shine);
}

void ovoid_paint(const Canvas *canvas, const Ovoid *ovoid) {
    const float size = (float)canvas->size;
    const Vec3 axis = vec3_scale(vec3_sub(ovoid->tip, ovoid->base), size);
    if (vec3_length(axis) < SHORTEST) {
        return;
    }
    const Vec3 middle = vec3_step(vec3_scale(ovoid->base, size), axis, 0.5f);
    const OvoidPainter painter = {ovoid, middle, vec3_normalize(axis), 0.5f * vec3_length(axis),
                                  ovoid->radius * size};
    const float reach = ovoid_reach(ovoid) * size + CANVAS_BLEED;
    const Span rows = canvas_span(canvas, middle.y - reach, middle.y + reach);
    const Span box = canvas_span(canvas, middle.x - reach, middle.x + reach);
    const float widest = painter.radius * (1.0f + fabsf(ovoid->egg));
    const Band band = band_along(middle, axis, widest + CANVAS_BLEED);
    for (int y = rows.first; y <= rows.last; y++) {
        for (Span left = band_span(band, y, box); left.first <= left.last; left.first += LANES) {
            const TexelRun texels = canvas_run(canvas, y, left);
            const OvoidPlaces place =
                places_on_ovoid(&painter, texels.x - middle.x, (float)y + 0.5f - middle.y);
            const Color4 color = ovoid_color(&painter, place);
            texels_store(texels.first, texels_paint(texels_load(texels.first), texels.wanted, color,
                                                    place.inside));
        }
    }
}
