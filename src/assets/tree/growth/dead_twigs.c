#include "assets/tree/growth/dead_twigs.h"

#include "assets/tree/growth/natural_wood.h"

#define MOST_TWIGS 96      /* on a trunk that keeps them all */
#define MOST_FORKS 3       /* finer twigs on each */
#define STEPS 4            /* of a twig's path */
#define LOWEST 0.035f      /* of the tree's height */
#define LONGEST 0.085f     /* of the tree's height, for a twig just under the crown */
#define LOWEST_LENGTH 0.7f /* of that, for one at the foot, which has had longer to break */
#define SHORTEST_STUB 0.15 /* of its whole length */
#define THICKNESS 0.09f    /* its radius, as a share of the trunk's */
#define TIP_THICKNESS 0.4f /* as a share of its base's */
#define DROOP 0.22f        /* radians by which it leaves the trunk lower than it did in life */
#define CROOKEDNESS 0.16f  /* radians, at most, from one step to the next */
#define FORKED_FROM 0.55   /* of its whole length: a shorter stub has lost its finer twigs */
#define FORK_LENGTH 0.35f  /* of its twig's */
#define FORK_ANGLE 0.8     /* radians */
#define TWIG_VIGOR 0.7f    /* scales its sections */
#define FORK_VIGOR 0.1f

int dead_twigs_most(const TreeDef *def) {
    const bool has_lost_limbs = def->crowding > 0.0 && def->branch.levels > 0;
    return has_lost_limbs
               ? (int)ceil(MOST_TWIGS * def->crown.dead_twigs * crown_rise(def->crowding))
               : 0;
}

double dead_twigs_most_vertices(const TreeDef *def) {
    const double twig = (natural_sections(def, 1) + 1.0) * (natural_sides(def, 1) + 1.0);
    const double fork = (natural_sections(def, 2) + 1.0) * (natural_sides(def, 2) + 1.0);
    return dead_twigs_most(def) * (twig + MOST_FORKS * fork);
}

/* `from` is on the parent, but has the twig's own direction and radius. */
static bool add_shoot(Shoots *shoots, Shoot shoot, Node from, weald_error *error) {
    Rng rng = {shoot.seed};
    shoot.first_node = (uint32_t)shoots->nodes.count;
    shoot.steps = STEPS;
    shoot.alive = true;
    Node node = from;
    for (int i = 0; i <= STEPS; i++) {
        node.side = square_to(node.along, node.side);
        node.radius = from.radius * lerpf(1.0f, TIP_THICKNESS, (float)i / STEPS);
        if (!ARRAY_PUSH(&shoots->nodes, node, error)) {
            return false;
        }
        node.position = vec3_step(node.position, node.along, shoot.length / STEPS);
        node.along = vec3_normalize(vec3_step(node.along, rng_vector(&rng), CROOKEDNESS));
    }
    return ARRAY_PUSH(&shoots->list, shoot, error);
}

/* To either side of the last shoot in turn. */
static bool add_forks(Shoots *shoots, Rng *rng, weald_error *error) {
    const uint32_t parent = (uint32_t)shoots->list.count - 1;
    const Shoot twig = shoots->list.items[parent];
    const int count = (int)(rng_hash(rng) % (MOST_FORKS + 1));
    for (int i = 0; i < count; i++) {
        Shoot fork = {.parent = parent, .seed = rng_hash(rng), .level = 2, .vigor = FORK_VIGOR};
        fork.joint = twig.length * (float)rng_range(rng, 0.3, 0.8);
        fork.length = twig.length * FORK_LENGTH * (float)rng_range(rng, 0.5, 1.2);
        Node from = shoot_at(shoots, &twig, fork.joint);
        from.side = square_to(from.along, vec3(0.0f, -1.0f, 0.0f));
        from.along = node_aim(&from, FORK_ANGLE, (i % 2 ? 1 : -1) * rng_range(rng, 0.6, 1.7));
        from.radius *= 0.6f;
        if (!add_shoot(shoots, fork, from, error)) {
            return false;
        }
    }
    return true;
}

/* `place` runs from 0 at the lowest twig to 1 at the crown's base. */
static bool add_twig(Shoots *shoots, float place, double around, Rng *rng, weald_error *error) {
    const Crown *crown = &shoots->crown;
    const Shoot *trunk = &shoots->list.items[0];
    Shoot twig = {.parent = 0, .seed = rng_hash(rng), .level = 1, .vigor = TWIG_VIGOR};
    twig.joint = MIN(lerpf(LOWEST * crown->top, crown->shaded_below, place), trunk->length);
    Node from = shoot_at(shoots, trunk, twig.joint);
    const double unbroken = lerp(SHORTEST_STUB, 1.0, sqrt(rng_unit(rng)));
    twig.length =
        from.radius + LONGEST * crown->top * lerpf(LOWEST_LENGTH, 1.0f, place) * (float)unbroken;
    const double in_life = MIN(radians(shoots->def->branch.angle[1]), PI / 2.0);
    from.along = node_aim(&from, in_life + DROOP * rng_range(rng, -0.5, 2.0), around);
    from.radius *= THICKNESS * (float)rng_range(rng, 0.7, 1.4);
    if (crown_exposure(crown, from.along) > 0.5f) {
        return true; /* on that side the limbs live */
    }
    return add_shoot(shoots, twig, from, error) &&
           (unbroken < FORKED_FROM || add_forks(shoots, rng, error));
}

bool dead_twigs_add(Shoots *shoots, weald_error *error) {
    const int count = dead_twigs_most(shoots->def);
    const int whorl = (shoots->def->branch.whorl[1] + 1) / 2; /* half of each has fallen */
    const int tiers = (count + whorl - 1) / whorl;
    Rng rng = {hash_text(shoots->list.items[0].seed, "dead twigs")};
    for (int i = 0; i < count; i++) {
        const int tier = i / whorl;
        const float place = (float)((tier + rng_unit(&rng) / whorl) / tiers);
        if (!add_twig(shoots, place, SPIRAL_TURN * i + rng_unit(&rng), &rng, error)) {
            return false;
        }
    }
    return true;
}
