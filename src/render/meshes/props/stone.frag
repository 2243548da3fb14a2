// Rock and dead wood: grained, mossy on top where trees shade it, and dark and wet at the
// waterline. assets/stone/stone_grain.c bakes the same for exports.
#include "finish.glsl"
#include "shape.glsl"

uniform float grain_along;

in vec3 grain_place; // m
in vec3 grain_normal;
out vec4 color;

const vec3 DEEP_MOSS = vec3(0.028, 0.055, 0.009);
const vec3 FRESH_MOSS = vec3(0.135, 0.2, 0.026);
const vec3 MOSS_GILDING = vec3(1.9, 0.4, 0.2); // from deep green to gold, by the broad blotches
const vec3 LICHEN = vec3(1.7, 1.8, 1.45); // a factor
const vec3 IRON_STAIN = vec3(-0.6, -0.3, 0.1); // added to that factor, by the broad blotches

const float BROAD_SCALE = 0.3; // repeats of the noise to the metre
const float FINE_SCALE = 1.7;
const float WET_TONE = 0.4;
const float WET_GLOSS = 0.9;
const float FURROW_TONE = 0.25;
const float BUMPINESS = 0.65;
const vec2 ROUGH = vec2(0.6, 0.9); // of `mineral`: what is smoother has no moss or furrows

// The noise at two sizes. A pattern is a weighted sum of the channels.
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
    return Grain(noise_around(BROAD_SCALE, sides), noise_around(FINE_SCALE, sides));
}

float pattern(Grain grain, Grain weights) {
    return dot(grain.broad, weights.broad) + dot(grain.fine, weights.fine);
}

// Moss likes what faces the sky. It needs the shade of trees, or the prop's own `moss`, in finish.x.
float moss_share(Grain grain, float upward, float above_water) {
    const vec2 SHADED = vec2(0.08, 0.4); // shares of the sky that trees hide
    const vec2 DAMP = vec2(-0.5, 0.14); // what those two add to its liking for a place
    const float UPWARD = 0.65; // and what facing straight up adds
    const vec2 EDGE = vec2(0.44, 0.52); // of that liking
    const vec2 CLEAR_OF_WATER = vec2(0.04, 0.16); // m
    const Grain RAGS = Grain(vec4(1.1, 0.3, 0.0, 0.0), vec4(0.5, 0.3, 0.0, 0.0));
    float shaded = ramp(SHADED.x, SHADED.y, 1.0 - albedo_and_sky.a + finish.x);
    float rags = pattern(grain, RAGS);
    float liking = UPWARD * upward + mix(DAMP.x, DAMP.y, shaded) + rags + finish.x;
    float room =
        ramp(ROUGH.x, ROUGH.y, finish.w) * ramp(CLEAR_OF_WATER.x, CLEAR_OF_WATER.y, above_water);
    return ramp(EDGE.x, EDGE.y, liking) * room * ramp(0.0, SHADED.x, shaded);
}

// Cracks follow one contour of the noise, here and there.
float crack_share(Grain grain) {
    const float CONTOUR = 0.05;
    const float HALF_WIDTH = 0.014;
    const float WANDER = 0.06;
    const float CLOSING = 0.1;
    float off_contour = abs(grain.broad.r + WANDER * grain.fine.r - CONTOUR);
    return ramp(HALF_WIDTH, 0.0, off_contour) * ramp(-CLOSING, CLOSING, grain.broad.g);
}

// Bare rock is speckled, cracked, stained with iron and, where it is dry, spotted with lichen.
vec3 bare_albedo(Grain grain, float above_water) {
    const float CRACK_DEPTH = 0.6; // share of the light that is lost in one
    const vec2 LICHEN_EDGE = vec2(0.2, 0.24);
    const vec2 DRY = vec2(0.1, 0.3); // m above the water
    const Grain SPECKLE = Grain(vec4(0.0, 0.5, 0.0, 0.0), vec4(0.7, 0.7, 0.0, 0.4));
    const Grain SPOTS = Grain(vec4(-0.5, 0.0, 0.0, 0.0), vec4(1.0, 0.3, 0.0, 0.0));
    float speckle = pattern(grain, SPECKLE);
    float spots = pattern(grain, SPOTS);
    vec3 stained = albedo_and_sky.rgb * (1.0 + grain.broad.r * IRON_STAIN);
    vec3 bare = stained * (1.0 + finish.w * (speckle - CRACK_DEPTH * crack_share(grain)));
    float lichen = ramp(LICHEN_EDGE.x, LICHEN_EDGE.y, spots) * ramp(DRY.x, DRY.y, above_water);
    return mix(bare, albedo_and_sky.rgb * LICHEN, finish.w * lichen);
}

vec3 moss_albedo(Grain grain) {
    const float USUALLY_FRESH = 0.3;
    const Grain TUFTS = Grain(vec4(0.0, 0.6, 0.0, 0.0), vec4(0.9, 0.7, 0.35, 0.0));
    float tufts = pattern(grain, TUFTS);
    vec3 hue = max(1.0 + MOSS_GILDING * grain.broad.r, 0.0);
    return mix(DEEP_MOSS, FRESH_MOSS, saturate(USUALLY_FRESH + tufts)) * hue;
}

// How the grain tilts the normal. Any three unlike mixes of the noise would do.
vec3 bumps_of(Grain grain) {
    vec4 fine = grain.fine;
    return vec3(fine.g + 0.6 * grain.broad.g, fine.r, 0.5 * fine.a - fine.r);
}

// Where the grain is drawn out along a log, the gaps in it are the furrows of the bark.
float furrow_share(Grain grain) {
    const vec2 GAP = vec2(0.05, -0.35); // of the grains' height
    float barked = grain_along < 1.0 ? ramp(ROUGH.x, ROUGH.y, finish.w) : 0.0;
    return barked * ramp(GAP.x, GAP.y, grain.broad.b);
}

// It is darkest just above the waterline.
float wet_share(float above_water) {
    const vec2 SPLASHED = vec2(0.12, 0.05); // m
    const float SUNK = -0.1; // m
    const float WHEN_SUNK = 0.25;
    float sunk = ramp(0.0, SUNK, above_water);
    return ramp(SPLASHED.x, SPLASHED.y, above_water) * mix(1.0, WHEN_SUNK, sunk);
}

void main() {
    const float WATERLINE_RAG = 0.08; // m
    const float FURROW_TILT = 0.25; // by which a furrow counts as facing the sky less
    Grain grain = read_grain();
    vec3 smooth_normal = seen_normal();
    float above_water = WATERLINE_RAG * grain.broad.g - water_depth;
    float furrow = furrow_share(grain);
    float wet = wet_share(above_water);
    float moss = moss_share(grain, smooth_normal.y - FURROW_TILT * furrow, above_water);
    float tone = mix(1.0, WET_TONE, wet) * mix(1.0, FURROW_TONE, furrow);
    vec3 bare = bare_albedo(grain, above_water) * tone;
    vec3 normal = normalize(smooth_normal + BUMPINESS * finish.w * bumps_of(grain));
    float gloss = mix(finish.y, WET_GLOSS, wet) * (1.0 - moss);

    vec3 albedo = mix(bare, moss_albedo(grain), moss);
    Surface surface = finished_surface(albedo, normal, vec4(0.0, gloss, finish.zw));
    surface.fuzz = moss;
    color = shape_pixel(in_weather(surface, smooth_normal), smooth_normal);
}
