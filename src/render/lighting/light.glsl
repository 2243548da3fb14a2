// Light from the sky, and the haze between a surface and the eye.
#include "frame.glsl"

// What a white matt surface gives back of the open sky's light and the ground's.
vec3 sky_light(vec3 normal) {
    return ambient + ambient_up * normal.y + ambient_sunward * dot(normal.xz, sun_bearing);
}

// The same under trees that leave a share `open` of the sky. Their leaves pass on some of the rest,
// and some of the sun, as a warm green light.
vec3 sheltered_light(vec3 normal, float open) {
    vec3 through_leaves = sunlight * vec3(0.1, 0.105, 0.035) * ramp(-0.1, 0.4, sun_direction.y);
    return sky_light(normal) * (0.2 + 0.8 * open) +
           through_leaves * (1.0 - open) * (0.8 + 0.3 * normal.y);
}

// 1 looking straight at the sun, falling to a half about 35 degrees away. `view` is a unit vector
// away from the eye. Haze, leaves and blades all send most of the light they scatter onward.
float toward_sun(vec3 view) {
    return 0.2 / (1.2 - dot(view, sun_direction));
}

// The cosine between a normal and the one that would mirror the sun to the eye, or 0.
float mirrors_sun(vec3 normal, vec3 view) {
    return saturate(dot(normal, normalize(sun_direction - view)));
}

vec3 haze_color(vec3 view) {
    return mix(haze_away, haze_sunward, toward_sun(view));
}

const vec3 WOOD_AIR = vec3(0.13, 0.17, 0.085); // as a share of the haze's light
const float CRISP_AIR = 150.0; // m, within which haze counts for less than half
const float MIST_DEPTH = 70.0; // m at which a wood's mist is half as thick as it gets

// The light that haze adds (rgb), and the share of a surface's own that gets through (a).
vec4 haze_between(vec3 position) {
    float range = length(position);
    float edge_of_world = smoothstep(0.0, 0.6, 1.0 - range / view_distance);
    // The nearest air counts for less: things close by stay crisp, and the distance still recedes.
    float clear = exp2(-range * range / (range + CRISP_AIR) * haze_density) * edge_of_world;
    vec3 color = haze_color(position / range);
    // The air in a wood is damp and lit through leaves, which parts near trunks from far ones.
    float misted = in_wood * in_wood * 0.5 * range / (range + MIST_DEPTH);
    return vec4(color * (1.0 - clear + misted * clear * WOOD_AIR), clear * (1.0 - misted));
}

vec3 through_haze(vec3 light, vec4 haze) {
    return light * haze.a + haze.rgb;
}

// The colour of light that has passed through a leaf or a blade: deeper, and yellower.
vec3 glow_color(vec3 albedo) {
    return albedo * vec3(1.25, 1.15, 0.45);
}
