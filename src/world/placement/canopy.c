#include "world/placement/canopy.h"

#include "land/water/water.h"

static double density_at(const World *world, const Layer *layer, Point place, GroundSpot spot) {
    double share = rules_share_by_ground(&layer->rules, place, spot);
    if (share > 0.0) {
        share *= rules_share_by_place(&layer->rules, &world->ground, place);
    }
    if (share > 0.0) {
        share *= rules_share_by_water(
            &layer->rules, place,
            water_distance_over(&world->ground, dvec3(place.x, spot.height, place.z)));
    }
    return share > 0.0 && ground_has_soil(&world->ground, place.x, place.z)
               ? share * layer->def->density
               : 0.0;
}

Shelter canopy_shelter(const World *world, Point place, GroundSpot spot) {
    const double shaded_area = 1.6; /* of one tree, in full shade, for each square of its radius */
    double crowns = 0.0;
    for (const Layer *layer = world->layers; layer < world->layers + world->layer_count; layer++) {
        if (layer->kind == LAYER_TREE && layer->def->density > 0.0) {
            const double scale = 0.5 * (layer->def->scale[0] + layer->def->scale[1]);
            const double area = shaded_area * square(scale * layer->trees[0].crown_radius);
            crowns += area * density_at(world, layer, place, spot);
        }
    }
    return (Shelter){.shade = stand_shade_of(crowns), .clearance = STAND_CLEARANCE};
}
