/* One stem of a palm, a clump of canes or a cactus, from under the ground to its tip. */
#pragma once

#include "assets/tree/habit/arch.h"
#include "base/hash.h"

#define DOME_RINGS 5 /* that round off a tip */

typedef struct Stem {
    const TreeDef *def;
    Skeleton *skeleton;
    weald_error *error;
    Rng rng;
    Arch arch;
    double radius;
    uint32_t branch; /* the skeleton's, once it is added */
} Stem;

/* Lays out the clump's stem of that index. The first stands at the origin. */
void stem_start(Stem *stem, const TreeDef *def, Skeleton *skeleton, int index, weald_error *error);

static inline double stem_roll(Stem *stem, double low, double high) {
    return rng_range(&stem->rng, low, high);
}

/* With its taper and its foot. */
double stem_radius_at(const Stem *stem, double distance);

/* Appends its branch, and the rings up to `end`, which is past a third of its length. The caller
 * adds the tip. `branch` gives what is special to the habit; `sides` of 0 are the settings'. */
bool stem_add_shaft(Stem *stem, Branch branch, double end);

/* Ends the last branch, which has that radius at `from`, in a dome at the arch's end. */
bool stem_add_dome(Stem *stem, const Arch *arch, double from, double radius);

/* The most rings that a shaft has. */
int stem_shaft_rings(const TreeDef *def);
int stem_sides(const TreeDef *def);
