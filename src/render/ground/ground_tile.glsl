// One vertex of a tile of ground; see GroundRecord in ground_tile.h.
#include "frame.glsl"
#include "unpack.glsl"

layout(location = 0) in vec3 grid_vertex; // see GridVertex
layout(location = 11) in vec4 tile_square; // see TileInstance in ground_pass.c
layout(location = 10) in vec4 tile_texel;

uniform usampler2D records;

// A tile turns into the next level's shape over the last of its range, here in cells. Its finer
// neighbours reach out to half of that range and a quarter's diagonal more, and so far it must
// still be its own shape.
float share_coarse(float range) {
    const float DIAGONAL = 11.4; // of 8 cells by 8
    float end = tile_square.w;
    return ramp(max(0.85 * end, 0.5 * end + DIAGONAL), end - 0.5, range);
}

struct GroundVertex {
    vec3 position;
    vec3 normal;
    vec4 cover; // grass, hue, sky and vigour
};

GroundVertex read_ground() {
    uvec4 record = texelFetch(records, ivec2(tile_texel.x + grid_vertex.z, tile_texel.y), 0);
    vec2 place = tile_square.xy + grid_vertex.xy * tile_square.z;
    float coarse = share_coarse(length(vec3(place, eye_height)) / tile_square.z);
    vec2 heights = uintBitsToFloat(record.xy);
    vec4 slopes = bytes_of(record.z) / 127.0 - 1.0;
    vec2 slope = mix(slopes.xy, slopes.zw, coarse);

    GroundVertex ground;
    ground.position = vec3(place.x, mix(heights.x, heights.y, coarse) - eye_y, place.y);
    ground.normal = vec3(slope.x, sqrt(saturate(1.0 - dot(slope, slope))), slope.y);
    ground.cover = bytes_of(record.w) / 255.0;
    return ground;
}
