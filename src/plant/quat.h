/* Rotations as unit quaternions, in doubles. Turns are right-handed and in radians. */
#pragma once

#include "base/trig.h"
#include "base/vec.h"

typedef struct Quat {
    double x, y, z, w;
} Quat;

#define QUAT_IDENTITY ((Quat){0.0, 0.0, 0.0, 1.0})

/* Where a rotation takes the X, Y and Z axes. */
typedef struct Axes {
    Vec3 x, y, z;
} Axes;

static inline double quat_dot(Quat a, Quat b) {
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

/* Turns by b, then by a. */
static inline Quat quat_mul(Quat a, Quat b) {
    return (Quat){
        a.x * b.w + a.w * b.x + a.y * b.z - a.z * b.y,
        a.y * b.w + a.w * b.y + a.z * b.x - a.x * b.z,
        a.z * b.w + a.w * b.z + a.x * b.y - a.y * b.x,
        a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
    };
}

static inline Quat quat_normalize(Quat q) {
    const double scale = 1.0 / sqrt(quat_dot(q, q));
    return (Quat){q.x * scale, q.y * scale, q.z * scale, q.w * scale};
}

/* A turn about one axis, as the sine and cosine of half its angle. */
static inline SinCos quat_turn(double angle) {
    return exact_sincos(0.5 * angle);
}

/* These turn q about its own X, Y or Z axis, with half the work of quat_mul(). */
static inline Quat quat_turn_x(Quat q, SinCos turn) {
    return (Quat){q.x * turn.cos + q.w * turn.sin, q.y * turn.cos + q.z * turn.sin,
                  q.z * turn.cos - q.y * turn.sin, q.w * turn.cos - q.x * turn.sin};
}

static inline Quat quat_turn_y(Quat q, SinCos turn) {
    return (Quat){q.x * turn.cos - q.z * turn.sin, q.y * turn.cos + q.w * turn.sin,
                  q.z * turn.cos + q.x * turn.sin, q.w * turn.cos - q.y * turn.sin};
}

static inline Quat quat_turn_z(Quat q, SinCos turn) {
    return (Quat){q.x * turn.cos + q.y * turn.sin, q.y * turn.cos - q.x * turn.sin,
                  q.z * turn.cos + q.w * turn.sin, q.w * turn.cos - q.z * turn.sin};
}

/* Turns q about the world's X axis. */
static inline Quat quat_turn_world_x(Quat q, SinCos turn) {
    return (Quat){q.x * turn.cos + q.w * turn.sin, q.y * turn.cos - q.z * turn.sin,
                  q.z * turn.cos + q.y * turn.sin, q.w * turn.cos - q.x * turn.sin};
}

static inline DVec3 quat_x_axis(Quat q) {
    return dvec3(1.0 - 2.0 * (q.y * q.y + q.z * q.z), 2.0 * (q.x * q.y + q.w * q.z),
                 2.0 * (q.x * q.z - q.w * q.y));
}

static inline DVec3 quat_y_axis(Quat q) {
    return dvec3(2.0 * (q.x * q.y - q.w * q.z), 1.0 - 2.0 * (q.x * q.x + q.z * q.z),
                 2.0 * (q.y * q.z + q.w * q.x));
}

static inline DVec3 quat_z_axis(Quat q) {
    return dvec3(2.0 * (q.x * q.z + q.w * q.y), 2.0 * (q.y * q.z - q.w * q.x),
                 1.0 - 2.0 * (q.x * q.x + q.y * q.y));
}

static inline Axes quat_axes(Quat q) {
    return (Axes){to_vec3(quat_x_axis(q)), to_vec3(quat_y_axis(q)), to_vec3(quat_z_axis(q))};
}

static inline Quat quat_weigh(Quat a, double a_weight, Quat b, double b_weight) {
    return (Quat){a.x * a_weight + b.x * b_weight, a.y * a_weight + b.y * b_weight,
                  a.z * a_weight + b.z * b_weight, a.w * a_weight + b.w * b_weight};
}

/* The share t of the way from a to b, along the short arc. */
Quat quat_slerp(Quat a, Quat b, double t);

/* Turns a toward b by `step`, stopping at b. A step below 0 turns it away. */
Quat quat_towards(Quat a, Quat b, double step);

/* sin(t angle) / sin(angle) as a series in cos(angle) - 1 (Eberly, "A Fast and Accurate Algorithm
 * for Computing SLERP", 2011). Term k is the last times (t^2 - k^2) / (k (2k + 1)). */
static inline double slerp_series(double t, double cosine_less_one) {
    const double squared = t * t;
    const double first = (squared - 1.0) * (1.0 / 3) * cosine_less_one;
    const double second = (squared - 4.0) * (1.0 / 10) * cosine_less_one;
    const double third = (squared - 9.0) * (1.0 / 21) * cosine_less_one;
    return t * (1.0 + first * (1.0 + second * (1.0 + third)));
}

/* quat_slerp() to one part in 10^4, for t from 0 to 1, and several times as fast. */
static inline Quat quat_slerp_roughly(Quat a, Quat b, double t) {
    const double least_cosine = 0.75; /* past this the series needs more terms */
    const double cosine = quat_dot(a, b);
    if (cosine < least_cosine) {
        return quat_slerp(a, b, t);
    }
    return quat_weigh(a, slerp_series(1.0 - t, cosine - 1.0), b, slerp_series(t, cosine - 1.0));
}
