#include "export/gltf/asset/asset_nodes.h"

#include <string.h>

/* Each level is drawn until the asset is less than this share of the screen's height. */
static const float screen_heights[MAX_ASSET_LEVELS - 1] = {0.5f, 0.1875f, 0.125f};
#define LAST_SCREEN_HEIGHT 0.0078125f

AssetLayout asset_layout(const weald_export_def *def, Name name, int levels, int file,
                         bool with_spares) {
    const EngineTraits engine = engine_traits(def->engine);
    const int shown_count = def->lods && engine.lods != LODS_IN_OWN_FILES ? levels : 1;
    return (AssetLayout){
        .name = name,
        .engine = engine,
        .first_level = file,
        .shown_count = shown_count,
        .level_count = with_spares ? levels : shown_count,
        .body = "body",
        .hull = GLTF_NONE,
    };
}

/* `number` counts the nodes that show the mesh; the first has the mesh's own name. */
static Name level_name(const AssetLayout *asset, size_t number, int index) {
    const Name name = name_numbered(asset->name.text, number);
    const int level = asset->first_level + index;
    const bool is_alone = level == 0 && asset->shown_count == 1;
    return is_alone ? name : name_format("%s_LOD%d", name.text, level);
}

Name asset_mesh_name(const AssetLayout *asset, int index) {
    return level_name(asset, 0, index);
}

bool asset_wants_hull(const AssetLayout *asset) {
    return asset->engine.hull != HULL_NONE && asset->first_level == 0;
}

/* Godot reads the suffix of a node's name, and Unreal the prefix. */
Name asset_hull_name(const AssetLayout *asset) {
    return asset->engine.hull == HULL_AS_UCX_SIBLING ? name_format("UCX_%s", asset->name.text)
                                                     : name_format("%s-convcolonly", asset->body);
}

/* Godot is slow to tell thousands of nodes of one name apart, so all but a mesh's first have their
 * index. */
static int add_godot_hull(Gltf *gltf, const AssetLayout *asset, size_t number) {
    const Name name = number == 0
                          ? asset_hull_name(asset)
                          : name_format("%s%d-convcolonly", asset->body, gltf->counts[GLTF_NODES]);
    return gltf_add_node(gltf, name, asset->hull, &PLACEMENT_AT_ORIGIN);
}

static bool has_lods(const AssetLayout *asset, LodLayout layout) {
    return asset->shown_count > 1 && asset->engine.lods == layout;
}

static bool has_hull(const AssetLayout *asset, HullLayout layout) {
    return asset->hull != GLTF_NONE && asset->engine.hull == layout;
}

static void write_screen_heights(Gltf *gltf, int level_count) {
    float heights[MAX_ASSET_LEVELS];
    memcpy(heights, screen_heights, sizeof screen_heights);
    heights[level_count - 1] = LAST_SCREEN_HEIGHT;
    gltf_floats(gltf, "MSFT_screencoverage", heights, (size_t)level_count);
}

static void write_extras(Gltf *gltf, const AssetLayout *asset, AssetDescriber *describe,
                         const void *subject) {
    if (!describe && !has_lods(asset, LODS_AS_MSFT_LOD) && !has_lods(asset, LODS_AS_SPARE_MESHES)) {
        return;
    }
    gltf_object(gltf, "extras");
    if (has_lods(asset, LODS_AS_MSFT_LOD)) {
        write_screen_heights(gltf, asset->shown_count);
    }
    gltf_object(gltf, "weald");
    if (describe) {
        describe(gltf, subject);
    }
    if (asset->shown_count > 1) {
        gltf_integers(gltf, "lods", asset->meshes + 1, (size_t)asset->shown_count - 1);
    }
    gltf_end(gltf);
    gltf_end(gltf);
}

/* The indices of the nodes that go with the asset's own. */
typedef struct Companions {
    int lower_levels[MAX_ASSET_LEVELS - 1];
    size_t lower_count;
    int hull; /* or GLTF_NONE */
} Companions;

static Companions add_companions(Gltf *gltf, const AssetLayout *asset, const Placement *placement) {
    const size_t number = placement->number;
    const bool are_siblings = has_lods(asset, LODS_AS_SIBLINGS);
    Companions nodes = {.hull = GLTF_NONE};
    for (int i = 1; (are_siblings || has_lods(asset, LODS_AS_MSFT_LOD)) && i < asset->shown_count;
         i++) {
        /* UnityGLTF makes the levels of MSFT_lod children of the finest. */
        nodes.lower_levels[nodes.lower_count++] =
            gltf_add_node(gltf, level_name(asset, number, i), asset->meshes[i],
                          are_siblings ? placement : &PLACEMENT_AT_ORIGIN);
    }
    if (has_hull(asset, HULL_AS_GODOT_CHILD)) {
        nodes.hull = add_godot_hull(gltf, asset, number);
    } else if (has_hull(asset, HULL_AS_UCX_SIBLING) && number == 0) {
        /* Unreal gives it to the mesh, so one serves every node that shows that. */
        nodes.hull = gltf_add_node(gltf, asset_hull_name(asset), asset->hull, placement);
    }
    return nodes;
}

void asset_add_nodes(Gltf *gltf, const AssetLayout *asset, const Placement *placement,
                     AssetDescriber *describe, const void *subject, NodeList *nodes) {
    const Companions companions = add_companions(gltf, asset, placement);
    const Name name = level_name(asset, placement->number, 0);
    gltf_list_node(gltf, nodes, gltf_begin_node(gltf, name, asset->meshes[0], placement));
    if (has_hull(asset, HULL_AS_GODOT_CHILD)) {
        gltf_integers(gltf, "children", &companions.hull, 1);
    }
    if (has_lods(asset, LODS_AS_MSFT_LOD)) {
        gltf_begin_extension(gltf, GLTF_MSFT_LOD);
        gltf_integers(gltf, "ids", companions.lower_levels, companions.lower_count);
        gltf_end_extension(gltf);
    }
    write_extras(gltf, asset, describe, subject);
    gltf_end(gltf);
    for (size_t i = 0; has_lods(asset, LODS_AS_SIBLINGS) && i < companions.lower_count; i++) {
        gltf_list_node(gltf, nodes, companions.lower_levels[i]);
    }
    if (has_hull(asset, HULL_AS_UCX_SIBLING) && companions.hull != GLTF_NONE) {
        gltf_list_node(gltf, nodes, companions.hull);
    }
}

bool asset_finish_file(Gltf *gltf, NodeList *nodes, const weald_sink *sink, size_t *bytes) {
    gltf_add_scene(gltf, nodes);
    size_t size = 0;
    const bool written = gltf_write(gltf, sink, &size);
    *bytes += size;
    gltf_release(gltf);
    return written;
}
