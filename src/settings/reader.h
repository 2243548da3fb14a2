/* Reads JSON into defs, through their tables. A value changes only what it mentions, so objects
 * merge into groups, maps and sources. After a failure the def is partly changed, but whole. */
#pragma once

#include "formats/json/json.h"
#include "settings/param.h"

typedef struct Reader Reader;

/* Reads a PARAM_SOURCE's name, path or object into `*def`, which points to its present
 * settings, or is NULL. */
typedef bool SourceReader(Reader *reader, const Param *param, const Json *value, void **def);

/* Loads the image that a PARAM_IMAGE's path or data: URI stands for; NULL after a failure. */
typedef Bitmap *ImageReader(Reader *reader, const char *name);

/* Likewise for a PARAM_MODEL. */
typedef Model *ModelReader(Reader *reader, const char *name);

/* Likewise for a PARAM_TABLE_FILE. */
typedef Table *TableReader(Reader *reader, const char *name);

/* Reads the member of `object` for a row of `table` that has a preset. */
typedef bool PresetReader(Reader *reader, const ParamTable *table, const Param *param,
                          const Json *object, void *def);

struct Reader {
    const char *file; /* for messages; NULL where the values come from no file */
    char path[256];   /* the key being read, as in "grass.height" */
    SourceReader *read_source;
    ImageReader *read_image;
    ModelReader *read_model;
    TableReader *read_table;
    PresetReader *read_preset;
    void *context;          /* for those five */
    const weald_host *host; /* hears doubts about a Weald file's values; otherwise NULL */
    bool is_built_in;       /* the values are not the user's */
    weald_error *error;
};

/* Reads an object's members. `others`, a list that ends with NULL, or NULL, holds keys that the
 * caller deals with itself. */
bool params_read(Reader *reader, const ParamTable *table, const char *const *others,
                 const Json *object, void *def);

/* Reads only those of an object's values that differ from the ones in `origin`, another def. */
bool params_read_changes(Reader *reader, const ParamTable *table, const Json *object,
                         const void *origin, void *def);

/* Adds a key to the path, and returns the mark that reader_leave takes it back to. */
size_t reader_enter(Reader *reader, const char *key);
void reader_leave(Reader *reader, size_t mark);

/* Puts "FILE:LINE: " before the message. */
void reader_locate(Reader *reader, const Json *value);

/* Blames the key being read for a failure to load what it names. Returns false. */
bool reader_blame(Reader *reader, const Json *value);

#define READER_FAIL(reader, value, ...)                                                            \
    (error_set((reader)->error, __VA_ARGS__), reader_locate((reader), (value)), false)

/* Fails with "PATH is VALUE; expected ...". */
bool reader_expected(Reader *reader, const Json *value, const char *expected);

/* The same, for a list from text_list_add(). */
bool reader_expected_one_of(Reader *reader, const Json *value, const char *list);

/* Fails if the member's key comes again in its object. */
bool reader_check_once(Reader *reader, const Json *member);

/* Whether a preset's row names another built-in than the one whose values were stored beside it. */
bool preset_was_edited(const Param *param, const Json *object);
