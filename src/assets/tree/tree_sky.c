#include "assets/tree/tree_sky.h"

#include "assets/tree/leaf_density_grid.h"
#include "assets/tree/pruning.h"
#include "assets/tree/tree_part.h"

#define GRID_CELLS 30 /* fine enough to darken the underside of each mass of leaves */

/* The share of a card's area that stops light: about two fifths of it is leaf, and it shows half
 * of that to a ray on average. */
#define CARD_OPACITY 0.2f
#define LIGHT_FROM_ABOVE 0.68f

/* Light that has been scattered many times reaches the heart of the densest crown. This is its
 * share of the sky there, which fades toward the outside. */
#define SCATTERED_LIGHT 0.2f

static float with_scattered_light(float direct) {
    const float hidden = 1.0f - direct;
    return direct + SCATTERED_LIGHT * hidden * hidden * hidden;
}

static void light_part(TreePart *part, const LeafDensityGrid *grid) {
    for (size_t i = 0; i < part->vertices.count; i++) {
        TreeVertex *vertex = &part->vertices.items[i];
        vertex->sky =
            to_byte(with_scattered_light(leaf_density_light(grid, vertex_position(vertex))));
    }
}

/* A frond's leaflets stand on both sides, as far as its rings' radius. */
static void add_fronds(LeafDensityGrid *grid, const Skeleton *skeleton) {
    for (size_t i = 0; i < skeleton->branches.count; i++) {
        const Branch *branch = &skeleton->branches.items[i];
        const Ring *rings = skeleton_rings(skeleton, branch);
        const bool is_frond =
            branch->part == WEALD_PART_LEAVES && branch->appendage <= APPENDAGE_DEAD_FROND;
        for (uint32_t k = 2; is_frond && k < branch->ring_count; k++) {
            const float area = 2.0f * rings[k].radius * (rings[k].distance - rings[k - 1].distance);
            leaf_density_add(grid, rings[k].position, CARD_OPACITY * area);
        }
    }
}

bool tree_sky_bake(Tree *tree, const Skeleton *skeleton, weald_error *error) {
    LeafDensityGrid grid;
    if (!leaf_density_start(&grid, (Box){tree->low, tree->high}, GRID_CELLS, error)) {
        return false;
    }
    const float opacity = CARD_OPACITY * (float)skeleton->cards_per_sprig / (float)skeleton->strips;
    for (size_t i = 0; i < skeleton->sprigs.count; i++) {
        const Sprig *sprig = &skeleton->sprigs.items[i];
        const Vec3 middle = vec3_step(sprig->position, sprig->axes.y, 0.5f * sprig->size);
        if (!pruning_took(skeleton, sprig->branch, sprig->joint)) {
            leaf_density_add(&grid, middle, opacity * sprig->size * sprig->size);
        }
    }
    add_fronds(&grid, skeleton);
    leaf_density_gather_light(&grid, LIGHT_FROM_ABOVE);
    for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
        for (int part = 0; part < WEALD_PART_COUNT; part++) {
            light_part(&tree->levels[level].parts[part], &grid);
        }
    }
    leaf_density_release(&grid);
    return true;
}
