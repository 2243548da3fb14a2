#include "api/source_file.h"

#include <ctype.h>
#include <string.h>

#include "api/kinds.h"
#include "assets/textures/masks.h"
#include "base/limits.h"
#include "base/text.h"
#include "formats/decode/host.h"
#include "formats/json/data_uri.h"
#include "formats/marks.h"

#define MAX_TOTAL_MEGABYTES 1000
#define MAX_TOTAL_FILES 4096
#define MAX_TOTAL_VALUES 8000000
#define MAX_CHAIN 32 /* files that each name the next */
#define MAX_PATH_BYTES 4096

ReadBudget read_budget(void) {
    return (ReadBudget){MAX_TOTAL_FILES, (size_t)MAX_TOTAL_MEGABYTES * MEGABYTE, MAX_TOTAL_VALUES,
                        (size_t)BITMAP_MAX_TOTAL_MEGABYTES * MEGABYTE};
}

static bool is_absolute(const char *path) {
    const bool has_drive = isalpha((unsigned char)path[0]) && path[1] == ':';
    return path[0] == '/' || path[0] == '\\' || has_drive;
}

/* The length of a path up to and with its last slash. */
static size_t folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

/* Sets file->path. A name in a file starts from that file's folder, and may come from Windows. */
static bool resolve(SourceFile *file, const char *name, weald_error *error) {
    const bool in_file = file->named_by && !file->built_in;
    const size_t folder = in_file && !is_absolute(name) ? folder_length(file->named_by->path) : 0;
    while (in_file && name[0] == '.' && (name[1] == '/' || name[1] == '\\')) {
        name += 1 + strspn(name + 1, "/\\");
    }
    const size_t length = strlen(name);
    if (length == 0 || folder + length > MAX_PATH_BYTES) {
        return FAIL(error, "expected a built-in's name, or a path of 1 to %d bytes",
                    MAX_PATH_BYTES);
    }
    file->path = allocate(folder + length + 1, 1, error);
    if (!file->path) {
        return false;
    }
    if (folder > 0) {
        memcpy(file->path, file->named_by->path, folder);
    }
    memcpy(file->path + folder, name, length + 1);
    for (char *at = file->path + folder; in_file && *at; at++) {
        if (*at == '\\') {
            *at = '/';
        }
    }
    return true;
}

static bool check_chain(const SourceFile *file, weald_error *error) {
    int length = 1;
    for (const SourceFile *above = file->named_by; above; above = above->named_by) {
        if (strcmp(above->path, file->path) == 0 && above->built_in == file->built_in) {
            return FAIL(error, "%s leads back to itself", file->path);
        }
        length++;
    }
    return length <= MAX_CHAIN ||
           FAIL(error, "more than %d files each name the next; do they form a loop?", MAX_CHAIN);
}

static bool receive(void *user, const void *data, size_t size, weald_error *error) {
    SourceFile *file = user;
    return file_check_size(file->path, (uint64_t)file->bytes.count + size, error) &&
           bytes_append(&file->bytes, data, size, error);
}

static void suggest_built_in(const char *name, int kind, weald_error *error) {
    Nearest nearest = {.word = name};
    for (size_t i = 0; weald_builtin_name(i); i++) {
        if (kind == ANY_KIND || kind == (int)weald_builtin_kind(i)) {
            nearest_offer(&nearest, weald_builtin_name(i));
        }
    }
    const weald_error cause = *error;
    const bool is_close = nearest_is_close(&nearest);
    error_set(error, "%s; nor is \"%s\" a built-in%s%s", cause.message, text_excerpt(name).text,
              is_close ? ", of which the nearest is " : " (\"weald list\" names them)",
              is_close ? nearest.best : "");
}

static bool read_bytes(SourceFile *file, const weald_host *host, weald_error *error) {
    const weald_sink sink = {.write = receive, .user = file};
    if (!host->read) {
        return FAIL(error, "cannot read %s: this program gives Weald no files", file->path);
    }
    return host->read(host->user, file->path, &sink, error);
}

static bool read_from_host(SourceFile *file, const char *name, int kind, const weald_host *host,
                           weald_error *error) {
    if (read_bytes(file, host, error)) {
        return true;
    }
    if (!strpbrk(name, "./\\")) {
        suggest_built_in(name, kind, error);
    }
    return false;
}

static bool spend(ReadBudget *budget, const SourceFile *file, weald_error *error) {
    if (budget->files == 0 || budget->values == 0 || budget->bytes < file->bytes.count) {
        return FAIL(error, "the files read pass the limit of %d files, %d MB or %d values in all",
                    MAX_TOTAL_FILES, MAX_TOTAL_MEGABYTES, MAX_TOTAL_VALUES);
    }
    budget->files--;
    budget->bytes -= file->bytes.count;
    return true;
}

bool source_file_open(SourceFile *file, const SourceFile *named_by, const char *name, int kind,
                      const weald_host *host, ReadBudget *budget, weald_error *error) {
    *file = (SourceFile){.named_by = named_by, .built_in = builtin_text(kind, name)};
    if (!resolve(file, name, error) || !check_chain(file, error)) {
        return false;
    }
    const bool read = file->built_in ? receive(file, file->built_in, strlen(file->built_in), error)
                                     : read_from_host(file, name, kind, host, error);
    return read && spend(budget, file, error);
}

bool source_file_open_data(SourceFile *file, const SourceFile *named_by, const char *name,
                           const weald_host *host, ReadBudget *budget, weald_error *error) {
    *file = (SourceFile){.named_by = named_by};
    const bool read = is_data_uri(name)
                          ? data_uri_read(name, &file->bytes, error)
                          : resolve(file, name, error) && read_bytes(file, host, error);
    return read && spend(budget, file, error);
}

bool source_file_parse(SourceFile *file, ReadBudget *budget, weald_error *error) {
    const Bytes *bytes = &file->bytes;
    const weald_file text = file_without_utf8_mark((weald_file){bytes->items, bytes->count, NULL});
    if (text.size == 0) {
        return FAIL(error, "%s: the file is empty", file->path);
    }
    if (bytes_start_with(bytes, UTF16_LITTLE_MARK) || bytes_start_with(bytes, UTF16_BIG_MARK)) {
        return FAIL(error, "%s: the file is UTF-16; save it as UTF-8", file->path);
    }
    if (!json_parse(&file->json, file->path, text.bytes, text.size, error)) {
        return false;
    }
    budget->values -= file->json.count < budget->values ? file->json.count : budget->values;
    return true;
}

void source_file_stem(const SourceFile *file, char stem[NAME_SIZE]) {
    const char *name = file->path + folder_length(file->path);
    const char *dot = strrchr(name, '.');
    const size_t length = dot ? (size_t)(dot - name) : strlen(name);
    memset(stem, 0, NAME_SIZE);
    memcpy(stem, name, length < NAME_SIZE ? length : 0);
    if (!text_is_printable(stem)) {
        memset(stem, 0, NAME_SIZE);
    }
}

void source_file_release(SourceFile *file) {
    free(file->path);
    free(file->bytes.items);
    json_release(&file->json);
}

/* A raw file has no mark, so only its name can tell. */
static bool names_type(const char *name, const char *ending, const char *media_type) {
    return is_data_uri(name) ? strncmp(name + strlen("data:"), media_type, strlen(media_type)) == 0
                             : text_ends_with(name, ending);
}

static Bitmap *decode_upright(Bytes *file, size_t *allowance, weald_error *error) {
    Bitmap *bitmap = bitmap_decode(file, allowance, error);
    if (bitmap && !bitmap_turn_upright(bitmap, error)) {
        bitmap_release(bitmap);
        return NULL;
    }
    return bitmap;
}

static Bitmap *decode_image(SourceFile *file, const char *name, const weald_host *host,
                            size_t *allowance, weald_error *error) {
    const bool is_float = names_type(name, ".r32", BITMAP_RAW_FLOAT_TYPE);
    if (is_float || names_type(name, ".r16", BITMAP_RAW_TYPE) || text_ends_with(name, ".raw") ||
        text_ends_with(name, ".r8")) {
        return bitmap_decode_raw(&file->bytes, is_float, allowance, error);
    }
    return host_convert_image(&file->bytes, file->path, host, *allowance, error)
               ? decode_upright(&file->bytes, allowance, error)
               : NULL;
}

Table *source_file_table(const SourceFile *named_by, const char *name, const weald_host *host,
                         ReadBudget *budget, weald_error *error) {
    SourceFile file;
    Table *table = NULL;
    if (source_file_open_data(&file, named_by, name, host, budget, error)) {
        table = host_convert_table(&file.bytes, file.path, host, error)
                    ? table_open(&file.bytes, file.path, error)
                    : NULL;
        if (!table && file.path) {
            error_prefix(error, "%s", file.path);
        }
    }
    source_file_release(&file);
    return table;
}

Bitmap *source_file_image(const SourceFile *named_by, const char *name, const weald_host *host,
                          ReadBudget *budget, weald_error *error) {
    if (paint_has_mask(name)) {
        return paint_mask(name, error);
    }
    SourceFile file;
    Bitmap *bitmap = NULL;
    if (source_file_open_data(&file, named_by, name, host, budget, error)) {
        bitmap = decode_image(&file, name, host, &budget->pixel_bytes, error);
        if (!bitmap && file.path) {
            error_prefix(error, "%s", file.path);
        }
    }
    source_file_release(&file);
    return bitmap;
}
