// Exposes the scene's light, and turns it into sRGB pixels.
#include "scene_light.glsl"
#include "tone_curve.glsl"

uniform sampler2D color_map; // the bloom and the shafts

in vec2 uv;
out vec4 color;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
#ifdef STILL
    vec4 light = scene_light(pixel, 0.0); // each pass has had its own occlusion
#else
    vec4 light = scene_light(pixel, occlusion_at(pixel));
#endif
#ifndef CUTOUT
    light.rgb += decode_light(textureLod(color_map, uv, 0.0).rgb);
    light.rgb *= vignette_at(uv);
#endif
    vec3 shown = srgb_from_linear(tone_curve(graded(exposure * light.rgb)));
    color = vec4(shown + dither(gl_FragCoord.yx), light.a);
}
