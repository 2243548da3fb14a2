/* Footpaths, tracks and roads, as runs of short stretches over the ground. They are laid last, so
 * they cross rivers and lakes as those lie. */
#pragma once

#include "land/paths/path_line.h"
#include "land/water/river_map.h"

#define FAR_FROM_PATHS 1e8 /* m: farther than any world is wide */

/* What a point has beyond its CoursePoint. */
typedef struct PathPoint {
    double along;  /* m from its path's start */
    float ruts;    /* as in PathLine */
    float crown;   /* how fully grass covers the strip between the ruts, 0 to 1 */
    uint32_t path; /* an index into PathLines */
} PathPoint;

/* All zeros is none. They never change once they are laid. */
typedef struct Paths {
    /* The same tree of boxes as rivers have. Of a CoursePoint, only the place, the half width, the
     * reach and the level are set; the level is that of the graded ground. */
    RiverMap map;
    ARRAY_OF(PathPoint) points; /* beside map.courses */
    double steepest_rise;       /* m from any point to the next */
    double least_width;         /* m */
    bool has_fords;
} Paths;

static inline bool paths_exist(const Paths *paths) {
    return paths->map.node_count > 0;
}

/* Over a ground that has its rivers, but no paths yet. Release them even after a failure. */
bool paths_lay(Paths *paths, const PathLines *lines, const Ground *ground, weald_error *error);
void paths_release(Paths *paths);

/* Where a place lies beside the stretch from one point to the next. */
typedef struct StretchOffset {
    double share;    /* of the way along it; beyond 0 to 1 past its ends */
    double distance; /* m from its middle line, or its nearer end */
    double half_width;
} StretchOffset;

StretchOffset path_stretch_offset(const CoursePoint *from, Point place);

/* m from the nearest path's edge, and negative on it; `limit` where that is nearer. */
double paths_distance(const Paths *paths, Point place, double limit);

/* A region that holds every place within `distance` m of a path's edge. */
weald_region paths_bounds_near(const Paths *paths, double distance);

/* The widest that a pixel of a map of a region may be and show its paths, m: never under 0.5, and
 * endless without any. */
double paths_widest_pixel(const Paths *paths, weald_region region);

/* Widens the heights of the ground in a region to hold those of its paths. */
HeightRange paths_widen(const Paths *paths, weald_region region, HeightRange land);
