#include "assets/ez_tree/ez_growth.h"

#include "assets/ez_tree/ez_bend.h"
#include "assets/ez_tree/ez_size.h"
#include "base/lanes.h"

#define TIP_RADIUS 0.001 /* of the last ring of the last level */
#define LEAF_BATCH 32

/* A branch that waits its turn to grow. */
typedef struct Bud {
    EzRing start;
    double length;
} Bud;

/* Every array, the skeleton's too, has its full room before growth begins. */
typedef struct Grower {
    const TreeDef *def;
    Skeleton *skeleton;
    EzBender bender;
    EzRandom random;
    Bud *buds;     /* one for each of the skeleton's branches */
    EzRing *rings; /* of the branch in hand */
    int *slots;    /* the order in which its children or leaves go around it */
    uint32_t current;
    int sections;
    double length;
} Grower;

/* A set of children or leaves on one branch. */
typedef struct Whorl {
    int count;
    double share;  /* 1 / count */
    double start;  /* share of the branch's length */
    double offset; /* turns */
    SinCos angle;
    SinCos turn, step; /* of the next slot, and from one slot to the next */
} Whorl;

/* Where one of them stands: `fraction` of the way from ring `before` to ring `after`. */
typedef struct Site {
    double place; /* share of the branch's length */
    const EzRing *before, *after;
    double fraction;
    SinCos turn;
} Site;

static Whorl draw_whorl(Grower *grower, int count, double start, double angle) {
    Whorl whorl = {
        .count = count,
        .share = 1.0 / MAX(count, 1),
        .start = start,
        .offset = ez_draw(&grower->random),
        .angle = quat_turn(radians(angle)),
    };
    if (grower->def->growth == GROWTH_EZ_TREE_1) {
        whorl.turn = quat_turn(TAU * whorl.offset);
        whorl.step = quat_turn(TAU * whorl.share);
        return whorl;
    }
    int *slots = grower->slots;
    for (int i = 0; i < count; i++) {
        slots[i] = i;
    }
    for (int i = count - 1; i > 0; i--) {
        const int other = (int)(ez_draw(&grower->random) * (i + 1));
        const int slot = slots[i];
        slots[i] = slots[other];
        slots[other] = slot;
    }
    return whorl;
}

static inline Site draw_site(Grower *grower, Whorl *whorl, int index) {
    double along = ez_draw(&grower->random);
    SinCos turn = whorl->turn;
    if (grower->def->growth == GROWTH_EZ_TREE_1) {
        whorl->turn = quat_add_turns(turn, whorl->step);
    } else {
        const double slot = grower->slots[index] + ez_draw(&grower->random) - 0.5;
        along = (index + along) * whorl->share;
        turn = quat_turn(TAU * (whorl->offset + slot * whorl->share));
    }
    const double place = whorl->start + along * (1.0 - whorl->start);
    const int before = MIN((int)(place * grower->sections), grower->sections);
    return (Site){
        .place = place,
        .before = &grower->rings[before],
        .after = &grower->rings[MIN(before + 1, grower->sections)],
        .fraction = place * grower->sections - before,
        .turn = turn,
    };
}

static DVec3 site_position(const Site *site) {
    return dvec3_lerp(site->before->position, site->after->position, site->fraction);
}

static Quat branch_off(Quat parent, const Site *site, const Whorl *whorl) {
    return quat_turn_x(quat_turn_y(parent, site->turn), whorl->angle);
}

static inline double draw_leaf_size(Grower *grower) {
    const LeavesDef *leaves = &grower->def->leaves;
    return leaves->size * (1.0 + ez_draw_signed(&grower->random) * leaves->size_variance);
}

static inline void add_sprig(Grower *grower, DVec3 position, Quat orientation, double place,
                             double size) {
    if (size == 0.0) {
        return;
    }
    if (size < 0.0) {
        orientation = quat_turn_z(orientation, quat_turn(PI));
    }
    Skeleton *skeleton = grower->skeleton;
    skeleton->sprigs.items[skeleton->sprigs.count++] = (Sprig){
        .position = to_vec3(position),
        .axes = quat_axes(orientation),
        .size = (float)fabs(size),
        .branch = grower->current,
        .joint = (float)(place * grower->length),
    };
}

/* Short loops let the processor work on several leaves at once. */
WIDE_LANES static void add_leaf_batch(Grower *grower, Whorl *whorl, int first, int count) {
    Site sites[LEAF_BATCH];
    double sizes[LEAF_BATCH];
    Quat orientations[LEAF_BATCH];
    for (int i = 0; i < count; i++) {
        sites[i] = draw_site(grower, whorl, first + i);
        sizes[i] = draw_leaf_size(grower);
    }
    for (int i = 0; i < count; i++) {
        /* Nothing grows from a leaf, so a small error in its orientation stays small. */
        const Site *site = &sites[i];
        orientations[i] =
            quat_slerp_roughly(site->after->orientation, site->before->orientation, site->fraction);
    }
    for (int i = 0; i < count; i++) {
        orientations[i] = branch_off(orientations[i], &sites[i], whorl);
    }
    for (int i = 0; i < count; i++) {
        add_sprig(grower, site_position(&sites[i]), orientations[i], sites[i].place, sizes[i]);
    }
}

static void add_leaves(Grower *grower) {
    const LeavesDef *leaves = &grower->def->leaves;
    Whorl whorl = draw_whorl(grower, leaves->count, leaves->start, leaves->angle);
    for (int first = 0; first < whorl.count; first += LEAF_BATCH) {
        add_leaf_batch(grower, &whorl, first, MIN(whorl.count - first, LEAF_BATCH));
    }
}

static void add_bud(Grower *grower, Branch branch, Bud bud) {
    const size_t index = grower->skeleton->branches.count++;
    grower->skeleton->branches.items[index] = branch;
    grower->buds[index] = bud;
}

static Branch branch_of_level(const BranchDef *def, int level, uint32_t parent) {
    return (Branch){
        .parent = parent,
        .ring_count = (uint32_t)def->sections[level] + 1,
        .sides = (uint16_t)def->segments[level],
        .level = (uint8_t)level,
        .part = WEALD_PART_BARK,
    };
}

static void add_children(Grower *grower, int level) {
    const BranchDef *def = &grower->def->branch;
    const bool evergreen = grower->def->type == TREE_EVERGREEN;
    Whorl whorl =
        draw_whorl(grower, def->children[level - 1], def->start[level], def->angle[level]);
    for (int i = 0; i < whorl.count; i++) {
        const Site site = draw_site(grower, &whorl, i);
        const double radius = lerp(site.before->radius, site.after->radius, site.fraction);
        /* EZ-Tree blends the orientation backward, from the later ring to the earlier. */
        const Quat parent =
            quat_slerp(site.after->orientation, site.before->orientation, site.fraction);
        const Bud bud = {
            .start.position = site_position(&site),
            .start.orientation = ez_stored(branch_off(parent, &site, &whorl)),
            .start.radius = def->radius[level] * radius,
            .length = def->length[level] * (evergreen ? 1.0 - site.place : 1.0),
        };
        Branch child = branch_of_level(def, level, grower->current);
        child.joint = (float)(site.place * grower->length);
        child.parent_radius = (float)radius;
        add_bud(grower, child, bud);
    }
}

/* It keeps its parent's sections and segments. */
static void add_continuation(Grower *grower, const Branch *parent) {
    const EzRing *end = &grower->rings[grower->sections];
    Branch next = *parent;
    next.parent = grower->current;
    next.joint = (float)grower->length;
    next.parent_radius = (float)end->radius;
    next.level++;
    next.continues = true;
    add_bud(grower, next, (Bud){*end, grower->def->branch.length[next.level]});
}

static void grow_rings(Grower *grower, int level, const EzRing *start) {
    const TreeDef *def = grower->def;
    const int sections = grower->sections;
    const double taper = def->type == TREE_EVERGREEN ? 1.0 : def->branch.taper[level];
    EzRing *rings = grower->rings;
    rings[0] = *start;
    for (int i = 1; i <= sections; i++) {
        rings[i].radius = start->radius * (1.0 - taper * ((double)i / sections));
    }
    if (level == def->branch.levels) {
        rings[sections].radius = TIP_RADIUS;
    }
    ez_bend(&grower->bender, &grower->random, level, rings, sections, grower->length / sections);

    /* EZ-Tree bends once more after the last ring, and only its draws matter. */
    ez_draw(&grower->random);
    ez_draw(&grower->random);
}

static void record_rings(Grower *grower, Branch *branch) {
    Skeleton *skeleton = grower->skeleton;
    const double stride = grower->length / grower->sections;
    branch->first_ring = (uint32_t)skeleton->rings.count;
    for (int i = 0; i <= grower->sections; i++) {
        const EzRing *ring = &grower->rings[i];
        skeleton->rings.items[skeleton->rings.count++] = (Ring){
            .position = to_vec3(ring->position),
            .axes = quat_axes(ring->orientation),
            .radius = (float)ring->radius,
            .distance = (float)(i * stride),
        };
    }
}

static void grow_branch(Grower *grower, uint32_t index) {
    Branch *branch = &grower->skeleton->branches.items[index];
    const bool deciduous = grower->def->type == TREE_DECIDUOUS;
    grower->current = index;
    grower->sections = (int)branch->ring_count - 1;
    grower->length = grower->buds[index].length;
    grow_rings(grower, branch->level, &grower->buds[index].start);
    record_rings(grower, branch);

    if (branch->level < grower->def->branch.levels) {
        if (deciduous) {
            add_continuation(grower, branch);
        }
        add_children(grower, branch->level + 1);
        return;
    }
    if (deciduous) {
        const EzRing *tip = &grower->rings[grower->sections];
        add_sprig(grower, tip->position, tip->orientation, 1.0, draw_leaf_size(grower));
    }
    add_leaves(grower);
}

/* First in, first out: the list of branches is its own queue. */
static void grow_branches(Grower *grower) {
    const BranchDef *def = &grower->def->branch;
    const EzRing foot = {.orientation = QUAT_IDENTITY, .radius = def->radius[0]};
    add_bud(grower, branch_of_level(def, 0, NO_BRANCH), (Bud){foot, def->length[0]});
    for (uint32_t i = 0; i < grower->skeleton->branches.count; i++) {
        grow_branch(grower, i);
    }
}

static size_t greatest_of_levels(const int values[BRANCH_LEVELS], int least) {
    for (int level = 0; level < BRANCH_LEVELS; level++) {
        least = MAX(least, values[level]);
    }
    return (size_t)least;
}

static bool make_room(Grower *grower, const EzSize *size, weald_error *error) {
    const TreeDef *def = grower->def;
    const size_t rings = greatest_of_levels(def->branch.sections, 0) + 1;
    const size_t slots = greatest_of_levels(def->branch.children, def->leaves.count);
    grower->buds = allocate(size->branches, sizeof(Bud), error);
    grower->rings = allocate(rings, sizeof(EzRing), error);
    grower->slots = allocate(slots, sizeof(int), error);
    return grower->buds && grower->rings && grower->slots &&
           ARRAY_RESERVE(&grower->skeleton->branches, size->branches, error) &&
           ARRAY_RESERVE(&grower->skeleton->rings, size->rings, error) &&
           ARRAY_RESERVE(&grower->skeleton->sprigs, size->sprigs, error);
}

/* EZ-Tree stretches its bark `y` times along the wood. It also lays a whole picture on every
 * section, and its files make up for that with a `y` of up to 10. Weald's bark starts unstretched,
 * so only the fourth root counts. */
static TextureScale bark_scale(TextureScale scale) {
    const double least = 0.01;
    const double around = MAX(fabs(scale.x), least);
    return (TextureScale){around, around / sqrt(sqrt(MAX(fabs(scale.y), least)))};
}

bool ez_grow(Skeleton *skeleton, const TreeDef *def, weald_error *error) {
    Grower grower = {
        .def = def,
        .skeleton = skeleton,
        .bender = ez_bender(def),
        .random = ez_random_start(def->seed),
    };
    EzSize size = {0};
    const bool ready = ez_size(&size, def, error) && make_room(&grower, &size, error);
    if (ready) {
        skeleton->bark_scale = bark_scale(def->bark.texture_scale);
        grow_branches(&grower);
    }
    free(grower.buds);
    free(grower.rings);
    free(grower.slots);
    return ready;
}
