// Stands in for Weald's encoding.glsl. There is no pass after the scene, so each material exposes
// its own light, and puts it through the tone curve if it is drawing on the canvas.
#include "tone_curve.glsl"

#ifndef VERTEX

// The mirror has eight bits a channel, so it holds the root of light that is squeezed into 0 to 1.
vec3 decode_light(vec3 stored) {
    vec3 squeezed = min(stored * stored, 0.99);
    return squeezed / (1.0 - squeezed);
}

vec3 encode_light(vec3 light) {
    light = max(light, 0.0); // a thin triangle's varyings may overshoot at its edges
#ifdef MIRROR
    return sqrt(light / (1.0 + light));
#else
    vec2 uv = (gl_FragCoord.xy - viewport.xy) / viewport.zw;
    vec3 exposed = graded(exposure * vignette_at(uv) * light);
    return on_canvas > 0.5 ? srgb_from_linear(tone_curve(exposed)) : exposed;
#endif
}

// With noise one eight-bit step wide, which hides the steps.
vec3 encode_gradient(vec3 light, vec2 pixel) {
    return max(encode_light(light) + on_canvas * (pixel_noise(pixel) - 0.5) / 255.0, 0.0);
}

// `light` is a result of total_light().
vec4 scene_pixel(vec4 light) {
    const float USUAL_OCCLUSION = 0.15; // about the mean of what Weald finds from the depth buffer
    float occluded = USUAL_OCCLUSION * saturate(light.a / (luminance(light.rgb) + 1e-5));
    return vec4(encode_light(light.rgb * (1.0 - occluded)), 1.0);
}

// A premultiplied pixel that adds light, and hides a share of the background. The canvas blends
// after the tone curve, so this is exact for the usual background, and close for others.
vec4 blended_pixel(vec3 added, float opacity) {
    const vec3 USUAL_BACKGROUND = vec3(0.04);
    if (on_canvas < 0.5) {
        return vec4(encode_light(added), opacity);
    }
    vec3 behind = encode_light(USUAL_BACKGROUND);
    vec3 sum = encode_light(added + (1.0 - opacity) * USUAL_BACKGROUND);
    float kept = (1.0 - opacity) * min(luminance(behind) / luminance(sum), 1.0);
    return vec4(max(sum - kept * behind, 0.0), 1.0 - kept);
}

#endif
