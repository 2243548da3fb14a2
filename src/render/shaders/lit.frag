// For slender things, whose light is all found at their vertices.
#include "film.glsl"

centroid in vec3 light;
out vec4 color;

void main() {
    color = vec4(pack_light(light), 1.0);
}
