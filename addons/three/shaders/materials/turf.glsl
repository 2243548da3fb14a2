// The light of grassy ground, as in Weald's ground.vert and ground_light.glsl.
#include "grass.glsl"
#include "shadow.glsl"

const float THATCH_CONTRAST = 0.8;

// 0 where the ground is the dark thatch between blades, and 1 where it stands in for them.
float standing_in(float range) {
    return max(ramp(0.4 * GRASS_FULL, 4.0 * GRASS_FULL, range), 1.0 - grass_crowding);
}

Shading shade_grassy(vec3 position, vec3 normal, vec3 albedo, float sky, float stand_in) {
    float pressed = length(press_of_wind(position.xz));
    Surface surface = turf_surface(albedo, normal, pressed);
    surface.sky = sky_visibility(position, normal, 0.0, sky);
    surface.openness = mix(0.6, 0.78, stand_in);
    Shading shading = shade(surface, view_toward(position));
    float sun = turf_sun_share(normal, pressed) * mix(0.28, 0.68, stand_in);
    shading.sun *= sun;
    shading.sun_specular *= sun;
    return shading;
}

// `cover` is grass, hue, sky and vigour.
Shading shade_turf(vec3 position, vec3 normal, vec4 cover, float stand_in) {
    vec3 albedo = grass_albedo(mix(0.3, 0.45 + 0.5 * cover.w, stand_in), cover.y);
    return shade_grassy(position, normal, albedo, cover.z, stand_in);
}

// A factor for its light, from the broad blotches of the noise and the fine ones.
float turf_mottle(vec4 mottle) {
    return 1.0 + dot(vec2(0.85, 0.65), mottle.rg - 0.5);
}

// The share that is turf, with an edge made ragged by `rag`, which is about -0.5 to 0.5.
float ragged_turf(float turf, float rag) {
    return ramp(0.25, 0.75, turf + 5.0 * turf * (1.0 - turf) * rag);
}
