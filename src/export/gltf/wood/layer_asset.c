#include "export/gltf/wood/layer_asset.h"

#include "assets/prop/prop_season.h"
#include "export/gltf/tree/tree_snow.h"
#include "export/grass_meshes.h"
#include "world/layer_assets.h"
#include "world/season/season_skin.h"

static bool is_tree(const LayerAsset *asset) {
    return asset->layer && asset->layer->kind == LAYER_TREE;
}

static void add_tree_materials(LayerAsset *asset, const Tree *tree) {
    Gltf *gltf = asset->gltf;
    const TreeDef in_season = layer_tree_in_season(asset->world, asset->layer);
    const TreeDef *def = &in_season;
    const int size = asset->def->texture_size;
    TreeMaterial resized = {0};
    TreeMaterial usual = asset->skin;
    usual.leaves = *tree_leaves_of_usual_size(&usual.leaves); /* a wood must stay small */
    asset->tree_materials.snow_depth = asset->def->snow_depth;
    if (size == TREE_TEXTURE_SIZE_AUTO ||
        tree_material_paint(&resized, def, size, gltf->json.error)) {
        gltf_add_tree_materials(
            gltf, &asset->tree_materials, tree, size == TREE_TEXTURE_SIZE_AUTO ? &usual : &resized,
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
    const double snow = asset->def->snow_depth;
    if (budget == 0 || tree_triangles_with_snow(&tree->levels[0], snow) <= budget) {
        return tree;
    }
    JsonWriter *json = &asset->gltf->json;
    const TreeDef def = layer_variant_def(asset->layer, variant);
    tree_release(&asset->reduced);
    if (!tree_build_with_snow(&asset->reduced, &def, budget, snow, json->error)) {
        error_prefix(json->error, "layers.%s", asset->layer->def->name);
        json->failed = true;
        return NULL;
    }
    return &asset->reduced;
}

static void add_tree(LayerAsset *asset, int variant) {
    const Tree *tree = tree_within_budget(asset, variant);
    JsonWriter *json = &asset->gltf->json;
    asset->has_skin =
        asset->has_skin || (tree && layer_borrow_skin(asset->layer, &asset->skin, json->error));
    if (!tree || !asset->has_skin ||
        !layer_skin_to_season(asset->world, asset->layer, &asset->skin, json->error)) {
        json->failed = true;
        return;
    }
    if (asset->file < IMPOSTOR_LEVEL && gltf_tree_lacks_materials(&asset->tree_materials, tree)) {
        add_tree_materials(asset, tree);
    }
    asset->tree = (TreeAsset){
        .layout = asset_layout(asset->def, asset->name, tree_asset_level_count(asset->def),
                               asset->file, asset->has_spare_levels),
        .tree = tree,
        .skin = &asset->skin,
        .texture_size = asset->def->texture_size,
        .snow_depth = asset->def->snow_depth,
        .is_in_a_wood = true,
    };
    tree_asset_add_meshes(asset->gltf, &asset->tree, &asset->tree_materials);
    asset->triangles = tree_triangles_with_snow(
        &tree->levels[MIN(asset->file, TREE_LEVEL_COUNT - 1)], asset->def->snow_depth);
}

static void add_grass(LayerAsset *asset, GrassMesh mesh) {
    JsonWriter *json = &asset->gltf->json;
    const GrassDef grass = scene_grass(&asset->world->def);
    Shape shape = {0};
    if (grass_mesh_build(&shape, &grass, mesh, json->error)) {
        prop_asset_add_grass(&asset->prop, &shape, grass.height);
    } else {
        json->failed = true;
    }
    shape_release(&shape);
}

static void add_prop(LayerAsset *asset, int variant) {
    const Layer *layer = asset->layer;
    JsonWriter *json = &asset->gltf->json;
    prop_release(&asset->in_season);
    if (!prop_copy_in_season(&asset->in_season, &layer->props[variant], layer->def->prop,
                             asset->world->def.season, json->error)) {
        json->failed = true;
        return;
    }
    /* Copies share a picture, so they have moss only if they all lie in shade. */
    asset->prop.stone_pictures.shade = (float)layer->rules.shade.low;
    prop_asset_add_prop(&asset->prop, &asset->in_season, layer_prop_traits(layer->def),
                        name_of_layer(layer).text);
}

static void add_other(LayerAsset *asset, int variant) {
    const Layer *layer = asset->layer;
    PropAsset *prop = &asset->prop;
    prop->gltf = asset->gltf;
    prop->def = asset->def;
    prop->layout = asset_layout(asset->def, asset->name, layer ? PROP_LEVEL_COUNT : 1, asset->file,
                                asset->has_spare_levels);
    if (!layer) {
        add_grass(asset, (GrassMesh)variant);
    } else if (layer->kind == LAYER_MODEL) {
        prop_asset_add_model(prop, layer);
    } else {
        add_prop(asset, variant);
    }
    asset->triangles = prop->triangles;
}

void layer_asset_add_variant(LayerAsset *asset, int variant) {
    if (asset->gltf->json.failed) {
        return;
    }
    asset->name = name_of_mesh(asset->layer, variant);
    if (is_tree(asset)) {
        add_tree(asset, variant);
    } else {
        add_other(asset, variant);
    }
}

void layer_asset_describe(const LayerAsset *asset) {
    const AssetLayout *layout = is_tree(asset) ? &asset->tree.layout : &asset->prop.layout;
    gltf_integers(asset->gltf, "meshes", layout->meshes, (size_t)layout->level_count);
    if (is_tree(asset)) {
        tree_asset_write_collider(asset->gltf, &asset->tree);
    } else {
        prop_asset_write_collider(&asset->prop);
    }
}

void layer_asset_add_nodes(const LayerAsset *asset, const Placement *placement, NodeList *nodes) {
    if (asset->gltf->json.failed) {
        return;
    }
    if (is_tree(asset)) {
        tree_asset_add_nodes(asset->gltf, &asset->tree, placement, nodes);
    } else {
        prop_asset_add_nodes(&asset->prop, placement, asset->is_alone, nodes);
    }
}

void layer_asset_release(LayerAsset *asset) {
    if (asset->has_skin) {
        layer_return_skin(asset->layer);
    }
    tree_release(&asset->reduced);
    prop_release(&asset->in_season);
    prop_asset_release(&asset->prop);
}
