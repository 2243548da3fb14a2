#include "camera_rig.h"

#include "base/color.h"
#include "sky/daylight.h"

static const SkyDef clear_sky = {.dust = 1.0, .visibility = 1200.0};

static SunDef sun_at(double hour, double day, double latitude) {
    return (SunDef){.hour = hour, .day = day, .latitude = latitude, .moon_phase = 0.5};
}

static const Daylight *daylight_of(SunDef sun) {
    static Daylight lit;
    daylight_compute(&lit, &sun, &clear_sky, vec3(0.1f, 0.2f, 0.05f));
    return &lit;
}

/* Duffie and Beckman's formulas, by angles and with the C library. */
static void assert_textbook_sun(double hour, double day, double latitude) {
    const double declination = radians(23.45 * sin(radians(360.0 * (284.0 + day) / 365.0)));
    const double hour_angle = radians(15.0 * (hour - 12.0));
    const double phi = radians(latitude);
    const double zenith =
        acos(cos(phi) * cos(declination) * cos(hour_angle) + sin(phi) * sin(declination));
    const double cosine = (cos(zenith) * sin(phi) - sin(declination)) / (sin(zenith) * cos(phi));
    const double west_of_south = copysign(acos(clamp(cosine, -1.0, 1.0)), hour_angle);

    const SunDef sun = sun_at(hour, day, latitude);
    const Heavens heavens = heavens_of(&sun);
    assert_near(heavens.elevation, 90.0 - degrees(zenith), 0.01);
    assert_near(remainder(heavens.azimuth + degrees(west_of_south), 360.0), 0.0, 0.01);
}

TEST(the_sun_follows_the_textbook_in_both_hemispheres) {
    for (int latitude = -85; latitude <= 85; latitude += 17) {
        for (int day = 1; day <= 366; day += 19) {
            for (int hour = 0; hour < 24; hour++) {
                assert_textbook_sun(hour + 0.3, day, latitude);
            }
        }
    }
}

TEST(the_sun_stands_where_an_almanac_has_it) {
    const SunDef london_midsummer = sun_at(12, 172, 51.5);
    assert_near(heavens_of(&london_midsummer).elevation, 61.9, 0.1);
    assert_true(heavens_of(&london_midsummer).sun.z > 0.4f); /* south */
    const SunDef sydney_midwinter = sun_at(12, 172, -33.9);
    assert_near(heavens_of(&sydney_midwinter).elevation, 32.7, 0.1);
    assert_true(heavens_of(&sydney_midwinter).sun.z < -0.8f);
    const SunDef equinox_dawn = sun_at(6, 81, 40);
    assert_near(heavens_of(&equinox_dawn).sun.x, 1.0, 1e-4); /* due east */
}

TEST(the_polar_night_and_the_midnight_sun_last_all_day) {
    for (int hour = 0; hour <= 24; hour++) {
        assert_true(daylight_of(sun_at(hour, 355, 78))->darkness > 0.9f);
        assert_true(daylight_of(sun_at(hour, 355, -78))->darkness == 0.0f);
        assert_near(daylight_of(sun_at(hour, 172, -90))->heavens.elevation, -23.45, 0.01);
    }
}

TEST(a_full_moon_lights_the_night_from_opposite_the_sun_and_a_new_one_does_not) {
    SunDef sun = sun_at(23, 227, 45);
    const Daylight *night = daylight_of(sun);
    assert_near(vec3_dot(night->sun_direction, night->heavens.sun), -1.0, 1e-5);
    assert_between(night->sunlight.y, 0.3, 1.0);
    assert_true(night->sunlight.z > night->sunlight.x);
    sun.moon_phase = 0.0;
    night = daylight_of(sun);
    assert_true(night->sunlight.y == 0.0f);
    assert_between(night->ambient.y + night->ambient_up.y, 0.05, 0.2); /* it can still be read */

    sun = sun_at(18, 81, 45);
    sun.moon_phase = 0.25;
    assert_true(heavens_of(&sun).moon.z > 0.7f); /* a waxing half moon is south at sunset */
}

/* On a level surface and four upright ones, and in the sky over each of those. */
#define PROBES 9
static void probe_light(const Daylight *lit, double lights[PROBES]) {
    const Vec3 normals[] = {{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}, {0, 1, 0}};
    const Point bearing = lit->heavens.bearing;
    for (int i = 0; i < 5; i++) {
        const Vec3 normal = normals[i];
        const float sunward = (float)(normal.x * bearing.x + normal.z * bearing.z);
        Vec3 light = vec3_step(lit->ambient, lit->ambient_up, normal.y);
        light = vec3_step(light, lit->ambient_sunward, sunward);
        const float facing = MAX(vec3_dot(normal, lit->sun_direction), 0.0f);
        lights[i] = color_luminance(vec3_step(light, lit->sunlight, facing));
        if (i < 4) {
            const int column = (int)(sqrt(saturate(0.5 - 0.5 * sunward)) * (SKY_COLUMNS - 1));
            lights[5 + i] = color_luminance(lit->sky[SKY_ROWS / 4][column]);
        }
    }
}

TEST(the_light_never_jumps_from_day_to_night) {
    double last[PROBES] = {0};
    for (int step = 0; step <= 420; step++) {
        const SunDef sun = {
            .elevation = 5.0 - 0.05 * step, .azimuth = 70, .hour = NAN, .moon_phase = 0.5};
        double now[PROBES];
        probe_light(daylight_of(sun), now);
        for (int i = 0; i < PROBES; i++) {
            assert_between(step > 0 ? now[i] / last[i] : 1.0, 0.93, 1.07);
            last[i] = now[i];
        }
    }
}

#define OVER_THE_LAWN                                                                              \
    "\"camera\": {\"eye\": [0, 3, 0], \"target\": [9, 4, 2]}, \"wind\": {\"speed\": 0},"

TEST(a_running_hour_gives_the_picture_of_that_hour) {
    CameraRig rig =
        rig_open(OVER_THE_LAWN "\"sky\": {\"clouds\": 0}, \"sun\": {\"hour\": 15, \"rate\": 3600}");
    const Photo afternoon = rig_shoot(&rig, 0.0);
    const Photo run = rig_shoot(&rig, 7.0);
    rig_close(&rig);
    const Photo set = photo_of(
        OVER_THE_LAWN "\"sky\": {\"clouds\": 0}, \"sun\": {\"hour\": 22, \"day\": 227.292}", 7.0);
    assert_true(photo_change(&afternoon, &run, 20.0) > 0.9);
    assert_true(photo_change(&set, &run, 4.0) < 0.002);
}

TEST(fireflies_come_out_only_on_summer_nights) {
    const char *const times[] = {"\"sun\": {\"hour\": 23}", "\"sun\": {\"hour\": 12}",
                                 "\"sun\": {\"hour\": 23}, \"season\": \"winter\""};
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        Photo photos[2];
        for (int with = 0; with < 2; with++) {
            char settings[256];
            snprintf(settings, sizeof settings, OVER_THE_LAWN "%s, \"life\": {\"fireflies\": %d}",
                     times[i], 5000 * with);
            photos[with] = photo_of(settings, 1.0);
        }
        assert_int_equal(photo_change(&photos[0], &photos[1], 20.0) > 0.0, i == 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sun_follows_the_textbook_in_both_hemispheres),
        cmocka_unit_test(the_sun_stands_where_an_almanac_has_it),
        cmocka_unit_test(the_polar_night_and_the_midnight_sun_last_all_day),
        cmocka_unit_test(a_full_moon_lights_the_night_from_opposite_the_sun_and_a_new_one_does_not),
        cmocka_unit_test(the_light_never_jumps_from_day_to_night),
        cmocka_unit_test(a_running_hour_gives_the_picture_of_that_hour),
        cmocka_unit_test(fireflies_come_out_only_on_summer_nights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
