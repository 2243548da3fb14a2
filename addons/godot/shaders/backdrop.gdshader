// The coarse land between the region and the horizon, with its far woods painted on.
shader_type spatial;

#include "res://addons/weald/shaders/include/surface.gdshaderinc"
#include "res://addons/weald/shaders/include/snow.gdshaderinc"
#include "res://addons/weald/shaders/include/pictures.gdshaderinc"
#include "res://addons/weald/shaders/include/turf.gdshaderinc"

// Its picture has a texel to several metres, so blotches of two sizes break it up.
const vec2 BLOTCH_METRES = vec2(37.0, 290.0); // across one repeat of the noise
const float BLOTCH_DEPTH = 0.55;

varying vec3 position;

void vertex() {
	position = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
}

void fragment() {
	vec3 normal = mat3(INV_VIEW_MATRIX) * NORMAL;
	vec3 albedo = tint * from_texture(texture(color_map, UV).rgb);
	float fine = texture(noise_map, position.xz / BLOTCH_METRES.x).g;
	float broad = texture(noise_map, position.xz / BLOTCH_METRES.y).g;
	Surface surface = turf_surface(albedo * (1.0 + BLOTCH_DEPTH * (fine + broad - 1.0)), normal, 0.0);
	surface.openness = FAR_TURF.y;
	surface.sun = sun_past_clouds(position) * turf_sun_share(normal, 0.0) * FAR_TURF.x;
	float snow = painted_snow(albedo);
	surface = under_snow(surface, normal, snow);
	surface.sun = mix(surface.sun, sun_past_clouds(position), snow);
#include "res://addons/weald/shaders/include/emit_surface.gdshaderinc"
}
