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
            assert_between(top / source->tree.branch.length[0], 0.8, 1.3);
            assert_in_range((bark.index_count + leaves.index_count) / 3, 5000, 17000);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_trees_grow_to_their_height_within_their_budget),
        cmocka_unit_test(a_tree_that_fails_to_grow_is_left_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
