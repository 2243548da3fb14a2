#include "api/model_file.h"

typedef struct Loading {
    const SourceFile *beside; /* names in the model start from its folder; may be NULL */
    const weald_host *host;
    ReadBudget *budget;
    Bytes packed;
} Loading;

static bool read_named(void *library, const char *name, const weald_sink *sink,
                       weald_error *error) {
    const Loading *loading = library;
    SourceFile file;
    const bool done = source_file_open_data(&file, loading->beside, name, loading->host,
                                            loading->budget, error) &&
                      sink->write(sink->user, file.bytes.items, file.bytes.count, error);
    source_file_release(&file);
    return done;
}

static bool receive(void *library, const weald_model *model, weald_error *error) {
    Loading *loading = library;
    return model_pack(model, &loading->packed, error);
}

/* Puts the packed form in place of the file's bytes. */
static bool import(SourceFile *file, const weald_host *host, ReadBudget *budget,
                   weald_error *error) {
    if (file->bytes.count == 0) {
        return FAIL(error, "the file is empty");
    }
    if (!host->import_model) {
        return FAIL(error, "this program reads only packed models, as `weald show` writes them");
    }
    Loading loading = {file->path ? file : file->named_by, host, budget, {0}};
    const weald_import request = {
        .path = file->path,
        .file = {file->bytes.items, file->bytes.count},
        .read = read_named,
        .receive = receive,
        .library = &loading,
    };
    const bool imported = host->import_model(host->user, &request, error);
    free(file->bytes.items);
    file->bytes = loading.packed;
    return imported;
}

Model *model_file_load(const SourceFile *named_by, const char *name, const weald_host *host,
                       ReadBudget *budget, weald_error *error) {
    SourceFile file;
    Model *model = NULL;
    if (source_file_open_data(&file, named_by, name, host, budget, error)) {
        if (model_is_packed(&file.bytes) || import(&file, host, budget, error)) {
            model = model_unpack(&file.bytes, &budget->pixel_bytes, error);
        }
        if (!model && file.path) {
            error_prefix(error, "%s", file.path);
        }
    }
    source_file_release(&file);
    return model;
}
