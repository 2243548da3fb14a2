/* Trees for tests. */
#pragma once

#include "testing.h"

#include "assets/tree/mesh/card_mesh.h"
#include "assets/tree/mesh/tree_mesher.h"
#include "assets/tree/tree_part.h"
#include "base/hash.h"

static inline TreeDef ez_tree_defaults(void) {
    TreeDef def;
    tree_def_reset_for_ez_tree(&def);
    return def;
}

static inline TreeDef natural_defaults(void) {
    TreeDef def;
    params_reset(&tree_table, &def);
    return def;
}

/* A lone upright trunk, 10 long and 1 in radius up to its last section, with no leaves. */
static inline TreeDef straight_trunk(void) {
    TreeDef def = ez_tree_defaults();
    def.branch.levels = 0;
    def.branch.length[0] = 10.0;
    def.branch.radius[0] = 1.0;
    def.branch.taper[0] = 0.0;
    def.branch.gnarliness[0] = 0.0;
    def.branch.sections[0] = 10;
    def.branch.force.strength = 0.0;
    def.leaves.size = 0.0;
    return def;
}

/* A full crown, 12 m tall. */
static inline TreeDef leafy_tree(void) {
    TreeDef def = ez_tree_defaults();
    def.height = 12.0;
    def.branch.children[0] = 5;
    def.branch.children[1] = 4;
    def.branch.children[2] = 3;
    def.branch.length[3] = 5.0;
    def.leaves.count = 10;
    def.leaves.angle = 50.0;
    def.leaves.size = 4.0;
    return def;
}

static inline Tree build_tree(const TreeDef *def) {
    Tree tree = {0};
    weald_error error;
    if (!tree_build(&tree, def, &error)) {
        fail_msg("%s", error.message);
    }
    return tree;
}

/* Only the skeleton and the rig are kept. */
static inline TreeMesher grow_tree(const TreeDef *def) {
    TreeMesher mesher = {0};
    TreeMesh mesh = {0};
    weald_error error;
    if (!tree_mesher_grow(&mesher, &mesh, def, &error)) {
        fail_msg("%s", error.message);
    }
    tree_mesh_release(&mesh);
    return mesher;
}

static inline float distance_between(Vec3 a, Vec3 b) {
    return vec3_length(vec3_sub(a, b));
}

/* Twice the area, along the side from which the corners run counter-clockwise. */
static inline Vec3 triangle_facing(const TreePart *part, size_t first_index) {
    const uint32_t *corners = &part->indices.items[first_index];
    const Vec3 a = vertex_position(&part->vertices.items[corners[0]]);
    const Vec3 b = vertex_position(&part->vertices.items[corners[1]]);
    const Vec3 c = vertex_position(&part->vertices.items[corners[2]]);
    return vec3_cross(vec3_sub(b, a), vec3_sub(c, a));
}

static inline uint64_t digest_mesh(uint64_t digest, const TreeMesh *mesh) {
    for (int i = 0; i < WEALD_PART_COUNT; i++) {
        const TreePart *part = &mesh->parts[i];
        digest =
            digest_bytes(digest, part->vertices.items, part->vertices.count * sizeof(TreeVertex));
        digest = digest_bytes(digest, part->indices.items, part->indices.count * sizeof(uint32_t));
    }
    return digest;
}
