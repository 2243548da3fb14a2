/* Courses, sorted into a tree of boxes so that those near a place are found quickly. */
#pragma once

#include "base/region.h"
#include "land/height/height_grid.h"
#include "land/water/river_bed.h"

typedef struct RiverNode RiverNode;

/* All zeros is an empty one. It never changes once it is built. */
typedef struct RiverMap {
    Courses courses;
    RiverNode *nodes;
    size_t node_count;
} RiverMap;

/* How the nearest river lies from a place. */
typedef struct ChannelOffset {
    double across;      /* m to its middle: positive on the +X side of one that flows to +Z */
    CoursePoint middle; /* the nearest point of that */
    Point direction;    /* unit vector downstream there */
} ChannelOffset;

#define FAR_FROM_WATER 1e8 /* m: farther than any world is wide */
#define NO_CHANNEL ((ChannelOffset){.across = FAR_FROM_WATER, .direction = {0.0, 1.0}})

/* m from the water's edge; negative in the water. */
static inline double channel_distance(const ChannelOffset *offset) {
    return fabs(offset->across) - offset->middle.half_width;
}

/* Builds the tree from `courses`, whose places, widths and reaches must then stay as they are. */
bool river_map_build(RiverMap *map, weald_error *error);
void river_map_release(RiverMap *map);

RiverSite river_map_site(const RiverMap *map, Point place);

/* Replaces *nearest if some water's edge here is nearer than its own. */
void river_map_nearest(const RiverMap *map, Point place, ChannelOffset *nearest);

/* `from` is a point that is not the last of its course, and stands for the stretch to the next. */
typedef void StretchVisitor(void *context, const Courses *courses, size_t from);

/* Visits at least each stretch that reaches into a region. */
void river_map_visit(const RiverMap *map, weald_region region, StretchVisitor *visit,
                     void *context);

/* How many that would visit. */
size_t river_map_count(const RiverMap *map, weald_region region);

/* Whether any might. */
bool river_map_touches(const RiverMap *map, weald_region region);

/* Widens the heights of the land in a region to hold those of the carved ground and its water. */
HeightRange river_map_widen(const RiverMap *map, weald_region region, HeightRange land);

/* Holds all that the rivers reach. The map must not be empty. */
weald_region river_map_bounds(const RiverMap *map);
