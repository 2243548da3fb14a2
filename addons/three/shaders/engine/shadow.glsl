// Stands in for Weald's shadow.glsl. Near the eye, shadows come from the two cascades of three.js's
// SunLight, which the page's objects share. Farther off they come from one map that is drawn once.
#include "dust.glsl"
#include "page_lights.glsl"

uniform sampler2DShadow near_shadow_map; // the cascades, side by side
uniform mat4 near_shadow_matrices[2];    // from the page's world
uniform sampler2DShadow far_shadow_map;

const float CASCADE_MARGIN =
    0.04; // the share of a cascade's half width that filters may reach into
const float NEAR_FADES_FROM = 0.8; // of near_shadow_distance

// A "place" is just a position here.
vec3 sun_space(vec3 position) {
    return position;
}

// The share that comes from the far map.
float share_far(vec3 place) {
    return ramp(NEAR_FADES_FROM * near_shadow_distance - 0.001, near_shadow_distance,
                length(place));
}

// About a texel of the map at a position, m.
float shadow_lift(vec3 position) {
    float near = SHADOW_TEXEL * (30.0 + 3.0 * length(position));
    return mix(near, 1.5 * far_shadow_texel, share_far(position));
}

vec3 sun_space_above(vec3 position, vec3 normal) {
    return position + normal * shadow_lift(position);
}

// `offset` is in texels.
float far_shadow(vec3 place, vec2 offset) {
    vec3 in_map = (far_shadow_matrix * vec4(place + eye, 1.0)).xyz;
    if (any(greaterThan(abs(in_map - 0.5), vec3(0.5)))) {
        return 1.0;
    }
    in_map.xy += offset / vec2(textureSize(far_shadow_map, 0));
    return textureLod(far_shadow_map, in_map, 0.0);
}

bool is_in_cascade(vec3 in_map, float cascade) {
    vec2 from_middle = abs(vec2(4.0 * in_map.x - 2.0 * cascade, 2.0 * in_map.y) - 1.0);
    return max(from_middle.x, from_middle.y) < 1.0 - CASCADE_MARGIN && in_map.z < 1.0;
}

float shadow_tap(vec3 place, vec2 offset) {
#ifdef MIRROR
    return far_shadow(place, offset);
#else
    float far = share_far(place);
    if (far == 1.0) {
        return far_shadow(place, offset);
    }
    vec4 in_world = modelMatrix * vec4(place + eye, 1.0);
    vec3 in_map = (near_shadow_matrices[0] * in_world).xyz;
    if (!is_in_cascade(in_map, 0.0)) {
        in_map = (near_shadow_matrices[1] * in_world).xyz;
        far = is_in_cascade(in_map, 1.0) ? far : 1.0;
    }
    in_map.xy += offset * SHADOW_TEXEL * vec2(0.5, 1.0);
    // The cascades hold only what stands near. The far map has the hills and woods beyond.
    float near = textureLod(near_shadow_map, in_map, 0.0);
    near = min(near, far_shadow(place + sun_direction * LONGEST_SHADOW, offset));
    return far > 0.0 ? mix(near, far_shadow(place, offset), far) : near;
#endif
}

float shadow_visibility(vec3 place, float stagger) {
    return shadow_tap(place, vec2(0.0));
}

// Every material asks this just before it is shaded, so the page's lights are gathered here too.
float sky_visibility(vec3 position, vec3 normal, float clearance, float baked) {
    page_light = light_from_page(position, normal);
    return baked;
}
