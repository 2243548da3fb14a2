#include "export/csv/csv.h"

#include "export/csv/csv_row.h"
#include "export/names.h"

typedef struct Listing {
    TileRanges job;
    const weald_sink *sink;
    weald_export_report *report;
    Bytes text;
} Listing;

static bool append_plant(Bytes *text, const TileRanges *job, const Layer *layer, const Plant *plant,
                         const Name *mesh, weald_error *error) {
    const CsvRow row = {
        .kind = layer ? layer_kind_name(layer) : ONLY_GRASS,
        .name = layer ? layer->def->name : ONLY_GRASS,
        .mesh = mesh->text,
        .position = plant->position,
        .yaw = plant->yaw,
        .pitch = plant->pitch,
        .roll = plant->roll,
        .scale = plant->scale,
    };
    return csv_append_row(text, &row, job->region, error);
}

bool csv_append_plants(Bytes *text, const TileRanges *job, const Layer *layer,
                       const PlantList *plants, weald_error *error) {
    MeshNames meshes;
    bool listed = mesh_names_start(&meshes, layer, error);
    for (size_t i = 0; listed && i < plants->count; i++) {
        const Plant *plant = &plants->items[i];
        const Name *mesh = mesh_names_get(&meshes, plant->variant);
        listed = append_plant(text, job, layer, plant, mesh, error);
    }
    mesh_names_release(&meshes);
    return listed;
}

static bool write_plants(void *context, const Layer *layer, const PlantList *plants,
                         weald_error *error) {
    Listing *listing = context;
    Bytes *text = &listing->text;
    text->count = 0;
    if (!csv_append_plants(text, &listing->job, layer, plants, error)) {
        return false;
    }
    listing->report->rows += plants->count;
    listing->report->bytes += text->count;
    const weald_sink *sink = listing->sink;
    return text->count == 0 || sink->write(sink->user, text->items, text->count, error);
}

bool csv_write(const World *world, const weald_export_def *def, const weald_sink *sink,
               weald_export_report *report, weald_error *error) {
    Listing listing = {.sink = sink, .report = report};
    *report = (weald_export_report){.bytes = strlen(CSV_HEADER)};
    const bool written = tile_ranges_plan(&listing.job, world, def, GRASS_AS_BLADES, error) &&
                         tile_ranges_check_rows(&listing.job, error) &&
                         sink->write(sink->user, CSV_HEADER, strlen(CSV_HEADER), error) &&
                         tile_ranges_visit(&listing.job, write_plants, &listing, error);
    tile_ranges_release(&listing.job);
    free(listing.text.items);
    return written;
}

static bool write_one_row(const CsvRow *row, const weald_sink *sink, weald_export_report *report,
                          weald_error *error) {
    Bytes text = {0};
    const bool written = bytes_append(&text, CSV_HEADER, strlen(CSV_HEADER), error) &&
                         csv_append_row(&text, row, (weald_region){0}, error) &&
                         sink->write(sink->user, text.items, text.count, error);
    *report = (weald_export_report){.rows = 1, .bytes = text.count};
    free(text.items);
    return written;
}

bool csv_write_tree(const TreeDef *def, const weald_sink *sink, weald_export_report *report,
                    weald_error *error) {
    const Name name = name_of_tree(def);
    const CsvRow row = {.kind = "tree", .name = name.text, .mesh = name.text, .scale = 1};
    Tree tree = {0};
    const bool written = tree_build(&tree, def, error) && write_one_row(&row, sink, report, error);
    report->growth = growth_names[def->growth];
    tree_release(&tree);
    return written;
}

bool csv_write_prop(const PropDef *def, const weald_sink *sink, weald_export_report *report,
                    weald_error *error) {
    const Name name = name_of_prop(def);
    const char *kind = prop_family_names[def->traits.family];
    const CsvRow row = {.kind = kind, .name = name.text, .mesh = name.text, .scale = 1};
    Prop prop = {0};
    const bool written = prop_build(&prop, def, prop_own_seed(def), error) &&
                         write_one_row(&row, sink, report, error);
    prop_release(&prop);
    return written;
}
