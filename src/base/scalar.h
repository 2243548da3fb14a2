/* Small functions of one number. Those that end in f take floats. */
#pragma once

#include <math.h>
#include <stdint.h>

#define PI 3.14159265358979323846
#define TAU (2.0 * PI)

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

static inline double radians(double angle) {
    return angle * (PI / 180.0);
}

static inline double degrees(double angle) {
    return angle * (180.0 / PI);
}

static inline double square(double x) {
    return x * x;
}

static inline double clamp(double x, double low, double high) {
    return MIN(MAX(x, low), high);
}

static inline double saturate(double x) {
    return clamp(x, 0.0, 1.0);
}

static inline double lerp(double a, double b, double t) {
    return a + (b - a) * t;
}

/* 0 at `from`, easing to 1 at `to`. Either may be the greater. */
static inline double smoothstep(double from, double to, double x) {
    const double t = saturate((x - from) / (to - from));
    return t * t * (3.0 - 2.0 * t);
}

static inline float clampf(float x, float low, float high) {
    return MIN(MAX(x, low), high);
}

static inline float lerpf(float a, float b, float t) {
    return a + (b - a) * t;
}

static inline float smoothstepf(float from, float to, float x) {
    const float t = clampf((x - from) / (to - from), 0.0f, 1.0f);
    return t * t * (3.0f - 2.0f * t);
}

/* floor() as an integer, without the library call that plain x86-64 would make. */
static inline int32_t floor_to_int(double x) {
    const int32_t truncated = (int32_t)x;
    return truncated - (x < truncated);
}

/* x brought into [0, period). */
static inline double wrap(double x, double period) {
    return x - period * floor(x / period);
}

/* The same angle in [-pi, pi). */
static inline double wrap_angle(double angle) {
    return wrap(angle + PI, TAU) - PI;
}

/* 0 to 1 as 0 to 255. */
static inline uint8_t to_byte(double unit) {
    return (uint8_t)(saturate(unit) * 255.0 + 0.5);
}

/* 0 to 1 as 0 to 65535. */
static inline uint16_t to_word(double unit) {
    return (uint16_t)(saturate(unit) * UINT16_MAX + 0.5);
}
