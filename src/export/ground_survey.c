/* The colours follow ground_light.glsl and bare_ground.glsl, with each picture as its mean. */
#include "export/ground_survey.h"

#include "base/color.h"
#include "base/region.h"
#include "export/grass_meshes.h"

#define MOTTLE_METRES 16.0 /* across one repeat */
#define TURF_ALONG 0.6     /* how far up the blades the colour of turf is taken */

static const Vec3 soil = {0.125f, 0.1f, 0.055f};
static const Vec3 sand = {0.28f, 0.21f, 0.12f};
static const Vec3 moss = {0.075f, 0.125f, 0.028f};
static const Vec3 gravel = {0.26f, 0.21f, 0.135f};
static const Vec3 litter = {0.11f, 0.072f, 0.031f};
static const Vec3 rock = {0.153f, 0.135f, 0.09f};

/* Each is 0 to 1, about a half. */
typedef struct Mottle {
    double broad, fine;
} Mottle;

bool ground_survey_start(GroundSurvey *survey, const World *world, const Image *mottle,
                         weald_region region, weald_error *error) {
    *survey = (GroundSurvey){.world = world, .mottle = mottle};
    return stand_gather(&survey->stand, world, region_widen(region, GROUND_CELL), error);
}

static Mottle mottle_at(const Image *image, Point place) {
    const int x = (int)(wrap(place.x / MOTTLE_METRES, 1.0) * image->width) % image->width;
    const int y = (int)(wrap(place.z / MOTTLE_METRES, 1.0) * image->height) % image->height;
    const uint8_t *texel = image_texel(image, x, y);
    /* The fine blotches are no wider than a cell, so at full strength they would be speckle. */
    return (Mottle){texel[0] / 255.0, lerp(0.5, texel[1] / 255.0, 0.4)};
}

static Vec3 mix(Vec3 under, Vec3 over, double share) {
    return vec3_lerp(under, over, (float)share);
}

static Vec3 bare_color(const GroundSample *sample, Mottle mottle, double above_water) {
    const double inland = smoothstep(0.1, 0.3, above_water + 0.3 * (mottle.fine - 0.5));
    const double littered =
        inland * smoothstep(0.8, 0.55, sample->cover.sky + 0.3 * (mottle.broad - 0.5));
    const double sandy = smoothstep(0.3, 0.7, mottle.broad + 0.2 * inland);
    const double steep =
        smoothstep(0.84, 0.76, sample->spot.normal.y + 0.12 * (mottle.broad - 0.5));
    const double shore = smoothstep(0.03, 0.12, above_water) * smoothstep(0.8, 0.3, above_water);
    const double mossy = MAX(littered, shore) * smoothstep(0.52, 0.34, mottle.broad);
    Vec3 color = mix(gravel, mix(sand, soil, inland), sandy);
    color = mix(color, litter, littered);
    color = mix(color, vec3_scale(rock, (float)(0.5 + mottle.broad)), steep);
    return mix(color, moss, mossy);
}

/* Clean soil, where the grass's mask lays dry and gentle ground bare. */
static Vec3 with_paths(Vec3 bare, const World *world, const GroundSample *sample, Mottle mottle,
                       double unmasked) {
    const double above_water = sample->spot.height - ground_water_level(&world->ground);
    const Vec3 path = vec3_scale(color_from_hex(world->def.grass.soil_color),
                                 (float)(0.55 + 0.25 * (mottle.broad + mottle.fine)));
    return mix(bare, path,
               smoothstep(1.0, 0.75, unmasked) * smoothstep(0.7, 0.8, sample->spot.normal.y) *
                   smoothstep(0.0, 0.2, above_water));
}

static Vec3 ground_color(const GroundSurvey *survey, const GroundSample *sample, Point place,
                         double unmasked) {
    const World *world = survey->world;
    const GrassDef *grass = &world->def.grass;
    const Mottle mottle = mottle_at(survey->mottle, place);
    const double above_water = sample->spot.height - ground_water_level(&world->ground);
    /* Half as mottled as it is drawn, since no blades hide the repeats. */
    const Vec3 turf = vec3_scale(grass_color(grass, TURF_ALONG, sample->cover.hue),
                                 (float)(0.65 + 0.4 * mottle.broad + 0.3 * mottle.fine));
    const double grassy = smoothstep(0.3, 0.65, sample->cover.grass + 0.55 * (mottle.fine - 0.5)) *
                          smoothstep(0.08, 0.75, unmasked);
    const Vec3 bare = bare_color(sample, mottle, above_water);
    return mix(with_paths(bare, world, sample, mottle, unmasked), turf, grassy);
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
    const double unmasked =
        mask_share(&world->def.grass.mask, ground_bounds(&world->ground), place);
    sample.cover = cover_unmasked(world, sample.shelter, place, sample.spot);
    sample.color = ground_color(survey, &sample, place, unmasked);
    sample.cover.grass *= unmasked;
    return sample;
}

void ground_survey_release(GroundSurvey *survey) {
    stand_release(&survey->stand);
}
