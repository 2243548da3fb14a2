#include "testing.h"

#include <GLES3/gl3.h>

#include "platform/gl/headless.h"

TEST(pixels_come_back_top_row_first) {
    weald_error error;
    Headless *headless = headless_create(2, 3, NULL, &error);
    assert_non_null(headless);
    glClearColor(0.0f, 0.0f, 1.0f, 0.0f);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, 1, 1); /* the bottom left pixel */
    glClearColor(1.0f, 0.0f, 0.0f, 1.0f);
    glClear(GL_COLOR_BUFFER_BIT);

    const uint8_t expected[3][2][4] = {
        {{0, 0, 255, 0}, {0, 0, 255, 0}},
        {{0, 0, 255, 0}, {0, 0, 255, 0}},
        {{255, 0, 0, 255}, {0, 0, 255, 0}},
    };
    assert_memory_equal(headless_read(headless), expected, sizeof expected);
    headless_destroy(headless);
}

TEST(a_picture_past_the_drivers_limit_is_refused) {
    weald_error error;
    assert_null(headless_create(1 << 20, 1, NULL, &error));
    assert_contains(error.message, "at most");
}

TEST(a_frame_that_the_driver_could_not_draw_is_a_failure) {
    weald_error error;
    Headless *headless = headless_create(1, 1, NULL, &error);
    assert_non_null(headless);
    assert_true(headless_finish(headless, &error));
    glViewport(0, 0, -1, -1);
    assert_false(headless_finish(headless, &error));
    assert_contains(error.message, "error 0x0501");
    headless_destroy(headless);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pixels_come_back_top_row_first),
        cmocka_unit_test(a_picture_past_the_drivers_limit_is_refused),
        cmocka_unit_test(a_frame_that_the_driver_could_not_draw_is_a_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
