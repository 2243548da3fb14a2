/* What web/studio calls besides viewer.c: the schema, inspection and export. */
#include <string.h>

#include "formats/decode/identify.h"
#include "formats/decode/plain.h"
#include "platform/browser/viewer.h"
#include "platform/mesh_tools.h"
#include "platform/output/page.h"

/* In the order of FORMATS in web/studio/export/export-options.ts. */
typedef enum Format {
    FORMAT_GLB,
    FORMAT_CSV,
    FORMAT_KIT,
} Format;

/* As in web/studio/engine.ts. */
enum {
    SWITCH_LODS = 1,
    SWITCH_COMPRESS = 2,
};

/* A note that there is no room for is dropped. */
static void keep_note(void *user, const char *message) {
    Viewer *viewer = user;
    weald_error ignored;
    if (bytes_append(&viewer->notes, message, strlen(message), &ignored)) {
        bytes_append(&viewer->notes, "\n", 1, &ignored);
    }
}

/* The library has checked the file by now. The script converts it, and then tries again. */
static bool ask_for_packed(void *user, const weald_import *import, weald_error *error) {
    Viewer *viewer = user;
    const char *path = import->file.name;
    if (!path || import->format == WEALD_MODEL_OBJ || import->format == WEALD_MODEL_FBX) {
        return FAIL(error, "the studio reads models from glTF and GLB files; open this one with "
                           "`weald studio`, or convert it");
    }
    viewer->missing.count = 0;
    return bytes_append(&viewer->missing, path, strlen(path) + 1, error) &&
           FAIL(error, "the model cannot be read");
}

/* Likewise for the formats that web/studio/import/given-files.ts converts. */
static bool decode(void *user, const weald_decoding *decoding, weald_error *error) {
    Viewer *viewer = user;
    const weald_file_format format = decoding->format;
    const char *path = decoding->file.name;
    if (format_is_plain(format)) {
        return decode_plain(user, decoding, error);
    }
    if (!path || (format > WEALD_FILE_TIFF && format != WEALD_FILE_GEOJSON)) {
        return FAIL(error, "the studio reads no %s files; open its scene with `weald studio`",
                    format_name(format));
    }
    viewer->missing.count = 0;
    return bytes_append(&viewer->missing, path, strlen(path) + 1, error) &&
           FAIL(error, "the %s file cannot be read", format_name(format));
}

EXPORTED void studio_start(Viewer *viewer) {
    viewer->host.note = keep_note;
    viewer->host.decode = decode;
    viewer->host.import_model = ask_for_packed;
}

/* Moves the notes to the output. */
EXPORTED bool studio_take_notes(Viewer *viewer) {
    const Bytes notes = viewer->notes;
    viewer->notes = viewer->output;
    viewer->notes.count = 0;
    viewer->output = notes;
    return true;
}

EXPORTED void studio_forget_files(Viewer *viewer) {
    for (size_t i = 0; i < viewer->files.count; i++) {
        free(viewer->files.items[i].path);
        free(viewer->files.items[i].bytes);
    }
    viewer->files.count = 0;
}

EXPORTED const char *studio_builtin(Viewer *viewer, size_t index) {
    (void)viewer;
    return weald_builtin_name(index);
}

EXPORTED weald_kind studio_builtin_kind(Viewer *viewer, size_t index) {
    (void)viewer;
    return weald_builtin_kind(index);
}

EXPORTED bool studio_schema(Viewer *viewer, weald_kind kind) {
    const weald_sink sink = viewer_output_sink(viewer);
    return weald_schema_write(kind, &sink, &viewer->error);
}

/* Writes a page of the draft to the output. It changes the draft. */
EXPORTED bool studio_write_page(Viewer *viewer, const char *blank) {
    viewer->output.count = 0;
    return page_append(&viewer->output, viewer->draft, &(PageDef){.blank = blank}, &viewer->error);
}

EXPORTED void studio_inspect(Viewer *viewer, bool wireframe, int level) {
    weald_view_inspect(viewer->view, &(weald_inspection){wireframe, level});
}

EXPORTED size_t studio_drawn_triangles(const Viewer *viewer) {
    return weald_view_triangles(viewer->view);
}

EXPORTED size_t studio_tree_triangles(const Viewer *viewer, const char *layer, int level) {
    return weald_world_tree_triangles(viewer->world, layer, level);
}

static weald_export_def export_def(const Viewer *viewer, weald_engine engine, bool lods) {
    weald_export_def def = weald_export_default_def();
    def.engine = engine;
    def.lods = lods;
    def.impostors = weald_source_kind(viewer->draft) != WEALD_KIND_PROP;
    return def;
}

EXPORTED size_t studio_glb_count(Viewer *viewer, weald_engine engine, bool lods) {
    const weald_export_def def = export_def(viewer, engine, lods);
    return weald_export_glb_count(&def);
}

static bool discard(void *user, const void *bytes, size_t size, weald_error *error) {
    (void)user, (void)bytes, (void)size, (void)error;
    return true;
}

/* Writes one file of the draft's export to the output. `across` is the side of a square about the
 * origin in m, or 0 for all. */
EXPORTED bool studio_export(Viewer *viewer, Format format, size_t file, weald_engine engine,
                            unsigned switches, size_t triangles, double across, double tolerance) {
    const weald_region square = {-across / 2, -across / 2, across / 2, across / 2};
    weald_export_def def = export_def(viewer, engine, switches & SWITCH_LODS);
    def.region = across > 0 ? &square : NULL;
    def.triangles = triangles;
    def.compress = switches & SWITCH_COMPRESS;
    def.mesh_tools = mesh_tools_start();
    def.tolerance = tolerance;
    weald_sink sinks[WEALD_MAX_GLB_FILES];
    for (size_t i = 0; i < COUNT_OF(sinks); i++) {
        sinks[i] = i == file ? viewer_output_sink(viewer) : (weald_sink){.write = discard};
    }
    weald_export_report report;
    if (format == FORMAT_CSV) {
        return weald_export_csv(viewer->draft, &def, sinks, &report, &viewer->error);
    }
    if (format == FORMAT_KIT) {
        return weald_export_kit(viewer->draft, &def, sinks, &report, &viewer->error);
    }
    return weald_export_glb(viewer->draft, &def, sinks, &report, &viewer->error);
}
