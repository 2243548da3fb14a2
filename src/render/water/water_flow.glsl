// How the water moves at a position on its surface.
#include "underwater.glsl"
#include "wind.glsl"

// Its place in the current; its depth, m; and how hard the wind ruffles it, 0 to 1.
vec4 water_flow(vec3 position, float depth) {
    float ruffle = ramp(2.0, 14.0, length(wind_at(position.xz)));
    return vec4(in_current(position), depth, ruffle);
}
