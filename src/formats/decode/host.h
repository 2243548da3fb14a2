/* Has a host decode a file, and keeps the result in a form that needs no host to read again. */
#pragma once

#include "base/memory.h"

/* Makes `file` something that bitmap_decode() reads, if it is in a format that is left to hosts:
 * a JPEG for a lossy photograph, a PNG for any other plain image, or else a packed raster.
 * `name` may be NULL, and `allowance` is as for bitmap_check_total(). */
bool host_convert_image(Bytes *file, const char *name, const weald_host *host, size_t allowance,
                        weald_error *error);

/* Makes `file` a packed table, without its empty rows. */
bool host_convert_table(Bytes *file, const char *name, const weald_host *host, weald_error *error);

bool fail_without_decoder(weald_file_format format, weald_error *error);
