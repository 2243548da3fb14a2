/* The colour of exported ground: each material's mean, by its weight. */
#pragma once

#include "export/ground_survey.h"
#include "world/ground/ground_looks.h"

typedef struct GroundColors {
    const World *world;
    Image noise;
    Vec3 means[GROUND_SLOT_COUNT];
    float mottles[GROUND_SLOT_COUNT];
} GroundColors;

/* Release them whether this succeeds or not. */
bool ground_colors_create(GroundColors *colors, const World *world, weald_error *error);

/* Linear, before any light or shadow. */
Vec3 ground_color_at(const GroundColors *colors, Point place, const GroundSample *sample);

void ground_colors_release(GroundColors *colors);
