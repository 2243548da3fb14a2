// For slender things, whose light is all found at their vertices. It is packed only here: packed
// light would blend too dark between a shaded root and a glowing tip.
#include "encoding.glsl"

centroid in vec3 light;
out vec4 color;

void main() {
    color = vec4(encode_light(light), 1.0);
}
