// The light of grassy ground.
#include "grass.glsl"
#include "shadow.glsl"

const float MOTTLE_METRES = 16.0; // across one repeat of the noise
const float THATCH_CONTRAST = 0.8;

// Up close the ground is the dark thatch between the blades. Where they thin out, it must stand in
// for the blades themselves.
float standing_in(float range) {
    const vec2 THINNING = vec2(0.4, 4.0) * GRASS_FULL; // m
    return max(ramp(THINNING.x, THINNING.y, range), 1.0 - grass_crowding);
}

// `stand_in` is from standing_in().
vec3 turf_albedo(float hue, float vigour, float stand_in) {
    // How far up the blades its colour is taken: for thatch, and for the weakest and tallest grass.
    const vec3 ALONG = vec3(0.3, 0.45, 0.95);
    return grass_albedo(mix(ALONG.x, mix(ALONG.y, ALONG.z, vigour), stand_in), hue);
}

Shading shade_turf(vec3 position, vec3 normal, vec3 albedo, float sky, float stand_in) {
    // The shares of each light that reach the thatch, and the blades as seen from afar.
    const vec2 SUN_SHARES = vec2(0.28, 0.68);
    const vec2 SKY_SHARES = vec2(0.6, 0.78);
    float pressed = length(press_of_wind(position.xz));
    Surface surface = turf_surface(albedo, normal, pressed);
    surface.sky = sky_visibility(position, normal, 0.0, sky);
    surface.openness = mix(SKY_SHARES.x, SKY_SHARES.y, stand_in);

    Shading shading = shade(surface, view_toward(position));
    float sun = turf_sun_share(normal, pressed) * mix(SUN_SHARES.x, SUN_SHARES.y, stand_in);
    shading.sun *= sun;
    shading.sun_specular *= sun;
    return shading;
}

// A factor for its light.
float turf_mottle(vec4 mottle) {
    const vec2 MOTTLING = vec2(0.85, 0.65); // by the broad blotches, and by the fine ones
    return 1.0 + dot(MOTTLING, mottle.rg - 0.5);
}

// The share that is turf, with an edge made ragged by `rag`, which is about -0.5 to 0.5.
float ragged_turf(float turf, float rag) {
    const float RAGGEDNESS = 5.0;
    const float EDGE = 0.25; // half of its width, in weight
    return ramp(0.5 - EDGE, 0.5 + EDGE, turf + RAGGEDNESS * turf * (1.0 - turf) * rag);
}
