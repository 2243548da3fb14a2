#include "render/vegetation/trees/tree_model.h"

#include <string.h>

#include "gpu/software_drivers.h"
#include "gpu/textures.h"
#include "render/pipelines/vertex_layouts.h"

typedef struct ModelData {
    ARRAY_OF(PivotedVertex) vertices;
    ARRAY_OF(uint32_t) indices;
} ModelData;

/* IEEE 754's binary16, rounded toward 0, for a length of under 65 km. */
static uint16_t half_float(float value) {
    const int fewer_bits = 13;        /* of the fraction */
    const int32_t rebias = 112 << 10; /* from an exponent's bias of 127 to 15 */
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    const int32_t magnitude = (int32_t)((bits & INT32_MAX) >> fewer_bits) - rebias;
    return (uint16_t)((bits >> 31) << 15 | (uint32_t)MAX(magnitude, 0));
}

static PivotedVertex packed(const Tree *tree, const TreeVertex *vertex) {
    const Vec3 pivot = tree->pivots.items[vertex->pivot];
    PivotedVertex result = {
        .pivot = {half_float(pivot.x), half_float(pivot.y), half_float(pivot.z)},
        .shade = {vertex->sky, vertex->variety},
    };
    memcpy(result.position, vertex->position, sizeof result.position);
    memcpy(result.uv, vertex->uv, sizeof result.uv);
    memcpy(result.wind, vertex->wind, sizeof result.wind);
    for (size_t i = 0; i < COUNT_OF(vertex->normal); i++) {
        result.normal[i] = (int8_t)lrintf(vertex->normal[i] * INT8_MAX);
    }
    return result;
}

TreeModel tree_model_plan(const Tree *tree, unsigned wood_levels, unsigned leaf_levels) {
    TreeModel model = {0};
    size_t first = 0;
    for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
        for (int part = 0; part < WEALD_PART_COUNT; part++) {
            const unsigned levels = part == WEALD_PART_LEAVES ? leaf_levels : wood_levels;
            const size_t count =
                levels >> level & 1 ? tree->levels[level].parts[part].indices.count : 0;
            model.ranges[level][part] = (IndexRange){first, count};
            first += count;
        }
    }
    return model;
}

static bool append_part(ModelData *data, const Tree *tree, const TreePart *part,
                        const IndexRange *range, weald_error *error) {
    if (range->count == 0) {
        return true;
    }
    const size_t first = data->vertices.count;
    if (!ARRAY_RESERVE(&data->vertices, first + part->vertices.count, error) ||
        !ARRAY_RESERVE(&data->indices, data->indices.count + part->indices.count, error)) {
        return false;
    }
    for (size_t i = 0; i < part->vertices.count; i++) {
        data->vertices.items[data->vertices.count++] = packed(tree, &part->vertices.items[i]);
    }
    for (size_t i = 0; i < part->indices.count; i++) {
        data->indices.items[data->indices.count++] = (uint32_t)first + part->indices.items[i];
    }
    triangles_reorder(data->indices.items + range->first, range->count);
    return true;
}

bool tree_model_load(TreeModel *model, const Tree *tree, weald_error *error) {
    ModelData data = {0};
    bool made = true;
    for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
        for (int part = 0; made && part < WEALD_PART_COUNT; part++) {
            made = append_part(&data, tree, &tree->levels[level].parts[part],
                               &model->ranges[level][part], error);
        }
    }
    if (made) {
        model->geometry = geometry_create(&tree_layout, data.vertices.items, data.vertices.count,
                                          data.indices.items, data.indices.count);
    }
    free(data.vertices.items);
    free(data.indices.items);
    return made;
}

bool tree_model_add_edges(TreeModel *model, const Tree *tree, weald_error *error) {
    const IndexRange last = model->ranges[TREE_LEVEL_COUNT - 1][WEALD_PART_COUNT - 1];
    uint32_t *edges = allocate(last.first + last.count + 1, 2 * sizeof *edges, error);
    if (!edges) {
        return false;
    }
    size_t count = 0;
    uint32_t first = 0;
    for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
        for (int index = 0; index < WEALD_PART_COUNT; index++) {
            const TreePart *part = &tree->levels[level].parts[index];
            const size_t held = model->ranges[level][index].count;
            for (size_t i = 0; i < held; i++) {
                edges[count++] = first + part->indices.items[i];
                edges[count++] = first + part->indices.items[i % 3 == 2 ? i - 2 : i + 1];
            }
            first += held > 0 ? (uint32_t)part->vertices.count : 0;
        }
    }
    glBindVertexArray(0); /* which would otherwise take the buffer as its own indices */
    model->edges = buffer_create(GL_ELEMENT_ARRAY_BUFFER, edges, count * sizeof *edges);
    free(edges);
    return true;
}

void tree_model_unload(TreeModel *model) {
    glDeleteBuffers(1, &model->edges);
    model->edges = 0;
    geometry_release(&model->geometry);
}

/* For the texture that is bound. */
static void filter_mips(const Quality *quality) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    quality->fine_foliage ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
}

static bool upload_normals(GLuint *texture, const Image *image, const Quality *quality,
                           weald_error *error) {
    if (!texture_from_normals(texture, image, error)) {
        return false;
    }
    filter_mips(quality);
    return true;
}

bool tree_cutout_create(GLuint *texture, const Image *image, float cutoff, const Quality *quality,
                        weald_error *error) {
    /* Needles are painted at twice the size, which shows only from within a metre or so. */
    image = quality->fine_foliage ? image : tree_leaves_of_usual_size(image);
    const bool made = texture_from_cutout(texture, image, cutoff, error);
    filter_mips(quality);
    return made;
}

bool tree_textures_create(TreeTextures *textures, const TreeMaterial *skin, const Quality *quality,
                          weald_error *error) {
    if (!upload_normals(&textures->bare_wood_normal, &skin->bare_wood_normal, quality, error) ||
        !upload_normals(&textures->bark_normal, &skin->bark_normal, quality, error)) {
        return false;
    }
    textures->bare_wood = texture_from_tile(UNIT_COLOR, &skin->bare_wood, GL_SRGB8_ALPHA8);
    filter_mips(quality);
    textures->bark = texture_from_tile(UNIT_COLOR, &skin->bark, GL_SRGB8_ALPHA8);
    filter_mips(quality);
    /* Bark is seen at a slant only along its outline, and on twigs too thin to show it. */
    texture_set_anisotropy(GL_TEXTURE_2D, quality->fine_foliage ? quality->anisotropy : 1.0f);
    textures->needled = skin->leaves.half != NULL; /* only their mips are painted */
    return tree_cutout_create(&textures->leaves, &skin->leaves, skin->alpha_cutoff, quality, error);
}

void tree_textures_release(TreeTextures *textures) {
    const GLuint names[] = {textures->bark, textures->bark_normal, textures->bare_wood,
                            textures->bare_wood_normal, textures->leaves};
    glDeleteTextures(COUNT_OF(names), names);
    *textures = (TreeTextures){0};
}

MeshMaterial tree_part_material(const TreeTextures *textures, weald_tree_part part) {
    const TreeMaterial *skin = textures->skin;
    if (part == WEALD_PART_LEAVES) {
        return (MeshMaterial){
            .lit = PROGRAM_LEAVES,
            .shadow = PROGRAM_LEAVES_SHADOW,
            .color_map = textures->leaves,
            .tint = skin->leaf_tint,
            .alpha_cutoff = skin->alpha_cutoff,
            .needled = textures->needled,
        };
    }
    if (part == WEALD_PART_BARE_WOOD) {
        return (MeshMaterial){
            .lit = PROGRAM_BARK,
            .shadow = PROGRAM_BARK_SHADOW,
            .color_map = textures->bare_wood,
            .normal_map = textures->bare_wood_normal,
            .tint = {1.0f, 1.0f, 1.0f},
            .textured = true,
        };
    }
    return (MeshMaterial){
        .lit = PROGRAM_BARK,
        .shadow = PROGRAM_BARK_SHADOW,
        .color_map = textures->bark,
        .normal_map = textures->bark_normal,
        .tint = part == WEALD_PART_BARK ? skin->bark_tint : skin->trellis_color,
        .textured = part == WEALD_PART_BARK,
    };
}
