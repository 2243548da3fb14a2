/* Trigonometry, logarithms and powers that give the same bits on every machine.
 *
 * The C library's own differ in their last digits between glibc and the browser, so generated data
 * uses these. They are Taylor series after range reduction, good to a few parts in 10^15. */
#pragma once

typedef struct SinCos {
    double sin, cos;
} SinCos;

/* Radians, up to about 10^6 for full accuracy. */
SinCos exact_sincos(double angle);
double exact_sin(double angle);
double exact_cos(double angle);

double exact_atan2(double y, double x);

/* The argument is clamped to [-1, 1]. */
double exact_asin(double x);
double exact_acos(double x);

double exact_exp(double x);

/* x must be above 0. */
double exact_log(double x);

/* A base of 0 or less counts as 0. */
double exact_pow(double base, double exponent);
