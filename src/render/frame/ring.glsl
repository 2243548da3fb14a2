// The ring that spreads and fades where the walker has been sent.
#include "frame.glsl"

const vec3 RING_LIGHT = vec3(1.5, 1.15, 0.45);

// The light that it adds at a position.
vec3 goal_ring(vec3 position) {
    float eased = ring_progress * (2.0 - ring_progress);
    float radius = mix(0.2, 1.1, eased); // m
    float on_ring = ramp(0.1, 0.03, abs(distance(position.xz, goal.xz) - radius));
    return RING_LIGHT * on_ring * (1.0 - ring_progress);
}
