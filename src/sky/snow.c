#include "sky/snow.h"

#define SNOW_UNDER_CROWNS 0.12 /* share of its depth that a closed roof lets by */
#define SLIDES_OFF 0.6         /* of a normal's y */
#define ALL_STAYS 0.88
#define ROUGH_GROUND 0.035 /* m of snow that hides half of the ground */
#define FULL_LOAD 0.25     /* m in the open, at which boughs hold all they can */
#define HOLDS_NONE 1.1     /* the least y of a normal that holds snow, under no load */
#define HOLDS_MOST 0.2     /* and under a full one */

double snow_on_ground(SnowSite site) {
    return site.depth * lerp(SNOW_UNDER_CROWNS, 1.0, square(site.sky)) *
           smoothstep(SLIDES_OFF, ALL_STAYS, site.upward);
}

double snow_left_by_thaw(double thaw, double lasting) {
    const double levels[] = {
        0.1, 0.85};         /* of the noise, at which it is bare in no thaw and a full one */
    const double rim = 0.1; /* of the noise, over which a patch thins out */
    const double left = saturate((lasting - lerp(levels[0], levels[1], thaw)) / rim);
    return lerp(1.0, left, saturate(thaw / rim)) * saturate((1.0 - thaw) / rim);
}

double snow_hides(double depth, double rag) {
    const double raggedness = 5.0;
    const double edge = 0.012; /* m */
    return smoothstep(0.0, edge, depth - ROUGH_GROUND * MAX(1.0 + raggedness * rag, 0.0));
}

double snow_on_top(SnowSite site, double edge) {
    const double sheltered = 0.3;    /* share of the load that a closed roof lets by */
    const double first_flakes = 0.2; /* of the load */
    const double load = sqrt(MIN(site.depth / FULL_LOAD, 1.0) * lerp(sheltered, 1.0, site.sky));
    const double least = lerp(HOLDS_NONE, HOLDS_MOST, load);
    return smoothstep(-edge, edge, site.upward + site.rag - least) * saturate(load / first_flakes);
}

double snow_on_crown(SnowSite site) {
    const double lift = 0.42; /* even a crown's flank is made of sprays that face up */
    const double edge = 0.3;
    const double most = 0.7;
    site.upward = 0.6 * site.upward + lift * site.sky;
    return most * snow_on_top(site, edge);
}
