#include "render/sky/sky_pass.h"

#include "gpu/render_texture.h"
#include "render/sky/dome_window.h"

#define DOME_STEP 3.0     /* m of drift between domes: under a pixel for all but clouds overhead */
#define SUN_STEP 0.01f    /* radians that the sun may move between domes */
#define ROOM_TO_TURN 0.06 /* of the dome's radius, drawn on each side of what is seen */

typedef struct SkyPass {
    RenderTexture dome;
    Point dome_origin;  /* the place in the cloud field that the dome was drawn from */
    Vec3 dome_sun;      /* the sun's direction then */
    weald_region drawn; /* the part of the dome that is up to date; see dome_window() */
} SkyPass;

static void *create(const Frame *frame, const void *earlier, weald_error *error) {
    (void)frame;
    (void)earlier;
    return allocate(1, sizeof(SkyPass), error);
}

static void refresh(void *state, Frame *frame, unsigned stale) {
    (void)frame;
    SkyPass *pass = state;
    if (stale & STALE_LIGHT) {
        pass->drawn = NO_REGION;
    }
}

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

/* Draws the dome again if the clouds or the sun have moved. */
static void update_dome(void *state, Frame *frame) {
    SkyPass *pass = state;
    const int size = frame->quality->dome_size;
    render_texture_fit(&pass->dome, size, size, GL_RGBA8, false);
    const Point origin = {DOME_STEP * floor(frame->cloud_origin.x / DOME_STEP),
                          DOME_STEP * floor(frame->cloud_origin.z / DOME_STEP)};
    const weald_region wanted = region_union(dome_window(&frame->views[VIEW_CAMERA]),
                                             dome_window(&frame->views[VIEW_MIRROR]));
    const Vec3 sun = frame->daylight->sun_direction;
    const float slack = frame->prefetching ? SUN_STEP : 0.0f; /* a cut owes nothing to the past */
    const bool same_sun = vec3_length(vec3_sub(sun, pass->dome_sun)) <= slack;
    if (region_is_empty(wanted) || (same_sun && dome_holds(pass, origin, wanted))) {
        return;
    }
    pass->dome_origin = origin;
    pass->dome_sun = sun;
    pass->drawn = region_widen(wanted, ROOM_TO_TURN);
    texture_bind(UNIT_COLOR, 0);
    render_texture_begin(&pass->dome);
    program_set_vec2(frame_use_program(frame, PROGRAM_CLOUD_DOME), UNIFORM_DOME_ORIGIN,
                     (float)origin.x, (float)origin.z);
    glEnable(GL_SCISSOR_TEST);
    scissor_dome(pass->drawn, size);
    frame_draw_screen(frame, PROGRAM_CLOUD_DOME);
    glDisable(GL_SCISSOR_TEST);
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

void sky_pass_draw(void *state, Frame *frame, ViewId view) {
    const SkyPass *pass = state;
    const int first_row = (int)(share_under_land(frame) * (float)frame->height);
    gl_set_enabled(GL_SCISSOR_TEST, view == VIEW_CAMERA);
    glScissor(0, first_row, frame->width, frame->height - first_row);
    texture_bind(UNIT_COLOR, pass->dome.texture);
    frame_draw_screen(frame, frame_is_night(frame) ? PROGRAM_NIGHT_SKY : PROGRAM_SKY);
    glDisable(GL_SCISSOR_TEST);
}

void sky_pass_draw_pollen(void *state, Frame *frame, ViewId view) {
    (void)state;
    (void)view;
    const WeatherDef weather = frame_weather(frame);
    const SceneDef *def = &frame->world->def;
    const int count =
        (int)(def->sky.pollen * weather_fairness(&weather) * season_warmth(def->season));
    if (count > 0) {
        frame_draw_triangles(frame, PROGRAM_POLLEN, count);
    }
}

void sky_pass_draw_fireflies(void *state, Frame *frame, ViewId view) {
    (void)state;
    (void)view;
    const SceneDef *def = &frame->world->def;
    const WeatherDef weather = frame_weather(frame);
    const double summer = 1.0;
    const double out = smoothstep(0.1, 0.6, frame->daylight->darkness) *
                       smoothstep(0.8, 0.4, fabs(def->season - summer)) *
                       smoothstep(0.3, 0.0, weather.rain + weather.snow);
    if (def->life.fireflies > 0 && out > 0.0) {
        program_set_float(frame_use_program(frame, PROGRAM_FIREFLIES), UNIFORM_WEIGHT, (float)out);
        frame_draw_triangles(frame, PROGRAM_FIREFLIES, def->life.fireflies);
    }
}

static void destroy(void *state, const void *survivor) {
    (void)survivor;
    SkyPass *pass = state;
    render_texture_release(&pass->dome);
    free(pass);
}

const Pass sky_pass = {
    .made_anew = STALE_ONLY_AT_FIRST,
    .create = create,
    .refresh = refresh,
    .prepare = update_dome,
    .destroy = destroy,
};
