// The water is the ground's own tiles, with each vertex at the level of the water there.
#include "clouds.glsl"
#include "haze.glsl"
#include "shadow.glsl"
#include "sea_state.glsl"
#include "water_tile.glsl"

out vec3 position;
out vec4 sea;
out vec4 current;
out vec4 haze;
out vec4 clip;
out float past_clouds;

void main() {
    vec3 bed = ground_position(ground_record());
    uvec4 record = water_record();
    current = recorded_current(record);
    position = vec3(bed.x, recorded_level(record), bed.z);
    float risen = swash(position, current.w);
    sea = sea_state(position, position.y - bed.y, risen);
    position.y += risen;
    haze = haze_between(position);
    past_clouds = sun_past_clouds(position);
    clip = to_clip(position);
    gl_Position = clip;
}
