#include "life/player/drone/flight.h"

#include "life/motion.h"

#define RESPONSE 2.0     /* per second, at which its velocity closes on what is asked */
#define CLIMB_SPEED 7.0  /* m/s */
#define CEILING 800.0    /* m above the ground, where it ceases to climb */
#define SKIM_HEIGHT 1.6  /* m that it tries to keep over the ground ahead */
#define FORESIGHT 1.2    /* s ahead that it looks */
#define TURN_RATE 5.0    /* per second */
#define ARRIVAL_RATE 0.6 /* m/s for each metre left: with RESPONSE, it barely overshoots */
#define ARRIVED 0.03     /* m */
#define AT_REST 1e-3     /* m/s */
#define TREE_MARGIN 6.0  /* m over the tallest tree */
/* It gives up an errand after a quarter of an hour, which bounds what a late time can cost. */
#define MAX_ERRAND_STEPS (900 * LIFE_RATE)

#define CARRIED_SHARE 0.3 /* of the wind, which adds to its speed at full throttle */
#define MAX_CARRIED 3.5   /* m/s */
#define AIR_RATE 5.0      /* per second, at which it feels a change in the wind */
#define SWAY_RATE 2.0     /* per second */
#define SWAY_GIVE 0.05    /* m that it yields for each m/s of wind */
#define MAX_SWAY 0.35     /* m along each axis; in all, less than DRONE_RADIUS across the ground */
#define LEAN_RATE 7.0     /* per second */
#define DRAG 0.2          /* m/s^2 for each m/s of the air past it */
#define GRAVITY 9.81      /* m/s^2 */
#define MAX_LEAN 0.62     /* the tangent of 32 degrees */

static Point soften(Point vector, double limit) {
    return point_step((Point){0, 0}, point_normalize(vector),
                      soft_limit(point_length(vector), limit));
}

static double surface_at(const Flight *flight, Point place) {
    return ground_surface(&flight->world->ground, place.x, place.z);
}

/* The nearest place that is on the land and within `player.range`. */
static Point keep_in_bounds(const Flight *flight, Point place) {
    const weald_region bounds = ground_bounds(&flight->world->ground);
    const double range = flight->world->def.player.range;
    place = (Point){clamp(place.x, bounds.x0, bounds.x1), clamp(place.z, bounds.z0, bounds.z1)};
    const double distance = point_length(place);
    return range > 0 && distance > range ? point_step((Point){0, 0}, place, range / distance)
                                         : place;
}

/* Moves a place out of the trunks, and above the ground and the water. */
static bool keep_clear(Flight *flight, DVec3 *place, weald_error *error) {
    place->y = MAX(place->y, surface_at(flight, on_plane(*place)) + DRONE_HEADROOM);
    if (place->y - surface_at(flight, on_plane(*place)) > flight->tallest + TREE_MARGIN / 2) {
        return true;
    }
    if (!trunks_cover(&flight->trunks, flight->world, *place, error)) {
        return false;
    }
    *place = trunks_push_out(&flight->trunks, flight->world, *place, DRONE_RADIUS);
    place->y = MAX(place->y, surface_at(flight, on_plane(*place)) + DRONE_HEADROOM);
    return true;
}

void flight_init(Flight *flight, const World *world) {
    *flight = (Flight){.world = world};
    for (size_t i = 0; i < world->layer_count; i++) {
        if (world->layers[i].kind == LAYER_TREE) {
            flight->tallest = MAX(flight->tallest, world->layers[i].height);
        }
    }
}

void flight_release(Flight *flight) {
    trunks_release(&flight->trunks);
}

bool flight_place(Flight *flight, Point place, double height, double heading, weald_error *error) {
    place = keep_in_bounds(flight, place);
    *flight = (Flight){
        .world = flight->world,
        .trunks = flight->trunks,
        .tallest = flight->tallest,
        .goal = place,
        .station = dvec3(place.x, surface_at(flight, place) + height, place.z),
        .holding = true,
    };
    const bool done = keep_clear(flight, &flight->station, error);
    flight->attitude = (Attitude){.place = flight->station, .heading = wrap_angle(heading)};
    return done;
}

void flight_carry_on(Flight *flight, const Flight *earlier) {
    const Flight own = *flight;
    *flight = *earlier;
    flight->world = own.world;
    flight->trunks = own.trunks;
    flight->tallest = own.tallest;
    flight->holding = false;
}

double flight_start_height(const Flight *flight) {
    const double height = flight->world->def.player.height;
    return is_set(height) ? height : flight->tallest + TREE_MARGIN;
}

double flight_height(const Flight *flight) {
    return flight->station.y - surface_at(flight, on_plane(flight->station));
}

void flight_send(Flight *flight, Point goal, double height) {
    flight->goal = keep_in_bounds(flight, goal);
    flight->errand_height = MAX(height, SKIM_HEIGHT);
    flight->errand_steps = MAX_ERRAND_STEPS;
    flight->holding = false;
}

void flight_control(Flight *flight, const Controls *controls) {
    flight->controls = *controls;
    if (controls_are_pushed(controls)) {
        flight->errand_steps = 0;
        flight->holding = false;
    }
}

static void turn_toward(Flight *flight, Point direction) {
    Attitude *attitude = &flight->attitude;
    attitude->heading = wrap_angle(lerp_angle(attitude->heading, direction_heading(direction),
                                              ease_share(TURN_RATE, LIFE_STEP)));
}

/* The velocity that the pilot asks for. */
static DVec3 follow_controls(Flight *flight) {
    const Controls *controls = &flight->controls;
    if (point_length(controls->steering) > 0) {
        turn_toward(flight, controls->facing);
    }
    const double haste = lerp(1, DRONE_FASTEST / DRONE_CRUISE, controls->boost);
    const double climb =
        flight_height(flight) < CEILING ? controls->climb : MIN(controls->climb, 0);
    return dvec3_scale(dvec3(DRONE_CRUISE * controls->steering.x, CLIMB_SPEED * climb,
                             DRONE_CRUISE * controls->steering.z),
                       haste);
}

/* The velocity that takes it to its goal. It climbs over a trunk that stops it. */
static DVec3 follow_errand(Flight *flight) {
    const Point way = point_sub(flight->goal, on_plane(flight->station));
    const double distance = point_length(way);
    const double rise = flight->errand_height - flight_height(flight);
    const bool is_near = distance < 4 * DRONE_RADIUS;
    const bool has_arrived = MAX(distance, fabs(rise)) < ARRIVED || (is_near && flight->blocked);
    flight->errand_steps = has_arrived ? 0 : flight->errand_steps - 1;
    if (!is_near) {
        turn_toward(flight, way);
    }
    const Point along =
        point_step((Point){0, 0}, point_normalize(way), MIN(DRONE_CRUISE, ARRIVAL_RATE * distance));
    const double climb = clamp(2 * ARRIVAL_RATE * rise, -CLIMB_SPEED, CLIMB_SPEED);
    return dvec3(along.x, flight->blocked ? CLIMB_SPEED : climb, along.z);
}

/* The least climb that clears the ground ahead, m/s. It is negative where there is room to sink. */
static double safe_climb(const Flight *flight) {
    const int looks = 3;
    double climb = -INFINITY;
    for (int i = 1; i <= looks; i++) {
        const double ahead = FORESIGHT * i / looks;
        const Point place =
            point_step(on_plane(flight->station), on_plane(flight->velocity), ahead);
        climb = MAX(climb, (surface_at(flight, place) + SKIM_HEIGHT - flight->station.y) / ahead);
    }
    return climb;
}

/* Under way, the wind sets it off its course. At rest it holds against the wind. */
static DVec3 wanted_velocity(Flight *flight) {
    const DVec3 asked = flight->errand_steps > 0 ? follow_errand(flight) : follow_controls(flight);
    const double throttle = saturate(point_length(on_plane(asked)) / DRONE_CRUISE);
    const Point carried =
        soften(point_step((Point){0, 0}, flight->air, CARRIED_SHARE), MAX_CARRIED);
    const Point along = point_step(on_plane(asked), carried, throttle);
    const double least = safe_climb(flight);
    return dvec3(along.x, MAX(asked.y, least), along.z);
}

/* Sets *thrust to how hard it speeds up along the ground, m/s^2. */
static bool move_station(Flight *flight, Point *thrust, weald_error *error) {
    const DVec3 gap = dvec3_sub(wanted_velocity(flight), flight->velocity);
    *thrust = on_plane(dvec3_scale(gap, RESPONSE));
    flight->velocity = dvec3_step(flight->velocity, gap, ease_share(RESPONSE, LIFE_STEP));

    const DVec3 before = flight->station;
    const DVec3 aim = dvec3_step(before, flight->velocity, LIFE_STEP);
    const Point inside = keep_in_bounds(flight, on_plane(aim));
    flight->station = dvec3(inside.x, aim.y, inside.z);
    if (!keep_clear(flight, &flight->station, error)) {
        return false;
    }
    flight->blocked = point_distance(on_plane(flight->station), inside) > 0;
    /* What it meets takes speed away, and never flings it. */
    const DVec3 moved = dvec3_scale(dvec3_sub(flight->station, before), LIFE_RATE);
    if (dvec3_length(moved) < dvec3_length(flight->velocity)) {
        flight->velocity = moved;
    }
    flight->holding = flight->errand_steps == 0 && !controls_are_pushed(&flight->controls) &&
                      dvec3_length(flight->velocity) < AT_REST;
    if (flight->holding) {
        flight->velocity = dvec3(0, 0, 0);
    }
    return true;
}

/* A gust pushes it downwind and lifts it, and a lull lets it sink. */
static void feel_wind(Flight *flight, double seconds) {
    const Wind *wind = &flight->world->wind;
    const Point here = wind_at(wind, flight->station.x, flight->station.z, seconds);
    flight->air = point_lerp(flight->air, here, ease_share(AIR_RATE, LIFE_STEP));
    const double gust = point_length(flight->air) - wind_state(wind, seconds).speed;
    const DVec3 give = dvec3(soft_limit(SWAY_GIVE * flight->air.x, MAX_SWAY),
                             soft_limit(SWAY_GIVE * gust, MAX_SWAY),
                             soft_limit(SWAY_GIVE * flight->air.z, MAX_SWAY));
    flight->sway = dvec3_lerp(flight->sway, give, ease_share(SWAY_RATE, LIFE_STEP));
}

/* Rotors push only along its upright, so it leans the way that it must push. */
static void lean(Flight *flight, Point thrust) {
    const Point push = point_step(thrust, point_sub(on_plane(flight->velocity), flight->air), DRAG);
    const Point wanted = soften(point_step((Point){0, 0}, push, 1 / GRAVITY), MAX_LEAN);
    Attitude *attitude = &flight->attitude;
    attitude->lean = point_lerp(attitude->lean, wanted, ease_share(LEAN_RATE, LIFE_STEP));
}

bool flight_step(Flight *flight, double seconds, weald_error *error) {
    Point thrust = {0, 0};
    if (!flight->holding && !move_station(flight, &thrust, error)) {
        return false;
    }
    feel_wind(flight, seconds);
    lean(flight, thrust);
    flight->attitude.place = dvec3_add(flight->station, flight->sway);
    return keep_clear(flight, &flight->attitude.place, error);
}
