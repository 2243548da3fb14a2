// One vertex of a prop, from its two texels; see PropRecord in prop_model.c.
#include "mesh_instance.glsl"
#include "unpack.glsl"

uniform usampler2D records;
uniform float anchor_span; // m

const int RECORDS_ACROSS = 512;

uvec4 prop_texel(int which) {
    int index = gl_VertexID + int(instance_first_record);
    ivec2 texel = ivec2(index % RECORDS_ACROSS * 2 + which, index / RECORDS_ACROSS);
    return texelFetch(records, texel, 0);
}

vec3 prop_position(uvec4 first) {
    return uintBitsToFloat(first.xyz);
}

vec4 prop_finish(uvec4 first) {
    return bytes_of(first.w) / 255.0;
}

vec3 prop_anchor(uvec4 second) {
    return (vec3(halves_of(second.x), halves_of(second.y).x) / 32767.5 - 1.0) * anchor_span;
}

vec3 prop_normal(uvec4 second) {
    return bytes_of(second.z).xyz / 127.5 - 1.0;
}

// 1 for a flower or a fruit, or else 0.
float prop_blooms(uvec4 second) {
    return bytes_of(second.w).a;
}

// Each instance is a little lighter or darker.
vec3 prop_color(uvec4 second) {
    const vec2 LIGHTNESS = vec2(0.85, 1.1);
    vec3 root = bytes_of(second.w).rgb / 255.0;
    return root * root * mix(LIGHTNESS.x, LIGHTNESS.y, instance_random);
}
