// The light of a crown, taken as a volume of leaves. Each is a factor for a leaf's own colour.
#include "light.glsl"

// `variety` (0 to 1) is a sprig's own, and `hue` (-1 to 1) its tree's.
vec3 foliage_tint(float variety, float hue) {
    float warmth = 0.9 * (variety - 0.5) + 0.35 * hue;
    return 1.0 + warmth * vec3(0.55, 0.25, -0.15);
}

// Where the sun reaches: off the leaves that face it, and through those that stand before it.
vec3 foliage_in_sun(vec3 normal, vec3 view, float sky) {
    float facing = dot(normal, sun_direction);
    float reflected = ramp(-0.45, 1.0, facing) * (0.55 + 0.45 * sky);
    float passed = (0.12 + 0.75 * toward_sun(view)) * ramp(1.0, -0.4, facing);
    return sunlight * (reflected + glow_color(vec3(passed)));
}

// Everywhere: the sky, and sunlight handed on from leaf to leaf, which keeps shade green.
vec3 foliage_in_shade(vec3 normal, vec3 view, float sky) {
    float handed_on = (0.025 + 0.06 * toward_sun(view)) * sky * sky;
    return sky_light(normal) * (0.1 + 0.9 * sky * (0.4 + 0.6 * sky)) + sunlight * glow_color(vec3(handed_on));
}
