#include "ground_tile.glsl"

#ifdef SHADOW

void main() {
    // Sunk a little, so that a slope that the sun only grazes is not striped by its own shadow.
    float sunk = 0.04 + 0.06 * tile_square.z; // m
    gl_Position = to_clip(ground_position(ground_record()) - vec3(0.0, sunk, 0.0));
}

#else

#include "clouds.glsl"
#include "ground_varyings.glsl"
#include "shadow.glsl"
#include "grass.glsl"
#include "underwater.glsl"

#ifdef PER_VERTEX
#include "ground_light.glsl"

centroid out vec4 light;
#endif

// Up close the ground is the dark thatch between the blades. Where they thin out, it must stand in
// for the blades themselves.
float standing_in(float range) {
    return max(ramp(0.4 * GRASS_FULL, 4.0 * GRASS_FULL, range), 1.0 - grass_crowding);
}

// `grass` is from ground_cover().
void light_turf(vec3 normal, vec4 grass, float stand_in) {
    // The shares of each light that reach the thatch, and the blades as seen from afar.
    const vec2 SUN_SHARES = vec2(0.28, 0.68);
    const vec2 SKY_SHARES = vec2(0.6, 0.78);
    float along = mix(0.3, 0.45 + 0.5 * grass.w, stand_in);
    float pressed = length(press_of_wind(position.xz));
    Surface surface = turf_surface(grass_albedo(along, grass.y), normal, pressed);
    surface.sky = sky_visibility(position, normal, 0.0, grass.z);
    surface.openness = mix(SKY_SHARES.x, SKY_SHARES.y, stand_in);

    Shading shading = shade(surface, view_toward(position));
    float sun = turf_sun_share(normal, pressed) * mix(SUN_SHARES.x, SUN_SHARES.y, stand_in);
    turf_sky = total_light(shading, 0.0);
    turf_sun = total_light(shading, sun) - turf_sky;
}

// 1 well beyond the edge of the ground, where there is only backdrop. It starts to rise at
// BACKDROP_INSET in ground_pass.c.
float beyond_edge(vec2 place) {
    vec2 past = max(ground_edges.xy - place, place - ground_edges.zw);
    return ramp(-10.0, 20.0, max(past.x, past.y));
}

void main() {
    uvec4 record = ground_record();
    vec3 normal = ground_normal(record);
    vec4 grass = ground_cover(record);
    position = ground_position(record);
    normal_and_sun = vec4(normal, sun_past_clouds(position));
    haze = haze_between(position);
    float range = length(position);
    // Past the last trees, the woods that their rules would grow are painted on instead, from
    // FAR_WOODS_FROM in ground_pass.c.
    float past_trees = ramp(0.6 * plant_distance, 0.85 * plant_distance, range);
    float woods = past_trees * ramp(0.95, 0.55, grass.z);
    float beyond = beyond_edge(position.xz);
    cover = vec4(grass.xz, mix(woods, backdrop_woods, beyond), standing_in(range));
    cover.w = max(cover.w, ramp(0.3, 0.36, beyond)); // no blades grow there
    light_turf(normal, grass, cover.w);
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
