#include "export/ground/ground_mesh.h"

#include "base/region.h"
#include "export/ground/simplify.h"

#define FINEST_TOLERANCE 1e-4 /* m: about what a float holds of a mountain's height */
#define ANY_TOLERANCE 1e9     /* m: one that every triangle meets */
#define FLOAT_MARGIN 0.998    /* of the tolerance; the rest is for rounding to floats */
/* Where a region cuts the ground, its side keeps within this many metres. So it meets any other
 * region, wherever that has its corners and whatever its tolerance. */
#define CUT_TOLERANCE 5e-4
#define BUDGET_FILLED 0.98 /* the share of a budget that is near enough */
#define BUDGET_TRIES 12

typedef struct Mesher {
    GroundMesh *mesh;
    const TileRanges *job;
    const Lattice *lattice;
    double tolerance, cut_tolerance; /* m */
} Mesher;

static bool lay_out_pieces(GroundMesh *mesh, weald_region ground, weald_error *error) {
    const double size = mesh->piece_size;
    const Point first = {floor(ground.x0 / size), floor(ground.z0 / size)};
    const size_t columns = (size_t)(ceil(ground.x1 / size) - first.x);
    const size_t count = columns * (size_t)(ceil(ground.z1 / size) - first.z);
    mesh->pieces = allocate(count, sizeof *mesh->pieces, error);
    if (!mesh->pieces) {
        return false;
    }
    mesh->columns = columns;
    mesh->count = count;
    for (size_t i = 0; i < count; i++) {
        const size_t row = i / columns;
        const Point origin = {(first.x + (double)(i % columns)) * size,
                              (first.z + (double)row) * size};
        mesh->pieces[i].origin = origin;
        mesh->pieces[i].region = region_overlap(region_square(origin.x, origin.z, size), ground);
    }
    return true;
}

static bool add_foot(const Mesher *mesher, DVec3 foot, weald_error *error) {
    const GroundMesh *mesh = mesher->mesh;
    if (!region_holds(mesher->job->ground, foot.x, foot.z)) {
        return true;
    }
    const Point first = mesh->pieces[0].origin;
    const double column = floor(foot.x / mesh->piece_size) - first.x / mesh->piece_size;
    const double row = floor(foot.z / mesh->piece_size) - first.z / mesh->piece_size;
    GroundPiece *piece = &mesh->pieces[(size_t)row * mesh->columns + (size_t)column];
    const double cell = mesher->lattice->cell;
    return ARRAY_PUSH(
        &piece->feet,
        dvec3((foot.x - piece->origin.x) / cell, foot.y, (foot.z - piece->origin.z) / cell), error);
}

static bool add_feet(const Mesher *mesher, const PlantList *plants, weald_error *error) {
    bool added = true;
    for (size_t slot = 0; plants && slot < slot_count(mesher->job->world); slot++) {
        for (size_t i = 0; added && i < plants[slot].count; i++) {
            added = add_foot(mesher, plants[slot].items[i].position, error);
        }
    }
    return added;
}

/* For a piece's side that lies at `side`, where the export ends at `end` and the
 * ground at `edge`. */
static double side_tolerance(const Mesher *mesher, double side, double end, double edge) {
    const double tolerance = FLOAT_MARGIN * mesher->tolerance;
    return side == end && side != edge ? MIN(mesher->cut_tolerance, tolerance) : tolerance;
}

static SimplifyDef simplify_def(const Mesher *mesher, const GroundPiece *piece) {
    const Ground *ground = &mesher->job->world->ground;
    const weald_region own = piece->region;
    const weald_region all = mesher->job->ground;
    const weald_region edges = ground_bounds(ground);
    const Point corner = {piece->origin.x / ground->cell, piece->origin.z / ground->cell};
    return (SimplifyDef){
        .target = {mesher->lattice, (int32_t)corner.x, (int32_t)corner.z,
                   FLOAT_MARGIN * mesher->tolerance, ground->still_level},
        .region = {simplify_snap(own.x0 / ground->cell - corner.x),
                   simplify_snap(own.z0 / ground->cell - corner.z),
                   simplify_snap(own.x1 / ground->cell - corner.x),
                   simplify_snap(own.z1 / ground->cell - corner.z)},
        .side_tolerances = {side_tolerance(mesher, own.z0, all.z0, edges.z0),
                            side_tolerance(mesher, own.x1, all.x1, edges.x1),
                            side_tolerance(mesher, own.z1, all.z1, edges.z1),
                            side_tolerance(mesher, own.x0, all.x0, edges.x0)},
        .feet = piece->feet.items,
        .foot_count = piece->feet.count,
    };
}

/* Each follows a neighbour where it can, which suits a vertex cache and compresses well. */
static bool list_triangles(SurfaceMesh *land, const Delaunay *source, weald_error *error) {
    const size_t count = source->triangles.count;
    bool *is_listed = allocate(count, sizeof *is_listed, error);
    int *waiting = allocate(3 * count + 1, sizeof *waiting, error); /* edges to enter by */
    const bool has_room = is_listed && waiting && ARRAY_RESERVE(&land->indices, 3 * count, error);
    for (size_t depth = 1; has_room && depth > 0;) {
        const int edge = waiting[--depth];
        const DelaunayTriangle *triangle = &source->triangles.items[edge / 3];
        if (is_listed[edge / 3]) {
            continue;
        }
        is_listed[edge / 3] = true;
        for (int i = 0; i < 3; i++) {
            land->indices.items[land->indices.count++] = (uint32_t)triangle->corners[2 - i];
            if (triangle->twins[(edge + i) % 3] != NO_EDGE) {
                waiting[depth++] = triangle->twins[(edge + i) % 3];
            }
        }
    }
    free(is_listed);
    free(waiting);
    return has_room;
}

/* A vertex on a side takes the drawn ground's normal, as it does in the piece across that side. */
static bool make_land(GroundPiece *piece, const Delaunay *source, const SimplifyDef *def,
                      weald_error *error) {
    SurfaceMesh *land = &piece->land;
    const Lattice *lattice = def->target.lattice;
    if (!ARRAY_RESERVE(&land->vertices, source->points.count, error) ||
        !list_triangles(land, source, error)) {
        return false;
    }
    land->vertices.count = source->points.count;
    for (size_t i = 0; i < source->points.count; i++) {
        const DVec3 point = source->points.items[i];
        land->vertices.items[i] = (SurfaceVertex){
            .position = to_vec3(dvec3(point.x * lattice->cell, point.y, point.z * lattice->cell))};
    }
    surface_mesh_smooth(land);
    const weald_region sides = def->region;
    for (size_t i = 0; i < source->points.count; i++) {
        const DVec3 point = source->points.items[i];
        if (point.x == sides.x0 || point.x == sides.x1 || point.z == sides.z0 ||
            point.z == sides.z1) {
            SurfaceVertex *vertex = &land->vertices.items[i];
            const Point place = {piece->origin.x + vertex->position.x,
                                 piece->origin.z + vertex->position.z};
            vertex->normal = lattice_spot(lattice, place).normal;
        }
    }
    return surface_mesh_compact(land, error);
}

static bool make_piece(void *context, size_t index, weald_error *error) {
    const Mesher *mesher = context;
    GroundPiece *piece = &mesher->mesh->pieces[index];
    surface_mesh_release(&piece->land);
    surface_mesh_release(&piece->water);
    const SimplifyDef def = simplify_def(mesher, piece);
    if (region_is_empty(def.region)) {
        return true;
    }
    Delaunay simplified = {0};
    const bool made = simplify_ground(&simplified, &piece->error, &def, error) &&
                      make_land(piece, &simplified, &def, error) &&
                      surface_mesh_flood(&piece->water, &piece->land, &mesher->job->world->ground,
                                         (Flood){piece->origin, true}, error);
    delaunay_release(&simplified);
    return made;
}

static bool make_pieces(Mesher *mesher, double tolerance, weald_error *error) {
    GroundMesh *mesh = mesher->mesh;
    mesher->tolerance = tolerance;
    const bool made = jobs_run(mesher->job->world->jobs, mesh->count, make_piece, mesher, error);
    mesh->triangles = 0;
    mesh->error = 0.0;
    for (size_t i = 0; i < mesh->count; i++) {
        mesh->triangles +=
            (mesh->pieces[i].land.indices.count + mesh->pieces[i].water.indices.count) / 3;
        mesh->error = MAX(mesh->error, mesh->pieces[i].error);
    }
    return made;
}

/* Leaves the coarsest mesh. The cuts give up their own tolerance if it takes half of the budget. */
static bool check_budget(Mesher *mesher, size_t budget, weald_error *error) {
    if (!make_pieces(mesher, ANY_TOLERANCE, error)) {
        return false;
    }
    if (mesher->mesh->triangles > budget / 2) {
        mesher->cut_tolerance = ANY_TOLERANCE;
        if (!make_pieces(mesher, ANY_TOLERANCE, error)) {
            return false;
        }
    }
    const size_t least = mesher->mesh->triangles;
    return least <= budget ||
           FAIL(
               error,
               "the ground cannot fit in %zu triangles; it needs %zu, as it is in pieces of %.0f m",
               budget, least, mesher->mesh->piece_size);
}

/* Searches for the least tolerance that fits, down to `finest`. Triangles go about
 * as its inverse. */
static bool fit_budget(Mesher *mesher, size_t budget, double finest, weald_error *error) {
    if (!check_budget(mesher, budget, error)) {
        return false;
    }
    const double aim = 0.5 * (1.0 + BUDGET_FILLED) * (double)budget;
    double fits = MAX(mesher->mesh->error, finest);
    double fails = 0.0;
    double best = ANY_TOLERANCE;
    double tolerance = MAX(fits * (double)mesher->mesh->triangles / aim, finest);
    for (int i = 0; i < BUDGET_TRIES; i++) {
        if (!make_pieces(mesher, tolerance, error)) {
            return false;
        }
        const double triangles = (double)mesher->mesh->triangles;
        if (triangles > (double)budget) {
            fails = tolerance;
            fits = MAX(fits, best == ANY_TOLERANCE ? 4.0 * fails : 0.0);
        } else if (tolerance == finest || triangles >= BUDGET_FILLED * (double)budget) {
            return true;
        } else {
            best = fits = tolerance;
        }
        const double guess = MAX(tolerance * triangles / aim, finest);
        const bool is_slow = i % 2 == 1 && fails > 0.0; /* so bisect */
        tolerance =
            is_slow || guess <= fails || guess >= fits ? MAX(sqrt(fails * fits), finest) : guess;
    }
    return mesher->tolerance == best || make_pieces(mesher, best, error);
}

bool ground_mesh_make(GroundMesh *mesh, const TileRanges *job, const Lattice *lattice,
                      const PlantList *plants, weald_error *error) {
    const weald_export_def *def = job->def;
    Mesher mesher = {.mesh = mesh, .job = job, .lattice = lattice, .cut_tolerance = CUT_TOLERANCE};
    mesh->piece_size = PIECE_CELLS * lattice->cell;
    if (!lay_out_pieces(mesh, job->ground, error) || !add_feet(&mesher, plants, error)) {
        return false;
    }
    const double asked = MAX(def->tolerance, FINEST_TOLERANCE);
    if (def->only && def->triangles > 0) {
        return fit_budget(&mesher, def->triangles, asked, error);
    }
    return make_pieces(&mesher, def->tolerance > 0.0 ? asked : WEALD_DEFAULT_TOLERANCE, error);
}

void ground_mesh_release(GroundMesh *mesh) {
    for (size_t i = 0; i < mesh->count; i++) {
        free(mesh->pieces[i].feet.items);
        surface_mesh_release(&mesh->pieces[i].land);
        surface_mesh_release(&mesh->pieces[i].water);
    }
    free(mesh->pieces);
    *mesh = (GroundMesh){0};
}
