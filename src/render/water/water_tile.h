/* The water over one tile of ground, as water_tile.glsl and river.vert read it. */
#pragma once

#include "land/water/water.h"

/* One to each vertex. "Coarse" is as in a GroundRecord. */
typedef struct WaterRecord {
    float level, coarse_level; /* m */
    uint8_t flow[2];           /* along X and Z; 0 to 254 stand for -MOST_PACE to MOST_PACE */
    uint8_t foam, open;        /* see Water */
    uint32_t unused;
} WaterRecord;

/* A river that is too narrow for a tile's cells is drawn as a ribbon that lies on them. This is
 * a straight piece of one. */
typedef struct RibbonRecord {
    uint16_t from[2], to[2]; /* x and z from the tile's corner; see RIBBON_STEPS */
    uint16_t half_widths[2]; /* at each end, in the same steps; 0 where there is no piece */
    uint16_t foam[2];        /* likewise, 0 to 65535 */
} RibbonRecord;

#define RIBBON_PIECES 48 /* for each quarter of a tile */

/* What culling needs to know of the water over a quarter. */
typedef struct WaterQuarter {
    HeightRange levels; /* of the surface and its waves, m; NO_HEIGHTS if none shows */
    bool has_ribbon;
    bool has_open, has_channel, has_foam; /* among what shows; see Water */
} WaterQuarter;

/* The water's shaders, in the order of their programs. */
typedef enum WaterShader {
    WATER_ANY,
    WATER_CALM_LAKE,
    WATER_CALM_STREAM,
    WATER_SHADER_COUNT,
} WaterShader;

#define CALM_WAVES 0.1 /* m: lower waves only lap at the shore */

/* The simplest that can show a quarter. `off_mirror` is the m from its surface to the mirror. */
WaterShader water_shader_for(const WaterQuarter *quarter, const Ground *ground, double off_mirror);

/* The record of a vertex at `place`, on ground whose cells are `cell` m wide. Its coarse level is
 * for cells twice as wide. */
WaterRecord water_record_at(const Ground *ground, DVec3 place, double cell);

/* Fills the pieces of one quarter, and returns whether there are any. */
bool ribbon_records_make(const Ground *ground, weald_region tile, weald_region quarter, double cell,
                         RibbonRecord pieces[RIBBON_PIECES]);
