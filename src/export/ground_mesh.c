#include "export/ground_mesh.h"

#include "base/color.h"

#define CORNERS 4

/* Where the rows or the columns of vertices lie: the two edges, and the lattice between them. */
typedef struct Lines {
    double at[PIECE_CELLS + 1];
    int count;
} Lines;

typedef struct Mesher {
    GroundPiece *piece;
    GroundSurvey survey;
    const GroundColors *colors;
    Lines xs, zs;
} Mesher;

/* A vertex on the rim of a cell. */
typedef struct RimVertex {
    uint32_t index;
    Point place;
    double side; /* of the cell's diagonal; 0 is on it */
} RimVertex;

typedef struct Rim {
    RimVertex items[CORNERS + 2]; /* counter-clockwise from above */
    int count;
} Rim;

static double lattice_below(double value, double cell) {
    return floor(value / cell) * cell;
}

static Lines lines_between(double low, double high, double cell) {
    Lines lines = {.at = {low}, .count = 1};
    while (lines.at[lines.count - 1] < high) {
        const double next = lattice_below(low, cell) + lines.count * cell;
        lines.at[lines.count++] = MIN(next, high);
    }
    return lines;
}

static Vec3 local_position(const GroundPiece *piece, double x, double y, double z) {
    return to_vec3(dvec3(x - piece->origin.x, y, z - piece->origin.z));
}

static bool add_vertex(Mesher *mesher, Point place, weald_error *error) {
    const GroundSample sample = ground_survey_at(&mesher->survey, place);
    const ShapeVertex vertex = {
        .position = local_position(mesher->piece, place.x, sample.spot.height, place.z),
        .normal = sample.spot.normal,
        .color = ground_color_at(mesher->colors, place, &sample),
        .sky = UINT8_MAX,
    };
    return ARRAY_PUSH(&mesher->piece->land.vertices, vertex, error);
}

static uint32_t grid_index(const Mesher *mesher, int column, int row) {
    return (uint32_t)(row * mesher->xs.count + column);
}

/* `cell` is the lattice point at which the diagonal starts. */
static RimVertex rim_corner(const Mesher *mesher, Point cell, int column, int row) {
    const Point place = {mesher->xs.at[column], mesher->zs.at[row]};
    return (RimVertex){grid_index(mesher, column, row), place,
                       (place.x - cell.x) - (place.z - cell.z)};
}

/* Where the piece's edge cuts a cell, it crosses the diagonal, and needs a vertex there. */
static bool trace_rim(Mesher *mesher, int column, int row, Rim *rim, weald_error *error) {
    const double size = mesher->survey.world->ground.cell;
    const Point cell = {lattice_below(mesher->xs.at[column], size),
                        lattice_below(mesher->zs.at[row], size)};
    const RimVertex corners[CORNERS] = {
        rim_corner(mesher, cell, column, row),
        rim_corner(mesher, cell, column, row + 1),
        rim_corner(mesher, cell, column + 1, row + 1),
        rim_corner(mesher, cell, column + 1, row),
    };
    for (int i = 0; i < CORNERS; i++) {
        const RimVertex from = corners[i];
        rim->items[rim->count++] = from;
        if (from.side * corners[(i + 1) % CORNERS].side >= 0.0) {
            continue;
        }
        const bool runs_along_z = i % 2 == 0;
        const Point crossing = runs_along_z
                                   ? (Point){from.place.x, cell.z + (from.place.x - cell.x)}
                                   : (Point){cell.x + (from.place.z - cell.z), from.place.z};
        const uint32_t index = (uint32_t)mesher->piece->land.vertices.count;
        rim->items[rim->count++] = (RimVertex){index, crossing, 0.0};
        if (!add_vertex(mesher, crossing, error)) {
            return false;
        }
    }
    return true;
}

/* A fan over the part of a cell that lies on one side of its diagonal. */
static bool add_half(Shape *land, const Rim *rim, double side, weald_error *error) {
    uint32_t fan[COUNT_OF(rim->items)];
    int count = 0;
    for (int i = 0; i < rim->count; i++) {
        if (rim->items[i].side * side >= 0.0) {
            fan[count++] = rim->items[i].index;
        }
    }
    bool added = true;
    for (int i = 2; added && i < count; i++) {
        added = ARRAY_PUSH(&land->indices, fan[0], error) &&
                ARRAY_PUSH(&land->indices, fan[i - 1], error) &&
                ARRAY_PUSH(&land->indices, fan[i], error);
    }
    return added;
}

static bool make_land(Mesher *mesher, weald_error *error) {
    Shape *land = &mesher->piece->land;
    bool made = true;
    for (int row = 0; made && row < mesher->zs.count; row++) {
        for (int column = 0; made && column < mesher->xs.count; column++) {
            made = add_vertex(mesher, (Point){mesher->xs.at[column], mesher->zs.at[row]}, error);
        }
    }
    for (int row = 0; made && row + 1 < mesher->zs.count; row++) {
        for (int column = 0; made && column + 1 < mesher->xs.count; column++) {
            Rim rim = {0};
            made = trace_rim(mesher, column, row, &rim, error) &&
                   add_half(land, &rim, -1.0, error) && add_half(land, &rim, 1.0, error);
        }
    }
    return made;
}

static bool is_wet(const Mesher *mesher, int column, int row) {
    const double level = ground_water_level(&mesher->survey.world->ground);
    for (int corner = 0; corner < CORNERS; corner++) {
        const uint32_t index = grid_index(mesher, column + corner % 2, row + corner / 2);
        if (mesher->piece->land.vertices.items[index].position.y < level) {
            return true;
        }
    }
    return false;
}

/* One rectangle over a run of cells in a row. */
static bool add_water(Mesher *mesher, int first, int end, int row, weald_error *error) {
    const World *world = mesher->survey.world;
    ShapeVertex corners[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        corners[i] = (ShapeVertex){
            .position =
                local_position(mesher->piece, mesher->xs.at[i % 2 ? end : first],
                               ground_water_level(&world->ground), mesher->zs.at[row + 1 - i / 2]),
            .color = color_from_hex(world->def.stream.color),
            .sky = UINT8_MAX,
        };
    }
    return shape_add_grid(&mesher->piece->water, corners, 2, 2, false, error);
}

static bool make_water(Mesher *mesher, weald_error *error) {
    for (int row = 0; row + 1 < mesher->zs.count; row++) {
        int first = 0;
        for (int column = 0; column < mesher->xs.count; column++) {
            if (column + 1 < mesher->xs.count && is_wet(mesher, column, row)) {
                continue;
            }
            if (column > first && !add_water(mesher, first, column, row, error)) {
                return false;
            }
            first = column + 1;
        }
    }
    return true;
}

bool ground_piece_make(GroundPiece *piece, const World *world, const GroundColors *colors,
                       weald_error *error) {
    Mesher mesher = {
        .piece = piece,
        .colors = colors,
        .xs = lines_between(piece->region.x0, piece->region.x1, world->ground.cell),
        .zs = lines_between(piece->region.z0, piece->region.z1, world->ground.cell),
    };
    const bool made = ground_survey_start(&mesher.survey, world, piece->region, error) &&
                      make_land(&mesher, error) && make_water(&mesher, error);
    ground_survey_release(&mesher.survey);
    return made;
}

void ground_piece_release(GroundPiece *piece) {
    shape_release(&piece->land);
    shape_release(&piece->water);
}
