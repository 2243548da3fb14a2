#include "land/water/course.h"

#include "base/hash.h"
#include "base/noise.h"
#include "base/trig.h"
#include "land/height/ground.h"
#include "land/water/river_bed.h"

#define WIDTH_VARIETY 0.5    /* share by which the noise widens and narrows it */
#define WIDTH_PERIOD 3.5     /* widths */
#define LEAST_HALF_WIDTH 0.5 /* m; the ground's lattice could not hold less */
#define STEEPEST_FALL 3.0    /* drop over run */

CoursePoint course_point(uint32_t seed, Point place, double width, double depth) {
    const double period = WIDTH_PERIOD * width;
    const double swell = WIDTH_VARIETY * noise_fractal(seed, place.x / period, place.z / period, 2);
    return (CoursePoint){
        .place = place,
        .half_width = (float)MAX(0.5 * width * (1.0 + swell), LEAST_HALF_WIDTH),
        .depth = (float)(depth * (1.0 - 0.5 * swell)),
        .reach = (float)(RIVER_REACH * width),
        .pace = 1.0f,
    };
}

double course_step(double width) {
    return MAX(0.3 * width, GROUND_CELL);
}

void course_end(Courses *courses) {
    if (courses->count > 0) {
        courses->items[courses->count - 1].is_last = true;
    }
}

Course course_from(const Courses *courses, size_t first) {
    Course course = {&courses->items[first], 1};
    while (first + course.count < courses->count && !course.points[course.count - 1].is_last) {
        course.count++;
    }
    return course;
}

Point course_direction(Course course, size_t index) {
    const Point from = course.points[index - (index > 0)].place;
    const Point to = course.points[MIN(index + 1, course.count - 1)].place;
    const double length = point_distance(from, to);
    return length > 0.0 ? (Point){(to.x - from.x) / length, (to.z - from.z) / length}
                        : (Point){0.0, 1.0};
}

/* The lowest land on a line across the river, out to the top of each bank. */
static double lowest_across(const Ground *ground, const CoursePoint *point, Point direction) {
    const int each_way = 2;
    const double bank = lerp(point->half_width, point->reach, BANK_TOP) + RIVER_RAG;
    double lowest = INFINITY;
    for (int i = -each_way; i <= each_way; i++) {
        const double out = bank * i / each_way;
        const double height = ground_uncarved(ground, point->place.x + direction.z * out,
                                              point->place.z - direction.x * out);
        lowest = MIN(lowest, height);
    }
    return lowest;
}

void course_sink(Course course, const Ground *ground) {
    for (size_t i = 0; i < course.count; i++) {
        CoursePoint *point = &course.points[i];
        const Point direction = course_direction(course, i);
        double lowest = lowest_across(ground, point, direction);
        /* Each end has banks all round it. */
        const int lines = 4;
        for (int line = 0; (i == 0 || i + 1 == course.count) && line < lines; line++) {
            const SinCos turn = exact_sincos(PI * line / lines);
            lowest = MIN(lowest, lowest_across(ground, point, (Point){turn.sin, turn.cos}));
        }
        point->level = MAX(lowest - river_freeboard(point->depth), ground->still_level);
    }
    course_keep_falling(course);
}

static double run_before(Course course, size_t index) {
    return point_distance(course.points[index - 1].place, course.points[index].place);
}

void course_keep_falling(Course course) {
    CoursePoint *points = course.points;
    for (size_t i = 1; i < course.count; i++) {
        points[i].level = MIN(points[i].level, points[i - 1].level);
    }
    for (size_t i = course.count - 1; i > 0; i--) {
        const double highest = points[i].level + STEEPEST_FALL * run_before(course, i);
        points[i - 1].level = MIN(points[i - 1].level, highest);
    }
}

static uint32_t hash_place(uint32_t seed, Point place) {
    return hash_cell(seed, floor_to_int(place.x), floor_to_int(place.z));
}

void course_add_pools(Course course, uint32_t seed) {
    const size_t fewest_points = 6; /* from one rapid to the next */
    const size_t most_points = 22;
    CoursePoint *points = course.points;
    for (size_t top = 0; top + 1 < course.count;) {
        Rng rng = {hash_place(seed, points[top].place)};
        const size_t wanted = (size_t)rng_range(&rng, 0.5 * most_points, most_points);
        const double highest_drop = points[top].half_width * rng_range(&rng, 0.25, 1.2);
        const double rapid_share = rng_range(&rng, 0.05, 0.4);
        size_t foot = MIN(top + wanted, course.count - 1);
        while (foot > top + fewest_points &&
               points[top].level - points[foot].level > highest_drop) {
            foot--;
        }
        for (size_t i = top + 1; i < foot; i++) {
            const double fallen =
                smoothstep(0.0, rapid_share, (double)(i - top) / (double)(foot - top));
            const double level = lerp(points[top].level, points[foot].level, fallen);
            points[i].level = clamp(level, points[foot].level, points[i].level);
        }
        top = foot;
    }
    course_keep_falling(course);
}

/* Bars lie inside bends, and here and there along a straight. */
static double bar_at(Course course, size_t index, uint32_t seed) {
    const size_t span = 4;          /* points each way over which a bend is measured */
    const double bar_period = 7.0;  /* half widths */
    const double bend_weight = 2.0; /* beside the noise */
    const CoursePoint *point = &course.points[index];
    const Point before = course_direction(course, index - MIN(index, span));
    const Point after = course_direction(course, MIN(index + span, course.count - 1));
    const double bend = before.z * after.x - before.x * after.z;
    const double period = bar_period * point->reach / (2.0 * RIVER_REACH);
    const double lean =
        bend_weight * bend + noise_at(seed + 1u, point->place.x / period, point->place.z / period);
    return copysign(smoothstep(0.15, 0.55, fabs(lean)), lean);
}

void course_find_current(Course course, uint32_t seed) {
    const double clear_slope = 0.035; /* drop over run at which water starts to break */
    const double white_slope = 0.5;
    const double fastest = 4.0;     /* pace */
    const double foam_lasts = 1.1;  /* half widths downstream */
    const double plunge_pool = 0.6; /* share by which it is deeper below a fall */
    const double rapid_depth = 0.55;
    const double lip_share = 0.2;
    const double rapid_width = 0.72;
    double foam = 0.0;
    for (size_t i = 1; i < course.count; i++) {
        CoursePoint *point = &course.points[i];
        const double run = MAX(run_before(course, i), 1e-3);
        const double next_level = point[i + 1 < course.count].level; /* it breaks at the lip too */
        const double slope =
            MAX(point[-1].level - point->level, lip_share * (point->level - next_level)) / run;
        const double rush = sqrt(saturate((slope - clear_slope) / (white_slope - clear_slope)));
        foam = MAX(rush, foam / (1.0 + run / (foam_lasts * point->half_width)));
        point->foam = (float)foam;
        point->pace *= (float)lerp(1.0, fastest, 0.5 * (rush + foam));
        point->depth *= (float)(lerp(1.0, rapid_depth, rush) + plunge_pool * (foam - rush));
        point->half_width =
            (float)MAX(point->half_width * lerp(1.0, rapid_width, foam), LEAST_HALF_WIDTH);
        point->bar = (float)(bar_at(course, i, seed) * (1.0 - foam));
    }
}
