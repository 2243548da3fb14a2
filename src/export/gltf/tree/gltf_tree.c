#include "export/gltf/tree/gltf_tree.h"

#include <float.h>
#include <string.h>

#include "export/gltf/asset/tangents.h"
#include "export/gltf/asset/vertex_colors.h"
#include "export/gltf/tree/lightmap_layout.h"
#include "export/gltf/tree/tree_snow.h"
#include "export/gltf/writer/gltf_accessor.h"
#include "export/gltf/writer/gltf_material.h"
#include "export/gltf/writer/gltf_mesh.h"
#include "export/names.h"

#define WOOD_ROUGHNESS 0.9
#define LEAF_ROUGHNESS 1.0
#define LEAF_TRANSMISSION 0.3 /* share of the diffuse light that leaves by the far side */

#define PIVOT_RANGE 2.0f /* heights of the tree, each way from its foot */

static Name owned_name(const char *name, const char *owner) {
    return name_format("%s%s%s", name, *owner ? "_" : "", owner);
}

static int add_material(Gltf *gltf, const Material *material, const char *owner) {
    Material named = *material;
    const Name name = owned_name(material->name, owner);
    named.name = name.text;
    const int index = gltf_begin_material(gltf, &named);
    gltf_begin_extras(gltf);
    gltf_text(gltf, "part", material->name);
    if (material->translucency > 0.0) {
        gltf_number(gltf, "translucency", 1.0); /* as in Weald's own Surface */
    }
    gltf_end_extras(gltf);
    gltf_end(gltf);
    return index;
}

static Material foliage_material(const char *name, Vec3 tint, float alpha_cutoff) {
    Material foliage = plain_material(name, tint, LEAF_ROUGHNESS);
    foliage.is_cutout = foliage.is_matt = true;
    foliage.alpha_cutoff = alpha_cutoff;
    foliage.translucency = LEAF_TRANSMISSION;
    return foliage;
}

/* A viewer makes plain mips, in which far leaves fade toward the picture's mean alpha. A cutoff
 * above that would leave bare sticks. A winter tree should fade so, as a low one would swell its
 * twigs into foliage. */
static float stock_alpha_cutoff(const TreeMaterial *skin) {
    const float margin = 0.9f;
    const float least = 0.1f; /* below this, near leaves would gain a visible rim */
    const float for_twigs = 0.28f;
    const size_t count = (size_t)skin->leaves.width * (size_t)skin->leaves.height;
    uint64_t sum = 0;
    for (size_t i = 1; i <= count; i++) {
        sum += skin->leaves.pixels[i * IMAGE_CHANNELS - 1];
    }
    const float mean = (float)((double)sum / (double)count / UINT8_MAX);
    return lerpf(MIN(skin->alpha_cutoff, MAX(margin * mean, least)), for_twigs, skin->bareness);
}

static Material bark_material(Gltf *gltf, const TreeMaterial *skin, GltfPicture tile) {
    Material bark = plain_material("bark", skin->bark_tint, WOOD_ROUGHNESS);
    if (skin->has_bark) {
        bark.color_texture = gltf_add_texture(gltf, "bark", &skin->bark, tile);
    }
    if (skin->has_bark_normal) {
        bark.normal_texture = gltf_add_texture(gltf, "bark_normal", &skin->bark_normal, tile);
    }
    return bark;
}

static Material bare_wood_material(Gltf *gltf, const TreeMaterial *skin) {
    Material wood = plain_material("bare_wood", vec3(1, 1, 1), WOOD_ROUGHNESS);
    wood.color_texture = gltf_add_texture(gltf, "bare_wood", &skin->bare_wood, GLTF_FINE_TILE);
    wood.normal_texture =
        gltf_add_texture(gltf, "bare_wood_normal", &skin->bare_wood_normal, GLTF_FINE_TILE);
    return wood;
}

static Material leaf_material(Gltf *gltf, const TreeMaterial *skin, GltfPicture tile) {
    const bool is_small = gltf->reduces_colors && tile == GLTF_SMALL_TILE;
    Material leaves = foliage_material("leaves", skin->leaf_tint, stock_alpha_cutoff(skin));
    const Image *picture =
        is_small && gltf->codec ? tree_leaves_of_usual_size(&skin->leaves) : &skin->leaves;
    leaves.color_texture =
        gltf_add_texture(gltf, "leaves", picture, is_small ? GLTF_SMALL_CUTOUT : GLTF_CUTOUT);
    leaves.is_double_sided = true;
    return leaves;
}

static Material part_material(Gltf *gltf, const TreeMaterial *skin, GltfPicture tile, int part) {
    switch (part) {
    case WEALD_PART_BARK:
        return bark_material(gltf, skin, tile);
    case WEALD_PART_LEAVES:
        return leaf_material(gltf, skin, tile);
    case WEALD_PART_BARE_WOOD:
        return bare_wood_material(gltf, skin);
    default:
        return plain_material("trellis", skin->trellis_color, WOOD_ROUGHNESS);
    }
}

static bool lacks_material(const GltfTreeMaterials *materials, const Tree *tree, int part) {
    size_t indices = 0;
    for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
        indices += tree->levels[level].parts[part].indices.count;
    }
    return indices > 0 && !materials->is_added[part];
}

bool gltf_tree_lacks_materials(const GltfTreeMaterials *materials, const Tree *tree) {
    for (int part = 0; part < WEALD_PART_COUNT; part++) {
        if (lacks_material(materials, tree, part)) {
            return true;
        }
    }
    return false;
}

void gltf_add_tree_materials(Gltf *gltf, GltfTreeMaterials *materials, const Tree *tree,
                             const TreeMaterial *skin, GltfPicture tile, const char *owner) {
    for (int part = 0; part < WEALD_PART_COUNT; part++) {
        if (lacks_material(materials, tree, part)) {
            const Material material = part_material(gltf, skin, tile, part);
            materials->parts[part] = add_material(gltf, &material, owner);
            materials->is_added[part] = true;
            materials->has_normal_map[part] = material.normal_texture != GLTF_NONE;
            if (materials->snow_depth > 0.0) {
                const Material snow = part == WEALD_PART_LEAVES
                                          ? tree_snow_leaf_material(gltf, &skin->leaves)
                                          : tree_snow_wood_material();
                materials->snow[part] =
                    add_material(gltf, &snow, owned_name(material.name, owner).text);
            }
        }
    }
}

static int add_tangents(Gltf *gltf, const TreePart *part) {
    Tangent *tangents = tangents_make(part, gltf->json.error);
    if (!tangents) {
        gltf->json.failed = true;
        return GLTF_NONE;
    }
    const int accessor =
        gltf_add_attribute(gltf, GLTF_TANGENTS, tangents, sizeof *tangents, part->vertices.count);
    free(tangents);
    return accessor;
}

/* What a vertex has in the file in another form than in memory. */
typedef struct PackedVertex {
    VertexColor color;
    uint16_t card_uv[2]; /* which lie within the picture, and so need only half the bytes */
    uint16_t pivot[3], sky;
    uint16_t wind[4];
} PackedVertex;

/* How one primitive is written. */
typedef struct PartStyle {
    VertexColor (*color_of)(const TreeVertex *vertex);
    bool is_cards, has_tangents;
    int material;
    const LightmapUv *lightmap; /* one for each vertex, or NULL */
} PartStyle;

static PackedVertex pack(const Tree *tree, const TreeVertex *vertex, const PartStyle *style) {
    const Vec3 pivot = vec3_scale(tree->pivots.items[vertex->pivot],
                                  0.5f / (PIVOT_RANGE * MAX(tree->high.y, FLT_EPSILON)));
    PackedVertex packed = {
        .color = style->color_of(vertex),
        .card_uv = {to_word(vertex->uv[0]), to_word(vertex->uv[1])},
        .pivot = {to_word(0.5f + pivot.x), to_word(0.5f + pivot.y), to_word(0.5f + pivot.z)},
        .sky = (uint16_t)(vertex->sky * (UINT16_MAX / UINT8_MAX)),
    };
    memcpy(packed.wind, vertex->wind, sizeof packed.wind);
    return packed;
}

/* Eight bits are enough for these, and the other eight then compress to nothing. */
static void drop_low_bytes(PackedVertex *vertex) {
    const uint16_t high_byte = 0xff00;
    vertex->sky &= high_byte;
    for (size_t i = 0; i < COUNT_OF(vertex->wind); i++) {
        vertex->wind[i] &= high_byte;
    }
}

static void add_packed(Gltf *gltf, GltfPrimitive *made, const Tree *tree, const TreePart *part,
                       const PartStyle *style) {
    const size_t count = part->vertices.count;
    const size_t stride = sizeof(PackedVertex);
    PackedVertex *packed = gltf_allocate(gltf, count, stride);
    if (!packed) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        packed[i] = pack(tree, &part->vertices.items[i], style);
        if (gltf->codec) {
            drop_low_bytes(&packed[i]);
        }
    }
    made->color = gltf_add_attribute(gltf, GLTF_UNIT_BYTE_4, &packed->color, stride, count);
    if (style->is_cards) {
        made->uv = gltf_add_attribute(gltf, GLTF_UNIT_SHORT_2, packed->card_uv, stride, count);
    }
    made->limb_wind = gltf_add_attribute(gltf, GLTF_UNIT_SHORT_2, &packed->wind[0], stride, count);
    made->leaf_wind = gltf_add_attribute(gltf, GLTF_UNIT_SHORT_2, &packed->wind[2], stride, count);
    made->pivot_xy = gltf_add_attribute(gltf, GLTF_UNIT_SHORT_2, &packed->pivot[0], stride, count);
    made->pivot_z = gltf_add_attribute(gltf, GLTF_UNIT_SHORT_2, &packed->pivot[2], stride, count);
    free(packed);
}

static GltfPrimitive add_arrays(Gltf *gltf, const Tree *tree, const TreePart *part,
                                const PartStyle *style) {
    const TreeVertex *first = part->vertices.items;
    const size_t stride = sizeof *first;
    const size_t count = part->vertices.count;
    GltfPrimitive made =
        gltf_primitive(gltf_add_attribute(gltf, GLTF_POSITIONS, first->position, stride, count));
    made.material = style->material;
    made.normal = gltf_add_attribute(gltf, GLTF_NORMALS, first->normal, stride, count);
    if (style->has_tangents) {
        made.tangent = add_tangents(gltf, part);
    }
    if (!style->is_cards) {
        made.uv = gltf_add_attribute(gltf, GLTF_FLOAT_2, first->uv, stride, count);
    }
    if (style->lightmap) {
        made.lightmap_uv =
            gltf_add_attribute(gltf, GLTF_UNIT_SHORT_2, style->lightmap, sizeof(LightmapUv), count);
    }
    add_packed(gltf, &made, tree, part, style);
    made.indices = gltf_add_indices(gltf, part->indices.items, part->indices.count, count);
    return made;
}

int gltf_begin_tree_mesh(Gltf *gltf, const char *name, const Tree *tree, int level,
                         const GltfTreeMaterials *materials, bool lightmap) {
    const TreeMesh *mesh = &tree->levels[level];
    LightmapUv *layout = lightmap ? lightmap_layout(mesh, gltf->json.error) : NULL;
    gltf->json.failed = gltf->json.failed || (lightmap && !layout);
    GltfPrimitive primitives[2 * WEALD_PART_COUNT];
    int parts[WEALD_PART_COUNT];
    size_t count = 0;
    size_t first_vertex = 0;
    for (int part = 0; part < WEALD_PART_COUNT; part++) {
        const PartStyle style = {
            .color_of = part == WEALD_PART_LEAVES ? leaf_vertex_color : wood_vertex_color,
            .is_cards = part == WEALD_PART_LEAVES,
            .has_tangents = materials->has_normal_map[part],
            .material = materials->parts[part],
            .lightmap = layout ? layout + first_vertex : NULL,
        };
        if (mesh->parts[part].indices.count > 0) {
            parts[count] = part;
            primitives[count++] = add_arrays(gltf, tree, &mesh->parts[part], &style);
        }
        first_vertex += mesh->parts[part].vertices.count;
    }
    free(layout);
    const size_t bare_count = count;
    for (size_t i = 0; materials->snow_depth > 0.0 && i < bare_count; i++) {
        primitives[count] = primitives[i];
        primitives[count].material = materials->snow[parts[i]];
        count += tree_snow_add(gltf, &primitives[count], &mesh->parts[parts[i]],
                               parts[i] == WEALD_PART_LEAVES, materials->snow_depth);
    }
    return gltf_begin_mesh(gltf, name, primitives, count);
}

static VertexColor white(const TreeVertex *vertex) {
    (void)vertex;
    return (VertexColor){UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};
}

int gltf_begin_impostor_mesh(Gltf *gltf, const char *name, const Tree *tree,
                             const Impostor *impostor, const char *owner) {
    Material material = foliage_material("impostor", vec3(1, 1, 1), IMPOSTOR_ALPHA_CUTOFF);
    material.color_texture =
        gltf_add_texture(gltf, "impostor", &impostor->color, GLTF_SMALL_CUTOUT);
    material.normal_texture =
        gltf_add_texture(gltf, "impostor_normal", &impostor->normal, GLTF_SMALL_TILE);
    const PartStyle style = {white, .is_cards = true, .has_tangents = true,
                             .material = add_material(gltf, &material, owner)};
    const GltfPrimitive cards = add_arrays(gltf, tree, &impostor->cards, &style);
    return gltf_begin_mesh(gltf, name, &cards, 1);
}
