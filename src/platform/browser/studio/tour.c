/* What the studio's timeline and its sliders for the weather need. */
#include <string.h>

#include "platform/browser/viewer.h"

EXPORTED void studio_settle_weather(Viewer *viewer) {
    weald_world_settle_weather(viewer->world);
}

/* NULL stops it. */
EXPORTED bool studio_play_tour(Viewer *viewer, const char *name) {
    return weald_view_play_tour(viewer->view, viewer->world, name, &viewer->error);
}

/* Returns the time. Gives the season, hour, overcast, mist, rain and snow as numbers. */
EXPORTED double studio_moment(Viewer *viewer) {
    const weald_conditions now = weald_world_conditions(viewer->world);
    const double numbers[] = {now.season, now.hour, now.overcast, now.mist, now.rain, now.snow};
    memcpy(viewer->numbers, numbers, sizeof numbers);
    return weald_view_seconds(viewer->view);
}
