#include "life/mesh/loft.h"

#include <assert.h>

#include "base/color.h"
#include "base/trig.h"

/* How much darker a fold is, for each share of the radius that it sinks. */
#define PLEAT_SHADE 1.6f
#define MAX_CURVED_RINGS 24
#define SEAM 0.006f /* m; rings that are closer make an edge, which stays sharp */

ShapeVertex *model_vertex(Modeller *modeller, Vec3 position, const BodyMaterial *material,
                          float shade, Binding binding) {
    assert(modeller->count < MAX_SURFACE_VERTICES);
    modeller->bindings[modeller->count] = binding;
    ShapeVertex *vertex = &modeller->vertices[modeller->count++];
    *vertex = (ShapeVertex){
        .position = position,
        .color = color_from_hex(material->color),
        .thin = material->thin,
        .gloss = material->gloss,
        .sky = to_byte(1 - shade),
    };
    return vertex;
}

static uint8_t mirror_bone(const Modeller *modeller, uint8_t bone) {
    return bone >= modeller->first_paired_bone ? bone + modeller->mirror : bone;
}

/* Reflecting turns a surface inside out, so each row is reversed as well. */
static void reflect(Modeller *modeller, int columns) {
    for (int i = 0; i < modeller->count; i++) {
        const int twin = i - i % columns + (columns - 1 - i % columns);
        if (twin > i) {
            const ShapeVertex vertex = modeller->vertices[i];
            const Binding binding = modeller->bindings[i];
            modeller->vertices[i] = modeller->vertices[twin];
            modeller->bindings[i] = modeller->bindings[twin];
            modeller->vertices[twin] = vertex;
            modeller->bindings[twin] = binding;
        }
        modeller->vertices[i].position.x *= -1;
        modeller->bindings[i].bone = mirror_bone(modeller, modeller->bindings[i].bone);
        modeller->bindings[i].other = mirror_bone(modeller, modeller->bindings[i].other);
    }
}

void model_surface(Modeller *modeller, int columns, bool closed) {
    if (modeller->mirror > 0) {
        reflect(modeller, columns);
    }
    modeller->ok = modeller->ok && skinned_mesh_add_grid(
                                       modeller->mesh, modeller->vertices, modeller->bindings,
                                       modeller->count / columns, columns, closed, modeller->error);
    modeller->count = 0;
}

/* The way that the row of rings runs at one of them. It is taken over a few centimetres, so that
 * rings which are close together, as at a hem, do not tip. */
static Vec3 direction_at(const Loft *loft, int index) {
    const float span = 0.03f;
    const Ring *rings = loft->rings;
    int before = index;
    int after = index;
    while (before > 0 && vec3_length(vec3_sub(rings[before].middle, rings[index].middle)) < span) {
        before--;
    }
    while (after + 1 < loft->ring_count &&
           vec3_length(vec3_sub(rings[after].middle, rings[index].middle)) < span) {
        after++;
    }
    return vec3_normalize(vec3_sub(rings[after].middle, rings[before].middle));
}

static void add_ring(Modeller *modeller, const Loft *loft, int index) {
    const Ring *ring = &loft->rings[index];
    const Vec3 along = direction_at(loft, index);
    const Vec3 deep = vec3_normalize(vec3_cross(along, loft->across));
    const Vec3 wide = vec3_cross(deep, along);
    for (int side = 0; side < loft->sides; side++) {
        const double angle = TAU * side / loft->sides;
        const SinCos around = exact_sincos(angle);
        const float fold = ring->pleat * (float)exact_cos(angle * loft->pleats);
        Vec3 position = vec3_step(ring->middle, wide, ring->width * (1 + fold) * (float)around.cos);
        position = vec3_step(position, deep, ring->depth * (1 + fold) * (float)around.sin);
        ShapeVertex *vertex =
            model_vertex(modeller, position, ring->material, ring->shade, ring->binding);
        vertex->color = vec3_scale(vertex->color, 1 - PLEAT_SHADE * (ring->pleat - fold));
    }
}

/* The next ring on from `index`, unless there is none or a seam lies between. */
static const Ring *ring_beyond(const Loft *loft, int index, int step) {
    const Ring *ring = &loft->rings[index];
    if (index + step < 0 || index + step >= loft->ring_count) {
        return ring;
    }
    return vec3_length(vec3_sub(ring[step].middle, ring->middle)) < SEAM ? ring : ring + step;
}

/* The four-point rule (Dyn, Levin and Gregory, 1987). */
static float halfway(float before, float from, float to, float after) {
    return (9 * (from + to) - before - after) / 16;
}

/* A binding has room for two bones, which is enough where one of these follows a single bone. */
static Binding binding_halfway(Binding a, Binding b) {
    const Binding shared = a.share > 0 ? a : b;
    const Binding single = a.share > 0 ? b : a;
    const float share = single.bone == shared.other ? 1 : single.share;
    return (Binding){shared.bone, shared.other, (shared.share + share) / 2};
}

static Ring ring_after(const Loft *loft, int index) {
    const Ring *a = ring_beyond(loft, index, -1);
    const Ring *b = &loft->rings[index];
    const Ring *c = b + 1;
    const Ring *d = ring_beyond(loft, index + 1, 1);
    return (Ring){
        .middle = {halfway(a->middle.x, b->middle.x, c->middle.x, d->middle.x),
                   halfway(a->middle.y, b->middle.y, c->middle.y, d->middle.y),
                   halfway(a->middle.z, b->middle.z, c->middle.z, d->middle.z)},
        .width = halfway(a->width, b->width, c->width, d->width),
        .depth = halfway(a->depth, b->depth, c->depth, d->depth),
        .material = b->material,
        .binding = binding_halfway(b->binding, c->binding),
        .shade = (b->shade + c->shade) / 2,
        .pleat = (b->pleat + c->pleat) / 2,
    };
}

void model_rings(Modeller *modeller, const Loft *loft) {
    Ring rings[MAX_CURVED_RINGS];
    Loft fine = *loft;
    if (loft->curved) {
        assert(2 * loft->ring_count <= MAX_CURVED_RINGS);
        fine.rings = rings;
        fine.ring_count = 0;
        for (int i = 0; i < loft->ring_count; i++) {
            rings[fine.ring_count++] = loft->rings[i];
            if (ring_beyond(loft, i, 1) != &loft->rings[i]) {
                rings[fine.ring_count++] = ring_after(loft, i);
            }
        }
    }
    for (int i = 0; i < fine.ring_count; i++) {
        add_ring(modeller, &fine, i);
    }
}

void model_loft(Modeller *modeller, const Loft *loft) {
    model_rings(modeller, loft);
    model_surface(modeller, loft->sides, true);
}
