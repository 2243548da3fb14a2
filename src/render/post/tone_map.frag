// Turns the scene's light into sRGB pixels.
#include "encoding.glsl"
#include "frame.glsl"

uniform sampler2D scene_map;
uniform sampler2D color_map; // the glow

in vec2 uv;
out vec4 color;

// A filmic curve: a short toe, and a long shoulder that reaches white at a light of about 8.
// Each channel meets the shoulder by itself, so bright greens turn golden as they do on scene target.
vec3 tone_curve(vec3 light) {
    return min(light * (2.0 * light + 0.24) / (light * (1.9 * light + 0.9) + 0.22), 1.0);
}

// Warm lights over cool shadows.
vec3 graded(vec3 light) {
    float grey = luminance(light);
    float lit = (grey - 0.1) / (grey + 0.1);
    float warmed = min(lit, ramp(1.3, 0.9, light.b / (light.r + 1e-4))); // a blue sky stays blue
    vec3 tilt = vec3(0.16, 0.01, -0.24) * warmth * warmed;
    return max(mix(vec3(grey), light, saturation) * (1.0 + tilt), 0.0);
}

vec3 srgb_from_linear(vec3 linear) {
    vec3 curved = 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055; // IEC 61966-2-1
    return mix(linear * 12.92, curved, step(0.0031308, linear));
}

void main() {
    vec4 stored = texelFetch(scene_map, ivec2(gl_FragCoord.xy), 0);
#ifdef ALONE
    float alpha = 1.0 - stored.a;
    vec3 light = exposure * decode_light(stored.rgb / max(alpha, 0.01));
#else
    float alpha = 1.0;
    vec2 from_middle = uv * 2.0 - 1.0;
    float cornered = 0.5 * dot(from_middle, from_middle);
    vec3 light = decode_light(stored.rgb) + decode_light(textureLod(color_map, uv, 0.0).rgb);
    light *= exposure * (1.0 - 0.8 * vignette * cornered * (1.0 + cornered));
#endif
    color = vec4(srgb_from_linear(tone_curve(graded(light))) + dither(gl_FragCoord.yx), alpha);
}
