// A tree's wood, and a trellis.
shader_type spatial;
render_mode world_vertex_coords;

#include "res://addons/weald/shaders/include/surface.gdshaderinc"
#include "res://addons/weald/shaders/include/pictures.gdshaderinc"
#include "res://addons/weald/shaders/include/tree.gdshaderinc"

const float BARK_TONE = 0.88; // for the shade in furrows too fine to show
const vec3 MOSS = vec3(0.06, 0.1, 0.02);
const float MOSS_HEIGHT = 1.1; // m
const float FOOT_OPENNESS = 0.4; // the ground, and what grows on it, hide the rest
const float FOOT_HEIGHT = 0.9; // m
const float MOST_MOSS = 0.7;

void fragment() {
	vec3 normal = mat3(INV_VIEW_MATRIX) * bumped_normal(UV, TANGENT, BINORMAL, NORMAL);
	vec3 albedo = BARK_TONE * tint * from_texture(texture(color_map, UV).rgb);
	// Moss takes the damp foot of a trunk, most where it faces up.
	float mossy = ramp(MOSS_HEIGHT, 0.0, shelter.w) * ramp(-0.3, 0.7, normal.y) * bumpiness;
	Surface surface = matte_surface(mix(albedo, MOSS, MOST_MOSS * mossy), normal);
	surface.openness = mix(FOOT_OPENNESS, 1.0, smoothstep(0.0, FOOT_HEIGHT, shelter.w));
	surface.sky = shelter.x * shelter.y;
	surface.sun = shelter.z;
#ifdef WEALD_DAYLIGHT
	// Bumps cannot catch a sun that is behind the trunk.
	surface.sun *= smoothstep(0.0, 0.3, dot(normalize(tree_normal), sun_direction));
#endif
#include "res://addons/weald/shaders/include/emit_surface.gdshaderinc"
}
