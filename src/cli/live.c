#include "cli/live.h"

#include "base/scalar.h"

#define SPEED_STEP 1.0 /* m/s */
#define FASTEST 40.0   /* m/s: the most that wind.speed takes */
#define TURN_STEP 15.0 /* degrees */

void live_follow_files(Live *live) {
    Inputs *inputs = live->call->inputs;
    if (!inputs_have_changed(inputs)) {
        return;
    }
    inputs_release(inputs); /* the save may name other files */
    const weald_host host = inputs_host(inputs);
    weald_source *source = options_open_source(live->call->options, &host, &live->trouble);
    if (!source || !weald_view_update(live->view, live->world, source, &live->trouble)) {
        fprintf(stderr, "weald: %s\n", live->trouble.message);
        weald_source_destroy(source);
        return;
    }
    fprintf(stderr, "weald: reloaded %s\n", live->call->options->source);
    live->trouble.message[0] = '\0';
    weald_source_destroy(live->reloaded);
    live->reloaded = source;
}

static bool set_number(weald_source *source, const char *path, double number, weald_error *error) {
    char assignment[64];
    snprintf(assignment, sizeof assignment, "%s=%.17g", path, number);
    return weald_source_set(source, assignment, error);
}

bool live_nudge_wind(Live *live, int faster, int turn, weald_error *error) {
    if (faster == 0 && turn == 0) {
        return true;
    }
    weald_source *source = live->reloaded ? live->reloaded : live->call->source;
    const weald_wind wind = weald_world_wind_setting(live->world);
    const double speed = clamp(wind.speed + faster * SPEED_STEP, 0.0, FASTEST);
    const double direction = wrap(wind.direction + turn * TURN_STEP, 360.0);
    return set_number(source, "wind.speed", speed, error) &&
           set_number(source, "wind.direction", direction, error) &&
           weald_view_update(live->view, live->world, source, error);
}

void live_release(Live *live) {
    weald_source_destroy(live->reloaded);
}
