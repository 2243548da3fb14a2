#include "assets/tree/habit/stem.h"

#define FOOT_FADE 2.5    /* radii over which the foot's swelling falls to a third */
#define FOOT_HEIGHT 5.0  /* radii: the last of the foot's rings */
#define LEAST_DEPTH 2.0  /* radii under the ground */
#define FALLEN_DEPTH 0.4 /* so that it ends within its plate of roots */
/* The rise over run on which the edge of a clump still meets the ground. */
#define STEEPEST_SLOPE 0.7
#define GIRTH_VARIETY 0.6 /* as a share of the variety in length */
#define WIDEST_VEER 0.7   /* radians */

static int sections(const TreeDef *def) {
    return MAX(2, (int)(def->stems.sections * sqrt(def->detail) + 0.5));
}

int stem_shaft_rings(const TreeDef *def) {
    return FLARE_RINGS + sections(def);
}

int stem_sides(const TreeDef *def) {
    return MAX(3, (int)(def->stems.segments * sqrt(sqrt(def->detail)) + 0.5));
}

/* Stems fill their patch as seeds fill a sunflower's head. The outer are shorter, and lean more. */
void stem_start(Stem *stem, const TreeDef *def, Skeleton *skeleton, int index, weald_error *error) {
    const StemsDef *stems = &def->stems;
    const uint32_t seed = hash_text(skeleton->seed, "stems");
    *stem = (Stem){def, skeleton, error, .rng = {hash_mix(seed, (uint32_t)index)}};
    const double outward = sqrt((double)index / MAX(stems->count - 1, 1));
    const double around = TAU * hash_unit(seed) + SPIRAL_TURN * index + stem_roll(stem, -0.3, 0.3);
    const SinCos side = exact_sincos(around);
    const double plant_size = lerp(-1.0, 1.0, hash_unit(hash_u32(seed)));
    const double own_size = stem_roll(stem, -1.0, 1.0) - 0.6 * outward;
    const double size = stems->count > 1 ? 0.4 * plant_size + 0.75 * own_size : plant_size;
    const double slant = stem_roll(stem, 0.35, 1.3);
    const double leaning = stems->count > 1 ? outward * lerp(slant, 1.0, 0.5) : slant;
    const double bending = stems->bend < 0.0 ? leaning : slant;
    stem->radius = stems->radius * (1.0 + GIRTH_VARIETY * stems->variety * size);
    arch_trace(&stem->arch, (ArchDef){
                                .from = to_vec3(dvec3_scale(dvec3(side.sin, 0, side.cos),
                                                            stems->spread * outward)),
                                .length = stems->length * MAX(1.0 + stems->variety * size, 0.2),
                                .heading = around,
                                .tilt = radians(stems->lean) * leaning,
                                .bend = radians(stems->bend) * bending,
                                .stiffness = stems->stiffness,
                                .veer = stem_roll(stem, -WIDEST_VEER, WIDEST_VEER),
                            });
}

double stem_radius_at(const Stem *stem, double distance) {
    const StemsDef *stems = &stem->def->stems;
    const double height = MAX(distance, 0.0);
    const double foot = stems->foot * exact_exp(-height / (FOOT_FADE * stem->radius));
    return stem->radius * (1.0 + foot) * (1.0 - stems->taper * height / stem->arch.def.length);
}

static bool add_ring(Stem *stem, double distance) {
    const Ring ring = arch_ring(&stem->arch, distance, stem_radius_at(stem, distance));
    return skeleton_add_ring(stem->skeleton, ring, stem->error);
}

/* Sets `top` to the distance at which it ends. The first stem begins as any natural trunk does; the
 * others need no rings for a foot that does not swell. */
static bool add_foot(Stem *stem, double *top) {
    const bool is_plain = stem->branch > 0 && stem->def->stems.foot == 0.0;
    const int above = is_plain ? 0 : FLARE_RINGS - 1;
    const double radii_deep = stem->def->state == TREE_FALLEN ? FALLEN_DEPTH : LEAST_DEPTH;
    const double depth =
        radii_deep * stem_radius_at(stem, 0.0) + STEEPEST_SLOPE * vec3_length(stem->arch.def.from);
    const double height = MIN(FOOT_HEIGHT * stem->radius, 0.25 * stem->arch.def.length);
    bool added = add_ring(stem, -depth);
    for (int i = 0; i < above && added; i++) {
        const double share = (double)i / (FLARE_RINGS - 2);
        added = add_ring(stem, height * share * lerp(0.5, 1.0, share));
    }
    *top = is_plain ? 0.0 : height;
    return added;
}

bool stem_add_shaft(Stem *stem, Branch branch, double end) {
    stem->branch = (uint32_t)stem->skeleton->branches.count;
    branch.parent = stem->branch > 0 ? 0 : NO_BRANCH;
    branch.sides = branch.sides > 0 ? branch.sides : (uint16_t)stem_sides(stem->def);
    branch.part = WEALD_PART_BARK;
    if (!skeleton_open_branch(stem->skeleton, branch, stem->error)) {
        return false;
    }
    double start = 0.0;
    bool added = add_foot(stem, &start);
    const int count = sections(stem->def);
    /* Rings crowd toward the top of a stiff stem, where it bends. */
    const double crowding = 1.0 / sqrt(MAX(stem->def->stems.stiffness, 1.0));
    for (int i = 1; i <= count && added; i++) {
        added = add_ring(stem, lerp(start, end, exact_pow((double)i / count, crowding)));
    }
    return added;
}

bool stem_add_dome(Stem *stem, const Arch *arch, double from, double radius) {
    bool added = true;
    for (int i = 1; i <= DOME_RINGS && added; i++) {
        const SinCos turn = exact_sincos(0.5 * PI * i / DOME_RINGS);
        const Ring ring = arch_ring(arch, lerp(from, arch->def.length, turn.sin),
                                    i < DOME_RINGS ? radius * turn.cos : 0.0);
        added = skeleton_add_ring(stem->skeleton, ring, stem->error);
    }
    return added;
}
