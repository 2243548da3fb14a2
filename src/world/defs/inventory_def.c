#include "world/defs/inventory_def.h"

#define MAX_SPECIES 256

static const Param column_params[] = {
    {PARAM("x", PARAM_NAME, ColumnsDef, x), .initial = "",
     .help = "The column of eastings or longitudes."},
    {PARAM("y", PARAM_NAME, ColumnsDef, y), .initial = "",
     .help = "The column of northings or latitudes."},
    {PARAM("species", PARAM_NAME, ColumnsDef, species), .initial = "",
     .help = "The column of species."},
    {PARAM("height", PARAM_NAME, ColumnsDef, height), .initial = "",
     .help = "The column of heights, in metres unless its name ends in a unit, such as ft."},
};

static const ParamTable columns_table = PARAM_TABLE(ColumnsDef, column_params);

static const Param species_params[] = {
    {PARAM("tree", PARAM_SOURCE, SpeciesDef, tree), .table = &tree_table,
     .help = "The code's tree. The code may also be given its tree directly."},
};

static const ParamTable species_table = PARAM_TABLE(SpeciesDef, species_params);

static const Param inventory_params[] = {
    {PARAM("file", PARAM_TABLE_FILE, InventoryDef, file),
     .help = "A CSV, spreadsheet or GIS file with one tree to a row."},
    {PARAM("columns", PARAM_GROUP, InventoryDef, columns), ONLY_WITH("file"),
     .table = &columns_table, .help = "Names its columns, where they are not plain."},
    {PARAM("crs", PARAM_NAME, InventoryDef, crs), ONLY_WITH("file"), .initial = "",
     .help = "Its coordinate system, as in EPSG:27700, where that is not the ground's."},
    {PARAM("species", PARAM_MAP, InventoryDef, species), ONLY_WITH("file"), .table = &species_table,
     .limit = MAX_SPECIES, .shorthand = "tree",
     .help = "The tree of each code. A built-in's name needs no entry."},
    {PARAM("tree", PARAM_SOURCE, InventoryDef, tree), ONLY_WITH("file"), .table = &tree_table,
     .help = "The tree of every other row."},
};

const ParamTable inventory_table = PARAM_TABLE(InventoryDef, inventory_params);
