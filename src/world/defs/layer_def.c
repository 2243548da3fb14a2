#include "world/defs/layer_def.h"

#include "land/terrain_def.h"

const char *const form_names[FORM_COUNT + 1] = {
    "own", "dead", "snag", "stump", "fallen", "sapling", "interior", "edge", "young", NULL,
};

static const Param layer_params[] = {
    {PARAM("tree", PARAM_SOURCE, LayerDef, tree), .main = true, .table = &tree_table,
     .help = "The tree to plant: a built-in's name, a Weald or EZ-Tree file, or its settings."},
    {PARAM("prop", PARAM_SOURCE, LayerDef, prop), .table = &prop_table,
     .help = "The flower, plant or stone to place, instead of a tree: a built-in's name, "
             "a file, or its settings."},
    {PARAM("model", PARAM_MODEL, LayerDef, model),
     .help = "A glTF, GLB, FBX or OBJ model of your own to place, instead of a tree."},
    {PARAM("up", PARAM_CHOICE, LayerDef, up), .initial = "y", .choices = up_axes,
     ONLY_WITH("model"),
     .help = "Which axis points up in the model's file. With z, its +Y becomes -Z."},
    {PARAM("bend", PARAM_NUMBER, LayerDef, bend), ONLY_WITH("model"), .initial = "0", .min = 0,
     .max = 2,
     .help = "How far the wind bends a model: 0 for a stone, 0.1 for a tree, 0.5 for a fern."},
    {PARAM("color", PARAM_COLOR, LayerDef, color), ONLY_WITH("prop"),
     .help = "The colour of a prop's petals, leaves or stone. Without this it has its own."},
    {PARAM("height", PARAM_NUMBER, LayerDef, height), .main = true, .min = 0.02, .max = 150,
     .unit = "m", .usual = {0.1, 30},
     .help = "How tall it stands. Without this it has its own height, or 12 m if it is an "
             "EZ-Tree's and has none."},
    {PARAM("variants", PARAM_INT, LayerDef, variants), ONLY_WITHOUT("model"), .initial = "0",
     .min = 0, .max = MAX_LAYER_VARIANTS,
     .help = "How many different ones are grown. The first is the tree as its settings give it. "
             "0 is three trees if they are scattered and one if not, or six props."},
    {PARAM("at", PARAM_POINTS, LayerDef, at), .min = -WORLD_REACH, .max = WORLD_REACH,
     .limit = WEALD_MAX_TABLE_ROWS, .has_details = true, .choices = form_names, .unit = "m",
     .help = "Places [x, z] that each get one, whatever the rules say. "
             "An object with x and z may also give a height, a turn, a variant, a scale and "
             "a form."},
    {PARAM("removed", PARAM_POINTS, LayerDef, removed), ONLY_SCATTERED, .min = -WORLD_REACH,
     .max = WORLD_REACH, .limit = WEALD_MAX_TABLE_ROWS, .unit = "m",
     .help = "Places [x, z] of scattered plants to leave out. Each takes the one whose foot is "
             "within 1 cm along both axes."},
    {PARAM("density", PARAM_NUMBER, LayerDef, density), .main = true, .initial = "0", .min = 0,
     .max = 100, .unit = "per m^2", .usual = {0, 0.05},
     .help = "How many are scattered. A close wood has about 0.03."},
    {PARAM("spacing", PARAM_NUMBER, LayerDef, spacing), ONLY_SCATTERED, .min = 0.02, .max = 200,
     .unit = "m", .usual = {0.1, 20},
     .help = "The least distance between two that are scattered; it caps the density. Without "
             "this, trunks just keep clear of each other."},
    {PARAM("scale", PARAM_NUMBER, LayerDef, scale), ONLY_SCATTERED, .count = 2,
     .initial = "[0.8, 1.2]", .min = 0.05, .max = 10, .usual = {0.2, 2},
     .help = "The range of sizes of those that are scattered."},
    {PARAM("forms", PARAM_BOOL, LayerDef, forms), ONLY_SCATTERED, .initial = "true",
     .help = "Grows further variants of a natural tree, so that those inside a wood are crowded, "
             "those at its edge one-sided, and small ones young."},
    {PARAM("dead", PARAM_NUMBER, LayerDef, dead), ONLY_SCATTERED, .initial = "0", .max = 1,
     .usual = {0, 0.3},
     .help = "The share of its trees that are dead: standing, broken, sawn off or fallen."},
    {PARAM("saplings", PARAM_NUMBER, LayerDef, saplings), ONLY_SCATTERED, .initial = "0", .max = 1,
     .unit = "per m^2", .usual = {0, 0.2},
     .help = "How many saplings of its tree grow in a gap in the canopy."},
    RULE_ROWS(LayerDef,
              "Without this, stones lie anywhere, reeds wade, and all else keeps to dry land."),
};

const ParamTable layer_table = PARAM_TABLE(LayerDef, layer_params);

double layer_usual_density(const LayerDef *layer) {
    const double packing = 0.5; /* about the most plants in a square as wide as their spacing */
    if (layer->density == 0.0 || !is_set(layer->spacing)) {
        return layer->density;
    }
    return layer_stands_in_rows(layer) ? 2.0 / (layer->spacing * sqrt(LAYER_USUAL_AREA))
                                       : MIN(layer->density, packing / square(layer->spacing));
}
