// The share of sunlight that reaches a place, from the cascaded shadow map. A "place" is a position
// on the light's axes, and a "box" a cascade's middle on those, and 1 / its half width.
#include "frame.glsl"

uniform sampler2DArrayShadow shadow_map;
uniform sampler2DArray shadow_depths; // the same, unfiltered

// It is linear, so it may be passed from vertex to fragment.
vec3 sun_space(vec3 position) {
    return position * mat3(shadow_axes);
}

// About a texel of the cascade at a position, m. A surface is lifted so far, not to shade itself.
float shadow_lift(vec3 position) {
    const vec2 CASCADE_WIDTH = vec2(14.0, 3.5); // m at the eye, and added for each m from it
    return SHADOW_TEXEL * (CASCADE_WIDTH.x + CASCADE_WIDTH.y * length(position));
}

vec3 sun_space_above(vec3 position, vec3 normal) {
    return sun_space(position + normal * shadow_lift(position));
}

// How far out in a cascade a place is: 0 in the middle, 1 at the sides.
float out_in_cascade(vec3 place, vec4 box) {
    vec3 offset = abs(place - box.xyz) * box.w;
    // Casters are kept from far toward the sun, but only a half width the other way.
    return max(max(offset.x, offset.y), (place.z - box.z) * box.w);
}

vec4 finer_cascade(vec4 chosen, vec4 finer, vec3 place, float radius, float edge) {
    return out_in_cascade(place, finer) + radius * finer.w < edge ? finer : chosen;
}

// The finest box that holds the place, and all within `radius` m of it. `stagger` (0 to 1) moves
// the change from one to the next, so with a different value for each blade or leaf no line shows.
vec4 find_cascade(mat4 boxes, vec3 place, float radius, float stagger) {
    const vec2 EDGES = vec2(0.98, 0.88); // shares of a cascade's half width
    float edge = mix(EDGES.x, EDGES.y, stagger);
    vec4 box = boxes[CASCADE_COUNT - 1];
#if CASCADE_COUNT > 3
    box = finer_cascade(box, boxes[2], place, radius, edge);
#endif
    box = finer_cascade(box, boxes[1], place, radius, edge);
    return finer_cascade(box, boxes[0], place, radius, edge);
}

// How u, v and depth change for each metre along the light's axes.
vec3 cascade_scale(vec4 box) {
    return 0.5 * vec3(box.ww, 1.0 / SHADOW_HALF_DEPTH);
}

// u, v, layer and depth. Each cascade is wider than the last, which tells its layer.
vec4 cascade_coordinates(mat4 boxes, vec4 box, vec3 place) {
    bvec3 finer = greaterThan(vec3(boxes[0].w, boxes[1].w, boxes[2].w), box.www);
    vec3 unit = 0.5 + (place - box.xyz) * cascade_scale(box);
    return vec4(unit.xy, dot(vec3(finer), vec3(1.0)), unit.z);
}

// Rises to 1 at the edge of the last cascade.
float past_cascades(mat4 boxes, vec3 place) {
    const float FADES_FROM = 0.85;
    return ramp(FADES_FROM, 1.0, out_in_cascade(place, boxes[CASCADE_COUNT - 1]));
}

// One filtered tap, for foliage, whose own detail hides the steps.
float shadow_visibility(vec3 place, float stagger) {
    vec4 box = find_cascade(shadow_boxes, place, 0.0, stagger);
    float lit = texture(shadow_map, cascade_coordinates(shadow_boxes, box, place));
    return max(lit, past_cascades(shadow_boxes, place));
}

#ifdef STILL
uniform sampler2DArrayShadow sky_shadow_map;
#endif

// A value for Surface.sky. Live, it is the estimate `baked`. In a still it corrects that by whether
// this pass's piece of the sky is seen, and the mean of all passes is the true share. A thin
// surface has a `normal` of UP. `clearance` is the m within which nothing may shade it.
float sky_visibility(vec3 position, vec3 normal, float clearance, float baked) {
#ifdef STILL
    vec3 toward_sky = -sky_shadow_axes[2].xyz;
    vec3 lifted = position + (normal + toward_sky) * shadow_lift(position) + toward_sky * clearance;
    vec3 place = lifted * mat3(sky_shadow_axes);
    vec4 box = find_cascade(sky_shadow_boxes, place, 0.0, sample_shift);
    float seen = texture(sky_shadow_map, cascade_coordinates(sky_shadow_boxes, box, place));
    // Only passes whose sky is in front of the surface count, and so each counts for more.
    float in_front = step(0.0, dot(normal, toward_sky)) / max(0.5 + 0.5 * normal.y, 0.5);
    return mix(baked, seen, in_front * (1.0 - past_cascades(sky_shadow_boxes, place)));
#else
    return baked;
#endif
}
