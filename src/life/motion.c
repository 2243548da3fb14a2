#include "life/motion.h"

static uint32_t round_seed(uint32_t seed, double round) {
    return hash_mix(seed, (uint32_t)(int64_t)round);
}

Cycle cycle_at(uint32_t seed, double seconds, double period) {
    const double rounds = seconds / period + hash_unit(hash_u32(seed));
    return (Cycle){round_seed(seed, floor(rounds)), (rounds - floor(rounds)) * period};
}

double cycle_angle(uint32_t seed, double seconds, double period) {
    return TAU * cycle_at(seed, seconds, period).seconds / period;
}

/* A uniform cubic B-spline through hashed values. */
double wander(uint32_t seed, double seconds, double period) {
    const double rounds = seconds / period + hash_unit(hash_u32(seed));
    const double t = rounds - floor(rounds);
    const double u = 1 - t;
    const double sixths[] = {u * u * u, 4 - 3 * t * t * (1 + u), 4 - 3 * u * u * (1 + t),
                             t * t * t};
    double sum = 0;
    for (int i = 0; i < 4; i++) {
        sum += sixths[i] * (2 * hash_unit(round_seed(seed, floor(rounds) + i)) - 1);
    }
    return sum / 6;
}

double soft_limit(double x, double limit) {
    return x / sqrt(1 + square(x / limit));
}

double heading_with_drift(Point way, Point drift, double pace) {
    const double widest = 1.3; /* radians */
    const double aside = point_dot(drift, left_of(way));
    return direction_heading(way) + widest * soft_limit(0.6 * aside / pace, 1);
}
