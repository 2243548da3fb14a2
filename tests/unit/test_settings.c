/* Reading, --set and writing, through the real tables. */
#include "memory_files.h"
#include "settings/assignment.h"
#include "settings/reader.h"
#include "settings/write.h"

static weald_source *open_bare_scene(void) {
    static MemoryFiles disk = {.files = {{"bare.json", "{\"weald\": 1, \"kind\": \"scene\"}"}}};
    return open_source(&disk);
}

static const LayerDef *layer_at(const weald_source *source, size_t index) {
    assert_true(index < source->scene.layers.count);
    return param_map_entry(&layer_table, &source->scene.layers, index);
}

TEST(sets_each_type) {
    weald_source *source = open_bare_scene();
    const SceneDef *scene = &source->scene;
    must_set(source, "grass.height=.5");
    assert_true(scene->grass.height == 0.5);
    must_set(source, "terrain.kind = Flat");
    assert_int_equal(scene->terrain.kind, TERRAIN_FLAT);
    must_set(source, "stream={\"enabled\": true, \"width\": 3}");
    assert_true(scene->stream.enabled && scene->stream.width == 3);
    must_set(source, "views.near.subject=player");
    assert_string_equal(((const ViewDef *)scene->views.items)->subject, "player");
    must_set(source, "layers.a.variants=2.0");
    assert_int_equal(layer_at(source, 0)->variants, 2);
    must_set(source, "layers.a.at=[[1, 2], {\"x\": 3, \"z\": -4}]");
    assert_true(layer_at(source, 0)->at.count == 2 && layer_at(source, 0)->at.items[1].z == -4);
    weald_source_destroy(source);
}

TEST(colours_have_three_spellings) {
    static const char *const forms[] = {"grass.tipColor=#0F706a", "grass.tipColor=\"0xf706a\"",
                                        "grass.tipColor=1011818"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        weald_source *source = open_bare_scene();
        must_set(source, forms[i]);
        assert_int_equal(source->scene.grass.tip_color, 0x0f706a);
        weald_source_destroy(source);
    }
}

TEST(vectors_are_set_whole_or_by_part_and_unset_by_null) {
    weald_source *source = open_bare_scene();
    const double *eye = source->scene.camera.eye;
    must_set(source, "camera.eye={\"x\": 1, \"y\": 2, \"z\": 3}");
    must_set(source, "camera.eye.y=5");
    must_set(source, "camera.eye.0=4");
    assert_true(eye[0] == 4 && eye[1] == 5 && eye[2] == 3);
    must_set(source, "camera.eye=null");
    assert_false(is_set(eye[0]) || is_set(eye[2]));
    must_set(source, "layers.a.tree.branch.force.direction=[0, -1, 2]");
    assert_true(layer_at(source, 0)->tree->branch.force.direction.z == 2);
    weald_source_destroy(source);
}

TEST(levels_that_are_not_mentioned_stay) {
    weald_source *source = open_bare_scene();
    must_set(source, "layers.a.tree.branch.length=9");
    must_set(source, "layers.a.tree.branch.length=[null, 4]");
    must_set(source, "layers.a.tree.branch.length.3=2");
    const double expected[] = {9, 4, 9, 2};
    assert_memory_equal(layer_at(source, 0)->tree->branch.length, expected, sizeof expected);
    weald_source_destroy(source);
}

TEST(maps_keep_their_order_and_lose_entries_to_null) {
    weald_source *source = open_bare_scene();
    must_set(source, "layers={\"c\": {\"at\": [[0, 0]]}, \"a\": {}, \"b\": {\"height\": 3}}");
    must_set(source, "layers.c=null");
    assert_int_equal(source->scene.layers.count, 2);
    assert_string_equal(layer_at(source, 0)->name, "a");
    assert_true(layer_at(source, 1)->height == 3);
    must_set(source, "layers=null");
    assert_int_equal(source->scene.layers.count, 0);
    weald_source_destroy(source);
}

TEST(a_map_has_a_limit) {
    weald_source *source = open_bare_scene();
    for (size_t i = 0; i < params_find(&scene_table, "layers")->limit; i++) {
        char assignment[64];
        snprintf(assignment, sizeof assignment, "layers.n%zu={}", i);
        must_set(source, assignment);
    }
    weald_error error;
    assert_false(weald_source_set(source, "layers.more={}", &error));
    assert_contains(error.message, "layers.more is past the limit");
    weald_source_destroy(source);
}

TEST(a_bad_change_says_why_and_changes_nothing) {
    static const char *const cases[][2] = {
        {"sun.elevation=450", "sun.elevation is 450; expected "},
        {"grass.height=0,5", "grass.height is \"0,5\"; expected a number, "},
        {"grass.height=null", "grass.height is null"},
        {"grass.height=1e999", "expected a number"},
        {"grass=1", "grass is 1; expected an object"},
        {"grass={\"height\": 1, \"width\": -1}", "grass.width is -1"},
        {"grass={\"height\": 1, \"height\": 2}", "grass.height is given twice"},
        {"grass.tipColor=#fff", "expected a colour"},
        {"grass.tipColor=16777216", "expected a colour"},
        {"wind.sped=1", "unknown key wind.sped; the nearest is speed"},
        {"wind.dir=1", "the nearest is direction"},
        {"elevation=1", "the nearest is sun.elevation"},
        {"terrain.kind=alps", "expected one of valley, hills, flat, heightmap, mesh"},
        {"stream.enabled=1", "expected true or false"},
        {"camera.eye=[1, 2]", "is a list of 2; expected 3 numbers"},
        {"camera.eye=[1, 2", "camera.eye:1: the text is cut short"},
        {"camera.eye.y=2", "give all 3"},
        {"layers.a.variants=1.5", "expected a whole number"},
        {"layers.a.at=[1, 2]", "expected a list of points"},
        {"layers.a.at=[[1, 2], [3, \"x\"]]", "layers.a.at.1.1 is \"x\""},
        {"layers.a.tree.branch.length.4=1", "expected a level, 0 to 3"},
        {"layers.a.tree=none.json", "layers.a.tree: cannot read none.json"},
        {"layers.a.tree=bare.json", "layers.a.tree is a scene; expected a tree"},
        {"layers.b=null", "there is no layers.b to remove; the layers are: a"},
        {"layers..height=1", "expected a name"},
        {"layers.\xff.height=1", "expected a name"},
        {"wind.speed", "expected path=value"},
        {"a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a=1", "at most 16 keys"},
    };
    weald_source *source = open_bare_scene();
    must_set(source, "layers.a={\"at\": [[5, 6]], \"tree\": {\"seed\": 4}}");
    char *before = shown(source);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        weald_error error;
        assert_false(weald_source_set(source, cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
        char *after = shown(source);
        assert_string_equal(after, before);
        free(after);
    }
    free(before);
    weald_source_destroy(source);
}

/* Sets one row to the text of its default, which must be in range and change nothing. */
static void check_default(const ParamTable *table, const Param *param) {
    char text[256];
    snprintf(text, sizeof text, "%s=%s", param->key, param->initial);
    void *reset = test_malloc(table->size);
    void *read = test_malloc(table->size);
    params_reset(table, reset);
    params_reset(table, read);
    weald_error error;
    Reader reader = {.error = &error};
    Assignment assignment;
    if (!assignment_parse(&assignment, text, &error) ||
        !params_read(&reader, table, NULL, &assignment.chain[0], read)) {
        fail_msg("%s: %s", text, error.message);
    }
    assert_memory_equal(reset, read, table->size);
    assignment_release(&assignment);
    test_free(reset);
    test_free(read);
}

static void check_table(const ParamTable *table) {
    for (size_t i = 0; i < table->count; i++) {
        const Param *param = &table->params[i];
        assert_ptr_equal(params_find(table, param->key), param);
        assert_non_null(param->help);
        const bool is_list = param->type == PARAM_MAP || param->type == PARAM_POINTS;
        const bool is_long_text = param->type == PARAM_NAME && param->limit >= NAME_SIZE;
        assert_int_equal(param->limit > 0, is_list || is_long_text);
        if (param->table) {
            check_table(param->table);
        } else if (param->initial) {
            check_default(table, param);
        }
    }
}

TEST(every_row_is_sound) {
    check_table(&scene_table);
}

TEST(the_schema_describes_inner_tables) {
    Bytes bytes = {0};
    const weald_sink sink = bytes_sink(&bytes);
    weald_error error;
    assert_true(weald_schema_write(WEALD_KIND_SCENE, &sink, &error));
    JsonDocument schema;
    assert_true(json_parse(&schema, "schema", (const char *)bytes.items, bytes.count, &error));
    const Json *layer = json_find(json_find(&schema.values[0], "layers"), "settings");
    const Json *slope = json_find(layer, "slope");
    assert_string_equal(json_find(slope, "type")->text, "number");
    assert_string_equal(json_find(slope, "unit")->text, "degrees");
    assert_true(json_find(slope, "max")->number == 90);
    assert_int_equal(json_count(json_find(slope, "default")), 2);
    const Json *type = json_find(json_find(json_find(layer, "tree"), "settings"), "type");
    assert_string_equal(json_find(type, "choices")->first->text, "deciduous");
    const Json *tree = json_find(layer, "tree");
    assert_string_equal(json_find(tree, "kind")->text, "tree");
    const Json *bark = json_find(json_find(json_find(tree, "settings"), "bark"), "settings");
    assert_string_equal(json_find(json_find(bark, "type"), "default")->text, "oak");
    assert_int_equal(json_count(json_find(json_find(bark, "type"), "choices")),
                     json_count(json_find(tree, "choices")));
    json_release(&schema);
    free(bytes.items);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sets_each_type),
        cmocka_unit_test(colours_have_three_spellings),
        cmocka_unit_test(vectors_are_set_whole_or_by_part_and_unset_by_null),
        cmocka_unit_test(levels_that_are_not_mentioned_stay),
        cmocka_unit_test(maps_keep_their_order_and_lose_entries_to_null),
        cmocka_unit_test(a_map_has_a_limit),
        cmocka_unit_test(a_bad_change_says_why_and_changes_nothing),
        cmocka_unit_test(every_row_is_sound),
        cmocka_unit_test(the_schema_describes_inner_tables),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
