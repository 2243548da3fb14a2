#include "life/mesh/skinned_mesh.h"

#include <string.h>

#include "base/lanes.h"
#include "life/plane.h"

Vec3 bone_direction(const Bone *bone, Vec3 direction) {
    const Vec3 flat = vec3_step(vec3_scale(bone->x, direction.x), bone->y, direction.y);
    return vec3_step(flat, bone->z, direction.z);
}

Vec3 bone_point(const Bone *bone, Vec3 point) {
    return vec3_add(bone->origin, bone_direction(bone, point));
}

Bone bone_aim(Vec3 up, Vec3 forward, Vec3 from, Vec3 to) {
    Bone bone = {.y = vec3_normalize(up)};
    bone.x = vec3_normalize(vec3_cross(bone.y, forward));
    bone.z = vec3_cross(bone.x, bone.y);
    bone.origin = vec3_sub(to, bone_direction(&bone, from));
    return bone;
}

Bone bone_place(Vec3 up, Vec3 forward, Vec3 to, float size) {
    const Bone bone = bone_aim(up, forward, vec3(0, 0, 0), to);
    return (Bone){vec3_scale(bone.x, size), vec3_scale(bone.y, size), vec3_scale(bone.z, size), to};
}

Bone bone_turn(const Bone *parent, Vec3 pivot, Vec3 turn) {
    const DVec3 axis = dvec3_normalize(to_dvec3(turn));
    const SinCos angle = exact_sincos(vec3_length(turn));
    Bone bone = {
        .x = bone_direction(parent, to_vec3(dvec3_rotate(dvec3(1, 0, 0), axis, angle))),
        .y = bone_direction(parent, to_vec3(dvec3_rotate(dvec3(0, 1, 0), axis, angle))),
        .z = bone_direction(parent, to_vec3(dvec3_rotate(dvec3(0, 0, 1), axis, angle))),
    };
    bone.origin = vec3_sub(bone_point(parent, pivot), bone_direction(&bone, pivot));
    return bone;
}

bool skinned_mesh_add_grid(SkinnedMesh *mesh, const ShapeVertex *vertices, const Binding *bindings,
                           int rows, int columns, bool closed, weald_error *error) {
    const size_t count = (size_t)rows * columns;
    if (!ARRAY_RESERVE(&mesh->bindings, mesh->bindings.count + count, error) ||
        !shape_add_grid(&mesh->rest, vertices, rows, columns, closed, error)) {
        return false;
    }
    memcpy(mesh->bindings.items + mesh->bindings.count, bindings, count * sizeof *bindings);
    mesh->bindings.count += count;
    return true;
}

bool skinned_mesh_append_to(const SkinnedMesh *mesh, Shape *bodies, weald_error *error) {
    const Shape *rest = &mesh->rest;
    const size_t first = bodies->vertices.count;
    bool ok = true;
    for (size_t i = 0; ok && i < rest->vertices.count; i++) {
        ok = ARRAY_PUSH(&bodies->vertices, rest->vertices.items[i], error);
    }
    for (size_t i = 0; ok && i < rest->indices.count; i++) {
        ok = ARRAY_PUSH(&bodies->indices, (uint32_t)first + rest->indices.items[i], error);
    }
    return ok;
}

typedef struct PosedVertex {
    Float4 position, normal;
} PosedVertex;

static Float4 to_lanes(Vec3 vector) {
    return (Float4){vector.x, vector.y, vector.z, 0};
}

static Vec3 from_lanes(Float4 lanes) {
    return vec3(lanes[0], lanes[1], lanes[2]);
}

/* A bone in lanes. Neighbouring vertices mostly follow the same one, so it is kept for the next. */
typedef struct HeldBone {
    const Bone *bone;
    Float4 x, y, z, origin;
} HeldBone;

/* As bone_point() and bone_direction(), on all three axes at once. */
static inline PosedVertex follow_bone(HeldBone *held, const Bone *bone, const ShapeVertex *rest) {
    if (held->bone != bone) {
        *held = (HeldBone){bone, to_lanes(bone->x), to_lanes(bone->y), to_lanes(bone->z),
                           to_lanes(bone->origin)};
    }
    const Vec3 place = rest->position;
    return (PosedVertex){
        .position = held->origin + (held->x * place.x + held->y * place.y + held->z * place.z),
        .normal = held->x * rest->normal.x + held->y * rest->normal.y + held->z * rest->normal.z,
    };
}

void skinned_mesh_pose(const SkinnedMesh *mesh, const Bone *bones, ShapeVertex *posed) {
    HeldBone first = {0};
    HeldBone second = {0};
    for (size_t i = 0; i < mesh->bindings.count; i++) {
        const ShapeVertex *rest = &mesh->rest.vertices.items[i];
        const Binding binding = mesh->bindings.items[i];
        PosedVertex vertex = follow_bone(&first, &bones[binding.bone], rest);
        if (binding.share != 0) {
            const PosedVertex other = follow_bone(&second, &bones[binding.other], rest);
            vertex.position += (other.position - vertex.position) * binding.share;
            vertex.normal += (other.normal - vertex.normal) * binding.share;
        }
        posed[i].position = from_lanes(vertex.position);
        posed[i].normal = from_lanes(vertex.normal);
    }
}

void skinned_mesh_hide(const SkinnedMesh *mesh, ShapeVertex *posed) {
    for (size_t i = 0; i < mesh->bindings.count; i++) {
        posed[i].position = vec3(0, 0, 0);
        posed[i].normal = vec3(0, 1, 0);
    }
}

void skinned_mesh_release(SkinnedMesh *mesh) {
    shape_release(&mesh->rest);
    free(mesh->bindings.items);
    *mesh = (SkinnedMesh){0};
}
