// For the shadow map, which keeps only depth.

#ifdef LEAVES

uniform sampler2D color_map;
uniform float alpha_cutoff;

in vec2 uv;

void main() {
    if (texture(color_map, uv).a < alpha_cutoff) {
        discard;
    }
}

#else

void main() {
}

#endif
