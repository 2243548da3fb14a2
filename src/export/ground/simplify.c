#include "export/ground/simplify.h"

#include "base/heap.h"
#include "base/region.h"

/* A side keeps to this share of its tolerance. An edge close beside it may be out by twice as much
 * as the side is, and no vertex within could mend that. */
#define SIDE_MARGIN 0.49
#define FOOT_MARGIN 0.9         /* of the gap that is allowed */
#define FOOT_INSET (1.0 / 64.0) /* cells: a foot on a side is met just within it */

/* A triangle that does not fit. It is out of date once the triangle has been fitted again. */
typedef struct Candidate {
    Fit fit;
    int triangle;
    uint32_t fitting;
} Candidate;

/* The last time that a triangle was fitted. */
typedef struct Fitted {
    uint32_t fitting;
    double error;
} Fitted;

typedef struct Simplifier {
    const SimplifyDef *def;
    Delaunay *mesh;
    ARRAY_OF(Candidate) heap; /* the greatest excess first */
    ARRAY_OF(Fitted) fitted;  /* by triangle */
    uint32_t fittings;
    int near;        /* the triangle where the last search ended */
    int *under_feet; /* where the last search for each foot ended; 0 before the first */
    weald_error *error;
} Simplifier;

static bool fits_worse(const void *a, const void *b) {
    return ((const Candidate *)a)->fit.excess > ((const Candidate *)b)->fit.excess;
}

/* The point of the ground that the mesh can take nearest to `place`, `inset` from the sides. */
static DVec3 vertex_near(const Simplifier *simplifier, DVec3 place, double inset) {
    const Point within = region_nearest(region_widen(simplifier->def->region, -inset),
                                        simplify_snap(place.x), simplify_snap(place.z));
    return fit_ground_at(&simplifier->def->target, within.x, within.z);
}

static bool has_room(const Simplifier *simplifier, double inset) {
    return !region_is_empty(region_widen(simplifier->def->region, -inset));
}

static bool insert(Simplifier *simplifier, DVec3 point) {
    simplifier->near = delaunay_find(simplifier->mesh, point, simplifier->near);
    return delaunay_insert(simplifier->mesh, point, simplifier->near, simplifier->error);
}

static bool is_same_place(DVec3 a, DVec3 b) {
    return a.x == b.x && a.z == b.z;
}

/* After Douglas and Peucker. It goes no deeper than the side has crossings, a few hundred. */
static bool add_side(Simplifier *simplifier, const FitTarget *target, DVec3 from, DVec3 to) {
    Fit fit = FIT_START;
    fit_segment(&fit, target, from, to);
    if (fit.excess == 1.0) {
        return true;
    }
    const DVec3 middle = vertex_near(simplifier, fit.worst, 0.0);
    return is_same_place(middle, from) || is_same_place(middle, to) ||
           (insert(simplifier, middle) && add_side(simplifier, target, from, middle) &&
            add_side(simplifier, target, middle, to));
}

static bool add_outline(Simplifier *simplifier) {
    const SimplifyDef *def = simplifier->def;
    const weald_region region = def->region;
    const DVec3 corners[] = {
        fit_ground_at(&def->target, region.x0, region.z0),
        fit_ground_at(&def->target, region.x1, region.z0),
        fit_ground_at(&def->target, region.x1, region.z1),
        fit_ground_at(&def->target, region.x0, region.z1),
    };
    /* Each runs toward +X or +Z, as it does for the neighbour. */
    static const int sides[4][2] = {{0, 1}, {1, 2}, {3, 2}, {0, 3}};
    bool added = delaunay_start(simplifier->mesh, corners, simplifier->error);
    for (int i = 0; added && i < 4; i++) {
        FitTarget target = def->target;
        target.tolerance = SIDE_MARGIN * def->side_tolerances[i];
        added = add_side(simplifier, &target, corners[sides[i][0]], corners[sides[i][1]]);
    }
    return added;
}

static void get_corners(const Delaunay *mesh, int triangle, DVec3 corners[3]) {
    for (int i = 0; i < 3; i++) {
        corners[i] = delaunay_corner(mesh, triangle, i);
    }
}

/* A bit for each edge that it answers for. Of two neighbours, just one does. */
static unsigned own_edges(const DelaunayTriangle *triangle) {
    unsigned edges = 0;
    for (int i = 0; i < 3; i++) {
        const bool is_own =
            triangle->twins[i] == NO_EDGE || triangle->corners[i] < triangle->corners[(i + 1) % 3];
        edges |= (unsigned)is_own << i;
    }
    return edges;
}

static bool fit_changed_triangles(Simplifier *simplifier) {
    Delaunay *mesh = simplifier->mesh;
    bool done = ARRAY_RESERVE(&simplifier->fitted, mesh->triangles.count, simplifier->error);
    while (done && mesh->changed.count > 0) {
        const int triangle = mesh->changed.items[--mesh->changed.count];
        mesh->triangles.items[triangle].is_changed = false;
        DVec3 corners[3];
        get_corners(mesh, triangle, corners);
        const Candidate candidate = {fit_triangle(&simplifier->def->target, corners,
                                                  own_edges(&mesh->triangles.items[triangle])),
                                     triangle, simplifier->fittings++};
        simplifier->fitted.items[triangle] = (Fitted){candidate.fitting, candidate.fit.error};
        done = candidate.fit.excess == 1.0 ||
               HEAP_PUSH(&simplifier->heap, &candidate, fits_worse, simplifier->error);
    }
    return done;
}

/* Between lattice points, a corner of that cell is the better vertex if it replaces the triangle:
 * the ground bends there, so fewer follow. */
static DVec3 vertex_for(const Simplifier *simplifier, const Candidate *candidate) {
    const DVec3 worst = candidate->fit.worst;
    DVec3 corners[3];
    get_corners(simplifier->mesh, candidate->triangle, corners);
    DVec3 best = vertex_near(simplifier, worst, DELAUNAY_STEP);
    const DVec3 snapped = best;
    double greatest = -1.0;
    for (int i = 0; i < 4; i++) {
        const DVec3 place = dvec3(i % 2 ? ceil(snapped.x) : floor(snapped.x), 0.0,
                                  i / 2 ? ceil(snapped.z) : floor(snapped.z));
        const DVec3 vertex = vertex_near(simplifier, place, DELAUNAY_STEP);
        const double error = fabs(vertex.y - fit_plane_height(corners, vertex));
        if (error > greatest && is_same_place(vertex, place) &&
            delaunay_is_in_circle(simplifier->mesh, candidate->triangle, vertex)) {
            greatest = error;
            best = vertex;
        }
    }
    return best;
}

static bool refine(Simplifier *simplifier) {
    bool done = fit_changed_triangles(simplifier);
    while (done && simplifier->heap.count > 0 && has_room(simplifier, DELAUNAY_STEP)) {
        const Candidate candidate = simplifier->heap.items[0];
        HEAP_POP(&simplifier->heap, fits_worse);
        if (simplifier->fitted.items[candidate.triangle].fitting == candidate.fitting) {
            simplifier->near = candidate.triangle;
            done = insert(simplifier, vertex_for(simplifier, &candidate)) &&
                   fit_changed_triangles(simplifier);
        }
    }
    return done;
}

/* Puts a vertex under each foot that hovers. */
static bool meet_feet(Simplifier *simplifier) {
    const SimplifyDef *def = simplifier->def;
    bool done = true;
    for (size_t i = 0; done && i < def->foot_count && has_room(simplifier, FOOT_INSET); i++) {
        const DVec3 ground = vertex_near(simplifier, def->feet[i], FOOT_INSET);
        int *under = &simplifier->under_feet[i];
        *under = delaunay_find(simplifier->mesh, ground, *under ? *under : simplifier->near);
        simplifier->near = *under;
        DVec3 corners[3];
        get_corners(simplifier->mesh, simplifier->near, corners);
        const double gap = MIN(def->feet[i].y, ground.y) - fit_plane_height(corners, ground);
        done = gap <= FOOT_MARGIN * MOST_FOOT_GAP || insert(simplifier, ground);
    }
    return done;
}

bool simplify_ground(Delaunay *mesh, double *reached, const SimplifyDef *def, weald_error *error) {
    Simplifier simplifier = {.def = def, .mesh = mesh, .error = error};
    simplifier.under_feet = allocate(def->foot_count, sizeof *simplifier.under_feet, error);
    bool done = simplifier.under_feet && add_outline(&simplifier);
    /* A vertex under one foot may take the ground away from another. */
    while (done && mesh->changed.count > 0) {
        done = refine(&simplifier) && meet_feet(&simplifier);
    }
    *reached = 0.0;
    for (size_t i = 0; done && i < mesh->triangles.count; i++) {
        *reached = MAX(*reached, simplifier.fitted.items[i].error);
    }
    free(simplifier.under_feet);
    free(simplifier.heap.items);
    free(simplifier.fitted.items);
    return done;
}
