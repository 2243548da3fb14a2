/* An image, stretched over the ground, that says where something grows. */
#pragma once

#include "settings/param.h"

typedef enum MaskChannel {
    MASK_LUMA,
    MASK_RED,
    MASK_GREEN,
    MASK_BLUE,
    MASK_ALPHA,
} MaskChannel;

extern const char *const mask_channels[];

typedef struct MaskDef {
    int channel;         /* a MaskChannel */
    Bitmap *image;       /* NULL lets everything grow */
    double gray_density; /* the share that grows under mid grey */
} MaskDef;

/* What is inside the three rows of a def that has a MaskDef as `field`. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `field` names a member */
#define MASK_IMAGE_ROW(Def, field)                                                                 \
    PARAM("mask", PARAM_IMAGE, Def, field.image),                                                  \
        .help = "An image stretched over the ground, top row at -Z: nothing grows under black, "   \
                "and all does under white."
#define MASK_CHANNEL_ROW(Def, field)                                                               \
    PARAM("maskChannel", PARAM_CHOICE, Def, field.channel),                                        \
        .initial = "luma", .choices = mask_channels,                                               \
        .help = "Which of the mask's channels is read, as for a splat map."
#define MASK_GRAY_ROW(Def, field)                                                                  \
    PARAM("grayDensity", PARAM_NUMBER, Def, field.gray_density),                                   \
        .initial = "0.5", .min = 0, .max = 1,                                                      \
        .help = "The share of the density that grows where the mask is mid grey."
/* NOLINTEND(bugprone-macro-parentheses) */

/* The share of the density that grows at a place, 0 to 1. The image covers `bounds`, and its edge
 * pixels hold beyond that. */
double mask_share(const MaskDef *mask, weald_region bounds, Point place);

/* `u` and `v` run from 0 to 1 across the image. A pixel's level is that of its middle. */
double mask_level(const MaskDef *mask, double u, double v);

/* Whether it seems to be a splat map whose channel has not been chosen. */
bool mask_wants_channel(const MaskDef *mask);
