#include "render/water/mirror_level.h"

#include "land/water/water.h"

#define LOOK_AHEAD 8.0     /* m from the eye to the place that stands for what it sees */
#define RIVER_MATTERS 30.0 /* half widths from that place, within which a river outweighs lakes */

double mirror_level_for(const Ground *ground, DVec3 eye, Vec3 forward) {
    if (!ground_has_rivers(ground)) {
        return ground->still_level;
    }
    const DVec3 ahead = dvec3_step(eye, to_dvec3(forward), LOOK_AHEAD);
    const ChannelOffset river = water_nearest_channel(ground, (Point){ahead.x, ahead.z});
    if (river.middle.half_width == 0.0f) {
        return ground->still_level;
    }
    if (!ground_has_still_water(ground)) {
        return river.middle.level;
    }
    const double distance = sqrt(square(river.across) + square(ahead.y - river.middle.level));
    const double matters = MIN(RIVER_MATTERS * river.middle.half_width, RIVER_TILE_MARGIN);
    return lerp(river.middle.level, ground->still_level,
                smoothstep(0.6 * matters, matters, distance));
}
