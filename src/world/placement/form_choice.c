#include "world/placement/form_choice.h"

#include "base/lanes.h"
#include "base/trig.h"
#include "world/placement/deadfall.h"

#define FORM_CHANCE 5 /* mixed into a plant's hash */

#define SECTORS 8
#define AXES (SECTORS / 2) /* each sector is opposite the one so many after it */
#define NEIGHBOUR_BATCH 64
#define SHADE_STEPS 256       /* shade adds up in whole steps, so the trees' order cannot matter */
#define FULL_SHADE_WITHIN 0.7 /* of the distance at which a neighbour stops crowding */
/* The cosines of the angles from a neighbour between which its shade of a sector fades out. */
#define SHADED_COSINE 0.92
#define UNSHADED_COSINE 0.6

#define OPEN_CLOSURE 0.25 /* a tree with less of its horizon hidden grew in the open */
#define EDGE_LIGHT 1.5    /* see Surroundings; two open sectors give 1.85, and three 2.41 */

#define DIAGONAL 0.7071067811865476
static const Point sector_ways[SECTORS] = {
    {1, 0},  {DIAGONAL, DIAGONAL},   {0, 1},  {-DIAGONAL, DIAGONAL},
    {-1, 0}, {-DIAGONAL, -DIAGONAL}, {0, -1}, {DIAGONAL, -DIAGONAL},
};

/* The share of a layer's dead trees that is in this form or an earlier one. */
static const double dead_shares[] = {
    [FORM_DEAD] = 0.14, [FORM_SNAG] = 0.34, [FORM_STUMP] = 0.56, [FORM_FALLEN] = 1.0};

typedef struct Surroundings {
    double closure; /* the share of its horizon that neighbours hide */
    Point light;    /* the sum of the open sectors' directions */
} Surroundings;

/* Some of the trees that crowd one. Distances are metres. */
typedef struct Neighbours {
    double x[NEIGHBOUR_BATCH], z[NEIGHBOUR_BATCH]; /* from that tree */
    double height[NEIGHBOUR_BATCH], reach[NEIGHBOUR_BATCH];
    int count;
} Neighbours;

/* Takes trunks from `near` until either is used up. No branch asks which of them crowd the tree,
 * since it could not be predicted. */
static void find_neighbours(Neighbours *found, TrunkSpan *near, Point foot, double crown_radius) {
    int count = 0;
    const Trunk *other = near->first;
    for (; other < near->end && count < NEIGHBOUR_BATCH; other++) {
        const Point offset = {other->foot.x - foot.x, other->foot.z - foot.z};
        const double squared = square(offset.x) + square(offset.z);
        const double reach = crowding_reach(other->height, other->crown_radius, crown_radius);
        found->x[count] = offset.x;
        found->z[count] = offset.z;
        found->height[count] = other->height;
        found->reach[count] = reach;
        count += (squared > 0.0) & (squared < square(reach));
    }
    near->first = other;
    found->count = count;
}

/* A neighbour shades at most one of two opposite sectors, so they are worked out together. */
static void shade_sectors(int steps[SECTORS], const Neighbours *near, double height) {
    for (int i = 0; i < near->count; i++) {
        const double reach = near->reach[i];
        const double distance = sqrt(square(near->x[i]) + square(near->z[i]));
        const double shade = crowding_weight(near->height[i], height) *
                             smoothstep(reach, FULL_SHADE_WITHIN * reach, distance);
        const Point way = {near->x[i] / distance, near->z[i] / distance};
        for (int axis = 0; axis < AXES; axis++) {
            const double cosine = way.x * sector_ways[axis].x + way.z * sector_ways[axis].z;
            const int gain = (int)(SHADE_STEPS * shade *
                                   smoothstep(UNSHADED_COSINE, SHADED_COSINE, fabs(cosine)));
            steps[axis] += cosine > 0.0 ? gain : 0;
            steps[axis + AXES] += cosine > 0.0 ? 0 : gain;
        }
    }
}

WIDE_LANES static Surroundings look_around(const World *world, const Stand *stand,
                                           const Plant *plant) {
    const Tree *tree = plant_tree(world, plant);
    const double height = (double)tree->room.height * plant->scale;
    const double crown_radius = (double)tree->room.crown_radius * plant->scale;
    const Point foot = {plant->position.x, plant->position.z};
    int steps[SECTORS] = {0};
    for (TrunkSpan near = stand_near(stand, foot); near.first < near.end;) {
        Neighbours neighbours;
        find_neighbours(&neighbours, &near, foot, crown_radius);
        shade_sectors(steps, &neighbours, height);
    }
    Surroundings around = {0};
    for (int i = 0; i < SECTORS; i++) {
        const double shade = MIN((double)steps[i] / SHADE_STEPS, 1.0);
        around.closure += shade / SECTORS;
        around.light.x += (1.0 - shade) * sector_ways[i].x;
        around.light.z += (1.0 - shade) * sector_ways[i].z;
    }
    return around;
}

static void take_form(const Layer *layer, Form form, Plant *tree) {
    tree->variant = variant_run_pick(layer->forms.runs[form], hash_u32(tree->hash));
}

static void choose_living(const World *world, const Stand *stand, Plant *tree) {
    const Layer *layer = &world->layers[tree->layer];
    const VariantRun *runs = layer->forms.runs;
    const Surroundings around = look_around(world, stand, tree);
    const bool is_open = around.closure < OPEN_CLOSURE;
    const bool is_edge = point_distance(around.light, (Point){0, 0}) > EDGE_LIGHT;
    /* Where its own variants are crowded, the edge form is the most open that it has. */
    const bool own_is_crowded = layer->def->tree->crowding == layer->forms.crowding;
    if (is_open && !own_is_crowded) {
        return;
    }
    if (!is_open && !is_edge && runs[FORM_INTERIOR].count > 0) {
        take_form(layer, FORM_INTERIOR, tree);
    } else if ((is_open || is_edge || !own_is_crowded) && runs[FORM_EDGE].count > 0) {
        take_form(layer, FORM_EDGE, tree);
        const double yaw = exact_atan2(-around.light.z, around.light.x);
        tree->yaw = is_edge || !is_open ? (float)(yaw < 0.0 ? yaw + TAU : yaw) : tree->yaw;
    }
}

/* A trunk that has nowhere to lie has been taken away, and left its stump. */
static void choose_dead(const World *world, const Stand *stand, Plant *tree) {
    const Layer *layer = &world->layers[tree->layer];
    const double chance = hash_unit(hash_mix(tree->hash, FORM_CHANCE));
    Form form = FORM_DEAD;
    while (form < FORM_FALLEN && chance >= dead_shares[form]) {
        form++;
    }
    take_form(layer, form, tree);
    if (form == FORM_FALLEN) {
        if (deadfall_lay(world, stand, tree)) {
            return;
        }
        take_form(layer, FORM_STUMP, tree);
    }
    const GroundSpot spot = ground_spot(&world->ground, tree->position.x, tree->position.z);
    const Footing footing = footing_scaled(layer->footings[tree->variant], tree->scale);
    tree->position.y = spot.height;
    tree->position.y -= footing_drop_downhill(footing, &world->ground, tree->position, spot.normal);
}

static bool is_young(const Layer *layer, const Plant *tree) {
    return tree->origin == PLANT_SCATTERED && layer->forms.runs[FORM_YOUNG].count > 0 &&
           tree->scale < layer->forms.young_below;
}

void form_choose_by_size(const World *world, Plant *tree) {
    const Layer *layer = &world->layers[tree->layer];
    if (!is_young(layer, tree)) {
        return;
    }
    const VariantRun run = layer->forms.runs[FORM_YOUNG];
    const bool is_larger = tree->scale > layer->def->scale[0] * layer->forms.young_ratio;
    tree->variant = (uint8_t)(run.first + (is_larger ? run.count - 1 : 0));
    tree->scale /= (float)layer_variant_size(layer, tree->variant);
}

void form_choose(const World *world, const Stand *stand, Plant *tree) {
    const Layer *layer = &world->layers[tree->layer];
    const VariantRun *runs = layer->forms.runs;
    if (tree->origin == PLANT_DEAD) {
        choose_dead(world, stand, tree);
    } else if (is_young(layer, tree)) {
        form_choose_by_size(world, tree);
    } else if (tree->origin == PLANT_SCATTERED &&
               runs[FORM_INTERIOR].count + runs[FORM_EDGE].count > 0) {
        choose_living(world, stand, tree);
    }
}
