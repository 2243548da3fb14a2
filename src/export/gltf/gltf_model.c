#include "export/gltf/gltf_model.h"

#include "assets/textures/model_picture.h"
#include "export/gltf/writer/gltf_accessor.h"
#include "export/gltf/writer/gltf_material.h"
#include "export/gltf/writer/gltf_mesh.h"
#include "export/gltf/writer/gltf_texture.h"
#include "export/names.h"

#define USUAL_TEXTURE_SIZE 2048
#define MODEL_ROUGHNESS 0.9

/* Indices in the file. */
typedef struct Part {
    int texture; /* or GLTF_NONE */
    int material, indices;
} Part;

typedef struct Dressing {
    Gltf *gltf;
    const Layer *layer;
    const Model *model;
    int texture_size;
    Part parts[WEALD_MAX_MODEL_PARTS];
} Dressing;

static int texture_of(Dressing *job, size_t index, const char *name) {
    const weald_model_part *part = &job->model->parts[index];
    if (part->image == WEALD_NO_IMAGE && part->opacity_image == WEALD_NO_IMAGE) {
        return GLTF_NONE;
    }
    for (size_t i = 0; i < index; i++) {
        if (model_pictures_match(&job->model->parts[i], part)) {
            return job->parts[i].texture;
        }
    }
    JsonWriter *json = &job->gltf->json;
    Image image = {0};
    int texture = GLTF_NONE;
    if (model_picture(&image, job->model, part, job->texture_size, json->error)) {
        texture = gltf_add_lossless_texture(job->gltf, name, &image, part->clamped);
    } else {
        json->failed = true;
    }
    image_release(&image);
    return texture;
}

static void add_part(Dressing *job, size_t index) {
    const weald_model_part *part = &job->model->parts[index];
    const Name name = name_format("model_%s_%zu", name_of_layer(job->layer).text, index);
    const Vec3 color = vec3(part->color[0], part->color[1], part->color[2]);
    Material material = plain_material(name.text, color, MODEL_ROUGHNESS);
    material.color_texture = texture_of(job, index, name.text);
    material.is_double_sided = part->double_sided;
    if (part->alpha_cutoff > 0.0f) {
        material.is_cutout = material.is_matt = true;
        material.alpha_cutoff = part->alpha_cutoff;
        material.opacity = part->color[3];
    }
    Part *added = &job->parts[index];
    added->texture = material.color_texture;
    added->material = gltf_add_material(job->gltf, &material);
    added->indices = gltf_add_indices(job->gltf, job->model->indices + part->first_index,
                                      part->index_count, job->model->vertex_count);
}

/* Every part shares these. */
static GltfPrimitive add_attributes(Gltf *gltf, const Model *model, const ModelFit *fit) {
    const weald_model_vertex *first = model->vertices;
    const size_t count = model->vertex_count;
    GltfPrimitive made = gltf_primitive(GLTF_NONE);
    Vec3 *vectors = gltf_allocate(gltf, count, sizeof *vectors);
    if (!vectors) {
        return made;
    }
    for (size_t i = 0; i < count; i++) {
        vectors[i] = model_fit_position(fit, model, (uint32_t)i);
    }
    made.position = gltf_add_attribute(gltf, GLTF_POSITIONS, vectors, sizeof *vectors, count);
    free(vectors);
    made.normal = gltf_add_attribute(gltf, GLTF_FLOAT_3, first->normal, sizeof *first, count);
    made.color = gltf_add_attribute(gltf, GLTF_UNIT_SHORT_4, first->color, sizeof *first, count);
    made.uv = gltf_add_attribute(gltf, GLTF_FLOAT_2, first->uv, sizeof *first, count);
    return made;
}

int gltf_add_model(Gltf *gltf, const Layer *layer, int texture_size) {
    const Model *model = layer->def->model;
    Dressing job = {.gltf = gltf, .layer = layer, .model = model};
    job.texture_size = texture_size > 0 ? texture_size : USUAL_TEXTURE_SIZE;
    for (size_t i = 0; i < model->part_count; i++) {
        add_part(&job, i);
    }
    const GltfPrimitive shared = add_attributes(gltf, model, &layer->fit);
    GltfPrimitive primitives[WEALD_MAX_MODEL_PARTS];
    for (size_t i = 0; i < model->part_count; i++) {
        primitives[i] = shared;
        primitives[i].indices = job.parts[i].indices;
        primitives[i].material = job.parts[i].material;
    }
    return gltf_add_mesh(gltf, name_of_mesh(layer, 0).text, primitives, model->part_count);
}
