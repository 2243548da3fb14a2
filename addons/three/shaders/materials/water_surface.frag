// The file's triangles may be large, so what Weald's water finds at its vertices is found here at
// each pixel.
#include "clouds.glsl"
#include "water_light.glsl"

in vec4 surface;
in vec4 current;
in float risen;
in vec4 clip;
out vec4 color;

void main() {
    vec3 position = surface.xyz;
    vec4 sea = sea_state(position, surface.w, risen);
    color = water_pixel(position, sea, current, haze_between(position), clip, sun_past_clouds(position));
}
