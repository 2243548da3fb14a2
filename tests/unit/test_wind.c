#include "camera_rig.h"

#include "render/frame/frame_globals.h"

TEST(gusts_travel_downwind_about_the_mean_speed) {
    World *world = grow_scene("\"wind\": {\"speed\": 6, \"direction\": 90}");
    double sum = 0.0;
    double fastest = 0.0;
    for (int i = 0; i < 2000; i++) {
        const Point here = wind_at(&world->wind, 2.7 * i, 3.1 * i, 0.0);
        const Point later = wind_at(&world->wind, 2.7 * i + 12.0, 3.1 * i, 2.0);
        assert_near(here.x, later.x, 1e-6);
        assert_true(here.x > 0.0);
        sum += here.x;
        fastest = MAX(fastest, here.x);
    }
    assert_near(sum / 2000, 6.0, 0.2);
    assert_between(fastest, 9.0, 10.3);
    world_destroy(world);
}

TEST(gusts_cross_whole_hillsides) {
    World *world = grow_scene("\"wind\": {\"speed\": 10, \"direction\": 90}");
    double slowest = INFINITY;
    double fastest = 0.0;
    for (int hill = 0; hill < 30; hill++) {
        double mean = 0.0; /* over a square as wide as the table, in which its gusts cancel */
        for (int row = 0; row < 32; row++) {
            for (int column = 0; column < 32; column++) {
                mean += wind_at(&world->wind, 130.0 * hill + 6 * column, 6 * row, 0.0).x / 1024;
            }
        }
        slowest = MIN(slowest, mean);
        fastest = MAX(fastest, mean);
    }
    assert_between(fastest - slowest, 2.0, 7.0);
    world_destroy(world);
}

TEST(the_wind_turns_the_short_way_and_arrives) {
    World *world = grow_scene("\"wind\": {\"speed\": 2, \"direction\": 350}");
    wind_change(&world->wind, &(WindDef){12, 10, 0.2, 3}, 1000.0);
    const WindState midway = wind_state(&world->wind, 1000.0 + EASING_SECONDS / 2);
    assert_near(midway.downwind.z, 1.0, 1e-9);
    assert_near(midway.speed, 7.0, 1e-9);
    const WindState after = wind_state(&world->wind, 1000.0 + EASING_SECONDS);
    assert_near(after.downwind.x, sin(radians(10)), 1e-9);
    assert_true(after.speed == 12 && after.gust == 0.2 && after.strength == 3);
    world_destroy(world);
}

TEST(a_dragged_slider_is_followed_and_leaves_the_past_alone) {
    enum {
        FRAMES = 4000,
        LOOK_BACK = 1500
    };
    static EasingPoint seen[FRAMES];
    static Easing easing;
    const double dt = 1.0 / 60;
    easing_reset(&easing, 5.0);
    for (int i = 0; i < FRAMES; i++) {
        const double wanted = 5.0 + 4.0 * sin(0.2 * i * dt);
        easing_aim(&easing, wanted, i * dt);
        seen[i] = easing_at(&easing, i * dt);
        assert_near(seen[i].value, wanted, 1.0);
        const EasingPoint last = seen[MAX(i - 1, 0)];
        assert_near(seen[i].sum - last.sum, i ? (seen[i].value + last.value) / 2 * dt : 0, 1e-5);
        const int past = MAX(i - LOOK_BACK, 0);
        assert_near(easing_at(&easing, past * dt).sum, seen[past].sum, 1e-9);
    }
}

/* Each pixel shows the wind a metre on from its neighbour, as a share of 20 m/s about mid grey. */
static const ProgramDef probe = {
    .vertex = "screen.vert",
    .fragment = "wind.glsl",
    .defines = "#ifdef FRAGMENT\n"
               "vec2 wind_at(vec2 position);\n"
               "out vec4 color;\n"
               "void main() { color = vec4(0.5 + wind_at(gl_FragCoord.xy) / 20.0, 0.0, 1.0); }\n"
               "#endif\n",
};

TEST(the_shaders_feel_the_same_wind_far_away_and_a_day_later) {
    CameraRig rig = rig_open("\"wind\": {\"speed\": 5, \"direction\": 40}");
    const LifePose life = {.seconds = 86400.25};
    const Frame frame = {.world = rig.world,
                         .quality = quality_of(WEALD_QUALITY_LOW),
                         .life = &life,
                         .eye = {1e5, 0.0, -1e5}};
    weald_error error;
    FrameGlobals globals = {0};
    Programs programs = {0};
    assert_done(frame_globals_create(&globals, rig.world, &error), error);
    assert_done(program_start(&programs.all[0], &probe, &(ProgramOptions){.quality = frame.quality},
                              &error),
                error);
    assert_done(program_finish(&programs.all[0], &probe, &error), error);
    frame_globals_begin_frame(&globals, &frame);
    frame_globals_use_view(&globals, VIEW_CAMERA);
    glBindFramebuffer(GL_FRAMEBUFFER, headless_target(rig.headless).framebuffer);
    glViewport(0, 0, PHOTO_WIDTH, PHOTO_HEIGHT);
    glBindVertexArray(0);
    glDrawArrays(GL_TRIANGLES, 0, 3);

    const uint8_t *pixel = headless_read(rig.headless);
    for (int row = PHOTO_HEIGHT - 1; row >= 0; row--) {
        for (int column = 0; column < PHOTO_WIDTH; column++, pixel += 4) {
            const Point wind = wind_at(&rig.world->wind, frame.eye.x + column + 0.5,
                                       frame.eye.z + row + 0.5, life.seconds);
            assert_near((pixel[0] / 255.0 - 0.5) * 20.0, wind.x, 0.12);
            assert_near((pixel[1] / 255.0 - 0.5) * 20.0, wind.z, 0.12);
        }
    }
    programs_release(&programs);
    frame_globals_release(&globals);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gusts_travel_downwind_about_the_mean_speed),
        cmocka_unit_test(gusts_cross_whole_hillsides),
        cmocka_unit_test(the_wind_turns_the_short_way_and_arrives),
        cmocka_unit_test(a_dragged_slider_is_followed_and_leaves_the_past_alone),
        cmocka_unit_test(the_shaders_feel_the_same_wind_far_away_and_a_day_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
