/* The settings that say where something lies. Layers and the ground's materials both have them. */
#pragma once

#include "land/mask.h"

#define ANY_DISTANCE 1e9  /* m: past any in a world */
#define ANY_ALTITUDE 1e4  /* m, up or down */
#define MOST_WADING 100.0 /* m into the water that a rule can tell apart */

typedef enum DriftPart {
    DRIFT_INSIDE,
    DRIFT_OUTSIDE,
    DRIFT_EDGE,
} DriftPart;

/* A map of noise that gathers something into patches. */
typedef struct DriftDef {
    char name[NAME_SIZE]; /* seeds it; empty for its owner's name */
    double size;          /* m */
    double cover;         /* share of the ground that is inside */
    double strays;        /* share of the density that grows elsewhere */
    int part;             /* a DriftPart */
} DriftDef;

/* Each pair is the range that is allowed. */
typedef struct RulesDef {
    double slope[2];    /* degrees */
    double altitude[2]; /* m */
    double water[2];    /* optional: m from the water's edge; negative in the water */
    double path[2];     /* optional: m from a path's edge; negative on it */
    double radius[2];   /* m from the origin */
    double shade[2];    /* share of the sky that trees hide */
    double wetness[2];  /* of the soil, 0 to 1 */
    DriftDef drift;
    MaskDef mask;
} RulesDef;

extern const ParamTable drift_table;

static inline bool drift_has_gaps(const DriftDef *drift) {
    return drift->cover < 1.0 || drift->part != DRIFT_INSIDE;
}

/* Whether no rule narrows anything. */
bool rules_def_allows_all(const RulesDef *def);

/* For a row that acts only on what a layer scatters. */
#define ONLY_SCATTERED                                                                             \
    .need = {.key = "density", .kind = NEED_ON, .hint = "it does not apply to the places in `at`"}

/* The rows of a def that has a `RulesDef rules`. `unset_water` ends the help for `water`. */
/* clang-format off */
#define RULE_ROWS(Def, unset_water)                                                                \
    {PARAM("slope", PARAM_NUMBER, Def, rules.slope), ONLY_SCATTERED,                               \
     .count = 2, .initial = "[0, 90]", .min = 0,                                                   \
     .max = 90, .unit = "degrees", .help = "The slopes that it keeps to."},                        \
    {PARAM("altitude", PARAM_NUMBER, Def, rules.altitude), ONLY_SCATTERED,                         \
     .count = 2, .initial = "[-1e4, 1e4]",                                                         \
     .min = -ANY_ALTITUDE, .max = ANY_ALTITUDE, .unit = "m",                                       \
     .help = "The heights of ground that it keeps to."},                                           \
    {PARAM("water", PARAM_NUMBER, Def, rules.water), ONLY_SCATTERED,                               \
     .count = 2, .min = -MOST_WADING,                                                              \
     .max = ANY_DISTANCE, .unit = "m",                                                             \
     .help = "How far it keeps from the water's edge; negative is in the water. " unset_water},    \
    {PARAM("path", PARAM_NUMBER, Def, rules.path), ONLY_SCATTERED,                                 \
     .count = 2, .min = -100, .max = ANY_DISTANCE, .unit = "m",                                    \
     .help = "How far it keeps from a path's edge; negative is on the path. Without this, "        \
             "layers only keep off paths."},                                                       \
    {PARAM("radius", PARAM_NUMBER, Def, rules.radius), ONLY_SCATTERED,                             \
     .count = 2, .initial = "[0, 1e9]",                                                            \
     .min = 0, .max = ANY_DISTANCE, .unit = "m", .help = "How far it keeps from the origin."},     \
    {PARAM("shade", PARAM_NUMBER, Def, rules.shade), ONLY_SCATTERED,                               \
     .count = 2, .initial = "[0, 1]", .min = 0,                                                    \
     .max = 1, .help = "How much of the sky the trees above it hide: 0 in the open, about 0.6 "    \
                       "under one crown."},                                                        \
    {PARAM("wetness", PARAM_NUMBER, Def, rules.wetness), ONLY_SCATTERED,                           \
     .count = 2, .initial = "[0, 1]", .min = 0,                                                    \
     .max = 1, .help = "How wet the soil is: 0 on a steep ridge, about 0.3 on a plain, over 0.5 "  \
                       "in gullies, and 1 beside water."},                                         \
    {MASK_IMAGE_ROW(Def, rules.mask), ONLY_SCATTERED},                                             \
    {MASK_CHANNEL_ROW(Def, rules.mask), ONLY_SCATTERED},                                           \
    {MASK_GRAY_ROW(Def, rules.mask), ONLY_SCATTERED},                                              \
    {PARAM("drift", PARAM_GROUP, Def, rules.drift), ONLY_SCATTERED,                                \
     .table = &drift_table,                                                                        \
     .help = "Gathers it into patches, within which it has its full density."}
/* clang-format on */

/* Fails if a range runs backward. The error names the setting as GROUP.NAME.KEY. */
bool range_check(const char *group, const char *name, const char *key, const double range[2],
                 weald_error *error);
bool rules_def_check(const RulesDef *def, const char *group, const char *name, weald_error *error);
