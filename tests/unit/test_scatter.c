#include "scenes.h"

#include "base/region.h"
#include "world/placement/canopy.h"
#include "world/placement/grass_scatter.h"

#define FLAT "\"terrain\": {\"kind\": \"flat\", \"size\": 0},"
#define WOOD                                                                                       \
    "\"terrain\": {\"height\": 20}, \"stream\": {\"enabled\": true}, \"layers\": {"                \
    "\"a\": {\"tree\": " TWIG ", \"density\": 0.05, \"slope\": [0, 20]},"                          \
    "\"b\": {\"tree\": " TWIG ", \"density\": 0.05, \"at\": [[-20, 0]]}}"

static PlantList trees_in(const World *world, weald_region region) {
    PlantList trees = {0};
    weald_error error;
    assert_true(scatter_trees(world, region, &trees, &error));
    return trees;
}

static bool holds_plant(const PlantList *list, const Plant *plant) {
    for (size_t i = 0; i < list->count; i++) {
        const Plant *other = &list->items[i];
        if (other->position.x == plant->position.x && other->position.z == plant->position.z) {
            return other->hash == plant->hash && other->yaw == plant->yaw;
        }
    }
    return false;
}

static PlantList flat_wood(const char *rules, weald_region region) {
    char settings[512];
    snprintf(settings, sizeof settings, FLAT "\"layers\": {\"a\": {\"tree\": " TWIG ", %s}}",
             rules);
    World *world = grow_scene(settings);
    const PlantList trees = trees_in(world, region);
    world_destroy(world);
    return trees;
}

TEST(density_is_met_and_raising_it_only_adds_trees) {
    const weald_region far_off = region_square(1e5, -1e5, 300.0);
    const PlantList thin = flat_wood("\"density\": 0.004", far_off);
    const PlantList thick = flat_wood("\"density\": 0.03", far_off);
    assert_near(thin.count, 360, 20);
    assert_near(thick.count, 2700, 60);
    for (size_t i = 0; i < thin.count; i++) {
        assert_true(holds_plant(&thick, &thin.items[i]));
    }
    free(thin.items);
    free(thick.items);
}

TEST(far_shade_is_that_of_the_trees_that_the_spacing_leaves) {
    /* Both have one tree in each square of 70 m. */
    World *capped = grow_scene(FLAT "\"layers\": {\"a\": {\"tree\": " TWIG
                                    ", \"density\": 0.05, \"spacing\": 50}}");
    World *sparse =
        grow_scene(FLAT "\"layers\": {\"a\": {\"tree\": " TWIG ", \"density\": 0.000204082}}");
    const GroundSpot level = {.normal = {0, 1, 0}};
    const double shade = canopy_shelter(sparse, (Point){0}, level).shade;
    assert_between(shade, 1e-4, 0.05);
    assert_near(canopy_shelter(capped, (Point){0}, level).shade, shade, 1e-6);
    assert_near(canopy_cover(capped->layers), canopy_cover(sparse->layers), 1e-6);
    world_destroy(capped);
    world_destroy(sparse);
}

TEST(regions_hold_exactly_the_trees_of_the_whole) {
    World *world = grow_scene(WOOD);
    const PlantList whole = trees_in(world, region_square(-41.0, -40.0, 84.0));
    size_t count = 0;
    for (int i = 15; i >= 0; i--) {
        const int row = i / 4;
        const PlantList part =
            trees_in(world, region_square(-41 + 21 * (i % 4), -40 + 21 * row, 21));
        for (size_t k = 0; k < part.count; k++) {
            assert_true(holds_plant(&whole, &part.items[k]));
        }
        count += part.count;
        free(part.items);
    }
    assert_true(whole.count > 200);
    assert_int_equal(count, whole.count);
    free(whole.items);
    world_destroy(world);
}

TEST(trunks_stand_on_dry_ground_apart_and_keep_their_rules) {
    World *world = grow_scene(WOOD);
    const PlantList trees = trees_in(world, region_square(-50.0, -50.0, 100.0));
    for (size_t i = 0; i < trees.count; i++) {
        const Plant *tree = &trees.items[i];
        const GroundSpot spot = ground_spot(&world->ground, tree->position.x, tree->position.z);
        const double fall = plant_tree(world, tree)->foot_radius * tan(acos((double)spot.normal.y));
        assert_between(spot.height - tree->position.y, 0.0, fall * tree->scale + 0.01);
        assert_true(spot.height > world->ground.still_level);
        assert_true(tree->layer != 0 || spot.normal.y >= cos(radians(20.001)));
        for (const Plant *other = trees.items; other < tree; other++) {
            const double apart =
                hypot(tree->position.x - other->position.x, tree->position.z - other->position.z);
            assert_true(apart > plant_tree(world, tree)->foot_radius * tree->scale +
                                    plant_tree(world, other)->foot_radius * other->scale);
        }
    }
    free(trees.items);
    world_destroy(world);
}

static int blades_in_first_metres(const World *world, int side) {
    int count = 0;
    weald_error error;
    for (int band = 0; band < GRASS_BAND_COUNT; band++) {
        const int across = (int)ceil(side / grass_patch_size(band));
        for (int i = 0; i < across * across; i++) {
            Patch patch;
            assert_true(
                grass_grow_patch(world, (PatchKey){band, i % across, i / across}, &patch, &error));
            for (int k = 0; k < patch.count; k++) {
                const DVec3 root = patch.blades[k].root;
                assert_true(root.y == ground_height(&world->ground, root.x, root.z));
                assert_true(root.y > world->ground.still_level);
                count += root.x < side && root.z < side;
            }
        }
    }
    return count;
}

TEST(grass_has_its_density_and_keeps_out_of_the_water) {
    World *bare = grow_scene(FLAT "\"grass\": {\"density\": 130}");
    assert_near(blades_in_first_metres(bare, 8), 130 * 64, 80);
    world_destroy(bare);

    World *wet = grow_scene(FLAT "\"grass\": {\"density\": 130}, \"stream\": {\"enabled\": true}");
    assert_between(blades_in_first_metres(wet, 8), 130 * 30, 130 * 52);
    world_destroy(wet);
}

static uint64_t fingerprint_of(const char *settings, int threads) {
    World *world = grow_scene_on(settings, threads);
    uint64_t hash = 0;
    weald_error error;
    assert_true(weald_world_fingerprint(world, &hash, &error));
    world_destroy(world);
    return hash;
}

TEST(the_seed_and_not_the_threads_decides_the_world) {
    const uint64_t hash = fingerprint_of(WOOD, 1);
    assert_true(hash == fingerprint_of(WOOD, 3));
    assert_true(hash != fingerprint_of(WOOD ", \"seed\": 2", 1));
}

TEST(no_side_of_a_trunk_hangs_over_a_steep_slope) {
    World *world = grow_scene(
        "\"terrain\": {\"height\": 90, \"scale\": 70}, \"layers\": {\"a\": {\"tree\": " TWIG
        ", \"density\": 0.004, \"at\": [[0, 0], [31, 7], [-12, 40]]}}");
    const PlantList trees = trees_in(world, region_square(-50.0, -50.0, 100.0));
    double deepest = 0.0;
    for (const Plant *tree = trees.items; tree < trees.items + trees.count; tree++) {
        const DVec3 foot = tree->position;
        const double radius = plant_tree(world, tree)->collider.radius * tree->scale;
        deepest = MAX(deepest, ground_height(&world->ground, foot.x, foot.z) - foot.y);
        for (int side = 0; side < 16; side++) {
            const double x = foot.x + radius * cos(TAU * side / 16);
            const double z = foot.z + radius * sin(TAU * side / 16);
            assert_true(foot.y < ground_height(&world->ground, x, z) + 0.03);
        }
    }
    assert_between(deepest, 0.15, 2.0);
    free(trees.items);
    world_destroy(world);
}

TEST(far_shade_beside_an_avenue_is_that_of_its_trees) {
    static const char *const layers[] = {
        "\"density\": 1, \"path\": [12, 13], \"spacing\": 9",
        "\"density\": 0.001, \"path\": [12, 13], \"spacing\": 9",
        "\"density\": 1, \"path\": [12, 12], \"spacing\": 20", /* has no room for any */
        "\"density\": 1, \"path\": [5, 20], \"spacing\": 20",
    };
    const weald_region region = {-200, 0, 200, 40};
    const GroundSpot level = {.normal = {0, 1, 0}};
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        char settings[512];
        snprintf(settings, sizeof settings,
                 FLAT "\"paths\": {\"lane\": {\"through\": [[-300, 0], [300, 0]]}},"
                      "\"layers\": {\"a\": {\"tree\": " TWIG ", \"variants\": 1, %s}}",
                 layers[i]);
        World *world = grow_scene(settings);
        Stand stand;
        weald_error error;
        assert_done(stand_gather(&stand, world, region, &error), error);
        double near = 0.0, far = 0.0;
        for (int x = -200; x < 200; x++) {
            for (int step = 0; step < 160; step++) {
                const Point place = {x, 0.25 * step};
                near += stand_shelter(&stand, place.x, place.z).shade;
                far += canopy_shelter(world, place, level).shade;
            }
        }
        assert_between(far, 0.85 * near, 1.15 * near);
        assert_between(canopy_cover(world->layers), 0.01, 0.05);
        stand_release(&stand);
        world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(density_is_met_and_raising_it_only_adds_trees),
        cmocka_unit_test(far_shade_is_that_of_the_trees_that_the_spacing_leaves),
        cmocka_unit_test(regions_hold_exactly_the_trees_of_the_whole),
        cmocka_unit_test(trunks_stand_on_dry_ground_apart_and_keep_their_rules),
        cmocka_unit_test(grass_has_its_density_and_keeps_out_of_the_water),
        cmocka_unit_test(the_seed_and_not_the_threads_decides_the_world),
        cmocka_unit_test(no_side_of_a_trunk_hangs_over_a_steep_slope),
        cmocka_unit_test(far_shade_beside_an_avenue_is_that_of_its_trees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
