// A tree's leaf cards. Their normals point out of the crown, and serve both sides.
shader_type spatial;
render_mode world_vertex_coords, cull_disabled;

#define LEAVES
#include "res://addons/weald/shaders/include/surface.gdshaderinc"
#include "res://addons/weald/shaders/include/pictures.gdshaderinc"
#include "res://addons/weald/shaders/include/foliage.gdshaderinc"
#include "res://addons/weald/shaders/include/tree.gdshaderinc"

const float MIP_BIAS = -0.4; // a little sharp, so that tufts stay apart

// The cosine of the card's tilt from the eye, from how its uv changes across and up the screen.
float squareness(vec2 by_x, vec2 by_y) {
	return abs(by_x.x * by_y.y - by_x.y * by_y.x) / (max(dot(by_x, by_x), dot(by_y, by_y)) + 1e-12);
}

void fragment() {
	vec4 leaf = texture(color_map, UV, MIP_BIAS);
	// A card seen edge on is only a streak, so it is left out.
	ALPHA = leaf.a * ramp(0.08, 0.22, squareness(dFdx(UV), dFdy(UV)));
	ALPHA_SCISSOR_THRESHOLD = alpha_cutoff;

	// No two sprigs face quite the same way, which gives a crown its grain.
	vec3 stray = fract(variety.x * vec3(13.7, 31.1, 57.3)) - 0.5; // three unlike numbers
	vec3 normal = normalize(normalize(tree_normal) + 1.1 * stray);
	vec3 albedo = tint * from_texture(leaf.rgb) * foliage_tint(variety.x, variety.y);
	Surface surface = foliage_surface(albedo, normal, saturate(shelter.x));
	surface.sky *= shelter.y;
	surface.sun = shelter.z;
#include "res://addons/weald/shaders/include/emit_surface.gdshaderinc"
}
