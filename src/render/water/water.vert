// The water is the ground's own tiles, laid flat at its level.
#include "clouds.glsl"
#include "ground_tile.glsl"
#include "shadow.glsl"
#include "underwater.glsl"
#include "wind.glsl"

out vec3 position;
out vec4 flow;  // its place in the current; its depth, m; how hard the wind ruffles it
out vec4 haze;
out vec4 clip;
out float past_clouds;

void main() {
    vec3 bed = ground_position(ground_record());
    position = vec3(bed.x, water_level, bed.z);
    float ruffle = ramp(2.0, 14.0, length(wind_at(position.xz)));
    flow = vec4(in_current(position), water_level - bed.y, ruffle);
    haze = haze_between(position);
    past_clouds = sun_past_clouds(position);
    clip = to_clip(position);
    gl_Position = clip;
}
