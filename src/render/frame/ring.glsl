// The ring that spreads and fades where the walker has been sent.
#include "frame.glsl"

const vec3 RING_LIGHT = vec3(1.5, 1.15, 0.45);

// The light that it adds at a position.
vec3 goal_ring(vec3 position) {
    float eased = ring_progress * (2.0 - ring_progress);
    float radius = mix(0.2, 1.1, eased); // m
    const vec2 HALF_WIDTHS = vec2(0.03, 0.1); // m, of its bright core and of all of it
    float on_ring = ramp(HALF_WIDTHS.y, HALF_WIDTHS.x, abs(distance(position.xz, goal.xz) - radius));
    return RING_LIGHT * on_ring * (1.0 - ring_progress);
}
