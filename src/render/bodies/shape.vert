// A mesh coloured at its vertices; see ShapeVertex.
#include "shape.glsl"

layout(location = 0) in vec3 shape_position;
layout(location = 1) in vec3 shape_normal;
layout(location = 2) in vec3 shape_color;
layout(location = 3) in vec4 shape_finish;
layout(location = 11) in vec4 origin_and_scale;
layout(location = 10) in vec4 river_fish; // see BodyInstance

void main() {
    vec3 placed = origin_and_scale.xyz + shape_position * origin_and_scale.w;
    float vertex = float(gl_VertexID);
    bool is_river_fish = vertex >= river_fish.x && vertex < river_fish.y;
    float water = is_river_fish ? placed.y + river_fish.z : still_level;
    emit_shape(placed, normalize(shape_normal + 1e-9), shape_color, shape_finish, 1.0, water);
}
