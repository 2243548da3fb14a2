#include "assets/tree/mesh/wood_peel.h"

#include <string.h>

#include "assets/tree/mesh/wood_aging.h"
#include "assets/tree/wood_cover.h"
#include "base/hash.h"

#define EDGE_POINTS 3         /* along the bark's edge, in one triangle */
#define RAGGEDNESS 0.22f      /* of the way across the triangle */
#define BARK_THICKNESS 0.05f  /* of the radius */
#define THICKEST_BARK 0.02f   /* m */
#define THINNEST_PATCHY 0.33f /* of the trunk's radius: thinner wood is all bare or all clad */
/* Past so many indices of bark, every branch is so, as patches take memory. */
#define MOST_PATCHY_INDICES 60000
#define EDGE_WEATHERING 0.95f

typedef struct Peeler {
    TreeMesh *mesh;
    const Tube *tube;
    float thickness;
    weald_error *error;
} Peeler;

static bool add_triangle(const Peeler *peeler, bool is_bare, const TreeVertex *a,
                         const TreeVertex *b, const TreeVertex *c) {
    TreePart *part = &peeler->mesh->parts[is_bare ? WEALD_PART_BARE_WOOD : WEALD_PART_BARK];
    const TreeVertex *corners[] = {a, b, c};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        TreeVertex vertex = *corners[i];
        if (is_bare) {
            aging_strip(peeler->tube, &vertex);
        }
        if (!ARRAY_PUSH(&part->indices, (uint32_t)part->vertices.count, peeler->error) ||
            !ARRAY_PUSH(&part->vertices, vertex, peeler->error)) {
            return false;
        }
    }
    return true;
}

static TreeVertex between(const TreeVertex *a, const TreeVertex *b, float share) {
    TreeVertex vertex = *a;
    const Vec3 normal = vec3_lerp(vertex_normal(a), vertex_normal(b), share);
    vertex_place(&vertex, vec3_lerp(vertex_position(a), vertex_position(b), share),
                 vec3_length(normal) > 0.0f ? vec3_normalize(normal) : vertex_normal(a));
    for (size_t i = 0; i < COUNT_OF(vertex.uv); i++) {
        vertex.uv[i] = lerpf(a->uv[i], b->uv[i], share);
    }
    for (size_t i = 0; i < COUNT_OF(vertex.wind); i++) {
        vertex.wind[i] = (uint16_t)lerpf(a->wind[i], b->wind[i], share);
    }
    vertex.variety = (uint8_t)lerpf(a->variety, b->variety, share);
    return vertex;
}

/* The bark's edge as it crosses a triangle whose first corner differs from the other two. */
typedef struct Edge {
    TreeVertex wood[EDGE_POINTS];
    TreeVertex bark[EDGE_POINTS]; /* standing off the wood */
} Edge;

static Edge find_edge(const Peeler *peeler, const TreeVertex corners[3], const float bareness[3]) {
    const float first = bareness[0] / (bareness[0] - bareness[1]);
    const float last = bareness[0] / (bareness[0] - bareness[2]);
    Rng rng = {(uint32_t)digest_bytes(DIGEST_START, bareness, 3 * sizeof *bareness)};
    Edge edge;
    for (int i = 0; i < EDGE_POINTS; i++) {
        const float along = (float)i / (EDGE_POINTS - 1);
        const TreeVertex far = between(&corners[1], &corners[2], along);
        float share = lerpf(first, last, along);
        if (i > 0 && i < EDGE_POINTS - 1) {
            const float room = MIN(RAGGEDNESS, 0.5f * MIN(share, 1.0f - share));
            share += room * (float)rng_range(&rng, -1.0, 1.0);
        }
        edge.wood[i] = edge.bark[i] = between(&corners[0], &far, share);
        const Vec3 normal = vertex_normal(&edge.wood[i]);
        vertex_place(&edge.bark[i],
                     vec3_step(vertex_position(&edge.wood[i]), normal, peeler->thickness), normal);
    }
    return edge;
}

/* The dark wall between the wood and the bark above it. */
static bool add_lip(const Peeler *peeler, Edge edge, bool first_is_bare) {
    for (int i = 0; i < EDGE_POINTS; i++) {
        vertex_weather(&edge.wood[i], EDGE_WEATHERING);
        vertex_weather(&edge.bark[i], EDGE_WEATHERING);
        edge.wood[i].uv[0] += peeler->thickness * peeler->tube->rig->bark_density;
    }
    const TreeVertex *near = first_is_bare ? edge.wood : edge.bark;
    const TreeVertex *far = first_is_bare ? edge.bark : edge.wood;
    bool ok = true;
    for (int i = 0; ok && i + 1 < EDGE_POINTS; i++) {
        ok = add_triangle(peeler, false, &near[i], &far[i], &far[i + 1]) &&
             add_triangle(peeler, false, &near[i], &far[i + 1], &near[i + 1]);
    }
    return ok;
}

static bool cut_triangle(const Peeler *peeler, const TreeVertex corners[3],
                         const float bareness[3]) {
    const bool first_is_bare = bareness[0] > 0.0f;
    const Edge edge = find_edge(peeler, corners, bareness);
    const TreeVertex *near = first_is_bare ? edge.wood : edge.bark;
    const TreeVertex *far = first_is_bare ? edge.bark : edge.wood;
    const int middle = EDGE_POINTS / 2;
    bool ok = add_triangle(peeler, !first_is_bare, &far[middle], &corners[1], &corners[2]);
    for (int i = 0; ok && i + 1 < EDGE_POINTS; i++) {
        ok = add_triangle(peeler, first_is_bare, &corners[0], &near[i], &near[i + 1]) &&
             add_triangle(peeler, !first_is_bare, &far[i], &corners[i < middle ? 1 : 2],
                          &far[i + 1]);
    }
    return ok && add_lip(peeler, edge, first_is_bare);
}

static bool peel_triangle(const Peeler *peeler, const TreeVertex corners[3], bool cuts) {
    float bareness[3];
    int bare = 0;
    for (int i = 0; i < 3; i++) {
        bareness[i] = aging_bareness(peeler->tube, vertex_position(&corners[i]));
        bare += bareness[i] > 0.0f;
    }
    if (!cuts || bare == 0 || bare == 3) {
        return add_triangle(peeler, bare >= 2, &corners[0], &corners[1], &corners[2]);
    }
    int odd = 0;
    while (odd < 2 && (bareness[odd] > 0.0f) != (bare == 1)) {
        odd++;
    }
    const TreeVertex turned[] = {corners[odd], corners[(odd + 1) % 3], corners[(odd + 2) % 3]};
    const float values[] = {bareness[odd], bareness[(odd + 1) % 3], bareness[(odd + 2) % 3]};
    return cut_triangle(peeler, turned, values);
}

/* Moves the whole tube to the bare wood. */
static bool strip_tube(TreeMesh *mesh, const Tube *tube, size_t first_index, weald_error *error) {
    TreePart *bark = &mesh->parts[WEALD_PART_BARK];
    TreePart *bare = &mesh->parts[WEALD_PART_BARE_WOOD];
    const size_t first_vertex = (size_t)(tube->vertices - bark->vertices.items);
    bool ok = true;
    for (size_t i = first_index; ok && i < bark->indices.count; i++) {
        const size_t moved = bark->indices.items[i] - first_vertex + bare->vertices.count;
        ok = ARRAY_PUSH(&bare->indices, (uint32_t)moved, error);
    }
    for (size_t i = first_vertex; ok && i < bark->vertices.count; i++) {
        aging_strip(tube, &bark->vertices.items[i]);
        ok = ARRAY_PUSH(&bare->vertices, bark->vertices.items[i], error);
    }
    bark->indices.count = first_index;
    bark->vertices.count = first_vertex;
    return ok;
}

bool wood_peel(TreeMesh *mesh, const Tube *tube, size_t first_index, bool cuts,
               weald_error *error) {
    TreePart *bark = &mesh->parts[WEALD_PART_BARK];
    const Ring *base = skeleton_rings(tube->skeleton, tube->branch);
    const bool is_patchy = tube->branch->role == BRANCH_KNOT ||
                           base->radius >= THINNEST_PATCHY * tube->skeleton->girth;
    if (!is_patchy || first_index > MOST_PATCHY_INDICES) {
        return aging_bareness(tube, base->position) <= 0.0f ||
               strip_tube(mesh, tube, first_index, error);
    }
    const size_t count = bark->indices.count - first_index;
    cuts = cuts && bark->indices.count < MOST_PATCHY_INDICES;
    TreeVertex *corners = allocate(count, sizeof *corners, error);
    if (!corners) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        corners[i] = bark->vertices.items[bark->indices.items[first_index + i]];
    }
    bark->indices.count = first_index;
    bark->vertices.count = (size_t)(tube->vertices - bark->vertices.items);
    const Peeler peeler = {mesh, tube, MIN(BARK_THICKNESS * base->radius, THICKEST_BARK), error};
    bool ok = true;
    for (size_t i = 0; ok && i < count; i += 3) {
        ok = peel_triangle(&peeler, &corners[i], cuts);
    }
    free(corners);
    return ok;
}

/* Through a hash table of each kept vertex's index plus 1. */
static bool weld(TreePart *part, weald_error *error) {
    const size_t size = 2 * part->vertices.count + 1;
    uint32_t *table = allocate(size + part->vertices.count, sizeof *table, error);
    if (!table) {
        return false;
    }
    uint32_t *moved = table + size;
    TreeVertex *vertices = part->vertices.items;
    uint32_t kept = 0;
    for (size_t i = 0; i < part->vertices.count; i++) {
        size_t slot = (size_t)(digest_bytes(DIGEST_START, &vertices[i], sizeof *vertices) % size);
        while (table[slot] && memcmp((const uint8_t *)&vertices[table[slot] - 1],
                                     (const uint8_t *)&vertices[i], sizeof *vertices) != 0) {
            slot = (slot + 1) % size;
        }
        if (!table[slot]) {
            vertices[kept] = vertices[i];
            table[slot] = ++kept;
        }
        moved[i] = table[slot] - 1;
    }
    part->vertices.count = kept;
    for (size_t i = 0; i < part->indices.count; i++) {
        part->indices.items[i] = moved[part->indices.items[i]];
    }
    free(table);
    return true;
}

bool wood_peel_finish(TreeMesh *mesh, weald_error *error) {
    return weld(&mesh->parts[WEALD_PART_BARK], error) &&
           weld(&mesh->parts[WEALD_PART_BARE_WOOD], error);
}
