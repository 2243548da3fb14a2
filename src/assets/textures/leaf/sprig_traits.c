#include "assets/textures/leaf/sprig_traits.h"

#define DEGREES .unit = "degrees"

static const char *const form_names[] = {"simple", "palmate", "pinnate", "needle", "scale", NULL};

static const Param color_params[] = {
    {PARAM("cool", PARAM_COLOR, LeafColors, cool), .initial = "#4a7c36",
     .help = "Each leaf's colour lies between this and the warm one."},
    {PARAM("warm", PARAM_COLOR, LeafColors, warm), .initial = "#709232", .help = "The other end."},
    {PARAM("pale", PARAM_COLOR, LeafColors, pale), .initial = "#9cb45e",
     .help = "Veins and undersides, or the new growth of needles."},
    {PARAM("stalk", PARAM_COLOR, LeafColors, stalk),
     .help = "Of a leaf's stalk. Unset, it runs from the twig's colour to the veins'."},
    {PARAM("edge", PARAM_COLOR, LeafColors, edge),
     .help = "Of a thin line around each blade. Unset, there is none."},
};
static const ParamTable color_table = PARAM_TABLE(LeafColors, color_params);

static const Param leaf_params[] = {
    {PARAM_FLOAT("length", LeafTraits, length), .initial = "0.12", .min = 0.02, .max = 0.35,
     .help = "Of a blade or a needle, as a share of the card."},
    {PARAM_FLOAT("spacing", LeafTraits, spacing), .initial = "0.04", .min = 0.002, .max = 0.5,
     .usual = {0.002, 0.15}, .help = "Between leaves on a shoot, as a share of the card."},
    {PARAM_FLOAT("angle", LeafTraits, angle), .initial = "55", .min = 5, .max = 90, DEGREES,
     .help = "Between a leaf and its shoot."},
    {PARAM_FLOAT("stalk", LeafTraits, stalk), .initial = "0.01", .max = 0.2,
     .help = "The length of a blade's stalk, as a share of the card."},
    {PARAM("paired", PARAM_BOOL, LeafTraits, paired), .initial = "false",
     .help = "Blades stand opposite each other, rather than by turns."},
    {PARAM_FLOAT("hang", LeafTraits, hang), .initial = "0", .max = 1,
     .help = "How far blades line up with the main twig, as when it dangles."},
    {PARAM("rosette", PARAM_INT, LeafTraits, rosette), .initial = "1", .max = 24,
     .help = "Leaves at the tip of each shoot."},
};
static const ParamTable leaf_table = PARAM_TABLE(LeafTraits, leaf_params);

static const Param blade_params[] = {
    {PARAM_FLOAT("width", BladeTraits, width), .initial = "0.6", .min = 0.05, .max = 1.5,
     .help = "As a share of its length."},
    {PARAM_FLOAT("baseTaper", BladeTraits, base_taper), .initial = "0.6", .min = 0.3, .max = 1.5,
     .help = "0.5 is a round base, and 1 a wedge."},
    {PARAM_FLOAT("tipTaper", BladeTraits, tip_taper), .initial = "0.7", .min = 0.3, .max = 1.5,
     .help = "0.5 is a round tip, and 1 a wedge."},
    {PARAM_FLOAT("point", BladeTraits, point), .initial = "0", .max = 0.3,
     .help = "The share of its length that is a drawn-out tip."},
    {PARAM_FLOAT("heart", BladeTraits, heart), .initial = "0", .max = 0.3,
     .help = "How far the base bulges back past the stalk, as a share of its length."},
    {PARAM_FLOAT("notch", BladeTraits, notch), .initial = "0", .max = 0.3,
     .help = "How far the tip is cut back at the midrib, as a share of its length."},
    {PARAM_FLOAT("veins", BladeTraits, veins), .initial = "0", .max = 12,
     .help = "On each side of the midrib. Lobes and teeth follow them, so they need some."},
    {PARAM_FLOAT("sweep", BladeTraits, sweep), .initial = "0.7", .max = 2,
     .help = "How far a vein runs forward as it runs one unit outward."},
    {PARAM_FLOAT("lobes", BladeTraits, lobes), .initial = "0", .max = 0.9,
     .help = "The share of the width that is cut away between veins."},
    {PARAM_FLOAT("spines", BladeTraits, spines), .initial = "0", .max = 0.7,
     .help = "The share of the width that is hollowed out so as to leave a spine at each vein."},
    {PARAM_FLOAT("teeth", BladeTraits, teeth), .initial = "0", .max = 0.1,
     .help = "Their height, as a share of the blade's length."},
    {PARAM_FLOAT("teethPerVein", BladeTraits, teeth_per_vein), .initial = "2", .max = 5,
     .help = "Teeth between one vein and the next."},
    {PARAM_FLOAT("quilt", BladeTraits, quilt), .initial = "0", .max = 1,
     .help = "How strongly it puckers between veins."},
    {PARAM_FLOAT("gloss", BladeTraits, gloss), .initial = "0", .max = 1,
     .help = "How brightly it mirrors the sky."},
};
static const ParamTable blade_table = PARAM_TABLE(BladeTraits, blade_params);

static const Param palmate_params[] = {
    {PARAM("lobes", PARAM_INT, PalmateTraits, lobes), .initial = "5", .min = 2,
     .max = PALMATE_MAX_LOBES, .help = "How many radiate from the stalk."},
    {PARAM_FLOAT("spread", PalmateTraits, spread), .initial = "190", .min = 40, .max = 300, DEGREES,
     .help = "Between the two outermost lobes."},
    {PARAM_FLOAT("depth", PalmateTraits, depth), .initial = "0.45", .min = 0.05, .max = 0.95,
     .help = "How far the gaps between lobes cut toward the stalk."},
    {PARAM_FLOAT("outerLength", PalmateTraits, outer_length), .initial = "0.55", .min = 0.25,
     .max = 1, .help = "Of the outermost lobes, as a share of the middle one's."},
    {PARAM_FLOAT("width", PalmateTraits, width), .initial = "0.6", .min = 0.1, .max = 1,
     .help = "How much of the room between its neighbours a lobe fills."},
    {PARAM_FLOAT("point", PalmateTraits, point), .initial = "0.6", .max = 1,
     .help = "0 rounds the tips of the lobes, and 1 draws them out to fine points."},
    {PARAM("teeth", PARAM_INT, PalmateTraits, teeth), .initial = "2", .max = PALMATE_MAX_TEETH,
     .help = "On each side of a lobe."},
    {PARAM_FLOAT("toothLength", PalmateTraits, tooth_length), .initial = "0.12", .max = 0.25,
     .help = "Of the largest, as a share of its lobe's length."},
};
static const ParamTable palmate_table = PARAM_TABLE(PalmateTraits, palmate_params);

static const Param twig_params[] = {
    {PARAM_FLOAT("length", TwigTraits, shoot.longest), .initial = "0.9", .min = 0.45, .max = 0.95,
     .help = "As a share of the card. It is shortened to leave room for its leaves."},
    {PARAM_FLOAT("radius", TwigTraits, shoot.radius), .initial = "0.006", .min = 0.002,
     .max = 0.015, .help = "At its base, as a share of the card."},
    {PARAM_FLOAT("bare", TwigTraits, shoot.bare), .initial = "0.2", .max = 1,
     .help = "The share of its length that has no leaves."},
    {PARAM("color", PARAM_COLOR, TwigTraits, shoot.color), .initial = "#564a36",
     .help = "Of its wood."},
    {PARAM_FLOAT("zigzag", TwigTraits, zigzag), .initial = "7", .max = 25, DEGREES,
     .help = "How far it and its shoots stray at each joint."},
    {PARAM("strands", PARAM_INT, TwigTraits, strands), .initial = "0", .max = 8,
     .help = "Shoots that fork from it near its base and hang beside it. A narrow card has none."},
    {PARAM_FLOAT("thorns", TwigTraits, thorns), .initial = "0", .max = 0.25,
     .help = "The length of a pair of thorns at each joint, as a share of the card. 0 is none."},
    {PARAM("thornColor", PARAM_COLOR, TwigTraits, thorn_color), .initial = "#e4dcc8",
     .help = "Of the thorns."},
    {PARAM_FLOAT("tuftSpacing", TwigTraits, tuft_spacing), .initial = "0", .max = 0.5,
     .help = "The least distance between the tips of shoots, as a share of the card. Gaps between "
             "tufts keep a distant card from looking like a disc."},
    {PARAM_FLOAT("dominance", TwigTraits, dominance), .initial = "0", .max = 1,
     .help = "At 1, every shoot ends well behind its parent's tip, which makes a conifer's pointed "
             "spray."},
};
static const ParamTable twig_table = PARAM_TABLE(TwigTraits, twig_params);

static const Param shoot_params[] = {
    {PARAM_FLOAT("spacing", ShootTraits, spacing), .initial = "0", .max = 0.5,
     .help = "Along their parent, as a share of the card. 0 is none; less than 0.02 counts as "
             "0.02."},
    {PARAM_FLOAT("start", ShootTraits, first), .initial = "0.1", .max = 0.9,
     .help = "The share of the parent's length that bears none."},
    {PARAM_FLOAT("angle", ShootTraits, angle), .initial = "55", .max = 90, DEGREES,
     .help = "Between a shoot and its parent."},
    {PARAM_FLOAT("curl", ShootTraits, curl), .initial = "10", .min = -60, .max = 60, DEGREES,
     .help = "How far it turns back toward its parent's heading."},
    {PARAM_FLOAT("length", ShootTraits, longest), .initial = "0.4", .min = 0.05, .max = 0.95,
     .help = "Of the longest, as a share of the card."},
    {PARAM_FLOAT("radius", ShootTraits, radius), .initial = "0.003", .min = 0.001, .max = 0.015,
     .help = "At its base, as a share of the card."},
    {PARAM_FLOAT("bare", ShootTraits, bare), .initial = "0", .max = 1,
     .help = "The share of its length that has no leaves."},
    {PARAM("paired", PARAM_BOOL, ShootTraits, paired), .initial = "false",
     .help = "They stand opposite each other, rather than by turns."},
    {PARAM("color", PARAM_COLOR, ShootTraits, color), .initial = "#5e5436",
     .help = "Of their wood."},
};
static const ParamTable shoot_table = PARAM_TABLE(ShootTraits, shoot_params);

static const Param shape_params[] = {
    {PARAM("seed", PARAM_INT, SprigTraits, seed), .initial = "0", .max = 1000000,
     .help = "Another seed paints other sprigs of the same kind."},
    {PARAM("form", PARAM_CHOICE, SprigTraits, form), .initial = "simple", .choices = form_names,
     .help = "A blade with one midrib; one with lobes that radiate from its stalk; paired leaflets "
             "along each side shoot; needles; or scales that sheathe branchlets."},
    {PARAM("colors", PARAM_GROUP, SprigTraits, colors), .table = &color_table,
     .help = "Of the leaves."},
    {PARAM("leaf", PARAM_GROUP, SprigTraits, leaf), .table = &leaf_table,
     .help = "The size of the leaves, and how they stand on a shoot."},
    {PARAM("blade", PARAM_GROUP, SprigTraits, blade),
     ONLY_IF("form", "simple", "palmate", "pinnate"), .table = &blade_table,
     .help = "A simple leaf, or a leaflet. A palmate leaf takes only veins, sweep, quilt and gloss "
             "from here, for each lobe."},
    {PARAM("palmate", PARAM_GROUP, SprigTraits, palmate), ONLY_IF("form", "palmate"),
     .table = &palmate_table, .help = "The outline of a palmate leaf."},
    {PARAM("needle", PARAM_GROUP, SprigTraits, needle), ONLY_IF("form", "needle"),
     .table = &needle_table, .help = "For the needle form."},
    {PARAM("scale", PARAM_GROUP, SprigTraits, scale), ONLY_IF("form", "scale"),
     .table = &scale_table,
     .help =
         "For the scale form, in which leaf gives the length, spacing and angle of branchlets."},
    {PARAM("cones", PARAM_GROUP, SprigTraits, cones), .table = &cone_table,
     .help = "They are painted on the first of the four sprigs, which the tree shows where it "
             "bears them."},
    {PARAM("twig", PARAM_GROUP, SprigTraits, twig), .table = &twig_table,
     .help = "The main twig, which rises from the middle of the card's bottom edge."},
    {PARAM("shoots", PARAM_GROUP, SprigTraits, shoots), .table = &shoot_table,
     .help = "The shoots on the main twig."},
    {PARAM("sideShoots", PARAM_GROUP, SprigTraits, side_shoots), .table = &shoot_table,
     .help = "The shoots on those. In the pinnate form, each is the stalk of one compound leaf."},
    {PARAM("blossom", PARAM_GROUP, SprigTraits, blossom), .table = &blossom_table,
     .help = "Flowers, painted over the leaves."},
    {PARAM("fruit", PARAM_GROUP, SprigTraits, fruit), .table = &fruit_table,
     .help = "Berries, nuts, keys or catkins, painted over the leaves."},
};
const ParamTable leaf_shape_table = PARAM_TABLE(SprigTraits, shape_params);
