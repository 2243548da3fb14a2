#include "app/tour/tour.h"

#include <string.h>

#include "base/text.h"
#include "life/plane.h"

#define STEPS_IN_LEG 32 /* of the sum of a speed over time */

static bool find_def(Tour *tour, const char *name, weald_error *error) {
    const ParamMap *tours = &tour->scene.tours;
    tour->def = param_map_find(&tour_table, tours, name);
    if (tour->def) {
        return tour->def->keys.count > 0 ||
               FAIL(error, "tours.%s has no keys; expected one or more", name);
    }
    char names[400] = "";
    for (size_t i = 0; i < tours->count; i++) {
        text_list_add(names, sizeof names, param_map_entry(&tour_table, tours, i));
    }
    return FAIL(error, "there is no tour \"%s\"; %s%s", text_excerpt(name).text,
                *names ? "expected one of: " : "the scene has no `tours`", names);
}

static const TourNumber *find_number(const Tour *tour, const void *field, int index) {
    for (const TourNumber *each = tour->numbers; each < tour->numbers + tour->number_count;
         each++) {
        if (each->setting.field == field && each->setting.index == index) {
            return each;
        }
    }
    return NULL;
}

static bool add_value(Tour *tour, double seconds, const PathNumber *given, weald_error *error) {
    NumberSetting setting;
    if (!number_path_find(&scene_table, &tour->scene, given->path, &setting, error)) {
        return false;
    }
    const TourNumber *known = find_number(tour, setting.field, setting.index);
    const size_t index = known ? (size_t)(known - tour->numbers) : tour->number_count;
    if (index == MAX_TOUR_NUMBERS) {
        return FAIL(error, "%s is past the limit of %d settings in a tour", given->path,
                    MAX_TOUR_NUMBERS);
    }
    tour->moves_sun |= strncmp(given->path, "sun.", strlen("sun.")) == 0;
    if (!known) {
        tour->numbers[tour->number_count++] =
            (TourNumber){.setting = setting, .own = number_setting_get(setting)};
    }
    return track_add(&tour->numbers[index].track, seconds, dvec3(given->value, 0, 0), error);
}

/* A tree whose age is keyed must stay one tree, so it is grown at the greatest of those ages. */
static bool add_final_age(Tour *tour, TreeDef *tree, weald_error *error) {
    const TourNumber *age = tree ? find_number(tour, &tree->age, 0) : NULL;
    if (!age || is_set(tree->final_age) || find_number(tour, &tree->final_age, 0)) {
        return true;
    }
    double oldest = 0.0;
    for (size_t i = 0; i < age->track.count; i++) {
        oldest = MAX(oldest, age->track.items[i].value.x);
    }
    TourNumber *added = &tour->numbers[tour->number_count++];
    *added = (TourNumber){{params_find(&tree_table, "finalAge"), &tree->final_age, 0}, .own = NAN};
    return track_add(&added->track, 0.0, dvec3(oldest, 0, 0), error);
}

static bool add_numbers(Tour *tour, weald_error *error) {
    const TourKeyDef *keys = tour->def->keys.items;
    for (size_t key = 0; key < tour->def->keys.count; key++) {
        const PathNumber *given = keys[key].set.items;
        for (size_t i = 0; i < keys[key].set.count; i++) {
            if (!add_value(tour, tour_key_time(tour->def, key), &given[i], error)) {
                error_prefix(error, "tours.%s.keys.%zu.set", tour->def->name, key);
                return false;
            }
        }
    }
    const LayerDef *layers = tour->scene.layers.items;
    for (size_t i = 0; i < tour->scene.layers.count; i++) {
        if (!add_final_age(tour, layers[i].tree, error)) {
            return false;
        }
    }
    for (size_t i = 0; i < tour->number_count; i++) {
        track_smooth(&tour->numbers[i].track);
        track_keep_pace(&tour->numbers[i].track, tour_seconds(tour->def));
    }
    return true;
}

Tour *tour_create(const World *world, const char *name, weald_error *error) {
    Tour *tour = allocate(1, sizeof *tour, error);
    if (!tour) {
        return NULL;
    }
    tour->own_player = world->def.player.kind;
    if (!params_copy(&scene_table, &tour->scene, &world->def, error) ||
        !find_def(tour, name, error) || !add_numbers(tour, error) ||
        !camera_path_init(&tour->path, tour->def, world, error)) {
        tour_destroy(tour);
        return NULL;
    }
    return tour;
}

bool weald_world_check_tour(const weald_world *world, const char *name, weald_error *error) {
    Tour *tour = tour_create(world, name, error);
    const bool can_play = tour != NULL;
    tour_destroy(tour);
    return can_play;
}

static double time_in_lap(const Tour *tour, double seconds) {
    return tour->path.lap > 0 ? wrap(seconds, tour->path.lap) : seconds;
}

bool tour_pose_scene(Tour *tour, double seconds, bool may_hide_player) {
    const int player = may_hide_player && !tour->def->show_player ? PLAYER_NONE : tour->own_player;
    bool changed = player != tour->scene.player.kind;
    tour->scene.player.kind = player;
    for (size_t i = 0; i < tour->number_count; i++) {
        const TourNumber *number = &tour->numbers[i];
        const double before = number_setting_get(number->setting);
        number_setting_put(number->setting, track_at(&number->track, time_in_lap(tour, seconds)).x);
        changed = changed || number_setting_get(number->setting) != before;
    }
    return changed;
}

void tour_restore_scene(Tour *tour) {
    tour->scene.player.kind = tour->own_player;
    for (size_t i = 0; i < tour->number_count; i++) {
        number_setting_put(tour->numbers[i].setting, tour->numbers[i].own);
    }
}

/* What a number of `scene` is at a time within a lap. */
static double value_at(const Tour *tour, const double *field, double seconds) {
    const TourNumber *number = find_number(tour, field, 0);
    return number ? track_at(&number->track, seconds).x : *field;
}

/* The wind's velocity along X and Z, and the stream's speed in y; m/s. */
static DVec3 flow_at(const Tour *tour, double seconds) {
    const SceneDef *scene = &tour->scene;
    const double speed = value_at(tour, &scene->wind.speed, seconds);
    const Point way = heading_direction(radians(value_at(tour, &scene->wind.direction, seconds)));
    return dvec3(speed * way.x, value_at(tour, &scene->stream.speed, seconds), speed * way.z);
}

/* How fast the hour runs, in x. */
static DVec3 sun_rate_at(const Tour *tour, double seconds) {
    return dvec3(value_at(tour, &tour->scene.sun.rate, seconds), 0, 0);
}

typedef DVec3 Rate(const Tour *tour, double seconds);

/* From time 0, by the midpoint rule. */
static DVec3 sum_in_lap(const Tour *tour, Rate *rate, double seconds) {
    const size_t count = tour->def->keys.count;
    DVec3 sum = {0};
    double from = 0;
    for (size_t key = 0; key <= count && from < seconds; key++) {
        const double to = key < count ? MIN(tour_key_time(tour->def, key), seconds) : seconds;
        const double step = (to - from) / STEPS_IN_LEG;
        for (int i = 0; i < STEPS_IN_LEG; i++) {
            sum = dvec3_step(sum, rate(tour, from + (i + 0.5) * step), step);
        }
        from = to;
    }
    return sum;
}

static DVec3 sum_until(const Tour *tour, Rate *rate, double seconds) {
    const double lap = tour->path.lap;
    const double now = time_in_lap(tour, seconds);
    const double laps = lap > 0 ? floor((seconds - now) / lap + 0.5) : 0;
    return dvec3_step(sum_in_lap(tour, rate, now), sum_in_lap(tour, rate, lap), laps);
}

void tour_settle_world(const Tour *tour, World *world, double seconds) {
    const DVec3 travel = sum_until(tour, flow_at, seconds);
    world_settle(world);
    easing_set_sum(&world->sun_rate, sum_until(tour, sun_rate_at, seconds).x, seconds);
    easing_set_sum(&world->wind.flow_x, travel.x, seconds);
    easing_set_sum(&world->current, travel.y, seconds);
    easing_set_sum(&world->wind.flow_z, travel.z, seconds);
}

void tour_destroy(Tour *tour) {
    if (tour) {
        for (size_t i = 0; i < tour->number_count; i++) {
            free(tour->numbers[i].track.items);
        }
        camera_path_release(&tour->path);
        params_release(&scene_table, &tour->scene);
        free(tour);
    }
}
