#include "render/meshes/mesh_set.h"

bool mesh_set_create(MeshSet *set, size_t count, weald_error *error) {
    set->meshes = allocate(count, sizeof *set->meshes, error);
    set->count = set->meshes ? count : 0;
    return set->meshes != NULL;
}

bool instanced_mesh_queue(InstancedMesh *mesh, ViewSet views, const MeshInstance *instance,
                          weald_error *error) {
    for (ViewId view = 0; views >> view; view++) {
        if (view_is_in(views, view) && !ARRAY_PUSH(&mesh->queued[view], *instance, error)) {
            return false;
        }
    }
    return true;
}

bool mesh_set_flush(MeshSet *set, Frame *frame, weald_error *error) {
    bool flushed = true;
    for (InstancedMesh *mesh = set->meshes; mesh < set->meshes + set->count; mesh++) {
        for (ViewId view = 0; view < VIEW_COUNT; view++) {
            flushed &= FRAME_TAKE_BATCH(frame, &mesh->queued[view], &mesh->batches[view], error);
        }
    }
    return flushed;
}

static void bind_if_any(TextureUnit unit, GLuint texture) {
    if (texture) {
        texture_bind(unit, texture);
    }
}

const Program *mesh_material_use(const MeshMaterial *material, const Frame *frame, ProgramId id) {
    const Program *program = frame_use_program(frame, id);
    if (material->double_sided) {
        glDisable(GL_CULL_FACE);
    }
    if (material->alpha_cutoff > 0.0f && pipeline_desc(id)->target == INTO_SCENE) {
        glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    }
    bind_if_any(UNIT_COLOR, material->color_map);
    bind_if_any(UNIT_NORMAL, material->normal_map);
    bind_if_any(UNIT_DATA, material->records);
    for (size_t i = 0; i < COUNT_OF(material->season_maps); i++) {
        bind_if_any(UNIT_TWIGS + i, material->season_maps[i]);
    }
    program_set_vec3(program, UNIFORM_TINT, material->tint);
    program_set_float(program, UNIFORM_ALPHA_CUTOFF, material->alpha_cutoff);
    program_set_float(program, UNIFORM_NEEDLED, material->needled);
    program_set_float(program, UNIFORM_TEXTURED, material->textured);
    program_set_float(program, UNIFORM_PLIANCY, material->pliancy);
    program_set_float(program, UNIFORM_SWELL, material->swell);
    program_set_float(program, UNIFORM_GRAIN_ALONG, material->grain_along);
    program_set_float(program, UNIFORM_ANCHOR_SPAN, material->anchor_span);
    if (program->uniforms[UNIFORM_HERB_SEASON] >= 0) {
        const HerbSeason *season = &material->herb_season;
        program_set_vec3(program, UNIFORM_HERB_SEASON,
                         vec3(season->withered, 1.0f - season->bloom, season->fresh));
        program_set_float(program, UNIFORM_WITHERED_HEIGHT, season->withered_height);
        program_set_vec3(program, UNIFORM_FRESH_COLOR, season->fresh_color);
        program_set_vec3(program, UNIFORM_WITHERED_COLOR, season->withered_color);
    }
    return program;
}

static void draw_part(const InstancedMesh *mesh, const MeshPart *part, Frame *frame, ViewId view) {
    if (mesh->batches[view].count == 0 || part->range.count == 0) {
        return;
    }
    const MeshMaterial *material = &part->material;
    const ProgramId id = view_is_cascade(view) ? material->shadow : material->lit;
    program_set_float(mesh_material_use(material, frame, id), UNIFORM_MESH_HEIGHT, mesh->height);
    frame_draw(frame, mesh->geometry, part->range, mesh->batches[view]);
}

void mesh_set_draw(const MeshSet *set, Frame *frame, ViewId view) {
    bool any = true;
    for (size_t part = 0; any; part++) {
        any = false;
        for (const InstancedMesh *mesh = set->meshes; mesh < set->meshes + set->count; mesh++) {
            if (part < mesh->parts.count) {
                draw_part(mesh, &mesh->parts.items[part], frame, view);
                any = true;
            }
        }
    }
}

void mesh_set_release(MeshSet *set) {
    for (size_t i = 0; i < set->count; i++) {
        free(set->meshes[i].parts.items);
        for (ViewId view = 0; view < VIEW_COUNT; view++) {
            free(set->meshes[i].queued[view].items);
        }
    }
    free(set->meshes);
    *set = (MeshSet){0};
}
