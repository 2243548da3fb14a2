#include "cli/page.h"

#include "platform/output/page.h"
#include "platform/web_files.h"

/* A scene that cannot grow, or a tour that cannot play, is refused now, and not in a visitor's
 * browser. */
static bool check_growth(const Call *call, weald_error *error) {
    weald_world *world = weald_world_create(call->source, call->options->threads, error);
    const char *tour = call->options->tour;
    const bool grown = world && (!tour || weald_world_check_tour(world, tour, error));
    weald_world_destroy(world);
    return grown;
}

bool page_write(const Call *call, const weald_sink *sink, size_t *bytes, weald_error *error) {
    const Options *options = call->options;
    Bytes blank = {0};
    Bytes page = {0};
    const weald_sink to_blank = bytes_sink(&blank);
    const bool can_write = web_file_read("page.html", call->inputs, &to_blank, error) &&
                           bytes_append(&blank, "", 1, error) && check_growth(call, error);
    const PageDef def = {
        .blank = (const char *)blank.items,
        .quality = options->given & OPTION(QUALITY) ? quality_names[options->quality] : NULL,
        .tour = options->tour,
    };
    const bool written = can_write && page_append(&page, call->source, &def, error) &&
                         sink->write(sink->user, page.items, page.count, error);
    *bytes += page.count;
    free(blank.items);
    free(page.items);
    return written;
}
