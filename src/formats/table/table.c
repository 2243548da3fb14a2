#include "formats/table/table.h"

#include <string.h>

#include "base/limits.h"
#include "formats/grid/crs.h"
#include "formats/marks.h"

#define MARK "WEALDTB1"

typedef struct Header {
    char mark[sizeof MARK - 1];
    weald_crs crs;
} Header;

typedef struct RowHeader {
    uint32_t number, count;
} RowHeader;

bool table_is_packed(const Bytes *file) {
    return file->count >= sizeof(Header) && bytes_start_with(file, MARK);
}

bool table_pack_header(Bytes *file, const weald_crs *crs, weald_error *error) {
    const Header header = {MARK, *crs};
    if (file->count == 0) {
        return bytes_append(file, &header, sizeof header, error);
    }
    memcpy(file->items, &header, sizeof header);
    return true;
}

bool table_pack_row(Bytes *file, size_t number, const char *const *cells, size_t count,
                    weald_error *error) {
    const RowHeader header = {(uint32_t)number, (uint32_t)MIN(count, TABLE_MAX_COLUMNS)};
    bool ok = bytes_append(file, &header, sizeof header, error);
    for (size_t i = 0; ok && i < header.count; i++) {
        const size_t size = strlen(cells[i]) + 1;
        ok = file_check_size("the table", (uint64_t)file->count + size, error) &&
             bytes_append(file, cells[i], size, error);
    }
    return ok;
}

bool table_check_rows(size_t count, weald_error *error) {
    return count <= WEALD_MAX_TABLE_ROWS + TABLE_MAX_PREAMBLE ||
           FAIL(error, "the table has more than the limit of %d rows", WEALD_MAX_TABLE_ROWS);
}

bool table_next_row(const Table *table, TableRow *row) {
    const Bytes *file = &table->file;
    size_t at = MAX(row->next, sizeof(Header));
    RowHeader header;
    if (file->count - at < sizeof header) {
        return false;
    }
    memcpy(&header, file->items + at, sizeof header);
    at += sizeof header;
    for (row->count = 0; row->count < header.count; row->count++) {
        const uint8_t *end = memchr(file->items + at, 0, file->count - at);
        if (!end || row->count == TABLE_MAX_COLUMNS) {
            return false;
        }
        row->cells[row->count] = (const char *)file->items + at;
        at = (size_t)(end - file->items) + 1;
    }
    row->number = header.number;
    row->next = at;
    return true;
}

bool table_starts_part(const TableRow *row) {
    return row->number == 0;
}

bool table_next_in_part(const Table *table, TableRow *row) {
    return table_next_row(table, row) && !table_starts_part(row);
}

const char *table_cell(const TableRow *row, int column) {
    return column >= 0 && (size_t)column < row->count ? row->cells[column] : "";
}

static bool count_rows(Table *table, weald_error *error) {
    TableRow row = {0};
    while (table_next_row(table, &row)) {
        table->row_count++;
    }
    if (MAX(row.next, sizeof(Header)) != table->file.count || !crs_is_sound(&table->crs)) {
        return FAIL(error, "the packed table is damaged");
    }
    return table_check_rows(table->row_count, error);
}

Table *table_open(Bytes *file, const char *name, weald_error *error) {
    Table *table = allocate(1, sizeof *table, error);
    if (!table) {
        return NULL;
    }
    table->crs = ((const Header *)(void *)file->items)->crs;
    table->file = *file;
    table->name = name ? allocate_text(name, error) : NULL;
    if ((name && !table->name) || !count_rows(table, error)) {
        free(table->name);
        free(table);
        return NULL;
    }
    atomic_init(&table->owners, 1);
    *file = (Bytes){0};
    return table;
}

Table *table_share(Table *table) {
    if (table) {
        table->owners++;
    }
    return table;
}

void table_release(Table *table) {
    if (table && --table->owners == 0) {
        free(table->name);
        free(table->file.items);
        free(table);
    }
}
