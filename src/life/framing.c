#include "life/framing.h"

#include <stdio.h>
#include <string.h>

#include "life/plane.h"
#include "life/player/player.h"
#include "life/player/trunks.h"

#define PLAYER_SUBJECT "player"
#define GROUND_SUBJECT "ground"
#define EYE_HEIGHT 1.7 /* m above the ground that a buried eye is lifted to */
#define ELBOW_ROOM 1.2 /* m from the bark that a view from the ground stands */

/* The view of a whole land. */
#define HEIGHT_WEIGHT 2.2 /* pictures are wide, so its height counts for more than its width */
#define BACK_BY_SIZE 0.95 /* the eye's distance from its middle, as a share of its size */
#define BACK_BY_SIGHT 0.4 /* and at most this share of how far one can see */
#define AIM_SHARE 0.3     /* of the way from its lowest point to its highest */
#define EYE_RISE 0.3      /* m for each m back */

/* The view of a land that is too wide for that. */
#define WIDEST_SEEN_WHOLE 25000.0 /* m */
#define SUMMIT_PROBES 96          /* along each side */
#define SUMMIT_BACK_BY_SIGHT 0.7
#define SUMMIT_EYE_RISE 0.12 /* m for each m back */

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
    const weald_region land = ground_bounds(&world->ground);
    const Point place =
        region_holds(land, at[0], at[1]) ? (Point){at[0], at[1]} : region_middle(land);
    const DVec3 unmoved = dvec3(place.x, ground_surface(&world->ground, place.x, place.z), place.z);
    return (Subject){start->has_player ? start->player : unmoved, 1};
}

static double plant_size(const World *world, const Plant *plant) {
    const Layer *layer = &world->layers[plant->layer];
    if (layer->kind != LAYER_TREE) {
        const Extent bulk = layer_extent(layer, plant->variant);
        return MAX(bulk.height, 2.0 * bulk.reach) * plant->scale;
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

static const Layer *subject_layer(const World *world, const ViewDef *view) {
    const Layer *layer = world_find_layer(world, view->subject);
    return layer && layer->def->at.count > 0 ? layer : NULL;
}

bool framing_has_subject(const World *world, const ViewDef *view) {
    return view->subject[0] == '\0' || strcmp(view->subject, GROUND_SUBJECT) == 0 ||
           strcmp(view->subject, PLAYER_SUBJECT) == 0 || subject_layer(world, view);
}

static bool find_subject(const World *world, const ViewDef *view, const LifePose *start,
                         Subject *subject, weald_error *error) {
    if (view->subject[0] == '\0' || strcmp(view->subject, GROUND_SUBJECT) == 0) {
        *subject = (Subject){.unit = 1};
        return true;
    }
    if (strcmp(view->subject, PLAYER_SUBJECT) == 0) {
        *subject = player_subject(world, start);
        return true;
    }
    const Layer *layer = subject_layer(world, view);
    if (!layer) {
        return FAIL(error,
                    "%s%s%ssubject is \"%s\"; expected \"\", \"player\", \"ground\" or a layer "
                    "that places a tree with `at`",
                    *view->name ? "views." : "its ", view->name, *view->name ? "." : "",
                    view->subject);
    }
    return tree_subject(world, layer, subject, error);
}

/* Measured from `subject`. On a hillside it rises to stay as far above the ground behind. */
static ViewDef view_from_behind(const World *world, DVec3 subject, bool flying, Point facing,
                                double fov) {
    const double back = flying ? 2.6 : 6;  /* m */
    const double up = flying ? 0.85 : 2.2; /* m */
    const double aim = flying ? 0.4 : 1.3; /* m above the subject */
    const Point behind = point_step((Point){0, 0}, facing, -back);
    const double rise =
        ground_surface(&world->ground, subject.x + behind.x, subject.z + behind.z) - subject.y;
    return (ViewDef){
        START_VIEW, PLAYER_SUBJECT, {behind.x, up + MAX(rise, 0), behind.z}, {0, aim, 0}, fov};
}

CameraPose framing_chase(const World *world, const LifePose *life, Point facing, double fov) {
    const ViewDef view = view_from_behind(world, life->focus, life->flying, facing, fov);
    return (CameraPose){dvec3_add(life->focus, from_array(view.eye)),
                        dvec3_add(life->focus, from_array(view.target)), fov};
}

static DVec3 find_summit(const Ground *ground, weald_region land) {
    DVec3 summit = {0, -INFINITY, 0};
    for (int row = 0; row < SUMMIT_PROBES; row++) {
        for (int column = 0; column < SUMMIT_PROBES; column++) {
            const double x = lerp(land.x0, land.x1, (column + 0.5) / SUMMIT_PROBES);
            const double z = lerp(land.z0, land.z1, (row + 0.5) / SUMMIT_PROBES);
            const double y = ground_height(ground, x, z);
            summit = y > summit.y ? dvec3(x, y, z) : summit;
        }
    }
    return summit;
}

/* Seen whole, so wide a land is flat, and its middle may be open sea. */
static ViewDef view_of_summit(const World *world, double back, double fov) {
    const DVec3 summit = find_summit(&world->ground, ground_bounds(&world->ground));
    const double underfoot = ground_surface(&world->ground, summit.x, summit.z + back);
    const double eye = MAX(summit.y, underfoot) + SUMMIT_EYE_RISE * back;
    const double aim = lerp(underfoot, summit.y, AIM_SHARE);
    return (ViewDef){
        START_VIEW, "", {summit.x, eye, summit.z + back}, {summit.x, aim, summit.z}, fov};
}

/* From above its +Z edge, and no farther off than the haze and camera.distance let it be seen. */
static ViewDef view_of_land(const World *world, double fov) {
    const weald_region land = ground_bounds(&world->ground);
    HeightRange heights = ground_height_limits(&world->ground, land);
    const double summit = heights.high;
    for (size_t i = 0; i < world->layer_count; i++) {
        heights.high = MAX(heights.high, summit + world->layers[i].height);
    }
    const Point middle = region_middle(land);
    const double size = MAX(MAX(land.x1 - land.x0, land.z1 - land.z0),
                            HEIGHT_WEIGHT * (heights.high - heights.low));
    const double sight = MIN(world->def.camera.distance, 2.0 * world->def.sky.visibility);
    const double back = MIN(BACK_BY_SIZE * size, BACK_BY_SIGHT * sight);
    if (size > WIDEST_SEEN_WHOLE && heights.low < summit) {
        return view_of_summit(world, SUMMIT_BACK_BY_SIGHT * sight, fov);
    }
    const double aim = lerp(heights.low, heights.high, AIM_SHARE);
    const double underfoot = ground_surface(&world->ground, middle.x, middle.z + back);
    const double eye = MAX(aim, underfoot) + EYE_RISE * back;
    return (ViewDef){
        START_VIEW, "", {middle.x, eye, middle.z + back}, {middle.x, aim, middle.z}, fov};
}

/* For a scene with no "start": over the user's own land, behind the player, or before the first
 * tree placed by hand. */
static ViewDef default_view(const World *world, const LifePose *start) {
    ViewDef view;
    params_reset(&view_table, &view);
    snprintf(view.name, sizeof view.name, START_VIEW);
    if (world->ground.own) {
        return view_of_land(world, view.fov);
    }
    for (size_t i = 0; world->def.player.kind == PLAYER_NONE && i < world->layer_count; i++) {
        const LayerDef *layer = world->layers[i].def;
        if (layer->at.count > 0) {
            /* Its eye and target are in sizes of the tree. */
            view = (ViewDef){START_VIEW, "", {0, 0.35, 1.7}, {0, 0.48, 0}, view.fov};
            snprintf(view.subject, sizeof view.subject, "%s", layer->name);
            return view;
        }
    }
    const bool has_player = world->def.player.kind != PLAYER_NONE;
    const Point facing = heading_direction(has_player ? radians(world->def.player.heading) : PI);
    return view_from_behind(world, player_subject(world, start).foot, start->flying, facing,
                            view.fov);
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

static bool find_view(const World *world, const char *name, const LifePose *start, ViewDef *view,
                      weald_error *error) {
    const ViewDef *views = world->def.views.items;
    for (size_t i = 0; i < world->def.views.count; i++) {
        if (strcmp(views[i].name, name) == 0) {
            *view = views[i];
            return true;
        }
    }
    *view = default_view(world, start);
    return strcmp(name, START_VIEW) == 0 || fail_unknown_view(world, name, error);
}

/* Takes each y as a height above the ground beneath, and steps back from any trunk. */
static bool stand_on_ground(const World *world, DVec3 *eye, DVec3 *target, weald_error *error) {
    const Ground *ground = &world->ground;
    const double height = eye->y;
    eye->y += ground_surface(ground, eye->x, eye->z);
    target->y += ground_surface(ground, target->x, target->z);
    Trunks trunks = {0};
    const bool covered = trunks_cover(&trunks, world, *eye, error);
    if (covered) {
        *eye = trunks_push_out(&trunks, world, *eye, ELBOW_ROOM);
        eye->y = height + ground_surface(ground, eye->x, eye->z);
    }
    trunks_release(&trunks);
    return covered;
}

static DVec3 unbury(const World *world, DVec3 eye) {
    const double surface = ground_surface(&world->ground, eye.x, eye.z);
    return dvec3(eye.x, eye.y > surface ? eye.y : surface + EYE_HEIGHT, eye.z);
}

bool framing_place(const World *world, const ViewDef *view, const LifePose *start, CameraPose *pose,
                   weald_error *error) {
    Subject subject;
    if (!find_subject(world, view, start, &subject, error)) {
        return false;
    }
    *pose =
        (CameraPose){dvec3_step(subject.foot, from_array(view->eye), subject.unit),
                     dvec3_step(subject.foot, from_array(view->target), subject.unit), view->fov};
    return strcmp(view->subject, GROUND_SUBJECT) != 0 ||
           stand_on_ground(world, &pose->eye, &pose->target, error);
}

bool framing_find_named(const World *world, const char *name, const LifePose *start,
                        CameraPose *pose, weald_error *error) {
    ViewDef view;
    return find_view(world, name, start, &view, error) &&
           framing_place(world, &view, start, pose, error);
}

static bool check_sight(const char *name, const CameraPose *pose, weald_error *error) {
    if (dvec3_length(dvec3_sub(pose->target, pose->eye)) < MIN_SIGHT) {
        return FAIL(error,
                    "in the view \"%s\", the camera's eye and target are both [%g, %g, %g]; "
                    "expected two places",
                    name, pose->eye.x, pose->eye.y, pose->eye.z);
    }
    return true;
}

bool framing_find_in_place(const World *world, const char *name, const LifePose *start,
                           CameraPose *pose, weald_error *error) {
    if (!framing_find_named(world, name, start, pose, error)) {
        return false;
    }
    const double fov = world->def.camera.fov;
    pose->fov = is_set(fov) ? fov : pose->fov;
    return check_sight(name, pose, error);
}

bool framing_find(const World *world, const char *name, const LifePose *start, CameraPose *pose,
                  weald_error *error) {
    name = name ? name : START_VIEW;
    if (!framing_find_named(world, name, start, pose, error)) {
        return false;
    }
    const CameraDef *camera = &world->def.camera;
    *pose = (CameraPose){
        .eye = is_set(camera->eye[0]) ? unbury(world, from_array(camera->eye)) : pose->eye,
        .target = is_set(camera->target[0]) ? from_array(camera->target) : pose->target,
        .fov = is_set(camera->fov) ? camera->fov : pose->fov,
    };
    return check_sight(name, pose, error);
}

bool framing_player_start(const World *world, LifePose *start, weald_error *error) {
    *start = (LifePose){0};
    if (world->def.player.kind == PLAYER_NONE) {
        return true;
    }
    Shape bodies = {0};
    Player *player = player_create(world, &bodies, error);
    const bool made = player != NULL;
    if (made) {
        player_pose(player, 1.0, &bodies, start);
    }
    player_destroy(player);
    shape_release(&bodies);
    return made;
}
