/* A smooth curve through places on the ground's plane. */
#pragma once

#include "settings/param.h"

/* The place `share` (0 to 1) of the way from point `leg` to the next. It is a Hermite spline whose
 * tangents are no longer than the legs beside them, so it makes no loops between points. */
Point curve_at(const PointList *through, size_t leg, double share);
