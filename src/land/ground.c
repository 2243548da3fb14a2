#include "land/ground.h"

#include "base/hash.h"
#include "base/noise.h"
#include "land/stream.h"

#define BACKDROP_RISE 900.0  /* m beyond the edge over which the far hills reach their height */
#define BACKDROP_SCALE 520.0 /* m from one far hill to the next */

Ground ground_make(const TerrainDef *terrain, const StreamDef *stream, uint32_t seed) {
    Ground ground = {.terrain = *terrain, .stream = *stream, .seed = hash_text(seed, "ground")};
    ground.relief = relief_make(terrain, ground.seed);
    ground.water_level = stream->enabled ? stream_level(stream) : -WORLD_REACH;
    if (is_set(terrain->lakes)) {
        /* There is one level of water, so a stream's banks rise or sink to suit the lakes. */
        ground.bank_height = terrain->lakes - ground.water_level;
        ground.water_level = terrain->lakes;
    }
    return ground;
}

/* What the sides of a valley add to its hills, `distance` m from its middle. */
static double valley_side(const TerrainDef *terrain, double distance) {
    const double height = 6.0 * terrain->height;
    const double width = 5.0 * terrain->scale;
    return terrain->kind == TERRAIN_VALLEY ? height * smoothstep(0.0, width, distance) : 0.0;
}

/* Never below 0, so that without lakes only a stream's channel lies under water. */
static double land_height(const Ground *ground, double x, double z) {
    const TerrainDef *terrain = &ground->terrain;
    if (terrain->kind == TERRAIN_FLAT) {
        return 0.0;
    }
    const double hills = relief_height(&ground->relief, terrain, x, z);
    return hills + valley_side(terrain, fabs(x - ground->stream.x));
}

/* The height of the tops of the far hills at a place. */
static double backdrop_tops(const Ground *ground, double x, double z) {
    const double edge = ground_bounds(ground).x1;
    const double beyond = sqrt(square(MAX(fabs(x) - edge, 0.0)) + square(MAX(fabs(z) - edge, 0.0)));
    return ground->terrain.backdrop * smoothstep(0.0, BACKDROP_RISE, beyond);
}

/* 0 to 1, and never level on top. */
static double backdrop_relief(const Ground *ground, double x, double z) {
    const double noise =
        noise_fractal(hash_u32(ground->seed), x / BACKDROP_SCALE, z / BACKDROP_SCALE, 4);
    return 0.5 + 0.5 * noise / sqrt(0.5 + square(noise));
}

static double backdrop_height(const Ground *ground, double x, double z) {
    const double tops = backdrop_tops(ground, x, z);
    return tops > 0.0 ? tops * backdrop_relief(ground, x, z) : 0.0;
}

/* The distance to the stream's middle, made a little greater here and there so that the shore has
 * spits and bays. It is never made less: water stays within stream_water_reach(). */
static double ragged_distance(const Ground *ground, double x, double z) {
    const double width = ground->stream.width;
    const double distance = fabs(stream_offset(&ground->stream, x, z).across);
    const double on_shore = smoothstep(0.6 * width, 0.35 * width, distance);
    if (on_shore <= 0.0) {
        return distance;
    }
    const double spit = relief_rolling(ground->seed + 1u, x, z, 0.55 * width, 3);
    return distance * (1.0 + 0.5 * square(spit) * on_shore);
}

double ground_shape(const Ground *ground, double x, double z) {
    double height = land_height(ground, x, z);
    if (ground->stream.enabled) {
        const double distance = ragged_distance(ground, x, z);
        height = ground->bank_height +
                 stream_carve(&ground->stream, height - ground->bank_height, distance);
    }
    return height + backdrop_height(ground, x, z);
}

static double lattice_height(const Ground *ground, GroundMemo *memo, int32_t column, int32_t row) {
    if (!memo) {
        return ground_shape(ground, column * GROUND_CELL, row * GROUND_CELL);
    }
    GroundMemoEntry *entry =
        &memo->entries[(uint32_t)row % GROUND_MEMO_SIDE][(uint32_t)column % GROUND_MEMO_SIDE];
    if (!entry->known || entry->column != column || entry->row != row) {
        const double height = ground_shape(ground, column * GROUND_CELL, row * GROUND_CELL);
        *entry = (GroundMemoEntry){.column = column, .row = row, .known = true, .height = height};
    }
    return entry->height;
}

GroundSpot ground_spot_near(const Ground *ground, GroundMemo *memo, double x, double z) {
    const double limit = 2.0 * WORLD_REACH; /* keeps lattice numbers within 32 bits */
    const double across = clamp(x, -limit, limit) / GROUND_CELL;
    const double down = clamp(z, -limit, limit) / GROUND_CELL;
    const int32_t column = floor_to_int(across);
    const int32_t row = floor_to_int(down);
    const double u = across - column;
    const double v = down - row;

    /* Each cell is split from its (0, 0) corner to its (1, 1) corner, as the drawn mesh is. */
    const bool nearer_x = u >= v;
    const double first = lattice_height(ground, memo, column, row);
    const double middle = lattice_height(ground, memo, column + nearer_x, row + !nearer_x);
    const double last = lattice_height(ground, memo, column + 1, row + 1);
    const double rise_x = nearer_x ? middle - first : last - middle;
    const double rise_z = nearer_x ? last - middle : middle - first;
    return (GroundSpot){
        .height = first + rise_x * u + rise_z * v,
        .normal = vec3_normalize(to_vec3(dvec3(-rise_x, GROUND_CELL, -rise_z))),
    };
}

GroundSpot ground_spot(const Ground *ground, double x, double z) {
    return ground_spot_near(ground, NULL, x, z);
}

double ground_height(const Ground *ground, double x, double z) {
    return ground_spot(ground, x, z).height;
}

/* Rise over run that no part of the ground passes. */
static double steepest_slope(const Ground *ground) {
    const TerrainDef *terrain = &ground->terrain;
    const double banks =
        ground->stream.enabled ? 1.0 + 5.0 * ground->stream.depth / ground->stream.width : 0.0;
    const double backdrop = terrain->size > 0.0 ? 6.0 * terrain->backdrop / BACKDROP_SCALE : 0.0;
    return ground->relief.steepest + banks + backdrop;
}

HeightRange ground_height_limits(const Ground *ground, weald_region region) {
    const TerrainDef *terrain = &ground->terrain;
    const double channel = ground->stream.enabled ? ground->stream.depth : 0.0;
    const double from_stream =
        MAX(fabs(region.x0 - ground->stream.x), fabs(region.x1 - ground->stream.x));
    const double hills = terrain->kind == TERRAIN_FLAT ? 0.0 : terrain->height;
    const double far_hills =
        backdrop_tops(ground, MAX(-region.x0, region.x1), MAX(-region.z0, region.z1));
    const double high = hills + valley_side(terrain, from_stream) + far_hills + channel;
    const double banks = ground->stream.enabled ? ground->bank_height : 0.0;
    return (HeightRange){MIN(banks, 0.0) - channel, MAX(high, banks + far_hills + channel)};
}

HeightRange ground_height_range(const Ground *ground, weald_region region) {
    const double worth_narrowing = 10.0; /* m */
    const HeightRange limits = ground_height_limits(ground, region);
    const double radius =
        0.5 * point_distance((Point){region.x0, region.z0}, (Point){region.x1, region.z1});
    const double spread = steepest_slope(ground) * (radius + GROUND_CELL);
    if (limits.high - limits.low < MAX(worth_narrowing, spread)) {
        return limits;
    }
    const double middle =
        ground_shape(ground, 0.5 * (region.x0 + region.x1), 0.5 * (region.z0 + region.z1));
    return (HeightRange){MAX(middle - spread, limits.low), MIN(middle + spread, limits.high)};
}

weald_region ground_bounds(const Ground *ground) {
    const double edge = ground->terrain.size > 0.0 ? 0.5 * ground->terrain.size : WORLD_REACH;
    return (weald_region){-edge, -edge, edge, edge};
}

double ground_water_level(const Ground *ground) {
    return ground->water_level;
}

double ground_surface(const Ground *ground, double x, double z) {
    const double land = ground_height(ground, x, z);
    return MAX(land, ground->water_level);
}

double ground_water_distance(const Ground *ground, double x, double z) {
    const StreamDef *stream = &ground->stream;
    const double to_stream = fabs(stream_offset(stream, x, z).across) - stream_water_reach(stream);
    if (!is_set(ground->terrain.lakes)) {
        return to_stream;
    }
    const double usual_shore = 0.1; /* rise over run */
    return MIN(to_stream, (ground_shape(ground, x, z) - ground->water_level) / usual_shore);
}

weald_region ground_bounds_near_water(const Ground *ground, double distance) {
    if (is_set(ground->terrain.lakes)) {
        return ground_bounds(ground);
    }
    const StreamDef *stream = &ground->stream;
    const double reach =
        stream->swing[0] + stream->swing[1] + stream_water_reach(stream) + distance;
    weald_region bounds = ground_bounds(ground);
    bounds.x0 = MAX(bounds.x0, stream->x - reach);
    bounds.x1 = MIN(bounds.x1, stream->x + reach);
    return bounds;
}

static double height_above(const Ground *ground, DVec3 point) {
    return point.y - ground_surface(ground, point.x, point.z);
}

bool ground_cast_ray(const Ground *ground, DVec3 from, DVec3 direction, double reach, DVec3 *hit) {
    const int halvings = 24;
    double above = 0.0;
    double below = 0.0;
    for (;;) {
        const double clearance = height_above(ground, dvec3_step(from, direction, below));
        if (clearance <= 0.0) {
            break;
        }
        if (below >= reach) {
            return false;
        }
        above = below;
        /* Half the clearance cannot step through a slope of less than 60 degrees. */
        below = MIN(below + MAX(0.5 * clearance, 0.5 * GROUND_CELL), reach);
    }
    for (int i = 0; i < halvings; i++) {
        const double middle = 0.5 * (above + below);
        if (height_above(ground, dvec3_step(from, direction, middle)) > 0.0) {
            above = middle;
        } else {
            below = middle;
        }
    }
    *hit = dvec3_step(from, direction, below);
    return true;
}
