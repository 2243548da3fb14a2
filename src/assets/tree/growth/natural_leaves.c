#include "assets/tree/growth/natural_leaves.h"

#include "assets/tree/growth/natural_wood.h"
#include "assets/tree/growth/sprig_pose.h"

#define SPRAY_ANGLE 0.75         /* radians between a fine twig and the sprigs beside it */
#define SPRAY_TWIG_RADIUS 0.007f /* as a share of the sprig that it replaces */

/* Short shoots and the leader bear small sprigs, which keeps a spire sharp. */
#define WEAKEST_SIZE 0.35f
#define LEADER_VIGOR 0.5f

/* Space is cut into cubes, and each holds one sprig, since a second would add cost and little else.
 * A cube is the lesser of these shares of a sprig's size and of its distance from the next. */
#define CUBE_SIZES 0.55
#define CUBE_SPACINGS 3.5
#define LEAST_CUBE 0.001 /* m */
#define CUBE_SLOTS 16    /* for each sprig, so that few cubes share a slot by chance */

/* Where limbs bear the sprigs themselves, those weaker than this make a spire. Its small sprigs
 * take smaller cubes, or the trunk would show through. */
#define SPIRE_VIGOR 0.55f
#define SMALL_CUBE 0.5

typedef struct Cubes {
    double side;
    size_t slots;
    bool *taken;
} Cubes;

/* The chance is the sprig's own, so a greater amount only adds cones. */
static SprigPicture sprig_picture(const Shoots *shoots, const Shoot *shoot, const Node *node,
                                  int index) {
    const ConeTraits *cones = &shoots->def->leaves.shape.cones;
    if (cones->amount == 0.0f) {
        return SPRIG_ANY;
    }
    const bool is_high =
        node->position.y > lerpf(shoots->crown.crowded.base, shoots->crown.top, cones->start);
    const double chance = hash_unit(hash_mix(hash_u32(~shoot->seed), (uint32_t)index));
    return shoot->level > 0 && is_high && chance < cones->amount ? SPRIG_WITH_CONES
                                                                 : SPRIG_WITHOUT_CONES;
}

/* Sprig 0 carries on from the tip, and the rest follow down the shoot. */
static Sprig make_sprig(const Shoots *shoots, const Shoot *shoot, int index, int count) {
    const LeavesDef *leaves = &shoots->def->leaves;
    Rng rng = {hash_mix(hash_u32(shoot->seed), (uint32_t)index)};
    const float back = shoot_leafy_length(shoots, shoot) * (float)index / (float)count;
    const Node node = shoot_at(shoots, shoot, shoot->length - back);
    const Axes axes = sprig_pose(shoots, shoot, &node, index, &rng);
    const SprigPicture picture = sprig_picture(shoots, shoot, &node, index);
    const bool is_turned = picture == SPRIG_WITH_CONES && leaves->shape.cones.pose != CONE_LOOSE;
    const float vigor = shoot->level == 0 ? LEADER_VIGOR : shoot->vigor;
    const double variety = 1.0 + leaves->size_variance * rng_range(&rng, -1.0, 1.0);
    return (Sprig){
        .position = node.position,
        .axes = is_turned ? sprig_pose_for_cones(&shoots->crown, &node) : axes,
        .size = (float)(leaves->size * fabs(variety)) * lerpf(WEAKEST_SIZE, 1.0f, vigor),
        .branch = shoot->branch,
        .joint = shoot->length - back,
        .picture = picture,
    };
}

/* Seats it on its wood as that is meshed. If the wood is left out, it moves with what is left. */
static void seat_sprig(Sprig *sprig, const Skeleton *skeleton, const Shoots *shoots,
                       const Shoot *shoot) {
    const Branch *branch = &skeleton->branches.items[sprig->branch];
    if (branch->level == shoot->level) {
        sprig->position = natural_wood_at(skeleton, branch, sprig->joint);
    }
    for (; shoot->level > branch->level; shoot = &shoots->list.items[shoot->parent]) {
        sprig->joint = shoot->joint;
    }
}

static bool add_spray_twig(Skeleton *skeleton, const Sprig *sprig, float length,
                           weald_error *error) {
    const float radius = SPRAY_TWIG_RADIUS * sprig->size;
    const Branch twig = {
        .parent = sprig->branch,
        .ring_count = 2,
        .joint = sprig->joint,
        .parent_radius = 2.0f * radius, /* its base is too small to need closing */
        .sides = SPRAY_TWIG_SIDES,
        .level = skeleton->branches.items[sprig->branch].level == 0 ? 1 : SPRAY_LEVEL,
        .part = WEALD_PART_BARK,
    };
    const Ring base = {.position = sprig->position, .axes = sprig->axes, .radius = radius};
    const Ring tip = {.position = vec3_step(sprig->position, sprig->axes.y, length),
                      .axes = sprig->axes,
                      .distance = length};
    return skeleton_add_branch(skeleton, twig, (const Ring[]){base, tip}, error);
}

/* Fills the place of one sprig with a fine twig that bears `count` smaller ones. */
static bool add_spray(Skeleton *skeleton, const Sprig *whole, int count, Rng *rng,
                      weald_error *error) {
    const float size = whole->size * (float)exact_pow(count, SPRIG_SIZE_POWER);
    const float length = whole->size - size;
    const uint32_t twig = (uint32_t)skeleton->branches.count;
    bool added = add_spray_twig(skeleton, whole, length, error);
    for (int i = 0; i < count && added; i++) {
        const float joint = length * (1.0f - (float)i / (float)count);
        const double around = PI * i + rng_range(rng, -0.6, 0.6);
        const Sprig sprig = {
            .position = vec3_step(whole->position, whole->axes.y, joint),
            .axes = sprig_pose_in_spray(&whole->axes, i > 0 ? SPRAY_ANGLE : 0.0, around, rng),
            .size = size,
            .branch = twig,
            .joint = joint,
            .picture = whole->picture,
        };
        added = ARRAY_PUSH(&skeleton->sprigs, sprig, error);
    }
    return added;
}

/* Grows it back into the crown, so that the outline stays. */
static void enlarge(Sprig *sprig, const Crown *crown, double detail) {
    const float gained = sprig->size * (float)(exact_pow(detail, SPRIG_SIZE_POWER) - 1.0);
    const Vec3 outward = crown_outward(crown, sprig->position);
    sprig->position = vec3_step(sprig->position, sprig->axes.y, -0.5f * gained);
    sprig->position = vec3_step(sprig->position, outward, -0.2f * gained);
    sprig->size += gained;
}

/* Takes the cube that holds the sprig's middle. False if it was taken before. */
static bool take_cube(Cubes *cubes, const Sprig *sprig, bool is_small) {
    const double side = cubes->side * (is_small ? SMALL_CUBE : 1.0);
    const Vec3 middle = vec3_step(sprig->position, sprig->axes.y, 0.5f * sprig->size);
    const uint32_t layer = (uint32_t)floor_to_int(middle.y / side);
    const uint32_t hash = hash_cell(hash_u32(is_small ? ~layer : layer),
                                    floor_to_int(middle.x / side), floor_to_int(middle.z / side));
    bool *taken = &cubes->taken[hash % cubes->slots];
    const bool was_free = !*taken;
    *taken = true;
    return was_free;
}

static double full_leafy_length(const TreeDef *def) {
    return def->branch.length[def->branch.levels] * (1.0 - def->leaves.start);
}

static bool add_sprigs(Skeleton *skeleton, const Shoots *shoots, const Shoot *shoot, Cubes *cubes,
                       weald_error *error) {
    const TreeDef *def = shoots->def;
    const float full = (float)full_leafy_length(def);
    const float share = full > 0.0f ? shoot_leafy_length(shoots, shoot) / full : 1.0f;
    const int count = (int)ceilf(MIN(share, 1.0f) * (float)def->leaves.count);
    const bool in_spire =
        shoot->level == 1 && def->branch.levels == 1 && shoot->vigor < SPIRE_VIGOR;
    Rng rng = {hash_u32(~shoot->seed)};
    const uint32_t phase = rng_hash(&rng);
    bool added = true;
    for (int i = 0; i < count && added; i++) {
        const int pieces = (int)(def->detail + hash_unit(phase + (uint32_t)i * HASH_GOLDEN));
        Sprig sprig = make_sprig(shoots, shoot, i, count);
        const bool has_room = take_cube(cubes, &sprig, in_spire) || i == 0; /* no twig ends bare */
        if (!has_room || pieces == 0) {
            continue;
        }
        seat_sprig(&sprig, skeleton, shoots, shoot);
        if (def->detail < 1.0) {
            enlarge(&sprig, &shoots->crown, def->detail);
        }
        added = pieces > 1 ? add_spray(skeleton, &sprig, pieces, &rng, error)
                           : ARRAY_PUSH(&skeleton->sprigs, sprig, error);
    }
    return added;
}

bool natural_leaves_add(Skeleton *skeleton, const Shoots *shoots, weald_error *error) {
    const LeavesDef *leaves = &shoots->def->leaves;
    if (leaves->size == 0.0 || leaves->count == 0) {
        return true;
    }
    const double spacing = full_leafy_length(shoots->def) / leaves->count;
    const double size = leaves->size / sqrt(tree_def_strips(shoots->def));
    const double side = MIN(CUBE_SIZES * size, CUBE_SPACINGS * spacing);
    Cubes cubes = {
        .side = MAX(side, LEAST_CUBE),
        .slots = CUBE_SLOTS * shoots->list.count * (size_t)leaves->count,
    };
    cubes.taken = allocate(cubes.slots, sizeof *cubes.taken, error);
    bool added = cubes.taken != NULL;
    for (size_t i = 0; i < shoots->list.count && added; i++) {
        const Shoot *shoot = &shoots->list.items[i];
        added = !shoot->leafy || add_sprigs(skeleton, shoots, shoot, &cubes, error);
    }
    free(cubes.taken);
    return added;
}
