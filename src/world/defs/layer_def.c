#include "world/defs/layer_def.h"

#include "land/terrain_def.h"

#define MAX_PLACED_BY_HAND 20000

static const char *const part_names[] = {"inside", "outside", "edge", NULL};

static const Param drift_params[] = {
    {PARAM("cover", PARAM_NUMBER, DriftDef, cover), .initial = "1", .min = 0, .max = 1,
     .help = "The share of the ground that the drifts cover; at 1 there are no gaps."},
    {PARAM("size", PARAM_NUMBER, DriftDef, size), .initial = "12", .min = 0.5, .max = 5000,
     .unit = "m", .usual = {1, 120}, .help = "About how far it is across a drift."},
    {PARAM("name", PARAM_NAME, DriftDef, name), .initial = "",
     .help = "Layers that give the same name and size share one map of drifts."},
    {PARAM("part", PARAM_CHOICE, DriftDef, part), .initial = "inside", .choices = part_names,
     .help = "Whether the layer grows in the drifts, between them, or along their edges."},
    {PARAM("strays", PARAM_NUMBER, DriftDef, strays), .initial = "0", .min = 0, .max = 1,
     .help = "The share of the density that grows everywhere else."},
};

static const ParamTable drift_table = PARAM_TABLE(DriftDef, drift_params);

static const Param layer_params[] = {
    {PARAM("tree", PARAM_SOURCE, LayerDef, tree), .main = true, .table = &tree_table,
     .help = "The tree to plant: a built-in's name, a Weald or EZ-Tree file, or its settings."},
    {PARAM("prop", PARAM_CHOICE, LayerDef, prop), .initial = "none", .choices = prop_names,
     .help = "The flower, plant or stone to place, instead of a tree."},
    {PARAM("model", PARAM_MODEL, LayerDef, model),
     .help = "A glTF, GLB or OBJ model of your own to place, instead of a tree."},
    {PARAM("bend", PARAM_NUMBER, LayerDef, bend), .initial = "0", .min = 0, .max = 2,
     .help = "How far the wind bends a model: 0 for a stone, 0.1 for a tree, 0.5 for a fern."},
    {PARAM("color", PARAM_COLOR, LayerDef, color),
     .help = "The colour of a prop's petals, leaves or stone. Without this it has its own."},
    {PARAM("height", PARAM_NUMBER, LayerDef, height), .main = true, .min = 0.02, .max = 150,
     .unit = "m", .usual = {0.1, 30},
     .help = "How tall it stands. Without this it has its own height, or 12 m if it is an "
             "EZ-Tree's and has none."},
    {PARAM("variants", PARAM_INT, LayerDef, variants), .initial = "0", .min = 0, .max = 16,
     .help = "How many different ones are grown. The first is the tree as its settings give it. "
             "0 is three trees if they are scattered and one if not, or six props."},
    {PARAM("at", PARAM_POINTS, LayerDef, at), .min = -WORLD_REACH, .max = WORLD_REACH,
     .limit = MAX_PLACED_BY_HAND, .unit = "m",
     .help = "Places [x, z] that each get one, whatever the rules say."},
    {PARAM("density", PARAM_NUMBER, LayerDef, density), .main = true, .initial = "0", .min = 0,
     .max = 100, .unit = "per m^2", .usual = {0, 0.05},
     .help = "How many are scattered. A close wood has about 0.03."},
    {PARAM("spacing", PARAM_NUMBER, LayerDef, spacing), .min = 0.02, .max = 200, .unit = "m",
     .usual = {0.1, 20},
     .help = "The least distance between two that are scattered; it caps the density. Without "
             "this, trunks just keep clear of each other."},
    {PARAM("scale", PARAM_NUMBER, LayerDef, scale), .count = 2, .initial = "[0.8, 1.2]",
     .min = 0.05, .max = 10, .usual = {0.2, 2},
     .help = "The range of sizes of those that are scattered."},
    {PARAM("slope", PARAM_NUMBER, LayerDef, slope), .count = 2, .initial = "[0, 90]", .min = 0,
     .max = 90, .unit = "degrees", .help = "The slopes on which they are scattered."},
    {PARAM("altitude", PARAM_NUMBER, LayerDef, altitude), .count = 2, .initial = "[-1e4, 1e4]",
     .min = -1e4, .max = 1e4, .unit = "m", .help = "The heights of ground that they keep to."},
    {PARAM("water", PARAM_NUMBER, LayerDef, water), .count = 2, .min = -100, .max = ANY_DISTANCE,
     .unit = "m",
     .help = "How far they keep from the water's edge; negative is in the water. Without "
             "this, stones lie anywhere, reeds wade, and all else keeps to dry land."},
    {PARAM("radius", PARAM_NUMBER, LayerDef, radius), .count = 2, .initial = "[0, 1e9]", .min = 0,
     .max = ANY_DISTANCE, .unit = "m", .help = "How far they keep from the origin."},
    {PARAM("shade", PARAM_NUMBER, LayerDef, shade), .count = 2, .initial = "[0, 1]", .min = 0,
     .max = 1,
     .help = "How much of the sky the trees above them hide: 0 in the open, about 0.6 under one "
             "crown."},
    {MASK_IMAGE_ROW(LayerDef)},
    {MASK_GRAY_ROW(LayerDef)},
    {PARAM("drift", PARAM_GROUP, LayerDef, drift), .table = &drift_table,
     .help = "Gathers them into patches, within which they have their full density."},
};

const ParamTable layer_table = PARAM_TABLE(LayerDef, layer_params);
