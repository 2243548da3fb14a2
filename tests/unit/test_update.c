/* Changing the settings of a running view. */
#include "camera_rig.h"

#include "base/hash.h"
#include "life/life.h"
#include "settings/compare.h"

#define GLADE                                                                                      \
    "{\"weald\": 1, \"kind\": \"scene\", \"terrain\": {\"size\": 120},"                            \
    "\"stream\": {\"enabled\": true, \"x\": 14}, \"grass\": {\"density\": 6, \"width\": 0.1},"     \
    "\"life\": {\"leaves\": 6, \"butterflies\": 4, \"fish\": 2}, \"sky\": {\"clouds\": 0.6},"      \
    "\"player\": {\"kind\": \"walker\", \"start\": [0, 0]},"                                       \
    "\"layers\": {\"a\": {\"tree\": " TWIG ", \"at\": [[-3, 12]]},"                                \
    "\"b\": {\"tree\": " TWIG ", \"density\": 0.01, \"variants\": 2},"                             \
    "\"c\": {\"prop\": \"rock\", \"density\": 0.03, \"variants\": 1}}}"

#define FRAME (1.0 / 60)
#define LATE 86400.0 /* s */

typedef struct Session {
    MemoryFiles disk;
    weald_source *source;
    CameraRig rig;
} Session;

static CameraRig show(const weald_source *source, Headless *headless) {
    weald_error error;
    weald_view_def def = weald_view_default_def();
    def.quality = WEALD_QUALITY_LOW;
    CameraRig rig = {.headless = headless, .world = weald_world_create(source, 3, &error)};
    assert_done(rig.world, error);
    rig.view = weald_view_create(rig.world, &def, &error);
    assert_done(rig.view, error);
    return rig;
}

static void session_open(Session *session) {
    session->disk = (MemoryFiles){.files = {{"glade.json", GLADE}}};
    session->source = open_source(&session->disk);
    session->rig = show(session->source, open_headless());
}

static void session_close(Session *session) {
    rig_close(&session->rig);
    weald_source_destroy(session->source);
}

static bool try_change(Session *session, const char *assignment) {
    must_set(session->source, assignment);
    return weald_view_update(session->rig.view, session->rig.world, session->source,
                             &session->disk.error);
}

static void change(Session *session, const char *assignment) {
    assert_done(try_change(session, assignment), session->disk.error);
}

static Photo fresh_photo(const Session *session, double seconds) {
    const CameraRig rig = show(session->source, session->rig.headless);
    const Photo photo = rig_shoot(&rig, seconds);
    weald_view_destroy(rig.view);
    world_destroy(rig.world);
    return photo;
}

/* The groups come in an order chosen by chance. Each costs a fresh view, so they are few; those
 * that make little again are kept apart from those that would hide what they wrongly kept. */
static const char *const changes[][5] = {
    {"grass.height=0.9", "grass.width=0.2", "picture.exposure=0.5", "wind.speed=9",
     "stream.speed=2"},
    {"sun.azimuth=20", "sky.clouds=0.9", "life.butterflies=20", "stream.color=#802010"},
    {"grass.density=14", "grass.tipColor=#c0a040", "layers.b.tree.leaves.tint=#ff4020"},
    {"layers.b.tree.leaves.size=4", "layers.a.tree.leaves.type=pine", "layers.b.density=0.03",
     "layers.c.color=#ff0000"},
    {"layers.a=null", "layers.a={\"tree\": " TWIG ", \"at\": [[2, 9]], \"variants\": 2}",
     "terrain.height=14"},
    {"terrain.size=90", "terrain.heightmap=downs-copses", "layers.b.mask=downs-paths",
     "grass.mask=downs-copses", "grass.soilColor=#a03020"},
    {"seed=7", "camera.fov=70", "player.start=[-4,3]"},
};

TEST(an_updated_view_draws_what_a_fresh_one_does) {
    Session session;
    session_open(&session);
    size_t order[COUNT_OF(changes)] = {0};
    Rng rng = {5};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        const size_t other = rng_hash(&rng) % (i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    Photo before = rig_shoot(&session.rig, 3.0);
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        const char *const *group = changes[order[i]];
        rig_run_on(&session.rig, 0.0); /* sets workers making tiles */
        for (size_t k = 0; k < COUNT_OF(changes[0]) && group[k]; k++) {
            change(&session, group[k]);
        }
        const Photo updated = rig_shoot(&session.rig, 3.0);
        const Photo fresh = fresh_photo(&session, 3.0);
        if (memcmp(updated.pixels, fresh.pixels, sizeof fresh.pixels) != 0) {
            fail_msg("after %s, %g of it differs", group[0], photo_change(&updated, &fresh, 0));
        }
        assert_int_equal(updated.report.world.trees, fresh.report.world.trees);
        assert_true(photo_change(&before, &updated, 0.0) > 0.0);
        before = updated;
    }
    session_close(&session);
}

TEST(a_still_can_show_what_earlier_settings_have_left) {
    Session session;
    session_open(&session);
    change(&session, "season=2.4");
    change(&session, "weather.rain=1");
    rig_shoot(&session.rig, 3.0);
    change(&session, "season=1");       /* the leaves keep their seasonal programs */
    change(&session, "weather.rain=0"); /* and the rain takes a while to stop */
    const weald_target target = headless_target(session.rig.headless);
    assert_done(weald_view_still(session.rig.view, 2, &target, &session.disk.error),
                session.disk.error);
    session_close(&session);
}

TEST(only_what_changed_is_grown_again) {
    Session session;
    session_open(&session);
    const World *world = session.rig.world;
    const Layer a = world->layers[0];
    const Layer b = world->layers[1];
    const Layer c = world->layers[2];
    const int mesh = SLOT_FIRST_VARIANT;
    assert_ptr_equal(a.skin.leaves.pixels, b.skin.leaves.pixels); /* they are of one species */
    change(&session, "layers.b.density=0.02");
    change(&session, "layers.b.tree.bark.tint=#804020");
    change(&session, "terrain.height=9");
    assert_ptr_equal(world->layers[1].assets[mesh], b.assets[mesh]);

    change(&session, "layers.b.tree.seed=99");
    assert_ptr_not_equal(world->layers[1].assets[mesh], b.assets[mesh]);
    assert_ptr_equal(world->layers[1].skin.bark.pixels, b.skin.bark.pixels);
    change(&session, "layers.b.tree.bark.type=birch");
    assert_ptr_not_equal(world->layers[1].skin.bark.pixels, b.skin.bark.pixels);
    assert_ptr_equal(world->layers[1].skin.leaves.pixels, b.skin.leaves.pixels);

    assert_ptr_equal(world->layers[0].assets[mesh], a.assets[mesh]);
    assert_ptr_equal(world->layers[0].skin.leaves.pixels, a.skin.leaves.pixels);
    assert_ptr_equal(world->layers[2].assets[mesh], c.assets[mesh]);
    session_close(&session);
}

TEST(after_a_failure_the_last_good_world_goes_on) {
    Session session;
    session_open(&session);
    rig_shoot(&session.rig, 3.0);
    const Photo before = rig_run_on(&session.rig, 0.0);
    must_set(session.source, "sun.azimuth=20");
    must_set(session.source, "layers.a.tree.seed=4");
    assert_false(try_change(&session, "layers.c.scale=[2,1]")); /* the world refuses this */
    assert_non_null(strstr(session.disk.error.message, "glade.json: layers.c.scale"));
    must_set(session.source, "layers.c.scale=[1,2]");
    assert_false(try_change(&session, "life.leavesFrom=nothing")); /* and only the view this */
    assert_non_null(strstr(session.disk.error.message, "glade.json: life.leavesFrom"));
    const Photo after = rig_run_on(&session.rig, 0.0);
    assert_memory_equal(before.pixels, after.pixels, sizeof after.pixels);
    change(&session, "life.leavesFrom=b");
    session_close(&session);
}

TEST(nothing_jumps_when_the_wind_changes_after_a_day) {
    Session session;
    session_open(&session);
    const Photo first = rig_shoot(&session.rig, LATE);
    const Photo second = rig_run_on(&session.rig, FRAME);
    const double usual = photo_change(&first, &second, 4.0);
    assert_true(usual > 0.0);

    must_set(session.source, "stream.speed=3");
    change(&session, "wind={\"speed\": 25, \"direction\": 250, \"gust\": 0.1, \"strength\": 2}");
    const Photo at_once = rig_run_on(&session.rig, 0.0);
    assert_true(photo_change(&second, &at_once, 4.0) < 0.001);
    const Photo third = rig_run_on(&session.rig, FRAME);
    assert_true(photo_change(&second, &third, 4.0) <= 1.2 * usual);

    double velocity[2];
    weald_world_wind(session.rig.world, 0, 0, LATE + 2, velocity);
    assert_near(velocity[0], 25 * sin(radians(250)), 3.0);
    session_close(&session);
}

static double gap(const double a[3], const double b[3]) {
    return hypot(a[0] - b[0], a[2] - b[2]);
}

TEST(time_the_camera_and_the_player_carry_on) {
    Session session;
    session_open(&session);
    change(&session, "player.goto=[-5,-4]");
    rig_shoot(&session.rig, 20.0);
    weald_view_event(session.rig.view, &(weald_event){.kind = WEALD_EVENT_ZOOM, .y = -3});
    const weald_view_report before = rig_run_on(&session.rig, 0.05).report;
    change(&session, "life.fish=1");
    weald_view_report after = rig_run_on(&session.rig, 0.0).report;
    assert_true(after.seconds == before.seconds);
    assert_near(gap(after.player, before.player), 0, 1e-9);
    assert_near(gap(after.eye, before.eye), 0, 1e-9);

    change(&session, "layers.a.at=[[-5,-4]]"); /* where she stands */
    after = rig_run_on(&session.rig, 0.0).report;
    assert_between(gap(after.player, before.player), 0.25, 1.5);

    change(&session, "player.start=[-9,6]");
    after = rig_run_on(&session.rig, 0.0).report;
    assert_true(after.seconds == before.seconds);
    assert_near(gap(after.player, (double[]){-9, 0, 6}), 0, 0.5);

    change(&session, "camera.eye=[30,20,30]");
    assert_true(rig_run_on(&session.rig, 0.0).report.eye[1] == 20);
    session_close(&session);
}

TEST(birds_fly_on_and_new_ones_do_not_hurry_the_player) {
    World *world = grow_scene("\"life\": {\"birds\": 12}, \"player\": {\"kind\": \"walker\"}");
    World *busier = grow_scene("\"life\": {\"birds\": 30}, \"player\": {\"kind\": \"walker\"}");
    weald_error error;
    Life *lives[] = {life_create(world, &error), life_create(world, &error),
                     life_create(busier, &error)};
    assert_done(life_seek(lives[0], 100.0, &error), error);
    life_send_player(lives[0], (Point){0, 20});
    life_carry_on(lives[1], lives[0], true);
    life_carry_on(lives[2], lives[0], true);
    const Shape *before = life_pose(lives[0])->bodies;
    assert_memory_equal(life_pose(lives[1])->bodies->vertices.items, before->vertices.items,
                        before->vertices.count * sizeof(ShapeVertex));
    assert_done(life_advance(lives[2], 1.0, &error), error);
    assert_between(life_pose(lives[2])->player.z, 1.0, 2.6);
    for (size_t i = 0; i < COUNT_OF(lives); i++) {
        life_destroy(lives[i]);
    }
    world_destroy(busier);
    world_destroy(world);
}

TEST(a_setting_that_nobody_listed_takes_the_last_effect) {
    const ParamEffect effects[] = {{"wind.gus", 1}, {"layers.*.at", 2}, {"wind", 4}, {"", 8}};
    const struct {
        const char *assignment;
        unsigned bits;
    } cases[] = {{"seed=1", 0},
                 {"wind.gust=0", 4},
                 {"layers.a.at=[[-3,13]]", 2},
                 {"layers.a.height=3", 8},
                 {"layers.c=null", 8},
                 {"layers.b.tree.seed=3", 8}};
    MemoryFiles disk = {.files = {{"glade.json", GLADE}}};
    weald_source *before = open_source(&disk);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        weald_source *after = open_source(&disk);
        must_set(after, cases[i].assignment);
        assert_int_equal(params_compare(&scene_table, &before->scene, &after->scene, effects),
                         cases[i].bits);
        weald_source_destroy(after);
    }
    weald_source_destroy(before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_updated_view_draws_what_a_fresh_one_does),
        cmocka_unit_test(a_still_can_show_what_earlier_settings_have_left),
        cmocka_unit_test(only_what_changed_is_grown_again),
        cmocka_unit_test(after_a_failure_the_last_good_world_goes_on),
        cmocka_unit_test(nothing_jumps_when_the_wind_changes_after_a_day),
        cmocka_unit_test(time_the_camera_and_the_player_carry_on),
        cmocka_unit_test(birds_fly_on_and_new_ones_do_not_hurry_the_player),
        cmocka_unit_test(a_setting_that_nobody_listed_takes_the_last_effect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
