// One corner of a piece of a far river's ribbon; see RibbonRecord in water_tile.h. Here `grid_vertex`
// is the end (0 or 1), the side (-1 or 1) and the piece.
#include "clouds.glsl"
#include "encoding.glsl"
#include "ground_tile.glsl"
#include "shadow.glsl"
#include "underwater.glsl"
#include "water_sheen.glsl"

centroid out vec4 river_color;
centroid out float across; // -1 to 1

const int TILE_CELLS = 16;
const float RIBBON_STEPS = 2048.0; // to a cell
const float RIBBON_MARGIN = 8.0; // cells
const vec2 RIBBON_FADE = vec2(0.9, 1.4); // the ground's cell, in half widths, as the ribbon comes in
const float LEAST_PIXELS = 1.1; // to each side, so that it is never broken up
const vec2 OVER_LAKE = vec2(-0.5, 0.6); // m of ground above a lake, over which it gives way to that
const float BANKS = 1.25; // it is so much wider, for its soft edges
const float PULL = 0.6; // cells toward the eye, so that the ground does not cut through it

// `first` is the texel of the tile's first record.
vec2 recorded_heights(ivec2 first, ivec2 vertex) {
    ivec2 texel = first + ivec2(vertex.y * (TILE_CELLS + 1) + vertex.x, 0);
    return uintBitsToFloat(texelFetch(records, texel, 0).xy);
}

// The height and the coarse height of the tile's triangles, so many cells from its corner.
vec2 draped_heights(ivec2 first, vec2 cells) {
    ivec2 corner = clamp(ivec2(cells), 0, TILE_CELLS - 1);
    vec2 within = cells - vec2(corner);
    vec2 start = recorded_heights(first, corner);
    vec2 middle = recorded_heights(first, corner + (within.x >= within.y ? ivec2(1, 0) : ivec2(0, 1)));
    vec2 end = recorded_heights(first, corner + 1);
    return start + (middle - start) * max(within.x, within.y) + (end - middle) * min(within.x, within.y);
}

vec3 river_light(vec3 position, float foam) {
    const vec3 BED = vec3(0.13, 0.12, 0.09); // albedo
    const float USUAL_DEPTH = 0.8; // m
    const float RIPPLED_SHEEN = 0.07; // ripples show the sky even from straight above
    const float SKYWARD = 0.25; // and they show it from higher up
    float sun = sun_past_clouds(position) * shadow_visibility(sun_space_above(position + UP, UP), 0.5);
    vec3 view = normalize(position);
    vec3 bed = BED * (sky_light(UP) + sunlight * sun * sun_direction.y);
    vec3 below = through_water(vec4(bed, 0.0), position, USUAL_DEPTH, sun).rgb;
    vec3 mirrored = guessed_reflection(normalize(reflect(view, UP) + SKYWARD * UP));
    vec3 clear = mix(below, mirrored, mix(RIPPLED_SHEEN, 1.0, water_fresnel(view, UP)));
    const float MOST_WHITE = 0.45;
    return mix(clear, foam_light(UP, sun), MOST_WHITE * foam * foam);
}

void main() {
    int first_vertex = int(tile_texel.z);
    vec2 quarter_corner = vec2(first_vertex % (TILE_CELLS + 1), first_vertex / (TILE_CELLS + 1)); // cells
    ivec2 first = ivec2(tile_texel.xy) - ivec2(first_vertex, 0);
    uvec4 piece = texelFetch(records, first + ivec2(tile_texel.w + grid_vertex.z, 0), 0);
    vec2 from = halves_of(piece.x) / RIBBON_STEPS - RIBBON_MARGIN;
    vec2 to = halves_of(piece.y) / RIBBON_STEPS - RIBBON_MARGIN;
    int end = int(grid_vertex.x);
    float cell = tile_square.z;
    float half_width = halves_of(piece.z)[end] / RIBBON_STEPS;

    vec2 cells = mix(from, to, grid_vertex.x);
    vec2 tile_corner = tile_square.xy - quarter_corner * cell;
    float range = length(vec3(tile_corner + cells * cell, eye_height)) / cell;
    float coarseness = share_coarse(range);
    float drawn = half_width > 0.0 ? max(BANKS * half_width, LEAST_PIXELS * pixel_angle * range) : 0.0;
    vec2 along = normalize(to - from + 1e-6);
    // Each piece runs on a little, to close the wedge at a bend.
    cells += drawn * grid_vertex.y * vec2(along.y, -along.x) + half_width * (grid_vertex.x - 0.5) * along;

    vec2 heights = draped_heights(first, cells);
    vec2 place = tile_corner + cells * cell;
    vec3 position = vec3(place.x, mix(heights.x, heights.y, coarseness) - eye_y, place.y);
    float opacity = ramp(RIBBON_FADE.x, RIBBON_FADE.y, (1.0 + coarseness) / (half_width + 1e-6));
    // A widened river fades, but far less than it should, so that the eye can still follow it.
    opacity *= sqrt(sqrt(BANKS * half_width / (drawn + 1e-6)));
    opacity *= ramp(OVER_LAKE.x, OVER_LAKE.y, position.y - still_level);
    vec3 light = river_light(position, halves_of(piece.w)[end] / 65535.0);
    river_color = vec4(encode_light(through_haze(vec4(light, 0.0), haze_between(position)).rgb), opacity);
    across = grid_vertex.y;
    gl_Position = to_clip(position * (1.0 - PULL / range));
}
