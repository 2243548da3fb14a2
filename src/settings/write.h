/* Writes defs and their tables as JSON. */
#pragma once

#include "settings/json_writer.h"
#include "settings/param.h"

/* Writes every setting as a member of the open object. Sources are written out in full. */
void params_write(JsonWriter *writer, const ParamTable *table, const void *def);

/* Writes the value of one row. */
void param_write(JsonWriter *writer, const Param *param, const void *field);

/* Describes a table, for an editor or a reference page, as an object with a member for each row:
 * its `type`, and where they apply `help`, `unit`, `default`, `min`, `max`, `count`, `perLevel`,
 * `limit`, `choices`, and `settings`, which describes an inner table in the same way. */
bool params_write_schema(const ParamTable *table, const weald_sink *sink, weald_error *error);
