/* Where a walker may stand: out of the water, clear of trunks, within her range and on the land.
 * Trunks are gathered for the neighbourhood that she is in, so the land may be endless. No answer
 * depends on which neighbourhood that happens to be. */
#pragma once

#include "life/plane.h"
#include "world/placement/scatter.h"

#define BODY_RADIUS 0.25      /* m that she keeps between her middle and a trunk */
#define CLEARANCE_LIMIT 1.0   /* m; more room than this is not measured */
#define CLEARANCE_SLACK 0.005 /* m that a step may graze an obstacle by */
#define MAX_COVER 36.0        /* the most that obstacles_cover() can reach, m */
#define TRUNK_BUCKETS 48      /* along each side of the neighbourhood */

typedef struct TrunkEntry {
    Point middle;
    double radius; /* with her own added, m */
    int32_t next;  /* the bucket's next entry, or -1 */
} TrunkEntry;

typedef struct Obstacles {
    const World *world;
    weald_region bounds;
    double bank; /* how near she may come to the stream's middle, m */
    bool gathered;
    Point middle; /* of the neighbourhood */
    PlantList plants;
    ARRAY_OF(TrunkEntry) entries;
    int32_t buckets[TRUNK_BUCKETS][TRUNK_BUCKETS]; /* the first entry of each, or -1 */
} Obstacles;

typedef struct Clearance {
    double room; /* m to the nearest obstacle; negative inside one */
    Point away;  /* unit vector out of it */
} Clearance;

void obstacles_init(Obstacles *obstacles, const World *world);

/* Makes sure that the trunks within `reach` of a place, along each axis, are known. The functions
 * below know of no others. */
bool obstacles_cover(Obstacles *obstacles, Point place, double reach, weald_error *error);

Clearance obstacles_clearance(const Obstacles *obstacles, Point place);

/* Whether the straight way between two places has at least so much room all along. */
bool obstacles_allow_line(const Obstacles *obstacles, Point from, Point to, double room);

/* Moves a place the shortest way out of what it is in. False, and unmoved, if it is wedged. */
bool obstacles_push_out(const Obstacles *obstacles, Point *place);

/* Brings a goal to the bank that `from` is on, within her range and onto the land. */
Point obstacles_limit_goal(const Obstacles *obstacles, Point from, Point goal);

/* Whether a short step would go up a cliff or over its brink. She may slip down a low bank. */
bool obstacles_bar_step(const Obstacles *obstacles, Point from, Point to);

/* Where a short step ends once any part of it that does so is taken away. */
Point obstacles_skirt_cliff(const Obstacles *obstacles, Point from, Point to);

/* Moves a place to the nearest where she can stand, if one is `found`. From a lake or a cliff, that
 * is looked for on the nearest ground that is dry and gentle. */
bool obstacles_find_free(Obstacles *obstacles, Point *place, bool *found, weald_error *error);

void obstacles_release(Obstacles *obstacles);
