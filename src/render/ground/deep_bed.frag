// Ground so far under water that only the water's own colour shows.
#include "encoding.glsl"
#include "shadow.glsl"
#include "underwater.glsl"

in vec3 position;
in vec4 normal_and_sun;
in vec4 haze;
out vec4 color;

void main() {
    vec3 sun_place = sun_space_above(vec3(position.x, still_level, position.z), UP);
    float sun = normal_and_sun.w * shadow_visibility(sun_place, pixel_noise(gl_FragCoord.xy));
    color = scene_pixel(through_haze(vec4(water_glow(sun), 0.0), haze));
}
