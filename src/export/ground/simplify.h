/* Simplifies a rectangle of ground by greedy insertion: the worst point joins a Delaunay
 * triangulation until none is bad (Garland and Heckbert, "Fast Polygonal Approximation of Terrains
 * and Height Fields", 1995). Each side is simplified first and by itself, so that it is the same in
 * the rectangle that lies across it. */
#pragma once

#include "export/ground/delaunay.h"
#include "export/ground/triangle_fit.h"

#define MOST_FOOT_GAP 0.01 /* m that the ground may lie under a plant's foot */

/* Places are in cells from the target's corner, and heights in metres. */
typedef struct SimplifyDef {
    FitTarget target;
    weald_region region;       /* not empty, and within the limits of a Delaunay */
    double side_tolerances[4]; /* m, at most the target's: along z0, x1, z1 and x0 */
    const DVec3 *feet;         /* of the plants that stand in it */
    size_t foot_count;
} SimplifyDef;

/* The nearest coordinate that a Delaunay takes. */
static inline double simplify_snap(double cells) {
    return floor(cells / DELAUNAY_STEP + 0.5) * DELAUNAY_STEP;
}

/* Sets *reached to the greatest error that is left, m. Release the mesh whether this succeeds or
 * not. */
bool simplify_ground(Delaunay *mesh, double *reached, const SimplifyDef *def, weald_error *error);
