#include "world/picking/pick_ray.h"

#include "base/quat.h"

static DVec3 unturn(const Plant *plant, DVec3 vector) {
    vector = dvec3_rotate(vector, dvec3(0, 1, 0), exact_sincos(-plant->yaw));
    vector = dvec3_rotate(vector, dvec3(1, 0, 0), exact_sincos(-plant->pitch));
    return dvec3_rotate(vector, dvec3(0, 0, 1), exact_sincos(-plant->roll));
}

PickRay pick_ray_in(const PickRay *ray, const Plant *plant) {
    const DVec3 eye = dvec3_scale(dvec3_sub(ray->eye, plant->position), 1.0 / plant->scale);
    return (PickRay){unturn(plant, eye), unturn(plant, ray->way), ray->pixel};
}

DVec3 plant_to_world(const Plant *plant, DVec3 point) {
    point = dvec3_rotate(point, dvec3(0, 0, 1), exact_sincos(plant->roll));
    point = dvec3_rotate(point, dvec3(1, 0, 0), exact_sincos(plant->pitch));
    point = dvec3_rotate(point, dvec3(0, 1, 0), exact_sincos(plant->yaw));
    return dvec3_step(plant->position, point, plant->scale);
}

static DVec3 across_ray(const PickRay *ray, DVec3 vector) {
    return dvec3_step(vector, ray->way, -dvec3_dot(vector, ray->way));
}

Approach pick_ray_approach(const PickRay *ray, DVec3 from, DVec3 to) {
    const DVec3 start = across_ray(ray, dvec3_sub(from, ray->eye));
    const DVec3 line = across_ray(ray, dvec3_sub(to, from));
    const double squared = dvec3_dot(line, line);
    const double share = squared > 0 ? saturate(-dvec3_dot(start, line) / squared) : 0;
    return (Approach){dvec3_dot(dvec3_sub(dvec3_lerp(from, to, share), ray->eye), ray->way),
                      dvec3_length(dvec3_step(start, line, share)), share};
}

/* By barycentric coordinates, after Moller and Trumbore (1997). */
double pick_ray_triangle(const PickRay *ray, const DVec3 corners[3]) {
    const DVec3 first = dvec3_sub(corners[1], corners[0]);
    const DVec3 second = dvec3_sub(corners[2], corners[0]);
    const DVec3 arm = dvec3_sub(ray->eye, corners[0]);
    const DVec3 by_second = dvec3_cross(ray->way, second);
    const DVec3 by_first = dvec3_cross(arm, first);
    const double volume = dvec3_dot(first, by_second);
    const double u = dvec3_dot(arm, by_second) / volume;
    const double v = dvec3_dot(ray->way, by_first) / volume;
    const double along = dvec3_dot(second, by_first) / volume;
    return u >= 0 && v >= 0 && u + v <= 1 && along > 0 ? along : INFINITY;
}
