/* Vectors by value: Vec3 in floats for meshes, DVec3 in doubles for growth and places in the
 * world. Each operation is spelt out, so that it rounds alike on every machine. */
#pragma once

#include "base/scalar.h"

typedef struct Vec3 {
    float x, y, z;
} Vec3;

typedef struct DVec3 {
    double x, y, z;
} DVec3;

/* A place or a direction on the ground's plane. */
typedef struct Point {
    double x, z;
} Point;

/* Defines NAME(x, y, z), NAME_add and the rest, once for each precision. */
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names
#define DEFINE_VECTOR_FUNCTIONS(Type, Real, name, square_root)                                     \
    static inline Type name(Real x, Real y, Real z) {                                              \
        return (Type){x, y, z};                                                                    \
    }                                                                                              \
    static inline Type name##_add(Type a, Type b) {                                                \
        return (Type){a.x + b.x, a.y + b.y, a.z + b.z};                                            \
    }                                                                                              \
    static inline Type name##_sub(Type a, Type b) {                                                \
        return (Type){a.x - b.x, a.y - b.y, a.z - b.z};                                            \
    }                                                                                              \
    static inline Type name##_mul(Type a, Type b) {                                                \
        return (Type){a.x * b.x, a.y * b.y, a.z * b.z};                                            \
    }                                                                                              \
    static inline Type name##_scale(Type a, Real factor) {                                         \
        return (Type){a.x * factor, a.y * factor, a.z * factor};                                   \
    }                                                                                              \
    /* from + direction * distance */                                                              \
    static inline Type name##_step(Type from, Type direction, Real distance) {                     \
        return name##_add(from, name##_scale(direction, distance));                                \
    }                                                                                              \
    static inline Type name##_lerp(Type a, Type b, Real t) {                                       \
        return name##_step(a, name##_sub(b, a), t);                                                \
    }                                                                                              \
    static inline Type name##_min(Type a, Type b) {                                                \
        return (Type){MIN(a.x, b.x), MIN(a.y, b.y), MIN(a.z, b.z)};                                \
    }                                                                                              \
    static inline Type name##_max(Type a, Type b) {                                                \
        return (Type){MAX(a.x, b.x), MAX(a.y, b.y), MAX(a.z, b.z)};                                \
    }                                                                                              \
    static inline Real name##_dot(Type a, Type b) {                                                \
        return a.x * b.x + a.y * b.y + a.z * b.z;                                                  \
    }                                                                                              \
    static inline Type name##_cross(Type a, Type b) {                                              \
        return (Type){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};        \
    }                                                                                              \
    static inline Real name##_length(Type a) {                                                     \
        return square_root(name##_dot(a, a));                                                      \
    }                                                                                              \
    /* A vector of no length becomes +Y. */                                                        \
    static inline Type name##_normalize(Type a) {                                                  \
        const Real length = name##_length(a);                                                      \
        return length > 0 ? name##_scale(a, 1 / length) : (Type){0, 1, 0};                         \
    }
// NOLINTEND(bugprone-macro-parentheses)

DEFINE_VECTOR_FUNCTIONS(Vec3, float, vec3, sqrtf)
DEFINE_VECTOR_FUNCTIONS(DVec3, double, dvec3, sqrt)

static inline Vec3 to_vec3(DVec3 a) {
    return (Vec3){(float)a.x, (float)a.y, (float)a.z};
}

static inline DVec3 to_dvec3(Vec3 a) {
    return (DVec3){a.x, a.y, a.z};
}

static inline double point_distance(Point a, Point b) {
    return sqrt(square(a.x - b.x) + square(a.z - b.z));
}
