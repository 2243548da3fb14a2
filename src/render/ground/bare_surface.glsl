// The material of ground where no grass grows: dry, wet or under water.
#include "surface.glsl"

// 1 in the water and just above it, along a ragged line. `water` is the depth under it, and how
// far up its waves run; m.
float wetness(vec2 water, vec4 mottle) {
    const float DRY = 0.07; // m above the water
    const float SOAKED = 0.01;
    const float RAG = 0.06; // m
    const float SPRAY = 0.6; // share of the waves' run by which they wet the ground beyond it
    float run_up = water.y * (1.0 + SPRAY * mottle.r);
    const float DAMP_RUN = 0.3; // share of the waves' run that widens the damp band
    return ramp(-DRY - DAMP_RUN * water.y, -SOAKED, water.x + run_up + RAG * (mottle.g - 0.5));
}

// `bumps` is to add to the ground's normal.
Surface bare_surface(vec3 albedo, vec3 normal, vec3 bumps, float roughness, vec2 water, vec4 mottle) {
    const vec3 WET = vec3(0.68, 0.62, 0.5); // a factor on the albedo at the water's edge
    const float WET_ROUGHNESS = 0.45;
    const float WET_FADES = 0.5; // m of water, whose own colour then takes over
    const float REFRACTED = 0.4; // the least cosine at which the sun meets a bed
    const float SHALLOWS = 0.1; // m
    const float SHINE = 0.5; // its own grains shade the rest
    float depth = water.x;
    float wet = wetness(water, mottle) * ramp(WET_FADES, 0.0, depth);
    float sunken = ramp(0.0, SHALLOWS, depth);
    // Refraction turns a low sun more upright, which is the same as tilting the bed toward it.
    float sunward = sunken * max(REFRACTED - dot(normal, sun_direction), 0.0);
    vec3 tilt = bumps - normal * dot(bumps, normal) + sunward * sun_direction;
    Surface surface = matte_surface(albedo * mix(vec3(1.0), WET, wet), normalize(normal + tilt));
#ifndef FAR
    surface.roughness = mix(roughness, min(roughness, WET_ROUGHNESS), wet);
    const float SHINY_FROM = 0.7; // the roughness at which it has all of that
    surface.reflectance = SHINE * (1.0 - sunken) * ramp(1.0, SHINY_FROM, surface.roughness);
#endif
    return surface;
}
