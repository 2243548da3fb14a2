/* Work that the renderer leaves out must never show. */
#include "camera_rig.h"

#include "base/hash.h"
#include "gpu/software_drivers.h"
#include "render/sky/dome_window.h"

#define TRIANGLES 75

static int compare_triangles(const void *a, const void *b) {
    return memcmp(a, b, 3 * sizeof(uint32_t));
}

TEST(reordering_keeps_each_group_of_triangles) {
    for (uint32_t seed = 0; seed < 20; seed++) {
        Rng rng = {seed};
        uint32_t before[3 * TRIANGLES];
        uint32_t after[3 * TRIANGLES];
        for (size_t i = 0; i < COUNT_OF(before); i++) {
            before[i] = after[i] = rng_hash(&rng) % 100;
        }
        triangles_reorder(after, COUNT_OF(after));
        assert_memory_not_equal(before, after, sizeof after);
        for (size_t first = 0; first < TRIANGLES; first += TRIANGLE_GROUP) {
            const size_t count = MIN(TRIANGLES - first, TRIANGLE_GROUP);
            qsort(before + 3 * first, count, 3 * sizeof *before, compare_triangles);
            qsort(after + 3 * first, count, 3 * sizeof *after, compare_triangles);
        }
        assert_memory_equal(before, after, sizeof after);
    }
}

/* Twice the area of a triangle; negative if it is clockwise. */
static Photo shoot_from(const CameraRig *rig, weald_camera camera) {
    weald_error error;
    assert_done(weald_view_seek(rig->view, 0.0, &error), error);
    assert_done(weald_view_set_camera(rig->view, &camera, &error), error);
    return rig_run_on(rig, 0.0);
}

TEST(impostors_are_the_same_whenever_their_views_from_above_are_baked) {
    CameraRig rig = rig_open("\"terrain\": {\"kind\": \"flat\"}, \"grass\": {\"density\": 0},"
                             "\"sun\": {\"elevation\": 10}, \"sky\": {\"clouds\": 0},"
                             "\"layers\": {\"a\": {\"tree\": {\"extends\": \"birch\", \"leaves\": "
                             "{\"color\": \"#ff0000\"}},"
                             "\"height\": 10, \"at\": [[0, 0]]}}");
    const weald_camera level = {{0, 2, 90}, {0, 5, 0}, 20};
    const Photo before = shoot_from(&rig, level);
    const Photo above = shoot_from(&rig, (weald_camera){{0, 70, 60}, {0, 5, 0}, 20});
    const Photo after = shoot_from(&rig, level);
    rig_close(&rig);
    assert_true(photo_red_pixels(&before) > 50 && photo_red_pixels(&above) > 50);
    assert_memory_equal(before.pixels, after.pixels, sizeof after.pixels);
}

/* How far right of the picture's middle a thing's area lies, and its light from that, in pixels. */
typedef struct Balance {
    double area, light;
} Balance;

/* A 10 m tree at the origin, the same size in the picture from any distance. */
static Photo shoot_tree(const CameraRig *rig, double azimuth, double distance) {
    const weald_camera camera = {{distance * sin(azimuth), 4, distance * cos(azimuth)},
                                 {0, 4, 0},
                                 degrees(2.0 * atan(6.5 / distance))};
    return shoot_from(rig, camera);
}

static Balance balance_from(const CameraRig *rig, double azimuth, double distance) {
    const Photo photo = shoot_tree(rig, azimuth, distance);
    Balance sums = {0};
    Balance moments = {0};
    for (int i = 0; i < PHOTO_PIXELS; i++) {
        const double x = i % PHOTO_WIDTH - 0.5 * PHOTO_WIDTH;
        const double area = photo.pixels[i][3];
        const double light = area * photo_brightness(&photo, i);
        sums = (Balance){sums.area + area, sums.light + light};
        moments = (Balance){moments.area + x * area, moments.light + x * light};
    }
    const double middle = moments.area / sums.area;
    return (Balance){middle, moments.light / sums.light - middle};
}

/* Half of the level views are others mirrored. */
TEST(an_impostor_leans_and_is_lit_as_its_mesh_is_from_all_round) {
    CameraRig rig = rig_open_transparent(
        "\"terrain\": {\"kind\": \"flat\"}, \"sky\": {\"visibility\": 1e5, \"clouds\": 0},"
        "\"sun\": {\"elevation\": 10, \"azimuth\": 90}, \"wind\": {\"speed\": 0},"
        "\"layers\": {\"a\": {\"height\": 10, \"at\": [[0, 0]], \"tree\": {\"extends\": \"birch\","
        "\"branch\": {\"force\": {\"direction\": {\"x\": 1, \"y\": 0}, \"strength\": 0.01}}}}}");
    for (int side = 0; side < 4; side++) {
        const Balance mesh = balance_from(&rig, side * PI / 2, 30.0);
        const Balance impostor = balance_from(&rig, side * PI / 2, 80.0);
        assert_true(side % 2 == 1 || (fabs(mesh.area) > 2.0 && fabs(mesh.light) > 0.7));
        assert_near(impostor.area, mesh.area, 0.5);
        assert_near(impostor.light, mesh.light, 0.9);
    }
    rig_close(&rig);
}

/* How far up the picture a 10 m tree reaches, as a share of it, in a wind across the view. */
static double top_in_wind(double speed, double distance) {
    char settings[512];
    snprintf(settings, sizeof settings,
             "\"terrain\": {\"kind\": \"flat\"}, \"wind\": {\"speed\": %g, \"strength\": 10,"
             "\"direction\": 90}, \"layers\": {\"a\": {\"height\": 10, \"at\": [[0, 0]],"
             "\"tree\": \"spruce\"}}",
             speed);
    CameraRig rig = rig_open_transparent(settings);
    const Photo photo = shoot_tree(&rig, 0.0, distance);
    rig_close(&rig);
    double highest = 0.0;
    for (int i = PHOTO_PIXELS - 1; i >= 0; i--) {
        const int line = i / PHOTO_WIDTH;
        highest = photo.pixels[i][3] > 0 ? 1.0 - (double)line / PHOTO_HEIGHT : highest;
    }
    return highest;
}

/* Without a bound, the mesh would lie flat and the impostor's top would leave the picture. */
TEST(a_tree_stays_standing_in_the_strongest_wind) {
    for (int distance = 30; distance <= 80; distance += 50) {
        assert_between(top_in_wind(25.0, distance) / top_in_wind(0.0, distance), 0.75, 1.1);
    }
}

TEST(an_impostors_trellis_stays_on_its_own_side) {
    CameraRig rig = rig_open_transparent(
        "\"terrain\": {\"kind\": \"flat\"}, \"sun\": {\"elevation\": 10, \"azimuth\": 90},"
        "\"layers\": {\"a\": {\"height\": 10, \"at\": [[0, 0]], \"tree\": {\"extends\": \"beech\","
        "\"trellis\": {\"enabled\": true, \"color\": \"#ff0000\", \"cylinderRadius\": 0.4,"
        "\"width\": 8, \"height\": 16, \"position\": {\"z\": -9}}}}}");
    const Photo front = shoot_tree(&rig, PI, 80.0);
    const Photo back = shoot_tree(&rig, 0.0, 80.0);
    rig_close(&rig);
    assert_true(back.report.drawn.triangles < 1000);
    assert_true(photo_red_pixels(&front) > 1.5 * photo_red_pixels(&back));
}

TEST(the_domes_window_holds_every_ray_that_rises_and_little_more) {
    Rng rng = {3};
    for (int i = 0; i < 1000; i++) {
        const double heading = rng_range(&rng, 0, TAU);
        const double pitch = rng_range(&rng, -1.55, 1.55);
        const DVec3 forward = {sin(heading), tan(pitch), cos(heading)};
        const CameraPose camera = {{0, 0, 0}, forward, rng_range(&rng, 5, 120)};
        const RenderView view = render_view_of_camera(&camera, rng_range(&rng, 0.3, 4), 0.1, 100);
        const weald_region window = region_widen(dome_window(&view), -DOME_FRAY);
        for (int k = 0; k < 100; k++) {
            const float across = clampf((float)rng_range(&rng, -1.3, 1.3), -1, 1);
            const float up = clampf((float)rng_range(&rng, -1.3, 1.3), -1, 1);
            const Vec3 ray =
                vec3_normalize(vec3_step(vec3_step(view.forward, view.right, across), view.up, up));
            assert_true(ray.y <= 0 ||
                        region_holds(window, ray.x / (1 + ray.y), ray.z / (1 + ray.y)));
        }
    }
    const RenderView level =
        render_view_of_camera(&(CameraPose){{0, 0, 0}, {0, 0, 1}, 55}, 16.0 / 9, 0.1, 100);
    assert_between(region_area(dome_window(&level)), 0.3, 1.0); /* of 4 */
}

TEST(clouds_are_the_same_whichever_way_the_camera_looked_before) {
    CameraRig rig = rig_open("\"terrain\": {\"kind\": \"flat\"}, \"grass\": {\"density\": 0},"
                             "\"sky\": {\"clouds\": 0.7}");
    const weald_camera north = {{0, 2, 0}, {0, 2.5, -1}, 60};
    const Photo first = shoot_from(&rig, north);
    weald_error error;
    assert_done(weald_view_seek(rig.view, 500.0, &error), error);
    const Photo later = rig_run_on(&rig, 0.0);
    shoot_from(&rig, (weald_camera){{0, 2, 0}, {0.5, 2.5, -1}, 60});
    const Photo again = shoot_from(&rig, north);
    rig_close(&rig);
    assert_true(photo_change(&first, &later, 8.0) > 0.1);
    assert_memory_equal(first.pixels, again.pixels, sizeof first.pixels);
}

/* Where neither ground nor sky is drawn, a pixel is black. */
TEST(culling_leaves_no_hole_in_the_land_or_the_sky) {
    CameraRig rig = rig_open("\"terrain\": {\"kind\": \"hills\", \"size\": 0, \"height\": 200, "
                             "\"scale\": 500, \"lakes\": 60},"
                             "\"grass\": {\"density\": 0}, \"sun\": {\"elevation\": 70}, \"sky\": "
                             "{\"clouds\": 0, \"visibility\": 300}");
    Rng rng = {7};
    for (int i = 0; i < 6; i++) {
        const double x = rng_range(&rng, -100, 100);
        const double y = ground_surface(&rig.world->ground, x, 0) + 3 + 60 * i;
        const weald_camera camera = {
            {x, y, 0}, {x + rng_range(&rng, -1, 1), y - rng_range(&rng, 0, 1.5), 1}, 70};
        const Photo photo = shoot_from(&rig, camera);
        for (int pixel = 0; pixel < PHOTO_PIXELS; pixel++) {
            assert_true(photo_brightness(&photo, pixel) > 12.0);
        }
    }
    rig_close(&rig);
}

/* Refraction brings into view a bed that lies below it, and the surface is far nearer than that. */
TEST(culling_leaves_no_hole_in_a_deep_lake) {
    CameraRig rig = rig_open("\"terrain\": {\"kind\": \"flat\", \"lakes\": 60},"
                             "\"grass\": {\"density\": 0}, \"sky\": {\"clouds\": 0}");
    const double heights[] = {60.4, 62, 75};
    for (size_t i = 0; i < COUNT_OF(heights); i++) {
        const double y = heights[i];
        const Photo photo = shoot_from(&rig, (weald_camera){{0, y, 0}, {0, y - 1, 10}, 60});
        for (int pixel = 0; pixel < PHOTO_PIXELS; pixel++) {
            assert_true(photo_brightness(&photo, pixel) > 40.0);
        }
    }
    rig_close(&rig);
}

/* The stone lies below the picture, and seems to be in it. */
TEST(a_stone_that_refraction_lifts_into_view_is_drawn) {
    CameraRig rig =
        rig_open("\"terrain\": {\"kind\": \"flat\", \"lakes\": 1.5}, \"grass\": {\"density\": 0},"
                 "\"layers\": {\"a\": {\"prop\": \"rock\", \"height\": 0.3, \"at\": [[0, 0]]}}");
    const weald_camera camera = {{0, 3, 5}, {0, 1.3, 0}, 10};
    const Photo with_stone = shoot_from(&rig, camera);
    rig_close(&rig);
    rig =
        rig_open("\"terrain\": {\"kind\": \"flat\", \"lakes\": 1.5}, \"grass\": {\"density\": 0}");
    const Photo bare = shoot_from(&rig, camera);
    rig_close(&rig);
    assert_true(photo_change(&with_stone, &bare, 4.0) > 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reordering_keeps_each_group_of_triangles),
        cmocka_unit_test(impostors_are_the_same_whenever_their_views_from_above_are_baked),
        cmocka_unit_test(an_impostor_leans_and_is_lit_as_its_mesh_is_from_all_round),
        cmocka_unit_test(a_tree_stays_standing_in_the_strongest_wind),
        cmocka_unit_test(an_impostors_trellis_stays_on_its_own_side),
        cmocka_unit_test(the_domes_window_holds_every_ray_that_rises_and_little_more),
        cmocka_unit_test(clouds_are_the_same_whichever_way_the_camera_looked_before),
        cmocka_unit_test(culling_leaves_no_hole_in_the_land_or_the_sky),
        cmocka_unit_test(culling_leaves_no_hole_in_a_deep_lake),
        cmocka_unit_test(a_stone_that_refraction_lifts_into_view_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
