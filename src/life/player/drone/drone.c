#include "life/player/drone/drone.h"

#include "life/motion.h"
#include "life/player/drone/airframe.h"
#include "life/player/user_model.h"

#define FOCUS_RATE 10.0 /* per second, at which the camera's focus closes on it */
#define MAX_TRAIL 1.0   /* m, so that it never backs into the camera */
/* After so many steps, less is left of an earlier gust than a double can show. */
#define MEMORY_STEPS ((int64_t)25 * LIFE_RATE)

bool drone_init(Drone *drone, const World *world, Shape *bodies, weald_error *error) {
    *drone = (Drone){.first_vertex = bodies->vertices.count};
    flight_init(&drone->flight, world);
    return airframe_model(&drone->mesh, error) &&
           skinned_mesh_append_to(&drone->mesh, bodies, error);
}

void drone_release(Drone *drone) {
    flight_release(&drone->flight);
    skinned_mesh_release(&drone->mesh);
}

bool drone_place(Drone *drone, Point place, double height, double heading, weald_error *error) {
    drone->present = flight_place(&drone->flight, place, height, heading, error);
    drone->now = (DroneMoment){drone->flight.attitude, drone->flight.station};
    drone->before = drone->now;
    return drone->present;
}

void drone_carry_on(Drone *drone, const Drone *earlier) {
    flight_carry_on(&drone->flight, &earlier->flight);
    drone->before = earlier->before;
    drone->now = earlier->now;
    drone->present = earlier->present;
}

static DVec3 follow(DVec3 focus, DVec3 station) {
    const DVec3 trail = dvec3_sub(focus, station);
    const double left = dvec3_length(trail) * (1 - ease_share(FOCUS_RATE, LIFE_STEP));
    return left > 0 ? dvec3_step(station, dvec3_normalize(trail), soft_limit(left, MAX_TRAIL))
                    : station;
}

bool drone_run(Drone *drone, int64_t from, int64_t to, weald_error *error) {
    Flight *flight = &drone->flight;
    for (int64_t step = from + 1; drone->present && step <= to; step++) {
        if (flight->holding) {
            step = MAX(step, to - MEMORY_STEPS);
        }
        if (!flight_step(flight, (double)step * LIFE_STEP, error)) {
            return false;
        }
        drone->before = drone->now;
        drone->now.attitude = flight->attitude;
        drone->now.focus = follow(drone->now.focus, flight->station);
    }
    return true;
}

static Attitude attitude_at(const Drone *drone, double blend) {
    const Attitude *from = &drone->before.attitude;
    const Attitude *to = &drone->now.attitude;
    return (Attitude){dvec3_lerp(from->place, to->place, blend),
                      lerp_angle(from->heading, to->heading, blend),
                      point_lerp(from->lean, to->lean, blend)};
}

void drone_fill_pose(const Drone *drone, double blend, LifePose *pose) {
    pose->player = attitude_at(drone, blend).place;
    pose->focus = dvec3_lerp(drone->before.focus, drone->now.focus, blend);
    pose->focus_velocity = dvec3_scale(dvec3_sub(drone->now.focus, drone->before.focus), LIFE_RATE);
    pose->goal = on_ground(&drone->flight.world->ground, drone->flight.goal);
}

/* What places and turns any mesh that has its nose to +Z. */
static Bone hull_of(const Attitude *attitude, DVec3 origin) {
    const Point ahead = heading_direction(attitude->heading);
    return bone_place(to_vec3(dvec3(attitude->lean.x, 1, attitude->lean.z)),
                      to_vec3(dvec3(ahead.x, 0, ahead.z)),
                      to_vec3(dvec3_sub(attitude->place, origin)), 1);
}

void drone_pose(const Drone *drone, double blend, LifePose *pose, Shape *bodies) {
    ShapeVertex *posed = bodies->vertices.items + drone->first_vertex;
    if (!drone->present) {
        skinned_mesh_hide(&drone->mesh, posed);
        return;
    }
    const Attitude attitude = attitude_at(drone, blend);
    if (user_model_replaces(drone->flight.world, PLAYER_DRONE)) {
        pose->user_model = user_model_flying(drone->flight.world, &attitude);
        skinned_mesh_hide(&drone->mesh, posed);
        return;
    }
    const Bone hull = hull_of(&attitude, pose->origin);
    Bone bones[AIRFRAME_BONE_COUNT];
    airframe_pose(&hull, pose->seconds, bones);
    skinned_mesh_pose(&drone->mesh, bones, posed);
}
