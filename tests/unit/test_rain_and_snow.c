#include "camera_rig.h"

#include "render/weather/shelter_map.h"
#include "sky/snow.h"

#define LAWN                                                                                       \
    "\"terrain\": {\"kind\": \"flat\", \"size\": 200}, \"player\": {\"kind\": \"none\"},"          \
    "\"sky\": {\"clouds\": 0, \"pollen\": 0}, \"grass\": {\"density\": 20},"                       \
    "\"views\": {\"start\": {\"eye\": [0, 3, 6], \"target\": [0, 0, 1]}}"
#define BARE                                                                                       \
    "\"terrain\": {\"kind\": \"flat\", \"size\": 200}, \"player\": {\"kind\": \"none\"},"          \
    "\"sky\": {\"clouds\": 0, \"pollen\": 0}, \"grass\": {\"density\": 0, \"bare\": 1},"           \
    "\"views\": {\"start\": {\"eye\": [0, 3, 3], \"target\": [0, 0, 1]}}"

/* Of one channel, over the lower half of the picture. */
static double ground_level(const Photo *photo, int channel) {
    double sum = 0.0;
    for (int i = PHOTO_PIXELS / 2; i < PHOTO_PIXELS; i++) {
        sum += photo->pixels[i][channel];
    }
    return 2.0 * sum / PHOTO_PIXELS;
}

TEST(snow_lies_by_slope_and_shelter) {
    const SnowSite open = {.depth = 0.3, .upward = 1.0, .sky = 1.0};
    assert_near(snow_on_ground(open), 0.3, 1e-9);
    assert_between(snow_on_ground((SnowSite){0.3, 1.0, .sky = 0.2}), 0.01, 0.06);
    assert_true(snow_on_ground((SnowSite){0.3, 0.5, .sky = 1.0}) == 0.0);
    assert_true(snow_on_top(open, 0.06) == 1.0);
    assert_true(snow_on_top((SnowSite){1.0, -0.2, .sky = 1.0}, 0.06) == 0.0);
    for (int step = -10; step <= 10; step++) {
        const SnowSite none = {.upward = 1.0, .sky = 1.0, .rag = 0.1 * step};
        assert_true(snow_hides(0.0, none.rag) + snow_on_top(none, 0.3) + snow_on_crown(none) == 0);
    }
}

TEST(sunlit_snow_is_white_but_not_burnt_out_and_lies_still) {
    CameraRig rig = rig_open(LAWN ", \"weather\": {\"snowDepth\": 1}");
    const Photo photo = rig_shoot(&rig, 3.0);
    const Photo later = rig_shoot(&rig, 4.0);
    rig_close(&rig);
    for (int channel = 0; channel < 3; channel++) {
        assert_between(ground_level(&photo, channel), 185, 240);
    }
    assert_true(photo_change(&photo, &later, 8.0) < 0.005);
}

TEST(a_thaw_clears_the_boughs_first_and_leaves_patches_on_the_ground) {
    const WeatherDef thawing = {.snow_depth = 0.3, .thaw = 0.5};
    assert_true(weather_fresh_snow(&thawing) == 0.0);
    for (int step = 0; step <= 10; step++) {
        assert_true(snow_left_by_thaw(0.0, 0.1 * step) == 1.0);
        assert_true(snow_left_by_thaw(1.0, 0.1 * step) == 0.0);
    }
    const Photo green = photo_of(LAWN, 0.0);
    const Photo white = photo_of(LAWN ", \"weather\": {\"snowDepth\": 0.3}", 0.0);
    const Photo patchy = photo_of(LAWN ", \"weather\": {\"snowDepth\": 0.3, \"thaw\": 0.45}", 0.0);
    const Photo gone = photo_of(LAWN ", \"weather\": {\"snowDepth\": 0.3, \"thaw\": 1}", 0.0);
    assert_between(ground_level(&patchy, 2), ground_level(&green, 2) + 15,
                   ground_level(&white, 2) - 15);
    assert_true(photo_change(&gone, &green, 8.0) < 0.01);
}

TEST(rain_darkens_the_ground_and_both_rain_and_snow_fall) {
    CameraRig rig = rig_open(BARE ", \"weather\": {\"rain\": 1}");
    const Photo wet = rig_shoot(&rig, 3.0);
    const Photo later = rig_shoot(&rig, 4.0);
    rig_close(&rig);
    const Photo dry = photo_of(BARE ", \"weather\": {\"overcast\": 1}", 3.0);
    assert_true(ground_level(&wet, 0) < ground_level(&dry, 0) - 3);
    assert_true(photo_change(&wet, &later, 8.0) > 0.01);
    assert_true(change_in_a_second(BARE ", \"weather\": {\"snow\": 1, \"snowDepth\": 0}") > 0.01);
}

TEST(snow_eases_in_and_ends_as_if_it_had_always_lain) {
    MemoryFiles disk = {.files = {{"scene.json", "{\"weald\": 1, \"kind\": \"scene\", " LAWN "}"}}};
    weald_source *source = open_source(&disk);
    CameraRig rig = rig_open(LAWN);
    const Photo green = rig_shoot(&rig, 0.0);
    must_set(source, "weather.snowDepth=0.3");
    assert_done(weald_view_update(rig.view, rig.world, source, &disk.error), disk.error);
    const Photo at_first = rig_run_on(&rig, 0.0);
    assert_near(ground_level(&at_first, 2), ground_level(&green, 2), 2);
    const Photo at_last = rig_shoot(&rig, 3.0);
    rig_close(&rig);
    weald_source_destroy(source);
    const Photo always = photo_of(LAWN ", \"weather\": {\"snowDepth\": 0.3}", 3.0);
    assert_true(ground_level(&at_last, 2) > ground_level(&green, 2) + 80);
    assert_true(photo_change(&at_last, &always, 4.0) < 0.01);
}

static const uint8_t *shelter_at(const ShelterMap *map, double x, double z) {
    return map->texels[(int)(wrap(z / SHELTER_METRES, 1.0) * SHELTER_TEXELS)]
                      [(int)(wrap(x / SHELTER_METRES, 1.0) * SHELTER_TEXELS)];
}

TEST(crowns_shelter_what_is_under_them_wherever_the_eye_goes) {
    World *world = grow_scene(
        LAWN ", \"layers\": {\"oaks\": {\"tree\": \"oak\", \"height\": 14, \"at\": [[-10, 5]]}}");
    ShelterMap map = {0};
    weald_error error;
    assert_done(shelter_map_survey(&map, world, (Point){0, 0}, &error), error);
    assert_true(shelter_at(&map, -11, 5)[0] > UINT8_MAX / 3);
    assert_near(shelter_at(&map, -11, 5)[1] * SHELTER_TALLEST / UINT8_MAX, 14, 2);
    assert_int_equal(shelter_at(&map, 15, -15)[0], 0);

    assert_done(shelter_map_survey(&map, world, (Point){SHELTER_METRES, 0}, &error), error);
    assert_int_equal(shelter_at(&map, SHELTER_METRES - 11, 5)[0], 0);
    world_destroy(world);
}

TEST(only_rain_and_snow_are_foul_for_butterflies) {
    assert_true(weather_fairness(&(WeatherDef){.overcast = 1, .mist = 1}) == 1.0);
    assert_true(weather_fairness(&(WeatherDef){.rain = 0.2}) == 0.0);
    assert_true(weather_fairness(&(WeatherDef){.snow_depth = 0.1}) == 0.0);
}

#define WINTER_PAIR(x)                                                                             \
    "\"views\": {\"start\": {\"eye\": [0, 2, 0], \"target\": [0, 2, -9]}}, \"grass\": "            \
    "{\"density\": 0}"                                                                             \
    ", \"season\": 3, \"layers\": {\"a\": {\"tree\": " TWIG ", \"at\": [[0, -9], [9, -90]]},"      \
    "\"b\": {\"tree\": " TWIG ", \"at\": [[" x ", -9]]}}"

TEST(an_edit_in_winter_ends_as_if_it_had_always_been) {
    MemoryFiles disk = {
        .files = {{"scene.json", "{\"weald\": 1, \"kind\": \"scene\", " WINTER_PAIR("3") "}"}}};
    weald_source *source = open_source(&disk);
    CameraRig rig = rig_open(WINTER_PAIR("-3"));
    const Photo before = rig_shoot(&rig, 0.0);
    assert_done(weald_view_update(rig.view, rig.world, source, &disk.error), disk.error);
    const Photo edited = rig_shoot(&rig, 0.0);
    rig_close(&rig);
    weald_source_destroy(source);
    const Photo always = photo_of(WINTER_PAIR("3"), 0.0);
    assert_true(photo_change(&before, &always, 4.0) > 0.0);
    assert_true(photo_change(&edited, &always, 4.0) == 0.0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(snow_lies_by_slope_and_shelter),
        cmocka_unit_test(sunlit_snow_is_white_but_not_burnt_out_and_lies_still),
        cmocka_unit_test(a_thaw_clears_the_boughs_first_and_leaves_patches_on_the_ground),
        cmocka_unit_test(rain_darkens_the_ground_and_both_rain_and_snow_fall),
        cmocka_unit_test(snow_eases_in_and_ends_as_if_it_had_always_lain),
        cmocka_unit_test(crowns_shelter_what_is_under_them_wherever_the_eye_goes),
        cmocka_unit_test(only_rain_and_snow_are_foul_for_butterflies),
        cmocka_unit_test(an_edit_in_winter_ends_as_if_it_had_always_been),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
