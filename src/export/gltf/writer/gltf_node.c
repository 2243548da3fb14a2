#include "export/gltf/writer/gltf_node.h"

#include "export/gltf/writer/gltf_accessor.h"

typedef struct Instance {
    Vec3 translation;
    float rotation[4];
    Vec3 scale;
} Instance;

Placement placement_of_plant(const Plant *plant) {
    Quat rotation = quat_turn_y(QUAT_IDENTITY, quat_turn(plant->yaw));
    rotation = quat_turn_x(rotation, quat_turn(plant->pitch));
    rotation = quat_turn_z(rotation, quat_turn(plant->roll));
    return (Placement){.translation = plant->position, .rotation = rotation, .scale = plant->scale};
}

Placement gltf_add_batch(Gltf *gltf, const Plant *plants, size_t count, Point origin) {
    Placement batch = PLACEMENT_AT_ORIGIN;
    batch.translation = dvec3(origin.x, 0.0, origin.z);
    Instance *instances = gltf_allocate(gltf, count, sizeof *instances);
    if (!instances) {
        return batch;
    }
    for (size_t i = 0; i < count; i++) {
        const Quat turn = placement_of_plant(&plants[i]).rotation;
        instances[i] = (Instance){
            .translation = to_vec3(dvec3_sub(plants[i].position, batch.translation)),
            .rotation = {(float)turn.x, (float)turn.y, (float)turn.z, (float)turn.w},
            .scale = vec3(plants[i].scale, plants[i].scale, plants[i].scale),
        };
    }
    const size_t stride = sizeof *instances;
    batch.is_batch = true;
    batch.translations =
        gltf_add_attribute(gltf, GLTF_FLOAT_3, &instances->translation, stride, count);
    batch.rotations = gltf_add_attribute(gltf, GLTF_FLOAT_4, instances->rotation, stride, count);
    batch.scales = gltf_add_attribute(gltf, GLTF_FLOAT_3, &instances->scale, stride, count);
    free(instances);
    return batch;
}

/* Six decimals are all that an importer's floats keep, and a third of the text. */
static void write_rounded(Gltf *gltf, const char *key, const double *numbers, size_t count) {
    const double steps = 1e6;
    json_write_key(&gltf->json, key);
    for (size_t i = 0; i < count; i++) {
        json_write_raw(&gltf->json, i == 0 ? "[" : ",");
        json_write_number(&gltf->json, floor(numbers[i] * steps + 0.5) / steps);
    }
    json_write_raw(&gltf->json, "]");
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
    gltf_number(gltf, "mesh", mesh);
    if (dvec3_dot(place, place) > 0.0) {
        write_rounded(gltf, "translation", (const double[]){place.x, place.y, place.z}, 3);
    }
    if (turn.w != 1.0) {
        write_rounded(gltf, "rotation", (const double[]){turn.x, turn.y, turn.z, turn.w}, 4);
    }
    if (scale != 1.0) {
        write_rounded(gltf, "scale", (const double[]){scale, scale, scale}, 3);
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

void gltf_add_scene(Gltf *gltf, NodeList *nodes) {
    gltf_begin(gltf, GLTF_SCENES);
    write_and_release(gltf, "nodes", nodes);
    gltf_end(gltf);
}
