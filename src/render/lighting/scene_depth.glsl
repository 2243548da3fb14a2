// The depth of the resolved scene, and the form in which ambient occlusion carries it.
#include "frame.glsl"

uniform sampler2D scene_depth;

const float NEAREST_OCTAVE = -4.0; // 6 cm
const float DEPTH_OCTAVES = 20.0;  // from there to 65 km
const float SAME_SURFACE = 0.15;   // octaves of depth within which two pixels are blurred together

// Metres along the camera's axis.
float linear_depth(float stored) {
    return view_near * view_distance / mix(view_distance, view_near, stored);
}

float depth_at(ivec2 pixel) {
    return linear_depth(texelFetch(scene_depth, pixel, 0).r);
}

// The logarithm of a depth, in two bytes.
vec2 pack_depth(float depth) {
    float steps = saturate((log2(depth) - NEAREST_OCTAVE) / DEPTH_OCTAVES) * 255.0;
    return vec2(floor(steps) / 255.0, fract(steps));
}

float unpack_octave(vec2 bytes) {
    return (bytes.x + bytes.y / 255.0) * DEPTH_OCTAVES + NEAREST_OCTAVE;
}

// Of a texel of occlusion, in a blur about a pixel whose depth has the logarithm `octave`.
float depth_weight(vec4 texel, float octave) {
    return max(1.0 - abs(unpack_octave(texel.gb) - octave) / SAME_SURFACE, 1e-3);
}
