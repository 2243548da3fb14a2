/* Raw files, which are heights with no header. */
#pragma once

#include "land/terrain_def.h"

/* Gives each setting that is unset the value that makes the smoothest ground. Where that is not
 * the usual one, `host`, which may be NULL, hears of it. */
bool raw_heights_resolve(RawDef *raw, const Bitmap *file, const weald_host *host,
                         weald_error *error);

/* Of a def that has been resolved. */
int raw_heights_rows(const RawDef *raw, const Bitmap *file);
double raw_heights_sample(const RawDef *raw, const Bitmap *file, size_t index);
