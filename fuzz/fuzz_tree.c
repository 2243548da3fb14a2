/* A tree's file, grown and meshed at every level of detail. Each mesh must be fit to draw.
 * Its bark and leaves are painted too. */
#include "api/source.h"
#include "assets/tree/tree.h"
#include "assets/tree/tree_material.h"
#include "fuzzing.h"

/* Larger trees are slow under the sanitizers, and run no other code. */
#define MOST_SHOOTS_AND_SPRIGS 4000

static double shoots_and_sprigs(const TreeDef *def) {
    double shoots = def->growth == GROWTH_NATURAL ? def->trunk.stems : 1;
    for (int level = 0; level < def->branch.levels; level++) {
        shoots *= 1 + def->branch.children[level];
    }
    return shoots * (1 + def->leaves.count);
}

static void check_part(const TreePart *part, size_t pivot_count) {
    for (size_t i = 0; i < part->vertices.count; i++) {
        const TreeVertex *vertex = &part->vertices.items[i];
        for (int axis = 0; axis < 3; axis++) {
            REQUIRE(isfinite(vertex->position[axis]));
        }
        const Vec3 normal = vec3(vertex->normal[0], vertex->normal[1], vertex->normal[2]);
        REQUIRE(fabsf(vec3_length(normal) - 1.0f) < 0.01f);
        REQUIRE(isfinite(vertex->uv[0]) && isfinite(vertex->uv[1]));
        REQUIRE(vertex->pivot < pivot_count);
    }
    REQUIRE(part->indices.count % 3 == 0);
    for (size_t i = 0; i < part->indices.count; i++) {
        REQUIRE(part->indices.items[i] < part->vertices.count);
    }
}

static void check_tree(const TreeDef *def) {
    Tree tree = {0};
    weald_error error = {0};
    if (!tree_build(&tree, def, &error)) {
        REQUIRE(*error.message);
        return;
    }
    REQUIRE(isfinite(tree.crown_radius) && isfinite(tree.foot_radius));
    for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
        for (int part = 0; part < WEALD_PART_COUNT; part++) {
            check_part(&tree.levels[level].parts[part], tree.pivots.count);
        }
    }
    tree_release(&tree);
}

static void check_pictures(const TreeDef *def) {
    TreeMaterial material;
    weald_error error = {0};
    if (!tree_material_paint(&material, def, WEALD_MIN_TEXTURE_SIZE, &error)) {
        REQUIRE(*error.message);
        return;
    }
    REQUIRE(def->bark.image || image_coverage(&material.bark, 1) == 1);
    tree_material_release(&material);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const weald_file file = {.bytes = data, .size = size};
    weald_source *source = fuzz_open("input.json", &file);
    if (source && source->kind == WEALD_KIND_TREE &&
        shoots_and_sprigs(&source->subject.def.tree) <= MOST_SHOOTS_AND_SPRIGS) {
        check_tree(&source->subject.def.tree);
        check_pictures(&source->subject.def.tree);
    }
    weald_source_destroy(source);
    return 0;
}
