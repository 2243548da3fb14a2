/* Leaves are spread over a coarse grid as a haze, and each point of the grid looks out through it
 * in a few directions. */
#include "plant/tree_sky.h"

#include "plant/tree_part.h"

#define GRID 20 /* points along each edge of the tree's box */
#define GRID_POINTS ((size_t)GRID * GRID * GRID)
#define RAYS 16

/* The share of a card's area that stops light: about a third of it is leaf, it shows half of that
 * to a ray on average, and leaves pass on some of what they catch. */
#define CARD_OPACITY 0.11f
/* The sine of its elevation: a little light comes up from the ground. */
#define LOWEST_RAY (-0.15)

typedef struct SkyGrid {
    Vec3 low;
    Vec3 spacing; /* between points */
    float *haze;  /* share of light stopped per unit of length */
    float *light; /* share of the sky that is seen */
} SkyGrid;

/* The eight points around a place, and their weights. */
typedef struct Stencil {
    size_t points[8];
    float weights[8];
} Stencil;

static size_t point_index(int x, int y, int z) {
    return ((size_t)y * GRID + (size_t)z) * GRID + (size_t)x;
}

static float to_grid(float position, float low, float spacing) {
    const float last_cell_end = GRID - 1.001f;
    return clampf((position - low) / spacing, 0.0f, last_cell_end);
}

static Stencil stencil_at(const SkyGrid *grid, Vec3 position) {
    const Vec3 at = {to_grid(position.x, grid->low.x, grid->spacing.x),
                     to_grid(position.y, grid->low.y, grid->spacing.y),
                     to_grid(position.z, grid->low.z, grid->spacing.z)};
    Stencil stencil;
    for (int corner = 0; corner < 8; corner++) {
        const int x = (int)at.x + (corner & 1);
        const int y = (int)at.y + (corner >> 1 & 1);
        const int z = (int)at.z + (corner >> 2);
        stencil.points[corner] = point_index(x, y, z);
        stencil.weights[corner] = (1.0f - fabsf(at.x - (float)x)) *
                                  (1.0f - fabsf(at.y - (float)y)) * (1.0f - fabsf(at.z - (float)z));
    }
    return stencil;
}

static void spread_leaves(SkyGrid *grid, const Skeleton *skeleton) {
    const double volume = (double)grid->spacing.x * grid->spacing.y * grid->spacing.z;
    const double per_area = CARD_OPACITY * (double)skeleton->cards_per_sprig / volume;
    for (size_t i = 0; i < skeleton->sprigs.count; i++) {
        const Sprig *sprig = &skeleton->sprigs.items[i];
        const float haze = (float)(square(sprig->size) * per_area);
        const Stencil stencil =
            stencil_at(grid, vec3_step(sprig->position, sprig->axes.y, 0.5f * sprig->size));
        for (int corner = 0; corner < 8; corner++) {
            grid->haze[stencil.points[corner]] += haze * stencil.weights[corner];
        }
    }
}

/* A spiral of directions that share the sky evenly. */
static Vec3 ray_direction(int ray) {
    const double golden_angle = PI * (3.0 - sqrt(5.0));
    const double up = lerp(LOWEST_RAY, 1.0, (ray + 0.5) / RAYS);
    const SinCos around = exact_sincos(golden_angle * ray);
    const double out = sqrt(1.0 - up * up);
    return to_vec3(dvec3(around.cos * out, up, around.sin * out));
}

static bool in_grid(Vec3 at) {
    return MIN(at.x, MIN(at.y, at.z)) >= 0.0f && MAX(at.x, MAX(at.y, at.z)) < GRID;
}

/* The haze that is passed from a point to the edge of the grid. `step` is in cells. */
static float sum_haze(const SkyGrid *grid, size_t point, Vec3 step) {
    const size_t x = point % GRID;
    const size_t z = point / GRID % GRID;
    const size_t y = point / GRID / GRID;
    const Vec3 start = vec3((float)x + 0.5f, (float)y + 0.5f, (float)z + 0.5f);
    float sum = 0.0f;
    for (Vec3 at = vec3_add(start, step); in_grid(at); at = vec3_add(at, step)) {
        sum += grid->haze[point_index((int)at.x, (int)at.y, (int)at.z)];
    }
    return sum;
}

static void gather_light(SkyGrid *grid) {
    for (int ray = 0; ray < RAYS; ray++) {
        const Vec3 direction = ray_direction(ray);
        const Vec3 step =
            vec3_normalize(vec3(direction.x / grid->spacing.x, direction.y / grid->spacing.y,
                                direction.z / grid->spacing.z));
        const float step_length = vec3_length(vec3_mul(step, grid->spacing));
        for (size_t point = 0; point < GRID_POINTS; point++) {
            /* exp(-depth) at first, with a longer tail for the light that leaves scatter. */
            const float depth = sum_haze(grid, point, step) * step_length;
            grid->light[point] += 1.0f / (RAYS * (1.0f + depth + 0.5f * depth * depth));
        }
    }
}

static void light_part(TreePart *part, const SkyGrid *grid) {
    for (size_t i = 0; i < part->vertices.count; i++) {
        TreeVertex *vertex = &part->vertices.items[i];
        const Stencil stencil = stencil_at(grid, vertex_position(vertex));
        float light = 0.0f;
        for (int corner = 0; corner < 8; corner++) {
            light += grid->light[stencil.points[corner]] * stencil.weights[corner];
        }
        vertex->sky = to_byte(light);
    }
}

bool tree_sky_bake(Tree *tree, const Skeleton *skeleton, weald_error *error) {
    float *values = allocate(2 * GRID_POINTS, sizeof *values, error);
    if (!values) {
        return false;
    }
    /* A flat tree's box is given some depth, so that its cells have a volume. */
    const Vec3 size = vec3_sub(tree->high, tree->low);
    const float least = 0.05f * MAX(MAX(size.x, size.z), skeleton->height);
    SkyGrid grid = {
        .low = tree->low,
        .spacing = vec3_scale(vec3_max(size, vec3(least, least, least)), 1.0f / (GRID - 1)),
        .haze = values,
        .light = values + GRID_POINTS,
    };
    spread_leaves(&grid, skeleton);
    gather_light(&grid);
    for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
        for (int part = 0; part < WEALD_PART_COUNT; part++) {
            light_part(&tree->levels[level].parts[part], &grid);
        }
    }
    free(values);
    return true;
}
