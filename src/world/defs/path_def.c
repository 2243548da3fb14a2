#include "world/defs/path_def.h"

#include "land/terrain_def.h"

#define MAX_PATH_PLACES 10000

static const Param path_params[] = {
    {PARAM("through", PARAM_POINTS, PathDef, line.through), .min = -WORLD_REACH, .max = WORLD_REACH,
     .limit = MAX_PATH_PLACES, .unit = "m", .main = true,
     .help = "Places [x, z] that it curves through."},
    {PARAM("width", PARAM_NUMBER, PathDef, line.width), .initial = "2.8", .min = 0.5, .max = 30,
     .unit = "m", .usual = {0.5, 8}, .main = true,
     .help = "From verge to verge: about 1 for a footpath, 3 for a track and 6 for a road."},
    {PARAM("material", PARAM_SOURCE, PathDef, material), .table = &material_table,
     .help = "What it is made of: a built-in's name, a file, or its settings. Without this it is "
             "grass.path."},
    {PARAM("ruts", PARAM_NUMBER, PathDef, line.ruts), .min = 0, .max = 1, .usual = {0, 1},
     .help = "0 is one hollowed tread, and 1 is two ruts with grass between them. Without this, "
             "paths from about 2 to 5 m wide have ruts."},
};

const ParamTable path_table = PARAM_TABLE(PathDef, path_params);

PathLines path_defs_lines(const ParamMap *paths) {
    const PathDef *defs = paths->items;
    PathLines lines = {.count = paths->count};
    for (size_t i = 0; i < paths->count; i++) {
        lines.items[i] = &defs[i].line;
    }
    return lines;
}
