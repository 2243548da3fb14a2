/* A user's table, as a setting holds it: rows of text. It never changes, so copies of a def share
 * it. Its packed form needs no host to read again: "WEALDTB1", a weald_crs, and then for each row
 * its number and its count of cells, as little-endian uint32, and each cell with a final zero. */
#pragma once

#include <stdatomic.h>

#include "base/memory.h"

#define TABLE_MEDIA_TYPE "application/x-weald-table"
#define TABLE_MAX_COLUMNS 256  /* any more are left out */
#define TABLE_MAX_PREAMBLE 100 /* rows that are not empty, up to and with the header */

typedef struct Table {
    weald_crs crs;
    size_t row_count;
    char *name; /* for messages; may be NULL */
    Bytes file;
    atomic_size_t owners;
} Table;

typedef struct TableRow {
    size_t number, count;
    const char *cells[TABLE_MAX_COLUMNS];
    size_t next; /* where the next row starts; 0 before the first */
} TableRow;

bool table_is_packed(const Bytes *file);

/* Packing: start, or start again to change the system, and add each row. */
bool table_pack_header(Bytes *file, const weald_crs *crs, weald_error *error);
bool table_pack_row(Bytes *file, size_t number, const char *const *cells, size_t count,
                    weald_error *error);
bool table_check_rows(size_t count, weald_error *error);

/* Checks and opens a packed table. On success it takes the bytes, leaving *file empty. */
Table *table_open(Bytes *file, const char *name, weald_error *error);

/* Moves `row`, which starts as all zeros, on to the next; false after the last. */
bool table_next_row(const Table *table, TableRow *row);

/* A file may hold several sheets or layers. A row whose number is 0 starts each. */
bool table_starts_part(const TableRow *row);

/* As table_next_row(), but false at the end of a sheet or layer too. */
bool table_next_in_part(const Table *table, TableRow *row);

/* Empty for a column that the row lacks, or a negative one. */
const char *table_cell(const TableRow *row, int column);

/* Adds an owner, and returns `table`. Both accept NULL. */
Table *table_share(Table *table);
void table_release(Table *table);
