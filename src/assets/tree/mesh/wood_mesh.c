#include "assets/tree/mesh/wood_mesh.h"

#include <assert.h>

#include "assets/tree/mesh/wood_shape.h"
#include "assets/tree/tree_part.h"

/* A corner of a ring. The first comes again at the end, where the bark's picture wraps. */
typedef struct Corner {
    float cos, sin;
    float u; /* falls from 1 to 0, since corners run leftward as seen from outside */
} Corner;

typedef struct Circle {
    uint32_t sides;
    Corner corners[BRANCH_MAX_SIDES + 1];
} Circle;

/* Branches of one level come together, but for the continuations among them. */
#define CIRCLES_KEPT 4

typedef struct Circles {
    Circle kept[CIRCLES_KEPT];
    size_t made;
} Circles;

static const Circle *find_circle(Circles *circles, uint32_t sides) {
    for (size_t i = 0; i < MIN(circles->made, CIRCLES_KEPT); i++) {
        if (circles->kept[i].sides == sides) {
            return &circles->kept[i];
        }
    }
    Circle *circle = &circles->kept[circles->made++ % CIRCLES_KEPT];
    circle->sides = sides;
    for (uint32_t i = 0; i <= sides; i++) {
        const SinCos angle = exact_sincos(i < sides ? TAU * i / sides : 0.0);
        circle->corners[i] =
            (Corner){(float)angle.cos, (float)angle.sin, 1.0f - (float)i / (float)sides};
    }
    return circle;
}

static TreeVertex *write_ring(TreeVertex *restrict out, const Ring *ring, float radius, float v,
                              const BranchRig *rig, const Circle *circle) {
    const TreeVertex shared = {
        .uv = {0.0f, v},
        .wind = {rig_swing(rig, ring->distance), rig_phase(rig, ring->distance)},
        .pivot = rig->pivot,
        .sky = UINT8_MAX,
    };
    for (uint32_t i = 0; i <= circle->sides; i++) {
        const Corner corner = circle->corners[i];
        const Vec3 normal =
            vec3_step(vec3_scale(ring->axes.x, corner.cos), ring->axes.z, corner.sin);
        *out = shared;
        vertex_place(out, vec3_step(ring->position, normal, radius), normal);
        out->uv[0] = corner.u * rig->bark_repeats;
        out++;
    }
    return out;
}

/* The sides between the ring that begins at vertex `ring` and the next. */
static uint32_t *write_band(uint32_t *out, uint32_t ring, uint32_t sides) {
    for (uint32_t below = ring; below < ring + sides; below++) {
        const uint32_t above = below + sides + 1;
        out = write_triangle(out, below, above, below + 1);
        out = write_triangle(out, below + 1, above, above + 1);
    }
    return out;
}

/* The same, where the next ring has shrunk to a point, which may be a single vertex. */
static uint32_t *write_cone(uint32_t *out, uint32_t ring, uint32_t sides, bool single) {
    for (uint32_t below = ring; below < ring + sides; below++) {
        out = write_triangle(out, below, (single ? ring : below) + sides + 1, below + 1);
    }
    return out;
}

static uint32_t *write_cap(uint32_t *out, uint32_t ring, uint32_t sides, bool is_tip) {
    for (uint32_t corner = ring + 1; corner + 1 < ring + sides; corner++) {
        out = is_tip ? write_triangle(out, ring, corner + 1, corner)
                     : write_triangle(out, ring, corner, corner + 1);
    }
    return out;
}

static void add_triangles(TreePart *part, const BranchPlan *plan, bool single_point) {
    const uint32_t sides = plan->sides;
    uint32_t ring = (uint32_t)part->vertices.count;
    uint32_t *out = &part->indices.items[part->indices.count];
    if (plan->base == WOOD_END_CAPPED) {
        out = write_cap(out, ring, sides, false);
    }
    for (int left = plan->ring_count - 1; left > 0; left--) {
        const bool pointed = left == 1 && plan->tip == WOOD_END_POINTED;
        out = pointed ? write_cone(out, ring, sides, single_point) : write_band(out, ring, sides);
        ring += sides + 1;
    }
    if (plan->tip == WOOD_END_CAPPED) {
        out = write_cap(out, ring, sides, true);
    }
    part->indices.count = (size_t)(out - part->indices.items);
}

static bool is_natural(const Skeleton *skeleton, size_t index) {
    return skeleton->natural && skeleton->branches.items[index].part == WEALD_PART_BARK;
}

/* Makes one vertex of the ring that ends at `end`, which saves a third of a twig's. */
static TreeVertex *merge_point(TreeVertex *end, const Ring *ring, uint32_t sides) {
    TreeVertex *point = end - (sides + 1);
    vertex_place(point, ring->position, ring->axes.y);
    point->uv[0] *= 0.5f;
    return point + 1;
}

static void add_vertices(TreePart *part, const Skeleton *skeleton, const Rig *rig,
                         const WoodPlan *plan, size_t index, const Circle *circle) {
    const Branch *branch = &skeleton->branches.items[index];
    const uint32_t last = branch->first_ring + branch->ring_count - 1;
    const bool pointed = plan->branches.items[index].tip == WOOD_END_POINTED;
    TreeVertex *out = &part->vertices.items[part->vertices.count];
    for (uint32_t i = branch->first_ring; i <= last; i++) {
        if (plan->keeps_ring.items[i]) {
            const Ring *ring = &skeleton->rings.items[i];
            const float radius = i == last && pointed ? 0.0f : ring->radius;
            out = write_ring(out, ring, radius, rig->bark_v.items[i], &rig->branches.items[index],
                             circle);
        }
    }
    if (is_natural(skeleton, index)) {
        wood_shape(&part->vertices.items[part->vertices.count], skeleton, plan, index);
        out = pointed ? merge_point(out, &skeleton->rings.items[last], circle->sides) : out;
    }
    part->vertices.count = (size_t)(out - part->vertices.items);
}

static bool make_room(TreeMesh *mesh, const WoodPlan *plan, weald_tree_part part,
                      weald_error *error) {
    return tree_part_reset(&mesh->parts[part], plan->vertices[part], plan->triangles[part], error);
}

bool wood_mesh(TreeMesh *mesh, const Skeleton *skeleton, const Rig *rig, const WoodPlan *plan,
               weald_error *error) {
    if (!make_room(mesh, plan, WEALD_PART_BARK, error) ||
        !make_room(mesh, plan, WEALD_PART_TRELLIS, error)) {
        return false;
    }
    Circles circles;
    circles.made = 0;
    for (size_t i = 0; i < skeleton->branches.count; i++) {
        const BranchPlan *branch = &plan->branches.items[i];
        if (branch->sides > 0) {
            TreePart *part = &mesh->parts[skeleton->branches.items[i].part];
            add_triangles(part, branch, is_natural(skeleton, i));
            add_vertices(part, skeleton, rig, plan, i, find_circle(&circles, branch->sides));
        }
    }
    assert(mesh->parts[WEALD_PART_BARK].indices.count == 3 * plan->triangles[WEALD_PART_BARK]);
    return true;
}

static Vec3 face_normal(const TreeVertex corners[3]) {
    const DVec3 first = to_dvec3(vertex_position(&corners[0]));
    const DVec3 second = dvec3_sub(to_dvec3(vertex_position(&corners[1])), first);
    const DVec3 third = dvec3_sub(to_dvec3(vertex_position(&corners[2])), first);
    return to_vec3(dvec3_normalize(dvec3_cross(second, third)));
}

bool wood_mesh_facet(TreePart *part, weald_error *error) {
    const size_t count = part->indices.count;
    TreeVertex *corners = allocate(count, sizeof *corners, error);
    if (!corners) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        corners[i] = part->vertices.items[part->indices.items[i]];
        part->indices.items[i] = i;
    }
    for (size_t first = 0; first < count; first += 3) {
        const Vec3 normal = face_normal(&corners[first]);
        for (size_t i = first; i < first + 3; i++) {
            vertex_place(&corners[i], vertex_position(&corners[i]), normal);
        }
    }
    free(part->vertices.items);
    part->vertices.items = corners;
    part->vertices.count = count;
    part->vertices.capacity = count;
    return true;
}
