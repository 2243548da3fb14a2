#include "export/gltf/tree/tree_asset.h"

#include <assert.h>

#include "export/gltf/asset/gltf_hull.h"
#include "export/gltf/tree/tree_impostor.h"

#define LONE_DECIMALS 10
#define WOOD_DECIMALS 4 /* a wood repeats them for every tree */
#define DISTANCE_DECIMALS 2

static_assert(IMPOSTOR_LEVEL < MAX_ASSET_LEVELS, "a layout holds every level");

/* At 1080 lines and 60 degrees, the last is where a texel of the usual impostor is
 * about a pixel. */
const double tree_level_ends[IMPOSTOR_LEVEL] = {3.85, 5.5, 7.0};

/* Where each level has a file, the impostor needs one more sink, so the caller must ask for it. */
int tree_asset_level_count(const weald_export_def *export) {
    const bool needs_sink = export->lods && engine_traits(export->engine).lods == LODS_IN_OWN_FILES;
    return needs_sink && !export->impostors ? TREE_LEVEL_COUNT : IMPOSTOR_LEVEL + 1;
}

/* Whoever brings their own bark or asks for larger pictures cares more for them than
 * for the bytes. */
GltfPicture tree_asset_bark_compression(const TreeDef *def, const weald_export_def *export) {
    const bool is_chosen =
        export->texture_size > TREE_PAINTED_SIZE || def->bark.image || def->bark.normal_image;
    return is_chosen ? GLTF_FINE_TILE : GLTF_SMALL_TILE;
}

static int size_decimals(const TreeAsset *asset) {
    return asset->is_in_a_wood ? WOOD_DECIMALS : LONE_DECIMALS;
}

static void write_point(Gltf *gltf, const char *key, Vec3 point, int decimals) {
    gltf_rounded(gltf, key, (const double[]){point.x, point.y, point.z}, 3, decimals);
}

void tree_asset_write_collider(Gltf *gltf, const TreeAsset *asset) {
    const Capsule *capsule = &asset->tree->collider;
    gltf_object(gltf, "collider");
    gltf_text(gltf, "type", "capsule");
    write_point(gltf, "bottom", capsule->bottom, size_decimals(asset));
    write_point(gltf, "top", capsule->top, size_decimals(asset));
    gltf_rounded_number(gltf, "radius", capsule->radius, size_decimals(asset));
    gltf_end(gltf);
}

static void write_size(Gltf *gltf, const void *subject) {
    const TreeAsset *asset = subject;
    gltf_rounded_number(gltf, "height", asset->tree->high.y, size_decimals(asset));
    tree_asset_write_collider(gltf, asset);
}

/* All but "lods", which asset_add_nodes() gives a node. */
static void write_members(Gltf *gltf, const TreeAsset *asset, int level) {
    write_size(gltf, asset);
    gltf_number(gltf, "level", level);
    if (asset->snow_depth > 0.0) {
        gltf_number(gltf, "snowDepth", asset->snow_depth);
    }
    if (asset->tree->sway != 1.0f) {
        gltf_rounded_number(gltf, "sway", asset->tree->sway, DISTANCE_DECIMALS);
    }
    if (level == 0 && asset->layout.level_count > 1) {
        const Tree *tree = asset->tree;
        const double size = tree_lies_low(tree) ? tree_low_size(tree) : tree->high.y;
        double ends[IMPOSTOR_LEVEL];
        for (size_t i = 0; i < COUNT_OF(ends); i++) {
            ends[i] = tree_level_ends[i] * size;
        }
        gltf_rounded(gltf, "lodEnds", ends, (size_t)asset->layout.level_count - 1,
                     DISTANCE_DECIMALS);
    }
    if (level == IMPOSTOR_LEVEL) {
        gltf_object(gltf, "impostor");
        gltf_number(gltf, "radius", asset->impostor_size.radius);
        gltf_number(gltf, "height", asset->impostor_size.height);
        gltf_vec3(gltf, "center", impostor_center(asset->impostor_size));
        gltf_end(gltf);
    }
}

/* Gives the open mesh its extras, and closes it. */
static void end_mesh(Gltf *gltf, const TreeAsset *asset, int level) {
    gltf_begin_extras(gltf);
    write_members(gltf, asset, level);
    if (level == 0 && asset->layout.level_count > 1) {
        gltf_integers(gltf, "lods", asset->layout.meshes + 1,
                      (size_t)asset->layout.level_count - 1);
    }
    gltf_end_extras(gltf);
    gltf_end(gltf);
}

static void add_impostor(Gltf *gltf, TreeAsset *asset, const char *name) {
    Impostor impostor = {0};
    gltf->json.failed =
        gltf->json.failed ||
        !tree_impostor_bake(&impostor, asset->tree, asset->skin, asset->texture_size,
                            asset->snow_depth, gltf->json.error);
    if (!gltf->json.failed) {
        asset->impostor_size = impostor.size;
        gltf_begin_impostor_mesh(gltf, name, asset->tree, &impostor,
                                 asset->is_in_a_wood ? asset->layout.name.text : "");
        end_mesh(gltf, asset, IMPOSTOR_LEVEL);
    }
    impostor_release(&impostor);
}

void tree_asset_add_meshes(Gltf *gltf, TreeAsset *asset, const GltfTreeMaterials *materials) {
    AssetLayout *layout = &asset->layout;
    /* The finest names the others, which will follow it. */
    for (int i = 0; i < layout->level_count; i++) {
        layout->meshes[i] = gltf->counts[GLTF_MESHES] + i;
    }
    for (int i = 0; i < layout->level_count; i++) {
        const int level = layout->first_level + i;
        const Name name = asset_mesh_name(layout, i);
        if (level == IMPOSTOR_LEVEL) {
            add_impostor(gltf, asset, name.text);
        } else {
            gltf_begin_tree_mesh(gltf, name.text, asset->tree, level, materials,
                                 layout->engine.lightmaps);
            end_mesh(gltf, asset, level);
        }
    }
    layout->body = "trunk";
    if (asset_wants_hull(layout)) {
        layout->hull =
            gltf_add_capsule_hull(gltf, asset_hull_name(layout).text, &asset->tree->collider);
    }
}

static void describe_lone_tree(Gltf *gltf, const void *subject) {
    const TreeAsset *asset = subject;
    write_members(gltf, asset, asset->layout.first_level);
}

void tree_asset_add_nodes(Gltf *gltf, const TreeAsset *asset, const Placement *placement,
                          NodeList *nodes) {
    /* A node with a body of its own need not repeat what its mesh says of the collider. */
    const bool has_body = asset->layout.engine.hull == HULL_AS_GODOT_CHILD;
    AssetDescriber *describe_in_a_wood = has_body ? NULL : write_size;
    asset_add_nodes(gltf, &asset->layout, placement,
                    asset->is_in_a_wood ? describe_in_a_wood : describe_lone_tree, asset, nodes);
}
