// One plant of a MultiMesh, or one by itself. Its custom data is its random number, and the share
// of the sky that trees hide from it.

uniform float mesh_height = 1.0; // m, before it is scaled
// The distances between which this level is drawn, at a scale of 1.
uniform vec2 level_range = vec2(0.0, 1e9);
// The distances at which plants start to thin out, and at which the last has gone.
uniform vec2 thinning = vec2(1e9, 1e9);

// Its distance from the eye, as if its scale were 1.
float plant_range(mat4 placement) {
	return distance(placement[3].xyz, eye_position()) / length(placement[1].xyz);
}

bool level_is_drawn(float range) {
	return range >= level_range.x && range < level_range.y;
}

// From 0 to 1. A plant by itself has no custom data, and takes one from its place.
float plant_random(mat4 placement, vec4 custom) {
	return custom.x > 0.0 ? custom.x : random_numbers(ivec3(round(placement[3].xyz))).x;
}

// 1, falling to 0 as a small plant shrinks away. As many are left on each part of the screen.
float share_grown(float range, float random) {
	const float SHRINKS_FROM = 0.85;
	float reach = min(thinning.x * inversesqrt(max(random, 1e-4)), thinning.y);
	return level_is_drawn(range) ? ramp(reach, SHRINKS_FROM * reach, range) : 0.0;
}
