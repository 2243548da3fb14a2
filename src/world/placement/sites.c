#include "world/placement/sites.h"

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
    int level;            /* 0 is the smallest */
    double side;          /* m */
    double one_to_a_cell; /* the density at which each cell of this size has a site */
    double rank;          /* of the site that stands for it */
} Cell;

static double smallest_side(const SitePattern *pattern) {
    return CELL_PER_SPACING * pattern->spacing;
}

double sites_greatest_density(const SitePattern *pattern) {
    return 1.0 / square(smallest_side(pattern));
}

static Rng cell_rng(const SitePattern *pattern, const Cell *cell) {
    return (Rng){hash_cell(pattern->seed + (uint32_t)cell->level, cell->column, cell->row)};
}

static bool visit_site(const Search *search, const Cell *cell, weald_error *error) {
    Rng rng = cell_rng(search->pattern, cell);
    const double margin = 0.5 / CELL_PER_SPACING;
    const double x = (cell->column + rng_range(&rng, margin, 1.0 - margin)) * cell->side;
    const double z = (cell->row + rng_range(&rng, margin, 1.0 - margin)) * cell->side;
    const Site site = {.place = {x, z}, .rank = cell->rank, .hash = rng_hash(&rng)};
    return !region_holds(search->region, x, z) || search->visit(search->context, &site, error);
}

static Cell quarter_of(const Cell *cell, uint32_t quarter, double rank) {
    return (Cell){
        .column = 2 * cell->column + (int32_t)(quarter % 2),
        .row = 2 * cell->row + (int32_t)(quarter / 2),
        .level = cell->level - 1,
        .side = 0.5 * cell->side,
        .one_to_a_cell = 4.0 * cell->one_to_a_cell,
        .rank = rank,
    };
}

/* A bit for each quarter that overlaps the region, as the cell itself does. */
static unsigned quarters_in(const weald_region *region, const Cell *cell) {
    enum {
        LOW_X = 0x5,
        HIGH_X = 0xa,
        LOW_Z = 0x3,
        HIGH_Z = 0xc
    };
    const double x = (cell->column + 0.5) * cell->side;
    const double z = (cell->row + 0.5) * cell->side;
    return ((x > region->x0) * LOW_X | (x < region->x1) * HIGH_X) &
           ((z > region->z0) * LOW_Z | (z < region->z1) * HIGH_Z);
}

/* Follows a cell's own site down to the smallest cell that holds it. */
static bool visit_heirs(const Search *search, Cell cell, weald_error *error) {
    while (cell.level > 0) {
        Rng rng = cell_rng(search->pattern, &cell);
        cell = quarter_of(&cell, rng_hash(&rng) % 4, cell.rank);
    }
    return visit_site(search, &cell, error);
}

static bool visit_cell(const Search *search, const Cell *cell, weald_error *error) {
    if (cell->level == 0 || cell->one_to_a_cell >= search->density) {
        return visit_heirs(search, *cell, error); /* every other site in it ranks too high */
    }
    /* One quarter keeps the cell's site. The quarter across from it comes next in rank. */
    static const uint32_t turn_of_quarter[] = {0, 2, 3, 1};
    Rng rng = cell_rng(search->pattern, cell);
    const uint32_t heir = rng_hash(&rng) % 4;
    const unsigned overlapping = quarters_in(&search->region, cell);
    for (uint32_t quarter = 0; quarter < 4; quarter++) {
        const double chance = rng_unit(&rng);
        if (!(overlapping >> quarter & 1u)) {
            continue;
        }
        const uint32_t turn = turn_of_quarter[quarter ^ heir];
        const double rank = turn == 0 ? cell->rank : (turn + chance) * cell->one_to_a_cell;
        const Cell child = quarter_of(cell, quarter, rank);
        if (rank < search->density && !visit_cell(search, &child, error)) {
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
    root.one_to_a_cell = 1.0 / square(root.side);
    const int32_t first_column = floor_to_int(region.x0 / root.side);
    for (root.row = floor_to_int(region.z0 / root.side); root.row * root.side < region.z1;
         root.row++) {
        for (root.column = first_column; root.column * root.side < region.x1; root.column++) {
            root.rank = hash_unit(cell_rng(pattern, &root).state) / square(root.side);
            if (root.rank < density && !visit_cell(&search, &root, error)) {
                return false;
            }
        }
    }
    return true;
}
