#include "world/layer_assets.h"

#include "base/hash.h"

/* One asset to make, for the first layer that wants it. */
typedef struct AssetJob {
    const Layer *layer;
    int slot;
} AssetJob;

typedef ARRAY_OF(AssetJob) AssetJobs;

/* Where the prop gives a seed, the first variant keeps it, so it is the prop that was tuned. */
static AssetDef prop_variant_def(const Layer *layer, int variant) {
    const LayerDef *settings = layer->def;
    AssetDef def = {.kind = ASSET_PROP, .prop = *settings->prop};
    PropTraits *traits = &def.prop.traits;
    traits->height = is_set(settings->height) ? settings->height : traits->height;
    traits->color = settings->color != NO_COLOR ? settings->color : traits->color;
    const bool has_seed = is_set(def.prop.seed);
    const uint32_t own = has_seed ? prop_own_seed(&def.prop) : 0;
    def.prop_seed = has_seed && variant == 0 ? own : hash_mix(layer->seed ^ own, (uint32_t)variant);
    return def;
}

static bool uses_slot(const Layer *layer, int slot) {
    return slot < SLOT_FIRST_VARIANT
               ? layer->kind == LAYER_TREE
               : layer->kind != LAYER_MODEL && slot < SLOT_FIRST_VARIANT + layer->variant_count;
}

static TreeDef summer_def(const Layer *layer) {
    TreeDef def = *layer->def->tree;
    def.season = SUMMER;
    return def;
}

static AssetDef def_of_slot(const Layer *layer, int slot) {
    if (slot < SLOT_FIRST_VARIANT) {
        return (AssetDef){slot == SLOT_BARK ? ASSET_BARK : ASSET_LEAVES, .tree = summer_def(layer)};
    }
    const int variant = slot - SLOT_FIRST_VARIANT;
    return layer->kind == LAYER_TREE
               ? (AssetDef){ASSET_TREE, .tree = layer_variant_def(layer, variant)}
               : prop_variant_def(layer, variant);
}

static Asset *find_asset(LayerSpan layers, AssetKey key) {
    for (size_t i = 0; i < layers.count; i++) {
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            Asset *asset = layers.items[i].assets[slot];
            if (asset && asset->key == key) {
                return asset;
            }
        }
    }
    return NULL;
}

static bool fill_slot(Layer *layer, int slot, LayerSpan own, LayerSpan earlier, AssetJobs *work,
                      weald_error *error) {
    const AssetDef def = def_of_slot(layer, slot);
    const AssetKey key = asset_key(&def);
    Asset *known = find_asset(earlier, key);
    known = known ? known : find_asset(own, key);
    layer->assets[slot] = known ? asset_share(known) : asset_create(def.kind, key, error);
    const AssetJob job = {layer, slot};
    return known || (layer->assets[slot] && ARRAY_PUSH(work, job, error));
}

static bool run_job(void *context, size_t index, weald_error *error) {
    const AssetJob job = ((const AssetJob *)context)[index];
    const AssetDef def = def_of_slot(job.layer, job.slot);
    const bool made = asset_make(job.layer->assets[job.slot], &def, error);
    if (!made) {
        error_prefix(error, "layers.%s", job.layer->def->name);
    }
    return made;
}

static Pictures *pictures_in(const Layer *layer, int slot) {
    return &layer->assets[slot]->pictures;
}

static TreeMaterial skin_of(const Layer *layer, const TreeMaterial *bark,
                            const TreeMaterial *leaves) {
    TreeMaterial skin = *bark;
    skin.leaves = leaves->leaves;
    tree_material_tint(&skin, layer->def->tree);
    return skin;
}

bool layer_borrow_skin(const Layer *layer, TreeMaterial *skin, weald_error *error) {
    const TreeDef summer = summer_def(layer);
    const TreeDef *def = &summer;
    const TreeMaterial *bark = pictures_borrow(pictures_in(layer, SLOT_BARK), def, error);
    if (!bark) {
        return false;
    }
    const TreeMaterial *leaves = pictures_borrow(pictures_in(layer, SLOT_LEAVES), def, error);
    if (!leaves) {
        pictures_return(pictures_in(layer, SLOT_BARK));
        return false;
    }
    *skin = skin_of(layer, bark, leaves);
    return true;
}

void layer_return_skin(const Layer *layer) {
    pictures_return(pictures_in(layer, SLOT_BARK));
    pictures_return(pictures_in(layer, SLOT_LEAVES));
}

void layer_drop_skin(const Layer *layer) {
    pictures_drop(pictures_in(layer, SLOT_BARK));
    pictures_drop(pictures_in(layer, SLOT_LEAVES));
}

static void copy_assets(Layer *layer) {
    Asset *const *variants = layer->assets + SLOT_FIRST_VARIANT;
    for (int i = 0; layer->props && i < layer->variant_count; i++) {
        layer->props[i] = variants[i]->prop;
    }
    for (int i = 0; layer->trees && i < layer->variant_count; i++) {
        layer->trees[i] = variants[i]->tree;
    }
    if (layer->assets[SLOT_BARK]) {
        layer->skin = skin_of(layer, &pictures_in(layer, SLOT_BARK)->small,
                              &pictures_in(layer, SLOT_LEAVES)->small);
    }
}

bool layers_make_assets(Layer *layers, size_t count, LayerSpan earlier, bool paints, Jobs *jobs,
                        weald_error *error) {
    AssetJobs work = {0};
    bool made = true;
    for (size_t i = 0; i < count; i++) {
        for (int slot = paints ? 0 : SLOT_FIRST_VARIANT; made && slot < SLOT_COUNT; slot++) {
            made = !uses_slot(&layers[i], slot) ||
                   fill_slot(&layers[i], slot, (LayerSpan){layers, i + 1}, earlier, &work, error);
        }
    }
    made = made && jobs_run(jobs, work.count, run_job, work.items, error);
    for (size_t i = 0; made && i < count; i++) {
        copy_assets(&layers[i]);
    }
    free(work.items);
    return made;
}
