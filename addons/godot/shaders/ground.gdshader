// The ground: its materials blended by their weights, fading to one colour map far away.
// The mesh is in the wood's space.
shader_type spatial;

#include "res://addons/weald/shaders/include/surface.gdshaderinc"
#include "res://addons/weald/shaders/include/snow.gdshaderinc"
#include "res://addons/weald/shaders/include/turf.gdshaderinc"
#include "res://addons/weald/shaders/include/waves.gdshaderinc"

const int MOST_MATERIALS = 16;

uniform sampler2D far_color_map : source_color, filter_linear_mipmap_anisotropic, repeat_disable;
uniform sampler2DArray weight_maps : filter_linear_mipmap, repeat_disable; // three to a layer
uniform sampler2DArray color_maps : source_color, filter_linear_mipmap_anisotropic, repeat_enable;
uniform sampler2DArray relief_maps : filter_linear_mipmap, repeat_enable;
uniform int material_count = 1;
uniform int turf_material = -1;
uniform vec4 material_tints[MOST_MATERIALS]; // and the side of one repeat, m
uniform vec4 material_means[MOST_MATERIALS]; // and 1 where repeats may be shifted about
uniform vec4 material_finishes[MOST_MATERIALS]; // roughness, mottle and crags
uniform float water_level = -1e9;

const float SPRAY = 0.6; // share of the waves' run by which they wet the ground beyond it
const float MOTTLE_SIZE = 16.0; // m that the noise covers
const float TURF_MOTTLE = 0.75;
const float CRAG_SCALE = 16.0;
const float HEIGHT_CONTRAST = 14.0; // stops between a picture's lowest and highest parts
const float WET_BAND = 0.07; // m above the water
const vec3 WET = vec3(0.68, 0.62, 0.5); // a factor

varying vec3 place; // in the wood's space
varying vec3 ground_normal;
varying vec2 weather; // how hard the wind presses, and the share of the sun past the clouds

// How the pictures lie on the ground, in metres, and the axes of their right and top.
struct Projection {
	vec2 uv;
	vec2 by_x;
	vec2 by_y;
	vec3 right;
	vec3 top;
};

struct Layer {
	vec3 albedo;
	vec2 tilt;
	float weight;
};

void vertex() {
	vec3 position = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
	place = VERTEX;
	ground_normal = NORMAL;
	weather = vec2(length(press_of_wind(position.xz)), sun_past_clouds(position));
}

// Along the axis that the normal is nearest to. `rags` makes the seam between two irregular.
Projection project(vec3 normal, float rags, vec3 by_x, vec3 by_y) {
	vec3 nearness = abs(normal) + 0.3 * rags * vec3(1.0, 0.0, -1.0);
	bool is_level = nearness.y > max(nearness.x, nearness.z);
	vec3 right = is_level || nearness.z > nearness.x ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0);
	vec3 top = is_level ? vec3(0.0, 0.0, -1.0) : UP;
	mat3 axes = mat3(right, -top, vec3(0.0));
	return Projection((place * axes).xy, (by_x * axes).xy, (by_y * axes).xy, right, top);
}

// The picture of a material, `size` metres across. Its weight is the picture's height.
Layer read_picture(int index, Projection on, float size, vec2 shift) {
	vec3 uv = vec3((on.uv + shift) / size, float(index));
	vec3 color = from_texture(textureGrad(color_maps, uv, on.by_x / size, on.by_y / size).rgb);
	vec3 relief = textureGrad(relief_maps, uv, on.by_x / size, on.by_y / size).rgb;
	return Layer(color * material_tints[index].rgb, relief.xy * 2.0 - 1.0, relief.z);
}

Layer read_material(int index, float weight, Projection on, vec4 broad, vec3 far_color) {
	float size = material_tints[index].w;
	vec3 mean = material_means[index].rgb + 1e-4;
	vec3 finish = material_finishes[index].xyz;
	// The mottle shifts the pictures, which hides their repeats.
	Layer layer = read_picture(index, on, size, 0.35 * broad.rr * material_means[index].w);
	layer.weight = weight * weight * exp2(HEIGHT_CONTRAST * (layer.weight - 0.5));
	if (index == turf_material) {
		layer.albedo = far_color * mix(vec3(1.0), layer.albedo / mean, 0.8);
		finish.y = TURF_MOTTLE;
	}
	if (finish.z > 0.0) {
		Layer crags = read_picture(index, on, CRAG_SCALE * size, vec2(0.0));
		layer.albedo *= mix(vec3(1.0), crags.albedo / mean, finish.z);
		layer.tilt += crags.tilt * finish.z;
	}
	layer.albedo *= 1.0 + finish.y * (0.6 * broad.r + 0.4 * broad.g - 0.5) * 2.0;
	return layer;
}

void fragment() {
	vec2 uv = map_uv(place.xz);
	// The mean of a pixel's two sides on the ground, m, which blurs less than the longer one would.
	float pixel = sqrt(length(cross(dFdx(place), dFdy(place)))) + 1e-5;
	float mottle_texel = MOTTLE_SIZE / float(textureSize(noise_map, 0).x);
	vec4 broad = textureLod(noise_map, place.xz / MOTTLE_SIZE, log2(pixel / mottle_texel));
	vec3 far_color = from_texture(texture(far_color_map, uv).rgb);

	// The two heaviest materials.
	ivec2 chosen = ivec2(0);
	vec2 weights = vec2(0.0);
	vec3 three = vec3(0.0);
	for (int i = 0; i < material_count; i++) {
		three = i % 3 == 0 ? texture(weight_maps, vec3(uv, float(i / 3))).rgb : three.yzx;
		if (three.x > weights.x) {
			chosen = ivec2(i, chosen.x);
			weights = vec2(three.x, weights.x);
		} else if (three.x > weights.y) {
			chosen.y = i;
			weights.y = three.x;
		}
	}

	vec3 smooth_normal = normalize(ground_normal);
	Projection on = project(smooth_normal, broad.g - 0.5, dFdx(place), dFdy(place));
	Layer first = read_material(chosen.x, weights.x, on, broad, far_color);
	Layer second = read_material(chosen.y, weights.y, on, broad, far_color);
	float share = second.weight / (first.weight + second.weight + 1e-9);
	float turf = mix(float(chosen.x == turf_material), float(chosen.y == turf_material), share);
	float crags = mix(material_finishes[chosen.x].z, material_finishes[chosen.y].z, share);
	// Crags are large enough to show from any distance.
	float far = ramp(0.1, 0.3, pixel) * (1.0 - crags) * (1.0 - turf);
	vec3 albedo = mix(mix(first.albedo, second.albedo, share), far_color, far);
	vec2 tilt = mix(first.tilt, second.tilt, share) * (1.0 - turf);
	float above_water = place.y - water_level + 0.06 * (broad.g - 0.5);
	float run_up = RUN_UP * wave_height * (1.0 + SPRAY * broad.r);
	float wet = ramp(WET_BAND, 0.01, above_water - run_up) * ramp(-0.5, 0.0, above_water);

	mat3 to_world = mat3(MODEL_MATRIX);
	vec3 normal = normalize(to_world * (smooth_normal + on.right * tilt.x + on.top * tilt.y));
	Surface surface = turf_surface(albedo * mix(vec3(1.0), WET, wet), normal, weather.x);
	float roughness = mix(material_finishes[chosen.x].x, 0.45, wet);
	surface.roughness = mix(roughness, surface.roughness, turf);
	surface.reflectance = mix(saturate(2.0 * (1.0 - roughness)), surface.reflectance, turf);
	surface.translucency *= turf;
	surface.spread *= turf;
	surface.sky = texture(open_sky_map, uv).r;

	// Up close, turf is the dark thatch between the blades. Farther off it stands in for them.
	float stand_in = max(ramp(0.4, 4.0, length(VERTEX) / grass_full), 1.0 - grass_crowding);
	vec2 reaching = mix(NEAR_TURF, FAR_TURF, stand_in);
	surface.albedo *= mix(1.0, mix(0.6, 1.0, stand_in), turf);
	surface.openness = mix(1.0, reaching.y, turf);
	surface.sun = weather.y * mix(1.0, turf_sun_share(normal, weather.x) * reaching.x, turf);
	if (snow_depth > 0.0) {
		const float DRIFT_TILT = 0.3;
		const vec2 CLEAR_OF_WATER = vec2(0.02, 0.25); // m
		float depth = snow_on_ground(smooth_normal.y, surface.sky);
		depth *= ramp(CLEAR_OF_WATER.x, CLEAR_OF_WATER.y, above_water - run_up);
		// The colour map knows of rivers too, whose beds have none.
		float snow = snow_hides(depth, 0.6 * broad.r + 0.5 * broad.g - 0.55);
		snow *= lying_snow(far_color);
		vec3 drifted = smooth_normal + DRIFT_TILT * vec3(broad.r - 0.5, 0.0, 0.3 * (broad.g - 0.5));
		surface = under_snow(surface, normalize(to_world * drifted), snow);
		surface.sun = mix(surface.sun, weather.y, snow);
	}
#include "res://addons/weald/shaders/include/emit_surface.gdshaderinc"
}
