#include "world/defs/rules_def.h"

static const char *const part_names[] = {"inside", "outside", "edge", NULL};

static const Param drift_params[] = {
    {PARAM("cover", PARAM_NUMBER, DriftDef, cover), .initial = "1", .min = 0, .max = 1,
     .help = "The share of the ground that the drifts cover; at 1 there are no gaps."},
    {PARAM("size", PARAM_NUMBER, DriftDef, size), .initial = "12", .min = 0.5, .max = 5000,
     .unit = "m", .usual = {1, 120}, .help = "About how far it is across a drift."},
    {PARAM("name", PARAM_NAME, DriftDef, name), .initial = "",
     .help = "Those that give the same name and size share one map of drifts."},
    {PARAM("part", PARAM_CHOICE, DriftDef, part), .initial = "inside", .choices = part_names,
     .help = "Whether it lies in the drifts, between them, or along their edges."},
    {PARAM("strays", PARAM_NUMBER, DriftDef, strays), .initial = "0", .min = 0, .max = 1,
     .help = "The share of the density that grows everywhere else."},
};

const ParamTable drift_table = PARAM_TABLE(DriftDef, drift_params);

bool range_check(const char *group, const char *name, const char *key, const double range[2],
                 weald_error *error) {
    if (range[0] > range[1]) {
        return FAIL(error, "%s.%s.%s is [%g, %g]; expected the lower number first", group, name,
                    key, range[0], range[1]);
    }
    return true;
}

bool rules_def_check(const RulesDef *def, const char *group, const char *name, weald_error *error) {
    return range_check(group, name, "slope", def->slope, error) &&
           range_check(group, name, "altitude", def->altitude, error) &&
           range_check(group, name, "water", def->water, error) &&
           range_check(group, name, "wetness", def->wetness, error) &&
           range_check(group, name, "path", def->path, error) &&
           range_check(group, name, "shade", def->shade, error) &&
           range_check(group, name, "radius", def->radius, error);
}

static bool spans(const double range[2], double low, double high) {
    return range[0] <= low && range[1] >= high;
}

bool rules_def_allows_all(const RulesDef *def) {
    return spans(def->slope, 0, 90) && spans(def->altitude, -ANY_ALTITUDE, ANY_ALTITUDE) &&
           !is_set(def->water[0]) && !is_set(def->path[0]) && spans(def->radius, 0, ANY_DISTANCE) &&
           spans(def->shade, 0, 1) && spans(def->wetness, 0, 1) && !def->mask.image &&
           !drift_has_gaps(&def->drift);
}
