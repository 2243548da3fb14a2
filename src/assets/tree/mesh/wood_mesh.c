#include "assets/tree/mesh/wood_mesh.h"

#include "assets/tree/mesh/wood_aging.h"
#include "assets/tree/mesh/wood_end.h"
#include "assets/tree/mesh/wood_peel.h"
#include "assets/tree/mesh/wood_shape.h"
#include "assets/tree/tree_part.h"

/* A corner of a ring. The first comes again at the end, where the bark's picture wraps. */
typedef struct Corner {
    float cos, sin;
    float u; /* falls from 0.5 to -0.5, since corners run leftward as seen from outside */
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
            (Corner){(float)angle.cos, (float)angle.sin, 0.5f - (float)i / (float)sides};
    }
    return circle;
}

static TreeVertex *write_ring(TreeVertex *restrict out, const Ring *ring, float radius,
                              BarkRing bark, const BranchRig *rig, const Circle *circle) {
    const TreeVertex shared = {
        .uv = {0.0f, bark.v},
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
        out->uv[0] = bark.u + corner.u * bark.repeats;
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
    return skeleton->natural && skeleton->branches.items[index].part != WEALD_PART_TRELLIS;
}

/* Makes one vertex of the tube's last ring, which saves a third of a twig's. */
static void merge_point(const Tube *tube) {
    const Ring *last = &skeleton_rings(tube->skeleton, tube->branch)[tube->branch->ring_count - 1];
    TreeVertex *point = tube_ring(tube, tube->ring_count - 1);
    vertex_place(point, vertex_position(point), last->axes.y);
    point->uv[0] = 0.5f * (point->uv[0] + point[tube->sides].uv[0]);
}

static void add_vertices(TreePart *part, const Tube *tube, WoodEnd tip, const Circle *circle) {
    const Branch *branch = tube->branch;
    const Ring *rings = skeleton_rings(tube->skeleton, branch);
    const bool pointed = tip == WOOD_END_POINTED;
    TreeVertex *out = tube->vertices;
    for (uint32_t i = 0; i < branch->ring_count; i++) {
        if (tube->keeps[i]) {
            const float radius = pointed && i + 1 == branch->ring_count ? 0.0f : rings[i].radius;
            out = write_ring(out, &rings[i], radius, tube->rig->bark.items[branch->first_ring + i],
                             &tube->rig->branches.items[tube->index], circle);
        }
    }
    if (is_natural(tube->skeleton, tube->index)) {
        wood_shape(tube);
        if (pointed) {
            merge_point(tube);
            out -= tube->sides;
        } else if (tip == WOOD_END_BARE) {
            wood_end_fray(tube);
        }
    }
    if (branch->part != WEALD_PART_TRELLIS) {
        aging_cover(tube, tube->vertices, (size_t)(out - tube->vertices));
    }
    part->vertices.count = (size_t)(out - part->vertices.items);
}

/* For a tube of so many rings, with its caps. Peeling makes more than the plan counts. */
static bool make_room(TreePart *part, size_t rings, size_t sides, weald_error *error) {
    return ARRAY_RESERVE(&part->vertices, part->vertices.count + rings * (sides + 1), error) &&
           ARRAY_RESERVE(&part->indices, part->indices.count + 6 * rings * sides, error);
}

static bool add_bare_end(TreePart *bare, const Tube *tube, weald_error *error) {
    const BranchPlan plan = {.sides = (uint16_t)tube->sides,
                             .ring_count = (uint16_t)wood_end_rings(tube->branch, tube->sides),
                             .tip = WOOD_END_POINTED};
    if (!make_room(bare, plan.ring_count, plan.sides, error)) {
        return false;
    }
    add_triangles(bare, &plan, false);
    wood_end_close(tube, &bare->vertices.items[bare->vertices.count]);
    bare->vertices.count += (size_t)plan.ring_count * (plan.sides + 1u);
    return true;
}

static bool add_branch(TreeMesh *mesh, Tube tube, const WoodPlan *plan, Circles *circles,
                       weald_error *error) {
    const BranchPlan *own = &plan->branches.items[tube.index];
    const bool is_dead = tube.skeleton->state != TREE_LIVING;
    TreePart *part = &mesh->parts[tube.branch->part];
    if (is_dead && !make_room(part, own->ring_count, own->sides, error)) {
        return false;
    }
    const size_t first_index = part->indices.count;
    tube.keeps = &plan->keeps_ring.items[tube.branch->first_ring];
    tube.vertices = &part->vertices.items[part->vertices.count];
    tube.sides = own->sides;
    tube.ring_count = own->ring_count;
    add_triangles(part, own, is_natural(tube.skeleton, tube.index));
    add_vertices(part, &tube, own->tip, find_circle(circles, own->sides));
    if (own->tip == WOOD_END_BARE &&
        !add_bare_end(&mesh->parts[WEALD_PART_BARE_WOOD], &tube, error)) {
        return false;
    }
    const bool peels = is_dead && tube.branch->part == WEALD_PART_BARK &&
                       tube.branch->role != BRANCH_TORN_ROOT && tube.branch->role != BRANCH_SOIL;
    return !peels || wood_peel(mesh, &tube, first_index, plan->is_full, error);
}

bool wood_mesh(TreeMesh *mesh, const Skeleton *skeleton, const Rig *rig, const WoodPlan *plan,
               weald_error *error) {
    bool ok = true;
    for (int part = 0; ok && part < WEALD_PART_COUNT; part++) {
        ok = part == WEALD_PART_LEAVES || tree_part_reset(&mesh->parts[part], plan->vertices[part],
                                                          plan->triangles[part], error);
    }
    Circles circles;
    circles.made = 0;
    for (size_t i = 0; ok && i < skeleton->branches.count; i++) {
        if (plan->branches.items[i].sides > 0) {
            const Tube tube = {.skeleton = skeleton,
                               .rig = rig,
                               .index = i,
                               .branch = &skeleton->branches.items[i]};
            ok = add_branch(mesh, tube, plan, &circles, error);
        }
    }
    return ok && (skeleton->state == TREE_LIVING || wood_peel_finish(mesh, error));
}

static Vec3 face_normal(const TreeVertex corners[3]) {
    const DVec3 first = to_dvec3(vertex_position(&corners[0]));
    const DVec3 second = dvec3_sub(to_dvec3(vertex_position(&corners[1])), first);
    const DVec3 third = dvec3_sub(to_dvec3(vertex_position(&corners[2])), first);
    return to_vec3(dvec3_normalize(dvec3_cross(second, third)));
}

bool wood_mesh_facet(TreePart *part, weald_error *error) {
    const size_t count = part->indices.count;
    if (count == 0) {
        return true;
    }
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
