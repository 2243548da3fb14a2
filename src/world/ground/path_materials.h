/* The materials of a scene's paths. They take the slots after those of its `ground`, and paths of
 * the same material share one. */
#pragma once

#include "world/defs/scene_def.h"

#define PATH_SLOT_PREFIX "paths."

typedef struct PathMaterial {
    char name[sizeof PATH_SLOT_PREFIX + NAME_SIZE]; /* the prefix, and its first path's name */
    const MaterialDef *def;                         /* NULL if neither it nor the grass has one */
} PathMaterial;

typedef struct PathMaterials {
    PathMaterial items[MAX_GROUND_ENTRIES];
    size_t count;
    int slot_of_path[MAX_PATHS];
} PathMaterials;

/* Fails if there are too few slots left. `def` must outlive them. */
bool path_materials_find(PathMaterials *materials, const SceneDef *def, weald_error *error);
