// One vertex of a user's model, which may bend in the wind about its foot.
#include "shape.glsl"
#include "stem_wind.glsl"

layout(location = 0) in vec3 model_position;
layout(location = 1) in vec3 model_normal;
layout(location = 2) in vec2 model_uv;
layout(location = 3) in vec4 model_color;

uniform vec3 tint;

out vec2 uv;

const float RATE_STEPS = 64.0; // to a hertz, so that the clock may wrap

// The turn of a point `offset` from the foot. It is none at the ground and grows with height, so
// the model curves and is hardly stretched.
vec4 bend_at(vec3 offset) {
    float height = max(mesh_height * instance_scale, 0.01);
    // Each rocks in its own time, and its sides a little apart, so that it is not stiff.
    const vec2 RATES = vec2(0.4, 0.7); // Hz
    float hertz = floor(RATE_STEPS * mix(RATES.x, RATES.y, instance_random)) / RATE_STEPS;
    const vec2 LAG = vec2(0.4, 0.28); // cycles for each of its heights along X and Z
    float phase = dot(offset.xz, LAG) / height;
    return leaning(wind_on_stem(hertz, phase) * saturate(offset.y / height));
}

void main() {
    vec3 offset = rotate(instance_rotation, model_position * instance_scale);
    vec3 facing = rotate(instance_rotation, model_normal);
    if (pliancy > 0.0) {
        vec4 bend = bend_at(offset);
        offset = rotate(bend, offset);
        facing = rotate(bend, facing);
    }
    uv = model_uv;
    emit_shape(instance_foot + offset, facing, model_color.rgb * tint, vec4(0.0), instance_sky, instance_water);
}
