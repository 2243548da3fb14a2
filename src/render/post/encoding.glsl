// How light is held in a target. It is squeezed into 0 to 1, so that averaging a pixel's samples
// gives smooth edges against a bright sky, which linear light would not (Karis, "Tone Mapping",
// 2013). Where a device has only eight bits a channel, the root is taken too, for finer darks.
#include "frame.glsl"

const float MOST_SQUEEZED = 0.995; // the sun's disc is less
#ifdef HALF_FLOAT
const float HALFWAY = 0.35; // the light that is held as a half, which is about how it is shown
#else
const float HALFWAY = 1.0;
#endif

vec3 encode_light(vec3 light) {
#ifdef SHOW_NAN
    if (any(isnan(light)) || any(isinf(light))) {
        return vec3(1.0, 0.0, 1.0);
    }
#endif
    light = max(light, 0.0); // a thin triangle's varyings may overshoot at its edges
#ifdef HALF_FLOAT
    return light / (HALFWAY + light);
#else
    return sqrt(light / (HALFWAY + light));
#endif
}

vec3 decode_light(vec3 stored) {
#ifndef HALF_FLOAT
    stored *= stored;
#endif
    vec3 squeezed = min(stored, MOST_SQUEEZED);
    return HALFWAY * squeezed / (1.0 - squeezed);
}

// Noise one eight-bit step wide, which hides the steps in a smooth gradient.
float dither(vec2 pixel) {
    return (pixel_noise(pixel) - 0.5) / 255.0;
}

// encode_light() for a smooth gradient.
vec3 encode_gradient(vec3 light, vec2 pixel) {
#ifdef HALF_FLOAT
    return encode_light(light);
#else
    return encode_light(light) + dither(pixel);
#endif
}

// A pixel of the scene, from a result of total_light(). Its alpha is the share of its light that
// ambient occlusion may take away. Foliage needs its alpha for coverage, and so may lose all.
vec4 scene_pixel(vec4 light) {
    return vec4(encode_light(light.rgb), saturate(light.a / (luminance(light.rgb) + 1e-5)));
}

// A pixel for BLEND_PREMULTIPLIED that adds light, and hides a share of a dim background. Blending
// works on encoded light, so this is the straight line that touches the true sum.
vec4 blended_pixel(vec3 added, float opacity) {
    vec3 stored = encode_light(added);
#ifdef HALF_FLOAT
    float slope = 1.0 - luminance(stored);
    return vec4(stored, 1.0 - (1.0 - opacity) * slope * slope);
#else
    const float USUAL_BACKGROUND = 0.27; // as stored
    float kept = USUAL_BACKGROUND * (1.0 - opacity);
    vec3 sum = sqrt(kept * USUAL_BACKGROUND + stored * stored + 1e-6);
    return vec4(stored * stored / sum, 1.0 - kept / luminance(sum));
#endif
}
