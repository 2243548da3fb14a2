/* Parameter tables. A module's settings are a plain struct, its "def", and one table beside it.
 * The table is the only home of defaults, ranges, units and help: reading files, --set, error
 * messages, `show` and the schema all come from it. A new setting is one field and one row. */
#pragma once

#include "base/memory.h"
#include "base/vec.h"
#include "formats/json/json.h"
#include "formats/model/model.h"
#include "formats/table/table.h"

#define NAME_SIZE 64 /* bytes, with the final zero */

#define NO_COLOR UINT32_MAX /* an optional colour that is not set */

/* Each type gives the C type of the def's field. */
typedef enum ParamType {
    PARAM_NUMBER,     /* double, or float if the row says so */
    PARAM_INT,        /* int */
    PARAM_BOOL,       /* bool */
    PARAM_CHOICE,     /* int: an index into `choices` */
    PARAM_COLOR,      /* uint32_t: sRGB 0xrrggbb */
    PARAM_NAME,       /* char[NAME_SIZE], or for longer text char[limit + 1] */
    PARAM_POINTS,     /* PointList, written [[x, z], ...]; `min` and `max` bound each number */
    PARAM_IMAGE,      /* a pointer to a Bitmap, or NULL; written as a path or a data: URI */
    PARAM_MODEL,      /* a pointer to a Model, or NULL; written likewise */
    PARAM_TABLE_FILE, /* a pointer to a Table, or NULL; written likewise */
    PARAM_GROUP,      /* the def that `table` describes */
    PARAM_MAP,        /* ParamMap of the defs that `table` describes, written as an object */
    PARAM_SOURCE, /* a pointer to the def that `table` describes, or NULL; written as a built-in's
                     name, a file's path or an object */
} ParamType;

/* What a point that is written as an object may give besides its x and z. Each is optional. */
typedef struct PointDetail {
    double height;  /* m */
    double turn;    /* degrees about +Y */
    double variant; /* a whole number */
    double scale;
    double form; /* an index into its row's `choices` */
} PointDetail;

#define NO_DETAIL ((PointDetail){NAN, NAN, NAN, NAN, NAN})

#define LEAST_PLACED_HEIGHT 0.02 /* m */
#define LEAST_PLACED_SCALE 0.01

typedef struct PointList {
    Point *items;
    size_t count;
    PointDetail *details; /* NULL if no point has any */
} PointList;

static inline PointDetail point_detail(const PointList *list, size_t index) {
    return list->details ? list->details[index] : NO_DETAIL;
}

/* Gives every point room for its details, if they have none yet. */
bool points_add_details(PointList *list, weald_error *error);

/* Named defs, in the order first written. Each def begins with `char name[NAME_SIZE]`. */
typedef struct ParamMap {
    void *items;
    size_t count;
} ParamMap;

typedef struct ParamTable ParamTable;
struct Json;

/* What a PARAM_NAME row does if it names a built-in to start from: it fills a group beside it with
 * the values which that built-in has there, before the rest of its object is read. */
typedef struct Preset {
    const ParamTable *source; /* of the built-ins */
    const char *holder;       /* the key, in `source`, of the group that holds the row */
    const char *fills;        /* the key of the group beside the row */
    const char *also_fills; /* that of another, or NULL. Without the built-in, it stays as it is. */
    /* Optional. It is shown the built-in's `holder`, to keep what no row of `def` does. */
    void (*keep)(void *def, const struct Json *holder);
} Preset;

/* A stored file has every value of the groups that a preset fills, and beside them, under this key,
 * the name that the row had. If the row has been edited since, only the values that differ from
 * that built-in's are read. */
#define PRESET_ORIGIN_KEY "copiedFrom"

typedef enum NeedKind {
    NEED_ON,     /* it is set, if it is optional; or else neither false nor 0 */
    NEED_OFF,    /* the opposite */
    NEED_CHOICE, /* it is one of `choices` */
} NeedKind;

/* What another setting must be for a row to act. That is the nearest other row with `key`: beside
 * this one, or else beside whatever holds it. Where there is none, the row always acts. */
typedef struct Need {
    const char *key; /* NULL if the row needs nothing */
    NeedKind kind;
    const char *const *choices; /* ends with NULL */
    const char *hint;           /* ends the note, or is NULL */
} Need;

#define ONLY_WITH(other) .need = {.key = (other), .kind = NEED_ON}
#define ONLY_WITHOUT(other) .need = {.key = (other), .kind = NEED_OFF}
#define ONLY_IF(other, ...)                                                                        \
    .need = {                                                                                      \
        .key = (other), .kind = NEED_CHOICE, .choices = (const char *const[]){__VA_ARGS__, NULL}}

typedef struct Param {
    const char *key;
    ParamType type;
    size_t offset;
    bool is_float;  /* a PARAM_NUMBER that is kept in single precision */
    int count;      /* above 0, the field is an array of so many numbers, written [a, b] */
    bool per_level; /* that array may also be written {"0": a, "2": c}, or as one number for all */
    /* The default, as it would be typed after `--set key=`. A number or a colour without one is
     * optional: it is NaN or NO_COLOR until it is set, and null unsets it. */
    const char *initial;
    double min, max; /* for a map or a list of points, `limit` bounds the count */
    size_t limit;
    /* Ends with NULL. A PARAM_NUMBER also takes these names, for 0, 1 and so on. */
    const char *const *choices;
    /* The key of a choice beside this row. Giving this row a value also sets that choice to this
     * row's key, unless the same object sets it. */
    const char *chooses;
    bool is_ground;        /* a PARAM_IMAGE that also takes a raw file of any shape */
    bool has_details;      /* a PARAM_POINTS whose points may have a PointDetail */
    const char *shorthand; /* the key that a map's entry stands for, if it does not name that key */
    /* A PARAM_MAP that is written [{...}, ...], and whose entries are named by their indices. */
    bool is_list;
    /* A PARAM_MAP of PathNumber, written {"a.b": 1}, holds values for the numbers of this table. */
    const ParamTable *numbers_of;
    const Preset *preset;
    Need need;
    const ParamTable *table;
    const char *unit;
#ifdef WEALD_WITHOUT_HELP
    _Alignas(char *) bool help; /* drops the text, for a page, which has no schema to show it */
#else
    const char *help;
#endif
    /* For an editor. */
    double usual[2]; /* the range for a slider, where `min` to `max` is too wide for one */
    bool main;       /* one of the few that matter most, which are shown first */
} Param;

struct ParamTable {
    const Param *params;
    size_t count;
    size_t size; /* of the def */
    /* May be NULL. Hears of each object once it has been read into the def. */
    void (*observe)(void *def, const Json *object, bool is_built_in);
};

#define PARAM_TABLE(Def, rows)                                                                     \
    { .params = (rows), .count = COUNT_OF(rows), .size = sizeof(Def) }

/* Opens a row: its key, its type, and the field that it fills. */
#define PARAM(name, param_type, Def, field)                                                        \
    .key = (name), .type = (param_type), .offset = offsetof(Def, field)

#define PARAM_FLOAT(name, Def, field) PARAM(name, PARAM_NUMBER, Def, field), .is_float = true

static inline bool is_set(double optional) {
    return !isnan(optional);
}

/* Fills a def with its defaults, overwriting what was there. Allocates nothing. */
void params_reset(const ParamTable *table, void *def);

/* Makes `copy`, which holds nothing yet, a deep copy. After a failure it still holds nothing. */
bool params_copy(const ParamTable *table, void *copy, const void *def, weald_error *error);

/* Frees what the def points to. */
void params_release(const ParamTable *table, void *def);

/* The row with that key, or NULL. */
const Param *params_find(const ParamTable *table, const char *key);

/* The field of `def` that a row fills. */
void *param_field(const Param *param, const void *def);

/* Frees what one field points to, and leaves it empty. */
void param_release(const Param *param, void *field);

/* A number, or one of an array of them, in a PARAM_NUMBER or PARAM_INT field. */
double param_get_number(const Param *param, const void *field, int index);
void param_put_number(const Param *param, void *field, int index, double number);

static inline bool param_is_optional(const Param *param) {
    return (param->type == PARAM_NUMBER || param->type == PARAM_COLOR) && !param->initial;
}

/* A row that gives no range takes any finite number. */
static inline bool param_is_bounded(const Param *param) {
    return param->min < param->max && (isfinite(param->min) || isfinite(param->max));
}

/* A map's def by its index, or by its name; NULL if there is none of that name. */
void *param_map_entry(const ParamTable *table, const ParamMap *map, size_t index);
void *param_map_find(const ParamTable *table, const ParamMap *map, const char *name);
