/* The ground at single places: its shape, what covers it, and its materials. Each answer depends on
 * the place alone, so that pieces of ground made apart agree along their edges. */
#pragma once

#include "world/ground/ground_weights.h"

typedef struct GroundSurvey {
    const World *world;
    Stand stand;
    GroundMemo memo;
} GroundSurvey;

typedef struct GroundSample {
    GroundSpot spot; /* its normal is smoothed over the triangles around */
    Shelter shelter;
    Cover cover;
    GroundWeights weights;
} GroundSample;

/* For places in `region` or on its edges. Release it whether this succeeds or not. */
bool ground_survey_start(GroundSurvey *survey, const World *world,
                         weald_region region, weald_error *error);

GroundSample ground_survey_at(GroundSurvey *survey, Point place);

void ground_survey_release(GroundSurvey *survey);
