// How things look through the water. Each thing under it does this for itself, so the surface has
// only to add its reflection, and no copy of the picture is needed.
#include "surface.glsl"

uniform sampler2D sharp_ripple_map; // see paint_ripples(); it has no mips

const float WATER_INDEX = 1.33;
const float PLAINLY_SUNK = 0.25; // m, over which the look of being under water comes in

// A factor for the light from under water, which looks dark to an eye that is used to snow.
#ifdef WITH_SNOW
const float DIMMEST = 0.42;
#define DIMMED_BY_SNOW mix(1.0, DIMMEST, ramp(0.0, WHITE_LAND, snow_depth))
#else
#define DIMMED_BY_SNOW 1.0
#endif

// A position among the ripples that light and bend what is under them, m.
vec2 in_current(vec3 position) {
    return position.xz + noise_origin - vec2(0.0, water_travel);
}

// The cosine of the angle from the upright of a ray in the water, given that of it in the air.
float refracted_cosine(float cosine) {
    return sqrt(1.0 - (1.0 - cosine * cosine) / (WATER_INDEX * WATER_INDEX));
}

// Where a point `depth` m down seems to be. Refraction lifts it toward the surface, and ripples make
// it waver.
vec3 apparent_position(vec3 position, float depth) {
    const float LEAST_COSINE = 0.04; // a river may stand above the eye, and its bed must stay under it
    if (depth <= 0.0 || still_level >= 0.0) {
        return position;
    }
    float cosine = max(-normalize(position).y, LEAST_COSINE);
    float seeming = depth * cosine / (WATER_INDEX * refracted_cosine(cosine));
    const float WAVES_TO_METRE = 1.25;
    const float WAVER = 0.025; // m, under a metre of water
    vec2 waves = sin(TAU * (in_current(position).yx * WAVES_TO_METRE + clock * 0.5));
    vec2 waver = waves * WAVER * min(depth, 1.0);
    return vec3(position.x + waver.x, position.y + depth - seeming, position.z + waver.y);
}

// The factor by which ripples gather and spread the sunlight that reaches a point.
float caustics(vec2 current, float depth) {
    // Two copies of the ripples, one turned by 45 degrees, slide over each other.
    const vec2 REPEATS = vec2(0.5, 0.25); // per m, along the current and across it
    const vec2 SLIDE_PERIODS = vec2(32.0, 64.0); // s, for each copy
    vec2 along = current * REPEATS + vec2(clock / SLIDE_PERIODS.x, 0.0);
    vec2 turned = (current + current.yx * vec2(1.0, -1.0)) * REPEATS.y;
    turned.y -= clock / SLIDE_PERIODS.y;
    float one = textureLod(sharp_ripple_map, along, 0.0).b;
    float other = textureLod(sharp_ripple_map, turned, 0.0).b;
    const vec4 WEIGHTS = vec4(0.62, 0.45, 0.35, 1.7); // of neither, each and both; the mean is about 1
    const float FOCUS_DEPTH = 0.18; // m
    float gathered = dot(WEIGHTS, vec4(1.0, one, other, one * other));
    return mix(1.0, gathered, ramp(0.0, FOCUS_DEPTH, depth));
}

// The light that deep water scatters back. `sun` is the share of the sun that reaches it.
vec3 water_glow(float sun) {
    const vec3 SCATTERED = vec3(0.3, 0.52, 0.8); // of each colour: water scatters blue most
    const float MOST_SUN = 0.4;                  // a higher sun sends its light too deep to return
    vec3 light = sky_light(UP) + sunlight * sun * min(sun_direction.y, MOST_SUN);
    return SCATTERED * water_color * light * DIMMED_BY_SNOW;
}

// The light that leaves the surface from a point `depth` m down, whose own is `light`.
vec4 through_water(vec4 light, vec3 position, float depth, float sun) {
    // Red goes first: each channel fades the faster, the less of it the water's colour has.
    vec3 hue = water_color / max(max(water_color.r, water_color.g), max(water_color.b, 1e-4));
    const vec2 FADING = vec2(1.29, 0.34); // halvings per m, of a channel that it lacks and of its own
    const float EXTRA_DEPTH = 0.2; // m
    vec3 fading = mix(FADING.xxx, FADING.yyy, hue);
    // Down and back. What is near the surface counts as deeper, so that it plainly is under water.
    float felt_depth = depth + EXTRA_DEPTH * ramp(0.0, PLAINLY_SUNK, depth);
    float path = felt_depth * (1.0 + 1.0 / refracted_cosine(-normalize(position).y));
    vec3 clear = exp2(-fading * path);
    // The surface turns much of the sky's light away, so shade is deeper under it.
    const vec3 SHADE_LEFT = vec3(0.2, 0.45, 0.55);
    const vec3 SUN_GATHERED = vec3(2.0, 1.9, 1.5); // and it bends a low sun down onto the bed
    float shaded = saturate(light.a / (luminance(light.rgb) + 1e-5));
    light *= mix(vec3(1.0), mix(SUN_GATHERED, SHADE_LEFT, shaded), ramp(0.0, PLAINLY_SUNK, depth)).rgbg;
    light *= mix(1.0, DIMMED_BY_SNOW, ramp(0.0, PLAINLY_SUNK, depth));
    return vec4(mix(water_glow(sun), light.rgb, clear), light.a * clear.g);
}

// total_light() for what may be under water. In the air, `depth` is negative.
vec4 light_in_water(Shading shading, vec3 position, float depth, float sun) {
    if (depth <= 0.0) {
        return total_light(shading, sun);
    }
    vec4 light = total_light(shading, sun * caustics(in_current(position), depth));
    return through_water(light, position, depth, sun);
}
