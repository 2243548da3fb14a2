#include "export/gltf/tree_asset.h"

#include <string.h>

#include "export/gltf/gltf_hull.h"
#include "export/gltf/gltf_shape.h"
#include "export/gltf/tree_impostor.h"

/* Each level is drawn until the tree is less than this share of the screen's height. The last that
 * a file has goes on to LAST_SCREEN_HEIGHT. */
static const float screen_heights[IMPOSTOR_LEVEL] = {0.5f, 0.1875f, 0.125f};
#define LAST_SCREEN_HEIGHT 0.0078125f

/* Where each mesh gives way, in heights of the tree. At 1080 lines and 60 degrees, the last is
 * where a texel of the usual impostor is about a pixel. */
static const double level_ends[IMPOSTOR_LEVEL] = {3.85, 5.5, 7.0};

int tree_asset_level_count(const weald_export_def *export) {
    if (!export->lods) {
        return 1;
    }
    return export->impostors ? IMPOSTOR_LEVEL + 1 : TREE_LEVEL_COUNT;
}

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

static void write_collider(Gltf *gltf, const Capsule *capsule) {
    gltf_object(gltf, "collider");
    gltf_text(gltf, "type", "capsule");
    gltf_vec3(gltf, "bottom", capsule->bottom);
    gltf_vec3(gltf, "top", capsule->top);
    gltf_number(gltf, "radius", capsule->radius);
    gltf_end(gltf);
}

static void write_lower_levels(Gltf *gltf, const TreeAsset *asset, double height) {
    const int centimetres = 2; /* decimals */
    const size_t count = (size_t)asset->level_count - 1;
    double ends[IMPOSTOR_LEVEL];
    for (size_t level = 0; level < COUNT_OF(ends); level++) {
        ends[level] = level_ends[level] * height;
    }
    gltf_integers(gltf, "lods", asset->meshes + 1, count);
    if (asset->tree) {
        gltf_rounded(gltf, "lodEnds", ends, count, centimetres);
    }
}

static void write_members(Gltf *gltf, const TreeAsset *asset, int level) {
    const double height = asset->tree ? asset->tree->high.y : asset->prop->height;
    gltf_number(gltf, "height", height);
    if (asset->tree) {
        gltf_number(gltf, "level", level);
        write_collider(gltf, &asset->tree->collider);
    }
    if (level == 0 && asset->level_count > 1) {
        write_lower_levels(gltf, asset, height);
    }
    if (asset->tree && level == IMPOSTOR_LEVEL) {
        gltf_object(gltf, "impostor");
        gltf_number(gltf, "radius", asset->impostor_size.radius);
        gltf_number(gltf, "height", asset->impostor_size.height);
        gltf_vec3(gltf, "center", impostor_center(asset->impostor_size));
        gltf_end(gltf);
    }
}

void tree_asset_write_members(Gltf *gltf, const TreeAsset *asset) {
    write_members(gltf, asset, asset->first_level);
}

/* Gives the open mesh its extras, and closes it. */
static void end_mesh(Gltf *gltf, const TreeAsset *asset, int level) {
    gltf_object(gltf, "extras");
    gltf_object(gltf, "weald");
    write_members(gltf, asset, level);
    gltf_end(gltf);
    gltf_end(gltf);
    gltf_end(gltf);
}

static void add_impostor(Gltf *gltf, TreeAsset *asset) {
    Impostor impostor = {0};
    gltf->json.failed =
        gltf->json.failed || !tree_impostor_bake(&impostor, asset->tree, asset->skin,
                                                 asset->texture_size, gltf->json.error);
    if (!gltf->json.failed) {
        asset->impostor_size = impostor.size;
        gltf_begin_impostor_mesh(gltf, level_name(asset, 0, IMPOSTOR_LEVEL).text, asset->tree,
                                 &impostor, asset->is_in_a_wood ? asset->name : "");
        end_mesh(gltf, asset, IMPOSTOR_LEVEL);
    }
    impostor_release(&impostor);
}

void tree_asset_add_meshes(Gltf *gltf, TreeAsset *asset, const GltfTreeMaterials *materials) {
    /* The finest names the others, which will follow it. */
    for (int i = 0; i < asset->level_count; i++) {
        asset->meshes[asset->first_level + i] = gltf->counts[GLTF_MESHES] + i;
    }
    for (int level = asset->first_level; level < asset->first_level + asset->level_count; level++) {
        if (level == IMPOSTOR_LEVEL) {
            add_impostor(gltf, asset);
        } else {
            gltf_begin_tree_mesh(gltf, level_name(asset, 0, level).text, asset->tree, level,
                                 materials, asset->engine.lightmaps);
            end_mesh(gltf, asset, level);
        }
    }
    asset->hull = GLTF_NONE;
    if (asset->engine.hull != HULL_NONE && asset->first_level == 0) {
        asset->hull = gltf_add_hull(gltf, hull_name(asset, 0).text, &asset->tree->collider);
    }
}

void tree_asset_add_prop_meshes(Gltf *gltf, TreeAsset *asset, int material) {
    for (int level = asset->first_level; level < asset->first_level + asset->level_count; level++) {
        asset->meshes[level] =
            gltf_add_shape(gltf, level_name(asset, 0, level).text,
                           &asset->prop->levels[MIN(level, PROP_LEVEL_COUNT - 1)].shape, material);
    }
    asset->hull = GLTF_NONE;
}

static bool has_lods(const TreeAsset *asset, LodLayout layout) {
    return asset->level_count > 1 && asset->engine.lods == layout;
}

static bool has_hull(const TreeAsset *asset, HullLayout layout) {
    return asset->hull != GLTF_NONE && asset->engine.hull == layout;
}

static void write_extras(Gltf *gltf, const TreeAsset *asset) {
    gltf_object(gltf, "extras");
    if (has_lods(asset, LODS_AS_MSFT_LOD)) {
        float heights[IMPOSTOR_LEVEL + 1];
        memcpy(heights, screen_heights, sizeof screen_heights);
        heights[asset->level_count - 1] = LAST_SCREEN_HEIGHT;
        gltf_floats(gltf, "MSFT_screencoverage", heights, (size_t)asset->level_count);
    }
    gltf_object(gltf, "weald");
    tree_asset_write_members(gltf, asset);
    gltf_end(gltf);
    gltf_end(gltf);
}

/* The indices of the nodes that go with the tree's own. */
typedef struct Companions {
    int lower_levels[IMPOSTOR_LEVEL];
    int hull; /* or GLTF_NONE */
} Companions;

static Companions add_companions(Gltf *gltf, const TreeAsset *asset, const Placement *placement) {
    const size_t number = placement->number;
    Companions nodes = {.hull = GLTF_NONE};
    if (has_lods(asset, LODS_AS_SIBLINGS) || has_lods(asset, LODS_AS_MSFT_LOD)) {
        /* UnityGLTF makes them children of the finest, so they must not be placed again. */
        const Placement *own = has_lods(asset, LODS_AS_MSFT_LOD) ? &PLACEMENT_AT_ORIGIN : placement;
        for (int level = 1; level < asset->level_count; level++) {
            nodes.lower_levels[level - 1] =
                gltf_add_node(gltf, level_name(asset, number, level), asset->meshes[level], own);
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
        gltf_integers(gltf, "ids", companions->lower_levels, (size_t)asset->level_count - 1);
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
    for (int i = 0; has_lods(asset, LODS_AS_SIBLINGS) && i < asset->level_count - 1; i++) {
        gltf_list_node(gltf, nodes, companions.lower_levels[i]);
    }
    if (has_hull(asset, HULL_AS_UCX_SIBLING) && companions.hull != GLTF_NONE) {
        gltf_list_node(gltf, nodes, companions.hull);
    }
}
