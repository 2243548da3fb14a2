/* A number that eases to each new value that it is given. It remembers its recent past, and its
 * sum over time, so a speed also gives a distance that never jumps. */
#pragma once

#define GLIDE_SECONDS 1.5 /* that a change takes */
#define GLIDE_LEGS 128    /* enough for half a minute of ceaseless change */

typedef struct GlidePoint {
    double value;
    double slope; /* per second */
    double sum;   /* of the value over time, from time 0 */
} GlidePoint;

typedef struct GlideLeg {
    double start; /* s */
    GlidePoint from;
    double to;
} GlideLeg;

typedef struct Glide {
    double target;             /* where it ends up */
    GlideLeg legs[GLIDE_LEGS]; /* the oldest first */
    int count;                 /* 0 while it has always been at its target */
} Glide;

/* Makes it as if it had always had this value. */
void glide_reset(Glide *glide, double value);

/* Sets off for `target` at `seconds`, or a moment later if it has only just changed. Earlier times
 * are left as they were. `seconds` never goes back between resets. */
void glide_aim(Glide *glide, double target, double seconds);

/* A change that interrupts another may overshoot a little. */
GlidePoint glide_at(const Glide *glide, double seconds);
