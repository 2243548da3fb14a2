/* Where snow lies, for exports. render/weather/snow.glsl draws it by the same rules, so change the
 * two together. */
#pragma once

#include "base/vec.h"

#define SNOW_COLOR vec3(0.78f, 0.81f, 0.85f) /* linear, for a stock material */
/* It hides a herb of so many times its depth, as its weight bows that down. */
#define SNOW_PRESSES 2.0

/* A place that snow may lie on. */
typedef struct SnowSite {
    double depth;  /* of the snow on open, level ground, m */
    double upward; /* the y of the normal */
    double sky;    /* the share that trees leave */
    double rag;    /* noise from about -0.3 to 0.3, which roughens an edge */
} SnowSite;

/* Its depth there, m. */
double snow_on_ground(SnowSite site);

/* The share of that which a thaw leaves. `lasting` is noise in patches, about 0.5 on the mean. */
double snow_left_by_thaw(double thaw, double lasting);

/* The share of the ground that so many metres of it hide. */
double snow_hides(double depth, double rag);

/* The share of a bough or a stone that it hides. `edge` is the width of the change, in `upward`. */
double snow_on_top(SnowSite site, double edge);

/* The share of a crown that it hides. The normal is the crown's. */
double snow_on_crown(SnowSite site);
