#include "render/ground/ground_tiles.h"

#include "render/tiles/drawn_ground.h"

/* m that the eye may move before it needs a tile that is not ordered */
#define PREFETCH_DISTANCE 6.0

#define IMPORTANCE 6.0 /* see TileMaker */

/* Ripples hide how coarse the mirror's ground is. ground_tile.glsl allows no less than this. */
#define MIRROR_LEVEL_END 30.0f

/* One descent from the widest tiles to the finest. */
typedef struct Walk {
    GroundTiles *tiles;
    const Frame *frame;
    bool mirrored;
} Walk;

typedef struct Node {
    TileKey key;
    weald_region region;
    int index; /* which quarter of the next level's tile it is */
} Node;

static bool make_tile(void *owner, TileKey key, int slot, void *records, weald_error *error) {
    GroundTiles *tiles = owner;
    const World world = world_blurred(tiles->world, ldexp(tiles->world->ground.cell, key.level));
    return ground_tile_make(&world, key, &tiles->tiles[slot], records, error);
}

/* Its normals and its coarse weights look past its edges. */
static weald_region sampled_region(const void *owner, TileKey key) {
    const double border = 3.0; /* cells */
    const weald_region region =
        ground_tile_region(&((const GroundTiles *)owner)->world->ground, key);
    return region_widen(region, border * (region.x1 - region.x0) / TILE_CELLS);
}

/* A level needs a square of tiles that reaches one past its end. */
static int capacity_for(const Quality *quality) {
    const float most = quality_of(WEALD_QUALITY_HIGH)->ground_level_end + TILE_CELLS;
    return (int)(MOST_GROUND_TILES * square((quality->ground_level_end + TILE_CELLS) / most));
}

bool ground_tiles_create(GroundTiles *tiles, const World *world, const Quality *quality,
                         weald_error *error) {
    tiles->world = world;
    const TileMaker maker = {.make = make_tile,
                             .owner = tiles,
                             .jobs = world->jobs,
                             .region_of = sampled_region,
                             .importance = IMPORTANCE};
    return tile_store_create(&tiles->store, capacity_for(quality),
                             sizeof(TileRecords) / RECORD_BYTES, maker, error);
}

void ground_tiles_outdate(GroundTiles *tiles, weald_region changed, bool is_reshaped) {
    tile_cache_outdate(&tiles->store.cache, changed);
    if (is_reshaped) {
        memset(&tiles->heights, 0, sizeof tiles->heights);
    }
}

float ground_level_end(const Frame *frame, bool mirrored, double cell) {
    return mirrored
               ? MIRROR_LEVEL_END
               : drawn_level_end(&frame->world->ground, frame->quality->ground_level_end, cell);
}

/* One of the four tiles that make up a tile, from the nearest (0) to the farthest. */
static inline Node quarter_of(const Walk *walk, const Node *node, int rank) {
    const weald_region whole = node->region;
    const double half = 0.5 * (whole.x1 - whole.x0);
    const DVec3 eye = walk->frame->eye;
    const int index = rank ^ ((eye.x > whole.x0 + half) + 2 * (eye.z > whole.z0 + half));
    const int across = index % 2;
    const int down = index / 2;
    return (Node){
        .key = {node->key.level - 1, 2 * node->key.column + across, 2 * node->key.row + down},
        .region = region_square(whole.x0 + across * half, whole.z0 + down * half, half),
        .index = index,
    };
}

/* How far a tile lies beyond where its level is drawn, m; negative if some of it is within. */
static inline double past_level_end(const Walk *walk, weald_region region) {
    const double cell = (region.x1 - region.x0) / TILE_CELLS;
    return ground_distance(walk->frame, region) -
           ground_level_end(walk->frame, walk->mirrored, cell) * cell;
}

static ViewSet views_that_may_see(const Walk *walk, const Node *node, ViewSet among) {
    const Frame *frame = walk->frame;
    if (frame_distance_to(frame, node->region) > frame->views[VIEW_CAMERA].far) {
        return 0;
    }
    const HeightRange heights =
        height_memo_range(&walk->tiles->heights, &frame->world->ground, node->key, node->region);
    return frame_views_seeing(frame, among, node->region, heights.low,
                              frame_seeming_top(frame, heights.high));
}

/* A tile draws those of its quarters that are too far for the finer level. */
static void choose_within(const Walk *walk, const Node *node, ViewSet among) {
    GroundTiles *tiles = walk->tiles;
    const ViewSet views = views_that_may_see(walk, node, among);
    int slot = NO_SLOT;
    for (int rank = 0; views && rank < 4; rank++) {
        const Node quarter = quarter_of(walk, node, rank);
        if (node->key.level > 0 && past_level_end(walk, quarter.region) < 0.0) {
            choose_within(walk, &quarter, views);
            continue;
        }
        if (slot == NO_SLOT) {
            slot = tile_cache_claim(&tiles->store.cache, node->key, walk->frame->number);
        }
        if (slot != NO_SLOT) {
            tiles->chosen[tiles->chosen_count++] =
                (ChosenQuarter){slot, quarter.index, quarter.region, views};
        }
    }
}

/* Every tile that choose_within() might want, looking any way from anywhere near. */
static void prefetch_within(const Walk *walk, const Node *node) {
    const weald_region region = node->region;
    const double margin =
        PREFETCH_DISTANCE + 0.1 * (region.x1 - region.x0); /* larger ones take longer */
    if (frame_distance_to(walk->frame, region) - margin > walk->frame->views[VIEW_CAMERA].far ||
        past_level_end(walk, region) > margin) {
        return;
    }
    for (int rank = 0; node->key.level > 0 && rank < 4; rank++) {
        const Node quarter = quarter_of(walk, node, rank);
        prefetch_within(walk, &quarter);
    }
    tile_cache_prefetch(&walk->tiles->store.cache, node->key);
}

/* The first of the four tiles around the lattice point nearest the eye, at a level so coarse that
 * they hold all that is in view. */
static TileKey first_root(const Frame *frame) {
    const Ground *ground = &frame->world->ground;
    TileKey key = {0};
    while (ground_tile_region(ground, key).x1 < 2.0 * frame->views[VIEW_CAMERA].far) {
        key.level++;
    }
    const double side = ground_tile_region(ground, key).x1;
    key.column = floor_to_int(frame->eye.x / side - 0.5);
    key.row = floor_to_int(frame->eye.z / side - 0.5);
    return key;
}

static Node root_at(const Frame *frame, TileKey first, int index) {
    const TileKey key = {first.level, first.column + index % 2, first.row + index / 2};
    return (Node){key, ground_tile_region(&frame->world->ground, key), index};
}

bool ground_tiles_choose(GroundTiles *tiles, const Frame *frame, bool mirrored,
                         weald_error *error) {
    tiles->chosen_count = 0;
    const ViewSet mirror = view_set(VIEW_MIRROR);
    const TileKey first = first_root(frame);
    for (int i = 0; i < 4; i++) {
        const Node root = root_at(frame, first, i);
        choose_within(&(Walk){tiles, frame, mirrored}, &root,
                      mirrored ? mirror : ALL_VIEWS & ~mirror);
    }
    return tile_cache_fill(&tiles->store.cache, error);
}

void ground_tiles_prefetch(GroundTiles *tiles, const Frame *frame) {
    if (frame->prefetching && tile_cache_begin_survey(&tiles->store.cache, frame->eye,
                                                      0.5 * PREFETCH_DISTANCE, frame->number)) {
        const TileKey first = first_root(frame);
        for (int i = 0; i < 4; i++) {
            const Node root = root_at(frame, first, i);
            prefetch_within(&(Walk){tiles, frame, false}, &root);
        }
    }
}
