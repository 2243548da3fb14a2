// The one wind: a table of gusts, and broad surges, both carried downwind.

uniform sampler2D wind_map : filter_linear, repeat_enable;

const float WIND_PERIOD = 192.0; // m
const float SURGE_PERIOD = 1536.0; // m
const float TABLE_SHARE = 0.9;
const float SURGE_SHARE = 0.22;
const vec4 SURGES_ALONG_X = vec4(3.0, -2.0, 1.0, 6.0);
const vec4 SURGES_ALONG_Z = vec4(1.0, 5.0, -4.0, 3.0);
const vec4 SURGE_PHASES = vec4(0.25, 0.75, 0.25, 0.75);

// A quarter turn clockwise, seen from above.
vec2 across(vec2 direction) {
	return vec2(direction.y, -direction.x);
}

// The velocity along x and z at a place in the world, in m/s, times the wind's strength.
vec2 wind_at(vec2 place) {
	vec2 in_air = place - wind_travel();
	vec2 surge_place = in_air / SURGE_PERIOD;
	vec4 cycles = SURGES_ALONG_X * surge_place.x + SURGES_ALONG_Z * surge_place.y + SURGE_PHASES;
	vec4 waves = 2.0 * smoothstep(0.0, 1.0, abs(2.0 * fract(cycles) - 1.0)) - 1.0;
	vec2 gain = textureLod(wind_map, in_air / WIND_PERIOD, 0.0).rg * 2.0 - 1.0;
	gain.x = clamp(TABLE_SHARE * gain.x + dot(waves, vec4(SURGE_SHARE)), -1.0, 1.0);
	vec2 along = downwind();
	vec3 settings = wind_settings();
	vec2 gust = gain.x * along + gain.y * across(along);
	return settings.x * settings.z * (along + settings.y * gust);
}

// How hard the wind presses on grass: about the tangent of the angle that it bends it to.
vec2 press_of_wind(vec2 place) {
	vec2 wind = wind_at(place);
	float speed = length(wind);
	return wind * speed / (0.55 * speed * speed + 30.0); // grows as drag does, then levels off
}

// Turns `v` as an upright thing that leans by so many radians toward +X and +Z.
vec3 leaned(vec3 v, vec2 angles) {
	vec4 turn = normalize(vec4(0.5 * angles.y, 0.0, -0.5 * angles.x, 1.0)); // a quaternion
	return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
}
