/* Finds the header of a table of trees, and what each of its columns holds. */
#pragma once

#include "world/defs/inventory_def.h"

typedef struct Columns {
    int x, y, species, height;      /* -1 for none */
    double height_unit, place_unit; /* m */
    size_t count;
    bool in_degrees;
    char decimal_mark; /* 0 if the table does not show which it is */
} Columns;

/* Of the first sheet or layer that says most about its trees. `host` hears of any others. */
bool columns_find(const InventoryDef *def, const weald_host *host, TableRow *header,
                  Columns *columns, weald_error *error);
