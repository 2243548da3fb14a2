#include "app/framing.h"

#include <stdio.h>
#include <string.h>

#include "life/plane.h"
#include "world/scatter.h"

#define START_VIEW "start"
#define PLAYER_SUBJECT "player"
#define MIN_SIGHT 1e-3 /* m from the eye to the target */

/* What a view is measured from, and in what. */
typedef struct Subject {
    DVec3 foot;
    double unit; /* m */
} Subject;

static DVec3 from_array(const double xyz[3]) {
    return dvec3(xyz[0], xyz[1], xyz[2]);
}

/* Where the player starts, or would if there were one. */
static Subject player_subject(const World *world, const LifePose *start) {
    const double *at = world->def.player.start;
    const DVec3 unmoved = dvec3(at[0], ground_height(&world->ground, at[0], at[1]), at[1]);
    return (Subject){start->has_player ? start->player : unmoved, 1};
}

static double plant_size(const World *world, const Plant *plant) {
    const Layer *layer = &world->layers[plant->layer];
    if (layer->kind == LAYER_PROP) {
        const Prop *prop = &layer->props[plant->variant];
        return (double)MAX(prop->height, 2.0f * prop->reach) * plant->scale;
    }
    const Tree *tree = plant_tree(world, plant);
    const Vec3 extent = vec3_sub(tree->high, tree->low);
    return (double)MAX(tree->high.y, MAX(extent.x, extent.z)) * plant->scale;
}

static bool tree_subject(const World *world, const Layer *layer, Subject *subject,
                         weald_error *error) {
    const Point at = layer->def->at.items[0];
    const double margin = 1e-3;
    const weald_region spot = {at.x - margin, at.z - margin, at.x + margin, at.z + margin};
    PlantList plants = {0};
    const bool ok = scatter_layer(world, layer, spot, &plants, error);
    /* A tree that is placed off the land does not stand, but its place can still be looked at. */
    *subject = (Subject){dvec3(at.x, ground_height(&world->ground, at.x, at.z), at.z),
                         plants.count > 0 ? plant_size(world, plants.items) : layer->height};
    free(plants.items);
    return ok;
}

static bool find_subject(const World *world, const ViewDef *view, const LifePose *start,
                         Subject *subject, weald_error *error) {
    if (view->subject[0] == '\0') {
        *subject = (Subject){.unit = 1};
        return true;
    }
    if (strcmp(view->subject, PLAYER_SUBJECT) == 0) {
        *subject = player_subject(world, start);
        return true;
    }
    const Layer *layer = world_find_layer(world, view->subject);
    if (!layer || layer->def->at.count == 0) {
        return FAIL(error,
                    "views.%s.subject is \"%s\"; expected \"\", \"player\" or a layer that places "
                    "a tree with `at`",
                    view->name, view->subject);
    }
    return tree_subject(world, layer, subject, error);
}

/* For a scene with no "start": behind the player, or before the first tree placed by hand. */
static ViewDef default_view(const World *world) {
    ViewDef view;
    params_reset(&view_table, &view);
    snprintf(view.name, sizeof view.name, START_VIEW);
    for (size_t i = 0; world->def.player.kind == PLAYER_NONE && i < world->layer_count; i++) {
        const LayerDef *layer = world->layers[i].def;
        if (layer->at.count > 0) {
            view = (ViewDef){START_VIEW, "", {0, 0.35, 1.7}, {0, 0.48, 0}, view.fov};
            snprintf(view.subject, sizeof view.subject, "%s", layer->name);
            return view;
        }
    }
    const bool has_player = world->def.player.kind != PLAYER_NONE;
    const Point facing = heading_direction(has_player ? radians(world->def.player.heading) : PI);
    const double back = 6; /* m */
    return (ViewDef){START_VIEW,
                     PLAYER_SUBJECT,
                     {-back * facing.x, 2.2, -back * facing.z},
                     {0, 1.3, 0},
                     view.fov};
}

static bool fail_unknown_view(const World *world, const char *name, weald_error *error) {
    const ViewDef *views = world->def.views.items;
    char names[sizeof error->message] = START_VIEW;
    for (size_t i = 0; i < world->def.views.count; i++) {
        const size_t used = strlen(names);
        if (strcmp(views[i].name, START_VIEW) != 0) {
            snprintf(names + used, sizeof names - used, ", %s", views[i].name);
        }
    }
    return FAIL(error, "there is no view \"%s\"; expected one of: %s", name, names);
}

static bool find_view(const World *world, const char *name, ViewDef *view, weald_error *error) {
    const ViewDef *views = world->def.views.items;
    for (size_t i = 0; i < world->def.views.count; i++) {
        if (strcmp(views[i].name, name) == 0) {
            *view = views[i];
            return true;
        }
    }
    *view = default_view(world);
    return strcmp(name, START_VIEW) == 0 || fail_unknown_view(world, name, error);
}

bool framing_find(const World *world, const char *name, const LifePose *start, CameraPose *pose,
                  weald_error *error) {
    ViewDef view;
    Subject subject;
    if (!find_view(world, name ? name : START_VIEW, &view, error) ||
        !find_subject(world, &view, start, &subject, error)) {
        return false;
    }
    const CameraDef *camera = &world->def.camera;
    const DVec3 eye = dvec3_step(subject.foot, from_array(view.eye), subject.unit);
    const DVec3 target = dvec3_step(subject.foot, from_array(view.target), subject.unit);
    *pose = (CameraPose){
        .eye = is_set(camera->eye[0]) ? from_array(camera->eye) : eye,
        .target = is_set(camera->target[0]) ? from_array(camera->target) : target,
        .fov = is_set(camera->fov) ? camera->fov : view.fov,
    };
    if (dvec3_length(dvec3_sub(pose->target, pose->eye)) < MIN_SIGHT) {
        return FAIL(error,
                    "in the view \"%s\", the camera's eye and target are both [%g, %g, %g]; "
                    "expected two places",
                    view.name, pose->eye.x, pose->eye.y, pose->eye.z);
    }
    return true;
}
