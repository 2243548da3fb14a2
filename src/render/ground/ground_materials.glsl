// What shows where no grass does: the few strongest materials, of which the higher lies on top.
// FAR gives their mean colour instead.
#include "ground_paths.glsl"
#include "ground_slots.glsl"
#include "ground_varyings.glsl"
#include "noise.glsl"

uniform sampler2DArray ground_albedos; // with the height in alpha
uniform sampler2DArray ground_normals;
uniform sampler2D ground_masks;
uniform int crag_slot;
uniform float crag_scale; // repeats per m of that slot's large copy
uniform float crag_turf; // the share of the grass that grows on it
uniform float far_pixel; // see GroundMaterials

const float HEIGHT_BITE = 14.0; // doublings of a material's weight from its lowest to its highest
const float RAG_BITE = 7.0; // and from the darkest of the mottle to the lightest
const float FAINTEST = 0.12; // share of the strongest weight under which a material is left out
const float SHUFFLE_METRES = 64.0; // across one repeat of the noise that shuffles the tiles
const float SHUFFLE_LEVELS = 5.0; // how many copies of a tile take turns over that noise
const float SHUFFLE_SEAM = 0.1; // share of a level over which one gives way to the next
const float SIDE_SEAM = 0.07; // likewise of a normal's parts, for the three projections
const vec2 SHUFFLE_STEP = vec2(0.7549, 0.5698); // of the R2 sequence, in tiles
const vec2 CRAGS_NEAR = vec2(0.04, 0.3); // in repeats of it, the ranges over which it fades in
const vec3 CRAG_SIDES = vec3(1.0, 0.65, 1.0); // favours the side projections, whose beds lie level
const float CRAG_RELIEF = 0.9; // a factor on the slopes of the large copy

// How far a pixel's two sides reach over the ground, m. The fragment shader sets them.
vec3 pixel_across, pixel_up;

#ifndef FAR
// The matted blades under the standing ones, as a factor about 1.
vec3 thatch() {
    vec4 tile = slot_tile(SLOT_TURF);
    vec3 uv = vec3((position.xz + noise_origin) * tile.x, tile.y);
    vec3 texel = textureGrad(ground_albedos, uv, pixel_across.xz * tile.x, pixel_up.xz * tile.x).rgb;
    return texel * slot_pattern(SLOT_TURF).rgb;
}
#endif

#ifdef WITH_BARE

struct Bare {
    vec3 albedo;
    vec3 tilt; // to add to the ground's normal
    float height; // about -0.5 to 0.5
    float roughness;
    float mottle, crags;
};

// The share that each overlay hides of what is beneath it. Past the ground's edge, masks blur away.
vec4 overlay_shares(float pixel) {
    float texels = float(textureSize(ground_masks, 0).x);
    if (texels == 1.0) {
        return vec4(0.0);
    }
    const float BLUR_PER_PIXEL = 0.6;
    const float BLUR_PER_METRE_PAST = 0.7;
    vec2 size = ground_edges.zw - ground_edges.xy;
    vec2 past = max(ground_edges.xy - position.xz, position.xz - ground_edges.zw);
    float blur = max(BLUR_PER_PIXEL * pixel, BLUR_PER_METRE_PAST * max(past.x, past.y));
    vec2 uv = (position.xz - ground_edges.xy) / size;
    return overlays * textureLod(ground_masks, uv, log2(blur * texels / size.x));
}

// The weight of each overlay, once those above have hidden their share of it.
vec4 overlay_weights(vec4 shares) {
    vec4 left = 1.0 - shares;
    return shares * vec4(left.y * left.z * left.w, left.z * left.w, left.w, 1.0);
}

#ifndef PER_VERTEX

// A weight and a number under 16 in one float, so that the greatest weights can be found with max().
const float KEY_STEPS = 4096.0;

// Puts one more into a list of the four greatest, the greatest first.
vec4 ranked(vec4 best, float weight, int number) {
    float key = floor(weight * KEY_STEPS) * 16.0 + float(number);
    return max(best, min(vec4(key), vec4(key, best.xyz)));
}

vec4 weights_of(vec4 keys) {
    return floor(keys / 16.0) / KEY_STEPS;
}

// A picture is projected in one of these ways. The first two are from above, and take turns at
// shifting the tile, which hides its repeats (after Quilez, "Texture Repetition").
const int ALONG_X = 2;
const int ALONG_Z = 3;

// The keys of the four. `level` is that of the noise that shuffles the tiles.
vec4 rank_projections(vec3 normal, float level) {
    vec3 facing = abs(normal);
    vec3 shares = max(facing - max(facing.x, max(facing.y, facing.z)) + SIDE_SEAM, 0.0) / SIDE_SEAM;
    float odd = ramp(0.5 - SHUFFLE_SEAM, 0.5 + SHUFFLE_SEAM, abs(mod(level + 1.0, 2.0) - 1.0));
    vec4 best = ranked(vec4(0.0), shares.y * (1.0 - odd), 0);
    best = ranked(best, shares.y * odd, 1);
    return ranked(ranked(best, shares.x, ALONG_X), shares.z, ALONG_Z);
}

// `place` is m, and `scale` repeats per m. The albedo is over the picture's mean.
Bare read_picture(int slot, float scale, vec3 place, int projection, float level) {
    vec4 tile = slot_tile(slot);
    vec3 right = projection == ALONG_X ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0);
    vec3 down = projection >= ALONG_X ? vec3(0.0, -1.0, 0.0) : vec3(0.0, 0.0, 1.0);
    mat2x3 axes = mat2x3(right, down) * scale;
    float parity = float(projection);
    float copy = projection >= ALONG_X ? 0.0 : 2.0 * round(0.5 * (level - parity)) + parity;
    vec3 uv = vec3(place * axes + tile.w * copy * SHUFFLE_STEP, tile.y);
    vec4 texel = textureGrad(ground_albedos, uv, pixel_across * axes, pixel_up * axes);
    vec2 lean = 2.0 * textureGrad(ground_normals, uv, pixel_across * axes, pixel_up * axes).xy - 1.0;
    vec4 pattern = slot_pattern(slot);
    return Bare(texel.rgb * pattern.rgb, lean.x * right - lean.y * down, texel.a - 0.5, tile.z, 0.0, pattern.a);
}

Bare mixed(Bare a, Bare b, float share) {
    return Bare(mix(a.albedo, b.albedo, share), mix(a.tilt, b.tilt, share),
                mix(a.height, b.height, share), mix(a.roughness, b.roughness, share),
                mix(a.mottle, b.mottle, share), mix(a.crags, b.crags, share));
}

const Bare PLAIN = Bare(vec3(1.0), vec3(0.0), 0.0, 1.0, 0.0, 0.0);

// The two strongest projections of a picture.
Bare read_projected(int slot, float scale, vec3 place, vec4 projections, float level) {
    vec4 shares = weights_of(projections);
    shares = vec4(shares.xy - shares.z + vec2(1e-4, 0.0), 0.0, 0.0);
    Bare bare = PLAIN;
    float total = 0.0;
    do {
        Bare one = read_picture(slot, scale, place, int(projections.x) & 15, level);
        float weight = shares.x * exp2(HEIGHT_BITE * one.height);
        total += weight;
        bare = mixed(bare, one, weight / total);
        shares = shares.yzww;
        projections = projections.yzww;
    } while (shares.x > 0.0);
    return bare;
}

#endif

#ifdef FAR

// `beneath` is the share that the overlays leave, and `laid` their own weights.
Bare mean_materials(float beneath, vec4 laid, Treads treads) {
    vec4 color = beneath * bare_color;
    float crags = beneath * bare_sums.y;
    for (int i = 0; i < 4; i++) {
        int slot = max(overlay_slots[i], 0);
        color += laid[i] * slot_color(slot);
        crags += laid[i] * slot_pattern(slot).a;
    }
    vec2 worn = tread_weights(treads);
    color += worn.x * slot_color(treads.slots.x) + worn.y * slot_color(treads.slots.y);
    float total = max(beneath * bare_sums.x + dot(laid, vec4(1.0)) + worn.x + worn.y, 1e-4);
    return Bare(color.rgb / total, vec3(0.0), 0.0, 1.0, color.a / total, crags / total);
}

#else

Bare strongest_materials(float beneath, vec4 laid, Treads treads, vec3 place, vec4 projections, float level, vec4 mottle) {
    vec4 best = vec4(0.0);
    for (int slot = 0; slot < SLOT_TURF; slot++) {
        best = ranked(best, beneath * weights[slot / 4][slot % 4], slot);
    }
    for (int i = 0; i < 4; i++) {
        best = ranked(best, laid[i], max(overlay_slots[i], 0));
    }
    vec2 worn = tread_weights(treads);
    best = ranked(ranked(best, worn.x, treads.slots.x), worn.y, treads.slots.y);
    // Less the first that is left out, so that each has faded away by the time it is dropped.
    vec4 shares = weights_of(best);
    shares -= max(shares.w, FAINTEST * shares.x);
    shares.x += 1e-4;
    float detail = ramp(far_pixel, 0.5 * far_pixel, length(position) * pixel_angle);
    Bare bare = PLAIN;
    float total = 0.0;
    do {
        int slot = int(best.x) & 15;
        Bare one = read_projected(slot, slot_tile(slot).x, place, projections, level);
        vec4 color = slot_color(slot);
        one = Bare(color.rgb * mix(vec3(1.0), one.albedo, detail), one.tilt * detail,
                   one.height * detail, mix(1.0, one.roughness, detail), color.a, one.crags);
        // Each slot reads the mottle its own way, which makes their borders ragged.
        float rag = (mottle.g - 0.5) * (2.0 * fract(float(slot) * SHUFFLE_STEP.y) - 1.0);
        float weight = pow(shares.x, 1.0 + detail) * exp2(HEIGHT_BITE * one.height + RAG_BITE * rag * detail);
        total += weight;
        bare = mixed(bare, one, weight / total);
        shares = shares.yzww;
        best = best.yzww;
    } while (shares.x > 0.0);
    return bare;
}

#endif

// `shift` moves the pictures, m. `mottle` is the noise there, and `shares` is overlay_shares().
Bare bare_ground(vec3 normal, vec2 shift, vec4 mottle, vec4 shares, Treads treads) {
    const float RUT_SHADE = 0.2; // share by which the damp floor of a rut is darker
    vec4 laid = unworn(treads) * overlay_weights(shares);
    float beneath = max(unworn(treads) - dot(laid, vec4(1.0)), 0.0);
#ifndef PER_VERTEX
    vec3 place = position + vec3(noise_origin.x + shift.x, eye_y, noise_origin.y + shift.y);
#endif
#ifdef FAR
    Bare bare = mean_materials(beneath, laid, treads);
#else
    float level = SHUFFLE_LEVELS * sharp_noise(place.xz / SHUFFLE_METRES).r;
    Bare bare = strongest_materials(beneath, laid, treads, place, rank_projections(normal, level), level, mottle);
#endif
#ifdef WITH_CRAGS
    bare.crags *= ramp(CRAGS_NEAR.x, CRAGS_NEAR.y, length(position) * crag_scale);
    if (bare.crags > 0.0) {
        Bare crag = read_projected(crag_slot, crag_scale, place, rank_projections(normal * CRAG_SIDES, 0.0), 0.0);
        bare.albedo *= mix(vec3(1.0), crag.albedo, bare.crags);
        bare.tilt += CRAG_RELIEF * bare.crags * crag.tilt;
    }
#endif
    bare.albedo *= 1.0 + bare.mottle * (mottle.r + mottle.g - 1.0);
    bare.albedo *= 1.0 - RUT_SHADE * treads.damp * 2.0 * mottle.r;
    bare.tilt.xz += treads.tilt;
    return bare;
}

#endif
