#include "cli/last_frame.h"

bool report_last_frame(const Call *call, weald_view *view, const char *renderer,
                       weald_error *error) {
    if (!(call->options->given & OPTION(JSON))) {
        return true;
    }
    weald_view_report last;
    if (!weald_view_describe(view, &last, error)) {
        return false;
    }
    report_text(call->report, "renderer", renderer);
    report_view(call->report, &last);
    return true;
}
