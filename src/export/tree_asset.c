#include "export/tree_asset.h"

#include <stdio.h>

#include "export/gltf_hull.h"

#define LOWER_LEVELS (TREE_LEVEL_COUNT - 1)

/* Each level is drawn until the tree is less than this share of the screen's height. */
static const float screen_heights[TREE_LEVEL_COUNT] = {0.5f, 0.1875f, 0.0078125f};

typedef struct Name {
    char text[NAME_SIZE + sizeof "_LOD" + 12];
} Name;

static Name level_name(const TreeAsset *asset, int level) {
    const bool is_alone = level == 0 && asset->level_count == 1;
    Name name;
    if (is_alone) {
        snprintf(name.text, sizeof name.text, "%s", asset->name);
    } else {
        snprintf(name.text, sizeof name.text, "%s_LOD%d", asset->name, level);
    }
    return name;
}

/* Godot reads the suffix of a node's name, and Unreal the prefix. */
static Name hull_name(const TreeAsset *asset) {
    Name name = {"trunk-convcolonly"};
    if (asset->engine.hull == HULL_AS_UCX_SIBLING) {
        snprintf(name.text, sizeof name.text, "UCX_%s", asset->name);
    }
    return name;
}

void tree_asset_add_meshes(Gltf *gltf, TreeAsset *asset, const TreeMaterials *materials) {
    for (int i = 0; i < asset->level_count; i++) {
        const int level = asset->first_level + i;
        asset->meshes[level] = gltf_add_tree_mesh(gltf, level_name(asset, level).text,
                                                  &asset->tree->levels[level], materials);
    }
    asset->hull = GLTF_NONE;
    if (asset->engine.hull != HULL_NONE && asset->first_level == 0) {
        asset->hull = gltf_add_hull(gltf, hull_name(asset).text, &asset->tree->collider);
    }
}

static bool has_lods(const TreeAsset *asset, LodLayout layout) {
    return asset->level_count > 1 && asset->engine.lods == layout;
}

static bool has_hull(const TreeAsset *asset, HullLayout layout) {
    return asset->hull != GLTF_NONE && asset->engine.hull == layout;
}

static void write_collider(Gltf *gltf, const Capsule *capsule) {
    const Vec3 bottom = capsule->bottom;
    const Vec3 top = capsule->top;
    gltf_object(gltf, "collider");
    gltf_text(gltf, "type", "capsule");
    gltf_floats(gltf, "bottom", (const float[]){bottom.x, bottom.y, bottom.z}, 3);
    gltf_floats(gltf, "top", (const float[]){top.x, top.y, top.z}, 3);
    gltf_number(gltf, "radius", capsule->radius);
    gltf_end(gltf);
}

static void write_extras(Gltf *gltf, const TreeAsset *asset) {
    gltf_object(gltf, "extras");
    if (has_lods(asset, LODS_AS_MSFT_LOD)) {
        gltf_floats(gltf, "MSFT_screencoverage", screen_heights, TREE_LEVEL_COUNT);
    }
    gltf_object(gltf, "weald");
    gltf_number(gltf, "height", asset->tree->high.y);
    write_collider(gltf, &asset->tree->collider);
    if (has_lods(asset, LODS_AS_SPARE_MESHES)) {
        gltf_integers(gltf, "lods", asset->meshes + 1, LOWER_LEVELS);
    }
    gltf_end(gltf);
    gltf_end(gltf);
}

static int begin_node(Gltf *gltf, Name name, int mesh) {
    const int node = gltf_begin(gltf, GLTF_NODES);
    gltf_text(gltf, "name", name.text);
    gltf_number(gltf, "mesh", mesh);
    return node;
}

static int add_plain_node(Gltf *gltf, Name name, int mesh) {
    const int node = begin_node(gltf, name, mesh);
    gltf_end(gltf);
    return node;
}

/* The indices of the nodes that go with the tree's own. */
typedef struct Companions {
    int lower_levels[LOWER_LEVELS];
    int hull;
} Companions;

static Companions add_companions(Gltf *gltf, const TreeAsset *asset) {
    Companions nodes = {0};
    if (has_lods(asset, LODS_AS_SIBLINGS) || has_lods(asset, LODS_AS_MSFT_LOD)) {
        for (int level = 1; level < TREE_LEVEL_COUNT; level++) {
            nodes.lower_levels[level - 1] =
                add_plain_node(gltf, level_name(asset, level), asset->meshes[level]);
        }
    }
    if (asset->hull != GLTF_NONE) {
        nodes.hull = add_plain_node(gltf, hull_name(asset), asset->hull);
    }
    return nodes;
}

static int add_tree_node(Gltf *gltf, const TreeAsset *asset, const Companions *companions) {
    const int level = asset->first_level;
    const int node = begin_node(gltf, level_name(asset, level), asset->meshes[level]);
    if (has_hull(asset, HULL_AS_GODOT_CHILD)) {
        gltf_integers(gltf, "children", &companions->hull, 1);
    }
    if (has_lods(asset, LODS_AS_MSFT_LOD)) {
        gltf_begin_extension(gltf, GLTF_MSFT_LOD);
        gltf_integers(gltf, "ids", companions->lower_levels, LOWER_LEVELS);
        gltf_end_extension(gltf);
    }
    write_extras(gltf, asset);
    gltf_end(gltf);
    return node;
}

TreeNodes tree_asset_add_nodes(Gltf *gltf, const TreeAsset *asset) {
    const Companions companions = add_companions(gltf, asset);
    TreeNodes nodes = {.items = {add_tree_node(gltf, asset, &companions)}, .count = 1};
    for (int i = 0; has_lods(asset, LODS_AS_SIBLINGS) && i < LOWER_LEVELS; i++) {
        nodes.items[nodes.count++] = companions.lower_levels[i];
    }
    if (has_hull(asset, HULL_AS_UCX_SIBLING)) {
        nodes.items[nodes.count++] = companions.hull;
    }
    return nodes;
}
