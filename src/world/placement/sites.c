#include "world/placement/sites.h"

#include "base/hash.h"
#include "base/region.h"

#define CELL_PER_SPACING 1.4 /* the rest of a smallest cell is room for its site to stray in */
#define ROOT_SIZE 128.0      /* m: the largest cells are at least this wide */
#define WORTH_SCOUTING 24.0  /* sites in a cell */
#define BATCH_LEVELS 3       /* of quartering, which give SITE_BATCH cells */

typedef struct Search {
    const SitePattern *pattern;
    weald_region region;
    double density;
    int last_level; /* at which only one site of each cell ranks low enough */
    SiteScout *scout;
    SiteVisitor *visit;
    void *context;
} Search;

/* The cells of one size. */
typedef struct Level {
    int number;           /* 0 is the smallest */
    double side;          /* m */
    double one_to_a_cell; /* the density at which each has a site */
} Level;

typedef struct Cell {
    int32_t column, row;
    double rank; /* of the site that stands for it */
} Cell;

static double smallest_side(const SitePattern *pattern) {
    return CELL_PER_SPACING * pattern->spacing;
}

double sites_greatest_density(const SitePattern *pattern) {
    return 1.0 / square(smallest_side(pattern));
}

static Rng cell_rng(const SitePattern *pattern, const Level *level, const Cell *cell) {
    return (Rng){hash_cell(pattern->seed + (uint32_t)level->number, cell->column, cell->row)};
}

static Site site_in(const SitePattern *pattern, const Level *level, const Cell *cell) {
    Rng rng = cell_rng(pattern, level, cell);
    const double margin = 0.5 / CELL_PER_SPACING;
    const double x = (cell->column + rng_range(&rng, margin, 1.0 - margin)) * level->side;
    const double z = (cell->row + rng_range(&rng, margin, 1.0 - margin)) * level->side;
    return (Site){.place = {x, z}, .rank = cell->rank, .hash = rng_hash(&rng)};
}

static Level level_below(Level level) {
    return (Level){level.number - 1, 0.5 * level.side, 4.0 * level.one_to_a_cell};
}

static Cell quarter_of(const Cell *cell, uint32_t quarter, double rank) {
    return (Cell){2 * cell->column + (int32_t)(quarter % 2), 2 * cell->row + (int32_t)(quarter / 2),
                  rank};
}

/* A bit for each quarter that overlaps the region, as the cell itself does. */
static unsigned quarters_in(const weald_region *region, const Level *level, const Cell *cell) {
    enum {
        LOW_X = 0x5,
        HIGH_X = 0xa,
        LOW_Z = 0x3,
        HIGH_Z = 0xc
    };
    const double x = (cell->column + 0.5) * level->side;
    const double z = (cell->row + 0.5) * level->side;
    return ((x > region->x0) * LOW_X | (x < region->x1) * HIGH_X) &
           ((z > region->z0) * LOW_Z | (z < region->z1) * HIGH_Z);
}

/* Writes the quarters that have a site to find, and returns how many. Which do is up to chance, so
 * it takes no branch on that. */
static size_t split_cell(const Search *search, const Level *level, const Cell *cell,
                         Cell quarters[4]) {
    /* One quarter keeps the cell's site. The quarter across from it comes next in rank. */
    static const uint32_t turn_of_quarter[] = {0, 2, 3, 1};
    Rng rng = cell_rng(search->pattern, level, cell);
    const uint32_t heir = rng_hash(&rng) % 4;
    const unsigned overlapping = quarters_in(&search->region, level, cell);
    double ranks[4];
    for (uint32_t quarter = 0; quarter < 4; quarter++) {
        ranks[quarter] = (turn_of_quarter[quarter ^ heir] + rng_unit(&rng)) * level->one_to_a_cell;
    }
    ranks[heir] = cell->rank;
    size_t count = 0;
    for (uint32_t quarter = 0; quarter < 4; quarter++) {
        quarters[count] = quarter_of(cell, quarter, ranks[quarter]);
        count += overlapping >> quarter & (ranks[quarter] < search->density);
    }
    return count;
}

/* Follows each cell's own site down to the smallest cell that holds it. They go a level at a time,
 * since each step of one must wait for the hashes of the last. */
static bool visit_heirs(const Search *search, Level level, const Cell *cells, size_t count,
                        weald_error *error) {
    int32_t columns[SITE_BATCH];
    int32_t rows[SITE_BATCH];
    for (size_t i = 0; i < count; i++) {
        columns[i] = cells[i].column;
        rows[i] = cells[i].row;
    }
    for (; level.number > 0; level = level_below(level)) {
        for (size_t i = 0; i < count; i++) {
            const Cell cell = {.column = columns[i], .row = rows[i]};
            Rng rng = cell_rng(search->pattern, &level, &cell);
            const Cell heir = quarter_of(&cell, rng_hash(&rng) % 4, 0.0);
            columns[i] = heir.column;
            rows[i] = heir.row;
        }
    }
    Site sites[SITE_BATCH];
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        const Site site =
            site_in(search->pattern, &level, &(Cell){columns[i], rows[i], cells[i].rank});
        sites[found] = site;
        found += region_holds(search->region, site.place.x, site.place.z);
    }
    return search->visit(search->context, sites, found, error);
}

/* For a cell that has no more than SITE_BATCH sites to find. */
WIDE_LANES static bool visit_batch(const Search *search, Level level, const Cell *cell,
                                   weald_error *error) {
    Cell lists[2][SITE_BATCH];
    Cell *cells = lists[0];
    size_t count = 1;
    cells[0] = *cell;
    for (; level.number > search->last_level; level = level_below(level)) {
        Cell *quarters = lists[cells == lists[0]];
        size_t found = 0;
        for (size_t i = 0; i < count; i++) {
            found += split_cell(search, &level, &cells[i], quarters + found);
        }
        cells = quarters;
        count = found;
    }
    return visit_heirs(search, level, cells, count, error);
}

static SiteOutlook scout_cell(const Search *search, double side, const Cell *cell) {
    const weald_region part =
        region_overlap(search->region, region_square(cell->column * side, cell->row * side, side));
    return search->density * region_area(part) < WORTH_SCOUTING
               ? SITES_WANTED
               : search->scout(search->context, part);
}

static bool visit_cell(const Search *search, Level level, const Cell *cell, SiteOutlook outlook,
                       weald_error *error) {
    outlook = outlook == SITES_DOUBTFUL ? scout_cell(search, level.side, cell) : outlook;
    if (outlook == SITES_UNWANTED) {
        return true;
    }
    if (level.number <= search->last_level + BATCH_LEVELS) {
        return visit_batch(search, level, cell, error);
    }
    Cell quarters[4];
    const size_t count = split_cell(search, &level, cell, quarters);
    for (size_t i = 0; i < count; i++) {
        if (!visit_cell(search, level_below(level), &quarters[i], outlook, error)) {
            return false;
        }
    }
    return true;
}

bool sites_visit(const SitePattern *pattern, weald_region region, double density, SiteScout *scout,
                 SiteVisitor *visit, void *context, weald_error *error) {
    if (region_is_empty(region) || density <= 0.0) {
        return true;
    }
    Level top = {.side = smallest_side(pattern)};
    while (top.side < ROOT_SIZE) {
        top.side *= 2.0;
        top.number++;
    }
    top.one_to_a_cell = 1.0 / square(top.side);
    Level last = top;
    while (last.number > 0 && last.one_to_a_cell < density) {
        last = level_below(last);
    }
    const Search search = {pattern, region, density, last.number, scout, visit, context};
    const int32_t first_column = floor_to_int(region.x0 / top.side);
    Cell root = {.row = floor_to_int(region.z0 / top.side)};
    for (; root.row * top.side < region.z1; root.row++) {
        for (root.column = first_column; root.column * top.side < region.x1; root.column++) {
            root.rank = hash_unit(cell_rng(pattern, &top, &root).state) / square(top.side);
            if (root.rank < density && !visit_cell(&search, top, &root, SITES_DOUBTFUL, error)) {
                return false;
            }
        }
    }
    return true;
}
