#include "plant/grass_def.h"

static const Param grass_params[] = {
    {PARAM("density", PARAM_NUMBER, GrassDef, density), .initial = "120", .min = 0, .max = 1000,
     .unit = "per m^2", .help = "Blades to the square metre; 0 is bare ground."},
    {PARAM("height", PARAM_NUMBER, GrassDef, height), .initial = "0.45", .min = 0.02, .max = 3,
     .unit = "m", .help = "Mean blade length. A lawn is about 0.05, a hay meadow 0.8."},
    {PARAM("scale", PARAM_NUMBER, GrassDef, scale), .count = 2, .initial = "[0.6, 1.4]", .min = 0.1,
     .max = 2, .help = "The range of the blades' own lengths, times the height."},
    {PARAM("width", PARAM_NUMBER, GrassDef, width), .initial = "0.014", .min = 0.002, .max = 0.3,
     .unit = "m", .help = "Mean blade width."},
    {PARAM("clumping", PARAM_NUMBER, GrassDef, clumping), .initial = "0.5", .min = 0, .max = 1,
     .help = "0 is an even lawn, 1 is tussocks."},
    {PARAM("variety", PARAM_NUMBER, GrassDef, variety), .initial = "0.6", .min = 0, .max = 1,
     .help = "How far hue and height stray from place to place."},
    {PARAM("bare", PARAM_NUMBER, GrassDef, bare), .initial = "0", .min = 0, .max = 1,
     .help = "About what share of the ground is patches of bare soil."},
    {PARAM("steepest", PARAM_NUMBER, GrassDef, steepest), .initial = "90", .min = 10, .max = 90,
     .unit = "degrees",
     .help = "The slope at which grass has given way to rock; at 90 it never does."},
    {PARAM("seedHeads", PARAM_NUMBER, GrassDef, seed_heads), .initial = "0.03", .min = 0, .max = 1,
     .help = "Share of blades that are tall stalks in seed. They gather where the grass is dry."},
    {MASK_IMAGE_ROW(GrassDef)},
    {MASK_GRAY_ROW(GrassDef)},
    {PARAM("baseColor", PARAM_COLOR, GrassDef, base_color), .initial = "#304a24",
     .help = "The colour of a blade at its root."},
    {PARAM("tipColor", PARAM_COLOR, GrassDef, tip_color), .initial = "#7c984c",
     .help = "The colour of a blade at its tip."},
    {PARAM("soilColor", PARAM_COLOR, GrassDef, soil_color), .initial = "#8a7352",
     .help = "The colour of the paths and clearings that the mask lays bare."},
};

const ParamTable grass_table = PARAM_TABLE(GrassDef, grass_params);
