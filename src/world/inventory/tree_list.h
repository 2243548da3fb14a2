/* Reads a table as a list of trees: their places, species and heights. */
#pragma once

#include "world/defs/inventory_def.h"

#define MAX_LISTED_HEIGHT 150.0 /* m */

typedef struct ListedTree {
    double x, y;         /* east and north */
    double height;       /* m; NaN if the row gives none */
    const char *species; /* within the table */
    size_t row;
} ListedTree;

typedef struct TreeList {
    ARRAY_OF(ListedTree) trees; /* at least one */
    weald_crs crs;
    bool has_species, has_heights; /* whether their columns were found */
} TreeList;

/* Free list->trees.items whether or not this succeeds. `host` hears of rows that are left out. */
bool tree_list_read(TreeList *list, const InventoryDef *def, const weald_host *host,
                    weald_error *error);

/* A table of just the list, with plain columns. */
Table *tree_list_table(const TreeList *list, const char *name, weald_error *error);
