#include "export/gltf/tree_asset.h"

#include "export/gltf/gltf_hull.h"
#include "export/gltf/gltf_shape.h"

#define LOWER_LEVELS (TREE_LEVEL_COUNT - 1)

/* Each level is drawn until the tree is less than this share of the screen's height. */
static const float screen_heights[TREE_LEVEL_COUNT] = {0.5f, 0.1875f, 0.0078125f};

/* Whoever brings their own bark or asks for a size cares more for the pictures than the bytes. */
GltfPicture tree_asset_bark_compression(const TreeDef *def, const weald_export_def *export) {
    const bool is_chosen = export->texture_size || def->bark.image || def->bark.normal_image;
    return is_chosen ? GLTF_FINE_TILE : GLTF_SMALL_TILE;
}

/* `number` counts the nodes that show the mesh; the first has the mesh's own name. */
static Name level_name(const TreeAsset *asset, size_t number, int level) {
    const Name name = name_numbered(asset->name, number);
    const bool is_alone = level == 0 && asset->level_count == 1;
    return is_alone ? name : name_format("%s_LOD%d", name.text, level);
}

/* Godot reads the suffix of a node's name, and Unreal the prefix. */
static Name hull_name(const TreeAsset *asset, size_t number) {
    if (asset->engine.hull == HULL_AS_UCX_SIBLING) {
        return name_format("UCX_%s", asset->name);
    }
    /* Godot is slow to tell thousands of nodes of one name apart. */
    return number == 0 ? name_format("trunk-convcolonly")
                       : name_format("%s_%zu_trunk-convcolonly", asset->name, number);
}

void tree_asset_add_meshes(Gltf *gltf, TreeAsset *asset, const GltfTreeMaterials *materials) {
    for (int i = 0; i < asset->level_count; i++) {
        const int level = asset->first_level + i;
        asset->meshes[level] = gltf_add_tree_mesh(gltf, level_name(asset, 0, level).text,
                                                  &asset->tree->levels[level], materials);
    }
    asset->hull = GLTF_NONE;
    if (asset->engine.hull != HULL_NONE && asset->first_level == 0) {
        asset->hull = gltf_add_hull(gltf, hull_name(asset, 0).text, &asset->tree->collider);
    }
}

void tree_asset_add_prop_meshes(Gltf *gltf, TreeAsset *asset, int material) {
    for (int level = asset->first_level; level < asset->first_level + asset->level_count; level++) {
        asset->meshes[level] = gltf_add_shape(gltf, level_name(asset, 0, level).text,
                                              &asset->prop->levels[level].shape, material);
    }
    asset->hull = GLTF_NONE;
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
    gltf_number(gltf, "height", asset->tree ? asset->tree->high.y : asset->prop->height);
    if (asset->tree) {
        write_collider(gltf, &asset->tree->collider);
    }
    if (has_lods(asset, LODS_AS_SPARE_MESHES)) {
        gltf_integers(gltf, "lods", asset->meshes + 1, LOWER_LEVELS);
    }
    gltf_end(gltf);
    gltf_end(gltf);
}

/* The indices of the nodes that go with the tree's own. */
typedef struct Companions {
    int lower_levels[LOWER_LEVELS];
    int hull; /* or GLTF_NONE */
} Companions;

static Companions add_companions(Gltf *gltf, const TreeAsset *asset, const Placement *placement) {
    const size_t number = placement->number;
    Companions nodes = {.hull = GLTF_NONE};
    if (has_lods(asset, LODS_AS_SIBLINGS) || has_lods(asset, LODS_AS_MSFT_LOD)) {
        for (int level = 1; level < TREE_LEVEL_COUNT; level++) {
            nodes.lower_levels[level - 1] = gltf_add_node(gltf, level_name(asset, number, level),
                                                          asset->meshes[level], placement);
        }
    }
    if (has_hull(asset, HULL_AS_GODOT_CHILD)) {
        nodes.hull =
            gltf_add_node(gltf, hull_name(asset, number), asset->hull, &PLACEMENT_AT_ORIGIN);
    } else if (has_hull(asset, HULL_AS_UCX_SIBLING) && number == 0) {
        /* Unreal gives it to the mesh, so one serves every tree that shows that. */
        nodes.hull = gltf_add_node(gltf, hull_name(asset, number), asset->hull, placement);
    }
    return nodes;
}

static int add_tree_node(Gltf *gltf, const TreeAsset *asset, const Placement *placement,
                         const Companions *companions) {
    const int level = asset->first_level;
    const Name name = level_name(asset, placement->number, level);
    const int node = gltf_begin_node(gltf, name, asset->meshes[level], placement);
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

void tree_asset_add_nodes(Gltf *gltf, const TreeAsset *asset, const Placement *placement,
                          NodeList *nodes) {
    const Companions companions = add_companions(gltf, asset, placement);
    gltf_list_node(gltf, nodes, add_tree_node(gltf, asset, placement, &companions));
    for (int i = 0; has_lods(asset, LODS_AS_SIBLINGS) && i < LOWER_LEVELS; i++) {
        gltf_list_node(gltf, nodes, companions.lower_levels[i]);
    }
    if (has_hull(asset, HULL_AS_UCX_SIBLING) && companions.hull != GLTF_NONE) {
        gltf_list_node(gltf, nodes, companions.hull);
    }
}
