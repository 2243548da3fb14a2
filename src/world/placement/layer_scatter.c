#include "world/placement/layer_scatter.h"

#include "base/hash.h"
#include "base/region.h"
#include "base/trig.h"
#include "land/water/water.h"
#include "world/placement/footing.h"
#include "world/placement/path_rows.h"
#include "world/placement/sites.h"

#define GREATEST_LEAN 0.04   /* radians, of a scattered plant */
#define PROP_GAP 0.05        /* m between the feet of two props */
#define CROWDED_SPACING 0.04 /* m: leaves room for the greatest density on the steepest slope */
#define SAPLING_SPACING 0.6  /* m */
#define SAPLING_ROOM 0.8     /* m from a trunk's side */
#define DEAD_CHANCE 4        /* mixed into a plant's hash */
/* In crown radii from a tree: where saplings start, and where they have their full density. */
#define GAP_START 0.8
#define GAP_FULL 1.25

/* The scattering of one layer over one region. */
typedef struct LayerScatter {
    const World *world;
    const Layer *layer;
    Rules rules;
    double density;              /* see layer_capped_density() */
    double most_surface;         /* for each unit of plan area */
    HeightRange heights;         /* outside which the layer does not grow */
    HeightRange clear_of_shores; /* within which no lake thins it */
    /* The ground where it was last sampled. Sites come near each other, so this often rules one
     * out, which saves sampling the ground there. */
    DVec3 known;
    bool knows;
    const Stand *gaps; /* the trees among which saplings are placed, or NULL for other plants */
    PlantList *plants;
} LayerScatter;

static uint8_t layer_index(const World *world, const Layer *layer) {
    return (uint8_t)(layer - world->layers);
}

/* How the ground rises along a unit vector, between places `reach` m to each side. */
static double rise_across(const Ground *ground, DVec3 middle, Point way, double reach) {
    const double ahead = ground_height(ground, middle.x + reach * way.x, middle.z + reach * way.z);
    const double behind = ground_height(ground, middle.x - reach * way.x, middle.z - reach * way.z);
    return (ahead - behind) / (2.0 * reach);
}

/* Tilts a stone, a log or a fallen tree to lie along the ground under the whole of it. */
static void settle(const World *world, const Layer *layer, Plant *plant) {
    const Extent bulk = layer_extent(layer, plant->variant);
    const bool is_fallen_tree = layer->kind == LAYER_TREE && bulk.half_length > 0;
    if (!is_fallen_tree && !layer_lies_along_slope(layer)) {
        return;
    }
    const double length = 0.7 * bulk.reach * plant->scale;
    const double width = bulk.half_length > 0 ? bulk.foot_radius * plant->scale : length;
    const SinCos yaw = exact_sincos(plant->yaw);
    const Ground *ground = &world->ground;
    const double along_x = rise_across(ground, plant->position, (Point){yaw.cos, -yaw.sin}, length);
    const double along_z = rise_across(ground, plant->position, (Point){yaw.sin, yaw.cos}, width);
    plant_tilt(plant, along_x, along_z);
}

static uint32_t hash_by_hand(const Layer *layer, size_t index) {
    const Point place = layer->def->at.items[index];
    return hash_mix(hash_mix(layer->seed, hash_seed(place.x)), hash_seed(place.z));
}

/* Unless it says otherwise, the first stands just as it was grown. */
double yaw_by_hand(const Layer *layer, size_t index) {
    const double turn = point_detail(&layer->def->at, index).turn;
    const double any_yaw = index == 0 ? 0.0 : TAU * hash_unit(hash_by_hand(layer, index));
    return is_set(turn) ? radians(turn < 0 ? turn + 360 : turn) : any_yaw;
}

static Plant plant_by_hand(const World *world, const Layer *layer, size_t index, Seating seating) {
    const Point place = layer->def->at.items[index];
    Plant plant = {
        .position = {place.x, 0.0, place.z},
        .yaw = (float)yaw_by_hand(layer, index),
        .scale = (float)layer_scale_at(layer, index),
        .hash = hash_by_hand(layer, index),
        .layer = layer_index(world, layer),
        .variant = layer->by_hand.variants[index],
    };
    if (seating == PLANTS_UNSEATED) {
        return plant;
    }
    plant.position.y = ground_height(&world->ground, place.x, place.z);
    settle(world, layer, &plant);
    const Footing footing = footing_scaled(layer->footings[plant.variant], plant.scale);
    plant.position.y -= footing_drop_around(footing, &world->ground, plant.position);
    return plant;
}

bool place_by_hand_as(const World *world, const Layer *layer, weald_region region, Seating seating,
                      PlantList *plants, weald_error *error) {
    PlaceIndices found = {0};
    bool ok = hand_places_find(&layer->by_hand, &layer->def->at, region, &found, error);
    for (size_t i = 0; ok && i < found.count; i++) {
        const Point place = layer->def->at.items[found.items[i]];
        if (ground_has_soil(&world->ground, place.x, place.z)) {
            const Plant plant = plant_by_hand(world, layer, found.items[i], seating);
            ok = ARRAY_PUSH(plants, plant, error);
        }
    }
    free(found.items);
    return ok;
}

bool place_by_hand(const World *world, const Layer *layer, weald_region region, PlantList *plants,
                   weald_error *error) {
    return place_by_hand_as(world, layer, region, PLANTS_SEATED, plants, error);
}

static Plant plant_at_site(const LayerScatter *scatter, const Site *site, GroundSpot spot) {
    const Layer *layer = scatter->layer;
    Rng rng = {site->hash};
    Plant plant = {.position = {site->place.x, spot.height, site->place.z}, .hash = site->hash};
    plant.layer = layer_index(scatter->world, layer);
    const bool is_dead = hash_unit(hash_mix(site->hash, DEAD_CHANCE)) < layer->def->dead &&
                         layer->forms.runs[FORM_DEAD].count > 0;
    plant.origin = is_dead ? PLANT_DEAD : PLANT_SCATTERED;
    plant.variant = variant_run_pick(layer->forms.runs[scatter->gaps ? FORM_SAPLING : FORM_OWN],
                                     rng_hash(&rng));
    const double size = rng_unit(&rng);
    const bool mostly_small = layer->def->prop && layer->def->prop->traits.mostly_small;
    const double skewed = mostly_small ? size * size * size : size;
    plant.scale = (float)lerp(layer->def->scale[0], layer->def->scale[1], skewed);
    if (scatter->gaps) {
        plant.origin = PLANT_SAPLING;
        plant.scale = (float)lerp(SAPLING_LEAST_SCALE, SAPLING_MOST_SCALE, size * size);
    }
    plant.yaw = (float)rng_range(&rng, 0.0, TAU);
    plant.pitch = (float)rng_range(&rng, -GREATEST_LEAN, GREATEST_LEAN);
    plant.roll = (float)rng_range(&rng, -GREATEST_LEAN, GREATEST_LEAN);
    settle(scatter->world, layer, &plant);
    const Footing footing = footing_scaled(layer->footings[plant.variant], plant.scale);
    if (layer_is_outcrop(layer)) {
        /* It spans ledges and faces, so the slope at its middle says little. */
        plant.position.y -= footing_drop_around(footing, &scatter->world->ground, plant.position);
    } else {
        plant.position.y -=
            footing_drop_downhill(footing, &scatter->world->ground, plant.position, spot.normal);
    }
    return plant;
}

/* A large stone may have its middle on a ledge, and yet lie against the wall. */
static bool is_held(const Layer *layer, const Plant *plant) {
    const double slack = 0.85; /* as the cosine of a further tilt */
    return !layer_is_bedded(layer) ||
           exact_cos(plant->pitch) * exact_cos(plant->roll) >= slack * layer->rules.least_upright;
}

static void remember_height(LayerScatter *scatter, Point place, double height) {
    scatter->known = dvec3(place.x, height, place.z);
    scatter->knows = true;
}

static HeightRange heights_at(const LayerScatter *scatter, Point place) {
    return scatter->knows ? ground_height_near(&scatter->world->ground, scatter->known, place)
                          : (HeightRange){-INFINITY, INFINITY};
}

static bool may_grow_at(const LayerScatter *scatter, HeightRange here) {
    return here.high >= scatter->heights.low && here.low <= scatter->heights.high;
}

static SiteOutlook scout_heights(void *context, weald_region region) {
    const LayerScatter *scatter = context;
    const Ground *ground = &scatter->world->ground;
    const HeightRange here = ground_height_range(ground, region_widen(region, ground->cell));
    if (!may_grow_at(scatter, here)) {
        return SITES_UNWANTED;
    }
    return here.low >= scatter->heights.low && here.high <= scatter->heights.high ? SITES_WANTED
                                                                                  : SITES_DOUBTFUL;
}

/* Also 0 where the height is found to be wrong. The ground is sampled only if a lake's shore may be
 * near enough to count. */
static double share_by_water(LayerScatter *scatter, Point place) {
    const Ground *ground = &scatter->world->ground;
    const HeightRange here = heights_at(scatter, place);
    if (!may_grow_at(scatter, here)) {
        return 0.0;
    }
    DVec3 foot = {place.x, here.low, place.z};
    if (is_set(ground->terrain.lakes) &&
        (here.low < scatter->clear_of_shores.low || here.high > scatter->clear_of_shores.high)) {
        foot.y = ground_shape(ground, place.x, place.z);
        remember_height(scatter, place, foot.y);
        if (!may_grow_at(scatter, heights_at(scatter, place))) {
            return 0.0;
        }
    }
    const RangeRule *rule = &scatter->rules.water;
    const double limit = rule->high < ANY_DISTANCE ? rule->high : rule->low + rule->low_fringe;
    return rules_share_by_water(&scatter->rules, place, water_distance_within(ground, foot, limit));
}

/* Unless its layer says where it may stand, all of a plant's foot keeps off a path, and so do most
 * of a tree's low boughs. */
static bool blocks_path(const LayerScatter *scatter, const Plant *plant) {
    const double open_share = 0.4; /* of its crown's reach */
    const Layer *layer = scatter->layer;
    const bool is_grown_tree = layer->def->tree && !scatter->gaps;
    const double bough_share =
        open_share * (is_grown_tree ? 1.0 - layer->def->tree->crowding : 1.0);
    const Paths *paths = &scatter->world->ground.paths;
    if (!paths_exist(paths) || is_set(layer->def->rules.path[0])) {
        return false;
    }
    const Extent bulk = layer_extent(layer, plant->variant);
    const double room =
        plant->scale * MAX(bulk.foot_radius + bulk.half_length, bough_share * bulk.reach);
    return paths_distance(paths, (Point){plant->position.x, plant->position.z}, room) < room;
}

/* Each rule thins the density, and the cheaper ones get the first chance to refuse the site. */
static bool place_at_site(LayerScatter *scatter, const Site *site, double share_by_place,
                          weald_error *error) {
    const Rules *rules = &scatter->rules;
    const Ground *ground = &scatter->world->ground;
    const Point place = site->place;
    double density = scatter->density * share_by_place;
    if (site->rank >= density * scatter->most_surface) {
        return true;
    }
    density *= share_by_water(scatter, place);
    if (site->rank >= density * scatter->most_surface) {
        return true;
    }
    const GroundSpot spot = ground_spot(ground, place.x, place.z);
    remember_height(scatter, place, spot.height);
    /* Densities are of the surface, and a slope has more of it than its plan. */
    const double needed = site->rank * spot.normal.y;
    density *= needed < density ? rules_share_by_ground(rules, place, spot) : 1.0;
    if (needed >= density ||
        needed >=
            density * rules_share_by_wetness(rules, ground, dvec3(place.x, spot.height, place.z)) ||
        !ground_has_soil(ground, place.x, place.z)) {
        return true;
    }
    const Plant plant = plant_at_site(scatter, site, spot);
    return !is_held(scatter->layer, &plant) || blocks_path(scatter, &plant) ||
           ARRAY_PUSH(scatter->plants, plant, error);
}

static bool place_at_batch(void *context, Site *sites, size_t count, weald_error *error) {
    LayerScatter *scatter = context;
    Point places[SITE_BATCH] = {0};
    double shares[SITE_BATCH];
    for (size_t i = 0; i < count; i++) {
        places[i] = sites[i].place;
    }
    rules_shares_by_place(&scatter->rules, &scatter->world->ground, places, count, shares);
    bool placed = true;
    for (size_t i = 0; placed && i < count; i++) {
        placed = place_at_site(scatter, &sites[i], shares[i], error);
    }
    return placed;
}

/* Trunks and solid models keep clear of each other, while rocks may lean together. */
double layer_least_spacing(const Layer *layer) {
    if (layer->kind == LAYER_MODEL && layer_is_solid(layer)) {
        return 2.0 * layer->own_foot_radius + PROP_GAP;
    }
    return layer->kind == LAYER_TREE ? 2.0 * layer->own_foot_radius + TRUNK_GAP
                                     : 0.5 * layer->own_foot_radius + PROP_GAP;
}

double layer_spacing(const Layer *layer) {
    const double asked = is_set(layer->def->spacing) ? layer->def->spacing : 0.0;
    return MAX(asked, layer_least_spacing(layer));
}

static SitePattern pattern_of(const Layer *layer) {
    return (SitePattern){.seed = layer->seed, .spacing = layer_spacing(layer)};
}

/* Props and models overlap before they fall short of their density. Trunks never do. */
static bool may_crowd(const Layer *layer) {
    return layer->kind != LAYER_TREE && !is_set(layer->def->spacing);
}

double layer_capped_density(const Layer *layer) {
    const SitePattern pattern = pattern_of(layer);
    const double asked = layer->def->density;
    return may_crowd(layer) ? asked : MIN(asked, sites_greatest_density(&pattern));
}

/* Ranks sites after all those of the layer's own pattern. */
static bool place_at_extra_sites(void *context, Site *sites, size_t count, weald_error *error) {
    const LayerScatter *scatter = context;
    const SitePattern pattern = pattern_of(scatter->layer);
    for (size_t i = 0; i < count; i++) {
        sites[i].rank += sites_greatest_density(&pattern);
    }
    return place_at_batch(context, sites, count, error);
}

static bool place_in_rows(LayerScatter *scatter, weald_region region, weald_error *error) {
    const Layer *layer = scatter->layer;
    const PathRows rows = {.paths = &scatter->world->ground.paths,
                           .seed = layer->seed,
                           .setback = layer_row_setback(layer->def),
                           .spacing = layer_spacing(layer),
                           .density = scatter->density};
    return path_rows_visit(&rows, region, place_at_batch, scatter, error);
}

/* A second, fine pattern makes up the density that the layer's own has no room for. */
static bool place_at_sites(LayerScatter *scatter, weald_region region, weald_error *error) {
    if (layer_stands_in_rows(scatter->layer->def)) {
        return place_in_rows(scatter, region, error);
    }
    const SitePattern own = pattern_of(scatter->layer);
    const SitePattern fine = {.seed = hash_u32(own.seed), .spacing = CROWDED_SPACING};
    const double wanted = scatter->most_surface * scatter->density;
    const double extra = may_crowd(scatter->layer) ? wanted - sites_greatest_density(&own) : 0.0;
    return sites_visit(&own, region, wanted, scout_heights, place_at_batch, scatter, error) &&
           sites_visit(&fine, region, extra, scout_heights, place_at_extra_sites, scatter, error);
}

static LayerScatter start_scatter(const World *world, const Layer *layer, PlantList *plants) {
    const double most_surface =
        1.0 / MAX(layer->rules.least_upright, 1.0 / ground_most_surface(&world->ground));
    return (LayerScatter){
        .world = world,
        .layer = layer,
        .rules = layer->rules,
        .density = layer_capped_density(layer),
        .most_surface = most_surface,
        .heights = rules_heights(&layer->rules, &world->ground),
        .clear_of_shores = rules_heights_clear_of_shores(&layer->rules, &world->ground),
        .plants = plants,
    };
}

bool place_by_rules(const World *world, const Layer *layer, weald_region region, PlantList *plants,
                    weald_error *error) {
    LayerScatter scatter = start_scatter(world, layer, plants);
    region = region_overlap(region, rules_bounds(&layer->rules, &world->ground));
    return rules_leave_clear(&layer->rules, region) || place_at_sites(&scatter, region, error);
}

/* The share of the saplings that grow at a place: under no crown, and near enough to a living tree
 * of their layer to be seeded. */
static double gap_share(const LayerScatter *scatter, Point place) {
    const TrunkSpan near = stand_near(scatter->gaps, place);
    const uint8_t layer = layer_index(scatter->world, scatter->layer);
    bool is_seeded = false;
    double share = 1.0;
    for (const Trunk *trunk = near.first; share > 0.0 && trunk < near.end; trunk++) {
        const double distance = point_distance(trunk->foot, place);
        if (distance < trunk->foot_radius + SAPLING_ROOM) {
            return 0.0;
        }
        if (distance < NEIGHBOUR_REACH && trunk->height > 0.0f) {
            is_seeded |= trunk->layer == layer;
            const double edge = MIN(trunk->crown_radius, NEIGHBOUR_REACH / GAP_FULL);
            share = MIN(share, smoothstep(GAP_START * edge, GAP_FULL * edge, distance));
        }
    }
    return is_seeded ? share : 0.0;
}

static bool place_in_gaps(void *context, Site *sites, size_t count, weald_error *error) {
    size_t lit = 0;
    for (size_t i = 0; i < count; i++) {
        const double share = gap_share(context, sites[i].place);
        if (share > 0.0) {
            sites[lit] = sites[i];
            sites[lit++].rank /= share;
        }
    }
    return place_at_batch(context, sites, lit, error);
}

bool place_saplings(const World *world, const Layer *layer, const Stand *stand, PlantList *plants,
                    weald_error *error) {
    if (layer->forms.runs[FORM_SAPLING].count == 0) {
        return true;
    }
    LayerScatter scatter = start_scatter(world, layer, plants);
    scatter.density = layer->def->saplings;
    scatter.most_surface = 1.0; /* they are counted by the plan, which is much quicker */
    scatter.gaps = stand;
    scatter.rules.drift = NULL; /* they spread into the gaps between its drifts too */
    const SitePattern pattern = {hash_text(layer->seed, "saplings"), SAPLING_SPACING};
    const weald_region region =
        region_overlap(stand->region, rules_bounds(&layer->rules, &world->ground));
    return sites_visit(&pattern, region, scatter.density, scout_heights, place_in_gaps, &scatter,
                       error);
}
