#include "assets/tree/growth/natural_growth.h"

#include "assets/tree/growth/budding.h"
#include "assets/tree/growth/dead_twigs.h"
#include "assets/tree/growth/natural_leaves.h"
#include "assets/tree/growth/natural_wood.h"
#include "assets/tree/growth/pipes.h"
#include "assets/tree/growth/shedding.h"
#include "assets/tree/growth/tree_form.h"
#include "assets/tree/mesh/card_mesh.h"
#include "assets/tree/trellis.h"

#define SHORTEST_TRUNK 0.05 /* m */

/* As if no shoot were cut short or shed. In doubles, which the largest settings cannot overflow. */
static double most_vertices(const TreeDef *def) {
    double wood = FLARE_RINGS * (natural_sides(def, 0) + 1.0);
    double all_shoots = 0.0;
    double shoots = def->trunk.stems;
    for (int level = 0; level <= def->branch.levels; level++) {
        wood += shoots * (natural_sections(def, level) + 1.0) * (natural_sides(def, level) + 1.0);
        all_shoots += shoots;
        shoots *= def->branch.children[level];
    }
    wood += dead_twigs_most_vertices(def);
    const double sprigs = all_shoots * def->leaves.count;
    wood += def->detail > 1.0 ? sprigs * 2 * (SPRAY_TWIG_SIDES + 1) : 0.0;
    const double cards =
        sprigs * ceil(def->detail) * (def->leaves.billboard == BILLBOARD_DOUBLE ? 2 : 1);
    return wood * tree_def_facet_factor(def) + cards * CARD_CORNERS;
}

double natural_most_vertices(const TreeDef *def) {
    const TreeDef formed = tree_in_form(def);
    return most_vertices(&formed);
}

static bool check_size(const TreeDef *def, weald_error *error) {
    const double vertices = most_vertices(def);
    if (vertices > TREE_VERTEX_LIMIT) {
        return FAIL(error,
                    "the tree could have %.0f vertices, and the limit is %d; lower detail or "
                    "branch.children, or else branch.sections, branch.segments or leaves.count",
                    vertices, TREE_VERTEX_LIMIT);
    }
    /* Each fine twig on a stem swings as a limb does. */
    const int limbs =
        def->trunk.stems * (def->branch.children[0] + def->leaves.count) + dead_twigs_most(def);
    if (limbs >= UINT16_MAX) {
        return FAIL(error,
                    "the stems could bear %d limbs and sprigs, and the limit is %d; lower "
                    "trunk.stems, branch.children or leaves.count",
                    limbs, UINT16_MAX - 1);
    }
    return trellis_check_size(&def->trellis, vertices, error);
}

static bool grow_with(Shoots *shoots, Skeleton *skeleton, weald_error *error) {
    if (!budding_grow(shoots, skeleton->seed, error) || !shedding_apply(shoots, error)) {
        return false;
    }
    pipes_thicken(shoots);
    if (!dead_twigs_add(shoots, error)) {
        return false;
    }
    tree_form_lean(shoots);
    return natural_wood_add(skeleton, shoots, error) && natural_leaves_add(skeleton, shoots, error);
}

/* Leaves stand above the wood, and a `height` counts them. So that a tree without them has the same
 * wood, it is measured with its species' own, which are then taken off. */
static bool measure_in_leaf(Skeleton *skeleton, Shoots shoots, TreeDef def, weald_error *error) {
    def.leaves.count = def.leaves.count > 0 ? def.leaves.count : def.leaves.usual.count;
    def.leaves.size = def.leaves.size > 0.0 ? def.leaves.size : def.leaves.usual.size;
    const TreeDef formed = tree_in_form(&def);
    if (most_vertices(&formed) > TREE_VERTEX_LIMIT) {
        return true; /* there is no such tree in leaf */
    }
    const size_t branches = skeleton->branches.count;
    const size_t rings = skeleton->rings.count;
    shoots.def = &formed;
    if (!natural_leaves_add(skeleton, &shoots, error)) {
        return false;
    }
    skeleton->leafy_top = skeleton_top(skeleton);
    skeleton->branches.count = branches;
    skeleton->rings.count = rings;
    skeleton->sprigs.count = 0;
    return true;
}

bool natural_grow(Skeleton *skeleton, const TreeDef *def, weald_error *error) {
    if (def->branch.length[0] < SHORTEST_TRUNK) {
        return FAIL(error, "branch.length is %g m at level 0; expected %g or more",
                    def->branch.length[0], SHORTEST_TRUNK);
    }
    for (int level = 0; level <= def->branch.levels; level++) {
        if (!branch_def_check_level(&def->branch, level, error)) {
            return false;
        }
    }
    const TreeDef formed = tree_in_form(def);
    if (!check_size(&formed, error)) {
        return false;
    }
    skeleton->natural = true;
    skeleton->flare = (float)formed.trunk.flare;
    skeleton->bark_scale = def->bark.texture_scale;
    Shoots shoots = {.def = &formed, .crown = crown_make(&formed, skeleton->seed)};
    const bool grown =
        grow_with(&shoots, skeleton, error) &&
        (!tree_def_is_stripped(def) || measure_in_leaf(skeleton, shoots, *def, error));
    shoots_release(&shoots);
    return grown;
}
