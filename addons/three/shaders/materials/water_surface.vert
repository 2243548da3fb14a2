// One vertex of the water.
#include "frame.glsl"

in vec3 land_position;
in vec2 land_uv;

uniform float depth_scale; // m

out vec4 surface; // its position, and the depth under it
out vec4 clip;

void main() {
    surface = vec4(land_position - eye, land_uv.x * depth_scale);
    clip = to_clip(surface.xyz);
    gl_Position = clip;
}
