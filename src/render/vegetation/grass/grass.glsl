// The material of grass. Blades use it, and so does the ground that stands in for them far away, so
// that no line shows where they end.
#include "surface.glsl"
#include "wind.glsl"

const vec3 LUSH = vec3(0.46, 0.7, 0.85); // factors for the grass's own colours
const vec3 DRY = vec3(1.8, 1.22, 0.95);
const float CALM_SHEEN = 0.06; // the reflectance of a mass of blades
const float GUST_SHEEN = 0.6;
const float GUST_PALLOR = 1.35; // bent blades turn their faces up to the sun

// How hard the wind presses on grass: about the tangent of the angle that it bends it to.
vec2 press_of_wind(vec2 position) {
    const float MOST_BEND = 1.818; // that a gale tends to
    const float HALF_BENT = 7.385; // m/s at which it is half of that
    vec2 wind = wind_at(position) * wind_strength;
    float speed = length(wind);
    return MOST_BEND * wind * speed / (speed * speed + HALF_BENT * HALF_BENT); // at first, as drag
}

// 0 in calm air, and 1 in a gust. `pressed` is the length of press_of_wind().
float gust_share(float pressed) {
    const vec2 PRESSES = vec2(0.2, 0.75);
    return ramp(PRESSES.x, PRESSES.y, pressed);
}

// `along` is 0 at the root and 1 at the tip; `hue` is 0 for lush grass and 1 for dry.
vec3 grass_albedo(float along, float hue) {
    return mix(grass_base, grass_tip, along) * mix(LUSH, DRY, hue * hue);
}

// A mass of blades. Bent ones show their shine, so gusts are pale.
Surface turf_surface(vec3 albedo, vec3 ground_normal, float pressed) {
    Surface surface = matte_surface(albedo, ground_normal);
    surface.roughness = 0.8;
    surface.reflectance = mix(CALM_SHEEN, GUST_SHEEN, gust_share(pressed));
    surface.translucency = 0.8;
    surface.spread = 1.0;
    return surface;
}

// A factor for the sun on that mass. Blades stand up to a low sun, but on a slope that is turned
// from it they shade each other.
float turf_sun_share(vec3 ground_normal, float pressed) {
    const float LIT_BLADES = 0.7; // on level ground
    const float LOW_SUN = 0.25; // added to its sine, so that a slope does not flare at dawn
    const float TERMINATOR = 0.12; // the cosine over which a slope turns away
    const float BY_SLOPE = 1.3;
    const vec2 SLOPE_LIMITS = vec2(0.4, 1.4);
    float facing = dot(ground_normal, sun_direction);
    float turned = (facing - sun_direction.y) / (sun_direction.y + LOW_SUN);
    float by_slope = ramp(-TERMINATOR, TERMINATOR, facing) *
                     clamp(1.0 + BY_SLOPE * turned, SLOPE_LIMITS.x, SLOPE_LIMITS.y);
    return LIT_BLADES * by_slope * mix(1.0, GUST_PALLOR, gust_share(pressed));
}
