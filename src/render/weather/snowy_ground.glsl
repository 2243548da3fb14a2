// Snow on the ground, with the drifts that the wind has left in it.
#include "snow.glsl"

#ifdef WITH_SNOW

// The noise at a place, about 0, where it repeats after so many metres and a pixel is `pixel` m.
vec4 drift_noise(vec2 place, vec2 metres, float pixel) {
    float texel = metres.y / float(textureSize(noise_map, 0).x);
    return textureLod(noise_map, place / metres, log2(pixel / texel)) - 0.5;
}

// The slope along x and z of drifts so many metres across. The noise has no normals, so this takes
// two more looks at it.
vec2 drift_slope(vec2 place, vec2 metres, float pixel) {
    const float STEP = 1.0 / 64.0;          // of a repeat
    const vec2 HEIGHTS = vec2(1.0, 0.12);   // of the broad blotches and the fine ones
    vec2 step = STEP * metres;
    vec3 heights = HEIGHTS * mat3x2(drift_noise(place, metres, pixel).rg,
                                    drift_noise(place + vec2(step.x, 0.0), metres, pixel).rg,
                                    drift_noise(place + vec2(0.0, step.y), metres, pixel).rg);
    return heights.yz - heights.x;
}

// The share of the ground that it hides. `water` is as for wetness(), and `turf` is the share that
// is grass, which takes more to bury.
float ground_snow_share(vec2 place, float pixel, float upward, float sky, vec2 water, float turf) {
    const vec2 PATCH_METRES = vec2(16.0);
    const vec2 TUFT_METRES = vec2(2.0);
    const vec2 CLEAR_OF_WATER = vec2(0.02, 0.25); // m
    const float THATCH = 0.02;   // share of the grass's height that lies as a mat under it
    const float SLOPE_RAG = 0.5;
    const vec2 BLURRED = vec2(0.1, 1.5); // m to a pixel, over which patches merge
    const float SIFTED = 0.75; // among grass it has no sharp edge
    const vec3 RAGS = vec3(0.6, 0.5, 0.6); // weights of broad patches, fine ones and tufts
    const float SHORE_RAG = 0.1;           // m
    vec4 patches = drift_noise(place, PATCH_METRES, pixel);
    float tufts = drift_noise(place, TUFT_METRES, pixel).g;
    float rag = RAGS.x * patches.r + RAGS.y * patches.g + RAGS.z * tufts;
    float depth = snow_on_ground(upward - SLOPE_RAG * rag * (1.0 - upward), sky);
    depth *= ramp(CLEAR_OF_WATER.x, CLEAR_OF_WATER.y, -water.x - water.y - SHORE_RAG * rag);
    depth *= ROUGH_GROUND / (ROUGH_GROUND + THATCH * grass_height * turf * grass_crowding * sky);
    // Far off, where a thaw's patches would sparkle, larger ones stand for them.
    const vec2 THAW_BLURRED = vec2(1.0, 3.0); // m to a pixel
    const float FAR_PATCHES = 16.0;           // times as large
    float is_far = ramp(THAW_BLURRED.x, THAW_BLURRED.y, pixel);
    depth *= mix(left_by_thaw(place), left_by_thaw(place / FAR_PATCHES), is_far);
    const float ALL_HIDDEN = 2.5; // times ROUGH_GROUND, at which merged patches hide all of it
    const float MERGED_RAG = 2.0; // as RAGGEDNESS in snow_hides()
    const float SMOOTHEST = 0.1;
    float roughness = max(1.0 + MERGED_RAG * rag, SMOOTHEST);
    float mean = smoothstep(0.0, ALL_HIDDEN * ROUGH_GROUND * roughness, depth);
    return mix(snow_hides(depth, rag), mean, max(ramp(BLURRED.x, BLURRED.y, pixel), SIFTED * turf));
}

Surface ground_snow(vec2 place, float pixel, vec3 normal, float sky) {
    const vec2 DRIFT_METRES = vec2(64.0, 32.0);
    const float DRIFTS = 0.75; // the slope for a change of 1 in the noise
    vec2 slope = DRIFTS * drift_slope(place, DRIFT_METRES, pixel);
#ifndef FAR
    const vec2 RIPPLE_METRES = vec2(8.0, 4.0);
    const vec2 RIPPLES = vec2(0.7, 0.35); // under trees, which drop lumps, and in the open
    const vec2 GRAIN_METRES = vec2(0.5);
    const float GRAIN = 0.22;
    slope += mix(RIPPLES.x, RIPPLES.y, sky) * drift_slope(place, RIPPLE_METRES, pixel);
    slope += GRAIN * drift_noise(place, GRAIN_METRES, pixel).ga;
#endif
    Surface snow = snow_surface(normalize(normal - vec3(slope.x, 0.0, slope.y)), sky);
    // Even under an overcast the sun's side of the sky is the brighter, which models the drifts.
    const float MODELLING = 1.5;
    const float USUAL_OPENNESS = 0.9;
    const vec2 OPENNESS = vec2(0.6, 1.15); // the least and the most
    float sunward = dot(snow.normal.xz, sun_bearing) * weather_overcast;
    snow.openness = clamp(USUAL_OPENNESS + MODELLING * sunward, OPENNESS.x, OPENNESS.y);
    return snow;
}

#endif
