/* The shape that rivers give the ground at a place. */
#pragma once

#include "land/water/course.h"

#define RIVER_RAG 0.4 /* m by which noise moves a river, so that banks and falls are ragged */
#define BANK_TOP 0.12 /* the `spread` by which a bank stands clear of the water */

/* What the rivers that reach a place come to there. Each field is continuous. */
typedef struct RiverSite {
    double spread; /* below 0 in the water, 0 at its edge, and 1 where no river reaches */
    double power;  /* distance^2 - half width^2 of the nearest, m^2; endless at its reach */
    double bed;    /* m below the surface; 0 beyond the water's edge */
    double level, half_width, depth, foam; /* as in a CoursePoint */
    double bar;                            /* 1 on top of a gravel bar */
    Point flow;                            /* as a multiple of stream.speed */
} RiverSite;

#define NO_RIVER ((RiverSite){.spread = 1.0, .power = INFINITY})

static inline bool river_reaches(const RiverSite *site) {
    return site->spread < 1.0;
}

/* How far the banks of a river of that depth stand above it, m. */
static inline double river_freeboard(double depth) {
    return 0.15 + 0.25 * depth;
}

/* The site that one short stretch alone gives, `across` m from the nearest `point`
 * of its middle. */
RiverSite river_site_of(const CoursePoint *point, Point direction, double across);

/* Sites are blended by how nearly each is the nearest. `least_power` is the least among them. */
typedef struct RiverBlend {
    double least_power;
    double weight;
    RiverSite sum;
} RiverBlend;

RiverBlend river_blend_begin(double least_power);
void river_blend_add(RiverBlend *blend, const RiverSite *site);
RiverSite river_blend_end(const RiverBlend *blend);

/* The ground's height where that of the land alone is `land`. No bank is raised in a lake. */
double river_carve(const RiverSite *site, double land, double lake_level);

/* The level over carved ground of that height. Beyond the banks it is under the ground. */
double river_level_over(const RiverSite *site, double height);
