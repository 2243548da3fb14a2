// Stands in for Weald's prop_vertex.glsl, for herb.vert: the vertex is attributes here, not texels.
#include "mesh_instance.glsl"

in vec3 model_position;
in vec3 model_normal;
in vec2 model_uv;
in vec4 model_color;
in vec4 herb_anchor; // the place on a stem that carries it, and how thin it is

uniform sampler2D color_map; // the palette
uniform vec3 tint;

uvec4 prop_texel(int which) {
    return uvec4(0);
}

vec3 prop_position(uvec4 unused) {
    return model_position;
}

vec4 prop_finish(uvec4 unused) {
    const float GLOSS = 0.15;
    return vec4(herb_anchor.w, GLOSS, 1.0, 0.0);
}

vec3 prop_anchor(uvec4 unused) {
    return herb_anchor.xyz;
}

vec3 prop_normal(uvec4 unused) {
    return model_normal;
}

vec3 prop_color(uvec4 unused) {
    vec3 swatch = textureLod(color_map, model_uv, 0.0).rgb;
    return swatch * tint * model_color.rgb * mix(0.85, 1.1, instance_random);
}
