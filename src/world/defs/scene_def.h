/* A scene's settings: the defs of all its parts. */
#pragma once

#include "assets/grass/grass_season.h"
#include "assets/season/season.h"
#include "land/height/heightmap.h"
#include "land/terrain_def.h"
#include "land/water/river_def.h"
#include "sky/daylight.h"
#include "sky/weather_def.h"
#include "sky/wind.h"
#include "world/defs/camera_def.h"
#include "world/defs/ground_def.h"
#include "world/defs/inventory_def.h"
#include "world/defs/layer_def.h"
#include "world/defs/life_def.h"
#include "world/defs/litter_def.h"
#include "world/defs/path_def.h"
#include "world/defs/picture_def.h"
#include "world/defs/player_def.h"
#include "world/defs/tour_def.h"

#define MAX_LAYERS 64

/* What the user has given, which scene_fit() goes by. */
typedef struct SceneGiven {
    bool ground, trees; /* a heightmap or a mesh; an inventory */
    bool reading;       /* how the heightmap is read */
    bool size, height, distance, visibility, start;
} SceneGiven;

#define PAGE_TEXT_LIMIT 500 /* bytes */

typedef struct SceneDef {
    /* These four are for a page. Each may be empty or NULL. */
    char title[NAME_SIZE];
    char description[PAGE_TEXT_LIMIT + 1];
    Bitmap *poster;
    char poster_url[PAGE_TEXT_LIMIT + 1];
    double seed;
    double season;
    TerrainDef terrain;
    StreamDef stream;
    ParamMap rivers; /* of RiverDef */
    ParamMap paths;  /* of PathDef */
    ParamMap ground; /* of GroundEntryDef */
    GrassDef grass;
    ParamMap layers; /* of LayerDef */
    LitterDef litter;
    InventoryDef inventory;
    WindDef wind;
    SunDef sun;
    SkyDef sky;
    WeatherDef weather;
    PictureDef picture;
    PlayerDef player;
    LifeDef life;
    CameraDef camera;
    ParamMap views; /* of ViewDef */
    ParamMap tours; /* of TourDef */
    /* These two are not settings. */
    SceneGiven given;
    weald_map_frame frame; /* once it is ready to grow */
} SceneDef;

extern const ParamTable scene_table;

/* Whether any of its water may lie above the level of its lakes. */
bool scene_has_rivers(const SceneDef *def);

/* The most leaves that may be in the air or lying, in its season. */
static inline int scene_falling_leaves(const SceneDef *def) {
    const bool may_be_autumn = def->season > SUMMER && def->season < WINTER;
    return def->life.leaves + (may_be_autumn ? def->life.autumn_leaves : 0);
}

/* Its grass as it is in its season. */
static inline GrassDef scene_grass(const SceneDef *def) {
    return grass_in_season(&def->grass, def->season);
}

void scene_daylight(Daylight *daylight, const SceneDef *def, const SunDef *sun);
