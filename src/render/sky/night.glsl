// The moon and the stars. Every `view` is a unit vector.
#include "noise.glsl"

const float MOON_RADIUS = 0.019; // radians: four times the real one, so that its face can be seen
const vec3 MOON_LIGHT = vec3(1.7, 1.62, 1.4);
const vec3 LOW_MOON_TINT = vec3(1.0, 0.62, 0.3);
const float MOON_SEAS = 0.35;  // their share of its light
const float MOON_HALO = 0.045; // likewise, at its rim

const float STAR_CELLS = 44.0;    // from the middle of a cube's face to its edge; each has a star
const float STAR_RADIUS = 0.0008; // radians
const float MEDIAN_STAR = 0.009;
const float BRIGHTEST_STAR = 3.0;
const vec3 HOT_STAR = vec3(0.75, 0.88, 1.2);
const vec3 COOL_STAR = vec3(1.2, 0.95, 0.7);
const vec3 GALAXY_POLE = vec3(0.58, 0.46, 0.672); // on the stars' axes
const vec3 GALAXY_LIGHT = vec3(0.013, 0.014, 0.017);

// Four numbers from 0 to 1, by Jarzynski and Olano's pcg4d (2020).
vec4 hash_of_cell(ivec3 cell) {
    uvec4 bits = uvec4(ivec4(cell, 1)) * 1664525u + 1013904223u;
    bits += bits.yzwx * bits.wxyz;
    bits ^= bits >> 16u;
    bits += bits.yzwx * bits.wxyz;
    return vec4(bits >> 8u) / float(1 << 24);
}

// How thick the Milky Way is at a place on the stars' axes, 0 to 1.
float galaxy_at(vec3 place) {
    const float NARROWNESS = 45.0;          // it halves about 9 degrees from its plane
    const vec2 DUST_TILES = vec2(0.9, 0.5); // of the noise, across the stars' pole and along it
    const vec2 DUST_LEVELS = vec2(0.2, 0.8); // of the noise: hidden, and clear
    float off_galaxy = dot(place, GALAXY_POLE);
    float dust = sharp_noise(DUST_TILES.x * place.xz + DUST_TILES.y * place.y).r;
    return exp2(-NARROWNESS * off_galaxy * off_galaxy) * ramp(DUST_LEVELS.x, DUST_LEVELS.y, dust);
}

vec3 starlight(vec3 view) {
    const float JUST_UNDER = 0.999999;
    const float CELL_MARGIN = 0.25;  // that a star keeps from its cell's sides
    const float GALAXY_GAIN = 2.0;   // by which stars in it are brighter
    const float LEAST_PIXELS = 0.6;  // in a star's radius
    const float RIM_HALVINGS = 2.0;  // of its light, at that radius
    const float SCRAMBLE = 64.0;     // so that its colour is unlike its place
    vec3 place = view * mat3(star_meridian, star_pole, cross(star_meridian, star_pole));
    vec3 size = abs(place);
    float longest = max(size.x, max(size.y, size.z));
    vec3 on_cube = place * (STAR_CELLS / longest);
    vec3 on_face = step(size, vec3(JUST_UNDER * longest)); // 1 for the face's two axes
    vec3 cell = floor(on_cube + 0.5 * (1.0 - on_face));
    vec4 chance = hash_of_cell(ivec3(cell));
    vec3 in_cell = CELL_MARGIN + (1.0 - 2.0 * CELL_MARGIN) * chance.xyz;
    vec3 star = normalize(cell + on_face * in_cell);

    float galaxy = galaxy_at(place);
    // Each halving of brightness brings about twice as many stars.
    float rarity = (1.0 - chance.w) / (chance.w + 1e-4);
    float light = min(MEDIAN_STAR * (1.0 + GALAXY_GAIN * galaxy) * rarity, BRIGHTEST_STAR);
    // It is never drawn smaller than a pixel, or it would flicker, but grows fainter instead.
    float radius = max(STAR_RADIUS, LEAST_PIXELS * pixel_angle);
    float miss = distance(place, star) / radius;
    light *= exp2(-RIM_HALVINGS * miss * miss) * STAR_RADIUS / radius;
    return mix(HOT_STAR, COOL_STAR, fract(SCRAMBLE * chance.x)) * light + GALAXY_LIGHT * galaxy;
}

// The moon's light (rgb), and the share of the stars that it hides (a).
vec4 moon_along(vec3 view) {
    const vec2 TERMINATOR = vec2(-0.05, 0.2); // cosines of the sun's angle: dark, and fully lit
    const float FACE_MIDDLE = 0.3;            // where its face lies in the noise
    const float FACE_RADIUS = 0.09;
    const vec2 SEA_LEVELS = vec2(0.35, 0.62); // of the noise: a sea, and a highland
    const float HALO_FALL = 0.15;             // with the square of the distance, in radii
    const float UNTINTED = 0.25;              // the sine of the elevation at which it is white
    vec3 offset = (view - moon_direction) / MOON_RADIUS;
    float squared = dot(offset, offset);
    float disc = ramp(1.0 + pixel_angle / MOON_RADIUS, 1.0, sqrt(squared));
    vec3 normal = offset - moon_direction * sqrt(max(1.0 - squared, 0.0));
    // Its dust is about as bright at the rim as in the middle.
    float lit = ramp(TERMINATOR.x, TERMINATOR.y, dot(normal, true_sun_direction));
    vec2 face = vec2(dot(offset, star_pole), dot(offset, cross(star_pole, moon_direction)));
    float height = sharp_noise(FACE_MIDDLE + FACE_RADIUS * face).r;
    float seas = mix(MOON_SEAS, 1.0, smoothstep(SEA_LEVELS.x, SEA_LEVELS.y, height));
    float fullness = 0.5 - 0.5 * dot(moon_direction, true_sun_direction);
    float halo = MOON_HALO * fullness * fullness / (1.0 - HALO_FALL + HALO_FALL * squared);
    vec3 tint = mix(LOW_MOON_TINT, vec3(1.0), ramp(0.0, UNTINTED, moon_direction.y));
    return vec4(MOON_LIGHT * tint * (disc * lit * seas + halo), disc);
}

// What they add to the clear sky. The brightest stars come out first, and thick air hides them.
vec3 night_sky(vec3 view) {
    const vec2 STARS_RISE = vec2(0.02, 0.25); // sines of the elevations over which they appear
    const float MOON_RISES = 0.03;            // likewise, from the horizon
    const float MOON_SHOWS = 0.25;            // the darkness at which it is at its brightest
    vec4 moon = moon_along(view);
    float stars = darkness * darkness * (1.0 - moon.a) * ramp(STARS_RISE.x, STARS_RISE.y, view.y);
    vec3 moonlight = moon.rgb * ramp(0.0, MOON_SHOWS, darkness) * ramp(0.0, MOON_RISES, view.y);
    return starlight(view) * stars + moonlight;
}
