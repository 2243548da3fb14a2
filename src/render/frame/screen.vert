// One triangle that covers the viewport, at the far plane.
#include "frame.glsl"

out vec2 uv;  // 0 to 1 from the bottom left corner
out vec3 ray; // away from the eye; not of unit length

void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    vec2 corner = uv * 2.0 - 1.0;
    ray = view_forward + corner.x * view_right + corner.y * view_up;
    gl_Position = vec4(corner, 1.0, 1.0);
}
