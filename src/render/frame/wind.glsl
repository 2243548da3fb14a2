// The one wind, read from the same table and in the same way as wind_at() in sky/wind.c.
#include "frame.glsl"

uniform sampler2D wind_map;

const float WIND_PERIOD = 192.0; // m
const float SURGE_TABLES = 8.0;
const float TABLE_SHARE = 0.9;
const float SURGE_SHARE = 0.22;
const vec4 SURGES_ALONG_X = vec4(3.0, -2.0, 1.0, 6.0);
const vec4 SURGES_ALONG_Z = vec4(1.0, 5.0, -4.0, 3.0);
const vec4 SURGE_PHASES = vec4(0.25, 0.75, 0.25, 0.75);

// The broad gusts that cross whole hillsides, within -1 to 1.
float surge_at(vec2 position) {
    vec2 place = (wind_origin + position / WIND_PERIOD) / SURGE_TABLES;
    vec4 cycles = SURGES_ALONG_X * place.x + SURGES_ALONG_Z * place.y + SURGE_PHASES;
    vec4 waves = 2.0 * smoothstep(0.0, 1.0, abs(2.0 * fract(cycles) - 1.0)) - 1.0;
    return dot(waves, vec4(SURGE_SHARE));
}

// The velocity along x and z at a position, m/s.
vec2 wind_at(vec2 position) {
    vec2 gain = textureLod(wind_map, wind_origin + position / WIND_PERIOD, 0.0).rg * 2.0 - 1.0;
    gain.x = clamp(TABLE_SHARE * gain.x + surge_at(position), -1.0, 1.0);
    vec2 crosswind = vec2(downwind.y, -downwind.x);
    return wind_speed * (downwind + wind_gust * (gain.x * downwind + gain.y * crosswind));
}
