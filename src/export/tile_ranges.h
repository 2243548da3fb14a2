/* The part of a world that an export holds, and its plants, a tile at a time. */
#pragma once

#include <string.h>

#include "world/placement/scatter.h"

/* What `only` may name besides a layer. */
#define ONLY_GRASS "grass"
#define ONLY_GROUND "ground"

static inline bool export_wants(const char *only, const char *name) {
    return !only || strcmp(only, name) == 0;
}

static inline void export_progress(const weald_export_def *def, const char *stage, double share) {
    if (def->progress) {
        def->progress(def->user, stage, share);
    }
}

/* What is kept for each layer and for the grass goes in slots. The grass, as NULL, is the last. */
static inline size_t slot_count(const World *world) {
    return world->layer_count + 1;
}

static inline size_t slot_of_layer(const World *world, const Layer *layer) {
    return layer ? (size_t)(layer - world->layers) : world->layer_count;
}

static inline const Layer *layer_of_slot(const World *world, size_t slot) {
    return slot < world->layer_count ? &world->layers[slot] : NULL;
}

typedef enum GrassForm {
    GRASS_AS_BLADES,
    GRASS_AS_TUFTS,
} GrassForm;

/* One layer, or one band of the grass, and the square tiles that it is placed in. */
typedef struct TileRange {
    const Layer *layer; /* NULL for grass */
    int band;
    double tile_size; /* m */
    double first_column, first_row, columns, rows;
    double expected; /* plants, at most, on level ground */
} TileRange;

typedef struct TileRanges {
    const World *world;
    const weald_export_def *def;
    GrassForm grass;
    weald_region region;
    weald_region ground; /* the part of the region that has ground, which may be empty */
    ARRAY_OF(TileRange) ranges;
} TileRanges;

/* Checks what can be checked before a world is grown: the region, the tolerance and `only`. */
bool tile_ranges_check(const SceneDef *scene, const weald_export_def *def, weald_error *error);

/* `def` must have passed tile_ranges_check(). Release it whether this succeeds or not. */
bool tile_ranges_plan(TileRanges *job, const World *world, const weald_export_def *def,
                      GrassForm grass, weald_error *error);

/* Refuses more than a streamed list could hold. This or tile_ranges_check_count()
 * precedes a visit. */
bool tile_ranges_check_rows(const TileRanges *job, weald_error *error);

/* Each refuses, quickly, what is too large to hold in memory: the ground, or more than about
 * `limit` plants. */
bool tile_ranges_check_ground(const TileRanges *job, weald_error *error);
bool tile_ranges_check_count(const TileRanges *job, double limit, weald_error *error);

/* `layer` is NULL for grass, whose variants are GrassMesh values. */
typedef bool PlantVisitor(void *context, const Layer *layer, const PlantList *plants,
                          weald_error *error);

/* Layer by layer, on the caller's thread, and in the same order however many threads work. */
bool tile_ranges_visit(const TileRanges *job, PlantVisitor *visit, void *context,
                       weald_error *error);

void tile_ranges_release(TileRanges *job);
