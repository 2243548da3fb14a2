/* Saws branches off a tree that has been grown and rigged. Nothing that is left moves or changes
 * its number, so it keeps its bark, its leaves' pictures and its swing. */
#pragma once

#include "assets/tree/rig.h"
#include "assets/tree/tree.h"

static inline bool tree_is_pruned(const TreeDef *def) {
    return def->pruned.count > 0 && !growth_is_habit(def->growth);
}

/* Whether a cut can name it. */
bool branch_can_be_cut(const Branch *branch);

/* The distance along it at which a cut that leaves that share falls. It always leaves a stub. */
float cut_distance(const Skeleton *skeleton, const Branch *branch, double share);

/* The least share that any cut leaves of a branch, or 1. */
double pruning_share_left(const TreeDef *def, int branch);

/* Whether what grows at a distance along a branch has gone. */
bool pruning_took(const Skeleton *skeleton, uint32_t branch, float joint);

/* Shortens the branches that are cut, and marks those that grew beyond. Sprigs are left. */
void prune_wood(Skeleton *skeleton, Rig *rig, const TreeDef *def);

/* Takes the cards of the sprigs that have gone from `cards`, which has every sprig's,
 * flat or bent. */
bool prune_cards(TreePart *cards, const Skeleton *skeleton, weald_error *error);
