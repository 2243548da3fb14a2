/* Bedded rock. Each stone is a stack of level slabs, cut by the same upright joints. */
#include "assets/stone/stone.h"

#define CORNERS 7
#define CORNER_STRAY 0.33   /* share of the angle between corners by which each may move */
#define BED_UNEVENNESS 0.85 /* share of its thickness by which a bed's top may move */
#define SLAB_SLIP 0.1       /* in radii, to any side */
#define LEAN 0.16           /* share of its width by which a face may lean in or out */
#define SAG 0.3 /* share of a bed's thickness by which a corner of its brow may be broken down */
#define BEVEL 0.16f     /* share of a bed's thickness that is worn from its top edge */
#define FOOT_SHADE 0.3f /* the share of the sky that is hidden there */
#define TONE_RANGE 0.16 /* by which a bed may be lighter or darker */

typedef struct Outline {
    Vec3 corners[CORNERS];
} Outline;

/* In radii. It narrows to the top in steps, and below to a root that goes into the slope. */
static float width_at(float rise) {
    const float at_top = 0.5f, at_root = 0.55f;
    return lerpf(1.0f, rise > 0.0f ? at_top : at_root, rise * rise);
}

/* From -1 at the root to 1 at the top. */
static float bed_top(const StoneBlock *block, int bed, int count) {
    const double stray =
        bed < count ? BED_UNEVENNESS * hash_unit(hash_mix(block->seed, (uint32_t)bed)) : 0.0;
    return (float)(2.0 * (bed - stray) / count - 1.0);
}

/* At y = 0. The joints are the stone's own, and each slab is broken back from them in
 * its own way. */
static Outline slab_outline(const StoneBlock *block, const StoneDef *def, float width, Rng *rng) {
    Rng joints = {block->seed};
    const Vec3 slip = vec3_scale(level_spoke(roll(rng, 0.0, TAU)), roll(rng, 0.0, SLAB_SLIP));
    Outline outline;
    for (int i = 0; i < CORNERS; i++) {
        const double turn = (i + rng_range(&joints, -CORNER_STRAY, CORNER_STRAY)) / CORNERS;
        const float jointed = roll(&joints, def->cut, 1.0);
        const float out = width * jointed * roll(rng, 1.0 - def->roughness, 1.0);
        const Vec3 own = vec3_mul(vec3_step(slip, level_spoke(TAU * turn), out), block->radii);
        outline.corners[i] = stone_block_place(block, own);
        outline.corners[i].y = 0.0f;
    }
    return outline;
}

/* The same outline, drawn in toward `middle` and at that height. */
static Outline ring_of(const Outline *outline, Vec3 middle, float width, float y) {
    Outline ring;
    for (int i = 0; i < CORNERS; i++) {
        ring.corners[i] = vec3_lerp(middle, outline->corners[i], width);
        ring.corners[i].y = y;
    }
    return ring;
}

/* Each face is a surface of its own, so its edges are sharp. */
static void add_faces(PropBuilder *builder, const Outline *low, const Outline *high, Finish finish,
                      float low_shade) {
    Finish below = finish;
    below.shade = low_shade;
    for (int face = 0; face < CORNERS; face++) {
        for (int i = 0; i < 4; i++) {
            const Vec3 corner = (i < 2 ? low : high)->corners[(face + i % 2) % CORNERS];
            build_vertex(builder, corner, corner, i < 2 ? below : finish);
        }
        build_surface(builder, 2, false);
    }
}

/* A level face, which looks up if `up` is 1 and down if it is -1. */
static void add_cap(PropBuilder *builder, const Outline *rim, Vec3 middle, float up,
                    Finish finish) {
    const int middle_row = up > 0.0f;
    middle.y = rim->corners[0].y;
    for (int i = 0; i < 2 * CORNERS; i++) {
        const Vec3 point = i / CORNERS == middle_row ? middle : rim->corners[i % CORNERS];
        build_vertex(builder, point, point, finish);
    }
    builder->pinched[middle_row] = true;
    ShapeVertex *vertices = build_surface(builder, CORNERS, true);
    for (int i = 0; vertices && i < 2 * CORNERS; i++) {
        vertices[i].normal = vec3(0, up, 0);
    }
}

static void add_slab(PropBuilder *builder, const StoneBlock *block, const StoneDef *def, int bed) {
    Rng rng = {hash_mix(block->seed + 1u, (uint32_t)bed)};
    const float from = bed_top(block, bed, def->beds);
    const float to = bed_top(block, bed + 1, def->beds);
    const Outline outline = slab_outline(block, def, width_at(0.5f * (from + to)), &rng);
    const Vec3 middle = block->middle;
    const float bottom = middle.y + from * block->radii.y;
    const float top = middle.y + to * block->radii.y;
    const float bevel = builder->level == 0 ? BEVEL * (top - bottom) : 0.0f;
    Finish finish = block->finish;
    finish.color = vec3_scale(finish.color, roll(&rng, 1.0 - TONE_RANGE, 1.0 + TONE_RANGE));

    Outline foot = ring_of(&outline, middle, 1.0f, bottom);
    Outline brow = ring_of(&outline, middle, 1.0f, top - bevel);
    for (int i = 0; i < CORNERS; i++) {
        foot.corners[i] = vec3_lerp(vec3(middle.x, bottom, middle.z), foot.corners[i],
                                    roll(&rng, 1.0 - LEAN, 1.0 + LEAN));
        const float sag = roll(&rng, 0.0, SAG) * (top - bottom);
        brow.corners[i].y -= bevel > 0.0f ? sag : 0.0f;
    }
    const Outline rim = ring_of(&outline, middle, 1.0f - MIN(bevel / block->radii.x, BEVEL), top);
    add_faces(builder, &foot, &brow, finish, FOOT_SHADE);
    if (bevel > 0.0f) {
        add_faces(builder, &brow, &rim, finish, 0.0f);
    }
    add_cap(builder, &rim, middle, 1.0f, finish);
    finish.shade = FOOT_SHADE;
    add_cap(builder, &foot, middle, -1.0f, finish);
}

void outcrop_build(PropBuilder *builder, const StoneBlock *block, const StoneDef *def) {
    for (int bed = 0; builder->ok && bed < def->beds; bed++) {
        add_slab(builder, block, def, bed);
    }
}
