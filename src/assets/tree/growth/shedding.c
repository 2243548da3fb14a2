#include "assets/tree/growth/shedding.h"

#include "assets/tree/leaf_density_grid.h"

#define GRID_CELLS 16
#define SHADES 256
#define CHANCE_SHARE 0.08f /* of a shoot's light, which breaks ties */
/* What all the shoots hide together, as a share of the sides of the box around them. The leaves'
 * own settings are left out, so that the wood is the same in winter. */
#define COVER 0.4f
/* Little, so that a tree keeps its low outer boughs, as one that stands in the open does. */
#define LIGHT_FROM_ABOVE 0.15f

static Vec3 outer_part(const Shoots *shoots, const Shoot *shoot) {
    const uint32_t step = shoot->level < 2 ? shoot->steps : shoot->steps * 2 / 3;
    return shoot_nodes(shoots, shoot)[step].position;
}

static bool cast_shade(LeafDensityGrid *grid, const Shoots *shoots, weald_error *error) {
    const Vec3 first = outer_part(shoots, &shoots->list.items[0]);
    Box box = {first, first};
    for (size_t i = 1; i < shoots->list.count; i++) {
        const Vec3 place = outer_part(shoots, &shoots->list.items[i]);
        box = (Box){vec3_min(box.low, place), vec3_max(box.high, place)};
    }
    if (!leaf_density_start(grid, box, GRID_CELLS, error)) {
        return false;
    }
    const Vec3 size = vec3_sub(box.high, box.low);
    const float area = COVER * 2.0f * (size.x + size.z) * size.y / (float)shoots->list.count;
    for (size_t i = 0; i < shoots->list.count; i++) {
        leaf_density_add(grid, outer_part(shoots, &shoots->list.items[i]), area);
    }
    leaf_density_gather_light(grid, LIGHT_FROM_ABOVE);
    return true;
}

static uint8_t light_on(const LeafDensityGrid *grid, const Shoots *shoots, const Shoot *shoot) {
    const float light = leaf_density_light(grid, outer_part(shoots, shoot));
    return to_byte(lerpf(light, (float)hash_unit(~shoot->seed), CHANCE_SHARE));
}

/* The least light that a shoot can live on. */
static int least_light(const LeafDensityGrid *grid, const Shoots *shoots) {
    size_t counts[SHADES] = {0};
    for (size_t i = 0; i < shoots->list.count; i++) {
        counts[light_on(grid, shoots, &shoots->list.items[i])]++;
    }
    const size_t dying = (size_t)(shoots->def->crown.shedding * (double)shoots->list.count);
    int shade = 0;
    for (size_t darker = counts[0]; darker <= dying && shade < SHADES - 1;) {
        darker += counts[++shade];
    }
    return shade;
}

bool shedding_apply(Shoots *shoots, weald_error *error) {
    LeafDensityGrid grid;
    if (!cast_shade(&grid, shoots, error)) {
        return false;
    }
    const int least = least_light(&grid, shoots);
    for (size_t i = shoots->list.count; i-- > 0;) {
        Shoot *shoot = &shoots->list.items[i];
        shoot->leafy = shoot->level == 0 || light_on(&grid, shoots, shoot) >= least;
        shoot->alive |= shoot->leafy;
        if (shoot->alive && shoot->parent != NO_BRANCH) {
            shoots->list.items[shoot->parent].alive = true;
        }
    }
    leaf_density_release(&grid);
    return true;
}
