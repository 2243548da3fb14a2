// The vertices of a herb, a stone or a model, which may bend in the wind about its foot.
#include "res://addons/weald/shaders/include/instance.gdshaderinc"

uniform float pliancy = 0.0; // where grass is 1
uniform float foot_bend = 0.0; // the share of its bend that it has at the ground
uniform bool widens = false; // as it thins out, so that a far drift of flowers keeps its colour
uniform vec2 nod_hertz = vec2(0.4, 0.7); // the slowest plant's and the quickest's
uniform float water_level = -1e9; // m, in the wood's space; no snow lies under it
uniform float wood_height = 0.0; // m, of the wood's origin in the world

const float WIDENING = 2.0; // its area is this many times its own where it starts to thin out
// In its heights, so that the coarser level that casts does not shade the one that is seen.
const float SHADOW_CLEARANCE = 0.06;
const float NOD = 0.3; // as a share of the steady bend
const float SIDEWAYS = 0.6; // as a share of that
const float PETAL_HERTZ = 2.75;
const float PETAL_FLUTTER = 0.012; // of the plant's height, in a gust

varying vec3 prop_normal;
// A factor for its colour; the shares of the sky past the trees and of the sun past the clouds;
// and its m above its foot.
varying vec4 shelter;
varying float thinness;
varying float above_water; // m

// About the tangent of the angle to which the top of a stem is bent. It also nods along the wind,
// and more slowly across it. `phase` is in cycles.
vec2 bend_of_stem(vec2 press, float random, float phase) {
	float hertz = mix(nod_hertz.x, nod_hertz.y, fract(8.0 * random));
	vec2 nod = sin(TAU * (vec2(cycles_at(hertz), cycles_at(0.75 * hertz)) + phase + 16.0 * random));
	vec2 sway = downwind() * nod.x + across(downwind()) * SIDEWAYS * nod.y;
	return pliancy * (press + NOD * length(press) * sway);
}

void vertex() {
	vec3 foot = MODEL_MATRIX[3].xyz;
	float random = plant_random(MODEL_MATRIX, INSTANCE_CUSTOM);
	float range = plant_range(MODEL_MATRIX);
	float grown = share_grown(range, random);
	vec3 offset = (VERTEX - foot) * grown;
	if (grown > 0.0) {
		offset.xz *= widens ? max(sqrt(WIDENING * range / thinning.x), 1.0) : 1.0;
		if (pliancy > 0.0) {
			vec2 press = press_of_wind(foot.xz);
			vec2 bend = bend_of_stem(press, random, CUSTOM0.y) * mix(foot_bend, 1.0, CUSTOM0.x);
			float beat = sin(TAU * (cycles_at(PETAL_HERTZ) + CUSTOM0.w + random));
			float flutter = PETAL_FLUTTER * mesh_height * CUSTOM0.z * length(press) * beat;
			offset = leaned(offset + UP * flutter, bend);
			NORMAL = leaned(NORMAL, bend);
		}
		if (IN_SHADOW_PASS) {
			offset -= INV_VIEW_MATRIX[2].xyz * SHADOW_CLEARANCE * mesh_height;
		}
		float foot_above_water = foot.y - wood_height - water_level;
#ifdef HERB
		const float PRESSED = 2.0; // times the snow's depth, as its weight bows a herb down
		offset.y -= PRESSED * snow_on_ground(1.0, 1.0 - INSTANCE_CUSTOM.y) * step(0.0, foot_above_water);
#endif
		prop_normal = NORMAL;
		float tone = mix(0.85, 1.1, fract(31.0 * random));
		shelter = vec4(tone, 1.0 - INSTANCE_CUSTOM.y, sun_past_clouds(foot), offset.y);
		above_water = foot_above_water + offset.y;
		thinness = CUSTOM0.z;
	}
	VERTEX = foot + offset;
}
