#include "export/gltf/writer/gltf_node.h"

/* A wood has a node for each plant, so they are written no finer than the CSV is. */
#define DECIMALS 4

Placement placement_of_plant(const Plant *plant) {
    Quat rotation = quat_turn_y(QUAT_IDENTITY, quat_turn(plant->yaw));
    rotation = quat_turn_x(rotation, quat_turn(plant->pitch));
    rotation = quat_turn_z(rotation, quat_turn(plant->roll));
    return (Placement){.translation = plant->position, .rotation = rotation, .scale = plant->scale};
}

static void write_instances(Gltf *gltf, const Placement *batch) {
    gltf_begin_extension(gltf, GLTF_INSTANCING);
    gltf_object(gltf, "attributes");
    gltf_number(gltf, "TRANSLATION", batch->translations);
    gltf_number(gltf, "ROTATION", batch->rotations);
    gltf_number(gltf, "SCALE", batch->scales);
    gltf_end(gltf);
    gltf_end_extension(gltf);
}

int gltf_begin_node(Gltf *gltf, Name name, int mesh, const Placement *placement) {
    const DVec3 place = placement->translation;
    const Quat turn = placement->rotation;
    const double scale = placement->scale;
    const int node = gltf_begin(gltf, GLTF_NODES);
    gltf_text(gltf, "name", name.text);
    if (mesh != GLTF_NONE) {
        gltf_number(gltf, "mesh", mesh);
    }
    if (dvec3_dot(place, place) > 0.0) {
        gltf_rounded(gltf, "translation", (const double[]){place.x, place.y, place.z}, 3, DECIMALS);
    }
    if (turn.w != 1.0) {
        gltf_rounded(gltf, "rotation", (const double[]){turn.x, turn.y, turn.z, turn.w}, 4,
                     DECIMALS);
    }
    if (scale != 1.0) {
        gltf_rounded(gltf, "scale", (const double[]){scale, scale, scale}, 3, DECIMALS);
    }
    if (placement->is_batch) {
        write_instances(gltf, placement);
    }
    return node;
}

int gltf_add_node(Gltf *gltf, Name name, int mesh, const Placement *placement) {
    const int node = gltf_begin_node(gltf, name, mesh, placement);
    gltf_end(gltf);
    return node;
}

void gltf_list_node(Gltf *gltf, NodeList *nodes, int node) {
    gltf->json.failed = gltf->json.failed || !ARRAY_PUSH(nodes, node, gltf->json.error);
}

/* glTF forbids an empty array. */
static void write_and_release(Gltf *gltf, const char *key, NodeList *nodes) {
    if (nodes->count > 0) {
        gltf_integers(gltf, key, nodes->items, nodes->count);
    }
    free(nodes->items);
    *nodes = (NodeList){0};
}

void gltf_add_group(Gltf *gltf, const char *name, NodeList *children, NodeList *nodes) {
    if (children->count == 0) {
        return;
    }
    gltf_list_node(gltf, nodes, gltf_begin(gltf, GLTF_NODES));
    gltf_text(gltf, "name", name);
    write_and_release(gltf, "children", children);
    gltf_end(gltf);
}

void gltf_begin_scene(Gltf *gltf, NodeList *nodes) {
    gltf_begin(gltf, GLTF_SCENES);
    write_and_release(gltf, "nodes", nodes);
}

void gltf_add_scene(Gltf *gltf, NodeList *nodes) {
    gltf_begin_scene(gltf, nodes);
    gltf_end(gltf);
}
