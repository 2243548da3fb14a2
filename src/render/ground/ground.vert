#include "ground_tile.glsl"

#ifdef SHADOW

void main() {
    // Sunk a little, so that a slope that the sun only grazes is not striped by its own shadow.
    float sunk = 0.04 + 0.06 * tile_square.z; // m
    gl_Position = to_clip(read_ground().position - vec3(0.0, sunk, 0.0));
}

#else

#include "clouds.glsl"
#include "ground_varyings.glsl"
#include "shadow.glsl"
#include "grass.glsl"
#include "underwater.glsl"

#ifdef PER_VERTEX
#include "ground_light.glsl"

centroid out vec3 light;
#endif

// Up close the ground is the dark thatch between the blades. Where they thin out, it must stand in
// for the blades themselves.
float standing_in(float range) {
    return max(ramp(0.4 * GRASS_FULL, 4.0 * GRASS_FULL, range), 1.0 - grass_crowding);
}

void light_turf(GroundVertex ground, float stand_in) {
    float along = mix(0.3, 0.45 + 0.5 * ground.cover.w, stand_in);
    vec3 albedo = grass_albedo(along, ground.cover.y);
    float pressed = length(press_of_wind(ground.position.xz));
    vec3 in_sun = grass_in_sun(albedo, ground.normal, normalize(ground.position), pressed);
    turf_sun = in_sun * sunlight * mix(0.28, 0.68, stand_in);
    turf_sky = albedo * grass_sky_light(ground.normal, ground.cover.z) * mix(0.6, 0.78, stand_in);
}

// 1 well beyond the edge of the ground, where there is only backdrop. It starts to rise at
// BACKDROP_INSET in ground_pass.c.
float beyond_edge(vec2 place) {
    vec2 past = max(ground_edges.xy - place, place - ground_edges.zw);
    return ramp(-10.0, 20.0, max(past.x, past.y));
}

void main() {
    GroundVertex ground = read_ground();
    position = ground.position;
    normal_and_sun = vec4(ground.normal, sun_past_clouds(position));
    // Under water the sun's rays bend steeply down, so what matters is the shade on the surface.
    vec3 on_top = vec3(position.x, max(position.y, water_level), position.z);
    sun_place = sun_space_above(on_top, ground.normal);
    haze = haze_between(position);
    float range = length(position);
    // Past the last trees, the woods that their rules would grow are painted on instead, from
    // FAR_WOODS_FROM in ground_pass.c.
    float past_trees = ramp(0.6 * plant_distance, 0.85 * plant_distance, range);
    float woods = past_trees * ramp(0.95, 0.55, ground.cover.z);
    float beyond = beyond_edge(position.xz);
    cover = vec4(ground.cover.xz, mix(woods, backdrop_woods, beyond), standing_in(range));
    cover.w = max(cover.w, ramp(0.3, 0.36, beyond)); // no blades grow there
    light_turf(ground, cover.w);
#ifdef PER_VERTEX
    // Patterns finer than two cells would alias. Cells are at most this wide at any range.
    float cell = 2.0 * range / tile_square.w;
    light = ground_light(2.0 * cell, 0.5);
#endif
#ifdef WITH_WATER
    gl_Position = to_clip(apparent_position(position));
#else
    gl_Position = to_clip(position);
#endif
}

#endif
