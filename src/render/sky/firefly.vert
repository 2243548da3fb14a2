// A firefly is one small triangle. They fill a flat box about the eye, at the height of the ground
// under it, and keep their places in the world; each is dark by the time that it wraps.
#include "haze.glsl"

uniform float weight; // how many of them are out, 0 to 1

out vec2 corner;
out float glow;

const vec3 BOX = vec3(64.0, 2.5, 64.0); // m; the width divides the period of noise_origin
const float BOX_HEIGHT = 1.15;          // m from the ground to its middle
const vec3 WANDER = vec3(0.9, 0.25, 0.9); // m
const float GLOW_RADIUS = 0.06;         // m
const float LEAST_PIXELS = 3.0;         // of that radius
const float FLASH_RATE = 56.0 / 256.0;  // Hz

// Roberts's R3 sequence, which fills a cube evenly.
const vec3 SPREAD = vec3(0.8191725, 0.6710436, 0.5497005);

void main() {
    float number = float(gl_VertexID / 3);
    vec3 home = fract(number * SPREAD);
    const float SCRAMBLE = 97.0; // any number large enough to break the sequence's pattern
    vec3 chance = fract(SCRAMBLE * home.zxy * home.yzx);
    const vec3 WANDER_RATES = vec3(15.0, 37.0, 19.0) / 256.0; // Hz
    vec3 wander = WANDER * sin(TAU * (clock * WANDER_RATES + chance));
    vec3 middle = vec3(noise_origin.x, eye_y - eye_height, noise_origin.y);
    vec3 in_box = fract(home + (wander - middle) / BOX) - 0.5;
    vec3 position = in_box * BOX + vec3(0.0, BOX_HEIGHT - eye_height, 0.0);

    float range = length(position);
    vec3 from_middle = abs(in_box);
    const float FADES_FROM = 0.35; // share of the box, from its middle
    float present = ramp(0.5, FADES_FROM, max(from_middle.x, max(from_middle.y, from_middle.z)));
    const vec2 NEAREST = vec2(1.0, 2.0); // m over which it fades in
    const float COMING_OUT = 0.1; // of `weight`, likewise
    present *= ramp(NEAREST.x, NEAREST.y, range);
    present *= ramp(1e-3, COMING_OUT, (1.0 + COMING_OUT) * weight - chance.y);
    const float FULL_FLASH = 0.9; // of the sine
    float flash = smoothstep(0.0, FULL_FLASH, sin(TAU * (clock * FLASH_RATE + chance.z)));
    // It is never drawn smaller than a few pixels, but grows fainter instead.
    float radius = max(GLOW_RADIUS, LEAST_PIXELS * range * pixel_angle);
    glow = present * flash * sqrt(GLOW_RADIUS / radius) * haze_between(position).a;

    float angle = TAU * float(gl_VertexID % 3) / 3.0;
    corner = 2.0 * vec2(cos(angle), sin(angle)); // the triangle just holds the unit circle
    position += (normalize(view_right) * corner.x + normalize(view_up) * corner.y) * radius;
    gl_Position = to_clip(position);
}
