// What shows where no grass grows: gravel and sand by the water, rock on steep slopes, and
// elsewhere soil, with leaf litter and moss under the trees.
#include "noise.glsl"

uniform sampler2DArray ground_textures;

// Their layers, as in assets/textures/ground_textures.h.
const float GRAVEL = 0.0;
const float LITTER = 1.0;
const float ROCK = 2.0;
const float THATCH = 3.0;
const float SKIN_TEXELS = 512.0;

const vec3 SOIL = vec3(0.125, 0.1, 0.055);
const vec3 SAND = vec3(0.28, 0.21, 0.12);
const vec3 MOSS = vec3(0.075, 0.125, 0.028);

#ifdef PER_VERTEX
const float EDGE_BLUR = 4.0; // a vertex must take the mean of a ragged edge, and not one side of it
#else
const float EDGE_BLUR = 1.0;
#endif

struct Soil {
    vec3 albedo;
    float height; // 0 to 1
    float relief; // how much more, or less, it faces the sun than the ground does
};

// `size` is the metres that one repeat covers, and `pixel` those that a pixel does.
Soil read_skin(float layer, vec2 place, float size, float pixel) {
    vec2 uv = place / size;
    float mip = log2(pixel * SKIN_TEXELS / size);
    vec4 here = textureLod(ground_textures, vec3(uv, layer), mip);
    vec2 step_to_sun = sun_bearing * 1.5 * exp2(max(mip, 0.0)) / SKIN_TEXELS;
    float sunward = textureLod(ground_textures, vec3(uv + step_to_sun, layer), mip).a;
    return Soil(here.rgb * here.rgb, here.a, clamp(1.6 * (here.a - sunward), -0.25, 0.4));
}

// From afar, a picture that repeats every few metres is only its mean.
Soil fine_skin(float layer, vec2 place, float size, float pixel) {
#ifdef FAR
    return Soil(layer == LITTER ? vec3(0.1, 0.07, 0.032) : vec3(0.2, 0.175, 0.13), 0.3, 0.0);
#else
    return read_skin(layer, place, size, pixel);
#endif
}

Soil blend(Soil under, Soil over, float share) {
    return Soil(mix(under.albedo, over.albedo, share), mix(under.height, over.height, share),
                   mix(under.relief, over.relief, share));
}

// Covers a surface with something smooth that fills its hollows first. `level` is 0 to 1.
Soil bury(Soil surface, vec3 albedo, float level) {
    float grain = 0.75 + 2.0 * luminance(surface.albedo);
    Soil cover = Soil(albedo * grain, level, 0.3 * surface.relief);
    return blend(surface, cover, ramp(-0.06, 0.06, (level - surface.height) / EDGE_BLUR));
}

// Rock is laid on from the side, in beds. From afar a much larger copy gives it buttresses and
// gullies, with turf on the ledges.
Soil crag(vec2 place, float height, vec3 normal, float pixel) {
    vec2 face = vec2(abs(normal.x) > abs(normal.z) ? place.y : place.x, 1.4 * height);
    Soil near = fine_skin(ROCK, face, 8.0, pixel);
#ifdef PER_VERTEX
    Soil far = Soil(vec3(0.21, 0.19, 0.155), 0.5, 0.0); // its mean
#else
    Soil far = read_skin(ROCK, vec2(place.x + place.y, 2.0 * height), 256.0, 0.5 * pixel);
#endif
    const vec3 OVER_MEAN = vec3(3.4, 3.7, 3.7); // makes the far copy a factor of about 1
    Soil rock = Soil(near.albedo * far.albedo * OVER_MEAN,
                           0.3 * near.height + 0.7 * far.height, near.relief + 2.0 * far.relief);
    return bury(rock, 0.8 * MOSS, 0.2 + 0.45 * normal.y * normal.y);
}

// `broad` is the mottle there, `above_water` is m, and `sky` the share of it that is open.
Soil bare_ground(vec3 position, vec3 normal, vec4 broad, float above_water, float sky,
                    float pixel) {
    vec2 place = position.xz + noise_origin;
    float inland = ramp(0.1, 0.3, above_water + 0.3 * (broad.g - 0.5));
    float littered = inland * ramp(0.8, 0.55, sky + 0.3 * (broad.r - 0.5));
    // The mottle shifts the pictures, which hides their repeats.
    vec2 shifted = place + 0.35 * broad.rr;
    Soil surface = Soil(SOIL, 0.0, 0.0);
    if (littered < 1.0) {
        float ashore = ramp(-0.15, 0.15, above_water);
        float sandy = 2.0 * (broad.r - 0.42) + 0.25 * ashore + 0.12 * inland;
        vec3 silt = mix(SAND, SOIL, inland) * (0.65 + 0.7 * broad.g);
        surface = bury(fine_skin(GRAVEL, shifted, 2.0, pixel), silt, sandy);
    }
    if (littered > 0.0) {
        surface = blend(surface, fine_skin(LITTER, shifted, 2.0, pixel), littered);
    }
#ifdef WITH_ROCK
    // From about 33 degrees to 41.
    float steep = ramp(0.84, 0.76, normal.y + 0.12 * (broad.r - 0.5));
    if (steep > 0.0) {
        surface = blend(surface, crag(place, position.y + eye_y, normal, pixel), steep);
    }
#endif
    float by_water = ramp(0.03, 0.12, above_water) * ramp(0.8, 0.3, above_water);
    float damp = max(max(littered, 0.7 * inland), by_water);
    float mossy = damp * (3.2 * (0.62 - broad.r) + 0.6 * broad.g - 0.3) - 0.06;
    return bury(surface, MOSS * (0.6 + 0.8 * broad.g), mossy);
}
