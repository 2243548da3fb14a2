/* A fallen trunk along X, with splintered ends and the stubs of its limbs. */
#include "assets/stone/stone.h"
#include "base/color.h"
#include "base/noise.h"

#define STUB_SIDES_NEAR 7
#define STUB_SIDES_FAR 4
#define USUAL_RADIUS 0.3f /* m: the butt for which the sizes of stubs and splinters are given */

/* A ring of vertices, at an end of the log or round a stub. */
typedef struct Ring {
    float along, radius; /* shares of the length and the radius */
    float wood;          /* how much bare wood shows, or how pale it is */
} Ring;

typedef struct Log {
    const LogDef *def;
    float size; /* beside one of USUAL_RADIUS */
    Bezier pith;
    uint32_t seed;
    int sides;
} Log;

static Finish bark_finish(const PropBuilder *builder, float lightness, float shade) {
    return (Finish){vec3_scale(builder->color, lightness), .shade = shade, .mineral = 1.0f};
}

/* A point of the bark, at `depth` radii from the pith. `furrow` is -1 in one and 1 on a ridge. */
static Vec3 point_on_log(const Log *log, float along, int side, float depth, float *furrow) {
    const Basis basis =
        basis_facing(bezier_at(&log->pith, along), bezier_direction(&log->pith, along));
    const Vec3 spoke = basis_spoke(&basis, TAU * side / log->sides);
    *furrow = (float)noise_at(log->seed, 3.5 * spoke.y + 1.5 * along, 3.5 * spoke.z + along);
    const float flare = 1.0f + 0.22f * smoothstepf(0.18f, 0.0f, along);
    const float plain = lerpf((float)log->def->butt_radius, (float)log->def->top_radius, along);
    const float radius = plain * flare * (1.0f + (float)log->def->furrows * *furrow);
    const float splinter =
        (float)noise_at(log->seed + 1u, 2.5 * spoke.y + 9 * along, 2.5 * spoke.z);
    const float at_end = smoothstepf(0.42f, 0.5f, fabsf(along - 0.5f));
    const Vec3 middle = vec3_step(basis.at, basis.up, 0.2f * log->size * splinter * at_end * depth);
    return vec3_step(middle, spoke, radius * depth);
}

static void add_bark(PropBuilder *builder, const Log *log, int rows) {
    for (int row = 0; row < rows; row++) {
        for (int side = 0; side < log->sides; side++) {
            float furrow = 0.0f;
            const Vec3 point = point_on_log(log, (float)row / (float)(rows - 1), side, 1, &furrow);
            const float shade = 0.75f * smoothstepf((float)log->def->butt_radius, 0.0f, point.y);
            build_vertex(builder, point, point, bark_finish(builder, 1.0f + 0.8f * furrow, shade));
        }
    }
    build_surface(builder, log->sides, true);
}

/* Pale sapwood around a dark, rotten heart. `along` is 0 or 1. */
static void add_end(PropBuilder *builder, const Log *log, float along) {
    static const Ring rings[] = {{0, 1, 0.35f}, {0, 0.8f, 1}, {0, 0.5f, 0.5f}, {0, 0, 0.08f}};
    const int count = (int)COUNT_OF(rings);
    for (int i = 0; i < count; i++) {
        const Ring ring = rings[along > 0.0f ? i : count - 1 - i]; /* so that it faces out */
        builder->pinched[i] = ring.radius == 0.0f;
        const Finish wood = {vec3_scale(color_from_hex(log->def->wood_color), ring.wood),
                             .mineral = 0.5f};
        for (int side = 0; side < log->sides; side++) {
            float furrow = 0.0f;
            const Vec3 point = point_on_log(log, along, side, ring.radius, &furrow);
            build_vertex(builder, point, point, wood);
        }
    }
    build_surface(builder, log->sides, true);
}

/* It flares where it leaves the trunk, and ends in bare wood. */
static void add_stub_surface(PropBuilder *builder, const Log *log, Basis basis, float length,
                             float radius) {
    static const Ring rings[] = {{0.25f, 1.7f, 0}, {0.55f, 1, 0}, {0.95f, 0.7f, 0}, {1, 0, 1}};
    const int sides = builder->level == 0 ? STUB_SIDES_NEAR : STUB_SIDES_FAR;
    const Finish wood = {color_from_hex(log->def->wood_color), .mineral = 0.5f};
    for (size_t row = 0; row < COUNT_OF(rings); row++) {
        const Ring ring = rings[row];
        const Vec3 middle = vec3_step(basis.at, basis.up, length * ring.along);
        builder->pinched[row] = ring.radius == 0.0f;
        for (int side = 0; side < sides; side++) {
            const Vec3 spoke = basis_spoke(&basis, TAU * side / sides);
            build_vertex(builder, vec3_step(middle, spoke, radius * ring.radius), middle,
                         ring.wood > 0.0f ? wood : bark_finish(builder, 1.0f, 0.0f));
        }
    }
    build_surface(builder, sides, true);
}

/* The first stands up, and the rest lean to each side in turn. */
static void add_stub(PropBuilder *builder, const Log *log, int index) {
    Rng rng = prop_builder_rng(builder, 1, index);
    const float along = 0.3f + 0.72f * (float)index / (float)log->def->stubs;
    const float strayed = along + roll(&rng, -0.06, 0.06);
    const Vec3 from = bezier_at(&log->pith, MIN(strayed, 1.0f));
    const float aside = index == 0 ? 0.15f : roll(&rng, 0.8, 1.6) * (index % 2 ? 1.0f : -1.0f);
    const float length = index == 0 ? 0.64f : roll(&rng, 0.42, 0.6);
    const float radius = roll(&rng, 0.045, 0.065);
    add_stub_surface(builder, log, basis_facing(from, vec3(0.5f, 1.0f, aside)), log->size * length,
                     log->size * radius);
}

void log_build(PropBuilder *builder, const LogDef *def) {
    Rng rng = prop_builder_rng(builder, 0, 0);
    const float size = (float)def->butt_radius / USUAL_RADIUS;
    const float half_length = (float)(0.5 * def->length) * roll(&rng, 0.8, 1.15);
    const float bow = roll(&rng, -def->bow, def->bow);
    const Log log = {
        .def = def,
        .size = size,
        /* A third of its radius is sunk in the ground. */
        .pith = {{-half_length, 0.2f * size, 0},
                 {0, 0.19f * size, bow},
                 {half_length, 0.12f * size, 0}},
        .seed = rng_hash(&rng),
        .sides = def->sides[builder->level],
    };
    add_bark(builder, &log, def->rows[builder->level]);
    add_end(builder, &log, 0.0f);
    add_end(builder, &log, 1.0f);
    for (int i = 0; i < def->stubs; i++) {
        add_stub(builder, &log, i);
    }
    builder->prop->foot_radius = (float)def->butt_radius;
    builder->prop->half_length = half_length;
}
