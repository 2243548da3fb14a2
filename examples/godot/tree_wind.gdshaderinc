// Sways a tree from `weald export` in Godot 4, whose importer puts the four wind numbers in CUSTOM0:
// limb swing, limb phase, flutter and leaf phase.

uniform float height = 12.0; // m, before the node's scale
uniform vec3 wind_velocity = vec3(6.0, 0.0, 0.0); // m/s, on the world's axes

const float GALE = 18.0; // m/s
const float GALE_LEAN = 0.16; // radians at the top of a tree of the usual height
const float USUAL_HEIGHT = 12.0; // m; taller trees are stiffer and slower
const float TRUNK_HERTZ = 0.3;
const float LIMB_HERTZ = 0.55;
const float FLUTTER_HERTZ = 2.75;
const float LIMB_SWING = 0.04; // of the tree's height, at a limb's end in a gale
const float FLUTTER_REACH = 0.006; // the same, at a card's tip
const vec3 UP = vec3(0.0, 1.0, 0.0);

// A limb leans downwind, and nods and swings in a figure of eight. It keeps its distance from a
// place on the trunk below it, so that it hardly stretches.
vec3 swing(vec3 point, vec2 limb, vec3 gale, float clock) {
	float angle = clock + TAU * limb.y;
	float push = 0.4 + 0.6 * sin(angle);
	float wander = 0.5 * sin(0.5 * clock + 3.0 * TAU * limb.y);
	vec3 offset = gale * push + cross(UP, gale) * wander + UP * length(gale) * 0.5 * cos(angle);
	vec3 pivot = UP * 0.6 * point.y;
	vec3 arm = point - pivot;
	vec3 swung = arm + offset * limb.x * LIMB_SWING * height;
	return pivot + swung * sqrt((dot(arm, arm) + 0.000001) / (dot(swung, swung) + 0.000001));
}

// Leaves tremble even in a light air, hence the root.
vec3 flutter(vec2 leaf, vec3 gale, float seconds) {
	float angle = TAU * (seconds * FLUTTER_HERTZ + leaf.y);
	vec3 tremble = vec3(sin(angle), cos(angle), 0.5 * sin(2.0 * angle));
	return tremble * leaf.x * sqrt(length(gale)) * FLUTTER_REACH * min(height, USUAL_HEIGHT);
}

// The trunk bends more the higher up it is. It rocks about its lean, and a little to each side.
vec3 bend(vec3 point, float share_of_height, vec3 lean, float clock) {
	vec3 rocked = lean * (1.0 + 0.35 * sin(clock)) + cross(UP, lean) * 0.2 * sin(0.73 * clock);
	vec4 turn = normalize(vec4(0.5 * share_of_height * cross(UP, rocked), 1.0));
	return point + 2.0 * cross(turn.xyz, cross(turn.xyz, point) + turn.w * point);
}

vec3 sway(vec3 point, vec4 wind, mat4 world_from_tree, float seconds) {
	float scale = length(world_from_tree[1].xyz);
	vec3 gale = (vec4(wind_velocity, 0.0) * world_from_tree).xyz / (scale * GALE); // on the tree's axes
	float phase = dot(world_from_tree[3].xz, vec2(0.7, 1.3)); // so that neighbours are out of step
	float quickness = sqrt(USUAL_HEIGHT / max(height * scale, 1.0));
	float clock = TAU * quickness * seconds;

	vec3 moved = swing(point, wind.xy, gale, LIMB_HERTZ * clock + phase);
	moved += flutter(wind.zw, gale, seconds);
	vec3 lean = gale * GALE_LEAN * min(quickness, 2.0);
	return bend(moved, max(point.y, 0.0) / height, lean, TRUNK_HERTZ * clock + phase);
}
