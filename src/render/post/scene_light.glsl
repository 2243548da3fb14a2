// Reads a pixel of the resolved scene.
#include "encoding.glsl"
#include "scene_depth.glsl"

uniform sampler2D scene_map;
uniform sampler2D occlusion_map;

const float DEEPEST_OCCLUSION = 0.8; // share of ambient light lost: some always bounces in
const float CUTOUT_AMBIENT = 0.7;    // the share taken as ambient where alpha is needed for itself

// 0 in the open, to 1. A smaller map is enlarged without crossing edges.
float occlusion_at(ivec2 pixel) {
#if OCCLUSION_PAIRS == 0
    return 0.0;
#elif OCCLUSION_SHRINK == 1
    return texelFetch(occlusion_map, pixel, 0).r;
#else
    ivec2 last = textureSize(occlusion_map, 0) - 1;
    vec2 between = fract(vec2(pixel) / float(OCCLUSION_SHRINK));
    float octave = log2(depth_at(pixel));
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 4; i++) {
        ivec2 corner = ivec2(i & 1, i >> 1);
        vec4 texel = texelFetch(occlusion_map, min(pixel / OCCLUSION_SHRINK + corner, last), 0);
        vec2 nearness = abs(vec2(1 - corner) - between) + 0.1; // every texel counts a little
        sum += vec2(texel.r, 1.0) * (nearness.x * nearness.y * depth_weight(texel, octave));
    }
    return sum.x / sum.y;
#endif
}

// Its light, less the `occlusion` of its ambient part, and its opacity.
vec4 scene_light(ivec2 pixel, float occlusion) {
    vec4 stored = texelFetch(scene_map, pixel, 0);
#ifdef CUTOUT
    float opacity = 1.0 - stored.a;
    vec3 light = decode_light(stored.rgb / max(opacity, 1e-3));
    return vec4(light * (1.0 - DEEPEST_OCCLUSION * occlusion * CUTOUT_AMBIENT), opacity);
#else
    return vec4(decode_light(stored.rgb) * (1.0 - DEEPEST_OCCLUSION * occlusion * stored.a), 1.0);
#endif
}
