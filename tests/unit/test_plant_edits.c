/* Removing and moving single plants. */
#include "edits.h"

#include "api/source.h"

#define SMALL_TREE "{\"detail\": 0.1, \"height\": 14, \"branch\": {\"levels\": 1}}"
#define WOOD                                                                                       \
    "\"terrain\": {\"size\": 0}, \"layers\": {"                                                    \
    "\"first\": {\"tree\": " SMALL_TREE                                                            \
    ", \"density\": 0.04, \"variants\": 2, \"dead\": 0.2, \"saplings\": 0.05},"                    \
    "\"second\": {\"tree\": " TWIG ", \"density\": 0.03, \"variants\": 1, \"shade\": [0, 0.6]}}"

static const weald_region far_off = {5000, -7040, 5060, -6980};
static const weald_region home = {-30, -30, 30, 30};

static PlantList plants_in(const Edited *edited, weald_region region) {
    PlantList plants = {0};
    weald_error error;
    for (size_t i = 0; i < edited->world->layer_count; i++) {
        assert_done(
            scatter_layer(edited->world, &edited->world->layers[i], region, &plants, &error),
            error);
    }
    return plants;
}

static void assert_same_individual(const Plant *a, const Plant *b) {
    assert_int_equal(a->layer, b->layer);
    assert_int_equal(a->variant, b->variant);
    assert_near(a->scale, b->scale, 2e-4);
    assert_near(a->yaw, b->yaw, 1e-4);
}

/* Removes the plant at `index`, and checks that every other stands as it did. */
static void remove_just(Edited *edited, weald_region region, size_t index) {
    PlantList before = plants_in(edited, region);
    const weald_picked_tree plant = as_picked(edited->world, &before.items[index]);
    assert_done(
        weald_source_remove_plant(edited->source, edited->world, &plant, &edited->disk.error),
        edited->disk.error);
    edited_regrow(edited);
    PlantList after = plants_in(edited, region);
    assert_int_equal(after.count, before.count - 1);
    for (size_t i = 0; i < after.count; i++) {
        const Plant *was = &before.items[i + (i >= index)];
        assert_same_individual(&after.items[i], was);
        assert_near(dvec3_length(dvec3_sub(after.items[i].position, was->position)), 0, 0);
    }
    free(before.items);
    free(after.items);
}

TEST(a_scattered_tree_goes_and_no_other_changes) {
    Edited edited;
    edited_open(&edited, WOOD);
    PlantList all = plants_in(&edited, far_off);
    for (size_t i = 0; i < 4; i++) {
        remove_just(&edited, far_off, (all.count - 5) * i / 3);
    }
    free(all.items);
    edited_close(&edited);
}

TEST(a_removed_tree_casts_no_shade) {
    Edited edited;
    edited_open(&edited,
                "\"layers\": {\"few\": {\"tree\": " TWIG ", \"density\": 0.002, \"variants\": 1}}");
    PlantList before = plants_in(&edited, home);
    remove_just(&edited, home, 0);
    PlantList sown = {0};
    assert_true(scatter_sown_trees(edited.world, home, &sown, &edited.disk.error));
    assert_int_equal(sown.count, before.count - 1);
    free(sown.items);
    free(before.items);
    edited_close(&edited);
}

TEST(one_of_many_close_props_goes) {
    Edited edited;
    edited_open(
        &edited,
        "\"layers\": {\"daisies\": {\"prop\": \"daisy\", \"density\": 60, \"variants\": 1}}");
    for (size_t i = 0; i < 3; i++) {
        remove_just(&edited, region_square(0, 0, 2), 20 * i);
    }
    edited_close(&edited);
}

TEST(the_others_in_at_keep_their_variants_and_turns) {
    Edited edited;
    edited_open(&edited, "\"layers\": {\"row\": {\"tree\": " TWIG
                         ", \"variants\": 3, \"at\": [[0, 0], [5, 0], [9, 0], [14, 0], [20, 0]]}}");
    remove_just(&edited, home, 0);
    remove_just(&edited, home, 1);
    assert_int_equal(edited.world->layers->def->removed.count, 0);
    edited_close(&edited);
}

TEST(a_view_outlasts_its_subject) {
    Edited edited;
    edited_open(&edited, "\"terrain\": {\"kind\": \"flat\"}, \"layers\": {\"one\": {\"tree\": " TWIG
                         ", \"at\": [[7, 3]]}},"
                         "\"views\": {\"start\": {\"subject\": \"one\", \"eye\": [0, 0, 2], "
                         "\"target\": [0, 0, 0]}}");
    remove_just(&edited, home, 0);
    const ViewDef *view = edited.world->def.views.items;
    assert_string_equal(view->subject, "");
    assert_near(view->target[0], 7, 1e-9);
    assert_true(view->eye[2] > 3 + 8);
    edited_close(&edited);
}

static const Plant *first_of_form(const World *world, const PlantList *plants, Form form) {
    for (const Plant *plant = plants->items; plant < plants->items + plants->count; plant++) {
        if (plant->layer == 0 && layer_variant_form(world->layers, plant->variant) == form) {
            return plant;
        }
    }
    fail_msg("no tree is %s", form_names[form]);
    return plants->items;
}

TEST(a_moved_tree_is_the_same_individual_in_any_form) {
    static const Form forms[] = {FORM_INTERIOR, FORM_SAPLING, FORM_FALLEN};
    Edited edited;
    edited_open(&edited, WOOD);
    PlantList before = plants_in(&edited, home);
    PlantList elsewhere = plants_in(&edited, far_off);
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const Plant *plant = first_of_form(edited.world, &before, forms[i]);
        const weald_picked_tree picked = as_picked(edited.world, plant);
        const double to[] = {200.0 + 50.0 * (double)i, 100};
        assert_done(weald_source_move_plant(edited.source, edited.world, &picked, to,
                                            degrees(plant->yaw), &edited.disk.error),
                    edited.disk.error);
        edited_regrow(&edited);
        PlantList there = plants_in(&edited, region_square(to[0], to[1], 0.01));
        PlantList left = plants_in(&edited, region_square(picked.x, picked.z, 0.01));
        assert_int_equal(there.count, 1);
        assert_int_equal(left.count, 0);
        assert_same_individual(there.items, plant);
        free(there.items);
        free(left.items);
    }
    PlantList after = plants_in(&edited, far_off);
    assert_int_equal(after.count, elsewhere.count);
    assert_same_individual(&after.items[after.count - 1], &elsewhere.items[after.count - 1]);
    free(before.items);
    free(elsewhere.items);
    free(after.items);
    edited_close(&edited);
}

TEST(ten_thousand_removed_places_each_take_their_plant) {
    const weald_region field = {-300, -300, 300, 300};
    Edited edited;
    edited_open(
        &edited,
        "\"terrain\": {\"kind\": \"flat\", \"size\": 600}, \"layers\": {\"wood\": {\"tree\": " TWIG
        ", \"density\": 0.04, \"variants\": 1}}");
    PlantList before = plants_in(&edited, field);
    assert_true(before.count > 10000);
    Bytes setting = {0};
    for (size_t i = 0; i < MIN(before.count, 10000); i++) {
        char place[80];
        snprintf(place, sizeof place, "%s[%.2f, %.2f]%s", i == 0 ? "layers.wood.removed=[" : ",",
                 before.items[i].position.x, before.items[i].position.z, i == 9999 ? "]" : "");
        assert_true(bytes_append(&setting, place, strlen(place), &edited.disk.error));
    }
    must_set(edited.source, as_text(&setting));
    edited_regrow(&edited);
    PlantList after = plants_in(&edited, field);
    assert_int_equal(after.count, before.count - 10000);
    free(setting.items);
    free(before.items);
    free(after.items);
    edited_close(&edited);
}

TEST(a_plant_that_cannot_be_moved_stays_where_it_was) {
    Edited edited;
    edited_open(&edited, "\"terrain\": {\"kind\": \"flat\", \"size\": 0}, \"layers\": {\"daisies\":"
                         " {\"prop\": \"daisy\", \"density\": 0.1, \"variants\": 1}}");
    LayerDef *layer = edited.source->scene.layers.items;
    free(layer->at.items);
    layer->at.count = WEALD_MAX_TABLE_ROWS;
    layer->at.items = calloc(layer->at.count, sizeof *layer->at.items);
    for (size_t i = 0; i < layer->at.count; i++) {
        layer->at.items[i] = (Point){1000.0 + (double)(i % 1000), 0.001 * (double)i};
    }
    weald_error *error = &edited.disk.error;
    world_destroy(edited.world);
    edited.world = weald_world_create(edited.source, 1, error);
    assert_done(edited.world, *error);
    PlantList plants = plants_in(&edited, home);
    const weald_picked_tree plant = as_picked(edited.world, plants.items);
    assert_false(
        weald_source_move_plant(edited.source, edited.world, &plant, (double[]){1, 2}, 0, error));
    assert_contains(error->message, "which is the limit");
    assert_int_equal(layer->removed.count, 0);
    free(plants.items);
    edited_close(&edited);
}

TEST(what_is_not_there_cannot_be_edited) {
    Edited edited;
    edited_open(&edited, "\"layers\": {\"one\": {\"tree\": " TWIG ", \"at\": [[7, 3]]}}");
    weald_error *error = &edited.disk.error;
    weald_picked_tree plant = {.layer = "one", .x = 7, .z = 4};
    assert_false(weald_source_remove_plant(edited.source, edited.world, &plant, error));
    assert_contains(error->message, "layers.one has nothing at [7, 4]");
    plant.z = 3;
    assert_false(
        weald_source_move_plant(edited.source, edited.world, &plant, (double[]){NAN, 0}, 0, error));
    plant.layer = NULL;
    assert_false(weald_source_remove_plant(edited.source, edited.world, &plant, error));
    assert_false(weald_source_set(
        edited.source, "layers.one.at=[{\"x\": 0, \"z\": 0, \"form\": \"tall\"}]", error));
    assert_contains(error->message, "sapling");
    edited_close(&edited);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scattered_tree_goes_and_no_other_changes),
        cmocka_unit_test(a_removed_tree_casts_no_shade),
        cmocka_unit_test(one_of_many_close_props_goes),
        cmocka_unit_test(the_others_in_at_keep_their_variants_and_turns),
        cmocka_unit_test(a_view_outlasts_its_subject),
        cmocka_unit_test(a_moved_tree_is_the_same_individual_in_any_form),
        cmocka_unit_test(ten_thousand_removed_places_each_take_their_plant),
        cmocka_unit_test(a_plant_that_cannot_be_moved_stays_where_it_was),
        cmocka_unit_test(what_is_not_there_cannot_be_edited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
