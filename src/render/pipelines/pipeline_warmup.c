#include "render/pipelines/pipeline_warmup.h"

#include "render/frame/frame_block.h"
#include "render/lighting/shadow_map.h"
#include "render/post/scene_target.h"

#define CORNERS 3

/* Enough for a triangle of any layout, an instance, or a uniform block. */
static const uint8_t zeros[1024];
_Static_assert(sizeof zeros >= sizeof(FrameBlock), "WebGL refuses a block that is too small");

/* Targets of one pixel, in the formats of a frame's. Starts as all zeros. */
typedef struct WarmupTargets {
    SceneTarget scene_target;
    ShadowMap shadow_map;
    RenderTexture light, bytes;
} WarmupTargets;

static void draw_nothing(const VertexLayout *layout, GLuint blank) {
    Geometry geometry = geometry_create(layout, zeros, CORNERS, NULL, 0);
    glBindBuffer(GL_ARRAY_BUFFER, blank);
    geometry_read_instances((size_t)layout->instance_vectors * VEC4_BYTES, 0);
    glViewport(0, 0, 0, 0);
    glDrawArraysInstanced(GL_TRIANGLES, 0, CORNERS, 1);
    geometry_release(&geometry);
}

/* The picture's format is not known, so what draws into that is left out. */
static void warm_up(const WarmupTargets *targets, const Programs *programs, ProgramId id,
                    GLuint blank) {
    const PipelineDesc *desc = pipeline_desc(id);
    if (desc->target == INTO_SCENE) {
        scene_target_begin(&targets->scene_target);
    } else if (desc->target == INTO_SHADOW_MAP) {
        shadow_map_begin(&targets->shadow_map, 0);
    } else if (desc->target == INTO_TEXTURE) {
        render_texture_begin(&targets->light);
    } else if (desc->target == INTO_BYTES) {
        render_texture_begin(&targets->bytes);
    } else {
        return;
    }
    programs_use(programs, id);
    draw_nothing(desc->layout, blank);
    shadow_map_end(&targets->shadow_map);
    glFlush();
}

bool pipeline_warmup(Programs *programs, const Device *device, weald_error *error) {
    WarmupTargets targets = {0};
    shadow_map_create(&targets.shadow_map, 1, 1);
    render_texture_fit(&targets.light, 1, 1, device->light_format, false);
    render_texture_fit(&targets.bytes, 1, 1, GL_RGBA8, false);
    shadow_map_end(&targets.shadow_map);
    const GLuint blank = buffer_create(GL_UNIFORM_BUFFER, zeros, sizeof zeros);
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_FRAME, blank);
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_VIEW, blank);

    bool done = scene_target_fit(&targets.scene_target, 1, 1, programs->options.quality->samples,
                                 device->light_format, error);
    for (ProgramId id = 0; done && id < PROGRAM_COUNT; id++) {
        if (programs->all[id].name) {
            done = program_finish(&programs->all[id], &pipeline_desc(id)->def, error);
            if (done) {
                warm_up(&targets, programs, id, blank);
            }
        }
    }
    glDeleteBuffers(1, &blank);
    render_texture_release(&targets.light);
    render_texture_release(&targets.bytes);
    shadow_map_release(&targets.shadow_map);
    scene_target_release(&targets.scene_target);
    return done;
}
