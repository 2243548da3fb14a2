/* Lets an export of several files be one download. */
#include "formats/zip/zip.h"
#include "platform/browser/viewer.h"

/* Writes every file that has been added to the output, as a ZIP file. */
EXPORTED bool studio_zip_files(Viewer *viewer) {
    const weald_sink sink = viewer_output_sink(viewer);
    Zip zip = {.sink = &sink};
    bool written = true;
    for (size_t i = 0; written && i < viewer->files.count; i++) {
        const ViewerFile *file = &viewer->files.items[i];
        const Bytes contents = {.items = file->bytes, .count = file->size};
        written = zip_add(&zip, file->path, &contents, &viewer->error);
    }
    written = written && zip_finish(&zip, &viewer->error);
    zip_release(&zip);
    return written;
}
