/* Defaults that follow other settings. */
#include "scenes.h"

#include "assets/tree/tree_part.h"
#include "settings/compare.h"
#include "trees.h"

static weald_source *open_text(const char *text) {
    MemoryFiles disk = {.files = {{"file.json", text}}};
    return open_source(&disk);
}

/* The settings are the members of a file. They must hold no image and no list. */
static TreeDef tree_of(const char *settings) {
    char text[1024];
    snprintf(text, sizeof text, "{\"weald\": 1, \"kind\": \"tree\", %s}", settings);
    weald_source *source = open_text(text);
    const TreeDef def = source->subject.def.tree;
    weald_source_destroy(source);
    return def;
}

static bool same(const ParamTable *table, const void *a, const void *b) {
    return params_compare(table, a, b, &(ParamEffect){"", 1}) == 0;
}

TEST(needles_are_cut_out_more_tightly_than_leaves) {
    const TreeDef leaves = tree_of("\"seed\": 1");
    const TreeDef needles = tree_of("\"leaves\": {\"shape\": {\"form\": \"needle\"}}");
    const TreeDef borrowed = tree_of("\"extends\": \"oak\", \"leaves\": {\"type\": \"fir\"}");
    const TreeDef chosen = tree_of("\"extends\": \"fir\", \"leaves\": {\"alphaTest\": 0.1}");
    assert_near(tree_def_alpha_test(&leaves), 0.22, 0);
    assert_near(tree_def_alpha_test(&needles), 0.35, 0);
    assert_near(tree_def_alpha_test(&borrowed), 0.35, 0);
    assert_near(tree_def_alpha_test(&chosen), 0.1, 0);
}

TEST(only_an_oak_has_acorns) {
    assert_true(tree_of("\"seed\": 1").leaves.shape.fruit.amount == 0.0f);
    assert_true(tree_of("\"leaves\": {\"type\": \"oak\"}").leaves.shape.fruit.amount > 0.0f);
}

static double card_area(const char *settings) {
    const TreeDef def = tree_of(settings);
    Tree tree = build_tree(&def);
    const TreePart *cards = &tree.levels[0].parts[WEALD_PART_LEAVES];
    double area = 0.0;
    for (size_t first = 0; first < cards->indices.count; first += 3) {
        area += vec3_length(triangle_facing(cards, first));
    }
    tree_release(&tree);
    return area;
}

TEST(narrow_cards_cover_about_as_much_as_square_ones) {
    const double square = card_area("\"extends\": \"apple\"");
    assert_near(card_area("\"extends\": \"apple\", \"leaves\": {\"strips\": 2}") / square, 1, 0.3);
    assert_near(card_area("\"extends\": \"apple\", \"leaves\": {\"strips\": 4}") / square, 1, 0.3);
}

TEST(cards_are_square_again_for_a_type_that_has_square_ones) {
    const char *const broad = "\"extends\": \"willow\", \"leaves\": {\"type\": \"oak\"}";
    const char *const narrow = "\"extends\": \"willow\", \"leaves\": {\"type\": \"birch\"}";
    assert_int_equal(tree_of(broad).leaves.strips, 1);
    assert_int_equal(tree_of(narrow).leaves.strips, 4);
}

TEST(a_tree_written_for_the_first_release_keeps_its_lean_and_proportions) {
    assert_near(tree_of("\"seed\": 1").variety, 0, 0);
}

TEST(editing_a_type_in_a_shown_file_brings_that_types_values) {
    weald_source *oak = open_text("{\"weald\": 1, \"extends\": \"oak\"}");
    char *text = shown(oak);
    const char row[] = "\"type\": \"oak\"";
    const char edited_row[] = "\"type\": \"fir\"";
    for (char *at = strstr(text, row); at; at = strstr(at, row)) {
        memcpy(at, edited_row, sizeof edited_row - 1);
    }
    weald_source *edited = open_text(text);
    const TreeDef *def = &edited->subject.def.tree;
    const TreeDef fir = tree_of("\"extends\": \"fir\"");
    assert_true(same(&bark_pattern_table, &def->bark.pattern, &fir.bark.pattern));
    assert_true(same(&leaf_shape_table, &def->leaves.shape, &fir.leaves.shape));
    assert_true(same(&leaf_calendar_table, &def->leaves.calendar, &fir.leaves.calendar));
    assert_true(def->leaves.size == oak->subject.def.tree.leaves.size);
    free(text);
    weald_source_destroy(edited);
    weald_source_destroy(oak);
}

TEST(values_of_ones_own_stay_when_the_type_is_edited) {
    const TreeDef edited = tree_of("\"bark\": {\"type\": \"fir\", \"copiedFrom\": \"oak\","
                                   "\"pattern\": {\"ridges\": {\"depth\": 3.25}}}");
    BarkTraits expected = tree_of("\"extends\": \"fir\"").bark.pattern;
    expected.ridges.depth = 3.25f;
    assert_true(same(&bark_pattern_table, &edited.bark.pattern, &expected));
}

TEST(a_generator_brings_its_own_defaults) {
    weald_source *source = open_text("{\"weald\": 1, \"generator\": \"stone\", \"solid\": false}");
    const PropTraits *traits = &source->subject.def.prop.traits;
    assert_true(traits->bedded && traits->casts && !traits->solid);
    assert_int_equal(traits->family, FAMILY_ROCK);
    must_set(source, "generator=stone");
    assert_false(traits->solid);
    must_set(source, "color=#102030");
    must_set(source, "generator=log");
    assert_true(traits->solid && traits->family == FAMILY_PLANT && traits->color == 0x102030);
    weald_source_destroy(source);
}

/* The ground's own copy, in which nothing is left unset. */
static TerrainDef fitted(const char *terrain) {
    char settings[256];
    snprintf(settings, sizeof settings, "\"terrain\": {%s}", terrain);
    World *world = grow_scene(settings);
    const TerrainDef def = world->ground.terrain;
    world_destroy(world);
    return def;
}

TEST(an_island_has_no_far_hills_unless_it_asks_for_them) {
    assert_near(fitted("\"lakes\": 0, \"island\": {\"enabled\": true}").backdrop, 0, 0);
    assert_near(fitted("\"height\": 20, \"lakes\": 19").backdrop, 0, 0);
    assert_near(fitted("\"height\": 20, \"lakes\": 19, \"backdrop\": 50").backdrop, 50, 0);
    assert_near(fitted("\"height\": 20, \"lakes\": 2").backdrop, 120, 0);
    assert_near(fitted("\"height\": 20").backdrop, 120, 0);
}

TEST(ledges_are_farther_apart_on_sheer_land) {
    assert_near(fitted("\"ledges\": 1, \"height\": 60, \"scale\": 100").ledge_height, 10, 0);
    assert_true(fitted("\"ledges\": 1, \"height\": 400, \"scale\": 100").ledge_height > 15);
    assert_near(fitted("\"ledges\": 1, \"height\": 400, \"ledgeHeight\": 5").ledge_height, 5, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(needles_are_cut_out_more_tightly_than_leaves),
        cmocka_unit_test(only_an_oak_has_acorns),
        cmocka_unit_test(narrow_cards_cover_about_as_much_as_square_ones),
        cmocka_unit_test(cards_are_square_again_for_a_type_that_has_square_ones),
        cmocka_unit_test(a_tree_written_for_the_first_release_keeps_its_lean_and_proportions),
        cmocka_unit_test(editing_a_type_in_a_shown_file_brings_that_types_values),
        cmocka_unit_test(values_of_ones_own_stay_when_the_type_is_edited),
        cmocka_unit_test(a_generator_brings_its_own_defaults),
        cmocka_unit_test(an_island_has_no_far_hills_unless_it_asks_for_them),
        cmocka_unit_test(ledges_are_farther_apart_on_sheer_land),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
