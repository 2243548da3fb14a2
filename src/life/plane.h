/* The arithmetic of moving about: the ground's plane, turns, and easing over time. */
#pragma once

#include "base/quat.h"
#include "base/trig.h"
#include "base/vec.h"
#include "land/height/ground.h"

/* from + direction * distance */
static inline Point point_step(Point from, Point direction, double distance) {
    return (Point){from.x + direction.x * distance, from.z + direction.z * distance};
}

static inline Point point_sub(Point a, Point b) {
    return (Point){a.x - b.x, a.z - b.z};
}

static inline Point point_lerp(Point a, Point b, double t) {
    return point_step(a, point_sub(b, a), t);
}

static inline double point_dot(Point a, Point b) {
    return a.x * b.x + a.z * b.z;
}

/* Leaves out its height. */
static inline Point on_plane(DVec3 vector) {
    return (Point){vector.x, vector.z};
}

static inline double point_length(Point a) {
    return sqrt(square(a.x) + square(a.z));
}

/* The point of the ground's surface at a place. */
static inline DVec3 on_ground(const Ground *ground, Point place) {
    return dvec3(place.x, ground_height(ground, place.x, place.z), place.z);
}

/* A vector of no length becomes +Z. */
static inline Point point_normalize(Point a) {
    const double length = point_length(a);
    return length > 0 ? (Point){a.x / length, a.z / length} : (Point){0, 1};
}

/* Headings are radians from +Z toward +X. */
static inline Point heading_direction(double heading) {
    const SinCos turn = exact_sincos(heading);
    return (Point){turn.sin, turn.cos};
}

static inline double direction_heading(Point direction) {
    return exact_atan2(direction.x, direction.z);
}

/* A quarter turn to the left, for someone who faces along `direction`. */
static inline Point left_of(Point direction) {
    return (Point){direction.z, -direction.x};
}

/* Goes the short way round. */
static inline double lerp_angle(double a, double b, double t) {
    return a + wrap_angle(b - a) * t;
}

/* The share of a gap that closes in `dt` seconds, at `rate` per second, however time is cut up. */
static inline double ease_share(double rate, double dt) {
    return 1.0 - exact_exp(-rate * dt);
}
