#include "render/glow_pass.h"

#define FIRST_SHRINK 4 /* times smaller than the picture */

bool glow_pass_has_shafts(const Frame *frame) {
    const SceneDef *def = &frame->world->def;
    const Lens *camera = &frame->lenses[LENS_CAMERA];
    const Vec3 sun = sun_direction(&def->sun);
    /* shafts.frag gives nothing to a ray that is more than a right angle from the sun. */
    const float most_sunward = vec3_dot(camera->forward, sun) +
                               fabsf(vec3_dot(camera->right, sun)) +
                               fabsf(vec3_dot(camera->up, sun));
    return def->sky.shafts > 0.0 && frame->quality->shaft_steps > 0 && most_sunward > 0.0f;
}

/* `weight` is for the shader to use. */
static void filter(Frame *frame, ProgramId id, const Sheet *from, const Sheet *to, float weight) {
    texture_bind(UNIT_COLOR, from->texture);
    sheet_begin(to);
    glUniform4f(frame_use_program(frame, id)->material, 1.0f / (float)from->width,
                1.0f / (float)from->height, weight, 0.0f);
    frame_draw_screen(frame, id);
}

static void draw_shafts(const GlowPass *pass, Frame *frame, const Film *film) {
    const Lens *camera = &frame->lenses[LENS_CAMERA];
    texture_bind(UNIT_NORMAL, 0);
    texture_bind(UNIT_COLOR, film->resolved.depth);
    sheet_begin(&pass->shafts);
    glUniform4f(frame_use_program(frame, PROGRAM_SHAFTS)->material, camera->near, camera->far,
                (float)frame->world->def.sky.shafts, (float)frame->quality->shaft_steps);
    frame_draw_screen(frame, PROGRAM_SHAFTS);
}

void glow_pass_draw(GlowPass *pass, Frame *frame, const Film *film) {
    for (int level = 0; level < BLOOM_LEVELS; level++) {
        const int shrink = FIRST_SHRINK << level;
        sheet_fit(&pass->bloom[level], film->width / shrink, film->height / shrink, false);
    }
    sheet_fit(&pass->shafts, film->width / FIRST_SHRINK, film->height / FIRST_SHRINK, false);
    const bool has_shafts = glow_pass_has_shafts(frame);
    if (has_shafts) {
        draw_shafts(pass, frame, film);
    }

    filter(frame, PROGRAM_BLOOM_FIRST, &film->resolved, &pass->bloom[0], 0.0f);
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

void glow_pass_release(GlowPass *pass) {
    for (int level = 0; level < BLOOM_LEVELS; level++) {
        sheet_release(&pass->bloom[level]);
    }
    sheet_release(&pass->shafts);
}
