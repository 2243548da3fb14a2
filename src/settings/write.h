/* Writes defs and their tables as JSON. */
#pragma once

#include "formats/json/json_writer.h"
#include "settings/param.h"

/* Writes every setting as a member of the open object. Sources are written out in full. */
void params_write(JsonWriter *writer, const ParamTable *table, const void *def);

/* Writes the value of one row. */
void param_write(JsonWriter *writer, const Param *param, const void *field);

/* Describes a table, for an editor or a reference page, as weald_schema_write() says. */
bool params_write_schema(const ParamTable *table, const weald_sink *sink, weald_error *error);
