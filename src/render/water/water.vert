// The water is the ground's own tiles, laid flat at its level.
#include "clouds.glsl"
#include "ground_tile.glsl"
#include "shadow.glsl"
#include "water_flow.glsl"

out vec3 position;
out vec4 flow;
out vec4 haze;
out vec4 clip;
out float past_clouds;

void main() {
    vec3 bed = ground_position(ground_record());
    position = vec3(bed.x, water_level, bed.z);
    flow = water_flow(position, water_level - bed.y);
    haze = haze_between(position);
    past_clouds = sun_past_clouds(position);
    clip = to_clip(position);
    gl_Position = clip;
}
