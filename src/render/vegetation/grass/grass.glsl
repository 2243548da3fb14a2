// The colour and light of grass. Blades use it, and so does the ground that stands in for them far
// away, so that no line shows where they end.
#include "light.glsl"
#include "wind.glsl"

// How hard the wind presses on grass: about the tangent of the angle that it bends it to.
vec2 press_of_wind(vec2 position) {
    vec2 wind = wind_at(position) * wind_strength;
    float speed = length(wind);
    return wind * speed / (0.55 * speed * speed + 30.0); // grows as drag does, then levels off
}

// `along` is 0 at the root and 1 at the tip; `hue` is 0 for lush grass and 1 for dry.
vec3 grass_albedo(float along, float hue) {
    vec3 lush = vec3(0.46, 0.7, 0.85);
    vec3 dry = vec3(1.8, 1.22, 0.95);
    return mix(grass_base, grass_tip, along) * mix(lush, dry, hue * hue);
}

// Blades take the sky's light on both sides. `open` is the share of it that the trees leave.
vec3 grass_sky_light(vec3 normal, float open) {
    return 1.3 * sheltered_light(normal, open);
}

// Sunlight off and through a mass of blades, for each unit of it that reaches their tops.
// `pressed` is the length of press_of_wind(): bent blades show their shine, so gusts are pale.
vec3 grass_in_sun(vec3 albedo, vec3 ground_normal, vec3 view, float pressed) {
    float facing = dot(ground_normal, sun_direction);
    // Blades stand up to a low sun, but on a slope that is turned from it they shade each other.
    float turned = (facing - sun_direction.y) / (sun_direction.y + 0.25);
    float by_slope = clamp(1.0 + 1.3 * turned, 0.4, 1.4);
    float caught = ramp(-0.12, 0.12, facing) * (0.46 + 0.26 * facing) * by_slope;
    float onward = toward_sun(view);
    float gust = ramp(0.2, 0.75, pressed);
    float sheen = (0.01 + 0.075 * onward) * (0.1 + 1.5 * gust);
    return caught * (albedo * (0.62 + 0.3 * gust) + glow_color(albedo) * 0.55 * onward + sheen);
}
