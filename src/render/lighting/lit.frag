// For slender things, whose light is all found at their vertices. It is encoded only here: encoded
// light would blend too dark between a shaded root and a glowing tip.
#include "encoding.glsl"

centroid in vec4 light; // as from total_light()
out vec4 color;

void main() {
    color = scene_pixel(light);
}
