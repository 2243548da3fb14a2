#include "land/drainage/drainage_plan.h"

#include "base/lanes.h"

#define BENDS_PER_CELL 1.1
/* In cells. Without erosion, rivers must keep to the valleys that there are. */
#define LEAST_BEND 0.05
#define MOST_BEND 0.19 /* cells; much more would fold the lattice over */

static inline Point bend_at(const DrainagePlan *plan, Point place) {
    const double reach = lerp(LEAST_BEND, MOST_BEND, plan->erosion);
    const Corners corners =
        corners_about(plan->seed, (Point){BENDS_PER_CELL * place.x, BENDS_PER_CELL * place.z});
    return (Point){reach * lanes_sum(corners.weight * corners.chance_x),
                   reach * lanes_sum(corners.weight * corners.chance_z)};
}

WIDE_LANES Point drainage_plan_to_lattice(const DrainagePlan *plan, Point place) {
    const Point straight = {place.x / plan->cell, place.z / plan->cell};
    const Point bend = bend_at(plan, straight);
    return (Point){straight.x + bend.x, straight.z + bend.z};
}

Point drainage_plan_to_ground(const DrainagePlan *plan, Point on_lattice) {
    const int rounds = 4; /* each leaves about a quarter of the error */
    Point straight = on_lattice;
    for (int i = 0; i < rounds; i++) {
        const Point bend = bend_at(plan, straight);
        straight = (Point){on_lattice.x - bend.x, on_lattice.z - bend.z};
    }
    return (Point){straight.x * plan->cell, straight.z * plan->cell};
}

double drainage_plan_cell(const TerrainDef *terrain, weald_region bounds) {
    const double cells_to_a_hill = 22.0;
    const double cells_across_own = 100.0; /* so that one tile holds it */
    const double least = 6.0;              /* m */
    const double most = 150.0;
    const double side = MAX(bounds.x1 - bounds.x0, bounds.z1 - bounds.z0);
    const bool is_own = terrain_is_user_land(terrain);
    return clamp(is_own ? side / cells_across_own : terrain->scale / cells_to_a_hill, least, most);
}
