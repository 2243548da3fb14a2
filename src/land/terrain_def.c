#include "land/terrain_def.h"

static const char *const terrain_kinds[] = {"valley", "hills", "flat", "heightmap", "mesh", NULL};
const char *const up_axes[] = {[UP_Y] = "y", [UP_Z] = "z", NULL};

const char *const height_encodings[] = {"auto", "grey", "terrain-rgb", "terrarium", NULL};
static const char *const byte_orders[] = {"auto", "little", "big", NULL};

static const Param raw_params[] = {
    {PARAM("columns", PARAM_INT, RawDef, columns), .initial = "0", .min = 0, .max = BITMAP_MAX_SIDE,
     .help = "How many heights are in a row; 0 lets Weald find it."},
    {PARAM("bits", PARAM_INT, RawDef, bits), .initial = "0", .min = 0, .max = 32,
     .help = "8 or 16 for whole numbers, or 32 for floats; 0 lets Weald find it."},
    {PARAM("byteOrder", PARAM_CHOICE, RawDef, byte_order), .initial = "auto",
     .choices = byte_orders,
     .help = "Little is a PC's order, and big what terrain tools call a Mac's."},
};

static const ParamTable raw_table = PARAM_TABLE(RawDef, raw_params);

static const Param island_params[] = {
    {PARAM("enabled", PARAM_BOOL, IslandDef, enabled), ONLY_IF("kind", "hills"), .initial = "false",
     .help = "Whether the hills sink into the sea toward the ground's edge. terrain.lakes is the "
             "sea's level."},
    {PARAM("cliffs", PARAM_NUMBER, IslandDef, cliffs), ONLY_WITH("enabled"), .initial = "0.35",
     .min = 0, .max = 1, .help = "About what share of the coast is cliffs. The rest is beaches."},
    {PARAM("cliffHeight", PARAM_NUMBER, IslandDef, cliff_height), ONLY_WITH("enabled"),
     .initial = "25", .min = 2, .max = 500, .unit = "m", .usual = {5, 80},
     .help = "Their mean height above the sea."},
    {PARAM("cliffSide", PARAM_NUMBER, IslandDef, cliff_side), ONLY_WITH("enabled"),
     .initial = "270", .min = 0, .max = 360, .unit = "degrees",
     .help = "The side that they are on, clockwise from north."},
};

static const ParamTable island_table = PARAM_TABLE(IslandDef, island_params);

static const Param sculpt_params[] = {
    {PARAM("image", PARAM_IMAGE, SculptDef, image),
     .help = "A 16-bit grey image, top row at -Z. The level 32768 leaves the land as it is."},
    {PARAM("area", PARAM_NUMBER, SculptDef, area), ONLY_WITH("image"), .count = 4,
     .initial = "[-120, -120, 120, 120]", .min = -2 * WORLD_REACH, .max = 2 * WORLD_REACH,
     .unit = "m", .help = "Where its corner pixels stand: [x0, z0, x1, z1]."},
    {PARAM("range", PARAM_NUMBER, SculptDef, range), ONLY_WITH("image"), .initial = "32",
     .min = 0.01, .max = MAX_SCULPT_RANGE, .unit = "m", .usual = {1, 128},
     .help = "How far white raises the land, and black lowers it."},
};

static const ParamTable sculpt_table = PARAM_TABLE(SculptDef, sculpt_params);

static const Param terrain_params[] = {
    {PARAM("kind", PARAM_CHOICE, TerrainDef, kind), .initial = "hills", .choices = terrain_kinds,
     .main = true,
     .help = "The shape of the land. A valley runs along Z; flat ground is at y = 0."},
    {PARAM("size", PARAM_NUMBER, TerrainDef, size),
     ONLY_IF("kind", "valley", "hills", "flat", "heightmap"), .initial = "240", .min = 0,
     .max = 2 * WORLD_REACH, .unit = "m", .usual = {0, 1000},
     .help = "Width of the ground along X, centred on the origin; 0 is endless. "
             "A heightmap that lies on a map has its own."},
    {PARAM("height", PARAM_NUMBER, TerrainDef, height),
     ONLY_IF("kind", "valley", "hills", "heightmap"), .initial = "4", .min = 0,
     .max = MAX_TERRAIN_HEIGHT, .unit = "m", .usual = {0, 60}, .main = true,
     .help = "From the hollows to the tops of the hills, or a heightmap's black to its white. "
             "A heightmap in metres has its own."},
    {PARAM("heightmap", PARAM_IMAGE, TerrainDef, heightmap), ONLY_IF("kind", "heightmap"),
     .chooses = "kind", .is_ground = true,
     .help = "An image, a height grid or a raw file as the ground, top row at -Z. Giving it sets "
             "the kind."},
    {PARAM("raw", PARAM_GROUP, TerrainDef, raw), ONLY_IF("kind", "heightmap"), .table = &raw_table,
     .help = "What a raw heightmap cannot say of itself."},
    {PARAM("encoding", PARAM_CHOICE, TerrainDef, encoding), ONLY_IF("kind", "heightmap"),
     .initial = "auto", .choices = height_encodings,
     .help = "How a heightmap's colours hold its heights."},
    {PARAM("fillGaps", PARAM_BOOL, TerrainDef, fills_gaps), ONLY_IF("kind", "heightmap"),
     .initial = "true",
     .help =
         "Whether a heightmap's clear pixels are filled from their neighbours, or read as black."},
    {PARAM("mesh", PARAM_MODEL, TerrainDef, mesh), ONLY_IF("kind", "mesh"), .chooses = "kind",
     .help = "A model as the ground, at its own size and place, or moved to the origin if it is "
             "far off. Giving it sets the kind."},
    {PARAM("up", PARAM_CHOICE, TerrainDef, up), ONLY_IF("kind", "mesh"), .initial = "y",
     .choices = up_axes,
     .help = "Which axis points up in the mesh's file. With z, its +Y becomes -Z."},
    {PARAM("crs", PARAM_NAME, TerrainDef, crs), ONLY_IF("kind", "heightmap", "mesh"), .initial = "",
     .help =
         "The coordinate system of a survey in metres whose file names none, as in EPSG:27700."},
    {PARAM("scale", PARAM_NUMBER, TerrainDef, scale), ONLY_IF("kind", "valley", "hills"),
     .initial = "60", .min = 5, .max = 10000, .unit = "m", .usual = {10, 400},
     .help = "From one hill to the next."},
    {PARAM("ridges", PARAM_NUMBER, TerrainDef, ridges), ONLY_IF("kind", "valley", "hills"),
     .initial = "0", .min = 0, .max = 1,
     .help = "0 is rolling hills; 1 is winding crests over wide valleys."},
    {PARAM("ledges", PARAM_NUMBER, TerrainDef, ledges),
     ONLY_IF("kind", "valley", "hills", "heightmap"), .initial = "0", .min = 0, .max = 1,
     .help = "Share of the land steeper than about 35 degrees that is broken into ledges and "
             "buttresses."},
    {PARAM("ledgeHeight", PARAM_NUMBER, TerrainDef, ledge_height),
     ONLY_IF("kind", "valley", "hills", "heightmap"), .min = 2, .max = MAX_LEDGE_HEIGHT,
     .unit = "m", .usual = {4, 25},
     .help = "From one ledge to the next, on average. Unset, it is 10, or more where the cliffs "
             "are sheer."},
    {PARAM("erosion", PARAM_NUMBER, TerrainDef, erosion), .initial = "0", .min = 0, .max = 1,
     .help = "How deeply running water has cut valleys and gullies into the land."},
    {PARAM("rivers", PARAM_NUMBER, TerrainDef, rivers), .initial = "0", .min = 0, .max = 1,
     .help =
         "How many rivers the land finds for itself: 0 is none, and 1 a brook in most gullies."},
    {PARAM("lakes", PARAM_NUMBER, TerrainDef, lakes), .min = -10000, .max = 10000, .unit = "m",
     .usual = {-10, 30},
     .help = "The level of the water that fills the hollows. Without this there are no lakes."},
    {PARAM("island", PARAM_GROUP, TerrainDef, island), .table = &island_table,
     .help = "A coast all round the hills."},
    {PARAM("sculpt", PARAM_GROUP, TerrainDef, sculpt), .table = &sculpt_table,
     .help = "Heights that are added to any kind of ground, as the studio's brushes paint them."},
    {PARAM("backdrop", PARAM_NUMBER, TerrainDef, backdrop), .min = 0, .max = 2000, .unit = "m",
     .usual = {0, 400},
     .help = "Height of the far hills that close the view beyond the ground's edge. Unset, it is 0 "
             "round an island, and 120 elsewhere."},
    {PARAM("backdropWoods", PARAM_NUMBER, TerrainDef, backdrop_woods), .initial = "0", .min = 0,
     .max = 1, .help = "Share of those far hills that is painted as woodland."},
};

const ParamTable terrain_table = PARAM_TABLE(TerrainDef, terrain_params);

static const Param stream_params[] = {
    {PARAM("enabled", PARAM_BOOL, StreamDef, enabled), .initial = "false",
     .help = "Whether a stream runs through the scene, along Z."},
    {PARAM("x", PARAM_NUMBER, StreamDef, x), ONLY_WITH("enabled"), .initial = "8",
     .min = -WORLD_REACH, .max = WORLD_REACH, .unit = "m", .usual = {-60, 60},
     .help = "The line that it winds about."},
    {PARAM("swing", PARAM_NUMBER, StreamDef, swing), ONLY_WITH("enabled"), .count = 2,
     .initial = "[2.6, 1.3]", .min = 0, .max = 10, .unit = "m",
     .help = "How far its long and its short bends reach to each side."},
    {PARAM("wavelength", PARAM_NUMBER, StreamDef, wavelength), ONLY_WITH("enabled"), .count = 2,
     .initial = "[140, 57]", .min = 40, .max = 5000, .unit = "m", .usual = {40, 300},
     .help = "How often its long and its short bends repeat."},
    {PARAM("width", PARAM_NUMBER, StreamDef, width), ONLY_WITH("enabled"), .initial = "9.2",
     .min = 3, .max = 60, .unit = "m",
     .help = "Of the channel, from bank to bank. Water fills 70% of it."},
    {PARAM("depth", PARAM_NUMBER, StreamDef, depth), ONLY_WITH("enabled"), .initial = "1.15",
     .min = 0.3, .max = 10, .unit = "m", .help = "Of the channel, below the land beside it."},
    {PARAM("speed", PARAM_NUMBER, StreamDef, speed), .initial = "0.5", .min = 0, .max = 5,
     .unit = "m/s", .help = "Of the current in the stream and in rivers. Rapids are faster."},
    {PARAM("color", PARAM_COLOR, StreamDef, color), .initial = "#2c7e74",
     .help = "The colour of deep water."},
    {PARAM("waves", PARAM_NUMBER, StreamDef, waves), .min = 0, .max = 3, .unit = "m",
     .help = "Height of the waves on lakes and the sea. Unset, it is 0.6 round an island, and 0.08 "
             "elsewhere."},
};

const ParamTable stream_table = PARAM_TABLE(StreamDef, stream_params);
