#include "camera_rig.h"

#define BARE                                                                                       \
    "\"terrain\": {\"kind\": \"flat\"}, \"grass\": {\"density\": 0}, \"sky\": {\"clouds\": 0},"
#define CLOSE_UP "\"camera\": {\"eye\": [0, 1.2, 1.4], \"target\": [0, 0.3, 0]},"
#define RED_DRIFT "\"layers\": {\"a\": {\"prop\": \"poppy\", \"density\": 4, \"radius\": [0, 5]}}"

TEST(flowers_bend_in_the_wind_and_only_then) {
    assert_true(change_in_a_second(BARE CLOSE_UP RED_DRIFT ", \"wind\": {\"speed\": 8}") > 0.03);
    assert_true(change_in_a_second(BARE CLOSE_UP RED_DRIFT ", \"wind\": {\"speed\": 0}") == 0.0);
}

TEST(a_far_drift_shows_its_colour_for_one_draw_call) {
#define FAR_OFF "\"camera\": {\"eye\": [0, 4, 25], \"target\": [0, 0, 0], \"fov\": 20}"
    const Photo with = photo_of(BARE FAR_OFF "," RED_DRIFT, 0.0);
    const Photo without = photo_of(BARE FAR_OFF, 0.0);
    assert_int_equal(photo_red_pixels(&without), 0);
    assert_true(photo_red_pixels(&with) > 300);
    assert_int_equal(with.report.drawn.calls, without.report.drawn.calls + 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flowers_bend_in_the_wind_and_only_then),
        cmocka_unit_test(a_far_drift_shows_its_colour_for_one_draw_call),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
