#include "world/placement/scatter.h"

#include "base/hash.h"
#include "base/region.h"
#include "base/trig.h"
#include "world/placement/form_choice.h"
#include "world/placement/layer_scatter.h"
#include "world/placement/stand.h"

#define SHADE_CHANCE 3 /* mixed into a plant's hash */

/* The scattering of some of the layers of trees over a region.
 *
 * A scattered tree gives way to all that are placed by hand, and to those that earlier layers sow.
 * Whether those in turn give way is not asked, which keeps the question local. */
typedef struct Wood {
    const World *world;
    const Layer *first, *last; /* of the layers that are wanted */
    weald_region region;
    Seating seating;  /* of those that are placed by hand */
    PlantList rivals; /* those placed by hand, and then those of each layer before the last */
    size_t by_hand;   /* how many */
    Stand stand;      /* of the rivals */
} Wood;

const Tree *plant_tree(const World *world, const Plant *plant) {
    return &world->layers[plant->layer].trees[plant->variant];
}

void plant_tilt(Plant *plant, double along_x, double along_z) {
    plant->pitch = (float)exact_atan2(-along_z, 1.0);
    plant->roll = (float)exact_atan2(along_x, sqrt(1.0 + square(along_z)));
}

Footprint plant_footprint(const World *world, const Plant *plant) {
    const Extent bulk = layer_extent(&world->layers[plant->layer], plant->variant);
    return (Footprint){bulk.foot_radius * plant->scale, bulk.half_length * plant->scale};
}

weald_region scatter_bounds(const World *world, const Layer *layer) {
    weald_region bounds = rules_bounds(&layer->rules, &world->ground);
    if (layer->def->density == 0.0 || region_is_empty(bounds)) {
        bounds = (weald_region){0};
    }
    return layer->def->at.count > 0 ? region_union(bounds, layer->by_hand.bounds) : bounds;
}

/* Whether a placed plant has the room and the light that it needs. */
static bool thrives(const World *world, const Plant *plant, Shelter shelter) {
    const Footprint foot = plant_footprint(world, plant);
    const Point place = {plant->position.x, plant->position.z};
    const Rules *rules = &world->layers[plant->layer].rules;
    return shelter.clearance >= MIN(foot.radius + foot.half_length + TRUNK_GAP, STAND_CLEARANCE) &&
           hash_unit(hash_mix(plant->hash, SHADE_CHANCE)) <
               rules_share_by_shade(rules, place, shelter.shade);
}

/* Drops the removed plants from `first` on. It comes last, so that the trees around one stay as
 * they were: none takes its room, or changes its form. */
static void drop_removed(const World *world, PlantList *plants, size_t first) {
    size_t kept = first;
    for (size_t i = first; i < plants->count; i++) {
        const Plant *plant = &plants->items[i];
        const Layer *layer = &world->layers[plant->layer];
        if (layer->def->removed.count == 0 || plant->origin == PLANT_BY_HAND ||
            !hand_places_remove(&layer->by_hand, &layer->def->removed,
                                (Point){plant->position.x, plant->position.z})) {
            plants->items[kept++] = *plant;
        }
    }
    plants->count = kept;
}

/* ---- Trees ---- */

static weald_region rival_region(const Wood *wood, const Layer *rival) {
    bool shade_counts = false;
    double widest_foot = 0.0;
    for (const Layer *layer = wood->first; layer <= wood->last; layer++) {
        if (layer->kind == LAYER_TREE) {
            shade_counts |= rules_mind_shade(&layer->rules);
            widest_foot = MAX(widest_foot, layer->own_foot_radius);
        }
    }
    const double touching = rival->own_foot_radius + MIN(widest_foot + TRUNK_GAP, STAND_CLEARANCE);
    return region_widen(wood->region,
                        shade_counts ? stand_influence(rival->own_foot_radius, rival->shade_radius)
                                     : touching);
}

static bool gather_rivals(Wood *wood, weald_error *error) {
    const World *world = wood->world;
    for (const Layer *layer = world->layers; layer < world->layers + world->layer_count; layer++) {
        if (layer->kind == LAYER_TREE && !place_by_hand_as(world, layer, rival_region(wood, layer),
                                                           PLANTS_UNSEATED, &wood->rivals, error)) {
            return false;
        }
    }
    wood->by_hand = wood->rivals.count;
    for (const Layer *layer = world->layers; layer < wood->last; layer++) {
        if (layer->kind == LAYER_TREE &&
            !place_by_rules(world, layer, rival_region(wood, layer), &wood->rivals, error)) {
            return false;
        }
    }
    const weald_region region = region_overlap(wood->region, ground_bounds(&world->ground));
    return region_is_empty(region) ||
           stand_create(&wood->stand, world, &wood->rivals, region, 0.0, error);
}

/* Appends the tree if it is in the region, and thrives among the first `elders` of the rivals. */
static bool admit(const Wood *wood, const Plant *tree, size_t elders, PlantList *plants,
                  weald_error *error) {
    const Point place = {tree->position.x, tree->position.z};
    if (!region_holds(wood->region, place.x, place.z) ||
        !thrives(wood->world, tree, stand_shelter_of_first(&wood->stand, elders, place))) {
        return true;
    }
    return ARRAY_PUSH(plants, *tree, error);
}

static bool admit_layers(const Wood *wood, const PlantList *of_last, PlantList *plants,
                         weald_error *error) {
    const World *world = wood->world;
    const Plant *rivals = wood->rivals.items;
    size_t next = wood->by_hand;
    bool ok = true;
    for (const Layer *layer = world->layers; ok && layer <= wood->last; layer++) {
        const bool wanted = layer >= wood->first && layer->kind == LAYER_TREE;
        const size_t elders = next;
        ok = !wanted || place_by_hand_as(world, layer, wood->region, wood->seating, plants, error);
        for (; next < wood->rivals.count && world->layers + rivals[next].layer == layer; next++) {
            ok = ok && (!wanted || admit(wood, &rivals[next], elders, plants, error));
        }
    }
    for (size_t i = 0; ok && i < of_last->count; i++) {
        ok = admit(wood, &of_last->items[i], wood->rivals.count, plants, error);
    }
    return ok;
}

/* Places each layer once. `last` is a layer of trees. */
static bool scatter_wood(const World *world, const Layer *first, const Layer *last,
                         weald_region region, Seating seating, PlantList *plants,
                         weald_error *error) {
    Wood wood = {
        .world = world, .first = first, .last = last, .region = region, .seating = seating};
    PlantList of_last = {0};
    bool ok = place_by_rules(world, last, region, &of_last, error);
    if (ok && (first < last || of_last.count > 0)) {
        ok = gather_rivals(&wood, error);
    }
    ok = ok && admit_layers(&wood, &of_last, plants, error);
    free(of_last.items);
    free(wood.rivals.items);
    stand_release(&wood.stand);
    return ok;
}

static bool sow_trees(const World *world, weald_region region, Seating seating, PlantList *plants,
                      weald_error *error) {
    for (size_t i = world->layer_count; i > 0; i--) {
        if (world->layers[i - 1].kind == LAYER_TREE) {
            return scatter_wood(world, world->layers, &world->layers[i - 1], region, seating,
                                plants, error);
        }
    }
    return true;
}

bool scatter_all_sown(const World *world, weald_region region, PlantList *plants,
                      weald_error *error) {
    return sow_trees(world, region, PLANTS_UNSEATED, plants, error);
}

bool scatter_shading_trees(const World *world, const SownTrees *sown, weald_region region,
                           PlantList *plants, weald_error *error) {
    const size_t first = plants->count;
    const bool ok = sown ? sown_trees_find(sown, NULL, region, plants, error)
                         : scatter_all_sown(world, region, plants, error);
    drop_removed(world, plants, first);
    return ok;
}

bool scatter_sown_trees(const World *world, weald_region region, PlantList *plants,
                        weald_error *error) {
    const size_t first = plants->count;
    const bool ok = sow_trees(world, region, PLANTS_SEATED, plants, error);
    drop_removed(world, plants, first);
    return ok;
}

/* Appends a layer's trees in their forms, and then its saplings. */
static bool form_layer(const World *world, const Layer *layer, const PlantList *sown,
                       const Stand *stand, PlantList *plants, weald_error *error) {
    for (size_t i = 0; i < sown->count; i++) {
        Plant tree = sown->items[i];
        if (world->layers + tree.layer == layer &&
            region_holds(stand->region, tree.position.x, tree.position.z)) {
            form_choose(world, stand, &tree);
            if (!ARRAY_PUSH(plants, tree, error)) {
                return false;
            }
        }
    }
    return place_saplings(world, layer, stand, plants, error);
}

/* For layers that mind their neighbours, which may stand outside the region. */
static bool form_among_neighbours(const World *world, LayerSpan wanted, const SownTrees *known,
                                  weald_region region, PlantList *plants, weald_error *error) {
    weald_region bounds = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (size_t i = 0; i < wanted.count; i++) {
        bounds = region_union(bounds, scatter_bounds(world, &wanted.items[i]));
    }
    region = region_overlap(region, region_widen(bounds, NEIGHBOUR_REACH)); /* it may be endless */
    PlantList sown = {0};
    Stand stand = {0};
    const weald_region around = region_widen(region, NEIGHBOUR_REACH);
    bool ok = (known ? sown_trees_find(known, NULL, around, &sown, error)
                     : sow_trees(world, around, PLANTS_SEATED, &sown, error)) &&
              stand_create(&stand, world, &sown, region, NEIGHBOUR_REACH, error);
    for (size_t i = 0; ok && i < wanted.count; i++) {
        ok = wanted.items[i].kind != LAYER_TREE ||
             form_layer(world, &wanted.items[i], &sown, &stand, plants, error);
    }
    stand_release(&stand);
    free(sown.items);
    return ok;
}

/* Appends the wanted layers' trees before they take their forms. */
static bool find_sown(const World *world, LayerSpan wanted, const SownTrees *known,
                      weald_region region, PlantList *plants, weald_error *error) {
    if (known) {
        return sown_trees_find(known, wanted.items, region, plants, error);
    }
    if (wanted.count == world->layer_count) {
        return sow_trees(world, region, PLANTS_SEATED, plants, error);
    }
    return scatter_wood(world, wanted.items, wanted.items, region, PLANTS_SEATED, plants, error);
}

/* `wanted` is one layer of trees, or all the layers. `known` must be NULL for all. */
static bool scatter_formed(const World *world, LayerSpan wanted, const SownTrees *known,
                           weald_region region, PlantList *plants, weald_error *error) {
    for (const Layer *layer = wanted.items; layer < wanted.items + wanted.count; layer++) {
        if (layer_minds_neighbours(layer) &&
            !region_is_empty(region_overlap(region, scatter_bounds(world, layer)))) {
            return form_among_neighbours(world, wanted, known, region, plants, error);
        }
    }
    const size_t first = plants->count;
    const bool ok = find_sown(world, wanted, known, region, plants, error);
    for (size_t i = first; i < plants->count; i++) {
        form_choose_by_size(world, &plants->items[i]);
    }
    return ok;
}

bool scatter_trees(const World *world, weald_region region, PlantList *plants, weald_error *error) {
    const size_t first = plants->count;
    const bool ok = scatter_formed(world, (LayerSpan){world->layers, world->layer_count}, NULL,
                                   region, plants, error);
    drop_removed(world, plants, first);
    return ok;
}

/* ---- Props and models, which give way to every tree ---- */

static weald_region region_of_feet(const PlantList *plants, size_t first) {
    weald_region region = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (size_t i = first; i < plants->count; i++) {
        const DVec3 foot = plants->items[i].position;
        region = region_union(region, region_square(foot.x, foot.z, TRUNK_GAP));
    }
    return region;
}

/* Notes the shade over the props from `first` on, and drops placed ones that do not thrive. */
static bool shelter_props(const World *world, const SownTrees *trees, PlantList *plants,
                          size_t first, bool sown, weald_error *error) {
    if (plants->count == first) {
        return true;
    }
    Stand stand = {0};
    if (!stand_gather_from(&stand, world, trees, region_of_feet(plants, first), error)) {
        return false;
    }
    size_t kept = first;
    for (size_t i = first; i < plants->count; i++) {
        Plant plant = plants->items[i];
        const Shelter shelter = stand_shelter(&stand, plant.position.x, plant.position.z);
        plant.shade = to_byte(shelter.shade);
        if (!sown || thrives(world, &plant, shelter)) {
            plants->items[kept++] = plant;
        }
    }
    plants->count = kept;
    stand_release(&stand);
    return true;
}

static bool scatter_props(const World *world, const Layer *layer, const SownTrees *trees,
                          weald_region region, PlantList *plants, weald_error *error) {
    const size_t first = plants->count;
    if (!place_by_hand(world, layer, region, plants, error)) {
        return false;
    }
    /* One at a time, since a whole forest may lie between two of them. */
    const size_t first_placed = plants->count;
    for (size_t i = first; i < first_placed; i++) {
        PlantList one = {.items = &plants->items[i], .count = 1};
        if (!shelter_props(world, NULL, &one, 0, false, error)) {
            return false;
        }
    }
    return place_by_rules(world, layer, region, plants, error) &&
           shelter_props(world, trees, plants, first_placed, true, error);
}

bool scatter_layer_among(const World *world, const Layer *layer, const SownTrees *sown,
                         weald_region region, PlantList *plants, weald_error *error) {
    const size_t first = plants->count;
    /* In `sown`, trees that are placed by hand have no height and are out of order. */
    const SownTrees *known = layer->def->at.count == 0 ? sown : NULL;
    const bool ok = layer->kind == LAYER_TREE
                        ? scatter_formed(world, (LayerSpan){layer, 1}, known, region, plants, error)
                        : scatter_props(world, layer, sown, region, plants, error);
    drop_removed(world, plants, first);
    return ok;
}

bool scatter_layer(const World *world, const Layer *layer, weald_region region, PlantList *plants,
                   weald_error *error) {
    return scatter_layer_among(world, layer, NULL, region, plants, error);
}
