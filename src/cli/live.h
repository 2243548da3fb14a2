/* Keeps a running view in step with the files that it came from, and with the wind's keys. */
#pragma once

#include "cli/command.h"

typedef struct Live {
    const Call *call;
    weald_world *world;
    weald_view *view;
    weald_source *reloaded; /* the last good save; NULL while the call's source stands */
    weald_error trouble;    /* why the last save was not taken; empty if it was */
} Live;

/* Reads the source again if any of its files has been saved, and applies --set and --seed to it.
 * A bad save is told on standard error, and changes nothing. */
void live_follow_files(Live *live);

/* Makes the wind faster and turns it, each by so many steps. */
bool live_nudge_wind(Live *live, int faster, int turn, weald_error *error);

void live_release(Live *live);
