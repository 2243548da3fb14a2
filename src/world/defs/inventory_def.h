/* The settings of an inventory: a table with one tree to a row. */
#pragma once

#include "assets/tree/tree_def.h"

/* Each is empty where the column is found by its usual names. */
typedef struct ColumnsDef {
    char x[NAME_SIZE], y[NAME_SIZE], species[NAME_SIZE], height[NAME_SIZE];
} ColumnsDef;

typedef struct SpeciesDef {
    char name[NAME_SIZE];
    TreeDef *tree;
} SpeciesDef;

typedef struct InventoryDef {
    Table *file; /* or NULL */
    ColumnsDef columns;
    char crs[NAME_SIZE];
    ParamMap species; /* of SpeciesDef */
    TreeDef *tree;    /* or NULL */
} InventoryDef;

extern const ParamTable inventory_table;
