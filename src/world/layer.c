#include "world/layer.h"

#include <stdio.h>

#include "base/hash.h"

#define HEIGHT_WITHOUT_ONE 12.0 /* m, for a tree whose settings give none, such as EZ-Tree's */
#define SCATTERED_VARIANTS 3

/* One job: a variant to grow, or with SKIN_JOB the layer's pictures to paint. */
#define SKIN_JOB (-1)
typedef struct LayerJob {
    Layer *layer;
    int variant;
} LayerJob;

typedef ARRAY_OF(LayerJob) LayerJobs;

const char *layer_kind_name(LayerKind kind) {
    static const char *const names[] = {[LAYER_TREE] = "tree"};
    return names[kind];
}

void layer_mesh_name(const Layer *layer, int variant, char name[MESH_NAME_SIZE]) {
    snprintf(name, MESH_NAME_SIZE, "%s_%d", layer->def->name, variant);
}

/* A shallow copy. The first variant keeps the tree's own seed, so it is the tree that was tuned. */
static TreeDef variant_def(const Layer *layer, int variant) {
    TreeDef def = *layer->def->tree;
    if (variant > 0) {
        def.seed = hash_mix(layer->seed ^ hash_seed(def.seed), (uint32_t)variant);
    }
    if (is_set(layer->def->height)) {
        def.height = layer->def->height;
    } else if (!is_set(def.height) && def.growth != GROWTH_NATURAL) {
        def.height = HEIGHT_WITHOUT_ONE;
    }
    return def;
}

static bool run_layer_job(void *context, size_t index, weald_error *error) {
    const LayerJob job = ((const LayerJob *)context)[index];
    Layer *layer = job.layer;
    const TreeDef def = variant_def(layer, job.variant);
    const bool done = job.variant == SKIN_JOB
                          ? tree_skin_paint(&layer->skin, &def, SKIN_USUAL_SIZE, error)
                          : tree_build(&layer->trees[job.variant], &def, error);
    if (!done) {
        error_prefix(error, "layers.%s", layer->def->name);
    }
    return done;
}

static bool check_range(const LayerDef *def, const char *key, const double range[2],
                        weald_error *error) {
    if (range[0] > range[1]) {
        return FAIL(error, "layers.%s.%s is [%g, %g]; expected the lower number first", def->name,
                    key, range[0], range[1]);
    }
    return true;
}

static bool check_def(const LayerDef *def, weald_error *error) {
    if (!def->tree) {
        return FAIL(error, "layers.%s has nothing to plant; expected a tree", def->name);
    }
    return check_range(def, "scale", def->scale, error) &&
           check_range(def, "slope", def->slope, error) &&
           check_range(def, "altitude", def->altitude, error) &&
           check_range(def, "water", def->water, error) &&
           check_range(def, "radius", def->radius, error);
}

static bool plan_layer(Layer *layer, const LayerDef *def, uint32_t seed, LayerJobs *jobs,
                       weald_error *error) {
    if (!check_def(def, error)) {
        return false;
    }
    const int usual_count = def->density > 0.0 ? SCATTERED_VARIANTS : 1;
    const int count = def->variants > 0 ? def->variants : usual_count;
    layer->def = def;
    layer->kind = LAYER_TREE;
    layer->seed = hash_text(seed, def->name);
    layer->trees = allocate(count, sizeof *layer->trees, error);
    if (!layer->trees) {
        return false;
    }
    layer->variant_count = count;
    for (int variant = SKIN_JOB; variant < count; variant++) {
        const LayerJob job = {layer, variant};
        if (!ARRAY_PUSH(jobs, job, error)) {
            return false;
        }
    }
    return true;
}

static void measure_layer(Layer *layer) {
    const double scale = layer->def->density > 0.0 ? MAX(layer->def->scale[1], 1.0) : 1.0;
    for (int i = 0; i < layer->variant_count; i++) {
        const Tree *tree = &layer->trees[i];
        const double along_x = MAX(-tree->low.x, tree->high.x);
        const double along_z = MAX(-tree->low.z, tree->high.z);
        const double reach = MAX(MAX(along_x, along_z), tree->crown_radius);
        layer->height = MAX(layer->height, scale * tree->high.y);
        layer->reach = MAX(layer->reach, scale * reach);
        layer->foot_radius = MAX(layer->foot_radius, scale * tree->foot_radius);
    }
}

bool layers_grow(Layer *layers, const LayerDef *defs, size_t count, uint32_t seed, Jobs *jobs,
                 weald_error *error) {
    LayerJobs work = {0};
    bool grown = true;
    int tree_count = 0;
    for (size_t i = 0; grown && i < count; i++) {
        grown = plan_layer(&layers[i], &defs[i], seed, &work, error);
        layers[i].first_variant = tree_count;
        tree_count += layers[i].variant_count;
    }
    if (grown && tree_count > MAX_TREE_VARIANTS) {
        grown = FAIL(error, "the layers have %d variants of tree in all; the limit is %d",
                     tree_count, MAX_TREE_VARIANTS);
    }
    grown = grown && jobs_run(jobs, work.count, run_layer_job, work.items, error);
    for (size_t i = 0; grown && i < count; i++) {
        measure_layer(&layers[i]);
    }
    free(work.items);
    return grown;
}

void layer_release(Layer *layer) {
    for (int i = 0; i < layer->variant_count; i++) {
        tree_release(&layer->trees[i]);
    }
    free(layer->trees);
    tree_skin_release(&layer->skin);
    *layer = (Layer){0};
}
