// The ripples and the foam on the water's surface. A "pattern" is the slope along x and z, about -1
// to 1; and a lace for foam, about -0.5 to 0.5.
#include "frame.glsl"

uniform sampler2D ripple_map; // see paint_ripples()

const float RIPPLE_TEXELS = 64.0; // to the metre
const float LACE_MEAN = 0.41;

// Long swells, with short ripples riding over them at their own pace. `place` is in m.
vec3 ripple_pattern(vec2 place, vec2 riding, float mip) {
    vec4 swell = textureLod(ripple_map, place / vec2(4.0, 8.0), mip - 1.5);
    vec4 ripple = textureLod(ripple_map, 0.5 * (place + 0.3 * swell.rg - riding), mip);
    return vec3(swell.rg + ripple.rg - 1.0, 0.8 * (swell.a + ripple.a - 2.0 * LACE_MEAN));
}

// The same with the fine grain of broken water, where `white` is above 0.
vec3 rapid_pattern(vec2 place, vec2 riding, float white, float mip) {
    vec3 pattern = ripple_pattern(place, riding, mip);
#ifdef ANY_WATER
    if (white > 0.0) {
        const float FINER = 4.0;
        vec4 fine = textureLod(ripple_map, FINER * 0.5 * (place + 0.1 * pattern.xy), mip + log2(FINER) - 0.5);
        pattern += min(4.0 * white, 1.0) * vec3(fine.rg - 0.5, 0.6 * (fine.a - LACE_MEAN));
    }
#endif
    return pattern;
}

// Two copies are carried by the flow in turn, and each starts again while it is not seen (Vlachos,
// "Water Flow in Portal 2", 2010). `flow` is in m/s.
vec3 flowing_pattern(vec2 place, vec2 flow, float white, float mip) {
    const float SECONDS = 2.0; // for which one copy is carried
    const vec2 APART = vec2(1.3, 3.1); // m between the copies
    float stagger = abs(fract((place.x + place.y) / 8.0) - 0.5); // so that it does not pulse as one
    vec2 ages = fract(clock / SECONDS + stagger + vec2(0.0, 0.5)) - 0.5;
    vec2 shares = normalize(0.5 - abs(ages)); // keeps the contrast of their sum
    vec2 carried = flow * SECONDS;
    return shares.x * rapid_pattern(place - carried * ages.x, 0.3 * carried * ages.x, white, mip) +
           shares.y * rapid_pattern(place - carried * ages.y + APART, 0.3 * carried * ages.y, white, mip);
}

// `current` is as from recorded_current(). On open water the ripples drift with none.
vec3 water_pattern(vec2 place, vec4 current, float mip) {
    const vec2 DRIFT = vec2(0.0, 0.125); // m/s
    vec3 pattern = vec3(0.0);
#ifndef CALM_LAKE
    if (current.w < 1.0) {
        pattern = (1.0 - current.w) * flowing_pattern(place, current.xy, current.z, mip);
    }
#endif
#ifndef CALM_STREAM
    if (current.w > 0.0) {
        pattern += current.w * ripple_pattern(place - DRIFT * clock, 2.0 * DRIFT * clock, mip);
    }
#endif
    return pattern;
}

// Two trains of long waves that cross. Their lace is high where two crests meet.
vec3 wave_pattern(vec2 place, float mip) {
    vec4 one = textureLod(ripple_map, (place - vec2(0.0, clock)) / vec2(64.0, 32.0), mip - 4.0);
    vec2 turned = place + place.yx * vec2(1.0, -1.0);
    vec4 other = textureLod(ripple_map, (turned - vec2(0.0, 2.0 * clock)) / vec2(256.0, 128.0), mip - 5.5);
    return vec3(one.rg + other.rg - 1.0, one.a + other.a - 2.0 * LACE_MEAN);
}

// How thickly a pixel is covered, where `amount` of the water round it is white. Thin foam lets the
// water show, and even the thickest has darker veins.
float foam_cover(float amount, float lace) {
    const vec2 THRESHOLDS = vec2(0.28, -0.6); // of the lace, for the least foam and for the most
    const float THICKENS_OVER = 0.6;
    float over = ramp(0.0, THICKENS_OVER, lace - mix(THRESHOLDS.x, THRESHOLDS.y, amount * (0.6 + 0.4 * amount)));
    return ramp(0.0, 0.1, amount) * over * over;
}

// The amount of foam where waves `height` m high break on a shore. Each front follows a line of equal
// depth toward the land, and leaves foam behind it. `phase` is from wave_phase().
float surf(float depth, float phase, float height) {
    const float BREAKS_AT = 3.5; // depth, in the waves' heights
    const float FRONTS = 2.5; // between there and the shore
    float seaward = sqrt(saturate(depth / (BREAKS_AT * height)));
    float behind = fract(phase + FRONTS * seaward - 0.1);
    float front = ramp(0.0, 0.04, behind) * (1.0 - behind) * (1.0 - behind);
    return ramp(1.0, 0.7, seaward) * ramp(0.03, 0.45, height) * (0.15 + 0.95 * front);
}
