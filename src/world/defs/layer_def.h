/* The settings of a layer: one kind of thing, and where it stands. */
#pragma once

#include "assets/prop/prop.h"
#include "assets/tree/tree_def.h"
#include "world/defs/rules_def.h"

#define MAX_LAYER_VARIANTS 16

/* See world/layer_forms.h. */
typedef enum Form {
    FORM_OWN, /* as the layer's settings give it */
    FORM_DEAD,
    FORM_SNAG,
    FORM_STUMP,
    FORM_FALLEN,
    FORM_SAPLING,
    FORM_INTERIOR,
    FORM_EDGE,
    FORM_YOUNG,
    FORM_COUNT,
} Form;

/* As files, exports and the API call them. It ends with NULL. */
extern const char *const form_names[FORM_COUNT + 1];

static inline bool form_is_dead(Form form) {
    return form >= FORM_DEAD && form <= FORM_FALLEN;
}

typedef struct LayerDef {
    char name[NAME_SIZE];
    TreeDef *tree;     /* NULL until it is set */
    PropDef *prop;     /* likewise */
    Model *model;      /* NULL until it is set */
    int up;            /* an UpAxis, of the model */
    double bend;       /* how far wind bends a model, where grass is 1 */
    uint32_t color;    /* optional, of a prop */
    double height;     /* optional, m */
    int variants;      /* how many different meshes are grown */
    PointList at;      /* placed by hand */
    PointList removed; /* the feet of scattered plants that are left out */
    double density;    /* scattered, per m^2 of surface */
    double spacing;    /* optional: the least distance between two that are scattered, m */
    double scale[2];   /* the range of sizes of those scattered */
    bool forms;        /* scattered trees take the form that suits their place */
    double dead;       /* the share of them that is not living */
    double saplings;   /* per m^2, in the gaps between them */
    RulesDef rules;    /* where they are scattered */
} LayerDef;

/* The most plants that it scatters, per m^2. */
static inline double layer_most_density(const LayerDef *layer) {
    return layer->density > 0.0 ? layer->density + layer->saplings : 0.0;
}

/* A strip beside the paths that has room for only one plant across is planted as a row. */
static inline bool layer_stands_in_rows(const LayerDef *layer) {
    return is_set(layer->spacing) && layer->rules.path[1] - layer->rules.path[0] <= layer->spacing;
}

/* From a path's edge to such a row, m. */
static inline double layer_row_setback(const LayerDef *layer) {
    return 0.5 * (layer->rules.path[0] + layer->rules.path[1]);
}

/* The area over which layers are compared, whether scattered, in rows or placed by hand, m^2. */
#define LAYER_USUAL_AREA 2e4

/* About how many plants it scatters per m^2 of that area, from its settings alone. Rows count as
 * lining one path across it. */
double layer_usual_density(const LayerDef *layer);

/* NULL unless it is a layer of props. */
static inline const PropTraits *layer_prop_traits(const LayerDef *layer) {
    return layer->prop ? &layer->prop->traits : NULL;
}

extern const ParamTable layer_table;
