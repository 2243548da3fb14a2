#include "plant/quat.h"

#include <float.h>
#include <stdbool.h>

/* The short way from one rotation to another, and half the angle between them. */
typedef struct Arc {
    Quat from, to;
    double cos, sin;
} Arc;

static Arc arc_between(Quat from, Quat to) {
    const double dot = quat_dot(from, to);
    const double cosine = MIN(fabs(dot), 1.0);
    if (dot < 0.0) {
        to = (Quat){-to.x, -to.y, -to.z, -to.w};
    }
    return (Arc){from, to, cosine, sqrt((1.0 - cosine) * (1.0 + cosine))};
}

/* Its direction would be nothing but rounding error. */
static bool arc_is_empty(const Arc *arc) {
    return 1.0 - arc->cos < 4.0 * DBL_EPSILON;
}

static Quat arc_follow(const Arc *arc, SinCos turn) {
    const double to_weight = turn.sin / arc->sin;
    return quat_weigh(arc->from, turn.cos - arc->cos * to_weight, arc->to, to_weight);
}

Quat quat_slerp(Quat a, Quat b, double t) {
    const Arc arc = arc_between(a, b);
    if (arc_is_empty(&arc)) {
        return a;
    }
    return arc_follow(&arc, exact_sincos(t * exact_atan2(arc.sin, arc.cos)));
}

Quat quat_towards(Quat a, Quat b, double step) {
    const Arc arc = arc_between(a, b);
    if (arc_is_empty(&arc)) {
        return a;
    }
    /* Comparing cosines saves finding the angle. */
    const SinCos turn = quat_turn(step);
    const bool arrives = step >= PI || (step > 0.0 && turn.cos <= arc.cos);
    return arrives ? arc.to : quat_normalize(arc_follow(&arc, turn));
}
