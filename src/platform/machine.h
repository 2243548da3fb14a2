/* What the operating system says of time, cores and memory. */
#pragma once

#include <stddef.h>

/* Seconds from a fixed moment, on a clock that never jumps. */
double machine_seconds(void);

/* Seconds for which a core has run the calling thread. */
double machine_thread_seconds(void);

/* Returns at once if `seconds` is not above 0. */
void machine_sleep(double seconds);

int machine_cores(void);

/* The memory that the process holds now, the graphics driver's included; 0 if that is unknown. */
size_t machine_resident_bytes(void);

/* The most memory that the process has held, the graphics driver's included. */
size_t machine_peak_bytes(void);

/* From now on, large blocks go back to the system when they are freed. Left to itself, glibc keeps
 * ever larger ones, and a process that streams tiles grows. */
void machine_return_large_blocks(void);

/* Undoes that, for a job that soon ends: a block that is kept need not be paged in again. */
void machine_keep_large_blocks(void);
