/* Finds the JSON or the image that a name stands for: a built-in, or a file from the host. */
#pragma once

#include "formats/image/bitmap.h"
#include "formats/json/json.h"
#include "formats/table/table.h"
#include "settings/param.h"

/* What one call may still read, over all the files that it leads to. */
typedef struct ReadBudget {
    size_t files, bytes, values;
    size_t pixel_bytes; /* of decoded images */
} ReadBudget;

typedef struct SourceFile SourceFile;

struct SourceFile {
    const SourceFile *named_by; /* NULL for the first */
    char *path;                 /* a built-in's is its name */
    const char *built_in;       /* its text, or NULL */
    Bytes bytes;
    JsonDocument json;
};

ReadBudget read_budget(void);

/* Reads the bytes that `name` stands for in the file `named_by`, which may be NULL.
 * `kind` is as for builtin_text(). Release the file whether or not this succeeds. */
bool source_file_open(SourceFile *file, const SourceFile *named_by, const char *name, int kind,
                      const weald_host *host, ReadBudget *budget, weald_error *error);

/* Likewise for a path or a data: URI, which is never a built-in. A data: URI has no path. */
bool source_file_open_data(SourceFile *file, const SourceFile *named_by, const char *name,
                           const weald_host *host, ReadBudget *budget, weald_error *error);

/* Fills file->json. */
bool source_file_parse(SourceFile *file, ReadBudget *budget, weald_error *error);

/* Its name without the folder or the extension, or nothing if that could not be typed as a name. */
void source_file_stem(const SourceFile *file, char stem[NAME_SIZE]);

void source_file_release(SourceFile *file);

/* Loads the image that a path or a data: URI stands for in the file `named_by`, which may
 * be NULL. */
Bitmap *source_file_image(const SourceFile *named_by, const char *name, const weald_host *host,
                          ReadBudget *budget, weald_error *error);

/* Likewise for a table. */
Table *source_file_table(const SourceFile *named_by, const char *name, const weald_host *host,
                         ReadBudget *budget, weald_error *error);
