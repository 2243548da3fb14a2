/* Built-ins, Weald files and the files that they name. */
#include "memory_files.h"

static const LayerDef *find_layer(const SceneDef *scene, const char *name) {
    const LayerDef *layer = param_map_find(&layer_table, &scene->layers, name);
    assert_non_null(layer);
    return layer;
}

/* Shows a source, opens what was shown with no other file at hand, and shows that. */
static void check_shown_file_stands_alone(const weald_source *source) {
    char *first = shown(source);
    MemoryFiles disk = {.files = {{"shown.json", first}}};
    weald_source *again = open_source(&disk);
    char *second = shown(again);
    assert_string_equal(first, second);
    assert_int_equal(weald_source_kind(again), weald_source_kind(source));
    weald_source_destroy(again);
    free(first);
    free(second);
}

TEST(every_built_in_opens_and_shows) {
    size_t count = 0;
    for (; weald_builtin_name(count); count++) {
        MemoryFiles disk = {.files = {{weald_builtin_name(count), ""}}};
        weald_source *source = open_source(&disk);
        assert_string_equal(disk.notes, "");
        check_shown_file_stands_alone(source);
        weald_source_destroy(source);
    }
    assert_true(count >= 3);
    assert_null(weald_builtin_name(count + 5));
}

TEST(a_mistyped_built_in_gets_the_nearest) {
    weald_error error;
    assert_null(weald_source_open("medow", NULL, &error));
    assert_contains(error.message, "the nearest is meadow");
}

TEST(files_merge_and_paths_start_from_the_file_that_names_them) {
    MemoryFiles disk = {
        .files = {
            {"work/top.json",
             "\xef\xbb\xbf{\"weald\": 1, \"layers\": {\"gone\": null,"
             " \"a\": {\"height\": 7, \"tree\": {\"leaves\": {\"count\": 5}}},"
             " \"\\\"b\\\\\": {\"tree\": {\"extends\": \"/ez.json\", \"seed\": 3}}},"
             " \"extends\": \".\\\\base\\\\wood.json\"}"},
            {"work/base/wood.json",
             "{\"weald\": 1, \"seed\": 0.30000000000000004, \"layers\": {"
             "\"gone\": {}, \"a\": {\"tree\": \"t.json\", \"density\": 1}}}"},
            {"work/base/t.json", "{\"weald\": 1, \"extends\": \"/ez.json\", \"seed\": 8}"},
            {"/ez.json", "{\"branch\": {\"levels\": 1}}"},
        }};
    weald_source *source = open_source(&disk);
    assert_true(source->scene.seed == 0.1 + 0.2);
    assert_int_equal(source->scene.layers.count, 2);
    const LayerDef *a = find_layer(&source->scene, "a");
    assert_true(a->height == 7 && a->density == 1);
    assert_true(a->tree->seed == 8 && a->tree->branch.levels == 1 && a->tree->leaves.count == 5);
    assert_int_equal(a->tree->growth, GROWTH_EZ_TREE_1);
    assert_true(find_layer(&source->scene, "\"b\\")->tree->seed == 3);
    check_shown_file_stands_alone(source);

    must_set(source, "layers.a.tree=work/base/t.json");
    assert_int_equal(find_layer(&source->scene, "a")->tree->leaves.count, 1);
    weald_source_destroy(source);
}

TEST(a_bad_file_is_named_with_its_line) {
    static const char *const cases[][2] = {
        {"", "a.json: the file is empty"},
        {"\xff\xfe{", "a.json: the file is UTF-16; save it as UTF-8"},
        {"[1]", "a.json is neither a Weald file"},
        {"{\"kind\": \"list\"}", "nor an EZ-Tree file"},
        {"{\"weald\": 2, \"novel\": 1}", "a.json:1: the file is of version 2"},
        {"{\"weald\": \"1\"}", "a.json:1: weald is \"1\""},
        {"{\"weald\": 1,\n\"kind\": \"bush\"}",
         "a.json:2: kind is \"bush\"; expected one of tree, scene"},
        {"{\"weald\": 1,\n\"extend\": 1}", "a.json:2: unknown key extend; the nearest is extends"},
        {"{\"weald\": 1, \"layers\": {\"a\":\n{\"slope\": [0,\n95]}}}",
         "a.json:3: layers.a.slope.1 is 95; expected 0 to 90 degrees"},
        {"{\"weald\": 1, \"extends\": 4}", "a.json:1: extends is 4"},
        {"{\"weald\": 1, \"extends\": \"\"}", "a.json:1: extends: expected a built-in's name"},
        {"{\"weald\": 1,\n\"extends\": \"no.json\"}", "a.json:2: extends: cannot read no.json"},
        {"{\"weald\": 1, \"extends\": \"./a.json\"}", "extends: a.json leads back to itself"},
        {"{\"weald\": 1, \"extends\": \"b.json\"}", "b.json:1: extends: a.json leads back"},
        {"{\"weald\": 1, \"kind\": \"tree\", \"extends\": \"meadow\"}", "names a scene, but kind"},
        {"{\"weald\": 1, \"extends\": \"meadow\", \"extends\": \"grove\"}", "is given twice"},
        {"{\"weald\": 1, \"layers\": {\"a\": {\"tree\": \"a.json\"}}}", "leads back to itself"},
        {"{\"weald\": 1, \"layers\": {\"a\": {\"tree\": \"meadow\"}}}", "is a scene"},
        {"{\"weald\": 1, \"layers\": {\"a\": {\"tree\": \"c.json\"}}}", "c.json:2: leaves.size is"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        MemoryFiles disk = {.files = {{"a.json", cases[i][0]},
                                      {"b.json", "{\"weald\": 1, \"extends\": \"a.json\"}"},
                                      {"c.json", "{\"leaves\":\n{\"size\": \"1,2\"}}"}}};
        assert_null(try_source(&disk));
        assert_contains(disk.error.message, cases[i][1]);
    }
}

/* Every path holds the same text, so a name with a folder in it never comes round again. */
static bool read_anything(void *user, const char *path, const weald_sink *sink,
                          weald_error *error) {
    (void)path;
    return sink->write(sink->user, user, strlen(user), error);
}

static bool read_without_end(void *user, const char *path, const weald_sink *sink,
                             weald_error *error) {
    (void)user;
    (void)path;
    static const char zeros[1 << 16];
    while (sink->write(sink->user, zeros, sizeof zeros, error)) {
    }
    return false;
}

TEST(endless_chains_and_files_meet_a_limit) {
    char text[] = "{\"weald\": 1, \"extends\": \"deeper/a.json\"}";
    weald_error error;
    assert_null(
        weald_source_open("a.json", &(weald_host){.read = read_anything, .user = text}, &error));
    assert_contains(error.message, "extends: more than 32 files");
    assert_null(weald_source_open("a.json", &(weald_host){.read = read_without_end}, &error));
    assert_contains(error.message, "a.json is larger than the limit of 256 MB");
}

/* "s9" is a scene that extends "s8", and has 60 layers of "t9", which extends "t8", and so on. */
static bool read_fan(void *user, const char *path, const weald_sink *sink, weald_error *error) {
    (void)user;
    char text[2048] = "{\"weald\": 1";
    const int number = path[1] - '0';
    size_t used = strlen(text);
    if (number > 0) {
        used += (size_t)sprintf(text + used, ", \"extends\": \"%c%d\"", path[0], number - 1);
    }
    for (int i = 0; path[0] == 's' && i < 60; i++) {
        used += (size_t)sprintf(text + used, "%s\"%d\": {\"tree\": \"t9\"}",
                                i == 0 ? ", \"layers\": {" : ", ", i);
    }
    used += (size_t)sprintf(text + used, path[0] == 's' ? "}}" : "}");
    return sink->write(sink->user, text, used, error);
}

TEST(files_that_fan_out_meet_a_limit) {
    const weald_host host = {.read = read_fan};
    weald_error error;
    weald_source *source = weald_source_open("s1", &host, &error);
    assert_non_null(source);
    weald_source_destroy(source);
    assert_null(weald_source_open("s9", &host, &error));
    assert_contains(error.message, "limit of 4096 files");
}

TEST(a_tree_stands_in_the_grove_which_takes_its_other_keys) {
    MemoryFiles disk = {.files = {{"t.json", "{\"weald\": 1, \"branch\": {\"levels\": 1}}"}}};
    weald_source *source = open_source(&disk);
    assert_int_equal(weald_source_kind(source), WEALD_KIND_TREE);
    must_set(source, "seed=77");
    must_set(source, "sun.elevation=5");
    weald_error error;
    SceneDef scene;
    assert_true(source_scene(source, &scene, &error));
    assert_true(scene.sun.elevation == 5 && scene.seed != 77);
    const TreeDef *tree = find_layer(&scene, "subject")->tree;
    assert_true(tree->seed == 77 && tree->branch.levels == 1);
    params_release(&scene_table, &scene);

    assert_false(weald_source_set(source, "wnid.speed=1", &error));
    assert_contains(error.message, "the nearest is wind");
    assert_false(weald_source_set(source, "leafs.size=1", &error));
    assert_contains(error.message, "the nearest is leaves");
    must_set(source, "layers.subject=null");
    assert_false(source_scene(source, &scene, &error));
    weald_source_destroy(source);
}

TEST(showing_a_tree_says_when_changes_to_its_stage_are_left_out) {
    MemoryFiles disk = {.files = {{"oak", ""}}};
    weald_source *source = open_source(&disk);
    must_set(source, "seed=77");
    free(shown(source));
    assert_string_equal(disk.notes, "");
    must_set(source, "sun.elevation=5");
    free(shown(source));
    assert_contains(disk.notes, "left out");
    weald_source_destroy(source);
}

TEST(a_failure_to_grow_names_the_file) {
    MemoryFiles disk = {.files = {{"t.json", "{\"branch\": {\"sections\": 0}}"}}};
    weald_source *source = open_source(&disk);
    weald_error error;
    weald_tree *tree = weald_tree_create(&error);
    assert_false(weald_tree_grow(tree, source, &error));
    assert_contains(error.message, "t.json: branch.sections");
    assert_null(weald_world_create(source, 1, &error));
    assert_contains(error.message, "t.json: ");
    weald_tree_destroy(tree);
    weald_source_destroy(source);
}

TEST(a_likely_slip_is_named_and_never_guessed_at) {
    static const char *const cases[][2] = {
        {"{\"extends\": \"birch\", \"leaves\": {}}", "key extends, but lacks \"weald\": 1"},
        {"{\"leaves\": {\"color\": \"#c8892c\"}}", "key leaves.color, but lacks \"weald\": 1"},
        {"{\"kind\": \"prop\"}", "key kind, but lacks \"weald\": 1"},
        {"{\"weald\": 1,\n\"camera\": {\"eye\": [1e999]}}", ":2: camera.eye is a number too large"},
        {"{\"weald\": 1, \"wind\": {\"banana\": 1}}", "wind.banana; expected one of speed"},
        {"{\"weald\": 1, \"extends\": \"hawthorn\"}", "a built-in (\"weald list\" names them)"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        MemoryFiles disk = {.files = {{"a.json", cases[i][0]}}};
        assert_null(try_source(&disk));
        assert_contains(disk.error.message, cases[i][1]);
    }
}

TEST(six_typed_digits_are_a_hexadecimal_colour) {
    weald_error error;
    weald_source *source = weald_source_open("oak", NULL, &error);
    static const char *const colors[] = {"112233", "001122", "12e345", "00e001", "c8892c"};
    for (size_t i = 0; i < COUNT_OF(colors); i++) {
        char assignment[32];
        snprintf(assignment, sizeof assignment, "leaves.color=%s", colors[i]);
        must_set(source, assignment);
        assert_int_equal(source->subject.def.tree.leaves.color, strtoul(colors[i], NULL, 16));
    }
    weald_source_destroy(source);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_built_in_opens_and_shows),
        cmocka_unit_test(a_mistyped_built_in_gets_the_nearest),
        cmocka_unit_test(files_merge_and_paths_start_from_the_file_that_names_them),
        cmocka_unit_test(a_bad_file_is_named_with_its_line),
        cmocka_unit_test(endless_chains_and_files_meet_a_limit),
        cmocka_unit_test(files_that_fan_out_meet_a_limit),
        cmocka_unit_test(a_tree_stands_in_the_grove_which_takes_its_other_keys),
        cmocka_unit_test(showing_a_tree_says_when_changes_to_its_stage_are_left_out),
        cmocka_unit_test(a_failure_to_grow_names_the_file),
        cmocka_unit_test(a_likely_slip_is_named_and_never_guessed_at),
        cmocka_unit_test(six_typed_digits_are_a_hexadecimal_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
