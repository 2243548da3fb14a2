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
    "species",     "speciescode", "speciesname", "spcode", "spp",   "sp", "commonname",
    "treespecies", "taxon",       "baumart",     "espece", "genus", NULL};
static const char *const height_names[] = {
    "height", "treeheight", "topheight", "totalheight", "ht", "h", "hoehe", "hhe", "hauteur", NULL};
static const struct {
    const char *ending;
    double metres;
} units[] = {{"", 1},       {"m", 1},     {"inm", 1},     {"metres", 1},
             {"meters", 1}, {"ft", FOOT}, {"feet", FOOT}, {"cm", 0.01}};

typedef struct Columns {
    int x, y, species, height; /* -1 for none */
    double height_unit;        /* m */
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
    char names[400] = "";
    for (size_t i = 0; i < row->count; i++) {
        text_list_add(names, sizeof names, text_excerpt(row->cells[i]).text);
    }
    return FAIL(error, "found no column for %s; its columns are: %s", keys,
                *names ? names : "none");
}

static bool find_header(const InventoryDef *def, TableRow *row, Columns *columns,
                        weald_error *error) {
    TableRow widest = {0};
    for (int i = 0; !is_header(row, &def->columns, columns); i++) {
        widest = row->count > widest.count ? *row : widest;
        if (i == TABLE_MAX_PREAMBLE || !table_next_row(def->file, row)) {
            return fail_columns(&widest, "inventory.columns.x and inventory.columns.y", error);
        }
    }
    columns->species = find_named(row, def->columns.species, species_names);
    columns->height = find_named(row, def->columns.height, height_names);
    columns->height_unit = unit_of(table_cell(row, columns->height));
    if (*def->columns.species && columns->species < 0) {
        return fail_columns(row, "inventory.columns.species", error);
    }
    return !*def->columns.height || columns->height >= 0 ||
           fail_columns(row, "inventory.columns.height", error);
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
    while (!mark && table_next_row(table, &row)) {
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

static weald_crs find_crs(const TreeList *list, const InventoryDef *def, const Columns *columns) {
    const bool is_own = *def->file->crs.code && !*def->columns.x;
    weald_crs crs = is_own ? def->file->crs : (weald_crs){0};
    if (*def->crs) {
        crs = (weald_crs){.in_degrees = looks_like_degrees(list)};
        snprintf(crs.code, sizeof crs.code, "%s", def->crs);
    }
    return !*crs.code && (columns->in_degrees || looks_like_degrees(list)) ? CRS_WGS_84 : crs;
}

bool tree_list_read(TreeList *list, const InventoryDef *def, const weald_host *host,
                    weald_error *error) {
    TableRow row = {0};
    Columns columns = {0};
    if (!find_header(def, &row, &columns, error)) {
        return false;
    }
    if (columns.species < 0 && !def->tree) {
        host_note(host,
                  "inventory.file has no column of species; name it in inventory.columns.species");
    }
    if (columns.height < 0) {
        host_note(host,
                  "inventory.file has no column of heights; name it in inventory.columns.height");
    }
    columns.decimal_mark = find_decimal_mark(def->file, row, &columns);
    char unplaced[80] = "";
    while (table_next_row(def->file, &row)) {
        ListedTree tree;
        if (is_summary(&row) ||
            (is_missing(table_cell(&row, columns.x)) && is_missing(table_cell(&row, columns.y)))) {
            text_list_add(unplaced, sizeof unplaced, number_text((double)row.number).text);
        } else if (!read_row(&row, &columns, &tree, error) ||
                   !ARRAY_PUSH(&list->trees, tree, error)) {
            return false;
        }
    }
    if (list->trees.count == 0) {
        return FAIL(error, "it has a header, but no trees");
    }
    if (*unplaced) {
        host_note(host, "inventory.file: totals and rows with no position are left out: row %s",
                  unplaced);
    }
    list->crs = find_crs(list, def, &columns);
    return true;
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
