#include "camera_rig.h"

#include "render/renderer.h"
#include "sky/daylight.h"

#define MIDDLE (PHOTO_PIXELS / 2 + PHOTO_WIDTH / 2)

static Daylight daylight_at(double elevation) {
    Daylight light;
    const SunDef sun = {.elevation = elevation, .hour = NAN};
    daylight_compute(&light, &sun, &(SkyDef){.dust = 1.0}, (Vec3){0.1f, 0.2f, 0.05f});
    return light;
}

TEST(the_sun_reddens_as_it_sinks_and_shade_stays_cooler) {
    double last_warmth = 0.0;
    for (int elevation = 90; elevation >= 0; elevation -= 10) {
        const Daylight light = daylight_at(elevation);
        const Vec3 shade = vec3_add(light.ambient, light.ambient_up);
        const double warmth = light.sunlight.x / light.sunlight.z;
        assert_true(warmth > last_warmth);
        assert_true(shade.x / shade.z < warmth);
        assert_between(shade.y, 0.1, 2.0);
        last_warmth = warmth;
    }
}

/* How much the pixels of the middle row differ from their neighbours, in levels of 255. */
static double roughness_of_middle(const Photo *photo) {
    const int reach = 30;
    double sum = 0.0;
    for (int i = MIDDLE - reach; i < MIDDLE + reach; i++) {
        sum += fabs(photo_brightness(photo, i) - photo_brightness(photo, i + 1));
    }
    return sum / (2 * reach);
}

static Photo looking_into_water(double depth) {
    char settings[512];
    snprintf(settings, sizeof settings,
             "\"stream\": {\"enabled\": true, \"depth\": %g, \"swing\": [0, 0]},"
             "\"sun\": {\"elevation\": 85},"
             "\"sky\": {\"clouds\": 0}, \"camera\": {\"eye\": [8, %g, 0], \"target\": [8, -9, 2]}",
             depth, 1.2 - 0.2 * depth);
    return photo_of(settings, 1.0);
}

TEST(the_bed_shows_through_shallow_water_and_fades_in_deep) {
    const Photo shallow = looking_into_water(0.6);
    const Photo deep = looking_into_water(10.0);
    assert_true(roughness_of_middle(&shallow) > 3.0);
    assert_between(roughness_of_middle(&deep), 0.0, 0.5 * roughness_of_middle(&shallow));
    assert_true(deep.pixels[MIDDLE][1] > deep.pixels[MIDDLE][0] + 20);
}

TEST(the_strongest_vignette_leaves_the_corners_black) {
    const Photo photo = photo_of("\"picture\": {\"vignette\": 1, \"warmth\": 1}", 0.0);
    const int reach = 8; /* pixels */
    for (int row = 0; row < reach; row++) {
        for (int column = 0; column < reach; column++) {
            assert_between(photo_brightness(&photo, row * PHOTO_WIDTH + column), 0.0, 1.0);
        }
    }
}

TEST(clouds_drift_on_the_wind) {
    const char *up =
        "\"camera\": {\"eye\": [0, 9, 0], \"target\": [0, 19, 12]}, \"sky\": {\"clouds\": 0.6},";
    for (int speed = 0; speed <= 8; speed += 8) {
        char settings[256];
        snprintf(settings, sizeof settings, "%s \"wind\": {\"speed\": %d}", up, speed);
        CameraRig rig = rig_open(settings);
        const Photo before = rig_shoot(&rig, 0.0);
        const Photo after = rig_shoot(&rig, 10.0);
        assert_int_equal(photo_change(&before, &after, 10.0) > 0.1, speed > 0);
        rig_close(&rig);
    }
}

/* The first is the meadow's own view; the rest look straight along axes and at the sun. */
static const CameraPose awkward_poses[] = {
    {{1.8, 2.3, 4.6}, {14.3, 3.9, -10.9}, 55},
    {{21.5, 40, -12}, {21.5, 0, -12}, 70},
    {{19, 1.5, -12}, {19, 30, -12}, 100},
    {{9, 0.1, 0}, {9, 0.1, -50}, 60},
};

static void shoot_poses(const CameraRig *rig, bool show_nan, Photo *photos) {
    weald_error error;
    const weald_view_def def = weald_view_default_def();
    const weald_target target = headless_target(rig->headless);
    Life *life = life_create(rig->world, &error);
    Renderer *renderer = renderer_create(rig->world, &def, show_nan, &error);
    assert_done(life && renderer && life_seek(life, 7.0, &error), error);
    for (size_t i = 0; i < COUNT_OF(awkward_poses); i++) {
        assert_done(renderer_draw(renderer, &awkward_poses[i], life_pose(life), &target, &error),
                    error);
        memcpy(photos[i].pixels, headless_read(rig->headless), sizeof photos[i].pixels);
    }
    renderer_destroy(renderer);
    life_destroy(life);
}

TEST(no_pixel_is_nan) {
    static Photo plain[COUNT_OF(awkward_poses)];
    static Photo marked[COUNT_OF(awkward_poses)];
    CameraRig rig = {.headless = open_headless(), .world = grow_scene("\"extends\": \"meadow\"")};
    const double elevations[] = {-90, MOON_TAKES_OVER, 0, 90};
    for (size_t at = 0; at < COUNT_OF(elevations); at++) {
        rig.world->def.sun.elevation = elevations[at];
        shoot_poses(&rig, false, plain);
        shoot_poses(&rig, true, marked);
        for (size_t i = 0; i < COUNT_OF(awkward_poses); i++) {
            assert_true(photo_change(&plain[i], &marked[i], 3.0) == 0.0);
        }
    }
    /* And one would have shown. */
    rig.world->def.sky.visibility = NAN;
    shoot_poses(&rig, true, marked);
    assert_true(marked[0].pixels[MIDDLE][0] > 200 && marked[0].pixels[MIDDLE][2] > 200);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sun_reddens_as_it_sinks_and_shade_stays_cooler),
        cmocka_unit_test(the_bed_shows_through_shallow_water_and_fades_in_deep),
        cmocka_unit_test(the_strongest_vignette_leaves_the_corners_black),
        cmocka_unit_test(clouds_drift_on_the_wind),
        cmocka_unit_test(no_pixel_is_nan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
