#include "camera_rig.h"

#include "render/ground_tile.h"
#define ONE_TREE                                                                                   \
    "\"sky\": {\"clouds\": 0},"                                                                    \
    "\"terrain\": {\"kind\": \"flat\"}, \"sun\": {\"elevation\": 30, \"azimuth\": 180},"           \
    "\"layers\": {\"a\": {\"tree\": \"birch\", \"height\": 8, \"at\": [[0, 0]]}},"
#define BESIDE_IT "\"camera\": {\"eye\": [0, 1.5, 12], \"target\": [0, 3, 0]}"
#define OVER_ITS_SHADOW "\"camera\": {\"eye\": [0, 6, 10], \"target\": [0, 0, 10.1]}"

TEST(plants_move_in_the_wind_and_only_then) {
    assert_true(change_in_a_second(ONE_TREE BESIDE_IT ", \"wind\": {\"speed\": 8}") > 0.05);
    assert_true(change_in_a_second(ONE_TREE BESIDE_IT ", \"wind\": {\"speed\": 0}") == 0.0);
}

TEST(shadows_sway_on_bare_ground) {
    const char *settings =
        ONE_TREE OVER_ITS_SHADOW ", \"wind\": {\"speed\": 10}, \"grass\": {\"density\": 0}";
    assert_true(change_in_a_second(settings) > 0.02);
}

TEST(a_picture_does_not_depend_on_the_frames_before_it) {
    const char *settings = ONE_TREE "\"player\": {\"kind\": \"walker\", \"start\": [5, 5],"
                                    "\"goto\": [-40, 30]}";
    CameraRig rig = rig_open(settings);
    rig_shoot(&rig, 30.0);
    rig_shoot(&rig, 1.0);
    const Photo after_others = rig_shoot(&rig, 9.0);
    rig_close(&rig);
    const Photo alone = photo_of(settings, 9.0);
    assert_memory_equal(alone.pixels, after_others.pixels, sizeof alone.pixels);
}

TEST(more_trees_than_can_be_drawn_are_refused) {
    Headless *headless = open_headless();
    World *world = grow_scene("\"terrain\": {\"size\": 0}, \"layers\": {\"a\": {\"tree\": " TWIG
                              ", \"density\": 1}}");
    weald_error error;
    const weald_view_def def = weald_view_default_def();
    assert_null(weald_view_create(world, &def, &error));
    assert_contains(error.message, "within camera.distance; the limit is 4000000");
    world_destroy(world);
    headless_destroy(headless);
}

/* The mean colour of the pixels that are not sky or ground, which are those that differ. */
static Vec3 color_of_tree(const Photo *with, const Photo *without, int *count) {
    Vec3 sum = {0};
    *count = 0;
    for (int i = 0; i < PHOTO_PIXELS / 2; i++) {
        if (fabs(photo_brightness(with, i) - photo_brightness(without, i)) > 25.0) {
            sum = vec3_add(sum, vec3(with->pixels[i][0], with->pixels[i][1], with->pixels[i][2]));
            ++*count;
        }
    }
    return vec3_scale(sum, 1.0f / (float)*count);
}

/* A 10 m oak, the same size in the picture from any distance. */
static Photo oak_from(double distance, bool planted) {
    char settings[512];
    snprintf(settings, sizeof settings,
             "\"terrain\": {\"kind\": \"flat\", \"backdrop\": 0}, \"wind\": {\"speed\": 0},"
             "\"sky\": {\"clouds\": 0, \"visibility\": 1e5}, \"grass\": {\"density\": 0},"
             "\"layers\": {\"a\": {\"tree\": \"oak\", \"height\": 10, \"at\": [%s]}},"
             "\"camera\": {\"eye\": [0, 1, %g], \"target\": [0, 2, 0], \"fov\": %g}",
             planted ? "[0, 0]" : "", distance, degrees(2.0 * atan(10.0 / distance)));
    return photo_of(settings, 0.0);
}

TEST(an_impostor_has_the_size_and_colour_of_the_mesh_that_it_follows) {
    const Photo empty = oak_from(45.0, false);
    const Photo mesh = oak_from(36.0, true);
    const Photo impostor = oak_from(55.0, true);
    assert_true(impostor.report.drawn.calls < mesh.report.drawn.calls);
    int mesh_area = 0;
    int impostor_area = 0;
    const Vec3 mesh_color = color_of_tree(&mesh, &empty, &mesh_area);
    const Vec3 impostor_color = color_of_tree(&impostor, &empty, &impostor_area);
    assert_near((double)impostor_area / mesh_area, 1.0, 0.12);
    assert_between(vec3_length(vec3_sub(mesh_color, impostor_color)), 0.0, 14.0);
}

TEST(the_drawn_ground_is_the_one_that_feet_stand_on_and_has_no_cracks) {
    World *world = grow_scene("\"terrain\": {\"height\": 30}, \"stream\": {\"enabled\": true}");
    GroundRecord fine[TILE_VERTICES][TILE_VERTICES];
    GroundRecord coarse[TILE_VERTICES][TILE_VERTICES];
    GroundTile tile;
    weald_error error;
    assert_true(ground_tile_make(world, (TileKey){0, 2, 0}, &tile, fine[0], &error));
    assert_true(ground_tile_make(world, (TileKey){1, 0, 0}, &tile, coarse[0], &error));
    for (int row = 0; row < TILE_VERTICES; row++) {
        for (int column = 0; column < TILE_VERTICES; column++) {
            const double x = 16.0 + column * GROUND_CELL;
            assert_near(fine[row][column].height,
                        ground_height(&world->ground, x, row * GROUND_CELL), 1e-5);
        }
        const double along_edge =
            0.5 * (coarse[row / 2][TILE_CELLS].height + coarse[(row + 1) / 2][TILE_CELLS].height);
        assert_near(fine[row][0].coarse_height, along_edge, 1e-5);
    }
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plants_move_in_the_wind_and_only_then),
        cmocka_unit_test(shadows_sway_on_bare_ground),
        cmocka_unit_test(a_picture_does_not_depend_on_the_frames_before_it),
        cmocka_unit_test(more_trees_than_can_be_drawn_are_refused),
        cmocka_unit_test(an_impostor_has_the_size_and_colour_of_the_mesh_that_it_follows),
        cmocka_unit_test(the_drawn_ground_is_the_one_that_feet_stand_on_and_has_no_cracks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
