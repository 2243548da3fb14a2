#include "world/inventory/tree_list.h"

#include <stdio.h>

#include "base/text.h"
#include "formats/grid/crs.h"
#include "formats/json/number.h"
#include "world/inventory/cells.h"
#include "world/inventory/columns.h"

#define WIDEST_IN_DEGREES 0.5 /* a list of trees that is narrower than this is not in metres */

/* A spreadsheet often ends in one. */
static bool is_summary(const TableRow *row) {
    static const char *const words[] = {"total", "totals", "sum", "mean", "average", NULL};
    return text_find(words, cell_plain_name(table_cell(row, 0)).text) >= 0;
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
    if (!cell_number(table_cell(row, columns->x), columns->decimal_mark, &tree->x) ||
        fabs(tree->x) > farthest) {
        return fail_cell(row, columns->x, "x", "a coordinate", error);
    }
    if (!cell_number(table_cell(row, columns->y), columns->decimal_mark, &tree->y) ||
        fabs(tree->y) > farthest) {
        return fail_cell(row, columns->y, "y", "a coordinate", error);
    }
    const char *cell = table_cell(row, columns->height);
    double height = 0;
    if ((!cell_is_missing(cell) && !cell_number(cell, columns->decimal_mark, &height)) ||
        height < 0 || height * columns->height_unit > MAX_LISTED_HEIGHT) {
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
    crs->unit = fabs(metres / METRES_IN_FOOT - 1.0) < likeness ? METRES_IN_FOOT : 0;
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
    while (table_next_in_part(table, &row)) {
        ListedTree tree;
        if (is_summary(&row) || (cell_is_missing(table_cell(&row, columns->x)) &&
                                 cell_is_missing(table_cell(&row, columns->y)))) {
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
    if (!columns_find(def, host, &header, &columns, error)) {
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
