uniform sampler2D color_map;
uniform vec3 tint;
uniform float alpha_cutoff;
uniform float textured;

in vec2 uv;
in vec3 sprig_tint;
in vec4 shape;
layout(location = 0) out vec4 baked_color; // the root of the albedo, which suits eight bits
layout(location = 1) out vec4 baked_shape; // the normal's x and y, the sky's share, and depth

void main() {
    vec4 picture = texture(color_map, uv);
#ifdef LEAVES
    if (picture.a < alpha_cutoff) {
        discard;
    }
#else
    picture = mix(vec4(1.0), picture, textured);
#endif
    baked_color = vec4(sqrt(picture.rgb * tint * sprig_tint), 1.0);
    baked_shape = shape;
}
