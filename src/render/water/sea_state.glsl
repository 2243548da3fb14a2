// What wind and waves do at a position on the water's surface.
#include "waves.glsl"
#include "wind.glsl"

// Its depth at rest, m; `risen`, from swash(); its wave_phase(); and how hard the wind ruffles it,
// 0 to 1.
vec4 sea_state(vec3 position, float depth, float risen) {
    const vec2 RUFFLING = vec2(2.0, 14.0); // m/s
    float ruffle = ramp(RUFFLING.x, RUFFLING.y, length(wind_at(position.xz)));
    return vec4(depth, risen, wave_phase(position), ruffle);
}
