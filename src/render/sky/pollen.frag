#include "encoding.glsl"

in vec2 corner;
in vec4 glint;
out vec4 color;

void main() {
    color = vec4(encode_light(glint.rgb), glint.a * max(1.0 - dot(corner, corner), 0.0));
}
