#include "scenes.h"

#include "base/hash.h"
#include "base/region.h"
#include "land/height/ground_ray.h"
#include "land/water/stream.h"
#include "land/water/water.h"

#define VALLEY                                                                                     \
    "\"terrain\": {\"kind\": \"valley\", \"height\": 1.5}, \"stream\": {\"enabled\": true}"

TEST(the_channel_has_its_depth_and_its_lip) {
    World *world = grow_scene(VALLEY);
    const StreamDef *stream = &world->ground.stream;
    for (int z = -100; z <= 100; z += 5) {
        const double x = stream_middle(stream, z);
        const Point flow = stream_offset(stream, x, z).flow;
        assert_between(x, 8.0 - 3.9, 8.0 + 3.9);
        assert_near(ground_shape(&world->ground, x, z), -1.15, 1e-6);
        assert_near(ground_shape(&world->ground, x + 5.6 * flow.z, z - 5.6 * flow.x), 0.28, 0.01);
    }
    world_destroy(world);
}

TEST(distance_to_the_stream_is_the_true_one) {
    World *world = grow_scene(VALLEY);
    const StreamDef *stream = &world->ground.stream;
    Rng rng = {3};
    for (int i = 0; i < 100; i++) {
        const double x = rng_range(&rng, -10.0, 26.0);
        const Point place = {x, rng_range(&rng, -120.0, 120.0)};
        double least = INFINITY;
        for (int step = -1000; step <= 1000; step++) {
            const double z = place.z + 0.01 * step;
            least = MIN(least, point_distance(place, (Point){stream_middle(stream, z), z}));
        }
        assert_near(fabs(stream_offset(stream, place.x, place.z).across), least, 0.01);
    }
    world_destroy(world);
}

TEST(ground_keeps_to_its_range_and_is_dry_outside_the_stream) {
    const char *const kinds[] = {"valley", "hills", "flat"};
    Rng rng = {4};
    for (int i = 0; i < 30; i++) {
        char settings[256];
        snprintf(settings, sizeof settings,
                 "\"seed\": %d, \"terrain\": {\"kind\": \"%s\", \"height\": %d},"
                 "\"stream\": {\"enabled\": true, \"width\": %d}",
                 i, kinds[i % 3], i * i, 6 + i);
        World *world = grow_scene(settings);
        for (int k = 0; k < 500; k++) {
            const double reach = k % 2 ? 30.0 : 1500.0;
            const double x = rng_range(&rng, -reach, reach);
            const double z = rng_range(&rng, -reach, reach);
            const HeightRange range = ground_height_range(&world->ground, region_square(x, z, 1));
            const double height = ground_height(&world->ground, x, z);
            assert_between(height, range.low, range.high);
            if (water_distance(&world->ground, x, z) > 0.05) {
                assert_true(height > world->ground.still_level);
            }
        }
        world_destroy(world);
    }
}

TEST(ridged_land_keeps_to_its_range_and_the_origin_stays_dry) {
    Rng rng = {6};
    for (int seed = 0; seed < 20; seed++) {
        char settings[256];
        snprintf(settings, sizeof settings,
                 "\"seed\": %d, \"terrain\": {\"size\": 0, \"height\": 300,"
                 "\"scale\": %d, \"ridges\": %g, \"lakes\": 60}",
                 seed, 100 + 80 * seed, seed % 3 * 0.5);
        World *world = grow_scene(settings);
        assert_true(water_distance(&world->ground, 0.0, 0.0) > 10.0);
        for (int i = 0; i < 2000; i++) {
            const double x = rng_range(&rng, -1.0, 1.0) * (i % 2 ? 300.0 : 1e5);
            const double z = rng_range(&rng, -300.0, 300.0);
            const HeightRange range =
                ground_height_range(&world->ground, region_square(x, z, 1 << i % 6));
            assert_between(ground_height(&world->ground, x, z), range.low, range.high);
        }
        world_destroy(world);
    }
}

/* LayerScatter skips sites by this, so plants would vanish if it were too narrow. */
TEST(one_height_bounds_those_near_it) {
    const char *const kinds[] = {"hills", "valley"};
    Rng rng = {5};
    for (int i = 0; i < 24; i++) {
        const int height = 5 + i * i;
        const int scale = 20 << i % 7;
        char settings[256];
        snprintf(settings, sizeof settings,
                 "\"seed\": %d, \"stream\": {\"enabled\": %s}, \"terrain\": {\"kind\": \"%s\","
                 " \"height\": %d, \"scale\": %d, \"ridges\": %g, \"lakes\": %d}",
                 i, i % 3 ? "false" : "true", kinds[i % 2], height, scale, i % 5 / 4.0,
                 height * (i % 4) / 3);
        World *world = grow_scene(settings);
        for (int k = 0; k < 2000; k++) {
            const double reach = k % 2 ? 0.4 * scale : 8.0 * scale;
            const double x = rng_range(&rng, -reach, reach);
            const double z = rng_range(&rng, -reach, reach);
            const DVec3 known = {x, ground_shape(&world->ground, x, z), z};
            Point place = {x + scale * rng_range(&rng, -0.1, 0.1), z};
            place.z += scale * rng_range(&rng, -0.1, 0.1);
            const HeightRange range = ground_height_near(&world->ground, known, place);
            assert_between(ground_height(&world->ground, place.x, place.z), range.low, range.high);
        }
        world_destroy(world);
    }
}

TEST(the_surface_has_no_steps_and_rays_land_on_it) {
    World *world = grow_scene("\"terrain\": {\"height\": 15}");
    const Ground *ground = &world->ground;
    GroundMemo memo = {0};
    Rng rng = {5};
    for (int i = 0; i < 300; i++) {
        const double x = GROUND_CELL * floor(rng_range(&rng, -99.0, 99.0));
        const double z = rng_range(&rng, -50.0, 50.0);
        assert_near(ground_height(ground, x - 1e-9, z), ground_height(ground, x, z), 1e-8);
        assert_true(ground_spot_near(ground, &memo, x, z).height == ground_height(ground, x, z));

        DVec3 hit;
        const DVec3 down = dvec3_normalize(dvec3(x, -40.0, z));
        assert_true(ground_cast_ray(ground, dvec3(0, 30, 0), down, 200.0, &hit));
        assert_near(hit.y, ground_height(ground, hit.x, hit.z), 1e-4);
    }
    DVec3 hit;
    assert_false(ground_cast_ray(ground, dvec3(0, 30, 0), dvec3(0, 1, 0), 200.0, &hit));
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_channel_has_its_depth_and_its_lip),
        cmocka_unit_test(distance_to_the_stream_is_the_true_one),
        cmocka_unit_test(ground_keeps_to_its_range_and_is_dry_outside_the_stream),
        cmocka_unit_test(ridged_land_keeps_to_its_range_and_the_origin_stays_dry),
        cmocka_unit_test(one_height_bounds_those_near_it),
        cmocka_unit_test(the_surface_has_no_steps_and_rays_land_on_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
