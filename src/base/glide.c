#include "base/glide.h"

#include <string.h>

#define SHORTEST_LEG 0.25 /* s, so that a dragged slider does not use up the past */

void glide_reset(Glide *glide, double value) {
    glide->target = value;
    glide->count = 0;
}

/* The cubic that leaves at the leg's first slope and arrives level. Outside it, all is steady. */
static GlidePoint along_leg(const GlideLeg *leg, double seconds) {
    const GlidePoint from = leg->from;
    const double span = GLIDE_SECONDS;
    const double t = seconds - leg->start;
    if (t < 0.0) {
        return (GlidePoint){.value = from.value, .sum = from.sum + from.value * t};
    }
    if (t >= span) {
        const double eased = span * ((from.value + leg->to) / 2.0 + from.slope * span / 12.0);
        return (GlidePoint){.value = leg->to, .sum = from.sum + eased + leg->to * (t - span)};
    }
    const double mean_slope = (leg->to - from.value) / span;
    const double a = (from.slope - 2.0 * mean_slope) / (span * span);
    const double b = (3.0 * mean_slope - 2.0 * from.slope) / span;
    return (GlidePoint){
        .value = from.value + t * (from.slope + t * (b + t * a)),
        .slope = from.slope + t * (2.0 * b + t * 3.0 * a),
        .sum = from.sum + t * (from.value + t * (from.slope / 2.0 + t * (b / 3.0 + t * a / 4.0))),
    };
}

GlidePoint glide_at(const Glide *glide, double seconds) {
    if (glide->count == 0) {
        return (GlidePoint){.value = glide->target, .sum = glide->target * seconds};
    }
    const GlideLeg *leg = &glide->legs[glide->count - 1];
    while (leg > glide->legs && seconds < leg->start) {
        leg--;
    }
    return along_leg(leg, seconds);
}

void glide_aim(Glide *glide, double target, double seconds) {
    if (target == glide->target) {
        return;
    }
    double start = seconds;
    if (glide->count > 0) {
        const double last_start = glide->legs[glide->count - 1].start;
        if (last_start >= seconds) { /* that leg has not begun, so it can still be redirected */
            glide->legs[glide->count - 1].to = target;
            glide->target = target;
            return;
        }
        start = seconds > last_start + SHORTEST_LEG ? seconds : last_start + SHORTEST_LEG;
    }
    const GlideLeg leg = {start, glide_at(glide, start), target};
    if (glide->count == GLIDE_LEGS) {
        glide->count--;
        memmove(glide->legs, glide->legs + 1, (size_t)glide->count * sizeof leg);
    }
    glide->legs[glide->count++] = leg;
    glide->target = target;
}
