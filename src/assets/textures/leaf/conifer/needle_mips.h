/* Averaging would melt a shoot's needles into one smooth leaf, and a spray's shoots into one lobed
 * one. So mips are painted instead, with fewer and thicker strokes (after Cook and others,
 * "Stochastic Simplification of Aggregate Detail", 2007). */
#pragma once

#include "assets/textures/leaf/sprig_layout.h"

/* Whether that is worth doing for a sprig of `side` texels. */
bool needles_show_at(const SprigTraits *traits, int side);

/* Each fits a stroke to such a sprig, and is false if it is left out. The picture itself keeps the
 * needles' area, as it may be averaged. A mip keeps only what its texels can hold apart. */
typedef bool StrokeFit(Stroke *stroke, const SprigTraits *traits, int side);
bool needle_fit_picture(Stroke *stroke, const SprigTraits *traits, int side);
bool needle_fit_mip(Stroke *stroke, const SprigTraits *traits, int side);
