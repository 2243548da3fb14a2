/* The shape that running water gives a ground: valleys, the gullies that lead to them, and the
 * rills on the gullies' sides. */
#pragma once

#include "land/drainage/drainage.h"
#include "land/height/height_grid.h"

/* Cells of the drainage between the places that are asked about, from which its pattern fades, and
 * by which it has gone. */
#define DRAINAGE_BLURS 2.0
#define DRAINAGE_IS_LOST 4.0

/* The height at a place whose bedrock is at its y. */
double erosion_height(const Ground *ground, DVec3 bedrock);

/* What that keeps within, where the bedrock keeps within a range. */
HeightRange erosion_range(const DrainagePlan *plan, HeightRange bedrock);

/* The most that it adds to the bedrock's slope, as rise over run. */
double erosion_steepest(const DrainagePlan *plan, double bedrock_steepest);
