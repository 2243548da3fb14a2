#include "render/meshes/props/prop_model.h"

#include "assets/stone/stone_grain.h"
#include "gpu/software_drivers.h"
#include "render/pipelines/vertex_layouts.h"

#define RECORDS_ACROSS 512 /* as in prop_vertex.glsl */

/* Two texels. */
typedef struct PropRecord {
    Vec3 position;
    uint8_t thin, gloss, sky, mineral;
    uint16_t anchor[4]; /* -1 to 1 of the model's span */
    uint8_t normal[4];
    uint8_t color[4]; /* square roots; the last is 1 for a bloom */
} PropRecord;

static PropRecord record_of(const ShapeVertex *vertex, Vec3 anchor, float span) {
    const Vec3 half = vec3(0.5f, 0.5f, 0.5f);
    const Vec3 place = vec3_step(half, anchor, 0.5f / span);
    const Vec3 normal = vec3_step(half, vertex->normal, 0.5f);
    const Vec3 color = vertex->color;
    return (PropRecord){
        .position = vertex->position,
        .thin = vertex->thin,
        .gloss = vertex->gloss,
        .sky = vertex->sky,
        .mineral = vertex->mineral,
        .anchor = {to_word(place.x), to_word(place.y), to_word(place.z)},
        .normal = {to_byte(normal.x), to_byte(normal.y), to_byte(normal.z)},
        .color = {to_byte(sqrtf(color.x)), to_byte(sqrtf(color.y)), to_byte(sqrtf(color.z))},
    };
}

static bool upload_records(PropModel *model, const Layer *layer, weald_error *error) {
    const size_t rows = model->vertex_count * layer->variant_count / RECORDS_ACROSS + 1;
    PropRecord *records = allocate(rows * RECORDS_ACROSS, sizeof *records, error);
    if (!records) {
        return false;
    }
    PropRecord *next = records;
    for (const Prop *prop = layer->props; prop < layer->props + layer->variant_count; prop++) {
        for (const PropMesh *mesh = prop->levels; mesh < prop->levels + PROP_LEVEL_COUNT; mesh++) {
            for (size_t i = 0; i < mesh->anchors.count; i++) {
                *next =
                    record_of(&mesh->shape.vertices.items[i], mesh->anchors.items[i], model->span);
                next++->color[3] = mesh->blooms.items[i];
            }
        }
    }
    const TextureDef def = {GL_RGBA32UI, 2 * RECORDS_ACROSS, (int)rows, .unfiltered = true};
    model->records = texture_create(UNIT_DATA, &def);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, def.width, def.height, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                    records);
    free(records);
    return true;
}

static bool upload_indices(PropModel *model, const Prop *prop, weald_error *error) {
    size_t count = 0;
    for (int level = 0; level < PROP_LEVEL_COUNT; level++) {
        model->ranges[level] = (IndexRange){count, prop->levels[level].shape.indices.count};
        count += model->ranges[level].count;
    }
    uint32_t *indices = allocate(count, sizeof *indices, error);
    if (!indices) {
        return false;
    }
    for (int level = 0; level < PROP_LEVEL_COUNT; level++) {
        const Shape *shape = &prop->levels[level].shape;
        for (size_t i = 0; i < shape->indices.count; i++) {
            indices[model->ranges[level].first + i] =
                (uint32_t)model->vertex_count + shape->indices.items[i];
        }
        triangles_reorder(indices + model->ranges[level].first, shape->indices.count);
        model->vertex_count += shape->vertices.count;
    }
    model->geometry = geometry_create(&prop_layout, NULL, 0, indices, count);
    free(indices);
    return true;
}

static MeshMaterial material_of(const PropModel *model, const Layer *layer) {
    const PropTraits *traits = layer_prop_traits(layer->def);
    const float flower_swell = 1.4f;
    const float foliage_swell = 0.25f;
    return (MeshMaterial){
        .lit = traits->bedded ? PROGRAM_STONES : PROGRAM_HERBS,
        .shadow = traits->bedded ? PROGRAM_STONES_SHADOW : PROGRAM_HERBS_SHADOW,
        .records = model->records,
        .pliancy = (float)traits->pliancy,
        .swell = traits->family == FAMILY_FLOWER ? flower_swell : foliage_swell,
        .grain_along = layer_extent(layer, 0).half_length > 0.0 ? WOOD_GRAIN_ALONG : 1.0f,
        .anchor_span = model->span,
    };
}

bool prop_model_create(PropModel *model, const Layer *layer, weald_error *error) {
    for (int i = 0; i < layer->variant_count; i++) {
        model->span = MAX(model->span, layer->props[i].height + layer->props[i].reach);
    }
    return upload_indices(model, layer->props, error) && upload_records(model, layer, error);
}

bool prop_model_show(const PropModel *model, const Layer *layer,
                     InstancedMesh levels[PROP_LEVEL_COUNT], weald_error *error) {
    bool made = true;
    for (int level = 0; made && level < PROP_LEVEL_COUNT; level++) {
        const MeshPart part = {model->ranges[level], material_of(model, layer)};
        levels[level].geometry = &model->geometry;
        levels[level].height = (float)layer_extent(layer, 0).height;
        made = ARRAY_PUSH(&levels[level].parts, part, error);
    }
    return made;
}

void prop_model_release(PropModel *model) {
    geometry_release(&model->geometry);
    glDeleteTextures(1, &model->records);
    *model = (PropModel){0};
}
