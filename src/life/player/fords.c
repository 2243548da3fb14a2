#include "life/player/fords.h"

#include "land/water/water.h"

#define DEEPEST_WADED 0.45 /* m */

Clearance ford_clearance(const Ground *ground, Point place, Clearance without_fords) {
    if (!ground->paths.has_fords || without_fords.room >= CLEARANCE_LIMIT) {
        return without_fords;
    }
    ChannelOffset path = {.across = CLEARANCE_LIMIT};
    river_map_nearest(&ground->paths.map, place, &path);
    const double room = MIN(-channel_distance(&path), CLEARANCE_LIMIT);
    const bool is_near = path.middle.half_width > 0.0f;
    if (!is_near || room <= without_fords.room ||
        water_at(ground, place.x, place.z).depth > DEEPEST_WADED) {
        return without_fords;
    }
    return (Clearance){room, point_normalize(point_sub(path.middle.place, place))};
}
