/* The nodes that show a tree, a prop or a model, laid out for one engine. Its meshes are added
 * once, and any number of nodes may then show them. */
#pragma once

#include "export/gltf/asset/engine.h"
#include "export/gltf/writer/gltf_node.h"

#define MAX_ASSET_LEVELS 4

typedef struct AssetLayout {
    Name name;
    EngineTraits engine;
    int first_level;  /* the finest in this file */
    int shown_count;  /* of levels, laid out as the engine takes them */
    int level_count;  /* the same, or more where the rest are only for an add-on */
    const char *body; /* what its collider is called: "body", unless the caller changes it */

    /* The caller adds these. */
    int meshes[MAX_ASSET_LEVELS]; /* from first_level on */
    int hull;                     /* a mesh, or GLTF_NONE */
} AssetLayout;

/* For what has `levels` levels of detail. `file` counts from 0, where each level has its own.
 * `with_spares` asks for every level, even if no node shows the lower ones. */
AssetLayout asset_layout(const weald_export_def *def, Name name, int levels, int file,
                         bool with_spares);

/* The name of meshes[index]. */
Name asset_mesh_name(const AssetLayout *asset, int index);

bool asset_wants_hull(const AssetLayout *asset);
Name asset_hull_name(const AssetLayout *asset);

/* Writes members of a node's extras.weald. */
typedef void AssetDescriber(Gltf *gltf, const void *subject);

/* Adds the nodes of one plant or one batch, and appends those that need a parent to `nodes`.
 * `describe` may be NULL. */
void asset_add_nodes(Gltf *gltf, const AssetLayout *asset, const Placement *placement,
                     AssetDescriber *describe, const void *subject, NodeList *nodes);

/* Makes `nodes` the scene. Then writes and releases the file, and adds its size to *bytes. */
bool asset_finish_file(Gltf *gltf, NodeList *nodes, const weald_sink *sink, size_t *bytes);
