#include "assets/tree/growth/budding.h"

#include <string.h>

#include "assets/tree/growth/shoot_path.h"

#define SHORTEST_SHOOT 0.001f /* m */
#define LAST_BUD 0.96f        /* as a share of the parent's length */
#define STEM_BARE_SHARE 0.2f  /* of a stem that forks within the crown */
#define STOOL_DEPTH 0.04f     /* of the height: a shrub's stems part under the ground */
#define STEM_SLACK 1.15f      /* lets a crooked, leaning stem still reach the crown's edge */
#define BOLE_VARIETY 0.3      /* the most by which a trunk stays bare for longer */

/* Between one shoot and the next. */
#define ANGLE_VARIETY 0.16  /* radians */
#define AROUND_VARIETY 0.3  /* radians */
#define LENGTH_VARIETY 0.25 /* of the length */
#define SHADE_VARIETY 0.14f /* of the height under which crowding kills a limb */

/* The length of the last child on a branch, as a share of the first's. */
#define DECIDUOUS_LAST_LENGTH 0.6f
#define EVERGREEN_LAST_LENGTH 0.3f

/* A limb or a bough tries these turns about its parent, in radians, and takes the one that ends
 * farthest from its latest neighbours. */
static const double swings[] = {0.0, 0.6, -0.6};
#define NEIGHBOURS 256

static bool add_path(Shoots *shoots, Path *path, weald_error *error) {
    const size_t nodes = path->shoot.steps + 1;
    Shoot *shoot = &path->shoot;
    const float full_length = (float)shoots->def->branch.length[shoot->level];
    shoot->first_node = (uint32_t)shoots->nodes.count;
    shoot->vigor = shoot->level == 0 ? 1.0f : MIN(1.0f, sqrtf(shoot->length / full_length));
    shoot->leafy = true;
    if (!ARRAY_RESERVE(&shoots->nodes, shoots->nodes.count + nodes, error)) {
        return false;
    }
    memcpy(shoot_nodes(shoots, shoot), path->nodes, nodes * sizeof(Node));
    shoots->nodes.count += nodes;
    return ARRAY_PUSH(&shoots->list, *shoot, error);
}

static const Node foot = {.along = {0.0f, 1.0f, 0.0f}, .side = {1.0f, 0.0f, 0.0f}};

/* Stems share the cone that they fill as seeds share a sunflower's head. */
static Vec3 stem_heading(const TrunkDef *trunk, uint32_t seed, int index) {
    const double innermost = 0.4; /* even the first stem leans a little */
    const double lean =
        trunk->stems > 1 ? sqrt((index + innermost) / (trunk->stems - 1 + innermost)) : 0.0;
    const double around = TAU * hash_unit(seed) + SPIRAL_TURN * index;
    return node_aim(&foot, radians(trunk->spread) * lean, around);
}

/* The trunk is itself the first stem: it leans aside at the fork, and the others leave it there. */
static bool add_stem(Shoots *shoots, uint32_t seed, int index, weald_error *error) {
    const TrunkDef *trunk = &shoots->def->trunk;
    Rng rng = {hash_mix(seed, (uint32_t)index)};
    const float height = shoots->crown.top;
    const float fork = height * (float)(trunk->fork * lerp(0.8, 1.1, hash_unit(hash_u32(seed))));
    Bud bud = {
        .shoot = {.parent = NO_BRANCH, .seed = rng_hash(&rng), .length = height},
        .from = foot,
        .turn_at = fork,
    };
    bud.shoot.crown_scale = 1.0f - (float)(shoots->def->crown.lumps * rng_unit(&rng) * 0.5);
    if (trunk->stems > 1) {
        bud.from.position.y = MIN(0.0f, fork - STOOL_DEPTH * height);
    }
    if (index > 0) {
        const Shoot *first = &shoots->list.items[0];
        bud.shoot.parent = 0;
        bud.shoot.joint = MIN(fork * (float)rng_range(&rng, 0.8, 1.1), 0.9f * first->length);
        bud.shoot.length = height - 0.8f * bud.shoot.joint;
        bud.from = shoot_at(shoots, first, bud.shoot.joint);
        bud.turn_at = 0.0f;
    }
    bud.shoot.length *= trunk->stems > 1 ? STEM_SLACK : 1.0f;
    bud.heading = stem_heading(trunk, seed, index);
    Path path;
    shoot_path_trace(&path, shoots, &bud);
    return add_path(shoots, &path, error);
}

/* How far the path ends from the nearest tip of its own level, or its length if that is less. */
static float elbow_room(const Shoots *shoots, const Path *path) {
    float nearest = path->shoot.length * path->shoot.length;
    const size_t count = shoots->list.count;
    for (size_t i = count; i-- > count - MIN(count, NEIGHBOURS);) {
        const Shoot *other = &shoots->list.items[i];
        const Vec3 tip = shoot_nodes(shoots, other)[other->steps].position;
        const Vec3 gap = vec3_sub(tip, path_tip(path));
        nearest = MIN(nearest, vec3_dot(gap, gap));
    }
    return sqrtf(nearest);
}

/* Presses a heading toward the plane that holds the parent and lies most nearly level. */
static Vec3 flatten(Vec3 heading, const Node *from, double flatness) {
    const Vec3 above = square_to(from->along, vec3(0.0f, 1.0f, 0.0f));
    const Vec3 beside = vec3_cross(above, from->along);
    const float forward = vec3_dot(heading, from->along);
    const float out = sqrtf(MAX(0.0f, 1.0f - forward * forward));
    const Vec3 flat = vec3_step(vec3_scale(from->along, forward), beside,
                                copysignf(out, vec3_dot(heading, beside)));
    return vec3_normalize(vec3_lerp(heading, flat, (float)flatness));
}

static bool sprout(Shoots *shoots, Bud *bud, double tilt, double around, weald_error *error) {
    const BranchDef *branch = &shoots->def->branch;
    const int level = bud->shoot.level;
    const size_t tries = level < branch->levels ? COUNT_OF(swings) : 1;
    const float crown_scale = bud->shoot.crown_scale;
    Path paths[COUNT_OF(swings)];
    size_t best = 0;
    float most_room = 0.0f;
    for (size_t i = 0; i < tries; i++) {
        const Vec3 aim = node_aim(&bud->from, tilt, around + swings[i]);
        bud->heading = flatten(aim, &bud->from, branch->flatness[level]);
        const float favour = level == 1 ? vec3_dot(bud->heading, shoots->crown.lopside) : 0.0f;
        bud->shoot.crown_scale = crown_scale * (1.0f + favour);
        shoot_path_trace(&paths[i], shoots, bud);
        const float room = tries > 1 ? elbow_room(shoots, &paths[i]) : 0.0f;
        if (room > most_room) {
            most_room = room;
            best = i;
        }
    }
    return add_path(shoots, &paths[best], error);
}

/* The stretch of a parent that bears children. */
typedef struct Row {
    uint32_t parent;
    float first, last; /* m along it */
    int count;
} Row;

static Row plan_row(const Shoots *shoots, uint32_t index) {
    const BranchDef *branch = &shoots->def->branch;
    const Shoot *parent = &shoots->list.items[index];
    const double variety = parent->level == 0 ? BOLE_VARIETY * hash_unit(~parent->seed) : 0.0;
    const float start = (float)(branch->start[parent->level + 1] * (1.0 + variety));
    Row row = {.parent = index, .first = start * parent->length, .last = LAST_BUD * parent->length};
    float share = parent->vigor;
    if (parent->level == 0 && parent->parent != NO_BRANCH) {
        row.first =
            MAX(start * shoots->crown.top - parent->joint, MIN(start, STEM_BARE_SHARE) * row.last);
        share = parent->length / shoots->crown.top;
    }
    row.first = MIN(row.first, row.last);
    row.count = (int)ceilf(MIN(share, 1.0f) * (float)branch->children[parent->level]);
    return row;
}

/* `place` runs from 0 at the row's first bud to 1 at its last. */
static float child_length(const TreeDef *def, const Shoot *parent, float place, Rng *rng) {
    const float last = def->type == TREE_EVERGREEN ? EVERGREEN_LAST_LENGTH : DECIDUOUS_LAST_LENGTH;
    const double variety = rng_range(rng, 1.0 - LENGTH_VARIETY, 1.0 + LENGTH_VARIETY);
    const float length = (float)(def->branch.length[parent->level + 1] * variety);
    return length * parent->vigor * lerpf(1.0f, last, place);
}

/* Whether the neighbours' shade has killed a limb that would leave its stem in that direction. */
static bool is_shaded_out(const Crown *crown, const Bud *bud, Vec3 heading) {
    const float ragged =
        lerpf(1.0f - SHADE_VARIETY, 1.0f + SHADE_VARIETY, (float)hash_unit(~bud->shoot.seed));
    const float shade = 1.0f - crown_exposure(crown, heading);
    return bud->shoot.level == 1 && crown->shaded_below > 0.0f &&
           bud->from.position.y < crown->shaded_below * shade * ragged;
}

static bool add_child(Shoots *shoots, const Row *row, int index, weald_error *error) {
    const TreeDef *def = shoots->def;
    const Shoot *parent = &shoots->list.items[row->parent];
    const int level = parent->level + 1;
    const int whorl = def->branch.whorl[level];
    const int tier = index / whorl;
    const int tiers = (row->count + whorl - 1) / whorl;
    Rng rng = {hash_mix(~parent->seed, (uint32_t)index)};
    const double slip = rng_range(&rng, -0.4, 0.4) / whorl;
    const float place = (float)((tier + 0.5 + slip) / tiers);

    Bud bud = {.shoot = {.parent = row->parent, .seed = rng_hash(&rng), .level = level}};
    bud.shoot.joint = lerpf(row->first, row->last, place);
    bud.shoot.length = child_length(def, parent, place, &rng);
    const double lump = def->crown.lumps * rng_range(&rng, -0.6, 0.6) / level;
    bud.shoot.crown_scale = parent->crown_scale * (float)(1.0 + lump);
    bud.from = shoot_at(shoots, parent, bud.shoot.joint);

    const double angle = def->branch.angle[level] - def->branch.steepen[level] * place;
    const double tilt = radians(angle) + rng_range(&rng, -ANGLE_VARIETY, ANGLE_VARIETY);
    /* Opposite pairs cross at right angles, and whorls likewise fill each other's gaps. */
    const double turn = whorl == 1 ? SPIRAL_TURN : PI / whorl;
    const double around = TAU * (hash_unit(parent->seed) + (double)index / whorl) + turn * tier +
                          rng_range(&rng, -AROUND_VARIETY, AROUND_VARIETY);
    return bud.shoot.length < SHORTEST_SHOOT ||
           is_shaded_out(&shoots->crown, &bud, node_aim(&bud.from, tilt, around)) ||
           sprout(shoots, &bud, tilt, around, error);
}

bool budding_grow(Shoots *shoots, uint32_t seed, weald_error *error) {
    for (int stem = 0; stem < shoots->def->trunk.stems; stem++) {
        if (!add_stem(shoots, seed, stem, error)) {
            return false;
        }
    }
    const int last_level = shoots->def->branch.levels;
    for (uint32_t i = 0; i < shoots->list.count && shoots->list.items[i].level < last_level; i++) {
        const Row row = plan_row(shoots, i);
        for (int child = 0; child < row.count; child++) {
            if (!add_child(shoots, &row, child, error)) {
                return false;
            }
        }
    }
    return true;
}
