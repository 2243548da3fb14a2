#include "assets/tree/growth/tree_form.h"

#include "assets/tree/growth/tree_age.h"

/* Of a fully crowded tree. */
#define CROWDED_STRETCH 1.35
#define CROWDED_FORK 0.38    /* of the height, */
#define FORK_KEPT 0.45       /* and this share of its fork's height in the open */
#define CROWDED_GIRTH 0.6    /* of its radius in the open */
#define SLENDEREST 125.0     /* the most radii to the height that crowding brings about */
#define CROWDED_STEMS 3      /* that the trunk forks into, at most */
#define CROWDED_SPREAD 26.0  /* degrees, at most */
#define SAPLING_CROWDING 0.3 /* a sapling has lost few limbs yet */

/* Narrow cards added to each of `leaves.count` by each strip past the first. They keep about nine
 * tenths of the crown's silhouette. */
#define STRIP_CARDS 0.875

/* Either way, as shares, at a `variety` of 1. */
#define GIRTH_VARIETY 0.16
#define FORK_VARIETY 0.3
#define SPREAD_VARIETY 0.2
#define WIDTH_VARIETY 0.14
#define LUMPS_VARIETY 0.4

/* Slopes from the upright. */
#define MOST_LEAN 0.07     /* at a `variety` of 1 */
#define LEAN_TO_LIGHT 0.06 /* of a one-sided tree */
#define SWEEP_SHARE 1.5    /* of the trunk's gnarliness, by which a crowded stem winds */
#define MOST_SWEEP 0.09
#define UPRIGHT_FOOT 0.06f /* of the height */
#define SWEEP_TURNS 1.3    /* from the foot to the top */

double tree_form_stretch(const TreeDef *def) {
    return lerp(1.0, CROWDED_STRETCH, def->crowding);
}

static double varied(Rng *rng, double value, double variety) {
    return value * (1.0 + variety * rng_range(rng, -1.0, 1.0));
}

static void make_individual(TreeDef *def) {
    Rng rng = {hash_text(hash_seed(def->seed), "individual")};
    const double variety = def->variety;
    const double highest_fork = MAX(def->trunk.fork, 0.7);
    const double fork = varied(&rng, def->trunk.fork, FORK_VARIETY * variety);
    def->trunk.fork = MIN(fork, highest_fork);
    def->trunk.spread = varied(&rng, def->trunk.spread, SPREAD_VARIETY * variety);
    def->branch.radius[0] = varied(&rng, def->branch.radius[0], GIRTH_VARIETY * variety);
    def->crown.width = varied(&rng, def->crown.width, WIDTH_VARIETY * variety);
    const double lumpiest = MAX(def->crown.lumps, 0.6);
    const double lumps = varied(&rng, def->crown.lumps, LUMPS_VARIETY * variety);
    def->crown.lumps = MIN(lumps, lumpiest);
}

/* It is drawn up to the light, thickens little, and forks high. The crown keeps its width in
 * metres here, for the side that is open. */
static void make_crowded(TreeDef *def) {
    const double crowding = def->crowding;
    const double stretch = tree_form_stretch(def);
    const double closed = crowding * (1.0 - 0.5 * def->one_sided);
    BranchDef *branch = &def->branch;
    TrunkDef *trunk = &def->trunk;
    branch->length[0] *= stretch;
    branch->children[0] = (int)(branch->children[0] * stretch);
    branch->sections[0] = (int)(branch->sections[0] * stretch);
    def->crown.width /= stretch;
    const double radius = branch->radius[0];
    const double slender = MAX(CROWDED_GIRTH * radius, branch->length[0] / SLENDEREST);
    branch->radius[0] = lerp(radius, MIN(radius, slender), closed);
    trunk->spread = lerp(trunk->spread, MIN(trunk->spread, CROWDED_SPREAD), closed);
    if (!tree_is_shrub(def)) {
        const double raised = CROWDED_FORK + FORK_KEPT * trunk->fork;
        trunk->fork = lerp(trunk->fork, MAX(trunk->fork, raised), crown_rise(closed));
        trunk->stems = (int)ceil(lerp(trunk->stems, MIN(trunk->stems, CROWDED_STEMS), closed));
    }
}

TreeDef tree_in_form(const TreeDef *typical) {
    TreeDef def = *typical;
    def.leaves.count = (int)(def.leaves.count * (1.0 + STRIP_CARDS * (tree_def_strips(&def) - 1)));
    def = tree_at_age(&def);
    def.crowding *= lerp(SAPLING_CROWDING, 1.0, MIN(def.age / MATURE_AGE, 1.0));
    make_individual(&def);
    make_crowded(&def);
    return def;
}

/* The trunk's slope is `tilt` at the foot and fades toward the top, as it turns back to the light.
 * It also winds to and fro along `sweep`. */
typedef struct Lean {
    Vec3 tilt, sweep;
    double phase; /* of the winding, radians */
    float height; /* m */
} Lean;

static Vec3 level_vector(Rng *rng, double length) {
    const SinCos way = exact_sincos(TAU * rng_unit(rng));
    return to_vec3(dvec3(length * way.cos, 0.0, length * way.sin));
}

static void lean_node(const Lean *lean, Node *node) {
    const float kept = 0.4f; /* of the tilt, at the top */
    /* The foot stays upright, so that its roots stay level: `y` starts slowly. */
    const float foot = UPRIGHT_FOOT * lean->height;
    const float up = MAX(node->position.y, 0.0f);
    const float y = up * up / (up + foot);
    const float gain = up * (up + 2.0f * foot) / ((up + foot) * (up + foot)); /* of `y` on `up` */
    const float fade = (1.0f - kept) * y / lean->height;
    const double rate = TAU * SWEEP_TURNS / lean->height;
    const SinCos wave = exact_sincos(rate * y + lean->phase);
    const double wound = (wave.sin - exact_sin(lean->phase)) / rate;
    const Vec3 slope = vec3_step(vec3_scale(lean->tilt, 1.0f - fade), lean->sweep, (float)wave.cos);
    node->position = vec3_step(node->position, lean->tilt, y * (1.0f - 0.5f * fade));
    node->position = vec3_step(node->position, lean->sweep, (float)wound);
    node->along = vec3_normalize(vec3_step(node->along, slope, gain * node->along.y));
    node->side = square_to(node->along, node->side);
}

void tree_form_lean(Shoots *shoots) {
    const TreeDef *def = shoots->def;
    if (def->variety == 0.0 && def->crowding == 0.0) {
        return;
    }
    /* A species whose trunk grows dead straight leans less too. */
    const double crooked = fabs(def->branch.gnarliness[0]);
    const double freedom = lerp(0.35, 1.0, smoothstep(0.0, 0.05, crooked));
    Rng rng = {hash_text(hash_seed(def->seed), "lean")};
    Lean lean = {.height = shoots->crown.top, .phase = TAU * rng_unit(&rng)};
    const double tilt = MOST_LEAN * freedom * def->variety * rng_unit(&rng);
    lean.tilt = level_vector(&rng, tilt);
    lean.tilt.x += (float)(LEAN_TO_LIGHT * freedom * def->one_sided * def->crowding);
    lean.sweep = level_vector(&rng, def->crowding * MIN(SWEEP_SHARE * crooked, MOST_SWEEP));
    for (size_t i = 0; i < shoots->nodes.count; i++) {
        lean_node(&lean, &shoots->nodes.items[i]);
    }
}
