#include "export/gltf/writer/gltf_mesh.h"

GltfPrimitive gltf_primitive(int position) {
    return (GltfPrimitive){
        .position = position,
        .normal = GLTF_NONE,
        .tangent = GLTF_NONE,
        .color = GLTF_NONE,
        .uv = GLTF_NONE,
        .second_uv = GLTF_NONE,
        .limb_wind = GLTF_NONE,
        .leaf_wind = GLTF_NONE,
        .pivot_xy = GLTF_NONE,
        .pivot_z = GLTF_NONE,
        .lightmap_uv = GLTF_NONE,
        .indices = GLTF_NONE,
        .material = GLTF_NONE,
    };
}

static void write_index(Gltf *gltf, const char *key, int index) {
    if (index != GLTF_NONE) {
        gltf_number(gltf, key, index);
    }
}

static void write_primitive(Gltf *gltf, const GltfPrimitive *primitive) {
    json_begin_object(&gltf->json);
    gltf_object(gltf, "attributes");
    write_index(gltf, "POSITION", primitive->position);
    write_index(gltf, "NORMAL", primitive->normal);
    write_index(gltf, "TANGENT", primitive->tangent);
    write_index(gltf, "COLOR_0", primitive->color);
    write_index(gltf, "TEXCOORD_0", primitive->uv);
    write_index(gltf, "TEXCOORD_1", primitive->second_uv);
    if (primitive->limb_wind != GLTF_NONE) {
        /* Sets are numbered without gaps, and engines overwrite this one with their lightmaps'. */
        write_index(gltf, "TEXCOORD_1",
                    primitive->lightmap_uv != GLTF_NONE ? primitive->lightmap_uv : primitive->uv);
        write_index(gltf, "TEXCOORD_2", primitive->limb_wind);
        write_index(gltf, "TEXCOORD_3", primitive->leaf_wind);
        write_index(gltf, "TEXCOORD_4", primitive->pivot_xy);
        write_index(gltf, "TEXCOORD_5", primitive->pivot_z);
    }
    gltf_end(gltf);
    write_index(gltf, "indices", primitive->indices);
    write_index(gltf, "material", primitive->material);
    gltf_end(gltf);
}

int gltf_begin_mesh(Gltf *gltf, const char *name, const GltfPrimitive *primitives, size_t count) {
    const int mesh = gltf_begin(gltf, GLTF_MESHES);
    gltf_text(gltf, "name", name);
    gltf_begin_array(gltf, "primitives");
    for (size_t i = 0; i < count; i++) {
        gltf_next_element(gltf, i);
        write_primitive(gltf, &primitives[i]);
    }
    gltf_end_array(gltf);
    return mesh;
}

int gltf_add_mesh(Gltf *gltf, const char *name, const GltfPrimitive *primitives, size_t count) {
    const int mesh = gltf_begin_mesh(gltf, name, primitives, count);
    gltf_end(gltf);
    return mesh;
}
