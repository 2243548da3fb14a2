// Light from the sky, and the haze between a surface and the eye.
#include "frame.glsl"

// What a white matt surface gives back of the open sky's light and the ground's.
vec3 sky_light(vec3 normal) {
    return ambient + ambient_up * normal.y + ambient_sunward * dot(normal.xz, sun_bearing);
}

// 1 looking straight at the sun, falling to a half about 35 degrees away. `view` is a unit vector
// away from the eye. Haze, leaves and blades all send most of the light they scatter onward.
float toward_sun(vec3 view) {
    return 0.2 / (1.2 - dot(view, sun_direction));
}

vec3 haze_color(vec3 view) {
    return mix(haze_away, haze_sunward, toward_sun(view));
}

// The light that haze adds (rgb), and the share of a surface's own that gets through (a).
vec4 haze_between(vec3 position) {
    float range = length(position);
    float edge_of_world = smoothstep(0.0, 0.6, 1.0 - range / view_distance);
    // The nearest air counts for less: things close by stay crisp, and the distance still recedes.
    float clear = exp2(-range * range / (range + 150.0) * haze_density) * edge_of_world;
    return vec4(haze_color(position / range) * (1.0 - clear), clear);
}

vec3 through_haze(vec3 light, vec4 haze) {
    return light * haze.a + haze.rgb;
}

// The colour of light that has passed through a leaf or a blade: deeper, and yellower.
vec3 glow_color(vec3 albedo) {
    return albedo * vec3(1.25, 1.15, 0.45);
}
