/* Names the kind of a file that the studio cannot open. */
#include "formats/decode/identify.h"
#include "platform/browser/viewer.h"

/* What a file that has been added is, and what to do with it; or NULL if that is not known. */
EXPORTED const char *studio_describe_file(Viewer *viewer, const char *path) {
    const weald_sink sink = viewer_output_sink(viewer);
    if (!viewer->host.read(viewer->host.user, path, &sink, &viewer->error)) {
        return NULL;
    }
    return format_refusal(&(weald_file){viewer->output.items, viewer->output.count, path});
}
