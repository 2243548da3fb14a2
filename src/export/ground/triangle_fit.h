/* How closely a triangle fits the drawn ground. Places are in cells from the corner of a piece, and
 * heights in metres. */
#pragma once

#include "export/ground/lattice.h"

typedef struct FitTarget {
    const Lattice *lattice;
    int32_t column, row; /* of the piece's corner */
    double tolerance;    /* m */
    double water_level;  /* m */
} FitTarget;

typedef struct Fit {
    DVec3 worst;   /* a point of the ground; only where `excess` is over 1 */
    double excess; /* its error, over what is allowed there; 1 if nothing has more than that */
    double error;  /* the greatest that was met, m */
} Fit;

#define FIT_START ((Fit){.excess = 1.0})

static inline DVec3 fit_ground_at(const FitTarget *target, double x, double z) {
    return dvec3(x, lattice_height(target->lattice, target->column + x, target->row + z), z);
}

/* The height of a triangle's plane at a place. */
double fit_plane_height(const DVec3 corners[3], DVec3 place);

/* Each tests all that could be the worst, unless it finds that the tolerance is not met. */
void fit_segment(Fit *fit, const FitTarget *target, DVec3 from, DVec3 to);

/* Bit i of `edges` says to test the one from corner i, which a neighbour may do instead. */
Fit fit_triangle(const FitTarget *target, const DVec3 corners[3], unsigned edges);
