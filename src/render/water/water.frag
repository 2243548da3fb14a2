#include "water_light.glsl"

in vec3 position;
in vec4 flow;
in vec4 haze;
in vec4 clip;
in float past_clouds;
out vec4 color;

void main() {
    color = water_pixel(position, flow, haze, clip, past_clouds);
}
