#include "world/picking/limb_pick.h"

#include "assets/tree/mesh/tree_mesher.h"
#include "assets/tree/pruning.h"
#include "world/placement/layer_scatter.h"

#define SLACK 30.0 /* pixels by which wood may be missed, as when leaves hide it */
/* Pixels that each level counts as missed by, so that limbs win over twigs. */
#define BY_LEVEL 6.0
#define BY_DEPTH 1e-3 /* pixels for each m, so that of two that are hit the nearer wins */
#define AT_STEPS 1e3  /* to which a cut's share is rounded */
#define MOST_PIECES 8 /* lines for one limb; finer wood has fewer */

typedef struct Choice {
    uint32_t branch;
    float distance; /* along it */
    double cost;    /* pixels */
} Choice;

static void try_branch(Choice *best, const Skeleton *skeleton, uint32_t index, const PickRay *ray) {
    const Branch *branch = &skeleton->branches.items[index];
    const Ring *rings = skeleton_rings(skeleton, branch);
    for (const Ring *ring = rings; ring + 1 < rings + branch->ring_count; ring++) {
        const Approach near =
            pick_ray_approach(ray, to_dvec3(ring->position), to_dvec3(ring[1].position));
        const double miss = MAX(near.miss - ring->radius, 0.0) / (ray->pixel * near.along);
        const double cost = miss + BY_LEVEL * branch->level + BY_DEPTH * near.along;
        if (near.along > 0 && miss < SLACK && cost < best->cost) {
            *best =
                (Choice){index, lerpf(ring->distance, ring[1].distance, (float)near.share), cost};
        }
    }
}

/* The finest twigs of a tree that branches fully are too small to be worth a cut. */
static Choice choose_branch(const Skeleton *skeleton, const PickRay *ray) {
    Choice best = {NO_BRANCH, 0.0f, INFINITY};
    for (uint32_t i = 0; i < skeleton->branches.count; i++) {
        const Branch *branch = &skeleton->branches.items[i];
        const bool is_stub = branch->is_cut && branch->level > 0;
        if (branch_can_be_cut(branch) && !is_stub && branch->level < BRANCH_LEVELS - 1) {
            try_branch(&best, skeleton, i, ray);
        }
    }
    return best;
}

static void add_lines(weald_picked_limb *limb, const Skeleton *skeleton, const Plant *plant,
                      const Branch *branch, float from) {
    const int pieces = MAX(MOST_PIECES >> MAX(branch->level - 1, 0), 1);
    const float length = skeleton_length(skeleton, branch);
    for (int piece = 0; piece < pieces && limb->line_count < WEALD_MAX_LIMB_LINES; piece++) {
        for (int end = 0; end < 2; end++) {
            const float distance = lerpf(from, length, (float)(piece + end) / (float)pieces);
            const DVec3 point = plant_to_world(
                plant, to_dvec3(skeleton_ring_at(skeleton, branch, distance).position));
            double *xyz = limb->lines[limb->line_count][end];
            xyz[0] = point.x;
            xyz[1] = point.y;
            xyz[2] = point.z;
        }
        limb->line_count++;
    }
}

/* Traces the wood beyond the cut. */
static bool trace(weald_picked_limb *limb, const Skeleton *skeleton, const Plant *plant, float cut,
                  weald_error *error) {
    const Branch *branches = skeleton->branches.items;
    bool *goes = allocate(skeleton->branches.count, sizeof *goes, error);
    if (!goes) {
        return false;
    }
    add_lines(limb, skeleton, plant, &branches[limb->branch], cut);
    for (size_t i = (size_t)limb->branch + 1; i < skeleton->branches.count; i++) {
        const uint32_t parent = branches[i].parent;
        goes[i] = parent != NO_BRANCH &&
                  (goes[parent] || (parent == (uint32_t)limb->branch && branches[i].joint >= cut));
    }
    for (int level = 0; level < BRANCH_LEVELS; level++) {
        for (size_t i = 0; i < skeleton->branches.count; i++) {
            if (goes[i] && branches[i].level == level && branch_can_be_cut(&branches[i])) {
                add_lines(limb, skeleton, plant, &branches[i], 0.0f);
            }
        }
    }
    free(goes);
    return true;
}

static bool pick_on(const Skeleton *skeleton, const TreeDef *def, const Plant *plant,
                    const PickRay *ray, weald_picked_limb *limb, weald_error *error) {
    const PickRay own = pick_ray_in(ray, plant);
    const Choice choice = choose_branch(skeleton, &own);
    if (choice.branch == NO_BRANCH) {
        return true;
    }
    const Branch *branch = &skeleton->branches.items[choice.branch];
    const double of_what_is_left =
        branch->level == 0 ? choice.distance / skeleton_length(skeleton, branch) : 0.0;
    limb->branch = (int)choice.branch;
    limb->at = floor(AT_STEPS * of_what_is_left * pruning_share_left(def, limb->branch)) / AT_STEPS;
    return trace(limb, skeleton, plant, cut_distance(skeleton, branch, of_what_is_left), error);
}

bool limb_pick(const World *world, const Layer *layer, const PickRay *ray, weald_picked_limb *limb,
               weald_error *error) {
    limb->branch = -1;
    limb->at = 0.0;
    limb->line_count = 0;
    if (!layer || layer->kind != LAYER_TREE || layer->def->at.count == 0) {
        return true;
    }
    const TreeDef def = layer_variant_def(layer, 0);
    if (growth_is_habit(def.growth)) {
        return FAIL(error, "a palm, a cane or a cactus cannot be pruned");
    }
    const Point foot = layer->def->at.items[0];
    PlantList plants = {0};
    TreeMesher mesher = {0};
    const bool ok =
        place_by_hand(world, layer, region_square(foot.x, foot.z, SAME_PLACE), &plants, error) &&
        tree_mesher_plan(&mesher, &def, error) &&
        (plants.count == 0 || plants.items->variant > 0 ||
         pick_on(&mesher.skeleton, &def, plants.items, ray, limb, error));
    tree_mesher_release(&mesher);
    free(plants.items);
    return ok;
}
