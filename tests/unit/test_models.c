#include "camera_rig.h"

#include "base/hash.h"
#include "base/region.h"
#include "formats/json/data_uri.h"
#include "life/life.h"

#define TEXT_SIZE 1800

#define BARE                                                                                       \
    "\"terrain\": {\"kind\": \"flat\"}, \"grass\": {\"density\": 0}, \"sky\": {\"clouds\": 0},"
#define CLOSE_UP "\"camera\": {\"eye\": [0, 1, 4], \"target\": [0, 1, 0]},"
#define AT_ORIGIN "\"at\": [[0, 0]]"

typedef struct Text {
    char text[TEXT_SIZE];
} Text;

/* A red upright square, 2 m across, with the middle of its lower edge at `base`. */
static Bytes packed_square(Vec3 base) {
    weald_model_vertex vertices[4];
    for (int i = 0; i < 4; i++) {
        vertices[i] = (weald_model_vertex){
            .position = {base.x + (i % 2 ? 1.0f : -1.0f), base.y + (i / 2 ? 2.0f : 0.0f), base.z},
            .normal = {0, 0, 1},
            .color = {UINT16_MAX, 0, 0, UINT16_MAX},
        };
    }
    const uint32_t indices[] = {0, 1, 2, 2, 1, 3};
    const weald_model_part part = {.index_count = 6,
                                   .color = {1, 1, 1, 1},
                                   .image = WEALD_NO_IMAGE,
                                   .opacity_image = WEALD_NO_IMAGE};
    Bytes file = {0};
    weald_error error;
    assert_true(
        model_pack(&(weald_model){vertices, 4, indices, 6, &part, 1, NULL, 0}, &file, &error));
    return file;
}

/* Settings in which "model" is the square, between two other pieces of text. */
static Text with_square(const char *before, const char *after) {
    Bytes file = packed_square(vec3(30, -7, 5));
    Bytes uri = {0};
    weald_error error;
    const weald_sink sink = bytes_sink(&uri);
    data_uri_write(&(JsonWriter){.sink = &sink, .error = &error}, MODEL_MEDIA_TYPE, &file);
    Text result;
    snprintf(result.text, TEXT_SIZE, "%s \"model\": %s, %s", before, as_text(&uri), after);
    free(uri.items);
    free(file.items);
    return result;
}

#define SQUARES(scene, layer) with_square(scene "\"layers\": {\"a\": {", layer "}}").text

static Model *unpack_copy(const Bytes *file, size_t size, weald_error *error) {
    Bytes copy = {0};
    size_t allowance = SIZE_MAX;
    assert_true(bytes_append(&copy, file->items, size, error));
    Model *model = model_unpack(&copy, &allowance, error);
    free(copy.items);
    return model;
}

static int red_pixels(const Photo *photo, int first_row, int end_row) {
    int count = 0;
    for (int i = first_row * PHOTO_WIDTH; i < end_row * PHOTO_WIDTH; i++) {
        count += photo->pixels[i][0] > 2 * photo->pixels[i][1] + 10;
    }
    return count;
}

TEST(a_packed_model_that_is_cut_short_or_of_another_version_is_refused) {
    Bytes file = packed_square(vec3(0, 0, 0));
    weald_error error;
    for (size_t size = 0; size < file.count; size++) {
        assert_null(unpack_copy(&file, size, &error));
        assert_contains(error.message, "cut short");
    }
    file.items[strlen("WEALDMDL")] = 2;
    assert_null(unpack_copy(&file, file.count, &error));
    assert_contains(error.message, "version 2");
    free(file.items);
}

TEST(a_layer_gives_its_model_stood_on_the_origin_even_after_the_world_is_gone) {
    World *world = grow_scene(SQUARES(BARE, "\"height\": 4, " AT_ORIGIN));
    weald_error error;
    weald_model *model = weald_model_create(world, "a", 0, 2, &error);
    weald_world_destroy(world);
    assert_int_equal(model->parts[0].index_count, 6);
    const weald_model_vertex *corner = &model->vertices[model->indices[5]];
    assert_memory_equal(corner->position, ((float[]){2, 4, 0}), sizeof corner->position);
    weald_model_destroy(model);
}

TEST(a_damaged_model_is_refused_or_is_safe_to_draw) {
    Rng rng = {1};
    for (int round = 0; round < 5000; round++) {
        Bytes file = packed_square(vec3(0, 0, 0));
        const size_t place = rng_hash(&rng) % file.count;
        file.items[place] = (uint8_t)rng_hash(&rng);
        weald_error error;
        Model *model = unpack_copy(&file, file.count, &error);
        for (size_t i = 0; model && i < model->index_count; i++) {
            assert_in_range(model->indices[i], 0, model->vertex_count - 1);
            assert_true(isfinite(vec3_length(model_position(model, model->indices[i]))));
            assert_int_equal(model->parts[0].index_count, model->index_count);
            assert_int_equal(model->parts[0].image, WEALD_NO_IMAGE);
        }
        model_release(model);
        free(file.items);
    }
}

static ModelFit fit_square(Vec3 base, double height) {
    Bytes file = packed_square(base);
    weald_error error;
    Model *model = unpack_copy(&file, file.count, &error);
    ModelFit fit;
    assert_true(model_fit(&fit, model, height, &error));
    model_release(model);
    free(file.items);
    return fit;
}

TEST(a_model_stands_on_its_base_unless_it_has_roots) {
    const ModelFit astray = fit_square(vec3(30, -7, 5), NAN);
    assert_memory_equal(&astray.foot, (&(Vec3){30, -7, 5}), sizeof(Vec3));
    assert_near(astray.height, 2, 1e-6);
    const ModelFit rooted = fit_square(vec3(0.5f, -0.1f, 0), 19);
    assert_memory_equal(&rooted.foot, (&(Vec3){0, 0, 0}), sizeof(Vec3));
    assert_near(rooted.scale, 10, 1e-5);
}

TEST(models_are_scattered_by_the_rules_and_stand_on_the_ground) {
    World *world = grow_scene(SQUARES("\"terrain\": {\"kind\": \"hills\"},",
                                      "\"height\": 0.3, \"density\": 0.2, \"radius\": [0, 30]"));
    PlantList plants = {0};
    weald_error error;
    assert_true(scatter_layer(world, world->layers, region_square(-50, -50, 100), &plants, &error));
    assert_between((double)plants.count / (PI * 30 * 30), 0.14, 0.22);
    for (size_t i = 0; i < plants.count; i++) {
        const DVec3 foot = plants.items[i].position;
        assert_between(hypot(foot.x, foot.z), 0, 30);
        assert_near(foot.y, ground_height(&world->ground, foot.x, foot.z), 1e-6);
    }
    free(plants.items);
    world_destroy(world);
}

/* How far she strays to the side, on a walk straight through the origin. */
static double detour(const char *settings) {
    World *world = grow_scene(settings);
    weald_error error;
    Life *life = life_create(world, &error);
    double widest = 0;
    for (int i = 0; i < 60; i++) {
        assert_true(life_advance(life, 0.1, &error));
        widest = MAX(widest, fabs(life_pose(life)->player.x));
    }
    assert_near(life_pose(life)->player.z, 4, 0.3);
    life_destroy(life);
    world_destroy(world);
    return widest;
}

TEST(the_walker_goes_round_a_big_model_and_through_a_small_one) {
#define WALK BARE "\"player\": {\"kind\": \"walker\", \"start\": [0, -4], \"goto\": [0, 4]},"
    assert_between(detour(SQUARES(WALK, AT_ORIGIN)), 1, 2.5);
    assert_between(detour(SQUARES(WALK, AT_ORIGIN ", \"height\": 1, \"bend\": 0.5")), 0, 0.05);
}

TEST(a_model_sways_only_if_it_bends_and_its_foot_stays) {
#define WINDY BARE CLOSE_UP "\"wind\": {\"speed\": 12, \"direction\": 90},"
    const Photo stiff = photo_of(SQUARES(WINDY, AT_ORIGIN), 3.0);
    CameraRig rig = rig_open(SQUARES(WINDY, AT_ORIGIN ", \"bend\": 0.4"));
    const Photo bent = rig_shoot(&rig, 3.0);
    const Photo later = rig_shoot(&rig, 3.8);
    rig_close(&rig);
    assert_true(photo_change(&bent, &later, 8.0) > 0.002);
    int foot = PHOTO_HEIGHT - 1;
    while (foot > 0 && red_pixels(&stiff, foot, foot + 1) == 0) {
        foot--;
    }
    assert_true(red_pixels(&stiff, 0, foot) > 1000);
    assert_near(red_pixels(&bent, foot - 1, foot), red_pixels(&stiff, foot - 1, foot), 2);
    assert_int_equal(red_pixels(&bent, foot + 1, PHOTO_HEIGHT), 0);
}

TEST(the_players_model_is_sized_and_faces_the_way_it_goes) {
    const struct {
        const char *kind;
        double size;
    } players[] = {{"\"kind\": \"walker\"}", 2.0}, {"\"kind\": \"drone\"}", 0.45}};
    for (size_t i = 0; i < COUNT_OF(players); i++) {
        World *world =
            grow_scene(with_square(BARE "\"player\": {\"goto\": [60, 0],", players[i].kind).text);
        weald_error error;
        Life *life = life_create(world, &error);
        assert_true(life_seek(life, 3.0, &error));
        const LifePose *pose = life_pose(life);
        assert_near(2 * pose->user_model.scale, players[i].size, 1e-6);
        assert_near(wrap_angle(pose->user_model.yaw), PI / 2, 0.1);
        assert_near(pose->user_model.position.x, pose->player.x, 0.3);
        life_destroy(life);
        world_destroy(world);
    }
}

TEST(the_players_model_is_drawn) {
    const Photo photo =
        photo_of(with_square(BARE CLOSE_UP "\"player\": {", "\"kind\": \"walker\"}").text, 0.0);
    assert_true(red_pixels(&photo, 0, PHOTO_HEIGHT) > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_packed_model_that_is_cut_short_or_of_another_version_is_refused),
        cmocka_unit_test(a_layer_gives_its_model_stood_on_the_origin_even_after_the_world_is_gone),
        cmocka_unit_test(a_damaged_model_is_refused_or_is_safe_to_draw),
        cmocka_unit_test(a_model_stands_on_its_base_unless_it_has_roots),
        cmocka_unit_test(models_are_scattered_by_the_rules_and_stand_on_the_ground),
        cmocka_unit_test(the_walker_goes_round_a_big_model_and_through_a_small_one),
        cmocka_unit_test(a_model_sways_only_if_it_bends_and_its_foot_stays),
        cmocka_unit_test(the_players_model_is_sized_and_faces_the_way_it_goes),
        cmocka_unit_test(the_players_model_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
