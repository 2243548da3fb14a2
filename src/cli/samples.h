/* Timings of a thing done over and over, and their percentiles. */
#pragma once

#include <stddef.h>

#define MAX_SAMPLES 1000

/* Starts as all zeros. */
typedef struct Samples {
    double seconds[MAX_SAMPLES]; /* from least to greatest */
    size_t count;
} Samples;

/* There must be room. */
void samples_add(Samples *samples, double seconds);

/* The least sample that `percent` of them do not exceed, in milliseconds. There must be one. */
double samples_percentile_ms(const Samples *samples, size_t percent);

/* The same for any number of them, from least to greatest. */
double sorted_percentile_ms(const double *seconds, size_t count, size_t percent);
