// One vertex of the water.
#include "waves.glsl"

in vec3 land_position;
in vec2 land_uv;
in vec2 land_uv1;

uniform float depth_scale; // m

out vec4 surface; // its position, and the depth under it
out vec4 current; // as from recorded_current()
out float risen;
out vec4 clip;

void main() {
    surface = vec4(land_position - eye, land_uv.x * depth_scale);
    current = vec4(land_uv1, max(land_uv.y, 0.0), max(-land_uv.y, 0.0));
    risen = swash(surface.xyz, current.w);
    surface.y += risen;
    clip = to_clip(surface.xyz);
    gl_Position = clip;
}
