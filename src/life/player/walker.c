#include "life/player/walker.h"

#define SPEED_UP_TIME 0.4      /* s from rest to her full speed */
#define SLOW_DOWN_TIME 0.3     /* s from her full speed to rest, when she must */
#define ARRIVAL_TIME 0.6       /* s that she takes to stop at a goal */
#define TURN_RATE 9.0          /* per second */
#define MAX_TURN_SPEED 9.0     /* radians a second */
#define FEELER 0.2             /* m ahead at which steering feels an obstacle */
#define STEP_COVER 2.0         /* m around her that a step may touch */
#define MIN_THROTTLE 0.1       /* a weaker push than this leaves her standing */
#define SLIDE_GAIN 1.5         /* a push at 45 degrees to an obstacle still slides at full speed */
#define VEER_ANGLE radians(20) /* a new route within this of her heading is taken at once */
#define VEER_SPEED 0.3         /* m/s; so is any, when she is slower than this */
/* She gives up an errand after an hour, which bounds what a seek to a late time can cost. */
#define MAX_ERRAND_STEPS (3600 * LIFE_RATE)

static const PlayerDef *def_of(const Walker *walker) {
    return &walker->obstacles.world->def.player;
}

static bool find_start(Walker *walker, weald_error *error) {
    const double *asked = def_of(walker)->start;
    bool found = false;
    return obstacles_find_free(&walker->obstacles, &walker->start, &found, error) &&
           (found || FAIL(error,
                          "player.start is [%g, %g], and within %g m there is only water, trunks "
                          "or ground beyond player.range; expected room to stand",
                          asked[0], asked[1], MAX_COVER));
}

bool walker_init(Walker *walker, const World *world, weald_error *error) {
    *walker = (Walker){.start = {world->def.player.start[0], world->def.player.start[1]}};
    /* A mesh may lie far from the usual start, and have no surface at its nearest corner. */
    if (!ground_has_soil(&world->ground, walker->start.x, walker->start.z)) {
        walker->start = region_middle(ground_bounds(&world->ground));
    }
    obstacles_init(&walker->obstacles, world);
    walker->planner = planner_create(error);
    if (!walker->planner || (def_of(walker)->kind != PLAYER_DRONE && !find_start(walker, error))) {
        return false;
    }
    walker_place(walker, walker->start, radians(def_of(walker)->heading));
    return true;
}

void walker_release(Walker *walker) {
    free(walker->route.points.items);
    planner_destroy(walker->planner);
    obstacles_release(&walker->obstacles);
}

void walker_place(Walker *walker, Point place, double heading) {
    walker->position = place;
    walker->goal = place;
    walker->velocity = (Point){0, 0};
    walker->steering = (Point){0, 0};
    walker->heading = wrap_angle(heading);
    walker->speed = 0;
    walker->errand = ERRAND_NONE;
}

bool walker_carry_on(Walker *walker, const Walker *earlier) {
    weald_error ignored;
    Point place = earlier->position;
    bool found = false;
    if (!obstacles_find_free(&walker->obstacles, &place, &found, &ignored) || !found) {
        return false;
    }
    walker->position = place;
    walker->velocity = earlier->velocity;
    walker->heading = earlier->heading;
    walker->speed = earlier->speed;
    walker->goal = obstacles_limit_goal(&walker->obstacles, place, earlier->goal);
    walker->errand = earlier->errand == ERRAND_NONE ? ERRAND_NONE : ERRAND_UNPLANNED;
    walker->errand_steps = earlier->errand_steps;
    return true;
}

void walker_send(Walker *walker, Point goal) {
    walker->goal = obstacles_limit_goal(&walker->obstacles, walker->position, goal);
    walker->errand = ERRAND_NEW;
    walker->errand_steps = 0;
}

void walker_steer(Walker *walker, Point steering) {
    walker->steering = steering;
}

static bool is_steered(const Walker *walker) {
    return point_length(walker->steering) >= MIN_THROTTLE;
}

bool walker_is_still(const Walker *walker) {
    return walker->errand == ERRAND_NONE && !is_steered(walker) && walker->speed == 0 &&
           point_length(walker->velocity) == 0;
}

/* Turns a little toward a direction. Returns the share of her speed that suits what is left of the
 * turn: she slows for a sharp one, and turns right round on the spot. */
static double turn_toward(Walker *walker, Point direction) {
    const double turn = wrap_angle(direction_heading(direction) - walker->heading);
    const double most = MAX_TURN_SPEED * LIFE_STEP;
    const double turned = clamp(turn * ease_share(TURN_RATE, LIFE_STEP), -most, most);
    walker->heading = wrap_angle(walker->heading + turned);
    return smoothstep(radians(110), radians(25), fabs(turn - turned));
}

static void change_speed(Walker *walker, double wanted) {
    const double full_step = def_of(walker)->speed * LIFE_STEP;
    walker->speed = clamp(wanted, walker->speed - full_step / SLOW_DOWN_TIME,
                          walker->speed + full_step / SPEED_UP_TIME);
}

/* Where a short move ends, once it has slid along whatever is in its way. */
static Point slide(const Walker *walker, Point direction, double distance) {
    Point place = obstacles_skirt_cliff(&walker->obstacles, walker->position,
                                        point_step(walker->position, direction, distance));
    const bool is_free = obstacles_push_out(&walker->obstacles, &place);
    const bool is_near = point_distance(place, walker->position) <= distance + CLEARANCE_SLACK;
    return is_free && is_near ? place : walker->position;
}

/* Goes the way that she faces, at a share of her full speed. */
static void go_forward(Walker *walker, double throttle) {
    change_speed(walker, throttle * def_of(walker)->speed);
    if (walker->speed > 0) {
        const Point forward = heading_direction(walker->heading);
        walker->position = slide(walker, forward, walker->speed * LIFE_STEP);
    }
}

/* Goes where she is steered, or comes to a stop. */
static void roam(Walker *walker) {
    double throttle = 0;
    if (is_steered(walker)) {
        const Point felt = slide(walker, point_normalize(walker->steering), FEELER);
        const Point way = point_sub(felt, walker->position);
        const double openness = saturate(SLIDE_GAIN * point_length(way) / FEELER);
        const bool blocked = openness < MIN_THROTTLE;
        const double readiness = turn_toward(walker, blocked ? walker->steering : way);
        throttle = blocked ? 0 : saturate(point_length(walker->steering)) * openness * readiness;
    }
    go_forward(walker, throttle);
}

/* The place so far along the route, or its end. Moves *next past the points on the way. */
static Point along_route(const Walker *walker, double distance, size_t *next) {
    Point place = walker->position;
    for (; *next < walker->route.points.count; (*next)++) {
        const Point point = walker->route.points.items[*next];
        const double gap = point_distance(place, point);
        if (gap > distance) {
            return point_lerp(place, point, distance / gap);
        }
        distance -= gap;
        place = point;
    }
    return place;
}

/* The fastest that she can go and still stop gently at the end of the route, m/s. */
static double arrival_speed(const Walker *walker) {
    const double full = def_of(walker)->speed;
    double left = 0;
    Point place = walker->position;
    for (size_t i = walker->next_point; i < walker->route.points.count; i++) {
        left += point_distance(place, walker->route.points.items[i]);
        place = walker->route.points.items[i];
    }
    return walker->route.continues ? full : MIN(full, sqrt(2 * left * full / ARRIVAL_TIME));
}

/* Toward where she will be once a turn has caught up. */
static Point way_ahead(const Walker *walker) {
    size_t next = walker->next_point;
    const Point ahead = along_route(walker, FEELER + walker->speed / TURN_RATE, &next);
    return point_sub(ahead, walker->position);
}

static bool must_veer(const Walker *walker) {
    const double turn = wrap_angle(direction_heading(walker->veer_way) - walker->heading);
    return walker->speed > VEER_SPEED && fabs(turn) > VEER_ANGLE;
}

/* Her momentum carries her off the route, so it is planned again afterwards. */
static void veer(Walker *walker) {
    go_forward(walker, turn_toward(walker, walker->veer_way));
    if (!must_veer(walker)) {
        walker->errand = ERRAND_UNPLANNED;
    }
}

static bool plan(Walker *walker, weald_error *error) {
    Route *route = &walker->route;
    if (!planner_plan(walker->planner, &walker->obstacles, walker->position, walker->goal, route,
                      error)) {
        return false;
    }
    if (!route->continues) {
        walker->goal = route->points.items[route->points.count - 1];
    }
    walker->next_point = 1;
    walker->veer_way = way_ahead(walker);
    const bool veers = walker->errand == ERRAND_NEW && must_veer(walker);
    walker->errand = veers ? ERRAND_VEERING : ERRAND_FOLLOWING;
    return true;
}

static void follow_route(Walker *walker) {
    const Point way = way_ahead(walker);
    const double readiness = point_length(way) > 0 ? turn_toward(walker, way) : 0;
    change_speed(walker, MIN(arrival_speed(walker), readiness * def_of(walker)->speed));

    Point place = along_route(walker, walker->speed * LIFE_STEP, &walker->next_point);
    const Obstacles *obstacles = &walker->obstacles;
    const bool is_clear = !obstacles_bar_step(obstacles, walker->position, place) &&
                          (obstacles_clearance(obstacles, place).room >= -CLEARANCE_SLACK ||
                           obstacles_push_out(obstacles, &place));
    if (is_clear) {
        walker->position = place;
    }
    if (!is_clear || walker->next_point >= walker->route.points.count) {
        const bool goes_on = is_clear && walker->route.continues;
        walker->errand = goes_on ? ERRAND_UNPLANNED : ERRAND_NONE;
        walker->speed = goes_on ? walker->speed : 0;
    }
}

bool walker_step(Walker *walker, weald_error *error) {
    const Point before = walker->position;
    if (!obstacles_cover(&walker->obstacles, before, STEP_COVER, error)) {
        return false;
    }
    if (walker->errand != ERRAND_NONE &&
        (is_steered(walker) || ++walker->errand_steps > MAX_ERRAND_STEPS)) {
        walker->errand = ERRAND_NONE;
    }
    if ((walker->errand == ERRAND_NEW || walker->errand == ERRAND_UNPLANNED) &&
        !plan(walker, error)) {
        return false;
    }
    if (walker->errand == ERRAND_FOLLOWING) {
        follow_route(walker);
    } else if (walker->errand == ERRAND_VEERING) {
        veer(walker);
    } else {
        roam(walker);
    }
    const Point moved = point_sub(walker->position, before);
    walker->velocity = (Point){moved.x * LIFE_RATE, moved.z * LIFE_RATE};
    return true;
}
