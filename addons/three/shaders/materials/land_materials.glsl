// The ground's materials, blended by their weights; see docs/gltf/ground.md.
#include "ground_maps.glsl"
#include "noise.glsl"

uniform sampler2DArray weight_maps;
uniform sampler2DArray albedo_maps;
uniform sampler2DArray relief_maps;
uniform vec4 material_tints[MATERIAL_COUNT];  // and its repeats per m
uniform vec4 material_means[MATERIAL_COUNT];  // and 1 if its repeats may be shifted
uniform vec3 material_traits[MATERIAL_COUNT]; // roughness, mottle and crags

const float HEIGHT_BITE = 14.0; // doublings of a material's weight from its lowest to its highest
const float CRAG_SIZE = 16.0;   // times that of the picture
const float SIDE_SEAM = 0.07; // of a normal's parts, over which one projection gives way to another
const float SHUFFLE = 0.5;      // m by which the mottle shifts a picture, to hide its repeats

struct Bare {
    vec3 albedo;
    vec3 tilt; // to add to the ground's normal
    float height; // about -0.5 to 0.5
    float roughness;
};

// How far a pixel's two sides reach over the ground, m. They are set before any branch.
vec3 pixel_across, pixel_up;

Bare mixed(Bare a, Bare b, float share) {
    return Bare(mix(a.albedo, b.albedo, share), mix(a.tilt, b.tilt, share),
                mix(a.height, b.height, share), mix(a.roughness, b.roughness, share));
}

// A material seen along one axis. `scale` is repeats per m.
Bare read_picture(int material, float scale, vec3 place, int axis) {
    vec3 right = axis == 0 ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0);
    vec3 down = axis == 1 ? vec3(0.0, 0.0, 1.0) : -UP;
    mat2x3 axes = mat2x3(right, down) * scale;
    vec3 uv = vec3(place * axes, material);
    vec3 albedo = textureGrad(albedo_maps, uv, pixel_across * axes, pixel_up * axes).rgb;
    vec3 relief = textureGrad(relief_maps, uv, pixel_across * axes, pixel_up * axes).rgb - 0.5;
    return Bare(albedo * material_tints[material].rgb, 2.0 * (relief.x * right - relief.y * down),
                relief.z, material_traits[material].x);
}

// The axis that a normal is nearest to. `rag` moves the seams about, so that they show no line.
int nearest_axis(vec3 normal, float rag) {
    vec3 facing = abs(normal) + SIDE_SEAM * rag * vec3(2.0, -2.0, 0.0);
    return facing.y > max(facing.x, facing.z) ? 1 : facing.x > facing.z ? 0 : 2;
}

Bare read_material(int material, vec3 place, int axis, vec4 mottle) {
    float scale = material_tints[material].w;
    vec3 traits = material_traits[material];
    vec3 shift = SHUFFLE * material_means[material].w * mottle.rrr;
    Bare bare = read_picture(material, scale, place + shift, axis);
    if (traits.z > 0.0) {
        // Up close the large copy would be only a blur.
        float crags = traits.z * ramp(0.04, 0.3, distance(place, eye) * scale / CRAG_SIZE);
        Bare large = read_picture(material, scale / CRAG_SIZE, place, axis);
        bare.albedo *= mix(vec3(1.0), large.albedo / (material_means[material].rgb + 1e-4), crags);
        bare.tilt += crags * large.tilt;
    }
    bare.albedo *= 1.0 + traits.y * (mottle.r + mottle.g - 1.0);
    return bare;
}

// A weight and a material's number in one float, so that the greatest can be found with max().
const float KEY_STEPS = 4096.0;

// The keys of the three strongest bare materials, the strongest first, and the share that is turf.
vec4 rank_materials(vec2 place) {
    vec3 best = vec3(0.0);
    vec3 weights;
    float turf = 0.0;
    float total = 1e-4;
    for (int i = 0; i < MATERIAL_COUNT; i++) {
        if (i % 3 == 0) {
            weights = textureLod(weight_maps, vec3(map_uv(place), i / 3), 0.0).rgb;
        }
        float weight = weights[i % 3];
        total += weight;
        if (i == TURF) {
            turf = weight;
        } else {
            float key = floor(weight * KEY_STEPS) * 16.0 + float(i);
            best = max(best, min(vec3(key), vec3(key, best.xy)));
        }
    }
    return vec4(best, turf / total);
}

// The two strongest, of which the higher lies on top.
Bare bare_ground(vec3 keys, vec3 place, vec3 normal, vec4 mottle) {
    int axis = nearest_axis(normal, mottle.g - 0.5);
    // Less the third, so that the second has faded away by the time it gives way to it.
    vec3 weights = floor(keys / 16.0) / KEY_STEPS;
    weights -= weights.z;
    Bare first = read_material(int(keys.x) & 15, place, axis, mottle);
    if (weights.y <= 0.0) {
        return first;
    }
    Bare second = read_material(int(keys.y) & 15, place, axis, mottle);
    vec2 shares = weights.xy * weights.xy * exp2(HEIGHT_BITE * vec2(first.height, second.height));
    return mixed(first, second, shares.y / (shares.x + shares.y));
}

// The matted blades under the standing ones, as a factor about 1.
vec3 thatch(vec3 place) {
#if TURF < 0
    return vec3(1.0);
#else
    return read_picture(TURF, material_tints[TURF].w, place, 1).albedo /
           (material_means[TURF].rgb + 1e-4);
#endif
}
