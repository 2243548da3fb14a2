#include "world/locality.h"

#include <string.h>

#include "settings/compare.h"
#include "world/placement/layer_scatter.h"
#include "world/revision.h"

#define FOOTING_REACH 3.0 /* m from a place, over which grass and ground are sampled for it */
#define SHORE_REACH 15.0  /* m from water that wetness and the lie of the grass know of it */
#define MOST_COMPARED 1e4 /* m^2 over which trees are compared one by one */

enum {
    EVERYWHERE = 1,
    OF_ITS_PLANTS = 2,
};

static const ParamEffect scene_effects[] = {
    {"terrain.sculpt", 0}, {"rivers", 0},   {"paths.*.through", 0}, {"grass.mask", 0},
    {"ground.*.mask", 0},  {"layers.*", 0}, {"", EVERYWHERE},
};

static const ParamEffect layer_effects[] = {
    {"mask", 0}, {"at", 0}, {"removed", 0}, {"tree", OF_ITS_PLANTS}, {"", EVERYWHERE},
};

static void add_place(weald_region *region, Point place, double reach) {
    *region = region_union(*region, region_widen(region_square(place.x, place.z, 0.0), reach));
}

/* ---- What differs in each kind of setting ---- */

/* The pixels that differ, with one to spare on each side, as shares of the images' size. */
static weald_region changed_pixels(const Bitmap *a, const Bitmap *b) {
    const weald_region whole = {0, 0, 1, 1};
    if (a == b) {
        return NO_REGION;
    }
    if (!a || !b || a->width != b->width || a->height != b->height || a->channels != b->channels ||
        a->is_deep != b->is_deep || a->is_float != b->is_float) {
        return whole;
    }
    const size_t size = bitmap_pixel_bytes(a) / (size_t)a->height; /* of a row */
    weald_region changed = NO_REGION;
    for (int row = 0; row < a->height; row++) {
        const uint8_t *first = (const uint8_t *)a->samples + (size_t)row * size;
        const uint8_t *second = (const uint8_t *)b->samples + (size_t)row * size;
        const bool differs = memcmp(first, second, size) != 0;
        for (size_t i = 0; differs && i < size; i++) {
            if (first[i] != second[i]) {
                add_place(&changed, (Point){(double)i / (double)size * a->width, row}, 2.0);
            }
        }
    }
    return (weald_region){changed.x0 / a->width, changed.z0 / a->height, changed.x1 / a->width,
                          changed.z1 / a->height};
}

static weald_region changed_image(const Bitmap *a, const Bitmap *b, weald_region area) {
    const weald_region share = changed_pixels(a, b);
    if (region_is_empty(share)) {
        return NO_REGION;
    }
    return (weald_region){lerp(area.x0, area.x1, share.x0), lerp(area.z0, area.z1, share.z0),
                          lerp(area.x0, area.x1, share.x1), lerp(area.z0, area.z1, share.z1)};
}

/* A mask's edge pixels hold beyond the ground, and so do changes to them. */
static bool add_mask(weald_region *region, const MaskDef *a, const MaskDef *b,
                     weald_region ground) {
    const weald_region changed = changed_image(a->image, b->image, ground);
    *region = region_union(*region, changed);
    return region_is_empty(changed) || region_contains(region_widen(ground, -SAME_PLACE), changed);
}

/* Adds the pixels of `a` at which `b` has another height. */
static void add_sculpted(weald_region *region, const Sculpt *a, const Sculpt *b) {
    for (int row = 0; a->levels && row < a->rows; row++) {
        for (int column = 0; column < a->columns; column++) {
            const Point place = {a->first.x + column * a->pixel.x, a->first.z + row * a->pixel.z};
            const double height = a->step * (a->levels[row * a->columns + column] - SCULPT_ZERO);
            if (height != sculpt_height(b, place.x, place.z)) {
                add_place(region, place, MAX(a->pixel.x, a->pixel.z));
            }
        }
    }
}

static weald_region changed_sculpt(const Ground *a, const Ground *b) {
    const SculptDef *first = &a->terrain.sculpt;
    const SculptDef *second = &b->terrain.sculpt;
    if (a->sculpt.levels && b->sculpt.levels && a->sculpt.step == b->sculpt.step &&
        region_contains(a->sculpt.bounds, b->sculpt.bounds) &&
        region_contains(b->sculpt.bounds, a->sculpt.bounds)) {
        return changed_image(first->image, second->image, a->sculpt.bounds);
    }
    weald_region changed = NO_REGION;
    add_sculpted(&changed, &a->sculpt, &b->sculpt);
    add_sculpted(&changed, &b->sculpt, &a->sculpt);
    return changed;
}

/* Two lists of anything that has a place. */
typedef struct Lists {
    const void *a, *b;
    size_t a_count, b_count;
    bool (*same)(const void *a, size_t in_a, const void *b, size_t in_b);
    void (*add)(weald_region *region, const void *list, size_t index);
} Lists;

/* Adds all but the runs that they have in common at their starts and their ends. */
static weald_region changed_items(Lists lists) {
    size_t first = 0;
    while (first < MIN(lists.a_count, lists.b_count) &&
           lists.same(lists.a, first, lists.b, first)) {
        first++;
    }
    while (first < MIN(lists.a_count, lists.b_count) &&
           lists.same(lists.a, lists.a_count - 1, lists.b, lists.b_count - 1)) {
        lists.a_count--;
        lists.b_count--;
    }
    weald_region changed = NO_REGION;
    for (size_t i = first; i < lists.a_count; i++) {
        lists.add(&changed, lists.a, i);
    }
    for (size_t i = first; i < lists.b_count; i++) {
        lists.add(&changed, lists.b, i);
    }
    return changed;
}

static bool same_course_point(const void *first, size_t in_a, const void *second, size_t in_b) {
    const CoursePoint *a = (const CoursePoint *)first + in_a;
    const CoursePoint *b = (const CoursePoint *)second + in_b;
    return a->place.x == b->place.x && a->place.z == b->place.z && a->level == b->level &&
           a->half_width == b->half_width && a->depth == b->depth && a->reach == b->reach &&
           a->pace == b->pace && a->foam == b->foam && a->bar == b->bar && a->is_last == b->is_last;
}

/* Its stretches run to the points on each side, which are less than its reach away. */
static void add_course_point(weald_region *region, const void *list, size_t index) {
    const CoursePoint *point = (const CoursePoint *)list + index;
    add_place(region, point->place, 1.5 * point->reach);
}

static weald_region changed_courses(const RiverMap *a, const RiverMap *b) {
    return changed_items((Lists){a->courses.items, b->courses.items, a->courses.count,
                                 b->courses.count, same_course_point, add_course_point});
}

static bool same_row_point(const void *first, size_t in_a, const void *second, size_t in_b) {
    const Paths *a = first;
    const Paths *b = second;
    return same_course_point(a->map.courses.items, in_a, b->map.courses.items, in_b) &&
           a->points.items[in_a].along == b->points.items[in_b].along;
}

static void add_row_point(weald_region *region, const void *paths, size_t index) {
    add_course_point(region, ((const Paths *)paths)->map.courses.items, index);
}

/* Rows are measured from a path's start, so a change of length moves all that comes after it. */
static weald_region changed_rows(const Paths *a, const Paths *b) {
    return changed_items(
        (Lists){a, b, a->points.count, b->points.count, same_row_point, add_row_point});
}

static bool same_place(const void *first, size_t in_a, const void *second, size_t in_b) {
    return point_distance(((const Point *)first)[in_a], ((const Point *)second)[in_b]) == 0;
}

static void add_listed_place(weald_region *region, const void *list, size_t index) {
    add_place(region, ((const Point *)list)[index], 2 * SAME_PLACE);
}

static bool same_by_hand(const void *first, size_t in_a, const void *second, size_t in_b) {
    const Layer *a = first;
    const Layer *b = second;
    return same_place(a->def->at.items, in_a, b->def->at.items, in_b) &&
           yaw_by_hand(a, in_a) == yaw_by_hand(b, in_b) &&
           layer_scale_at(a, in_a) == layer_scale_at(b, in_b) &&
           a->by_hand.variants[in_a] == b->by_hand.variants[in_b] &&
           a->assets[SLOT_FIRST_VARIANT + a->by_hand.variants[in_a]] ==
               b->assets[SLOT_FIRST_VARIANT + b->by_hand.variants[in_b]];
}

static void add_by_hand(weald_region *region, const void *layer, size_t index) {
    add_listed_place(region, ((const Layer *)layer)->def->at.items, index);
}

/* ---- How far each change is felt ---- */

/* The farthest that a range's ends lie, of those that are not endless. */
static double reach_of_range(const double range[2]) {
    const double end = range[1] < FAR_FROM_WATER ? range[1] : range[0];
    return is_set(end) ? MAX(end, 0.0) : 0.0;
}

typedef struct Margins {
    double water, path; /* m */
} Margins;

static void add_margins(Margins *margins, const RulesDef *rules, double fringe) {
    margins->water = MAX(margins->water, reach_of_range(rules->water) + fringe);
    margins->path = MAX(margins->path, reach_of_range(rules->path) + fringe);
}

static weald_region changed_lines(const World *before, const World *after) {
    Margins margins = {SHORE_REACH, 0.0};
    bool has_rows = false;
    for (size_t i = 0; i < after->layer_count; i++) {
        add_margins(&margins, &after->layers[i].def->rules, after->layers[i].reach);
        has_rows |= layer_stands_in_rows(after->layers[i].def);
    }
    const GroundEntryDef *entries = after->def.ground.items;
    for (size_t i = 0; i < after->def.ground.count; i++) {
        add_margins(&margins, &entries[i].rules, entries[i].softness);
    }
    const Ground *a = &before->ground;
    const Ground *b = &after->ground;
    const weald_region rivers =
        region_widen(changed_courses(&a->given_rivers, &b->given_rivers), margins.water);
    const weald_region paths = has_rows ? changed_rows(&a->paths, &b->paths)
                                        : changed_courses(&a->paths.map, &b->paths.map);
    return region_union(rivers, region_widen(paths, margins.path));
}

/* Whether its rules scatter the same plants as before, wherever the land and its mask
 * are the same. */
static bool scatters_alike(const Layer *a, const Layer *b) {
    return a->def->density == 0 || (a->own_foot_radius == b->own_foot_radius &&
                                    memcmp(a->assets, b->assets, sizeof a->assets) == 0);
}

/* Returns false if the change may show anywhere. Nothing else depends on a prop or a model. */
static bool add_layer(Locality *locality, size_t index, const Layer *a, const Layer *b,
                      weald_region ground) {
    const unsigned bits = params_compare(&layer_table, a->def, b->def, layer_effects);
    const bool is_of_trees = a->kind == LAYER_TREE || b->kind == LAYER_TREE;
    weald_region *region = is_of_trees ? &locality->trees : &locality->props[index];
    if (bits & EVERYWHERE || (bits && a->def->density > 0) || !scatters_alike(a, b)) {
        *region = WHOLE_REGION;
        return !is_of_trees;
    }
    const PointList *removed[] = {&a->def->removed, &b->def->removed};
    *region = region_union(*region, changed_items((Lists){a, b, a->def->at.count, b->def->at.count,
                                                          same_by_hand, add_by_hand}));
    *region = region_union(
        *region, changed_items((Lists){removed[0]->items, removed[1]->items, removed[0]->count,
                                       removed[1]->count, same_place, add_listed_place}));
    *region = region_union(
        *region, changed_image(a->def->rules.mask.image, b->def->rules.mask.image, ground));
    return true;
}

/* As the ground and the plants around it know it. */
static bool has_identical_tree(const World *world, const Plant *tree, const Stand *others,
                               const World *other_world, const PlantList *list) {
    const TrunkSpan near = stand_near(others, (Point){tree->position.x, tree->position.z});
    for (const Trunk *trunk = near.first; trunk < near.end; trunk++) {
        const Plant *other = &list->items[trunk->number];
        if (other->position.x == tree->position.x && other->position.z == tree->position.z &&
            other->scale == tree->scale && other->layer == tree->layer &&
            other->origin == tree->origin &&
            plant_tree(world, tree)->levels[0].parts->vertices.items ==
                plant_tree(other_world, other)->levels[0].parts->vertices.items) {
            return true;
        }
    }
    return false;
}

/* Where trees have come or gone: their feet, and all that they shade. */
typedef struct ChangedTrees {
    weald_region feet, shaded;
} ChangedTrees;

static bool compare_trees(ChangedTrees *changed, const World *const worlds[2],
                          weald_region region) {
    weald_error ignored;
    PlantList trees[2] = {0};
    Stand stands[2] = {0};
    bool ok = true;
    for (int i = 0; ok && i < 2; i++) {
        ok = scatter_sown_trees(worlds[i], region, &trees[i], &ignored) &&
             stand_create(&stands[i], worlds[i], &trees[i], region, 0.0, &ignored);
    }
    for (int i = 0; ok && i < 2; i++) {
        for (size_t k = 0; k < trees[i].count; k++) {
            const Plant *tree = &trees[i].items[k];
            if (!has_identical_tree(worlds[i], tree, &stands[1 - i], worlds[1 - i],
                                    &trees[1 - i])) {
                const Point foot = {tree->position.x, tree->position.z};
                const Layer *layer = &worlds[i]->layers[tree->layer];
                add_place(&changed->feet, foot, SAME_PLACE);
                add_place(&changed->shaded, foot,
                          stand_influence(layer->own_foot_radius, layer->shade_radius));
            }
        }
    }
    for (int i = 0; i < 2; i++) {
        free(trees[i].items);
        stand_release(&stands[i]);
    }
    return ok;
}

/* A tree that comes or goes changes the room and the light of others, and then the forms of their
 * neighbours. Widens `trees` for that, and returns where the shade has changed. */
static weald_region follow_trees(weald_region *trees, const World *before, const World *after) {
    if (region_is_empty(*trees)) {
        return NO_REGION;
    }
    const double reach = MAX(stand_reach(before), stand_reach(after));
    const weald_region nearby = region_widen(*trees, reach);
    ChangedTrees changed = {NO_REGION, NO_REGION};
    if (region_area(nearby) > MOST_COMPARED ||
        !compare_trees(&changed, (const World *[]){before, after}, nearby)) {
        changed = (ChangedTrees){nearby, region_widen(nearby, reach)};
    }
    *trees = region_widen(region_union(*trees, changed.feet), NEIGHBOUR_REACH);
    return changed.shaded;
}

static bool has_only_local_changes(const World *before, const World *after) {
    bool alike = !params_compare(&scene_table, &before->def, &after->def, scene_effects) &&
                 before->ground.wave_height == after->ground.wave_height &&
                 ground_has_rivers(&before->ground) == ground_has_rivers(&after->ground) &&
                 before->litter.picture_count == after->litter.picture_count &&
                 before->litter.kind_count == after->litter.kind_count;
    for (size_t i = 0; alike && i < after->layer_count; i++) {
        alike = before->litter.kind_of_layer[i] == after->litter.kind_of_layer[i] &&
                litter_picture_of_layer(&before->litter, i) ==
                    litter_picture_of_layer(&after->litter, i);
    }
    return alike;
}

static weald_region region_if(unsigned stale) {
    return stale ? WHOLE_REGION : NO_REGION;
}

Locality locality_everywhere(unsigned stale) {
    Locality locality = {
        .ground = region_if(stale & STALE_GROUND),
        .masks = region_if(stale & STALE_GROUND),
        .grass = region_if(stale & STALE_GRASS),
        .litter = region_if(stale & (STALE_GROUND | STALE_PLANTS)),
        .trees = region_if(stale & STALE_PLANTS),
        .edited = region_if(stale),
    };
    for (size_t i = 0; i < MAX_LAYERS; i++) {
        locality.props[i] = locality.trees;
    }
    return locality;
}

bool locality_find(Locality *locality, const World *before, const World *after) {
    *locality = locality_everywhere(0);
    const weald_region ground = ground_bounds(&after->ground);
    bool is_local =
        has_only_local_changes(before, after) &&
        add_mask(&locality->masks, &before->def.grass.mask, &after->def.grass.mask, ground);
    for (size_t i = 0; is_local && i < after->def.ground.count; i++) {
        is_local = add_mask(&locality->masks, &before->ground_rules[i].def->rules.mask,
                            &after->ground_rules[i].def->rules.mask, ground);
    }
    double longest = FOOTING_REACH; /* that any plant rests on */
    for (size_t i = 0; is_local && i < after->layer_count; i++) {
        is_local = add_layer(locality, i, &before->layers[i], &after->layers[i], ground);
        longest = MAX(longest, after->layers[i].kind == LAYER_TREE ? after->layers[i].foot_radius
                                                                   : after->layers[i].reach);
    }
    if (!is_local) {
        return false;
    }
    const weald_region sculpted = changed_sculpt(&before->ground, &after->ground);
    const weald_region lines = changed_lines(before, after);
    const weald_region planted = locality->trees; /* far woods are painted on the ground */
    locality->trees = region_union(planted, region_widen(region_union(sculpted, lines), longest));
    const weald_region followers =
        region_union(region_widen(lines, longest), follow_trees(&locality->trees, before, after));
    const weald_region painted = region_union(sculpted, locality->masks);
    locality->grass = region_widen(region_union(painted, followers), FOOTING_REACH);
    locality->litter = locality->grass;
    locality->ground = region_union(locality->grass, planted);
    locality->edited = region_union(region_union(painted, planted), lines);
    const weald_region unseated = region_union(region_widen(sculpted, longest), followers);
    for (size_t i = 0; i < after->layer_count; i++) {
        locality->edited = region_union(locality->edited, locality->props[i]);
        locality->props[i] = region_union(locality->props[i], unseated);
    }
    return true;
}
