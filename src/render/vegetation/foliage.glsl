// The material of a crown, taken as a volume of leaves.
#include "surface.glsl"

const vec3 LEAF_TONE = vec3(1.05, 0.92, 1.25);    // of a mass of leaves, against one
const vec3 LEAF_WARMING = vec3(0.54, 0.26, -0.12); // from a cool green to a warm one
const vec3 USUAL_LEAF = vec3(0.1, 0.2, 0.04);     // linear
const float DEEPEST_CROWN = 0.28;                 // the least Surface.openness

// A factor for a leaf's colour. `variety` is a sprig's own, and `hue` its tree's; each is 0 to 1.
vec3 foliage_tint(float variety, float hue) {
    const float TINT_RANGE = 0.85; // the most of that warming, either way
    return LEAF_TONE + LEAF_WARMING * TINT_RANGE * (variety + hue - 1.0);
}

// `normal` points out of the crown, and `exposed` is the share of the sky that the crown leaves.
Surface foliage_surface(vec3 albedo, vec3 normal, float exposed) {
    Surface surface = matte_surface(albedo, normal);
    surface.roughness = 0.65;
    surface.reflectance = 0.9 * exposed;
    surface.translucency = 1.0;
    surface.spread = 0.25;
    surface.sky = exposed;
    surface.openness = mix(DEEPEST_CROWN, 1.0, exposed * (0.5 + 0.5 * exposed));
    return surface;
}

// No two sprigs face quite the same way, which gives a crown its grain.
vec3 sprig_normal(vec3 crown_normal, float variety) {
    const vec3 UNLIKE = vec3(13.7, 31.1, 57.3); // makes three unrelated numbers of one
    vec3 stray = fract(variety * UNLIKE) - 0.5;
    const float STRAYING = 1.1; // against the crown's unit normal
    return normalize(crown_normal + STRAYING * stray);
}

// The paler leaves are those turned to the light, so the shine goes to them.
float share_of_shine(vec3 albedo) {
    return ramp(0.0, USUAL_LEAF.g, albedo.g);
}
