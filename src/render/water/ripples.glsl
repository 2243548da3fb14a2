// The ripples and the foam on the water's surface. A "pattern" is the slope along x and z, about -1
// to 1; and a lace for foam, about -0.5 to 0.5.
#include "frame.glsl"

uniform sampler2D ripple_map; // see paint_ripples()

const float RIPPLE_TEXELS = 64.0; // to the metre
const float LACE_MEAN = 0.41;
const float RIPPLE_REPEATS = 0.5; // of the picture, to the metre

// Long swells, with short ripples riding over them at their own pace. `place` is in m.
vec3 ripple_pattern(vec2 place, vec2 riding, float mip) {
    const vec2 SWELL_METRES = vec2(4.0, 8.0);
    const float SWELL_MIPS = 1.5; // finer, as it is so much larger
    const float PUSHED = 0.3; // m by which swells move ripples
    const float LACE_CONTRAST = 0.8;
    vec4 swell = textureLod(ripple_map, place / SWELL_METRES, mip - SWELL_MIPS);
    vec4 ripple = textureLod(ripple_map, RIPPLE_REPEATS * (place + PUSHED * swell.rg - riding), mip);
    return vec3(swell.rg + ripple.rg - 1.0, LACE_CONTRAST * (swell.a + ripple.a - 2.0 * LACE_MEAN));
}

// The same with the fine grain of broken water, where `white` is above 0.
vec3 rapid_pattern(vec2 place, vec2 riding, float white, float mip) {
    vec3 pattern = ripple_pattern(place, riding, mip);
#ifdef ANY_WATER
    if (white > 0.0) {
        const float FINER = 4.0;
        const float PUSHED = 0.1; // m by which ripples move it
        const float FULLY_BROKEN = 0.25; // of `white`
        const float LACE_CONTRAST = 0.6;
        vec2 uv = FINER * RIPPLE_REPEATS * (place + PUSHED * pattern.xy);
        vec4 fine = textureLod(ripple_map, uv, mip + log2(FINER) - 0.5);
        float broken = min(white / FULLY_BROKEN, 1.0);
        pattern += broken * vec3(fine.rg - 0.5, LACE_CONTRAST * (fine.a - LACE_MEAN));
    }
#endif
    return pattern;
}

// Two copies are carried by the flow in turn, and each starts again while it is not seen (Vlachos,
// "Water Flow in Portal 2", 2010). `flow` is in m/s.
vec3 flowing_pattern(vec2 place, vec2 flow, float white, float mip) {
    const float SECONDS = 2.0; // for which one copy is carried
    const vec2 APART = vec2(1.3, 3.1); // m between the copies
    const float STAGGER_METRES = 8.0; // so that the water does not pulse as one
    const float RIDING = 0.3; // share of the flow by which ripples outrun swells
    float stagger = abs(fract((place.x + place.y) / STAGGER_METRES) - 0.5);
    vec2 ages = fract(clock / SECONDS + stagger + vec2(0.0, 0.5)) - 0.5;
    vec2 shares = normalize(0.5 - abs(ages)); // keeps the contrast of their sum
    vec2 one = flow * SECONDS * ages.x;
    vec2 other = flow * SECONDS * ages.y;
    return shares.x * rapid_pattern(place - one, RIDING * one, white, mip) +
           shares.y * rapid_pattern(place - other + APART, RIDING * other, white, mip);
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
    const vec2 SHORTER = vec2(64.0, 32.0); // m across one repeat
    const vec2 LONGER = vec2(256.0, 128.0);
    const vec2 FINER_MIPS = vec2(4.0, 5.5); // for each of those
    vec4 one = textureLod(ripple_map, (place - vec2(0.0, clock)) / SHORTER, mip - FINER_MIPS.x);
    vec2 turned = place + place.yx * vec2(1.0, -1.0);
    turned.y -= 2.0 * clock; // long waves run faster
    vec4 other = textureLod(ripple_map, turned / LONGER, mip - FINER_MIPS.y);
    return vec3(one.rg + other.rg - 1.0, one.a + other.a - 2.0 * LACE_MEAN);
}

// How thickly a pixel is covered, where `amount` of the water round it is white. Thin foam lets the
// water show, and even the thickest has darker veins.
float foam_cover(float amount, float lace) {
    const vec2 THRESHOLDS = vec2(0.28, -0.6); // of the lace, for the least foam and for the most
    const float THICKENS_OVER = 0.6;
    const float EASED = 0.4; // so that a little foam stays thin
    const float FADES_IN = 0.1; // of `amount`
    float threshold = mix(THRESHOLDS.x, THRESHOLDS.y, amount * mix(1.0, amount, EASED));
    float over = ramp(0.0, THICKENS_OVER, lace - threshold);
    return ramp(0.0, FADES_IN, amount) * over * over;
}

// The amount of foam where waves `height` m high break on a shore. Each front follows a line of equal
// depth toward the land, and leaves foam behind it. `phase` is from wave_phase().
float surf(float depth, float phase, float height) {
    const float BREAKS_AT = 3.5; // depth, in the waves' heights
    const float FRONTS = 2.5; // between there and the shore
    const float LAG = 0.1; // share of a wave by which foam trails its crest
    const float FRONT_WIDTH = 0.04; // likewise
    const vec2 BREAKING = vec2(1.0, 0.7); // of the way out to sea, between which surf comes in
    const vec2 FOAMY_HEIGHTS = vec2(0.03, 0.45); // m
    const vec2 FOAM = vec2(0.15, 1.1); // between fronts, and at one
    float seaward = sqrt(saturate(depth / (BREAKS_AT * height)));
    float behind = fract(phase + FRONTS * seaward - LAG);
    float front = ramp(0.0, FRONT_WIDTH, behind) * (1.0 - behind) * (1.0 - behind);
    float strength = ramp(BREAKING.x, BREAKING.y, seaward) * ramp(FOAMY_HEIGHTS.x, FOAMY_HEIGHTS.y, height);
    return strength * mix(FOAM.x, FOAM.y, front);
}
