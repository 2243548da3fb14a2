#include "api/source.h"
#include "export/csv.h"

bool weald_export_csv(const weald_source *source, const weald_export_def *def,
                      const weald_sink *sink, weald_export_report *report, weald_error *error) {
    if (!csv_check(&source->scene, def, error)) {
        return false;
    }
    World *world = weald_world_create(source, def->threads, error);
    const bool written = world && csv_write(world, def, sink, report, error);
    world_destroy(world);
    return written;
}
