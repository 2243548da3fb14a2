/* A prop, a model or grass in a glTF file: its materials, its meshes and its collider. */
#pragma once

#include "export/convex_hull.h"
#include "export/gltf/asset/asset_nodes.h"
#include "export/gltf/prop/gltf_stone.h"

/* One serves each variant of a layer in turn. */
typedef struct PropAsset {
    /* The caller sets these, and zeros the rest. */
    Gltf *gltf;
    const weald_export_def *def;
    AssetLayout layout; /* anew for each variant */

    bool has_herb_material;
    int herb_material;
    StonePictures stone_pictures;

    /* Of the variant in hand. */
    const PropTraits *traits; /* NULL unless it is a prop */
    double height;
    size_t triangles; /* of its first mesh */
    ConvexHull collider;
} PropAsset;

/* Each adds a variant's meshes, and takes it in hand. `owner` names a material that the variants
 * share. */
void prop_asset_add_prop(PropAsset *asset, const Prop *prop, const PropTraits *traits,
                         const char *owner);
void prop_asset_add_model(PropAsset *asset, const Layer *layer);
void prop_asset_add_grass(PropAsset *asset, const Shape *shape, double height);

/* The member "collider" of the open object, if it is solid. */
void prop_asset_write_collider(const PropAsset *asset);

/* Only what stands alone repeats its height and collider in its node. */
void prop_asset_add_nodes(const PropAsset *asset, const Placement *placement, bool is_alone,
                          NodeList *nodes);

void prop_asset_release(PropAsset *asset);
