#include "assets/tree/habit/habit_growth.h"

#include "assets/tree/growth/tree_age.h"
#include "assets/tree/habit/cactus.h"
#include "assets/tree/habit/cane.h"
#include "assets/tree/habit/palm.h"
#include "assets/tree/trellis.h"

typedef struct Habit {
    bool (*grow)(Stem *stem);
    double (*most_vertices)(const TreeDef *def);
    /* A young stem's length and radius go with the plant's size to these powers. A palm makes its
     * girth before it rises, and a young clump sends up thin canes. */
    double length_power, radius_power;
} Habit;

static const Habit habits[] = {
    [GROWTH_PALM] = {palm_grow, palm_most_vertices, 1.6, 0.25},
    [GROWTH_CANE] = {cane_grow, cane_most_vertices, 1.0, 0.8},
    [GROWTH_CACTUS] = {cactus_grow, cactus_most_vertices, 1.0, 0.3},
};

static int scale_count(int count, double factor) {
    return (int)ceil(count * factor);
}

static void make_young(TreeDef *def, double size) {
    const Habit *habit = &habits[def->growth];
    const double root = sqrt(size);
    const double maturity = smoothstep(0.45, 0.9, size); /* for fruit, dead fronds and arms */
    def->stems.length *= exact_pow(size, habit->length_power);
    def->stems.radius *= exact_pow(size, habit->radius_power);
    def->stems.count = scale_count(def->stems.count, root);
    def->stems.spread *= root;
    def->fronds.length *= root;
    def->fronds.leaflets.length *= sqrt(root);
    def->fronds.leaflets.count = scale_count(def->fronds.leaflets.count, root);
    def->fronds.count = scale_count(def->fronds.count, root);
    def->fronds.spread *= lerp(0.45, 1.0, size);
    def->fronds.arch *= lerp(0.7, 1.0, size);
    def->fronds.fruit.stalk *= size;
    def->fronds.stubs = scale_count(def->fronds.stubs, root);
    def->fronds.dead = scale_count(def->fronds.dead, maturity);
    def->fronds.fruit.amount *= maturity;
    def->canes.internode *= root;
    def->canes.twig_length *= exact_pow(size, 0.7);
    def->canes.bare *= root;
    def->cactus.arms = scale_count(def->cactus.arms, maturity);
    def->cactus.arm_length *= maturity;
    def->leaves.size *= exact_pow(size, 0.4);
}

/* These plants never thicken. They go on rising, and gain stems or arms. */
static void make_old(TreeDef *def, double years) {
    def->stems.length *= 1.0 + 0.45 * years;
    def->stems.count = (int)(def->stems.count * (1.0 + 0.4 * years));
    def->stems.spread *= 1.0 + 0.3 * years;
    def->cactus.arms = scale_count(def->cactus.arms, 1.0 + years);
}

/* Among neighbours a stem is drawn up, taller, thinner and straighter, and bare for longer. */
static void make_crowded(TreeDef *def, double crowding) {
    def->stems.length *= 1.0 + 0.2 * crowding;
    def->stems.radius *= 1.0 - 0.1 * crowding;
    def->stems.lean *= 1.0 - 0.5 * crowding;
    def->stems.bend *= 1.0 - 0.5 * crowding;
    def->fronds.spread *= 1.0 - 0.12 * crowding;
    def->canes.bare = lerp(def->canes.bare, 1.0, 0.3 * crowding);
}

/* A shallow copy, changed to suit its `age`, `crowding` and `state`. */
static TreeDef in_form(const TreeDef *mature) {
    TreeDef def = *mature;
    if (def.age < MATURE_AGE) {
        make_young(&def, tree_size_when_young(def.age));
    } else {
        make_old(&def, (def.age - MATURE_AGE) / (1.0 - MATURE_AGE));
    }
    make_crowded(&def, def.crowding);
    def.stems.count = def.state == TREE_FALLEN ? 1 : def.stems.count; /* stems fall one by one */
    return def;
}

AppendageStyle habit_appendage_style(const TreeDef *def) {
    if (!growth_is_habit(def->growth)) {
        return (AppendageStyle){0};
    }
    const TreeDef formed = in_form(def);
    return appendage_style(&formed);
}

double habit_most_vertices(const TreeDef *def) {
    const TreeDef formed = in_form(def);
    return formed.stems.count * habits[def->growth].most_vertices(&formed) *
           tree_def_facet_factor(def);
}

bool habit_grow(Skeleton *skeleton, const TreeDef *def, weald_error *error) {
    const double vertices = habit_most_vertices(def);
    if (vertices > TREE_VERTEX_LIMIT) {
        return FAIL(error,
                    "the plant could have %.0f vertices, and the limit is %d; lower detail or "
                    "stems.count, or else fronds.count, leaves.count or cactus.arms",
                    vertices, TREE_VERTEX_LIMIT);
    }
    const TreeDef formed = in_form(def);
    skeleton->natural = true;
    skeleton->bark_scale = def->bark.texture_scale;
    skeleton->clump_radius = formed.stems.count > 1 ? (float)formed.stems.spread : 0.0f;
    bool grown = trellis_check_size(&def->trellis, vertices, error);
    for (int i = 0; i < formed.stems.count && grown; i++) {
        Stem stem;
        stem_start(&stem, &formed, skeleton, i, error);
        grown = habits[def->growth].grow(&stem);
    }
    return grown;
}
