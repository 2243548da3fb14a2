/* What a bird looks like: a gull, with a joint in each wing. */
#pragma once

#include "life/birds/boids.h"
#include "life/figure.h"

bool bird_model(Figure *figure, weald_error *error);

/* Sets the vertices of a copy of the figure, measured from `origin`. `size` 1 is life size. */
void bird_pose(const Figure *figure, const Bird *bird, DVec3 origin, double size,
               ShapeVertex *posed);
