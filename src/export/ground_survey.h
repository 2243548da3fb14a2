/* The ground at single places: its shape, what covers it, and its colour. Each answer depends on
 * the place alone, so that pieces of ground made apart agree along their edges. */
#pragma once

#include "assets/textures/image.h"
#include "world/placement/cover.h"

typedef struct GroundSurvey {
    const World *world;
    const Image *mottle;
    Stand stand;
    GroundMemo memo;
} GroundSurvey;

typedef struct GroundSample {
    GroundSpot spot; /* its normal is smoothed over the triangles around */
    Shelter shelter;
    Cover cover;
    Vec3 color; /* linear, before any light or shadow */
} GroundSample;

/* For places in `region` or on its edges. `mottle` is from paint_noise_texture(), and is borrowed.
 * Release it whether this succeeds or not. */
bool ground_survey_start(GroundSurvey *survey, const World *world, const Image *mottle,
                         weald_region region, weald_error *error);

GroundSample ground_survey_at(GroundSurvey *survey, Point place);

void ground_survey_release(GroundSurvey *survey);
