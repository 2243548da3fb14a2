// The water is the ground's own tiles, laid flat at its level.
#include "ground_tile.glsl"
#include "light.glsl"

out vec3 position;
out float depth; // m; negative under the banks
out vec4 haze;

void main() {
    vec3 bed = read_ground().position;
    position = vec3(bed.x, water_level, bed.z);
    depth = water_level - bed.y;
    haze = haze_between(position);
    gl_Position = to_clip(position);
}
