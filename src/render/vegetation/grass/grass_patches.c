#include "render/vegetation/grass/grass_patches.h"

#include "base/region.h"

/* Levels below 0 are blocks of the widest patches, which are culled together. */
#define BLOCK_LEVEL (-2)

#define PREFETCH_DISTANCE 3.0 /* m beyond their reach at which patches are ordered */
#define PREFETCH_ANGLE 0.12   /* radians past the edge of the view, likewise */
#define SEEN_SHARE 0.65       /* of the patches all round: the most that the widest view needs */
#define LOOSE_HEIGHTS 8.0     /* m: a wider range is worth finding again for a smaller patch */

#define MOST_PATCHES 16384 /* they fill a texture of the least size that devices have */

static float reach_of_band(const GrassPatches *grass, int band) {
    return band < grass_band_count(grass->world)
               ? grass_reach_of_rank(grass->world, grass->quality, grass_first_rank(band))
               : 0.0f;
}

/* For the patches within the reach of each band. */
static int room_needed(const GrassPatches *grass) {
    int capacity = 1;
    for (int band = 0; band < grass_band_count(grass->world); band++) {
        const double reach = reach_of_band(grass, band) + 2.0 * PREFETCH_DISTANCE;
        capacity += (int)(SEEN_SHARE * PI * square(reach / grass_patch_size(band) + 1.0));
    }
    return MIN(capacity, MOST_PATCHES);
}

static weald_region patch_region(TileKey key) {
    const double size =
        key.level < 0 ? grass_patch_size(0) * (1 << -key.level) : grass_patch_size(key.level);
    return region_square(key.column * size, key.row * size, size);
}

static weald_region region_of_key(const void *owner, TileKey key) {
    (void)owner;
    return patch_region(key);
}

static bool make_patch(void *owner, TileKey key, int slot, void *records, weald_error *error) {
    GrassPatches *grass = owner;
    const PatchKey patch = {.band = key.level, .column = key.column, .row = key.row};
    return grass_patch_make(grass->world, grass->quality, patch, &grass->patches[slot], records,
                            error);
}

bool grass_patches_create(GrassPatches *grass, const World *world, const Quality *quality,
                          bool has_spare_room, weald_error *error) {
    grass->world = world;
    grass->quality = quality;
    const int capacity = MIN((has_spare_room ? 2 : 1) * room_needed(grass), MOST_PATCHES);
    const TileMaker maker = {.make = make_patch,
                             .owner = grass,
                             .jobs = world->jobs,
                             .region_of = region_of_key,
                             .importance = 1.0};
    grass->patches = allocate(capacity, sizeof *grass->patches, error);
    return grass->patches && ARRAY_RESERVE(&grass->chosen, (size_t)capacity, error) &&
           tile_store_create(&grass->store, capacity, PATCH_BLADES, maker, error);
}

void grass_patches_release(GrassPatches *grass) {
    tile_store_release(&grass->store);
    free(grass->patches);
    free(grass->chosen.items);
}

bool grass_patches_have_room(const GrassPatches *grass) {
    return room_needed(grass) <= grass->store.cache.capacity;
}

void grass_patches_outdate(GrassPatches *grass, weald_region changed, bool is_reshaped) {
    tile_cache_outdate(&grass->store.cache, changed);
    for (int band = 0; band < GRASS_BAND_COUNT; band++) {
        grass->band_reach[band] = reach_of_band(grass, band);
    }
    if (is_reshaped) {
        memset(&grass->heights, 0, sizeof grass->heights);
    }
}

/* A walk through the patches: to choose those in view, or to prefetch those that soon may be. */
typedef struct Walk {
    GrassPatches *grass;
    const Frame *frame;
    bool prefetching;
} Walk;

/* The square of how far from the eye the walk goes in a band; 0 for one that is empty. */
static float squared_reach(const Walk *walk, int band) {
    const float reach = walk->grass->band_reach[MAX(band, 0)];
    const float ahead = walk->prefetching && reach > 0.0f ? (float)PREFETCH_DISTANCE : 0.0f;
    return (reach + ahead) * (reach + ahead);
}

static void take_patch(const Walk *walk, TileKey key, PatchSquare square) {
    GrassPatches *grass = walk->grass;
    if (walk->prefetching) {
        tile_cache_prefetch(&grass->store.cache, key);
        return;
    }
    const int slot = tile_cache_claim(&grass->store.cache, key, walk->frame->number);
    if (slot != NO_SLOT) {
        grass->chosen.items[grass->chosen.count++] = (ChosenPatch){slot, square};
    }
}

/* Visits a patch and those of later bands inside it, nearest first. */
static void visit_patches(const Walk *walk, TileKey key, PatchSquare square, HeightRange heights) {
    if (key.level == 0 &&
        region_is_empty(region_overlap(patch_region(key), walk->grass->world->ground.bounds))) {
        return;
    }
    const float reach = squared_reach(walk, key.level);
    if ((key.level <= 0 || heights.high - heights.low > LOOSE_HEIGHTS) &&
        patch_squared_distance(square, 0.0f, 0.0f) < reach) {
        heights = height_memo_range(&walk->grass->heights, &walk->grass->world->ground, key,
                                    patch_region(key));
    }
    const float low = (float)(heights.low - walk->frame->eye.y);
    const float high = (float)(heights.high - walk->frame->eye.y);
    const float distance = patch_squared_distance(square, low, high);
    /* Patches are small and many, so only those that are nearly in view are prefetched. */
    const float margin = walk->prefetching
                             ? (float)(0.5 * PREFETCH_DISTANCE + PREFETCH_ANGLE * sqrtf(distance))
                             : 0.0f;
    if (distance >= reach || !patch_is_seen(walk->frame, square, low, high, margin)) {
        return;
    }
    const float half = 0.5f * square.size;
    const int nearest = (square.x + half < 0.0f) + 2 * (square.z + half < 0.0f);
    for (int rank = 0; rank < 4 && distance < squared_reach(walk, key.level + 1); rank++) {
        const int across = (rank ^ nearest) % 2;
        const int down = (rank ^ nearest) / 2;
        const TileKey inner = {key.level + 1, 2 * key.column + across, 2 * key.row + down};
        const PatchSquare quarter = {square.x + (float)across * half, square.z + (float)down * half,
                                     half};
        visit_patches(walk, inner, quarter, heights);
    }
    if (key.level >= 0) {
        take_patch(walk, key, square);
    }
}

/* Goes through the blocks in square rings about the eye. */
static void walk_around_eye(const Walk *walk) {
    const double size = patch_region((TileKey){BLOCK_LEVEL, 0, 0}).x1;
    const int32_t column = floor_to_int(walk->frame->eye.x / size);
    const int32_t row = floor_to_int(walk->frame->eye.z / size);
    for (Spiral spiral = {0};
         (spiral.ring - 1) * size < walk->grass->band_reach[0] + PREFETCH_DISTANCE;
         spiral_advance(&spiral)) {
        const TileKey key = {BLOCK_LEVEL, column + spiral.across, row + spiral.down};
        const Vec3 corner =
            frame_from_eye(walk->frame, dvec3(key.column * size, 0.0, key.row * size));
        visit_patches(walk, key, (PatchSquare){corner.x, corner.z, (float)size},
                      (HeightRange){-INFINITY, INFINITY});
    }
}

bool grass_patches_choose(GrassPatches *grass, const Frame *frame, weald_error *error) {
    TileCache *cache = &grass->store.cache;
    grass->chosen.count = 0;
    walk_around_eye(&(Walk){grass, frame, false});
    if (!tile_cache_fill(cache, error)) {
        return false;
    }
    if (frame->prefetching &&
        tile_cache_begin_survey(cache, frame->eye, PREFETCH_DISTANCE / 3.0, frame->number)) {
        walk_around_eye(&(Walk){grass, frame, true});
    }
    return true;
}
