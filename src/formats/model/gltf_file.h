/* The outer form of a glTF or GLB file. */
#pragma once

#include "formats/json/json.h"

#define GLB_MARK "glTF"

#define GLTF_MESHOPT "EXT_meshopt_compression"
#define GLTF_QUANTIZATION "KHR_mesh_quantization"
#define GLTF_INSTANCING "EXT_mesh_gpu_instancing"
#define GLTF_WEBP "EXT_texture_webp"

/* Whether an extension is one of those four, which change where meshes and images are found. */
bool gltf_changes_layout(const char *extension);

/* Parses its JSON, and finds a GLB's binary chunk. That is empty if there is none. */
bool gltf_file_parse(weald_file file, JsonDocument *document, weald_file *chunk,
                     weald_error *error);
