/* Writes defs and their tables as JSON. */
#pragma once

#include "formats/json/json_writer.h"
#include "settings/param.h"

/* Writes every setting as a member of the open object. Sources are written out in full. */
void params_write(JsonWriter *writer, const ParamTable *table, const void *def);

/* Writes the value of one row. */
void param_write(JsonWriter *writer, const Param *param, const void *field);

/* What a schema says of built-in content, which the tables know nothing of. */
typedef struct Catalog {
    /* These take the table of a kind of source. */
    const char *(*kind_name)(const ParamTable *table);
    const char *(*builtin_name)(const ParamTable *table, size_t index); /* NULL past the last */
    /* Fills a def that holds nothing. After a failure it still holds nothing. */
    bool (*load_defaults)(const ParamTable *table, void *def, weald_error *error);
} Catalog;

/* Describes a kind of source, for an editor or a reference page, as weald_schema_write() says. */
bool params_write_schema(const ParamTable *table, const Catalog *catalog, const weald_sink *sink,
                         weald_error *error);
