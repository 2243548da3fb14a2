#include "land/water/given_rivers.h"

#include "base/hash.h"
#include "base/noise.h"
#include "land/curve.h"
#include "land/height/ground.h"
#include "land/water/river_def.h"
#include "land/water/stream.h"

#define MAX_COURSE_POINTS 200000 /* of all of them together */
#define MAX_ONWARD_STEPS 400     /* past a river's last point */
#define GENTLE_SLOPE 0.04        /* drop over run of land that can hold a pool */
#define MOST_OVERLAID 800        /* stretches that reach one place: about 25 rivers */
#define JOINING_ROUNDS 4

/* One river, as it is being laid. */
typedef struct Tracer {
    const Ground *ground;
    Courses *courses;
    const char *key, *name; /* for messages */
    uint32_t seed;
    double width, depth;
} Tracer;

static bool add_point(const Tracer *tracer, Point place, weald_error *error) {
    if (tracer->courses->count == MAX_COURSE_POINTS) {
        return FAIL(error, "%s%s makes the rivers too long; expected under %d widths in all",
                    tracer->key, tracer->name, (int)(MAX_COURSE_POINTS * course_step(10.0) / 10.0));
    }
    return ARRAY_PUSH(tracer->courses,
                      course_point(tracer->seed, place, tracer->width, tracer->depth), error);
}

/* Between the given points it strays a little, as no river is drawn with a ruler. */
static Point stray(const Tracer *tracer, Point place, double to_given_point) {
    const double period = 6.0 * tracer->width;
    const double reach = 0.7 * tracer->width * smoothstep(0.0, 0.5 * period, to_given_point);
    const Point at = {place.x / period, place.z / period};
    return (Point){place.x + reach * noise_at(tracer->seed + 2u, at.x, at.z),
                   place.z + reach * noise_at(tracer->seed + 3u, at.x, at.z)};
}

static bool trace_through(const Tracer *tracer, const PointList *through, weald_error *error) {
    const double step = course_step(tracer->width);
    Point last = through->items[0];
    bool traced = add_point(tracer, last, error);
    for (size_t leg = 0; traced && leg + 1 < through->count; leg++) {
        const double length = point_distance(through->items[leg], through->items[leg + 1]);
        const int tries = (int)ceil(4.0 * length / step); /* the curve's own pace is uneven */
        for (int i = 1; traced && i <= tries; i++) {
            const double share = (double)i / tries;
            const Point place =
                stray(tracer, curve_at(through, leg, share), length * MIN(share, 1.0 - share));
            if (point_distance(place, last) >= step) {
                traced = add_point(tracer, place, error);
                last = place;
            }
        }
    }
    return traced;
}

/* It runs from a little before one edge to a little past the other. */
static bool trace_stream(const Tracer *tracer, weald_error *error) {
    const Ground *ground = tracer->ground;
    const weald_region span = region_widen(ground->bounds, RIVER_REACH * ground->stream.width);
    const double step = course_step(tracer->width);
    bool traced = true;
    for (int i = 0; traced && span.z0 + i * step < span.z1; i++) {
        const double z = span.z0 + i * step;
        traced = add_point(tracer, (Point){stream_middle(&ground->stream, z), z}, error);
    }
    return traced;
}

static bool is_in_lake(const Ground *ground, const CoursePoint *point) {
    return ground_uncarved(ground, point->place.x, point->place.z) < ground->still_level;
}

static bool is_off_the_ground(const Ground *ground, const CoursePoint *point) {
    return !region_holds(region_widen(ground->bounds, point->half_width), point->place.x,
                         point->place.z);
}

/* Whether a point lies well within the water of some course of a map. */
static bool is_in_river(const RiverMap *map, const CoursePoint *point) {
    ChannelOffset nearest = NO_CHANNEL;
    river_map_nearest(map, point->place, &nearest);
    return fabs(nearest.across) < 0.6 * nearest.middle.half_width;
}

/* Rise over run, along X and along Z. */
static DVec3 gradient_at(const Ground *ground, Point at, double span) {
    const double x =
        ground_uncarved(ground, at.x + span, at.z) - ground_uncarved(ground, at.x - span, at.z);
    const double z =
        ground_uncarved(ground, at.x, at.z + span) - ground_uncarved(ground, at.x, at.z - span);
    return dvec3(0.5 * x / span, 0.0, 0.5 * z / span);
}

static void widen_into_pool(Course course, double width) {
    const size_t points = 6;
    const double pool_depth = 1.7; /* in the river's depths */
    for (size_t back = 0; back < MIN(points, course.count); back++) {
        CoursePoint *point = &course.points[course.count - 1 - back];
        const float pooled = smoothstepf((float)points, 1.0f, (float)back);
        point->half_width = lerpf(point->half_width, (float)(1.1 * width), pooled);
        point->depth *= lerpf(1.0f, (float)pool_depth, pooled);
        point->pace *= 1.0f - pooled;
    }
}

/* From its last point it goes on downhill, to a lake, one of `others` or the ground's edge. Where
 * the land levels out before that, it ends in a pool. */
static bool find_mouth(const Tracer *tracer, size_t first, const RiverMap *others,
                       weald_error *error) {
    const double turning = 0.45; /* share of the way to straight downhill, at each step */
    const Ground *ground = tracer->ground;
    Course course = course_from(tracer->courses, first);
    const Point ahead = course_direction(course, course.count - 1);
    DVec3 heading = dvec3(ahead.x, 0.0, ahead.z);
    for (int step = 0;; step++) {
        const CoursePoint last = tracer->courses->items[tracer->courses->count - 1];
        if (is_in_lake(ground, &last) || is_off_the_ground(ground, &last) ||
            is_in_river(others, &last)) {
            return true;
        }
        const DVec3 uphill = gradient_at(ground, last.place, tracer->width);
        const bool nears_edge = !region_holds(region_widen(ground->bounds, -last.half_width),
                                              last.place.x, last.place.z);
        if (step == MAX_ONWARD_STEPS || (!nears_edge && dvec3_length(uphill) < GENTLE_SLOPE)) {
            widen_into_pool(course_from(tracer->courses, first), tracer->width);
            return true;
        }
        if (!nears_edge) {
            heading = dvec3_normalize(dvec3_step(heading, dvec3_normalize(uphill), -turning));
        }
        const DVec3 run = dvec3_scale(heading, course_step(tracer->width));
        if (!add_point(tracer, (Point){last.place.x + run.x, last.place.z + run.z}, error)) {
            return false;
        }
    }
}

/* A river that starts on dry land grows from a spring. */
static void narrow_to_spring(Course course, const Ground *ground) {
    const size_t points = 14;
    const float narrowest = 0.35f;
    const weald_region inland = region_widen(ground->bounds, -course.points[0].half_width);
    if (!region_holds(inland, course.points[0].place.x, course.points[0].place.z)) {
        return;
    }
    for (size_t i = 0; i < MIN(points, course.count / 2); i++) {
        CoursePoint *point = &course.points[i];
        const float grown = lerpf(narrowest, 1.0f, smoothstepf(0.0f, (float)points, (float)i));
        point->half_width = MAX(point->half_width * grown, (float)GROUND_CELL);
        point->depth *= grown;
    }
}

static Tracer tracer_for(const RiverDef *def, const Ground *ground, Courses *courses) {
    return (Tracer){ground,     courses,   "rivers.", def->name, hash_text(ground->seed, def->name),
                    def->width, def->depth};
}

/* Maps the rivers that river `index` may end in: those that are laid, and those still to come. */
static bool map_others(RiverMap *others, const Courses *laid, const ParamMap *rivers, size_t index,
                       const Ground *ground, weald_error *error) {
    const RiverDef *defs = rivers->items;
    bool mapped = true;
    for (size_t i = 0; mapped && i < laid->count; i++) {
        mapped = ARRAY_PUSH(&others->courses, laid->items[i], error);
    }
    const Point end = defs[index].through.items[defs[index].through.count - 1];
    for (size_t i = index + 1; mapped && i < rivers->count; i++) {
        const PointList *through = &defs[i].through;
        /* Of two that end together, the first finds the way on. */
        if (through->count > 1 &&
            point_distance(end, through->items[through->count - 1]) > defs[i].width) {
            const Tracer tracer = tracer_for(&defs[i], ground, &others->courses);
            mapped = trace_through(&tracer, through, error);
            course_end(&others->courses);
        }
    }
    return mapped && river_map_build(others, error);
}

static double length_of(const PointList *through) {
    double length = 0.0;
    for (size_t i = 1; i < through->count; i++) {
        length += point_distance(through->items[i - 1], through->items[i]);
    }
    return length;
}

static bool lay_river(Courses *courses, const ParamMap *rivers, size_t index, const Ground *ground,
                      weald_error *error) {
    const RiverDef *def = param_map_entry(&river_table, rivers, index);
    if (length_of(&def->through) < def->width) {
        return FAIL(error,
                    "rivers.%s.through is shorter than the river is wide; expected two or more "
                    "places, as [[x, z], ...]",
                    def->name);
    }
    const Tracer tracer = tracer_for(def, ground, courses);
    const size_t first = courses->count;
    RiverMap others = {0};
    const bool laid = map_others(&others, courses, rivers, index, ground, error) &&
                      trace_through(&tracer, &def->through, error) &&
                      find_mouth(&tracer, first, &others, error);
    river_map_release(&others);
    if (laid) {
        course_end(courses);
        narrow_to_spring(course_from(courses, first), ground);
    }
    return laid;
}

static bool lay_stream(Courses *courses, const Ground *ground, weald_error *error) {
    const StreamDef *stream = &ground->stream;
    const double depth = stream->depth + stream_level(stream);
    const Tracer tracer = {
        ground, courses, "stream", "", ground->seed, 2.0 * stream_water_reach(stream), depth};
    const bool laid = trace_stream(&tracer, error);
    for (size_t i = 0; i < courses->count; i++) {
        courses->items[i].reach = (float)(RIVER_REACH * stream->width);
    }
    course_end(courses);
    return laid;
}

/* A point, and the lowest other water that it touches. */
typedef struct Meeting {
    size_t index;
    size_t own_first, own_last; /* the points beside it in its own course */
    double level;
} Meeting;

static void meet_stretch(void *context, const Courses *courses, size_t from) {
    Meeting *meeting = context;
    const CoursePoint *point = &courses->items[meeting->index];
    for (size_t i = from; i <= from + 1; i++) {
        const CoursePoint *other = &courses->items[i];
        const double touching = 1.2 * (point->half_width + other->half_width);
        if ((i < meeting->own_first || i > meeting->own_last) &&
            point_distance(point->place, other->place) < touching) {
            meeting->level = MIN(meeting->level, other->level);
        }
    }
}

/* Where waters touch, the higher sinks to the lower. */
static void join_levels(RiverMap *map, const Ground *ground) {
    const size_t beside = 16; /* points: a course that touches itself within so many is only bent */
    for (size_t first = 0; first < map->courses.count;) {
        const Course course = course_from(&map->courses, first);
        for (size_t i = 0; i < course.count; i++) {
            CoursePoint *point = &course.points[i];
            Meeting meeting = {first + i, first + i - MIN(i, beside),
                               first + MIN(i + beside, course.count - 1), point->level};
            river_map_visit(map, region_square(point->place.x, point->place.z, 0.0), meet_stretch,
                            &meeting);
            const bool meets_stream =
                ground_has_level_stream(ground) &&
                fabs(stream_offset(&ground->stream, point->place.x, point->place.z).across) <
                    0.5 * ground->stream.width + point->half_width;
            point->level = meets_stream ? ground->still_level : meeting.level;
        }
        course_keep_falling(course);
        first += course.count;
    }
}

/* Each question about the ground takes time for every stretch that reaches its place. */
static bool check_overlap(const RiverMap *map, weald_error *error) {
    for (size_t i = 0; i < map->courses.count; i++) {
        const Point place = map->courses.items[i].place;
        if (river_map_count(map, region_square(place.x, place.z, 0.0)) > MOST_OVERLAID) {
            return FAIL(error,
                        "rivers pass [%.0f, %.0f] too often; expected at most about 25 times",
                        place.x, place.z);
        }
    }
    return true;
}

static bool set_levels(RiverMap *map, const Ground *ground, weald_error *error) {
    for (size_t first = 0; first < map->courses.count;) {
        const Course course = course_from(&map->courses, first);
        course_sink(course, ground);
        course_add_pools(course, ground->seed);
        first += course.count;
    }
    if (!river_map_build(map, error) || !check_overlap(map, error)) {
        return false;
    }
    for (int round = 0; round < JOINING_ROUNDS; round++) {
        join_levels(map, ground);
    }
    for (size_t first = 0; first < map->courses.count;) {
        const Course course = course_from(&map->courses, first);
        course_find_current(course, ground->seed);
        first += course.count;
    }
    return river_map_build(map, error); /* for its heights */
}

bool given_rivers_lay(RiverMap *map, const ParamMap *rivers, const Ground *ground,
                      weald_error *error) {
    bool laid = !ground->stream.enabled || ground_has_level_stream(ground) ||
                lay_stream(&map->courses, ground, error);
    for (size_t i = 0; laid && i < rivers->count; i++) {
        laid = lay_river(&map->courses, rivers, i, ground, error);
    }
    return laid && set_levels(map, ground, error);
}
