#include "camera_rig.h"

#include "base/hash.h"
#include "render/ground/ground_tile.h"
#include "render/tiles/drawn_ground.h"

#define CRAGS "\"terrain\": {\"size\": 0, \"height\": 160, \"scale\": 150, \"ledges\": 1}"
#define WOODED_BACKDROP                                                                            \
    "\"terrain\": {\"kind\": \"flat\", \"size\": 40, \"backdrop\": 0, \"backdropWoods\": 1},"      \
    "\"sky\": {\"clouds\": 0, \"visibility\": 20000},"

TEST(plants_are_moved_to_the_heights_that_tiles_are_drawn_at) {
    World *world = grow_scene(CRAGS);
    static DrawnMemo memo;
    static TileRecords records;
    for (int level = 1; level < 7; level++) {
        const TileKey key = {level, 3 - level, -2};
        const weald_region region = ground_tile_region(&world->ground, key);
        const double cell = (region.x1 - region.x0) / TILE_CELLS;
        GroundTile tile;
        weald_error error;
        assert_true(ground_tile_make(world, key, &tile, &records, &error));
        for (int i = 0; i < TILE_RECORDS; i++) {
            const int row = i / TILE_VERTICES;
            const Point place = {region.x0 + cell * (i % TILE_VERTICES), region.z0 + cell * row};
            const GroundRecord *record = &records.shapes[i];
            DrawnLift kept = {0};
            const float lift =
                drawn_lift(&world->ground, &memo, (DrawnLevel){level, 0.25f}, place, &kept);
            assert_near(ground_height(&world->ground, place.x, place.z) + lift,
                        lerp(record->height, record->coarse_height, 0.25), 1e-3);
        }
    }
    world_destroy(world);
}

TEST(far_trees_sink_as_far_as_coarse_ground_falls_away) {
    World *world =
        grow_scene("\"terrain\": {\"size\": 0, \"height\": 300, \"scale\": 700, \"ridges\": 1}");
    const Ground *ground = &world->ground;
    static DrawnMemo memo;
    Rng rng = {3};
    int would_float = 0;
    for (int i = 0; i < 3000; i++) {
        const Point place = {rng_range(&rng, -3e3, 3e3), rng_range(&rng, -3e3, 3e3)};
        const DVec3 foot = dvec3(place.x, ground_height(ground, place.x, place.z), place.z);
        const float range = (float)rng_range(&rng, 400.0, 2000.0);
        DrawnLift kept = {0};
        const double gap =
            -drawn_lift(ground, &memo, drawn_level(ground, 48.0f, range), place, &kept);
        const double pixel = 0.0014 * range; /* m, in a picture 720 high */
        would_float += gap > pixel;
        assert_true(gap - drawn_sink(ground, &memo, foot, 2000.0) * (range - SINK_FROM) <
                    0.5 * pixel);
    }
    assert_true(would_float > 20);
    world_destroy(world);
}

TEST(blades_are_gone_before_the_ground_falls_away_from_them) {
    World *world = grow_scene(CRAGS);
    const Ground *ground = &world->ground;
    static DrawnMemo memo;
    Rng rng = {4};
    int cut_short = 0;
    for (int i = 0; i < 2000; i++) {
        const Point place = {rng_range(&rng, -500, 500), rng_range(&rng, -500, 500)};
        const DVec3 foot = dvec3(place.x, ground_height(ground, place.x, place.z), place.z);
        const float ends = drawn_support_ends(ground, &memo, 52.0f, foot, 80.0f);
        DrawnLift kept = {0};
        assert_true(drawn_lift(ground, &memo, drawn_level(ground, 52.0f, ends), place, &kept) >
                    -0.31f);
        cut_short += ends < 80.0f;
    }
    assert_between(cut_short, 20, 600);
    world_destroy(world);
}

/* The mean step in brightness to the pixel so many further on, over the lower half of a picture. */
static double grain_of(const Photo *photo, int step) {
    double sum = 0.0;
    for (int i = PHOTO_PIXELS / 2; i < PHOTO_PIXELS; i++) {
        sum += fabs(photo_brightness(photo, i) - photo_brightness(photo, i - step));
    }
    return sum / (0.5 * PHOTO_PIXELS);
}

TEST(painted_woods_have_crowns_and_no_streaks_from_any_side) {
    for (int bearing = 0; bearing < 180; bearing += 45) {
        char settings[512];
        snprintf(settings, sizeof settings,
                 WOODED_BACKDROP
                 "\"camera\": {\"eye\": [0, 70, 0], \"target\": [%g, 0, %g], \"fov\": 10}",
                 500.0 * cos(radians(bearing)), 500.0 * sin(radians(bearing)));
        const Photo photo = photo_of(settings, 0.0);
        const double across = grain_of(&photo, 1);
        assert_true(across > 2.0);
        assert_between(grain_of(&photo, PHOTO_WIDTH) / across, 0.6, 2.0);
    }
}

TEST(painted_woods_have_the_colour_of_the_scenes_own_trees) {
#define WITH_LEAVES(color)                                                                         \
    WOODED_BACKDROP                                                                                \
    "\"camera\": {\"eye\": [0, 150, 0], \"target\": [400, 0, 0], \"fov\": 10},"                    \
    "\"layers\": {\"a\": {\"tree\": {\"extends\": \"hazel\", \"leaves\": {\"color\": \"" color     \
    "\"}},"                                                                                        \
    "\"variants\": 1, \"density\": 0.01}}"
    const Photo red = photo_of(WITH_LEAVES("#b03018"), 0.0);
    const Photo green = photo_of(WITH_LEAVES("#408020"), 0.0);
    assert_true(photo_red_pixels(&red) > PHOTO_PIXELS / 3);
    assert_int_equal(photo_red_pixels(&green), 0);
}

TEST(a_spire_is_told_from_a_round_crown_by_its_shape) {
    World *world = grow_scene(
        "\"layers\": {\"a\": {\"tree\": \"spruce\", \"variants\": 1},"
        "\"b\": {\"tree\": \"oak\", \"variants\": 1},"
        "\"c\": {\"tree\": {\"extends\": \"spruce\", \"crowding\": 1}, \"variants\": 1}}");
    assert_true(world->layers[0].crown.pointed > 0.8f);
    assert_true(world->layers[1].crown.pointed < 0.2f);
    assert_true(world->layers[2].crown.pointed > 0.8f);
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plants_are_moved_to_the_heights_that_tiles_are_drawn_at),
        cmocka_unit_test(far_trees_sink_as_far_as_coarse_ground_falls_away),
        cmocka_unit_test(blades_are_gone_before_the_ground_falls_away_from_them),
        cmocka_unit_test(painted_woods_have_crowns_and_no_streaks_from_any_side),
        cmocka_unit_test(painted_woods_have_the_colour_of_the_scenes_own_trees),
        cmocka_unit_test(a_spire_is_told_from_a_round_crown_by_its_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
