#include "land/paths/grading.h"

#include "land/paths/tread.h"
#include "land/water/water.h"

#define SMOOTHING_POINTS 6 /* each way, over which the land's bumps are evened out */
#define DEEPEST_CUT 0.3    /* widths by which that may cut or fill */
#define FORD_DEPTH 0.18    /* m of water over a ford */
#define DEEPEST_FORDED 1.5 /* m; a path dips into deeper water, and leaves its bed alone */
#define RAMP_GRADE 0.18    /* rise over run of the way down to a ford */
#define DEEPEST_RAMP 1.0   /* widths that it may cut into a bank */
#define SHOULDER 0.3       /* m of level ground past each edge */

/* What is under one point of a path. */
typedef struct Station {
    double land;    /* m; at a ford, its raised bed */
    double ceiling; /* that the level must keep under, to come down to a ford */
    bool is_wet;
} Station;

static Station survey(const Ground *ground, Point place) {
    const double land = ground_shape(ground, place.x, place.z);
    const double depth = water_level_over(ground, dvec3(place.x, land, place.z)) - land;
    if (depth <= 0.0) {
        return (Station){land, INFINITY, false};
    }
    const double forded = smoothstep(DEEPEST_FORDED + 1.0, DEEPEST_FORDED, depth);
    return (Station){land + forded * (depth - FORD_DEPTH), land + depth - FORD_DEPTH, true};
}

static void spread_ceilings(Station *stations, const PathPoint *points, size_t count) {
    for (size_t i = 1; i < count; i++) {
        const double rise = RAMP_GRADE * (points[i].along - points[i - 1].along);
        stations[i].ceiling = MIN(stations[i].ceiling, stations[i - 1].ceiling + rise);
    }
    for (size_t i = count - 1; i > 0; i--) {
        const double rise = RAMP_GRADE * (points[i].along - points[i - 1].along);
        stations[i - 1].ceiling = MIN(stations[i - 1].ceiling, stations[i].ceiling + rise);
    }
}

/* The window narrows toward each end, so that a path starts and ends at the land's own height. */
static double smoothed_land(const Station *stations, size_t count, size_t index) {
    const size_t span = MIN(SMOOTHING_POINTS, MIN(index, count - 1 - index));
    double sum = 0.0;
    for (size_t i = index - span; i <= index + span; i++) {
        const size_t away = MAX(i, index) - MIN(i, index);
        sum += (double)(span + 1 - away) * stations[i].land;
    }
    return sum / square((double)(span + 1));
}

static double level_at(const Station *stations, size_t count, size_t index, double width) {
    const Station *station = &stations[index];
    if (station->is_wet) {
        return station->land;
    }
    const double cut = DEEPEST_CUT * width;
    const double even =
        clamp(smoothed_land(stations, count, index), station->land - cut, station->land + cut);
    return MAX(MIN(even, station->ceiling), station->land - DEEPEST_RAMP * width);
}

bool path_find_levels(Paths *paths, size_t first, double width, const Ground *ground,
                      weald_error *error) {
    const Course course = course_from(&paths->map.courses, first);
    PathPoint *points = &paths->points.items[first];
    Station *stations = allocate(course.count, sizeof *stations, error);
    if (!stations) {
        return false;
    }
    for (size_t i = 0; i < course.count; i++) {
        stations[i] = survey(ground, course.points[i].place);
        paths->has_fords |= stations[i].is_wet;
        points[i].crown = stations[i].is_wet ? 0.0f : points[i].crown;
    }
    spread_ceilings(stations, points, course.count);
    for (size_t i = 0; i < course.count; i++) {
        course.points[i].level = level_at(stations, course.count, i, width);
        const double rise = fabs(course.points[i].level - course.points[i - (i > 0)].level);
        paths->steepest_rise = MAX(paths->steepest_rise, rise);
    }
    free(stations);
    return true;
}

/* What the stretches near a place come to. */
typedef struct Grading {
    const Paths *paths;
    Point place;
    double pull;                /* 1 on a path, and 0 where none reaches */
    double out;                 /* from the nearest middle, in half widths */
    double weight, level, ruts; /* the last two are sums by weight */
} Grading;

static void add_stretch(void *context, const Courses *courses, size_t from) {
    Grading *grading = context;
    const CoursePoint *point = &courses->items[from];
    const StretchOffset offset = path_stretch_offset(point, grading->place);
    if (offset.distance >= point->reach) {
        return;
    }
    const double level_to = MIN(offset.half_width + SHOULDER, 0.6 * point->reach);
    const double pull = smoothstep(point->reach, level_to, offset.distance);
    const double weight = pull / square(square(offset.distance) + square(0.5 * offset.half_width));
    /* Each stretch's grade is carried on past its ends, or an even climb would be a stair. */
    const double share = clamp(offset.share, -1.0, 2.0);
    grading->pull = MAX(grading->pull, pull);
    grading->out = MIN(grading->out, offset.distance / offset.half_width);
    grading->weight += weight;
    grading->level += weight * lerp(point[0].level, point[1].level, share);
    grading->ruts += weight * grading->paths->points.items[from].ruts;
}

static Grading grading_at(const Paths *paths, Point place) {
    Grading grading = {.paths = paths, .place = place, .out = INFINITY};
    river_map_visit(&paths->map, region_square(place.x, place.z, 0.0), add_stretch, &grading);
    return grading;
}

bool paths_reach(const Paths *paths, Point place) {
    return grading_at(paths, place).weight > 0.0;
}

/* A path neither dams water nor lets it out: it raises no bed above a ford's, and cuts no bank
 * below the surface. */
static double keep_water_in_place(double graded, double land, double water) {
    const double dry = 0.03;    /* m above the water */
    const double easing = 20.0; /* m that fill may rise, for each m that the land is above it */
    const double highest = MAX(land, water - FORD_DEPTH) + easing * MAX(land - water, 0.0);
    return clamp(graded, MIN(land, water + dry), highest);
}

double paths_grade(const Ground *ground, Point place, double land) {
    const Grading grading = grading_at(&ground->paths, place);
    if (grading.weight <= 0.0) {
        return land;
    }
    const double wear = PATH_DEEPEST_WEAR * tread_wear(grading.out, grading.ruts / grading.weight);
    const double graded = lerp(land, grading.level / grading.weight - wear, grading.pull);
    return keep_water_in_place(graded, land,
                               water_level_over(ground, dvec3(place.x, land, place.z)));
}
