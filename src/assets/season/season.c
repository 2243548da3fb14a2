#include "assets/season/season.h"

#define HIGH_SUMMER 0.15 /* to each side of summer, over which calendars take effect */

const char *const season_names[] = {"spring", "summer", "autumn", "winter", NULL};

double span_share(const double span[2], double season, double rise, double fall) {
    const double length = span[1] - span[0] + (span[1] < span[0] ? YEAR : 0.0);
    const double since = wrap(season - span[0], YEAR);
    return saturate(MAX(1.0 - (since - length) / fall, 1.0 - (YEAR - since) / rise));
}

/* How long after `moment` a season comes, from -2 to 2. */
static double season_since(double moment, double season) {
    return wrap(season - moment + 0.5 * YEAR, YEAR) - 0.5 * YEAR;
}

double season_effect(double season) {
    return smoothstep(0.0, HIGH_SUMMER, fabs(season_since(SUMMER, season)));
}

double season_blend(const double values[4], double season) {
    const int last = (int)season;
    return lerp(values[last % 4], values[(last + 1) % 4], smoothstep(last, last + 1, season));
}

double season_warmth(double season) {
    static const double warm[] = {SPRING, 1.6};
    const double change = 0.5; /* seasons */
    return span_share(warm, season, change, change);
}
