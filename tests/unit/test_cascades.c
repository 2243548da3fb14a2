/* Shadows as the camera changes its height. */
#include "camera_rig.h"

#define GLADE                                                                                      \
    "\"terrain\": {\"kind\": \"flat\"}, \"grass\": {\"density\": 0}, \"wind\": {\"speed\": 0},"    \
    "\"layers\": {\"a\": {\"tree\": {\"extends\": \"oak\", \"detail\": 0.3}, \"at\": [[0, -8]]}}"

static Photo fly_to(const CameraRig *rig, double height) {
    const weald_camera camera = {{0, height, 16}, {0, 0, -8}, 35};
    weald_error error;
    assert_done(weald_view_set_camera(rig->view, &camera, &error), error);
    return rig_run_on(rig, 0.0);
}

/* At each height the camera bobs up and comes back, which may bring on the next sizes. */
TEST(near_shadows_do_not_jump_as_the_camera_climbs) {
    CameraRig rig = rig_open(GLADE);
    const Photo first = fly_to(&rig, 2.0);
    static const double heights[] = {7.5, 15.0, 22.0};
    for (size_t i = 0; i < COUNT_OF(heights); i++) {
        const Photo before = fly_to(&rig, heights[i]);
        fly_to(&rig, 1.3 * heights[i]);
        const Photo after = fly_to(&rig, heights[i]);
        assert_between(photo_change(&before, &after, 8.0), 0, 0.005);
    }
    fly_to(&rig, 300.0);
    const Photo landed = fly_to(&rig, 2.0);
    assert_between(photo_change(&first, &landed, 8.0), 0, 0.005);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(near_shadows_do_not_jump_as_the_camera_climbs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
