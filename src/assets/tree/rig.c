#include "assets/tree/rig.h"

#include <float.h>

#include "assets/textures/bark/bare_wood.h"
#include "assets/textures/bark/bark.h"
#include "base/hash.h"

/* Only a limb of at least this share of the tree's height has the full swing at its tip. */
#define FULL_SWING_LENGTH 0.45f
/* How far a twig's tip may run ahead of its base or behind it, in cycles. */
#define PHASE_DRIFT 0.1f

/* EZ-Tree's bark shrinks with the girth, so that it is never stretched, down to this share of the
 * girth at the branch's base. */
#define LEAST_BARK_GIRTH 0.25f
#define MOST_BARK_REPEATS 64.0f
#define LEAST_BARK_SCALE 0.01f
/* A natural tree's bark is of one size, which wraps the trunk a whole number of times if it is at
 * least so many pictures around. As the trunk tapers it may grow so much finer before
 * a seam opens. */
#define FEWEST_WRAPPED 0.72f
#define FINEST_BARK 1.25f

/* Foliage faces out of the crown, out of its limb's mass and out of its bough's, by these weights,
 * and a little toward the sky. Single twigs are too small to show. */
static const float mass_weights[] = {0.85f, 0.65f, 0.85f};
#define SKYWARD_WEIGHT 0.4f
#define FLATTEST_MASS 0.35f /* a mass's least width, as a share of its greatest */

/* Leaves `reach` as a length. Returns the longest path out from a pivot. */
static float join_limbs(Rig *rig, const Skeleton *skeleton) {
    float longest = 0.0f;
    for (uint32_t i = 0; i < skeleton->branches.count; i++) {
        const Branch *branch = &skeleton->branches.items[i];
        BranchRig *own = &rig->branches.items[i];
        const float length = skeleton_length(skeleton, branch);
        const float chance = (float)hash_unit(hash_mix(skeleton->seed, i));
        if (branch->level == 1 && branch->role == BRANCH_GROWN) {
            own->phase = chance; /* it is still at its joint, so any phase fits there */
            own->pivot = (uint16_t)rig->pivots.count;
            rig->pivots.items[rig->pivots.count++] = skeleton_rings(skeleton, branch)->position;
        } else if (branch->level > 0) {
            const BranchRig *parent = &rig->branches.items[branch->parent];
            own->reach = parent->reach + branch->joint;
            own->phase = parent->phase + parent->phase_rate * branch->joint;
            own->phase_rate = lerpf(-PHASE_DRIFT, PHASE_DRIFT, chance) / MAX(length, FLT_EPSILON);
            own->pivot = parent->pivot;
        }
        longest = MAX(longest, branch->level > 0 ? own->reach + length : 0.0f);
    }
    return longest;
}

static void rig_wind(Rig *rig, const Skeleton *skeleton) {
    rig->pivots.items[0] = vec3(0.0f, 0.0f, 0.0f);
    rig->pivots.count = 1;
    if (rig_sway(skeleton->state) == 0.0f) {
        return;
    }
    const float longest = join_limbs(rig, skeleton);
    const float rate = 1.0f / MAX(longest, FULL_SWING_LENGTH * skeleton->height);
    for (size_t i = 0; i < skeleton->branches.count; i++) {
        rig->branches.items[i].reach *= rate;
        rig->branches.items[i].reach_rate = skeleton->branches.items[i].level > 0 ? rate : 0.0f;
    }
}

static float bark_scale_around(const Skeleton *skeleton) {
    return MAX(fabsf((float)skeleton->bark_scale.x), LEAST_BARK_SCALE);
}

/* The pictures around wood of this radius, at the size that the settings ask for. */
static float true_repeats(const Skeleton *skeleton, float radius) {
    return radius * (float)(TAU / BARK_TILE_SIZE) / skeleton->metre * bark_scale_around(skeleton);
}

static float whole_repeats(const Skeleton *skeleton, float radius) {
    return (float)(int)clampf(true_repeats(skeleton, radius) + 0.5f, 1.0f, MOST_BARK_REPEATS);
}

/* The same whole number of pictures around all of a branch. */
static void wrap_bark(Rig *rig, const Skeleton *skeleton, uint32_t index) {
    const Branch *branch = &skeleton->branches.items[index];
    const Ring *rings = skeleton_rings(skeleton, branch);
    BarkRing *bark = &rig->bark.items[branch->first_ring];
    const float stretch = (float)skeleton->bark_scale.y / bark_scale_around(skeleton);
    if (branch->continues) {
        const Branch *parent = &skeleton->branches.items[branch->parent];
        bark[0] = rig->bark.items[parent->first_ring + parent->ring_count - 1];
    } else {
        const float repeats = whole_repeats(skeleton, rings->radius);
        bark[0] =
            (BarkRing){repeats, 0.5f * repeats, (float)hash_unit(hash_mix(~skeleton->seed, index))};
    }
    const float thinnest = 0.002f * skeleton->metre; /* keeps V small on a twig of no thickness */
    const float least_radius = MAX(LEAST_BARK_GIRTH * rings[0].radius, thinnest);
    for (uint32_t i = 1; i < branch->ring_count; i++) {
        const float radius = MAX(0.5f * (rings[i - 1].radius + rings[i].radius), least_radius);
        const float length = rings[i].distance - rings[i - 1].distance;
        bark[i] = bark[i - 1];
        /* V runs down the picture, so it falls as the branch rises. */
        bark[i].v -= stretch * length * bark->repeats / ((float)TAU * radius);
    }
}

/* Lays the picture at the branch's own scale, from its distance 0, and on over a round tip. */
static void fit_bark(Rig *rig, const Skeleton *skeleton, uint32_t index) {
    const Branch *branch = &skeleton->branches.items[index];
    const Ring *rings = skeleton_rings(skeleton, branch);
    BarkRing *bark = &rig->bark.items[branch->first_ring];
    bark[0] = (BarkRing){branch->bark_repeats, 0.5f * branch->bark_repeats,
                         -rings->distance / branch->bark_length};
    for (uint32_t i = 1; i < branch->ring_count; i++) {
        const Vec3 step = vec3(rings[i].distance - rings[i - 1].distance,
                               rings[i].radius - rings[i - 1].radius, 0.0f);
        bark[i] = bark[i - 1];
        bark[i].v -= vec3_length(step) / branch->bark_length;
    }
}

static void size_bark(Rig *rig, const Skeleton *skeleton) {
    const float repeats = true_repeats(skeleton, skeleton->girth);
    const bool wraps = repeats >= FEWEST_WRAPPED && repeats <= MOST_BARK_REPEATS;
    const float fit = wraps ? whole_repeats(skeleton, skeleton->girth) / repeats : 1.0f;
    rig->bark_density = fit * true_repeats(skeleton, 1.0f) / (float)TAU;
    rig->bark_density_along =
        rig->bark_density * (float)skeleton->bark_scale.y / bark_scale_around(skeleton);
}

/* As many pictures around each ring as its girth takes. */
static void lay_bark(Rig *rig, const Skeleton *skeleton, uint32_t index) {
    const Branch *branch = &skeleton->branches.items[index];
    const Ring *rings = skeleton_rings(skeleton, branch);
    const bool is_bare = branch->part == WEALD_PART_BARE_WOOD;
    const float around = (float)TAU * (is_bare ? 1.0f / BARE_WOOD_WIDTH : rig->bark_density);
    const float along = is_bare ? 1.0f / BARE_WOOD_LENGTH : rig->bark_density_along;
    Rng rng = {hash_mix(~skeleton->seed, index)};
    const float u = (float)rng_unit(&rng);
    const float v = (float)rng_unit(&rng);
    for (uint32_t i = 0; i < branch->ring_count; i++) {
        const float radius =
            index == 0 ? MIN(skeleton->girth, FINEST_BARK * rings[i].radius) : rings[i].radius;
        rig->bark.items[branch->first_ring + i] =
            (BarkRing){around * radius, u, v - along * rings[i].distance};
    }
}

void rig_bark_at(const Rig *rig, const Skeleton *skeleton, const Branch *branch, float distance,
                 float around, float uv[2]) {
    const Ring *rings = skeleton_rings(skeleton, branch);
    uint32_t from = 0;
    while (from + 2 < branch->ring_count && rings[from + 1].distance < distance) {
        from++;
    }
    const float length = rings[from + 1].distance - rings[from].distance;
    const float share = length > 0.0f ? (distance - rings[from].distance) / length : 0.0f;
    const BarkRing *bark = &rig->bark.items[branch->first_ring + from];
    uv[0] = bark->u + (0.5f - around) * lerpf(bark[0].repeats, bark[1].repeats, share);
    uv[1] = lerpf(bark[0].v, bark[1].v, share);
}

static void gather_foliage(Rig *rig, const Skeleton *skeleton) {
    for (size_t i = 0; i < skeleton->sprigs.count; i++) {
        const Sprig *sprig = &skeleton->sprigs.items[i];
        const Vec3 middle = vec3_step(sprig->position, sprig->axes.y, 0.5f * sprig->size);
        Box *box = &rig->branches.items[sprig->branch].foliage;
        *box = (Box){vec3_min(box->low, middle), vec3_max(box->high, middle)};
    }
    for (size_t i = skeleton->branches.count; i-- > 0;) {
        const uint32_t parent = skeleton->branches.items[i].parent;
        if (parent != NO_BRANCH) {
            const Box own = rig->branches.items[i].foliage;
            Box *box = &rig->branches.items[parent].foliage;
            *box = (Box){vec3_min(box->low, own.low), vec3_max(box->high, own.high)};
        }
    }
}

/* Adds a lean out of the branch's own mass of foliage, as long as `weight` at that mass's edge. */
static void add_mass(BranchRig *own, float weight, float least_size) {
    const Vec3 middle = vec3_lerp(own->foliage.low, own->foliage.high, 0.5f);
    const Vec3 half = vec3_sub(own->foliage.high, middle);
    const float widest = MAX(half.x, MAX(half.y, half.z));
    const float least = MAX(FLATTEST_MASS * widest, least_size);
    const Vec3 gain =
        vec3(weight / MAX(half.x, least), weight / MAX(half.y, least), weight / MAX(half.z, least));
    own->normal_gain = vec3_add(own->normal_gain, gain);
    own->normal_offset = vec3_sub(own->normal_offset, vec3_mul(middle, gain));
}

static void shape_foliage(Rig *rig, const Skeleton *skeleton, uint32_t index) {
    const float smallest_mass = 0.05f; /* of the tree's height */
    const Branch *branch = &skeleton->branches.items[index];
    BranchRig *own = &rig->branches.items[index];
    if (branch->parent == NO_BRANCH) {
        own->normal_offset = vec3(0.0f, SKYWARD_WEIGHT, 0.0f);
    } else {
        own->normal_gain = rig->branches.items[branch->parent].normal_gain;
        own->normal_offset = rig->branches.items[branch->parent].normal_offset;
    }
    const bool is_stem = branch->level == 0 && branch->parent != NO_BRANCH;
    if (!is_stem && branch->level < COUNT_OF(mass_weights) &&
        own->foliage.low.x <= own->foliage.high.x) {
        add_mass(own, mass_weights[branch->level], smallest_mass * skeleton->height);
    }
}

bool rig_build(Rig *rig, const Skeleton *skeleton, weald_error *error) {
    static const Box empty = {{FLT_MAX, FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX, -FLT_MAX}};
    const size_t count = skeleton->branches.count;
    if (!ARRAY_RESERVE(&rig->branches, count, error) ||
        !ARRAY_RESERVE(&rig->pivots, count, error) ||
        !ARRAY_RESERVE(&rig->bark, skeleton->rings.count, error)) {
        return false;
    }
    rig->branches.count = count;
    rig->bark.count = skeleton->rings.count;
    for (size_t i = 0; i < count; i++) {
        rig->branches.items[i] = (BranchRig){.foliage = empty};
    }
    rig_wind(rig, skeleton);
    gather_foliage(rig, skeleton);
    size_bark(rig, skeleton);
    for (uint32_t i = 0; i < count; i++) {
        if (skeleton->branches.items[i].bark_length > 0.0f) {
            fit_bark(rig, skeleton, i);
        } else if (skeleton->natural) {
            lay_bark(rig, skeleton, i);
        } else {
            wrap_bark(rig, skeleton, i);
        }
        shape_foliage(rig, skeleton, i);
    }
    return true;
}

void rig_release(Rig *rig) {
    free(rig->branches.items);
    free(rig->bark.items);
    free(rig->pivots.items);
    *rig = (Rig){0};
}
