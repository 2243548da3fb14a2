/* A natural tree's settings describe a typical one, grown in the open. These give the form of one
 * individual among its neighbours. crown.h shapes its outline to match. */
#pragma once

#include "assets/tree/growth/shoots.h"

/* Stems that fork below this share of the height rise from a stool, as a shrub's do. */
#define STOOL_HEIGHT 0.1f

static inline bool tree_is_shrub(const TreeDef *def) {
    return def->trunk.stems > 1 && def->trunk.fork < STOOL_HEIGHT;
}

/* A shallow copy, changed to suit its `age`, `crowding` and `leaves.strips`, and by its seed's
 * `variety`. */
TreeDef tree_in_form(const TreeDef *typical);

/* How many times as tall its `crowding` draws it up. */
double tree_form_stretch(const TreeDef *def);

/* Bends shoots that grew about the upright into the individual's lean. */
void tree_form_lean(Shoots *shoots);
