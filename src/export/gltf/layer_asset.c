#include "export/gltf/layer_asset.h"

#include "assets/tree/tree_part.h"
#include "export/gltf/gltf_model.h"
#include "export/gltf/gltf_shape.h"
#include "export/grass_meshes.h"

static bool is_tree(const LayerAsset *asset) {
    return asset->layer && asset->layer->kind == LAYER_TREE;
}

static void add_tree_materials(LayerAsset *asset, const Tree *tree) {
    Gltf *gltf = asset->gltf;
    const TreeDef *def = asset->layer->def->tree;
    const int size = asset->def->texture_size;
    TreeMaterial resized = {0};
    if (size == TREE_TEXTURE_SIZE_AUTO ||
        tree_material_paint(&resized, def, size, gltf->json.error)) {
        asset->tree_materials = gltf_add_tree_materials(
            gltf, tree, size == TREE_TEXTURE_SIZE_AUTO ? &asset->layer->skin : &resized,
            tree_asset_bark_compression(def, asset->def), name_of_layer(asset->layer).text);
    } else {
        gltf->json.failed = true;
    }
    tree_material_release(&resized);
}

/* NULL after a failure. */
static const Tree *tree_within_budget(LayerAsset *asset, int variant) {
    const Tree *tree = &asset->layer->trees[variant];
    const size_t budget = asset->def->triangles;
    if (budget == 0 || tree_mesh_triangles(&tree->levels[0]) <= budget) {
        return tree;
    }
    JsonWriter *json = &asset->gltf->json;
    const TreeDef def = layer_variant_def(asset->layer, variant);
    tree_release(&asset->reduced);
    if (!tree_build_within(&asset->reduced, &def, budget, json->error)) {
        error_prefix(json->error, "layers.%s", asset->layer->def->name);
        json->failed = true;
        return NULL;
    }
    return &asset->reduced;
}

static void add_tree(LayerAsset *asset, int variant) {
    const Tree *tree = tree_within_budget(asset, variant);
    if (!tree) {
        return;
    }
    if (!asset->has_materials) {
        add_tree_materials(asset, tree);
    }
    const EngineTraits engine = engine_traits(asset->def->engine);
    asset->tree = (TreeAsset){
        .name = asset->name.text,
        .tree = tree,
        .engine = engine,
        .first_level = asset->file,
        .level_count = asset->def->lods && engine.lods != LODS_IN_OWN_FILES ? TREE_LEVEL_COUNT : 1,
    };
    tree_asset_add_meshes(asset->gltf, &asset->tree, &asset->tree_materials);
    asset->triangles = tree_mesh_triangles(&tree->levels[asset->file]);
}

static void add_shape(LayerAsset *asset, const Shape *shape) {
    if (!asset->has_materials) {
        const Layer *layer = asset->layer;
        const Name name =
            layer ? name_format("%s_%s", layer_kind_name(layer), name_of_layer(layer).text)
                  : name_of_layer(NULL);
        asset->material = gltf_add_shape_material(asset->gltf, name.text);
    }
    asset->mesh = gltf_add_shape(asset->gltf, asset->name.text, shape, asset->material);
    asset->triangles = shape->indices.count / 3;
}

/* Herbs come in tens of thousands, and an engine draws every one at the level that it is given. */
static void add_prop(LayerAsset *asset, int variant) {
    const int finest = asset->layer->def->prop->traits.solid ? 0 : 1;
    const int level = MIN(finest + asset->file, PROP_LEVEL_COUNT - 1);
    add_shape(asset, &asset->layer->props[variant].levels[level].shape);
}

static void add_grass(LayerAsset *asset, GrassMesh mesh) {
    JsonWriter *json = &asset->gltf->json;
    Shape shape = {0};
    if (grass_mesh_build(&shape, &asset->world->def.grass, mesh, json->error)) {
        add_shape(asset, &shape);
    } else {
        json->failed = true;
    }
    shape_release(&shape);
}

void layer_asset_add_variant(LayerAsset *asset, int variant) {
    if (asset->gltf->json.failed) {
        return;
    }
    asset->name = name_of_mesh(asset->layer, variant);
    if (!asset->layer) {
        add_grass(asset, (GrassMesh)variant);
    } else if (is_tree(asset)) {
        add_tree(asset, variant);
    } else if (asset->layer->kind == LAYER_MODEL) {
        asset->mesh = gltf_add_model(asset->gltf, asset->layer, asset->def->texture_size);
        asset->triangles = asset->layer->def->model->index_count / 3;
    } else {
        add_prop(asset, variant);
    }
    asset->has_materials = true;
}

void layer_asset_add_nodes(const LayerAsset *asset, const Placement *placement, NodeList *nodes) {
    Gltf *gltf = asset->gltf;
    if (gltf->json.failed) {
        return;
    }
    if (is_tree(asset)) {
        tree_asset_add_nodes(gltf, &asset->tree, placement, nodes);
    } else {
        const Name name = name_numbered(asset->name.text, placement->number);
        gltf_list_node(gltf, nodes, gltf_add_node(gltf, name, asset->mesh, placement));
    }
}

void layer_asset_release(LayerAsset *asset) {
    tree_release(&asset->reduced);
}
