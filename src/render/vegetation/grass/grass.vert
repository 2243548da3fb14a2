// One vertex of a blade of grass, from its record.
#include "blade.glsl"
#include "unpack.glsl"

layout(location = 0) in vec3 blade_vertex; // see BladeVertex
layout(location = 1) in vec2 stalk_vertex;
layout(location = 11) in vec4 patch_square; // see PatchInstance in grass_pass.c
layout(location = 10) in vec4 patch_texel;

uniform usampler2D records;

// As in grass_patch.h.
const float PATCH_HEIGHT_SPAN = 64.0;
const float GREATEST_BLADE_SCALE = 4.0;

// The position of its root, and the distance at which it is gone.
vec4 read_root(uvec4 record) {
    vec4 place = vec4(halves_of(record.x), halves_of(record.y)) / 65535.0;
    vec3 patch_size = vec3(patch_square.w, PATCH_HEIGHT_SPAN, patch_square.w);
    return vec4(patch_square.xyz + place.xzy * patch_size, place.w * GRASS_REACH);
}

Blade read_blade(uvec4 record) {
    vec4 pose = bytes_of(record.z) / 255.0;
    vec4 rest = bytes_of(record.w);
    vec2 slope = rest.xy / 127.0 - 1.0;

    Blade blade;
    blade.facing = vec2(sin(TAU * pose.x), cos(TAU * pose.x));
    blade.size = pose.y * GREATEST_BLADE_SCALE * grass_height;
    blade.lean = pose.z;
    blade.hue = pose.w;
    blade.ground_normal = vec3(slope.x, sqrt(saturate(1.0 - dot(slope, slope))), slope.y);
    blade.sky = rest.z / 255.0;
    blade.random = rest.w / 255.0;
    blade.in_seed = float(record.w >> 24 & 1u);
    vec2 outline = mix(blade_vertex.yz, stalk_vertex, blade.in_seed);
    blade.along = outline.x;
    blade.side = outline.y;
    return blade;
}

void main() {
    uvec4 record = texelFetch(records, ivec2(patch_texel.x + blade_vertex.x, patch_texel.y), 0);
    vec4 root = read_root(record);
    emit_blade(read_blade(record), root.xyz, root.w);
}
