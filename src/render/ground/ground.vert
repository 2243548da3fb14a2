#include "ground_tile.glsl"

#ifdef SHADOW

void main() {
    // Sunk a little, so that a slope that the sun only grazes is not striped by its own shadow.
    const float SUNK = 0.04; // m
    const float SUNK_CELLS = 0.06;
    float sunk = SUNK + SUNK_CELLS * tile_square.z;
    gl_Position = to_clip(ground_position(ground_record()) - vec3(0.0, sunk, 0.0));
}

#else

#include "clouds.glsl"
#include "far_woods.glsl"
#include "ground_varyings.glsl"
#include "turf.glsl"
#include "underwater.glsl"
#include "water_tile.glsl"
#include "waves.glsl"

#ifdef WITH_BARE
#include "ground_weights.glsl"
#endif

#ifdef PER_VERTEX
#include "ground_light.glsl"

centroid out vec4 light;
#endif

// ground_shaders.c must know the first two.
const float BACKDROP_INSET = 10.0; // m inside the ground's edge
const float FAR_WOODS_FROM = 0.6; // share of the trees' reach
const float FAR_WOODS_FULL = 0.85;
const vec2 WOODED_SKY = vec2(0.95, 0.55); // the open sky of the thinnest wood, and of a closed one
const vec2 CLOSING = vec2(0.8, 0.4); // how a wood's share grows with its shade, and with the square
const vec2 LAST_BLADES = vec2(0.3, 0.36); // beyond_edge() at the edge itself

// 1 well beyond the edge of the ground, where there is only backdrop.
float beyond_edge(vec2 place) {
    vec2 past = max(ground_edges.xy - place, place - ground_edges.zw);
    return ramp(-BACKDROP_INSET, 2.0 * BACKDROP_INSET, max(past.x, past.y));
}

// Where no crowns are drawn, woods take the place of the turf.
void add_mean_woods() {
    float share = wooded_share(cover.z, water.x);
    vec4 woods = ground_woods();
    Shading crowns = shade_crown(mean_crown(share, woods.a), woods);
    vec4 in_shade = total_light(crowns, 0.0);
    turf_sky = mix(turf_sky, in_shade, share);
    turf_sun = mix(turf_sun * (1.0 - share), total_light(crowns, 1.0) - in_shade, share);
    cover.x = mix(cover.x, 1.0, share);
}

void main() {
    uvec4 record = ground_record();
    vec3 normal = ground_normal(record);
    vec3 grass = ground_cover(record);
    position = ground_position(record);
    normal_and_sun = vec4(normal, sun_past_clouds(position));
    haze = haze_between(position);
    float range = length(position);
    // Past the last trees, the woods that their rules would grow are painted on instead.
    float past_trees = ramp(FAR_WOODS_FROM, FAR_WOODS_FULL, range / plant_distance);
    // A closed wood gets more than 1, so that wooded_share() leaves no clearing in it.
    float shaded = ramp(WOODED_SKY.x, WOODED_SKY.y, grass.y);
    float woods = past_trees * shaded * (CLOSING.x + CLOSING.y * shaded);
    float beyond = beyond_edge(position.xz);
    cover = vec4(1.0, grass.y, mix(woods, backdrop_woods, beyond), standing_in(range));
    cover.w = max(cover.w, ramp(LAST_BLADES.x, LAST_BLADES.y, beyond));
    Shading turf =
        shade_turf(position, normal, turf_albedo(grass.x, grass.z, cover.w), grass.y, cover.w);
    turf_sky = total_light(turf, 0.0);
    turf_sun = total_light(turf, 1.0) - turf_sky;
#ifdef WITH_CROWNS
    leaves = ground_woods();
#endif
#ifdef WITH_WATER
    uvec4 over = water_record();
    water =
        vec2(recorded_level(over) - position.y, RUN_UP * wave_height * recorded_current(over).w);
#endif
#ifdef WITH_BARE
    read_weights();
#endif
#ifdef WITH_MEAN_WOODS
    add_mean_woods();
#endif
#ifdef PER_VERTEX
    // Patterns finer than two cells would alias. Cells are at most this wide at any range.
    float cell = 2.0 * range / tile_square.w;
    light = ground_light(2.0 * cell, 0.5);
#endif
#ifdef WITH_WATER
    gl_Position = to_clip(apparent_position(position, water.x));
#else
    gl_Position = to_clip(position);
#endif
}

#endif
