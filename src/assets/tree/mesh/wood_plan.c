/* One number sets a plan: its tolerance, the distance by which the surface may stray. */
#include "assets/tree/mesh/wood_plan.h"

#include <string.h>

#include "assets/tree/mesh/rib_shape.h"
#include "assets/tree/mesh/wood_end.h"
#include "base/hash.h"

#define FEWEST_SIDES 3
#define THINNEST_KEPT 0.3f /* radius, in tolerances */
#define POINT_RADIUS 2e-4f /* a tip thinner than this share of the tree's height is a point */
/* A branch's base may show once it is thicker than this share of its parent. */
#define BURIED_SHARE 0.8f

/* Of the tolerance. No leaves hide the trunk, and its flare would otherwise become a cone. */
#define TRUNK_TOLERANCE 0.25f

/* The search for a tolerance, in heights of the tree. */
#define FINEST_TOLERANCE 1e-6f
#define COARSEST_TOLERANCE 10.0f
#define SEARCH_STEPS 13
/* Tolerances differ between branches by this share, so that like twigs do not all go at once. */
#define TOLERANCE_SPREAD 0.15f

/* The wood that leads up to the highest tip stays, so that a bare tree keeps its height. */
static bool carries_top(const WoodPlan *plan, const Skeleton *skeleton, const Branch *branch) {
    for (uint32_t i = plan->highest; i != NO_BRANCH; i = skeleton->branches.items[i].parent) {
        if (&skeleton->branches.items[i] == branch) {
            return true;
        }
    }
    return false;
}

static uint32_t find_highest(const Skeleton *skeleton) {
    uint32_t highest = 0;
    float top = 0.0f;
    for (uint32_t i = 0; i < skeleton->branches.count; i++) {
        const Branch *branch = &skeleton->branches.items[i];
        const float tip = skeleton_rings(skeleton, branch)[branch->ring_count - 1].position.y;
        if (tip > top && !branch->is_pruned && branch->part != WEALD_PART_LEAVES) {
            top = tip;
            highest = i;
        }
    }
    return highest;
}

/* A root plate is widest in its middle. */
static float stoutest_radius(const Skeleton *skeleton, const Branch *branch) {
    const uint32_t ring = branch->role == BRANCH_SOIL ? branch->ring_count / 2 : 0;
    return skeleton_rings(skeleton, branch)[ring].radius;
}

static bool is_dropped(const WoodPlan *plan, const Skeleton *skeleton, const Branch *branch,
                       float tolerance) {
    if (branch->parent == NO_BRANCH) {
        return false;
    }
    if (branch->role == BRANCH_KNOT) {
        return tolerance > 0.0f;
    }
    const bool thin = stoutest_radius(skeleton, branch) < THINNEST_KEPT * tolerance;
    return plan->branches.items[branch->parent].sides == 0 ||
           (thin && !carries_top(plan, skeleton, branch));
}

static uint16_t choose_sides(const WoodPlan *plan, const Branch *branch, float radius,
                             float tolerance) {
    if (branch->continues) {
        return plan->branches.items[branch->parent].sides;
    }
    if (tolerance == 0.0f) {
        return branch->sides;
    }
    /* The sides of an n-gon lie about radius (pi / n)^2 / 2 inside its circle. */
    const float needed = (float)PI * sqrtf(radius / (2.0f * tolerance)) + 1.0f;
    return (uint16_t)MIN(MAX(needed, (float)FEWEST_SIDES), (float)branch->sides);
}

/* Whether one straight piece can stand for the rings between `first` and `last`. */
static bool can_span(const Ring *first, const Ring *last, float tolerance) {
    const float length = last->distance - first->distance;
    for (const Ring *ring = first + 1; ring < last && length > 0.0f; ring++) {
        const float share = (ring->distance - first->distance) / length;
        const Vec3 on_chord = vec3_lerp(first->position, last->position, share);
        const float swelling = fabsf(ring->radius - lerpf(first->radius, last->radius, share));
        if (vec3_length(vec3_sub(ring->position, on_chord)) + swelling > tolerance) {
            return false;
        }
    }
    /* A piece that twists by much is pinched in the middle. */
    const float least_cosine = 0.3f;
    return first->radius < tolerance || vec3_dot(first->axes.x, last->axes.x) > least_cosine;
}

/* Returns how many rings are kept. */
static uint16_t choose_rings(bool *keeps, const Ring *rings, uint32_t count, float tolerance) {
    const uint32_t longest_span = 32; /* bounds the search on a branch of very many rings */
    uint32_t kept = count;
    uint32_t last_kept = 0;
    for (uint32_t i = 1; i + 1 < count && tolerance > 0.0f; i++) {
        if (i - last_kept < longest_span && can_span(&rings[last_kept], &rings[i + 1], tolerance)) {
            keeps[i] = false;
            kept--;
        } else {
            last_kept = i;
        }
    }
    return (uint16_t)kept;
}

static WoodEnd choose_tip(const Skeleton *skeleton, const Branch *branch) {
    if (branch->end != BRANCH_END_GROWN) {
        return WOOD_END_BARE;
    }
    if (branch->role == BRANCH_ROOT) {
        return WOOD_END_CAPPED;
    }
    const float radius = skeleton_rings(skeleton, branch)[branch->ring_count - 1].radius;
    return radius < POINT_RADIUS * skeleton->height ? WOOD_END_POINTED : WOOD_END_CAPPED;
}

static void plan_branch(WoodPlan *plan, const Skeleton *skeleton, size_t index, float tolerance) {
    const Branch *branch = &skeleton->branches.items[index];
    const Ring *rings = skeleton_rings(skeleton, branch);
    if (branch->part == WEALD_PART_LEAVES || branch->is_pruned ||
        is_dropped(plan, skeleton, branch, tolerance)) {
        plan->branches.items[index] = (BranchPlan){0};
        return;
    }
    bool *keeps = &plan->keeps_ring.items[branch->first_ring];
    const bool buried = branch->continues || branch->role != BRANCH_GROWN || branch->has_collar ||
                        rings->radius < BURIED_SHARE * branch->parent_radius;
    if (index == 0 || branch->role == BRANCH_SOIL) {
        tolerance *= TRUNK_TOLERANCE;
    }
    plan->branches.items[index] = (BranchPlan){
        .sides = rib_sides(
            branch, choose_sides(plan, branch, stoutest_radius(skeleton, branch), tolerance)),
        .ring_count = choose_rings(keeps, rings, branch->ring_count, tolerance),
        .base = buried ? WOOD_END_OPEN : WOOD_END_CAPPED,
        .tip = choose_tip(skeleton, branch),
    };
    if (branch->continues) {
        plan->branches.items[branch->parent].tip = WOOD_END_OPEN;
    }
}

static size_t count_triangles(const BranchPlan *branch) {
    const size_t sides = branch->sides;
    const size_t caps = (branch->base == WOOD_END_CAPPED) + (branch->tip == WOOD_END_CAPPED);
    const size_t bands = 2 * ((size_t)branch->ring_count - 1) - (branch->tip == WOOD_END_POINTED);
    return bands * sides + caps * (sides - 2);
}

/* Returns the number of triangles. */
static size_t plan_wood(WoodPlan *plan, const Skeleton *skeleton, float tolerance) {
    memset(plan->keeps_ring.items, true, plan->keeps_ring.count * sizeof(bool));
    memset(plan->vertices, 0, sizeof plan->vertices);
    memset(plan->triangles, 0, sizeof plan->triangles);
    for (size_t i = 0; i < skeleton->branches.count; i++) {
        const float chance = (float)hash_unit((uint32_t)i * HASH_GOLDEN);
        plan_branch(plan, skeleton, i, tolerance * (1.0f + TOLERANCE_SPREAD * chance));
    }
    for (size_t i = 0; i < skeleton->branches.count; i++) {
        const BranchPlan *branch = &plan->branches.items[i];
        const uint8_t part = skeleton->branches.items[i].part;
        if (branch->sides > 0) {
            plan->vertices[part] += (size_t)branch->ring_count * (branch->sides + 1u);
            plan->triangles[part] += count_triangles(branch);
        }
        if (branch->tip == WOOD_END_BARE) {
            const size_t rings = wood_end_rings(&skeleton->branches.items[i], branch->sides);
            plan->vertices[WEALD_PART_BARE_WOOD] += rings * (branch->sides + 1u);
            plan->triangles[WEALD_PART_BARE_WOOD] += (2 * rings - 3) * branch->sides;
        }
    }
    return wood_plan_triangles(plan);
}

/* Spends what no tolerance can, as on a lone straight trunk, on rings that were left out. */
static void restore_rings(WoodPlan *plan, const Skeleton *skeleton, size_t triangles) {
    for (size_t i = 0; i < skeleton->branches.count; i++) {
        const Branch *branch = &skeleton->branches.items[i];
        BranchPlan *own = &plan->branches.items[i];
        bool *keeps = &plan->keeps_ring.items[branch->first_ring];
        const size_t band = 2 * (size_t)own->sides;
        for (uint32_t k = 0; k < branch->ring_count && own->sides > 0; k++) {
            if (!keeps[k] && wood_plan_triangles(plan) + band <= triangles) {
                keeps[k] = true;
                own->ring_count++;
                plan->vertices[branch->part] += own->sides + 1u;
                plan->triangles[branch->part] += band;
            }
        }
    }
}

size_t wood_plan_feature_triangles(const WoodPlan *plan, const Skeleton *skeleton) {
    const size_t collar_bands = 2; /* besides those that it takes the place of */
    size_t triangles = 0;
    for (size_t i = 0; i < skeleton->branches.count; i++) {
        const Branch *branch = &skeleton->branches.items[i];
        if (branch->is_pruned) {
            continue;
        }
        if (branch->role != BRANCH_GROWN) {
            triangles += count_triangles(&plan->branches.items[i]);
        } else if (branch->has_collar) {
            triangles += collar_bands * 2 * branch->sides;
        }
    }
    return triangles;
}

bool wood_plan_full(WoodPlan *plan, const Skeleton *skeleton, weald_error *error) {
    if (!ARRAY_RESERVE(&plan->branches, skeleton->branches.count, error) ||
        !ARRAY_RESERVE(&plan->keeps_ring, skeleton->rings.count, error)) {
        return false;
    }
    plan->branches.count = skeleton->branches.count;
    plan->keeps_ring.count = skeleton->rings.count;
    plan->is_full = true;
    plan_wood(plan, skeleton, 0.0f);
    return true;
}

bool wood_plan_within(WoodPlan *plan, const Skeleton *skeleton, size_t triangles,
                      weald_error *error) {
    if (!wood_plan_full(plan, skeleton, error)) {
        return false;
    }
    plan->is_full = false;
    if (wood_plan_triangles(plan) <= triangles) {
        return true;
    }
    plan->highest = find_highest(skeleton);
    float too_fine = FINEST_TOLERANCE * skeleton->height;
    float fitting = COARSEST_TOLERANCE * skeleton->height;
    for (int step = 0; step < SEARCH_STEPS; step++) {
        const float between = sqrtf(too_fine * fitting);
        if (plan_wood(plan, skeleton, between) <= triangles) {
            fitting = between;
        } else {
            too_fine = between;
        }
    }
    plan_wood(plan, skeleton, fitting);
    restore_rings(plan, skeleton, triangles);
    return true;
}

void wood_plan_release(WoodPlan *plan) {
    free(plan->branches.items);
    free(plan->keeps_ring.items);
    *plan = (WoodPlan){0};
}
