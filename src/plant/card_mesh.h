/* Sprigs as square cards, each of four vertices and two triangles. */
#pragma once

#include "plant/rig.h"
#include "plant/tree.h"

/* Fills `part` with every card, in place of what it held. With `rounded`, normals lean out of the
 * masses of foliage; without it, they are the cards' own. */
bool card_mesh(TreePart *part, const Skeleton *skeleton, const Rig *rig, bool rounded,
               weald_error *error);

/* Fills `part` with at most `share` of the cards of `full`, enlarged to make up for the rest, and
 * kept within `bounds` where they fit. A smaller share keeps a subset of a larger one's cards. */
bool card_mesh_thin(TreePart *part, const TreePart *full, double share, Box bounds,
                    weald_error *error);
