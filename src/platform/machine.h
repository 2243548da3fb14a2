/* What the operating system says of time, cores and memory. */
#pragma once

#include <stddef.h>

/* Seconds from a fixed moment, on a clock that never jumps. */
double machine_seconds(void);

int machine_cores(void);

/* The most memory that the process has held, the graphics driver's included. */
size_t machine_peak_bytes(void);
