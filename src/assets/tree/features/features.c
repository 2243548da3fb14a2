#include "assets/tree/features/features.h"

#include "assets/tree/dead/breakage.h"
#include "assets/tree/dead/fallen.h"
#include "assets/tree/dead/root_plate.h"
#include "assets/tree/dead/splinters.h"
#include "assets/tree/dead/stubs.h"
#include "assets/tree/features/collars.h"
#include "assets/tree/features/knots.h"
#include "assets/tree/features/roots.h"

/* The least `detail` at which collars, knots and fine roots are worth their cost. */
#define CLOSE_DETAIL 0.45
#define LEAST_GIRTH 1e-4f /* m: features are sized by it, and divide by it */
#define KNOTTED_LEVELS 2  /* a tree that branches less has lost no limbs */

/* Roots, knots and collars of the most sides, and the rings, splinters and edges of dead wood. */
#define MOST_LIVING_VERTICES 4000
#define MOST_DEAD_VERTICES 60000

double features_most_vertices(const TreeDef *def) {
    if (growth_is_ez_tree(def->growth)) {
        return 0;
    }
    return tree_def_facet_factor(def) *
           (def->state == TREE_LIVING ? MOST_LIVING_VERTICES : MOST_DEAD_VERTICES);
}

static bool add_close_details(Skeleton *skeleton, const TreeDef *def, weald_error *error) {
    if (def->growth != GROWTH_NATURAL || def->detail < CLOSE_DETAIL) {
        return true;
    }
    if (!collars_add(skeleton, error)) {
        return false;
    }
    return def->branch.levels < KNOTTED_LEVELS ||
           (knots_add(skeleton, def->trunk.knots, error) &&
            (skeleton->state == TREE_LIVING || stubs_add(skeleton, error)));
}

bool features_add(Skeleton *skeleton, const TreeDef *def, weald_error *error) {
    skeleton->state = (TreeState)def->state;
    skeleton->girth = MAX(skeleton->girth, LEAST_GIRTH);
    if (skeleton->state != TREE_LIVING) {
        skeleton->decay = (float)def->decay;
        if (!breakage_apply(skeleton, error) || !splinters_add(skeleton, error)) {
            return false;
        }
    }
    if (!add_close_details(skeleton, def, error)) {
        return false;
    }
    if (skeleton->state != TREE_FALLEN) {
        return roots_add(skeleton, def->detail >= CLOSE_DETAIL, error);
    }
    if (!root_plate_add(skeleton, error)) {
        return false;
    }
    fallen_lay_down(skeleton);
    return true;
}
