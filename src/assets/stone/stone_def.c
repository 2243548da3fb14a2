#include "assets/stone/stone_def.h"

#define SIZE_RANGE .min = 0.002, .max = 10, .unit = "m", .usual = {0.02, 1}

static const Param stone_params[] = {
    {LEVELS_PARAM("count", StoneDef, count), .initial = "1", .min = 1, .max = 64,
     .help = "How many stones there are. The first is the largest, and lies in the middle."},
    {PARAM("radiusX", PARAM_NUMBER, StoneDef, radius_x), .count = 2, .initial = "[0.58, 0.8]",
     SIZE_RANGE, .help = "The range of the first stone's radius along its length."},
    {PARAM("radiusY", PARAM_NUMBER, StoneDef, radius_y), .initial = "0.46", SIZE_RANGE,
     .help = "Its upright radius."},
    {PARAM("radiusZ", PARAM_NUMBER, StoneDef, radius_z), .count = 2, .initial = "[0.48, 0.6]",
     SIZE_RANGE, .help = "The range of its radius across."},
    {PARAM("lift", PARAM_NUMBER, StoneDef, lift), .initial = "0.13", .min = 0, .max = 10,
     .unit = "m", .usual = {0, 0.5}, .help = "How far its middle is above the ground."},
    {PARAM("spacing", PARAM_NUMBER, StoneDef, spacing), .initial = "1", SIZE_RANGE,
     .help = "How far the second stone lies from the first. The rest spiral outward."},
    {PARAM("shrink", PARAM_NUMBER, StoneDef, shrink), .initial = "0.55", .min = 0, .max = 4,
     .help = "How quickly the later stones get smaller."},
    {PARAM("beds", PARAM_INT, StoneDef, beds), .initial = "0", .min = 0, .max = 16,
     .help =
         "With any, each stone is an outcrop: a stack of so many level slabs, from radiusY below "
         "its middle to as far above. faces, rows, sides and extent then have no effect."},
    {PARAM("faces", PARAM_INT, StoneDef, faces), .initial = "16", .min = 0, .max = MAX_STONE_FACES,
     .help = "How many flat faces are cut from each. With none it is rounded, as by water."},
    {PARAM("cut", PARAM_NUMBER, StoneDef, cut), .initial = "0.55", .min = 0.2, .max = 0.95,
     .help = "How near the middle the deepest face may lie, as a share of the radius."},
    {PARAM("roughness", PARAM_NUMBER, StoneDef, roughness), .initial = "0.05", .min = 0, .max = 0.4,
     .help = "The height of its lumps, as a share of the radius."},
    {PARAM("variety", PARAM_NUMBER, StoneDef, variety), .initial = "0", .min = 0, .max = 1,
     .help = "How much the stones differ in colour, from slate to ochre and quartz."},
    {PARAM("gloss", PARAM_NUMBER, StoneDef, gloss), .initial = "0.05", .min = 0, .max = 1,
     .help = "0 is matt, and 1 is wet."},
    {PARAM("grain", PARAM_NUMBER, StoneDef, grain), .initial = "1", .min = 0, .max = 1,
     .help =
         "How strongly speckles, cracks and lichen show. From about 0.6, moss grows in the shade."},
    {LEVELS_PARAM("rows", StoneDef, rows), .initial = "[15, 8, 5]", .min = 2,
     .max = MAX_SURFACE_SIDE, .help = "The rings of vertices in each stone."},
    {LEVELS_PARAM("sides", StoneDef, sides), .initial = "[26, 13, 8]", .min = 3,
     .max = MAX_SURFACE_SIDE, .help = "The vertices in each ring."},
    {PARAM("extent", PARAM_NUMBER, StoneDef, extent), .count = PROP_LEVEL_COUNT, .per_level = true,
     .initial = "2.3", .min = 1.5, .max = 3.1, .unit = "radians",
     .help = "How far down from its top a stone is meshed. The rest is taken to be buried."},
};

const ParamTable stone_table = PARAM_TABLE(StoneDef, stone_params);

static const Param log_params[] = {
    {PARAM("length", PARAM_NUMBER, LogDef, length), .initial = "3.4", .min = 0.05, .max = 40,
     .unit = "m", .usual = {0.3, 8}, .help = "About how long it is."},
    {PARAM("buttRadius", PARAM_NUMBER, LogDef, butt_radius), .initial = "0.3", SIZE_RANGE,
     .help = "The radius of its thick end."},
    {PARAM("topRadius", PARAM_NUMBER, LogDef, top_radius), .initial = "0.21", SIZE_RANGE,
     .help = "The radius of its thin end."},
    {PARAM("bow", PARAM_NUMBER, LogDef, bow), .initial = "0.25", .min = 0, .max = 4, .unit = "m",
     .usual = {0, 1}, .help = "The most that it bows to one side."},
    {PARAM("furrows", PARAM_NUMBER, LogDef, furrows), .initial = "0.13", .min = 0, .max = 0.4,
     .help = "The depth of the bark's furrows, as a share of the radius."},
    {PARAM("stubs", PARAM_INT, LogDef, stubs), .initial = "3", .min = 0, .max = 24,
     .help = "How many broken limbs it has."},
    {PARAM("woodColor", PARAM_COLOR, LogDef, wood_color), .initial = "#a8834f",
     .help = "The colour of the wood at its broken ends."},
    {LEVELS_PARAM("rows", LogDef, rows), .initial = "[14, 7, 4]", .min = 2, .max = MAX_SURFACE_SIDE,
     .help = "The rings of vertices along it."},
    {LEVELS_PARAM("sides", LogDef, sides), .initial = "[28, 12, 6]", .min = 3,
     .max = MAX_SURFACE_SIDE, .help = "The vertices in each ring."},
};

const ParamTable log_table = PARAM_TABLE(LogDef, log_params);
