/* How light becomes a picture. */
#pragma once

#include "settings/param.h"

typedef struct PictureDef {
    double exposure;   /* stops, on top of what suits the sun's height */
    double saturation; /* 1 leaves colours as they are */
    double warmth;     /* how far lights lean warm and shadows cool */
    double bloom;      /* share of the brightest light that spreads */
    double vignette;   /* how much the corners darken, 0 to 1 */
} PictureDef;

extern const ParamTable picture_table;
