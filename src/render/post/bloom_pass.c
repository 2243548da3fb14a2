#include "render/post/bloom_pass.h"

#define FIRST_SHRINK 4 /* times smaller than the picture */

static bool has_shafts(const Frame *frame) {
    const SceneDef *def = &frame->world->def;
    const RenderView *camera = &frame->views[VIEW_CAMERA];
    const Vec3 sun = frame->daylight->sun_direction;
    /* shafts.frag gives nothing to a ray that is more than a right angle from the sun. */
    const float most_sunward = vec3_dot(camera->forward, sun) +
                               fabsf(vec3_dot(camera->right, sun)) +
                               fabsf(vec3_dot(camera->up, sun));
    return def->sky.shafts > 0.0 && frame->quality->shaft_steps > 0 && most_sunward > 0.0f;
}

/* `weight` is as in bloom.frag. */
static void filter(Frame *frame, ProgramId id, const RenderTexture *from, const RenderTexture *to,
                   float weight) {
    texture_bind(UNIT_COLOR, from->texture);
    render_texture_begin(to);
    program_set_float(frame_use_program(frame, id), UNIFORM_WEIGHT, weight);
    frame_draw_screen(frame, id);
}

static void draw_shafts(const BloomPass *pass, Frame *frame) {
    render_texture_begin(&pass->shafts);
    program_set_float(frame_use_program(frame, PROGRAM_SHAFTS), UNIFORM_SHAFT_STRENGTH,
                      (float)frame->world->def.sky.shafts);
    frame_draw_screen(frame, PROGRAM_SHAFTS);
}

void bloom_pass_draw(BloomPass *pass, Frame *frame, const SceneTarget *scene) {
    const GLenum format = scene->resolved.format;
    for (int level = 0; level < BLOOM_LEVELS; level++) {
        const int shrink = FIRST_SHRINK << level;
        render_texture_fit(&pass->bloom[level], scene->width / shrink, scene->height / shrink,
                           format, false);
    }
    render_texture_fit(&pass->shafts, pass->bloom[0].width, pass->bloom[0].height, format, false);

    const bool with_shafts = has_shafts(frame);
    if (with_shafts) {
        draw_shafts(pass, frame);
    }
    filter(frame, PROGRAM_BLOOM_FIRST, &scene->resolved, &pass->bloom[0], 0.0f);
    for (int level = 1; level < BLOOM_LEVELS; level++) {
        render_texture_clear(&pass->bloom[level]); /* it blends, so one NaN would stay for ever */
        filter(frame, PROGRAM_BLOOM_BLUR, &pass->bloom[level - 1], &pass->bloom[level], 1.0f);
    }
    /* On the way back up, each level keeps some of its own, for a tight core in a wide skirt. */
    const float wider_share = 0.6f;
    for (int level = BLOOM_LEVELS - 1; level > 1; level--) {
        filter(frame, PROGRAM_BLOOM_BLUR, &pass->bloom[level], &pass->bloom[level - 1],
               wider_share);
    }
    texture_bind(UNIT_NORMAL, pass->shafts.texture);
    filter(frame, PROGRAM_BLOOM_LAST, &pass->bloom[1], &pass->bloom[0], with_shafts);
    texture_bind(UNIT_COLOR, pass->bloom[0].texture);
}

void bloom_pass_release(BloomPass *pass) {
    for (int level = 0; level < BLOOM_LEVELS; level++) {
        render_texture_release(&pass->bloom[level]);
    }
    render_texture_release(&pass->shafts);
}
