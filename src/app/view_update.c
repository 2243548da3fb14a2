/* Has a weald_view follow edits, tours and jumps in time. */
#include "app/view_state.h"

#include "api/notes.h"
#include "base/text.h"

#define TOUR_GLANCES 256 /* moments at which a tour is asked what it will need drawn */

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
    const double start = seconds_now();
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
    if (view->renderer) {
        renderer_charge(view->renderer, seconds_now() - start);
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

bool view_follow_tour(weald_view *view, double seconds, weald_error *error) {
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
    if (!view_follow_tour(view, seconds, error)) {
        return false;
    }
    if (view->tour->number_count > 0) {
        life_disturb(view->stage.life);
    }
    return true;
}

bool weald_view_seek(weald_view *view, double seconds, weald_error *error) {
    if (!life_check_time(seconds, error) || !view_need_renderer(view, error) ||
        (view->updated && !forget_updates(view, error)) ||
        (view->tour && !seek_tour(view, seconds, error))) {
        return false;
    }
    renderer_cut(view->renderer);
    return stage_seek(&view->stage, seconds, error);
}
