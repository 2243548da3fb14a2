#include "render/lighting/occlusion_pass.h"

void occlusion_pass_draw(OcclusionPass *pass, Frame *frame, const SceneTarget *scene,
                         float radius) {
    if (frame->quality->occlusion_pairs == 0) {
        return;
    }
    const int shrink = frame->quality->occlusion_shrink;
    const int width = (scene->width + shrink - 1) / shrink;
    const int height = (scene->height + shrink - 1) / shrink;
    render_texture_fit(&pass->noisy, width, height, GL_RGBA8, false);
    render_texture_fit(&pass->blurred, width, height, GL_RGBA8, false);

    render_texture_begin(&pass->noisy);
    program_set_float(frame_use_program(frame, PROGRAM_OCCLUSION), UNIFORM_OCCLUSION_RADIUS,
                      radius);
    frame_draw_screen(frame, PROGRAM_OCCLUSION);

    texture_bind(UNIT_OCCLUSION, pass->noisy.texture);
    render_texture_begin(&pass->blurred);
    frame_draw_screen(frame, PROGRAM_OCCLUSION_BLUR);
    texture_bind(UNIT_OCCLUSION, pass->blurred.texture);
}

void occlusion_pass_release(OcclusionPass *pass) {
    render_texture_release(&pass->noisy);
    render_texture_release(&pass->blurred);
}
