#include "assets/tree/trellis.h"

/* The nearest line of a grid that runs from `low` to `high`. Halves round up. */
static double snap(double value, double low, double high, double spacing) {
    return clamp(floor((value - low) / spacing + 0.5) * spacing + low, low, high);
}

DVec3 trellis_nearest(const TrellisDef *trellis, DVec3 from) {
    const double left = trellis->position.x - trellis->width / 2.0;
    const double right = trellis->position.x + trellis->width / 2.0;
    const double bottom = trellis->position.y;
    const double top = bottom + trellis->height;
    const double x = clamp(from.x, left, right);
    const double y = clamp(from.y, bottom, top);

    const DVec3 on_rail = {x, snap(y, bottom, top, trellis->spacing), trellis->position.z};
    const DVec3 on_post = {snap(x, left, right, trellis->spacing), y, trellis->position.z};
    const double to_rail = dvec3_length(dvec3_sub(on_rail, from));
    const double to_post = dvec3_length(dvec3_sub(on_post, from));
    return to_rail < to_post ? on_rail : on_post;
}

static size_t rods_across(double span, double spacing) {
    const double slack = 1e-9; /* keeps the last rod where 2.4 / 0.48 comes to just under 5 */
    return (size_t)floor(span / spacing + slack) + 1;
}

static size_t rod_count(const TrellisDef *trellis) {
    if (!trellis->enabled || !trellis->visible) {
        return 0;
    }
    return rods_across(trellis->width, trellis->spacing) +
           rods_across(trellis->height, trellis->spacing);
}

double trellis_vertices(const TrellisDef *trellis) {
    return (double)rod_count(trellis) * 2 * (TRELLIS_ROD_SIDES + 1);
}

bool trellis_check_size(const TrellisDef *trellis, double vertices, weald_error *error) {
    const size_t rods = rod_count(trellis);
    if (vertices + trellis_vertices(trellis) > TREE_VERTEX_LIMIT) {
        return FAIL(error,
                    "the trellis's %zu rods would take the tree past the limit of %d vertices; "
                    "raise trellis.spacing",
                    rods, TREE_VERTEX_LIMIT);
    }
    return true;
}

static bool add_rod(Skeleton *skeleton, Ring start, double length, weald_error *error) {
    const Branch rod = {
        .parent = NO_BRANCH,
        .ring_count = 2,
        .sides = TRELLIS_ROD_SIDES,
        .part = WEALD_PART_TRELLIS,
    };
    Ring end = start;
    end.distance = (float)length;
    end.position = vec3_step(start.position, start.axes.y, end.distance);
    return skeleton_add_branch(skeleton, rod, (const Ring[]){start, end}, error);
}

bool trellis_add_rods(Skeleton *skeleton, const TrellisDef *trellis, weald_error *error) {
    static const Axes upright = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    static const Axes lying = {{0, -1, 0}, {1, 0, 0}, {0, 0, 1}};
    const DVec3 corner = dvec3_sub(trellis->position, dvec3(trellis->width / 2.0, 0.0, 0.0));
    const size_t posts = rods_across(trellis->width, trellis->spacing);

    for (size_t i = 0; i < rod_count(trellis); i++) {
        const bool is_post = i < posts;
        const double offset = (double)(is_post ? i : i - posts) * trellis->spacing;
        const DVec3 sideways = is_post ? dvec3(1.0, 0.0, 0.0) : dvec3(0.0, 1.0, 0.0);
        const Ring start = {
            .position = to_vec3(dvec3_step(corner, sideways, offset)),
            .axes = is_post ? upright : lying,
            .radius = (float)trellis->cylinder_radius,
        };
        if (!add_rod(skeleton, start, is_post ? trellis->height : trellis->width, error)) {
            return false;
        }
    }
    return true;
}
