/* A raster that a host has decoded, in a form that needs no host to read again. It is
 * little-endian: "WEALDRS1", a weald_raster, and then the samples. */
#pragma once

#include "formats/image/bitmap.h"

bool packed_raster_recognise(const Bytes *file);

/* Checks the limits, makes `file` a packed raster of zeros, and returns its samples. */
void *packed_raster_start(Bytes *file, const weald_raster *raster, size_t allowance,
                          weald_error *error);

/* Checks the file, and points `bitmap` into it. */
bool packed_raster_open(Bitmap *bitmap, const Bytes *file, size_t allowance, weald_error *error);
