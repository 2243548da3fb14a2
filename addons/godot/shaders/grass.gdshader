// Blades of grass, grown here from the ground's maps. An instance is one group of a patch's blades:
// it stands at the patch's corner, and its custom data is the group's number and the patch's column
// and row. UV.x is a blade's number in its group. UV2 is how far along the blade a vertex is and
// how far across, and CUSTOM0 the same for a stalk in seed. See runtime/grass.gd.
shader_type spatial;
render_mode world_vertex_coords, cull_disabled;

#include "res://addons/weald/shaders/include/surface.gdshaderinc"
#include "res://addons/weald/shaders/include/snow.gdshaderinc"
#include "res://addons/weald/shaders/include/turf.gdshaderinc"

uniform sampler2D height_map : filter_nearest, repeat_disable;
uniform float root_depth = 0.05; // m
uniform float patch_size = 8.0; // m
uniform float group_size = 256.0; // blades
uniform float grass_reach = 80.0; // m
uniform float grass_density; // blades to the square metre
uniform float grass_height; // m
uniform float grass_width; // m
uniform vec2 grass_scale; // of the shortest blade and the tallest
uniform float clumping;
uniform float variety;
uniform float seed_heads;
uniform vec3 base_color;
uniform vec3 tip_color;
uniform sampler2D far_color_map : source_color, filter_linear_mipmap_anisotropic, repeat_disable;

const float THINNING_POWER = 1.5; // the drawn density falls with this power of distance
const float FADE_FROM = 0.75; // the share of its reach at which a blade starts to shrink
const uvec2 R2_STEPS = uvec2(3242174889u, 2447445413u); // of Roberts's sequence, times 2^32
const float CLUMP_SIZE = 0.55; // m
const vec3 LUSH = vec3(0.46, 0.7, 0.85); // factors for the grass's own colours
const vec3 DRY = vec3(1.8, 1.22, 0.95);
const vec3 SEED_COLOR = vec3(0.46, 0.38, 0.19);
const float FLUTTER = 0.3; // as a share of the wind's bend
const float ROOT_BEND = 0.3; // the share of its bend that a blade has at the root
const float DROOP = 0.2; // how far a bent tip sinks
const float TURNED_TO_EYE = 0.35; // of a near blade; a far one is turned wholly
const float LEAST_PIXELS = 0.8; // wide
const float FOLD = 0.45; // the tangent by which its edges turn from its middle
const float NEAR_MASS = 0.4; // even a near blade is lit partly by its neighbours
const float ROOT_LIGHT = 0.45; // the share of the sky at the roots of thick grass
const float SEEN_FROM_AFAR = 0.55; // along a blade: its neighbours hide what is lower
const vec2 BURIED = vec2(7.0, 1.6); // m of a leaf and of a stalk, for each m of snow

varying vec3 blade_albedo;
varying vec3 blade_normal;
varying vec2 blade_mass; // 0 for a blade by itself and 1 for a texture of them; the wind's press
varying vec3 blade_shares; // as Surface's sky, openness and sun

struct Blade {
	vec2 facing;
	float size; // m
	float lean;
	float hue;
	float in_seed; // 1 for a stalk
};

vec2 pair_of_heights(ivec2 west) {
	ivec2 east = west + ivec2(1, 0);
	return vec2(texelFetch(height_map, west, 0).r, texelFetch(height_map, east, 0).r);
}

// The ground's normal and its height, in the wood's space.
vec4 ground_at(vec2 place) {
	vec2 cells = vec2(textureSize(height_map, 0) - 1);
	vec2 cell_size = (map_region.zw - map_region.xy) / cells;
	vec2 in_cells = clamp((place - map_region.xy) / cell_size, vec2(0.0), cells - 0.001);
	ivec2 corner = ivec2(in_cells);
	vec2 within = fract(in_cells);
	vec2 north = pair_of_heights(corner);
	vec2 south = pair_of_heights(corner + ivec2(0, 1));
	vec2 sides = mix(north, south, within.y);
	vec2 rise = vec2(sides.y - sides.x, mix(south.x - north.x, south.y - north.y, within.x));
	vec2 slope = rise / cell_size;
	return vec4(normalize(vec3(-slope.x, 1.0, -slope.y)), mix(sides.x, sides.y, within.x));
}

// The way to the middle of the nearest clump, in clumps, and two random numbers of that clump's.
vec4 nearest_clump(vec2 place) {
	vec2 in_clumps = place / CLUMP_SIZE;
	vec4 nearest = vec4(9.0);
	for (int i = 0; i < 4; i++) {
		vec2 cell = floor(in_clumps - 0.5) + vec2(ivec2(i & 1, i >> 1));
		vec4 random = random_numbers(ivec3(ivec2(cell), 0));
		vec2 way = cell + 0.1 + 0.8 * random.xy - in_clumps;
		nearest = dot(way, way) < dot(nearest.xy, nearest.xy) ? vec4(way, random.zw) : nearest;
	}
	return nearest;
}

// Blades of one clump share a height and a hue, and fan out from its middle.
Blade shape_blade(vec3 cover, vec4 clump, vec4 random, float seed_chance) {
	float by_place = 0.3 + 1.4 * cover.b;
	float by_clump = 1.0 + clumping * mix(-0.55, 0.65, clump.z);
	float scale = mix(grass_scale.x, grass_scale.y, random.x) * by_place * by_clump;
	float yaw = atan(-clump.x, -clump.y) + TAU * (random.y - 0.5) * (1.0 - 0.7 * clumping);
	float lean = saturate(0.1 + 0.6 * random.z * random.z + clumping * length(clump.xy));
	float hue = saturate(cover.g + variety * (0.6 * (clump.w - 0.5) + 0.5 * (random.w - 0.5)));
	// The cube gathers stalks where it is dry, and keeps their mean share.
	float in_seed = float(seed_chance < seed_heads * 5.0 * cover.g * cover.g * cover.g);
	scale = mix(scale, 0.9 + 0.65 * scale, in_seed);
	lean *= mix(1.0, 0.45, in_seed);
	return Blade(vec2(sin(yaw), cos(yaw)), scale * grass_height, lean, hue, in_seed);
}

// The way from the root to the point `along` the blade. Turning this, and never stretching it,
// keeps the blade's length. With `ahead` at 2 it is the blade's tangent there instead.
vec3 bent_direction(vec2 bend, float along, float ahead) {
	float curl = along * ahead;
	vec2 outward = bend * mix(ROOT_BEND, 1.0, curl);
	return normalize(vec3(outward.x, 1.0 - DROOP * curl * curl * dot(bend, bend), outward.y));
}

// Other blades hide the sun from what is down among them, and a low sun most. `risen` is the height
// as a share of the grass's.
float sun_past_blades(float risen, float random) {
	const float SUNLESS_AT_DAWN = 0.42; // the height up to which it is hidden
	const float SUNLESS_AT_NOON = -0.03;
	float sunless = mix(SUNLESS_AT_DAWN, SUNLESS_AT_NOON, sun_direction.y) + 0.25 * random;
	return mix(1.0, ramp(-0.2, 0.35, risen - sunless), grass_crowding);
}

void vertex() {
	// A patch's blades are in order of rank, and any first part of them fills it evenly.
	ivec2 patch_key = ivec2(INSTANCE_CUSTOM.yz);
	int index = int(INSTANCE_CUSTOM.x * group_size + UV.x);
	vec4 chance = random_numbers(ivec3(patch_key, index + 1));
	vec2 start = random_numbers(ivec3(patch_key, 0)).xy;
	vec2 spot = fract(start + vec2((R2_STEPS * uint(index)) >> 8u) / 16777216.0 + 0.02 * chance.xy);
	vec2 corner = map_region.xy + vec2(patch_key) * patch_size;
	vec4 clump = nearest_clump(corner + spot * patch_size);
	float pull = 0.45 * clumping * CLUMP_SIZE * pow(min(grass_height / 0.35, 1.0), 2.0);
	vec2 place = corner + spot * patch_size + pull * clump.xy;
	vec4 ground = ground_at(place);
	vec3 in_patch = vec3(place.x - corner.x, ground.w - root_depth, place.y - corner.y);
	vec3 root = (MODEL_MATRIX * vec4(in_patch, 1.0)).xyz;

	vec3 to_root = root - eye_position();
	float range = length(to_root);
	float rank = (float(index) + 0.5) / (patch_size * patch_size);
	float rarity = pow(grass_density / rank, 1.0 / THINNING_POWER);
	float reach = min(grass_full / FADE_FROM * rarity, grass_reach);
	float grown = ramp(reach, FADE_FROM * reach, range);
	vec3 cover = textureLod(cover_map, map_uv(place), 0.0).rgb;
	bool is_inside = place == clamp(place, map_region.xy, map_region.zw);
	VERTEX = root;
	if (grown > 0.0 && is_inside && rank < grass_density && chance.z < cover.r) {
		vec4 traits = random_numbers(ivec3(patch_key, -1 - index));
		Blade blade = shape_blade(cover, clump, traits, chance.w);
		float open_sky = textureLod(open_sky_map, map_uv(place), 0.0).r;
		float buried = snow_on_ground(ground.y, open_sky) * (0.6 + 1.4 * chance.y);
		if (snow_depth > 0.0) { // the colour map has the patches that a thaw leaves
			buried *= lying_snow(from_texture(textureLod(far_color_map, map_uv(place), 0.0).rgb));
		}
		float clear = saturate(1.0 - buried * mix(BURIED.x, BURIED.y, blade.in_seed) / blade.size);
		blade.size *= clear;
		grown *= ramp(0.0, 0.1, clear);
		vec2 outline = mix(UV2, CUSTOM0.xy, blade.in_seed); // along it, and across
		float from_above = max(-to_root.y / range, 0.0); // roots show, and must match the turf
		float seeming_range = range * (1.0 + 2.0 * from_above * ramp(4.0, 10.0, range));
		float far = ramp(0.6 * grass_full, 5.0 * grass_full, seeming_range);

		// Each blade also nods at its own rate, the more in a gust.
		vec2 press = press_of_wind(root.xz);
		float pressed = length(press);
		float nod = 0.5 * sin(TAU * (cycles_at(1.0 + chance.x) + chance.y));
		vec2 flutter = (blade.facing + downwind()) * nod * FLUTTER * pressed;
		vec2 bend = blade.facing * blade.lean + press + flutter;
		vec3 tangent = bent_direction(bend, outline.x, 2.0);
		float whole_length = blade.size * sqrt(grown) + root_depth;
		vec3 spine = bent_direction(bend, outline.x, 1.0) * outline.x * whole_length;

		// A blade is turned part way to the eye, so none is seen edge on. As the grass thins with
		// distance, those that are left widen to about the same width on screen.
		vec3 own_side = vec3(blade.facing.y, 0.0, -blade.facing.x);
		vec3 eye_side = normalize(cross(tangent, to_root + spine) + 1e-5 * own_side);
		own_side *= dot(own_side, eye_side) < 0.0 ? -1.0 : 1.0;
		vec3 side = normalize(mix(own_side, eye_side, mix(TURNED_TO_EYE, 1.0, far)));
		float pixel = 2.0 * range / abs(PROJECTION_MATRIX[1][1] * VIEWPORT_SIZE.y);
		float width = grass_width * mix(0.7, 1.3, chance.y) * max(range / grass_full, 1.0);
		width = max(width, LEAST_PIXELS * min(pixel, 0.01 * range)) * grown;
		VERTEX = root + spine + side * (0.5 * width * outline.y);

		// Tilting the normal across the width makes the flat strip look folded.
		NORMAL = normalize(mat3(MODEL_MATRIX) * ground.xyz);
		vec3 folded = normalize(cross(tangent, own_side) + own_side * (FOLD * outline.y));
		float mass = mix(NEAR_MASS, 0.97, far);
		float along = mix(SEEN_FROM_AFAR * far, 1.0, outline.x);
		vec3 albedo = mix(base_color, tip_color, along) * mix(LUSH, DRY, blade.hue * blade.hue);
		blade_albedo = mix(albedo, SEED_COLOR, blade.in_seed * along * along);
		blade_normal = mix(folded, NORMAL, mass * mass);
		blade_mass = vec2(mass, pressed);

		// A tall blade stands a little clear of the rest.
		float risen = along * clamp(mix(1.0, blade.size / grass_height, 0.55), 0.85, 1.25);
		float sun = sun_past_blades(risen, chance.x);
		sun *= mix(1.0, turf_sun_share(NORMAL, pressed), mass);
		float openness = mix(1.0, mix(ROOT_LIGHT, 1.05, risen), grass_crowding);
		blade_shares = vec3(open_sky, openness, sun * sun_past_clouds(root));
	}
}

void fragment() {
	// With multisampling, a thin triangle's varyings overshoot at its edges.
	vec3 shares = clamp(blade_shares, 0.0, 1.4);
	float mass = saturate(blade_mass.x);
	vec3 albedo = min(blade_albedo, max(tip_color * DRY, SEED_COLOR));
	Surface surface = turf_surface(albedo, normalize(blade_normal + 1e-5), blade_mass.y);
	surface.roughness = mix(0.55, surface.roughness, mass);
	surface.reflectance = mix(1.0, surface.reflectance, mass);
	surface.spread = mass;
	surface.sky = shares.x;
	surface.openness = shares.y;
	surface.sun = shares.z;
#include "res://addons/weald/shaders/include/emit_surface.gdshaderinc"
}
