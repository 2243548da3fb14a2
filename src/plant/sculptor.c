#include "plant/sculptor.h"

#include <assert.h>

#include "base/trig.h"

Vec3 arc_at(const Arc *arc, float along) {
    return vec3_lerp(vec3_lerp(arc->from, arc->via, along), vec3_lerp(arc->via, arc->to, along),
                     along);
}

Perch arc_perch(const Arc *arc, float along) {
    const Vec3 way = vec3_lerp(vec3_sub(arc->via, arc->from), vec3_sub(arc->to, arc->via), along);
    return perch_facing(arc_at(arc, along), way);
}

Perch perch_facing(Vec3 at, Vec3 up) {
    up = vec3_normalize(up);
    const Vec3 right = vec3_normalize(vec3_cross(up, vec3(0, 0, 1)));
    return (Perch){at, up, right, vec3_cross(right, up)};
}

Vec3 perch_spoke(const Perch *perch, double angle) {
    const SinCos turn = exact_sincos(angle);
    return vec3_step(vec3_scale(perch->front, (float)turn.cos), perch->right, (float)turn.sin);
}

Vec3 level_spoke(double angle) {
    const SinCos turn = exact_sincos(angle);
    return vec3((float)turn.sin, 0.0f, (float)turn.cos);
}

Arc clump_stem(Dice *dice, int index, int count, float spread, float height) {
    const float out = spread * sqrtf(((float)index + 0.3f) / (float)count);
    const double bearing = GOLDEN_ANGLE * index + roll(dice, -0.5, 0.5);
    const Vec3 top = vec3_scale(level_spoke(bearing), out);
    const Vec3 bow = vec3_scale(level_spoke(roll(dice, 0.0, TAU)), 0.06f * height);
    const float sunk = 0.08f * height; /* so that it reaches the ground on a slope */
    return (Arc){
        .from = vec3(0.45f * top.x, -sunk, 0.45f * top.z),
        .via = vec3(0.6f * top.x + bow.x, 0.6f * height, 0.6f * top.z + bow.z),
        .to = vec3(top.x, height, top.z),
    };
}

Coat green_coat(Vec3 color, float shade) {
    return (Coat){.color = color, .thin = 0.6f, .gloss = 0.25f, .shade = shade};
}

static Coat blend_coats(const Coat coats[2], float blend) {
    return (Coat){
        .color = vec3_lerp(coats[0].color, coats[1].color, blend),
        .thin = lerpf(coats[0].thin, coats[1].thin, blend),
        .gloss = lerpf(coats[0].gloss, coats[1].gloss, blend),
        .shade = lerpf(coats[0].shade, coats[1].shade, blend),
        .mineral = lerpf(coats[0].mineral, coats[1].mineral, blend),
    };
}

void sculpt_vertex(Sculptor *sculptor, Vec3 position, Vec3 anchor, Coat coat) {
    assert(sculptor->count < MAX_SCULPTED_VERTICES);
    sculptor->vertices[sculptor->count++] = (ShapeVertex){
        .position = position,
        .color = vec3_min(coat.color, vec3(1, 1, 1)),
        .thin = to_byte(coat.thin),
        .gloss = to_byte(coat.gloss),
        .sky = to_byte(1.0 - coat.shade),
        .mineral = to_byte(coat.mineral),
    };
    PropMesh *mesh = &sculptor->prop->levels[sculptor->level];
    sculptor->ok = sculptor->ok && ARRAY_PUSH(&mesh->anchors, anchor, sculptor->error);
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

ShapeVertex *sculpt_surface(Sculptor *sculptor, int columns, bool closed) {
    Shape *shape = &sculptor->prop->levels[sculptor->level].shape;
    const size_t first_vertex = shape->vertices.count;
    const size_t first_index = shape->indices.count;
    const int rows = sculptor->count / columns;
    sculptor->count = 0;
    sculptor->ok = sculptor->ok && shape_add_grid(shape, sculptor->vertices, rows, columns, closed,
                                                  sculptor->error);
    if (!sculptor->ok) {
        return NULL;
    }
    drop_collapsed_triangles(shape, first_index);
    return shape->vertices.items + first_vertex;
}

void sculpt_leaf(Sculptor *sculptor, const Leaf *leaf) {
    const int columns = leaf->fold != 0.0f ? 3 : 2;
    for (int row = 0; row < leaf->profile.count; row++) {
        const Station station = leaf->profile.stations[row];
        const Perch rib = arc_perch(&leaf->rib, station.along);
        const Vec3 rise = vec3_scale(vec3_cross(leaf->side, rib.up), leaf->fold);
        for (int column = 0; column < columns; column++) {
            const float across = station.width * (2.0f * (float)column / (float)(columns - 1) - 1);
            const Vec3 flat = vec3_step(rib.at, leaf->side, across);
            sculpt_vertex(sculptor, vec3_step(flat, rise, fabsf(across)),
                          leaf->anchor ? *leaf->anchor : rib.at,
                          blend_coats(leaf->coats, station.blend));
        }
    }
    sculpt_surface(sculptor, columns, false);
}

void sculpt_turning(Sculptor *sculptor, const Turning *turning) {
    const Perch *perch = &turning->perch;
    for (int row = 0; row < turning->profile.count; row++) {
        const Station station = turning->profile.stations[row];
        const Vec3 middle = vec3_step(perch->at, perch->up, turning->length * station.along);
        for (int side = 0; side < turning->sides; side++) {
            const Vec3 spoke = perch_spoke(perch, TAU * side / turning->sides);
            sculpt_vertex(sculptor, vec3_step(middle, spoke, turning->radius * station.width),
                          turning->anchor ? *turning->anchor : middle,
                          blend_coats(turning->coats, station.blend));
        }
    }
    sculpt_surface(sculptor, turning->sides, true);
}

void sculpt_stem(Sculptor *sculptor, const Arc *arc, float radius, Vec3 color) {
    static const int segments_at[PROP_LEVEL_COUNT] = {4, 2, 1};
    const int segments = segments_at[sculptor->level];
    const int sides = sculptor->level == 0 ? 3 : 2;
    const float top_width = segments > 1 ? 0.65f : 0.0f;
    const double facing = exact_atan2(arc->to.x, arc->to.z);
    for (int row = 0; row <= segments; row++) {
        const float along = (float)row / (float)segments;
        const Perch perch = arc_perch(arc, along);
        for (int side = 0; side < sides; side++) {
            const Vec3 spoke = perch_spoke(&perch, facing + TAU * side / sides);
            sculpt_vertex(sculptor, vec3_step(perch.at, spoke, radius * lerpf(1, top_width, along)),
                          perch.at, green_coat(color, 0.6f * (1.0f - along)));
        }
    }
    sculpt_surface(sculptor, sides, sides > 2);
}
