// One vertex of the ground or the backdrop. Their triangles may be large, so they are lit by pixel.
#include "underwater.glsl"

in vec3 land_position;
in vec3 land_normal;
in vec2 land_uv;
in float land_depth;

out vec3 position;
out vec3 smooth_normal;
out vec2 uv;
out float water_depth; // m; negative on dry land

void main() {
    position = land_position - eye;
    smooth_normal = land_normal;
    uv = land_uv;
    water_depth = land_depth;
#if defined(SHADOW)
    // Sunk a little, so that a slope that the sun only grazes is not striped by its own shadow.
    const float SUNK = 0.15; // m
    gl_Position = to_clip(position - UP * SUNK);
#elif defined(MIRROR)
    gl_Position = to_clip(position);
#else
    gl_Position = to_clip(apparent_position(position, land_depth));
#endif
}
