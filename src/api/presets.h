/* Settings such as bark.type, which name a built-in whose values a group starts from. */
#pragma once

#include "settings/reader.h"

/* The name of each built-in of the kind that has this table; NULL past the last. */
const char *preset_name_at(const ParamTable *source, size_t index);

/* The one of those that matches `name` in any letter case, or NULL. */
const char *preset_find(const ParamTable *source, const char *name);

/* Takes any name if the object also gives every value that the name stands for, so that what `show`
 * writes opens in a build that has no built-ins. */
PresetReader preset_read;
