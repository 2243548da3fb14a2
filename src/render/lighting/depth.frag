// For the shadow map, which keeps only depth.

#ifdef LEAVES

uniform sampler2D color_map;
uniform vec4 material; // a tint, and the alpha at a leaf's edge

in vec2 uv;

void main() {
    if (texture(color_map, uv).a < material.a) {
        discard;
    }
}

#else

void main() {
}

#endif
