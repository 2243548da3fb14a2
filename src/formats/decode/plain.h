/* The formats that need no other library: CSV, .asc and .hgt. Only hosts call this, so a page,
 * which reads none of them, does not carry it. */
#pragma once

#include <weald/weald.h>

bool format_is_plain(weald_file_format format);

/* Serves as a weald_host's `decode`. */
bool decode_plain(void *user, const weald_decoding *decoding, weald_error *error);
