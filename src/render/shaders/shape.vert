// A mesh coloured at its vertices; see ShapeVertex.
#include "clouds.glsl"
#include "shadow.glsl"
#include "underwater.glsl"

layout(location = 0) in vec3 shape_position;
layout(location = 1) in vec3 shape_normal;
layout(location = 2) in vec3 shape_color;
layout(location = 3) in vec4 shape_finish;
layout(location = 8) in vec4 origin_and_scale;

#ifndef SHADOW
out vec3 position;
out vec3 normal;
out vec3 albedo;
out vec4 finish; // thin, gloss, sky and mineral
out vec4 sun_place; // and the share of the sun that gets past the clouds
out vec4 haze;
#endif

void main() {
    vec3 placed = origin_and_scale.xyz + shape_position * origin_and_scale.w;
#ifndef SHADOW
    position = placed;
    normal = shape_normal;
    albedo = shape_color;
    finish = shape_finish;
    sun_place = vec4(sun_space_above(placed, shape_normal + sun_direction), sun_past_clouds(placed));
    haze = haze_between(placed);
    placed = apparent_position(placed);
#endif
    gl_Position = to_clip(placed);
}
