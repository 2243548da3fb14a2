/* What a weald_view holds: a stage, and a renderer that draws it. */
#pragma once

#include "app/stage.h"
#include "app/tour/tour.h"
#include "render/renderer.h"
#include "world/census.h"

struct weald_view {
    Stage stage;
    Renderer *renderer; /* NULL once its GL objects are released */
    Census census;
    bool counted; /* `census` has been taken */
    weald_view_def def;
    weald_inspection inspection;
    char name[NAME_SIZE]; /* what def.view points to */
    World *updated;       /* the world, if it has been updated since the last seek */
    Tour *tour;           /* NULL while none plays */
    World *toured;        /* the world, for the tour to change */
    bool is_dragging;
    bool behind_tour; /* the world has yet to take the tour's settings */
};

/* Makes the renderer again, if its GL objects have been released. */
bool view_need_renderer(weald_view *view, weald_error *error);

/* Brings the world's settings to the tour's at a time. The player comes back with the camera. */
bool view_follow_tour(weald_view *view, double seconds, weald_error *error);
