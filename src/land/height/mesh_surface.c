#include "land/height/mesh_surface.h"

#define MOST_BINS_ACROSS 1024
#define LEAST_UPRIGHT 1e-4 /* the y of a normal; below it a triangle is a wall */
#define SEAM 1e-6 /* of a triangle's size: how far past its edge it counts, against cracks */
#define FILL_SIDE 257

typedef struct BinRange {
    int first_column, last_column, first_row, last_row;
} BinRange;

static DVec3 corner_of(const Facet *facet, int index) {
    return to_dvec3(facet->corners[index]);
}

/* Twice as long as the facet's area. */
static DVec3 facet_normal(const Facet *facet) {
    const DVec3 first = corner_of(facet, 0);
    return dvec3_cross(dvec3_sub(corner_of(facet, 1), first),
                       dvec3_sub(corner_of(facet, 2), first));
}

static weald_region facet_region(const Facet *facet) {
    weald_region region = region_square(facet->corners[0].x, facet->corners[0].z, 0.0);
    for (int i = 1; i < 3; i++) {
        region = region_union(region, region_square(facet->corners[i].x, facet->corners[i].z, 0.0));
    }
    return region;
}

static HeightRange facet_heights(const Facet *facet) {
    const Vec3 *at = facet->corners;
    return (HeightRange){MIN(at[0].y, MIN(at[1].y, at[2].y)), MAX(at[0].y, MAX(at[1].y, at[2].y))};
}

bool mesh_surface_add(MeshSurface *surface, Facet facet, weald_error *error) {
    const DVec3 normal = facet_normal(&facet);
    if (!(fabs(normal.y) > LEAST_UPRIGHT * dvec3_length(normal))) {
        return true;
    }
    if (surface->facets.count == 0) {
        surface->bounds = facet_region(&facet);
        surface->heights = NO_HEIGHTS;
    }
    surface->bounds = region_union(surface->bounds, facet_region(&facet));
    surface->heights = heights_union(surface->heights, facet_heights(&facet));
    return ARRAY_PUSH(&surface->facets, facet, error);
}

/* ---- Bins ---- */

static int bin_along(double place, double from, double to, int side) {
    return (int)clamp((place - from) / (to - from) * side, 0.0, side - 1.0);
}

static BinRange bins_under(const MeshSurface *surface, weald_region region) {
    const weald_region *bounds = &surface->bounds;
    return (BinRange){
        .first_column = bin_along(region.x0, bounds->x0, bounds->x1, surface->side),
        .last_column = bin_along(region.x1, bounds->x0, bounds->x1, surface->side),
        .first_row = bin_along(region.z0, bounds->z0, bounds->z1, surface->side),
        .last_row = bin_along(region.z1, bounds->z0, bounds->z1, surface->side),
    };
}

static uint32_t bin_start(const MeshSurface *surface, int bin) {
    return bin > 0 ? surface->bin_ends[bin - 1] : 0;
}

static double count_filings(const MeshSurface *surface) {
    double count = 0.0;
    for (size_t i = 0; i < surface->facets.count; i++) {
        const BinRange bins = bins_under(surface, facet_region(&surface->facets.items[i]));
        count +=
            (bins.last_column - bins.first_column + 1.0) * (bins.last_row - bins.first_row + 1.0);
    }
    return count;
}

/* Adds each facet to its bins' counts, and stores it too once there is room. */
static void file_facets(MeshSurface *surface) {
    for (size_t i = 0; i < surface->facets.count; i++) {
        const BinRange bins = bins_under(surface, facet_region(&surface->facets.items[i]));
        for (int row = bins.first_row; row <= bins.last_row; row++) {
            for (int column = bins.first_column; column <= bins.last_column; column++) {
                const uint32_t slot = surface->bin_ends[row * surface->side + column]++;
                if (surface->filed) {
                    surface->filed[slot] = (uint32_t)i;
                }
            }
        }
    }
}

bool mesh_surface_finish(MeshSurface *surface, weald_error *error) {
    /* About a bin to a facet, but fewer if long facets would each be filed many times. */
    const double count = (double)surface->facets.count;
    const double most_filings = 8.0 * count + 1e6;
    surface->side = MIN((int)sqrt(count), MOST_BINS_ACROSS);
    while (count_filings(surface) > most_filings) {
        surface->side /= 2;
    }
    const int bin_count = surface->side * surface->side;
    surface->bin_ends = allocate(bin_count, sizeof *surface->bin_ends, error);
    if (!surface->bin_ends) {
        return false;
    }
    file_facets(surface);
    uint32_t total = 0;
    for (int bin = 0; bin < bin_count; bin++) {
        total += surface->bin_ends[bin];
        surface->bin_ends[bin] = total - surface->bin_ends[bin];
    }
    surface->filed = allocate(total, sizeof *surface->filed, error);
    if (!surface->filed) {
        return false;
    }
    file_facets(surface);
    return true;
}

/* ---- Questions ---- */

/* The height of a facet's plane at a place. Returns whether the place is within the facet. */
static bool facet_height(const Facet *facet, double x, double z, double *height) {
    const DVec3 first = corner_of(facet, 0);
    const DVec3 a = dvec3_sub(corner_of(facet, 1), first);
    const DVec3 b = dvec3_sub(corner_of(facet, 2), first);
    const double area = a.x * b.z - a.z * b.x;
    const double along_a = ((x - first.x) * b.z - (z - first.z) * b.x) / area;
    const double along_b = ((z - first.z) * a.x - (x - first.x) * a.z) / area;
    *height = first.y + along_a * a.y + along_b * b.y;
    return along_a >= -SEAM && along_b >= -SEAM && along_a + along_b <= 1.0 + SEAM;
}

bool mesh_surface_top(const MeshSurface *surface, double x, double z, GroundSpot *spot) {
    const BinRange bins = bins_under(surface, region_square(x, z, 0.0));
    const int bin = bins.first_row * surface->side + bins.first_column;
    const Facet *top = NULL;
    for (uint32_t i = bin_start(surface, bin); i < surface->bin_ends[bin]; i++) {
        const Facet *facet = &surface->facets.items[surface->filed[i]];
        double height = 0.0;
        if (facet_height(facet, x, z, &height) && (!top || height > spot->height)) {
            top = facet;
            spot->height = height;
        }
    }
    if (top) {
        const DVec3 normal = facet_normal(top);
        spot->normal = to_vec3(dvec3_normalize(dvec3_scale(normal, copysign(1.0, normal.y))));
    }
    return top != NULL;
}

/* Its plane bounds a large facet better than its corners do. */
static HeightRange facet_range(const Facet *facet, weald_region region) {
    HeightRange plane = NO_HEIGHTS;
    for (int corner = 0; corner < 4; corner++) {
        double height = 0.0;
        facet_height(facet, corner % 2 ? region.x1 : region.x0, corner / 2 ? region.z1 : region.z0,
                     &height);
        plane = heights_union(plane, (HeightRange){height, height});
    }
    const HeightRange own = facet_heights(facet);
    const HeightRange both = {MAX(plane.low, own.low), MIN(plane.high, own.high)};
    return both.low <= both.high ? both : NO_HEIGHTS;
}

HeightRange mesh_surface_range(const MeshSurface *surface, weald_region region) {
    const BinRange bins = bins_under(surface, region);
    HeightRange range = NO_HEIGHTS;
    for (int row = bins.first_row; row <= bins.last_row; row++) {
        const uint32_t end = surface->bin_ends[row * surface->side + bins.last_column];
        for (uint32_t i = bin_start(surface, row * surface->side + bins.first_column); i < end;
             i++) {
            const Facet *facet = &surface->facets.items[surface->filed[i]];
            range = heights_union(range, facet_range(facet, region));
        }
    }
    return range;
}

/* ---- Filling the gaps ---- */

static int level_near(const HeightGrid *grid, int column, int row) {
    const int last = FILL_SIDE - 1;
    return (int)grid->levels[MIN(MAX(row, 0), last) * FILL_SIDE + MIN(MAX(column, 0), last)];
}

/* Draws each point of a gap toward four that are `reach` points away. */
static void relax_gaps(HeightGrid *grid, const bool *in_gap, int reach) {
    for (int i = 0; i < FILL_SIDE * FILL_SIDE; i++) {
        const int column = i % FILL_SIDE;
        const int row = i / FILL_SIDE;
        if (in_gap[i]) {
            const int sum =
                level_near(grid, column - reach, row) + level_near(grid, column + reach, row) +
                level_near(grid, column, row - reach) + level_near(grid, column, row + reach);
            grid->levels[i] = (uint16_t)((sum + 2) / 4);
        }
    }
}

bool mesh_surface_fill(const MeshSurface *surface, HeightGrid *grid, weald_error *error) {
    const int count = FILL_SIDE * FILL_SIDE;
    const int passes = 16; /* at each reach */
    const weald_region bounds = surface->bounds;
    const HeightRange span = surface->heights;
    *grid = (HeightGrid){FILL_SIDE, FILL_SIDE,       allocate(count, sizeof(float), error),
                         bounds,    {0, UINT16_MAX}, span};
    bool *in_gap = grid->levels ? allocate(count, sizeof *in_gap, error) : NULL;
    if (!in_gap) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        const int row = i / FILL_SIDE;
        const double x = lerp(bounds.x0, bounds.x1, (i % FILL_SIDE) / (FILL_SIDE - 1.0));
        const double z = lerp(bounds.z0, bounds.z1, row / (FILL_SIDE - 1.0));
        GroundSpot spot = {.height = span.low};
        in_gap[i] = !mesh_surface_top(surface, x, z, &spot);
        grid->levels[i] = to_word((spot.height - span.low) / MAX(span.high - span.low, SEAM));
    }
    for (int reach = FILL_SIDE / 4; reach > 0; reach /= 2) {
        for (int pass = 0; pass < passes; pass++) {
            relax_gaps(grid, in_gap, reach);
        }
    }
    free(in_gap);
    return true;
}

void mesh_surface_release(MeshSurface *surface) {
    free(surface->facets.items);
    free(surface->bin_ends);
    free(surface->filed);
    *surface = (MeshSurface){0};
}
