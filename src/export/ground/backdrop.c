/* The land is rings about the export, ever farther apart. Each ring is four rows of vertices. */
#include "export/ground/backdrop.h"

#include "assets/textures/noise_texture.h"
#include "base/region.h"
#include "sky/snow.h"
#include "world/placement/canopy.h"
#include "world/season/wood_season.h"

#define REACH 3072.0             /* m past the export's edge */
#define LEAST_SPACING 3.0        /* m between the vertices of the first ring */
#define MOST_FIRST_VERTICES 64.0 /* along its longer side */
#define SPACING_GROWTH 0.07      /* m more for each m out */
#define RING_SPACING 2.8         /* from ring to ring, over that from vertex to vertex */

#define TEXELS 256      /* along its picture */
#define INNER_SHARE 0.2 /* of that, which lies over the export itself */
#define MEAN_TEXELS 128 /* along the picture of a material that is painted only for its mean */

/* The far woods, as the ground's shaders paint them. */
#define TRACT_METRES 2048.0 /* across one repeat of the noise */
#define WOOD_EDGE 0.03      /* half of its width, in the noise's level */
#define WOOD_THINS 0.2      /* share of the ground that is wooded, under which woods fade */
#define THINNEST_WOOD 0.05  /* the shade under it */
#define CLOSED_WOOD 0.45
#define WOODS_START 20.0 /* m past the ground's edge */
static const Vec3 crowns_color = {0.036f, 0.081f, 0.018f};

/* Some vertices that lie in order along one side of a ring. */
typedef struct Row {
    uint32_t first, count;
} Row;

typedef struct RingBuilder {
    const Ground *ground;
    weald_region inner;
    SurfaceMesh *land;
    weald_error *error;
} RingBuilder;

/* Along one axis of the picture, from 0 to 1. Texels are closer near the export. */
static double picture_share(double at, double low, double high) {
    const double outer_share = 0.5 * (1.0 - INNER_SHARE);
    const double within = clamp(at, low, high);
    const double past = outer_share * sqrt(fabs(at - within) / REACH);
    return outer_share + INNER_SHARE * (within - low) / (high - low) + (at < low ? -past : past);
}

/* The inverse, for the middle of a texel. */
static double texel_place(int texel, double low, double high) {
    const double outer_share = 0.5 * (1.0 - INNER_SHARE);
    const double share = (texel + 0.5) / TEXELS - outer_share;
    const double within = clamp(share, 0.0, INNER_SHARE);
    const double past = (share - within) / outer_share;
    return lerp(low, high, within / INNER_SHARE) + REACH * past * fabs(past);
}

static bool add_vertex(RingBuilder *rings, DVec3 place) {
    const weald_region inner = rings->inner;
    const SurfaceVertex vertex = {
        .position = to_vec3(place),
        .uv = {(float)picture_share(place.x, inner.x0, inner.x1),
               (float)picture_share(place.z, inner.z0, inner.z1)},
    };
    return ARRAY_PUSH(&rings->land->vertices, vertex, rings->error);
}

/* Clockwise from above. Side i runs from corner i to the next. */
static Point corner_of(weald_region region, int corner) {
    corner %= 4;
    return (Point){corner == 1 || corner == 2 ? region.x1 : region.x0,
                   corner >= 2 ? region.z1 : region.z0};
}

static int compare_along_x(const void *first, const void *second) {
    const float a = ((const SurfaceVertex *)first)->position.x;
    const float b = ((const SurfaceVertex *)second)->position.x;
    return (a > b) - (a < b);
}

static int compare_along_z(const void *first, const void *second) {
    const float a = ((const SurfaceVertex *)first)->position.z;
    const float b = ((const SurfaceVertex *)second)->position.z;
    return (a > b) - (a < b);
}

static int compare_against_x(const void *first, const void *second) {
    return -compare_along_x(first, second);
}

static int compare_against_z(const void *first, const void *second) {
    return -compare_along_z(first, second);
}

/* The ground's own vertices along one side, so that no crack shows. Shared ones come twice. */
static bool add_ground_row(RingBuilder *rings, const GroundMesh *ground, int side, Row *row) {
    static int (*const orders[])(const void *, const void *) = {
        compare_along_x, compare_along_z, compare_against_x, compare_against_z};
    const double on_side = 1e-5; /* m */
    const Point corner = corner_of(rings->inner, side);
    row->first = (uint32_t)rings->land->vertices.count;
    bool added = true;
    for (const GroundPiece *piece = ground->pieces; piece < ground->pieces + ground->count;
         piece++) {
        for (size_t i = 0; added && i < piece->land.vertices.count; i++) {
            const DVec3 place = dvec3_add(to_dvec3(piece->land.vertices.items[i].position),
                                          dvec3(piece->origin.x, 0.0, piece->origin.z));
            const double off = side % 2 == 0 ? place.z - corner.z : place.x - corner.x;
            added = fabs(off) > on_side || add_vertex(rings, place);
        }
    }
    row->count = (uint32_t)rings->land->vertices.count - row->first;
    if (row->count > 0) {
        qsort(&rings->land->vertices.items[row->first], row->count, sizeof(SurfaceVertex),
              orders[side]);
    }
    return added;
}

static bool add_row(RingBuilder *rings, double distance, double spacing, int side, Row *row) {
    const weald_region ring = region_widen(rings->inner, distance);
    const Point from = corner_of(ring, side);
    const Point to = corner_of(ring, side + 1);
    const uint32_t steps = (uint32_t)ceil(point_distance(from, to) / spacing);
    *row = (Row){(uint32_t)rings->land->vertices.count, steps + 1};
    const Ground ground = ground_blurred(rings->ground, spacing);
    bool added = true;
    for (uint32_t i = 0; added && i <= steps; i++) {
        const Point place = i == steps ? to
                                       : (Point){lerp(from.x, to.x, (double)i / steps),
                                                 lerp(from.z, to.z, (double)i / steps)};
        added = add_vertex(rings, dvec3(place.x, ground_shape(&ground, place.x, place.z), place.z));
    }
    return added;
}

/* How far along its row a vertex lies, from 0 to 1. */
static float share_along(const SurfaceMesh *land, Row row, uint32_t step) {
    const SurfaceVertex *vertices = &land->vertices.items[row.first];
    const Vec3 whole = vec3_sub(vertices[row.count - 1].position, vertices[0].position);
    const Vec3 part = vec3_sub(vertices[step].position, vertices[0].position);
    return (part.x + part.z) / (whole.x + whole.z);
}

/* Fills the strip between two rows, stepping along whichever is behind. */
static bool join_rows(RingBuilder *rings, Row inner, Row outer) {
    SurfaceMesh *land = rings->land;
    uint32_t in = 0;
    uint32_t out = 0;
    bool joined = true;
    while (joined && inner.count > 0 && (in + 1 < inner.count || out + 1 < outer.count)) {
        const uint32_t corners[] = {inner.first + in, outer.first + out};
        const bool steps_in = out + 1 == outer.count ||
                              (in + 1 < inner.count && share_along(land, inner, in + 1) <=
                                                           share_along(land, outer, out + 1));
        const uint32_t next = steps_in ? inner.first + ++in : outer.first + ++out;
        const bool is_repeat =
            steps_in && share_along(land, inner, in) == share_along(land, inner, in - 1);
        joined = is_repeat || (ARRAY_PUSH(&land->indices, corners[0], rings->error) &&
                               ARRAY_PUSH(&land->indices, next, rings->error) &&
                               ARRAY_PUSH(&land->indices, corners[1], rings->error));
    }
    return joined;
}

static bool add_side(RingBuilder *rings, const GroundMesh *ground, int side) {
    const weald_region inner = rings->inner;
    const double longer = MAX(inner.x1 - inner.x0, inner.z1 - inner.z0);
    const double first_spacing = MAX(LEAST_SPACING, longer / MOST_FIRST_VERTICES);
    Row last;
    bool added = add_ground_row(rings, ground, side, &last);
    double distance = 0.0;
    double step = first_spacing;
    while (added && distance < REACH) {
        distance = MIN(distance + step, REACH);
        const double spacing = first_spacing + SPACING_GROWTH * distance;
        step = RING_SPACING * spacing;
        Row row;
        added = add_row(rings, distance, spacing, side, &row) && join_rows(rings, last, row);
        last = row;
    }
    return added;
}

/* Over about as far as the vertices are apart there. */
static Vec3 far_normal(const Ground *ground, weald_region inner, Vec3 place) {
    const double distance =
        point_distance(region_nearest(inner, place.x, place.z), (Point){place.x, place.z});
    const double step = 0.5 * (LEAST_SPACING + SPACING_GROWTH * distance);
    const double fall_x = ground_shape(ground, place.x - step, place.z) -
                          ground_shape(ground, place.x + step, place.z);
    const double fall_z = ground_shape(ground, place.x, place.z - step) -
                          ground_shape(ground, place.x, place.z + step);
    return vec3_normalize(to_vec3(dvec3(fall_x, 2.0 * step, fall_z)));
}

bool backdrop_make_meshes(Backdrop *backdrop, const World *world, const GroundMesh *ground,
                          weald_region inner, weald_error *error) {
    SurfaceMesh *land = &backdrop->land;
    RingBuilder rings = {&world->ground, inner, land, error};
    backdrop->region = region_widen(inner, REACH);
    bool made = true;
    for (int side = 0; made && side < 4; side++) {
        made = add_side(&rings, ground, side);
    }
    for (size_t i = 0; made && i < land->vertices.count; i++) {
        land->vertices.items[i].normal =
            far_normal(&world->ground, inner, land->vertices.items[i].position);
    }
    return made && surface_mesh_compact(land, error) &&
           surface_mesh_flood(&backdrop->water, land, &world->ground, (Flood){0}, error);
}

typedef struct Painter {
    GroundMaps maps; /* whose pixels are those of the picture, and not evenly spread */
    double xs[TEXELS], zs[TEXELS];
    float heights[TEXELS][TEXELS];
    Image noise;
} Painter;

static bool sample_heights(void *context, size_t row, weald_error *error) {
    (void)error;
    Painter *painter = context;
    for (int column = 0; column < TEXELS; column++) {
        painter->heights[row][column] = (float)ground_shape(&painter->maps.world->ground,
                                                            painter->xs[column], painter->zs[row]);
    }
    return true;
}

static bool survey_row(void *context, size_t index, weald_error *error) {
    (void)error;
    const Painter *painter = context;
    const int row = (int)index;
    const int above = MAX(row - 1, 0);
    const int below = MIN(row + 1, TEXELS - 1);
    for (int column = 0; column < TEXELS; column++) {
        const int left = MAX(column - 1, 0);
        const int right = MIN(column + 1, TEXELS - 1);
        const Point span = {painter->xs[right] - painter->xs[left],
                            painter->zs[below] - painter->zs[above]};
        const double fall_x = (painter->heights[row][left] - painter->heights[row][right]) / span.x;
        const double fall_z =
            (painter->heights[above][column] - painter->heights[below][column]) / span.z;
        GroundSite site = {
            .place = {painter->xs[column], painter->zs[row]},
            .spot = {painter->heights[row][column],
                     vec3_normalize(to_vec3(dvec3(fall_x, 1.0, fall_z)))},
            .blur = 0.5 * MAX(span.x, span.z),
        };
        const bool is_in_bounds =
            region_holds(ground_bounds(&painter->maps.world->ground), site.place.x, site.place.z);
        site.shelter = is_in_bounds ? canopy_shelter(painter->maps.world, site.place, site.spot)
                                    : (Shelter){.clearance = STAND_CLEARANCE};
        const Cover cover =
            cover_unmasked(painter->maps.world, site.shelter, site.place, site.spot);
        ground_maps_store(&painter->maps, index * TEXELS + (size_t)column, &site, cover);
    }
    return true;
}

/* The share of a texel that is the crowns of trees. */
static double wooded_share(const Painter *painter, int column, int row) {
    const Ground *ground = &painter->maps.world->ground;
    const Point place = {painter->xs[column], painter->zs[row]};
    if (painter->heights[row][column] < ground->still_level) {
        return 0.0;
    }
    const double shade = 1.0 - ground_map(&painter->maps, MAP_SKY)[row * TEXELS + column] / 255.0;
    const double past =
        point_distance(region_nearest(ground_bounds(ground), place.x, place.z), place);
    const double woods = lerp(smoothstep(THINNEST_WOOD, CLOSED_WOOD, shade),
                              ground->terrain.backdrop_woods, smoothstep(0.0, WOODS_START, past));
    const int x =
        (int)(wrap(place.x / TRACT_METRES, 1.0) * NOISE_TEXTURE_SIZE) % NOISE_TEXTURE_SIZE;
    const int y =
        (int)(wrap(place.z / TRACT_METRES, 1.0) * NOISE_TEXTURE_SIZE) % NOISE_TEXTURE_SIZE;
    const double tract = image_texel(&painter->noise, x, y)[0] / 255.0;
    return smoothstep(-WOOD_EDGE, WOOD_EDGE, woods - tract) * smoothstep(0.0, WOOD_THINS, woods);
}

/* Of far woods, with the snow that their crowns hold. */
static Vec3 woods_color(const World *world) {
    const double seen = 0.3; /* of that snow, among the shade between crowns */
    const SnowSite site = {weather_fresh_snow(&world->def.weather), 0.5, .sky = 0.5};
    const Vec3 leaves = vec3_mul(crowns_color, wood_season(world).mean);
    return vec3_lerp(leaves, SNOW_COLOR, (float)(seen * snow_on_crown(site)));
}

static void mark_woods(Backdrop *backdrop, int column, int row, bool is_wooded) {
    uint8_t *texel = image_texel(&backdrop->woods, column, row);
    texel[0] = texel[1] = texel[2] = is_wooded ? UINT8_MAX : 0;
    texel[3] = UINT8_MAX;
    backdrop->has_woods |= is_wooded;
}

bool backdrop_paint(Backdrop *backdrop, GroundColors *colors, weald_region inner,
                    weald_error *error) {
    const World *world = colors->world;
    Painter *painter = allocate(1, sizeof *painter, error);
    if (!painter) {
        return false;
    }
    painter->maps = (GroundMaps){.world = world, .columns = TEXELS, .rows = TEXELS};
    for (int i = 0; i < TEXELS; i++) {
        painter->xs[i] = texel_place(i, inner.x0, inner.x1);
        painter->zs[i] = texel_place(i, inner.z0, inner.z1);
    }
    const bool painted =
        ground_maps_allocate(&painter->maps, error) &&
        jobs_run(world->jobs, TEXELS, sample_heights, painter, error) &&
        jobs_run(world->jobs, TEXELS, survey_row, painter, error) &&
        ground_colors_paint(colors, world, ground_maps_slots(&painter->maps), MEAN_TEXELS, error) &&
        paint_noise_texture(&painter->noise, error) &&
        image_create(&backdrop->color, TEXELS, TEXELS, error) &&
        image_create(&backdrop->woods, TEXELS, TEXELS, error);
    const Vec3 crowns = woods_color(world);
    for (int pixel = 0; painted && pixel < TEXELS * TEXELS; pixel++) {
        const int column = pixel % TEXELS;
        const int row = pixel / TEXELS;
        const Vec3 open = ground_color_at(colors, &painter->maps, (size_t)pixel, 0.0f);
        const float wooded = (float)wooded_share(painter, column, row);
        ground_color_store(colors, vec3_lerp(open, crowns, wooded),
                           image_texel(&backdrop->color, column, row));
        mark_woods(backdrop, column, row, wooded > 0.5f);
    }
    ground_maps_release(&painter->maps);
    image_release(&painter->noise);
    free(painter);
    return painted;
}

void backdrop_release(Backdrop *backdrop) {
    surface_mesh_release(&backdrop->land);
    surface_mesh_release(&backdrop->water);
    image_release(&backdrop->color);
    image_release(&backdrop->woods);
}
