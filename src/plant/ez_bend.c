#include "plant/ez_bend.h"

#include <float.h>

#include "plant/trellis.h"

/* Turns are divided by the radius. EZ-Tree gives NaN at 0; Weald bends as if it were this. */
#define LEAST_RADIUS 1e-12

/* Turns +Y toward `direction`, which EZ-Tree does not normalise first. */
static Quat aim(DVec3 direction) {
    if (1.0 + direction.y < DBL_EPSILON) {
        return (Quat){0.0, 0.0, 1.0, 0.0};
    }
    return quat_normalize((Quat){direction.z, 0.0, -direction.x, 1.0 + direction.y});
}

EzBender ez_bender(const TreeDef *def) {
    const DVec3 direction = def->branch.force.direction;
    EzBender bender = {
        .def = def,
        .force_aim = aim(direction),
        .force_direction = dvec3_length(direction) > 0.0 ? dvec3_normalize(direction) : direction,
    };
    for (int level = 0; level < BRANCH_LEVELS; level++) {
        bender.twists[level] = quat_turn(def->branch.twist[level]);
    }
    return bender;
}

/* Euler angles keep a rotation as it was, except in gimbal lock, where the Z angle is dropped. */
Quat ez_stored(Quat orientation) {
    const double locked = 0.9999999;
    const double sin_y = quat_z_axis(orientation).x;
    if (fabs(sin_y) < locked) {
        return orientation;
    }
    const DVec3 up = quat_y_axis(orientation);
    const Quat about_x = quat_turn_x(QUAT_IDENTITY, quat_turn(exact_atan2(up.z, up.y)));
    return quat_turn_y(about_x, quat_turn(exact_asin(sin_y)));
}

/* Turns the branch's axis toward `direction` by `step`, but by no more than the angle between. */
static Quat lean_towards(Quat orientation, DVec3 direction, double step) {
    const double least_sine = 1e-6;
    const DVec3 up = quat_y_axis(orientation);
    const DVec3 axis = dvec3_cross(up, direction);
    const double sine = dvec3_length(axis);
    if (sine <= least_sine) {
        return orientation;
    }
    const double cosine = dvec3_dot(up, direction);
    SinCos turn = quat_turn(step);
    const double step_cosine = turn.cos * turn.cos - turn.sin * turn.sin;
    if (fabs(step) >= PI || step_cosine <= cosine) {
        /* Half the angle between lies along (sine, 1 + cosine). */
        const double length = sqrt(square(sine) + square(1.0 + cosine));
        turn = (SinCos){.sin = copysign(sine, step) / length, .cos = (1.0 + cosine) / length};
    }
    const DVec3 scaled = dvec3_scale(axis, turn.sin / sine);
    return quat_mul((Quat){scaled.x, scaled.y, scaled.z, turn.cos}, orientation);
}

static Quat pull_to_trellis(const TrellisDef *trellis, Quat orientation, DVec3 position,
                            double radius) {
    const double touching = 0.001;
    const DVec3 offset = dvec3_sub(trellis_nearest(trellis, position), position);
    const double distance = dvec3_length(offset);
    if (distance < touching || distance > trellis->force.max_distance) {
        return orientation;
    }
    const double fade = exact_pow(distance / trellis->force.max_distance, trellis->force.falloff);
    const double step = trellis->force.strength * (1.0 - fade) / radius;
    return quat_towards(orientation, aim(dvec3_scale(offset, 1.0 / distance)), step);
}

Quat ez_bend(const EzBender *bender, EzRandom *random, int level, const EzRing *ring, DVec3 next) {
    const TreeDef *def = bender->def;
    const double radius = MAX(ring->radius, LEAST_RADIUS);
    const double gnarliness = def->branch.gnarliness[level] / sqrt(MIN(radius, 1.0));
    const SinCos about_x = quat_turn(ez_draw_signed(random) * gnarliness);
    const SinCos about_z = quat_turn(ez_draw_signed(random) * gnarliness);

    /* The same as adding to the first and last of the Euler angles X, Y, Z. */
    Quat bent = quat_turn_z(quat_turn_world_x(ring->orientation, about_x), about_z);
    bent = quat_turn_y(bent, bender->twists[level]);

    const double step = def->branch.force.strength / radius;
    if (def->growth == GROWTH_EZ_TREE_1) {
        bent = quat_towards(bent, bender->force_aim, step);
    } else {
        bent = lean_towards(bent, bender->force_direction, step);
    }
    if (def->trellis.enabled) {
        bent = pull_to_trellis(&def->trellis, bent, next, radius);
    }
    return ez_stored(bent);
}
