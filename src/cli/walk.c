#include "cli/command.h"

#ifdef WEALD_HAS_WINDOW

#include "cli/last_frame.h"
#include "cli/live.h"
#include "platform/gl/window.h"
#include "platform/machine.h"

#define POLL_SECONDS 0.25 /* between looks at the files, and changes of the title */

/* The title says where the player is, which helps in placing trees by hand. */
static void show_title(Window *window, const Live *live) {
    char title[sizeof live->trouble.message + 64];
    if (live->trouble.message[0] != '\0') {
        snprintf(title, sizeof title, "Weald: not reloaded: %s", live->trouble.message);
    } else {
        double place[3];
        weald_view_player(live->view, place);
        char settings[128];
        setting_keys_describe(live->world, settings, sizeof settings);
        snprintf(title, sizeof title, "Weald: %.200s (x %.1f, z %.1f), %s",
                 live->call->options->source, place[0], place[2], settings);
    }
    window_set_title(window, title);
}

static bool draw_until_closed(Window *window, Live *live, weald_error *error) {
    double last_frame = machine_seconds();
    double next_poll = last_frame;
    do {
        const double now = machine_seconds();
        const bool is_due = now >= next_poll;
        if (is_due) {
            live_follow_files(live);
        }
        const weald_target target = window_target(window);
        if (!live_follow_keys(live, window_take_setting_keys(window), error) ||
            !weald_view_frame(live->view, now - last_frame, &target, error)) {
            return false;
        }
        window_present(window);
        last_frame = now;
        if (is_due) {
            show_title(window, live);
            next_poll = now + POLL_SECONDS;
        }
    } while (window_poll(window, live->view));
    return true;
}

static bool walk(Window *window, Live *live, weald_error *error) {
    const Call *call = live->call;
    fputs("Click the ground or use WASD to move. Drag to look around, and scroll to zoom.\n"
          "F swaps walking and flying: E climbs, Q sinks, and Shift is faster.\n"
          "- and = change the wind's speed, and [ and ] turn it. R changes the weather.\n"
          ", and . change the hour, and ; and ' the season. Saved files reload. Esc closes.\n",
          stderr);
    return weald_view_play_tour(live->view, live->world, call->options->tour, error) &&
           weald_view_seek(live->view, call->options->seconds, error) &&
           draw_until_closed(window, live, error) &&
           report_last_frame(call, live->view, window_renderer(window), error);
}

static Status run_walk(const Call *call, weald_error *error) {
    const Options *options = call->options;
    weald_view_def def = options_view_def(options);
    def.drift = true;

    weald_world *world = weald_world_create(call->source, options->threads, error);
    Window *window = world ? window_create("Weald", options->width, options->height, error) : NULL;
    weald_view *view = window ? weald_view_create(world, &def, error) : NULL;
    Live live = {.call = call, .world = world, .view = view};
    const bool done = view && walk(window, &live, error);

    live_release(&live);
    weald_view_destroy(view);
    window_destroy(window);
    weald_world_destroy(world);
    return status_of(done);
}

#else

static Status run_walk(const Call *call, weald_error *error) {
    (void)call;
    error_set(error, "this program was built without SDL 2, so it has no window. Install SDL 2 (on "
                     "Debian and Ubuntu: sudo apt install libsdl2-dev) and build it again");
    return STATUS_FAILED;
}

#endif

const Command walk_command = {
    .name = "walk",
    .usage = "[SOURCE]",
    .summary = "Walk through it in a window",
    .options = SOURCE_OPTIONS | PICTURE_OPTIONS | OPTION(TOUR) | OPTION(THREADS) | OPTION(JSON),
    .default_source = "meadow",
    .has_window = true,
    .run = run_walk,
};
