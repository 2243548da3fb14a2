// Waves on open water, and the foam of surf and rapids. Places are x and z in the wood's space.

uniform float wave_height = 0.0; // m

const float RUN_UP = 0.3; // of a wave's height, by which it climbs a shore

// The place in its cycle of the wave on a shore. Waves come in slantwise and unevenly.
float wave_phase(vec2 point) {
	vec2 bends = sin(TAU * point.yx / vec2(64.0, 128.0));
	return cycles_at(0.15625) + 0.3 * bends.x + 0.45 * bends.y;
}

// How far the surface stands above its level, m. `open` is the share that is open water.
float swash(vec2 point, float open) {
	return RUN_UP * wave_height * open * (0.5 + 0.5 * sin(TAU * wave_phase(point)));
}

// The slope of two trains of long waves that cross, and their height; each about -1 to 1.
vec3 wave_pattern(vec2 point) {
	vec2 one = texture(noise_map, point / vec2(70.0, 35.0) - vec2(0.0, cycles_at(0.03))).rg;
	vec2 other = texture(noise_map, point.yx / vec2(160.0, 90.0) + vec2(cycles_at(0.012), 0.0)).rg;
	return 2.0 * (vec3(other.y, one.x, one.x + other.x) - vec3(0.5, 0.5, 1.0));
}

// The amount of foam where waves `height` m high break. Each front follows a line of equal depth
// toward the land, and leaves foam behind it.
float surf(float depth, float phase, float height) {
	const float BREAKS_AT = 3.5; // depth, in the waves' heights
	const float FRONTS = 2.5; // between there and the shore
	float seaward = sqrt(saturate(depth / (BREAKS_AT * height + 1e-4)));
	float behind = fract(phase + FRONTS * seaward - 0.1);
	float front = ramp(0.0, 0.04, behind) * (1.0 - behind) * (1.0 - behind);
	return ramp(1.0, 0.7, seaward) * ramp(0.03, 0.45, height) * (0.15 + 0.95 * front);
}

// How thickly a pixel is covered, where `amount` of the water round it is white.
float foam_cover(float amount, float lace) {
	const vec2 THRESHOLDS = vec2(0.28, -0.6); // of the lace, for the least foam and for the most
	const float THICKENS_OVER = 0.6;
	const float EASED = 0.4; // so that a little foam stays thin
	const float FADES_IN = 0.1; // of `amount`
	float threshold = mix(THRESHOLDS.x, THRESHOLDS.y, amount * mix(1.0, amount, EASED));
	float over = ramp(0.0, THICKENS_OVER, lace - threshold);
	return ramp(0.0, FADES_IN, amount) * over * over;
}
