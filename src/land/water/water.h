/* The water at a place: lakes, the stream and rivers alike. */
#pragma once

#include "land/height/ground.h"

#define WAVE_RUN_UP 0.3 /* of its height, by which a wave runs up a shore; as in waves.glsl */

typedef struct Water {
    double level;       /* of the surface, m. On dry land it is below the ground. */
    double depth;       /* m; negative on dry land */
    Point flow;         /* along X and Z, as a multiple of stream.speed */
    double foam;        /* 0 is clear water, and 1 is white */
    double open;        /* 1 on a lake or the sea, which has waves, and 0 in a channel */
    double river_width; /* m, of the river that is here or close by; 0 if none is */
} Water;

/* Whether still water lies along three quarters of the ground's edge, as round an island. */
bool water_is_sea(const Ground *ground);

/* Works out the ground's `wave_height`. */
double water_wave_height(const Ground *ground);

Water water_at(const Ground *ground, double x, double z);

/* The same where the ground's height is already known, as the place's y. */
Water water_over(const Ground *ground, DVec3 place);

/* The same as if there were no rivers. */
Water water_still_over(const Ground *ground, DVec3 place);

/* Its level alone, which costs less. */
double water_level_over(const Ground *ground, DVec3 place);

/* The nearest river or stream, or NO_CHANNEL. */
ChannelOffset water_nearest_channel(const Ground *ground, Point place);

/* Visits at least each stretch of a river that reaches into a region, some more than once. */
void water_visit_rivers(const Ground *ground, weald_region region, StretchVisitor *visit,
                        void *context);

/* How far a place is from the water's edge, m; negative in the water. For a lake this
 * goes by height, as if its shore rose one in ten. */
double water_distance(const Ground *ground, double x, double z);

/* The same where ground_shape() is already known, as the place's y. */
double water_distance_over(const Ground *ground, DVec3 place);

/* The same, but quicker: past `limit` m it may give any distance that is past it. */
double water_distance_within(const Ground *ground, DVec3 place, double limit);

/* Heights that hold all the ground whose distance from the water's edge is within a range. */
HeightRange water_heights_near(const Ground *ground, double nearest, double farthest);

/* The height of the ground that counts as `distance` m from a lake. */
double water_height_from_lake(const Ground *ground, double distance);

/* A part of the bounds that holds every place within `distance` m of the water's edge. */
weald_region water_bounds_near(const Ground *ground, double distance);
