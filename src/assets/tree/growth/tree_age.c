#include "assets/tree/growth/tree_age.h"

#include "base/trig.h"

#define SAPLING_SIZE 0.1  /* as a share of the mature height */
#define SAPLING_BOLE 0.15 /* the most of its own height that is bare */

/* Twigs and sprigs shrink less than the tree does: as its size to these powers. */
static const double length_powers[BRANCH_LEVELS] = {1.0, 1.0, 0.9, 0.7};
#define SPRIG_POWER 0.45
#define CHILDREN_POWER 0.5
#define GIRTH_POWER 1.6

/* A young tree lacks LINEAR_LAG * youth + SQUARE_LAG * youth^2 of its growth, where youth runs from
 * 1 for a sapling to 0 at maturity. The two add up to 1. */
#define LINEAR_LAG 0.6
#define SQUARE_LAG 0.4

double tree_size_when_young(double age) {
    const double youth = 1.0 - age / MATURE_AGE;
    return lerp(1.0, SAPLING_SIZE, youth * (LINEAR_LAG + SQUARE_LAG * youth));
}

/* A young tree is slender and pointed, keeps its low limbs, and has yet to flare. */
static void make_young(TreeDef *def, double youth) {
    const double size = tree_size_when_young(def->age);
    BranchDef *branch = &def->branch;
    for (int level = 0; level < BRANCH_LEVELS; level++) {
        branch->length[level] *= exact_pow(size, length_powers[level]);
        branch->children[level] =
            (int)ceil(branch->children[level] * exact_pow(size, CHILDREN_POWER));
        branch->sag[level] /= sqrt(size);
        branch->reach[level] /= size;
    }
    branch->radius[0] *= exact_pow(size, GIRTH_POWER);
    def->leaves.size *= exact_pow(size, SPRIG_POWER);
    def->leaves.count = (int)ceil(def->leaves.count * exact_pow(size, CHILDREN_POWER));
    def->crown.width = lerp(def->crown.width, MIN(def->crown.width, 0.45), youth);
    def->crown.fullness = lerp(def->crown.fullness, MIN(def->crown.fullness, 1.4), youth);
    def->crown.base = lerp(def->crown.base, MIN(def->crown.base, SAPLING_BOLE), youth);
    branch->start[1] = lerp(branch->start[1], MIN(branch->start[1], SAPLING_BOLE), youth);
    def->crown.shedding *= 1.0 - 0.5 * youth;
    def->trunk.flare *= 1.0 - 0.8 * youth;
    def->trunk.spread *= 1.0 - 0.5 * youth;
}

/* A veteran gains little height. It thickens, spreads, and breaks up into separate masses. */
static void make_old(TreeDef *def, double years) {
    BranchDef *branch = &def->branch;
    branch->length[0] *= 1.0 + 0.1 * years;
    branch->length[1] *= 1.0 + 0.3 * years;
    branch->radius[0] *= 1.0 + 0.55 * years;
    for (int level = 0; level < BRANCH_LEVELS; level++) {
        branch->gnarliness[level] *= 1.0 + 0.4 * years;
    }
    branch->children[1] = (int)(branch->children[1] * (1.0 + 0.3 * years));
    branch->sag[1] += 0.03 * years;
    def->crown.width *= 1.0 + 0.15 * years;
    def->crown.lumps = lerp(def->crown.lumps, MAX(def->crown.lumps, 0.3), years);
    def->crown.shedding = lerp(def->crown.shedding, 1.0, 0.08 * years);
    def->leaves.size *= 1.0 + 0.1 * years;
}

TreeDef tree_at_age(const TreeDef *mature) {
    TreeDef def = *mature;
    if (def.age < MATURE_AGE) {
        make_young(&def, 1.0 - def.age / MATURE_AGE);
    } else {
        make_old(&def, (def.age - MATURE_AGE) / (1.0 - MATURE_AGE));
    }
    return def;
}

/* For a young tree, this is the inverse of tree_size_when_young(). */
double tree_age_at_height(const TreeDef *mature, double height) {
    const double veteran_size = 2.0; /* and any larger */
    const double size =
        height /
        (is_set(mature->height) ? mature->height : MAX(tree_def_nominal_height(mature), 0.1));
    if (size >= 1.0) {
        return lerp(MATURE_AGE, 1.0, saturate((size - 1.0) / (veteran_size - 1.0)));
    }
    const double shrunk = saturate((1.0 - size) / (1.0 - SAPLING_SIZE));
    const double discriminant = square(LINEAR_LAG) + 4.0 * SQUARE_LAG * shrunk;
    const double youth = (sqrt(discriminant) - LINEAR_LAG) / (2.0 * SQUARE_LAG);
    return MATURE_AGE * saturate(1.0 - youth);
}
