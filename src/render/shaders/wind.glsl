// The one wind, read from the same table and in the same way as wind_at() in air/wind.c.
#include "frame.glsl"

uniform sampler2D wind_map;

const float WIND_PERIOD = 192.0; // m

// The velocity along x and z at a position, m/s.
vec2 wind_at(vec2 position) {
    vec2 gain = textureLod(wind_map, wind_origin + position / WIND_PERIOD, 0.0).rg * 2.0 - 1.0;
    vec2 crosswind = vec2(downwind.y, -downwind.x);
    return wind_speed * (downwind + wind_gust * (gain.x * downwind + gain.y * crosswind));
}
