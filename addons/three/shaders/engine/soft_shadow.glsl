// Stands in for Weald's soft_shadow.glsl, with a penumbra of one width.
#include "shadow.glsl"

// Weald turns its taps at random, but three in fixed places need not be.
float white_noise(vec2 pixel) {
    return 0.0;
}

float soft_shadow_visibility(vec3 position, vec3 normal, float stagger) {
    vec3 place = sun_space_above(position, normal + sun_direction);
    return (shadow_tap(place, vec2(0.0, 0.8)) + shadow_tap(place, vec2(-0.7, -0.4)) +
            shadow_tap(place, vec2(0.7, -0.4))) / 3.0;
}
