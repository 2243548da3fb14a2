#include "scenes.h"

#define FLAT "\"terrain\": {\"kind\": \"flat\", \"size\": 100}, "
#define SCENE(members) "{\"weald\": 1, \"kind\": \"scene\", " members "}"
#define LAYER(members) SCENE(FLAT "\"layers\": {\"a\": {" members "}}")
#define BY_A_PATH(members)                                                                         \
    SCENE(FLAT "\"paths\": {\"p\": {\"through\": [[-3, 0], [3, 0]]}}, \"layers\": {\"a\": "        \
               "{\"tree\": " TWIG ", \"density\": 0.01, " members "}}")
#define TWIGS(members) LAYER("\"tree\": " TWIG ", " members)

static void grow(MemoryFiles *disk) {
    weald_source *source = open_source(disk);
    weald_world *world = weald_world_create(source, 1, &disk->error);
    if (!world) {
        fail_msg("%s", disk->error.message);
    }
    weald_world_destroy(world);
    weald_source_destroy(source);
}

#define TOUR(numbers) "\"tours\": {\"t\": {\"keys\": [{\"set\": {" numbers "}}]}}"

TEST(what_has_no_effect_is_named_with_its_cause) {
    static const char *const cases[][2] = {
        {TWIGS("\"density\": 0.01, \"altitude\": [5, 50]"),
         "layers.a places nothing: its altitude rule allows none of the ground, which lies from 0"},
        {TWIGS("\"density\": 0.01, \"slope\": [10, 50]"), "its slope rule allows none"},
        {TWIGS("\"density\": 0.01, \"water\": [0, 5]"), "there is no stream, river or lake"},
        {TWIGS("\"density\": 0.01, \"radius\": [500, 600]"), "its radius rule allows none"},
        {TWIGS("\"density\": 0.01, \"drift\": {\"cover\": 0}"), "its drift rule allows none"},
        {TWIGS("\"density\": 0.01, \"shade\": [0.5, 1]"), "its shade rule allows none"},
        {TWIGS("\"density\": 0.01, \"path\": [1, 3]"),
         "its path rule allows none of the ground, as there are no paths\n"},
        {BY_A_PATH("\"path\": [200, 300]"), "its path rule allows none of the ground\n"},
        {BY_A_PATH("\"path\": [1, 3], \"radius\": [20, 30]"),
         "no place meets all of these rules at once: radius, path\n"},
        {TWIGS("\"density\": 1e-9"), "its density is too low"},
        {TWIGS("\"variants\": 1"), "layers.a places nothing: it has no density"},
        {TWIGS("\"density\": 0.5, \"spacing\": 10"), "0.5, but layers.a.spacing caps it at 0.0"},
        {TWIGS("\"at\": [[0, 0]], \"scale\": [2, 3], \"slope\": [0, 9]"),
         "layers.a.scale, layers.a.slope have no effect, as layers.a.density is 0"},
        {TWIGS("\"at\": [[0, 0]], \"height\": 3"),
         "layers.a.tree.height has no effect, as layers.a.height is set"},
        {LAYER("\"tree\": \"ez.json\", \"at\": [[0, 0]]"),
         "layers.a.tree.age has no effect, as layers.a.tree.growth is ez-tree-2"},
        {SCENE("\"terrain\": {\"kind\": \"flat\", \"height\": 9, \"scale\": 30, \"raw\": "
               "{\"bits\": 8}}"),
         "terrain.height, terrain.raw, terrain.scale have no effect, as terrain.kind is flat"},
        {SCENE("\"sun\": {\"hour\": 9}, " TOUR("\"sun.elevation\": 5")),
         "tours.t: sun.elevation has no effect, as sun.hour is set"},
        {SCENE(TOUR("\"sun.hour\": 9, \"sun.azimuth\": 5")), "tours.t: sun.azimuth has no effect"},
        {SCENE(TOUR("\"sun.day\": 9")), "tours.t: sun.day has no effect, as sun.hour is not set"},
        {SCENE("\"stream\": {\"width\": 5}"), "stream.width has no effect, as stream.enabled is"},
        {SCENE("\"grass\": {\"tipColor\": 112233}"), "is the colour #01b669; for #112233"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        MemoryFiles disk = {.files = {{"a.json", cases[i][0]},
                                      {"ez.json", "{\"weald\": 1, \"extends\": \"base.json\", "
                                                  "\"growth\": \"ez-tree-2\", \"branch\": "
                                                  "{\"levels\": 1}}"},
                                      {"base.json", "{\"weald\": 1, \"age\": 0.9}"}}};
        grow(&disk);
        assert_contains(disk.notes, cases[i][1]);
        assert_int_equal(strchr(disk.notes, '\n')[1], '\0');
    }
}

TEST(what_works_is_quiet) {
    static const char *const cases[] = {
        TWIGS("\"density\": 0.01, \"altitude\": [0, 50], \"shade\": [0, 0.1]"),
        TWIGS("\"density\": 0.0003"),
        TWIGS("\"density\": 0"),
        SCENE(TOUR("\"sun.hour\": 9, \"sun.day\": 5")),
        LAYER("\"prop\": \"daisy\", \"density\": 9, \"radius\": [20, 20.2]"),
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        MemoryFiles disk = {.files = {{"a.json", cases[i]}}};
        grow(&disk);
        assert_string_equal(disk.notes, "");
    }
}

TEST(only_what_the_user_set_is_spoken_of) {
    const char *text = "{\"weald\": 1, \"extends\": \"birch\", \"growth\": \"ez-tree-2\"}";
    MemoryFiles disk = {.files = {{"a.json", text}}};
    weald_source *source = open_source(&disk);
    char *listing = shown(source);
    weald_source_destroy(source);

    disk.files[0].text = listing;
    source = open_source(&disk);
    assert_false(weald_source_set(source, "trunk={\"stems\": 2, \"fork\": 9}", &disk.error));
    free(shown(source));
    assert_string_equal(disk.notes, "");

    must_set(source, "branch.sag.1=0.5");
    weald_source *copy = weald_source_copy(source, &disk.error);
    free(shown(copy));
    assert_string_equal(disk.notes, "branch.sag has no effect, as growth is ez-tree-2\n");
    weald_source_destroy(copy);
    weald_source_destroy(source);
    free(listing);
}

TEST(an_inventory_that_has_become_layers_is_not_called_idle) {
    const char *text =
        SCENE(FLAT "\"inventory\": {\"file\": \"a.csv\", \"tree\": " TWIG
                   ", \"columns\": {\"x\": \"a\", \"y\": \"b\"}}, \"grass\": {\"density\": 1}");
    MemoryFiles disk = {.files = {{"a.json", text}, {"a.csv", "a,b,height\n1,2,3\n"}}};
    const weald_host host = {.read = read_memory_file,
                             .note = keep_note,
                             .user = &disk,
                             .decode = weald_disk_host().decode};
    weald_source *source = weald_source_open("a.json", &host, &disk.error);
    assert_non_null(source);
    assert_true(weald_source_make_scene(source, &disk.error));
    free(shown(source));
    assert_string_equal(disk.notes, "");
    assert_true(given_has(&source->given, "grass.density"));
    weald_source_destroy(source);
}

TEST(an_ez_tree_file_says_how_tall_it_is_exported_until_it_has_a_height) {
    MemoryFiles disk = {.files = {{"ez.json", "{\"branch\": {\"levels\": 1, \"length\": 40}}"}}};
    weald_source *source = open_source(&disk);
    weald_tree *tree = weald_tree_create(&disk.error);
    weald_tree_asset asset;
    assert_true(weald_tree_build(tree, source, 0, 16, &asset, &disk.error));
    char expected[64];
    snprintf(expected, sizeof expected, "ez.json is exported %.0f m tall", asset.high[1]);
    assert_contains(disk.notes, expected);

    disk.notes[0] = '\0';
    must_set(source, "height=40");
    assert_true(weald_tree_build(tree, source, 0, 16, &asset, &disk.error));
    assert_string_equal(disk.notes, "");
    weald_tree_destroy(tree);
    weald_source_destroy(source);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_has_no_effect_is_named_with_its_cause),
        cmocka_unit_test(what_works_is_quiet),
        cmocka_unit_test(only_what_the_user_set_is_spoken_of),
        cmocka_unit_test(an_inventory_that_has_become_layers_is_not_called_idle),
        cmocka_unit_test(an_ez_tree_file_says_how_tall_it_is_exported_until_it_has_a_height),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
