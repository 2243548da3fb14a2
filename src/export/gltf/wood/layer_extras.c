#include "export/gltf/wood/layer_extras.h"

#define DECIMALS 4

/* How a loader should draw a layer. Distances are in heights of a plant. */
typedef struct Drawing {
    const char *shading;
    double pliancy;
    bool casts;
    const double *level_ends;
    size_t level_end_count;
    double thins_from, gone_at; /* 0 for what is drawn to the distance */
} Drawing;

static const double model_level_ends[PROP_LEVEL_COUNT - 1] = {8.0, 25.0};

static const Drawing tufts = {
    .shading = "herb", .pliancy = 1.0, .thins_from = 40.0, .gone_at = 150.0};
static const Drawing trees = {
    .shading = "tree",
    .casts = true,
    .level_ends = tree_level_ends,
    .level_end_count = COUNT_OF(tree_level_ends),
};
static const Drawing models = {
    .shading = "model",
    .casts = true,
    .level_ends = model_level_ends,
    .level_end_count = COUNT_OF(model_level_ends),
    .thins_from = 210.0,
    .gone_at = 300.0, /* where it is some three pixels tall */
};

static Drawing drawing_of(const Layer *layer) {
    if (!layer || layer->kind == LAYER_TREE) {
        return layer ? trees : tufts;
    }
    if (layer->kind == LAYER_MODEL) {
        Drawing drawing = models;
        drawing.pliancy = layer->def->bend;
        return drawing;
    }
    const PropTraits *traits = layer_prop_traits(layer->def);
    return (Drawing){
        .shading = traits->bedded ? "stone" : "herb",
        .pliancy = traits->bedded ? 0.0 : traits->pliancy,
        .casts = traits->casts,
        .level_ends = traits->level_ends,
        .level_end_count = COUNT_OF(traits->level_ends),
        .thins_from = traits->thins_from,
        .gone_at = traits->gone_at,
    };
}

void layer_extras_begin_variant(Bytes *variants, const LayerAsset *asset, int variant) {
    Gltf *gltf = asset->gltf;
    const double blade = scene_grass(&asset->world->def).height;
    const Extent extent = asset->layer ? layer_extent(asset->layer, variant)
                                       : (Extent){.height = blade, .reach = blade};
    gltf_begin_in(gltf, variants);
    gltf_text(gltf, "name", asset->name.text);
    gltf_number(gltf, "height", extent.height);
    gltf_number(gltf, "reach", extent.reach);
    if (asset->layer && asset->layer->kind == LAYER_TREE) {
        gltf_text(gltf, "form", form_names[layer_variant_form(asset->layer, variant)]);
    }
    layer_asset_describe(asset);
}

void layer_extras_add_variant(Bytes *variants, const LayerAsset *asset,
                              const Instances *instances) {
    if (!asset->gltf->json.failed) {
        layer_extras_begin_variant(variants, asset, instances->plants->variant);
        instances_write(instances, asset->gltf);
        gltf_end(asset->gltf);
    }
}

void layer_extras_add(Bytes *layers, const LayerAsset *asset, int group, const Bytes *variants) {
    Gltf *gltf = asset->gltf;
    const Drawing drawing = drawing_of(asset->layer);
    gltf_begin_in(gltf, layers);
    gltf_text(gltf, "name", name_of_layer(asset->layer).text);
    if (group != GLTF_NONE) {
        gltf_number(gltf, "node", group);
    }
    gltf_text(gltf, "kind", asset->layer ? layer_kind_name(asset->layer) : "grass");
    gltf_text(gltf, "shading", drawing.shading);
    gltf_number(gltf, "pliancy", drawing.pliancy);
    gltf_boolean(gltf, "castsShadow", drawing.casts);
    gltf_rounded(gltf, "levelEnds", drawing.level_ends, drawing.level_end_count, DECIMALS);
    if (drawing.gone_at > 0.0) {
        gltf_number(gltf, "thinsFrom", drawing.thins_from);
        gltf_number(gltf, "goneAt", drawing.gone_at);
    }
    gltf_list(gltf, "variants", variants);
    gltf_end(gltf);
}
