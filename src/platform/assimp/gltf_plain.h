/* Rewrites a glTF without the extensions that Assimp 5.2 refuses or misreads: meshopt compression,
 * quantised meshes, instances and WebP textures. It also readies skins for Assimp. */
#pragma once

#include "platform/assimp/files.h"

/* If the import's glTF needs it, adds the new one to `files`, and makes it their model. */
bool gltf_make_plain(ImportFiles *files, weald_error *error);
