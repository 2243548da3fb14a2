#include "world/inventory/tree_list.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "formats/grid/crs.h"
#include "formats/json/number.h"

#define FOOT 0.3048 /* m */
#define GROUP_DIGITS 3
#define WIDEST_IN_DEGREES 0.5 /* a list of trees that is narrower than this is not in metres */

/* Names are in lower case, with only their letters and digits. The likelier come first. */
static const struct {
    const char *x, *y;
    bool in_degrees;
} places[] = {
    {"geometryx", "geometryy", false},
    {"utmx", "utmy", false},
    {"utme", "utmn", false},
    {"easting", "northing", false},
    {"eastings", "northings", false},
    {"east", "north", false},
    {"longitude", "latitude", true},
    {"lon", "lat", true},
    {"long", "lat", true},
    {"lng", "lat", true},
    {"x", "y", false},
    {"pointx", "pointy", false},
    {"xcoord", "ycoord", false},
    {"posx", "posy", false},
    {"rechtswert", "hochwert", false},
    {"e", "n", false},
};
static const char *const species_names[] = {
    "species",     "speciescode",    "speciesname",   "spcode",    "spp",   "sp",      "commonname",
    "treespecies", "scientificname", "botanicalname", "latinname", "taxon", "baumart", "espece",
    "espce",       "essence",        "genus",         "name",      NULL};
static const char *const height_names[] = {"height",  "treeheight", "topheight", "totalheight",
                                           "ht",      "h",          "hoehe",     "hhe",
                                           "baumhhe", "hauteur",    NULL};
static const struct {
    const char *ending;
    double metres;
} units[] = {{"", 1},          {"m", 1},        {"inm", 1},   {"metres", 1},  {"meters", 1},
             {"inmetres", 1},  {"inmeters", 1}, {"ft", FOOT}, {"inft", FOOT}, {"feet", FOOT},
             {"infeet", FOOT}, {"dm", 0.1},     {"cm", 0.01}, {"incm", 0.01}, {"mm", 0.001}};

typedef struct Columns {
    int x, y, species, height;      /* -1 for none */
    double height_unit, place_unit; /* m */
    size_t count;
    bool in_degrees;
    char decimal_mark; /* 0 if the table does not show which it is */
} Columns;

typedef struct Word {
    char text[NAME_SIZE];
} Word;

static Word plain_name(const char *text) {
    Word word = {0};
    for (size_t length = 0; *text && length + 1 < NAME_SIZE; text++) {
        if ((unsigned char)*text < 0x80 && isalnum(*text)) {
            word.text[length++] = (char)tolower(*text);
        }
    }
    return word;
}

/* The column with that name, and perhaps a unit after it. */
static int find_column(const TableRow *row, const char *name) {
    for (size_t i = 0; i < row->count; i++) {
        if (text_matches(row->cells[i], name)) {
            return (int)i;
        }
    }
    const Word wanted = plain_name(name);
    const size_t length = strlen(wanted.text);
    for (size_t i = 0; length > 0 && i < row->count; i++) {
        const Word word = plain_name(row->cells[i]);
        for (size_t unit = 0;
             strncmp(word.text, wanted.text, length) == 0 && unit < COUNT_OF(units); unit++) {
            if (strcmp(word.text + length, units[unit].ending) == 0) {
                return (int)i;
            }
        }
    }
    return -1;
}

static int find_named(const TableRow *row, const char *given, const char *const *usual) {
    int column = *given ? find_column(row, given) : -1;
    for (; !*given && column < 0 && *usual; usual++) {
        column = find_column(row, *usual);
    }
    return column;
}

static double unit_of(const char *heading) {
    const Word word = plain_name(heading);
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (units[i].metres != 1 && text_ends_with(word.text, units[i].ending)) {
            return units[i].metres;
        }
    }
    return 1;
}

static bool is_header(const TableRow *row, const ColumnsDef *def, Columns *columns) {
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        columns->x = find_column(row, *def->x ? def->x : places[i].x);
        columns->y = find_column(row, *def->y ? def->y : places[i].y);
        columns->in_degrees = places[i].in_degrees && !*def->x;
        if (columns->x >= 0 && columns->y >= 0) {
            return true;
        }
    }
    return false;
}

static bool fail_columns(const TableRow *row, const char *keys, weald_error *error) {
    char names[TEXT_LIST_SIZE] = "";
    for (size_t i = 0; i < row->count; i++) {
        text_list_add(names, sizeof names, text_excerpt(row->cells[i]).text);
    }
    return FAIL(error, "found no column for %s; its columns are: %s", keys,
                *names ? names : "none");
}

static bool starts_part(const TableRow *row) {
    return row->number == 0;
}

static bool next_in_part(const Table *table, TableRow *row) {
    return table_next_row(table, row) && !starts_part(row);
}

/* How many of its species and its heights a header has, or -1 if the row is none. */
static int read_header(const TableRow *row, const ColumnsDef *def, Columns *columns) {
    if (!is_header(row, def, columns)) {
        return -1;
    }
    columns->count = row->count;
    columns->species = find_named(row, def->species, species_names);
    columns->height = find_named(row, def->height, height_names);
    columns->height_unit = unit_of(table_cell(row, columns->height));
    columns->place_unit = unit_of(table_cell(row, columns->x));
    return (columns->species >= 0) + (columns->height >= 0);
}

/* Of the first sheet or layer that says most about its trees. */
static bool find_header(const InventoryDef *def, const weald_host *host, TableRow *header,
                        Columns *columns, weald_error *error) {
    TableRow widest = {0};
    int best = -1;
    int headers = 0;
    int tries = TABLE_MAX_PREAMBLE;
    for (TableRow row = {0}; table_next_row(def->file, &row); tries--) {
        tries = starts_part(&row) ? TABLE_MAX_PREAMBLE + 1 : tries;
        Columns found = {0};
        const int worth = tries > 0 ? read_header(&row, &def->columns, &found) : -1;
        if (worth > best) {
            best = worth;
            *header = row;
            *columns = found;
        }
        headers += worth >= 0;
        tries = worth >= 0 ? 0 : tries;
        if (tries > 0 && row.count > widest.count) {
            widest = row;
        }
    }
    if (best < 0) {
        return fail_columns(&widest, "inventory.columns.x and inventory.columns.y", error);
    }
    if (headers > 1) {
        host_note(host,
                  "inventory.file has %d sheets or layers with positions, and only one is planted; "
                  "put all the trees in one",
                  headers);
    }
    if (*def->columns.species && columns->species < 0) {
        return fail_columns(header, "inventory.columns.species", error);
    }
    return !*def->columns.height || columns->height >= 0 ||
           fail_columns(header, "inventory.columns.height", error);
}

/* The decimal mark, if the number shows it: 1,234 does not, but 1,23 and 1234,567 do. */
static char mark_shown(const char *cell) {
    const char *comma = strrchr(cell, ',');
    const char *point = strrchr(cell, '.');
    const char *last = !comma || (point && point > comma) ? point : comma;
    if (!last || strchr(cell, *last) != last) {
        return 0;
    }
    const char *digits = cell + strspn(cell, "+- ");
    const bool may_group = strspn(last + 1, "0123456789") == GROUP_DIGITS &&
                           last - digits <= GROUP_DIGITS && *digits != '0';
    return (char)(may_group ? 0 : *last);
}

static char find_decimal_mark(const Table *table, TableRow row, const Columns *columns) {
    const int numbers[] = {columns->x, columns->y, columns->height};
    char mark = 0;
    while (!mark && next_in_part(table, &row)) {
        for (size_t i = 0; !mark && i < COUNT_OF(numbers); i++) {
            mark = mark_shown(table_cell(&row, numbers[i]));
        }
    }
    return mark;
}

/* Takes either decimal mark, groups of thousands, a typeset minus, and an "m" at the end. */
static bool parse_cell(const char *cell, char table_mark, double *number) {
    static const char *const gaps[] = {" ", "'", "\xc2\xa0", "\xe2\x80\xaf", "\xe2\x80\x99"};
    static const char minus[] = "\xe2\x88\x92";
    const int mark = mark_shown(cell) ? mark_shown(cell) : table_mark;
    char text[NAME_SIZE];
    size_t length = 0;
    while (*cell && strcmp(cell, "m") != 0 && length < sizeof text) {
        size_t skipped = 0;
        for (size_t i = 0; !isdigit((unsigned char)*cell) && i < COUNT_OF(gaps); i++) {
            skipped += strncmp(cell, gaps[i], strlen(gaps[i])) == 0 ? strlen(gaps[i]) : 0;
        }
        const bool is_mark = *cell == ',' || *cell == '.';
        if (strncmp(cell, minus, strlen(minus)) == 0) {
            text[length++] = '-';
            skipped = strlen(minus);
        } else if (is_mark && mark && *cell != mark &&
                   strspn(cell + 1, "0123456789") == GROUP_DIGITS) {
            skipped = 1;
        } else if (skipped == 0) {
            text[length++] = (char)(is_mark ? '.' : *cell);
        }
        cell += MAX(skipped, 1);
    }
    return length < sizeof text && number_parse(text, length, number);
}

static bool is_missing(const char *cell) {
    static const char *const marks[] = {"",     "-",   "?",    "na",   "n/a",
                                        "#n/a", "nan", "null", "none", NULL};
    return text_find(marks, cell) >= 0;
}

/* A spreadsheet often ends in one. */
static bool is_summary(const TableRow *row) {
    static const char *const words[] = {"total", "totals", "sum", "mean", "average", NULL};
    return text_find(words, plain_name(table_cell(row, 0)).text) >= 0;
}

static bool fail_cell(const TableRow *row, int column, const char *role, const char *expected,
                      weald_error *error) {
    return FAIL(error, "row %zu has \"%s\" as its %s; expected %s", row->number,
                text_excerpt(table_cell(row, column)).text, role, expected);
}

static bool read_row(const TableRow *row, const Columns *columns, ListedTree *tree,
                     weald_error *error) {
    const double farthest = 1e9;
    *tree = (ListedTree){.species = table_cell(row, columns->species), .row = row->number};
    if (!parse_cell(table_cell(row, columns->x), columns->decimal_mark, &tree->x) ||
        fabs(tree->x) > farthest) {
        return fail_cell(row, columns->x, "x", "a coordinate", error);
    }
    if (!parse_cell(table_cell(row, columns->y), columns->decimal_mark, &tree->y) ||
        fabs(tree->y) > farthest) {
        return fail_cell(row, columns->y, "y", "a coordinate", error);
    }
    const char *cell = table_cell(row, columns->height);
    double height = 0;
    if ((!is_missing(cell) && !parse_cell(cell, columns->decimal_mark, &height)) || height < 0 ||
        height * columns->height_unit > MAX_LISTED_HEIGHT) {
        return fail_cell(row, columns->height, "height", "0 to 150 m, or nothing", error);
    }
    tree->height = height > 0 ? height * columns->height_unit : NAN;
    return true;
}

static bool looks_like_degrees(const TreeList *list) {
    const ListedTree *first = list->trees.items;
    double spread = 0;
    for (const ListedTree *tree = first; tree < first + list->trees.count; tree++) {
        spread = MAX(spread, MAX(fabs(tree->x - first->x), fabs(tree->y - first->y)));
    }
    return spread > 0 && spread < WIDEST_IN_DEGREES && fabs(first->x) <= 180 &&
           fabs(first->y) <= 90;
}

/* A code does not say what its unit is, so one step east is measured on the globe. */
static void measure_unit(weald_crs *crs, const ListedTree *tree, const weald_host *host) {
    const double step = 0.1;      /* units */
    const double likeness = 0.05; /* far more than a local projection stretches by */
    double ends[] = {tree->x, tree->y, tree->x + step, tree->y};
    weald_error ignored; /* a code that is needed and unknown is refused when it is used */
    if (!host->reproject ||
        !host->reproject(host->user, crs->code, CRS_WGS_84.code, ends, 2, &ignored) ||
        !isfinite(ends[0] + ends[1] + ends[2] + ends[3])) {
        return;
    }
    const Point degree = crs_metres_per_unit(&CRS_WGS_84, ends[1]);
    const double metres =
        sqrt(square((ends[2] - ends[0]) * degree.x) + square((ends[3] - ends[1]) * degree.z)) /
        step;
    crs->in_degrees = fabs(metres / degree.x - 1.0) < likeness;
    crs->unit = fabs(metres / FOOT - 1.0) < likeness ? FOOT : 0;
}

static weald_crs find_crs(const TreeList *list, const InventoryDef *def, const Columns *columns,
                          const weald_host *host) {
    const bool is_own = *def->file->crs.code && !*def->columns.x;
    weald_crs crs = is_own ? def->file->crs : (weald_crs){0};
    if (*def->crs) {
        crs = (weald_crs){.in_degrees = looks_like_degrees(list)};
        snprintf(crs.code, sizeof crs.code, "%s", def->crs);
        measure_unit(&crs, list->trees.items, host);
    } else if (!is_own) {
        crs.unit = columns->place_unit != 1 ? columns->place_unit : def->file->crs.unit;
    }
    return !*crs.code && (columns->in_degrees || looks_like_degrees(list)) ? CRS_WGS_84 : crs;
}

/* The numbers of rows, for a note. */
typedef struct RowList {
    char text[80];
} RowList;

static void add_row_number(RowList *rows, size_t number) {
    text_list_add(rows->text, sizeof rows->text, number_text((double)number).text);
}

static bool is_at_zero(const ListedTree *tree) {
    return tree->x == 0 && tree->y == 0;
}

/* Databases write 0, 0 for no position, and it would draw the list's middle far from its trees. */
static void drop_null_places(TreeList *list, RowList *unplaced) {
    const ListedTree *first = NULL;
    double spread = 0;
    for (size_t i = 0; i < list->trees.count; i++) {
        const ListedTree *tree = &list->trees.items[i];
        if (!is_at_zero(tree)) {
            first = first ? first : tree;
            spread = MAX(spread, MAX(fabs(tree->x - first->x), fabs(tree->y - first->y)));
        }
    }
    const double far = 1000.0; /* m, past the list's own width */
    const double distance = first ? MAX(fabs(first->x), fabs(first->y)) : 0;
    const bool is_in_degrees = spread > 0 && spread < WIDEST_IN_DEGREES && distance > 2.0 * spread;
    if (!is_in_degrees && distance < spread + far) {
        return;
    }
    size_t kept = 0;
    for (size_t i = 0; i < list->trees.count; i++) {
        if (is_at_zero(&list->trees.items[i])) {
            add_row_number(unplaced, list->trees.items[i].row);
        } else {
            list->trees.items[kept++] = list->trees.items[i];
        }
    }
    list->trees.count = kept;
}

static bool read_rows(TreeList *list, const Table *table, TableRow row, const Columns *columns,
                      const weald_host *host, weald_error *error) {
    RowList unplaced = {0};
    RowList overlong = {0};
    while (next_in_part(table, &row)) {
        ListedTree tree;
        if (is_summary(&row) || (is_missing(table_cell(&row, columns->x)) &&
                                 is_missing(table_cell(&row, columns->y)))) {
            add_row_number(&unplaced, row.number);
        } else if (!read_row(&row, columns, &tree, error) ||
                   !ARRAY_PUSH(&list->trees, tree, error)) {
            return false;
        } else if (row.count > columns->count) {
            add_row_number(&overlong, row.number);
        }
    }
    drop_null_places(list, &unplaced);
    if (*unplaced.text) {
        host_note(host, "inventory.file: totals and rows with no position are left out: row %s",
                  unplaced.text);
    }
    if (*overlong.text) {
        host_note(host,
                  "inventory.file: rows have more cells than the header, and are misread if a "
                  "comma in a name or a number is not in quotes: row %s",
                  overlong.text);
    }
    return list->trees.count > 0 || FAIL(error, "it has a header, but no trees with a position");
}

static bool check_degrees(const TreeList *list, weald_error *error) {
    for (size_t i = 0; list->crs.in_degrees && i < list->trees.count; i++) {
        const ListedTree *tree = &list->trees.items[i];
        if (fabs(tree->x) > 360 || fabs(tree->y) > 90) {
            return FAIL(
                error,
                "row %zu has longitude %.9g and latitude %.9g; expected degrees. If the "
                "columns are swapped or hold something else, name them in inventory.columns",
                tree->row, tree->x, tree->y);
        }
    }
    return true;
}

bool tree_list_read(TreeList *list, const InventoryDef *def, const weald_host *host,
                    weald_error *error) {
    TableRow header = {0};
    Columns columns = {0};
    if (!find_header(def, host, &header, &columns, error)) {
        return false;
    }
    list->has_species = columns.species >= 0;
    list->has_heights = columns.height >= 0;
    if (!list->has_species && (!def->tree || def->species.count > 0)) {
        host_note(host,
                  "inventory.file has no column of species; name it in inventory.columns.species");
    }
    if (!list->has_heights) {
        host_note(host,
                  "inventory.file has no column of heights; name it in inventory.columns.height");
    }
    columns.decimal_mark = find_decimal_mark(def->file, header, &columns);
    if (!read_rows(list, def->file, header, &columns, host, error)) {
        return false;
    }
    list->crs = find_crs(list, def, &columns, host);
    return check_degrees(list, error);
}

Table *tree_list_table(const TreeList *list, const char *name, weald_error *error) {
    static const char *const header[] = {"x", "y", "species", "height"};
    Bytes file = {0};
    bool ok = table_pack_header(&file, &list->crs, error) &&
              table_pack_row(&file, 0, header, COUNT_OF(header), error);
    for (size_t i = 0; ok && i < list->trees.count; i++) {
        const ListedTree *tree = &list->trees.items[i];
        const NumberText numbers[] = {number_text(tree->x), number_text(tree->y),
                                      number_text(is_set(tree->height) ? tree->height : 0)};
        const char *const cells[] = {numbers[0].text, numbers[1].text, tree->species,
                                     numbers[2].text};
        ok = table_pack_row(&file, tree->row, cells, COUNT_OF(cells), error);
    }
    Table *table = ok ? table_open(&file, name, error) : NULL;
    free(file.items);
    return table;
}
