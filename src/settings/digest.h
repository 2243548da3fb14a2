/* Hashes a def by walking its table, so no new setting is overlooked. */
#pragma once

#include "settings/compare.h"

/* Adds to `digest` each setting to which `effects`, read as by params_compare(), gives any of
 * `bits`. Defs that params_compare() finds the same in those bits have the same digest. */
uint64_t params_digest(uint64_t digest, const ParamTable *table, const void *def,
                       const ParamEffect *effects, unsigned bits);
