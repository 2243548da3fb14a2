/* The public face of a world. */
#include "api/world.h"

#include "api/notes.h"
#include "land/drainage/wetness.h"
#include "land/water/water.h"
#include "world/fingerprint.h"

World *source_grow(const weald_source *source, WorldUse use, int threads, weald_error *error) {
    SceneDef scene;
    if (!source_scene(source, &scene, error)) {
        return NULL;
    }
    World *world = world_create(&scene, use, threads, error);
    params_release(&scene_table, &scene);
    if (!world) {
        source_blame(source, error);
        return NULL;
    }
    notes_on_world(source, world);
    return world;
}

weald_world *weald_world_create(const weald_source *source, int threads, weald_error *error) {
    return source_grow(source, WORLD_FOR_ANYTHING, threads, error);
}

double weald_world_ground_height(const weald_world *world, double x, double z) {
    return ground_height(&world->ground, x, z);
}

weald_water weald_world_water(const weald_world *world, double x, double z) {
    const double height = ground_height(&world->ground, x, z);
    const Water water = water_over(&world->ground, dvec3(x, height, z));
    if (!(water.depth > 0.0)) {
        return (weald_water){.level = height};
    }
    const double speed = world->def.stream.speed;
    return (weald_water){
        water.level, water.depth, {speed * water.flow.x, speed * water.flow.z}, water.foam};
}

double weald_world_wetness(const weald_world *world, double x, double z) {
    return wetness_over(&world->ground, dvec3(x, ground_height(&world->ground, x, z), z));
}

void weald_world_wind(const weald_world *world, double x, double z, double seconds,
                      double velocity[2]) {
    const Point wind = wind_at(&world->wind, x, z, seconds);
    velocity[0] = wind.x;
    velocity[1] = wind.z;
}

weald_wind weald_world_wind_setting(const weald_world *world) {
    return (weald_wind){world->def.wind.speed, world->def.wind.direction};
}

weald_tour weald_world_tour(const weald_world *world, size_t index) {
    const ParamMap *tours = &world->def.tours;
    return tour_describe(index < tours->count ? param_map_entry(&tour_table, tours, index) : NULL);
}

void weald_world_settle_weather(weald_world *world) {
    weather_settle(&world->weather, &world->def.weather, &world->def.sky);
}

weald_conditions weald_world_conditions(const weald_world *world) {
    const SceneDef *def = &world->def;
    return (weald_conditions){
        .hour = def->sun.hour,
        .season = def->season,
        .overcast = def->weather.overcast,
        .mist = def->weather.mist,
        .rain = def->weather.rain,
        .snow = def->weather.snow,
    };
}

bool weald_world_fingerprint(const weald_world *world, uint64_t *hash, weald_error *error) {
    return world_fingerprint(world, hash, error);
}

void weald_world_destroy(weald_world *world) {
    world_destroy(world);
}

size_t weald_world_tree_triangles(const weald_world *world, const char *layer, int level) {
    const Layer *found = world_find_layer(world, layer);
    if (!found || found->kind != LAYER_TREE || level < 0 || level >= TREE_LEVEL_COUNT) {
        return 0;
    }
    size_t count = 0;
    for (int part = 0; part < WEALD_PART_COUNT; part++) {
        count += found->trees[0].levels[level].parts[part].indices.count / 3;
    }
    return count;
}
