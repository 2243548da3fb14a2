/* Removes and moves single plants, and leaves the others of their layer as they stand. */
#include <string.h>

#include "api/source.h"
#include "base/text.h"
#include "life/framing.h"
#include "world/placement/layer_scatter.h"

#define PLACE_STEPS 1e3 /* that are written for each m, and for each degree */
#define SCALE_STEPS 1e4

/* A plant, and the settings that put it there. */
typedef struct Target {
    const World *world;
    const Layer *layer;
    LayerDef *def; /* the source's */
    Plant plant;
    size_t index; /* in `at`, if it is placed by hand */
} Target;

static double rounded(double number) {
    return floor(number * PLACE_STEPS + 0.5) / PLACE_STEPS;
}

static Point foot_of(const Plant *plant) {
    return (Point){plant->position.x, plant->position.z};
}

/* The nearest, and the last of any that stand in one spot. */
static bool find_plant(Target *target, Point place, weald_error *error) {
    const weald_region spot = region_widen(region_square(place.x, place.z, 0), SAME_PLACE);
    PlantList plants = {0};
    const bool listed = scatter_layer(target->world, target->layer, spot, &plants, error);
    double nearest = INFINITY;
    for (size_t i = 0; i < plants.count; i++) {
        const double distance = point_distance(foot_of(&plants.items[i]), place);
        target->plant = distance <= nearest ? plants.items[i] : target->plant;
        nearest = MIN(nearest, distance);
    }
    free(plants.items);
    return listed && (nearest < INFINITY || FAIL(error, "layers.%s has nothing at [%g, %g]",
                                                 target->def->name, place.x, place.z));
}

static bool find_target(Target *target, weald_source *source, const World *world,
                        const weald_picked_tree *plant, weald_error *error) {
    const char *name = plant->layer ? plant->layer : "";
    *target = (Target){.world = world,
                       .layer = world_find_layer(world, name),
                       .def = param_map_find(&layer_table, &source->scene.layers, name)};
    if (source->kind != WEALD_KIND_SCENE || !target->layer) {
        return FAIL(error, "there is no layer \"%s\"; expected one of a scene",
                    text_excerpt(name).text);
    }
    if (!target->def) {
        return FAIL(error, "%s comes from the inventory; change its row in that file", name);
    }
    if (!(fabs(plant->x) + fabs(plant->z) <= 2 * WORLD_REACH) ||
        target->def->at.count != target->layer->def->at.count) {
        return FAIL(error, "expected a place within the world, and a world grown from the source");
    }
    if (!find_plant(target, (Point){plant->x, plant->z}, error)) {
        return false;
    }
    const PointList *at = &target->def->at;
    for (size_t i = 0; i < at->count; i++) {
        target->index =
            point_distance(at->items[i], foot_of(&target->plant)) == 0 ? i : target->index;
    }
    return true;
}

static bool append(PointList *list, Point place, PointDetail detail, weald_error *error) {
    if (list->count >= WEALD_MAX_TABLE_ROWS) {
        return FAIL(error, "the layer has %d such places, which is the limit",
                    WEALD_MAX_TABLE_ROWS);
    }
    PointList longer = {allocate(list->count + 1, sizeof(Point), error), .count = list->count + 1};
    if (!longer.items ||
        ((list->details || is_set(detail.turn)) && !points_add_details(&longer, error))) {
        free(longer.items);
        return false;
    }
    for (size_t i = 0; i < longer.count; i++) {
        longer.items[i] = i < list->count ? list->items[i] : place;
        if (longer.details) {
            longer.details[i] = i < list->count ? point_detail(list, i) : detail;
        }
    }
    free(list->items);
    free(list->details);
    *list = longer;
    return true;
}

/* `key` is the list's name in a layer. */
static void drop_last(const char *key, PointList *list) {
    if (--list->count == 0) {
        param_release(params_find(&layer_table, key), list);
    }
}

static bool add_to_removed(const Target *target, weald_error *error) {
    const Point foot = foot_of(&target->plant);
    return append(&target->def->removed, (Point){rounded(foot.x), rounded(foot.z)}, NO_DETAIL,
                  error);
}

/* A place that gives no variant has one by its number in the list, and by what the others give. */
static bool pin_variants(const Target *target, weald_error *error) {
    PointList *at = &target->def->at;
    if (target->layer->forms.runs[FORM_OWN].count == 1) {
        return true;
    }
    if (!points_add_details(at, error)) {
        return false;
    }
    for (size_t i = 0; i < at->count; i++) {
        if (!is_set(at->details[i].form)) {
            at->details[i].variant = target->layer->by_hand.variants[i];
        }
    }
    return true;
}

/* The first place is not turned unless it says so, so the second must say before it takes over. */
static bool pin_second_turn(const Target *target, weald_error *error) {
    PointList *at = &target->def->at;
    if (target->index > 0 || at->count < 2 || is_set(point_detail(at, 1).turn)) {
        return true;
    }
    if (!points_add_details(at, error)) {
        return false;
    }
    at->details[1].turn = rounded(degrees(yaw_by_hand(target->layer, 1)));
    return true;
}

/* Measures an eye and a target from the origin, if they were measured from the layer. */
static bool free_from_subject(const Target *target, char subject[NAME_SIZE], double eye[3],
                              double aim[3], weald_error *error) {
    if (strcmp(subject, target->def->name) != 0) {
        return true;
    }
    ViewDef view = {0};
    memcpy(view.subject, subject, sizeof view.subject);
    memcpy(view.eye, eye, sizeof view.eye);
    memcpy(view.target, aim, sizeof view.target);
    CameraPose pose;
    if (!framing_place(target->world, &view, &(LifePose){0}, &pose, error)) {
        return false;
    }
    subject[0] = '\0';
    memcpy(eye, (double[]){pose.eye.x, pose.eye.y, pose.eye.z}, sizeof view.eye);
    memcpy(aim, (double[]){pose.target.x, pose.target.y, pose.target.z}, sizeof view.target);
    return true;
}

static bool free_views(const Target *target, SceneDef *scene, weald_error *error) {
    ViewDef *views = scene->views.items;
    const TourDef *tours = scene->tours.items;
    bool ok = true;
    for (size_t i = 0; ok && i < scene->views.count; i++) {
        ok = free_from_subject(target, views[i].subject, views[i].eye, views[i].target, error);
    }
    for (size_t tour = 0; tour < scene->tours.count; tour++) {
        TourKeyDef *keys = tours[tour].keys.items;
        for (size_t i = 0; ok && i < tours[tour].keys.count; i++) {
            ok = free_from_subject(target, keys[i].subject, keys[i].eye, keys[i].target, error);
        }
    }
    return ok;
}

bool weald_source_remove_plant(weald_source *source, const weald_world *world,
                               const weald_picked_tree *plant, weald_error *error) {
    Target target;
    if (!find_target(&target, source, world, plant, error)) {
        return false;
    }
    if (target.plant.origin != PLANT_BY_HAND) {
        return add_to_removed(&target, error);
    }
    PointList *at = &target.def->at;
    if (!pin_variants(&target, error) || !pin_second_turn(&target, error) ||
        (at->count == 1 && !free_views(&target, &source->scene, error))) {
        return false;
    }
    for (size_t i = target.index; i + 1 < at->count; i++) {
        at->items[i] = at->items[i + 1];
        if (at->details) {
            at->details[i] = at->details[i + 1];
        }
    }
    drop_last("at", at);
    return true;
}

/* The scale is rounded down, since a greater one than any that is scattered would
 * space them anew. */
static PointDetail detail_of_scattered(const Target *target, double turn) {
    const Form form = layer_variant_form(target->layer, target->plant.variant);
    PointDetail detail = NO_DETAIL;
    detail.turn = turn;
    detail.variant = target->plant.variant - target->layer->forms.runs[form].first;
    detail.scale = MAX(floor(target->plant.scale * SCALE_STEPS) / SCALE_STEPS, LEAST_PLACED_SCALE);
    detail.form = form == FORM_OWN ? NAN : (double)form;
    return detail;
}

/* If it cannot be put in its new place, it stays in the old one. */
static bool move_scattered(const Target *target, Point place, double turn, weald_error *error) {
    if (!add_to_removed(target, error)) {
        return false;
    }
    if (append(&target->def->at, place, detail_of_scattered(target, turn), error)) {
        return true;
    }
    drop_last("removed", &target->def->removed);
    return false;
}

bool weald_source_move_plant(weald_source *source, const weald_world *world,
                             const weald_picked_tree *plant, const double to[2], double turn,
                             weald_error *error) {
    if (!(fabs(to[0]) <= WORLD_REACH && fabs(to[1]) <= WORLD_REACH && isfinite(turn))) {
        return FAIL(error, "expected a place within the world to move it to, and a finite turn");
    }
    Target target;
    if (!find_target(&target, source, world, plant, error)) {
        return false;
    }
    if (!ground_has_soil(&world->ground, to[0], to[1])) {
        return FAIL(error, "the ground's mesh has no surface at [%g, %g]", to[0], to[1]);
    }
    PointList *at = &target.def->at;
    const Point place = {rounded(to[0]), rounded(to[1])};
    turn = rounded(wrap(turn, 360));
    if (target.plant.origin != PLANT_BY_HAND) {
        return move_scattered(&target, place, turn, error);
    }
    if (!pin_variants(&target, error) || !points_add_details(at, error)) {
        return false;
    }
    at->items[target.index] = place;
    at->details[target.index].turn = turn;
    return true;
}
