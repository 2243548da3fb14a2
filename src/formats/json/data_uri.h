/* Files written inside a setting, as "data:image/png;base64,..." (RFC 2397). */
#pragma once

#include "base/memory.h"
#include "formats/json/json_writer.h"

bool is_data_uri(const char *text);

/* Appends its bytes. Only base64 is read, and the media type is not trusted. */
bool data_uri_read(const char *uri, Bytes *bytes, weald_error *error);

/* Writes it as a JSON string. */
void data_uri_write(JsonWriter *writer, const char *media_type, const Bytes *bytes);
