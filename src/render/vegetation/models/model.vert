// One vertex of a user's model, which may bend in the wind about its foot.
#include "rotate.glsl"
#include "shape.glsl"
#include "grass.glsl"

layout(location = 0) in vec3 model_position;
layout(location = 1) in vec3 model_normal;
layout(location = 2) in vec2 model_uv;
layout(location = 3) in vec4 model_color;
layout(location = 11) in vec4 foot_and_scale; // see ModelInstance in model_mesh.h
layout(location = 10) in vec4 turn;
layout(location = 9) in vec4 own; // bend, height, random and sky

uniform vec4 material; // a tint, and the alpha at a cut-out's edge

out vec2 uv;

const float RATE_STEPS = 64.0; // to a hertz, so that the clock may wrap

// The turn of a point `offset` from the foot. It is none at the ground and grows with height, so
// the model curves and is hardly stretched.
vec4 bend_at(vec3 offset) {
    float height = max(own.y, 0.01);
    vec2 wind = press_of_wind(foot_and_scale.xz);
    // Each rocks in its own time, and its sides a little apart, so that it is not stiff.
    float hertz = floor(RATE_STEPS * (0.4 + 0.3 * own.z)) / RATE_STEPS;
    float phase = 16.0 * own.z + 0.4 * dot(offset.xz, vec2(1.0, 0.7)) / height;
    vec2 nod = sin(TAU * (fract(clock * hertz * vec2(1.0, 0.75)) + phase));
    vec2 sway = downwind * nod.x + vec2(downwind.y, -downwind.x) * 0.6 * nod.y;
    vec2 press = own.x * (wind + 0.3 * length(wind) * sway);
    vec2 half_angle = 0.5 * press * saturate(offset.y / height);
    return normalize(vec4(half_angle.y, 0.0, -half_angle.x, 1.0));
}

void main() {
    vec3 offset = rotate(turn, model_position * foot_and_scale.w);
    vec3 facing = rotate(turn, model_normal);
    if (own.x > 0.0) {
        vec4 bend = bend_at(offset);
        offset = rotate(bend, offset);
        facing = rotate(bend, facing);
    }
    uv = model_uv;
    emit_shape(foot_and_scale.xyz + offset, facing, model_color.rgb * material.rgb,
               vec4(0.0, 0.0, own.w, 0.0));
}
