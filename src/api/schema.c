/* The schema of each kind of source, with the names and defaults that come from content. */
#include <string.h>

#include "api/loader.h"
#include "api/presets.h"
#include "settings/write.h"

static const char *kind_name(const ParamTable *table) {
    return source_kinds[kind_by_table(table)].name;
}

static bool fill_defaults(const ParamTable *table, void *def, weald_error *error) {
    Settings settings;
    if (!load_defaults((weald_kind)kind_by_table(table), &settings, error)) {
        return false;
    }
    memcpy(def, &settings.def, table->size);
    return true;
}

bool weald_schema_write(weald_kind kind, const weald_sink *sink, weald_error *error) {
    const Catalog catalog = {kind_name, preset_name_at, fill_defaults};
    return params_write_schema(source_kinds[kind].table, &catalog, sink, error);
}
