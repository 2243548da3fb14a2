#include "world/inventory/columns.h"

#include <string.h>

#include "base/text.h"
#include "formats/grid/crs.h"
#include "world/inventory/cells.h"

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
} units[] = {{"", 1},
             {"m", 1},
             {"inm", 1},
             {"metres", 1},
             {"meters", 1},
             {"inmetres", 1},
             {"inmeters", 1},
             {"ft", METRES_IN_FOOT},
             {"inft", METRES_IN_FOOT},
             {"feet", METRES_IN_FOOT},
             {"infeet", METRES_IN_FOOT},
             {"dm", 0.1},
             {"cm", 0.01},
             {"incm", 0.01},
             {"mm", 0.001}};

/* The column with that name, and perhaps a unit after it. */
static int find_column(const TableRow *row, const char *name) {
    for (size_t i = 0; i < row->count; i++) {
        if (text_matches(row->cells[i], name)) {
            return (int)i;
        }
    }
    const PlainName wanted = cell_plain_name(name);
    const size_t length = strlen(wanted.text);
    for (size_t i = 0; length > 0 && i < row->count; i++) {
        const PlainName word = cell_plain_name(row->cells[i]);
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

/* A last word that is a unit decides, so that "CHM_m" is not in millimetres. */
static double unit_of(const char *heading) {
    const PlainName last = cell_last_word(heading);
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (strcmp(last.text, units[i].ending) == 0) {
            return units[i].metres;
        }
    }
    const PlainName whole = cell_plain_name(heading);
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (units[i].metres != 1 && text_ends_with(whole.text, units[i].ending)) {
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

static bool find_header(const InventoryDef *def, const weald_host *host, TableRow *header,
                        Columns *columns, weald_error *error) {
    TableRow widest = {0};
    int best = -1;
    int headers = 0;
    int tries = TABLE_MAX_PREAMBLE;
    for (TableRow row = {0}; table_next_row(def->file, &row); tries--) {
        tries = table_starts_part(&row) ? TABLE_MAX_PREAMBLE + 1 : tries;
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

static char find_decimal_mark(const Table *table, TableRow row, const Columns *columns) {
    const int numbers[] = {columns->x, columns->y, columns->height};
    char mark = 0;
    while (!mark && table_next_in_part(table, &row)) {
        for (size_t i = 0; !mark && i < COUNT_OF(numbers); i++) {
            mark = cell_decimal_mark(table_cell(&row, numbers[i]));
        }
    }
    return mark;
}

bool columns_find(const InventoryDef *def, const weald_host *host, TableRow *header,
                  Columns *columns, weald_error *error) {
    if (!find_header(def, host, header, columns, error)) {
        return false;
    }
    columns->decimal_mark = find_decimal_mark(def->file, *header, columns);
    return true;
}
