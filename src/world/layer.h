/* A layer, grown: the meshes that its plants share. */
#pragma once

#include "assets/tree/crown_look.h"
#include "base/jobs.h"
#include "world/asset.h"
#include "world/layer_forms.h"
#include "world/model_fit.h"
#include "world/placement/footing.h"
#include "world/placement/hand_places.h"
#include "world/placement/rules.h"

#define MAX_TREE_VARIANTS 128 /* over all of a scene's layers */
#define MAX_LAYER_MESHES (MAX_LAYER_VARIANTS + MAX_FORM_VARIANTS)

typedef enum LayerKind {
    LAYER_TREE,
    LAYER_PROP,
    LAYER_MODEL,
} LayerKind;

/* Where a layer keeps each of its assets. */
enum {
    SLOT_BARK,
    SLOT_LEAVES,
    SLOT_FIRST_VARIANT,
    SLOT_COUNT = SLOT_FIRST_VARIANT + MAX_LAYER_MESHES,
};

typedef struct Layer {
    const LayerDef *def;
    bool has_namesake; /* an earlier layer's name is the same but for its case */
    LayerKind kind;
    uint32_t seed;
    Rules rules;
    int variant_count; /* its own, and then those of its other forms */
    LayerForms forms;
    /* NULL where it has none. `trees`, `skin` and `props` are shallow copies of these. */
    Asset *assets[SLOT_COUNT];
    /* Of a layer of trees. */
    int first_variant; /* the number of its first among all the layers' trees */
    Tree *trees;       /* one for each variant */
    TreeMaterial skin; /* with small pictures; see layer_borrow_skin() */
    CrownLook crown;   /* of the first variant, at the mean scale */
    /* Of a layer of props. */
    Prop *props; /* one for each variant */
    /* Of a layer of a model, whose one variant is def->model with its positions fitted. */
    ModelFit fit;
    HandPlaces by_hand;
    /* The greatest of any variant at the greatest scale, m. */
    double height, reach, foot_radius;
    /* The same of its own variants, which alone decide where plants stand and what they shade. */
    double shade_radius, own_foot_radius;
    Footing footings[MAX_LAYER_MESHES]; /* of each variant */
} Layer;

typedef struct LayerSpan {
    const Layer *items;
    size_t count;
} LayerSpan;

/* Variants of trees or props with the same key have the same meshes. */
static inline AssetKey layer_variant_key(const Layer *layer, int variant) {
    return layer->assets[SLOT_FIRST_VARIANT + variant]->key;
}

/* As the CSV's `kind` column has it. */
const char *layer_kind_name(const Layer *layer);

/* Whether its plants lie along the slope, like stones, rather than stand upright. */
bool layer_is_bedded(const Layer *layer);

/* Whether they are bedded and yet level, and stand out of the slope as outcrops do. */
bool layer_is_outcrop(const Layer *layer);

/* Whether they are tilted to the ground, as stones and sheets of low plants are. */
bool layer_lies_along_slope(const Layer *layer);

/* Whether the walker goes round its plants, unless they are low enough to step over. */
bool layer_is_solid(const Layer *layer);

/* The size of one variant at a scale of 1, m. */
typedef struct Extent {
    double height, reach; /* above its foot and around it */
    /* It takes up the ground within `foot_radius` of a line `half_length` each way along X. */
    double foot_radius, half_length;
} Extent;

Extent layer_extent(const Layer *layer, int variant);

/* How many times as wide as its crowns a layer of trees casts its shade. A crown that crowding has
 * lifted is narrow, but hides the sky from as much ground as it would have in the open. */
static inline double layer_shade_spread(const Layer *layer) {
    const double when_crowded = 1.5;
    const TreeDef *tree = layer->def->tree;
    return tree && tree->growth == GROWTH_NATURAL ? lerp(1.0, when_crowded, tree->crowding) : 1.0;
}

/* The scale of the plant at one place of its `at`. */
double layer_scale_at(const Layer *layer, size_t index);

/* The settings that grew a variant of a layer of trees, as a shallow copy. */
TreeDef layer_variant_def(const Layer *layer, int variant);

/* The most vertices that some variants of a layer of trees could have, from their settings.
 * Infinite if one of its later forms would be too large to grow. */
double layer_most_vertices(const Layer *layer, VariantRun run);

/* Grows `count` zeroed layers from as many defs, which must outlive them. They share assets with
 * each other, and with an earlier world's layers. Unless it `paints`, trees have no
 * skin or crown. */
bool layers_grow(Layer *layers, const LayerDef *defs, size_t count, uint32_t seed,
                 LayerSpan earlier, bool paints, Jobs *jobs, weald_error *error);

void layer_release(Layer *layer);
