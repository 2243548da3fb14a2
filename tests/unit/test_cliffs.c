#include "camera_rig.h"

#include "assets/stone/stone_grain.h"
#include "assets/textures/noise_texture.h"
#include "base/region.h"
#include "world/placement/scatter.h"

#define CRAGS "\"terrain\": {\"size\": 400, \"height\": 110, \"scale\": 110},"

static World *grow_steep_land(int seed, double ledges) {
    char settings[256];
    snprintf(
        settings, sizeof settings,
        "\"seed\": %d, \"terrain\": {\"size\": 0, \"height\": %d, \"scale\": 120, \"lakes\": 40,"
        "\"ledges\": %g, \"ledgeHeight\": %d}",
        seed, 110 + 20 * seed, ledges, 4 + 3 * seed);
    return grow_scene(settings);
}

static double slope_at(const World *world, double x, double z) {
    return degrees(acosf(ground_spot(&world->ground, x, z).normal.y));
}

TEST(ledges_step_steep_land_and_leave_gentle_land_and_shores_alone) {
    Rng rng = {1};
    for (int seed = 0; seed < 6; seed++) {
        World *smooth = grow_steep_land(seed, 0.0);
        World *stepped = grow_steep_land(seed, 1.0);
        int steep = 0, treads = 0, faces = 0;
        for (int i = 0; i < 3000; i++) {
            const double x = rng_range(&rng, 100.0, 900.0);
            const double z = rng_range(&rng, -400.0, 400.0);
            const double before = ground_shape(&smooth->ground, x, z);
            const double after = ground_shape(&stepped->ground, x, z);
            const double slope = slope_at(smooth, x, z);
            const double nearby = MAX(slope_at(smooth, x + 1.0, z), slope_at(smooth, x, z + 1.0));
            assert_true(MAX(slope, nearby) > 25.0 || after == before);
            assert_true((before > 40.0) == (after > 40.0));
            if (slope > 45.0 && slope < 60.0 && before > 70.0) {
                steep++;
                treads += slope_at(stepped, x, z) < 30.0;
                faces += slope_at(stepped, x, z) > 65.0;
            }
        }
        assert_true(steep > 50 && treads > steep / 5 && faces > steep / 6);
        world_destroy(smooth);
        world_destroy(stepped);
    }
}

TEST(land_with_ledges_keeps_within_its_bounds) {
    Rng rng = {2};
    for (int seed = 0; seed < 6; seed++) {
        World *world = grow_steep_land(seed, seed % 2 ? 1.0 : 0.5);
        const Ground *ground = &world->ground;
        for (int i = 0; i < 2000; i++) {
            const Point place = {rng_range(&rng, -1e5, 1e5), rng_range(&rng, -1e5, 1e5)};
            const double height = ground_height(ground, place.x, place.z);
            const HeightRange range =
                ground_height_range(ground, region_square(place.x, place.z, 1));
            assert_between(height, range.low, range.high);
            const DVec3 known =
                dvec3(place.x + 0.3, ground_height(ground, place.x + 0.3, place.z), place.z);
            const HeightRange near = ground_height_near(ground, known, place);
            assert_between(height, near.low, near.high);
        }
        world_destroy(world);
    }
}

typedef struct Spread {
    double steepest;  /* degrees, of the ground under any */
    double most_tilt; /* degrees */
} Spread;

static Spread spread_of(const char *layer) {
    char settings[256];
    snprintf(settings, sizeof settings, CRAGS "\"layers\": {\"a\": {%s, \"density\": 0.01}}",
             layer);
    World *world = grow_scene(settings);
    PlantList stones = {0};
    weald_error error;
    assert_true(
        scatter_layer(world, world->layers, region_square(-150, -150, 300), &stones, &error));
    assert_true(stones.count > 50);
    Spread spread = {0};
    for (const Plant *stone = stones.items; stone < stones.items + stones.count; stone++) {
        spread.steepest =
            MAX(spread.steepest, slope_at(world, stone->position.x, stone->position.z));
        spread.most_tilt =
            MAX(spread.most_tilt, degrees(acosf(cosf(stone->pitch) * cosf(stone->roll))));
    }
    free(stones.items);
    world_destroy(world);
    return spread;
}

TEST(stones_and_logs_keep_off_walls_unless_their_layer_puts_them_there) {
    assert_between(spread_of("\"prop\": \"rock\"").steepest, 30.0, 38.0);
    assert_between(spread_of("\"prop\": \"log\"").steepest, 25.0, 32.0);
    assert_true(spread_of("\"prop\": \"rock\", \"slope\": [20, 90]").steepest > 45.0);
}

TEST(outcrops_lie_level_on_any_slope) {
    const Spread outcrops = spread_of("\"prop\": \"outcrop\"");
    assert_true(outcrops.steepest > 45.0);
    assert_true(outcrops.most_tilt < 4.0);
}

TEST(an_outcrop_never_hangs_off_a_ledge) {
    World *world = grow_scene(
        "\"terrain\": {\"size\": 400, \"height\": 200, \"scale\": 110, \"ledges\": 1},"
        "\"layers\": {\"a\": {\"prop\": \"outcrop\", \"density\": 0.004, \"scale\": [1, 1]}}");
    PlantList stones = {0};
    weald_error error;
    assert_true(
        scatter_layer(world, world->layers, region_square(-150, -150, 300), &stones, &error));
    assert_true(stones.count > 100);
    for (const Plant *stone = stones.items; stone < stones.items + stones.count; stone++) {
        const double root = stone->position.y - world->layers[0].props[stone->variant].height;
        for (int side = 0; side < 4; side++) {
            const double x = stone->position.x + 1.5 * cos(side * TAU / 4);
            const double z = stone->position.z + 1.5 * sin(side * TAU / 4);
            assert_true(root < ground_height(&world->ground, x, z) + 1.5);
        }
    }
    free(stones.items);
    world_destroy(world);
}

/* The share of the top of a grey stone that is green. */
static double baked_moss(const Image *noise, float shade) {
    const StoneGrain grain = {.noise = noise, .along = 1.0f, .shade = shade};
    const int side = 40;
    int mossy = 0;
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column += LANES) {
            const StonePoints points = {
                .position = {0.1f * ((float)column + (Float4){0, 1, 2, 3}), lanes_of(0),
                             lanes_of(0.1f * (float)row)},
                .normal = {[1] = lanes_of(1)},
                .color = color4_of(vec3(0.2f, 0.2f, 0.2f)),
                .mineral = lanes_of(1),
            };
            const Color4 albedo = stone_albedo(&grain, &points);
            for (int lane = 0; lane < LANES; lane++) {
                mossy += albedo.green[lane] > 2.0f * albedo.blue[lane];
            }
        }
    }
    return mossy / square(side);
}

TEST(a_baked_stone_is_mossy_only_in_shade) {
    Image noise = {0};
    weald_error error;
    assert_true(paint_noise_texture(&noise, &error));
    assert_true(baked_moss(&noise, 0.0f) == 0.0);
    assert_true(baked_moss(&noise, 0.5f) > 0.5);
    image_release(&noise);
}

TEST(a_stone_in_the_open_is_drawn_without_moss) {
    const Photo photo = photo_of(
        "\"terrain\": {\"kind\": \"flat\"}, \"grass\": {\"density\": 0}, \"sky\": {\"clouds\": 0},"
        "\"camera\": {\"eye\": [0, 7, 0.5], \"target\": [0, 0, 0], \"fov\": 25},"
        "\"layers\": {\"a\": {\"prop\": \"rock\", \"height\": 2, \"at\": [[0, 0]]}}",
        0.0);
    int green = 0;
    for (int i = 0; i < PHOTO_PIXELS; i++) {
        green += photo.pixels[i][1] > photo.pixels[i][0] + 10 &&
                 photo.pixels[i][1] > photo.pixels[i][2] + 30;
    }
    assert_true(green < PHOTO_PIXELS / 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ledges_step_steep_land_and_leave_gentle_land_and_shores_alone),
        cmocka_unit_test(land_with_ledges_keeps_within_its_bounds),
        cmocka_unit_test(stones_and_logs_keep_off_walls_unless_their_layer_puts_them_there),
        cmocka_unit_test(outcrops_lie_level_on_any_slope),
        cmocka_unit_test(an_outcrop_never_hangs_off_a_ledge),
        cmocka_unit_test(a_baked_stone_is_mossy_only_in_shade),
        cmocka_unit_test(a_stone_in_the_open_is_drawn_without_moss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
