// Ambient occlusion from pairs of taps on opposite sides of a pixel (Mittring, "The Technology
// Behind the Unreal Engine 4 Elemental Demo", 2012). On any plane the two cancel, so it needs no
// normals, which grass and leaves could not give. The result is the occlusion, and pack_depth().
#include "scene_depth.glsl"

uniform float occlusion_radius; // m, near the eye

out vec4 color;

const float WIDENS_FROM = 30.0; // m from the eye; beyond, the radius keeps its size on screen
const float MOST_SCREEN = 0.12; // share of the picture's height that the radius may span
const float LEAST_PIXELS = 1.5;
const float FLATNESS = 0.06;    // occlusion that is ignored, so that facets do not show
const float STRENGTH = 2.3;
const float HAZE_BRIGHTNESS = 3.0; // against a shaded surface's
const mat2 HALF_GOLDEN_TURN = mat2(0.3623749, 0.9320324, -0.9320324, 0.3623749);

// On the camera's axes, with z ahead.
vec3 point_at(ivec2 pixel, ivec2 size) {
    vec2 off_axis = (vec2(pixel) + 0.5 - 0.5 * vec2(size)) * pixel_angle;
    return vec3(off_axis, 1.0) * depth_at(clamp(pixel, ivec2(0), size - 1));
}

// The sine of the angle by which a tap stands toward the eye, and how far it is to be trusted:
// what is more than `reach` m in front is another thing altogether.
vec2 rise_of(vec3 offset, vec3 toward_eye, float reach) {
    float in_front = dot(offset, toward_eye);
    return vec2(in_front / (length(offset) + 1e-6), ramp(reach, 0.5 * reach, in_front));
}

void main() {
    ivec2 size = textureSize(scene_depth, 0);
    ivec2 pixel = ivec2(gl_FragCoord.xy) * OCCLUSION_SHRINK;
    vec3 point = point_at(pixel, size);
    vec3 toward_eye = -normalize(point);
    float pixel_size = point.z * pixel_angle; // m
    float radius = occlusion_radius * max(point.z / WIDENS_FROM, 1.0);
    float pixels = min(radius / pixel_size, MOST_SCREEN * float(size.y));

    float noise = ordered_noise(ivec2(gl_FragCoord.xy));
    vec2 direction = vec2(cos(0.5 * TAU * noise), sin(0.5 * TAU * noise));
    float stagger = fract(5.0 * noise); // unlike `noise`, and as evenly spread
    float sum = 0.0;
    for (int i = 0; i < OCCLUSION_PAIRS; i++) {
        float share = (float(i) + stagger) / float(OCCLUSION_PAIRS);
        float span = LEAST_PIXELS + pixels * share * sqrt(share); // more taps close in
        ivec2 offset = ivec2(round(direction * span));
        // Level ground that is seen from eye height rises some five times as fast as that.
        const float GRAZING_RISE = 5.0;
        float reach = 0.5 * radius + GRAZING_RISE * span * pixel_size;
        vec2 one = rise_of(point_at(pixel + offset, size) - point, toward_eye, reach);
        vec2 other = rise_of(point_at(pixel - offset, size) - point, toward_eye, reach);
        sum += max(0.5 * (one.x + other.x) - FLATNESS, 0.0) * one.y * other.y;
        direction = HALF_GOLDEN_TURN * direction;
    }
    // Foliage's light is not told apart from the haze over it, which must not be darkened.
    float clear = exp2(-HAZE_BRIGHTNESS * haze_density * point.z);
    float occlusion = min(STRENGTH * sum / float(OCCLUSION_PAIRS), 1.0) * clear;
    color = vec4(occlusion, pack_depth(point.z), 1.0);
}
