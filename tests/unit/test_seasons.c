/* Calendars, and what they do to pictures, props and worlds. */
#include "scenes.h"
#include "trees.h"

#include "api/source.h"
#include "assets/prop/prop_season.h"
#include "assets/tree/tree_season.h"
#include "base/hash.h"
#include "world/revision.h"
#include "world/season/wood_season.h"

#define STEPS 400 /* in a year */

static weald_source *open_builtin(const char *name, const char *assignment) {
    weald_error error;
    weald_source *source = weald_source_open(name, NULL, &error);
    assert_done(source, error);
    if (assignment) {
        must_set(source, assignment);
    }
    return source;
}

static LeafSeason season_of(const char *species, double season) {
    weald_source *source = open_builtin(species, NULL);
    const LeafSeason now = tree_season(&source->subject.def.tree, season);
    weald_source_destroy(source);
    return now;
}

TEST(a_season_is_a_name_or_a_number) {
    weald_source *source = open_builtin("blank", NULL);
    assert_near(source->scene.season, SUMMER, 0);
    must_set(source, "season=winter");
    assert_near(source->scene.season, WINTER, 0);
    must_set(source, "season=2.25");
    assert_near(source->scene.season, 2.25, 0);
    weald_error error;
    assert_false(weald_source_set(source, "season=fall", &error));
    assert_contains(error.message, "spring, summer, autumn, winter");
    assert_false(weald_source_set(source, "season=4.5", &error));
    weald_source_destroy(source);
}

TEST(evergreens_stay_and_larch_does_not) {
    static const char *const evergreens[] = {"spruce", "pine", "holly", "olive", "coconut-palm"};
    static const char *const deciduous[] = {"larch", "oak", "beech", "willow", "japanese-maple"};
    for (size_t i = 0; i < COUNT_OF(evergreens); i++) {
        assert_near(season_of(evergreens[i], WINTER).leaves, 1, 0);
        assert_near(season_of(deciduous[i], WINTER).leaves, 0, 0);
        assert_between(season_of(deciduous[i], AUTUMN).turned, 0.5, 1);
        assert_between(season_of(deciduous[i], AUTUMN).leaves, 0.75, 1);
    }
    assert_near(season_of("cherry", SPRING).blossom, 1, 0);
    assert_near(season_of("cherry", AUTUMN).blossom, 0, 0);
    assert_near(season_of("apple", SPRING).fruit, 0, 0);
    assert_near(season_of("apple", AUTUMN).fruit, 1, 0);
}

TEST(the_calendar_comes_with_the_leaves) {
    weald_source *source = open_builtin("oak", "leaves.type=pine");
    assert_near(tree_season(&source->subject.def.tree, WINTER).leaves, 1, 0);
    must_set(source, "leaves.calendar.leaves=[0, 2]");
    assert_near(tree_season(&source->subject.def.tree, WINTER).leaves, 0, 0);
    must_set(source, "season=summer");
    assert_near(tree_season(&source->subject.def.tree, WINTER).leaves, 1, 0);
    weald_source_destroy(source);
}

static void roll_span(double span[2], Rng *rng) {
    span[0] = rng_range(rng, 0, YEAR);
    span[1] = rng_range(rng, 0, YEAR);
}

TEST(no_calendar_jumps_or_changes_summer) {
    const double most_step = 0.12;
    const LeafSeason summer = {1.0f, .fruit = 1.0f};
    for (uint32_t seed = 0; seed < 200; seed++) {
        Rng rng = {hash_u32(seed)};
        LeafCalendar tree = {.blossom_amount = 1};
        HerbCalendar herb = {0};
        double *const spans[] = {tree.leaves, tree.blossom, tree.fruit,
                                 herb.grows,  herb.green,   herb.bloom};
        for (size_t i = 0; i < COUNT_OF(spans); i++) {
            roll_span(spans[i], &rng);
        }
        const LeafSeason in_summer = leaf_calendar_at(&tree, summer, SUMMER);
        assert_memory_equal(&in_summer, &summer, sizeof summer);
        const HerbSeason grown = herb_calendar_at(&herb, SUMMER);
        assert_true(grown.size == 1.0f && grown.bloom == 1.0f && grown.withered == 0.0f);
        for (int step = 0; step < STEPS; step++) {
            const double from = YEAR * step / STEPS;
            const double to = YEAR * ((step + 1) % STEPS) / STEPS;
            const LeafSeason a = leaf_calendar_at(&tree, summer, from);
            const LeafSeason b = leaf_calendar_at(&tree, summer, to);
            assert_near(a.leaves, b.leaves, most_step);
            assert_near(a.blossom, b.blossom, most_step);
            assert_near(a.leaves * a.turned, b.leaves * b.turned, 2 * most_step);
            assert_near(a.leaves * a.fresh, b.leaves * b.fresh, 2 * most_step);
            assert_near(herb_calendar_at(&herb, from).size, herb_calendar_at(&herb, to).size,
                        most_step);
        }
    }
}

typedef struct Leaves {
    double cover, redness; /* the second is red over green */
    uint64_t meshes;       /* a digest of every level's */
} Leaves;

static Leaves build_in(const char *species, const char *season) {
    weald_source *source = open_builtin(species, season);
    must_set(source, "height=9");
    must_set(source, "detail=0.2");
    Tree tree = {0};
    TreeMaterial skin;
    weald_error error;
    assert_done(tree_build(&tree, &source->subject.def.tree, &error), error);
    assert_done(tree_material_paint(&skin, &source->subject.def.tree, 128, &error), error);
    Leaves leaves = {image_coverage(&skin.leaves, 0.5), .meshes = DIGEST_START};
    double sums[2] = {0};
    for (int i = 0; i < skin.leaves.width * skin.leaves.height; i++) {
        const uint8_t *texel = skin.leaves.pixels + (size_t)i * IMAGE_CHANNELS;
        sums[0] += texel[0] * texel[3];
        sums[1] += texel[1] * texel[3];
    }
    leaves.redness = sums[0] / sums[1];
    for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
        leaves.meshes = digest_mesh(leaves.meshes, &tree.levels[level]);
    }
    tree_material_release(&skin);
    tree_release(&tree);
    weald_source_destroy(source);
    return leaves;
}

TEST(only_the_picture_of_the_leaves_changes) {
    static const char *const species[] = {"maple", "larch"};
    for (size_t i = 0; i < COUNT_OF(species); i++) {
        const Leaves summer = build_in(species[i], NULL);
        const Leaves autumn = build_in(species[i], "season=autumn");
        const Leaves winter = build_in(species[i], "season=winter");
        assert_true(summer.meshes == autumn.meshes && summer.meshes == winter.meshes);
        assert_between(summer.redness, 0, 0.9);
        assert_between(autumn.redness, 1, 3);
        assert_between(winter.cover / summer.cover, 0.02, 0.5);
    }
}

static Tree grown_with(const char *species, const char *setting) {
    weald_source *source = open_builtin(species, setting);
    must_set(source, "height=9");
    must_set(source, "detail=0.5");
    Tree tree = {0};
    weald_error error;
    assert_done(tree_build(&tree, &source->subject.def.tree, &error), error);
    weald_source_destroy(source);
    return tree;
}

TEST(a_tree_without_leaves_has_the_wood_of_the_one_in_leaf) {
    static const char *const species[] = {"oak", "birch", "larch"};
    static const char *const strippings[] = {"leaves.count=0", "leaves.size=0"};
    for (size_t i = 0; i < COUNT_OF(species); i++) {
        Tree leafy = grown_with(species[i], NULL);
        const TreePart *wood = &leafy.levels[0].parts[WEALD_PART_BARK];
        for (size_t k = 0; k < COUNT_OF(strippings); k++) {
            Tree bare = grown_with(species[i], strippings[k]);
            const TreePart *bare_wood = &bare.levels[0].parts[WEALD_PART_BARK];
            assert_int_equal(bare.levels[0].parts[WEALD_PART_LEAVES].indices.count, 0);
            assert_int_equal(bare_wood->vertices.count, wood->vertices.count);
            for (size_t v = 0; v < wood->vertices.count; v++) {
                assert_memory_equal(bare_wood->vertices.items[v].position,
                                    wood->vertices.items[v].position, sizeof(float[3]));
            }
            tree_release(&bare);
        }
        tree_release(&leafy);
    }
}

static double top_in(const weald_source *source, const Prop *prop, double season, double *redness) {
    Prop copy = {0};
    weald_error error;
    assert_done(prop_copy_in_season(&copy, prop, &source->subject.def.prop, season, &error), error);
    const Shape *shape = &copy.levels[0].shape;
    assert_int_equal(shape->indices.count, prop->levels[0].shape.indices.count);
    double top = 0.0;
    Vec3 sum = {0};
    for (size_t i = 0; i < shape->vertices.count; i++) {
        top = MAX(top, shape->vertices.items[i].position.y);
        sum = vec3_add(sum, shape->vertices.items[i].color);
    }
    *redness = sum.x / sum.y;
    prop_release(&copy);
    return top / prop->height;
}

TEST(flowers_die_back_ferns_brown_and_stones_stay) {
    static const struct {
        const char *name;
        double size[2], redness[2]; /* in winter; the second against summer's */
    } cases[] = {{"poppy", {0, 0.02}, {0, 9}},
                 {"reed", {0.5, 0.9}, {1.3, 9}},
                 {"bracken", {0.15, 0.25}, {1.5, 9}},
                 {"rock", {0.999, 1.001}, {1, 1}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        weald_source *source = open_builtin(cases[i].name, NULL);
        Prop prop = {0};
        weald_error error;
        assert_done(prop_build(&prop, &source->subject.def.prop, 1, &error), error);
        double summer = 0.0;
        double winter = 0.0;
        assert_near(top_in(source, &prop, SUMMER, &summer), 1, 1e-5);
        assert_between(top_in(source, &prop, WINTER, &winter), cases[i].size[0], cases[i].size[1]);
        assert_between(winter / summer, cases[i].redness[0], cases[i].redness[1]);
        prop_release(&prop);
        weald_source_destroy(source);
    }
}

TEST(a_fern_lies_flat_until_its_pale_shoots_come) {
    weald_source *source = open_builtin("fern", NULL);
    const HerbCalendar *calendar = &source->subject.def.prop.calendar;
    const HerbSeason winter = herb_calendar_at(calendar, WINTER);
    const HerbSeason shooting = herb_calendar_at(calendar, calendar->green[0]);
    const Vec3 own = {0.1f, 0.2f, 0.03f};
    assert_true(winter.withered == 1.0f && winter.withered_height < 0.5f && winter.fresh == 0.0f);
    assert_true(herb_season_color(&shooting, own).y > 1.5f * own.y);
    assert_true(herb_calendar_at(calendar, SUMMER).fresh == 0.0f);
    weald_source_destroy(source);
}

#define COPSE                                                                                      \
    "\"terrain\": {\"size\": 60}, \"layers\": {\"a\": {\"tree\": " TWIG ", \"density\": 0.02},"    \
    "\"b\": {\"prop\": \"poppy\", \"density\": 0.1, \"variants\": 1}}"

TEST(a_change_of_season_makes_no_tile_or_mesh_again) {
    World *world = grow_scene("\"season\": 2.2, " COPSE);
    SceneDef def = world->def;
    def.season = 2.6;
    Revision revision;
    weald_error error;
    assert_done(revision_prepare(&revision, world, &def, 0.0, &error), error);
    assert_int_equal(revision.stale, STALE_LIGHT);
    assert_true(wood_season(revision.other).bare > wood_season(world).bare);
    revision_release(&revision, world);
    world_destroy(world);
}

#define LAYER_OF(name, tree, more) "\"" name "\": {\"tree\": " tree ", " more "}"
#define SHRUB "{\"extends\": \"holly\", \"detail\": 0.3}"

TEST(trees_that_are_placed_count_and_an_empty_layer_does_not) {
    World *world =
        grow_scene("\"season\": 2.7, \"terrain\": {\"size\": 60}, \"layers\": {" LAYER_OF(
            "none", SHRUB,
            "\"density\": 0") "," LAYER_OF("few", SHRUB,
                                           "\"density\": 1e-5, \"variants\": 1, \"forms\": "
                                           "false") "," LAYER_OF("placed", "\"maple\"",
                                                                 "\"at\": [[0, 0], [9, 0], "
                                                                 "[0, 9]]") "}");
    assert_true(wood_season(world).bare > 0.5f);
    assert_int_equal(world->litter.kind_of_layer[0], world->litter.kind_of_layer[1]);
    assert_false(layer_drops_litter(world->layers[0].def));
    world_destroy(world);
}

TEST(a_worlds_tree_has_the_picture_of_its_season) {
    World *world = grow_scene("\"season\": \"winter\", " COPSE);
    weald_tree_asset asset;
    weald_error error;
    assert_done(weald_world_tree(world, "a", 0, &asset, &error), error);
    assert_ptr_equal(asset.materials[WEALD_PART_LEAVES].image.pixels,
                     world->season_leaves[0].pixels);
    const double in_summer = image_coverage(&world->layers[0].skin.leaves, 0.5);
    assert_between(image_coverage(&world->season_leaves[0], 0.5) / in_summer, 0.02, 0.4);
    world_destroy(world);
}

TEST(an_own_picture_keeps_its_dye_until_the_leaves_turn) {
    uint8_t green[] = {60, 120, 40};
    Bitmap picture = {.width = 1, .height = 1, .channels = 3, .samples = green};
    weald_source *source = open_builtin("oak", "leaves.color=#903040");
    TreeDef def = source->subject.def.tree;
    def.leaves.image = &picture;
    const double seasons[] = {SUMMER, SUMMER + 0.01};
    for (size_t i = 0; i < COUNT_OF(seasons); i++) {
        def.season = seasons[i];
        TreeMaterial skin = {0};
        weald_error error;
        assert_done(tree_material_paint_leaves(&skin, &def, TREE_TEXTURE_SIZE_AUTO, &error), error);
        assert_near(skin.leaves.pixels[0], 0x90, 1);
        assert_near(skin.leaves.pixels[1], 0x30, 1);
        assert_near(skin.leaves.pixels[2], 0x40, 1);
        tree_material_release(&skin);
    }
    weald_source_destroy(source);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_season_is_a_name_or_a_number),
        cmocka_unit_test(evergreens_stay_and_larch_does_not),
        cmocka_unit_test(the_calendar_comes_with_the_leaves),
        cmocka_unit_test(no_calendar_jumps_or_changes_summer),
        cmocka_unit_test(only_the_picture_of_the_leaves_changes),
        cmocka_unit_test(a_tree_without_leaves_has_the_wood_of_the_one_in_leaf),
        cmocka_unit_test(flowers_die_back_ferns_brown_and_stones_stay),
        cmocka_unit_test(a_fern_lies_flat_until_its_pale_shoots_come),
        cmocka_unit_test(a_change_of_season_makes_no_tile_or_mesh_again),
        cmocka_unit_test(trees_that_are_placed_count_and_an_empty_layer_does_not),
        cmocka_unit_test(a_worlds_tree_has_the_picture_of_its_season),
        cmocka_unit_test(an_own_picture_keeps_its_dye_until_the_leaves_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
