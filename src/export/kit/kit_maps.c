#include "export/kit/kit_maps.h"

#include "base/region.h"
#include "land/drainage/wetness.h"
#include "land/water/water.h"

#define MOST_OWN_PIXELS (4097.0 * 4097.0) /* of a heightmap whose size is kept */

typedef struct Mapping {
    const KitMaps *maps;
    bool keeps_heightmap;
} Mapping;

/* Pixels of one row. */
typedef struct Run {
    const World *world;
    const GroundSite *sites;
    size_t count;
    double to_water[SURVEY_BLOCK];
    bool has_soil[SURVEY_BLOCK];
    HeightRange heights;
} Run;

/* The cheaper rules get the first chance to leave a pixel at 0. */
static void fill_densities(uint8_t *densities, const Rules *rules, const Run *run) {
    const Ground *ground = &run->world->ground;
    size_t allowed[SURVEY_BLOCK];
    Point places[SURVEY_BLOCK];
    size_t count = 0;
    for (size_t i = 0; i < run->count; i++) {
        const GroundSite *site = &run->sites[i];
        places[count] = site->place;
        allowed[count] = i;
        count += run->has_soil[i] &&
                 rules_may_allow(rules, site->spot, site->shelter.shade, run->to_water[i]);
    }
    if (count == 0) {
        return;
    }
    double shares[SURVEY_BLOCK];
    rules_shares_by_place(rules, ground, places, count, shares);
    for (size_t i = 0; i < count; i++) {
        if (shares[i] > 0.0) {
            const Point place = places[i];
            const GroundSpot spot = run->sites[allowed[i]].spot;
            densities[allowed[i]] = to_byte(
                shares[i] * rules_share_by_ground(rules, place, spot) *
                rules_share_by_wetness(rules, ground, dvec3(place.x, spot.height, place.z)) *
                rules_share_by_water(rules, place, run->to_water[allowed[i]]));
        }
    }
}

static void fill_run(void *context, size_t first, const GroundSite *sites, size_t count) {
    const KitMaps *maps = ((const Mapping *)context)->maps;
    const World *world = maps->ground.world;
    Run run = {.world = world, .sites = sites, .count = count, .heights = NO_HEIGHTS};
    for (size_t i = 0; i < count; i++) {
        const DVec3 place = {sites[i].place.x, maps->heights[first + i], sites[i].place.z};
        run.to_water[i] = water_distance_over(&world->ground, place);
        run.heights =
            heights_union(run.heights, (HeightRange){sites[i].spot.height, sites[i].spot.height});
        run.has_soil[i] = ground_has_soil(&world->ground, place.x, place.z);
    }
    for (size_t i = 0; i < world->layer_count; i++) {
        const Rules *rules = &world->layers[i].rules;
        if (world->layers[i].def->density > 0.0 && run.heights.high >= rules->altitude.low &&
            run.heights.low <= rules->altitude.high) {
            fill_densities(kit_maps_density(maps, i) + first, rules, &run);
        }
    }
}

static void fill_water(const KitMaps *maps, size_t pixel, Point place) {
    const Ground *ground = &maps->ground.world->ground;
    const Water water = water_over(ground, dvec3(place.x, maps->heights[pixel], place.z));
    const double scale = 0.5 * ground->stream.speed / KIT_FASTEST_FLOW;
    uint8_t *flow = &maps->flow[3 * pixel];
    maps->levels[pixel] = water.level;
    flow[0] = to_byte(0.5 + scale * water.flow.x);
    flow[1] = to_byte(0.5 + scale * water.flow.z);
    flow[2] = to_byte(water.foam);
}

static bool allocate_water(KitMaps *maps, weald_error *error) {
    if (!ground_has_rivers(&maps->ground.world->ground)) {
        return true;
    }
    maps->levels = allocate(ground_maps_pixels(&maps->ground), sizeof *maps->levels, error);
    maps->flow = allocate(ground_maps_pixels(&maps->ground), 3, error);
    return maps->levels && maps->flow;
}

static void fill_pixel(void *context, size_t pixel, const GroundSite *site) {
    const Mapping *mapping = context;
    const KitMaps *maps = mapping->maps;
    const World *world = maps->ground.world;
    const Point place = site->place;
    /* A heightmap's pixels lie between the lattice's points, and keep their own heights. */
    maps->heights[pixel] = mapping->keeps_heightmap ? ground_shape(&world->ground, place.x, place.z)
                                                    : site->spot.height;
    maps->wetness[pixel] =
        to_byte(wetness_over(&world->ground, dvec3(place.x, site->spot.height, place.z)));
    if (maps->levels) {
        fill_water(maps, pixel, place);
    }
}

/* In whole metres, which are easy to type into an engine, and never of no span. */
static HeightRange range_of(const KitMaps *maps) {
    HeightRange range = NO_HEIGHTS;
    for (size_t i = 0; i < ground_maps_pixels(&maps->ground); i++) {
        range.low = MIN(range.low, maps->heights[i]);
        range.high = MAX(range.high, maps->heights[i]);
        range.high = maps->levels ? MAX(range.high, maps->levels[i]) : range.high;
    }
    return (HeightRange){floor(range.low), MAX(ceil(range.high), floor(range.low) + 1.0)};
}

/* The user's heightmap if the kit holds the whole of it and it can show the paths, or else NULL. */
static const Bitmap *whole_heightmap(const TileRanges *job) {
    const Ground *ground = &job->world->ground;
    const Bitmap *image =
        ground->terrain.kind == TERRAIN_HEIGHTMAP ? ground->terrain.heightmap : NULL;
    if (!image || region_area(job->ground) != region_area(ground_bounds(ground))) {
        return NULL;
    }
    const double widest = paths_widest_pixel(&ground->paths, job->ground);
    const bool shows_paths = job->ground.x1 - job->ground.x0 <= widest * image->width;
    const bool has_usable_size = MIN(image->width, image->height) > 1 &&
                                 (double)image->width * image->height <= MOST_OWN_PIXELS;
    return shows_paths && has_usable_size ? image : NULL;
}

bool kit_maps_make(KitMaps *maps, const TileRanges *job, weald_error *error) {
    const World *world = job->world;
    const weald_region region = job->ground;
    const Bitmap *heightmap = whole_heightmap(job);
    maps->ground = (GroundMaps){
        .world = world,
        .region = region,
        .columns = heightmap ? heightmap->width
                             : (int)ceil((region.x1 - region.x0) / world->ground.cell) + 1,
        .rows = heightmap ? heightmap->height
                          : (int)ceil((region.z1 - region.z0) / world->ground.cell) + 1,
    };
    const size_t pixels = ground_maps_pixels(&maps->ground);
    maps->heights = allocate(pixels, sizeof *maps->heights, error);
    maps->wetness = allocate(pixels, 1, error);
    maps->densities = allocate(pixels * world->layer_count, 1, error);
    Lattice lattice = {0};
    Mapping mapping = {maps, heightmap};
    const GroundSurvey survey = {&lattice, job->def, "maps", fill_pixel, &mapping, fill_run};
    const bool made = maps->heights && maps->wetness && maps->densities &&
                      allocate_water(maps, error) && ground_maps_allocate(&maps->ground, error) &&
                      lattice_create(&lattice, world, region, error) &&
                      ground_maps_survey(&maps->ground, &survey, error);
    lattice_release(&lattice);
    if (made) {
        maps->range = range_of(maps);
    }
    return made;
}

void kit_maps_release(KitMaps *maps) {
    ground_maps_release(&maps->ground);
    free(maps->heights);
    free(maps->levels);
    free(maps->flow);
    free(maps->wetness);
    free(maps->densities);
}
