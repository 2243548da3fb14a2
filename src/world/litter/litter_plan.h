/* The kinds of litter that a scene's trees drop, and the pictures of the ground that show them.
 *
 * The entry of `ground` with the most fallen leaves is the litter. It has a picture for each group
 * of kinds that look alike: the first in its own slot, and the rest in slots that the scene leaves
 * free. */
#pragma once

#include "assets/litter/litter_picture.h"
#include "world/defs/scene_def.h"

#define MAX_LITTER_KINDS 16
#define MAX_LITTER_PICTURES 4
#define NO_LITTER_SLOT (-1)

typedef struct LitterKind {
    FallenLeaf leaf;
    double weight; /* about the ground that its trees cover, m^2 */
    int picture;
} LitterKind;

typedef struct LitterPlan {
    LitterKind kinds[MAX_LITTER_KINDS]; /* once they are all taken, trees share the most alike */
    int kind_count;
    uint8_t kind_of_layer[MAX_LAYERS];
    int slot;          /* of the litter's entry, or NO_LITTER_SLOT */
    int picture_count; /* at least 1 */
    char names[MAX_LITTER_PICTURES][NAME_SIZE + sizeof "-2"]; /* of the pictures after the first */
} LitterPlan;

/* How much of each picture's litter falls at a place, in any unit. All 0 stands for the first. */
typedef struct LitterShares {
    float of[MAX_LITTER_PICTURES];
} LitterShares;

/* The `kind_of_layer` of any other means nothing. */
bool layer_drops_litter(const LayerDef *layer);

void litter_plan_make(LitterPlan *plan, const SceneDef *def, size_t free_slots);

static inline int litter_picture_of_layer(const LitterPlan *plan, size_t layer) {
    return plan->kinds[plan->kind_of_layer[layer]].picture;
}

/* Of the kinds that a picture shows. */
int litter_commonest_kind(const LitterPlan *plan, int picture);

/* The commonest leaves of a picture, the commonest first. */
LeafMix litter_plan_mix(const LitterPlan *plan, int picture);

/* Whether any may be drawn as props. */
bool litter_has_props(const SceneDef *def);
