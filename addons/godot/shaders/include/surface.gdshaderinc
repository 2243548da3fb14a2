// Weald's one lighting model. A material includes this, fills a Surface called `surface` in its
// fragment(), and ends that function by including emit_surface.gdshaderinc. Every light in the
// scene, a game's own too, then goes through light() below.
#include "res://addons/weald/shaders/include/frame.gdshaderinc"
#include "res://addons/weald/shaders/include/color.gdshaderinc"
#include "res://addons/weald/shaders/include/wind.gdshaderinc"
#include "res://addons/weald/shaders/include/daylight.gdshaderinc"
#include "res://addons/weald/shaders/include/additive_pass.gdshaderinc"

uniform float snow_depth = 0.0; // m, in the open
uniform float bare_crowns = 0.0; // share of their shelter that fallen leaves have taken away

// All but the first two are 0 to 1.
struct Surface {
	vec3 albedo; // linear
	vec3 normal; // of unit length, in the world
	float roughness;
	float reflectance; // scales its shine
	float translucency; // 0 is solid, and 1 a leaf
	float spread; // 0 is one flat face, and 1 a mass of leaves that face every way
	float sky; // share of the sky that trees leave
	float openness; // share of all light that its own creases and neighbours leave
	float sun; // share of the sun that clouds, and things too fine to cast shadows, leave
	float snow; // share that lying snow hides
};

// From fragment() to light().
varying vec4 lit_finish; // roughness, reflectance, translucency and spread
varying vec2 lit_shares; // openness and sun
varying vec4 lit_base; // the pixel with no light on it, and the share that haze lets through

const float NORMAL_REFLECTANCE = 0.04; // of a dielectric, seen square on
const float GRAZING_REFLECTANCE = 0.3; // less than a mirror's, as no plant is so smooth
const vec3 LEAF_FILTER = vec3(1.25, 1.15, 0.45); // light through a green leaf is yellower
const float THIN_REFLECTED = 0.95; // share of its colour that a leaf reflects
const float THIN_AMBIENT = 1.25; // a leaf takes the sky on both its sides
const float PASSED_SIDEWAYS = 0.1; // share of a leaf's glow that shows from every side
const float PASSED_ONWARD = 1.0; // and that shows only toward the light
const float BOUNCED = 0.045; // share of sunlight that comes by way of like things around
const float BLUE_DISCOUNTED = 0.35; // share of the colour of ambient light, on what is solid
const float SKY_THROUGH_LEAVES = 0.2; // share of the sky's light under a closed roof
const float SUN_IN_CREASES = 0.45; // share of the sun that the most closed surface still gets
const float WHITE_LAND = 0.1; // m of snow that hides the land's own colour
const float BESIDE_SNOW = 0.7; // a factor for all else, as an eye closes down among snow
const vec3 SNOW_SHADE = vec3(0.82, 0.99, 1.24); // an eye does not discount the sky's blue on snow
const float DARKEST_ALBEDO = 0.002; // light is divided by the albedo, which Godot multiplies back

Surface matte_surface(vec3 albedo, vec3 normal) {
	return Surface(albedo, normal, 1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 0.0);
}

// Lambert's cosine law, and its mean over leaves that face every way, which is nearly constant.
float diffuse_share(float cosine, float spread) {
	return mix(saturate(cosine), 0.5 + 0.3 * cosine, spread);
}

// Light that has met a surface twice, or has passed through it, is deeper in colour by this factor.
vec3 deepening(vec3 albedo) {
	float brightest = max(max(albedo.r, albedo.g), max(albedo.b, 1e-3));
	return mix(vec3(1.0), albedo / brightest, 0.75);
}

// The factor for light that has passed through a leaf or a petal.
vec3 transmission(vec3 albedo) {
	vec2 over_green = albedo.rb / (albedo.g + 1e-3);
	float green = ramp(1.0, 0.85, over_green.x) * ramp(1.4, 1.15, over_green.y);
	return mix(deepening(albedo), LEAF_FILTER, green);
}

// GGX (Walter and others, 2007), with Kelemen's visibility term and Schlick's Fresnel term.
float specular_share(vec3 normal, vec3 view, vec3 light_direction, float roughness) {
	vec3 halfway = normalize(light_direction - view + 1e-5);
	const float LEAST_ALPHA = 1e-3; // any smoother, and the lobe's peak would be 0 / 0
	float alpha = max(roughness * roughness, LEAST_ALPHA);
	float aligned = saturate(dot(normal, halfway));
	float lobe = alpha / (aligned * aligned * (alpha * alpha - 1.0) + 1.0);
	float square_on = dot(light_direction, halfway);
	float visibility = 0.25 / max(square_on * square_on, 0.25); // the bound stops glints flaring
	float grazing = pow(saturate(1.0 - square_on), 5.0);
	float fresnel = mix(NORMAL_REFLECTANCE, GRAZING_REFLECTANCE, grazing);
	return lobe * lobe * visibility * fresnel;
}

// Snow throws light back up, and passes it on among the trees, where it is no longer green.
vec3 light_among_snow(Surface surface) {
	const float THROWN_UP = 0.3;
	const vec2 PASSED_ON = vec2(0.42, 1.0); // shares of the sky, under a closed roof and none
	vec3 on_land = sky_light(UP) + sunlight * max(sun_direction.y, 0.0) * surface.sky;
	vec3 around = mix(sky_light(surface.normal), sky_light(UP), 0.3);
	around += THROWN_UP * on_land * (0.5 - 0.5 * surface.normal.y);
	return around * mix(PASSED_ON.x, PASSED_ON.y, mix(surface.sky, 1.0, bare_crowns));
}

// The light of the sky, the ground and the leaves around, as a factor for the albedo.
vec3 ambient_on(Surface surface, vec3 view) {
	float thin = surface.translucency;
	vec3 around = sky_light(surface.normal) * mix(SKY_THROUGH_LEAVES, 1.0, surface.sky);
	around += canopy_light * (0.65 + 0.35 * surface.normal.y) * (1.0 - surface.sky);
	if (snow_depth > 0.0) {
		around = mix(around, light_among_snow(surface), ramp(0.0, WHITE_LAND, snow_depth));
	}
	// Leaves absorb the sky's blue. On earth and bark it would win, but an eye discounts it.
	around = mix(around, vec3(luminance(around)), BLUE_DISCOUNTED * (1.0 - thin));
	around *= mix(vec3(1.0), SNOW_SHADE, surface.snow);
	// Sunlit things of its own kind lie around it, which keeps shaded earth warm and leaves green.
	vec3 bounced = deepening(surface.albedo) * sunlight * (BOUNCED * surface.sky);
	bounced *= mix(1.0, 0.5 * toward_light(view, sun_direction), thin);
	float edge_on = pow(saturate(1.0 + dot(surface.normal, view)), 3.0);
	float mirrored = mix(NORMAL_REFLECTANCE, GRAZING_REFLECTANCE, edge_on);
	mirrored *= 1.0 - surface.roughness;
	mirrored *= saturate(reflect(view, surface.normal).y) * surface.reflectance * surface.sky;
	vec3 shine = sky_light(UP) * mirrored / surface.albedo;
	return (around * mix(1.0, THIN_AMBIENT, thin) + bounced + shine) * surface.openness;
}

void light() {
	float thin = lit_finish.z;
	float facing = dot(NORMAL, LIGHT);
	float front = diffuse_share(facing, lit_finish.w) * mix(SUN_IN_CREASES, 1.0, lit_shares.x);
	float back = diffuse_share(-facing, lit_finish.w);
	back *= PASSED_SIDEWAYS + PASSED_ONWARD * toward_light(-VIEW, LIGHT);
	vec3 passed = transmission(ALBEDO) * thin * back;
	float shine = lit_finish.y * specular_share(NORMAL, -VIEW, LIGHT, lit_finish.x) * front;

	vec3 arriving = LIGHT_COLOR / PI * ATTENUATION * (LIGHT_IS_DIRECTIONAL ? lit_shares.y : 1.0);
	vec3 leaving = (ALBEDO * (front * mix(1.0, THIN_REFLECTED, thin) + passed) + shine) * arriving;
	if (LIGHT_IS_DIRECTIONAL) {
		leaving = for_additive_pass(leaving, lit_base);
	}
	DIFFUSE_LIGHT += leaving / max(ALBEDO, vec3(1e-4));
}
