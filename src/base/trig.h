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

/* terms[0] + terms[1] x + ... + terms[7] x^7, summed in pairs (Estrin's scheme), so that few
 * steps wait for the one before. */
static inline double polynomial_of_eight(const double terms[8], double x) {
    const double squared = x * x;
    const double low = (terms[0] + terms[1] * x) + (terms[2] + terms[3] * x) * squared;
    const double high = (terms[4] + terms[5] * x) + (terms[6] + terms[7] * x) * squared;
    return low + high * (squared * squared);
}

/* Only for angles within an eighth of a turn of 0. The divisors are factorials. */
static inline SinCos exact_sincos_small(double angle) {
    static const double sin_terms[] = {
        1.0,          -1.0 / 6,        1.0 / 120,        -1.0 / 5040,
        1.0 / 362880, -1.0 / 39916800, 1.0 / 6227020800, -1.0 / 1307674368000,
    };
    static const double cos_terms[] = {
        -1.0 / 2,       1.0 / 24,        -1.0 / 720,         1.0 / 40320,
        -1.0 / 3628800, 1.0 / 479001600, -1.0 / 87178291200, 1.0 / 20922789888000,
    };
    const double squared = angle * angle;
    return (SinCos){
        .sin = angle * polynomial_of_eight(sin_terms, squared),
        .cos = 1.0 + squared * polynomial_of_eight(cos_terms, squared),
    };
}

double exact_atan2(double y, double x);

/* The argument is clamped to [-1, 1]. */
double exact_asin(double x);
double exact_acos(double x);

double exact_exp(double x);

/* x must be above 0. */
double exact_log(double x);

/* A base of 0 or less counts as 0. */
double exact_pow(double base, double exponent);
