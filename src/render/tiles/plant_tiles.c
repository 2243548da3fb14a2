#include "render/tiles/plant_tiles.h"

#include "base/region.h"

#define PLANTS_PER_TILE 200.0    /* what a tile's size aims at */
#define MOST_TILES_IN_REACH 16.0 /* from the eye to the edge of its reach */
#define LEAST_TILES_ACROSS 8.0   /* of where the plants are, so that some can be left out */
#define SWAY_SHARE 0.15     /* of its height, by which a plant may stray from where it stands */
#define TREE_IMPORTANCE 4.0 /* see TileMaker */

/* Returns its density. */
static double measure_layer(PlantTiles *tiles, const Layer *layer) {
    tiles->bounds = region_union(tiles->bounds, scatter_bounds(tiles->world, layer));
    tiles->plant_height = MAX(tiles->plant_height, layer->height);
    tiles->plant_reach = MAX(tiles->plant_reach, layer->reach);
    return layer_most_density(layer->def);
}

/* Returns their total density. */
static double measure_layers(PlantTiles *tiles) {
    const World *world = tiles->world;
    double density = tiles->litter ? measure_layer(tiles, tiles->only) : 0.0;
    for (const Layer *layer = world->layers; layer < world->layers + world->layer_count; layer++) {
        density += plant_tiles_hold(tiles, layer) ? measure_layer(tiles, layer) : 0.0;
    }
    return density;
}

static bool scatter_tile(const PlantTiles *tiles, weald_region region, PlantList *plants,
                         weald_error *error) {
    if (tiles->litter) {
        return scatter_litter(tiles->world, tiles->litter, region, plants, error);
    }
    return tiles->only ? scatter_layer(tiles->world, tiles->only, region, plants, error)
                       : scatter_trees(tiles->world, region, plants, error);
}

static weald_region region_of_key(const void *tiles, TileKey key) {
    return plant_tile_region(tiles, key);
}

static void number_tile(void *tiles, int slot, const void *payload) {
    (void)payload;
    plant_tiles_number(tiles, slot);
}

static bool make_tile(void *owner, TileKey key, int slot, void *payload, weald_error *error) {
    (void)payload;
    PlantTiles *tiles = owner;
    PlantTile *tile = &tiles->tiles[slot];
    tile->plants.count = 0;
    tile->feet = (HeightRange){INFINITY, -INFINITY};
    const weald_region region = plant_tile_region(tiles, key);
    if (!scatter_tile(tiles, region, &tile->plants, error)) {
        return false;
    }
    for (size_t i = 0; i < tile->plants.count; i++) {
        tile->feet.low = MIN(tile->feet.low, tile->plants.items[i].position.y);
        tile->feet.high = MAX(tile->feet.high, tile->plants.items[i].position.y);
    }
    if (!tiles->of_trees) {
        if (!prop_instances_make(&tile->props, &tiles->world->ground, tiles->only, &tile->plants,
                                 (Point){region.x0, region.z0}, error)) {
            return false;
        }
        tile->plants.count = 0;
    }
    /* Or every slot would in time be as large as the thickest tile that it has held. */
    ARRAY_SHRINK(&tile->plants);
    return true;
}

static bool lay_out_tiles(PlantTiles *tiles, weald_error *error) {
    const double reach = tiles->reach;
    const double by_density = sqrt(PLANTS_PER_TILE / MAX(measure_layers(tiles), 1e-9));
    const weald_region bounds = tiles->bounds;
    const double span = MIN(MAX(bounds.x1 - bounds.x0, bounds.z1 - bounds.z0), 2.0 * reach);
    const double side =
        MAX(MIN(by_density, span / LEAST_TILES_ACROSS), 0.5 * span / MOST_TILES_IN_REACH);
    tiles->side = floor(side) + 1.0;
    const int border = 2; /* tiles on each side: those partly in reach, and those prefetched */
    const int across = (int)(span / tiles->side) + 2 * border;
    const int capacity = across * across;
    const TileMaker maker = {
        .make = make_tile,
        .deliver = number_tile,
        .owner = tiles,
        .receiver = tiles,
        .jobs = tiles->world->jobs,
        .region_of = region_of_key,
        .importance = tiles->of_trees ? TREE_IMPORTANCE : 1.0,
    };
    tiles->tiles = allocate(capacity, sizeof *tiles->tiles, error);
    return tiles->tiles && ARRAY_RESERVE(&tiles->chosen, (size_t)capacity, error) &&
           tile_cache_create(&tiles->cache, capacity, &maker, error);
}

bool plant_tiles_create(PlantTiles *tiles, const World *world, const Layer *layer, double reach,
                        weald_error *error) {
    *tiles = (PlantTiles){.world = world, .only = layer, .reach = reach};
    return lay_out_tiles(tiles, error);
}

bool litter_tiles_create(PlantTiles *tiles, const World *world, const LitterLayer *litter,
                         double reach, weald_error *error) {
    *tiles = (PlantTiles){.world = world, .only = &litter->layer, .litter = litter, .reach = reach};
    return lay_out_tiles(tiles, error);
}

bool tree_tiles_create(PlantTiles *tiles, const World *world, const Layer *only, double reach,
                       weald_error *error) {
    *tiles = (PlantTiles){.world = world, .only = only, .of_trees = true, .reach = reach};
    return lay_out_tiles(tiles, error);
}

void plant_tiles_outdate(PlantTiles *tiles, weald_region changed, bool is_reshaped) {
    tile_cache_outdate(&tiles->cache, changed);
    if (!is_reshaped) {
        return;
    }
    /* An edit also moves coarse ground that is far from it. */
    for (PlantTile *tile = tiles->tiles; tile < tiles->tiles + tiles->cache.capacity; tile++) {
        for (size_t i = 0; i < tile->props.count; i++) {
            tile->props.items[i].lift = (DrawnLift){0};
        }
    }
}

static ViewSet views_that_see(const PlantTiles *tiles, const Frame *frame, TileKey key,
                              HeightRange feet, ViewSet among) {
    const double sway = SWAY_SHARE * tiles->plant_height;
    const weald_region region =
        region_widen(plant_tile_region(tiles, key), tiles->plant_reach + sway);
    const double top = feet.high + tiles->plant_height;
    return frame_views_seeing(frame, among, region, feet.low - sway, frame_seeming_top(frame, top));
}

static void choose_tile(PlantTiles *tiles, const Frame *frame, TileKey key, double distance) {
    /* Its own heights are known only once it is made, so the ground's stand in for them. */
    const HeightRange feet =
        ground_height_limits(&tiles->world->ground, plant_tile_region(tiles, key));
    const ViewSet views = views_that_see(tiles, frame, key, feet, tiles->views);
    if (views) {
        const int slot = tile_cache_claim(&tiles->cache, key, frame->number);
        if (slot != NO_SLOT) {
            tiles->chosen.items[tiles->chosen.count++] = (ChosenTile){slot, (float)distance, views};
        }
    }
}

static void prefetch_tile(PlantTiles *tiles, const Frame *frame, TileKey key, double distance) {
    (void)frame;
    (void)distance;
    tile_cache_prefetch(&tiles->cache, key);
}

/* Visits the tiles within `reach`, in square rings about the eye, so the nearest come first. */
static void visit_tiles(PlantTiles *tiles, const Frame *frame, double reach,
                        void (*visit)(PlantTiles *, const Frame *, TileKey, double)) {
    const int32_t column = floor_to_int(frame->eye.x / tiles->side);
    const int32_t row = floor_to_int(frame->eye.z / tiles->side);
    const weald_region bounds = tiles->bounds;
    const double to_far_corner = MAX(MAX(frame->eye.x - bounds.x0, bounds.x1 - frame->eye.x),
                                     MAX(frame->eye.z - bounds.z0, bounds.z1 - frame->eye.z));
    const int ring_count = (int)(MIN(reach, to_far_corner) / tiles->side) + 2;
    for (Spiral spiral = {0}; spiral.ring < ring_count; spiral_advance(&spiral)) {
        const TileKey key = {0, column + spiral.across, row + spiral.down};
        const weald_region region = plant_tile_region(tiles, key);
        const double distance = frame_distance_to(frame, region);
        if (distance <= reach && !region_is_empty(region_overlap(region, bounds))) {
            visit(tiles, frame, key, distance);
        }
    }
}

bool plant_tiles_choose(PlantTiles *tiles, const Frame *frame, ViewSet views, weald_error *error) {
    tiles->views = 0;
    for (ViewId view = 0; view < VIEW_COUNT; view++) {
        tiles->views |= frame->views[view].used ? views & view_set(view) : 0;
    }
    tiles->chosen.count = 0;
    /* Nothing is drawn, or made, from higher above it than its reach. */
    const double margin = 0.5 * tiles->side;
    const double beyond = MAX(frame_distance_to(frame, tiles->bounds),
                              frame->eye_height - 2.0 * margin - tiles->plant_height) -
                          tiles->reach;
    if (region_is_empty(tiles->bounds) || beyond > margin) {
        return true;
    }
    visit_tiles(tiles, frame, tiles->reach, choose_tile);
    if (!tile_cache_fill(&tiles->cache, error)) {
        return false;
    }
    if (frame->prefetching &&
        tile_cache_begin_survey(&tiles->cache, frame->eye, 0.25 * margin, frame->number)) {
        visit_tiles(tiles, frame, tiles->reach + margin, prefetch_tile);
    }
    for (size_t i = 0; i < tiles->chosen.count; i++) {
        const ChosenTile chosen = tiles->chosen.items[i];
        PlantTile *tile = &tiles->tiles[chosen.slot];
        const TileKey key = tiles->cache.slots[chosen.slot].key;
        tile->views = tile->plants.count + tile->props.count > 0
                          ? views_that_see(tiles, frame, key, tile->feet, chosen.views)
                          : 0;
    }
    return true;
}

Vec3 plant_tiles_corner(const PlantTiles *tiles, const Frame *frame, int slot) {
    const weald_region region = plant_tile_region(tiles, tiles->cache.slots[slot].key);
    return frame_from_eye(frame, dvec3(region.x0, 0.0, region.z0));
}

void plant_tiles_release(PlantTiles *tiles) {
    tile_cache_rest(&tiles->cache);
    for (int slot = 0; slot < tiles->cache.capacity; slot++) {
        free(tiles->tiles[slot].plants.items);
        free(tiles->tiles[slot].props.items);
    }
    free(tiles->tiles);
    free(tiles->chosen.items);
    tile_cache_release(&tiles->cache);
    *tiles = (PlantTiles){0};
}
