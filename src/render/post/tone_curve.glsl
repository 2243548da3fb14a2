// The steps from the scene's light to the colour that is shown.
#include "frame.glsl"

const float MIDDLE_GREY = 0.1;                 // the light that is neither warmed nor cooled
const vec3 WARM_TILT = vec3(0.16, 0.01, -0.24); // of each channel, at a warmth of 1
const float GREEN_COOLING = 1.7; // times that tilt, in the deepest shade
const float DARKEST_CORNER = 0.8;
const vec3 ROD_TINT = vec3(0.62, 1.0, 1.75); // how a grey looks at night
const float ROD_SHARE = 0.55;                // of what is seen of dim things then
const vec2 ROD_LIGHTS = vec2(0.3, 0.05);     // the luminances between which that share grows

// A filmic curve: a short toe, and a long shoulder that reaches white at a light of about 8.
// Each channel meets the shoulder by itself, so bright greens turn golden as they do on film.
vec3 tone_curve(vec3 light) {
    const vec2 ABOVE = vec2(2.0, 0.24); // two quadratics, as in Narkowicz's fit to ACES
    const vec3 BELOW = vec3(1.9, 0.9, 0.22);
    vec3 above = light * (ABOVE.x * light + ABOVE.y);
    return min(above / (light * (BELOW.x * light + BELOW.y) + BELOW.z), 1.0);
}

// Warm lights over cool shadows. Only greens are cooled, or shaded earth would turn blue.
vec3 graded(vec3 light) {
    float grey = luminance(light);
#ifdef NIGHT
    // In dim light the eye's rods take over, which see no colour (Purkinje's shift).
    float dim = ramp(ROD_LIGHTS.x, ROD_LIGHTS.y, grey);
    light = mix(light, grey * ROD_TINT, ROD_SHARE * darkness * dim);
#endif
    const vec2 GREEN = vec2(0.95, 1.3); // green over red, between which a colour comes to count as that
    const vec2 NOT_BLUE = vec2(1.3, 0.9); // blue over red, likewise: a blue sky stays blue
    float green = ramp(GREEN.x, GREEN.y, light.g / (light.r + 1e-4));
    float lit = (grey - MIDDLE_GREY) / (grey + MIDDLE_GREY);
    lit *= lit < 0.0 ? GREEN_COOLING * green : 1.0;
    float warmed = min(lit, ramp(NOT_BLUE.x, NOT_BLUE.y, light.b / (light.r + 1e-4)));
    return max(mix(vec3(grey), light, saturation) * (1.0 + WARM_TILT * warmth * warmed), 0.0);
}

vec3 srgb_from_linear(vec3 linear) {
    vec3 curved = 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055; // IEC 61966-2-1
    return mix(linear * 12.92, curved, step(0.0031308, linear));
}

// A factor for the light. `uv` runs from 0 to 1 over the picture.
float vignette_at(vec2 uv) {
    vec2 from_middle = uv * 2.0 - 1.0;
    float cornered = 0.5 * dot(from_middle, from_middle);
    return max(1.0 - DARKEST_CORNER * vignette * cornered * (1.0 + cornered), 0.0);
}
