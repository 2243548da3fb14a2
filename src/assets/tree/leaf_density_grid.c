#include "assets/tree/leaf_density_grid.h"

#include "base/lanes.h"

#define LEAST_SIZE 1e-4f

/* A direction in which light is sought, as a step between points. */
typedef struct Ray {
    int x, y, z;
} Ray;

#define RISING_RAYS 9.0f
#define LEVEL_RAYS 8.0f

/* The eight points around a place, and the weight of each, in two planes across Z. */
typedef struct Stencil {
    Int4 points[2];
    Float4 weights[2];
} Stencil;

static int point_index(const LeafDensityGrid *grid, int x, int y, int z) {
    return (y * grid->deep + z) * grid->across + x;
}

/* A border of one point on each side stays clear, so that rays need no test for the edge. */
static int points_along(float size, float spacing) {
    return (int)(size / spacing) + 4;
}

bool leaf_density_start(LeafDensityGrid *grid, Box box, int cells, weald_error *error) {
    const Vec3 size = vec3_sub(box.high, box.low);
    const float spacing = MAX(MAX(size.x, size.y), MAX(size.z, LEAST_SIZE)) / (float)cells;
    *grid = (LeafDensityGrid){
        .low = box.low,
        .spacing = spacing,
        .across = points_along(size.x, spacing),
        .up = points_along(size.y, spacing),
        .deep = points_along(size.z, spacing),
    };
    const size_t points = (size_t)point_index(grid, 0, grid->up, 0);
    grid->density = allocate(3 * points, sizeof(float), error);
    if (!grid->density) {
        return false;
    }
    grid->light = grid->density + points;
    grid->depth = grid->light + points;
    return true;
}

static float to_grid(float offset, float spacing, int points) {
    const float short_of_border = 2.001f;
    return clampf(offset / spacing + 1.0f, 1.0f, (float)points - short_of_border);
}

static inline Stencil stencil_at(const LeafDensityGrid *grid, Vec3 place) {
    const Vec3 at = {to_grid(place.x - grid->low.x, grid->spacing, grid->across),
                     to_grid(place.y - grid->low.y, grid->spacing, grid->up),
                     to_grid(place.z - grid->low.z, grid->spacing, grid->deep)};
    const Int4 x = (int)at.x + (Int4){0, 1, 0, 1};
    const Int4 y = (int)at.y + (Int4){0, 0, 1, 1};
    const Float4 in_plane =
        (1.0f - lanes_abs(at.x - lanes_from_int(x))) * (1.0f - lanes_abs(at.y - lanes_from_int(y)));
    const int z = (int)at.z;
    const Int4 points = (y * grid->deep + z) * grid->across + x;
    return (Stencil){{points, points + grid->across},
                     {in_plane * (1.0f - fabsf(at.z - (float)z)),
                      in_plane * (1.0f - fabsf(at.z - (float)(z + 1)))}};
}

void leaf_density_add(LeafDensityGrid *grid, Vec3 place, float area) {
    const Stencil stencil = stencil_at(grid, place);
    const float density = area / (grid->spacing * grid->spacing);
    for (int plane = 0; plane < 2; plane++) {
        for (int i = 0; i < LANES; i++) {
            grid->density[stencil.points[plane][i]] += density * stencil.weights[plane][i];
        }
    }
}

/* Each point takes the depth of the next along the ray, so a row is visited after that one's. */
static void light_row(LeafDensityGrid *grid, const Ray *ray, float share, int y, int z) {
    const int to_next = point_index(grid, ray->x, ray->y, ray->z);
    const float length = sqrtf((float)(ray->x * ray->x + ray->y * ray->y + ray->z * ray->z));
    const int step = ray->x > 0 ? -1 : 1;
    int point = point_index(grid, ray->x > 0 ? grid->across - 2 : 1, y, z);
    for (int left = grid->across - 2; left > 0; left--, point += step) {
        const float depth = grid->depth[point + to_next] + length * grid->density[point + to_next];
        grid->depth[point] = depth;
        /* exp(-depth) at first, with a longer tail for the light that leaves scatter. */
        grid->light[point] += share / (1.0f + depth + 0.5f * depth * depth);
    }
}

static void light_grid(LeafDensityGrid *grid, const Ray *ray, float share) {
    for (int y = grid->up - 2; y > 0; y--) {
        for (int row = 1; row < grid->deep - 1; row++) {
            light_row(grid, ray, share, y, ray->z > 0 ? grid->deep - 1 - row : row);
        }
    }
}

void leaf_density_gather_light(LeafDensityGrid *grid, float from_above) {
    for (int x = -1; x <= 1; x++) {
        for (int z = -1; z <= 1; z++) {
            light_grid(grid, &(Ray){x, 1, z}, from_above / RISING_RAYS);
            if (x != 0 || z != 0) {
                light_grid(grid, &(Ray){x, 0, z}, (1.0f - from_above) / LEVEL_RAYS);
            }
        }
    }
}

float leaf_density_light(const LeafDensityGrid *grid, Vec3 place) {
    const Stencil stencil = stencil_at(grid, place);
    float light = 0.0f;
    for (int plane = 0; plane < 2; plane++) {
        for (int i = 0; i < LANES; i++) {
            light += grid->light[stencil.points[plane][i]] * stencil.weights[plane][i];
        }
    }
    return light;
}

void leaf_density_release(LeafDensityGrid *grid) {
    free(grid->density);
    *grid = (LeafDensityGrid){0};
}
