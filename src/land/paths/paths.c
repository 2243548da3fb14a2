#include "land/paths/paths.h"

#include "base/hash.h"
#include "base/noise.h"
#include "land/curve.h"
#include "land/paths/grading.h"

#define MAX_PATH_POINTS 50000    /* of all of them together */
#define MOST_STRETCHES_NEAR 1000 /* any point, which bounds the cost of a height or a pixel */
#define STEP_WIDTHS 0.6          /* from one point to the next */
#define LEAST_STEP 0.8           /* m */
#define VERGE_PERIOD 3.0         /* steps from one bulge of a verge to the next */
#define VERGE_RAG 0.22           /* m by which a verge strays, on any path wider than a footpath */
#define CROWN_PERIOD 9.0         /* m from one bald stretch of a crown to the next */

/* One path, as it is being laid. */
typedef struct Tracer {
    Paths *paths;
    const PathLine *line;
    uint32_t index, seed;
    double step; /* m */
} Tracer;

/* Wheels wear ruts in what is wide enough for one vehicle, but not for two. */
static double ruts_of(const PathLine *line) {
    const double unset = smoothstep(1.8, 2.4, line->width) * smoothstep(5.5, 4.5, line->width);
    return is_set(line->ruts) ? line->ruts : unset;
}

/* Within three widths, less the cell of the ground's lattice over which a change spreads. */
static double reach_of(double width) {
    const double cell_diagonal = 0.75; /* m */
    return MIN(2.4 * width, 2.8 * width - cell_diagonal);
}

/* Each verge strays by its own noise, which moves the middle as well as the width. */
static CoursePoint ragged_point(const Tracer *tracer, Point place) {
    const double width = tracer->line->width;
    const double rag = MIN(VERGE_RAG, 0.15 * width);
    const double period = VERGE_PERIOD * tracer->step;
    const Point at = {place.x / period, place.z / period};
    return (CoursePoint){
        .place = {place.x + 0.5 * rag * noise_at(tracer->seed + 1u, at.x, at.z),
                  place.z + 0.5 * rag * noise_at(tracer->seed + 2u, at.x, at.z)},
        .half_width = (float)(0.5 * width + rag * noise_at(tracer->seed, at.x, at.z)),
        .reach = (float)reach_of(width),
    };
}

static bool add_point(const Tracer *tracer, Point place, double along, weald_error *error) {
    Paths *paths = tracer->paths;
    if (paths->points.count == MAX_PATH_POINTS) {
        return FAIL(error, "paths.%s makes the paths too long; expected about %d widths in all",
                    tracer->line->name, (int)(MAX_PATH_POINTS * STEP_WIDTHS));
    }
    const double ruts = ruts_of(tracer->line);
    const double growth =
        noise_at(tracer->seed + 3u, place.x / CROWN_PERIOD, place.z / CROWN_PERIOD);
    const PathPoint point = {along, (float)ruts, (float)(ruts * saturate(0.85 + 0.7 * growth)),
                             tracer->index};
    return ARRAY_PUSH(&paths->points, point, error) &&
           ARRAY_PUSH(&paths->map.courses, ragged_point(tracer, place), error);
}

static bool trace(const Tracer *tracer, weald_error *error) {
    const PointList *through = &tracer->line->through;
    const Point end = through->items[through->count - 1];
    Point last = through->items[0];
    double along = 0.0;
    bool traced = add_point(tracer, last, along, error);
    for (size_t leg = 0; traced && leg + 1 < through->count; leg++) {
        const double length = point_distance(through->items[leg], through->items[leg + 1]);
        const int tries = (int)ceil(8.0 * length / tracer->step); /* the curve's pace is uneven */
        const bool is_last_leg = leg + 2 == through->count;
        for (int i = 1; traced && i <= tries; i++) {
            const Point place = curve_at(through, leg, (double)i / tries);
            const double run = point_distance(place, last);
            const bool nears_end = is_last_leg && point_distance(place, end) < 0.5 * tracer->step;
            if (run >= tracer->step && !nears_end) {
                along += run;
                last = place;
                traced = add_point(tracer, place, along, error);
            }
        }
    }
    return traced && add_point(tracer, end, along + point_distance(last, end), error);
}

static bool lay_path(Paths *paths, const PathLines *lines, size_t index, const Ground *ground,
                     weald_error *error) {
    const PathLine *line = lines->items[index];
    if (line->through.count < 2) {
        return FAIL(error,
                    "paths.%s.through has too few places; expected 2 or more, as [[x, z], ...]",
                    line->name);
    }
    const Tracer tracer = {paths, line, (uint32_t)index, hash_text(ground->seed, line->name),
                           MAX(STEP_WIDTHS * line->width, LEAST_STEP)};
    const size_t first = paths->points.count;
    if (!trace(&tracer, error)) {
        return false;
    }
    course_end(&paths->map.courses);
    paths->least_width = index == 0 ? line->width : MIN(paths->least_width, line->width);
    return path_find_levels(paths, first, line->width, ground, error);
}

static bool check_crowding(const Paths *paths, const PathLines *lines, weald_error *error) {
    const double near = 4.0; /* m */
    for (size_t i = 0; i < paths->points.count; i++) {
        const Point place = paths->map.courses.items[i].place;
        const weald_region about = region_widen(region_square(place.x, place.z, 0.0), near);
        if (river_map_count(&paths->map, about) > MOST_STRETCHES_NEAR) {
            return FAIL(error,
                        "paths.%s is in a tangle near [%.0f, %.0f]; expected at most %d steps of "
                        "path about one place",
                        lines->items[paths->points.items[i].path]->name, place.x, place.z,
                        MOST_STRETCHES_NEAR);
        }
    }
    return true;
}

bool paths_lay(Paths *paths, const PathLines *lines, const Ground *ground, weald_error *error) {
    bool laid = true;
    for (size_t i = 0; laid && i < lines->count; i++) {
        laid = lay_path(paths, lines, i, ground, error);
    }
    return laid && river_map_build(&paths->map, error) && check_crowding(paths, lines, error);
}

void paths_release(Paths *paths) {
    river_map_release(&paths->map);
    free(paths->points.items);
    *paths = (Paths){0};
}

StretchOffset path_stretch_offset(const CoursePoint *from, Point place) {
    const CoursePoint *to = from + 1;
    const Point run = {to->place.x - from->place.x, to->place.z - from->place.z};
    const Point out = {place.x - from->place.x, place.z - from->place.z};
    const double share = (out.x * run.x + out.z * run.z) / (square(run.x) + square(run.z) + 1e-12);
    const double within = saturate(share);
    return (StretchOffset){share, point_distance(out, (Point){run.x * within, run.z * within}),
                           lerp(from->half_width, to->half_width, within)};
}

double paths_distance(const Paths *paths, Point place, double limit) {
    const weald_region near = region_widen(region_square(place.x, place.z, 0.0), MAX(limit, 0.0));
    if (!paths_exist(paths) || !river_map_touches(&paths->map, near)) {
        return limit;
    }
    ChannelOffset nearest = {.across = MAX(limit, 0.0)};
    river_map_nearest(&paths->map, place, &nearest);
    return MIN(channel_distance(&nearest), limit);
}

weald_region paths_bounds_near(const Paths *paths, double distance) {
    if (distance >= FAR_FROM_PATHS) {
        return region_widen((weald_region){0}, FAR_FROM_PATHS);
    }
    return paths_exist(paths) ? region_widen(river_map_bounds(&paths->map), MAX(distance, 0.0))
                              : (weald_region){0};
}

double paths_widest_pixel(const Paths *paths, weald_region region) {
    const double pixels_across = 2.5;
    return river_map_touches(&paths->map, region)
               ? MAX(paths->least_width / pixels_across, GROUND_CELL)
               : INFINITY;
}

HeightRange paths_widen(const Paths *paths, weald_region region, HeightRange land) {
    const HeightRange levels = river_map_widen(&paths->map, region, NO_HEIGHTS);
    const double slack = paths->steepest_rise + PATH_DEEPEST_WEAR;
    return (HeightRange){MIN(land.low, levels.low - slack), MAX(land.high, levels.high + slack)};
}
