/* A fallen trunk along X, with splintered ends and the stubs of its limbs. */
#include "base/color.h"
#include "base/noise.h"
#include "plant/prop_models.h"

#define HALF_LENGTH 1.7f /* m */
#define BUTT_RADIUS 0.3f
#define TOP_RADIUS 0.21f
#define STUBS 3
#define HEARTWOOD 0xa8834f

typedef struct Log {
    Arc pith;
    uint32_t seed;
    int sides;
} Log;

static Coat bark_coat(const Sculptor *sculptor, float lightness, float shade) {
    return (Coat){vec3_scale(sculptor->color, lightness), .shade = shade, .mineral = 1.0f};
}

/* A point of the bark, at `depth` radii from the pith. `furrow` is -1 in one and 1 on a ridge. */
static Vec3 point_on_log(const Log *log, float along, int side, float depth, float *furrow) {
    const Perch perch = arc_perch(&log->pith, along);
    const Vec3 spoke = perch_spoke(&perch, TAU * side / log->sides);
    *furrow = (float)noise_at(log->seed, 3.5 * spoke.y + 1.5 * along, 3.5 * spoke.z + along);
    const float flare = 1.0f + 0.22f * smoothstepf(0.18f, 0.0f, along);
    const float radius = lerpf(BUTT_RADIUS, TOP_RADIUS, along) * flare * (1.0f + 0.13f * *furrow);
    const float splinter =
        (float)noise_at(log->seed + 1u, 2.5 * spoke.y + 9 * along, 2.5 * spoke.z);
    const float at_end = smoothstepf(0.42f, 0.5f, fabsf(along - 0.5f));
    const Vec3 middle = vec3_step(perch.at, perch.up, 0.2f * splinter * at_end * depth);
    return vec3_step(middle, spoke, radius * depth);
}

static void add_bark(Sculptor *sculptor, const Log *log, int rows) {
    for (int row = 0; row < rows; row++) {
        for (int side = 0; side < log->sides; side++) {
            float furrow = 0.0f;
            const Vec3 point = point_on_log(log, (float)row / (float)(rows - 1), side, 1, &furrow);
            const float shade = 0.75f * smoothstepf(0.3f, 0.0f, point.y);
            sculpt_vertex(sculptor, point, point, bark_coat(sculptor, 1.0f + 0.8f * furrow, shade));
        }
    }
    sculpt_surface(sculptor, log->sides, true);
}

/* Pale sapwood around a dark, rotten heart. `along` is 0 or 1. */
static void add_end(Sculptor *sculptor, const Log *log, float along) {
    static const Station rings[] = {{0, 1, 0.35f}, {0, 0.8f, 1}, {0, 0.5f, 0.5f}, {0, 0, 0.08f}};
    const int count = (int)COUNT_OF(rings);
    for (int i = 0; i < count; i++) {
        const Station ring = rings[along > 0.0f ? i : count - 1 - i]; /* so that it faces out */
        const Coat wood = {vec3_scale(color_from_hex(HEARTWOOD), ring.blend), .mineral = 0.5f};
        for (int side = 0; side < log->sides; side++) {
            float furrow = 0.0f;
            const Vec3 point = point_on_log(log, along, side, ring.width, &furrow);
            sculpt_vertex(sculptor, point, point, wood);
        }
    }
    sculpt_surface(sculptor, log->sides, true);
}

static void add_stub(Sculptor *sculptor, const Log *log, int index) {
    static const Station snag[] = {{0.25f, 1.7f, 0}, {0.55f, 1, 0}, {0.95f, 0.7f, 0}, {1, 0, 1}};
    Dice dice = sculptor_dice(sculptor, 1, index);
    const Vec3 from = arc_at(&log->pith, 0.3f + 0.24f * (float)index + roll(&dice, -0.06, 0.06));
    const float aside = index == 0 ? 0.15f : roll(&dice, 0.8, 1.6) * (index % 2 ? 1.0f : -1.0f);
    /* C leaves the order within an initialiser open, so each roll has a statement of its own. */
    const float length = index == 0 ? 0.64f : roll(&dice, 0.42, 0.6);
    const float radius = roll(&dice, 0.045, 0.065);
    const Turning stub = {
        .perch = perch_facing(from, vec3(0.5f, 1.0f, aside)),
        .length = length,
        .radius = radius,
        .profile = PROFILE(snag),
        .sides = sculptor->level == 0 ? 7 : 4,
        .coats = {bark_coat(sculptor, 1.0f, 0.0f), {color_from_hex(HEARTWOOD), .mineral = 0.5f}},
    };
    sculpt_turning(sculptor, &stub);
}

void model_log(Sculptor *sculptor) {
    static const int rows_at[PROP_LEVEL_COUNT] = {14, 7, 4};
    static const int sides_at[PROP_LEVEL_COUNT] = {28, 12, 6};
    Dice dice = sculptor_dice(sculptor, 0, 0);
    const float half_length = HALF_LENGTH * roll(&dice, 0.8, 1.15);
    const float bow = roll(&dice, -0.25, 0.25);
    const Log log = {
        .pith = {{-half_length, 0.2f, 0}, {0, 0.19f, bow}, {half_length, 0.12f, 0}},
        .seed = dice_hash(&dice),
        .sides = sides_at[sculptor->level],
    };
    add_bark(sculptor, &log, rows_at[sculptor->level]);
    add_end(sculptor, &log, 0.0f);
    add_end(sculptor, &log, 1.0f);
    for (int i = 0; i < STUBS; i++) {
        add_stub(sculptor, &log, i);
    }
    sculptor->prop->foot_radius = BUTT_RADIUS;
    sculptor->prop->half_length = half_length;
}
