/* Rotations as unit quaternions, in doubles. Turns are right-handed and in radians. */
#pragma once

#include <float.h>
#include <stdbool.h>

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
    const double half = 0.5 * angle;
    return fabs(half) < PI / 4.0 ? exact_sincos_small(half) : exact_sincos(half);
}

static inline SinCos quat_add_turns(SinCos a, SinCos b) {
    return (SinCos){.sin = a.sin * b.cos + a.cos * b.sin, .cos = a.cos * b.cos - a.sin * b.sin};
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

/* The short way from one rotation to another, and half the angle between them. */
typedef struct Arc {
    Quat from, to;
    double cos, sin;
} Arc;

static inline Arc arc_between(Quat from, Quat to) {
    const double dot = quat_dot(from, to);
    const double cosine = MIN(fabs(dot), 1.0);
    if (dot < 0.0) {
        to = (Quat){-to.x, -to.y, -to.z, -to.w};
    }
    return (Arc){from, to, cosine, sqrt((1.0 - cosine) * (1.0 + cosine))};
}

/* Its direction would be nothing but rounding error. */
static inline bool arc_is_empty(const Arc *arc) {
    return 1.0 - arc->cos < 4.0 * DBL_EPSILON;
}

static inline Quat arc_follow(const Arc *arc, SinCos turn) {
    const double to_weight = turn.sin / arc->sin;
    return quat_weigh(arc->from, turn.cos - arc->cos * to_weight, arc->to, to_weight);
}

/* The share t of the way from a to b, along the short arc. */
Quat quat_slerp(Quat a, Quat b, double t);

/* Turns a toward b by `step`, stopping at b. A step below 0 turns it away. `turn` is
 * quat_turn(step), which a caller can find ahead of time. */
static inline Quat quat_towards(Quat a, Quat b, double step, SinCos turn) {
    const Arc arc = arc_between(a, b);
    if (arc_is_empty(&arc)) {
        return a;
    }
    /* Comparing cosines saves finding the angle. */
    if (step >= PI || (step > 0.0 && turn.cos <= arc.cos)) {
        return arc.to;
    }
    /* Only a very short arc gives a result that is not of unit length. */
    const double most_drift = 16.0 * DBL_EPSILON;
    const Quat turned = arc_follow(&arc, turn);
    return fabs(quat_dot(turned, turned) - 1.0) < most_drift ? turned : quat_normalize(turned);
}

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

/* Rodrigues' rotation about a unit axis. */
static inline DVec3 dvec3_rotate(DVec3 vector, DVec3 axis, SinCos angle) {
    const DVec3 flat =
        dvec3_step(dvec3_scale(vector, angle.cos), dvec3_cross(axis, vector), angle.sin);
    return dvec3_step(flat, axis, dvec3_dot(axis, vector) * (1 - angle.cos));
}
