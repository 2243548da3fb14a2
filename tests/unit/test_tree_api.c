#include "memory_files.h"

TEST(the_built_in_trees_grow_to_their_height_within_their_budget) {
    weald_error error;
    weald_tree *tree = weald_tree_create(&error);
    for (size_t i = 0; weald_builtin_name(i); i++) {
        weald_source *source = weald_source_open(weald_builtin_name(i), NULL, &error);
        const bool is_tree = weald_source_kind(source) == WEALD_KIND_TREE;
        assert_int_equal(weald_tree_grow(tree, source, &error), is_tree);
        if (is_tree) {
            const weald_mesh bark = weald_tree_mesh(tree, WEALD_PART_BARK);
            const weald_mesh leaves = weald_tree_mesh(tree, WEALD_PART_LEAVES);
            float top = 0.0f;
            for (size_t k = 0; k < leaves.vertex_count; k++) {
                top = MAX(top, leaves.vertices[k].position[1]);
                assert_int_equal(leaves.vertices[k].sky, UINT8_MAX);
            }
            /* Fronds rise above a palm's stem. */
            const TreeDef *def = &source->subject.def.tree;
            const double stem =
                growth_is_habit(def->growth) ? def->stems.length : def->branch.length[0];
            assert_between(top, 0.8 * stem,
                           1.3 * stem + (def->growth == GROWTH_PALM) * def->fronds.length);
            assert_in_range((bark.index_count + leaves.index_count) / 3, 5000, 19500);
        }
        weald_source_destroy(source);
    }
    weald_tree_destroy(tree);
}

TEST(a_tree_that_fails_to_grow_is_left_empty) {
    weald_error error;
    weald_tree *tree = weald_tree_create(&error);
    weald_source *source = weald_source_open("oak", NULL, &error);
    assert_true(weald_tree_grow(tree, source, &error));
    must_set(source, "branch.sections=0");
    assert_false(weald_tree_grow(tree, source, &error));
    assert_contains(error.message, "branch.sections");
    assert_int_equal(weald_tree_mesh(tree, WEALD_PART_BARK).vertex_count, 0);
    weald_source_destroy(source);
    weald_tree_destroy(tree);
}

static size_t triangles_of(const weald_mesh parts[WEALD_PART_COUNT]) {
    return (parts[WEALD_PART_BARK].index_count + parts[WEALD_PART_LEAVES].index_count) / 3;
}

static void check_within_asset(const weald_tree_asset *asset, const weald_mesh *mesh) {
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        const weald_tree_vertex *vertex = &mesh->vertices[i];
        assert_true(vertex->pivot < asset->pivot_count);
        for (int axis = 0; axis < 3; axis++) {
            assert_between(vertex->position[axis], asset->low[axis], asset->high[axis]);
        }
    }
}

TEST(a_part_that_is_painted_alone_is_that_of_the_built_tree) {
    weald_error error;
    weald_tree *built = weald_tree_create(&error);
    weald_tree *painted = weald_tree_create(&error);
    weald_source *source = weald_source_open("birch", NULL, &error);
    must_set(source, "bark.tint=#ff8000");
    const int size = 32;
    weald_tree_asset asset;
    weald_material alone;
    assert_true(weald_tree_build(built, source, 3000, size, &asset, &error));
    for (weald_tree_part part = WEALD_PART_BARK; part <= WEALD_PART_LEAVES; part++) {
        const weald_material *whole = &asset.materials[part];
        assert_true(weald_tree_paint(painted, source, part, size, &alone, &error));
        assert_memory_equal(alone.color, whole->color, sizeof alone.color);
        assert_memory_equal(alone.image.pixels, whole->image.pixels, (size_t)size * size * 4);
    }
    assert_false(weald_tree_paint(painted, source, WEALD_PART_TRELLIS, size, &alone, &error));
    assert_contains(error.message, "expected the bark or the leaves");
    weald_source_destroy(source);
    weald_tree_destroy(painted);
    weald_tree_destroy(built);
}

TEST(a_built_tree_has_its_levels_pivots_and_pictures) {
    weald_error error;
    weald_tree *tree = weald_tree_create(&error);
    weald_source *source = weald_source_open("birch", NULL, &error);
    must_set(source, "leaves.tint=#ff0000");
    weald_tree_asset asset;
    assert_true(weald_tree_build(tree, source, 3000, 32, &asset, &error));
    assert_in_range(triangles_of(asset.meshes[0]), 2700, 3000);
    assert_in_range(triangles_of(asset.meshes[1]), 500, 0.38 * 3000);
    assert_in_range(triangles_of(asset.meshes[2]), 200, 0.145 * 3000);
    for (int level = 0; level < WEALD_TREE_LEVELS; level++) {
        check_within_asset(&asset, &asset.meshes[level][WEALD_PART_BARK]);
        check_within_asset(&asset, &asset.meshes[level][WEALD_PART_LEAVES]);
    }
    assert_between(asset.pivots[3 * (asset.pivot_count - 1) + 1], 0.5, asset.high[1]);
    assert_true(asset.collider.radius > 0 && asset.collider.top[1] > asset.collider.bottom[1]);

    const weald_material *leaves = &asset.materials[WEALD_PART_LEAVES];
    assert_memory_equal(leaves->color, ((float[]){1, 0, 0}), sizeof leaves->color);
    assert_true(leaves->image.pixels && leaves->image.width == 32 && leaves->alpha_cutoff > 0);
    assert_int_equal(asset.materials[WEALD_PART_BARK].normal_image.height, 32);

    must_set(source, "bark.textured=false");
    assert_true(weald_tree_build(tree, source, 0, 16, &asset, &error));
    assert_null(asset.materials[WEALD_PART_BARK].image.pixels);
    assert_false(weald_tree_build(tree, source, 0, 5, &asset, &error));
    assert_contains(error.message, "texture size is 5");
    assert_false(weald_tree_build(tree, source, 3, 0, &asset, &error));
    assert_contains(error.message, "needs at least");
    assert_int_equal(triangles_of(asset.meshes[0]), 0);
    weald_source_destroy(source);
    weald_tree_destroy(tree);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_trees_grow_to_their_height_within_their_budget),
        cmocka_unit_test(a_tree_that_fails_to_grow_is_left_empty),
        cmocka_unit_test(a_built_tree_has_its_levels_pivots_and_pictures),
        cmocka_unit_test(a_part_that_is_painted_alone_is_that_of_the_built_tree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
