#include "app/trunks.h"

#include "base/region.h"
#include "life/plane.h"

#define LEEWAY 6.0 /* m that the eye moves before trunks are gathered again */
#define MARGIN 0.2 /* m between the eye and the bark */
#define TAPER 1.0  /* m above a trunk's top, over which it ceases to push */

bool trunks_cover(Trunks *trunks, const World *world, DVec3 eye, weald_error *error) {
    const Point place = {eye.x, eye.z};
    if (trunks->gathered && point_distance(place, trunks->middle) <= LEEWAY) {
        return true;
    }
    double widest = 0;
    for (size_t i = 0; i < world->layer_count; i++) {
        widest = MAX(widest, world->layers[i].foot_radius);
    }
    const weald_region near =
        region_widen(region_square(place.x, place.z, 0), LEEWAY + widest + MARGIN);
    trunks->middle = place;
    trunks->trees.count = 0;
    trunks->gathered = scatter_trees(world, near, &trunks->trees, error);
    return trunks->gathered;
}

DVec3 trunks_push_out(const Trunks *trunks, const World *world, DVec3 eye) {
    Point place = {eye.x, eye.z};
    for (size_t i = 0; i < trunks->trees.count; i++) {
        const Plant *plant = &trunks->trees.items[i];
        const Tree *tree = plant_tree(world, plant);
        const double top = plant->position.y + (double)tree->collider.top.y * plant->scale;
        const double radius = ((double)tree->foot_radius * plant->scale + MARGIN) *
                              smoothstep(top + TAPER, top, eye.y);
        const Point foot = {plant->position.x, plant->position.z};
        if (point_distance(place, foot) < radius) {
            place = point_step(foot, point_normalize(point_sub(place, foot)), radius);
        }
    }
    return dvec3(place.x, eye.y, place.z);
}

void trunks_release(Trunks *trunks) {
    free(trunks->trees.items);
}
