/* The course of one natural shoot: it curves out of its parent, wanders, sags under its weight,
 * turns up to the light, and stops at the crown's edge. */
#pragma once

#include "assets/tree/growth/shoots.h"

typedef struct Bud {
    Shoot shoot; /* its length is the most that it may grow */
    Node from;   /* on the parent */
    Vec3 heading;
    float turn_at; /* m along it at which it turns to `heading`: above 0 where a trunk forks */
} Bud;

typedef struct Path {
    Shoot shoot;
    Node nodes[SHOOT_MOST_STEPS + 1];
} Path;

void shoot_path_trace(Path *path, const Shoots *shoots, const Bud *bud);

static inline Vec3 path_tip(const Path *path) {
    return path->nodes[path->shoot.steps].position;
}
