/* Stones. Each is a ball with faces cut from it, sunk into the ground. */
#include "assets/stone/stone.h"

#include "base/noise.h"
#include "base/trig.h"

#define FOOT_SHARE 0.42f /* of the sum of its level radii: the ground that a stone takes up */

typedef struct Stone {
    StoneBlock block;
    Vec3 cuts[MAX_STONE_FACES]; /* the normal of each face, over its distance from the middle in
                                   radii */
    int cut_count;
    float roughness; /* in radii */
} Stone;

/* How finely a stone is meshed, and how far down from its top, in radians. */
typedef struct Mesh {
    int rows, columns;
    double extent;
} Mesh;

static void cut_faces(Stone *stone, int count, float deepest, Rng *rng) {
    stone->cut_count = count;
    for (int i = 0; i < count; i++) {
        const float rise = lerpf(0.97f, -0.35f, (float)i / (float)MAX(count - 1, 1));
        const Vec3 out = level_spoke(GOLDEN_ANGLE * i + roll(rng, -0.6, 0.6));
        const Vec3 normal = vec3_step(vec3(0, rise, 0), out, sqrtf(1.0f - rise * rise));
        stone->cuts[i] = vec3_scale(normal, 1.0f / roll(rng, deepest, 0.95));
    }
}

/* The 32nd-power mean of the faces' nearness picks the nearest, and wears the edges between. */
static Vec3 surface_toward(const Stone *stone, Vec3 way) {
    const int squarings = 5;
    way = vec3_normalize(way);
    double sum = 1.0;
    for (int i = 0; i < stone->cut_count; i++) {
        double nearness = MAX(vec3_dot(way, stone->cuts[i]), 0.0f);
        for (int k = 0; k < squarings; k++) {
            nearness *= nearness;
        }
        sum += nearness;
    }
    for (int k = 0; k < squarings; k++) {
        sum = sqrt(sum);
    }
    const double lumps =
        noise_fractal(stone->block.seed, 1.7 * way.x + way.y, 1.7 * way.z - way.y, 2);
    const Vec3 own = vec3_mul(vec3_scale(way, (float)((1.0 + stone->roughness * lumps) / sum)),
                              stone->block.radii);
    return stone_block_place(&stone->block, own);
}

/* Taken from the stone itself and not its triangles, so that every level is lit alike. */
static Vec3 normal_toward(const Stone *stone, Vec3 way) {
    const float step = 0.04f;
    const Basis basis = basis_facing(way, way);
    const Vec3 one = vec3_sub(surface_toward(stone, vec3_step(way, basis.front, step)),
                              surface_toward(stone, vec3_step(way, basis.front, -step)));
    const Vec3 other = vec3_sub(surface_toward(stone, vec3_step(way, basis.right, step)),
                                surface_toward(stone, vec3_step(way, basis.right, -step)));
    return vec3_normalize(vec3_cross(one, other));
}

/* Rows run from the bottom to the top, which is a point. */
static Vec3 way_of_vertex(Mesh mesh, int index) {
    const int row = index / mesh.columns;
    const SinCos down = exact_sincos(mesh.extent * (mesh.rows - 1 - row) / (mesh.rows - 1));
    const Vec3 out = level_spoke(TAU * (index % mesh.columns - 0.5 * row) / mesh.columns);
    return vec3_step(vec3(0, (float)down.cos, 0), out, (float)down.sin);
}

static void add_stone(PropBuilder *builder, const Stone *stone, Mesh mesh) {
    const int count = mesh.rows * mesh.columns;
    for (int i = 0; i < count; i++) {
        const Vec3 position = surface_toward(stone, way_of_vertex(mesh, i));
        Finish finish = stone->block.finish;
        finish.shade = 0.7f * smoothstepf(0.7f * stone->block.radii.y, 0.0f, position.y);
        build_vertex(builder, position, position, finish);
    }
    builder->pinched[mesh.rows - 1] = true;
    ShapeVertex *vertices = build_surface(builder, mesh.columns, true);
    for (int i = 0; vertices && i < count; i++) {
        vertices[i].normal = normal_toward(stone, way_of_vertex(mesh, i));
    }
}

static Finish finish_of(const PropBuilder *builder, const StoneDef *def, Rng *rng) {
    /* Plain, slate, ochre, quartz, rust and flint. */
    static const Vec3 tints[] = {{1, 1, 1},           {0.5f, 0.54f, 0.62f},  {1.25f, 0.95f, 0.68f},
                                 {1.6f, 1.6f, 1.55f}, {0.75f, 0.55f, 0.45f}, {0.7f, 0.74f, 0.7f}};
    const Vec3 tint =
        vec3_lerp(tints[0], tints[rng_hash(rng) % COUNT_OF(tints)], (float)def->variety);
    return (Finish){vec3_mul(builder->color, tint), .gloss = (float)def->gloss,
                    .mineral = (float)def->grain};
}

/* The first lies in the middle, along X. The rest spiral outward like a sunflower's seeds. */
static Stone make_stone(const PropBuilder *builder, const StoneDef *def, int index) {
    Rng rng = prop_builder_rng(builder, 0, index);
    const float size = 1.0f / sqrtf(1.0f + (float)def->shrink * (float)index);
    Stone stone = {.roughness = (float)def->roughness};
    stone.block.radii.x = size * roll(&rng, def->radius_x[0], def->radius_x[1]);
    stone.block.radii.y = size * (float)def->radius_y;
    stone.block.radii.z = size * roll(&rng, def->radius_z[0], def->radius_z[1]);
    stone.block.seed = rng_hash(&rng);
    cut_faces(&stone, def->faces, (float)def->cut, &rng);
    const float out = (float)def->spacing * sqrtf((float)index) * roll(&rng, 0.95, 1.2);
    stone.block.middle = vec3_scale(level_spoke(GOLDEN_ANGLE * index + roll(&rng, -0.3, 0.3)), out);
    stone.block.middle.y = size * (float)def->lift;
    stone.block.heading = index == 0 ? vec3(1, 0, 0) : level_spoke(roll(&rng, 0.0, TAU));
    stone.block.finish = finish_of(builder, def, &rng);
    return stone;
}

void stones_build(PropBuilder *builder, const StoneDef *def) {
    const int level = builder->level;
    const Mesh mesh = {def->rows[level], def->sides[level], def->extent[level]};
    for (int i = 0; builder->ok && i < def->count[level]; i++) {
        const Stone stone = make_stone(builder, def, i);
        if (def->beds > 0) {
            outcrop_build(builder, &stone.block, def);
        } else {
            add_stone(builder, &stone, mesh);
        }
        if (i == 0) {
            builder->prop->foot_radius = FOOT_SHARE * (stone.block.radii.x + stone.block.radii.z);
        }
    }
}
