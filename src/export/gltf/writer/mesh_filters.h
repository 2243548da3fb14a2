/* The filters of EXT_meshopt_compression, which recast numbers so that they compress better. A
 * decoder undoes each. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* A unit vector, and a tangent's sign or 0, as a place on an octahedron. */
void filter_octahedral(int8_t stored[4], const float direction[3], float sign);

/* A unit quaternion as its three smallest numbers, good to a twentieth of a degree. */
void filter_quaternion(int16_t stored[4], const float rotation[4]);

/* Rounds floats to a step of 2 to some power, which it returns. The step is a thousandth or less.
 * All large arrays share it, so pieces of ground still meet. */
int filter_round_floats(float *numbers, size_t count);

/* Overwrites each rounded float with a byte of exponent over a signed mantissa. */
void filter_exponential(float *numbers, size_t count, int exponent);
