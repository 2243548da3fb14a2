#include "base/quat.h"

Quat quat_slerp(Quat a, Quat b, double t) {
    const Arc arc = arc_between(a, b);
    if (arc_is_empty(&arc)) {
        return a;
    }
    return arc_follow(&arc, exact_sincos(t * exact_atan2(arc.sin, arc.cos)));
}
