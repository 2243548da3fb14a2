// What the water's surface gives back, near and far.
#include "haze.glsl"
#include "surface.glsl"

const float WATER_REFLECTANCE = 0.02; // seen square on
const float BRIGHTEST_MIRRORED = 1.1; // the sun's own image is the glitter

// Schlick's term.
float water_fresnel(vec3 view, vec3 normal) {
    float grazing = 1.0 - min(abs(dot(view, normal)), 1.0);
    float squared = grazing * grazing;
    return mix(WATER_REFLECTANCE, 1.0, squared * squared * grazing);
}

// The sky without its clouds.
vec3 blurred_sky(vec3 direction) {
    const float HAZE_TOP = 0.7; // sine of elevation
    return mix(haze_color(direction), sky_light(UP), ramp(0.0, HAZE_TOP, direction.y));
}

// What water is likely to reflect from a direction: its banks low down, and the sky above them.
vec3 guessed_reflection(vec3 direction) {
    const vec2 SKYLINE = vec2(0.03, 0.3); // sines of elevation
    const float BANK_LIGHT = 0.6; // of what level grass gives back
    vec3 daylight = sky_light(UP) + sunlight * sun_direction.y;
    const float SEEN_ALONG = 0.3; // a blade, from its root
    vec3 banks = BANK_LIGHT * mix(grass_base, grass_tip, SEEN_ALONG) * daylight;
#ifdef WITH_SNOW
    const float SNOWY_BANKS = 0.3; // share of the light that they give back, with their trees
    banks = mix(banks, SNOWY_BANKS * daylight, ramp(0.0, WHITE_LAND, snow_depth));
#endif
    vec3 sky = blurred_sky(direction);
    return min(mix(banks, sky, smoothstep(SKYLINE.x, SKYLINE.y, direction.y)), BRIGHTEST_MIRRORED);
}

// `sun` is the share of the sun that reaches it. Light goes deep into foam, so its shade is soft.
vec3 foam_light(vec3 normal, float sun) {
    const float ALBEDO = 0.8;
    const float WRAP = 0.25;
    const float SCATTERED = 0.1; // share of the sun that spray and banks pass into the shade
    float facing = saturate((dot(normal, sun_direction) + WRAP) / (1.0 + WRAP));
    return ALBEDO * (sky_light(normal) + sunlight * mix(SCATTERED, 1.0, sun * facing));
}
