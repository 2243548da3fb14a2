#include "assets/ez_tree/ez_size.h"

#include "assets/tree/mesh/card_mesh.h"
#include "assets/tree/trellis.h"

/* In doubles, which the largest settings cannot overflow. */
typedef struct Tally {
    double branches, rings, sprigs, vertices;
} Tally;

/* A shoot is a side branch and the continuations that keep its sections and segments. Counts the
 * shoots that begin at each level. */
static bool tally_shoots(Tally *tally, const TreeDef *def, weald_error *error) {
    const BranchDef *branch = &def->branch;
    const bool continues = def->type == TREE_DECIDUOUS;
    double shoots = 1.0;
    double at_level = 0.0;
    for (int level = 0; level <= branch->levels; level++) {
        if (shoots > 0.0 && !branch_def_check_level(branch, level, error)) {
            return false;
        }
        const double branches = shoots * (continues ? branch->levels - level + 1 : 1);
        const double rings = branches * (branch->sections[level] + 1);
        tally->branches += branches;
        tally->rings += rings;
        tally->vertices += rings * (branch->segments[level] + 1) * tree_def_facet_factor(def);
        at_level = shoots + (continues ? at_level : 0.0);
        shoots = at_level * branch->children[level];
    }
    tally->sprigs = at_level * (def->leaves.count + (continues ? 1 : 0));
    return true;
}

bool ez_size(EzSize *size, const TreeDef *def, weald_error *error) {
    Tally tally = {0};
    if (!tally_shoots(&tally, def, error)) {
        return false;
    }
    const double cards = tally.sprigs * (def->leaves.billboard == BILLBOARD_DOUBLE ? 2 : 1);
    const double vertices = tally.vertices + cards * CARD_CORNERS;
    if (vertices > TREE_VERTEX_LIMIT) {
        return FAIL(error,
                    "the tree would have %.0f vertices, and the limit is %d; lower "
                    "branch.children, or else branch.sections, branch.segments or leaves.count",
                    vertices, TREE_VERTEX_LIMIT);
    }
    *size = (EzSize){(size_t)tally.branches, (size_t)tally.rings, (size_t)tally.sprigs,
                     (size_t)vertices};
    return trellis_check_size(&def->trellis, vertices, error);
}
