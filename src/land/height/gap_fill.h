/* Fills the cells of a grid that have no data with smooth land that meets their neighbours: the
 * pull-push of Gortler et al., "The Lumigraph", 1996, relaxed at each level. */
#pragma once

#include "base/memory.h"

/* Gaps are NaN. A grid that is all gaps becomes zeros. */
bool gap_fill(float *cells, int columns, int rows, weald_error *error);
