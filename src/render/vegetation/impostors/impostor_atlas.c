#include "render/vegetation/impostors/impostor_atlas.h"

#include "render/vegetation/impostors/impostor_outline.h"

#define AZIMUTHS 8
#define ELEVATIONS 3
#define ROW_ELEVATION 0.6f /* as in impostor_views.glsl */
#define CORNERS_IN_ROW (AZIMUTHS * (OCTAGON_CORNERS + BOX_CORNERS))
#define MIP_COUNT 5    /* past these, neighbouring views would run together */
#define USUAL_COUNT 20 /* trees; more get smaller pictures, so that memory stays bounded */

/* One view, as impostor_bake.vert reads it. */
typedef struct ViewInstance {
    float column, row;
    ImpostorSize size;
} ViewInstance;

ImpostorSize impostor_size(const Tree *tree) {
    const float margin = 1.04f;
    float squared = 0.0f;
    for (weald_tree_part part = 0; part < WEALD_PART_COUNT; part++) {
        const TreePart *mesh = impostor_mesh(tree, part);
        for (size_t i = 0; i < mesh->vertices.count; i++) {
            const float *position = mesh->vertices.items[i].position;
            squared = MAX(squared, position[0] * position[0] + position[2] * position[2]);
        }
    }
    return (ImpostorSize){MAX(sqrtf(squared), 0.01f), margin * tree->high.y};
}

static GLuint create_array(const ImpostorAtlas *atlas, TextureUnit unit, int layers) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    texture_bind_array(unit, texture);
    glTexStorage3D(GL_TEXTURE_2D_ARRAY, MIP_COUNT, GL_RGBA8, atlas->width, atlas->height, layers);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

void impostor_atlas_create(ImpostorAtlas *atlas, const Quality *quality, int tree_count) {
    const int step = 1 << MIP_COUNT;
    const double crowding = sqrt(MIN((double)USUAL_COUNT / MAX(tree_count, 1), 1.0));
    const int view_height = MAX((int)(quality->impostor_size * crowding) / step, 1) * step;
    atlas->tree_count = tree_count;
    atlas->width = AZIMUTHS * (view_height * 3 / 4);
    atlas->height = 2 * view_height; /* the level views get half, and the other two rows share */
    atlas->color = create_array(atlas, UNIT_IMPOSTOR_COLOR, MAX(tree_count, 1));
    atlas->shape = create_array(atlas, UNIT_IMPOSTOR_SHAPE, MAX(tree_count, 1));
    const TextureDef outlines = {GL_RG32F, ELEVATIONS * CORNERS_IN_ROW, MAX(tree_count, 1),
                                 .unfiltered = true};
    atlas->outlines = texture_create(UNIT_IMPOSTOR_OUTLINES, &outlines);

    glGenFramebuffers(1, &atlas->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, atlas->framebuffer);
    glGenRenderbuffers(1, &atlas->depth);
    glBindRenderbuffer(GL_RENDERBUFFER, atlas->depth);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT16, atlas->width, atlas->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, atlas->depth);
    glDrawBuffers(2, (const GLenum[]){GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1});
}

static void outline_row(const ImpostorAtlas *atlas, int layer, int row,
                        const ImpostorBakeInput *input) {
    ImpostorOutline outlines[AZIMUTHS];
    for (int column = 0; column < AZIMUTHS; column++) {
        const float azimuth = (float)(TAU * column / AZIMUTHS);
        outlines[column] =
            impostor_outline(input->tree, input->size, azimuth, ROW_ELEVATION * (float)row);
    }
    texture_bind(UNIT_IMPOSTOR_OUTLINES, atlas->outlines);
    glTexSubImage2D(GL_TEXTURE_2D, 0, row * CORNERS_IN_ROW, layer, CORNERS_IN_ROW, 1, GL_RG,
                    GL_FLOAT, outlines);
}

static Batch upload_views(const Frame *frame, int first_row, int end_row,
                          const ImpostorBakeInput *input) {
    ViewInstance views[ELEVATIONS * AZIMUTHS];
    size_t count = 0;
    for (int row = first_row; row < end_row; row++) {
        const int columns = row == 0 && impostor_is_mirrored(input->tree) ? AZIMUTHS / 2 : AZIMUTHS;
        for (int column = 0; column < columns; column++) {
            views[count++] = (ViewInstance){(float)column, (float)row, input->size};
        }
    }
    buffer_stream(GL_ARRAY_BUFFER, frame->instance_buffer, views, count * sizeof *views);
    return (Batch){.count = count, .size = sizeof *views};
}

static void begin_layer(const ImpostorAtlas *atlas, int layer, ImpostorPart part) {
    glBindFramebuffer(GL_FRAMEBUFFER, atlas->framebuffer);
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, atlas->color, 0, layer);
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, atlas->shape, 0, layer);
    glViewport(0, 0, atlas->width, atlas->height);
    glClearColor(0.0f, 0.0f, 0.0f, 0.0f); /* so that mips hold values times their coverage */
    gl_clear(GL_DEPTH_BUFFER_BIT | (part == VIEWS_LEVEL ? GL_COLOR_BUFFER_BIT : 0));
}

void impostor_atlas_bake(ImpostorAtlas *atlas, Frame *frame, int layer, ImpostorPart part,
                         const ImpostorBakeInput *input) {
    const int first_row = part == VIEWS_LEVEL ? 0 : 1;
    const int end_row = part == VIEWS_LEVEL ? 1 : ELEVATIONS;
    for (int row = first_row; row < end_row; row++) {
        outline_row(atlas, layer, row, input);
    }
    begin_layer(atlas, layer, part);
    const Batch views = upload_views(frame, first_row, end_row, input);
    for (weald_tree_part mesh = 0; mesh < WEALD_PART_COUNT; mesh++) {
        const ProgramId program =
            mesh == WEALD_PART_LEAVES ? PROGRAM_LEAVES_BAKE : PROGRAM_BARK_BAKE;
        const MeshMaterial material = tree_part_material(input->textures, mesh);
        mesh_material_use(&material, frame, program);
        frame_draw(frame, &input->model->geometry, input->model->ranges[impostor_level(mesh)][mesh],
                   views);
    }
    atlas->needs_mips = true;
}

void impostor_atlas_finish(ImpostorAtlas *atlas) {
    if (!atlas->needs_mips) {
        return;
    }
    atlas->needs_mips = false;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    texture_bind_array(UNIT_IMPOSTOR_COLOR, atlas->color);
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    texture_bind_array(UNIT_IMPOSTOR_SHAPE, atlas->shape);
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
}

void impostor_atlas_bind(const ImpostorAtlas *atlas) {
    texture_bind_array(UNIT_IMPOSTOR_COLOR, atlas->color);
    texture_bind_array(UNIT_IMPOSTOR_SHAPE, atlas->shape);
    texture_bind(UNIT_IMPOSTOR_OUTLINES, atlas->outlines);
}

void impostor_atlas_release(ImpostorAtlas *atlas) {
    glDeleteFramebuffers(1, &atlas->framebuffer);
    glDeleteRenderbuffers(1, &atlas->depth);
    glDeleteTextures(1, &atlas->color);
    glDeleteTextures(1, &atlas->shape);
    glDeleteTextures(1, &atlas->outlines);
    *atlas = (ImpostorAtlas){0};
}
