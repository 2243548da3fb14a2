// A raindrop, or with FLAKES a snowflake, is one small triangle. They fill three boxes about the
// eye, each larger and emptier than the last, and fade out before they wrap to the other side.
#include "haze.glsl"
#include "surface.glsl"
#include "wind.glsl"

uniform sampler2D color_map; // the shelter round the eye; see shelter_map.h
uniform vec2 shelter_origin; // the eye's place in that
uniform vec3 fall_origin;    // and in the falling air, m
uniform float fall_count;    // how many there are; the last few are faint

out vec2 corner;
out vec4 glint; // its light, and its opacity

const vec3 BOXES = vec3(6.0, 16.0, 48.0); // m; each divides FALL_PERIOD in fall_pass.c
const float SHELTER_METRES = 64.0;        // as in shelter_map.h
const float SHELTER_TALLEST = 64.0;
const float CLOCK_PERIOD = 256.0;         // s; as in frame_block.c
const vec3 SPREAD = vec3(0.8191725, 0.6710436, 0.5497005); // Roberts's R3 sequence

#ifdef FLAKES
const float FALL_SPEED = 1.1;  // m/s; this and the next are as in fall_pass.c
const float CARRIED = 0.4;     // share of the wind's speed
const vec2 RADII = vec2(0.004, 0.011); // m
const float SHUTTER = 0.004;   // s for which it is seen to move
const float WANDER = 0.22;     // m
const float GUST_SHIFT = 0.35; // m for each m/s by which a gust differs from the mean wind
const float OPACITY = 0.95;
const float TONE = 1.15;
const float DRIPS = 0.1;       // share that gets through a closed roof
#else
const float FALL_SPEED = 8.0;
const float CARRIED = 0.5;
const vec2 RADII = vec2(0.0009, 0.0018);
const float SHUTTER = 0.011;
const float WANDER = 0.0;
const float GUST_SHIFT = 0.15;
const float OPACITY = 0.5;
const float TONE = 1.1;
const float DRIPS = 0.3;
#endif

// The share of them that gets down to a position, past the crowns.
float past_crowns(vec3 position) {
    const vec2 CLOSING = vec2(0.1, 0.6); // shares of the sky that crowns hide
    vec2 shelter = textureLod(color_map, shelter_origin + position.xz / SHELTER_METRES, 0.0).rg;
    float tallest = SHELTER_TALLEST * shelter.y + 1.0;
    float under = ramp(tallest, 0.5 * tallest, position.y + eye_height);
    return mix(1.0, DRIPS, under * ramp(CLOSING.x, CLOSING.y, shelter.x * (1.0 - bare_crowns)));
}

// Three numbers from 0 to 1 that are a drop's own, from its place in the sequence.
vec3 chance_of(vec3 home) {
    const vec3 SCRAMBLE = vec3(97.0, 61.0, 43.0); // any that share no factor would do
    return fract(SCRAMBLE * home.yzx * (home.zxy + 1.0));
}

// -0.5 to 0.5. Each falls at a speed of its own, and is jostled off the sequence's lines.
vec3 place_in_box(vec3 home, vec3 chance, float box) {
    const float JOSTLE = 0.1;      // of the box
    const float MOST_GAIN = 64.0;  // m on the others in one period, in whole boxes
    home += JOSTLE * chance - UP * floor(chance.x * MOST_GAIN / box) * clock / CLOCK_PERIOD;
    return fract(home - fall_origin / box) - 0.5;
}

// How far a flake has strayed from its line, m.
vec3 wander_of(vec3 chance) {
    const float FEWEST_SWINGS = 40.0; // in one period
    const float MORE_SWINGS = 80.0;
    const vec3 REACH = vec3(1.0, 0.3, 1.0); // of WANDER
    vec3 swings = floor(FEWEST_SWINGS + MORE_SWINGS * chance);
    return WANDER * REACH * sin(TAU * (clock * swings / CLOCK_PERIOD + chance.yzx));
}

// 1 for one that is wholly there. `luck`, 0 to 1, decides whether it gets past the crowns.
float presence(vec3 position, vec3 in_box, float luck, int number) {
    const vec2 BOX_EDGE = vec2(0.5, 0.4); // of the box, from its middle: gone, and whole
    const vec2 TOO_NEAR = vec2(0.3, 0.8); // m from the eye, likewise
    const float FADING = 0.1; // share of them that are coming or going as the weather or roof changes
    float present = ramp(BOX_EDGE.x, BOX_EDGE.y, length(in_box));
    present *= ramp(TOO_NEAR.x, TOO_NEAR.y, length(position));
    present *= ramp(0.0, FADING, past_crowns(position) * (1.0 + FADING) - luck) *
               step(still_level, position.y);
    return present * ramp(fall_count, (1.0 - FADING) * fall_count - 1.0, float(number));
}

void main() {
    const float LEAST_PIXELS = 0.75; // in its radius; a smaller one grows fainter instead
    const float SUN_SCATTERED = 0.3; // share of the sunlight
    const float LIGHT_IN_WOOD = 0.55;
    const float SHORTEST_SMEAR = 0.6; // of the mean
    const float SMEAR_VARIETY = 0.8;
    int number = gl_VertexID / 3;
    float box = BOXES[number % 3];
    vec3 home = fract(float(number / 3) * SPREAD);
    vec3 chance = chance_of(home);
    vec3 in_box = place_in_box(home, chance, box);
    vec3 position = in_box * box + wander_of(chance);
    vec2 wind = wind_at(position.xz);
    position.xz += GUST_SHIFT * (wind - wind_speed * downwind);

    float range = length(position);
    vec3 view = position / range;
    float present = presence(position, in_box, chance.y, number);
    // In the larger boxes each stands for several.
    float own_radius = mix(RADII.x, RADII.y, chance.z * chance.z) * sqrt(box / BOXES.x);
    float radius = max(own_radius, LEAST_PIXELS * range * pixel_angle);
    vec3 light = TONE * (sky_light(UP) + SUN_SCATTERED * sunlight) * mix(1.0, LIGHT_IN_WOOD, in_wood);
    glint = vec4(light, OPACITY * present * own_radius / radius);

    vec3 velocity = vec3(CARRIED * wind.x, -FALL_SPEED, CARRIED * wind.y);
    vec3 across = cross(velocity, view) + 1e-5;
    float smear = SHUTTER * length(across) * (SHORTEST_SMEAR + SMEAR_VARIETY * chance.x);
    across = normalize(across);
    float angle = TAU * float(gl_VertexID % 3) / 3.0;
    corner = 2.0 * vec2(sin(angle), cos(angle)); // the triangle just holds the unit circle
    position += across * (corner.x * radius) + cross(view, across) * (corner.y * (radius + smear));
    const vec4 CLIPPED = vec4(0.0, 0.0, 2.0, 1.0);
    gl_Position = present > 0.0 ? to_clip(position) : CLIPPED;
}
