#include "camera_rig.h"

#include "render/ground/ground_tile.h"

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

/* How much changes in a sixtieth of a second, with the camera at x = `far`. */
static double change_in_a_frame(double far, double seconds) {
    char settings[512];
    snprintf(
        settings, sizeof settings,
        "\"terrain\": {\"kind\": \"flat\", \"size\": 0}, \"sky\": {\"clouds\": 0},"
        "\"wind\": {\"gust\": 0}, \"layers\": {\"a\": {\"tree\": \"birch\", \"at\": [[%.0f, 0]]}},"
        "\"camera\": {\"eye\": [%.0f, 1.5, 12], \"target\": [%.0f, 2, 0], \"distance\": 100}",
        far, far, far);
    CameraRig rig = rig_open(settings);
    const Photo before = rig_shoot(&rig, seconds - 0.5 / 60.0);
    const Photo after = rig_shoot(&rig, seconds + 0.5 / 60.0);
    rig_close(&rig);
    return photo_change(&before, &after, 6.0);
}

TEST(motion_is_as_smooth_100_km_out_and_a_day_later_as_the_clock_wraps) {
    const double at_first = change_in_a_frame(0.0, 10.0);
    assert_true(at_first > 0.002);
    assert_between(change_in_a_frame(1e5, 338.0 * 256.0), 0.5 * at_first, 2.0 * at_first);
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

TEST(growing_a_view_gives_the_same_picture_or_else_nothing) {
    MemoryFiles disk = {
        .files = {{"scene.json", "{\"weald\": 1, \"kind\": \"scene\", " ONE_TREE BESIDE_IT "}"}}};
    const Photo in_two_steps = photo_of(ONE_TREE BESIDE_IT, 1.0);
    weald_source *source = open_source(&disk);
    weald_view_def def = weald_view_default_def();
    CameraRig rig = {.headless = open_headless()};
    def.view = "nowhere";
    assert_null(weald_view_grow(source, 1, &def, &rig.world, &disk.error));
    assert_null(rig.world);
    assert_contains(disk.error.message, "nowhere");

    def.view = NULL;
    rig.view = weald_view_grow(source, 1, &def, &rig.world, &disk.error);
    assert_done(rig.view, disk.error);
    const Photo at_once = rig_shoot(&rig, 1.0);
    rig_close(&rig);
    weald_source_destroy(source);
    assert_memory_equal(at_once.pixels, in_two_steps.pixels, sizeof at_once.pixels);
}

typedef struct Portrait {
    double area; /* pixels */
    Vec3 color;  /* the mean, 0 to 255 */
    size_t triangles;
} Portrait;

/* A 10 m oak alone, the same size in the picture from any distance. */
static Portrait oak_from(double distance) {
    char settings[512];
    snprintf(settings, sizeof settings,
             "\"terrain\": {\"kind\": \"flat\"}, \"sky\": {\"visibility\": 1e5},"
             "\"layers\": {\"a\": {\"tree\": \"oak\", \"height\": 10, \"at\": [[0, 0]]}},"
             "\"camera\": {\"eye\": [0, 2, %g], \"target\": [0, 5, 0], \"fov\": %g}",
             distance, degrees(2.0 * atan(6.5 / distance)));
    CameraRig rig = rig_open_transparent(settings);
    const Photo photo = rig_shoot(&rig, 0.0);
    rig_close(&rig);
    Portrait portrait = {.triangles = photo.report.drawn.triangles};
    for (int i = 0; i < PHOTO_PIXELS; i++) {
        const uint8_t *pixel = photo.pixels[i];
        portrait.area += pixel[3] / 255.0;
        portrait.color =
            vec3_step(portrait.color, vec3(pixel[0], pixel[1], pixel[2]), pixel[3] / 255.0f);
    }
    portrait.color = vec3_scale(portrait.color, (float)(1.0 / portrait.area));
    return portrait;
}

TEST(an_impostor_has_the_size_and_colour_of_the_mesh_that_it_follows) {
    const Portrait mesh = oak_from(36.0);
    const Portrait impostor = oak_from(58.0);
    assert_true(impostor.triangles < 1000 && mesh.triangles > 2000);
    assert_near(impostor.area / mesh.area, 1.0, 0.1);
    assert_between(vec3_length(vec3_sub(mesh.color, impostor.color)), 0.0, 14.0);
}

TEST(the_drawn_ground_is_the_one_that_feet_stand_on_and_has_no_cracks) {
    World *world = grow_scene("\"terrain\": {\"height\": 30}, \"stream\": {\"enabled\": true}");
    TileRecords fine;
    TileRecords coarse;
    GroundTile tile;
    weald_error error;
    assert_true(ground_tile_make(world, (TileKey){0, 2, 0}, &tile, &fine, &error));
    assert_true(ground_tile_make(world, (TileKey){1, 0, 0}, &tile, &coarse, &error));
    for (int row = 0; row < TILE_VERTICES; row++) {
        for (int column = 0; column < TILE_VERTICES; column++) {
            const double x = 16.0 + column * GROUND_CELL;
            assert_near(fine.shapes[row * TILE_VERTICES + column].height,
                        ground_height(&world->ground, x, row * GROUND_CELL), 1e-5);
        }
        const int edge = row * TILE_VERTICES;
        const int before = row / 2 * TILE_VERTICES + TILE_CELLS;
        const int after = (row + 1) / 2 * TILE_VERTICES + TILE_CELLS;
        assert_near(fine.shapes[edge].coarse_height,
                    0.5 * (coarse.shapes[before].height + coarse.shapes[after].height), 1e-5);
        for (int slot = 0; slot < GROUND_SLOT_COUNT; slot++) {
            assert_near(fine.coarse_weights[edge].of[slot],
                        0.5 * (coarse.weights[before].of[slot] + coarse.weights[after].of[slot]),
                        0.5);
        }
    }
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plants_move_in_the_wind_and_only_then),
        cmocka_unit_test(shadows_sway_on_bare_ground),
        cmocka_unit_test(a_picture_does_not_depend_on_the_frames_before_it),
        cmocka_unit_test(motion_is_as_smooth_100_km_out_and_a_day_later_as_the_clock_wraps),
        cmocka_unit_test(more_trees_than_can_be_drawn_are_refused),
        cmocka_unit_test(growing_a_view_gives_the_same_picture_or_else_nothing),
        cmocka_unit_test(an_impostor_has_the_size_and_colour_of_the_mesh_that_it_follows),
        cmocka_unit_test(the_drawn_ground_is_the_one_that_feet_stand_on_and_has_no_cracks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
