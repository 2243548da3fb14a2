/* One line of the CSV file. */
#pragma once

#include "base/memory.h"
#include "base/vec.h"

#define CSV_HEADER "kind,name,x,y,z,yaw,scale,mesh,pitch,roll\n"

typedef struct CsvRow {
    const char *kind, *name, *mesh;
    DVec3 position;
    double yaw, pitch, roll; /* radians */
    double scale;
} CsvRow;

/* The row must lie in `region`, and its x and z as written will too. */
bool csv_append_row(Bytes *text, const CsvRow *row, weald_region region, weald_error *error);
