#include "base/trig.h"

#include <float.h>
#include <string.h>

#include "base/scalar.h"

/* Each constant is split so that a whole multiple of its head is exact. */
#define HALF_PI_HEAD 1.57079632673412561417
#define HALF_PI_TAIL 6.07710050650619224932e-11
#define LN2_HEAD 6.93147180369123816490e-01
#define LN2_TAIL 1.90821492927058770002e-10

/* terms[0] + terms[1] x + ... + terms[15] x^15 */
static inline double polynomial_of_sixteen(const double terms[16], double x) {
    const double fourth_power = square(square(x));
    return polynomial_of_eight(terms, x) + polynomial_of_eight(&terms[8], x) * square(fourth_power);
}

/* 1 + x / 3 + x^2 / 5 + ..., the series that atan and atanh share. For |x| up to 0.04. */
static inline double odd_reciprocal_series(double x) {
    static const double terms[16] = {1.0,      1.0 / 3,  1.0 / 5,  1.0 / 7,  1.0 / 9, 1.0 / 11,
                                     1.0 / 13, 1.0 / 15, 1.0 / 17, 1.0 / 19, 1.0 / 21};
    return polynomial_of_sixteen(terms, x);
}

SinCos exact_sincos(double angle) {
    const double largest_reducible = 1e9; /* keeps the count of quarter turns in 32 bits */
    if (!(fabs(angle) < largest_reducible)) {
        angle = isfinite(angle) ? fmod(angle, TAU) : 0.0;
    }
    const int32_t quarters = floor_to_int(angle * (2.0 / PI) + 0.5);
    const double rest = (angle - quarters * HALF_PI_HEAD) - quarters * HALF_PI_TAIL;
    const SinCos near = exact_sincos_small(rest);
    /* A table, since a branch on the quarter would often be mispredicted. */
    const double sines[] = {near.sin, near.cos, -near.sin, -near.cos};
    return (SinCos){.sin = sines[(uint32_t)quarters % 4],
                    .cos = sines[((uint32_t)quarters + 1) % 4]};
}

double exact_sin(double angle) {
    return exact_sincos(angle).sin;
}

double exact_cos(double angle) {
    return exact_sincos(angle).cos;
}

/* For 0 <= x <= 1: the angle of the nearest quarter, plus the small angle that is left. */
static double atan_of_fraction(double x) {
    static const double atan_of_quarters[] = {0.0, 0.24497866312686414, 0.4636476090008061,
                                              0.6435011087932844, PI / 4.0};
    const int quarters = (int)(x * 4.0 + 0.5);
    const double nearest = quarters * 0.25;
    const double rest = (x - nearest) / (1.0 + x * nearest);
    return atan_of_quarters[quarters] + rest * odd_reciprocal_series(-rest * rest);
}

double exact_atan2(double y, double x) {
    const double across = fabs(x);
    const double up = fabs(y);
    const double fraction = MIN(across, up) / MAX(across, up);
    double angle = isnan(fraction) ? 0.0 : atan_of_fraction(fraction);
    if (up > across) {
        angle = PI / 2.0 - angle;
    }
    if (x < 0.0) {
        angle = PI - angle;
    }
    return copysign(angle, y);
}

double exact_asin(double x) {
    x = clamp(x, -1.0, 1.0);
    return exact_atan2(x, sqrt((1.0 - x) * (1.0 + x)));
}

double exact_acos(double x) {
    x = clamp(x, -1.0, 1.0);
    return exact_atan2(sqrt((1.0 - x) * (1.0 + x)), x);
}

/* ldexp(1, exponent) without the library call, for exponents from -1022 to 1023. */
static double power_of_two(int32_t exponent) {
    const uint64_t bits = (uint64_t)(exponent + DBL_MAX_EXP - 1) << (DBL_MANT_DIG - 1);
    double power;
    memcpy(&power, &bits, sizeof power);
    return power;
}

double exact_exp(double x) {
    static const double terms[16] = {
        1.0,
        1.0,
        1.0 / 2,
        1.0 / 6,
        1.0 / 24,
        1.0 / 120,
        1.0 / 720,
        1.0 / 5040,
        1.0 / 40320,
        1.0 / 362880,
        1.0 / 3628800,
        1.0 / 39916800,
        1.0 / 479001600,
    };
    const double largest = 700.0; /* a double overflows soon after */
    x = clamp(x, -largest, largest);
    const int32_t doublings = floor_to_int(x * (1.0 / LN2_HEAD) + 0.5);
    const double rest = (x - doublings * LN2_HEAD) - doublings * LN2_TAIL;
    return polynomial_of_sixteen(terms, rest) * power_of_two(doublings);
}

double exact_log(double x) {
    int doublings = 0;
    double rest = frexp(x, &doublings);
    if (rest * rest < 0.5) {
        rest *= 2.0;
        doublings--;
    }
    const double ratio = (rest - 1.0) / (rest + 1.0); /* log(rest) is 2 atanh(ratio) */
    const double log_of_rest = 2.0 * ratio * odd_reciprocal_series(ratio * ratio);
    return doublings * LN2_HEAD + (doublings * LN2_TAIL + log_of_rest);
}

double exact_pow(double base, double exponent) {
    if (base <= 0.0) {
        return exponent == 0.0 ? 1.0 : 0.0;
    }
    return exact_exp(exponent * exact_log(base));
}
