#include "world/placement/stand.h"

#include "base/region.h"

#define SMALLEST_CELL 8.0 /* m */
#define MOST_CELLS_ACROSS 256
#define SHADE_STEPS 4096 /* shade adds up in whole steps, so the trees' order cannot matter */

typedef struct CellRange {
    int first_column, last_column, first_row, last_row;
} CellRange;

static Trunk trunk_of(const World *world, const Plant *plant) {
    const float full_shade = 0.75f;
    const float full_grown_crown = 4.0f; /* m; a smaller one lets light in from the sides */
    const Tree *tree = plant_tree(world, plant);
    const Layer *layer = &world->layers[plant->layer];
    const Form form = layer_variant_form(layer, plant->variant);
    const float living = plant->origin == PLANT_DEAD || form_is_dead(form) ? 0.0f : 1.0f;
    const float spread = (float)layer_shade_spread(layer);
    float crown_radius = living * spread * tree->room.crown_radius * plant->scale;
    float foot_radius = tree->room.foot_radius * plant->scale;
    if (form != FORM_OWN) { /* placed by hand; trees are gathered by the reach of their own form */
        crown_radius = MIN(crown_radius, (float)layer->shade_radius);
        foot_radius = MIN(foot_radius, (float)layer->own_foot_radius);
    }
    return (Trunk){
        .foot = {plant->position.x, plant->position.z},
        .foot_radius = foot_radius,
        .crown_radius = crown_radius,
        .layer = (uint8_t)plant->layer,
        .litter_picture = (uint8_t)litter_picture_of_layer(&world->litter, plant->layer),
        .height = living * tree->room.height * plant->scale,
        .shade = living * full_shade * MIN(0.5f + 0.5f * crown_radius / full_grown_crown, 1.0f),
    };
}

double stand_influence(double foot_radius, double crown_radius) {
    return MAX(SHADE_SPREAD * crown_radius, foot_radius + STAND_CLEARANCE);
}

static int cell_index(double offset, double cell_size, int count) {
    return (int)clamp(offset / cell_size, 0.0, count - 1.0);
}

static CellRange cells_around(const Stand *stand, Point place, double reach) {
    const double x = place.x - stand->region.x0;
    const double z = place.z - stand->region.z0;
    return (CellRange){
        .first_column = cell_index(x - reach, stand->cell_size, stand->columns),
        .last_column = cell_index(x + reach, stand->cell_size, stand->columns),
        .first_row = cell_index(z - reach, stand->cell_size, stand->rows),
        .last_row = cell_index(z + reach, stand->cell_size, stand->rows),
    };
}

/* Adds each tree to its cells' counts, and stores it too once there is room. */
static void file_trees(Stand *stand, const World *world, const PlantList *trees) {
    for (size_t i = 0; i < trees->count; i++) {
        Trunk trunk = trunk_of(world, &trees->items[i]);
        trunk.number = (uint32_t)i;
        const double reach =
            MAX(stand_influence(trunk.foot_radius, trunk.crown_radius), stand->least_reach);
        if (!region_holds(region_widen(stand->region, reach), trunk.foot.x, trunk.foot.z)) {
            continue;
        }
        const CellRange cells = cells_around(stand, trunk.foot, reach);
        for (int row = cells.first_row; row <= cells.last_row; row++) {
            for (int column = cells.first_column; column <= cells.last_column; column++) {
                const uint32_t slot = stand->cell_ends[row * stand->columns + column]++;
                if (stand->trunks) {
                    stand->trunks[slot] = trunk;
                }
            }
        }
    }
}

bool stand_create(Stand *stand, const World *world, const PlantList *trees, weald_region region,
                  double least_reach, weald_error *error) {
    const double width = region.x1 - region.x0;
    const double depth = region.z1 - region.z0;
    *stand = (Stand){.region = region, .least_reach = least_reach};
    stand->cell_size = MAX(MAX(SMALLEST_CELL, least_reach), MAX(width, depth) / MOST_CELLS_ACROSS);
    stand->columns = (int)(width / stand->cell_size) + 1;
    stand->rows = (int)(depth / stand->cell_size) + 1;
    const int cell_count = stand->columns * stand->rows;
    stand->cell_ends = allocate(cell_count, sizeof *stand->cell_ends, error);
    if (!stand->cell_ends) {
        return false;
    }
    /* A counting sort: count, turn the counts into starts, then file again. */
    file_trees(stand, world, trees);
    uint32_t total = 0;
    for (int cell = 0; cell < cell_count; cell++) {
        const uint32_t count = stand->cell_ends[cell];
        stand->cell_ends[cell] = total;
        total += count;
    }
    stand->trunks = allocate(total, sizeof *stand->trunks, error);
    if (!stand->trunks) {
        stand_release(stand);
        return false;
    }
    file_trees(stand, world, trees);
    return true;
}

double stand_reach(const World *world) {
    double reach = 0.0;
    for (const Layer *layer = world->layers; layer < world->layers + world->layer_count; layer++) {
        if (layer->kind == LAYER_TREE) {
            reach = MAX(reach, stand_influence(layer->own_foot_radius, layer->shade_radius));
        }
    }
    return reach;
}

bool stand_gather_from(Stand *stand, const World *world, const SownTrees *sown, weald_region region,
                       weald_error *error) {
    const weald_region felt = region_widen(region, stand_reach(world));
    PlantList trees = {0};
    const bool gathered = scatter_shading_trees(world, sown, felt, &trees, error) &&
                          stand_create(stand, world, &trees, region, 0.0, error);
    free(trees.items);
    return gathered;
}

bool stand_gather(Stand *stand, const World *world, weald_region region, weald_error *error) {
    return stand_gather_from(stand, world, NULL, region, error);
}

Shelter stand_shelter(const Stand *stand, double x, double z) {
    return stand_shelter_of_first(stand, SIZE_MAX, (Point){x, z});
}

TrunkSpan stand_near(const Stand *stand, Point place) {
    const CellRange cells = cells_around(stand, place, 0.0);
    const int cell = cells.first_row * stand->columns + cells.first_column;
    return (TrunkSpan){stand->trunks + (cell > 0 ? stand->cell_ends[cell - 1] : 0),
                       stand->trunks + stand->cell_ends[cell]};
}

static int64_t steps_of_shade(const Trunk *trunk, double distance) {
    const double edge = SHADE_SPREAD * trunk->crown_radius;
    return distance < edge
               ? (int64_t)(SHADE_STEPS * trunk->shade * smoothstep(edge, 0.3 * edge, distance))
               : 0;
}

Shelter stand_shelter_of_first(const Stand *stand, size_t count, Point place) {
    const double spare = 0.001; /* m, for rounding */
    const TrunkSpan trunks = stand_near(stand, place);
    Shelter shelter = {.clearance = STAND_CLEARANCE};
    int64_t steps = 0;
    int64_t litter[MAX_LITTER_PICTURES] = {0};
    for (const Trunk *trunk = trunks.first; trunk < trunks.end && trunk->number < count; trunk++) {
        const double unfelt = stand_influence(trunk->foot_radius, trunk->crown_radius) + spare;
        if (square(place.x - trunk->foot.x) + square(place.z - trunk->foot.z) > square(unfelt)) {
            continue;
        }
        const double distance = point_distance(place, trunk->foot);
        const int64_t own = steps_of_shade(trunk, distance);
        shelter.clearance = MIN(shelter.clearance, distance - trunk->foot_radius);
        steps += own;
        litter[trunk->litter_picture] += own * own; /* most of it falls close to the tree */
    }
    shelter.shade = stand_shade_of((double)steps / SHADE_STEPS);
    for (int i = 0; i < MAX_LITTER_PICTURES; i++) {
        shelter.litter.of[i] = (float)litter[i];
    }
    return shelter;
}

int stand_pick_layer(const Stand *stand, Point place, uint32_t chance) {
    const TrunkSpan trunks = stand_near(stand, place);
    double best = 0.0;
    int layer = NO_TREE_LAYER;
    for (const Trunk *trunk = trunks.first; trunk < trunks.end; trunk++) {
        const int64_t steps = steps_of_shade(trunk, point_distance(place, trunk->foot));
        const double claim = (double)steps * hash_unit(hash_mix(chance, trunk->layer));
        layer = claim > best ? trunk->layer : layer;
        best = MAX(best, claim);
    }
    return layer;
}

void stand_release(Stand *stand) {
    free(stand->trunks);
    free(stand->cell_ends);
    *stand = (Stand){0};
}
