#include "cli/command.h"

#ifdef WEALD_HAS_WINDOW

#include "cli/last_frame.h"
#include "platform/machine.h"
#include "platform/window.h"

#define TITLE_SECONDS 0.25 /* between changes of the title */

/* The title says where the player is, which helps in placing trees by hand. */
static void show_place(Window *window, const weald_view *view, const char *source) {
    double place[3];
    weald_view_player(view, place);
    char title[256];
    snprintf(title, sizeof title, "Weald: %.200s (x %.1f, z %.1f)", source, place[0], place[2]);
    window_set_title(window, title);
}

static bool draw_until_closed(Window *window, weald_view *view, const char *source,
                              weald_error *error) {
    double last_frame = machine_seconds();
    double next_title = last_frame;
    do {
        const double now = machine_seconds();
        const weald_target target = window_target(window);
        if (!weald_view_frame(view, now - last_frame, &target, error)) {
            return false;
        }
        window_present(window);
        last_frame = now;
        if (now >= next_title) {
            show_place(window, view, source);
            next_title = now + TITLE_SECONDS;
        }
    } while (window_poll(window, view));
    return true;
}

static bool walk(const Call *call, Window *window, weald_view *view, weald_error *error) {
    fputs("Click the ground or use WASD to walk. Drag to look around, and scroll to zoom. "
          "Esc closes.\n",
          stderr);
    return weald_view_seek(view, call->options->seconds, error) &&
           draw_until_closed(window, view, call->options->source, error) &&
           report_last_frame(call, view, window_renderer(window), error);
}

static Status run_walk(const Call *call, weald_error *error) {
    const Options *options = call->options;
    weald_view_def def = options_view_def(options);
    def.drift = true;

    weald_world *world = weald_world_create(call->source, options->threads, error);
    Window *window = world ? window_create("Weald", options->width, options->height, error) : NULL;
    weald_view *view = window ? weald_view_create(world, &def, error) : NULL;
    const bool done = view && walk(call, window, view, error);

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
    .options = SOURCE_OPTIONS | PICTURE_OPTIONS | OPTION(THREADS) | OPTION(JSON),
    .default_source = "meadow",
    .run = run_walk,
};
