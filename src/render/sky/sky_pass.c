#include "render/sky/sky_pass.h"

#include "render/sky/dome_window.h"

#define DOME_STEP 3.0     /* m of drift between domes: under a pixel for all but clouds overhead */
#define ROOM_TO_TURN 0.06 /* of the dome's radius, drawn on each side of what is seen */

static bool dome_holds(const SkyPass *pass, Point origin, weald_region wanted) {
    return origin.x == pass->dome_origin.x && origin.z == pass->dome_origin.z &&
           region_holds(pass->drawn, wanted.x0, wanted.z0) &&
           region_holds(pass->drawn, wanted.x1, wanted.z1);
}

static void scissor_dome(weald_region part, int size) {
    const int left = floor_to_int((0.5 + 0.5 * part.x0) * size);
    const int bottom = floor_to_int((0.5 + 0.5 * part.z0) * size);
    const int right = floor_to_int((0.5 + 0.5 * part.x1) * size) + 1;
    const int top = floor_to_int((0.5 + 0.5 * part.z1) * size) + 1;
    glScissor(left, bottom, right - left, top - bottom);
}

void sky_pass_update_dome(SkyPass *pass, Frame *frame, Point origin) {
    const int size = frame->quality->dome_size;
    render_texture_fit(&pass->dome, size, size, false);
    origin =
        (Point){DOME_STEP * floor(origin.x / DOME_STEP), DOME_STEP * floor(origin.z / DOME_STEP)};
    const weald_region wanted = region_union(dome_window(&frame->views[VIEW_CAMERA]),
                                             dome_window(&frame->views[VIEW_MIRROR]));
    if (region_is_empty(wanted) || dome_holds(pass, origin, wanted)) {
        return;
    }
    pass->dome_origin = origin;
    pass->drawn = region_widen(wanted, ROOM_TO_TURN);
    texture_bind(UNIT_COLOR, 0);
    render_texture_begin(&pass->dome);
    const GLint material = frame_use_program(frame, PROGRAM_CLOUD_DOME)->material;
    glUniform4f(material, (float)origin.x, (float)origin.z, 0.0f, 0.0f);
    glEnable(GL_SCISSOR_TEST);
    scissor_dome(pass->drawn, size);
    frame_draw_screen(frame, PROGRAM_CLOUD_DOME);
    glDisable(GL_SCISSOR_TEST);
}

void sky_pass_draw(const SkyPass *pass, Frame *frame) {
    texture_bind(UNIT_COLOR, pass->dome.texture);
    frame_draw_screen(frame, PROGRAM_SKY);
}

/* The share of the picture, from its bottom, in which every ray is sure to meet the ground. */
static float share_under_land(const Frame *frame) {
    const RenderView *camera = &frame->views[VIEW_CAMERA];
    const weald_region around =
        region_widen(region_square(frame->eye.x, frame->eye.z, 0.0), camera->far);
    const double drop = frame->eye.y - ground_height_limits(&frame->world->ground, around).low;
    const float longest_ray =
        vec3_length(vec3_add(camera->forward, vec3_add(camera->right, camera->up)));
    const float sure_slope = -(float)drop * longest_ray / camera->far;
    const float row = (sure_slope - camera->forward.y) / MAX(camera->up.y, 1e-6f); /* -1 to 1 */
    const bool clips_ground = frame_eye_clearance(frame) <= camera->near * longest_ray;
    return clips_ground ? 0.0f : clampf(0.5f + 0.5f * row, 0.0f, 1.0f);
}

void sky_pass_draw_over_land(const SkyPass *pass, Frame *frame, int width, int height) {
    const int first_row = (int)(share_under_land(frame) * (float)height);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, first_row, width, height - first_row);
    sky_pass_draw(pass, frame);
    glDisable(GL_SCISSOR_TEST);
}

void sky_pass_draw_pollen(Frame *frame) {
    const int count = frame->world->def.sky.pollen;
    if (count > 0) {
        frame_draw_triangles(frame, PROGRAM_POLLEN, count);
    }
}

void sky_pass_release(SkyPass *pass) {
    render_texture_release(&pass->dome);
    *pass = (SkyPass){0};
}
