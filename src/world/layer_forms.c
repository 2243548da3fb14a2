#include "world/layer_forms.h"

#include <string.h>

#include "assets/tree/growth/tree_age.h"
#include "assets/tree/growth/tree_form.h"
#include "assets/tree/tree_stage.h"
#include "base/trig.h"
#include "world/layer.h"

/* Trees are a wood, with an inside and an edge, where each can expect so many neighbours, and their
 * crowns would cover the ground so many times. */
#define WOOD_NEIGHBOURS 3.0
#define WOOD_COVER 1.3
#define CROWDED 0.5     /* a tree with at least this `crowding` is an interior form already */
#define HIGH_CROWN 0.35 /* and so is one whose `crown.base` is this high */
#define MOST_INTERIOR_VARIANTS 2

#define YOUNG_SHARE 0.66      /* of its natural height, under which a tree is young */
#define LEAST_YOUNG_RANGE 1.1 /* a smaller ratio of scales is not worth a variant */
#define MOST_YOUNG_RANGE 2.0  /* the ratio of scales that one variant stands for */
#define YOUNG_CROWDING 0.8    /* of the interior's, as they also stand in gaps and at edges */
#define SAPLING_VARIANTS 2
#define SAPLING_SIZE 0.055 /* of the layer's height; the second variant is twice that */
#define SAPLING_GIRTH 0.7  /* of that of one which grew in the open */

/* The state of each dead form, and the decay of its variants. */
static const struct {
    TreeState state;
    double decays[2];
} dead_forms[] = {
    [FORM_DEAD] = {TREE_DEAD, {0.25}},
    [FORM_SNAG] = {TREE_SNAG, {0.6}},
    [FORM_STUMP] = {TREE_STUMP, {0.55}},
    [FORM_FALLEN] = {TREE_FALLEN, {0.7, 0.3}},
};

static bool is_wood(const Layer *layer) {
    return layer->kind == LAYER_TREE && layer->def->density > 0.0 &&
           layer->def->tree->state == TREE_LIVING;
}

/* What its own settings grow it to, m. */
static double natural_height(const TreeDef *def) {
    const TreeDef last = tree_at_last_stage(def);
    const TreeDef formed = tree_in_form(&last);
    return is_set(def->height) ? def->height : tree_def_nominal_height(&formed);
}

/* A layer's trees on average, from its settings alone. */
typedef struct UsualSize {
    double height, crown_radius; /* m */
} UsualSize;

static UsualSize usual_size(const Layer *layer) {
    const double other_width = 0.8; /* of the height, for a tree that has no crown's settings */
    const TreeDef own = layer_variant_def(layer, 0);
    const double height =
        natural_height(&own) * 0.5 * (layer->def->scale[0] + layer->def->scale[1]);
    const double width = own.growth == GROWTH_NATURAL ? own.crown.width : other_width;
    return (UsualSize){height, 0.5 * width * height};
}

static bool ranges_meet(const double a[2], const double b[2]) {
    return !(a[0] > b[1] || b[0] > a[1]); /* one that is unset meets all */
}

static bool may_mingle(const RulesDef *a, const RulesDef *b) {
    return ranges_meet(a->radius, b->radius) && ranges_meet(a->altitude, b->altitude) &&
           ranges_meet(a->slope, b->slope) && ranges_meet(a->water, b->water) &&
           ranges_meet(a->wetness, b->wetness) && ranges_meet(a->path, b->path);
}

/* The share of the first's ground on which the second's drifts put its full density. */
static double share_of_drifts(const DriftDef *own, const DriftDef *other) {
    const bool share_a_map = own == other || (*own->name && strcmp(own->name, other->name) == 0);
    if (share_a_map) {
        return own->part == other->part ? 1.0 : other->strays;
    }
    return drift_mean_share(other);
}

/* What one of a layer's trees can expect where the wood is thickest. */
typedef struct Neighbourhood {
    double neighbours; /* that crowd it */
    double cover;      /* how many open-grown crowns lie over each place */
} Neighbourhood;

static Neighbourhood expected_neighbourhood(const Layer *layers, size_t count, const Layer *layer) {
    const UsualSize own = usual_size(layer);
    Neighbourhood around = {0};
    for (const Layer *other = layers; other < layers + count; other++) {
        if (!is_wood(other) || !may_mingle(&layer->def->rules, &other->def->rules)) {
            continue;
        }
        const UsualSize size = usual_size(other);
        const double spacing = is_set(other->def->spacing) ? other->def->spacing : 0.0;
        const double density = MIN(other->def->density, 0.5 / MAX(square(spacing), 1.0)) *
                               share_of_drifts(&layer->def->rules.drift, &other->def->rules.drift) *
                               (1.0 - other->def->dead) * crowding_weight(size.height, own.height);
        const double reach = crowding_reach(size.height, size.crown_radius, own.crown_radius);
        around.neighbours += density * PI * square(reach);
        around.cover += density * PI * square(size.crown_radius);
    }
    return around;
}

/* Whether crowding would change it much. */
static bool is_open_grown(const TreeDef *tree) {
    return tree->growth == GROWTH_NATURAL && tree->crowding < CROWDED &&
           tree->crown.base < HIGH_CROWN && !tree_is_shrub(tree);
}

static bool is_close(Neighbourhood around) {
    return around.neighbours >= WOOD_NEIGHBOURS && around.cover >= WOOD_COVER;
}

/* Crowns narrow only as far as keeps the canopy closed. It goes by steps, so that a small change of
 * density grows nothing again. */
static double interior_crowding(const Layer *layer, Neighbourhood around) {
    const double step = 0.25;
    const double close_cover = 5.5;
    const double crowding =
        lerp(CROWDED, 1.0, saturate((around.cover - 1.0) / (close_cover - 1.0)));
    const double own = layer->def->tree->crowding;
    const bool is_picked = layer->def->forms && is_open_grown(layer->def->tree) && is_close(around);
    return is_picked ? step * floor(crowding / step + 0.5) : own;
}

static void add_run(Layer *layer, Form form, int count) {
    layer->forms.runs[form] = (VariantRun){layer->variant_count, count};
    layer->variant_count += count;
}

static int own_count(const Layer *layer) {
    return layer->forms.runs[FORM_OWN].count;
}

void layer_forms_add_asked(Layer *layers, size_t count, Layer *layer) {
    if (!is_wood(layer)) {
        return;
    }
    const TreeDef own = layer_variant_def(layer, 0);
    layer->forms.height = natural_height(&own);
    layer->forms.crowding = interior_crowding(layer, expected_neighbourhood(layers, count, layer));
    for (Form form = FORM_DEAD; layer->def->dead > 0.0 && form <= FORM_FALLEN; form++) {
        add_run(layer, form, form == FORM_FALLEN ? MIN(own_count(layer), 2) : 1);
    }
    if (layer->def->saplings > 0.0) {
        add_run(layer, FORM_SAPLING, MIN(own_count(layer), SAPLING_VARIANTS));
    }
}

/* Returns how many variants the young plants need. */
static int plan_youth(Layer *layer) {
    const double *scale = layer->def->scale;
    LayerForms *forms = &layer->forms;
    forms->young_below = YOUNG_SHARE * natural_height(layer->def->tree) / forms->height;
    const double range = MIN(forms->young_below, scale[1]) / scale[0];
    if (forms->young_below < LEAST_YOUNG_RANGE * scale[0]) {
        return 0;
    }
    const int count = range > MOST_YOUNG_RANGE ? MAX_YOUNG_VARIANTS : 1;
    forms->young_ratio = exact_pow(range, 1.0 / count);
    return count;
}

static int wanted_count(Layer *layers, size_t count, Layer *layer, Form form) {
    const TreeDef *tree = layer->def->tree;
    if (!is_wood(layer) || !layer->def->forms || growth_is_ez_tree(tree->growth) ||
        layer->def->dead == 1.0) {
        return 0;
    }
    const int young = plan_youth(layer);
    if (form == FORM_YOUNG) {
        return young;
    }
    /* A shrub lives under the canopy, and a palm has no limbs to lose. */
    if (tree->growth != GROWTH_NATURAL || tree_is_shrub(tree) ||
        tree_at_last_stage(tree).age < 0.5 * MATURE_AGE ||
        (young > 0 && layer->forms.young_below > layer->def->scale[1])) {
        return 0;
    }
    if (!is_close(expected_neighbourhood(layers, count, layer))) {
        return 0;
    }
    if (form == FORM_EDGE) {
        return layer->forms.crowding >= CROWDED;
    }
    return is_open_grown(tree) ? MIN(own_count(layer), MOST_INTERIOR_VARIANTS) : 0;
}

/* Every layer gets one form before any gets the next, so the forms that show most come first. */
void layer_forms_add_picked(Layer *layers, size_t count, int variants, double vertices) {
    for (Form form = FORM_INTERIOR; form <= FORM_YOUNG; form++) {
        for (Layer *layer = layers; layer < layers + count; layer++) {
            const int wanted =
                layer->kind == LAYER_TREE ? wanted_count(layers, count, layer, form) : 0;
            if (wanted == 0 || wanted > variants) {
                continue;
            }
            add_run(layer, form, wanted);
            const double added = layer_most_vertices(layer, layer->forms.runs[form]);
            if (added > vertices) {
                layer->variant_count -= wanted;
                layer->forms.runs[form] = (VariantRun){0};
            } else {
                variants -= wanted;
                vertices -= added;
            }
        }
    }
}

Form layer_variant_form(const Layer *layer, int variant) {
    for (Form form = FORM_DEAD; form < FORM_COUNT; form++) {
        const VariantRun run = layer->forms.runs[form];
        if (variant >= run.first && variant < run.first + run.count) {
            return form;
        }
    }
    return FORM_OWN;
}

double layer_variant_size(const Layer *layer, int variant) {
    const Form form = layer_variant_form(layer, variant);
    const int index = variant - layer->forms.runs[form].first;
    if (form == FORM_YOUNG) {
        return layer->def->scale[0] * exact_pow(layer->forms.young_ratio, index + 0.5);
    }
    return form == FORM_SAPLING ? SAPLING_SIZE * (index + 1) : 1.0;
}

double layer_forms_greatest_scale(const Layer *layer, int variant) {
    const Form form = layer_variant_form(layer, variant);
    if (form == FORM_YOUNG) {
        return sqrt(layer->forms.young_ratio);
    }
    return form == FORM_SAPLING ? SAPLING_MOST_SCALE : layer->def->scale[1];
}

/* A sapling among taller trees is a whip, with one leader. */
static void make_young(TreeDef *def, const TreeDef *mature, Form form, double height) {
    def->crowding *= form == FORM_YOUNG ? YOUNG_CROWDING : 0.0;
    def->age = MIN(def->age, tree_age_at_height(mature, height / tree_form_stretch(def)));
    def->height = height;
    if (form == FORM_SAPLING && !tree_is_shrub(def)) {
        def->trunk.stems = 1;
        def->branch.children[0] *= MIN(mature->trunk.stems, 2);
        def->branch.radius[0] *= SAPLING_GIRTH;
    }
}

void layer_forms_shape(const Layer *layer, int variant, TreeDef *def) {
    const Form form = layer_variant_form(layer, variant);
    const double own_stretch = tree_form_stretch(def);
    def->crowding = layer->forms.crowding;
    if (is_set(def->height)) {
        /* Scaled back to that height, its crown would be too narrow to close the canopy. */
        def->crown.width *= tree_form_stretch(def) / own_stretch;
    }
    def->variety = MAX(def->variety, 1.0);
    if (form == FORM_EDGE) {
        def->one_sided = 1.0;
    } else if (form == FORM_YOUNG || form == FORM_SAPLING) {
        make_young(def, layer->def->tree, form,
                   layer->forms.height * layer_variant_size(layer, variant));
    } else if (form != FORM_INTERIOR) {
        def->state = (int)dead_forms[form].state;
        def->decay = dead_forms[form].decays[variant - layer->forms.runs[form].first];
    }
}

bool layer_minds_neighbours(const Layer *layer) {
    const VariantRun *runs = layer->forms.runs;
    return runs[FORM_INTERIOR].count + runs[FORM_EDGE].count + runs[FORM_FALLEN].count +
               runs[FORM_SAPLING].count >
           0;
}
