/* Finds what differs between two defs by walking their table, so no new setting is overlooked. */
#pragma once

#include "settings/param.h"

/* What a change to a setting, or to any within it, calls for. The caller gives the bits meaning. */
typedef struct ParamEffect {
    const char *path; /* as in "grass.height"; `*` stands for the name of a map's entry */
    unsigned bits;
} ParamEffect;

#define PARAM_PATH_SIZE 256 /* bytes: a path holds only tables' keys, never a user's names */

/* Writes text into a path from `length` on, as far as there is room. Returns its new length. */
size_t param_path_put(char path[PARAM_PATH_SIZE], size_t length, const char *text);

/* What stands in a path between a setting's key and those within it. */
static inline const char *param_path_joint(const Param *param) {
    return param->type == PARAM_MAP ? ".*." : ".";
}

/* The bits of the first effect that covers a path. */
unsigned param_effect_bits(const ParamEffect *effect, const char *path);

/* Whether two fields are the same, leaving aside what is within a def that they hold. */
bool param_same_outline(const Param *param, const void *a, const void *b);

/* The bits of every setting that differs. Each takes the first of `effects` that covers it. The
 * last has the path "", which covers all. Images are the same if their files are. */
unsigned params_compare(const ParamTable *table, const void *a, const void *b,
                        const ParamEffect *effects);
