/* bark.type and leaves.type, and a tree's name. */
#include "any_settings.h"

#include <stdio.h>

#include "api/presets.h"
#include "settings/compare.h"
#include "settings/write.h"

static bool change(TreeDef *def, const char *text, weald_error *error) {
    JsonDocument json;
    assert_true(json_parse(&json, "change", text, strlen(text), error));
    Given given = {0};
    const bool changed =
        load_change(&tree_table, json.values, &(weald_host){0}, def, &given, error);
    free(given.paths.items);
    json_release(&json);
    return changed;
}

static TreeDef changed(TreeDef def, const char *text) {
    weald_error error;
    if (!change(&def, text, &error)) {
        fail_msg("%s", error.message);
    }
    return def;
}

static bool same(const ParamTable *table, const void *a, const void *b) {
    return params_compare(table, a, b, &(ParamEffect){"", 1}) == 0;
}

TEST(a_type_gives_the_values_of_that_built_in) {
    const TreeDef odd =
        changed(built_in_tree("birch"), "{\"leaves\": {\"shape\": {\"seed\": 77}}}");
    for (size_t i = 0; preset_name_at(&tree_table, i); i++) {
        const char *name = preset_name_at(&tree_table, i);
        char text[4 * NAME_SIZE];
        snprintf(text, sizeof text,
                 "{\"bark\": {\"type\": \"%s\"}, \"leaves\": {\"type\": \"%s\"}}", name, name);
        const TreeDef def = changed(odd, text);
        const TreeDef built_in = built_in_tree(name);
        assert_true(same(&bark_pattern_table, &def.bark.pattern, &built_in.bark.pattern));
        assert_true(same(&leaf_shape_table, &def.leaves.shape, &built_in.leaves.shape));
        assert_true(def.leaves.size == odd.leaves.size);
        assert_string_equal(built_in.name, name);
    }
}

TEST(a_type_is_read_first_in_any_letter_case) {
    const TreeDef def = changed(built_in_tree("oak"),
                                "{\"bark\": {\"pattern\": {\"seed\": 99}, \"type\": \"SPRuce\"}}");
    assert_string_equal(def.bark.type, "spruce");
    assert_int_equal(def.bark.pattern.seed, 99);
    assert_int_equal(def.bark.pattern.ridges.count, 34);
}

TEST(a_tree_with_no_type_is_painted_as_an_oak) {
    Settings plain;
    weald_error error;
    assert_true(load_defaults(WEALD_KIND_TREE, &plain, &error));
    TreeDef oak = built_in_tree("oak");
    oak.leaves.shape.fruit.amount = 0;
    assert_true(same(&bark_pattern_table, &plain.def.tree.bark.pattern, &oak.bark.pattern));
    assert_true(same(&leaf_shape_table, &plain.def.tree.leaves.shape, &oak.leaves.shape));
    assert_string_equal(tree_def_name(&plain.def.tree), "tree");
}

TEST(an_unknown_type_lists_the_built_ins) {
    TreeDef def = built_in_tree("oak");
    weald_error error;
    assert_false(change(&def, "{\"leaves\": {\"type\": \"meadow\", \"shape\": {}}}", &error));
    assert_contains(error.message, "leaves.type is \"meadow\"; expected one of ");
    assert_contains(error.message, "ash, aspen");
    assert_false(change(&def, "{\"bark\": {\"type\": 3}}", &error));
    assert_contains(error.message, "bark.type is 3");
}

TEST(written_settings_come_back_without_the_built_in_that_they_name) {
    for (uint32_t trial = 0; trial < 20; trial++) {
        TreeDef def = built_in_tree("pine");
        Rng rng = {trial};
        randomize(&rng, &bark_pattern_table, &def.bark.pattern, 0.5);
        randomize(&rng, &leaf_shape_table, &def.leaves.shape, 0.5);
        snprintf(def.bark.type, NAME_SIZE, "not built in");
        snprintf(def.leaves.type, NAME_SIZE, "nor this");
        Bytes bytes = {0};
        weald_error error;
        const weald_sink sink = bytes_sink(&bytes);
        JsonWriter writer = {.sink = &sink, .error = &error};
        param_write(&writer, &(Param){.type = PARAM_GROUP, .table = &tree_table}, &def);
        assert_true(bytes_append(&bytes, "", 1, &error));
        const TreeDef read = changed(built_in_tree("oak"), (const char *)bytes.items);
        assert_true(same(&tree_table, &read, &def));
        free(bytes.items);
    }
}

TEST(a_float_is_shown_as_it_was_given) {
    const Param row = {.type = PARAM_NUMBER, .is_float = true};
    const double numbers[] = {0, 0.1, -0.0037, 0.15, 299.99};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        float field;
        param_put_number(&row, &field, 0, numbers[i]);
        assert_true(param_get_number(&row, &field, 0) == numbers[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_type_gives_the_values_of_that_built_in),
        cmocka_unit_test(a_type_is_read_first_in_any_letter_case),
        cmocka_unit_test(a_tree_with_no_type_is_painted_as_an_oak),
        cmocka_unit_test(an_unknown_type_lists_the_built_ins),
        cmocka_unit_test(written_settings_come_back_without_the_built_in_that_they_name),
        cmocka_unit_test(a_float_is_shown_as_it_was_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
