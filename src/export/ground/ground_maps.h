/* What covers the ground, and its materials, as maps of bytes. The top row is at -Z and the left
 * column at -X, and the corner pixels stand on the region's corners. */
#pragma once

#include "export/ground/lattice.h"
#include "export/tile_ranges.h"
#include "world/ground/ground_weights.h"

#define SURVEY_BLOCK 128 /* pixels along the square that one job fills */

/* The members of a Cover, the share that snow hides, and then the weight of each of the world's
 * materials. */
typedef enum GroundMap {
    MAP_GRASS,
    MAP_HUE,
    MAP_VIGOUR,
    MAP_SKY,
    MAP_SNOW,
    MAP_FIRST_WEIGHT,
} GroundMap;

typedef struct GroundMaps {
    const World *world;
    weald_region region;
    int columns, rows; /* 2 or more */
    uint8_t *bytes;
    double bare_crowns; /* see wood_bare_crowns() */
} GroundMaps;

/* The caller has set all but the last two. */
bool ground_maps_allocate(GroundMaps *maps, weald_error *error);
void ground_maps_release(GroundMaps *maps);

static inline size_t ground_maps_pixels(const GroundMaps *maps) {
    return (size_t)maps->columns * (size_t)maps->rows;
}

static inline uint8_t *ground_map(const GroundMaps *maps, size_t map) {
    return maps->bytes + map * ground_maps_pixels(maps);
}

Point ground_maps_place(const GroundMaps *maps, int column, int row);

/* Fills one pixel of every map. `unmasked` is what cover_unmasked() gives there. */
void ground_maps_store(const GroundMaps *maps, size_t pixel, const GroundSite *site,
                       Cover unmasked);

typedef struct GroundSurvey {
    const Lattice *lattice; /* which covers the maps */
    const weald_export_def *def;
    const char *stage; /* for the progress */
    /* May be NULL. It is called for each pixel, on any thread. */
    void (*visit)(void *context, size_t pixel, const GroundSite *site);
    void *context;
    /* May be NULL. It is given pixels of one row, once `visit` has had each. */
    void (*visit_run)(void *context, size_t first, const GroundSite *sites, size_t count);
} GroundSurvey;

/* Fills every pixel. Each depends on its place alone. */
bool ground_maps_survey(const GroundMaps *maps, const GroundSurvey *survey, weald_error *error);

/* A bit for each slot that has some weight. */
uint32_t ground_maps_slots(const GroundMaps *maps);
