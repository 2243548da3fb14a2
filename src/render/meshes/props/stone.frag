// Rock and dead wood: grained, mossy on top, and dark and wet at the waterline. The numbers beside
// the channels of a Grain are the amplitudes of those noises, and heights by the water are in m.
// assets/stone/stone_grain.c bakes the same for exports.
#include "finish.glsl"
#include "shape.glsl"

uniform float grain_along;

in vec3 grain_place; // m
in vec3 grain_normal;
out vec4 color;

const vec3 DEEP_MOSS = vec3(0.028, 0.055, 0.014);
const vec3 FRESH_MOSS = vec3(0.13, 0.175, 0.035);
const vec3 LICHEN = vec3(1.7, 1.8, 1.45); // a factor

const float WET_TONE = 0.4;
const float WET_GLOSS = 0.9;
const float FURROW_TONE = 0.25;
const float BUMPINESS = 0.65;

struct Grain {
    vec4 broad, fine;
};

// The noise map from three sides, `scale` times to the metre, about 0.
vec4 noise_around(float scale, vec3 sides) {
    vec3 place = grain_place * scale;
    return texture(noise_map, place.zy) * sides.x + texture(noise_map, place.xz) * sides.y +
           texture(noise_map, place.xy) * sides.z - 0.5;
}

Grain read_grain() {
    vec3 sides = grain_normal * grain_normal;
    sides *= sides;
    sides /= sides.x + sides.y + sides.z + 1e-6;
    return Grain(noise_around(0.3, sides), noise_around(1.7, sides));
}

// Moss likes what faces the sky, the damp and the shade. Pebbles are too smooth for it.
float moss_share(Grain grain, float upward, float above_water) {
    float damp = 0.2 * (1.0 - albedo_and_sky.a) + 0.08 * ramp(1.5, 0.3, above_water);
    float rags = 1.1 * grain.broad.r + 0.3 * grain.broad.g +
                 0.5 * grain.fine.r + 0.3 * grain.fine.g;
    float room = ramp(0.6, 0.9, finish.w) * ramp(0.04, 0.16, above_water);
    return ramp(0.44, 0.52, 0.65 * upward + damp + rags) * room;
}

// Bare rock is speckled, veined, stained with iron and, where it is dry, spotted with lichen.
vec3 bare_albedo(Grain grain, float above_water) {
    float speckle = 0.5 * grain.broad.g +
                    0.7 * grain.fine.r + 0.7 * grain.fine.g + 0.4 * grain.fine.a;
    // Cracks follow one contour of the noise, here and there.
    float off_contour = abs(grain.broad.r + 0.06 * grain.fine.r - 0.05);
    float crack = ramp(0.014, 0.0, off_contour) * ramp(-0.1, 0.1, grain.broad.g);
    vec3 stain = 1.0 + grain.broad.r * vec3(-0.6, -0.3, 0.1);
    vec3 bare = albedo_and_sky.rgb * stain * (1.0 + finish.w * (speckle - 0.6 * crack));
    float lichen = ramp(0.2, 0.24, grain.fine.r - 0.5 * grain.broad.r + 0.3 * grain.fine.g);
    return mix(bare, albedo_and_sky.rgb * LICHEN, finish.w * lichen * ramp(0.1, 0.3, above_water));
}

vec3 moss_albedo(Grain grain) {
    float tufts = 0.3 + 0.9 * grain.fine.r + 0.7 * grain.fine.g + 0.35 * grain.fine.b +
                  0.6 * grain.broad.g;
    return mix(DEEP_MOSS, FRESH_MOSS, saturate(tufts));
}

// How the grain tilts the normal. Any three unlike mixes of the noise would do.
vec3 bumps_of(Grain grain) {
    vec4 fine = grain.fine;
    return vec3(fine.g + 0.6 * grain.broad.g, fine.r, 0.5 * fine.a - fine.r);
}

void main() {
    Grain grain = read_grain();
    vec3 smooth_normal = seen_normal();
    float above_water = position.y - water_level + 0.08 * grain.broad.g;
    // Where the grain is drawn out along a log, the gaps in it are the furrows of the bark.
    float barked = ramp(0.8, 0.3, grain_along) * ramp(0.6, 0.9, finish.w);
    float furrow = barked * ramp(0.05, -0.35, grain.broad.b);
    float wet = ramp(0.12, 0.05, above_water) * (1.0 - 0.75 * ramp(0.0, -0.1, above_water));
    float moss = moss_share(grain, smooth_normal.y - 0.25 * furrow, above_water);
    float tone = mix(1.0, WET_TONE, wet) * mix(1.0, FURROW_TONE, furrow);
    vec3 bare = bare_albedo(grain, above_water) * tone;
    vec3 normal = normalize(smooth_normal + BUMPINESS * finish.w * bumps_of(grain));
    float gloss = mix(finish.y, WET_GLOSS, wet) * (1.0 - moss);

    vec3 albedo = mix(bare, moss_albedo(grain), moss);
    Surface surface = finished_surface(albedo, normal, vec4(0.0, gloss, finish.zw));
    surface.fuzz = moss;
    color = shape_pixel(surface, smooth_normal);
}
