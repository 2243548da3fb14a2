/* A tree's settings. The keys are EZ-Tree's, with those of natural growth added.
 * Lengths are in the tree's own units, which are metres unless `height` scales them. */
#pragma once

#include "assets/season/leaf_calendar.h"
#include "assets/textures/bark/bark_traits.h"
#include "assets/textures/leaf/sprig_traits.h"
#include "assets/tree/habit/habit_def.h"

#define BRANCH_LEVELS 4           /* the trunk is level 0 */
#define TREE_VERTEX_LIMIT 4000000 /* at full detail */

typedef enum Growth {
    GROWTH_EZ_TREE_1,
    GROWTH_EZ_TREE_2,
    GROWTH_NATURAL,
    GROWTH_PALM, /* this and the rest are habits: see habit/habit_growth.h */
    GROWTH_CANE,
    GROWTH_CACTUS,
} Growth;

/* In the order above, then NULL. */
extern const char *const growth_names[];

static inline bool growth_is_ez_tree(int growth) {
    return growth < GROWTH_NATURAL;
}

static inline bool growth_is_habit(int growth) {
    return growth > GROWTH_NATURAL;
}

typedef enum TreeType {
    TREE_DECIDUOUS,
    TREE_EVERGREEN,
} TreeType;

typedef enum TreeState {
    TREE_LIVING,
    TREE_DEAD,
    TREE_SNAG,
    TREE_STUMP,
    TREE_FALLEN, /* tree.h says how it lies */
} TreeState;

typedef enum Billboard {
    BILLBOARD_SINGLE,
    BILLBOARD_DOUBLE,
} Billboard;

typedef struct TextureScale {
    double x, y;
} TextureScale;

typedef struct BarkDef {
    char type[NAME_SIZE]; /* the built-in that `pattern` started from */
    BarkTraits pattern;
    uint32_t tint;
    double moss;
    bool flat_shading;
    bool textured;
    TextureScale texture_scale;
    Bitmap *image, *normal_image; /* the user's own, or NULL */
} BarkDef;

typedef struct ForceDef {
    DVec3 direction;
    double strength;
} ForceDef;

typedef struct BranchDef {
    int levels;                  /* the last level; 0 is a lone trunk */
    double angle[BRANCH_LEVELS]; /* degrees */
    int children[BRANCH_LEVELS];
    double start[BRANCH_LEVELS];
    double length[BRANCH_LEVELS];
    double radius[BRANCH_LEVELS];
    double taper[BRANCH_LEVELS];
    double gnarliness[BRANCH_LEVELS];
    double twist[BRANCH_LEVELS]; /* radians */
    int sections[BRANCH_LEVELS];
    int segments[BRANCH_LEVELS];
    ForceDef force;

    /* Natural growth only. */
    int whorl[BRANCH_LEVELS];
    double steepen[BRANCH_LEVELS]; /* degrees */
    double flatness[BRANCH_LEVELS];
    double sag[BRANCH_LEVELS], reach[BRANCH_LEVELS]; /* radians per m */
} BranchDef;

/* Natural growth only. */
typedef struct TrunkDef {
    int stems;
    double fork;   /* share of the height */
    double spread; /* degrees */
    double flare;
    int knots;
} TrunkDef;

/* Natural growth only. */
typedef struct CrownDef {
    double width, base; /* shares of the height */
    double widest;      /* share of the way from the base to the top */
    double fullness, lumps, shedding;
    double dead_twigs;
} CrownDef;

typedef struct LeavesDef {
    char type[NAME_SIZE]; /* the built-in that `shape` and `calendar` started from */
    SprigTraits shape;
    LeafCalendar calendar;
    int billboard; /* Billboard */
    double angle;  /* degrees */
    int count;
    double start;
    double size, size_variance;
    struct {
        int count;
        double size;
    } usual;        /* those of the built-in that is its `type`, or 0 */
    uint32_t color; /* optional */
    uint32_t tint;
    double alpha_test; /* optional: see tree_def_alpha_test() */
    bool rounded_normals;
    double droop, flatness;        /* natural growth only */
    double cup;                    /* share of a card's size; natural growth only */
    int strips;                    /* see tree_def_strips() */
    double ranked, hanging;        /* shares of the sprigs; natural growth only */
    Bitmap *image, *opacity_image; /* the user's own, or NULL */
} LeavesDef;

/* What it drops. */
typedef struct TreeLitterDef {
    double amount;
    uint32_t color;     /* optional */
    double cone_length; /* m */
} TreeLitterDef;

typedef struct TrellisForceDef {
    double strength, max_distance, falloff;
} TrellisForceDef;

typedef struct TrellisDef {
    bool enabled, visible;
    DVec3 position; /* the middle of its bottom edge */
    double width, height, spacing;
    double cylinder_radius;
    uint32_t color;
    TrellisForceDef force;
} TrellisDef;

#define MAX_CUTS 1000

/* One cut of a tree's `pruned`. */
typedef struct CutDef {
    char name[NAME_SIZE];
    int branch; /* in the order in which they grow */
    double at;  /* the share of its length that is left */
} CutDef;

typedef struct TreeDef {
    char name[NAME_SIZE]; /* may be empty */
    double seed;
    double season;      /* optional */
    int growth;         /* Growth */
    double height;      /* m; optional: without it the tree keeps the size that it grows to */
    double age, detail; /* natural growth only */
    double final_age;   /* optional; see tree_stage.h */
    int type;           /* TreeType */
    int state;          /* TreeState; natural growth only */
    double decay;
    /* Natural growth only. */
    double crowding, one_sided, variety;
    TrunkDef trunk;
    CrownDef crown;
    BarkDef bark;
    BranchDef branch;
    LeavesDef leaves;
    TreeLitterDef litter;
    TrellisDef trellis;
    ParamMap pruned; /* of CutDef */
    StemsDef stems;
    FrondsDef fronds;
    CanesDef canes;
    CactusDef cactus;
} TreeDef;

extern const ParamTable tree_table;
extern const ParamTable cut_table;

/* What it is called in an export. */
static inline const char *tree_def_name(const TreeDef *def) {
    return *def->name ? def->name : "tree";
}

/* About how tall it grows at maturity by one of Weald's own rules, without `height`. */
static inline double tree_def_nominal_height(const TreeDef *def) {
    const double crown = def->growth == GROWTH_PALM ? 0.7 * def->fronds.length : 0.0;
    return growth_is_habit(def->growth) ? def->stems.length + crown : def->branch.length[0];
}

/* Whether it is a natural tree whose settings leave out its leaves. */
static inline bool tree_def_is_stripped(const TreeDef *def) {
    return def->growth == GROWTH_NATURAL && (def->leaves.size == 0.0 || def->leaves.count == 0);
}

/* Fills a def with the values that EZ-Tree gives to the keys that a file leaves out. */
void tree_def_reset_for_ez_tree(TreeDef *def);

/* Fails, naming the key, if branches of this level cannot be meshed. */
bool branch_def_check_level(const BranchDef *branch, int level, weald_error *error);

/* The opacity under which a texel of its leaves is cut away. Needles merge at that of leaves. */
static inline double tree_def_alpha_test(const TreeDef *def) {
    const double for_needles = 0.35;
    const double for_leaves = 0.22;
    const LeavesDef *leaves = &def->leaves;
    if (is_set(leaves->alpha_test)) {
        return leaves->alpha_test;
    }
    return !leaves->image && leaves->shape.form == LEAF_NEEDLE ? for_needles : for_leaves;
}

/* How many times as many vertices its wood may have. Flat shading gives each of a face's two
 * triangles its own. */
static inline double tree_def_facet_factor(const TreeDef *def) {
    return def->bark.flat_shading ? 6.0 : 1.0;
}

/* A card's length over its width, which is also how many sprigs share a square of the picture. */
static inline int tree_def_strips(const TreeDef *def) {
    return def->growth == GROWTH_NATURAL && !def->leaves.image ? def->leaves.strips : 1;
}
