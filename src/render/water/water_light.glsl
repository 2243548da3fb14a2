// The water's surface: what it mirrors, laid over what is seen through it. CALM_LAKE and CALM_STREAM
// each leave out what such water does not show.
#if !defined(CALM_LAKE) && !defined(CALM_STREAM)
#define ANY_WATER
#endif
#include "encoding.glsl"
#include "noise.glsl"
#include "rain_rings.glsl"
#include "ripples.glsl"
#include "sea_state.glsl"
#include "shadow.glsl"
#include "water_sheen.glsl"

uniform sampler2D color_map; // the scene, mirrored

const float CALM_SLOPE = 0.075; // of the steepest ripples
const float RUFFLED_SLOPE = 0.235;
const float RAPID_SLOPE = 0.55;
const float CALM_WAVES = 0.1; // m, as in water_tile.h
const float WAVE_SLOPE = 0.3;              // for each metre of their height
const vec2 MIRROR_SHIFT = vec2(0.25, 1.1); // of the picture, across and up, for a slope of 1
const vec3 MIRROR_TINT = vec3(0.92, 1.02, 1.1); // water polarises, which deepens a blue sky
const float SHORE_FADE = 0.09; // m of depth over which the surface comes in

// The sun's image on the ripples: a sharp glint inside a broad shine.
float glitter(vec3 mirrored) {
    const float BRIGHTNESS = 0.0007;
    const float CORE = 0.00006; // 1 less the cosine of the angle at which it has halved
    const float REACH = 0.005;  // and at which it is gone
    float miss = 1.0 - dot(mirrored, sun_direction);
    return BRIGHTNESS / (miss + CORE) * ramp(REACH, 0.0, miss);
}

// The same where ripples are too small to see: the share of them that is tilted so as to reflect
// the sun, which makes a long path (Cox and Munk, 1954). `streaks` is from gust_streaks().
float glitter_path(vec3 view, vec3 normal, float streaks) {
    const vec2 SPREADS = vec2(0.0014, 0.0021); // 1 less the cosine of the tilt that halves it
    const float BRIGHTEST = 3.5;
    float miss = 1.0 - dot(normal, normalize(sun_direction - view));
    return BRIGHTEST * exp2(-miss / mix(SPREADS.x, SPREADS.y, streaks));
}

// `ruffled` is how far gusts smear it, 0 to 1.
vec3 in_mirror(vec4 clip, vec3 view, vec2 slope, float ruffled) {
    const float MOST_SMEAR = 0.012; // of the picture's height
    vec2 tilt = vec2(dot(slope, normalize(view_right.xz)), dot(slope, view.xz));
    vec2 uv = clip.xy / clip.w * 0.5 + 0.5 + tilt * MIRROR_SHIFT;
    uv.x = 1.0 - uv.x; // see render_view_in_mirror()
    vec2 smear = vec2(0.0, MOST_SMEAR * ruffled);
    vec3 seen = textureLod(color_map, uv - 0.5 * smear, 0.0).rgb;
    if (ruffled > 0.0) {
        seen = 0.5 * (seen + textureLod(color_map, uv - 1.5 * smear, 0.0).rgb);
    }
    return min(decode_light(seen), BRIGHTEST_MIRRORED) * MIRROR_TINT;
}

// The mirror is made for one level. This is 1 where the surface seems so far from that level that
// the mirror would show the wrong things.
float off_mirror(float level, float range) {
    const float SLACK = 0.25; // m
    const float ANGLE = 0.012; // radians
    float allowed = SLACK + ANGLE * range;
    return ramp(allowed, 4.0 * allowed, abs(level - mirror_level));
}

// Far off, single ripples are lost, and what shows is the streaks that gusts leave.
float gust_streaks(vec2 place, float range, float ruffle) {
    const vec2 RANGES = vec2(30.0, 150.0); // m over which they come in
    const vec2 STREAK_METRES = vec2(512.0, 128.0); // across one repeat of the noise
    const vec2 DRIFT = vec2(0.0, 0.5); // m/s
    const vec2 LEVELS = vec2(0.54, 0.82); // of the noise, at a streak's edge and in its middle
    const float BY_RUFFLE = 0.4;
    float far = ramp(RANGES.x, RANGES.y, range);
    if (far == 0.0) {
        return 0.0;
    }
    float streak = sharp_noise((place - DRIFT * clock) / STREAK_METRES).r;
    return far * ramp(LEVELS.x, LEVELS.y, streak + BY_RUFFLE * ruffle);
}

// Waves too far off to be seen one by one scatter the mirror's picture. The faces that show are
// those tilted toward the eye, which reflect a higher sky, and less of it. `waves` is in m.
vec3 scattered_by_waves(vec3 mirrored, vec3 reflected, float range, float waves) {
    const vec2 RANGES = vec2(15.0, 140.0); // m
    const vec2 HEIGHTS = vec2(0.1, 0.5);   // m
    const float MOST_SCATTERED = 0.93;
    const float LIFT = 0.3; // added to the sine of elevation
    const float DIMMED = 0.7;
    float share = ramp(RANGES.x, RANGES.y, range) * ramp(HEIGHTS.x, HEIGHTS.y, waves);
    vec3 sky = min(blurred_sky(normalize(reflected + LIFT * UP)), BRIGHTEST_MIRRORED);
    return mix(mirrored, DIMMED * sky * MIRROR_TINT, MOST_SCATTERED * share);
}

// The amount of foam that waves `height` m high make. `lace` is from wave_pattern().
float foam_of_waves(vec4 sea, float height, float lace) {
    const float RAGGED_FRONTS = 0.2; // of a wave
    const vec2 LAPPED = vec2(0.2, 0.05); // depths, in heights, at which the edge's foam starts and is full
    const vec2 LAPPING_HEIGHTS = vec2(0.03, 0.4); // m
    const float LAPPING_FOAM = 0.8;
    const vec2 WHITECAPS = vec2(0.35, 0.75); // of the lace
    const vec2 CAPPED_HEIGHTS = vec2(0.25, 1.0); // m; a gust counts as doubling them
    float breaking = surf(max(sea.x, 0.0), sea.z + RAGGED_FRONTS * lace, height);
    float lapping = ramp(LAPPED.x * height, LAPPED.y * height, sea.x + sea.y) *
                    ramp(LAPPING_HEIGHTS.x, LAPPING_HEIGHTS.y, height);
    float capped = ramp(WHITECAPS.x, WHITECAPS.y, lace) *
                   ramp(CAPPED_HEIGHTS.x, CAPPED_HEIGHTS.y, height + sea.w * height);
    return max(LAPPING_FOAM * lapping, max(breaking, capped));
}

// A premultiplied pixel. `sea` is from sea_state(), `current` is as from recorded_current(), and
// `clip` is the position in clip space.
vec4 water_pixel(vec3 position, vec4 sea, vec4 current, vec4 haze, vec4 clip, float past_clouds) {
    vec2 place = position.xz + noise_origin;
    float mip = log2(RIPPLE_TEXELS * max(length(dFdx(position.xz)), length(dFdy(position.xz))));
    float depth = sea.x + sea.y;
    if (depth <= 0.0) {
        return vec4(0.0); // under the banks
    }
    vec3 pattern = water_pattern(place, current, mip);
    float roughness = mix(CALM_SLOPE, RUFFLED_SLOPE, sea.w);
#ifdef ANY_WATER
    roughness = mix(roughness, RAPID_SLOPE, sqrt(saturate(current.z)));
#endif
    const float SHALLOWS = 0.25; // m, within which the water is calmer
    const float CALMEST = 0.3;
    vec2 slope = roughness * mix(CALMEST, 1.0, ramp(0.0, SHALLOWS, depth)) * pattern.xy;
#ifdef WITH_RAIN
    const float RAIN_SLOPE = 0.08; // of the ripples that many spent rings add up to
    slope += rain_rings(place, exp2(mip) / RIPPLE_TEXELS) + RAIN_SLOPE * weather_rain * pattern.yx;
#endif
    const float BANK_FOAM = 0.45;
    const vec2 BANK_DEPTHS = vec2(0.1, 0.04); // m
    float foam = max(current.z, BANK_FOAM * ramp(BANK_DEPTHS.x, BANK_DEPTHS.y, depth));
#ifdef ANY_WATER
    float waves = wave_height * current.w * ramp(CALM_WAVES, 2.0 * CALM_WAVES, wave_height);
    if (waves > 0.0) {
        vec3 long_waves = wave_pattern(place, mip);
        slope += WAVE_SLOPE * min(waves, 1.0) * long_waves.xy;
        foam = max(foam, foam_of_waves(sea, waves, long_waves.z));
    }
#endif
    foam = foam_cover(saturate(foam), pattern.z);

    float range = length(position);
    vec3 view = position / range;
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));
    vec3 reflected = reflect(view, normal);
    float streaks = gust_streaks(place, range, sea.w);
    vec3 mirrored = in_mirror(clip, view, slope, streaks);
#ifdef ANY_WATER
    mirrored = mix(mirrored, guessed_reflection(reflected), off_mirror(position.y - sea.y, range));
    mirrored = scattered_by_waves(mirrored, reflected, range, waves);
#endif
    const vec2 RIPPLES_LOST = vec2(40.0, 200.0); // m
    const float FAINTEST_GLINT = 0.01;
    float glint = mix(glitter(reflected), glitter_path(view, normal, streaks),
                      ramp(RIPPLES_LOST.x, RIPPLES_LOST.y, range));
    float sun = past_clouds;
    if (glint + foam > FAINTEST_GLINT) {
        sun *= shadow_visibility(sun_space(position), pixel_noise(gl_FragCoord.xy));
    }
    float sheen = water_fresnel(view, normal) * (1.0 - foam);
    vec3 light = (mirrored + sunlight * sun * glint) * sheen + foam * foam_light(normal, sun);
    float edge = smoothstep(0.0, SHORE_FADE, depth + foam * min(depth, SHORE_FADE));
    float opacity = sheen + foam;
    return blended_pixel(edge * (light * haze.a + haze.rgb * opacity), edge * opacity);
}
