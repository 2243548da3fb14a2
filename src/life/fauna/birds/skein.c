#include "life/fauna/birds/skein.h"

#include <string.h>

#include "life/motion.h"

#define VISIT_SECONDS (VISIT_STEPS * BIRD_STEP)
#define LEAVING_SECONDS 20.0 /* at the end of a visit */
#define FADE_SECONDS 4.0     /* to grow, and to shrink */
#define FAR_AWAY 220.0       /* m, at which a bird is a speck */
#define CHASED 150.0         /* m; a skein that is nearer than this has not got away */

#define STAGE_DISTANCE 44.0 /* m in front of the host, of the place that skeins wheel about */
#define ROAM 42.0           /* m that it strays to each side at most; half that to and fro */
#define ROAM_HEIGHT 14.0    /* m */
#define ROAM_PERIOD 7.0     /* s */
#define HEAD_START 1.0      /* s of the host's travel by which they keep ahead */

#define CRUISE 10.5        /* m/s through the air */
#define SPRINT 26.0        /* m/s */
#define DAWDLE 8.0         /* m/s at which it closes on a goal that is near */
#define HURRY 14.0         /* and on one that is far */
#define MOST_TURN 0.55     /* radians a second */
#define MOST_CLIMB 4.0     /* m/s */
#define STRONGEST_WIND 8.0 /* m/s; more would blow them away for good */
#define GUST_SHARE 0.1     /* of the way to the wind's velocity that a skein is taken in a step */
#define SPACING 3.0        /* m between birds at the start */

/* Each names a seed of the visit's own. */
enum {
    ROAM_ACROSS = MAX_SKEIN_BIRDS,
    ROAM_ALONG,
    ROAM_UP,
    ARRIVAL
};

static Point ahead_of(const Host *host) {
    return point_step(on_plane(host->place), on_plane(host->velocity), HEAD_START);
}

/* How far into its visit it is, s. */
static double visit_age(const Skein *skein) {
    return (double)(skein->lead.step % VISIT_STEPS) * BIRD_STEP;
}

static double roam(const Skein *skein, uint32_t use) {
    const double seconds = (double)skein->lead.step * BIRD_STEP;
    return wander(hash_mix(skein->lead.seed, use), seconds, ROAM_PERIOD);
}

/* Level with the host, where the trees allow. */
static double cruising_height(const Skein *skein, const Host *host, double lowest) {
    const double room_below = 4; /* m, for the birds beneath the middle */
    const double stray = ROAM_HEIGHT * roam(skein, ROAM_UP);
    return MAX(host->place.y + stray, lowest + room_below + 0.5 * fabs(stray));
}

static Bird hatch(const Lead *lead, Rng *rng, double radius) {
    Bird bird = {.place = lead->middle, .velocity = lead->velocity, .effort = 1};
    bird.place.x += rng_range(rng, -radius, radius);
    bird.place.z += rng_range(rng, -radius, radius);
    bird.lowest = boids_lowest(lead, bird.place, bird.velocity);
    bird.place.y = MAX(bird.place.y, bird.lowest) + rng_range(rng, 0, SPACING);
    bird.beats = rng_unit(rng);
    return bird;
}

void skein_arrive(Skein *skein, uint32_t seed, const Host *host) {
    Rng rng = {hash_mix(seed, ARRIVAL)};
    /* One that came from the side would never catch up with a host who is going fast. */
    const double host_speed = dvec3_length(host->velocity);
    const double widest = lerp(1.2, 0.15, smoothstep(0, CRUISE, host_speed)); /* radians */
    const double bearing = direction_heading(host->facing) + rng_range(&rng, -widest, widest);
    const Point start = point_step(ahead_of(host), heading_direction(bearing), FAR_AWAY);
    skein->way = heading_direction(host_speed > HURRY ? bearing : bearing + PI);
    Lead *lead = &skein->lead;
    *lead = (Lead){.habitat = lead->habitat,
                   .treetops = lead->treetops,
                   .seed = seed,
                   .middle = {start.x, 0, start.z},
                   .velocity = {skein->way.x * CRUISE, 0, skein->way.z * CRUISE}};
    lead->middle.y = cruising_height(skein, host, boids_lowest(lead, lead->middle, lead->velocity));
    for (int i = 0; i < skein->count; i++) {
        skein->now[i] = hatch(lead, &rng, 0.5 * SPACING * sqrt(skein->count));
        skein->before[i] = skein->now[i];
    }
    skein->size[0] = 0;
    skein->size[1] = 0;
    skein->staying = false;
}

static Point goal_of(const Skein *skein, const Host *host) {
    if (visit_age(skein) > VISIT_SECONDS - LEAVING_SECONDS && !skein->staying) {
        const Point middle = on_plane(skein->lead.middle);
        const Point away = point_normalize(point_sub(middle, on_plane(host->place)));
        /* Not straight on, where the host may be going too. */
        const Point left = left_of(host->facing);
        const double side = point_dot(away, left) > 0 ? 1 : -1;
        return point_step(middle, point_step(away, left, side), FAR_AWAY);
    }
    const double along = STAGE_DISTANCE + 0.5 * ROAM * roam(skein, ROAM_ALONG);
    const Point stage = point_step(ahead_of(host), host->facing, along);
    return point_step(stage, left_of(host->facing), ROAM * roam(skein, ROAM_ACROSS));
}

/* The goal moves with the host. A skein cannot stop there, so it overshoots and wheels round. */
static void make_for(Skein *skein, Point goal, double height, const Host *host) {
    Lead *lead = &skein->lead;
    const Point to_goal = point_sub(goal, on_plane(lead->middle));
    const double haste = smoothstep(0.5, 2, point_length(to_goal) / STAGE_DISTANCE);
    const Point keeping_up = on_plane(dvec3_sub(host->velocity, lead->wind));
    const Point wanted =
        point_step(keeping_up, point_normalize(to_goal), lerp(DAWDLE, HURRY, haste));
    const double speed = clamp(point_length(wanted), CRUISE, SPRINT);
    const double heading = direction_heading(skein->way);
    const double turn = wrap_angle(direction_heading(wanted) - heading);
    skein->way = heading_direction(heading + soft_limit(turn, MOST_TURN) * BIRD_STEP);
    const double climb = soft_limit(0.4 * (height - lead->middle.y), MOST_CLIMB);
    lead->velocity = dvec3(skein->way.x * speed, climb, skein->way.z * speed);
}

static void feel_wind(Lead *lead, double seconds) {
    const Point wind =
        wind_at(&lead->habitat->world->wind, lead->middle.x, lead->middle.z, seconds);
    const Point way = point_normalize(wind);
    const double speed = soft_limit(point_length(wind), STRONGEST_WIND);
    lead->wind = dvec3_lerp(lead->wind, dvec3(way.x * speed, 0, way.z * speed), GUST_SHARE);
}

static void grow_or_shrink(Skein *skein, const Host *host) {
    const double left = VISIT_SECONDS - visit_age(skein);
    const bool near = dvec3_length(dvec3_sub(skein->lead.middle, host->place)) < CHASED;
    const bool ending = left < FADE_SECONDS + 2 * BIRD_STEP;
    skein->staying = ending && (skein->staying || (host->steered && near));
    const double change = (ending && !skein->staying ? -BIRD_STEP : BIRD_STEP) / FADE_SECONDS;
    skein->size[0] = skein->size[1];
    skein->size[1] = saturate(skein->size[1] + change);
}

void skein_step(Skein *skein, const Host *host, double seconds) {
    Lead *lead = &skein->lead;
    const double share = 1.0 / skein->count;
    double lowest = 0;
    lead->middle = dvec3(0, 0, 0);
    for (int i = 0; i < skein->count; i++) {
        lead->middle = dvec3_step(lead->middle, skein->now[i].place, share);
        lowest += skein->now[i].lowest * share;
    }
    lead->has_threat = host->present;
    lead->threat = host->place;
    lead->threat_velocity = host->velocity;
    feel_wind(lead, seconds);
    make_for(skein, goal_of(skein, host), cruising_height(skein, host, lowest), host);
    grow_or_shrink(skein, host);

    memcpy(skein->before, skein->now, (size_t)skein->count * sizeof(Bird));
    boids_step(lead, skein->before, skein->now, skein->count);
    lead->step++;
}
