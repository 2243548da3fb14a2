/* A scene's settings: the defs of all its parts. */
#pragma once

#include "assets/grass/grass_def.h"
#include "land/terrain_def.h"
#include "land/water/river_def.h"
#include "sky/daylight.h"
#include "sky/wind.h"
#include "world/defs/camera_def.h"
#include "world/defs/ground_def.h"
#include "world/defs/layer_def.h"
#include "world/defs/life_def.h"
#include "world/defs/picture_def.h"
#include "world/defs/player_def.h"

typedef struct SceneDef {
    double seed;
    TerrainDef terrain;
    StreamDef stream;
    ParamMap rivers; /* of RiverDef */
    ParamMap ground; /* of GroundEntryDef */
    GrassDef grass;
    ParamMap layers; /* of LayerDef */
    WindDef wind;
    SunDef sun;
    SkyDef sky;
    PictureDef picture;
    PlayerDef player;
    LifeDef life;
    CameraDef camera;
    ParamMap views; /* of ViewDef */
} SceneDef;

extern const ParamTable scene_table;

/* Whether any of its water may lie above the level of its lakes. */
bool scene_has_rivers(const SceneDef *def);

void scene_daylight(Daylight *daylight, const SceneDef *def);
