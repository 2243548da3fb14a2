/* A fallen trunk along X, with splintered ends and the stubs of its limbs. */
#include "assets/prop/prop_models.h"
#include "base/color.h"
#include "base/noise.h"

#define HALF_LENGTH 1.7f /* m */
#define BUTT_RADIUS 0.3f
#define TOP_RADIUS 0.21f
#define STUBS 3
#define HEARTWOOD 0xa8834f

typedef struct Log {
    Bezier pith;
    uint32_t seed;
    int sides;
} Log;

static Finish bark_finish(const PropBuilder *builder, float lightness, float shade) {
    return (Finish){vec3_scale(builder->color, lightness), .shade = shade, .mineral = 1.0f};
}

/* A point of the bark, at `depth` radii from the pith. `furrow` is -1 in one and 1 on a ridge. */
static Vec3 point_on_log(const Log *log, float along, int side, float depth, float *furrow) {
    const Basis basis = bezier_basis(&log->pith, along);
    const Vec3 spoke = basis_spoke(&basis, TAU * side / log->sides);
    *furrow = (float)noise_at(log->seed, 3.5 * spoke.y + 1.5 * along, 3.5 * spoke.z + along);
    const float flare = 1.0f + 0.22f * smoothstepf(0.18f, 0.0f, along);
    const float radius = lerpf(BUTT_RADIUS, TOP_RADIUS, along) * flare * (1.0f + 0.13f * *furrow);
    const float splinter =
        (float)noise_at(log->seed + 1u, 2.5 * spoke.y + 9 * along, 2.5 * spoke.z);
    const float at_end = smoothstepf(0.42f, 0.5f, fabsf(along - 0.5f));
    const Vec3 middle = vec3_step(basis.at, basis.up, 0.2f * splinter * at_end * depth);
    return vec3_step(middle, spoke, radius * depth);
}

static void add_bark(PropBuilder *builder, const Log *log, int rows) {
    for (int row = 0; row < rows; row++) {
        for (int side = 0; side < log->sides; side++) {
            float furrow = 0.0f;
            const Vec3 point = point_on_log(log, (float)row / (float)(rows - 1), side, 1, &furrow);
            const float shade = 0.75f * smoothstepf(0.3f, 0.0f, point.y);
            build_vertex(builder, point, point, bark_finish(builder, 1.0f + 0.8f * furrow, shade));
        }
    }
    build_surface(builder, log->sides, true);
}

/* Pale sapwood around a dark, rotten heart. `along` is 0 or 1. */
static void add_end(PropBuilder *builder, const Log *log, float along) {
    static const ProfilePoint rings[] = {
        {0, 1, 0.35f}, {0, 0.8f, 1}, {0, 0.5f, 0.5f}, {0, 0, 0.08f}};
    const int count = (int)COUNT_OF(rings);
    for (int i = 0; i < count; i++) {
        const ProfilePoint ring =
            rings[along > 0.0f ? i : count - 1 - i]; /* so that it faces out */
        const Finish wood = {vec3_scale(color_from_hex(HEARTWOOD), ring.blend), .mineral = 0.5f};
        for (int side = 0; side < log->sides; side++) {
            float furrow = 0.0f;
            const Vec3 point = point_on_log(log, along, side, ring.width, &furrow);
            build_vertex(builder, point, point, wood);
        }
    }
    build_surface(builder, log->sides, true);
}

static void add_stub(PropBuilder *builder, const Log *log, int index) {
    static const ProfilePoint snag[] = {
        {0.25f, 1.7f, 0}, {0.55f, 1, 0}, {0.95f, 0.7f, 0}, {1, 0, 1}};
    Rng rng = prop_builder_rng(builder, 1, index);
    const Vec3 from = bezier_at(&log->pith, 0.3f + 0.24f * (float)index + roll(&rng, -0.06, 0.06));
    const float aside = index == 0 ? 0.15f : roll(&rng, 0.8, 1.6) * (index % 2 ? 1.0f : -1.0f);
    /* C leaves the order within an initialiser open, so each roll has a statement of its own. */
    const float length = index == 0 ? 0.64f : roll(&rng, 0.42, 0.6);
    const float radius = roll(&rng, 0.045, 0.065);
    const Lathe stub = {
        .basis = basis_facing(from, vec3(0.5f, 1.0f, aside)),
        .length = length,
        .radius = radius,
        .profile = PROFILE(snag),
        .sides = builder->level == 0 ? 7 : 4,
        .finishes = {bark_finish(builder, 1.0f, 0.0f),
                     {color_from_hex(HEARTWOOD), .mineral = 0.5f}},
    };
    build_lathe(builder, &stub);
}

void model_log(PropBuilder *builder) {
    static const int rows_at[PROP_LEVEL_COUNT] = {14, 7, 4};
    static const int sides_at[PROP_LEVEL_COUNT] = {28, 12, 6};
    Rng rng = prop_builder_rng(builder, 0, 0);
    const float half_length = HALF_LENGTH * roll(&rng, 0.8, 1.15);
    const float bow = roll(&rng, -0.25, 0.25);
    const Log log = {
        .pith = {{-half_length, 0.2f, 0}, {0, 0.19f, bow}, {half_length, 0.12f, 0}},
        .seed = rng_hash(&rng),
        .sides = sides_at[builder->level],
    };
    add_bark(builder, &log, rows_at[builder->level]);
    add_end(builder, &log, 0.0f);
    add_end(builder, &log, 1.0f);
    for (int i = 0; i < STUBS; i++) {
        add_stub(builder, &log, i);
    }
    builder->prop->foot_radius = BUTT_RADIUS;
    builder->prop->half_length = half_length;
}
