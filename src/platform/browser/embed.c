/* What web/embed calls besides viewer.c: export, which a page that only shows goes without. */
#include "platform/browser/viewer.h"

/* Writes a GLB or a CSV of the draft to the output. `only` may be NULL. */
EXPORTED bool embed_export(Viewer *viewer, bool csv, const char *only, bool has_region, double x0,
                           double z0, double x1, double z1) {
    const weald_region region = {x0, z0, x1, z1};
    weald_export_def def = weald_export_default_def();
    def.region = has_region ? &region : NULL;
    def.only = only;
    const weald_sink sink = viewer_output_sink(viewer);
    weald_export_report report;
    return csv ? weald_export_csv(viewer->draft, &def, &sink, &report, &viewer->error)
               : weald_export_glb(viewer->draft, &def, &sink, &report, &viewer->error);
}
