#include "world/defs/player_def.h"

#include "land/terrain_def.h"

static const char *const player_kinds[] = {
    [PLAYER_NONE] = "none", [PLAYER_WALKER] = "walker", [PLAYER_DRONE] = "drone", NULL};

static const Param player_params[] = {
    {PARAM("kind", PARAM_CHOICE, PlayerDef, kind), .initial = "none", .choices = player_kinds,
     .help = "Who moves through the scene at first. F swaps a walker and a drone."},
    {PARAM("model", PARAM_MODEL, PlayerDef, model),
     .help = "A glTF, GLB or OBJ model of your own, facing +Z, in place of that one's body."},
    {PARAM("start", PARAM_NUMBER, PlayerDef, start), .count = 2, .initial = "[0, 0]",
     .min = -WORLD_REACH, .max = WORLD_REACH, .unit = "m",
     .help = "The [x, z] to begin at. In water or a trunk, it moves to the nearest free spot."},
    {PARAM("goto", PARAM_NUMBER, PlayerDef, goal), .count = 2, .min = -WORLD_REACH,
     .max = WORLD_REACH, .unit = "m", .help = "An [x, z] to head for at once."},
    {PARAM("heading", PARAM_NUMBER, PlayerDef, heading), .initial = "0", .min = -360, .max = 360,
     .unit = "degrees", .usual = {-180, 180},
     .help = "The way she faces at the start, from +Z toward +X."},
    {PARAM("height", PARAM_NUMBER, PlayerDef, height), .min = 1, .max = 800, .unit = "m",
     .help = "How far above the ground the drone starts. Unset, it clears the tallest tree."},
    {PARAM("speed", PARAM_NUMBER, PlayerDef, speed), .initial = "2.6", .min = 0.2, .max = 8,
     .unit = "m/s", .help = "How fast she walks."},
    {PARAM("range", PARAM_NUMBER, PlayerDef, range), .initial = "0", .min = 0, .max = WORLD_REACH,
     .unit = "m", .help = "She stays within this distance of the origin; 0 is anywhere."},
};

const ParamTable player_table = PARAM_TABLE(PlayerDef, player_params);
