/* The ground's height at a place: each step that shapes it, and the lattice that samples it. */
#include "land/drainage/erosion.h"
#include "land/drainage/found_rivers.h"
#include "land/height/far_hills.h"
#include "land/height/ground.h"
#include "land/paths/grading.h"
#include "land/water/stream.h"
#include "land/water/water.h"

/* In widths of the stream, from its middle: where raised land starts, and where it is whole. */
#define STREAM_BANK 0.4
#define STREAM_GORGE 1.3

/* Never below the banks, so that without lakes only a stream's channel lies under water. */
static double land_height(const Ground *ground, double x, double z) {
    const TerrainDef *terrain = &ground->terrain;
    if (ground->own) {
        return user_land_height(ground->own, x, z);
    }
    if (terrain->kind == TERRAIN_FLAT) {
        return 0.0;
    }
    const double hills = relief_height(&ground->relief, terrain, x, z);
    if (terrain_is_island(terrain)) {
        return island_height(&ground->island, terrain, (Point){x, z}, hills);
    }
    return hills + relief_valley_side(terrain, fabs(x - ground->stream.x));
}

/* The distance to the stream's middle, made a little greater here and there so that the shore has
 * spits and bays. It is never made less: water stays within stream_water_reach(). */
static double ragged_distance(const Ground *ground, double x, double z) {
    const double fades_from = 0.35; /* of the channel's width from its middle: the water's edge */
    const double gone_at = 0.6;
    const double spit_spacing = 0.55; /* widths */
    const double longest_spit = 0.5;  /* share of the distance */
    const int octaves = 3;
    const double width = ground->stream.width;
    const double distance = fabs(stream_offset(&ground->stream, x, z).across);
    const double on_shore = smoothstep(gone_at * width, fades_from * width, distance);
    if (on_shore <= 0.0) {
        return distance;
    }
    const double spit = relief_rolling(ground->seed + 1u, x, z, spit_spacing * width, octaves);
    return distance * (1.0 + longest_spit * square(spit) * on_shore);
}

/* Its banks are not built out across a lake. */
static double grade_to_stream(const Ground *ground, double x, double z, double land) {
    const double shore = 0.5; /* m above a lake by which the banks have their full height */
    const StreamDef *stream = &ground->stream;
    const double above = land - ground->bank_height;
    if (stream_least_distance(stream, x) > stream_carving_reach(stream, above)) {
        return ground->bank_height + above;
    }
    const double graded =
        ground->bank_height + stream_carve(stream, above, ragged_distance(ground, x, z));
    if (graded > land && is_set(ground->terrain.lakes)) {
        return lerp(land, graded, smoothstep(0.0, shore, land - ground->still_level));
    }
    return graded;
}

static double land_without_ledges(const void *ground, double x, double z) {
    return land_height(ground, x, z);
}

double ground_bedrock(const Ground *ground, double x, double z) {
    const double land = ledges_height(&ground->ledges, land_without_ledges, ground, (Point){x, z});
    const double graded =
        ground_has_level_stream(ground) ? grade_to_stream(ground, x, z, land) : land;
    return graded + far_hills_height(ground, x, z);
}

double ground_unsculpted(const Ground *ground, double x, double z) {
    const double bedrock = ground_bedrock(ground, x, z);
    return ground->terrain.erosion > 0.0 ? erosion_height(ground, dvec3(x, bedrock, z)) : bedrock;
}

double ground_uncarved(const Ground *ground, double x, double z) {
    const double land = ground_unsculpted(ground, x, z);
    return ground->sculpt.levels ? land + sculpt_height(&ground->sculpt, x, z) : land;
}

Ground ground_blurred(const Ground *ground, double blur) {
    Ground blurred = *ground;
    blurred.blur = blur;
    if (blur > found_rivers_most_blur(ground)) {
        blurred.found_rivers = NULL;
    }
    return blurred;
}

RiverSite ground_river_site(const Ground *ground, double x, double z) {
    const Point place = {x, z};
    if (!ground->found_rivers) {
        return river_map_site(&ground->given_rivers, place);
    }
    const RiverSite found = river_tiles_site(ground->found_rivers, ground, place);
    if (!river_map_touches(&ground->given_rivers, region_square(x, z, 0.0))) {
        return found;
    }
    const RiverSite given = river_map_site(&ground->given_rivers, place);
    RiverBlend blend = river_blend_begin(MIN(given.power, found.power));
    river_blend_add(&blend, &given);
    river_blend_add(&blend, &found);
    return river_blend_end(&blend);
}

/* The level stream and the rivers that the land finds do not follow sculpting. So that it neither
 * dams the one nor undermines the others, it fades out toward them. */
static double sculpting_near_water(const Ground *ground, double x, double z) {
    const double added = sculpt_height(&ground->sculpt, x, z);
    if (added > 0.0 && ground_has_level_stream(ground)) {
        const double widths =
            fabs(stream_offset(&ground->stream, x, z).across) / ground->stream.width;
        return added * smoothstep(STREAM_BANK, STREAM_GORGE, widths);
    }
    if (added < 0.0 && ground->found_rivers) {
        const RiverSite site = river_tiles_site(ground->found_rivers, ground, (Point){x, z});
        return added * smoothstep(BANK_TOP, 1.0, site.spread);
    }
    return added;
}

static double carved_height(const Ground *ground, double x, double z) {
    double land = ground_unsculpted(ground, x, z);
    if (ground->sculpt.levels) {
        land += sculpting_near_water(ground, x, z);
    }
    if (!ground_has_rivers(ground)) {
        return land;
    }
    const RiverSite site = ground_river_site(ground, x, z);
    return river_reaches(&site) ? river_carve(&site, land, ground->still_level) : land;
}

double ground_shape(const Ground *ground, double x, double z) {
    const double land = carved_height(ground, x, z);
    return paths_exist(&ground->paths) ? paths_grade(ground, (Point){x, z}, land) : land;
}

static double lattice_height(const Ground *ground, GroundMemo *memo, int32_t column, int32_t row) {
    if (!memo) {
        return ground_shape(ground, column * ground->cell, row * ground->cell);
    }
    GroundMemoEntry *entry =
        &memo->entries[(uint32_t)row % GROUND_MEMO_SIDE][(uint32_t)column % GROUND_MEMO_SIDE];
    if (!entry->known || entry->column != column || entry->row != row) {
        const double height = ground_shape(ground, column * ground->cell, row * ground->cell);
        *entry = (GroundMemoEntry){.column = column, .row = row, .known = true, .height = height};
    }
    return entry->height;
}

static const MeshSurface *mesh_of(const Ground *ground) {
    return ground->own ? user_land_mesh(ground->own) : NULL;
}

bool ground_has_soil(const Ground *ground, double x, double z) {
    GroundSpot spot;
    return !mesh_of(ground) || mesh_surface_top(mesh_of(ground), x, z, &spot);
}

GroundSpot ground_spot_near(const Ground *ground, GroundMemo *memo, double x, double z) {
    GroundSpot on_mesh;
    if (mesh_of(ground) && ground->terrain.erosion == 0.0 &&
        ground_river_site(ground, x, z).spread >= 1.0 &&
        !paths_reach(&ground->paths, (Point){x, z}) &&
        sculpt_height(&ground->sculpt, x, z) == 0.0 &&
        mesh_surface_top(mesh_of(ground), x, z, &on_mesh)) {
        return on_mesh;
    }
    const double limit = 2.0 * WORLD_REACH; /* keeps lattice numbers within 32 bits */
    const double across = clamp(x, -limit, limit) / ground->cell;
    const double down = clamp(z, -limit, limit) / ground->cell;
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
        .normal = vec3_normalize(to_vec3(dvec3(-rise_x, ground->cell, -rise_z))),
    };
}

GroundSpot ground_spot(const Ground *ground, double x, double z) {
    return ground_spot_near(ground, NULL, x, z);
}

double ground_height(const Ground *ground, double x, double z) {
    return ground_spot(ground, x, z).height;
}

double ground_surface(const Ground *ground, double x, double z) {
    const double land = ground_height(ground, x, z);
    const double level = water_level_over(ground, dvec3(x, land, z));
    return MAX(land, level);
}
