#include "world/sites.h"

#include "base/hash.h"
#include "base/region.h"

#define CELL_PER_SPACING 1.4 /* the rest of a smallest cell is room for its site to stray in */
#define ROOT_SIZE 128.0      /* m: the largest cells are at least this wide */

typedef struct Search {
    const SitePattern *pattern;
    weald_region region;
    double density;
    SiteVisitor *visit;
    void *context;
} Search;

typedef struct Cell {
    int32_t column, row;
    int level;   /* 0 is the smallest */
    double side; /* m */
    double rank; /* of the site that stands for it */
} Cell;

static double smallest_side(const SitePattern *pattern) {
    return CELL_PER_SPACING * pattern->spacing;
}

double sites_greatest_density(const SitePattern *pattern) {
    return 1.0 / square(smallest_side(pattern));
}

static Dice cell_dice(const SitePattern *pattern, const Cell *cell) {
    return (Dice){hash_cell(pattern->seed + (uint32_t)cell->level, cell->column, cell->row)};
}

static bool visit_site(const Search *search, const Cell *cell, weald_error *error) {
    Dice dice = cell_dice(search->pattern, cell);
    const double margin = 0.5 / CELL_PER_SPACING;
    const double x = (cell->column + dice_range(&dice, margin, 1.0 - margin)) * cell->side;
    const double z = (cell->row + dice_range(&dice, margin, 1.0 - margin)) * cell->side;
    const Site site = {.place = {x, z}, .rank = cell->rank, .hash = dice_hash(&dice)};
    return !region_holds(search->region, x, z) || search->visit(search->context, &site, error);
}

static bool is_wanted(const Search *search, const Cell *cell) {
    const weald_region square_of_cell =
        region_square(cell->column * cell->side, cell->row * cell->side, cell->side);
    return cell->rank < search->density &&
           !region_is_empty(region_overlap(square_of_cell, search->region));
}

static bool visit_cell(const Search *search, const Cell *cell, weald_error *error) {
    if (cell->level == 0) {
        return visit_site(search, cell, error);
    }
    /* One quarter keeps the cell's site. The quarter across from it comes next in rank. */
    static const uint32_t turn_of_quarter[] = {0, 2, 3, 1};
    Dice dice = cell_dice(search->pattern, cell);
    const uint32_t heir = dice_hash(&dice) % 4;
    const double one_to_a_cell = 1.0 / square(cell->side);
    for (uint32_t quarter = 0; quarter < 4; quarter++) {
        const uint32_t turn = turn_of_quarter[quarter ^ heir];
        const double own_rank = (turn + dice_unit(&dice)) * one_to_a_cell;
        const Cell child = {
            .column = 2 * cell->column + (int32_t)(quarter % 2),
            .row = 2 * cell->row + (int32_t)(quarter / 2),
            .level = cell->level - 1,
            .side = 0.5 * cell->side,
            .rank = turn == 0 ? cell->rank : own_rank,
        };
        if (is_wanted(search, &child) && !visit_cell(search, &child, error)) {
            return false;
        }
    }
    return true;
}

bool sites_visit(const SitePattern *pattern, weald_region region, double density,
                 SiteVisitor *visit, void *context, weald_error *error) {
    if (region_is_empty(region) || density <= 0.0) {
        return true;
    }
    const Search search = {pattern, region, density, visit, context};
    Cell root = {.side = smallest_side(pattern)};
    while (root.side < ROOT_SIZE) {
        root.side *= 2.0;
        root.level++;
    }
    const int32_t first_column = floor_to_int(region.x0 / root.side);
    for (root.row = floor_to_int(region.z0 / root.side); root.row * root.side < region.z1;
         root.row++) {
        for (root.column = first_column; root.column * root.side < region.x1; root.column++) {
            root.rank = hash_unit(cell_dice(pattern, &root).state) / square(root.side);
            if (is_wanted(&search, &root) && !visit_cell(&search, &root, error)) {
                return false;
            }
        }
    }
    return true;
}
