// The ground's maps, and the material of grass. Blades use it, and so does the ground that stands
// in for them far away, so that no line shows where they end.

uniform vec4 map_region; // x0, z0, x1 and z1, in the wood's space
uniform sampler2D cover_map : filter_linear_mipmap, repeat_disable; // density, hue and vigour
uniform sampler2D open_sky_map : hint_default_white, filter_linear_mipmap, repeat_disable;
uniform float grass_crowding; // 1 where blades hide the ground and shade each other
uniform float grass_full = 8.5; // m within which every blade is drawn

const float CALM_SHEEN = 0.06; // the reflectance of a mass of blades
const float GUST_SHEEN = 0.6;
const float GUST_PALLOR = 1.35; // bent blades turn their faces up to the sun
const float LIT_BLADES = 0.7; // the share that the sun reaches, on level ground
// The shares of the sun and the sky that reach the thatch, and the blades as seen from afar.
const vec2 NEAR_TURF = vec2(0.28, 0.6);
const vec2 FAR_TURF = vec2(0.68, 0.78);

// `place` is x and z in the wood's space.
vec2 map_uv(vec2 place) {
	vec2 count = vec2(textureSize(cover_map, 0));
	vec2 shares = (place - map_region.xy) / (map_region.zw - map_region.xy);
	return (shares * (count - 1.0) + 0.5) / count;
}

// 0 in calm air, and 1 in a gust. `pressed` is the length of press_of_wind().
float gust_share(float pressed) {
	return ramp(0.2, 0.75, pressed);
}

// A factor for the sun on a mass of blades. They stand up to a low sun, but on a slope that is
// turned from it they shade each other.
float turf_sun_share(vec3 ground_normal, float pressed) {
	float share = LIT_BLADES * mix(1.0, GUST_PALLOR, gust_share(pressed));
#ifdef WEALD_DAYLIGHT
	float facing = dot(ground_normal, sun_direction);
	float turned = (facing - sun_direction.y) / (max(sun_direction.y, 0.0) + 0.25);
	share *= ramp(-0.12, 0.12, facing) * clamp(1.0 + 1.3 * turned, 0.4, 1.4);
#endif
	return share;
}

// A mass of blades. Bent ones show their shine, so gusts are pale.
Surface turf_surface(vec3 albedo, vec3 ground_normal, float pressed) {
	Surface surface = matte_surface(albedo, ground_normal);
	surface.roughness = 0.8;
	surface.reflectance = mix(CALM_SHEEN, GUST_SHEEN, gust_share(pressed));
	surface.translucency = 0.8;
	surface.spread = 1.0;
	return surface;
}
