/* Settings for tests: those of the built-in trees, and random ones within a table's ranges. */
#pragma once

#include "testing.h"

#include "api/loader.h"
#include "base/hash.h"

/* The trees of release 0.1.0, in the order of their patterns' seeds. */
static const char *const first_trees[] = {"oak",    "ash",  "aspen",  "birch", "beech",
                                          "willow", "pine", "spruce", "hazel", "juniper"};

/* A built-in holds no images, so there is nothing to release. */
static inline TreeDef built_in_tree(const char *name) {
    Settings settings;
    weald_error error;
    if (!load_settings(name, &(weald_host){0}, &settings, NULL, &error)) {
        fail_msg("%s", error.message);
    }
    return settings.def.tree;
}

/* Faults gather at the ends of a range, at 0 and just beside it. */
static inline double any_number(Rng *rng, const Param *param) {
    const double within = rng_range(rng, param->min, param->max);
    const double ordinary = rng_range(rng, -2.0, 2.0);
    const double choices[] = {param->min, param->max, 0.0,    1e-30,   1e-6,
                              1.0,        -1.0,       within, ordinary};
    return clamp(choices[rng_hash(rng) % COUNT_OF(choices)], param->min, param->max);
}

static inline void randomize_field(Rng *rng, const Param *param, void *field) {
    if (param->type == PARAM_NUMBER || param->type == PARAM_INT) {
        const double within = rng_range(rng, param->min, param->max);
        param_put_number(param, field, 0, rng_hash(rng) % 2 ? within : any_number(rng, param));
    } else if (param->type == PARAM_BOOL) {
        *(bool *)field = rng_hash(rng) % 2;
    } else if (param->type == PARAM_COLOR) {
        const uint32_t colors[] = {0x000000, 0xffffff, rng_hash(rng) & 0xffffff};
        *(uint32_t *)field = colors[rng_hash(rng) % COUNT_OF(colors)];
    } else if (param->type == PARAM_CHOICE) {
        uint32_t count = 1;
        while (param->choices[count]) {
            count++;
        }
        *(int *)field = (int)(rng_hash(rng) % count);
    }
}

/* Gives about `share` of a def's settings any value that the table allows. */
static inline void randomize(Rng *rng, const ParamTable *table, void *def, double share) {
    for (const Param *param = table->params; param < table->params + table->count; param++) {
        if (param->type == PARAM_GROUP) {
            randomize(rng, param->table, param_field(param, def), share);
        } else if (rng_unit(rng) < share) {
            randomize_field(rng, param, param_field(param, def));
        }
    }
}
