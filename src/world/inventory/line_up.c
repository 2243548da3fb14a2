#include "world/inventory/line_up.h"

#include <string.h>

#include "base/region.h"
#include "formats/grid/crs.h"

#define MARGIN 40.0       /* m of generated ground around the trees */
#define USUAL_HEIGHT 15.0 /* m */
#define OFF_ANY_MAP 1e9

bool line_up_reproject(TreeList *list, const weald_map_frame *ground, const weald_host *host,
                       bool *moved, weald_error *error) {
    const char *from = list->crs.code;
    const char *to = ground->crs.code;
    *moved = *from && *to && strcmp(from, to) != 0;
    if (!*moved) {
        return true;
    }
    if (!host->reproject) {
        return FAIL(error,
                    "it is in %s and the ground in %s, and this program cannot go between them; "
                    "`weald show` and `weald studio` can",
                    from, to);
    }
    ListedTree *trees = list->trees.items;
    double *points = allocate(list->trees.count, 2 * sizeof *points, error);
    for (size_t i = 0; points && i < list->trees.count; i++) {
        points[2 * i] = trees[i].x;
        points[2 * i + 1] = trees[i].y;
    }
    const bool ok =
        points && host->reproject(host->user, from, to, points, list->trees.count, error);
    for (size_t i = 0; ok && i < list->trees.count; i++) {
        trees[i].x = fabs(points[2 * i]) < OFF_ANY_MAP ? points[2 * i] : OFF_ANY_MAP;
        trees[i].y = fabs(points[2 * i + 1]) < OFF_ANY_MAP ? points[2 * i + 1] : OFF_ANY_MAP;
    }
    free(points);
    list->crs = ground->crs;
    return ok;
}

/* With north as its z. */
static weald_region list_bounds(const TreeList *list) {
    weald_region bounds = NO_REGION;
    for (size_t i = 0; i < list->trees.count; i++) {
        const ListedTree *tree = &list->trees.items[i];
        bounds = (weald_region){MIN(bounds.x0, tree->x), MIN(bounds.z0, tree->y),
                                MAX(bounds.x1, tree->x), MAX(bounds.z1, tree->y)};
    }
    return bounds;
}

static double farthest_out(weald_region region) {
    return MAX(MAX(-region.x0, region.x1), MAX(-region.z0, region.z1));
}

/* With north as its z. */
static weald_region ground_extent(const TerrainDef *terrain) {
    const Bitmap *image = terrain->heightmap;
    if (terrain->kind == TERRAIN_MESH && terrain->mesh) {
        const Vec3 low = terrain->mesh->low;
        const Vec3 high = terrain->mesh->high;
        return terrain->up == UP_Z ? (weald_region){low.x, low.y, high.x, high.y}
                                   : (weald_region){low.x, -high.z, high.x, -low.z};
    }
    const double half = terrain_is_endless(terrain) ? WORLD_REACH : 0.5 * terrain->size;
    const double depth =
        terrain->kind == TERRAIN_HEIGHTMAP && image ? 0.5 * heightmap_depth(terrain) : half;
    return (weald_region){-half, -depth, half, depth};
}

static Point in_frame(const weald_map_frame *frame, double x, double y) {
    return (Point){(x - frame->origin[0]) * frame->scale[0],
                   (y - frame->origin[1]) * frame->scale[1]};
}

static size_t count_on_ground(const TreeList *list, const weald_map_frame *frame,
                              weald_region ground) {
    size_t count = 0;
    for (size_t i = 0; i < list->trees.count; i++) {
        const Point place = in_frame(frame, list->trees.items[i].x, list->trees.items[i].y);
        count += region_holds(ground, place.x, place.z);
    }
    return count;
}

static weald_map_frame plan_frame(const TreeList *list) {
    const double unit = list->crs.unit > 0 ? list->crs.unit : 1.0;
    return (weald_map_frame){.scale = {unit, unit}};
}

/* A plan about the origin stays as it is drawn. Any other list is centred. */
static weald_map_frame frame_of_list(const TreeList *list, const TerrainDef *terrain,
                                     weald_region ground) {
    const double widest_plan = 5000.0; /* m from the origin, on endless ground */
    const weald_map_frame as_drawn = plan_frame(list);
    const weald_region bounds = list_bounds(list);
    const bool fits = count_on_ground(list, &as_drawn, ground) == list->trees.count &&
                      farthest_out(bounds) * as_drawn.scale[0] < widest_plan;
    const bool can_widen = !terrain_is_user_land(terrain) && region_holds(bounds, 0, 0);
    if (!*list->crs.code && (fits || can_widen)) {
        return as_drawn;
    }
    const Point middle = region_middle(bounds);
    const Point target = region_middle(ground);
    const Point unit = crs_metres_per_unit(&list->crs, middle.z);
    weald_map_frame frame = {true,
                             list->crs,
                             {middle.x - target.x / unit.x, middle.z - target.z / unit.z},
                             {unit.x, unit.z}};
    for (int i = 0; !list->crs.in_degrees && i < 2; i++) {
        frame.origin[i] = round(frame.origin[i]);
    }
    return frame;
}

static bool choose_frame(const TreeList *list, SceneDef *scene, const weald_host *host,
                         weald_map_frame *frame, weald_error *error) {
    const weald_region ground = ground_extent(&scene->terrain);
    *frame = scene->frame;
    if (!frame->is_known) {
        scene->frame = *frame = frame_of_list(list, &scene->terrain, ground);
        return true;
    }
    if (count_on_ground(list, frame, ground) > 0) {
        return true;
    }
    *frame = plan_frame(list);
    if (!*list->crs.code && count_on_ground(list, frame, ground) == list->trees.count) {
        host_note(host, "inventory.file is not in the ground's coordinates, so it was taken as "
                        "metres from the ground's middle; set inventory.crs if it is not");
        return true;
    }
    const ListedTree *first = list->trees.items;
    return FAIL(error,
                "no tree lies on the ground: row %zu is at %.9g, %.9g, and the ground's middle at "
                "%.9g, %.9g; check inventory.columns and inventory.crs, and set terrain.crs if the "
                "ground's file names no coordinate system",
                first->row, first->x, first->y, scene->frame.origin[0], scene->frame.origin[1]);
}

static void drop_strays(TreeList *list, weald_region ground, const weald_host *host) {
    size_t kept = 0;
    size_t first_stray = 0;
    for (size_t i = 0; i < list->trees.count; i++) {
        const ListedTree tree = list->trees.items[i];
        if (region_holds(ground, tree.x, tree.y)) {
            list->trees.items[kept++] = tree;
        } else if (first_stray == 0) {
            first_stray = tree.row;
        }
    }
    if (kept < list->trees.count) {
        host_note(host,
                  "inventory.file: %zu of its %zu trees lie off the ground and are left out, the "
                  "first in row %zu",
                  list->trees.count - kept, list->trees.count, first_stray);
    }
    list->trees.count = kept;
}

/* From above the trees' southern edge. */
static bool add_start_view(const TreeList *list, SceneDef *scene, weald_error *error) {
    const double back_by_size = 1.0;
    const double rise = 0.35; /* m for each m back */
    const weald_region bounds = list_bounds(list);
    const Point middle = region_middle(bounds);
    double tallest = USUAL_HEIGHT;
    for (size_t i = 0; i < list->trees.count; i++) {
        tallest = fmax(tallest, list->trees.items[i].height);
    }
    const double size = MAX(bounds.x1 - bounds.x0, bounds.z1 - bounds.z0) + tallest;
    const double back = MIN(back_by_size * size, 0.4 * scene->camera.distance);
    const double aim = 0.3 * tallest;
    const ViewDef start = {START_VIEW,
                           "ground",
                           {middle.x, aim + rise * back, back - middle.z},
                           {middle.x, aim, -middle.z},
                           .fov = 45};
    ParamMap *views = &scene->views;
    size_t capacity = 0;
    if (!array_grow(&views->items, &capacity, views->count + 1, sizeof start, error)) {
        return false;
    }
    ((ViewDef *)views->items)[views->count++] = start;
    return true;
}

bool line_up(TreeList *list, SceneDef *scene, const weald_host *host, weald_error *error) {
    TerrainDef *terrain = &scene->terrain;
    weald_map_frame frame;
    if (!choose_frame(list, scene, host, &frame, error)) {
        return false;
    }
    for (ListedTree *tree = list->trees.items; tree < list->trees.items + list->trees.count;
         tree++) {
        const Point place = in_frame(&frame, tree->x, tree->y);
        tree->x = place.x;
        tree->y = place.z;
    }
    const bool is_generated = !terrain_is_user_land(terrain);
    const double reach = farthest_out(list_bounds(list));
    if (is_generated && !terrain_is_endless(terrain) && !scene->given.size &&
        2.0 * reach >= terrain->size) {
        terrain->size = 2.0 * MIN(ceil(reach + MARGIN), WORLD_REACH);
    }
    drop_strays(list, ground_extent(terrain), host);
    return !is_generated || list->trees.count == 0 ||
           param_map_find(&view_table, &scene->views, START_VIEW) ||
           add_start_view(list, scene, error);
}
