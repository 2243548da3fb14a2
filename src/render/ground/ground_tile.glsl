// One vertex of a tile of ground; see GroundRecord in ground_tile.h.
#include "frame.glsl"
#include "unpack.glsl"

layout(location = 0) in vec3 grid_vertex; // see GridVertex
layout(location = 11) in vec4 tile_square; // see TileInstance in ground_pass.c
layout(location = 10) in vec4 tile_texel;

uniform usampler2D records;

const int TILE_RECORDS = 289; // as in ground_tile.h

// A tile turns into the next level's shape over the last of its range, here in cells. Its finer
// neighbours reach out to half of that range and a quarter's diagonal more, and so far it must
// still be its own shape.
float share_coarse(float range) {
    const float DIAGONAL = 11.4; // of 8 cells by 8
    const float EARLIEST = 0.85; // share of the range
    float end = tile_square.w;
    return ramp(max(EARLIEST * end, 0.5 * end + DIAGONAL), end - 0.5, range);
}

// `first` is where the array starts, within TileRecords.
uvec4 ground_record_at(int first) {
    return texelFetch(records, ivec2(int(tile_texel.x + grid_vertex.z) + first, tile_texel.y), 0);
}

uvec4 ground_record() {
    return ground_record_at(0);
}

vec2 ground_place() {
    return tile_square.xy + grid_vertex.xy * tile_square.z;
}

float ground_coarseness() {
    return share_coarse(length(vec3(ground_place(), eye_height)) / tile_square.z);
}

vec3 ground_position(uvec4 record) {
    vec2 heights = uintBitsToFloat(record.xy);
    vec2 place = ground_place();
    const float SKIRT_DEPTH = 16.0; // cells; see make_skirt() in ground_meshes.c
    float drop = 2.0 * fract(grid_vertex.z) * SKIRT_DEPTH * tile_square.z;
    return vec3(place.x, mix(heights.x, heights.y, ground_coarseness()) - drop - eye_y, place.y);
}

vec3 ground_normal(uvec4 record) {
    vec4 slopes = bytes_of(record.z) / 127.0 - 1.0;
    vec2 slope = mix(slopes.xy, slopes.zw, ground_coarseness());
    return vec3(slope.x, sqrt(saturate(1.0 - dot(slope, slope))), slope.y);
}

// Hue, sky and vigour; see Cover.
vec3 ground_cover(uvec4 record) {
    vec4 cover = bytes_of(record.w) / 255.0;
    return vec3(cover.y, mix(cover.z, cover.x, ground_coarseness()), cover.w);
}

// The mean albedo of the woods there, and the share that are conifers; see WoodsRecord.
vec4 ground_woods() {
    int vertex = int(tile_texel.z + grid_vertex.z);
    int first = int(tile_texel.x - tile_texel.z) + 3 * TILE_RECORDS;
    uvec4 two = texelFetch(records, ivec2(first + vertex / 2, tile_texel.y), 0);
    uvec2 record = vertex % 2 == 0 ? two.xy : two.zw;
    vec4 woods = mix(bytes_of(record.x), bytes_of(record.y), ground_coarseness()) / 255.0;
    return vec4(woods.rgb * woods.rgb, woods.a);
}
