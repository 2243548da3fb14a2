/* A river is made of reaches. Each starts half way along one channel, bends round the node at its
 * end, and stops half way along the next, so tributaries come in aslant. A reach depends only on
 * the nodes about it, and its ends agree with its neighbours'. */
#include "land/drainage/found_rivers.h"

#include "land/height/ground.h"

#define LEAST_FLOW 9.0        /* nodes that feed a spring, when terrain.rivers is 1 */
#define SPRING_WIDTH 1.0      /* m */
#define WIDEST 0.24           /* cells, besides that */
#define DEEPEST_CARVING 1.0   /* cells; measured, with room to spare */
#define TARN_RADIUS 0.3       /* cells */
#define TARN_REACH 2.0        /* radii */
#define LEAST_STEP 0.075      /* cells between points */
#define REACH_STRAYS 2.1      /* cells along an axis from a lattice point to the end of its reach */
#define LEAST_TILE_SIZE 256.0 /* m */
#define TILE_SIZE 3.3         /* cells */

typedef struct Finder {
    const Ground *ground;
    const DrainagePlan *plan;
    double least_flow;
    DrainagePatch patch;
    Courses *courses;
    weald_error *error;
} Finder;

/* Where one reach ends and the next begins. */
typedef struct Joint {
    Point on_lattice;
    double level, width; /* m */
} Joint;

static const Step home = {0, 0};

static double width_of(const DrainagePlan *plan, double flow) {
    return SPRING_WIDTH + WIDEST * plan->cell * sqrt(flow / MOST_FLOW);
}

static double depth_of(double width) {
    return 0.25 + 0.09 * width;
}

static bool is_river(const Finder *finder, Step at) {
    const DrainageNode *node = patch_node(&finder->patch, at);
    return node->flow >= finder->least_flow && !node->is_under_water;
}

static bool is_end(const Finder *finder, Step at) {
    return patch_node(&finder->patch, at)->way == NO_WAY;
}

static Point lattice_place(const Finder *finder, Step at) {
    const Point place = patch_place(&finder->patch, at);
    /* Exact, as a node's offset has few bits, so that every patch gives the same. */
    return (Point){finder->patch.cell.across + place.x, finder->patch.cell.down + place.z};
}

static Point between(Point a, Point b, double share) {
    return (Point){lerp(a.x, b.x, share), lerp(a.z, b.z, share)};
}

/* The highest level at which water with that half width stays within its banks, m. */
static double level_within_banks(const Finder *finder, Point place, double half_width) {
    const Point ways[] = {{1.0, 0.0}, {-0.5, 0.866}, {-0.5, -0.866}};
    const double out = 1.5 * half_width;
    double lowest = INFINITY;
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        const double height =
            ground_unsculpted(finder->ground, place.x + out * ways[i].x, place.z + out * ways[i].z);
        lowest = MIN(lowest, height);
    }
    return lowest - river_freeboard(depth_of(2.0 * half_width));
}

/* It only falls downstream, as beds fall and widths grow. */
static double node_level(const Finder *finder, Step at) {
    const DrainageNode *node = patch_node(&finder->patch, at);
    const double below_bed = river_freeboard(depth_of(width_of(finder->plan, node->flow)));
    return MAX(node->bed * finder->plan->cell - below_bed, finder->plan->water_level);
}

static Joint joint_on_node(const Finder *finder, Step at, double width) {
    return (Joint){lattice_place(finder, at), node_level(finder, at), width};
}

/* Half way along the channel that leaves a node. */
static Joint joint_below(const Finder *finder, Step at) {
    const Step next = patch_next(&finder->patch, at);
    const Point middle = between(lattice_place(finder, at), lattice_place(finder, next), 0.5);
    const double width = width_of(finder->plan, patch_node(&finder->patch, at)->flow);
    const double level =
        level_within_banks(finder, drainage_plan_to_ground(finder->plan, middle), 0.5 * width);
    return (Joint){middle, clamp(level, node_level(finder, next), node_level(finder, at)), width};
}

/* The noise that varies a river has one size everywhere, or it would not join up far from the
 * origin. So `reach`, which sizes its bars, is left for finish_reach() to set. */
static CoursePoint point_at(const Finder *finder, Point on_lattice, double width) {
    const double usual = width_of(finder->plan, 0.25 * MOST_FLOW);
    const Point place = drainage_plan_to_ground(finder->plan, on_lattice);
    CoursePoint point = course_point(finder->plan->seed, place, usual, depth_of(width));
    point.half_width = (float)MAX(point.half_width * width / usual, 0.5 * SPRING_WIDTH);
    return point;
}

/* A tributary keeps its own width until it is nearly in the river that it joins. */
static double width_along(const Joint *from, const Joint *to, double share) {
    return lerp(from->width, to->width, square(share));
}

static void finish_reach(const Finder *finder, Course course, const Joint *from, const Joint *to) {
    const double bars_begin = 0.25; /* share of the way; at a joint, bars would not match */
    const double too_steep = 0.3;   /* drop over run: pools would be pits in such a slope */
    const double run = finder->plan->cell * point_distance(from->on_lattice, to->on_lattice);
    if (from->level - to->level < too_steep * run) {
        course_add_pools(course, finder->plan->seed);
    }
    course_find_current(course, finder->plan->seed);
    course.points[0].level = from->level;
    course.points[0].foam = course.points[1].foam;
    course.points[0].pace = course.points[1].pace;
    for (size_t i = 0; i < course.count; i++) {
        const double share = (double)i / (double)(course.count - 1);
        course.points[i].reach = (float)(RIVER_REACH * width_along(from, to, share));
        course.points[i].bar *= (float)smoothstep(0.0, bars_begin, MIN(share, 1.0 - share));
    }
}

/* A parabola, which leaves `from` toward `bend` and comes from there to `to`. */
static bool add_reach(const Finder *finder, Joint from, Point bend, Joint to) {
    const double cell = finder->plan->cell;
    const double length =
        cell * (point_distance(from.on_lattice, bend) + point_distance(bend, to.on_lattice));
    const int steps = 2 + (int)(length / MAX(course_step(from.width), LEAST_STEP * cell));
    const size_t first = finder->courses->count;
    double level = from.level;
    for (int i = 0; i <= steps; i++) {
        const double share = (double)i / steps;
        const Point place = between(between(from.on_lattice, bend, share),
                                    between(bend, to.on_lattice, share), share);
        CoursePoint point =
            point_at(finder, i == steps ? to.on_lattice : place, width_along(&from, &to, share));
        if (i > 0) {
            const double highest = lerp(from.level, to.level, smoothstep(0.4, 1.0, share));
            const double in_banks = level_within_banks(finder, point.place, point.half_width);
            level = i == steps ? to.level : clamp(MIN(highest, in_banks), to.level, level);
        }
        point.level = level;
        if (!ARRAY_PUSH(finder->courses, point, finder->error)) {
            return false;
        }
    }
    course_end(finder->courses);
    finish_reach(finder, course_from(finder->courses, first), &from, &to);
    return true;
}

/* A still pool in a closed hollow, as a short and wide course. */
static bool add_tarn(const Finder *finder) {
    const int count = 4;
    const double length = 0.3; /* cells */
    const Joint middle = joint_on_node(finder, home, width_of(finder->plan, MOST_FLOW));
    Rng rng = {hash_cell(~finder->plan->seed, finder->patch.cell.across, finder->patch.cell.down)};
    const double along_x = rng_range(&rng, -length, length);
    const double along_z = rng_range(&rng, -length, length);
    for (int i = 0; i < count; i++) {
        const double out = (double)i / (count - 1) - 0.5;
        const Point place = {middle.on_lattice.x + out * along_x,
                             middle.on_lattice.z + out * along_z};
        const double radius =
            TARN_RADIUS * finder->plan->cell * rng_range(&rng, 0.7, 1.0) + SPRING_WIDTH;
        const CoursePoint point = {
            .place = drainage_plan_to_ground(finder->plan, place),
            .level = middle.level,
            .half_width = (float)radius,
            .depth = (float)depth_of(middle.width),
            .reach = (float)(TARN_REACH * radius),
        };
        if (!ARRAY_PUSH(finder->courses, point, finder->error)) {
            return false;
        }
    }
    course_end(finder->courses);
    return true;
}

static bool is_spring(const Finder *finder) {
    bool is_fed = false;
    for (int way = 0; way < WAY_COUNT; way++) {
        const Step next = patch_next(&finder->patch, flow_steps[way]);
        is_fed |= is_river(finder, flow_steps[way]) && next.across == 0 && next.down == 0;
    }
    return !is_fed;
}

/* All that belongs to the node of the patch's own cell. */
static bool add_courses_of_node(const Finder *finder) {
    if (is_end(finder, home)) {
        return add_tarn(finder);
    }
    const Step next = patch_next(&finder->patch, home);
    const Joint from = joint_below(finder, home);
    if (is_spring(finder)) {
        const Joint spring = joint_on_node(finder, home, SPRING_WIDTH);
        if (!add_reach(finder, spring, between(spring.on_lattice, from.on_lattice, 0.5), from)) {
            return false;
        }
    }
    if (is_end(finder, next)) {
        const Joint mouth = joint_on_node(finder, next, from.width);
        return add_reach(finder, from, between(from.on_lattice, mouth.on_lattice, 0.5), mouth);
    }
    return add_reach(finder, from, lattice_place(finder, next), joint_below(finder, next));
}

/* Whether the home node's courses might carve any of a region, which is in cells. */
static bool may_reach(const Finder *finder, weald_region cells) {
    const Step next = patch_next(&finder->patch, home);
    const Point start = lattice_place(finder, home);
    const Point bend = lattice_place(finder, next);
    const Point end = between(bend, lattice_place(finder, patch_next(&finder->patch, next)), 0.5);
    return MAX(MAX(start.x, bend.x), end.x) >= cells.x0 &&
           MIN(MIN(start.x, bend.x), end.x) <= cells.x1 &&
           MAX(MAX(start.z, bend.z), end.z) >= cells.z0 &&
           MIN(MIN(start.z, bend.z), end.z) <= cells.z1;
}

static bool find_rivers(const Ground *asker, weald_region region, Courses *courses,
                        weald_error *error) {
    const Ground ground = ground_blurred(asker, 0.0);
    const DrainagePlan *plan = &ground.drainage.plan;
    Finder finder = {
        .ground = &ground,
        .plan = plan,
        .least_flow =
            MIN(LEAST_FLOW / (ground.terrain.rivers * sqrt(ground.terrain.rivers)), MOST_FLOW),
        .courses = courses,
        .error = error,
    };
    const double bend = 0.25; /* cells: more than the lattice is ever bent */
    const weald_region near =
        region_widen(region, RIVER_REACH * width_of(plan, MOST_FLOW) + bend * plan->cell);
    const weald_region cells = {near.x0 / plan->cell, near.z0 / plan->cell, near.x1 / plan->cell,
                                near.z1 / plan->cell};
    const weald_region nodes = region_widen(cells, REACH_STRAYS);
    for (int row = floor_to_int(nodes.z0); row <= floor_to_int(nodes.z1) + 1; row++) {
        for (int column = floor_to_int(nodes.x0); column <= floor_to_int(nodes.x1) + 1; column++) {
            drainage_read(&ground, (Step){column, row}, &finder.patch);
            if (is_river(&finder, home) && may_reach(&finder, cells) &&
                !add_courses_of_node(&finder)) {
                return false;
            }
        }
    }
    return true;
}

RiverSource found_rivers_source(const Ground *ground) {
    const DrainagePlan *plan = &ground->drainage.plan;
    return (RiverSource){
        .find = find_rivers,
        .tile_size = MAX(TILE_SIZE * plan->cell, LEAST_TILE_SIZE),
        .deepest = DEEPEST_CARVING * plan->cell + 2.0 * depth_of(width_of(plan, MOST_FLOW)),
    };
}

double found_rivers_most_blur(const Ground *ground) {
    const double least = 32.0; /* m */
    const double cells = 0.5;
    return MAX(cells * ground->drainage.plan.cell, least);
}
