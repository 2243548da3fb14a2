/* Finds out whether a layer scatters nothing, and why. */
#pragma once

#include "world/world.h"

typedef struct Vacancy {
    bool is_empty;
    bool is_estimate; /* the ground was too large to search, and was only sampled */
    char reason[256]; /* names the layer's settings that are the cause */
} Vacancy;

/* For a layer with a density. It takes microseconds where the layer is plainly not empty. */
bool layer_find_vacancy(const World *world, const Layer *layer, Vacancy *vacancy,
                        weald_error *error);
