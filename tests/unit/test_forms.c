/* Trees take their form from their neighbours, alone and in a layer. */
#include "scenes.h"
#include "trees.h"

#include "assets/tree/tree_measure.h"
#include "base/region.h"
#include "world/placement/stand.h"

/* A natural tree that costs little to grow. Its crown is 12 m across. */
#define SMALL_TREE                                                                                 \
    "\"tree\": {\"branch\": {\"levels\": 1, \"children\": [10, 0, 0, 0], "                         \
    "\"sections\": [6, 2, 1, 1], \"segments\": [6, 3, 3, 3]}, \"leaves\": {\"count\": 6}}"
#define FLAT "\"terrain\": {\"kind\": \"flat\", \"size\": 400}, "
#define WOOD(more) "\"layers\": {\"wood\": {" SMALL_TREE ", \"density\": 0.02, " more "}}"

static const weald_region field = {-70, -70, 70, 70};

/* Of the leaves that lie beyond `from` along X. */
static Box leaf_bounds(const Tree *tree, float from) {
    const TreePart *leaves = &tree->levels[0].parts[WEALD_PART_LEAVES];
    Box box = {vec3(INFINITY, INFINITY, INFINITY), vec3(-INFINITY, -INFINITY, -INFINITY)};
    for (size_t i = 0; i < leaves->vertices.count; i++) {
        const Vec3 position = vertex_position(&leaves->vertices.items[i]);
        if (position.x >= from) {
            box = (Box){vec3_min(box.low, position), vec3_max(box.high, position)};
        }
    }
    return box;
}

TEST(a_crowded_tree_is_taller_and_more_slender_with_a_small_high_crown) {
    for (int seed = 0; seed < 4; seed++) {
        TreeDef def = natural_defaults();
        def.seed = seed;
        Tree open = build_tree(&def);
        def.crowding = 1.0;
        Tree crowded = build_tree(&def);
        assert_true(crowded.high.y > 1.2f * open.high.y);
        assert_true(crowded.collider.radius < 0.7f * open.collider.radius);
        assert_true(crowded.crown_radius < 0.8f * open.crown_radius);
        assert_true(leaf_bounds(&open, -INFINITY).low.y < 0.25f * open.high.y);
        assert_true(leaf_bounds(&crowded, -INFINITY).low.y > 0.33f * crowded.high.y);
        tree_release(&open);
        tree_release(&crowded);
    }
}

TEST(a_one_sided_tree_reaches_lower_and_farther_toward_x) {
    for (int seed = 0; seed < 4; seed++) {
        TreeDef def = natural_defaults();
        def.seed = seed;
        def.trunk.stems = 1;
        def.branch.children[0] = 30;
        def.crowding = def.one_sided = 1.0;
        Tree tree = build_tree(&def);
        assert_true(tree.high.x > -1.3f * tree.low.x);
        assert_true(leaf_bounds(&tree, 2.0f).low.y < 0.3f * tree.high.y);
        tree_release(&tree);
    }
}

static int limbs_below(const TreeDef *def, float share) {
    TreeMesher mesher = grow_tree(def);
    const Skeleton *skeleton = &mesher.skeleton;
    const float top = share * skeleton->height;
    int count = 0;
    for (size_t i = 0; i < skeleton->branches.count; i++) {
        const Branch *branch = &skeleton->branches.items[i];
        count +=
            branch->parent == 0 && branch->joint > 0.04f * skeleton->height && branch->joint < top;
    }
    for (size_t i = 0; i < skeleton->sprigs.count; i++) {
        assert_true(skeleton->sprigs.items[i].position.y > top);
    }
    tree_mesher_release(&mesher);
    return count;
}

TEST(dead_twigs_stay_on_the_bare_stem_and_bear_no_leaves) {
    TreeDef def = natural_defaults();
    def.crowding = 1.0;
    def.crown.dead_twigs = 0.0;
    const int knots = limbs_below(&def, 0.3f);
    def.crown.dead_twigs = 1.0;
    assert_true(limbs_below(&def, 0.3f) > knots + 25);
}

static uint64_t digest_of(const TreeDef *def) {
    Tree tree = build_tree(def);
    const uint64_t digest = digest_mesh(DIGEST_START, &tree.levels[0]);
    tree_release(&tree);
    return digest;
}

TEST(without_crowding_its_other_settings_change_nothing) {
    TreeDef def = natural_defaults();
    const uint64_t plain = digest_of(&def);
    def.one_sided = def.crown.dead_twigs = 1.0;
    assert_int_equal(digest_of(&def), plain);
}

TEST(variety_gives_each_seed_its_own_girth_and_lean) {
    TreeDef def = natural_defaults();
    def.branch.levels = 0;
    def.trunk.stems = 1;
    def.branch.gnarliness[0] = 0.0;
    def.variety = 1.0;
    float thinnest = INFINITY;
    float thickest = 0.0f;
    float lean = 0.0f;
    for (int seed = 0; seed < 12; seed++) {
        def.seed = seed;
        Tree tree = build_tree(&def);
        thinnest = MIN(thinnest, tree.collider.radius);
        thickest = MAX(thickest, tree.collider.radius);
        lean = MAX(lean, hypotf(tree.collider.top.x, tree.collider.top.z));
        tree_release(&tree);
    }
    assert_true(thickest > 1.2f * thinnest);
    assert_true(lean > 0.1f && lean < 1.0f);
}

static PlantList trees_in(const World *world, weald_region region) {
    PlantList trees = {0};
    weald_error error;
    assert_true(scatter_trees(world, region, &trees, &error));
    return trees;
}

static Form form_of(const World *world, const Plant *plant) {
    return layer_variant_form(&world->layers[plant->layer], plant->variant);
}

static double from_origin(const Plant *plant) {
    return hypot(plant->position.x, plant->position.z);
}

TEST(a_wood_has_interior_trees_and_an_edge_that_faces_the_light) {
    World *world = grow_scene(FLAT WOOD("\"radius\": [0, 55]"));
    PlantList trees = trees_in(world, field);
    int inside = 0;
    int interior = 0;
    int edge = 0;
    for (const Plant *tree = trees.items; tree < trees.items + trees.count; tree++) {
        const double out = from_origin(tree);
        inside += out < 35;
        interior += out < 35 && form_of(world, tree) == FORM_INTERIOR;
        if (out > 45 && form_of(world, tree) == FORM_EDGE) {
            edge++;
            const double outward =
                cosf(tree->yaw) * tree->position.x - sinf(tree->yaw) * tree->position.z;
            assert_true(outward > 0.0);
        }
    }
    assert_true(interior > 0.85 * inside && inside > 50);
    assert_true(edge > 20);
    free(trees.items);
    world_destroy(world);
}

TEST(other_layers_crowd_a_tree_and_parkland_grows_no_forms) {
    World *park = grow_scene(FLAT "\"layers\": {\"a\": {" SMALL_TREE ", \"density\": 0.002}}");
    assert_int_equal(park->layers[0].variant_count, 3);
    world_destroy(park);
    World *world = grow_scene(FLAT "\"layers\": {\"a\": {" SMALL_TREE ", \"density\": 0.002}, "
                                   "\"b\": {" SMALL_TREE ", \"density\": 0.02}}");
    PlantList trees = {0};
    weald_error error;
    assert_true(scatter_layer(world, &world->layers[0], field, &trees, &error));
    size_t interior = 0;
    for (size_t i = 0; i < trees.count; i++) {
        interior += form_of(world, &trees.items[i]) == FORM_INTERIOR;
    }
    assert_true(trees.count > 20 && interior > trees.count * 8 / 10);
    free(trees.items);
    world_destroy(world);
}

TEST(forms_move_no_tree_and_change_no_shade_and_small_trees_are_young) {
    World *plain = grow_scene(WOOD("\"scale\": [0.2, 1.2], \"height\": 12, \"forms\": false"));
    World *formed = grow_scene(WOOD("\"scale\": [0.2, 1.2], \"height\": 12"));
    assert_int_equal(plain->layers[0].variant_count, 3);
    PlantList before = trees_in(plain, field);
    PlantList after = trees_in(formed, field);
    assert_int_equal(after.count, before.count);
    for (size_t i = 0; i < before.count; i++) {
        const Plant *was = &before.items[i];
        const Plant *is = &after.items[i];
        assert_memory_equal(&is->position, &was->position, sizeof is->position);
        assert_near(plant_tree(formed, is)->high.y * is->scale, 12.0f * was->scale, 0.5f);
        assert_int_equal(form_of(formed, is) == FORM_YOUNG, was->scale < 0.66f);
        const TreeDef def = layer_variant_def(&formed->layers[0], is->variant);
        assert_int_equal(def.age < 0.4, was->scale < 0.66f);
    }
    Stand stands[2] = {0};
    weald_error error;
    assert_true(stand_gather(&stands[0], plain, field, &error));
    assert_true(stand_gather(&stands[1], formed, field, &error));
    for (int x = -60; x < 60; x += 7) {
        assert_true(stand_shelter(&stands[0], x, 3).shade == stand_shelter(&stands[1], x, 3).shade);
    }
    stand_release(&stands[0]);
    stand_release(&stands[1]);
    free(before.items);
    free(after.items);
    world_destroy(plain);
    world_destroy(formed);
}

#define OLD_WOOD                                                                                   \
    "\"terrain\": {\"height\": 25, \"scale\": 90}, "                                               \
    "\"paths\": {\"lane\": {\"through\": [[-90, 3], [0, -6], [90, 10]]}}, " WOOD(                  \
        "\"dead\": 0.4, \"saplings\": 0.05, \"scale\": [0.4, 1.2]")

TEST(tiles_of_a_wood_with_every_form_agree_with_the_whole) {
    World *world = grow_scene(OLD_WOOD);
    PlantList whole = trees_in(world, region_square(-45, -45, 90));
    size_t found = 0;
    for (int tile = 0; tile < 5 * 5; tile++) {
        const int row = tile / 5;
        PlantList part = trees_in(world, region_square(tile % 5 * 18 - 45, row * 18 - 45, 18));
        for (size_t i = 0; i < part.count; i++) {
            for (size_t k = 0; k < whole.count; k++) {
                found +=
                    memcmp((char *)&part.items[i], (char *)&whole.items[k], sizeof(Plant)) == 0;
            }
        }
        free(part.items);
    }
    assert_int_equal(found, whole.count);
    free(whole.items);
    world_destroy(world);
}

static void check_fallen(const World *world, const Plant *plant) {
    const Footprint foot = plant_footprint(world, plant);
    const double radius = plant_tree(world, plant)->collider.radius * plant->scale;
    for (int step = -4; step <= 4; step++) {
        const double along = foot.half_length * step / 4;
        const Point place = {plant->position.x + along * cosf(plant->yaw),
                             plant->position.z - along * sinf(plant->yaw)};
        const double gap = plant->position.y + along * tanf(plant->roll) -
                           ground_height(&world->ground, place.x, place.z);
        assert_true(gap < 0.35 * radius && gap > -1.4 * radius);
        assert_true(paths_distance(&world->ground.paths, place, 10.0) > radius);
    }
}

TEST(the_dead_share_is_in_every_state_and_fallen_trunks_lie_on_the_ground_off_paths) {
    World *world = grow_scene(OLD_WOOD);
    PlantList trees = trees_in(world, field);
    int counts[FORM_COUNT] = {0};
    for (const Plant *tree = trees.items; tree < trees.items + trees.count; tree++) {
        counts[form_of(world, tree)]++;
        if (form_of(world, tree) == FORM_FALLEN) {
            check_fallen(world, tree);
        }
    }
    int dead = 0;
    for (Form form = FORM_DEAD; form <= FORM_FALLEN; form++) {
        assert_true(counts[form] >= 10);
        dead += counts[form];
    }
    assert_near(dead / ((double)trees.count - counts[FORM_SAPLING]), 0.4, 0.06);
    free(trees.items);
    world_destroy(world);
}

TEST(dead_trees_cast_no_shade_and_saplings_keep_to_gaps) {
    World *dead = grow_scene(FLAT WOOD("\"dead\": 1"));
    Stand stand = {0};
    weald_error error;
    assert_true(stand_gather(&stand, dead, field, &error));
    assert_true(stand_shelter(&stand, 5, 5).shade == 0.0);
    stand_release(&stand);
    world_destroy(dead);

    World *world = grow_scene(FLAT WOOD("\"dead\": 0.3, \"saplings\": 0.1"));
    assert_true(stand_gather(&stand, world, field, &error));
    PlantList trees = trees_in(world, field);
    int saplings = 0;
    for (const Plant *tree = trees.items; tree < trees.items + trees.count; tree++) {
        if (form_of(world, tree) == FORM_SAPLING) {
            saplings++;
            const Point foot = {tree->position.x, tree->position.z};
            const TrunkSpan near = stand_near(&stand, foot);
            for (const Trunk *trunk = near.first; trunk < near.end; trunk++) {
                assert_true(point_distance(trunk->foot, foot) > 0.75 * trunk->crown_radius);
            }
            assert_true(plant_tree(world, tree)->high.y * tree->scale < 2.5f);
        }
    }
    assert_true(saplings > 20);
    stand_release(&stand);
    free(trees.items);
    world_destroy(world);
}

static bool count_stumps(void *user, const weald_plant *plant, weald_error *error) {
    (void)error;
    *(int *)user += strcmp(plant->form, "stump") == 0;
    return true;
}

TEST(the_api_names_the_form_of_each_plant) {
    World *world = grow_scene(OLD_WOOD);
    PlantList trees = trees_in(world, field);
    int expected = 0;
    for (size_t i = 0; i < trees.count; i++) {
        expected += layer_variant_def(world->layers, trees.items[i].variant).state == TREE_STUMP;
    }
    int named = 0;
    weald_error error;
    assert_true(weald_world_plants(world, &field, "wood", count_stumps, &named, &error));
    assert_true(expected > 0);
    assert_int_equal(named, expected);
    free(trees.items);
    world_destroy(world);
}

TEST(a_scene_at_the_limit_of_variants_still_grows) {
    char settings[2000] = FLAT "\"layers\": {";
    for (int i = 0; i < MAX_TREE_VARIANTS / MAX_LAYER_VARIANTS; i++) {
        const size_t used = strlen(settings);
        snprintf(settings + used, sizeof settings - used,
                 "%s\"l%d\": {" SMALL_TREE ", \"density\": 0.02, \"variants\": 16}%s",
                 i > 0 ? "," : "", i, i == 7 ? "}" : "");
    }
    World *world = grow_scene(settings);
    assert_int_equal(world->layers[7].first_variant + world->layers[7].variant_count,
                     MAX_TREE_VARIANTS);
    world_destroy(world);
}

#define STAND_AT(age)                                                                              \
    "\"terrain\": {\"kind\": \"flat\", \"size\": 60}, \"layers\": {\"a\": {\"density\": 0.02, "    \
    "\"variants\": 1,"                                                                             \
    "\"height\": 14, \"tree\": {\"extends\": \"birch\", \"detail\": 0.1, \"finalAge\": 0.5, "      \
    "\"age\": " age "}}}"

TEST(a_wood_keeps_its_places_and_forms_as_it_grows) {
    World *young = grow_scene(STAND_AT("0.1"));
    World *grown = grow_scene(STAND_AT("0.5"));
    PlantList saplings = trees_in(young, field);
    PlantList trees = trees_in(grown, field);
    assert_true(trees.count > 20);
    assert_int_equal(saplings.count, trees.count);
    for (size_t i = 0; i < trees.count; i++) {
        const Plant *sapling = &saplings.items[i];
        const Plant *tree = &trees.items[i];
        assert_true(sapling->position.x == tree->position.x &&
                    sapling->position.z == tree->position.z);
        assert_int_equal(sapling->variant, tree->variant);
        assert_true(plant_tree(young, sapling)->high.y < 0.6f * plant_tree(grown, tree)->high.y);
    }
    free(saplings.items);
    free(trees.items);
    world_destroy(young);
    world_destroy(grown);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crowded_tree_is_taller_and_more_slender_with_a_small_high_crown),
        cmocka_unit_test(a_one_sided_tree_reaches_lower_and_farther_toward_x),
        cmocka_unit_test(dead_twigs_stay_on_the_bare_stem_and_bear_no_leaves),
        cmocka_unit_test(without_crowding_its_other_settings_change_nothing),
        cmocka_unit_test(variety_gives_each_seed_its_own_girth_and_lean),
        cmocka_unit_test(a_wood_has_interior_trees_and_an_edge_that_faces_the_light),
        cmocka_unit_test(other_layers_crowd_a_tree_and_parkland_grows_no_forms),
        cmocka_unit_test(forms_move_no_tree_and_change_no_shade_and_small_trees_are_young),
        cmocka_unit_test(tiles_of_a_wood_with_every_form_agree_with_the_whole),
        cmocka_unit_test(
            the_dead_share_is_in_every_state_and_fallen_trunks_lie_on_the_ground_off_paths),
        cmocka_unit_test(dead_trees_cast_no_shade_and_saplings_keep_to_gaps),
        cmocka_unit_test(the_api_names_the_form_of_each_plant),
        cmocka_unit_test(a_scene_at_the_limit_of_variants_still_grows),
        cmocka_unit_test(a_wood_keeps_its_places_and_forms_as_it_grows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
