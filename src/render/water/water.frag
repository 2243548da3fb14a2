#include "water_light.glsl"

in vec3 position;
in vec4 sea;
in vec4 current;
in vec4 haze;
in vec4 clip;
in float past_clouds;
out vec4 color;

void main() {
    color = water_pixel(position, sea, current, haze, clip, past_clouds);
}
