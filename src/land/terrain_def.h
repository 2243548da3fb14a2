/* The settings of the land and its stream. */
#pragma once

#include "settings/param.h"

#define WORLD_REACH 1e6 /* m from the origin, along each axis, at which even endless land stops */

typedef enum TerrainKind {
    TERRAIN_VALLEY,
    TERRAIN_HILLS,
    TERRAIN_FLAT,
    TERRAIN_HEIGHTMAP, /* from here on, the land is the user's own */
    TERRAIN_MESH,
} TerrainKind;

typedef enum UpAxis {
    UP_Y,
    UP_Z,
} UpAxis;

#define MAX_TERRAIN_HEIGHT 20000.0 /* m */

typedef enum RawOrder {
    ORDER_AUTO,
    ORDER_LITTLE,
    ORDER_BIG,
} RawOrder;

/* What a raw file cannot say. Zeros are left for Weald to find. */
typedef struct RawDef {
    int columns, bits;
    int byte_order; /* a RawOrder */
} RawDef;

typedef enum HeightEncoding {
    ENCODING_AUTO,
    ENCODING_GREY,
    ENCODING_TERRAIN_RGB,
    ENCODING_TERRARIUM,
} HeightEncoding;

extern const char *const height_encodings[];

typedef struct IslandDef {
    bool enabled;
    double cliffs;       /* share of the coast */
    double cliff_height; /* m */
    double cliff_side;   /* degrees clockwise from north */
} IslandDef;

#define MAX_LEDGE_HEIGHT 60.0   /* m */
#define MAX_SCULPT_RANGE 4096.0 /* m */

/* Heights that are added to the land. */
typedef struct SculptDef {
    Bitmap *image;  /* or NULL */
    double area[4]; /* x0, z0, x1, z1 of its corner pixels, m */
    double range;   /* that white adds and black takes away, m */
} SculptDef;

typedef struct TerrainDef {
    int kind;            /* TerrainKind */
    double size;         /* m along X; 0 is endless */
    double height;       /* of the hills, m */
    double scale;        /* from one hill to the next, m */
    double ridges;       /* 0 is rolling hills, 1 is crests and wide valleys */
    double ledges;       /* share of the steep land that is stepped into ledges */
    double ledge_height; /* from one to the next, m; optional */
    double erosion;      /* 0 to 1 */
    double rivers;       /* 0 to 1: how many the land finds for itself */
    double lakes;        /* optional: the level of the water that fills the hollows, m */
    IslandDef island;
    SculptDef sculpt;
    double backdrop;       /* height of the far hills beyond the edge, m */
    double backdrop_woods; /* share of those that is painted as woodland */
    Bitmap *heightmap;     /* or NULL */
    RawDef raw;            /* of the heightmap */
    int encoding;          /* its HeightEncoding */
    bool fills_gaps;       /* its cells with no data are filled, and not left at the lowest level */
    Model *mesh;           /* or NULL */
    int up;                /* the UpAxis of the mesh's file */
    char crs[NAME_SIZE];   /* of a file that names none */
} TerrainDef;

typedef struct StreamDef {
    bool enabled;
    double x;             /* the line that it winds about, m */
    double swing[2];      /* of its long and its short bends, m to each side */
    double wavelength[2]; /* of the same, m */
    double width;         /* of the channel, from bank to bank, m */
    double depth;         /* of the channel, m */
    double speed;         /* m/s */
    uint32_t color;       /* of deep water */
    double waves;         /* optional: their height on open water, m */
} StreamDef;

/* Whether it is a heightmap or a mesh, and not generated. */
static inline bool terrain_is_user_land(const TerrainDef *terrain) {
    return terrain->kind == TERRAIN_HEIGHTMAP || terrain->kind == TERRAIN_MESH;
}

static inline bool terrain_is_endless(const TerrainDef *terrain) {
    return terrain->size == 0.0 && !terrain_is_user_land(terrain);
}

extern const char *const up_axes[]; /* by UpAxis */
extern const ParamTable terrain_table;
extern const ParamTable stream_table;
