#include "assets/tree/habit/cane.h"

#define TIP_SHARE 0.15 /* of its length, over which a cane thins to a whip */
#define TIP_RINGS 3
#define TWIG_SIDES 3
#define TWIG_RADIUS 0.005 /* as a share of its length */
#define LEAST_TWIG_DETAIL 0.4
#define MOST_NODES 100   /* that bear twigs, on one cane */
#define LONGEST_STEM 1.7 /* over stems.length, at the greatest variety */
#define SPRIG_CORNERS 5  /* of a card that is bent */

static const Vec3 upward = {0.0f, 1.0f, 0.0f};

static Vec3 aim(const Axes *axes, double tilt, double around) {
    const SinCos lean = exact_sincos(tilt);
    const SinCos turn = exact_sincos(around);
    const Vec3 out = vec3_step(vec3_scale(axes->x, (float)turn.cos), axes->z, (float)turn.sin);
    return vec3_step(vec3_scale(axes->y, (float)lean.cos), out, (float)lean.sin);
}

/* It faces out of the clump, a little upward, and by chance. */
static bool add_sprig(Stem *stem, Sprig sprig, double tilt, double vigor) {
    const LeavesDef *leaves = &stem->def->leaves;
    Vec3 along = aim(&sprig.axes, tilt, stem_roll(stem, 0.0, TAU));
    along = vec3_normalize(vec3_step(along, upward, -(float)leaves->droop));
    Vec3 facing = vec3_normalize(vec3(sprig.position.x, 0.0f, sprig.position.z));
    facing = vec3_add(facing, rng_vector(&stem->rng));
    facing.y += (float)(2.0 * leaves->flatness);
    const double variety = fabs(1.0 + leaves->size_variance * stem_roll(stem, -1.0, 1.0));
    sprig.axes = axes_facing(along, facing);
    sprig.size = (float)(leaves->size * variety * lerp(0.6, 1.0, vigor) *
                         exact_pow(stem->def->detail, SPRIG_SIZE_POWER));
    return ARRAY_PUSH(&stem->skeleton->sprigs, sprig, stem->error);
}

static bool add_twig_wood(Stem *stem, const Ring *node, Axes axes, float length) {
    const Branch twig = {
        .parent = stem->branch,
        .ring_count = 2,
        .joint = node->distance,
        .parent_radius = length, /* its base is too small to need closing */
        .sides = TWIG_SIDES,
        .level = (uint8_t)(stem->skeleton->branches.items[stem->branch].level + 1),
        .part = WEALD_PART_BARK,
    };
    const Ring base = {.position = node->position, .axes = axes, .radius = TWIG_RADIUS * length};
    const Ring tip = {
        .position = vec3_step(node->position, axes.y, length), .axes = axes, .distance = length};
    return skeleton_add_branch(stem->skeleton, twig, (const Ring[]){base, tip}, stem->error);
}

/* Each twig has its own chance, so that `detail` changes no other. */
static bool add_twig(Stem *stem, const Ring *node, double around, double vigor) {
    const TreeDef *def = stem->def;
    const double tilt = radians(def->canes.twig_angle) * stem_roll(stem, 0.7, 1.3);
    const Axes axes = axes_facing(aim(&node->axes, tilt, around), upward);
    const float length = (float)(def->canes.twig_length * vigor * stem_roll(stem, 0.5, 1.0));
    const bool has_wood = def->detail >= LEAST_TWIG_DETAIL;
    const uint32_t twig = (uint32_t)stem->skeleton->branches.count;
    const double wanted = def->leaves.count * def->detail * lerp(0.4, 1.0, vigor);
    const int count = def->leaves.size > 0.0 ? (int)(wanted + stem_roll(stem, 0.0, 1.0)) : 0;
    bool added = !has_wood || add_twig_wood(stem, node, axes, length);
    for (int i = 0; i < count && added; i++) {
        const float joint = length * (float)lerp(0.9, def->leaves.start, (double)i / count);
        const Sprig sprig = {
            .position = vec3_step(node->position, axes.y, joint),
            .axes = axes,
            .branch = has_wood ? twig : stem->branch,
            .joint = has_wood ? joint : node->distance,
        };
        added = add_sprig(stem, sprig, i > 0 ? radians(def->leaves.angle) : 0.0, vigor);
    }
    return added;
}

/* The place on the cane's straight pieces, which a twig must touch. */
static Ring node_at(const Stem *stem, double distance) {
    const Branch *cane = &stem->skeleton->branches.items[stem->branch];
    return skeleton_ring_at(stem->skeleton, cane, (float)distance);
}

/* Twigs leave one side of a node, and the other side of the next. They make a plume that is widest
 * low down. */
static bool add_twigs(Stem *stem, double internode) {
    const CanesDef *canes = &stem->def->canes;
    const double length = stem->arch.def.length;
    const double bare = length * MIN(canes->bare * stem_roll(stem, 0.55, 1.55), 0.95);
    const double step = internode * ceil((length - bare) / (internode * MOST_NODES));
    const double first = internode * ceil(bare / internode);
    const double facing = stem_roll(stem, 0.0, TAU);
    const uint32_t seed = rng_hash(&stem->rng);
    bool added = true;
    for (int node = 0; first + step * node < length && added; node++) {
        const Ring ring = node_at(stem, first + step * node);
        const double up = (ring.distance - bare) / (length - bare);
        const double vigor = lerp(0.55, 1.0, smoothstep(0.0, 0.2, up)) * (1.0 - 0.75 * up * up);
        for (int i = 0; i < canes->twigs && added; i++) {
            stem->rng = (Rng){hash_cell(seed, node, i)};
            added = add_twig(stem, &ring, facing + PI * node + stem_roll(stem, -1.4, 1.4), vigor);
        }
    }
    return added;
}

bool cane_grow(Stem *stem) {
    const double length = stem->arch.def.length;
    const double internode = stem->def->canes.internode * stem_roll(stem, 0.85, 1.15);
    /* Every living cane but the first swings as a limb does, in its own time. */
    const Branch cane = {
        .level = stem->skeleton->branches.count > 0 && stem->def->state == TREE_LIVING,
        .bark_repeats = 1.0f,
        .bark_length = (float)internode,
    };
    const double shaft = length * (1.0 - TIP_SHARE);
    bool added = stem_add_shaft(stem, cane, shaft);
    for (int i = 1; i <= TIP_RINGS && added; i++) {
        const double share = (double)i / TIP_RINGS;
        const Ring ring = arch_ring(&stem->arch, lerp(shaft, length, share),
                                    stem_radius_at(stem, shaft) * (1.0 - share));
        added = skeleton_add_ring(stem->skeleton, ring, stem->error);
    }
    return added && add_twigs(stem, internode);
}

double cane_most_vertices(const TreeDef *def) {
    const double nodes =
        MIN(LONGEST_STEM * def->stems.length / (0.85 * def->canes.internode), MOST_NODES) + 1.0;
    const double cards = def->leaves.billboard == BILLBOARD_DOUBLE ? 2.0 : 1.0;
    const double twig =
        2.0 * (TWIG_SIDES + 1) + SPRIG_CORNERS * cards * ceil(def->leaves.count * def->detail);
    return (stem_shaft_rings(def) + TIP_RINGS) * (stem_sides(def) + 1.0) +
           nodes * def->canes.twigs * twig;
}
