#include "app/stage.h"
#include "base/hash.h"
#include "walks.h"

#define WIDTH 800
#define HEIGHT 600
#define BEHIND "views.start={\"eye\": [1, 3, 8], \"target\": [0, 0.5, -1], \"fov\": 50}"

static weald_error error;

/* Takes over the world. */
static Stage begin(World *world, weald_view_def def) {
    Stage stage;
    if (!stage_init(&stage, world, &def, &error)) {
        fail_msg("%s", error.message);
    }
    return stage;
}

static void end(Stage *stage) {
    stage_release(stage);
    world_destroy((World *)stage->world);
}

static void assert_refused(World *world, const char *view, const char *message) {
    Stage stage;
    assert_false(stage_init(&stage, world, &(weald_view_def){.view = view}, &error));
    assert_contains(error.message, message);
    end(&stage);
}

static void run(Stage *stage, double seconds) {
    for (int frame = 0; frame < seconds * 20; frame++) {
        assert_true(stage_advance(stage, 0.05, &error));
    }
}

static void send(Stage *stage, weald_event_kind kind, double x, double y, double seconds) {
    stage_event(stage, &(weald_event){kind, x, y, WIDTH, HEIGHT, seconds, false});
}

static void drag(Stage *stage, double dx, double dy) {
    send(stage, WEALD_EVENT_PRESS, 400, 300, 0);
    send(stage, WEALD_EVENT_MOVE, 400 + dx, 300 + dy, 0.1);
    send(stage, WEALD_EVENT_RELEASE, 400 + dx, 300 + dy, 0.2);
}

static DVec3 player(const Stage *stage) {
    return life_pose(stage->life)->player;
}

/* Where a place shows in the picture: x and y are pixels, and z is 0. */
static DVec3 project(const Stage *stage, DVec3 place) {
    const CameraPose camera = stage_camera(stage);
    const DVec3 forward = dvec3_normalize(dvec3_sub(camera.target, camera.eye));
    const DVec3 right = dvec3_normalize(dvec3_cross(forward, dvec3(0, 1, 0)));
    const DVec3 to = dvec3_sub(place, camera.eye);
    const double scale = HEIGHT / 2.0 / tan(radians(camera.fov) / 2) / dvec3_dot(to, forward);
    return dvec3(WIDTH / 2.0 + scale * dvec3_dot(to, right),
                 HEIGHT / 2.0 - scale * dvec3_dot(to, dvec3_cross(right, forward)), 0);
}

/* How a press ends that strays so many pixels and comes back, and lasts so long. */
static GestureKind press(double stray, double seconds, bool secondary) {
    Pointer pointer = {0};
    weald_event event = {WEALD_EVENT_PRESS, 100, 100, WIDTH, HEIGHT, 50, secondary};
    pointer_follow(&pointer, &event);
    pointer_follow(&pointer, &(weald_event){.kind = WEALD_EVENT_MOVE, .x = 100 + stray, .y = 100});
    event.kind = WEALD_EVENT_RELEASE;
    event.seconds += seconds;
    return pointer_follow(&pointer, &event).kind;
}

TEST(only_a_short_still_press_of_the_main_button_is_a_click) {
    assert_int_equal(press(0, 0.1, false), GESTURE_CLICK);
    assert_int_equal(press(6, 0.69, false), GESTURE_CLICK);
    assert_int_equal(press(6.1, 0.1, false), GESTURE_DRAG);
    assert_int_equal(press(0, 0.71, false), GESTURE_NONE);
    assert_int_equal(press(0, 0.1, true), GESTURE_NONE);
    assert_int_equal(press(30, 0.1, true), GESTURE_DRAG);

    Pointer pointer = {0};
    const weald_event_kind kinds[] = {WEALD_EVENT_RELEASE, WEALD_EVENT_PRESS, WEALD_EVENT_CANCEL,
                                      WEALD_EVENT_RELEASE};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        assert_int_equal(pointer_follow(&pointer, &(weald_event){.kind = kinds[i]}).kind,
                         GESTURE_NONE);
    }
}

TEST(a_click_sends_her_to_the_ground_under_it_and_a_drag_does_not) {
    Stage stage = begin(MEADOW(BEHIND), (weald_view_def){0});
    const DVec3 start = player(&stage);
    drag(&stage, 90, 40);
    send(&stage, WEALD_EVENT_PRESS, 400, -900, 1); /* at the sky */
    send(&stage, WEALD_EVENT_RELEASE, 400, -900, 1.1);
    run(&stage, 2);
    assert_same_place(player(&stage), start, 0);

    const DVec3 goal = {-3, ground_height(&stage.world->ground, -3, 2), 2};
    const DVec3 pixel = project(&stage, goal);
    send(&stage, WEALD_EVENT_PRESS, pixel.x, pixel.y, 3);
    send(&stage, WEALD_EVENT_RELEASE, pixel.x, pixel.y, 3.1);
    run(&stage, 4);
    assert_same_place(player(&stage), goal, 1e-3);
    end(&stage);
}

TEST(the_camera_starts_at_its_view_and_carries_it_along_with_her) {
    Stage stage = begin(MEADOW(BEHIND), (weald_view_def){0});
    const DVec3 start = player(&stage);
    run(&stage, 1);
    assert_same_place(stage_camera(&stage).eye, dvec3(1, 3, 8), 0);
    assert_same_place(stage_camera(&stage).target, dvec3(0, 0.5, -1), 0);
    assert_near(stage_camera(&stage).fov, 50, 0);

    life_send_player(stage.life, (Point){-4, -9});
    for (int frame = 0; frame < 200; frame++) {
        const DVec3 before = stage_camera(&stage).eye;
        run(&stage, 0.05);
        assert_same_place(stage_camera(&stage).eye, before, frame < 3 ? 0.03 : 0.14);
    }
    const DVec3 walked = dvec3_sub(player(&stage), start);
    assert_same_place(stage_camera(&stage).eye, dvec3_add(dvec3(1, 3, 8), walked), 1e-9);
    end(&stage);
}

TEST(a_close_camera_keeps_her_in_the_middle_as_she_runs_past) {
    Stage stage = begin(
        MEADOW("player.goto=[-20, 0]", "views.start={\"subject\": \"player\", \"eye\": [0, 1, 2]}"),
        (weald_view_def){0});
    run(&stage, 3);
    assert_near(project(&stage, player(&stage)).x, WIDTH / 2.0, WIDTH / 8.0);
    end(&stage);
}

TEST(it_orbits_and_zooms_about_her) {
    Stage stage = begin(MEADOW(BEHIND), (weald_view_def){0});
    const DVec3 chest = dvec3_add(player(&stage), dvec3(0, 0.8, 0));
    const DVec3 pixel = project(&stage, chest);
    const double distance = dvec3_length(dvec3_sub(stage_camera(&stage).eye, chest));
    drag(&stage, 200, 60);
    run(&stage, 2);
    const DVec3 eye = stage_camera(&stage).eye;
    assert_true(eye.x < -3 && eye.y > 4); /* the land follows the pointer */
    assert_near(dvec3_length(dvec3_sub(eye, chest)), distance, 1e-6);
    send(&stage, WEALD_EVENT_ZOOM, 0, 3, 0);
    run(&stage, 2);
    assert_between(dvec3_length(dvec3_sub(stage_camera(&stage).eye, chest)) / distance, 1.2, 2);
    assert_same_place(project(&stage, chest), pixel, 1e-6);
    end(&stage);
}

TEST(it_never_goes_under_the_ground_or_the_water_or_over_the_top) {
    Stage stage = begin(MEADOW("terrain.height=9", "player.start=[4, 0]"), (weald_view_def){0});
    const Ground *ground = &stage.world->ground;
    Rng rng = {3};
    for (int i = 0; i < 600; i++) {
        const double dx = rng_range(&rng, -300, 300);
        drag(&stage, dx, rng_range(&rng, -400, 300));
        send(&stage, WEALD_EVENT_ZOOM, 0, rng_range(&rng, -9, 9), 0);
        send(&stage, WEALD_EVENT_STEER, 0, i % 2, 0);
        run(&stage, 0.1);
        const CameraPose camera = stage_camera(&stage);
        const double floor =
            fmax(ground_height(ground, camera.eye.x, camera.eye.z), ground->still_level);
        assert_between(camera.eye.y - floor, 0.3, 200);
        assert_between(camera_axes(&camera).up.y, 0.05, 1);
    }
    end(&stage);
}

TEST(keys_steer_by_the_picture) {
    Stage stage = begin(MEADOW(BEHIND, "player.start=[-2, -2]"), (weald_view_def){0});
    drag(&stage, -150, 0);
    run(&stage, 2);
    const double keys[][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 1}};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        send(&stage, WEALD_EVENT_STEER, keys[i][0], keys[i][1], 0);
        run(&stage, 1);
        const DVec3 before = player(&stage);
        run(&stage, 0.5);
        const CameraPose camera = stage_camera(&stage);
        const DVec3 look = dvec3_sub(camera.target, camera.eye);
        const DVec3 moved = dvec3_sub(player(&stage), before);
        const double clockwise = atan2(look.x, look.z) - atan2(moved.x, moved.z);
        assert_near(wrap_angle(clockwise - atan2(keys[i][0], keys[i][1])), 0, 0.02);
        assert_near(hypot(moved.x, moved.z), 1.3, 0.01);
    }
    end(&stage);
}

TEST(it_drifts_until_it_is_touched) {
    Stage stage = begin(MEADOW(BEHIND), (weald_view_def){.drift = true});
    assert_same_place(stage_camera(&stage).eye, dvec3(1, 3, 8), 0);
    send(&stage, WEALD_EVENT_MOVE, 10, 10, 0);
    run(&stage, 5);
    const DVec3 drifted = stage_camera(&stage).eye;
    assert_between(dvec3_length(dvec3_sub(drifted, dvec3(1, 3, 8))), 0.2, 1);
    send(&stage, WEALD_EVENT_PRESS, 10, 10, 0);
    run(&stage, 5);
    assert_same_place(stage_camera(&stage).eye, drifted, 1e-9);
    end(&stage);
}

TEST(a_seek_forgets_all_input) {
    Stage stage = begin(MEADOW(BEHIND, "player.goto=[-9, -9]"), (weald_view_def){.drift = true});
    assert_true(stage_seek(&stage, 3, &error));
    const CameraPose first = stage_camera(&stage);
    drag(&stage, 100, 100);
    send(&stage, WEALD_EVENT_STEER, 1, 0, 0);
    run(&stage, 1);
    assert_true(stage_seek(&stage, 3, &error));
    assert_true(stage_advance(&stage, 0, &error));
    assert_same_place(stage_camera(&stage).eye, first.eye, 0);
    assert_same_place(stage_camera(&stage).target, first.target, 0);
    end(&stage);
}

TEST(a_long_frame_is_cut_short_and_nonsense_is_ignored) {
    Stage stage = begin(MEADOW(BEHIND), (weald_view_def){0});
    const double numbers[] = {NAN, INFINITY, -INFINITY, 1e300};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        drag(&stage, numbers[i], 0);
        send(&stage, WEALD_EVENT_ZOOM, 0, numbers[i], 0);
        stage_event(&stage, &(weald_event){.kind = WEALD_EVENT_PRESS});
        stage_event(&stage, &(weald_event){.kind = WEALD_EVENT_RELEASE});
        assert_true(stage_advance(&stage, numbers[i], &error));
    }
    assert_near(life_pose(stage.life)->seconds, 0.1, 1e-12);
    assert_same_place(stage_camera(&stage).eye, dvec3(1, 3, 8), 0);
    end(&stage);
}

TEST(camera_eye_fixes_it) {
    Stage stage = begin(MEADOW("camera.eye=[0, 40, 0]", "camera.target=[0, 0, 0]", "camera.fov=30"),
                        (weald_view_def){.drift = true});
    drag(&stage, 100, 100);
    send(&stage, WEALD_EVENT_STEER, 0, 1, 0);
    run(&stage, 2);
    assert_true(player(&stage).z < -3);
    assert_same_place(stage_camera(&stage).eye, dvec3(0, 40, 0), 0);
    assert_same_place(stage_camera(&stage).target, dvec3(0, 0, 0), 0);
    assert_near(stage_camera(&stage).fov, 30, 0);
    end(&stage);
}

TEST(a_view_is_measured_from_its_subject) {
    Stage stage = begin(
        MEADOW("player.start=[-3, 4]", "views.near={\"subject\": \"player\", \"eye\": [0, 1, 2]}"),
        (weald_view_def){.view = "near"});
    assert_same_place(stage_camera(&stage).eye, dvec3_add(player(&stage), dvec3(0, 1, 2)), 1e-9);
    end(&stage);

    stage = begin(MEADOW(GREAT_TREES, "layers.great.height=20",
                         "views.start={\"subject\": \"great\", \"eye\": [0, 0.5, 2]}"),
                  (weald_view_def){0});
    const double foot = ground_height(&stage.world->ground, -10, 0);
    assert_same_place(stage_camera(&stage).eye, dvec3(-10, foot + 10, 40), 0.3);
    end(&stage);
}

TEST(a_scene_with_no_start_view_shows_her_or_its_first_tree) {
    Stage stage = begin(MEADOW("player.start=[-5, 9]", "player.heading=70"), (weald_view_def){0});
    assert_same_place(project(&stage, player(&stage)), dvec3(400, 450, 0), 100);
    end(&stage);

    stage = begin(MEADOW(GREAT_TREES, "player.kind=none"), (weald_view_def){0});
    const DVec3 foot = {-10, ground_height(&stage.world->ground, -10, 0), 0};
    assert_between(project(&stage, foot).y, 0.7 * HEIGHT, HEIGHT);
    assert_between(project(&stage, dvec3_add(foot, dvec3(0, 12, 0))).y, 0, 0.3 * HEIGHT);
    end(&stage);
}

TEST(a_bad_view_says_what_was_expected) {
    assert_refused(MEADOW("views.glade.fov=30"), "glad",
                   "there is no view \"glad\"; expected one of: start, glade");
    assert_refused(MEADOW("views.start.subject=wood"), NULL, "views.start.subject is \"wood\"");
    assert_refused(MEADOW("camera.eye=[1, 2, 3]", "camera.target=[1, 2, 3]"), NULL,
                   "eye and target are both [1, 2, 3]");
}

TEST(the_camera_slides_round_a_trunk) {
    Stage stage = begin(MEADOW(GREAT_TREES, "player.start=[-4, 0]",
                               "views.start={\"eye\": [-10, 2, 0.1], \"target\": [-4, 1, 0]}"),
                        weald_view_default_def());
    const double radius = stage.world->layers[0].trees[0].foot_radius;
    for (int i = 0; i < 130; i++) {
        const DVec3 eye = stage_camera(&stage).eye;
        assert_between(point_distance((Point){eye.x, eye.z}, (Point){-10, 0}), radius, 13);
        drag(&stage, 10, 0);
        run(&stage, 0.1);
    }
    end(&stage);
}

TEST(a_tall_picture_is_as_wide_as_a_square_one_unless_the_angle_is_set) {
    Stage stage = begin(MEADOW(BEHIND), weald_view_default_def());
    assert_near(stage_camera_for(&stage, 800, 450).fov, 50, 0);
    const double fov = stage_camera_for(&stage, 400, 800).fov;
    assert_near(tan(radians(fov) / 2) / 2, tan(radians(25)), 1e-9);
    assert_near(stage_camera_for(&stage, 1, 800).fov, 100, 0);
    end(&stage);
    stage = begin(MEADOW(BEHIND, "camera.fov=30"), weald_view_default_def());
    assert_near(stage_camera_for(&stage, 400, 800).fov, 30, 0);
    end(&stage);
}

static void a_picked_place_projects_back_to_its_pixel(void **state) {
    (void)state;
    Stage stage = begin(MEADOW(BEHIND), weald_view_default_def());
    const double sizes[][2] = {{WIDTH, HEIGHT}, {300, 700}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const double asked[] = {0.2 * sizes[i][0], 0.9 * sizes[i][1]};
        double pixel[2];
        DVec3 hit;
        assert_true(stage_pick(&stage, sizes[i], asked, &hit));
        assert_true(stage_project(&stage, sizes[i], hit, pixel) > 0);
        assert_near(pixel[0], asked[0], 0.5);
        assert_near(pixel[1], asked[1], 0.5);
        assert_true(stage_project(&stage, sizes[i], dvec3(1, 3, 50), pixel) < 0);
        assert_false(stage_pick(&stage, sizes[i], (double[]){NAN, 0}, &hit));
    }
    end(&stage);
}

static void a_camera_stays_where_it_is_put_and_nonsense_is_refused(void **state) {
    (void)state;
    Stage stage = begin(MEADOW(BEHIND), (weald_view_def){.drift = true});
    const CameraPose put = {{3, 30, 9}, {0, 1, 0}, 35};
    assert_true(stage_set_camera(&stage, &put, &error));
    const CameraPose bad[] = {
        {put.eye, put.eye, 35}, {{NAN, 0, 0}, put.target, 35}, {put.eye, put.target, 200}};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(stage_set_camera(&stage, &bad[i], &error));
    }
    run(&stage, 1);
    assert_near(dvec3_length(dvec3_sub(stage_camera(&stage).eye, put.eye)), 0, 1e-6);
    assert_near(stage_camera(&stage).fov, 35, 0);
    end(&stage);
}

static void the_land_alone_answers_as_a_stage_does(void **state) {
    (void)state;
    const char *scene = "{\"weald\": 1, \"kind\": \"scene\", \"terrain\": {\"kind\": \"hills\"}}";
    MemoryFiles disk = {.files = {{"scene.json", scene}}};
    weald_source *source = open_source(&disk);
    weald_land *land = weald_land_create(source, &error);
    Stage stage = begin(weald_world_create(source, 1, &error), (weald_view_def){0});
    assert_non_null(land);
    assert_near(weald_land_height(land, 7, -3), ground_height(&stage.world->ground, 7, -3), 0);

    weald_camera camera = {{4, -99, 9}, {0, 0, 0}, 50};
    const CameraPose buried = load_camera(&camera);
    assert_true(weald_land_place_camera(land, &camera, &error));
    assert_true(stage_set_camera(&stage, &buried, &error));
    assert_near(camera.eye[1], stage_camera(&stage).eye.y, 0);

    const double tall[] = {400, 800};
    const double low[] = {150, 700};
    double point[3];
    double pixel[2];
    DVec3 hit;
    assert_true(weald_land_pick(land, &camera, tall, low, point));
    assert_true(stage_pick(&stage, tall, low, &hit));
    assert_near(dvec3_length(dvec3_sub(load_place(point), hit)), 0, 0);
    assert_true(weald_land_project(land, &camera, tall, point, pixel) > 0);
    assert_near(pixel[0], low[0], 0.01);

    camera.fov = 900;
    assert_false(weald_land_place_camera(land, &camera, &error));
    weald_land_destroy(land);
    weald_source_destroy(source);
    end(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_short_still_press_of_the_main_button_is_a_click),
        cmocka_unit_test(a_click_sends_her_to_the_ground_under_it_and_a_drag_does_not),
        cmocka_unit_test(the_camera_starts_at_its_view_and_carries_it_along_with_her),
        cmocka_unit_test(a_close_camera_keeps_her_in_the_middle_as_she_runs_past),
        cmocka_unit_test(a_picked_place_projects_back_to_its_pixel),
        cmocka_unit_test(a_camera_stays_where_it_is_put_and_nonsense_is_refused),
        cmocka_unit_test(it_orbits_and_zooms_about_her),
        cmocka_unit_test(it_never_goes_under_the_ground_or_the_water_or_over_the_top),
        cmocka_unit_test(keys_steer_by_the_picture),
        cmocka_unit_test(it_drifts_until_it_is_touched),
        cmocka_unit_test(a_seek_forgets_all_input),
        cmocka_unit_test(a_long_frame_is_cut_short_and_nonsense_is_ignored),
        cmocka_unit_test(camera_eye_fixes_it),
        cmocka_unit_test(the_land_alone_answers_as_a_stage_does),
        cmocka_unit_test(a_view_is_measured_from_its_subject),
        cmocka_unit_test(a_scene_with_no_start_view_shows_her_or_its_first_tree),
        cmocka_unit_test(a_bad_view_says_what_was_expected),
        cmocka_unit_test(the_camera_slides_round_a_trunk),
        cmocka_unit_test(a_tall_picture_is_as_wide_as_a_square_one_unless_the_angle_is_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
