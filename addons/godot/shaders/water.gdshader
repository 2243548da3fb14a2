// Water: what is on the screen behind it, dimmed by its depth, under a reflection of the banks and
// the sky. UV.x is the depth, UV.y the white water (or -1 where it is open to waves), and UV2 the
// flow, in the wood's space.
shader_type spatial;
render_mode depth_draw_always, ambient_light_disabled;

#include "res://addons/weald/shaders/include/frame.gdshaderinc"
#include "res://addons/weald/shaders/include/color.gdshaderinc"
#include "res://addons/weald/shaders/include/wind.gdshaderinc"
#include "res://addons/weald/shaders/include/daylight.gdshaderinc"
#include "res://addons/weald/shaders/include/clouds.gdshaderinc"
#include "res://addons/weald/shaders/include/waves.gdshaderinc"
#include "res://addons/weald/shaders/include/additive_pass.gdshaderinc"

uniform sampler2D screen_map : hint_screen_texture, filter_linear, repeat_disable;
uniform sampler2D depth_map : hint_depth_texture, filter_nearest, repeat_disable;
uniform sampler2D ripple_map : filter_linear_mipmap, repeat_enable; // slopes in rg, and lace in a
uniform vec3 water_color; // of deep water, linear
uniform float depth_scale = 8.0;

const float WATER_INDEX = 1.33;
const float WATER_REFLECTANCE = 0.02; // seen square on
const float CALM_SLOPE = 0.075; // of the steepest ripples
const float RUFFLED_SLOPE = 0.235;
const vec2 SWELL_SIZE = vec2(4.0, 8.0); // m that the map covers
const float RIPPLE_SIZE = 2.0;
const float RIPPLE_HERTZ = 0.125; // repeats of the map that pass in a second
const float RAPID_SLOPE = 0.55;
const float WAVE_SLOPE = 0.3; // for each metre of their height
const float FOAM_ALBEDO = 0.8;
const float FLOW_SECONDS = 2.0; // for which one copy of the ripples is carried along
const float BRIGHTEST_MIRRORED = 1.1; // the sun's own image is the glitter
const vec3 MIRROR_TINT = vec3(0.92, 1.02, 1.1); // water polarises, which deepens a blue sky
const vec3 SCATTERED = vec3(0.3, 0.52, 0.8); // of each colour: water scatters blue most
const float SHORE_FADE = 0.09; // m of depth over which the surface comes in
const int MIRROR_STEPS = 36;
const float FIRST_STEP = 0.25; // m
const float STEP_GROWTH = 1.22;
const float THICKNESS = 0.3; // of what a ray passes behind, as a share of the way it has come
const vec3 PLAIN_SKY = vec3(0.3, 0.42, 0.6); // mirrored where a game's own sky is off the screen

varying vec3 place;
varying vec2 weather; // how hard the wind ruffles it, and the share of the sun past the clouds
varying vec4 lit_base; // as in surface.gdshaderinc
varying vec4 lit_glow; // what deep water gives back of a light, and the share that is mirrored
varying float lit_foam; // the albedo of what foam there is

void vertex() {
	VERTEX.y += swash(VERTEX.xz, max(-UV.y, 0.0));
	vec3 position = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
	place = VERTEX;
	weather = vec2(ramp(2.0, 14.0, length(wind_at(position.xz))), sun_past_clouds(position));
}

// Long swells, with short ripples riding over them at their own pace. The slope is about -1 to 1,
// and z is a lace for foam, about -0.5 to 0.5.
vec3 ripples(vec2 point) {
	const float PUSHED = 0.3; // m by which swells move ripples
	const float LACE_MEAN = 0.41;
	const float LACE_CONTRAST = 0.8;
	vec4 swell = texture(ripple_map, point / SWELL_SIZE);
	vec2 riding = (point + PUSHED * swell.rg) / RIPPLE_SIZE - vec2(0.0, cycles_at(RIPPLE_HERTZ));
	vec4 ripple = texture(ripple_map, riding);
	return vec3(swell.rg + ripple.rg - 1.0, LACE_CONTRAST * (swell.a + ripple.a - 2.0 * LACE_MEAN));
}

// Two copies are carried by the flow in turn, and each starts again while it is not seen.
vec3 flowing_ripples(vec2 flow) {
	float phase = cycles_at(1.0 / FLOW_SECONDS);
	vec2 carried = flow * FLOW_SECONDS;
	vec2 apart = vec2(3.3 * ramp(0.0, 0.1, length(flow))); // still water has one copy, and no pulse
	vec3 first = ripples(place.xz - carried * (phase - 0.5));
	vec3 second = ripples(place.xz - carried * (fract(phase + 0.5) - 0.5) + apart);
	return mix(first, second, abs(2.0 * phase - 1.0));
}

vec3 screen_light(vec2 uv) {
	vec3 stored = textureLod(screen_map, uv, 0.0).rgb;
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
	return pow((stored + 0.055) / 1.055, vec3(2.4)) / scene_exposure();
#else
	return stored;
#endif
}

// How far in front of the camera the scene is, m.
float scene_depth(vec2 uv, mat4 unproject) {
	float stored = textureLod(depth_map, uv, 0.0).r;
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
	stored = 2.0 * stored - 1.0;
#endif
	vec4 point = unproject * vec4(2.0 * uv - 1.0, stored, 1.0);
	return -point.z / point.w;
}

vec2 on_screen(vec3 point, mat4 projection) {
	vec4 clip = projection * vec4(point, 1.0);
	return clip.xy / max(clip.w, 1e-4) * 0.5 + 0.5;
}

// What a ray in view space meets on the screen, and how far that can be trusted. A ray that meets
// nothing ends on the sky. If something nearer than the water hides its end, such as a leaf, the
// last place that showed stands in, or each leaf would mirror a streak of open sky.
vec4 trace_screen(vec3 from, vec3 direction, float jitter, mat4 projection, mat4 unproject) {
	float travelled = FIRST_STEP * mix(1.0, STEP_GROWTH, 0.5 * jitter);
	vec2 uv = on_screen(from, projection);
	for (int i = 0; i < MIRROR_STEPS; i++) {
		vec3 point = from + direction * travelled;
		vec2 reached = on_screen(point, projection);
		float depth = scene_depth(reached, unproject);
		uv = depth < -from.z ? uv : reached;
		float behind = -point.z - depth;
		if (behind > 0.0 && behind < THICKNESS * travelled + 0.5) {
			break;
		}
		travelled *= STEP_GROWTH;
	}
	vec2 margin = min(uv, 1.0 - uv);
	float within_screen = ramp(-0.1, 0.0, margin.x) * ramp(-0.05, 0.03, margin.y);
	return vec4(screen_light(uv), within_screen);
}

// The share of each colour that gets down to the bed and back. Red goes first: each channel fades
// the faster, the less of it the water's colour has.
vec3 clearness(float depth, float cosine) {
	vec3 hue = water_color / max(max(water_color.r, water_color.g), max(water_color.b, 1e-4));
	vec3 fading = 0.34 + 0.95 * (1.0 - hue); // halvings per m
	float refracted_cosine = sqrt(1.0 - (1.0 - cosine * cosine) / (WATER_INDEX * WATER_INDEX));
	// What is near the surface counts as deeper, so that it plainly is under water.
	float felt_depth = depth + 0.2 * ramp(0.0, 0.25, depth);
	return exp2(-fading * felt_depth * (1.0 + 1.0 / refracted_cosine));
}

// The share of a reflection that far waves scatter, and that a higher sky replaces. Both are in m.
float scattered_by_waves(float range, float waves) {
	const vec2 RANGES = vec2(15.0, 140.0);
	const vec2 HEIGHTS = vec2(0.1, 0.5);
	const float MOST_SCATTERED = 0.93;
	return MOST_SCATTERED * ramp(RANGES.x, RANGES.y, range) * ramp(HEIGHTS.x, HEIGHTS.y, waves);
}

void fragment() {
	float open = max(-UV.y, 0.0);
	float white = saturate(UV.y);
	float resting_depth = UV.x * depth_scale;
	float depth = max(resting_depth + swash(place.xz, open), 0.0);
	float steepness = mix(mix(CALM_SLOPE, RUFFLED_SLOPE, weather.x), RAPID_SLOPE, sqrt(white));
	steepness *= mix(0.3, 1.0, ramp(0.0, 0.25, depth)); // the shallows are calmer
	vec3 pattern = flowing_ripples(UV2);
	vec3 waves = wave_pattern(place.xz);
	vec2 slope = steepness * pattern.xy + WAVE_SLOPE * min(wave_height * open, 1.0) * waves.xy;
	float breaking = surf(resting_depth, wave_phase(place.xz) + 0.2 * waves.z, wave_height * open);
	float foam = foam_cover(saturate(max(white, breaking)), pattern.z) * ramp(0.0, 0.03, depth);
	vec3 normal = normalize(mat3(MODEL_MATRIX) * vec3(-slope.x, 1.0, -slope.y));
	vec3 view = mat3(INV_VIEW_MATRIX) * -VIEW;
	NORMAL = mat3(VIEW_MATRIX) * normal;

	// Ripples make the bed waver, but not what stands in front of the water.
	vec2 wavered = SCREEN_UV + slope * min(depth, 1.0) / max(-VERTEX.z, 2.0);
	bool is_under = scene_depth(wavered, INV_PROJECTION_MATRIX) > -VERTEX.z;
	vec3 bed = screen_light(is_under ? wavered : SCREEN_UV);
	vec3 clear = clearness(depth, view.y);

	vec3 mirrored_view = reflect(view, normal);
	mirrored_view.y = abs(mirrored_view.y);
	float jitter = pixel_noise(FRAGCOORD.xy);
	vec3 ray = mat3(VIEW_MATRIX) * mirrored_view;
	vec4 met = trace_screen(VERTEX, ray, jitter, PROJECTION_MATRIX, INV_PROJECTION_MATRIX);
#ifdef WEALD_DAYLIGHT
	vec4 clouds = vec4(0.0);
	if (met.a < 1.0) {
		clouds = heaps_along(mirrored_view);
	}
	vec3 open_sky = mix(clear_sky(mirrored_view), clouds.rgb, clouds.a);
	open_sky = mix(open_sky, sky_light(UP), weather_overcast);
	vec3 from_above = sky_light(UP);
	vec4 haze = haze_along(view, length(VERTEX));
	FOG = haze;
#else
	vec3 open_sky = PLAIN_SKY * min(luminance(bed) * 8.0, 1.0); // the bed tells day from night
	vec3 from_above = open_sky;
	vec4 haze = vec4(0.0);
#endif
	const float DIMMED = 0.7; // the faces that show are tilted toward the eye, and mirror less
	float scattered = scattered_by_waves(length(VERTEX), wave_height * open);
	vec3 mirrored = mix(mix(open_sky, met.rgb, met.a), DIMMED * from_above, scattered);
	mirrored = min(mirrored, vec3(BRIGHTEST_MIRRORED)) * MIRROR_TINT;
	// Schlick's term.
	float fresnel = mix(WATER_REFLECTANCE, 1.0, pow(saturate(1.0 + dot(view, normal)), 5.0));
	fresnel *= smoothstep(0.0, SHORE_FADE, depth);
	vec3 glow = SCATTERED * water_color * (1.0 - clear) * (1.0 - fresnel);
	vec3 unlit = bed * clear * (1.0 - fresnel) + glow * from_above + mirrored * fresnel;
	unlit = mix(unlit, FOAM_ALBEDO * from_above, foam);

	ALBEDO = vec3(1.0);
	EMISSION = to_output(unlit);
	lit_base = vec4(mix(unlit, haze.rgb, haze.a), 1.0 - haze.a);
	lit_glow = vec4(glow, fresnel) * (1.0 - foam);
	lit_foam = FOAM_ALBEDO * foam;
}

void light() {
	// A light's image on the ripples is a sharp glint inside a broad shine.
	float miss = max(1.0 - dot(reflect(-VIEW, NORMAL), LIGHT), 0.0);
	float glitter = 0.0007 / (miss + 0.00006) * ramp(0.005, 0.0, miss);
	vec3 arriving = LIGHT_COLOR / PI * ATTENUATION;
	float entering = clamp(dot(NORMAL, LIGHT), 0.0, 0.4);
	vec3 leaving = arriving * (lit_glow.rgb * entering + glitter * lit_glow.a);
	if (LIGHT_IS_DIRECTIONAL) {
		leaving = for_additive_pass(leaving * weather.y, lit_base);
	}
	leaving += arriving * lit_foam * ramp(-0.25, 1.0, dot(NORMAL, LIGHT));
	DIFFUSE_LIGHT += leaving;
}
