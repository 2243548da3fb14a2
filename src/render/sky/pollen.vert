// A mote of pollen is one small triangle. Motes fill a box about the eye, and drift through it on
// the wind; each has faded out by the time that it wraps to the other side.
#include "haze.glsl"
#include "shadow.glsl"
#include "wind.glsl"

out vec2 corner;
out vec4 glint; // its light, and its opacity

const vec3 BOX = vec3(24.0, 8.0, 24.0); // m; the width is POLLEN_PERIOD in frame_block.c
const float MOTE_RADIUS = 0.007;        // m

// Roberts's R3 sequence, which fills a cube evenly.
const vec3 SPREAD = vec3(0.8191725, 0.6710436, 0.5497005);

const vec3 WANDER_HERTZ = vec3(13.0, 9.0, 17.0) / 256.0; // whole turns before the clock wraps
const float WANDER = 0.4;   // m
const float GUST_LAG = 0.12; // s of a gust's own speed by which it carries a mote ahead

// A mote's place in the box, from -0.5 to 0.5.
vec3 place_in_box(float number) {
    const float PHASES = 31.0; // any large number, so that neighbours are out of step
    vec3 home = fract(number * SPREAD);
    vec3 wander = sin(TAU * (clock * WANDER_HERTZ + PHASES * home.zxy));
    vec3 eye_place = vec3(pollen_origin.x, eye_y, pollen_origin.y);
    return fract(home + (WANDER * wander - eye_place) / BOX) - 0.5;
}

// It fades at the box's sides, close to the eye, high up, and at night.
float presence(vec3 in_box, vec3 position) {
    const float FADES_FROM = 0.38;       // of the box
    const vec2 NEAREST = vec2(0.5, 1.5); // m
    const vec2 HIGHEST = vec2(6.0, 3.0); // m above the ground
    vec3 from_middle = abs(in_box);
    return ramp(0.5, FADES_FROM, max(from_middle.x, max(from_middle.y, from_middle.z))) *
           ramp(NEAREST.x, NEAREST.y, length(position)) *
           ramp(HIGHEST.x, HIGHEST.y, position.y + eye_height) * (1.0 - darkness);
}

void main() {
    const float LEAST_PIXELS = 1.6; // in radius; a smaller mote grows fainter instead
    const float FULL_FROM = 1.4;    // times its own radius, up to which it is not fainter
    const vec2 SHOWN = vec2(0.25, 1.75); // of the sun, seen with it and against it
    const float SUN_TONE = 1.2;
    vec3 in_box = place_in_box(float(gl_VertexID / 3));
    vec3 position = in_box * BOX;
    position.xz += GUST_LAG * (wind_at(position.xz) - wind_speed * downwind);

    float range = length(position);
    float radius = max(MOTE_RADIUS, LEAST_PIXELS * range * pixel_angle);
    float sun = shadow_visibility(sun_space(position), 0.0);
    sun *= mix(SHOWN.x, SHOWN.y, toward_sun(position / range));
    float filled = min(FULL_FROM * MOTE_RADIUS / radius, 1.0);
    glint = vec4(SUN_TONE * sunlight + ambient, presence(in_box, position) * min(sun, 1.0) * filled);

    float angle = TAU * float(gl_VertexID % 3) / 3.0;
    corner = 2.0 * vec2(cos(angle), sin(angle)); // the triangle just holds the unit circle
    position += (normalize(view_right) * corner.x + normalize(view_up) * corner.y) * radius;
    gl_Position = to_clip(position);
}
