#include "world/defs/camera_def.h"

#include "land/terrain_def.h"

static const Param camera_params[] = {
    {PARAM("eye", PARAM_NUMBER, CameraDef, eye), .count = 3, .min = -WORLD_REACH,
     .max = WORLD_REACH, .unit = "m",
     .help = "Fixes the camera at [x, y, z], in place of the one that follows the player. "
             "One under the ground or the water is lifted out."},
    {PARAM("target", PARAM_NUMBER, CameraDef, target), .count = 3, .min = -WORLD_REACH,
     .max = WORLD_REACH, .unit = "m",
     .help = "The [x, y, z] that the camera looks at, in place of the view's."},
    {PARAM("fov", PARAM_NUMBER, CameraDef, fov), .min = 1, .max = 150, .unit = "degrees",
     .usual = {20, 100},
     .help = "The angle from the top of the picture to the bottom, in place of the view's."},
    {PARAM("distance", PARAM_NUMBER, CameraDef, distance), .initial = "2000", .min = 10,
     .max = 20000, .unit = "m", .usual = {100, 5000}, .help = "How far the world is drawn."},
};

const ParamTable camera_table = PARAM_TABLE(CameraDef, camera_params);

static const Param view_params[] = {
    {PARAM("subject", PARAM_NAME, ViewDef, subject), .initial = "",
     .help = "What eye and target are measured from. Empty is the origin, and \"player\" is her "
             "feet or the drone. With \"ground\", each y is measured from the ground beneath. "
             "A layer's name is the foot of the first tree that it places by hand, and the "
             "unit is then that tree's size."},
    {PARAM("eye", PARAM_NUMBER, ViewDef, eye), .count = 3, .initial = "[0, 3, 9]",
     .min = -WORLD_REACH, .max = WORLD_REACH, .unit = "m",
     .help = "Where the camera stands, as [x, y, z] from the subject."},
    {PARAM("target", PARAM_NUMBER, ViewDef, target), .count = 3, .initial = "[0, 1, 0]",
     .min = -WORLD_REACH, .max = WORLD_REACH, .unit = "m",
     .help = "What it looks at, as [x, y, z] from the subject."},
    {PARAM("fov", PARAM_NUMBER, ViewDef, fov), .initial = "45", .min = 1, .max = 150,
     .unit = "degrees", .help = "The angle from the top of the picture to the bottom."},
};

const ParamTable view_table = PARAM_TABLE(ViewDef, view_params);

CameraAxes camera_axes_along(DVec3 forward) {
    const double upright = 0.99999;
    const DVec3 above = fabs(forward.y) < upright ? dvec3(0, 1, 0) : dvec3(0, 0, -1);
    const DVec3 right = dvec3_normalize(dvec3_cross(forward, above));
    return (CameraAxes){right, dvec3_cross(right, forward), forward};
}

CameraAxes camera_axes(const CameraPose *camera) {
    return camera_axes_along(dvec3_normalize(dvec3_sub(camera->target, camera->eye)));
}
