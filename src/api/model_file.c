#include "api/model_file.h"

#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "formats/decode/host.h"
#include "formats/json/data_uri.h"
#include "formats/marks.h"
#include "formats/model/far_obj.h"
#include "formats/model/model_check.h"
#include "formats/model/obj_text.h"

#define SLASHES "/\\"
#define MOST_KEPT_FOLDERS 3 /* of a dead path */

typedef struct Loading {
    const SourceFile *beside; /* names in the model start from its folder; may be NULL */
    const weald_host *host;
    ReadBudget *budget;
    Model *model;     /* once it has been received */
    DVec3 moved;      /* how far its file has been moved toward the origin */
    double origin[3]; /* and how far its importer has moved it */
} Loading;

static bool read_at(const Loading *loading, const char *name, const weald_sink *sink,
                    weald_error *error) {
    SourceFile file;
    const bool done = source_file_open_data(&file, loading->beside, name, loading->host,
                                            loading->budget, error) &&
                      sink->write(sink->user, file.bytes.items, file.bytes.count, error);
    source_file_release(&file);
    return done;
}

/* Whether a path stays within the folder that it starts from. A colon marks a drive
 * or an address. */
static bool stays_inside(const char *path) {
    bool inside = !strchr(path, ':') && strcspn(path, SLASHES) > 0;
    for (const char *step = path; inside && *step; step += strspn(step, SLASHES)) {
        const size_t length = strcspn(step, SLASHES);
        inside = length != 2 || strncmp(step, "..", 2) != 0;
        step += length;
    }
    return inside;
}

/* Whether it leads into a folder next to the model's, as "../textures/bark.png" does. */
static bool is_in_sibling_folder(const char *path) {
    const size_t up = strlen("../");
    return strncmp(path, "..", 2) == 0 && strspn(path + 2, SLASHES) == 1 &&
           strpbrk(path + up, SLASHES) && path[up] != '.' && stays_inside(path + up);
}

static size_t count_slashes(const char *path) {
    size_t count = 0;
    for (; *path; path++) {
        count += strchr(SLASHES, *path) != NULL;
    }
    return count;
}

/* Models often name files on their maker's own disk. So after the whole path, ever shorter ends of
 * it are tried, down to the file's name. Nothing is ever asked for outside the model's folder
 * and those next to it. */
static bool read_named(void *library, const char *name, const weald_sink *sink,
                       weald_error *error) {
    const Loading *loading = library;
    if (is_data_uri(name)) {
        return read_at(loading, name, sink, error);
    }
    if (!stays_inside(name) && !is_in_sibling_folder(name)) {
        error_set(error,
                  "cannot read %s: it is outside the model's folder, and no file of that "
                  "name lies beside the model",
                  text_excerpt(name).text);
    } else if (read_at(loading, name, sink, error)) {
        return true;
    }
    size_t folders = count_slashes(name);
    for (const char *slash = strpbrk(name, SLASHES); slash; slash = strpbrk(slash + 1, SLASHES)) {
        weald_error ignored;
        if (--folders <= MOST_KEPT_FOLDERS && stays_inside(slash + 1) &&
            read_at(loading, slash + 1, sink, &ignored)) {
            return true;
        }
    }
    return false;
}

/* A packed model has no names, so the image at fault, if one is, is found by trying each again. */
static void blame_image(const weald_model *arrays, size_t allowance, weald_error *error) {
    bool decodes = true;
    for (size_t i = 0; decodes && i < arrays->image_count; i++) {
        const weald_file *image = &arrays->images[i];
        Bytes file = {0};
        Bitmap *bitmap = bytes_append(&file, image->bytes, image->size, error)
                             ? bitmap_decode(&file, &allowance, error)
                             : NULL;
        decodes = bitmap != NULL;
        if (!decodes && image->name) {
            error_prefix(error, "%s", image->name);
        }
        bitmap_release(bitmap);
        free(file.items);
    }
}

static bool keep_model(Loading *loading, const weald_model *arrays, weald_error *error) {
    const size_t allowance = loading->budget->pixel_bytes;
    const double *origin = loading->origin;
    const DVec3 moved = dvec3_add(loading->moved, dvec3(origin[0], origin[1], origin[2]));
    Bytes packed = {0};
    if (model_pack(arrays, &packed, error) && model_pack_origin(&packed, moved, error)) {
        loading->model = model_unpack(&packed, &loading->budget->pixel_bytes, error);
        if (!loading->model) {
            blame_image(arrays, allowance, error);
        }
    }
    free(packed.items);
    return loading->model != NULL;
}

/* A packed model must open with no host, so an image such as a WebP is converted first. */
static bool convert_image(const Loading *loading, const weald_file *image, Bytes *file,
                          weald_error *error) {
    const bool converted =
        bytes_append(file, image->bytes, image->size, error) &&
        host_convert_image(file, image->name, loading->host, loading->budget->pixel_bytes, error);
    if (!converted && image->name) {
        error_prefix(error, "%s", image->name);
    }
    return converted;
}

static bool receive(void *library, const weald_model *arrays, weald_error *error) {
    Loading *loading = library;
    Bytes files[WEALD_MAX_MODEL_PARTS] = {0};
    weald_file images[WEALD_MAX_MODEL_PARTS];
    uint64_t total = 0;
    bool ok = model_check_counts(0, 0, arrays->image_count, error);
    for (size_t i = 0; ok && i < arrays->image_count; i++) {
        ok = convert_image(loading, &arrays->images[i], &files[i], error);
        images[i] = (weald_file){files[i].items, files[i].count, arrays->images[i].name};
        total += files[i].count;
        ok = ok && file_check_size("the sum of its images", total, error);
    }
    weald_model converted = *arrays;
    converted.images = images;
    ok = ok && keep_model(loading, &converted, error);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        free(files[i].items);
    }
    return ok;
}

static bool prepare_obj(weald_import *request, Bytes *bytes, weald_error *error) {
    Loading *loading = request->library;
    obj_normalize_lines(bytes);
    const bool ok = far_obj_move(bytes, &loading->moved, error);
    request->file.bytes = bytes->items;
    request->file.size = bytes->count;
    return ok;
}

static bool check_not_empty(const weald_import *request, weald_error *error) {
    return request->file.size > 0 || FAIL(error, "the file is empty");
}

/* Rewrites what importers are known to misread. That may leave nothing of a file of blanks. */
static bool prepare_text(weald_import *request, Bytes *bytes, weald_error *error) {
    if (request->format == WEALD_MODEL_OBJ) {
        return prepare_obj(request, bytes, error) && check_not_empty(request, error);
    }
    request->file = file_without_utf8_mark(request->file);
    return check_not_empty(request, error);
}

static Model *import(SourceFile *file, const weald_host *host, ReadBudget *budget,
                     weald_error *error) {
    Loading loading = {file->path ? file : file->named_by, host, budget, .model = NULL};
    weald_import request = {
        .file = {file->bytes.items, file->bytes.count, file->path},
        .read = read_named,
        .receive = receive,
        .library = &loading,
        .origin = loading.origin,
    };
    if (!check_not_empty(&request, error)) {
        return NULL;
    }
    if (!host->import_model) {
        error_set(error, "this program reads only packed models, as `weald show` writes them");
    } else if (model_check(&request, error) && prepare_text(&request, &file->bytes, error) &&
               host->import_model(host->user, &request, error)) {
        return loading.model;
    }
    model_release(loading.model);
    return NULL;
}

Model *model_file_load(const SourceFile *named_by, const char *name, const weald_host *host,
                       ReadBudget *budget, weald_error *error) {
    SourceFile file;
    Model *model = NULL;
    if (source_file_open_data(&file, named_by, name, host, budget, error)) {
        model = model_is_packed(&file.bytes)
                    ? model_unpack(&file.bytes, &budget->pixel_bytes, error)
                    : import(&file, host, budget, error);
        if (!model && file.path) {
            error_prefix(error, "%s", file.path);
        }
    }
    source_file_release(&file);
    return model;
}
