#include "world/placement/canopy.h"

#include "land/water/water.h"
#include "world/placement/layer_scatter.h"

static double shade_radius(const Layer *layer) {
    return layer->crown.radius * layer_shade_spread(layer);
}

/* Trees per m^2 where every rule allows them, or for rows over LAYER_USUAL_AREA. */
static double full_density(const Layer *layer) {
    return layer_stands_in_rows(layer->def) ? layer_usual_density(layer->def)
                                            : layer_capped_density(layer);
}

/* Trees per m^2, if those of the nearest row were spread over the strip that they shade. */
static double row_density(const Layer *layer, const Paths *paths, Point place) {
    const double least_reach = 0.1; /* m */
    const double reach = MAX(SHADE_SPREAD * shade_radius(layer), least_reach);
    const double setback = layer_row_setback(layer->def);
    const double from_row = fabs(paths_distance(paths, place, setback + reach) - setback);
    /* The area under this profile is `reach`. */
    return smoothstep(reach, 0.0, from_row) / (reach * layer_spacing(layer));
}

/* Trees per m^2 by the rules that need only the place. */
static double density_by_place(const Layer *layer, const Ground *ground, Point place) {
    if (!layer_stands_in_rows(layer->def)) {
        return full_density(layer) * rules_share_by_place(&layer->rules, ground, place);
    }
    if (layer->rules.path.low == layer->rules.path.high) {
        return 0.0; /* a strip of no width holds no trees */
    }
    Rules but_for_paths = layer->rules;
    but_for_paths.path = (RangeRule){.low = -ANY_DISTANCE, .high = ANY_DISTANCE};
    return row_density(layer, &ground->paths, place) *
           rules_share_by_place(&but_for_paths, ground, place);
}

static double density_at(const World *world, const Layer *layer, Point place, GroundSpot spot) {
    double density = rules_share_by_ground(&layer->rules, place, spot);
    if (density > 0.0) {
        density *= density_by_place(layer, &world->ground, place);
    }
    if (density > 0.0) {
        density *= rules_share_by_water(
            &layer->rules, place,
            water_distance_over(&world->ground, dvec3(place.x, spot.height, place.z)));
    }
    if (density > 0.0) {
        density *= rules_share_by_wetness(&layer->rules, &world->ground,
                                          dvec3(place.x, spot.height, place.z));
    }
    return density > 0.0 && ground_has_soil(&world->ground, place.x, place.z)
               ? density * (1.0 - layer->def->dead)
               : 0.0;
}

static bool is_wood(const Layer *layer) {
    return layer->kind == LAYER_TREE && layer->def->density > 0.0;
}

/* The ground that one of its trees keeps in full shade, m^2. */
static double shaded_area(const Layer *layer) {
    const double for_each_square = 1.6; /* of its radius */
    return for_each_square * square(shade_radius(layer));
}

double canopy_cover(const Layer *layer) {
    return shaded_area(layer) *
           (full_density(layer) + (double)layer->def->at.count / LAYER_USUAL_AREA);
}

/* A running mean. It starts as an ordinary wood, with next to no weight. */
typedef struct MeanLook {
    CrownLook look;
    double weight;
} MeanLook;

static const MeanLook no_trees = {
    {.color = {0.085f, 0.16f, 0.035f}, .pointed = 0.2f, .radius = 5.0f}, 1e-12};

static void add_look(MeanLook *mean, const CrownLook *look, double weight) {
    mean->weight += weight;
    const float share = (float)(weight / mean->weight);
    mean->look = (CrownLook){vec3_lerp(mean->look.color, look->color, share),
                             lerpf(mean->look.pointed, look->pointed, share),
                             lerpf(mean->look.radius, look->radius, share)};
}

Canopy canopy_at(const World *world, Point place, GroundSpot spot) {
    const double elsewhere = 0.002; /* the weight of a layer's look where it does not grow */
    double crowns = 0.0;
    Shelter shelter = {.clearance = STAND_CLEARANCE};
    MeanLook mean = no_trees;
    for (const Layer *layer = world->layers; layer < world->layers + world->layer_count; layer++) {
        if (is_wood(layer)) {
            const double area = shaded_area(layer);
            const double density = density_at(world, layer, place, spot);
            crowns += area * density;
            const int picture = litter_picture_of_layer(&world->litter, layer - world->layers);
            shelter.litter.of[picture] += (float)(area * density);
            add_look(&mean, &layer->crown, area * (density + elsewhere * full_density(layer)));
        }
    }
    shelter.shade = stand_shade_of(crowns);
    return (Canopy){shelter, mean.look};
}

CrownLook canopy_usual_look(const World *world) {
    MeanLook mean = no_trees;
    for (const Layer *layer = world->layers; layer < world->layers + world->layer_count; layer++) {
        if (is_wood(layer)) {
            add_look(&mean, &layer->crown, canopy_cover(layer));
        }
    }
    return mean.look;
}
