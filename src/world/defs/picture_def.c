#include "world/defs/picture_def.h"

static const Param picture_params[] = {
    {PARAM("exposure", PARAM_NUMBER, PictureDef, exposure), .initial = "0", .min = -4, .max = 4,
     .unit = "stops", .help = "Brightens or darkens the picture."},
    {PARAM("saturation", PARAM_NUMBER, PictureDef, saturation), .initial = "1.1", .min = 0,
     .max = 2, .help = "0 is grey, and 1 leaves colours as they are."},
    {PARAM("warmth", PARAM_NUMBER, PictureDef, warmth), .initial = "0.5", .min = 0, .max = 2,
     .help = "How far lights lean warm and shadows cool."},
    {PARAM("bloom", PARAM_NUMBER, PictureDef, bloom), .initial = "0.12", .min = 0, .max = 1,
     .help = "How much the brightest parts glow."},
    {PARAM("vignette", PARAM_NUMBER, PictureDef, vignette), .initial = "0.25", .min = 0, .max = 1,
     .help = "How much the corners darken."},
};

const ParamTable picture_table = PARAM_TABLE(PictureDef, picture_params);
