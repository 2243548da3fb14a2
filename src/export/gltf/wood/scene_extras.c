#include "export/gltf/wood/scene_extras.h"

#include "assets/textures/noise_texture.h"
#include "assets/textures/ripple_texture.h"
#include "base/color.h"
#include "export/gltf/writer/gltf_accessor.h"
#include "world/cloud_field.h"
#include "world/mist.h"
#include "world/season/wood_season.h"

#define DECIMALS 6

static int add_grid(Gltf *gltf, GltfFormat format, const void *cells, size_t cell_size,
                    size_t columns, size_t rows) {
    return gltf_add_table(gltf, format, cells, cell_size, columns * rows).accessor;
}

static void add_ripples(SceneExtras *extras, Gltf *gltf) {
    Image ripples = {0};
    gltf->json.failed = gltf->json.failed || !paint_ripples(&ripples, gltf->json.error);
    if (!gltf->json.failed) {
        extras->ripple_size = ripples.width;
        extras->ripple_table = add_grid(gltf, GLTF_UNIT_BYTE_4, ripples.pixels, IMAGE_CHANNELS,
                                        (size_t)ripples.width, (size_t)ripples.height);
    }
    image_release(&ripples);
}

void scene_extras_prepare(SceneExtras *extras, Gltf *gltf, const World *world) {
    *extras = (SceneExtras){.world = world};
    scene_daylight(&extras->daylight, &world->def, &world->def.sun);
    extras->weather = weather_settled(&world->def.weather, &world->def.sky);
    extras->weather_light = weather_relight(&extras->daylight, &world->def.sky, &extras->weather);
    const WoodSeason wood = wood_season(world);
    extras->daylight.canopy_light = wood_season_light(&wood, &extras->daylight);
    extras->sky_table =
        add_grid(gltf, GLTF_FLOAT_3, extras->daylight.sky, sizeof(Vec3), SKY_COLUMNS, SKY_ROWS);
    extras->wind_table = add_grid(gltf, GLTF_UNIT_BYTE_2, world->wind.table,
                                  sizeof world->wind.table[0][0], WIND_TABLE_SIZE, WIND_TABLE_SIZE);
    Image noise = {0};
    gltf->json.failed = gltf->json.failed || !paint_noise_texture(&noise, gltf->json.error);
    if (!gltf->json.failed) {
        extras->cloud_origin = cloud_field_start(world, &noise);
        extras->noise_table = add_grid(gltf, GLTF_UNIT_BYTE_4, noise.pixels, IMAGE_CHANNELS,
                                       NOISE_TEXTURE_SIZE, NOISE_TEXTURE_SIZE);
    }
    image_release(&noise);
    if (ground_has_water(&world->ground)) {
        add_ripples(extras, gltf);
    }
}

static void write_light(Gltf *gltf, const Daylight *daylight) {
    gltf_object(gltf, "sun");
    gltf_vec3(gltf, "direction", daylight->sun_direction);
    gltf_vec3(gltf, "light", daylight->sunlight);
    gltf_number(gltf, "angularRadius", SUN_ANGULAR_RADIUS);
    gltf_rounded_number(gltf, "elevation", daylight->heavens.elevation, DECIMALS);
    gltf_rounded_number(gltf, "azimuth", daylight->heavens.azimuth, DECIMALS);
    gltf_end(gltf);

    gltf_object(gltf, "ambient");
    gltf_vec3(gltf, "base", daylight->ambient);
    gltf_vec3(gltf, "up", daylight->ambient_up);
    gltf_vec3(gltf, "sunward", daylight->ambient_sunward);
    gltf_vec3(gltf, "canopy", daylight->canopy_light);
    gltf_end(gltf);
}

static void write_night(Gltf *gltf, const Daylight *daylight) {
    gltf_object(gltf, "night");
    gltf_number(gltf, "darkness", daylight->darkness);
    gltf_vec3(gltf, "sun", daylight->heavens.sun);
    gltf_vec3(gltf, "moon", daylight->heavens.moon);
    gltf_vec3(gltf, "pole", daylight->heavens.pole);
    gltf_vec3(gltf, "meridian", daylight->heavens.meridian);
    gltf_vec3(gltf, "cloudSunlight", daylight->cloud_sunlight);
    gltf_number(gltf, "cloudSkylight", daylight->cloud_skylight);
    gltf_end(gltf);
}

static void write_air(Gltf *gltf, const SceneExtras *extras) {
    const SkyDef *sky = &extras->world->def.sky;
    gltf_object(gltf, "sky");
    gltf_number(gltf, "table", extras->sky_table);
    gltf_number(gltf, "columns", SKY_COLUMNS);
    gltf_number(gltf, "rows", SKY_ROWS);
    gltf_number(gltf, "shafts", sky->shafts);
    gltf_number(gltf, "pollen", sky->pollen);
    gltf_end(gltf);

    const Point origin = extras->cloud_origin;
    gltf_object(gltf, "clouds");
    gltf_number(gltf, "cover", sky->clouds);
    gltf_number(gltf, "altocumulus", sky->altocumulus);
    gltf_number(gltf, "cirrus", sky->cirrus);
    gltf_rounded(gltf, "origin", (const double[]){origin.x, origin.z}, 2, DECIMALS);
    gltf_end(gltf);

    gltf_object(gltf, "haze");
    gltf_number(gltf, "density", extras->weather_light.haze_density);
    gltf_vec3(gltf, "beams", extras->weather_light.beams);
    gltf_vec3(gltf, "away", extras->daylight.haze_away);
    gltf_vec3(gltf, "sunward", extras->daylight.haze_sunward);
    gltf_end(gltf);

    gltf_object(gltf, "noise");
    gltf_number(gltf, "table", extras->noise_table);
    gltf_number(gltf, "size", NOISE_TEXTURE_SIZE);
    gltf_end(gltf);
}

static void write_overcast(Gltf *gltf, const SceneExtras *extras) {
    gltf_object(gltf, "overcast");
    gltf_number(gltf, "cover", extras->weather.overcast);
    gltf_vec3(gltf, "light", extras->weather_light.deck);
    gltf_end(gltf);
}

static void write_mist_layer(Gltf *gltf, const char *name, MistLayer layer) {
    gltf_rounded(gltf, name, (const double[]){layer.density, layer.depth}, 2, DECIMALS);
}

static void write_mist(Gltf *gltf, const SceneExtras *extras) {
    const Mist mist = mist_over(&extras->world->ground, extras->weather.mist);
    gltf_object(gltf, "mist");
    gltf_rounded_number(gltf, "floor", mist.floor, DECIMALS);
    write_mist_layer(gltf, "pool", mist.pool);
    write_mist_layer(gltf, "fog", mist.fog);
    gltf_vec3(gltf, "light", extras->weather_light.mist);
    gltf_end(gltf);
}

static void write_picture(Gltf *gltf, const PictureDef *picture) {
    gltf_object(gltf, "picture");
    gltf_number(gltf, "exposure", picture->exposure);
    gltf_number(gltf, "saturation", picture->saturation);
    gltf_number(gltf, "warmth", picture->warmth);
    gltf_number(gltf, "bloom", picture->bloom);
    gltf_number(gltf, "vignette", picture->vignette);
    gltf_end(gltf);
}

static void write_wind(Gltf *gltf, const WindDef *wind, int table) {
    gltf_object(gltf, "wind");
    gltf_number(gltf, "speed", wind->speed);
    gltf_number(gltf, "direction", wind->direction);
    gltf_number(gltf, "gust", wind->gust);
    gltf_number(gltf, "strength", wind->strength);
    gltf_number(gltf, "table", table);
    gltf_number(gltf, "size", WIND_TABLE_SIZE);
    gltf_number(gltf, "period", WIND_PERIOD);
    gltf_end(gltf);
}

static void write_grass(Gltf *gltf, const SceneDef *def) {
    const GrassDef in_season = scene_grass(def);
    const GrassDef *grass = &in_season;
    gltf_object(gltf, "grass");
    gltf_number(gltf, "density", grass->density);
    gltf_number(gltf, "height", grass->height);
    gltf_number(gltf, "width", grass->width);
    gltf_number(gltf, "clumping", grass->clumping);
    gltf_number(gltf, "variety", grass->variety);
    gltf_number(gltf, "bare", grass->bare);
    gltf_number(gltf, "steepest", grass->steepest);
    gltf_number(gltf, "seedHeads", grass->seed_heads);
    gltf_rounded(gltf, "scale", grass->scale, COUNT_OF(grass->scale), DECIMALS);
    gltf_vec3(gltf, "baseColor", color_from_hex(grass->base_color));
    gltf_vec3(gltf, "tipColor", color_from_hex(grass->tip_color));
    gltf_vec3(gltf, "soilColor", color_from_hex(grass->soil_color));
    gltf_end(gltf);
}

static void write_water(Gltf *gltf, const SceneExtras *extras) {
    const World *world = extras->world;
    const StreamDef *stream = &world->def.stream;
    gltf_object(gltf, "water");
    gltf_number(gltf, "level", world->ground.still_level);
    gltf_vec3(gltf, "color", color_from_hex(stream->color));
    const bool has_rivers = ground_has_rivers(&world->ground);
    gltf_number(gltf, "speed", stream->enabled || has_rivers ? stream->speed : 0.0);
    gltf_number(gltf, "waves", world->ground.wave_height);
    gltf_boolean(gltf, "rivers", has_rivers);
    gltf_object(gltf, "ripples");
    gltf_number(gltf, "table", extras->ripple_table);
    gltf_number(gltf, "size", extras->ripple_size);
    gltf_end(gltf);
    gltf_end(gltf);
}

static void write_map(Gltf *gltf, const weald_map_frame *map) {
    const int decimals = 9; /* of a degree, a tenth of a millimetre */
    gltf_object(gltf, "map");
    gltf_text(gltf, "crs", map->crs.code);
    gltf_text(gltf, "crsName", map->crs.name);
    gltf_rounded_number(gltf, "east", map->origin[0], decimals);
    gltf_rounded_number(gltf, "north", map->origin[1], decimals);
    gltf_rounded_number(gltf, "scaleEast", map->scale[0], decimals);
    gltf_rounded_number(gltf, "scaleNorth", map->scale[1], decimals);
    gltf_end(gltf);
}

void scene_extras_write(const SceneExtras *extras, Gltf *gltf) {
    const SceneDef *def = &extras->world->def;
    gltf_number(gltf, "distance", def->camera.distance);
    gltf_number(gltf, "horizon", def->camera.distance * HORIZON_BEYOND);
    if (def->frame.is_known) {
        write_map(gltf, &def->frame);
    }
    write_light(gltf, &extras->daylight);
    if (extras->daylight.darkness > 0.0f) {
        write_night(gltf, &extras->daylight);
    }
    write_air(gltf, extras);
    if (extras->weather.overcast > 0.0) {
        write_overcast(gltf, extras);
    }
    if (extras->weather.mist > 0.0) {
        write_mist(gltf, extras);
    }
    write_picture(gltf, &def->picture);
    gltf_number(gltf, "bareCrowns", wood_bare_crowns(extras->world));
    gltf_number(gltf, "snowDepth", weather_fresh_snow(&extras->weather));
    if (extras->weather.thaw > 0.0) {
        gltf_number(gltf, "groundSnowDepth", extras->weather.snow_depth);
        gltf_number(gltf, "thaw", extras->weather.thaw);
    }
    write_wind(gltf, &def->wind, extras->wind_table);
    write_grass(gltf, def);
    if (ground_has_water(&extras->world->ground)) {
        write_water(gltf, extras);
    }
}
