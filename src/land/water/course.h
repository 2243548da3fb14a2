/* The courses of rivers: runs of points, source first, each with the level of the water there.
 * Whatever finds rivers makes these. The ground is carved to them, and never the reverse.
 *
 * To make one, push its points with course_point(), about course_step() apart, and end it with
 * course_end(). Then call course_sink() and course_add_pools(), or else set levels of your own that
 * only fall, and last of all call course_find_current(). */
#pragma once

#include "base/memory.h"
#include "base/vec.h"

typedef struct Ground Ground;

#define RIVER_REACH 2.5 /* widths from its middle, beyond which a river leaves the ground alone */

typedef struct CoursePoint {
    Point place;
    double level;     /* of the surface, m */
    float half_width; /* of the water, m */
    float depth;      /* in the middle, m */
    float reach;      /* m from the middle to untouched ground; at least twice `half_width` */
    float pace;       /* the current, as a multiple of stream.speed */
    float foam;       /* 0 is clear water, and 1 is white */
    float bar;    /* -1 to 1: a gravel bar on the side where ChannelOffset.across has that sign */
    bool is_last; /* of its course */
} CoursePoint;

/* Any number of courses, one after another. */
typedef ARRAY_OF(CoursePoint) Courses;

/* One of them. */
typedef struct Course {
    CoursePoint *points;
    size_t count;
} Course;

/* A point of a river that is `width` m wide and `depth` m deep on the whole. Both vary from place
 * to place. Its level is not yet set. */
CoursePoint course_point(uint32_t seed, Point place, double width, double depth);

/* How far apart the points of a river of that width should be, m. */
double course_step(double width);

/* Ends the course to which points have been pushed. */
void course_end(Courses *courses);

/* The course that starts at point `first`. */
Course course_from(const Courses *courses, size_t first);

/* The unit vector downstream at a point. */
Point course_direction(Course course, size_t index);

/* Sets the highest levels that only fall, lie below both banks, and are not below the lakes. */
void course_sink(Course course, const Ground *ground);

/* Lowers levels until none is above one upstream of it, and no fall is sheer. */
void course_keep_falling(Course course);

/* Gathers an even descent into rapids and falls, with pools between them. It only lowers levels,
 * and keeps those of the two ends. */
void course_add_pools(Course course, uint32_t seed);

/* Sets pace and foam from the levels, narrows rapids, deepens pools, and lays gravel bars inside
 * bends. */
void course_find_current(Course course, uint32_t seed);
