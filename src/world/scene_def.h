/* A scene's settings: the defs of all its parts. */
#pragma once

#include "air/sky_def.h"
#include "air/wind.h"
#include "land/terrain_def.h"
#include "plant/grass_def.h"
#include "world/camera_def.h"
#include "world/layer_def.h"
#include "world/life_def.h"
#include "world/picture_def.h"
#include "world/player_def.h"

typedef struct SceneDef {
    double seed;
    TerrainDef terrain;
    StreamDef stream;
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
