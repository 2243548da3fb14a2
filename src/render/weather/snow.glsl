// Snow that lies: where it stays, and its material. sky/snow.c has the same rules for exports, so
// change the two together. A `rag` is noise from about -0.3 to 0.3, which roughens an edge.
#include "noise.glsl"
#include "surface.glsl"

#ifdef WITH_SNOW

// Less than real snow's 0.9, as an eye closes down among it.
const vec3 SNOW_ALBEDO = vec3(0.53, 0.575, 0.6);
const float SNOW_UNDER_CROWNS = 0.12;         // share of its depth that a closed roof lets by
const vec2 SNOW_SLOPES = vec2(0.6, 0.88);     // of a normal's y: it slides off, and it all stays
const float ROUGH_GROUND = 0.035;             // m of snow that hides half of the ground
const float FULL_LOAD = 0.25;                 // m in the open, at which boughs hold all they can
const vec2 HOLDING_SLOPES = vec2(1.1, 0.2);   // of a normal's y, under no load and a full one

// The share of its depth that a thaw leaves at a place, in m from the noise's origin.
float left_by_thaw(vec2 place) {
    const float PATCH_METRES = 32.0;      // across one repeat
    const vec2 LEVELS = vec2(0.1, 0.85);  // of the noise, at which it is bare in no thaw and a full one
    const float RIM = 0.1;                // of the noise, over which a patch thins out
    const vec2 BLOTCHES = vec2(0.8, 0.2); // weights of the broad ones and the fine ones
    float lasting = dot(sharp_noise(place / PATCH_METRES).rg, BLOTCHES);
    float left = ramp(0.0, RIM, lasting - mix(LEVELS.x, LEVELS.y, weather_thaw));
    return mix(1.0, left, ramp(0.0, RIM, weather_thaw)) * ramp(1.0, 1.0 - RIM, weather_thaw);
}

// Its depth on the ground before that, m. `upward` is the normal's y, and `sky` the share that trees
// leave.
float snow_on_ground(float upward, float sky) {
    sky = mix(sky, 1.0, bare_crowns);
    return ground_snow_depth * mix(SNOW_UNDER_CROWNS, 1.0, sky * sky) *
           smoothstep(SNOW_SLOPES.x, SNOW_SLOPES.y, upward);
}

// How far a plant or a stone goes down into the ground to seem to stand in it, m. `foot` is a
// position, and `water` the y of the water there.
float snow_at_foot(vec3 foot, float sky, float water) {
    const vec2 CLEAR_OF_WATER = vec2(0.02, 0.25); // m
    return snow_on_ground(1.0, sky) * left_by_thaw(foot.xz + noise_origin) *
           ramp(CLEAR_OF_WATER.x, CLEAR_OF_WATER.y, foot.y - water);
}

// The share of the ground that so many metres of it hide.
float snow_hides(float depth, float rag) {
    const float RAGGEDNESS = 5.0;
    const float EDGE = 0.012; // m
    return smoothstep(0.0, EDGE, depth - ROUGH_GROUND * max(1.0 + RAGGEDNESS * rag, 0.0));
}

// How laden a bough or a stone is, 0 to 1.
float snow_load(float sky) {
    const float SHELTERED = 0.3;
    return sqrt(min(snow_depth / FULL_LOAD, 1.0) * mix(SHELTERED, 1.0, mix(saturate(sky), 1.0, bare_crowns)));
}

// The share of such a thing that is hidden. `edge` is the width of the change, in the normal's y.
float snow_on_top(float upward, float sky, float rag, float edge) {
    const float FIRST_FLAKES = 0.2; // of the load
    float load = snow_load(sky);
    float least = mix(HOLDING_SLOPES.x, HOLDING_SLOPES.y, load);
    return smoothstep(-edge, edge, upward + rag - least) * ramp(0.0, FIRST_FLAKES, load);
}

// `normal` is that of the snow.
Surface snow_surface(vec3 normal, float sky) {
    const float SCATTERED = 0.22; // light goes into it, and comes out round the corner
    Surface surface = matte_surface(SNOW_ALBEDO, normal);
    surface.roughness = 0.6;
    surface.reflectance = 0.3;
    surface.spread = SCATTERED;
    surface.sky = sky;
    surface.snow = 1.0;
    return surface;
}

// A surface of which snow hides a `share`. It fills creases, so it takes the `smooth_normal`.
Surface under_snow(Surface bare, vec3 smooth_normal, float share) {
    Surface snow = snow_surface(smooth_normal, bare.sky);
    bare.albedo = mix(bare.albedo, snow.albedo, share);
    bare.normal = normalize(mix(bare.normal, snow.normal, share));
    bare.roughness = mix(bare.roughness, snow.roughness, share);
    bare.reflectance = mix(bare.reflectance, snow.reflectance, share);
    bare.translucency *= 1.0 - share;
    bare.spread = mix(bare.spread, snow.spread, share);
    bare.fuzz *= 1.0 - share;
    bare.openness = mix(bare.openness, sqrt(max(bare.openness, 0.0)), share);
    bare.snow = share;
    return bare;
}

#ifndef VERTEX
// A rag for what stands at a position, in lumps about a hand wide.
float snow_rag(vec3 position) {
    const float METRES = 2.0; // across one repeat
    const vec2 SHEAR = vec2(0.5, 0.25); // so that it changes up a trunk too
    const vec2 LUMPS = vec2(0.7, 0.5);  // weights of the broad ones and the fine ones
    vec2 place = position.xz + noise_origin + SHEAR * (position.y + eye_y);
    return dot(texture(noise_map, place / METRES).rg - 0.5, LUMPS);
}

// Snow on a solid thing at a position: on its top, and driven onto the side that faces the wind.
// `above_water` is m.
Surface capped_with_snow(Surface bare, vec3 position, vec3 smooth_normal, float above_water) {
    const float EDGE = 0.06;
    const float BUMPS = 0.4;        // how much of its own relief shows in that edge
    const float DRIVEN = 0.3;       // added to the windward side's normal's y, in a strong wind
    const float STRONG_WIND = 10.0; // m/s
    const vec2 CLEAR_OF_WATER = vec2(0.04, 0.1); // m
    const float SHORE_RAG = 0.1;    // m
    const float HEAPING = 0.5;
    float rag = snow_rag(position);
    float windward = saturate(-dot(smooth_normal.xz, downwind));
    float upward = mix(smooth_normal.y, bare.normal.y, BUMPS) +
                   DRIVEN * windward * windward * ramp(0.0, STRONG_WIND, wind_speed);
    float share = snow_on_top(upward, bare.sky, rag, EDGE);
    share *= ramp(CLEAR_OF_WATER.x, CLEAR_OF_WATER.y, above_water + SHORE_RAG * rag);
    // It is heaped up, so it faces the sky more than what it lies on.
    return under_snow(bare, normalize(smooth_normal + (HEAPING + rag) * UP), share);
}
#endif

// A factor for the light that passes through leaves.
float through_snowy_crown() {
    const float STOPPED = 0.75; // by a full load
    return 1.0 - STOPPED * snow_load(1.0);
}

// The share of a texel that is snow, in an exported picture of plants or land.
float painted_snow(vec3 albedo) {
    const vec2 BLUES = vec2(0.08, 0.6);
    return ramp(BLUES.x, BLUES.y, albedo.b);
}

// The share of a crown that is white, where single sprays are too small to see.
float snow_on_crown(float upward, float exposed, float rag) {
    const float LIFT = 0.42; // even a crown's flank is made of sprays that face up
    const float EDGE = 0.3;
    const float MOST = 0.7;
    const float OWN_SLOPE = 0.6; // how much the crown's own normal counts
    return MOST * snow_on_top(OWN_SLOPE * upward + LIFT * exposed, exposed, rag, EDGE);
}

#endif
