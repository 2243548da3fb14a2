#include "world/litter/litter_plan.h"

#include <float.h>
#include <stdio.h>

#define NO_KIND (-1)
#define SAME_KIND 0.03 /* differences, as fallen_leaf_difference() gives them */
#define SAME_PICTURE 0.45
#define USUAL_HEIGHT 15.0 /* m, of a tree that gives none */
#define LEAST_MIXED 0.1   /* share of a picture's weight that a kind needs to be painted in it */

bool layer_drops_litter(const LayerDef *layer) {
    return layer->tree && layer->tree->state == TREE_LIVING &&
           (layer->density > 0.0 || layer->at.count > 0);
}

static double weight_of(const LayerDef *layer) {
    const double own = is_set(layer->tree->height) ? layer->tree->height : USUAL_HEIGHT;
    const double crown_radius = 0.3 * (is_set(layer->height) ? layer->height : own);
    const double trees = LAYER_USUAL_AREA * layer_usual_density(layer) * layer->rules.drift.cover +
                         (double)layer->at.count;
    return MAX(trees, 1.0) * PI * square(crown_radius);
}

static int add_kind(LitterPlan *plan, const LayerDef *layer) {
    const FallenLeaf leaf = fallen_leaf_of(layer->tree);
    int nearest = 0;
    double least = INFINITY;
    for (int i = 0; i < plan->kind_count; i++) {
        const double difference = fallen_leaf_difference(&leaf, &plan->kinds[i].leaf);
        nearest = difference < least ? i : nearest;
        least = MIN(least, difference);
    }
    if (least > SAME_KIND && plan->kind_count < MAX_LITTER_KINDS) {
        nearest = plan->kind_count++;
        plan->kinds[nearest].leaf = leaf;
    }
    plan->kinds[nearest].weight += weight_of(layer);
    return nearest;
}

/* Each new picture goes to the kind that the pictures so far serve worst, and takes with it those
 * that are more like that kind. The first goes to the commonest. */
static void assign_pictures(LitterPlan *plan, int most) {
    double misfits[MAX_LITTER_KINDS];
    for (int i = 0; i < plan->kind_count; i++) {
        misfits[i] = FLT_MAX;
    }
    for (int picture = 0; picture < most; picture++) {
        const LitterKind *worst = NULL;
        double greatest = 0.0;
        for (int i = 0; i < plan->kind_count; i++) {
            const double need = misfits[i] * sqrt(sqrt(plan->kinds[i].weight));
            if (misfits[i] > SAME_PICTURE && need > greatest) {
                worst = &plan->kinds[i];
                greatest = need;
            }
        }
        for (int i = 0; worst && i < plan->kind_count; i++) {
            const double difference = fallen_leaf_difference(&worst->leaf, &plan->kinds[i].leaf);
            plan->kinds[i].picture = difference < misfits[i] ? picture : plan->kinds[i].picture;
            misfits[i] = MIN(misfits[i], difference);
            plan->picture_count = picture + 1;
        }
    }
}

static int find_litter_slot(const SceneDef *def) {
    const GroundEntryDef *entries = def->ground.items;
    int slot = NO_LITTER_SLOT;
    double most = 0.0;
    for (size_t i = 0; i < def->ground.count; i++) {
        const double cover = material_fallen_cover(entries[i].material);
        slot = cover > most ? (int)i : slot;
        most = MAX(most, cover);
    }
    return slot;
}

void litter_plan_make(LitterPlan *plan, const SceneDef *def, size_t free_slots) {
    *plan = (LitterPlan){.slot = find_litter_slot(def), .picture_count = 1};
    const LayerDef *layers = def->layers.items;
    for (size_t i = 0; i < def->layers.count; i++) {
        plan->kind_of_layer[i] =
            layer_drops_litter(&layers[i]) ? (uint8_t)add_kind(plan, &layers[i]) : 0;
    }
    if (plan->slot == NO_LITTER_SLOT) {
        return;
    }
    /* A mask may be laid pixel by pixel, over one slot, and the user's picture has no leaves. */
    const GroundEntryDef *entry = (const GroundEntryDef *)def->ground.items + plan->slot;
    if (!entry->image && !entry->rules.mask.image) {
        assign_pictures(plan, (int)MIN(1 + free_slots, MAX_LITTER_PICTURES));
    }
    for (int i = 1; i < plan->picture_count; i++) {
        snprintf(plan->names[i], sizeof plan->names[i], "%s-%c", entry->name, '1' + i);
    }
}

/* Of a picture's kinds whose bits are not set in `taken`, or NO_KIND. */
static int commonest_left(const LitterPlan *plan, int picture, uint32_t taken) {
    int commonest = NO_KIND;
    double greatest = 0.0;
    for (int i = 0; i < plan->kind_count; i++) {
        const LitterKind *kind = &plan->kinds[i];
        if (kind->picture == picture && !(taken >> i & 1u) && kind->weight > greatest) {
            commonest = i;
            greatest = kind->weight;
        }
    }
    return commonest;
}

int litter_commonest_kind(const LitterPlan *plan, int picture) {
    return commonest_left(plan, picture, 0);
}

LeafMix litter_plan_mix(const LitterPlan *plan, int picture) {
    LeafMix mix = {0};
    double weights[MAX_MIXED_LEAVES];
    double total = 0.0;
    for (uint32_t taken = 0; mix.count < MAX_MIXED_LEAVES; mix.count++) {
        const int next = commonest_left(plan, picture, taken);
        if (next == NO_KIND || plan->kinds[next].weight < LEAST_MIXED * total) {
            break;
        }
        taken |= 1u << next;
        mix.leaves[mix.count] = plan->kinds[next].leaf;
        weights[mix.count] = plan->kinds[next].weight;
        total += weights[mix.count];
    }
    for (int i = 0; i < mix.count; i++) {
        mix.leaves[i].amount *= (float)(weights[i] / total);
    }
    return mix;
}

bool litter_has_props(const SceneDef *def) {
    const LayerDef *layers = def->layers.items;
    bool has_trees = false;
    for (size_t i = 0; i < def->layers.count; i++) {
        has_trees |= layer_drops_litter(&layers[i]) && layers[i].tree->litter.amount > 0.0;
    }
    return has_trees && def->litter.amount > 0.0 && find_litter_slot(def) != NO_LITTER_SLOT;
}
