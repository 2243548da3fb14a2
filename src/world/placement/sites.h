/* Evenly spread places at which something could grow.
 *
 * The plane is a quadtree whose smallest cells hold one site each. Every cell is stood for by one
 * site inside it, and the larger the cell, the lower that site's rank: the density at which it
 * first appears. So any density gives an even spread, raising it only adds sites, and the work
 * grows with the number found, not with the area. */
#pragma once

#include "base/vec.h"
#include <weald/weald.h>

typedef struct SitePattern {
    uint32_t seed;
    double spacing; /* no two sites are nearer than this, m */
} SitePattern;

typedef struct Site {
    Point place;
    double rank; /* per m^2 */
    uint32_t hash;
} Site;

#define SITE_BATCH 64

/* Takes up to SITE_BATCH at a time, which it may change. */
typedef bool SiteVisitor(void *context, Site *sites, size_t count, weald_error *error);

/* What can be told of all the sites in a region at once. */
typedef enum SiteOutlook {
    SITES_UNWANTED,
    SITES_DOUBTFUL, /* its parts are worth asking about */
    SITES_WANTED,
} SiteOutlook;

typedef SiteOutlook SiteScout(void *context, weald_region region);

/* The most sites that a pattern can hold, per m^2. */
double sites_greatest_density(const SitePattern *pattern);

/* Visits the sites in `region` that rank below `density`, always in the same order. It may leave
 * out those that `scout` does not want. */
bool sites_visit(const SitePattern *pattern, weald_region region, double density, SiteScout *scout,
                 SiteVisitor *visit, void *context, weald_error *error);
