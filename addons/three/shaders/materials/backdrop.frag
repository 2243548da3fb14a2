// The land past the region, whose picture has its grass and woods. It is lit as far grass is.
#include "clouds.glsl"
#include "encoding.glsl"
#include "turf.glsl"
#include "underwater.glsl"

uniform sampler2D color_map;

in vec3 position;
in vec3 smooth_normal;
in vec2 uv;
out vec4 color;

const float MOTTLE_METRES = 16.0;
const float GRAIN_METRES = 256.0; // across one repeat of the noise, whose grains are then crowns

void main() {
    vec3 place = position + eye;
    vec3 albedo = texture(color_map, uv).rgb * turf_mottle(texture(noise_map, place.xz / MOTTLE_METRES));
    albedo *= 0.7 + 0.55 * texture(noise_map, place.xz / GRAIN_METRES).b;
    Shading shading = shade_grassy(position, normalize(smooth_normal), albedo, 1.0, 1.0);
    float sun = sun_past_clouds(position) * far_shadow(position + UP, vec2(0.0));
    color = scene_pixel(through_haze(light_in_water(shading, position, sun), haze_between(position)));
}
