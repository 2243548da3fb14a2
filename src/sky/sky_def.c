#include "sky/sky_def.h"

#include "base/trig.h"

static const Param sun_params[] = {
    {PARAM("elevation", PARAM_NUMBER, SunDef, elevation), .initial = "35", .min = 0, .max = 90,
     .unit = "degrees", .main = true,
     .help = "Height above the horizon. The light, sky and haze all follow."},
    {PARAM("azimuth", PARAM_NUMBER, SunDef, azimuth), .initial = "60", .min = -360, .max = 360,
     .unit = "degrees", .usual = {-180, 180}, .main = true,
     .help = "Where the sun stands, from +Z toward +X."},
};

const ParamTable sun_table = PARAM_TABLE(SunDef, sun_params);

static const Param sky_params[] = {
    {PARAM("visibility", PARAM_NUMBER, SkyDef, visibility), .initial = "1200", .min = 10,
     .max = 100000, .unit = "m", .usual = {50, 5000},
     .help = "The distance at which haze hides half of what is there."},
    {PARAM("dust", PARAM_NUMBER, SkyDef, dust), .initial = "1", .min = 0, .max = 10,
     .help = "Dust in the high air, which pales the sky and glows around the sun."},
    {PARAM("clouds", PARAM_NUMBER, SkyDef, clouds), .initial = "0.45", .min = 0, .max = 1,
     .help =
         "0 is a clear sky, and 1 nearly covers it. Clouds drift on the wind and cast shadows."},
    {PARAM("shafts", PARAM_NUMBER, SkyDef, shafts), .initial = "0.6", .min = 0, .max = 5,
     .help = "How strongly sunbeams show in the air. Low quality leaves them out."},
    {PARAM("pollen", PARAM_INT, SkyDef, pollen), .initial = "0", .min = 0, .max = 20000,
     .usual = {0, 4000}, .help = "Motes adrift within about 12 m of the camera."},
};

const ParamTable sky_table = PARAM_TABLE(SkyDef, sky_params);

Vec3 sun_direction(const SunDef *sun) {
    const SinCos up = exact_sincos(radians(sun->elevation));
    const SinCos around = exact_sincos(radians(sun->azimuth));
    return to_vec3(dvec3(around.sin * up.cos, up.sin, around.cos * up.cos));
}
