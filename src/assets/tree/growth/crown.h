/* The envelope that a natural tree's limbs and boughs grow out to (after Weber and Penn, 1995). */
#pragma once

#include "assets/tree/tree_def.h"

#define CROWN_STEPS 32

typedef struct Crown {
    float base, widest, top;      /* heights, m */
    float radii[CROWN_STEPS + 1]; /* evenly spaced from the base to the top */
    Vec3 lopside;                 /* level; limbs that point this way grow longer */
} Crown;

/* The seed varies its width, where it is widest, and its lopsidedness. */
Crown crown_make(const TreeDef *def, uint32_t seed);

/* Whether the place is under the top and within the sides, once the crown is scaled by `scale`
 * about the middle of its widest part. */
bool crown_holds(const Crown *crown, Vec3 place, float scale);

/* The way out of the crown, of unit length. */
Vec3 crown_outward(const Crown *crown, Vec3 place);
