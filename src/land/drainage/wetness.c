#include "land/drainage/wetness.h"

#include "land/drainage/erosion.h"
#include "land/drainage/gullies.h"
#include "land/water/water.h"

#define PLAIN_WETNESS 0.3 /* of level ground that nothing drains to */
#define DRY_SLOPE 0.5     /* rise over run that sheds all its rain */
#define SHORE_WIDTH 15.0  /* m from water that it wets */

static double sharp_wetness(const Ground *ground, Point place) {
    const GullyPlace at = gully_place(ground, place);
    const double steepness = point_distance(gully_land_slope(&at), (Point){0.0, 0.0});
    const double held = PLAIN_WETNESS * saturate(1.0 - steepness / DRY_SLOPE);
    return lerp(held, 1.0, gully_wetness(&at));
}

double wetness_by_drainage(const Ground *ground, Point place) {
    const double shown =
        smoothstep(DRAINAGE_IS_LOST, DRAINAGE_BLURS, ground->blur / ground->drainage.plan.cell);
    if (shown <= 0.0) {
        return MEAN_WETNESS;
    }
    return lerp(MEAN_WETNESS, sharp_wetness(ground, place), shown);
}

double wetness_over(const Ground *ground, DVec3 place) {
    const double by_water =
        smoothstep(SHORE_WIDTH, 0.0, water_distance_within(ground, place, SHORE_WIDTH));
    return lerp(wetness_by_drainage(ground, (Point){place.x, place.z}), 1.0, by_water);
}
