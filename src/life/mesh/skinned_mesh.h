/* A creature's mesh, modelled at rest and bent by bones (linear blend skinning). */
#pragma once

#include "base/shape.h"

/* Carries points from where they were modelled to where they are posed. */
typedef struct Bone {
    Vec3 x, y, z; /* what becomes of each axis */
    Vec3 origin;
} Bone;

/* A vertex follows `bone`, but for the `share` of it that follows `other`. */
typedef struct Binding {
    uint8_t bone, other;
    float share;
} Binding;

/* A binding to one bone, and one that is shared with another. */
#define ON(first)                                                                                  \
    { (first), (first), 0 }
#define BETWEEN(first, second, second_share)                                                       \
    { (first), (second), (second_share) }

/* Starts as all zeros. */
typedef struct SkinnedMesh {
    Shape rest;
    ARRAY_OF(Binding) bindings; /* one for each vertex */
} SkinnedMesh;

Vec3 bone_direction(const Bone *bone, Vec3 direction);
Vec3 bone_point(const Bone *bone, Vec3 point);

/* The bone whose Y axis is `up` and whose Z axis is as near `forward` as it can be, and which
 * carries the modelled point `from` to `to`. */
Bone bone_aim(Vec3 up, Vec3 forward, Vec3 from, Vec3 to);

/* The same for a whole mesh, which it scales by `size` and carries from the origin to `to`. */
Bone bone_place(Vec3 up, Vec3 forward, Vec3 to, float size);

/* `parent`, with a turn about a pivot before it. The pivot and `turn` are in the model's space:
 * the turn's direction is its axis, by the right hand, and its length is radians. */
Bone bone_turn(const Bone *parent, Vec3 pivot, Vec3 turn);

/* As shape_add_grid(), with a binding for each vertex. */
bool skinned_mesh_add_grid(SkinnedMesh *mesh, const ShapeVertex *vertices, const Binding *bindings,
                           int rows, int columns, bool closed, weald_error *error);

/* Appends a copy of the mesh to `bodies`. */
bool skinned_mesh_append_to(const SkinnedMesh *mesh, Shape *bodies, weald_error *error);

/* Sets the position and normal of each vertex of such a copy. Normals are not of unit length. */
void skinned_mesh_pose(const SkinnedMesh *mesh, const Bone *bones, ShapeVertex *posed);

/* Shrinks such a copy to a point, so that nothing of it is drawn. */
void skinned_mesh_hide(const SkinnedMesh *mesh, ShapeVertex *posed);

void skinned_mesh_release(SkinnedMesh *mesh);
