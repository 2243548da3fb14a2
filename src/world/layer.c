#include "world/layer.h"

#include <stdio.h>
#include <string.h>

#include "assets/tree/growth/tree_age.h"
#include "assets/tree/tree_stage.h"
#include "base/hash.h"
#include "base/text.h"
#include "world/layer_assets.h"

#define HEIGHT_WITHOUT_ONE 12.0 /* m, for a tree whose settings give none, such as EZ-Tree's */
#define MAX_SCENE_VERTICES 40e6 /* over every variant of tree, at full detail */
/* Layers pick no forms past so many variants in all, as each shrinks the pictures of far trees. */
#define MOST_WITH_FORMS 48
#define SCATTERED_VARIANTS 3
#define PROP_VARIANTS 6
#define SIZED_VARIANTS 8
#define TREE_WADES (-1.5) /* m; see PropTraits */
#define MODEL_WADES (-0.3)
#define BROAD_FOOT 0.25 /* its radius to the height, past which a model lies along the slope */
#define SOLID_THING 0.4 /* m: the least height of a rigid model that the walker goes round */
#define SOLID_PLANT 2.0 /* m: likewise of one that bends */

const char *layer_kind_name(const Layer *layer) {
    if (layer->kind == LAYER_PROP) {
        return prop_family_names[layer->def->prop->traits.family];
    }
    return layer->kind == LAYER_TREE ? "tree" : "model";
}

bool layer_is_bedded(const Layer *layer) {
    if (layer->kind == LAYER_MODEL) {
        const ModelFit *fit = &layer->fit;
        return layer->def->bend == 0 &&
               fit->foot_radius + fit->half_length > BROAD_FOOT * fit->height;
    }
    return layer->kind == LAYER_PROP && layer->def->prop->traits.bedded;
}

bool layer_is_outcrop(const Layer *layer) {
    return layer->kind == LAYER_PROP && layer_is_bedded(layer) && layer->def->prop->traits.upright;
}

bool layer_lies_along_slope(const Layer *layer) {
    return layer_is_bedded(layer) ? !layer_is_outcrop(layer)
                                  : layer->kind == LAYER_PROP && layer->def->prop->traits.carpets;
}

bool layer_is_solid(const Layer *layer) {
    if (layer->kind == LAYER_MODEL) {
        return layer->fit.height >= (layer->def->bend > 0 ? SOLID_PLANT : SOLID_THING);
    }
    return layer->kind == LAYER_TREE || layer->def->prop->traits.solid;
}

/* The first variant keeps the tree's own seed, so it is the tree that was tuned. */
static TreeDef variant_at_last_stage(const Layer *layer, int variant) {
    TreeDef def = tree_at_last_stage(layer->def->tree);
    if (variant > 0) {
        def.seed = hash_mix(layer->seed ^ hash_seed(def.seed), (uint32_t)variant);
        def.pruned = (ParamMap){0}; /* it has other branches */
    }
    const bool is_own = layer_variant_form(layer, variant) == FORM_OWN;
    const double own_height = is_own ? layer->by_hand.variant_heights[variant] : NAN;
    if (is_set(own_height)) {
        def.age = growth_is_ez_tree(def.growth) ? def.age : tree_age_at_height(&def, own_height);
        def.height = own_height;
    } else if (is_set(layer->def->height)) {
        def.height = layer->def->height;
    } else if (!is_set(def.height) && growth_is_ez_tree(def.growth)) {
        def.height = HEIGHT_WITHOUT_ONE;
    }
    if (!is_own) {
        layer_forms_shape(layer, variant, &def);
    }
    return def;
}

/* A form or a row of a list may have an age of its own, which is then its last stage. */
TreeDef layer_variant_def(const Layer *layer, int variant) {
    const TreeDef *tree = layer->def->tree;
    TreeDef def = variant_at_last_stage(layer, variant);
    const bool is_earlier = tree_is_at_earlier_stage(tree);
    def.final_age = is_earlier ? def.age : NAN;
    def.age *= is_earlier ? tree->age / tree->final_age : 1.0;
    return def;
}

double layer_most_vertices(const Layer *layer, VariantRun run) {
    double sum = 0.0;
    for (int variant = run.first; variant < run.first + run.count; variant++) {
        const TreeDef def = layer_variant_def(layer, variant);
        const double vertices = tree_most_vertices(&def);
        sum += vertices > 0.0 ? vertices : INFINITY;
    }
    return sum;
}

static bool check_forms(const LayerDef *def, weald_error *error) {
    const bool has_forms = def->tree && !growth_is_ez_tree(def->tree->growth);
    return has_forms || (def->dead == 0.0 && def->saplings == 0.0) ||
           FAIL(error, "layers.%s.%s is only for a tree, and not for one of EZ-Tree's growth",
                def->name, def->dead > 0.0 ? "dead" : "saplings");
}

static bool check_def(const LayerDef *def, weald_error *error) {
    /* `--only` and a view's `subject` give these names meanings of their own. */
    static const char *const reserved[] = {"grass", "player", "ground"};
    for (size_t i = 0; i < COUNT_OF(reserved); i++) {
        if (strcmp(def->name, reserved[i]) == 0) {
            return FAIL(error,
                        "a layer is named \"%s\"; expected any name but grass, player or ground",
                        def->name);
        }
    }
    if (!def->tree && !def->model && !def->prop) {
        return FAIL(error, "layers.%s has nothing to plant; expected a tree, a prop or a model",
                    def->name);
    }
    if (def->model && (def->tree || def->prop)) {
        return FAIL(error, "layers.%s has both a %s and a model; expected only one", def->name,
                    def->tree ? "tree" : "prop");
    }
    if (def->model && def->color != NO_COLOR) {
        return FAIL(error, "layers.%s.color is only for a prop; a model has its own", def->name);
    }
    if (!def->model && def->bend > 0) {
        return FAIL(error, "layers.%s.bend is only for a model", def->name);
    }
    if (def->tree && def->prop) {
        return FAIL(error, "layers.%s has both a tree and a prop; expected only one", def->name);
    }
    if (def->tree && def->color != NO_COLOR) {
        return FAIL(error, "layers.%s.color is only for a prop; a tree has leaves.tint", def->name);
    }
    return check_forms(def, error) &&
           range_check("layers", def->name, "scale", def->scale, error) &&
           rules_def_check(&def->rules, "layers", def->name, error);
}

/* Enough for places that give their own heights or variants. */
static int variants_by_hand(const PointList *at, int usual_count) {
    double count = usual_count;
    for (size_t i = 0; at->details && i < at->count; i++) {
        count = is_set(at->details[i].form) ? count : fmax(count, at->details[i].variant + 1);
        count = is_set(at->details[i].height) ? MAX(count, (double)MIN(at->count, SIZED_VARIANTS))
                                              : count;
    }
    return (int)count;
}

static void plan_trees(Layer *layer, uint32_t seed) {
    const LayerDef *def = layer->def;
    const int usual_count = variants_by_hand(&def->at, def->density > 0.0 ? SCATTERED_VARIANTS : 1);
    layer->kind = LAYER_TREE;
    layer->rules = rules_make(&def->rules, def->name, seed, TREE_WADES);
    layer->variant_count = def->variants > 0 ? def->variants : usual_count;
}

static bool plan_props(Layer *layer, uint32_t seed, weald_error *error) {
    const LayerDef *def = layer->def;
    layer->kind = LAYER_PROP;
    layer->rules = rules_make(&def->rules, def->name, seed, def->prop->traits.wades);
    if (def->prop->traits.bedded) {
        rules_default_steepest(&layer->rules, def->prop->traits.steepest);
    }
    layer->variant_count = def->variants > 0 ? def->variants : PROP_VARIANTS;
    layer->props = allocate(layer->variant_count, sizeof *layer->props, error);
    return layer->props != NULL;
}

/* There is nothing to grow. */
static bool plan_model(Layer *layer, uint32_t seed, weald_error *error) {
    const LayerDef *def = layer->def;
    layer->kind = LAYER_MODEL;
    layer->rules = rules_make(&def->rules, def->name, seed, MODEL_WADES);
    layer->variant_count = 1;
    if (!model_fit(&layer->fit, def->model, def->height, error)) {
        error_prefix(error, "layers.%s", def->name);
        return false;
    }
    return true;
}

static bool plan_layer(Layer *layer, const LayerDef *def, uint32_t seed, weald_error *error) {
    layer->def = def;
    layer->seed = hash_text(seed, def->name);
    if (!check_def(def, error)) {
        return false;
    }
    if (def->model) {
        return plan_model(layer, seed, error);
    }
    if (def->prop) {
        return plan_props(layer, seed, error);
    }
    plan_trees(layer, seed);
    return true;
}

Extent layer_extent(const Layer *layer, int variant) {
    if (layer->kind == LAYER_MODEL) {
        const ModelFit *fit = &layer->fit;
        return (Extent){fit->height, fit->reach, fit->foot_radius, fit->half_length};
    }
    if (layer->kind == LAYER_PROP) {
        const Prop *prop = &layer->props[variant];
        return (Extent){prop->height, prop->reach, prop->foot_radius, prop->half_length};
    }
    const TreeRoom *room = &layer->trees[variant].room;
    return (Extent){room->height, room->reach, room->foot_radius, room->half_length};
}

double layer_scale_at(const Layer *layer, size_t index) {
    const PointDetail detail = point_detail(&layer->def->at, index);
    const int variant = layer->by_hand.variants[index];
    if (!is_set(detail.height)) {
        return is_set(detail.scale) ? detail.scale : 1.0;
    }
    const bool is_own = layer_variant_form(layer, variant) == FORM_OWN;
    const double grown = is_own ? layer->by_hand.variant_heights[variant] : NAN;
    return detail.height /
           (is_set(grown) ? grown : MAX(layer_extent(layer, variant).height, LEAST_PLACED_HEIGHT));
}

/* A place that names a form which the layer does not grow keeps one of its own variants. */
static void take_given_forms(Layer *layer) {
    const PointList *at = &layer->def->at;
    for (size_t i = 0; at->details && i < at->count; i++) {
        const PointDetail detail = at->details[i];
        if (is_set(detail.form) && layer->forms.runs[(int)detail.form].count > 0) {
            layer->by_hand.variants[i] = variant_run_pick(layer->forms.runs[(int)detail.form],
                                                          (uint32_t)fmax(detail.variant, 0.0));
        }
    }
}

static double greatest_scale(const Layer *layer, int variant) {
    double scale = layer->def->density > 0.0 ? MAX(layer->def->scale[1], 1.0) : 1.0;
    if (layer_variant_form(layer, variant) != FORM_OWN) {
        scale = layer_forms_greatest_scale(layer, variant);
    }
    for (size_t i = 0; layer->def->at.details && i < layer->def->at.count; i++) {
        scale =
            layer->by_hand.variants[i] == variant ? MAX(scale, layer_scale_at(layer, i)) : scale;
    }
    return scale;
}

static void measure_layer(Layer *layer) {
    for (int i = 0; i < layer->variant_count; i++) {
        const double scale = greatest_scale(layer, i);
        const Extent bulk = layer_extent(layer, i);
        layer->footings[i] = footing_measure(layer, i);
        layer->height = MAX(layer->height, scale * bulk.height);
        layer->reach = MAX(layer->reach, scale * bulk.reach);
        layer->foot_radius = MAX(layer->foot_radius, scale * (bulk.foot_radius + bulk.half_length));
        if (i < layer->forms.runs[FORM_OWN].count) {
            const double crown = layer->trees ? layer->trees[i].room.crown_radius : 0.0;
            layer->shade_radius =
                MAX(layer->shade_radius, scale * crown * layer_shade_spread(layer));
            layer->own_foot_radius = layer->foot_radius;
        }
    }
    if (layer->assets[SLOT_BARK]) {
        layer->crown = crown_look_measure(&layer->trees[0], &layer->skin);
        layer->crown.radius *= (float)(0.5 * (layer->def->scale[0] + layer->def->scale[1]));
    }
}

static bool has_namesake(const LayerDef *defs, size_t index) {
    for (size_t i = 0; i < index; i++) {
        if (text_may_differ_only_in_case(defs[i].name, defs[index].name)) {
            return true;
        }
    }
    return false;
}

/* Over every variant of tree. */
typedef struct Totals {
    int variants;
    double vertices;
} Totals;

static Totals add_up(const Layer *layers, size_t count) {
    Totals totals = {0};
    for (const Layer *layer = layers; layer < layers + count; layer++) {
        if (layer->kind == LAYER_TREE) {
            totals.variants += layer->variant_count;
            totals.vertices += layer->variant_count * tree_most_vertices(layer->def->tree);
        }
    }
    return totals;
}

static bool check_totals(Totals totals, weald_error *error) {
    if (totals.variants > MAX_TREE_VARIANTS) {
        return FAIL(error, "the layers have %d variants of tree in all; the limit is %d",
                    totals.variants, MAX_TREE_VARIANTS);
    }
    return totals.vertices <= MAX_SCENE_VERTICES ||
           FAIL(error,
                "the layers' trees could have %.0f vertices in all, and the limit is %.0f; lower "
                "their variants, or their detail or branch.children",
                totals.vertices, MAX_SCENE_VERTICES);
}

/* Gives planned layers of trees their forms, and room for every variant. */
static bool plan_forms(Layer *layers, size_t count, weald_error *error) {
    for (size_t i = 0; i < count; i++) {
        layer_forms_add_asked(layers, count, &layers[i]);
    }
    const Totals asked = add_up(layers, count);
    if (!check_totals(asked, error)) {
        return false;
    }
    layer_forms_add_picked(layers, count, MOST_WITH_FORMS - asked.variants,
                           MAX_SCENE_VERTICES - asked.vertices);
    int tree_count = 0;
    for (Layer *layer = layers; layer < layers + count; layer++) {
        layer->first_variant = tree_count;
        if (layer->kind == LAYER_TREE) {
            tree_count += layer->variant_count;
            layer->trees = allocate(layer->variant_count, sizeof *layer->trees, error);
            if (!layer->trees) {
                return false;
            }
        }
    }
    return true;
}

bool layers_grow(Layer *layers, const LayerDef *defs, size_t count, uint32_t seed,
                 LayerSpan earlier, bool paints, Jobs *jobs, weald_error *error) {
    bool grown = true;
    for (size_t i = 0; grown && i < count; i++) {
        grown = plan_layer(&layers[i], &defs[i], seed, error) &&
                hand_places_create(&layers[i].by_hand, &defs[i], layers[i].variant_count, error);
        layers[i].has_namesake = has_namesake(defs, i);
        layers[i].forms.runs[FORM_OWN].count = layers[i].variant_count;
    }
    grown = grown && plan_forms(layers, count, error) &&
            layers_make_assets(layers, count, earlier, paints, jobs, error);
    for (size_t i = 0; grown && i < count; i++) {
        take_given_forms(&layers[i]);
        measure_layer(&layers[i]);
    }
    return grown;
}

void layer_release(Layer *layer) {
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        asset_release(layer->assets[slot]);
    }
    hand_places_release(&layer->by_hand);
    free(layer->props);
    free(layer->trees);
    *layer = (Layer){0};
}
