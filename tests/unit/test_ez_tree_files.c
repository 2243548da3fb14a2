#include "memory_files.h"

static TreeDef read_preset(MemoryFiles *disk, const char *text) {
    *disk = (MemoryFiles){.files = {{"ez.json", text}}};
    weald_source *source = open_source(disk);
    assert_int_equal(weald_source_kind(source), WEALD_KIND_TREE);
    const TreeDef tree = source->subject.def.tree;
    weald_source_destroy(source);
    return tree;
}

TEST(the_dialect_is_told_by_its_signs) {
    static const char *const later[] = {
        "{\"branch\": {}, \"bark\": {\"type\": \"bark014\"}}",
        "{\"branch\": {}, \"bark\": {\"maps\": {\"color\": {\"uuid\": [1]}}}}",
        "{\"leaves\": {\"map\": null}}",
        "{\"leaves\": {\"roundedNormals\": false}}",
    };
    MemoryFiles disk;
    for (size_t i = 0; i < COUNT_OF(later); i++) {
        assert_int_equal(read_preset(&disk, later[i]).growth, GROWTH_EZ_TREE_2);
        assert_null(strstr(disk.notes, "ignored"));
    }
    const char *first = "{\"branch\": {}, \"bark\": {\"type\": \"barky\"}}";
    assert_int_equal(read_preset(&disk, first).growth, GROWTH_EZ_TREE_1);
}

TEST(unknown_keys_make_one_note_even_where_weald_has_the_word) {
    MemoryFiles disk;
    const TreeDef tree = read_preset(&disk, "{\"height\": 3, \"growth\": 0.5, \"leaves.size\": 1,"
                                            "\"branch\": {\"whorls\": 3, \"length\": {\"7\": 1},"
                                            "\"force\": {\"direction\": {\"x\": 2, \"w\": 1}}}}");
    assert_false(is_set(tree.height));
    assert_true(tree.leaves.size == 2.5 && tree.branch.force.direction.x == 2);
    assert_string_equal(disk.notes, "ez.json: ignored keys that EZ-Tree does not know: height, "
                                    "growth, leaves.size, branch.whorls, branch.length.7, "
                                    "branch.force.direction.w\n");
}

TEST(other_barks_and_leaves_are_mapped_with_a_note) {
    MemoryFiles disk;
    TreeDef tree = read_preset(
        &disk, "{\"bark\": {\"type\": \"Bark002\"},\n\"leaves\": {\"type\": \"palm\"}}");
    assert_string_equal(tree.bark.type, "birch");
    assert_string_equal(tree.leaves.type, "oak");
    assert_contains(disk.notes, "ez.json:2: leaves.type \"palm\" is painted as oak");
    tree = read_preset(&disk,
                       "{\"bark\": {\"type\": \"Bark003\"}, \"leaves\": {\"type\": \"Beech\"}}");
    assert_string_equal(tree.bark.type, "pine");
    assert_string_equal(tree.leaves.type, "beech");
    assert_null(strstr(disk.notes, "leaves"));
}

TEST(the_last_of_a_repeated_key_counts) {
    MemoryFiles disk;
    const TreeDef tree =
        read_preset(&disk, "{\"leaves\": {\"size\": 9}, \"leaves\": {\"count\": 4},"
                           "\"branch\": {\"length\": {\"0\": -1, \"0\": 6}}}");
    assert_true(tree.leaves.size == 2.5 && tree.leaves.count == 4 && tree.branch.length[0] == 6);
}

TEST(levels_that_never_grow_may_hold_anything) {
    MemoryFiles disk;
    const TreeDef tree =
        read_preset(&disk, "{\"branch\": {\"levels\": 1, \"start\": [-1, 0.25],"
                           "\"children\": [3, 0.5], \"length\": [5, 4, 3, \"\", 1]}}");
    assert_true(tree.branch.start[1] == 0.25 && tree.branch.children[0] == 3);
    assert_true(tree.branch.length[2] == 3 && tree.branch.length[3] == 1);

    disk.files[0].text = "{\"branch\": {\"levels\": 1, \"length\": [5, -4]}}";
    assert_null(try_source(&disk));
    assert_contains(disk.error.message, "ez.json:1: branch.length.1 is -4");
    disk.files[0].text = "{\"branch\": {\"levels\": 1, \"angle\": [null, null]}}";
    assert_null(try_source(&disk));
    assert_contains(disk.error.message, "ez.json:1: branch.angle.1 is null");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_dialect_is_told_by_its_signs),
        cmocka_unit_test(unknown_keys_make_one_note_even_where_weald_has_the_word),
        cmocka_unit_test(other_barks_and_leaves_are_mapped_with_a_note),
        cmocka_unit_test(the_last_of_a_repeated_key_counts),
        cmocka_unit_test(levels_that_never_grow_may_hold_anything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
