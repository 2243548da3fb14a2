// Ground so far under water that only the water's own colour shows.
#include "encoding.glsl"
#include "shadow.glsl"
#include "underwater.glsl"

in vec4 normal_and_sun;
in vec3 sun_place;
in vec4 haze;
out vec4 color;

void main() {
    float sun = normal_and_sun.w * shadow_visibility(sun_place, pixel_noise(gl_FragCoord.xy));
    color = vec4(encode_light(through_haze(water_glow(sun), haze)), 1.0);
}
