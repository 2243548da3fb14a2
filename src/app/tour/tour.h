/* A tour that is being played. All that it gives is a function of the time alone. */
#pragma once

#include "app/tour/camera_path.h"

/* One setting that changes along it. */
typedef struct TourNumber {
    NumberSetting setting; /* in the tour's `scene` */
    double own;            /* the scene's value, without the tour */
    Track track;
} TourNumber;

typedef struct Tour {
    SceneDef scene;     /* the settings, as of the last tour_pose_scene() */
    const TourDef *def; /* in `scene` */
    int own_player;     /* PlayerKind, without the tour */
    CameraPath path;
    TourNumber numbers[2 * MAX_TOUR_NUMBERS]; /* each `age` may bring a `finalAge` */
    size_t number_count;
    bool moves_sun;
} Tour;

/* `world` has the scene's own settings. Keeps no pointer to it. */
Tour *tour_create(const World *world, const char *name, weald_error *error);

/* Brings `scene` to a time. The player is left out if the tour says so, and if `may_hide_player`.
 * Returns whether anything changed. */
bool tour_pose_scene(Tour *tour, double seconds, bool may_hide_player);

/* Gives `scene` its own settings back. */
void tour_restore_scene(Tour *tour);

/* Has a world that has just taken the tour's settings for a time show them at once. The air, the
 * stream and the sun will have gone as far as their changing speeds have carried them. */
void tour_settle_world(const Tour *tour, World *world, double seconds);

void tour_destroy(Tour *tour);
