// The share of sunlight that reaches a place, from the cascaded shadow map.
#include "frame.glsl"

uniform sampler2DArrayShadow shadow_map;

// A position on the sun's axes. It is linear, so it may be passed from vertex to fragment.
vec3 sun_space(vec3 position) {
    return vec3(dot(position, shadow_right), dot(position, shadow_up),
                -dot(position, sun_direction));
}

// The same, lifted off a surface by about a texel of the cascade there, so as not to shade itself.
vec3 sun_space_above(vec3 position, vec3 normal) {
    float lift = SHADOW_TEXEL * (14.0 + 3.5 * length(position)); // m
    return sun_space(position + normal * lift);
}

// How far out in a cascade a place is: 0 in the middle, 1 at the sides.
float out_in_cascade(vec3 place, vec4 box) {
    vec3 offset = abs(place - box.xyz) * box.w;
    // Casters are kept from far toward the sun, but only a half width the other way.
    return max(max(offset.x, offset.y), (place.z - box.z) * box.w);
}

struct ShadowPlace {
    vec4 coordinates; // u, v, layer and depth
    float unshaded;   // 1 past the last cascade
    vec3 per_metre;   // how u, v and depth change along the sun's axes
};

// Takes a finer cascade in place of the chosen one, if it holds all within `radius` m of the place.
void prefer_cascade(int cascade, vec3 place, float radius, float edge, inout vec4 box,
                    inout float layer) {
    vec4 finer = shadow_boxes[cascade];
    bool inside = out_in_cascade(place, finer) + radius * finer.w < edge;
    box = inside ? finer : box;
    layer = inside ? float(cascade) : layer;
}

// The finest cascade that holds the place, and all within `radius` m of it. `stagger` (0 to 1)
// moves the change from one to the next, so with a different value for each pixel no line shows.
ShadowPlace find_in_shadow_map(vec3 place, float radius, float stagger) {
    float edge = 0.98 - 0.12 * stagger;
    float layer = float(CASCADE_COUNT - 1);
    vec4 box = shadow_boxes[CASCADE_COUNT - 1];
    float unshaded = ramp(0.85, 1.0, out_in_cascade(place, box));
    // Written out, since not every driver unrolls a loop, and those that do not are slow at it.
#if CASCADE_COUNT > 3
    prefer_cascade(2, place, radius, edge, box, layer);
#endif
    prefer_cascade(1, place, radius, edge, box, layer);
    prefer_cascade(0, place, radius, edge, box, layer);
    vec3 per_metre = 0.5 * vec3(box.ww, 1.0 / SHADOW_HALF_DEPTH);
    vec3 unit = 0.5 + (place - box.xyz) * per_metre;
    return ShadowPlace(vec4(unit.xy, layer, unit.z), unshaded, per_metre);
}

// One filtered tap, for foliage, whose own detail hides the steps.
float shadow_visibility(vec3 place, float stagger) {
    ShadowPlace found = find_in_shadow_map(place, 0.0, stagger);
    return max(texture(shadow_map, found.coordinates), found.unshaded);
}

// Four taps on a turned square, for smooth surfaces.
float soft_shadow_visibility(vec3 place, float stagger) {
    ShadowPlace found = find_in_shadow_map(place, 0.0, stagger);
    vec4 one_way = vec4(0.9, 0.4, 0.0, 0.0) * SHADOW_TEXEL;
    vec4 other_way = vec4(-0.4, 0.9, 0.0, 0.0) * SHADOW_TEXEL;
    float sum = texture(shadow_map, found.coordinates + one_way) +
                texture(shadow_map, found.coordinates - one_way) +
                texture(shadow_map, found.coordinates + other_way) +
                texture(shadow_map, found.coordinates - other_way);
    return max(0.25 * sum, found.unshaded);
}

// For bark and stone, whose grain hides the steps of one tap unless the quality is high.
float rough_shadow_visibility(vec3 place, float stagger) {
#ifdef FINE_FOLIAGE
    return soft_shadow_visibility(place, stagger);
#else
    return shadow_visibility(place, stagger);
#endif
}
