#include "encoding.glsl"

in vec2 corner;
in float glow;
out vec4 color;

const vec3 FIREFLY_LIGHT = vec3(5.0, 6.0, 0.12);
const float CORE = 0.09; // the square of the share of its radius at which its glow has halved

void main() {
    float squared = dot(corner, corner);
    const float PEAK = 1.5; // over 1, so that its middle is solid
    float shape = PEAK * max(1.0 - squared, 0.0) * CORE / (CORE + squared);
    color = vec4(encode_light(FIREFLY_LIGHT), min(glow * shape, 1.0));
}
