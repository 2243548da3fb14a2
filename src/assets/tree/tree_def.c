#include "assets/tree/tree_def.h"

#include "assets/tree/skeleton.h"
#include "formats/json/json.h"

/* EZ-Tree checks no range, so these bounds are wide: they only keep the arithmetic finite. */
#define LONGEST 10000.0
#define STRONGEST 1000.0
#define SHARPEST_BEND 20.0 /* radians per m */
#define MOST_SHOOTS 10000
#define LARGEST_SEED 9007199254740992.0 /* 2^53, past which doubles skip whole numbers */

#define PER_LEVEL .count = BRANCH_LEVELS, .per_level = true
#define NATURAL_ONLY ONLY_IF("growth", "natural")
#define NATURAL_OR_CANE ONLY_IF("growth", "natural", "cane")
#define NOT_EZ_TREE ONLY_IF("growth", "natural", "palm", "cane", "cactus")
#define EITHER_WAY(limit) .min = -(limit), .max = (limit)

const char *const growth_names[] = {"ez-tree-1", "ez-tree-2", "natural", "palm",
                                    "cane",      "cactus",    NULL};
static const char *const type_names[] = {"deciduous", "evergreen", NULL};
static const char *const state_names[] = {"living", "dead", "snag", "stump", "fallen", NULL};
static const char *const billboard_names[] = {"single", "double", NULL};

static void follow_leaf_type(void *def, const Json *builtin) {
    LeavesDef *leaves = def;
    const Json *count = json_find(builtin, "count");
    const Json *size = json_find(builtin, "size");
    if (!json_find(builtin, "strips")) {
        leaves->strips = 1; /* its sprig is not made for a narrow card */
    }
    leaves->usual.count = count ? (int)count->number : 0;
    leaves->usual.size = size ? size->number : 0.0;
}

static const Preset bark_preset = {&tree_table, "bark", "pattern", NULL, NULL};
static const Preset leaves_preset = {&tree_table, "leaves", "shape", "calendar", follow_leaf_type};

static const Param texture_scale_params[] = {
    {PARAM("x", PARAM_NUMBER, TextureScale, x), .initial = "1", EITHER_WAY(LONGEST),
     .usual = {0.25, 4}, .help = "Around the wood. 2 makes the bark twice as fine."},
    {PARAM("y", PARAM_NUMBER, TextureScale, y), .initial = "1", EITHER_WAY(LONGEST),
     .usual = {0.25, 4},
     .help = "Along the wood. 2 makes natural bark twice as fine; in EZ-Tree growth, 16 makes it "
             "twice as long."},
};
static const ParamTable texture_scale_table = PARAM_TABLE(TextureScale, texture_scale_params);

static const Param bark_params[] = {
    {PARAM("type", PARAM_NAME, BarkDef, type), .preset = &bark_preset,
     .help = "The built-in tree whose bark to start from. Setting it resets bark.pattern."},
    {PARAM("tint", PARAM_COLOR, BarkDef, tint), .initial = "#ffffff",
     .help = "Multiplies the bark's colour."},
    {PARAM("moss", PARAM_NUMBER, BarkDef, moss), .initial = "0.25", .max = 1, ONLY_WITH("textured"),
     .help =
         "How far moss covers the roots, the foot and the upper sides of limbs. Decay adds more."},
    {PARAM("flatShading", PARAM_BOOL, BarkDef, flat_shading), .initial = "false",
     .help = "Lights each face of a branch as a flat facet."},
    {PARAM("textured", PARAM_BOOL, BarkDef, textured), .initial = "true",
     .help = "Without it, the bark is the plain tint."},
    {PARAM("textureScale", PARAM_GROUP, BarkDef, texture_scale), .table = &texture_scale_table,
     .help = "Multiplies the repeats of the bark picture, in natural growth."},
    {PARAM("image", PARAM_IMAGE, BarkDef, image),
     .help = "Your own bark, in place of the painted one. It repeats, with the grain upright."},
    {PARAM("normalImage", PARAM_IMAGE, BarkDef, normal_image),
     .help = "Your own normal map, with green up as in OpenGL and glTF."},
    {PARAM("pattern", PARAM_GROUP, BarkDef, pattern), .table = &bark_pattern_table,
     .help = "How the bark is painted, on a picture 0.8 m square. bark.type sets all of it."},
};
static const ParamTable bark_table = PARAM_TABLE(BarkDef, bark_params);

static const Param direction_params[] = {
    {PARAM("x", PARAM_NUMBER, DVec3, x), .initial = "0", EITHER_WAY(LONGEST), .usual = {-5, 5},
     .help = "Along X."},
    {PARAM("y", PARAM_NUMBER, DVec3, y), .initial = "1", EITHER_WAY(LONGEST), .usual = {-5, 5},
     .help = "Upward."},
    {PARAM("z", PARAM_NUMBER, DVec3, z), .initial = "0", EITHER_WAY(LONGEST), .usual = {-5, 5},
     .help = "Along Z."},
};
static const ParamTable direction_table = PARAM_TABLE(DVec3, direction_params);

static const Param force_params[] = {
    {PARAM("direction", PARAM_GROUP, ForceDef, direction), .table = &direction_table,
     .help = "Where branches turn to."},
    {PARAM("strength", PARAM_NUMBER, ForceDef, strength), .initial = "0", EITHER_WAY(STRONGEST),
     .usual = {-0.1, 0.1},
     .help = "Radians of turn in a metre (for EZ-Tree, a section) of radius 1; thinner wood turns "
             "more. Below 0 it turns away."},
};
static const ParamTable force_table = PARAM_TABLE(ForceDef, force_params);

static const Param branch_params[] = {
    {PARAM("levels", PARAM_INT, BranchDef, levels), .initial = "3", .max = BRANCH_LEVELS - 1,
     .help = "How many times the tree branches. 0 is a lone trunk."},
    {PARAM("angle", PARAM_NUMBER, BranchDef, angle), PER_LEVEL, .initial = "[0, 76, 55, 50]",
     EITHER_WAY(720), .unit = "degrees", .usual = {0, 150},
     .help = "Between a branch and its parent."},
    {PARAM("children", PARAM_INT, BranchDef, children), PER_LEVEL, .initial = "[9, 8, 6, 0]",
     .max = MOST_SHOOTS, .usual = {0, 30}, .help = "Side branches on each branch of this level."},
    {PARAM("start", PARAM_NUMBER, BranchDef, start), PER_LEVEL, .initial = "[0, 0.18, 0.4, 0.35]",
     .max = 1, .help = "The share of the parent's length that bears no branch of this level."},
    {PARAM("length", PARAM_NUMBER, BranchDef, length), PER_LEVEL, .initial = "[12, 7.5, 2.6, 1.2]",
     .max = LONGEST, .usual = {0.1, 30},
     .help = "Of each branch. In natural growth the trunk's is the crown's height, and the crown "
             "cuts the others short."},
    {PARAM("radius", PARAM_NUMBER, BranchDef, radius), PER_LEVEL, .initial = "[0.36, 1, 0.85, 0.6]",
     .max = STRONGEST, .usual = {0.02, 2},
     .help = "The trunk's radius. For later levels it multiplies the pipe model's radius (for "
             "EZ-Tree, the parent's at the joint)."},
    {PARAM("taper", PARAM_NUMBER, BranchDef, taper), PER_LEVEL, .initial = "[0.3, 0.3, 0.3, 0.3]",
     .min = -10, .max = 1, .usual = {0, 1},
     .help = "The share of its radius that a branch loses by its end, besides what the pipe model "
             "gives to its children."},
    {PARAM("gnarliness", PARAM_NUMBER, BranchDef, gnarliness), PER_LEVEL,
     .initial = "[0.13, 0.35, 0.55, 0.3]", EITHER_WAY(STRONGEST), .unit = "radians",
     .usual = {0, 1},
     .help = "The most that a metre (for EZ-Tree, a section) strays from the last."},
    {PARAM("twist", PARAM_NUMBER, BranchDef, twist), PER_LEVEL, .initial = "[0, 0, 0, 0]",
     EITHER_WAY(STRONGEST), .unit = "radians", .usual = {-0.5, 0.5},
     .help = "The turn of each metre (for EZ-Tree, each section) about its own axis."},
    {PARAM("sections", PARAM_INT, BranchDef, sections), PER_LEVEL, .initial = "[14, 8, 3, 1]",
     .max = 1000, .usual = {1, 24},
     .help = "Straight pieces along a branch; at least 1 for a level that grows."},
    {PARAM("segments", PARAM_INT, BranchDef, segments), PER_LEVEL, .initial = "[18, 7, 3, 3]",
     .max = BRANCH_MAX_SIDES, .usual = {3, 24},
     .help = "Sides around a branch; at least 2 for a level that grows."},
    {PARAM("force", PARAM_GROUP, BranchDef, force), .table = &force_table,
     .help = "A steady pull, such as light or weight."},
    {PARAM("whorl", PARAM_INT, BranchDef, whorl), PER_LEVEL, .initial = "[1, 1, 1, 1]", .min = 1,
     .max = 12, NATURAL_ONLY,
     .help =
         "Branches that spring from one place: 1 is a spiral, 2 opposite pairs, and more a whorl."},
    {PARAM("steepen", PARAM_NUMBER, BranchDef, steepen), PER_LEVEL, .initial = "[0, 35, 20, 15]",
     EITHER_WAY(180), .unit = "degrees", .usual = {-30, 60}, NATURAL_ONLY,
     .help = "How much the angle closes from a parent's first branch to its last."},
    {PARAM("flatness", PARAM_NUMBER, BranchDef, flatness), PER_LEVEL, .initial = "[0, 0, 0.2, 0.2]",
     .max = 1, NATURAL_ONLY,
     .help = "At 1, branches leave their parent only sideways, and so make flat tiers."},
    {PARAM("sag", PARAM_NUMBER, BranchDef, sag), PER_LEVEL, .initial = "[0, 0.08, 0.05, 0]",
     EITHER_WAY(SHARPEST_BEND), .unit = "radians", .usual = {-0.2, 2}, NATURAL_ONLY,
     .help = "The downward bend of each metre. Above 1, shoots weep."},
    {PARAM("reach", PARAM_NUMBER, BranchDef, reach), PER_LEVEL,
     .initial = "[0.02, 0.07, 0.15, 0.1]", EITHER_WAY(SHARPEST_BEND), .unit = "radians",
     .usual = {-0.2, 0.6}, NATURAL_ONLY,
     .help =
         "The mean upward bend of each metre, toward the light. Most of it comes near the tip."},
};
static const ParamTable branch_table = PARAM_TABLE(BranchDef, branch_params);

static const Param trunk_params[] = {
    {PARAM("stems", PARAM_INT, TrunkDef, stems), .initial = "3", .min = 1, .max = 40,
     .usual = {1, 10}, .main = true,
     .help = "How many stems the trunk forks into. Each bears limbs as a trunk does."},
    {PARAM("fork", PARAM_NUMBER, TrunkDef, fork), .initial = "0.22", .max = 0.8,
     .help = "The share of the height at which it forks. 0 makes a shrub."},
    {PARAM("spread", PARAM_NUMBER, TrunkDef, spread), .initial = "34", .max = 80, .unit = "degrees",
     .main = true, .help = "How far the outermost stem leans."},
    {PARAM("flare", PARAM_NUMBER, TrunkDef, flare), .initial = "0.8", .max = 2,
     .help = "How far the foot swells into buttresses and roots. 0 is a plain pole."},
    {PARAM("knots", PARAM_INT, TrunkDef, knots), .initial = "4", .max = 30, .usual = {0, 12},
     .help = "Knots and scars on the lower trunk, of a tree that branches twice or more."},
};
static const ParamTable trunk_table = PARAM_TABLE(TrunkDef, trunk_params);

static const Param crown_params[] = {
    {PARAM("width", PARAM_NUMBER, CrownDef, width), .initial = "1", .min = 0.02, .max = 5,
     .usual = {0.1, 2}, .main = true, .help = "As a share of the height. Twigs stand out past it."},
    {PARAM("base", PARAM_NUMBER, CrownDef, base), .initial = "0.15", .max = 0.9,
     .help = "The share of the height at which sagging limbs level out and hanging twigs end."},
    {PARAM("widest", PARAM_NUMBER, CrownDef, widest), .initial = "0.3", .max = 0.9,
     .help = "Where it is widest, from 0 at its base toward 1 at its top."},
    {PARAM("fullness", PARAM_NUMBER, CrownDef, fullness), .initial = "2", .min = 0.5, .max = 6,
     .main = true, .help = "1 is a cone, 2 a dome, and 4 flat-topped."},
    {PARAM("lumps", PARAM_NUMBER, CrownDef, lumps), .initial = "0.2", .max = 0.6,
     .help = "How unevenly limbs reach. 0 is a clipped outline."},
    {PARAM("shedding", PARAM_NUMBER, CrownDef, shedding), .initial = "0.3", .max = 0.95,
     .help = "The share of twigs that die in the shade, darkest first."},
    {PARAM("deadTwigs", PARAM_NUMBER, CrownDef, dead_twigs), .initial = "0.1", .max = 1,
     .help = "How many dead twigs stay on the stem that crowding has bared. A beech keeps few, "
             "and a spruce nearly all."},
};
static const ParamTable crown_table = PARAM_TABLE(CrownDef, crown_params);

static const Param leaves_params[] = {
    {PARAM("type", PARAM_NAME, LeavesDef, type), .preset = &leaves_preset, .main = true,
     .help = "The built-in tree whose leaves to start from. Setting it resets leaves.shape and "
             "leaves.calendar."},
    {PARAM("calendar", PARAM_GROUP, LeavesDef, calendar), .table = &leaf_calendar_table,
     .help = "When its leaves, blossom and fruit come and go. Each span is [from, until], in the "
             "numbers of `season`."},
    {PARAM("billboard", PARAM_CHOICE, LeavesDef, billboard), .initial = "single",
     .choices = billboard_names, .help = "One card for each sprig, or two that cross."},
    {PARAM("angle", PARAM_NUMBER, LeavesDef, angle), .initial = "55", EITHER_WAY(720),
     .unit = "degrees", .usual = {0, 120}, .help = "Between a sprig and its twig."},
    {PARAM("count", PARAM_INT, LeavesDef, count), .initial = "12", .max = MOST_SHOOTS,
     .usual = {0, 40}, .main = true, .help = "Sprigs along each twig of the last level."},
    {PARAM("start", PARAM_NUMBER, LeavesDef, start), .initial = "0.1", .max = 1,
     .help = "The share of a twig's length that is bare."},
    {PARAM("size", PARAM_NUMBER, LeavesDef, size), .initial = "0.7", .max = LONGEST,
     .usual = {0, 3}, .main = true, .help = "The side of a card. 0 gives a bare tree."},
    {PARAM("sizeVariance", PARAM_NUMBER, LeavesDef, size_variance), .initial = "0.2",
     EITHER_WAY(10), .usual = {0, 1},
     .help = "The share by which a card may be larger or smaller."},
    {PARAM("color", PARAM_COLOR, LeavesDef, color), .main = true,
     .help = "Dyes the leaves, as for autumn or blossom. Without this they are their own green."},
    {PARAM("tint", PARAM_COLOR, LeavesDef, tint), .initial = "#ffffff",
     .help = "Multiplies the leaves' colour."},
    {PARAM("alphaTest", PARAM_NUMBER, LeavesDef, alpha_test), .max = 1,
     .help = "Texels less opaque than this are cut away. Unset, it is 0.35 for painted needles, "
             "and 0.22 for the rest."},
    {PARAM("roundedNormals", PARAM_BOOL, LeavesDef, rounded_normals), .initial = "true",
     .help = "Lights the crown as masses of foliage, not as flat cards."},
    {PARAM("droop", PARAM_NUMBER, LeavesDef, droop), .initial = "0.15", .min = -5, .max = 5,
     .usual = {-1, 3}, NATURAL_OR_CANE,
     .help = "In natural growth, how far sprigs hang; at 1 their weight matches their stiffness. "
             "Below 0 they stand up."},
    {PARAM("flatness", PARAM_NUMBER, LeavesDef, flatness), .initial = "0.1", .max = 1,
     NATURAL_OR_CANE,
     .help = "In natural growth, sprigs face out of the crown at 0, and lie level at 1."},
    {PARAM("cup", PARAM_NUMBER, LeavesDef, cup), .initial = "0", .max = 0.3, NATURAL_OR_CANE,
     .help = "How deeply the cards of the finest level are bent, as a share of their size. Above "
             "0, that level has up to 15% more triangles."},
    {PARAM("strips", PARAM_INT, LeavesDef, strips), .initial = "1", .min = 1, .max = 5,
     NATURAL_ONLY,
     .help = "Above 1, a card is so many times as long as it is wide, and its painted sprig is one "
             "narrow shoot, as on a weeping willow. There are nearly as many times more cards."},
    {PARAM("ranked", PARAM_NUMBER, LeavesDef, ranked), .initial = "0", .max = 1, NATURAL_ONLY,
     .help = "The share of sprigs that leave their twig to its left and right, and so make one "
             "flat bough with it, as on a fir. The rest spiral round it."},
    {PARAM("hanging", PARAM_NUMBER, LeavesDef, hanging), .initial = "0", .max = 1, NATURAL_ONLY,
     .help = "The share of sprigs that hang under their twig as a curtain, as on a spruce."},
    {PARAM("image", PARAM_IMAGE, LeavesDef, image),
     .help =
         "Your own leaf or sprig. It fills a card, with its stalk at the bottom edge's middle."},
    {PARAM("opacityImage", PARAM_IMAGE, LeavesDef, opacity_image),
     .help = "Cuts out leaves.image in place of its alpha: white is leaf, and black is air."},
    {PARAM("shape", PARAM_GROUP, LeavesDef, shape), ONLY_WITHOUT("image"),
     .table = &leaf_shape_table,
     .help = "How the sprig on a card is painted. leaves.type sets all of it."},
};
static const ParamTable leaves_table = PARAM_TABLE(LeavesDef, leaves_params);

static const Param position_params[] = {
    {PARAM("x", PARAM_NUMBER, DVec3, x), .initial = "0", EITHER_WAY(LONGEST), .usual = {-5, 5},
     .help = "Along X."},
    {PARAM("y", PARAM_NUMBER, DVec3, y), .initial = "0", EITHER_WAY(LONGEST), .usual = {-5, 5},
     .help = "Upward."},
    {PARAM("z", PARAM_NUMBER, DVec3, z), .initial = "-2", EITHER_WAY(LONGEST), .usual = {-5, 5},
     .help = "Along Z."},
};
static const ParamTable position_table = PARAM_TABLE(DVec3, position_params);

static const Param trellis_force_params[] = {
    {PARAM("strength", PARAM_NUMBER, TrellisForceDef, strength), .initial = "0.02",
     EITHER_WAY(STRONGEST), .usual = {0, 0.2},
     .help = "Radians of turn toward a rod in a section of radius 1."},
    {PARAM("maxDistance", PARAM_NUMBER, TrellisForceDef, max_distance), .initial = "3",
     .max = LONGEST, .usual = {0, 20}, .help = "How far from a rod the pull is felt."},
    {PARAM("falloff", PARAM_NUMBER, TrellisForceDef, falloff), .initial = "1", .max = 100,
     .usual = {0, 4},
     .help = "At 1 the pull fades evenly with distance; above 1 it holds for longer."},
};
static const ParamTable trellis_force_table = PARAM_TABLE(TrellisForceDef, trellis_force_params);

static const Param trellis_params[] = {
    {PARAM("enabled", PARAM_BOOL, TrellisDef, enabled), .initial = "false",
     .help = "Trains the branches along a grid of rods."},
    {PARAM("visible", PARAM_BOOL, TrellisDef, visible), ONLY_WITH("enabled"), .initial = "true",
     .help = "Makes the rods part of the mesh."},
    {PARAM("position", PARAM_GROUP, TrellisDef, position), ONLY_WITH("enabled"),
     .table = &position_table, .help = "The middle of the grid's bottom edge."},
    {PARAM("width", PARAM_NUMBER, TrellisDef, width), ONLY_WITH("enabled"), .initial = "10",
     .max = LONGEST, .usual = {1, 50}, .help = "Along X."},
    {PARAM("height", PARAM_NUMBER, TrellisDef, height), ONLY_WITH("enabled"), .initial = "20",
     .max = LONGEST, .usual = {1, 50}, .help = "Upward."},
    {PARAM("spacing", PARAM_NUMBER, TrellisDef, spacing), ONLY_WITH("enabled"), .initial = "2",
     .min = 0.001, .max = LONGEST, .usual = {0.5, 10}, .help = "Between rods."},
    {PARAM("cylinderRadius", PARAM_NUMBER, TrellisDef, cylinder_radius), ONLY_WITH("enabled"),
     .initial = "0.05", .max = STRONGEST, .usual = {0.01, 0.5}, .help = "Of a rod."},
    {PARAM("color", PARAM_COLOR, TrellisDef, color), ONLY_WITH("enabled"), .initial = "#8b4513",
     .help = "Of the rods."},
    {PARAM("force", PARAM_GROUP, TrellisDef, force), ONLY_WITH("enabled"),
     .table = &trellis_force_table, .help = "The pull toward the nearest rod."},
};
static const ParamTable trellis_table = PARAM_TABLE(TrellisDef, trellis_params);

static const Param litter_params[] = {
    {PARAM("amount", PARAM_NUMBER, TreeLitterDef, amount), .initial = "1", .max = 1,
     .help = "How much of the ground its leaves cover."},
    {PARAM("color", PARAM_COLOR, TreeLitterDef, color),
     .help = "The colour of its fallen leaves. Unset, they are brown."},
    {PARAM("coneLength", PARAM_NUMBER, TreeLitterDef, cone_length), .initial = "0", .max = 0.5,
     .unit = "m", .usual = {0, 0.2}, .help = "How long its fallen cones are; 0 is none."},
};
static const ParamTable tree_litter_table = PARAM_TABLE(TreeLitterDef, litter_params);

static const Param cut_params[] = {
    {PARAM("branch", PARAM_INT, CutDef, branch), .initial = "0", .min = 0, .max = 1e7,
     .help = "Its number, in the order of growth. The trunk is 0."},
    {PARAM("at", PARAM_NUMBER, CutDef, at), .initial = "0", .min = 0, .max = 1,
     .help = "The share of its length that is left. 0 leaves a stub."},
};
const ParamTable cut_table = PARAM_TABLE(CutDef, cut_params);

static const Param tree_params[] = {
    {PARAM("name", PARAM_NAME, TreeDef, name),
     .help = "What it is called in an export. Unset, it is its file's or built-in's name."},
    {PARAM("seed", PARAM_NUMBER, TreeDef, seed), .initial = "0", EITHER_WAY(LARGEST_SEED),
     .main = true, .help = "The same seed and settings always grow the same tree."},
    {SEASON_ROW(TreeDef),
     .help =
         "The time of year, as for a scene. Unset, it is the scene's, or summer for a tree alone."},
    {PARAM("growth", PARAM_CHOICE, TreeDef, growth), .initial = "natural", .choices = growth_names,
     .help = "The rule that grows it: that of EZ-Tree 1.0 and 1.1, that of later versions, or "
             "one of Weald's own, for a branching tree, a palm, a clump of canes or a cactus."},
    {PARAM("height", PARAM_NUMBER, TreeDef, height), ONLY_WITHOUT("height"), .min = 0.01,
     .max = 1000, .unit = "m", .usual = {0.5, 40}, .main = true,
     .help = "Scales the whole tree to this height. Unset, it keeps the size that it grows to. A "
             "natural tree without leaves is scaled as if it had them."},
    {PARAM("age", PARAM_NUMBER, TreeDef, age), .initial = "0.5", .max = 1, .main = true,
     NOT_EZ_TREE,
     .help = "In natural growth, 0 is a sapling, 0.5 the mature tree that the other settings "
             "describe, and 1 a veteran."},
    {PARAM("finalAge", PARAM_NUMBER, TreeDef, final_age), .max = 1, NOT_EZ_TREE,
     .help = "Makes each `age` up to this a stage of one tree, with the same limbs and triangles. "
             "A `height` is that of the last. Unset, each age is a tree of its own."},
    {PARAM("crowding", PARAM_NUMBER, TreeDef, crowding), .initial = "0", .max = 1, .main = true,
     NOT_EZ_TREE,
     .help = "0 is a tree grown in the open. 1 is one grown in a close wood, with a tall, bare "
             "stem and a small, high crown."},
    {PARAM("oneSided", PARAM_NUMBER, TreeDef, one_sided), .initial = "0", .max = 1, NATURAL_ONLY,
     .help =
         "At 1 a crowded tree stands at a wood's edge: toward +X it keeps its long, low limbs."},
    {PARAM("variety", PARAM_NUMBER, TreeDef, variety), .initial = "0", .max = 2, NATURAL_ONLY,
     .help = "How far the seed changes its lean, girth, fork and crown. Built-in species have 1."},
    {PARAM("detail", PARAM_NUMBER, TreeDef, detail), .initial = "1", .min = 0.05, .max = 16,
     .usual = {0.05, 4}, NOT_EZ_TREE,
     .help = "In natural growth, multiplies the triangles and keeps the shape. 0.15 suits a phone, "
             "and 4 a close-up."},
    {PARAM("state", PARAM_CHOICE, TreeDef, state), .initial = "living", .choices = state_names,
     .main = true, NOT_EZ_TREE,
     .help = "What is left of the tree: dead stands whole, a snag is broken off, a stump is sawn, "
             "and a fallen tree lies along X. Its height is that of the living tree."},
    {PARAM("decay", PARAM_NUMBER, TreeDef, decay), .initial = "0.4", .max = 1,
     ONLY_IF("state", "dead", "snag", "stump", "fallen"),
     .help = "At 0 it has just died. Toward 1 it loses twigs, limbs and bark, and gathers moss."},
    {PARAM("type", PARAM_CHOICE, TreeDef, type), .initial = "deciduous", .choices = type_names,
     .help = "An evergreen's branches shorten sharply toward their parent's tip. For EZ-Tree, a "
             "deciduous branch also grows on into the next level."},
    {PARAM("trunk", PARAM_GROUP, TreeDef, trunk), .table = &trunk_table, NATURAL_ONLY,
     .help = "The foot and the fork, in natural growth."},
    {PARAM("crown", PARAM_GROUP, TreeDef, crown), .table = &crown_table, NATURAL_ONLY,
     .help = "The outline that branches grow out to, in natural growth."},
    {PARAM("bark", PARAM_GROUP, TreeDef, bark), .table = &bark_table,
     .help = "How the wood looks."},
    {PARAM("branch", PARAM_GROUP, TreeDef, branch), .table = &branch_table,
     ONLY_IF("growth", "ez-tree-1", "ez-tree-2", "natural"),
     .help = "How the wood grows. Lists hold one value for each level, from the trunk outward. "
             "Whorl, steepen, flatness, sag and reach are for natural growth."},
    {PARAM("stems", PARAM_GROUP, TreeDef, stems), .table = &stems_table,
     ONLY_IF("growth", "palm", "cane", "cactus"),
     .help = "The stems of a palm, canes or a cactus."},
    {PARAM("fronds", PARAM_GROUP, TreeDef, fronds), .table = &fronds_table,
     ONLY_IF("growth", "palm"), .help = "The crown at the tip of a palm's stem."},
    {PARAM("canes", PARAM_GROUP, TreeDef, canes), .table = &canes_table, ONLY_IF("growth", "cane"),
     .help = "The nodes of a cane, and their twigs."},
    {PARAM("cactus", PARAM_GROUP, TreeDef, cactus), .table = &cactus_table,
     ONLY_IF("growth", "cactus"), .help = "The ribs, arms and spines of a fleshy stem."},
    {PARAM("leaves", PARAM_GROUP, TreeDef, leaves), .table = &leaves_table,
     .help = "The cards that carry sprigs of leaves."},
    {PARAM("litter", PARAM_GROUP, TreeDef, litter), .table = &tree_litter_table,
     .help = "What it drops on the ground of a scene. The leaves have the shape of its own."},
    {PARAM("trellis", PARAM_GROUP, TreeDef, trellis), .table = &trellis_table,
     .help = "A flat grid of rods that the tree grows along."},
    {PARAM("pruned", PARAM_MAP, TreeDef, pruned), .table = &cut_table, .is_list = true,
     .limit = MAX_CUTS, ONLY_IF("growth", "ez-tree-1", "ez-tree-2", "natural"),
     .help = "A list of branches that are sawn off once the tree is grown."},
};
const ParamTable tree_table = PARAM_TABLE(TreeDef, tree_params);

void tree_def_reset_for_ez_tree(TreeDef *def) {
    params_reset(&tree_table, def);
    def->growth = GROWTH_EZ_TREE_2;
    def->branch = (BranchDef){
        .levels = 3,
        .angle = {0, 70, 60, 60},
        .children = {7, 7, 5, 0},
        .start = {0, 0.4, 0.3, 0.3},
        .length = {20, 20, 10, 1},
        .radius = {1.5, 0.7, 0.7, 0.7},
        .taper = {0.7, 0.7, 0.7, 0.7},
        .gnarliness = {0.15, 0.2, 0.3, 0.02},
        .sections = {12, 10, 8, 6},
        .segments = {8, 6, 4, 3},
        .force = {.direction = {0, 1, 0}, .strength = 0.01},
        .whorl = {1, 1, 1, 1},
    };
    def->bark.moss = 0;
    def->leaves.billboard = BILLBOARD_DOUBLE;
    def->leaves.angle = 10;
    def->leaves.count = 1;
    def->leaves.start = 0;
    def->leaves.size = 2.5;
    def->leaves.size_variance = 0.7;
    def->leaves.alpha_test = 0.5;
}

bool branch_def_check_level(const BranchDef *branch, int level, weald_error *error) {
    if (branch->sections[level] < 1) {
        return FAIL(error, "branch.sections is %d at level %d; expected 1 or more",
                    branch->sections[level], level);
    }
    if (branch->segments[level] < 2) {
        return FAIL(error, "branch.segments is %d at level %d; expected 2 or more",
                    branch->segments[level], level);
    }
    return true;
}
