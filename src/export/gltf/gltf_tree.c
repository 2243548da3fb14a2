#include "export/gltf/gltf_tree.h"

#include "export/gltf/tangents.h"
#include "export/gltf/vertex_colors.h"
#include "export/gltf/writer/gltf_accessor.h"
#include "export/gltf/writer/gltf_material.h"
#include "export/gltf/writer/gltf_mesh.h"
#include "export/names.h"

#define WOOD_ROUGHNESS 0.9
#define LEAF_ROUGHNESS 1.0

static int add_material(Gltf *gltf, const Material *material, const char *owner) {
    Material named = *material;
    const Name name = name_format("%s%s%s", material->name, *owner ? "_" : "", owner);
    named.name = name.text;
    return gltf_add_material(gltf, &named);
}

GltfTreeMaterials gltf_add_tree_materials(Gltf *gltf, const Tree *tree, const TreeMaterial *skin,
                                          GltfPicture tile, const char *owner) {
    const TreePart *parts = tree->levels[0].parts;
    GltfTreeMaterials materials = {.bark_has_normal_map = skin->has_bark_normal};

    Material bark = plain_material("bark", skin->bark_tint, WOOD_ROUGHNESS);
    if (skin->has_bark) {
        bark.color_texture = gltf_add_texture(gltf, "bark", &skin->bark, tile);
    }
    if (skin->has_bark_normal) {
        bark.normal_texture = gltf_add_texture(gltf, "bark_normal", &skin->bark_normal, tile);
    }
    materials.parts[WEALD_PART_BARK] = add_material(gltf, &bark, owner);

    if (parts[WEALD_PART_LEAVES].indices.count > 0) {
        Material leaves = plain_material("leaves", skin->leaf_tint, LEAF_ROUGHNESS);
        leaves.color_texture = gltf_add_texture(gltf, "leaves", &skin->leaves, GLTF_CUTOUT);
        leaves.is_cutout = leaves.is_double_sided = leaves.is_matt = true;
        leaves.alpha_cutoff = skin->alpha_cutoff;
        materials.parts[WEALD_PART_LEAVES] = add_material(gltf, &leaves, owner);
    }
    if (parts[WEALD_PART_TRELLIS].indices.count > 0) {
        const Material trellis = plain_material("trellis", skin->trellis_color, WOOD_ROUGHNESS);
        materials.parts[WEALD_PART_TRELLIS] = add_material(gltf, &trellis, owner);
    }
    return materials;
}

static int add_tangents(Gltf *gltf, const TreePart *part) {
    Tangent *tangents = tangents_make(part, gltf->json.error);
    if (!tangents) {
        gltf->json.failed = true;
        return GLTF_NONE;
    }
    const int accessor =
        gltf_add_attribute(gltf, GLTF_FLOAT_4, tangents, sizeof *tangents, part->vertices.count);
    free(tangents);
    return accessor;
}

/* A card's coordinates lie within the picture, so they need only half the bytes. */
static int add_card_uvs(Gltf *gltf, const TreePart *part) {
    uint16_t(*uvs)[2] = gltf_allocate(gltf, part->vertices.count, sizeof *uvs);
    if (!uvs) {
        return GLTF_NONE;
    }
    for (size_t i = 0; i < part->vertices.count; i++) {
        for (int axis = 0; axis < 2; axis++) {
            uvs[i][axis] = to_word(part->vertices.items[i].uv[axis]);
        }
    }
    const int accessor =
        gltf_add_attribute(gltf, GLTF_UNIT_SHORT_2, uvs, sizeof *uvs, part->vertices.count);
    free(uvs);
    return accessor;
}

static int add_colors(Gltf *gltf, const TreePart *part, bool is_leaves) {
    VertexColor *colors = gltf_allocate(gltf, part->vertices.count, sizeof *colors);
    if (!colors) {
        return GLTF_NONE;
    }
    for (size_t i = 0; i < part->vertices.count; i++) {
        const TreeVertex *vertex = &part->vertices.items[i];
        colors[i] = is_leaves ? leaf_vertex_color(vertex) : wood_vertex_color(vertex);
    }
    const int accessor =
        gltf_add_attribute(gltf, GLTF_UNIT_BYTE_4, colors, sizeof *colors, part->vertices.count);
    free(colors);
    return accessor;
}

static GltfPrimitive add_arrays(Gltf *gltf, const TreeMesh *mesh, weald_tree_part which,
                                const GltfTreeMaterials *materials) {
    const TreePart *part = &mesh->parts[which];
    const bool is_leaves = which == WEALD_PART_LEAVES;
    const bool has_tangents = which == WEALD_PART_BARK && materials->bark_has_normal_map;
    const TreeVertex *first = part->vertices.items;
    const size_t stride = sizeof *first;
    const size_t count = part->vertices.count;
    GltfPrimitive made = {.material = materials->parts[which]};
    made.position = gltf_add_attribute(gltf, GLTF_POSITIONS, first->position, stride, count);
    made.normal = gltf_add_attribute(gltf, GLTF_FLOAT_3, first->normal, stride, count);
    made.tangent = has_tangents ? add_tangents(gltf, part) : GLTF_NONE;
    made.color = add_colors(gltf, part, is_leaves);
    made.uv = is_leaves ? add_card_uvs(gltf, part)
                        : gltf_add_attribute(gltf, GLTF_FLOAT_2, first->uv, stride, count);
    made.limb_wind = gltf_add_attribute(gltf, GLTF_UNIT_SHORT_2, &first->wind[0], stride, count);
    made.leaf_wind = gltf_add_attribute(gltf, GLTF_UNIT_SHORT_2, &first->wind[2], stride, count);
    made.indices = gltf_add_indices(gltf, part->indices.items, part->indices.count, count);
    return made;
}

int gltf_add_tree_mesh(Gltf *gltf, const char *name, const TreeMesh *mesh,
                       const GltfTreeMaterials *materials) {
    GltfPrimitive primitives[WEALD_PART_COUNT];
    size_t count = 0;
    for (int part = 0; part < WEALD_PART_COUNT; part++) {
        if (mesh->parts[part].indices.count > 0) {
            primitives[count++] = add_arrays(gltf, mesh, (weald_tree_part)part, materials);
        }
    }
    return gltf_add_mesh(gltf, name, primitives, count);
}
