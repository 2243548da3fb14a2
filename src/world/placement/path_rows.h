/* Sites in a row along each side of every path, for an avenue or a hedge. */
#pragma once

#include "land/paths/paths.h"
#include "world/placement/sites.h"

typedef struct PathRows {
    const Paths *paths;
    uint32_t seed;
    double setback; /* m from the path's edge */
    double spacing; /* m along its middle */
    double density; /* sites rank evenly from 0 to this */
} PathRows;

/* Visits the sites in `region`, always in the same order. */
bool path_rows_visit(const PathRows *rows, weald_region region, SiteVisitor *visit, void *context,
                     weald_error *error);
