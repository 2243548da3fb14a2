/* The settings of the sun and the air. */
#pragma once

#include "settings/param.h"

/* Radians, for shadows. It is half as much again as the disc, for the bright air around that. */
#define SUN_ANGULAR_RADIUS 0.007f

typedef struct SunDef {
    double elevation; /* degrees above the horizon */
    double azimuth;   /* degrees from +Z toward +X */
} SunDef;

typedef struct SkyDef {
    double visibility; /* m at which haze hides half of what is behind it */
    double dust;       /* in the high air, relative to a clear day */
    double clouds;     /* 0 is a clear sky, and 1 nearly covers it */
    double shafts;     /* how strongly sunbeams show in the air */
    int pollen;        /* motes adrift near the camera */
} SkyDef;

extern const ParamTable sun_table;
extern const ParamTable sky_table;

/* The unit vector toward the sun. */
Vec3 sun_direction(const SunDef *sun);
