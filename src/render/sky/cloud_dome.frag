// Follows one ray through the heaps of cumulus. The result is how deep into them it gets, the
// sunlight and the sky light on what it meets, and their clearness through the haze. Depth goes on
// falling outside a cloud, so sky.frag can cut an edge from it that is sharper than a texel.
#include "clouds.glsl"

uniform vec2 dome_origin; // the eye's place in the cloud field

in vec2 uv;
out vec4 color;

const int STEP_COUNT = 18;
const int SUN_STEPS = 4;
const float LONGEST_PATH = 5500.0;  // m
const float HAZE_HALVING = 12000.0; // m
const float LOWEST_RAY = 0.015;     // the sine of its elevation
const float RIM_LIFT = 0.1;         // share of CLOUD_DEPTH by which a cloud's rim curls up
const float MET_DEPTH = 0.1;        // how deep a ray must get for a cloud to hide what is behind
const float SUN_STRIDE = 70.0;      // m of the first step toward the sun; each is longer
const float SUN_EXTINCTION = 3.2;   // halvings of sunlight in each step, for each unit of depth
const float BILLOW_TILES = 1.0;     // of the noise, from the dome's middle to its rim
const float BILLOW_DEPTH = 0.13;    // how far billows stand out
const float BILLOW_SHADE = 1.3;     // how much their sides differ in light
const float LIGHT_OFFSET = 0.004;   // in the noise: about a tenth of a billow
const float BASE_RISE = 0.22;       // share of CLOUD_DEPTH over which the dark base gives way
const float BASE_HALVING = 0.2;     // the height of cloud that takes half the sky from its base
const float POUCH_DEPTH = 0.05;     // share of CLOUD_DEPTH by which a base's pouches hang
const float POUCH_SHADE = 1.3;      // halvings of the sky's light under one
const float BASE_GLOW = 0.11;       // share of the sun that scatters down onto their sides
const vec2 GLOW_FACING = vec2(-0.5, 1.2); // of base_relief().y, from none of that to all
const vec2 WISPY = vec2(0.08, 0.5); // the heights at which a cloud shows, and is opaque
const float BASE_BILLOWS = 0.4;     // share of their depth that billows have on a base

// How far inside a cloud a point is, as a share of CLOUD_DEPTH; negative outside. The point is a
// place in the field (xz), and its share of CLOUD_DEPTH above the base (y).
float depth_in_cloud(vec3 point) {
    return cloud_top(point.xz) - max(point.y, 2.0 * RIM_LIFT - point.y);
}

// Where a ray first meets a cloud, or else comes nearest to one (xyz), and its greatest depth (w).
vec4 meet_cloud(vec3 point, vec3 stride) {
    vec4 met = vec4(point, -1.0);
    float last = -1.0;
    for (int i = 0; i < STEP_COUNT; i++) {
        float depth = depth_in_cloud(point);
        if (depth > met.w && met.w < MET_DEPTH) {
            met.xyz = point - stride * saturate((depth - MET_DEPTH) / (depth - last));
        }
        met.w = max(met.w, depth);
        last = depth;
        point += stride;
    }
    return met;
}

float sun_in_cloud(vec3 point) {
    vec3 stride = sun_direction * vec3(SUN_STRIDE, SUN_STRIDE / CLOUD_DEPTH, SUN_STRIDE);
    float buried = 0.0;
    for (int i = 1; i <= SUN_STEPS; i++) {
        point += stride * float(i);
        buried += max(cloud_top(point.xz) - point.y, 0.0);
    }
    return exp2(-SUN_EXTINCTION * buried);
}

// Rounded lumps of two sizes, about 0 on the mean.
float billows(vec2 place) {
    const vec2 WEIGHTS = vec2(1.0, 0.45);
    const float FINER = 2.0;
    return dot(vec2(sharp_noise(place).b, sharp_noise(FINER * place).b) - MEAN_NOISE.b, WEIGHTS);
}

// How far a base hangs down at a place in the field, about -1 to 1: pouches, and rags on them.
float pouches(vec2 place) {
    const vec2 TILES = vec2(1.0, 3.0); // of the noise in the field; they must be whole
    const vec2 WEIGHTS = vec2(0.9, 3.4);
    const float WARP = 0.035; // by the rags, in the noise
    float rag = sharp_noise(place * (TILES.y / CLOUD_PERIOD)).r - MEAN_NOISE.r;
    float pouch = sharp_noise(place * (TILES.x / CLOUD_PERIOD) + WARP * rag).b - MEAN_NOISE.b;
    return dot(vec2(pouch, rag), WEIGHTS);
}

// A base's relief at a place: how far it hangs down (x), and how much it faces the sun's side (y).
// It fades with distance, where it would be finer than the dome.
vec2 base_relief(vec2 place, vec3 view) {
    const vec2 SHOWS_FROM = vec2(0.08, 0.35); // the sines of elevations
    const float SUNWARD = 70.0;               // m
    float hang = pouches(place);
    float beside = pouches(place + SUNWARD * normalize(sun_direction.xz + 1e-6));
    return vec2(hang, hang - beside) * ramp(SHOWS_FROM.x, SHOWS_FROM.y, view.y);
}

void main() {
    vec2 dome = uv * 2.0 - 1.0;
    vec3 view = view_from_dome(dome);
    color = vec4(0.0, 0.5, 0.5, 0.0);
    if (view.y < LOWEST_RAY || cloud_cover == 0.0) {
        return;
    }
    float entry = range_to_layer(view, CLOUD_BASE);
    vec2 across = view.xz * min(CLOUD_DEPTH / view.y, LONGEST_PATH);
    vec2 start = dome_origin + view.xz * entry;
    vec3 stride = vec3(across.x, 1.0, across.y) / float(STEP_COUNT);
    vec4 met = meet_cloud(vec3(start.x, 0.0, start.y), stride);

    // Billows are laid on the dome, where no ray can step over them. A lump is lit on the side that
    // is toward the sun or the zenith.
    vec2 place = billow_place(dome, dome_origin, BILLOW_TILES);
    vec2 to_light = normalize(dome_from_view(sun_direction) - 2.0 * dome + 1e-6);
    float billow = billows(place);
    float facing = billow - billows(place + to_light * LIGHT_OFFSET);

    vec2 base = base_relief(met.xz, view);
    float rise = met.y - RIM_LIFT + BILLOW_DEPTH * billow - POUCH_DEPTH * base.x;
    float above_base = ramp(0.0, BASE_RISE, rise);
    float top = cloud_top(met.xz);
    float sky_on_base = min(exp2(-top / BASE_HALVING - POUCH_SHADE * base.x), 1.0);
    float open = mix(sky_on_base, 1.0, above_base);
    float relief = 1.0 + BILLOW_SHADE * facing * open;
    float sun = sun_in_cloud(met.xyz) * open * relief;
    sun += BASE_GLOW * (1.0 - above_base) * smoothstep(GLOW_FACING.x, GLOW_FACING.y, base.y);
    float depth = met.w + BILLOW_DEPTH * billow * mix(BASE_BILLOWS, 1.0, above_base);
    float solid = ramp(WISPY.x, WISPY.y, max(top, met.w + RIM_LIFT));
    solid *= ramp(0.0, LEAST_COVER, cloud_cover);
    color = vec4(0.5 + depth, sun / BRIGHTEST_CLOUD, open, solid * exp2(-entry / HAZE_HALVING));
}
