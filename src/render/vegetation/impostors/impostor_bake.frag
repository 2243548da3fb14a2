#include "srgb.glsl"

uniform sampler2D color_map;
uniform vec4 material; // as in leaves.frag or bark.frag

in vec2 uv;
in vec3 tint;
in vec4 shape;
layout(location = 0) out vec4 baked_color; // the root of the albedo, which suits eight bits
layout(location = 1) out vec4 baked_shape; // the normal's x and y, the sky's share, and depth

void main() {
    vec4 picture = texture(color_map, uv);
    picture.rgb = linear_from_srgb(picture.rgb);
#ifdef LEAVES
    if (picture.a < material.a) {
        discard;
    }
#else
    picture = mix(vec4(1.0), picture, material.a);
#endif
    baked_color = vec4(sqrt(picture.rgb * material.rgb * tint), 1.0);
    baked_shape = shape;
}
