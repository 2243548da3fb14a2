// The rings that raindrops leave on water.
#include "frame.glsl"

#ifdef WITH_RAIN

// One drop falls in each square of a lattice, again and again. `cells` is a place in that lattice.
vec2 rings_in_lattice(vec2 cells) {
    const float HERTZ = 1.25;
    const float WIDEST = 0.36; // a ring's radius, in cells
    const float WIDTH = 0.11;  // likewise, of its train of waves
    const float PERIOD = 64.0; // cells, so that the place may wrap
    const vec3 UNLIKE_X = vec3(0.1031, 0.8191, 0.6710); // any that share no factor would do
    const vec3 UNLIKE_Z = vec3(0.7549, 0.5698, 0.3719);
    const vec2 SCRAMBLE = vec2(17.0, 3.0); // likewise
    vec2 cell = mod(floor(cells), PERIOD);
    vec3 chance = fract(cell.x * UNLIKE_X + cell.y * UNLIKE_Z);
    chance = fract(SCRAMBLE.x * chance.yzx * (chance + SCRAMBLE.y));
    float beat = clock * HERTZ + chance.x;
    float age = fract(beat);
    chance = fract(chance + floor(beat) * UNLIKE_Z);
    vec2 from_drop = fract(cells) - 0.5 - (1.0 - 2.0 * WIDEST) * (chance.yz - 0.5);
    float radius = length(from_drop) + 1e-4;
    float in_train = clamp((radius - age * (WIDEST - 0.5 * WIDTH)) / WIDTH, -1.0, 1.0);
    float height = (1.0 - abs(in_train)) * (1.0 - age) * step(chance.x, sqrt(weather_rain));
    return from_drop / radius * (height * sin(TAU * in_train));
}

// Their slope along x and z at a place. `pixel` is the m of water that one covers.
vec2 rain_rings(vec2 place, float pixel) {
    const float STEEPEST = 0.5;
    const vec2 TOO_FINE = vec2(0.04, 0.16); // m to a pixel
    const vec2 FINER_CELLS = vec2(2.0, 3.0); // to the metre, in the first lattice and the third
    const float TURNED_LENGTH = 0.7;         // undoes the stretch of a turn by 45 degrees
    vec2 turned = place + place.yx * vec2(1.0, -1.0);
    vec2 second = rings_in_lattice(turned);
    vec2 slope = rings_in_lattice(FINER_CELLS.x * place);
    slope += TURNED_LENGTH * (second + second.yx * vec2(-1.0, 1.0));
    slope += rings_in_lattice(FINER_CELLS.y * place.yx).yx;
    return STEEPEST * slope * ramp(TOO_FINE.y, TOO_FINE.x, pixel);
}

#endif
