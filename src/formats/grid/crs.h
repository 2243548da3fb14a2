/* Coordinate reference systems. */
#pragma once

#include "base/vec.h"
#include <weald/weald.h>

#define METRES_IN_FOOT 0.3048

/* Longitude and latitude, as GPS gives them. */
#define CRS_WGS_84 ((weald_crs){.code = "EPSG:4326", .name = "WGS 84", .in_degrees = 1})

/* Whether one from a file is safe to use. */
bool crs_is_sound(const weald_crs *crs);

/* True metres on the ground for each unit east (x) and north (z), where the map's y is `north`. */
Point crs_metres_per_unit(const weald_crs *crs, double north);
