#include "render/vegetation/models/model_mesh.h"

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
                           weald_error *error) {
    Image image = {0};
    if (!model_picture(&image, model, part, LONGEST_TEXTURE, error)) {
        return false;
    }
    const float cutoff = part->alpha_cutoff / MAX(part->color[3], LEAST_ALPHA);
    bool made = true;
    if (cutoff > 0 && image_coverage(&image, cutoff) < 1) {
        texture->cutoff = cutoff;
        made = texture_from_cutout(&texture->name, &image, GL_SRGB8_ALPHA8, cutoff, error);
    } else {
        texture->name = texture_from_tile(UNIT_COLOR, &image, GL_SRGB8_ALPHA8);
    }
    const GLint edges = part->clamped ? GL_CLAMP_TO_EDGE : GL_REPEAT;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, edges);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, edges);
    image_release(&image);
    return made;
}

static bool find_texture(ModelMesh *mesh, size_t index, weald_error *error) {
    const weald_model_part *parts = mesh->model->parts;
    for (size_t i = 0; i < index; i++) {
        if (model_pictures_match(&parts[i], &parts[index])) {
            mesh->textures[index] = mesh->textures[i];
            mesh->textures[index].borrowed = true;
            return true;
        }
    }
    return upload_texture(&mesh->textures[index], mesh->model, &parts[index], error);
}

bool model_mesh_create(ModelMesh *mesh, Model *model, const ModelFit *fit, weald_error *error) {
    mesh->model = model_share(model);
    mesh->textures = allocate(model->part_count, sizeof *mesh->textures, error);
    bool made = mesh->textures && upload_geometry(mesh, fit, error);
    for (size_t i = 0; made && i < model->part_count; i++) {
        made = find_texture(mesh, i, error);
    }
    return made;
}

void model_mesh_draw(const ModelMesh *mesh, Frame *frame, ViewId view, Batch batch) {
    if (batch.count == 0) {
        return;
    }
    const bool lit = !view_is_cascade(view);
    const Program *program = frame_use_program(frame, lit ? PROGRAM_MODEL : PROGRAM_MODEL_SHADOW);
    for (size_t i = 0; i < mesh->model->part_count; i++) {
        const weald_model_part *part = &mesh->model->parts[i];
        const PartTexture *texture = &mesh->textures[i];
        gl_set_enabled(GL_CULL_FACE, lit && !part->double_sided);
        gl_set_enabled(GL_SAMPLE_ALPHA_TO_COVERAGE, lit && texture->cutoff > 0);
        glUniform4f(program->material, part->color[0], part->color[1], part->color[2],
                    texture->cutoff);
        texture_bind(UNIT_COLOR, texture->name);
        frame_draw(frame, &mesh->geometry, (IndexRange){part->first_index, part->index_count},
                   batch);
    }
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
