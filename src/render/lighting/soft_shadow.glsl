// Shadows for smooth surfaces, which are sharp at contact and soften with distance (Fernando,
// "Percentage-Closer Soft Shadows", 2005). Lengths here are texels of the cascade.
#include "shadow.glsl"

// Only the ground is broad enough to show a narrow penumbra widen, so the rest need fewer taps.
#if SHADOW_PAIRS == 3 && !defined(GROUND)
#define MOST_PAIRS 2
#else
#define MOST_PAIRS SHADOW_PAIRS
#endif

const float LEAST_PENUMBRA = 1.1;
const float PENUMBRA_PER_PAIR = 0.9; // more would show the taps apart
const float STEEPEST_RECEIVER = 4.0;                   // depth over distance across
const float USUAL_PENUMBRA = 0.1; // m, under a crown 20 m up
const vec2 FIRST_TAP = vec2(0.96, 0.28);   // any direction that is not along the texels
const vec2 FIRST_SEARCH = vec2(0.8, 0.3); // likewise, a little inside the widest penumbra
const mat2 GOLDEN_TURN = mat2(-0.7373688, 0.6754904, -0.6754904, -0.7373688);
const mat2 HALF_GOLDEN_TURN = mat2(0.3623749, 0.9320324, -0.9320324, 0.3623749); // for pairs

// A tap's coordinates. `slope` keeps it in the receiver's plane.
vec4 shadow_tap(vec4 middle, vec2 slope, vec2 offset) {
    return middle + vec4(offset * SHADOW_TEXEL, 0.0, dot(offset, slope));
}

// How far in front of a tap something stands, in depth, and 1; or zeros if nothing does.
vec2 blocker_at(vec4 tap) {
    float gap = tap.w - textureLod(shadow_depths, tap.xyz, 0.0).r;
    return gap > 0.0 ? vec2(gap, 1.0) : vec2(0.0);
}

// Its radius. A still moves the sun instead, and few taps do without.
float penumbra(vec4 middle, vec2 slope, float depth_per_texel, int pairs) {
#if defined(STILL) || MOST_PAIRS < 3
    return LEAST_PENUMBRA;
#else
    float widest = max(PENUMBRA_PER_PAIR * float(pairs), LEAST_PENUMBRA);
    vec2 blockers = blocker_at(middle);
    vec2 offset = FIRST_SEARCH * widest;
    int left = pairs;
    do {
        blockers += blocker_at(shadow_tap(middle, slope, offset));
        offset = GOLDEN_TURN * offset;
    } while (--left > 0);
    float gap = blockers.x / (max(blockers.y, 1.0) * depth_per_texel);
    return clamp(gap * SUN_ANGULAR_RADIUS, LEAST_PENUMBRA, widest);
#endif
}

// Noise with no pattern, 0 to 1. An even pattern would show as hatching where cascades meet.
float white_noise(vec2 pixel) {
    const vec2 PIXEL_STEPS = vec2(0.7548777, 0.5698403); // of the R2 sequence
    vec2 mixed = fract(pixel * PIXEL_STEPS);
    const vec2 SCRAMBLE = vec2(97.0, 13.0); // any numbers large enough to break its pattern
    return fract(SCRAMBLE.x * mixed.x * (mixed.y + SCRAMBLE.y) + sample_shift);
}

// `normal` is that of the mesh, without any bumps. `stagger` is as in find_cascade().
float soft_shadow_visibility(vec3 position, vec3 normal, float stagger) {
    vec3 place = sun_space(position);
    vec4 box = find_cascade(shadow_boxes, place, 0.0, stagger);
    float texel = 2.0 * SHADOW_TEXEL / box.w; // m
    float depth_per_texel = texel * cascade_scale(box).z;

    // The more the sun grazes a surface, the farther it is lifted.
    const vec2 LIFTS = vec2(0.8, 2.0); // texels, square on and edge on
    vec3 facing = sun_space(normal);
    float lift = texel * mix(LIFTS.x, LIFTS.y, length(facing.xy));
    vec4 middle = cascade_coordinates(shadow_boxes, box, place + facing * lift);
    vec2 slope = facing.xy / max(-facing.z, 1.0 / STEEPEST_RECEIVER) * depth_per_texel;

    // Opposite pairs on Vogel's spiral. A coarse cascade blurs by itself, and so needs fewer.
    int pairs = min(int(ceil(USUAL_PENUMBRA / (texel * PENUMBRA_PER_PAIR))), MOST_PAIRS);
    vec2 direction = FIRST_TAP * penumbra(middle, slope, depth_per_texel, pairs);
    float lit = 0.0;
    int pair = 0;
    do {
        vec2 offset = direction * sqrt((float(pair) + 0.5) / float(pairs));
        lit += texture(shadow_map, shadow_tap(middle, slope, offset));
        lit += texture(shadow_map, shadow_tap(middle, slope, -offset));
        direction = HALF_GOLDEN_TURN * direction;
    } while (++pair < pairs);
    return max(lit / float(2 * pairs), past_cascades(shadow_boxes, place));
}
