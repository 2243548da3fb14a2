#include "life/loft.h"

#include <assert.h>

#include "base/color.h"
#include "base/trig.h"

#define PLEAT_SHADE                                                                                \
    1.6f /* how much darker a fold is, for each share of the radius that it sinks                  \
          */

ShapeVertex *model_vertex(Modeller *modeller, Vec3 position, const Stuff *stuff, float shade,
                          Binding binding) {
    assert(modeller->count < MAX_SURFACE_VERTICES);
    modeller->bindings[modeller->count] = binding;
    ShapeVertex *vertex = &modeller->vertices[modeller->count++];
    *vertex = (ShapeVertex){
        .position = position,
        .color = color_from_hex(stuff->color),
        .thin = stuff->thin,
        .gloss = stuff->gloss,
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
    modeller->ok = modeller->ok &&
                   figure_add_grid(modeller->figure, modeller->vertices, modeller->bindings,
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
            model_vertex(modeller, position, ring->stuff, ring->shade, ring->binding);
        vertex->color = vec3_scale(vertex->color, 1 - PLEAT_SHADE * (ring->pleat - fold));
    }
}

void model_rings(Modeller *modeller, const Loft *loft) {
    for (int i = 0; i < loft->ring_count; i++) {
        add_ring(modeller, loft, i);
    }
}

void model_loft(Modeller *modeller, const Loft *loft) {
    model_rings(modeller, loft);
    model_surface(modeller, loft->sides, true);
}
