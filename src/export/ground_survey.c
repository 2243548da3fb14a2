#include "export/ground_survey.h"

#include "base/region.h"

bool ground_survey_start(GroundSurvey *survey, const World *world, weald_region region, weald_error *error) {
    *survey = (GroundSurvey){.world = world};
    return stand_gather(&survey->stand, world, region_widen(region, GROUND_CELL), error);
}

static double height_at(GroundSurvey *survey, double x, double z) {
    return ground_spot_near(&survey->world->ground, &survey->memo, x, z).height;
}

GroundSample ground_survey_at(GroundSurvey *survey, Point place) {
    const double x = place.x;
    const double z = place.z;
    const double step = survey->world->ground.cell;
    const double fall_x = height_at(survey, x - step, z) - height_at(survey, x + step, z);
    const double fall_z = height_at(survey, x, z - step) - height_at(survey, x, z + step);
    GroundSample sample = {
        .spot = {height_at(survey, x, z),
                 vec3_normalize(to_vec3(dvec3(fall_x, 2.0 * step, fall_z)))},
        .shelter = stand_shelter(&survey->stand, x, z),
    };
    const World *world = survey->world;
    const GroundSite site = {.place = place, .spot = sample.spot, .shade = sample.shelter.shade};
    sample.cover = cover_unmasked(world, sample.shelter, place, sample.spot);
    sample.weights = ground_weights_at(world, &site, sample.cover.grass);
    sample.cover.grass *= cover_grass_allowed(world, &site);
    return sample;
}

void ground_survey_release(GroundSurvey *survey) {
    stand_release(&survey->stand);
}
