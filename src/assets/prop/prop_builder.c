#include "assets/prop/prop_builder.h"

#include <assert.h>

#include "base/trig.h"

Vec3 bezier_at(const Bezier *curve, float along) {
    return vec3_lerp(vec3_lerp(curve->from, curve->via, along),
                     vec3_lerp(curve->via, curve->to, along), along);
}

Basis bezier_basis(const Bezier *curve, float along) {
    const Vec3 way =
        vec3_lerp(vec3_sub(curve->via, curve->from), vec3_sub(curve->to, curve->via), along);
    return basis_facing(bezier_at(curve, along), way);
}

Basis basis_facing(Vec3 at, Vec3 up) {
    up = vec3_normalize(up);
    const Vec3 right = vec3_normalize(vec3_cross(up, vec3(0, 0, 1)));
    return (Basis){at, up, right, vec3_cross(right, up)};
}

Vec3 basis_spoke(const Basis *basis, double angle) {
    const SinCos turn = exact_sincos(angle);
    return vec3_step(vec3_scale(basis->front, (float)turn.cos), basis->right, (float)turn.sin);
}

Vec3 level_spoke(double angle) {
    const SinCos turn = exact_sincos(angle);
    return vec3((float)turn.sin, 0.0f, (float)turn.cos);
}

Bezier clump_stem(Rng *rng, int index, int count, float spread, float height) {
    const float out = spread * sqrtf(((float)index + 0.3f) / (float)count);
    const double bearing = GOLDEN_ANGLE * index + roll(rng, -0.5, 0.5);
    const Vec3 top = vec3_scale(level_spoke(bearing), out);
    const Vec3 bow = vec3_scale(level_spoke(roll(rng, 0.0, TAU)), 0.06f * height);
    const float sunk = 0.08f * height; /* so that it reaches the ground on a slope */
    return (Bezier){
        .from = vec3(0.45f * top.x, -sunk, 0.45f * top.z),
        .via = vec3(0.6f * top.x + bow.x, 0.6f * height, 0.6f * top.z + bow.z),
        .to = vec3(top.x, height, top.z),
    };
}

Finish green_finish(Vec3 color, float shade) {
    return (Finish){.color = color, .thin = 0.6f, .gloss = 0.25f, .shade = shade};
}

static Finish blend_finishes(const Finish finishes[2], float blend) {
    return (Finish){
        .color = vec3_lerp(finishes[0].color, finishes[1].color, blend),
        .thin = lerpf(finishes[0].thin, finishes[1].thin, blend),
        .gloss = lerpf(finishes[0].gloss, finishes[1].gloss, blend),
        .shade = lerpf(finishes[0].shade, finishes[1].shade, blend),
        .mineral = lerpf(finishes[0].mineral, finishes[1].mineral, blend),
    };
}

void build_vertex(PropBuilder *builder, Vec3 position, Vec3 anchor, Finish finish) {
    assert(builder->count < MAX_SURFACE_POINTS);
    builder->vertices[builder->count++] = (ShapeVertex){
        .position = position,
        .color = vec3_min(finish.color, vec3(1, 1, 1)),
        .thin = to_byte(finish.thin),
        .gloss = to_byte(finish.gloss),
        .sky = to_byte(1.0 - finish.shade),
        .mineral = to_byte(finish.mineral),
    };
    PropMesh *mesh = &builder->prop->levels[builder->level];
    builder->ok = builder->ok && ARRAY_PUSH(&mesh->anchors, anchor, builder->error);
}

static bool same_place(const Shape *shape, uint32_t one, uint32_t other) {
    const Vec3 a = shape->vertices.items[one].position;
    const Vec3 b = shape->vertices.items[other].position;
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static void drop_collapsed_triangles(Shape *shape, size_t first_index) {
    uint32_t *indices = shape->indices.items;
    size_t kept = first_index;
    for (size_t i = first_index; i < shape->indices.count; i += 3) {
        const uint32_t a = indices[i];
        const uint32_t b = indices[i + 1];
        const uint32_t c = indices[i + 2];
        if (!same_place(shape, a, b) && !same_place(shape, b, c)) {
            indices[kept++] = a;
            indices[kept++] = b;
            indices[kept++] = c;
        }
    }
    shape->indices.count = kept;
}

ShapeVertex *build_surface(PropBuilder *builder, int columns, bool closed) {
    Shape *shape = &builder->prop->levels[builder->level].shape;
    const size_t first_vertex = shape->vertices.count;
    const size_t first_index = shape->indices.count;
    const int rows = builder->count / columns;
    builder->count = 0;
    builder->ok = builder->ok &&
                  shape_add_grid(shape, builder->vertices, rows, columns, closed, builder->error);
    if (!builder->ok) {
        return NULL;
    }
    drop_collapsed_triangles(shape, first_index);
    return shape->vertices.items + first_vertex;
}

void build_leaf(PropBuilder *builder, const Leaf *leaf) {
    const int columns = leaf->fold != 0.0f ? 3 : 2;
    for (int row = 0; row < leaf->profile.count; row++) {
        const ProfilePoint point = leaf->profile.points[row];
        const Basis rib = bezier_basis(&leaf->rib, point.along);
        const Vec3 rise = vec3_scale(vec3_cross(leaf->side, rib.up), leaf->fold);
        for (int column = 0; column < columns; column++) {
            const float across = point.width * (2.0f * (float)column / (float)(columns - 1) - 1);
            const Vec3 flat = vec3_step(rib.at, leaf->side, across);
            build_vertex(builder, vec3_step(flat, rise, fabsf(across)),
                         leaf->anchor ? *leaf->anchor : rib.at,
                         blend_finishes(leaf->finishes, point.blend));
        }
    }
    build_surface(builder, columns, false);
}

void build_lathe(PropBuilder *builder, const Lathe *lathe) {
    const Basis *basis = &lathe->basis;
    for (int row = 0; row < lathe->profile.count; row++) {
        const ProfilePoint point = lathe->profile.points[row];
        const Vec3 middle = vec3_step(basis->at, basis->up, lathe->length * point.along);
        for (int side = 0; side < lathe->sides; side++) {
            const Vec3 spoke = basis_spoke(basis, TAU * side / lathe->sides);
            build_vertex(builder, vec3_step(middle, spoke, lathe->radius * point.width),
                         lathe->anchor ? *lathe->anchor : middle,
                         blend_finishes(lathe->finishes, point.blend));
        }
    }
    build_surface(builder, lathe->sides, true);
}

void build_stem(PropBuilder *builder, const Bezier *curve, float radius, Vec3 color) {
    static const int segments_at[PROP_LEVEL_COUNT] = {4, 2, 1};
    const int segments = segments_at[builder->level];
    const int sides = builder->level == 0 ? 3 : 2;
    const float top_width = segments > 1 ? 0.65f : 0.0f;
    const double facing = exact_atan2(curve->to.x, curve->to.z);
    for (int row = 0; row <= segments; row++) {
        const float along = (float)row / (float)segments;
        const Basis basis = bezier_basis(curve, along);
        for (int side = 0; side < sides; side++) {
            const Vec3 spoke = basis_spoke(&basis, facing + TAU * side / sides);
            build_vertex(builder, vec3_step(basis.at, spoke, radius * lerpf(1, top_width, along)),
                         basis.at, green_finish(color, 0.6f * (1.0f - along)));
        }
    }
    build_surface(builder, sides, sides > 2);
}
