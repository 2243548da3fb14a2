// The clear sky, from the table in sky/daylight.h.
#include "haze.glsl"

uniform sampler2D sky_map;

const vec2 SKY_TEXELS = vec2(48.0, 40.0);
const vec3 AUREOLE_TINT = vec3(1.2, 0.98, 0.62);
const vec2 SUNSET = vec2(-0.05, 0.08); // sines of elevation over which it fades, or it would clip
const float AUREOLE_GAIN = 1.1;  // its brightness beside the sky there
const vec2 AUREOLE_TOP = vec2(0.5, 0.12); // sines of elevation: gone, and whole
const float FULL_SUN = 0.5;     // the luminance of sunlight from which it is whole
const float HAZE_DEPTH = 45.0; // m of ground-level haze, looking straight up

// `view` is a unit vector. At and below the horizon it is the haze, into which the land fades.
vec3 sky_radiance(vec3 view) {
    float cosine = dot(view.xz, sun_bearing) / (length(view.xz) + 1e-6);
    vec2 unit = sqrt(max(vec2(0.5 - 0.5 * cosine, view.y), 0.0));
    vec3 sky = textureLod(sky_map, (unit * (SKY_TEXELS - 1.0) + 0.5) / SKY_TEXELS, 0.0).rgb;
    // The table is too coarse for the aureole: the warm light that dust throws just off the sun.
    float onward = toward_sun(view);
    float strength = luminance(sunlight) + 1e-6;
    vec3 aureole = sunlight * (AUREOLE_GAIN * luminance(sky) / strength) * AUREOLE_TINT;
    float shining = saturate(strength / FULL_SUN) * ramp(SUNSET.x, SUNSET.y, sun_direction.y);
    sky = mix(sky, aureole, onward * onward * ramp(AUREOLE_TOP.x, AUREOLE_TOP.y, view.y) * shining);
    return mix(haze_color(view), sky, exp2(-HAZE_DEPTH * haze_density / max(view.y, 1e-4)));
}
