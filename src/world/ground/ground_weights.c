#include "world/ground/ground_weights.h"

#include "land/paths/tread.h"
#include "land/water/water.h"

/* The shares of the grass's density between which bare ground turns to turf. */
#define TURF_STARTS 0.15
#define TURF_CLOSES 0.8

/* The shades between which it stops forming a turf, and stands among the litter. */
#define TURF_THINS 0.33
#define TURF_ENDS 0.55

/* The shares that the grass's mask leaves, between which a path is worn. */
#define PATH_STARTS 0.75
#define PATH_IS_BARE 0.08

static size_t end_of_paths(const World *world) {
    return world->def.ground.count + world->path_materials.count;
}

static size_t filled_slots(const World *world) {
    return end_of_paths(world) + (size_t)world->litter.picture_count - 1;
}

int ground_slot_litter_picture(const World *world, int slot) {
    const bool is_litter = slot >= (int)end_of_paths(world) && slot < (int)filled_slots(world);
    return is_litter ? 1 + slot - (int)end_of_paths(world) : 0;
}

const PathMaterial *ground_slot_path(const World *world, int slot) {
    const size_t entries = world->def.ground.count;
    const bool is_path = slot >= (int)entries && slot < (int)end_of_paths(world);
    return is_path ? &world->path_materials.items[(size_t)slot - entries] : NULL;
}

size_t ground_material_count(const World *world) {
    return filled_slots(world) + (GROUND_SLOT_COUNT - MAX_GROUND_ENTRIES);
}

int ground_material_slot(const World *world, size_t index) {
    const size_t entries = filled_slots(world);
    return (int)(index < entries ? index : MAX_GROUND_ENTRIES + index - entries);
}

const char *ground_slot_name(const World *world, int slot) {
    if (ground_slot_path(world, slot)) {
        return ground_slot_path(world, slot)->name;
    }
    if (ground_slot_litter_picture(world, slot) > 0) {
        return world->litter.names[ground_slot_litter_picture(world, slot)];
    }
    if (slot < MAX_GROUND_ENTRIES) {
        return world->ground_rules[slot].def->name;
    }
    return slot == SLOT_PATH ? "grass.path" : "grass";
}

const MaskDef *ground_slot_mask(const World *world, int slot) {
    return slot == SLOT_PATH ? &world->def.grass.mask : &world->ground_rules[slot].def->rules.mask;
}

double ground_slot_mask_share(const World *world, int slot, weald_region bounds, Point place) {
    const double share = mask_share(ground_slot_mask(world, slot), bounds, place);
    return slot == SLOT_PATH ? saturate((PATH_STARTS - share) / (PATH_STARTS - PATH_IS_BARE))
                             : share;
}

static double mask_at(const World *world, int slot, const GroundSite *site) {
    return ground_slot_mask_share(world, slot, ground_bounds(&world->ground), site->place);
}

GroundOverlays ground_overlays(const World *world) {
    GroundOverlays overlays = {{SLOT_PATH, NO_OVERLAY, NO_OVERLAY, NO_OVERLAY}};
    int unfilled = OVERLAY_COUNT - 1;
    for (int slot = (int)world->def.ground.count - 1; slot >= 0 && unfilled > 0; slot--) {
        if (ground_slot_mask(world, slot)->image) {
            overlays.slots[unfilled--] = slot;
        }
    }
    return overlays;
}

static bool is_overlay(const GroundOverlays *overlays, int slot) {
    bool found = false;
    for (int i = 0; overlays && i < OVERLAY_COUNT; i++) {
        found |= overlays->slots[i] == slot;
    }
    return found;
}

/* Paths are worn only in dry and gentle ground. Elsewhere the mask shows what is
 * under the grass. */
static double share_trodden(const World *world, Point place, GroundSpot spot) {
    const double steepest = 0.7; /* the y of a normal */
    const double gentle = 0.8;
    const double dry = 0.2; /* m above the water */
    return smoothstep(steepest, gentle, spot.normal.y) *
           smoothstep(0.0, dry,
                      spot.height -
                          water_level_over(&world->ground, dvec3(place.x, spot.height, place.z)));
}

/* Shares the litter's weight among its pictures, by the trees above. */
static void split_litter(GroundWeights *weights, const World *world, const LitterShares *shares) {
    const LitterPlan *plan = &world->litter;
    double total = 0.0;
    for (int i = 0; i < plan->picture_count; i++) {
        total += shares->of[i];
    }
    if (plan->picture_count == 1 || total == 0.0) {
        return;
    }
    const double whole = weights->of[plan->slot];
    for (int i = 0; i < plan->picture_count; i++) {
        const int slot = i == 0 ? plan->slot : (int)end_of_paths(world) + i - 1;
        weights->of[slot] = (float)(whole * shares->of[i] / total);
    }
}

/* From the top entry down. It leaves SLOT_PATH as an overlay; `overlays` may be NULL. */
GroundWeights ground_weights_beneath(const World *world, const GroundSite *site, double grass,
                                     const GroundOverlays *overlays) {
    const double trodden =
        world->def.grass.mask.image ? share_trodden(world, site->place, site->spot) : 0.0;
    const double turf = smoothstep(TURF_STARTS, TURF_CLOSES, grass) *
                        smoothstep(TURF_ENDS, TURF_THINS, site->shelter.shade) *
                        (1.0 - (1.0 - trodden) * mask_at(world, SLOT_PATH, site));
    GroundWeights weights = {0};
    double uncovered = 1.0;
    double grassy = 0.0; /* the share on which grass may grow */
    for (int slot = (int)world->def.ground.count - 1; slot >= 0 && uncovered > 0.0; slot--) {
        const GroundRules *rules = &world->ground_rules[slot];
        double weight = uncovered * ground_rules_share(rules, &world->ground, site);
        if (weight > 0.0 && !is_overlay(overlays, slot)) {
            weight *= mask_at(world, slot, site);
            uncovered -= weight;
            grassy += weight * rules->def->grass;
        }
        weights.of[slot] = (float)(weight * (1.0 - turf * rules->def->grass));
    }
    split_litter(&weights, world, &site->shelter.litter);
    grassy += uncovered;
    weights.of[SLOT_TURF] = (float)(grassy * turf);
    weights.of[SLOT_PATH] = (float)(grassy * trodden);
    return weights;
}

/* Later slots lie over earlier ones. */
static void lay_paths(GroundWeights *weights, const World *world, Point place) {
    Treads treads;
    treads_find(&treads, &world->ground.paths, place);
    for (int slot = 0; treads.count > 0 && slot < (int)filled_slots(world); slot++) {
        for (const Tread *tread = treads.items; tread < treads.items + treads.count; tread++) {
            const bool is_here = world->path_materials.slot_of_path[tread->path] == slot;
            for (int each = 0; is_here && each < GROUND_SLOT_COUNT; each++) {
                weights->of[each] =
                    lerpf(weights->of[each], each == slot ? 1.0f : 0.0f, (float)tread->share);
            }
        }
    }
}

GroundWeights ground_weights_at(const World *world, const GroundSite *site, double grass) {
    GroundWeights weights = ground_weights_beneath(world, site, grass, NULL);
    const float left = 1.0f - weights.of[SLOT_PATH] * (float)mask_at(world, SLOT_PATH, site);
    weights.of[SLOT_PATH] = 0.0f;
    float total = 0.0f;
    for (int slot = 0; slot < GROUND_SLOT_COUNT; slot++) {
        weights.of[slot] *= left;
        total += weights.of[slot];
    }
    weights.of[SLOT_PATH] = MAX(1.0f - total, 0.0f);
    lay_paths(&weights, world, site->place);
    return weights;
}

double ground_grass_share(const World *world, const GroundSite *site) {
    double share = 1.0;
    for (int slot = 0; slot < (int)world->def.ground.count; slot++) {
        const GroundRules *rules = &world->ground_rules[slot];
        if (rules->def->grass != share) {
            const double laid = ground_rules_share(rules, &world->ground, site);
            share = lerp(share, rules->def->grass, laid * mask_at(world, slot, site));
        }
    }
    return share;
}
