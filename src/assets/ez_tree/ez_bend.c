#include "assets/ez_tree/ez_bend.h"

#include <float.h>

#include "assets/tree/trellis.h"
#include "base/lanes.h"

/* Turns are divided by the radius. EZ-Tree gives NaN at 0; Weald bends as if it were this. */
#define LEAST_RADIUS 1e-12

#define KINK_BATCH 16

enum {
    TURN_ABOUT_X,
    TURN_ABOUT_Z,
    TURN_BY_FORCE,
    TURN_COUNT
};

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

Quat ez_stored_in_lock(Quat orientation) {
    const double sin_y = quat_z_axis(orientation).x;
    const DVec3 up = quat_y_axis(orientation);
    const Quat about_x = quat_turn_x(QUAT_IDENTITY, quat_turn(exact_atan2(up.z, up.y)));
    return quat_turn_y(about_x, quat_turn(exact_asin(sin_y)));
}

/* Turns the branch's axis toward `direction` by `step`, but by no more than the angle between. */
static Quat lean_towards(Quat orientation, DVec3 direction, double step, SinCos turn) {
    const double least_sine = 1e-6;
    const DVec3 up = quat_y_axis(orientation);
    const DVec3 axis = dvec3_cross(up, direction);
    const double sine = dvec3_length(axis);
    if (sine <= least_sine) {
        return orientation;
    }
    const double cosine = dvec3_dot(up, direction);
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
    const double step = trellis->force.strength / radius * (1.0 - fade);
    return quat_towards(orientation, aim(dvec3_scale(offset, 1.0 / distance)), step,
                        quat_turn(step));
}

/* What turns a branch at each of some rings, whichever way it points there. */
typedef struct Kinks {
    double radii[KINK_BATCH];
    double angles[KINK_BATCH * TURN_COUNT]; /* ring by ring */
    SinCos turns[KINK_BATCH * TURN_COUNT];
} Kinks;

static void draw_kinks(Kinks *kinks, const BranchDef *def, EzRandom *random, int level,
                       const EzRing *rings, int count) {
    for (int i = 0; i < count; i++) {
        const double radius = MAX(rings[i].radius, LEAST_RADIUS);
        const double gnarliness = def->gnarliness[level] / sqrt(MIN(radius, 1.0));
        double *angles = &kinks->angles[(size_t)i * TURN_COUNT];
        kinks->radii[i] = radius;
        angles[TURN_ABOUT_X] = ez_draw_signed(random) * gnarliness;
        angles[TURN_ABOUT_Z] = ez_draw_signed(random) * gnarliness;
        angles[TURN_BY_FORCE] = def->force.strength / radius;
    }
    /* Nearly all are small, and a loop that takes no branch can find several at once. */
    for (int i = 0; i < count * TURN_COUNT; i++) {
        kinks->turns[i] = exact_sincos_small(0.5 * kinks->angles[i]);
    }
    for (int i = 0; i < count * TURN_COUNT; i++) {
        if (fabs(kinks->angles[i]) >= PI / 2.0) {
            kinks->turns[i] = quat_turn(kinks->angles[i]);
        }
    }
}

static void follow_kinks(const EzBender *bender, const Kinks *kinks, int level, EzRing *rings,
                         int count, double stride) {
    const TreeDef *def = bender->def;
    DVec3 position = rings->position;
    Quat bent = rings->orientation;
    for (int i = 0; i < count; i++) {
        const SinCos *turns = &kinks->turns[(size_t)i * TURN_COUNT];
        const double force_step = kinks->angles[i * TURN_COUNT + TURN_BY_FORCE];
        position = dvec3_step(position, quat_y_axis(bent), stride);
        /* The same as adding to the first and last of the Euler angles X, Y, Z. */
        bent = quat_turn_z(quat_turn_world_x(bent, turns[TURN_ABOUT_X]), turns[TURN_ABOUT_Z]);
        if (def->branch.twist[level] != 0.0) {
            bent = quat_turn_y(bent, bender->twists[level]);
        }
        if (def->growth == GROWTH_EZ_TREE_1) {
            bent = quat_towards(bent, bender->force_aim, force_step, turns[TURN_BY_FORCE]);
        } else {
            bent = lean_towards(bent, bender->force_direction, force_step, turns[TURN_BY_FORCE]);
        }
        if (def->trellis.enabled) {
            bent = pull_to_trellis(&def->trellis, bent, position, kinks->radii[i]);
        }
        bent = ez_stored(bent);
        rings[i + 1].position = position;
        rings[i + 1].orientation = bent;
    }
}

/* Each ring waits for the one before, but kinks do not. Finding a batch of them first lets the
 * processor overlap their sines. */
WIDE_LANES void ez_bend(const EzBender *bender, EzRandom *random, int level, EzRing *rings,
                        int sections, double stride) {
    Kinks kinks;
    for (int first = 0; first < sections; first += KINK_BATCH) {
        const int count = MIN(sections - first, KINK_BATCH);
        draw_kinks(&kinks, &bender->def->branch, random, level, &rings[first], count);
        follow_kinks(bender, &kinks, level, &rings[first], count, stride);
    }
}
