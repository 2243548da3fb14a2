/* The brushes for the ground's height and its materials. */
#include "edits.h"

#include "base/hash.h"
#include "base/region.h"
#include "land/water/water.h"
#include "world/ground/ground_weights.h"

#define HILLS "\"terrain\": {\"size\": 2000, \"height\": 30, \"scale\": 40}"

static const weald_brush raising = {.kind = WEALD_BRUSH_RAISE};

static double height_at(const Edited *edited, double x, double z) {
    return weald_world_ground_height(edited->world, x, z);
}

TEST(a_dab_moves_the_ground_under_it_and_no_other) {
    static const char *const grounds[] = {
        HILLS, "\"terrain\": {\"size\": 0, \"erosion\": 0.5}",
        "\"terrain\": {\"size\": 2000, \"height\": 900, \"heightmap\": \"downs-copses\"}"};
    for (size_t i = 0; i < COUNT_OF(grounds); i++) {
        Edited plain;
        Edited edited;
        edited_open(&plain, grounds[i]);
        edited_open(&edited, grounds[i]);
        must_brush(&edited, raising, dab_at(300, -200, 5, 1));
        must_brush(&edited, (weald_brush){.kind = WEALD_BRUSH_LOWER}, dab_at(380, -150, 10, 0.5));
        edited_regrow(&edited);
        assert_near(height_at(&edited, 300, -200) - height_at(&plain, 300, -200), 0.4, 1e-3);
        assert_near(height_at(&edited, 380, -150) - height_at(&plain, 380, -150), -0.4, 1e-3);
        for (int x = 306; x < 369; x += 3) {
            assert_near(height_at(&edited, x, -200.3), height_at(&plain, x, -200.3), 0);
        }
        edited_close(&plain);
        edited_close(&edited);
    }
}

static double roughness(const Edited *edited) {
    double sum = 0;
    for (int x = -4; x <= 4; x++) {
        sum += fabs(height_at(edited, x - 1, 0) - 2 * height_at(edited, x, 0) +
                    height_at(edited, x + 1, 0));
    }
    return sum;
}

TEST(smoothing_evens_bumps_and_flattening_levels_them) {
    Edited edited;
    edited_open(&edited, HILLS);
    for (int i = 0; i < 12; i++) {
        must_brush(&edited, raising, dab_at(3 * (i % 3 - 1), 0, 1.5, 1));
    }
    edited_regrow(&edited);
    const double rough = roughness(&edited);
    must_brush(&edited, (weald_brush){.kind = WEALD_BRUSH_SMOOTH}, dab_at(0, 0, 12, 1));
    edited_regrow(&edited);
    assert_between(roughness(&edited), 0, 0.3 * rough);
    /* That is past the range that it starts with. */
    must_brush(&edited, (weald_brush){WEALD_BRUSH_FLATTEN, .height = 150}, dab_at(0, 0, 12, 1));
    edited_regrow(&edited);
    assert_near(height_at(&edited, 0, 0), 150, 0.01);
    assert_near(height_at(&edited, -4, 3), 150, 0.01);
    edited_close(&edited);
}

/* Flattens a disc about the origin to a height, and checks that its water keeps its bed. */
static void assert_water_keeps_its_bed(const char *settings, double height) {
    Edited plain;
    Edited edited;
    edited_open(&plain, settings);
    edited_open(&edited, settings);
    must_brush(&edited, (weald_brush){WEALD_BRUSH_FLATTEN, .height = height}, dab_at(0, 0, 150, 1));
    edited_regrow(&edited);
    int wet = 0;
    int moved = 0;
    for (int x = -70; x < 70; x++) {
        for (int z = -70; z < 70; z += 7) {
            const double before = height_at(&plain, x, z);
            const double after = height_at(&edited, x, z);
            const HeightRange range =
                ground_height_range(&edited.world->ground, region_square(x, z, 1));
            assert_between(after, range.low, range.high);
            moved += fabs(after - height) < 0.1;
            if (water_at(&plain.world->ground, x, z).depth > 0.2) {
                assert_near(after, before, 0.05);
                wet++;
            }
        }
    }
    assert_true(wet > 10 && moved > 1000);
    edited_close(&plain);
    edited_close(&edited);
}

TEST(sculpting_neither_dams_the_stream_nor_undermines_a_found_river) {
    assert_water_keeps_its_bed("\"stream\": {\"enabled\": true}", 20);
    assert_water_keeps_its_bed(
        "\"terrain\": {\"size\": 500, \"height\": 90, \"scale\": 400, \"rivers\": 1}", -20);
}

TEST(ranges_hold_the_sculpted_ground) {
    Edited edited;
    edited_open(&edited, "\"terrain\": {\"size\": 0, \"height\": 40, \"scale\": 400}");
    Rng rng = {1};
    for (int i = 0; i < 10; i++) {
        const weald_brush brush = {WEALD_BRUSH_FLATTEN, .height = rng_range(&rng, -60, 90)};
        const double x = rng_range(&rng, -40, 40);
        must_brush(&edited, brush, dab_at(x, rng_range(&rng, -40, 40), 9, 1));
    }
    edited_regrow(&edited);
    const Ground *ground = &edited.world->ground;
    for (int i = 0; i < 3000; i++) {
        const double x = rng_range(&rng, -70, 70);
        const double z = rng_range(&rng, -70, 70);
        const double height = ground_height(ground, x, z);
        const HeightRange range =
            ground_height_range(ground, region_square(x, z, i % 2 ? 0.5 : 200));
        const HeightRange near = ground_height_near(
            ground, dvec3(x + 2, ground_height(ground, x + 2, z), z), (Point){x, z});
        assert_between(height, range.low, range.high);
        assert_between(height, near.low, near.high);
    }
    edited_close(&edited);
}

static double weight_of(const Edited *edited, const char *name, double x, double z) {
    const Point place = {x, z};
    const GroundSite site = {place, ground_spot(&edited->world->ground, x, z), {.clearance = 9}, 0};
    const GroundWeights weights = ground_weights_at(edited->world, &site, 1);
    for (int slot = 0; slot < (int)edited->world->def.ground.count; slot++) {
        if (strcmp(ground_slot_name(edited->world, slot), name) == 0) {
            return weights.of[slot];
        }
    }
    return NAN;
}

TEST(a_material_is_laid_over_grass_and_over_what_was_laid_before) {
    Edited edited;
    edited_open(&edited, "\"terrain\": {\"size\": 60}, \"ground\": {\"a\": {\"material\": "
                         "\"sand\"}, \"b\": {\"material\": \"mud\"}}");
    must_brush(&edited, (weald_brush){WEALD_BRUSH_MATERIAL, .target = "b"},
               (weald_stroke){{-10, 0}, {10, 0}, 3, 1});
    must_brush(&edited, (weald_brush){WEALD_BRUSH_MATERIAL, .target = "a"}, dab_at(0, 0, 3, 1));
    must_brush(&edited, (weald_brush){.kind = WEALD_BRUSH_MATERIAL}, dab_at(10, 0, 3, 1));
    edited_regrow(&edited);
    assert_near(weight_of(&edited, "b", -10, 0), 1, 1e-6);
    assert_near(weight_of(&edited, "a", 0, 0), 1, 1e-6);
    assert_near(weight_of(&edited, "b", 10, 0), 0, 0);
    assert_near(weight_of(&edited, "a", 0, 20) + weight_of(&edited, "b", 0, 20), 0, 0);
    edited_close(&edited);
}

static void assert_refused(Edited *edited, const char *setting, const char *message) {
    weald_error error;
    weald_source *copy = weald_source_copy(edited->source, &error);
    must_set(copy, setting);
    assert_null(weald_world_create(copy, 1, &error));
    assert_contains(error.message, message);
    weald_source_destroy(copy);
}

TEST(what_cannot_be_sculpted_is_refused) {
    Edited edited;
    edited_open(&edited, "\"terrain\": {\"size\": 0}");
    must_brush(&edited, raising, dab_at(0, 0, 3, 1));
    assert_false(try_brush(&edited, raising, dab_at(20000, 0, 3, 1)));
    assert_contains(edited.disk.error.message, "a square of 8 km");
    assert_false(try_brush(&edited, raising, dab_at(0, 0, INFINITY, 1)));
    assert_false(try_brush(&edited, (weald_brush){WEALD_BRUSH_MATERIAL, .target = "tar"},
                           dab_at(0, 0, 1, 1)));
    assert_refused(&edited, "terrain.sculpt.area=[5, 0, 5, 9]", "terrain.sculpt.area");
    assert_refused(&edited, "terrain.sculpt.image=downs-paths", "16-bit grey");
    edited_close(&edited);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dab_moves_the_ground_under_it_and_no_other),
        cmocka_unit_test(smoothing_evens_bumps_and_flattening_levels_them),
        cmocka_unit_test(sculpting_neither_dams_the_stream_nor_undermines_a_found_river),
        cmocka_unit_test(ranges_hold_the_sculpted_ground),
        cmocka_unit_test(a_material_is_laid_over_grass_and_over_what_was_laid_before),
        cmocka_unit_test(what_cannot_be_sculpted_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
