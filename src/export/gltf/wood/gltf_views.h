/* A scene's sun and its named views, as a glTF light and cameras. */
#pragma once

#include "export/gltf/writer/gltf_node.h"

/* Appends the node "sun" to `nodes`. */
void gltf_add_sun(Gltf *gltf, const Daylight *daylight, bool in_lux, NodeList *nodes);

/* Appends the group "views". A view of a layer that has been dropped is left out. */
void gltf_add_views(Gltf *gltf, const World *world, NodeList *nodes);
