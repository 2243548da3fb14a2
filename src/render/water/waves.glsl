// How waves run up a shore.
#include "frame.glsl"

const float WAVE_HERTZ = 0.15625;
const float RUN_UP = 0.3; // of a wave's height, as in land/water/water.h

// The place in its cycle of the wave at a position on a shore. Waves come in slantwise and unevenly.
float wave_phase(vec3 position) {
    const vec2 BEND_LENGTHS = vec2(64.0, 128.0); // m
    const vec2 BEND_CYCLES = vec2(0.3, 0.45);
    vec2 bends = sin(TAU * (position.xz + noise_origin).yx / BEND_LENGTHS);
    return WAVE_HERTZ * clock + dot(BEND_CYCLES, bends);
}

// How far the surface stands above its level, m. `open` is the share that is open water.
float swash(vec3 position, float open) {
    return RUN_UP * wave_height * open * (0.5 + 0.5 * sin(TAU * wave_phase(position)));
}
