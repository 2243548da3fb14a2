#include "world/layer_sharing.h"

#include <string.h>

#include "settings/compare.h"

enum {
    MESHES = 1 << 0,
    SKIN = 1 << 1,
};

/* A setting that is not named here has both made again. */
static const ParamEffect layer_effects[] = {
    {"at", 0},
    {"density", 0},
    {"spacing", 0},
    {"scale", 0},
    {"slope", 0},
    {"altitude", 0},
    {"water", 0},
    {"radius", 0},
    {"shade", 0},
    {"drift", 0},
    {"mask", 0},
    {"grayDensity", 0},
    {"variants", 0}, /* their number is compared instead */
    {"height", MESHES},
    {"tree.seed", MESHES},
    {"tree.growth", MESHES},
    {"tree.height", MESHES},
    {"tree.age", MESHES},
    {"tree.detail", MESHES},
    {"tree.type", MESHES},
    {"tree.trunk", MESHES},
    {"tree.crown", MESHES},
    {"tree.branch", MESHES},
    {"tree.trellis", MESHES},
    {"tree.bark.tint", 0},
    {"tree.bark.flatShading", MESHES},
    {"tree.bark.textureScale", MESHES},
    {"tree.leaves.color", SKIN},
    {"tree.leaves.tint", 0},
    {"tree.leaves.billboard", MESHES},
    {"tree.leaves.angle", MESHES},
    {"tree.leaves.count", MESHES},
    {"tree.leaves.start", MESHES},
    {"tree.leaves.size", MESHES},
    {"tree.leaves.sizeVariance", MESHES},
    {"tree.leaves.alphaTest", MESHES},
    {"tree.leaves.roundedNormals", MESHES},
    {"tree.leaves.droop", MESHES},
    {"tree.leaves.flatness", MESHES},
    {"", MESHES | SKIN},
};

static const Layer *namesake(const Layer *layer, LayerSpan others) {
    for (size_t i = 0; i < others.count; i++) {
        if (strcmp(others.items[i].def->name, layer->def->name) == 0) {
            return &others.items[i];
        }
    }
    return NULL;
}

const Layer *layer_find_twin(const Layer *layer, LayerSpan others) {
    for (size_t i = 0; layer->kind == LAYER_TREE && i < others.count; i++) {
        const Layer *other = &others.items[i];
        if (other->kind == LAYER_TREE &&
            !(params_compare(&layer_table, other->def, layer->def, layer_effects) & SKIN)) {
            return other;
        }
    }
    return NULL;
}

void layer_take_skin(Layer *layer, const Layer *twin) {
    layer->skin = twin->skin;
    tree_material_tint(&layer->skin, layer->def->tree);
}

Shared layer_share(Layer *layer, LayerSpan earlier) {
    const Layer *old = namesake(layer, earlier);
    if (!old) {
        return (Shared){0};
    }
    const unsigned changed = params_compare(&layer_table, old->def, layer->def, layer_effects);
    const Shared shared = {
        .meshes = !(changed & MESHES) && old->seed == layer->seed &&
                  old->variant_count == layer->variant_count,
        .skin = !(changed & SKIN) && layer->kind == LAYER_TREE,
    };
    if (shared.meshes) {
        free(layer->trees);
        free(layer->props);
        layer->trees = old->trees;
        layer->props = old->props;
    }
    if (shared.skin) {
        layer_take_skin(layer, old);
    }
    return shared;
}

void layer_disown(Layer *layer, LayerSpan others) {
    for (const Layer *other = others.items; other < others.items + others.count; other++) {
        if (layer->trees == other->trees) {
            layer->trees = NULL;
        }
        if (layer->props == other->props) {
            layer->props = NULL;
        }
        if (layer->skin.leaves.pixels == other->skin.leaves.pixels) {
            layer->skin = (TreeMaterial){0};
        }
    }
}
