/* The built-in images, which any setting that takes an image may name. */
#pragma once

#include "formats/image/bitmap.h"

bool paint_has_mask(const char *name);

/* `name` is one that paint_has_mask() knows. NULL if memory runs out. */
Bitmap *paint_mask(const char *name, weald_error *error);
