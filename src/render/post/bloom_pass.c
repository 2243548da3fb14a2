#include "render/post/bloom_pass.h"

#define FIRST_SHRINK 4 /* times smaller than the picture */

bool bloom_pass_has_shafts(const Frame *frame) {
    const SceneDef *def = &frame->world->def;
    const RenderView *camera = &frame->views[VIEW_CAMERA];
    const Vec3 sun = sun_direction(&def->sun);
    /* shafts.frag gives nothing to a ray that is more than a right angle from the sun. */
    const float most_sunward = vec3_dot(camera->forward, sun) +
                               fabsf(vec3_dot(camera->right, sun)) +
                               fabsf(vec3_dot(camera->up, sun));
    return def->sky.shafts > 0.0 && frame->quality->shaft_steps > 0 && most_sunward > 0.0f;
}

/* `weight` is for the shader to use. */
static void filter(Frame *frame, ProgramId id, const RenderTexture *from, const RenderTexture *to,
                   float weight) {
    texture_bind(UNIT_COLOR, from->texture);
    render_texture_begin(to);
    glUniform4f(frame_use_program(frame, id)->material, 1.0f / (float)from->width,
                1.0f / (float)from->height, weight, 0.0f);
    frame_draw_screen(frame, id);
}

static void draw_shafts(const BloomPass *pass, Frame *frame, const SceneTarget *scene_target) {
    const RenderView *camera = &frame->views[VIEW_CAMERA];
    texture_bind(UNIT_NORMAL, 0);
    texture_bind(UNIT_COLOR, scene_target->resolved.depth);
    render_texture_begin(&pass->shafts);
    glUniform4f(frame_use_program(frame, PROGRAM_SHAFTS)->material, camera->near, camera->far,
                (float)frame->world->def.sky.shafts, (float)frame->quality->shaft_steps);
    frame_draw_screen(frame, PROGRAM_SHAFTS);
}

void bloom_pass_draw(BloomPass *pass, Frame *frame, const SceneTarget *scene_target) {
    for (int level = 0; level < BLOOM_LEVELS; level++) {
        const int shrink = FIRST_SHRINK << level;
        render_texture_fit(&pass->bloom[level], scene_target->width / shrink,
                           scene_target->height / shrink, false);
    }
    render_texture_fit(&pass->shafts, scene_target->width / FIRST_SHRINK,
                       scene_target->height / FIRST_SHRINK, false);
    const bool has_shafts = bloom_pass_has_shafts(frame);
    if (has_shafts) {
        draw_shafts(pass, frame, scene_target);
    }

    filter(frame, PROGRAM_BLOOM_FIRST, &scene_target->resolved, &pass->bloom[0], 0.0f);
    for (int level = 1; level < BLOOM_LEVELS; level++) {
        filter(frame, PROGRAM_BLOOM_BLUR, &pass->bloom[level - 1], &pass->bloom[level], 1.0f);
    }
    /* On the way back up, each level keeps some of its own, for a tight core in a wide skirt. */
    const float wider_share = 0.6f;
    for (int level = BLOOM_LEVELS - 1; level > 1; level--) {
        filter(frame, PROGRAM_BLOOM_BLUR, &pass->bloom[level], &pass->bloom[level - 1],
               wider_share);
    }
    texture_bind(UNIT_NORMAL, pass->shafts.texture);
    filter(frame, PROGRAM_BLOOM_LAST, &pass->bloom[1], &pass->bloom[0], has_shafts);
    texture_bind(UNIT_COLOR, pass->bloom[0].texture);
}

void bloom_pass_release(BloomPass *pass) {
    for (int level = 0; level < BLOOM_LEVELS; level++) {
        render_texture_release(&pass->bloom[level]);
    }
    render_texture_release(&pass->shafts);
}
