// How the wind bends a herb or a model about its foot.
#include "grass.glsl"
#include "mesh_instance.glsl"

uniform float pliancy; // where grass is 1

// About the tangent of the angle to which it bends the top. The stem also nods along the wind and
// more slowly across it, at `hertz`, which is a multiple of 1/64, from `phase`, in cycles.
vec2 wind_on_stem(float hertz, float phase) {
    const float NOD = 0.3;      // as a share of the steady bend
    const float SIDEWAYS = 0.6; // as a share of that
    vec2 wind = press_of_wind(instance_foot.xz);
    const vec2 NOD_RATES = vec2(1.0, 0.75); // along and across
    const float OWN_CYCLES = 16.0; // so that its phase is unrelated to its other traits
    vec2 cycles = fract(clock * hertz * NOD_RATES) + phase + OWN_CYCLES * instance_random;
    vec2 nod = sin(TAU * cycles);
    vec2 sway = downwind * nod.x + vec2(downwind.y, -downwind.x) * SIDEWAYS * nod.y;
    return pliancy * view_sways * (wind + NOD * length(wind) * sway);
}
