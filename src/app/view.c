/* The public weald_view functions: a stage, and a renderer that draws it. */
#include <stdio.h>

#include "api/notes.h"
#include "app/stage.h"
#include "app/tour/tour.h"
#include "base/text.h"
#include "render/overdraw/overdraw.h"
#include "render/renderer.h"
#include "world/census.h"
#include "world/picking/limb_pick.h"
#include "world/picking/plant_pick.h"

#define TOUR_GLANCES 256 /* moments at which a tour is asked what it will need drawn */

struct weald_view {
    Stage stage;
    Renderer *renderer; /* NULL once its GL objects are released */
    Census census;
    bool counted; /* `census` has been taken */
    weald_view_def def;
    weald_inspection inspection;
    char name[NAME_SIZE]; /* what def.view points to */
    World *updated;       /* the world, if it has been updated since the last seek */
    Tour *tour;           /* NULL while none plays */
    World *toured;        /* the world, for the tour to change */
    bool is_dragging;
    bool behind_tour; /* the world has yet to take the tour's settings */
};

static bool follow_tour(weald_view *view, double seconds, weald_error *error);

weald_view_def weald_view_default_def(void) {
    return (weald_view_def){.quality = WEALD_QUALITY_MEDIUM};
}

/* The view takes the renderer, which has been begun for the world's scene, even if it fails. */
static weald_view *view_with(Renderer *renderer, const World *world, const weald_view_def *def,
                             weald_error *error) {
    weald_view *view = allocate(1, sizeof *view, error);
    if (!view) {
        renderer_destroy(renderer);
        return NULL;
    }
    view->renderer = renderer;
    if (!stage_init(&view->stage, world, def, error) ||
        !renderer_load(renderer, world, def, error)) {
        weald_view_destroy(view);
        return NULL;
    }
    view->def = *def;
    view->inspection.level = WEALD_LEVEL_BY_DISTANCE;
    if (def->view) {
        snprintf(view->name, sizeof view->name, "%s", def->view);
        view->def.view = view->name;
    }
    return view;
}

weald_view *weald_view_create(const weald_world *world, const weald_view_def *def,
                              weald_error *error) {
    Renderer *renderer = renderer_begin(&world->def, def, false, error);
    return renderer ? view_with(renderer, world, def, error) : NULL;
}

static Renderer *begin_for_source(const weald_source *source, const weald_view_def *def,
                                  weald_error *error) {
    SceneDef scene;
    if (!source_scene(source, &scene, error)) {
        return NULL;
    }
    Renderer *renderer = renderer_begin(&scene, def, false, error);
    params_release(&scene_table, &scene);
    return renderer;
}

weald_view *weald_view_grow(const weald_source *source, int threads, const weald_view_def *def,
                            weald_world **world, weald_error *error) {
    Renderer *renderer = begin_for_source(source, def, error);
    *world = renderer ? weald_world_create(source, threads, error) : NULL;
    if (!*world) {
        renderer_destroy(renderer);
        return NULL;
    }
    weald_view *view = view_with(renderer, *world, def, error);
    if (!view) {
        weald_world_destroy(*world);
        *world = NULL;
    }
    return view;
}

void weald_view_destroy(weald_view *view) {
    if (view) {
        renderer_destroy(view->renderer);
        stage_release(&view->stage);
        tour_destroy(view->tour);
        free(view);
    }
}

void weald_view_release_gl(weald_view *view) {
    renderer_destroy(view->renderer);
    view->renderer = NULL;
}

static bool need_renderer(weald_view *view, weald_error *error) {
    if (!view->renderer) {
        view->renderer = renderer_create(view->stage.world, &view->def, false, error);
    }
    return view->renderer != NULL;
}

bool weald_view_event(weald_view *view, const weald_event *event) {
    return stage_event(&view->stage, event);
}

/* A tour keeps one size of cascade throughout, so that its shadows never jump. */
static ShadowHint shadow_hint(const weald_view *view) {
    const CameraPath *path = view->stage.path;
    return (ShadowHint){.height = path ? (float)path->least_height : 0.0f,
                        .sun_moves = view->tour && view->tour->moves_sun};
}

static bool advance(weald_view *view, double dt, weald_error *error) {
    if (!need_renderer(view, error)) {
        return false;
    }
    renderer_hint_shadows(view->renderer, shadow_hint(view));
    return (!view->tour ||
            follow_tour(view, life_pose(view->stage.life)->seconds + stage_step(dt), error)) &&
           stage_advance(&view->stage, dt, error);
}

bool weald_view_frame(weald_view *view, double dt, const weald_target *target, weald_error *error) {
    if (!advance(view, dt, error)) {
        return false;
    }
    const CameraPose camera = stage_camera_for(&view->stage, target->width, target->height);
    renderer_inspect(view->renderer, &view->inspection);
    return renderer_draw(view->renderer, &camera, life_pose(view->stage.life), target, error);
}

bool weald_view_still(weald_view *view, int samples, const weald_target *target,
                      weald_error *error) {
    if (samples < 1 || samples > WEALD_MAX_SAMPLES) {
        return FAIL(error, "there are %d samples; expected 1 to %d", samples, WEALD_MAX_SAMPLES);
    }
    if (view->renderer) {
        renderer_hurry(view->renderer);
    }
    /* One piece of sky would light it like a second sun, so one sample is a plain frame. */
    if (samples == 1) {
        return weald_view_frame(view, 0.0, target, error);
    }
    if (!advance(view, 0.0, error)) {
        return false;
    }
    const CameraPose camera = stage_camera_for(&view->stage, target->width, target->height);
    renderer_inspect(view->renderer, &view->inspection);
    return renderer_draw_still(view->renderer, &camera, life_pose(view->stage.life), target,
                               samples, error);
}

bool weald_view_prepare(weald_view *view, double dt, const weald_target *target,
                        weald_error *error) {
    if (!advance(view, dt, error)) {
        return false;
    }
    const CameraPose camera = stage_camera_for(&view->stage, target->width, target->height);
    return renderer_prepare(view->renderer, &camera, life_pose(view->stage.life), target, error);
}

bool weald_view_measure_overdraw(weald_view *view, const weald_target *target,
                                 weald_overdraw *overdraw, weald_error *error) {
    return weald_view_prepare(view, 0.0, target, error) &&
           overdraw_measure(view->renderer, overdraw, error);
}

static bool update_renderer(weald_view *view, unsigned stale, const Locality *edited,
                            weald_error *error) {
    return !view->renderer || renderer_update(view->renderer, &view->def, stale, edited, error);
}

/* Follows a world that has just been revised, or else changes nothing. `edited` may be NULL. */
static bool follow_stale(weald_view *view, unsigned stale, const Locality *edited,
                         weald_error *error) {
    if (!(stale & STALE_LIFE)) {
        return update_renderer(view, stale, edited, error);
    }
    Stage stage;
    if (!stage_init_after(&stage, &view->stage, &view->def, error) ||
        !update_renderer(view, stale, edited, error)) {
        stage_release(&stage);
        return false;
    }
    stage_carry_on(&stage, &view->stage, stale);
    stage_release(&view->stage);
    view->stage = stage;
    return true;
}

static bool follow_world(weald_view *view, const Revision *revision, weald_error *error) {
    return follow_stale(view, revision->stale, NULL, error);
}

static const CameraPath *path_of(const Tour *tour) {
    return tour && tour->path.eye.count > 0 ? &tour->path : NULL;
}

/* Has the programs for all of the tour compiled at its start, so that none is compiled halfway. */
static void announce_tour(const weald_view *view) {
    for (int i = 0; view->renderer && i <= TOUR_GLANCES; i++) {
        tour_pose_scene(view->tour, tour_seconds(view->tour->def) * i / TOUR_GLANCES, true);
        renderer_expect(view->renderer, &view->tour->scene);
    }
}

/* `tour` may be NULL. */
static void replace_tour(weald_view *view, Tour *tour, bool takes_camera) {
    stage_follow_path(&view->stage, takes_camera ? path_of(tour) : NULL);
    tour_destroy(view->tour);
    view->tour = tour;
    view->behind_tour = true;
    if (tour) {
        announce_tour(view);
    }
}

/* The same for a world that has new settings of its own, from which any tour is made again. */
static bool follow_edit(weald_view *view, const Revision *revision, weald_error *error) {
    Locality edited;
    const bool is_local =
        revision->stale && locality_find(&edited, revision->other, view->stage.world);
    Tour *tour = view->tour ? tour_create(view->stage.world, view->tour->def->name, error) : NULL;
    if ((view->tour && !tour) ||
        !follow_stale(view, revision->stale, is_local ? &edited : NULL, error)) {
        tour_destroy(tour);
        return false;
    }
    replace_tour(view, tour, view->stage.path != NULL);
    return true;
}

typedef bool Follower(weald_view *view, const Revision *revision, weald_error *error);

static bool update_to_scene(weald_view *view, World *world, const SceneDef *scene, Follower *follow,
                            weald_error *error) {
    Revision revision;
    if (!revision_prepare(&revision, world, scene, life_pose(view->stage.life)->seconds, error)) {
        return false;
    }
    jobs_pause(world->jobs);
    revision_swap(&revision, world);
    const bool followed = follow(view, &revision, error);
    if (followed) {
        view->counted = view->counted && !(revision.stale & STALE_PLANTS);
    } else {
        revision_swap(&revision, world);
    }
    revision_release(&revision, world);
    jobs_resume(world->jobs);
    return followed;
}

static bool check_world(const weald_view *view, const World *world, weald_error *error) {
    return world == view->stage.world ||
           FAIL(error, "the view shows another world; expected the one that it was made with");
}

bool weald_view_update(weald_view *view, weald_world *world, const weald_source *source,
                       weald_error *error) {
    SceneDef scene;
    if (!check_world(view, world, error) || !source_scene(source, &scene, error)) {
        return false;
    }
    const bool updated = update_to_scene(view, world, &scene, follow_edit, error);
    params_release(&scene_table, &scene);
    if (updated) {
        view->updated = world;
        if (weald_source_kind(source) != WEALD_KIND_SCENE) {
            stage_keep_framed(&view->stage);
        }
        if (!view->is_dragging) {
            notes_on_world(source, world);
        }
    }
    return updated || source_blame(source, error);
}

void weald_view_set_dragging(weald_view *view, bool is_dragging) {
    view->is_dragging = is_dragging;
    if (view->renderer) {
        renderer_set_dragging(view->renderer, is_dragging);
    }
}

bool weald_view_is_catching_up(const weald_view *view) {
    return view->renderer && renderer_is_catching_up(view->renderer);
}

/* Brings the world's settings to the tour's at a time. The player comes back with the camera. */
static bool follow_tour(weald_view *view, double seconds, weald_error *error) {
    Tour *tour = view->tour;
    view->behind_tour |= tour_pose_scene(tour, seconds, view->stage.path == path_of(tour));
    if (view->behind_tour &&
        !update_to_scene(view, view->toured, &tour->scene, follow_world, error)) {
        error_prefix(error, "tours.%s at %g s", tour->def->name, seconds);
        return false;
    }
    view->behind_tour = false;
    if (tour->number_count > 0) {
        tour_settle_world(tour, view->toured, seconds);
    }
    return true;
}

/* Gives the world its own settings back, if a tour has changed them. */
static bool undo_tour(weald_view *view, weald_error *error) {
    if (!view->tour) {
        return true;
    }
    tour_restore_scene(view->tour);
    view->behind_tour = true;
    view->updated = view->toured;
    return update_to_scene(view, view->toured, &view->tour->scene, follow_world, error);
}

bool weald_view_play_tour(weald_view *view, weald_world *world, const char *name,
                          weald_error *error) {
    /* The name may be that of a tour which is about to go. */
    const Excerpt own_name = text_excerpt(name ? name : "");
    if (!check_world(view, world, error) || !undo_tour(view, error)) {
        return false;
    }
    Tour *tour = name ? tour_create(world, own_name.text, error) : NULL;
    view->toured = world;
    replace_tour(view, tour, true);
    return !name || tour;
}

weald_tour weald_view_tour(const weald_view *view) {
    return tour_describe(view->tour ? view->tour->def : NULL);
}

/* Drops what was carried on from earlier settings: the camera's framing, and the wind's past. */
static bool forget_updates(weald_view *view, weald_error *error) {
    if (!undo_tour(view, error) || !follow_stale(view, STALE_LIFE | STALE_START, NULL, error)) {
        return false;
    }
    world_settle(view->updated); /* no tile depends on what this changes */
    renderer_restart_clouds(view->renderer);
    view->updated = NULL;
    return true;
}

static bool seek_tour(weald_view *view, double seconds, weald_error *error) {
    stage_follow_path(&view->stage, path_of(view->tour));
    if (!follow_tour(view, seconds, error)) {
        return false;
    }
    if (view->tour->number_count > 0) {
        life_disturb(view->stage.life);
    }
    return true;
}

bool weald_view_seek(weald_view *view, double seconds, weald_error *error) {
    if (!life_check_time(seconds, error) || !need_renderer(view, error) ||
        (view->updated && !forget_updates(view, error)) ||
        (view->tour && !seek_tour(view, seconds, error))) {
        return false;
    }
    renderer_cut(view->renderer);
    return stage_seek(&view->stage, seconds, error);
}

weald_camera weald_view_camera(const weald_view *view) {
    return store_camera(stage_camera(&view->stage));
}

bool weald_view_set_camera(weald_view *view, const weald_camera *camera, weald_error *error) {
    const CameraPose pose = load_camera(camera);
    return stage_set_camera(&view->stage, &pose, error);
}

double weald_view_project(const weald_view *view, const double size[2], const double point[3],
                          double pixel[2]) {
    return stage_project(&view->stage, size, load_place(point), pixel);
}

bool weald_view_pick(const weald_view *view, const double size[2], const double pixel[2],
                     double point[3]) {
    DVec3 hit;
    if (!stage_pick(&view->stage, size, pixel, &hit)) {
        return false;
    }
    store_place(point, hit);
    return true;
}

double weald_view_seconds(const weald_view *view) {
    return life_pose(view->stage.life)->seconds;
}

void weald_view_player(const weald_view *view, double place[3]) {
    store_place(place, life_pose(view->stage.life)->player);
}

weald_player_kind weald_view_player_kind(const weald_view *view) {
    const LifePose *life = life_pose(view->stage.life);
    if (!life->has_player) {
        return WEALD_PLAYER_NONE;
    }
    return life->flying ? WEALD_PLAYER_DRONE : WEALD_PLAYER_WALKER;
}

bool weald_view_describe(weald_view *view, weald_view_report *report, weald_error *error) {
    view->counted = view->counted || world_census(view->stage.world, &view->census, error);
    if (!view->counted) {
        return false;
    }
    const Census census = view->census;
    const LifePose *life = life_pose(view->stage.life);
    const DVec3 eye = stage_camera(&view->stage).eye;
    const Heavens heavens = world_heavens(view->stage.world, life->seconds);
    *report = (weald_view_report){
        .world = {.trees = census.trees,
                  .flowers = census.flowers,
                  .pebbles = census.pebbles,
                  .stones = census.stones,
                  .fish = life->fish,
                  .butterflies = life->butterflies,
                  .birds = life->birds},
        .player = {life->player.x, life->player.y, life->player.z},
        .eye = {eye.x, eye.y, eye.z},
        .seconds = life->seconds,
        .sun = {heavens.elevation, heavens.azimuth},
    };
    if (view->renderer) {
        renderer_describe(view->renderer, report);
    }
    return true;
}

void weald_view_inspect(weald_view *view, const weald_inspection *inspection) {
    view->inspection = *inspection;
}

size_t weald_view_triangles(const weald_view *view) {
    return view->renderer ? renderer_triangles(view->renderer) : 0;
}

static bool aim_ray(PickRay *ray, const weald_view *view, const double size[2],
                    const double pixel[2], weald_error *error) {
    if (!(size[1] >= 1 && isfinite(size[0] + size[1] + pixel[0] + pixel[1]))) {
        return FAIL(error, "expected a place in a picture that is at least a pixel tall");
    }
    const Sightline line = stage_sightline(&view->stage, size, pixel);
    const double fov = stage_camera_for(&view->stage, size[0], size[1]).fov;
    *ray = (PickRay){line.eye, line.way, radians(fov) / size[1]};
    return true;
}

bool weald_view_pick_tree(const weald_view *view, const double size[2], const double pixel[2],
                          weald_picked_tree *tree, weald_error *error) {
    PickRay ray;
    return aim_ray(&ray, view, size, pixel, error) &&
           plant_pick(view->stage.world, &ray, tree, error);
}

bool weald_view_pick_limb(const weald_view *view, const double size[2], const double pixel[2],
                          weald_picked_limb *limb, weald_error *error) {
    const World *world = view->stage.world;
    PickRay ray;
    return aim_ray(&ray, view, size, pixel, error) &&
           limb_pick(world, world_find_subject(world, view->def.view), &ray, limb, error);
}
