#include "render/meshes/models/model_mesh.h"

#include <string.h>

#include "assets/textures/model_picture.h"
#include "gpu/textures.h"
#include "render/pipelines/vertex_layouts.h"

#define LONGEST_TEXTURE 2048 /* texels: the most that GLES 3.0 promises */
#define LEAST_ALPHA 1e-3f

static bool upload_geometry(ModelMesh *mesh, const ModelFit *fit, weald_error *error) {
    const Model *model = mesh->model;
    weald_model_vertex *vertices = allocate(model->vertex_count, sizeof *vertices, error);
    if (!vertices) {
        return false;
    }
    for (uint32_t i = 0; i < model->vertex_count; i++) {
        const Vec3 position = model_fit_position(fit, model, i);
        vertices[i] = model->vertices[i];
        memcpy(vertices[i].position, &position, sizeof position);
    }
    mesh->geometry = geometry_create(&model_layout, vertices, model->vertex_count, model->indices,
                                     model->index_count);
    free(vertices);
    return true;
}

static bool upload_texture(PartTexture *texture, const Model *model, const weald_model_part *part,
                           float anisotropy, weald_error *error) {
    Image image = {0};
    if (!model_picture(&image, model, part, LONGEST_TEXTURE, error)) {
        return false;
    }
    const float cutoff = part->alpha_cutoff / MAX(part->color[3], LEAST_ALPHA);
    bool made = true;
    if (cutoff > 0 && image_coverage(&image, cutoff) < 1) {
        texture->cutoff = cutoff;
        made = texture_from_cutout(&texture->name, &image, cutoff, error);
    } else {
        texture->name = texture_from_tile(UNIT_COLOR, &image, GL_SRGB8_ALPHA8);
        texture_set_anisotropy(GL_TEXTURE_2D, anisotropy);
    }
    const GLint edges = part->clamped ? GL_CLAMP_TO_EDGE : GL_REPEAT;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, edges);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, edges);
    image_release(&image);
    return made;
}

static bool find_texture(ModelMesh *mesh, size_t index, float anisotropy, weald_error *error) {
    const weald_model_part *parts = mesh->model->parts;
    for (size_t i = 0; i < index; i++) {
        if (model_pictures_match(&parts[i], &parts[index])) {
            mesh->textures[index] = mesh->textures[i];
            mesh->textures[index].borrowed = true;
            return true;
        }
    }
    return upload_texture(&mesh->textures[index], mesh->model, &parts[index], anisotropy, error);
}

static MeshPart part_of(const ModelMesh *mesh, size_t index, float pliancy) {
    const weald_model_part *part = &mesh->model->parts[index];
    const MeshMaterial material = {
        .lit = PROGRAM_MODEL,
        .shadow = PROGRAM_MODEL_SHADOW,
        .color_map = mesh->textures[index].name,
        .tint = vec3(part->color[0], part->color[1], part->color[2]),
        .alpha_cutoff = mesh->textures[index].cutoff,
        .double_sided = part->double_sided,
        .pliancy = pliancy,
    };
    return (MeshPart){{part->first_index, part->index_count}, material};
}

bool model_mesh_create(ModelMesh *mesh, Model *model, ModelPose pose, const Quality *quality,
                       InstancedMesh *instanced, weald_error *error) {
    mesh->model = model_share(model);
    mesh->textures = allocate(model->part_count, sizeof *mesh->textures, error);
    instanced->geometry = &mesh->geometry;
    instanced->height = pose.fit->height;
    bool made = mesh->textures && upload_geometry(mesh, pose.fit, error);
    for (size_t i = 0; made && i < model->part_count; i++) {
        made = find_texture(mesh, i, quality->anisotropy, error) &&
               ARRAY_PUSH(&instanced->parts, part_of(mesh, i, pose.pliancy), error);
    }
    return made;
}

void model_mesh_release(ModelMesh *mesh) {
    for (size_t i = 0; mesh->textures && i < mesh->model->part_count; i++) {
        if (!mesh->textures[i].borrowed) {
            glDeleteTextures(1, &mesh->textures[i].name);
        }
    }
    free(mesh->textures);
    geometry_release(&mesh->geometry);
    model_release(mesh->model);
    *mesh = (ModelMesh){0};
}
