#include "assets/tree/tree_sky.h"

#include "assets/tree/leaf_density_grid.h"
#include "assets/tree/tree_part.h"

#define GRID_CELLS 30 /* fine enough to darken the underside of each mass of leaves */

/* The share of a card's area that stops light: about two fifths of it is leaf, and it shows half
 * of that to a ray on average. */
#define CARD_OPACITY 0.2f
#define LIGHT_FROM_ABOVE 0.68f

static void light_part(TreePart *part, const LeafDensityGrid *grid) {
    for (size_t i = 0; i < part->vertices.count; i++) {
        TreeVertex *vertex = &part->vertices.items[i];
        vertex->sky = to_byte(leaf_density_light(grid, vertex_position(vertex)));
    }
}

bool tree_sky_bake(Tree *tree, const Skeleton *skeleton, weald_error *error) {
    LeafDensityGrid grid;
    if (!leaf_density_start(&grid, (Box){tree->low, tree->high}, GRID_CELLS, error)) {
        return false;
    }
    const float opacity = CARD_OPACITY * (float)skeleton->cards_per_sprig;
    for (size_t i = 0; i < skeleton->sprigs.count; i++) {
        const Sprig *sprig = &skeleton->sprigs.items[i];
        const Vec3 middle = vec3_step(sprig->position, sprig->axes.y, 0.5f * sprig->size);
        leaf_density_add(&grid, middle, opacity * sprig->size * sprig->size);
    }
    leaf_density_gather_light(&grid, LIGHT_FROM_ABOVE);
    for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
        for (int part = 0; part < WEALD_PART_COUNT; part++) {
            light_part(&tree->levels[level].parts[part], &grid);
        }
    }
    leaf_density_release(&grid);
    return true;
}
