#include "land/height/user_land.h"

#include "land/height/heightmap.h"

#define RANGE_LEVELS 9
#define RANGE_SIDE (1 << (RANGE_LEVELS - 1))
#define RIM_SIDE 256    /* samples along each edge */
#define MESH_INSET 1e-4 /* of its width */
#define RIM_SAMPLES (4 * RIM_SIDE)

struct UserLand {
    atomic_size_t owners;
    HeightGrid grid; /* of a mesh, this is only for its gaps */
    MeshSurface mesh;
    /* The heights within ever larger squares. Each level has half as many across as the last. */
    HeightRange *ranges[RANGE_LEVELS];
    /* Running sums of the heights round the edge, from the corner at -X -Z toward +X. */
    double rim_sums[RIM_SAMPLES + 1];
    HeightRange rim_range;
};

weald_region user_land_bounds(const UserLand *land) {
    return land->grid.bounds;
}

const MeshSurface *user_land_mesh(const UserLand *land) {
    return land->mesh.facets.count > 0 ? &land->mesh : NULL;
}

/* The place at shares of the way across and down the bounds, and the reverse. */
static Point place_at(const UserLand *land, double across, double down) {
    const weald_region *bounds = &land->grid.bounds;
    return (Point){lerp(bounds->x0, bounds->x1, across), lerp(bounds->z0, bounds->z1, down)};
}

static Point shares_at(const UserLand *land, double x, double z) {
    const weald_region *bounds = &land->grid.bounds;
    return (Point){saturate((x - bounds->x0) / (bounds->x1 - bounds->x0)),
                   saturate((z - bounds->z0) / (bounds->z1 - bounds->z0))};
}

double user_land_grain(const UserLand *land) {
    const double area = region_area(land->grid.bounds);
    const double pixels = (double)MAX(land->grid.columns - 1, 1) * MAX(land->grid.rows - 1, 1);
    return sqrt(area / (user_land_mesh(land) ? 0.5 * (double)land->mesh.facets.count : pixels));
}

static double height_within(const UserLand *land, Point place) {
    GroundSpot spot = {0};
    return user_land_mesh(land) && mesh_surface_top(&land->mesh, place.x, place.z, &spot)
               ? spot.height
               : height_grid_at(&land->grid, place.x, place.z);
}

/* ---- Beyond the edge ---- */

/* The nearest place that the land beyond carries on from. A mesh is often a block, whose walls and
 * floor reach its very edge, so that is a little way in. */
static Point nearest_within(const UserLand *land, Point place) {
    const weald_region bounds = land->grid.bounds;
    const double inset = user_land_mesh(land) ? MESH_INSET : 0.0;
    const double narrowest = MIN(bounds.x1 - bounds.x0, bounds.z1 - bounds.z0);
    return region_nearest(region_widen(bounds, -inset * narrowest), place.x, place.z);
}

static void survey_rim(UserLand *land) {
    land->rim_range = NO_HEIGHTS;
    for (int i = 0; i < RIM_SAMPLES; i++) {
        const double along = (i % RIM_SIDE + 0.5) / RIM_SIDE;
        const Point on_side[] = {{along, 0}, {1, along}, {1 - along, 1}, {0, 1 - along}};
        const Point shares = on_side[i / RIM_SIDE];
        const double height =
            height_within(land, nearest_within(land, place_at(land, shares.x, shares.z)));
        land->rim_sums[i + 1] = land->rim_sums[i] + height;
        land->rim_range = heights_union(land->rim_range, (HeightRange){height, height});
    }
}

/* How many samples round the rim a place on it is, from its shares across and down. */
static double way_round(Point shares) {
    const bool on_first_half = shares.z == 0.0 || shares.x == 1.0;
    return RIM_SIDE * (on_first_half ? shares.x + shares.z : 4.0 - shares.x - shares.z);
}

static double rim_sum_to(const UserLand *land, double way) {
    const double laps = floor(way / RIM_SAMPLES);
    const double rest = way - laps * RIM_SAMPLES;
    const int sample = MIN((int)rest, RIM_SAMPLES - 1);
    return laps * land->rim_sums[RIM_SAMPLES] +
           lerp(land->rim_sums[sample], land->rim_sums[sample + 1], rest - sample);
}

/* The mean height within `reach` samples each way. One width would leave creases. */
static double rim_mean(const UserLand *land, double way, double reach) {
    const int width_count = 4;
    double mean = 0.0;
    for (int i = 1; i <= width_count; i++) {
        const double half = MIN(reach * i / width_count, 0.5 * RIM_SAMPLES);
        mean += (rim_sum_to(land, way + half) - rim_sum_to(land, way - half)) / (2.0 * half);
    }
    return mean / width_count;
}

/* Farther out, the land is the mean of ever more of the edge, so the edge's bumps die away. */
double user_land_height(const UserLand *land, double x, double z) {
    const weald_region *bounds = &land->grid.bounds;
    const Point edge = nearest_within(land, (Point){x, z});
    if (x >= bounds->x0 && x <= bounds->x1 && z >= bounds->z0 && z <= bounds->z1) {
        return height_within(land, edge);
    }
    const double spacing = 2.0 * (bounds->x1 - bounds->x0 + bounds->z1 - bounds->z0) / RIM_SAMPLES;
    const double beyond = point_distance((Point){x, z}, edge) / spacing;
    const double mean = rim_mean(land, way_round(shares_at(land, x, z)), 1.0 + 3.0 * beyond);
    return beyond < 1.0 ? lerp(height_within(land, edge), mean, smoothstep(0.0, 1.0, beyond))
                        : mean;
}

/* ---- Ranges of height ---- */

static HeightRange measure_square(const UserLand *land, int column, int row) {
    const Point from = place_at(land, (double)column / RANGE_SIDE, (double)row / RANGE_SIDE);
    const Point to = place_at(land, (column + 1.0) / RANGE_SIDE, (row + 1.0) / RANGE_SIDE);
    const weald_region region = {from.x, from.z, to.x, to.z};
    const HeightRange range = height_grid_range(&land->grid, region);
    return user_land_mesh(land) ? heights_union(range, mesh_surface_range(&land->mesh, region))
                                : range;
}

/* Of the squares from `first` to `last`, which are whole numbers of them across and down. */
static HeightRange range_of_squares(const UserLand *land, int level, Point first, Point last) {
    const int side = RANGE_SIDE >> level;
    HeightRange range = NO_HEIGHTS;
    for (int row = MIN((int)first.z, side - 1); row <= MIN((int)last.z, side - 1); row++) {
        for (int column = MIN((int)first.x, side - 1); column <= MIN((int)last.x, side - 1);
             column++) {
            range = heights_union(range, land->ranges[level][row * side + column]);
        }
    }
    return range;
}

static bool survey_ranges(UserLand *land, weald_error *error) {
    for (int level = 0; level < RANGE_LEVELS; level++) {
        const int side = RANGE_SIDE >> level;
        HeightRange *range = allocate((size_t)side * (size_t)side, sizeof *range, error);
        land->ranges[level] = range;
        if (!range) {
            return false;
        }
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                const Point first = {2.0 * column, 2.0 * row};
                const Point last = {first.x + 1.0, first.z + 1.0};
                *range++ = level == 0 ? measure_square(land, column, row)
                                      : range_of_squares(land, level - 1, first, last);
            }
        }
    }
    return true;
}

HeightRange user_land_range(const UserLand *land, weald_region region) {
    const double most_across = 3.0; /* squares */
    const Point from = shares_at(land, region.x0, region.z0);
    const Point to = shares_at(land, region.x1, region.z1);
    int level = 0;
    while (MAX(to.x - from.x, to.z - from.z) * (RANGE_SIDE >> level) > most_across) {
        level++;
    }
    const double side = RANGE_SIDE >> level;
    const HeightRange range = range_of_squares(land, level, (Point){from.x * side, from.z * side},
                                               (Point){to.x * side, to.z * side});
    const bool is_within = MIN(from.x, from.z) > 0.0 && MAX(to.x, to.z) < 1.0;
    return is_within ? range : heights_union(range, land->rim_range);
}

/* ---- Making it ---- */

static bool read_heightmap(UserLand *land, const TerrainDef *terrain, weald_error *error) {
    const Bitmap *image = terrain->heightmap;
    if (!image) {
        return FAIL(error, "terrain.kind is heightmap, but terrain.heightmap names no image");
    }
    if (terrain->size == 0.0) {
        return FAIL(error, "terrain.size is 0, which is endless; expected the heightmap's width");
    }
    return heightmap_read(&land->grid, terrain, error);
}

static Facet facet_of(const TerrainDef *terrain, size_t first_index) {
    Facet facet;
    for (size_t i = 0; i < COUNT_OF(facet.corners); i++) {
        const Vec3 at = model_position(terrain->mesh, terrain->mesh->indices[first_index + i]);
        facet.corners[i] = terrain->up == UP_Z ? vec3(at.x, at.z, -at.y) : at;
    }
    return facet;
}

static bool read_mesh(UserLand *land, const TerrainDef *terrain, weald_error *error) {
    const Model *model = terrain->mesh;
    if (!model) {
        return FAIL(error, "terrain.kind is mesh, but terrain.mesh names no model");
    }
    const Vec3 low = model->low;
    const Vec3 high = model->high;
    if (MAX(high.x, MAX(high.y, high.z)) > WORLD_REACH ||
        MIN(low.x, MIN(low.y, low.z)) < -WORLD_REACH) {
        return FAIL(error, "terrain.mesh reaches past the limit of %.0f m from the origin",
                    WORLD_REACH);
    }
    for (size_t i = 0; i < model->index_count; i += 3) {
        if (!mesh_surface_add(&land->mesh, facet_of(terrain, i), error)) {
            return false;
        }
    }
    if (land->mesh.facets.count == 0) {
        return FAIL(
            error,
            "terrain.mesh has no surface that faces up; if its up is %s, set terrain.up to that",
            terrain->up == UP_Y ? "z" : "y");
    }
    return mesh_surface_finish(&land->mesh, error) &&
           mesh_surface_fill(&land->mesh, &land->grid, error);
}

UserLand *user_land_create(const TerrainDef *terrain, weald_error *error) {
    UserLand *land = allocate(1, sizeof *land, error);
    if (!land) {
        return NULL;
    }
    atomic_init(&land->owners, 1);
    const bool read = terrain->kind == TERRAIN_MESH ? read_mesh(land, terrain, error)
                                                    : read_heightmap(land, terrain, error);
    if (!read || !survey_ranges(land, error)) {
        user_land_release(land);
        return NULL;
    }
    survey_rim(land);
    return land;
}

UserLand *user_land_share(UserLand *land) {
    land->owners++;
    return land;
}

void user_land_release(UserLand *land) {
    if (!land || --land->owners > 0) {
        return;
    }
    for (int level = 0; level < RANGE_LEVELS; level++) {
        free(land->ranges[level]);
    }
    mesh_surface_release(&land->mesh);
    free(land->grid.levels);
    free(land);
}
