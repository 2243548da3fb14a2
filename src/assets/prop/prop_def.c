#include "assets/prop/prop_def.h"

#define MAX_SEED 9007199254740992.0 /* 2^53 */

const char *const prop_family_names[] = {"flower", "plant", "rock", NULL};

static const char *const generator_names[] = {"herb", "stone", "log", NULL};

static const Param prop_params[] = {
    {PARAM("name", PARAM_NAME, PropDef, name), .initial = "",
     .help = "What it is called in an export. Unset, it is the name of its file or built-in."},
    {PARAM("seed", PARAM_NUMBER, PropDef, seed), .main = true, .min = -MAX_SEED, .max = MAX_SEED,
     .usual = {0, 100},
     .help = "Picks one prop of this kind. Without it, each layer picks its own, and a prop that "
             "is shown alone has 0."},
    {SEASON_ROW(PropDef),
     .help =
         "The time of year, as for a scene. Unset, it is the scene's, or summer for a prop alone."},
    {PARAM("generator", PARAM_CHOICE, PropDef, generator), .initial = "herb",
     .choices = generator_names,
     .help = "What makes it. A herb is made of `parts`, and the others have a group each. Changing "
             "it also sets `bedded`, `solid`, `casts` and `family` to suit."},
    {PARAM("height", PARAM_NUMBER, PropDef, traits.height), ONLY_WITHOUT("height"), .main = true,
     .initial = "0.5", .min = 0.01, .max = 150, .unit = "m", .usual = {0.02, 2},
     .help = "How tall it stands. What the generator makes is scaled to this."},
    {PARAM("color", PARAM_COLOR, PropDef, traits.color), ONLY_WITHOUT("color"), .main = true,
     .initial = "#55852e",
     .help = "The colour of its stone, its bark, or those parts that have none of their own."},
    {PARAM("family", PARAM_CHOICE, PropDef, traits.family), .initial = "plant",
     .choices = prop_family_names,
     .help = "What exports and reports count it as. Flowers grow bolder with distance, so that a "
             "drift keeps its colour."},
    {PARAM("wades", PARAM_NUMBER, PropDef, traits.wades), .initial = "-0.6", .min = -100,
     .max = 100, .unit = "m", .usual = {-2, 2},
     .help = "How far into the water it may stand; negative keeps it back from the edge."},
    {PARAM("pliancy", PARAM_NUMBER, PropDef, traits.pliancy), .initial = "0.3", .min = 0, .max = 2,
     .help = "How far the wind bends it, where grass is 1."},
    {PARAM("bedded", PARAM_BOOL, PropDef, traits.bedded), .initial = "false",
     .help = "It lies along the slope and never bends, like a stone."},
    {PARAM("carpets", PARAM_BOOL, PropDef, traits.carpets), ONLY_WITHOUT("bedded"),
     .initial = "false",
     .help = "It is a sheet of low plants, which lies along the slope and yet bends in the wind."},
    {PARAM("upright", PARAM_BOOL, PropDef, traits.upright), ONLY_WITH("bedded"), .initial = "false",
     .help = "It is not tilted to the slope but stands out of it, as the beds of an outcrop do."},
    {PARAM("steepest", PARAM_NUMBER, PropDef, traits.steepest), ONLY_WITH("bedded"),
     .initial = "38", .min = 1, .max = 90, .unit = "degrees",
     .help = "The steepest ground that it is scattered on, unless its layer has a `slope`."},
    {PARAM("moss", PARAM_NUMBER, PropDef, moss), ONLY_WITH("bedded"), .initial = "0", .min = 0,
     .max = 1,
     .help = "At 0, moss grows on it only in the shade of trees. At 1, it is all moss anywhere."},
    {PARAM("undershade", PARAM_NUMBER, PropDef, undershade), .initial = "0", .min = 0, .max = 1,
     .help =
         "The share of the sky that it and its neighbours hide at the ground. Its top has it all."},
    {PARAM("solid", PARAM_BOOL, PropDef, traits.solid), .initial = "false",
     .help = "The walker goes round it, unless it is low enough to step over."},
    {PARAM("casts", PARAM_BOOL, PropDef, traits.casts), .initial = "false",
     .help = "It has a shadow and a reflection, which small and numerous things do without."},
    {PARAM("mostlySmall", PARAM_BOOL, PropDef, traits.mostly_small), .initial = "false",
     .help = "Within a layer's `scale`, there are many small ones to each large one."},
    {PARAM("levelEnds", PARAM_NUMBER, PropDef, traits.level_ends), .count = PROP_LEVEL_COUNT - 1,
     .initial = "[8, 20]", .min = 1, .max = PROP_MAX_DISTANCE, .unit = "heights", .usual = {1, 150},
     .help = "How far from the eye its first two levels of detail are drawn."},
    {PARAM("thinsFrom", PARAM_NUMBER, PropDef, traits.thins_from), .initial = "42", .min = 1,
     .max = PROP_MAX_DISTANCE, .unit = "heights", .usual = {10, 200},
     .help = "The distance past which fewer and fewer are drawn."},
    {PARAM("goneAt", PARAM_NUMBER, PropDef, traits.gone_at), .initial = "140", .min = 1,
     .max = PROP_MAX_DISTANCE, .unit = "heights", .usual = {10, 400},
     .help = "The distance past which none is drawn."},
    {PARAM("parts", PARAM_MAP, PropDef, parts), ONLY_IF("generator", "herb"),
     .table = &herb_part_table, .limit = MAX_HERB_PARTS,
     .help = "A herb's stems, leaves, flowers and fruit, each by a name of your choice."},
    {PARAM("calendar", PARAM_GROUP, PropDef, calendar), ONLY_IF("generator", "herb"),
     .table = &herb_calendar_table,
     .help = "A herb's year. Each span is [from, until], in the numbers of `season`."},
    {PARAM("stone", PARAM_GROUP, PropDef, stone), ONLY_IF("generator", "stone"),
     .table = &stone_table, .help = "One stone, or a handful of them."},
    {PARAM("log", PARAM_GROUP, PropDef, log), ONLY_IF("generator", "log"), .table = &log_table,
     .help = "A fallen trunk."},
};

/* The defaults that depend on the generator. A herb's are those in the table. */
typedef struct GeneratorDefaults {
    bool is_rigid; /* it is bedded and solid, and casts a shadow */
    int family;
    uint32_t color;
} GeneratorDefaults;

static const GeneratorDefaults generator_defaults[] = {
    [GENERATOR_HERB] = {false, FAMILY_PLANT, 0x55852e},
    [GENERATOR_STONE] = {true, FAMILY_ROCK, 0x7c7a6e},
    [GENERATOR_LOG] = {true, FAMILY_PLANT, 0x5f5341},
};

/* A new generator brings its defaults, for what the same object does not set. */
static void follow_generator(void *def, const Json *object, bool is_built_in) {
    (void)is_built_in;
    PropDef *prop = def;
    if (prop->generator == prop->followed_generator) {
        return;
    }
    const GeneratorDefaults *old = &generator_defaults[prop->followed_generator];
    const GeneratorDefaults *now = &generator_defaults[prop->generator];
    PropTraits *traits = &prop->traits;
    prop->followed_generator = prop->generator;
    traits->bedded = json_find(object, "bedded") ? traits->bedded : now->is_rigid;
    traits->solid = json_find(object, "solid") ? traits->solid : now->is_rigid;
    traits->casts = json_find(object, "casts") ? traits->casts : now->is_rigid;
    traits->family = json_find(object, "family") ? traits->family : now->family;
    if (!json_find(object, "color") && traits->color == old->color) {
        traits->color = now->color;
    }
}

const ParamTable prop_table = {prop_params, COUNT_OF(prop_params), sizeof(PropDef),
                               follow_generator};
