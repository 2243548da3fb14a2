#include "world/defs/scene_def.h"

#include "base/color.h"
#include "world/defs/scene_fit.h"

#define MAX_VIEWS 64
#define MAX_SEED 9007199254740992.0 /* 2^53: whole numbers are exact up to here */

static const Param scene_params[] = {
    {PARAM("title", PARAM_NAME, SceneDef, title),
     .help = "The title of a page that is exported from it. Unset, that is \"Weald\"."},
    {PARAM("description", PARAM_NAME, SceneDef, description), .limit = PAGE_TEXT_LIMIT,
     .help = "What search engines and previews of a link say of that page."},
    {PARAM("poster", PARAM_IMAGE, SceneDef, poster),
     .help = "A PNG or JPEG that the page shows while it grows, and where WebGL 2 is missing."},
    {PARAM("posterUrl", PARAM_NAME, SceneDef, poster_url), .limit = PAGE_TEXT_LIMIT,
     .help = "The full address of a picture on the web, for previews of a link to the page."},
    {PARAM("seed", PARAM_NUMBER, SceneDef, seed), .initial = "1", .min = -MAX_SEED, .max = MAX_SEED,
     .main = true, .help = "The same seed always gives the same world."},
    {SEASON_ROW(SceneDef), .initial = "1",
     .help = "The time of year: 0 is spring, 1 summer, 2 autumn, 3 winter, and 4 spring again."},
    {PARAM("terrain", PARAM_GROUP, SceneDef, terrain), .table = &terrain_table,
     .help = "The shape of the ground."},
    {PARAM("stream", PARAM_GROUP, SceneDef, stream), .table = &stream_table,
     .help = "A stream through it."},
    {PARAM("rivers", PARAM_MAP, SceneDef, rivers), .table = &river_table, .limit = MAX_RIVERS,
     .help = "Rivers that run downhill, each under a name of your choosing."},
    {PARAM("paths", PARAM_MAP, SceneDef, paths), .table = &path_table, .limit = MAX_PATHS,
     .help = "Footpaths, tracks and roads, each under a name of your choosing."},
    {PARAM("ground", PARAM_MAP, SceneDef, ground), .table = &ground_entry_table,
     .limit = MAX_GROUND_ENTRIES,
     .help = "What the ground is made of, each material under a name of your choosing. Later ones "
             "lie over earlier ones."},
    {PARAM("grass", PARAM_GROUP, SceneDef, grass), .table = &grass_table, .help = "The grass."},
    {PARAM("layers", PARAM_MAP, SceneDef, layers), .table = &layer_table, .limit = MAX_LAYERS,
     .help = "What stands on the ground, each kind under a name of your choosing."},
    {PARAM("litter", PARAM_GROUP, SceneDef, litter), .table = &litter_table,
     .help = "The leaves, twigs and cones that lie under the trees near the eye."},
    {PARAM("inventory", PARAM_GROUP, SceneDef, inventory), .table = &inventory_table,
     .help = "Trees from a table, each with its place, species and height."},
    {PARAM("wind", PARAM_GROUP, SceneDef, wind), .table = &wind_table, .help = "The wind."},
    {PARAM("sun", PARAM_GROUP, SceneDef, sun), .table = &sun_table, .help = "The sun."},
    {PARAM("sky", PARAM_GROUP, SceneDef, sky), .table = &sky_table, .help = "The air."},
    {PARAM("weather", PARAM_GROUP, SceneDef, weather), .table = &weather_table,
     .help = "Overcast, mist, rain and snow."},
    {PARAM("picture", PARAM_GROUP, SceneDef, picture), .table = &picture_table,
     .help = "How light becomes a picture."},
    {PARAM("player", PARAM_GROUP, SceneDef, player), .table = &player_table,
     .help = "Who moves through the scene."},
    {PARAM("life", PARAM_GROUP, SceneDef, life), .table = &life_table,
     .help = "Fish, butterflies, birds and falling leaves."},
    {PARAM("camera", PARAM_GROUP, SceneDef, camera), .table = &camera_table, .help = "The camera."},
    {PARAM("views", PARAM_MAP, SceneDef, views), .table = &view_table, .limit = MAX_VIEWS,
     .help = "Named places to look from. A scene opens at \"start\"."},
    {PARAM("tours", PARAM_MAP, SceneDef, tours), .table = &tour_table, .limit = MAX_TOURS,
     .help = "Paths for the camera, with settings that change along them, each under a name of "
             "your choosing."},
};

const ParamTable scene_table = {scene_params, COUNT_OF(scene_params), sizeof(SceneDef),
                                .observe = scene_fit_observe};

bool scene_has_rivers(const SceneDef *def) {
    return def->rivers.count > 0 || def->terrain.rivers > 0.0 ||
           (def->stream.enabled && terrain_is_user_land(&def->terrain));
}

void scene_daylight(Daylight *daylight, const SceneDef *def, const SunDef *sun) {
    const GrassDef grass = scene_grass(def);
    const Vec3 land =
        vec3_lerp(color_from_hex(grass.base_color), color_from_hex(grass.tip_color), 0.5f);
    daylight_compute(daylight, sun, &def->sky, land);
}
