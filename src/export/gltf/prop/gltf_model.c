#include "export/gltf/prop/gltf_model.h"

#include "assets/textures/model_picture.h"
#include "export/gltf/writer/gltf_accessor.h"
#include "export/gltf/writer/gltf_material.h"
#include "export/gltf/writer/gltf_texture.h"
#include "export/names.h"

#define USUAL_TEXTURE_SIZE 2048
#define MODEL_ROUGHNESS 0.9
#define LEAF_TRANSLUCENCY 0.3
#define CUTOUT_CARE 0.25f /* a factor on the error, since cards that collapse thin a crown */

/* A level has this share of the triangles, or more if its surface would stray by over `error` times
 * the model's size. */
static const struct {
    double share;
    float error;
} levels[PROP_LEVEL_COUNT] = {{1.0, 0.0f}, {0.3, 0.02f}, {0.08, 0.05f}};

/* Cycles over the model's height, so that its sides rock a little apart; as in model.vert. */
static const Vec3 phase_rate = {0.4f, 0.0f, 0.28f};

typedef struct FittedVertex {
    Vec3 position;
    uint16_t stem_wind[2], leaf_wind[2];
} FittedVertex;

/* Indices in the file. */
typedef struct Part {
    int texture; /* or GLTF_NONE */
    int material;
} Part;

typedef struct MaterialBuilder {
    Gltf *gltf;
    const Layer *layer;
    const Model *model;
    int texture_size;
    Part parts[WEALD_MAX_MODEL_PARTS];
} MaterialBuilder;

static int texture_of(MaterialBuilder *builder, size_t index, const char *name) {
    const weald_model_part *part = &builder->model->parts[index];
    if (part->image == WEALD_NO_IMAGE && part->opacity_image == WEALD_NO_IMAGE) {
        return GLTF_NONE;
    }
    for (size_t i = 0; i < index; i++) {
        if (model_pictures_match(&builder->model->parts[i], part)) {
            return builder->parts[i].texture;
        }
    }
    JsonWriter *json = &builder->gltf->json;
    Image image = {0};
    int texture = GLTF_NONE;
    if (model_picture(&image, builder->model, part, builder->texture_size, json->error)) {
        texture = gltf_add_lossless_texture(builder->gltf, name, &image, part->clamped);
    } else {
        json->failed = true;
    }
    image_release(&image);
    return texture;
}

static void add_part(MaterialBuilder *builder, size_t index) {
    const weald_model_part *part = &builder->model->parts[index];
    const Name name = name_format("model_%s_%zu", name_of_layer(builder->layer).text, index);
    const Vec3 color = vec3(part->color[0], part->color[1], part->color[2]);
    Material material = plain_material(name.text, color, MODEL_ROUGHNESS);
    material.color_texture = texture_of(builder, index, name.text);
    material.is_double_sided = part->double_sided;
    if (part->alpha_cutoff > 0.0f) {
        material.is_cutout = material.is_matt = true;
        material.alpha_cutoff = part->alpha_cutoff;
        material.opacity = part->color[3];
        material.translucency = LEAF_TRANSLUCENCY;
    }
    Part *added = &builder->parts[index];
    added->texture = material.color_texture;
    added->material = gltf_add_material(builder->gltf, &material);
}

/* Every part shares these. */
static GltfPrimitive add_attributes(Gltf *gltf, const Layer *layer) {
    const Model *model = layer->def->model;
    const weald_model_vertex *first = model->vertices;
    const size_t count = model->vertex_count;
    GltfPrimitive made = gltf_primitive(GLTF_NONE);
    FittedVertex *fitted = gltf_allocate(gltf, count, sizeof *fitted);
    if (!fitted) {
        return made;
    }
    const float per_height = layer->fit.height > 0.0f ? 1.0f / layer->fit.height : 0.0f;
    for (size_t i = 0; i < count; i++) {
        fitted[i].position = model_fit_position(&layer->fit, model, (uint32_t)i);
        const Vec3 share = vec3_scale(fitted[i].position, per_height);
        fitted[i].stem_wind[0] = to_word(share.y);
        fitted[i].stem_wind[1] = to_word(wrap(vec3_dot(share, phase_rate), 1.0));
    }
    const size_t stride = sizeof *fitted;
    made.position = gltf_add_attribute(gltf, GLTF_POSITIONS, &fitted->position, stride, count);
    if (layer->def->bend > 0.0) {
        made.limb_wind =
            gltf_add_attribute(gltf, GLTF_UNIT_SHORT_2, fitted->stem_wind, stride, count);
        made.leaf_wind =
            gltf_add_attribute(gltf, GLTF_UNIT_SHORT_2, fitted->leaf_wind, stride, count);
    }
    free(fitted);
    made.normal = gltf_add_attribute(gltf, GLTF_NORMALS, first->normal, sizeof *first, count);
    made.color = gltf_add_attribute(gltf, GLTF_UNIT_SHORT_4, first->color, sizeof *first, count);
    made.uv = gltf_add_attribute(gltf, GLTF_FLOAT_2, first->uv, sizeof *first, count);
    return made;
}

GltfModel gltf_add_model(Gltf *gltf, const Layer *layer, int texture_size) {
    const Model *model = layer->def->model;
    MaterialBuilder builder = {.gltf = gltf, .layer = layer, .model = model};
    builder.texture_size = texture_size > 0 ? texture_size : USUAL_TEXTURE_SIZE;
    GltfModel added = {.gltf = gltf, .model = model};
    const GltfPrimitive shared = add_attributes(gltf, layer);
    for (size_t i = 0; i < model->part_count; i++) {
        add_part(&builder, i);
        added.primitives[i] = shared;
        added.primitives[i].material = builder.parts[i].material;
    }
    return added;
}

/* Returns how many indices it wrote. It is 0 for a part that would vanish. */
static size_t simplify_part(uint32_t *indices, const Model *model, const weald_model_part *part,
                            int level, const weald_mesh_tools *tools) {
    const size_t triangles = part->index_count / 3;
    const size_t wanted = 3 * (size_t)ceil((double)triangles * levels[level].share);
    const float error = levels[level].error * (part->alpha_cutoff > 0.0f ? CUTOUT_CARE : 1.0f);
    return tools->simplify(indices, model->indices + part->first_index, part->index_count,
                           model->vertices->position, model->vertex_count, sizeof *model->vertices,
                           wanted, error, 0, NULL);
}

size_t gltf_model_take_level(GltfModel *added, int level, const weald_mesh_tools *tools) {
    const Model *model = added->model;
    uint32_t *fewer = gltf_allocate(added->gltf, model->index_count, sizeof *fewer);
    size_t total = 0;
    for (size_t i = 0; fewer && i < model->part_count; i++) {
        const weald_model_part *part = &model->parts[i];
        const size_t kept =
            level > 0 && tools ? simplify_part(fewer, model, part, level, tools) : 0;
        const uint32_t *indices = kept > 0 ? fewer : model->indices + part->first_index;
        const size_t count = kept > 0 ? kept : part->index_count;
        added->primitives[i].indices =
            gltf_add_indices(added->gltf, indices, count, model->vertex_count);
        total += count;
    }
    free(fewer);
    return total / 3;
}
