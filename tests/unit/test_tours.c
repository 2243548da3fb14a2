/* Tours: how they are read, where their cameras go, and what they do to a view. */
#include "camera_rig.h"

#include "app/stage.h"
#include "app/tour/tour.h"
#include "assets/tree/growth/tree_age.h"
#include "assets/tree/tree_part.h"
#include "base/hash.h"
#include "life/plane.h"

#define LAWN                                                                                       \
    "\"terrain\": {\"kind\": \"flat\", \"size\": 120}, \"grass\": {\"density\": 6, \"width\": "    \
    "0.1},"                                                                                        \
    "\"layers\": {\"a\": {\"tree\": " TWIG ", \"at\": [[0, -12]]}},"                               \
    "\"player\": {\"kind\": \"walker\"}, \"views\": {\"high\": {\"eye\": [9, 20, 9], \"fov\": "    \
    "30}}"
#define TOUR(members) "\"tours\": {\"t\": {" members "}}"
#define KEYS(list) TOUR("\"keys\": [" list "]")
#define SCENE(members) "{\"weald\": 1, \"kind\": \"scene\", " members "}"

#define FRAME (1.0 / 30)

typedef struct Trip {
    World *world;
    Tour *tour;
} Trip;

static Trip trip_open(const char *settings) {
    weald_error error;
    Trip trip = {.world = grow_scene(settings)};
    trip.tour = tour_create(trip.world, "t", &error);
    assert_done(trip.tour, error);
    return trip;
}

static void trip_close(Trip trip) {
    tour_destroy(trip.tour);
    world_destroy(trip.world);
}

static CameraPose pose_at(Trip trip, double seconds) {
    return camera_path_pose(&trip.tour->path, &trip.world->ground, seconds);
}

static const SceneDef *scene_at(Trip trip, double seconds) {
    tour_pose_scene(trip.tour, seconds, true);
    return &trip.tour->scene;
}

static double gap(DVec3 a, DVec3 b) {
    return dvec3_length(dvec3_sub(a, b));
}

static DVec3 look_at(Trip trip, double seconds) {
    const CameraPose pose = pose_at(trip, seconds);
    return camera_axes(&pose).forward;
}

TEST(the_camera_passes_through_its_keys) {
    const Trip trip = trip_open(LAWN "," KEYS(
        "{\"eye\": [20, 3, 0], \"target\": [0, 3, 0], \"fov\": 60}, {\"view\": \"high\"},"
        "{\"time\": 8, \"eye\": [-20, 5, 0]}, {\"time\": 8, \"eye\": [0, 4, 30]}"));
    assert_true(gap(pose_at(trip, 0).eye, dvec3(20, 3, 0)) < 1e-9);
    assert_true(gap(look_at(trip, 0), dvec3(-1, 0, 0)) < 1e-9);
    assert_true(gap(pose_at(trip, 5).eye, dvec3(9, 20, 9)) < 1e-9);
    assert_true(pose_at(trip, 0).fov == 60 && pose_at(trip, 5).fov == 30);
    /* It cuts at 8 s, and then stays. */
    assert_true(gap(pose_at(trip, 7.999).eye, dvec3(-20, 5, 0)) < 1e-3);
    assert_true(gap(pose_at(trip, 8).eye, dvec3(0, 4, 30)) < 1e-9);
    assert_true(gap(pose_at(trip, 900).eye, dvec3(0, 4, 30)) < 1e-9);
    trip_close(trip);
}

TEST(four_keys_circle_a_target_and_loop_without_a_seam) {
    const Trip trip = trip_open(
        LAWN "," TOUR("\"loop\": true, \"keys\": [{\"eye\": [30, 9, 0], \"target\": [0, 2, 0]},"
                      "{\"eye\": [0, 9, 30]}, {\"eye\": [-30, 9, 0]}, {\"eye\": [0, 9, -30]},"
                      "{\"eye\": [30, 9, 0]}]"));
    for (int frame = 0; frame * FRAME < 45; frame++) {
        const double seconds = frame * FRAME;
        const DVec3 eye = pose_at(trip, seconds).eye;
        assert_near(point_length(on_plane(eye)), 30, 1);
        assert_near(gap(eye, pose_at(trip, seconds + FRAME).eye), 30 * TAU / 20 * FRAME, 0.03);
        const DVec3 toward = dvec3_normalize(dvec3_sub(dvec3(0, 2, 0), eye));
        assert_true(gap(look_at(trip, seconds), toward) < radians(0.5));
    }
    trip_close(trip);
}

TEST(turning_right_round_takes_its_time) {
    const Trip trip = trip_open(LAWN "," KEYS("{\"eye\": [20, 3, 9], \"target\": [30, 3, 9]},"
                                              "{\"eye\": [30, 3, 9], \"target\": [20, 3, 9]}"));
    for (int frame = 0; frame * FRAME < 5; frame++) {
        const double seconds = frame * FRAME;
        assert_true(gap(look_at(trip, seconds), look_at(trip, seconds + FRAME)) < radians(2));
    }
    trip_close(trip);
}

/* Checks every frame against the trunks and the ground, and for a sudden change of velocity. */
static void assert_clear_and_smooth(Trip trip, double seconds) {
    Trunks trunks = {0};
    weald_error error;
    for (int frame = 1; frame * FRAME < seconds; frame++) {
        const double now = frame * FRAME;
        const DVec3 eye = pose_at(trip, now).eye;
        assert_done(trunks_cover(&trunks, trip.world, eye, &error), error);
        assert_true(trunks_intrusion(&trunks, trip.world, eye, 0.2) == 0);
        assert_true(eye.y > ground_surface(&trip.world->ground, eye.x, eye.z) + 0.4);
        const DVec3 mean =
            dvec3_lerp(pose_at(trip, now - FRAME).eye, pose_at(trip, now + FRAME).eye, 0.5);
        assert_between(2 * gap(eye, mean) / square(FRAME), 0, 15); /* m/s^2 */
    }
    trunks_release(&trunks);
}

TEST(it_keeps_out_of_trunks_and_the_ground_without_a_jolt) {
    for (uint32_t seed = 1; seed <= 12; seed++) {
        Rng rng = {seed};
        char keys[512] = "";
        for (int i = 0; i < 4; i++) {
            const double x = 30.0 * i - 45;
            const double y = rng_range(&rng, -6, 4);
            snprintf(keys + strlen(keys), sizeof keys - strlen(keys),
                     "%s{\"time\": %d, \"eye\": [%g, %g, %g], \"target\": [90, 0, 0]}",
                     i > 0 ? "," : "", 15 * i, x, y, rng_range(&rng, -15, 15));
        }
        char settings[1024];
        snprintf(settings, sizeof settings,
                 "\"seed\": %u, \"terrain\": {\"size\": 200, \"height\": 5, \"scale\": 40},"
                 "\"layers\": {\"a\": {\"tree\": " TWIG ", \"height\": 20, \"variants\": 1,"
                 "\"density\": 0.05, \"spacing\": 3.5}}," KEYS("%s"),
                 seed, keys);
        const Trip trip = trip_open(settings);
        assert_clear_and_smooth(trip, 45);
        trip_close(trip);
    }
}

TEST(it_passes_a_trunk_that_it_meets_head_on) {
    const Trip trip = trip_open(LAWN "," KEYS("{\"eye\": [0, 1, -2], \"target\": [0, 1, -40]},"
                                              "{\"time\": 10, \"eye\": [0, 1, -22]}"));
    assert_clear_and_smooth(trip, 10);
    assert_true(gap(pose_at(trip, 10).eye, dvec3(0, 1, -22)) < 0.01);
    trip_close(trip);
}

TEST(numbers_pass_through_their_keys_and_never_overshoot) {
    const Trip trip = trip_open(
        LAWN "," KEYS("{\"set\": {\"season\": \"spring\", \"wind\": {\"speed\": 2}}},"
                      "{\"time\": 1, \"set\": {\"wind.speed\": 20, \"layers.a.scale.1\": 2}},"
                      "{\"time\": 10, \"set\": {\"season\": 4, \"wind.speed\": 21}}"));
    assert_int_equal(trip.tour->path.eye.count, 0);
    assert_near(scene_at(trip, 2.5)->season, 1, 1e-6); /* two keys keep an even pace */
    assert_true(((const LayerDef *)scene_at(trip, 0)->layers.items)->scale[1] == 2);
    assert_true(scene_at(trip, 1)->wind.speed == 20);
    double last = 2;
    for (int frame = 0; frame * FRAME < 12; frame++) {
        const double seconds = frame * FRAME;
        const double speed = scene_at(trip, seconds)->wind.speed;
        assert_true(speed >= last && speed <= 21);
        last = speed;
    }
    trip_close(trip);
}

static Tree tree_at(Trip trip, double seconds) {
    const LayerDef *layer = scene_at(trip, seconds)->layers.items;
    Tree tree = {0};
    weald_error error;
    assert_done(tree_build(&tree, layer->tree, &error), error);
    return tree;
}

/* The farthest that any vertex has moved, m. */
static double greatest_move(const Tree *from, const Tree *to) {
    double most = 0.0;
    for (int i = 0; i < TREE_LEVEL_COUNT * WEALD_PART_COUNT; i++) {
        const TreePart *a = &from->levels[i / WEALD_PART_COUNT].parts[i % WEALD_PART_COUNT];
        const TreePart *b = &to->levels[i / WEALD_PART_COUNT].parts[i % WEALD_PART_COUNT];
        assert_int_equal(a->vertices.count, b->vertices.count);
        for (size_t k = 0; k < a->vertices.count; k++) {
            const Vec3 move = vec3_sub(vertex_position(&a->vertices.items[k]),
                                       vertex_position(&b->vertices.items[k]));
            most = MAX(most, vec3_length(move));
        }
    }
    return most;
}

TEST(a_tree_whose_age_is_keyed_grows_smoothly_into_the_tree_of_the_last_age) {
    const Trip trip =
        trip_open("\"layers\": {\"a\": {\"tree\": {\"extends\": \"maple\", \"detail\": 0.3}, "
                  "\"at\": [[0, 0]]}}," KEYS("{\"set\": {\"layers.a.tree.age\": 0}}, {\"time\": "
                                             "10, \"set\": {\"layers.a.tree.age\": 0.5}}"));
    const Tree *mature = trip.world->layers[0].trees;
    for (int seconds = 0; seconds <= 10; seconds += 2) {
        Tree now = tree_at(trip, seconds);
        Tree next = tree_at(trip, seconds + FRAME);
        assert_between(greatest_move(&now, &next), 0, 0.01 * mature->high.y);
        assert_near(now.high.y / mature->high.y, tree_size_when_young(0.05 * seconds), 0.06);
        assert_true(seconds < 10 || greatest_move(&now, mature) == 0.0);
        tree_release(&now);
        tree_release(&next);
    }
    tour_restore_scene(trip.tour);
    assert_false(is_set(((const LayerDef *)trip.tour->scene.layers.items)->tree->final_age));
    trip_close(trip);
}

TEST(the_air_moves_at_the_speed_that_the_tour_gives) {
    const Trip trip = trip_open(
        LAWN "," TOUR("\"loop\": true, \"keys\": [{\"set\": {\"wind.speed\": 2}},"
                      "{\"set\": {\"wind.speed\": 12}}, {\"set\": {\"wind.speed\": 2}}]"));
    Point last = {0};
    for (int frame = 0; frame < 700; frame++) {
        const double seconds = 1000 + frame * FRAME;
        const double speed = trip.world->def.wind.speed = scene_at(trip, seconds)->wind.speed;
        tour_settle_world(trip.tour, trip.world, seconds);
        const Point travel = wind_state(&trip.world->wind, seconds).travel;
        assert_true(frame == 0 || fabs(point_distance(travel, last) / FRAME - speed) < 0.1);
        last = travel;
    }
    trip_close(trip);
}

static void assert_refused(const char *text, const char *message) {
    MemoryFiles disk = {.files = {{"scene.json", text}}};
    weald_source *source = try_source(&disk);
    World *world = source ? weald_world_create(source, 1, &disk.error) : NULL;
    assert_true(!world || !weald_world_check_tour(world, "t", &disk.error));
    assert_contains(disk.error.message, message);
    world_destroy(world);
    weald_source_destroy(source);
}

TEST(a_bad_tour_is_refused_with_its_cause) {
    static const char *const cases[][2] = {
        {SCENE(KEYS("{\"set\": {\"wind.sped\": 1}}")),
         "no setting wind.sped; the nearest key is speed"},
        {SCENE(KEYS("{}, {\"set\": {\"wind.speed\": 99}}")),
         "scene.json:1: tours.t.keys.1.set.wind.speed is 99; expected 0 to 40 m/s"},
        {SCENE(KEYS("{\"set\": {\"grass.tipColor\": 1}}")), "grass.tipColor is not a number"},
        {SCENE(KEYS("{\"set\": {\"wind\": 1}}")), "\"wind\" is not a number"},
        {SCENE(KEYS("{\"set\": {\"layers.a.scale\": 1}}")), "name one, from .0 to .1"},
        {SCENE(KEYS("{\"set\": {\"layers.a.height\": 1}}")), "the scene has no layers.a"},
        {SCENE(KEYS("{\"set\": {\"camera.fov\": 30}}")), "cannot set camera.fov"},
        {SCENE(KEYS("{\"time\": 4}, {\"time\": 3}")),
         "keys.1: its time is 3; expected 4 s or later"},
        {SCENE(KEYS("{\"view\": \"gone\"}")), "tours.t.keys.0: there is no view \"gone\""},
        {SCENE(KEYS("{\"eye\": [0, 9, 0], \"target\": [0, 9, 0]}")), "are one place"},
        {SCENE(KEYS("{\"eye\": [0, 9, 0], \"subject\": \"elm\"}")), "its subject is \"elm\""},
        {SCENE(KEYS("3")), "tours.t.keys.0 is 3; expected an object"},
        {SCENE(TOUR("\"keys\": {\"first\": {}}")), "expected an index, 0 to 0"},
        {SCENE(KEYS("")), "has no keys"},
        {SCENE("\"tours\": {\"u\": {}}"), "there is no tour \"t\"; expected one of: u"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(cases[i][0], cases[i][1]);
    }
}

TEST(keys_are_changed_added_and_removed_by_index) {
    MemoryFiles disk = {.files = {{"scene.json", SCENE(KEYS("{\"time\": 1}, {\"time\": 2}"))}}};
    weald_source *source = open_source(&disk);
    must_set(source, "tours.t.keys.2.time=7");
    must_set(source, "tours.t.keys.0=null");
    must_set(source, "tours.t.keys.1.set.wind.speed=9");
    World *world = weald_world_create(source, 1, &disk.error);
    assert_done(world, disk.error);
    assert_true(weald_world_tour(world, 0).seconds == 7);
    assert_null(weald_world_tour(world, 1).name);
    const TourKeyDef *keys = ((const TourDef *)world->def.tours.items)->keys.items;
    const PathNumber *number = keys[1].set.items;
    assert_true(keys[0].time == 2 && number->value == 9);
    assert_string_equal(number->path, "wind.speed");
    world_destroy(world);
    weald_source_destroy(source);
}

TEST(a_view_plays_a_tour_gives_up_the_camera_and_stops) {
    MemoryFiles disk = {
        .files = {
            {"scene.json",
             SCENE(LAWN "," TOUR("\"showPlayer\": false, \"keys\": [{\"view\": \"high\", \"set\": "
                                 "{\"wind.speed\": 10}}, {\"set\": {\"wind.speed\": 20}}]"))}}};
    weald_source *source = open_source(&disk);
    weald_view_def def = weald_view_default_def();
    def.quality = WEALD_QUALITY_LOW;
    CameraRig rig = {.headless = open_headless()};
    rig.view = weald_view_grow(source, 1, &def, &rig.world, &disk.error);
    assert_done(rig.view, disk.error);
    const weald_target target = headless_target(rig.headless);

    assert_done(weald_view_play_tour(rig.view, rig.world, "t", &disk.error), disk.error);
    assert_done(weald_view_seek(rig.view, 2.5, &disk.error), disk.error);
    assert_near(weald_world_wind_setting(rig.world).speed, 15, 1e-6);
    assert_true(weald_view_camera(rig.view).eye[1] == 20);
    assert_int_equal(weald_view_player_kind(rig.view), WEALD_PLAYER_NONE);

    must_set(source, "views.high.eye=[9, 25, 9]");
    assert_done(weald_view_update(rig.view, rig.world, source, &disk.error), disk.error);
    assert_done(weald_view_prepare(rig.view, 0.05, &target, &disk.error), disk.error);
    assert_near(weald_world_wind_setting(rig.world).speed, 15.1, 1e-6);
    assert_true(weald_view_camera(rig.view).eye[1] == 25);

    weald_view_event(rig.view, &(weald_event){.kind = WEALD_EVENT_ZOOM, .y = 1});
    assert_done(weald_view_prepare(rig.view, 0.05, &target, &disk.error), disk.error);
    assert_int_equal(weald_view_player_kind(rig.view), WEALD_PLAYER_WALKER);
    const double height = weald_view_camera(rig.view).eye[1];
    assert_true(height < 25 && height > 24); /* it glides away */

    assert_done(weald_view_play_tour(rig.view, rig.world, NULL, &disk.error), disk.error);
    assert_null(weald_view_tour(rig.view).name);
    assert_true(weald_world_wind_setting(rig.world).speed == 4);
    rig_close(&rig);
    weald_source_destroy(source);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_camera_passes_through_its_keys),
        cmocka_unit_test(four_keys_circle_a_target_and_loop_without_a_seam),
        cmocka_unit_test(turning_right_round_takes_its_time),
        cmocka_unit_test(it_keeps_out_of_trunks_and_the_ground_without_a_jolt),
        cmocka_unit_test(it_passes_a_trunk_that_it_meets_head_on),
        cmocka_unit_test(numbers_pass_through_their_keys_and_never_overshoot),
        cmocka_unit_test(a_tree_whose_age_is_keyed_grows_smoothly_into_the_tree_of_the_last_age),
        cmocka_unit_test(the_air_moves_at_the_speed_that_the_tour_gives),
        cmocka_unit_test(a_bad_tour_is_refused_with_its_cause),
        cmocka_unit_test(keys_are_changed_added_and_removed_by_index),
        cmocka_unit_test(a_view_plays_a_tour_gives_up_the_camera_and_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
