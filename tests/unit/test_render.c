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
        cmocka_unit_test(the_drawn_ground_is_the_one_that_feet_stand_on_and_has_no_cracks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
