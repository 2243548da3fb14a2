#include "plant/shedding.h"

#define GRID 16 /* cells along each edge of the box around the tips */
#define SHADES 256

/* Upward, and out to eight sides, as steps between cells. */
static const int rays[][3] = {{0, 1, 0}, {1, 1, 0},  {-1, 1, 0}, {0, 1, 1},  {0, 1, -1},
                              {1, 0, 1}, {1, 0, -1}, {-1, 0, 1}, {-1, 0, -1}};

typedef struct TipGrid {
    Vec3 low, cells_per_metre;
    float tips[GRID][GRID][GRID];
    float usual; /* tips in a cell that has any */
} TipGrid;

typedef struct Cell {
    int x, y, z;
} Cell;

static Vec3 leafy_middle(const Shoots *shoots, const Shoot *shoot) {
    const float distance = shoot->length - 0.3f * shoot_leafy_length(shoots, shoot);
    return shoot_at(shoots, shoot, distance).position;
}

static Cell cell_at(const TipGrid *grid, Vec3 place) {
    const Vec3 at = vec3_mul(vec3_sub(place, grid->low), grid->cells_per_metre);
    return (Cell){MIN((int)at.x, GRID - 1), MIN((int)at.y, GRID - 1), MIN((int)at.z, GRID - 1)};
}

static void fill_grid(TipGrid *grid, const Shoots *shoots) {
    Vec3 high = grid->low = leafy_middle(shoots, &shoots->list.items[0]);
    for (size_t i = 1; i < shoots->list.count; i++) {
        const Vec3 place = leafy_middle(shoots, &shoots->list.items[i]);
        grid->low = vec3_min(grid->low, place);
        high = vec3_max(high, place);
    }
    const Vec3 size = vec3_max(vec3_sub(high, grid->low), vec3(0.01f, 0.01f, 0.01f));
    grid->cells_per_metre = vec3(GRID / size.x, GRID / size.y, GRID / size.z);
    size_t filled = 0;
    for (size_t i = 0; i < shoots->list.count; i++) {
        const Cell cell = cell_at(grid, leafy_middle(shoots, &shoots->list.items[i]));
        filled += grid->tips[cell.x][cell.y][cell.z] == 0.0f;
        grid->tips[cell.x][cell.y][cell.z] += 1.0f;
    }
    grid->usual = (float)shoots->list.count / (float)MAX(filled, 1);
}

static bool in_grid(Cell cell) {
    return MIN(cell.x, MIN(cell.y, cell.z)) >= 0 && MAX(cell.x, MAX(cell.y, cell.z)) < GRID;
}

/* From 0 in the dark to SHADES - 1 in the open. A little chance breaks ties. */
static uint8_t light_on(const TipGrid *grid, const Shoots *shoots, const Shoot *shoot) {
    const float chance_share = 0.1f;
    const Cell start = cell_at(grid, leafy_middle(shoots, shoot));
    float light = 0.0f;
    for (size_t i = 0; i < COUNT_OF(rays); i++) {
        float passed = -0.75f * grid->tips[start.x][start.y][start.z]; /* most are beside it */
        for (Cell at = start; in_grid(at);
             at = (Cell){at.x + rays[i][0], at.y + rays[i][1], at.z + rays[i][2]}) {
            passed += grid->tips[at.x][at.y][at.z];
        }
        const float depth = passed / grid->usual;
        light += 1.0f / (1.0f + depth * depth);
    }
    const size_t count = COUNT_OF(rays);
    return to_byte(lerpf(light / (float)count, (float)hash_unit(~shoot->seed), chance_share));
}

/* The least light that a shoot can live on, if at most so many are to die. */
static int least_light(const size_t counts[SHADES], size_t dying) {
    int shade = 0;
    for (size_t darker = counts[0]; darker <= dying && shade < SHADES - 1;) {
        darker += counts[++shade];
    }
    return shade;
}

bool shedding_apply(Shoots *shoots, weald_error *error) {
    const size_t count = shoots->list.count;
    uint8_t *lights = allocate(count, sizeof *lights, error);
    if (!lights) {
        return false;
    }
    TipGrid grid = {0};
    fill_grid(&grid, shoots);
    size_t counts[SHADES] = {0};
    for (size_t i = 0; i < count; i++) {
        lights[i] = light_on(&grid, shoots, &shoots->list.items[i]);
        counts[lights[i]]++;
    }
    const int least = least_light(counts, (size_t)(shoots->def->crown.shedding * (double)count));
    for (size_t i = count; i-- > 0;) {
        Shoot *shoot = &shoots->list.items[i];
        shoot->leafy = lights[i] >= least || shoot->level == 0;
        shoot->alive |= shoot->leafy;
        if (shoot->alive && shoot->parent != NO_BRANCH) {
            shoots->list.items[shoot->parent].alive = true;
        }
    }
    free(lights);
    return true;
}
