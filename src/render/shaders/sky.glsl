// The clear sky, from the table in air/daylight.h.
#include "light.glsl"

uniform sampler2D sky_map;

const vec2 SKY_TEXELS = vec2(48.0, 40.0);

// `view` is a unit vector. At and below the horizon it is the haze, into which the land fades.
vec3 sky_radiance(vec3 view) {
    float bearing = acos(clamp(dot(view.xz, sun_bearing) / (length(view.xz) + 1e-6), -1.0, 1.0));
    float elevation = asin(saturate(view.y));
    vec2 unit = sqrt(vec2(bearing, 2.0 * elevation) / (0.5 * TAU));
    vec3 sky = textureLod(sky_map, (unit * (SKY_TEXELS - 1.0) + 0.5) / SKY_TEXELS, 0.0).rgb;
    float haze_depth = 45.0; // m of ground-level haze, looking straight up
    return mix(haze_color(view), sky, exp2(-haze_depth * haze_density / max(view.y, 1e-4)));
}
