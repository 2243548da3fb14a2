#include "export/gltf/writer/mesh_filters.h"

#include <string.h>

#include "base/scalar.h"

#define QUATERNION_UNIT 2047 /* 12 bits */

#define COARSEST_EXPONENT (-10) /* about a millimetre */
#define FINEST_EXPONENT (-24)
#define LEAST_BITS 12 /* in the greatest number of an array */
#define MOST_BITS 22
#define MANTISSA_BITS 24

static int to_signed(double number, int unit) {
    return (int)floor(clamp(number, -1.0, 1.0) * unit + 0.5);
}

void filter_octahedral(int8_t stored[4], const float direction[3], float sign) {
    const double sum = fabsf(direction[0]) + fabsf(direction[1]) + fabsf(direction[2]);
    const double x = sum > 0.0 ? direction[0] / sum : 0.0;
    const double y = sum > 0.0 ? direction[1] / sum : 0.0;
    const int is_folded = direction[2] < 0.0f; /* the far half lies in the square's corners */
    stored[0] = (int8_t)to_signed(is_folded ? copysign(1.0 - fabs(y), x) : x, INT8_MAX);
    stored[1] = (int8_t)to_signed(is_folded ? copysign(1.0 - fabs(x), y) : y, INT8_MAX);
    stored[2] = INT8_MAX;
    stored[3] = (int8_t)to_signed(sign, INT8_MAX);
}

void filter_quaternion(int16_t stored[4], const float rotation[4]) {
    int greatest = 0;
    for (int i = 1; i < 4; i++) {
        greatest = fabsf(rotation[i]) > fabsf(rotation[greatest]) ? i : greatest;
    }
    /* None of the others passes 1 / sqrt(2), and the one left out is taken to be positive. */
    const double factor = copysign(sqrt(2.0), rotation[greatest]);
    for (int i = 0; i < 3; i++) {
        stored[i] = (int16_t)to_signed(factor * rotation[(greatest + 1 + i) % 4], QUATERNION_UNIT);
    }
    stored[3] = (int16_t)((QUATERNION_UNIT & ~3) | greatest);
}

int filter_round_floats(float *numbers, size_t count) {
    float greatest = 0.0f;
    for (size_t i = 0; i < count; i++) {
        greatest = MAX(greatest, fabsf(numbers[i]));
    }
    int bits = 0;
    frexpf(greatest, &bits);
    const int wanted = MAX(MIN(bits - LEAST_BITS, COARSEST_EXPONENT), FINEST_EXPONENT);
    const int exponent = MAX(wanted, bits - MOST_BITS);
    const double step = ldexp(1.0, exponent);
    for (size_t i = 0; i < count; i++) {
        numbers[i] = (float)(floor(numbers[i] / step + 0.5) * step);
    }
    return exponent;
}

void filter_exponential(float *numbers, size_t count, int exponent) {
    for (size_t i = 0; i < count; i++) {
        const int32_t mantissa = (int32_t)ldexp(numbers[i], -exponent);
        const uint32_t packed = (uint32_t)exponent << MANTISSA_BITS |
                                ((uint32_t)mantissa & ((1u << MANTISSA_BITS) - 1));
        memcpy(&numbers[i], &packed, sizeof packed);
    }
}
