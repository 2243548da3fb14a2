#include "world/placement/path_rows.h"

#include "base/hash.h"

typedef struct RowWalk {
    const PathRows *rows;
    weald_region region;
    SiteVisitor *visit;
    void *context;
    weald_error *error;
    bool ok;
} RowWalk;

static void visit_pair(RowWalk *walk, const CoursePoint *from, double share, uint32_t hash) {
    const CoursePoint *to = from + 1;
    const Point run = {to->place.x - from->place.x, to->place.z - from->place.z};
    const double length = MAX(point_distance(from->place, to->place), 1e-6);
    const double out = lerp(from->half_width, to->half_width, share) + walk->rows->setback;
    for (int side = -1; walk->ok && side <= 1; side += 2) {
        const double aside = side * out / length;
        Site site = {.place = {from->place.x + run.x * share + run.z * aside,
                               from->place.z + run.z * share - run.x * aside},
                     .hash = hash_mix(hash, (uint32_t)side)};
        site.rank = walk->rows->density * hash_unit(hash_u32(site.hash));
        if (region_holds(walk->region, site.place.x, site.place.z)) {
            walk->ok = walk->visit(walk->context, &site, 1, walk->error);
        }
    }
}

static void walk_stretch(void *context, const Courses *courses, size_t from) {
    RowWalk *walk = context;
    const PathPoint *point = &walk->rows->paths->points.items[from];
    const double spacing = walk->rows->spacing;
    const int32_t end = (int32_t)ceil(point[1].along / spacing);
    for (int32_t number = (int32_t)ceil(point->along / spacing); number < end; number++) {
        const double share = (number * spacing - point->along) / (point[1].along - point->along);
        visit_pair(walk, &courses->items[from], share,
                   hash_cell(walk->rows->seed, number, (int32_t)point->path));
    }
}

bool path_rows_visit(const PathRows *rows, weald_region region, SiteVisitor *visit, void *context,
                     weald_error *error) {
    RowWalk walk = {rows, region, visit, context, error, true};
    river_map_visit(&rows->paths->map, region_widen(region, MAX(rows->setback, 0.0)), walk_stretch,
                    &walk);
    return walk.ok;
}
