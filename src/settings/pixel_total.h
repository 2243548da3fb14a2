/* Adds up the decoded images that a def holds, those inside its models too. */
#pragma once

#include "settings/param.h"

/* Fails past BITMAP_MAX_TOTAL_MEGABYTES. An image counts each time that it is named, as it would
 * if the def were written and read again. */
bool params_check_pixel_total(const ParamTable *table, const void *def, weald_error *error);
