#include "scenes.h"

#include "base/region.h"
#include "world/placement/stand.h"

#define FLAT "\"terrain\": {\"kind\": \"flat\", \"size\": 0},"
#define DRIFT_OF(part)                                                                             \
    "{\"prop\": \"daisy\", \"drift\": {\"name\": \"m\", \"size\": 7, \"cover\": 0.3, \"part\": "   \
    "\"" part "\"}}"
#define MIXED_WOOD                                                                                 \
    "\"terrain\": {\"height\": 8}, \"stream\": {\"enabled\": true}, \"layers\": {"                 \
    "\"a\": {\"tree\": " TWIG ", \"density\": 0.02, \"drift\": {\"cover\": 0.5}},"                 \
    "\"ferns\": {\"prop\": \"fern\", \"density\": 0.4, \"shade\": [0.3, 1]},"                      \
    "\"b\": {\"tree\": " TWIG ", \"density\": 0.04, \"shade\": [0, 0.3], \"at\": [[-20, 0]]},"     \
    "\"c\": {\"tree\": " TWIG ", \"density\": 0.04, \"at\": [[-9, 3]]},"                           \
    "\"pebbles\": {\"prop\": \"pebbles\", \"density\": 0.2}}"

static PlantList plants_of(const World *world, const char *name, weald_region region) {
    PlantList plants = {0};
    weald_error error;
    assert_true(scatter_layer(world, world_find_layer(world, name), region, &plants, &error));
    return plants;
}

static size_t count_of(const World *world, const char *name, weald_region region) {
    const PlantList plants = plants_of(world, name, region);
    free(plants.items);
    return plants.count;
}

TEST(drifts_cover_the_share_that_is_asked_for) {
    const double covers[] = {0.0, 0.1, 0.3, 0.5, 0.85, 1.0};
    for (size_t i = 0; i < COUNT_OF(covers); i++) {
        char settings[256];
        snprintf(settings, sizeof settings,
                 FLAT "\"layers\": {\"a\": {\"prop\": \"daisy\", \"density\": 0.1, \"variants\": 1,"
                      "\"drift\": {\"size\": 5, \"cover\": %g}}}",
                 covers[i]);
        World *world = grow_scene(settings);
        const size_t count = count_of(world, "a", region_square(0, 0, 400));
        assert_near((double)count / 16000.0, covers[i], 0.02);
        world_destroy(world);
    }
}

TEST(layers_share_a_map_its_opposite_and_its_edge) {
    World *world = grow_scene("\"layers\": {"
                              "\"in\": " DRIFT_OF("inside") ", \"out\": " DRIFT_OF(
                                  "outside") ", \"edge\": " DRIFT_OF("edge") "}");
    int on_edge = 0;
    for (int x = 0; x < 2000; x++) {
        const Point place = {x, 3.0};
        const double inside = rules_share_by_place(&world->layers[0].rules, &world->ground, place);
        const double edge = rules_share_by_place(&world->layers[2].rules, &world->ground, place);
        assert_near(inside + rules_share_by_place(&world->layers[1].rules, &world->ground, place),
                    1.0, 1e-12);
        assert_true((edge > 0.0) == (inside > 0.0 && inside < 1.0));
        on_edge += edge > 0.5;
    }
    assert_between(on_edge, 100, 400);
    world_destroy(world);
}

TEST(an_edge_thins_inside_its_range_and_never_passes_it) {
    World *world = grow_scene(
        FLAT "\"layers\": {\"a\": {\"prop\": \"daisy\", \"density\": 2, \"radius\": [0, 50]}}");
    const PlantList plants = plants_of(world, "a", region_square(-60, -60, 120));
    int counts[50] = {0}; /* in rings a metre wide */
    for (size_t i = 0; i < plants.count; i++) {
        const double radius = hypot(plants.items[i].position.x, plants.items[i].position.z);
        assert_true(radius < 50.0);
        counts[(int)radius]++;
    }
    assert_near(counts[44] / (TAU * 44.5), 2.0, 0.2);
    assert_between(counts[48] / (TAU * 48.5), 0.2, 1.4);
    assert_between(counts[49] / (TAU * 49.5), 0.0, 0.3);
    free(plants.items);
    world_destroy(world);
}

TEST(one_pass_over_the_trees_gives_what_each_layer_does) {
    World *world = grow_scene(MIXED_WOOD);
    const weald_region region = region_square(-45, -40, 90);
    PlantList all = {0};
    weald_error error;
    assert_true(scatter_trees(world, region, &all, &error));
    size_t next = 0;
    for (const char *name = "abc"; *name; name++) {
        const PlantList own = plants_of(world, (char[]){*name, '\0'}, region);
        assert_true(own.count > 30 && next + own.count <= all.count);
        for (size_t i = 0; i < own.count; i++) {
            assert_int_equal(own.items[i].hash, all.items[next++].hash);
        }
        free(own.items);
    }
    assert_int_equal(next, all.count);
    free(all.items);
    world_destroy(world);
}

TEST(shade_is_the_same_whatever_the_region) {
    World *world = grow_scene(MIXED_WOOD);
    const char *const names[] = {"b", "ferns"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        size_t count = 0;
        for (int x = -42; x < 42; x += 7) {
            count += count_of(world, names[i], (weald_region){x, -40, x + 7, 40});
        }
        assert_int_equal(count, count_of(world, names[i], (weald_region){-42, -40, 42, 40}));
    }
    world_destroy(world);
}

TEST(ferns_keep_to_dry_shade_and_out_of_trunks_while_pebbles_go_in_the_water) {
    World *world = grow_scene(MIXED_WOOD);
    const weald_region region = region_square(-30, -30, 60);
    Stand stand = {0};
    weald_error error;
    assert_true(stand_gather(&stand, world, region, &error));
    const PlantList ferns = plants_of(world, "ferns", region);
    assert_true(ferns.count > 100);
    for (size_t i = 0; i < ferns.count; i++) {
        const DVec3 foot = ferns.items[i].position;
        const Shelter shelter = stand_shelter(&stand, foot.x, foot.z);
        assert_true(shelter.shade >= 0.3 && shelter.clearance > 0.0);
        assert_true(foot.y > world->ground.still_level);
    }
    const PlantList pebbles = plants_of(world, "pebbles", region);
    int sunk = 0;
    for (size_t i = 0; i < pebbles.count; i++) {
        sunk += pebbles.items[i].position.y < world->ground.still_level;
    }
    assert_between(sunk, 40, 100);
    free(pebbles.items);
    free(ferns.items);
    stand_release(&stand);
    world_destroy(world);
}

TEST(reeds_line_lakes_far_from_any_stream) {
    World *world = grow_scene(
        "\"terrain\": {\"kind\": \"hills\", \"size\": 0, \"height\": 10, \"scale\": 40, \"lakes\": "
        "5},"
        "\"layers\": {\"a\": {\"prop\": \"reed\", \"density\": 0.2, \"water\": [-4, 0.5]}}");
    assert_true(count_of(world, "a", region_square(500, 0, 150)) > 50);
    world_destroy(world);
}

TEST(ground_at_the_very_end_of_a_range_has_the_full_density) {
    World *world = grow_scene(
        FLAT
        "\"layers\": {\"a\": {\"prop\": \"daisy\", \"density\": 0.1, \"altitude\": [0, 50]},"
        "\"b\": {\"prop\": \"daisy\", \"density\": 0.1, \"altitude\": [-9, 0], \"slope\": [0, 0]},"
        "\"c\": {\"prop\": \"daisy\", \"density\": 0.1, \"altitude\": [0.1, 50]}}");
    const weald_region region = region_square(0, 0, 100);
    assert_between(count_of(world, "a", region), 950, 1050);
    assert_between(count_of(world, "b", region), 950, 1050);
    assert_int_equal(count_of(world, "c", region), 0);
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drifts_cover_the_share_that_is_asked_for),
        cmocka_unit_test(layers_share_a_map_its_opposite_and_its_edge),
        cmocka_unit_test(an_edge_thins_inside_its_range_and_never_passes_it),
        cmocka_unit_test(one_pass_over_the_trees_gives_what_each_layer_does),
        cmocka_unit_test(shade_is_the_same_whatever_the_region),
        cmocka_unit_test(ferns_keep_to_dry_shade_and_out_of_trunks_while_pebbles_go_in_the_water),
        cmocka_unit_test(reeds_line_lakes_far_from_any_stream),
        cmocka_unit_test(ground_at_the_very_end_of_a_range_has_the_full_density),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
