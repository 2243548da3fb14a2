/* Where everything in a world stands, as CSV. */
#pragma once

#include "export/tile_ranges.h"

/* Writes a header and the rows, a tile at a time. `def` must have passed tile_ranges_check().
 * An export that is too large is refused before anything is written. */
bool csv_write(const World *world, const weald_export_def *def, const weald_sink *sink,
               weald_export_report *report, weald_error *error);

/* One row, for the tree where its own GLB has it. A tree that cannot grow is refused. */
bool csv_write_tree(const TreeDef *def, const weald_sink *sink, weald_export_report *report,
                    weald_error *error);

/* The same for a prop. */
bool csv_write_prop(const PropDef *def, const weald_sink *sink, weald_export_report *report,
                    weald_error *error);

/* Appends a row for each of some plants that `job` has placed. */
bool csv_append_plants(Bytes *text, const TileRanges *job, const Layer *layer,
                       const PlantList *plants, weald_error *error);
