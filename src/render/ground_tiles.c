#include "render/ground_tiles.h"

#define FORESIGHT 6.0 /* m that the eye may move before it needs a tile that is not ordered */

/* Ripples hide how coarse the mirror's ground is. ground_tile.glsl allows no less than this. */
#define MIRROR_LEVEL_END 30.0f

/* One descent from the widest tiles to the finest. */
typedef struct Walk {
    GroundTiles *tiles;
    const Frame *frame;
    bool mirrored;
} Walk;

static bool make_tile(void *owner, TileKey key, int slot, void *records, weald_error *error) {
    GroundTiles *tiles = owner;
    return ground_tile_make(tiles->world, key, &tiles->tiles[slot], records, error);
}

bool ground_tiles_create(GroundTiles *tiles, const World *world, weald_error *error) {
    tiles->world = world;
    const TileMaker maker = {.make = make_tile, .owner = tiles, .jobs = world->jobs};
    return tile_store_create(&tiles->store, GROUND_TILE_CAPACITY, TILE_VERTICES * TILE_VERTICES,
                             maker, error);
}

float ground_level_end(const Frame *frame, bool mirrored) {
    return mirrored ? MIRROR_LEVEL_END : frame->quality->ground_level_end;
}

static weald_region region_of(const Walk *walk, TileKey key) {
    return ground_tile_region(&walk->tiles->world->ground, key);
}

/* How far a tile lies beyond where its level is drawn, m; negative if some of it is within. */
static double past_level_end(const Walk *walk, weald_region region) {
    const double cell = (region.x1 - region.x0) / TILE_CELLS;
    return ground_distance(walk->frame, region) -
           ground_level_end(walk->frame, walk->mirrored) * cell;
}

static bool may_be_seen(const Walk *walk, weald_region region) {
    const Frame *frame = walk->frame;
    if (frame_distance_to(frame, region) > frame->lenses[LENS_CAMERA].far) {
        return false;
    }
    const HeightRange heights = ground_height_range(&frame->world->ground, region);
    for (LensId lens = 0; lens < LENS_COUNT; lens++) {
        if ((lens == LENS_MIRROR) == walk->mirrored &&
            frame_sees(frame, lens, region, heights.low, heights.high)) {
            return true;
        }
    }
    return false;
}

/* A tile draws those of its quarters that are too far for the finer level. */
static void choose_within(const Walk *walk, TileKey key) {
    GroundTiles *tiles = walk->tiles;
    const weald_region region = region_of(walk, key);
    if (!may_be_seen(walk, region)) {
        return;
    }
    for (int rank = 0; rank < 4; rank++) {
        const TileKey finer = frame_quarter(walk->frame, key, region, rank, key.level - 1);
        const weald_region quarter = region_of(walk, finer);
        if (key.level > 0 && past_level_end(walk, quarter) < 0.0) {
            choose_within(walk, finer);
            continue;
        }
        const int slot = tile_cache_claim(&tiles->store.cache, key, walk->frame->number);
        const int index = (finer.column - 2 * key.column) + 2 * (finer.row - 2 * key.row);
        if (slot != NO_SLOT) {
            tiles->chosen[tiles->chosen_count++] = (ChosenQuarter){slot, index, quarter};
        }
    }
}

/* Every tile that choose_within() might want, looking any way from anywhere near. */
static void foresee_within(const Walk *walk, TileKey key) {
    const weald_region region = region_of(walk, key);
    const double margin = FORESIGHT + 0.1 * (region.x1 - region.x0); /* larger ones take longer */
    if (frame_distance_to(walk->frame, region) - margin > walk->frame->lenses[LENS_CAMERA].far ||
        past_level_end(walk, region) > margin) {
        return;
    }
    for (int rank = 0; key.level > 0 && rank < 4; rank++) {
        foresee_within(walk, frame_quarter(walk->frame, key, region, rank, key.level - 1));
    }
    tile_cache_foresee(&walk->tiles->store.cache, key);
}

/* The roots are the four tiles around the lattice point nearest the eye, at a level so coarse that
 * they hold all that is in view. */
static void visit_roots(const Walk *walk, void (*visit)(const Walk *, TileKey)) {
    const Frame *frame = walk->frame;
    TileKey root = {0};
    while (region_of(walk, root).x1 < 2.0 * frame->lenses[LENS_CAMERA].far) {
        root.level++;
    }
    const double side = region_of(walk, root).x1;
    const int32_t column = floor_to_int(frame->eye.x / side - 0.5);
    const int32_t row = floor_to_int(frame->eye.z / side - 0.5);
    for (int quarter = 0; quarter < 4; quarter++) {
        visit(walk, (TileKey){root.level, column + quarter % 2, row + quarter / 2});
    }
}

bool ground_tiles_choose(GroundTiles *tiles, const Frame *frame, bool mirrored,
                         weald_error *error) {
    tiles->chosen_count = 0;
    visit_roots(&(Walk){tiles, frame, mirrored}, choose_within);
    return tile_cache_fill(&tiles->store.cache, error);
}

void ground_tiles_foresee(GroundTiles *tiles, const Frame *frame) {
    if (frame->foreseeing &&
        tile_cache_begin_survey(&tiles->store.cache, frame->eye, 0.5 * FORESIGHT, frame->number)) {
        visit_roots(&(Walk){tiles, frame, false}, foresee_within);
    }
}
