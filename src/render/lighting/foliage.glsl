// The light of a crown, taken as a volume of leaves. Each is a factor for a leaf's own colour.
// `onward` is toward_sun() for the view, and `sky` the share of the sky that the leaf sees.
#include "light.glsl"

// `variety` (0 to 1) is a sprig's own, and `hue` (-1 to 1) its tree's.
vec3 foliage_tint(float variety, float hue) {
    float warmth = 0.7 * (variety - 0.5) + 0.35 * hue;
    return vec3(0.8, 0.68, 0.9) + warmth * vec3(0.42, 0.2, -0.1);
}

// Where the sun reaches: off the leaves that face it, and through those that stand before it.
// `facing` is the cosine between the normal and the sun; `leafy` is 0 for wood.
vec3 foliage_in_sun(float facing, float onward, float sky, float leafy) {
    float reflected = ramp(-0.2, 1.0, facing) * (0.4 + 0.6 * sky);
    float passed = leafy * (0.07 + 0.7 * onward) * ramp(0.9, -0.4, facing);
    return sunlight * (reflected + glow_color(vec3(passed)));
}

// Everywhere: the sky, and sunlight handed on from leaf to leaf, which keeps shade green.
vec3 foliage_in_shade(vec3 normal, float onward, float sky) {
    float handed_on = (0.05 + 0.1 * onward) * (0.1 + 0.9 * sky * sky);
    float open = 0.18 + 1.2 * sky * (0.5 + 0.5 * sky);
    return sky_light(normal) * open + sunlight * glow_color(vec3(handed_on));
}

// No two sprigs face quite the same way, which gives a crown its grain.
vec3 sprig_normal(vec3 crown_normal, float variety) {
    return normalize(crown_normal + 1.1 * (fract(variety * vec3(13.7, 31.1, 57.3)) - 0.5));
}

// How much a sprig shines. `halfway` is the cosine between its normal and the one that would
// mirror the sun to the eye.
float sprig_shine(float halfway, float sky) {
    float mirror = ramp(0.7, 1.0, halfway);
    return 0.4 * mirror * mirror * sky;
}

// The paler leaves are those turned to the light, so the shine goes to them.
float share_of_shine(vec3 albedo) {
    return albedo.g * min(4.0 * albedo.g, 1.0);
}
