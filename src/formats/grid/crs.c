#include "formats/grid/crs.h"

#include <string.h>

#include "base/text.h"
#include "base/trig.h"

/* The ellipsoid of WGS 84. */
#define EQUATOR_RADIUS 6378137.0 /* m */
#define ECCENTRICITY_SQUARED 6.69437999014e-3

#define WEB_MERCATOR "EPSG:3857"
#define LAST_LATITUDE 89.9
#define LARGEST_UNIT 1e4 /* m */

bool crs_is_sound(const weald_crs *crs) {
    return memchr(crs->code, 0, sizeof crs->code) && memchr(crs->name, 0, sizeof crs->name) &&
           text_is_printable(crs->code) && text_is_printable(crs->name) && crs->unit >= 0 &&
           crs->unit <= LARGEST_UNIT;
}

/* From the ellipsoid's two radii of curvature. */
static Point metres_per_radian(double sine, double cosine) {
    const double flattened = 1.0 - ECCENTRICITY_SQUARED * square(sine);
    const double across = EQUATOR_RADIUS / sqrt(flattened);
    return (Point){across * cosine, across * (1.0 - ECCENTRICITY_SQUARED) / flattened};
}

/* Mercator's y is the radius times ln(tan(latitude) + sec(latitude)). */
static Point web_mercator_scale(double north) {
    const double e = 2.718281828459045;
    const double growth = exact_pow(e, clamp(north / EQUATOR_RADIUS, -PI, PI));
    const double cosine = 2.0 / (growth + 1.0 / growth);
    const Point metres = metres_per_radian(0.5 * (growth - 1.0 / growth) * cosine, cosine);
    return (Point){metres.x / EQUATOR_RADIUS, metres.z * cosine / EQUATOR_RADIUS};
}

Point crs_metres_per_unit(const weald_crs *crs, double north) {
    if (crs->in_degrees) {
        const SinCos latitude = exact_sincos(radians(clamp(north, -LAST_LATITUDE, LAST_LATITUDE)));
        const Point metres = metres_per_radian(latitude.sin, latitude.cos);
        return (Point){radians(metres.x), radians(metres.z)};
    }
    if (strcmp(crs->code, WEB_MERCATOR) == 0) {
        return web_mercator_scale(north);
    }
    const double unit = crs->unit > 0 ? crs->unit : 1.0;
    return (Point){unit, unit};
}
