/* The forms of a scattered layer's tree. Each is a run of variants, after the layer's own, and only
 * those that the scene can have are grown. placement/form_choice.h gives each plant its form. */
#pragma once

#include "world/defs/layer_def.h"

#define MAX_FORM_VARIANTS 16 /* of one layer, besides its own */
#define MAX_YOUNG_VARIANTS 2
#define NEIGHBOUR_REACH 14.0 /* m: a tree that stands farther off shapes no other */

typedef struct VariantRun {
    int first, count;
} VariantRun;

static inline uint8_t variant_run_pick(VariantRun run, uint32_t hash) {
    return (uint8_t)((uint32_t)run.first + hash % (uint32_t)run.count);
}

typedef struct LayerForms {
    VariantRun runs[FORM_COUNT];
    double crowding; /* of its trees inside the wood */
    double height;   /* of its tree at a scale of 1, m */
    /* A plant is young under this scale. Each young variant takes an equal ratio of the range. */
    double young_below;
    double young_ratio;
} LayerForms;

typedef struct Layer Layer;

/* Adds the dead wood and saplings that a planned layer of trees asks for to its variants. */
void layer_forms_add_asked(Layer *layers, size_t count, Layer *layer);

/* Adds the forms that layers pick by themselves, as far as there is room for so many more variants
 * and vertices. */
void layer_forms_add_picked(Layer *layers, size_t count, int variants, double vertices);

Form layer_variant_form(const Layer *layer, int variant);

/* Changes the settings of one of the layer's own trees into those of a later variant. */
void layer_forms_shape(const Layer *layer, int variant, TreeDef *def);

/* The scale, among the layer's own trees, that a variant was grown to stand for. */
double layer_variant_size(const Layer *layer, int variant);

/* The greatest scale that a plant of a later variant can have. */
double layer_forms_greatest_scale(const Layer *layer, int variant);

/* Whether its plants depend on the trees around them, and so take longer to place. */
bool layer_minds_neighbours(const Layer *layer);

/* How far off a tree of that height and crown crowds one with the other crown, m. */
static inline double crowding_reach(double height, double crown_radius, double other_radius) {
    const double past_crowns = 1.25;
    const double of_height = 0.6;
    const double reach = MAX(past_crowns * (crown_radius + other_radius), of_height * height);
    return MIN(reach, NEIGHBOUR_REACH);
}

/* How much a neighbour of that height counts, from 0 for one far under its crown to 1. */
static inline double crowding_weight(double neighbour_height, double height) {
    return smoothstep(0.35 * height, 0.75 * height, neighbour_height);
}

/* The range of scales of a sapling's variant. */
#define SAPLING_LEAST_SCALE 0.45
#define SAPLING_MOST_SCALE 1.4
