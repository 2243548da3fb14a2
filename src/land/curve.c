#include "land/curve.h"

static DVec3 corner_of(const PointList *through, size_t index) {
    return dvec3(through->items[index].x, 0.0, through->items[index].z);
}

static DVec3 tangent_at(const PointList *through, size_t index) {
    const DVec3 corner = corner_of(through, index);
    const DVec3 before = dvec3_sub(corner, corner_of(through, index - (index > 0)));
    const DVec3 after = dvec3_sub(corner_of(through, MIN(index + 1, through->count - 1)), corner);
    const double shorter = MIN(dvec3_length(before), dvec3_length(after));
    if (shorter == 0.0) {
        return dvec3_add(before, after);
    }
    return dvec3_scale(dvec3_add(dvec3_normalize(before), dvec3_normalize(after)), 0.5 * shorter);
}

Point curve_at(const PointList *through, size_t leg, double share) {
    const double rest = 1.0 - share;
    DVec3 place = dvec3_lerp(corner_of(through, leg), corner_of(through, leg + 1),
                             smoothstep(0.0, 1.0, share));
    place = dvec3_step(place, tangent_at(through, leg), share * rest * rest);
    place = dvec3_step(place, tangent_at(through, leg + 1), -share * share * rest);
    return (Point){place.x, place.z};
}
