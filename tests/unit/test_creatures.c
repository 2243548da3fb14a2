#include "life/life.h"
#include "walks.h"

#define FRAME (1.0 / 60)
#define DAY 86400.0
#define ALONE "player.kind=none"
#define LEAFY                                                                                      \
    "layers.t.tree={\"growth\": \"ez-tree-2\", \"height\": 8, \"branch\": {\"levels\": 1}}"
#define EVERYTHING                                                                                 \
    LEAFY, "layers.t.at=[[0, 5]]", "life.fish=4", "life.butterflies=3", "life.leaves=9"

static weald_error error;

typedef struct Scene {
    World *world;
    Life *life;
} Scene;

/* Takes over the world. */
static Scene begin(World *world) {
    const Scene scene = {world, life_create(world, &error)};
    assert_non_null(scene.life);
    return scene;
}

static void end(Scene scene) {
    life_destroy(scene.life);
    world_destroy(scene.world);
}

static const LifePose *seek(Scene scene, double seconds) {
    assert_true(life_seek(scene.life, seconds, &error));
    return life_pose(scene.life);
}

static DVec3 vertex_at(const LifePose *pose, size_t index) {
    return dvec3_add(pose->origin, to_dvec3(pose->bodies->vertices.items[index].position));
}

/* Of the vertices from `first` to the last. */
static DVec3 middle_of(const LifePose *pose, size_t first) {
    const size_t count = pose->bodies->vertices.count - first;
    DVec3 sum = {0, 0, 0};
    for (size_t i = 0; i < count; i++) {
        sum = dvec3_step(sum, vertex_at(pose, first + i), 1.0 / (double)count);
    }
    return sum;
}

static double size_of(const LifePose *pose) {
    return dvec3_length(dvec3_sub(vertex_at(pose, 0), middle_of(pose, 0)));
}

static double surface_under(const World *world, DVec3 place) {
    const double land = ground_height(&world->ground, place.x, place.z);
    return MAX(land, world->ground.still_level);
}

TEST(a_moment_is_the_same_however_it_is_reached) {
    const Scene scene = begin(MEADOW(EVERYTHING, "player.goto=[9, 1]"));
    const LifePose *sought = seek(scene, 2.5);
    assert_int_equal(sought->fish, 4);
    assert_int_equal(sought->butterflies, 3);
    const int rates[] = {20, 60, 144};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        const Scene run = {scene.world, life_create(scene.world, &error)};
        life_send_player(run.life, (Point){-9, 9});
        assert_true(life_advance(run.life, 3, &error));
        seek(run, DAY);
        seek(run, 0);
        for (int frame = 0; frame < rates[i] * 5 / 2; frame++) {
            assert_true(life_advance(run.life, 1.0 / rates[i], &error));
        }
        for (size_t k = 0; k < sought->bodies->vertices.count; k++) {
            assert_same_place(vertex_at(life_pose(run.life), k), vertex_at(sought, k), 1e-4);
        }
        life_destroy(run.life);
    }
    end(scene);
}

/* The last vertex belongs to the one creature. Only what has no size may jump. */
static void check_continuous(World *world, double from, double seconds, double top_speed) {
    const Scene scene = begin(world);
    const size_t last = seek(scene, from)->bodies->vertices.count - 1;
    DVec3 before = vertex_at(life_pose(scene.life), last);
    double travelled = 0;
    for (int frame = 0; frame < seconds / FRAME; frame++) {
        assert_true(life_advance(scene.life, FRAME, &error));
        const LifePose *pose = life_pose(scene.life);
        const DVec3 now = vertex_at(pose, last);
        if (dvec3_length(dvec3_sub(now, vertex_at(pose, last - 4))) > 1e-4) {
            assert_same_place(now, before, top_speed * FRAME);
            travelled += dvec3_length(dvec3_sub(now, before));
        }
        before = now;
    }
    assert_true(travelled > 0.1 * seconds);
    end(scene);
}

TEST(nothing_jumps_from_frame_to_frame) {
    const double starts[] = {0, DAY, 1e9 - 100};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        check_continuous(MEADOW(ALONE, "life.fish=1"), starts[i], 50, 5);
        check_continuous(MEADOW(ALONE, "life.butterflies=1"), starts[i], 30, 7);
        check_continuous(MEADOW(ALONE, LEAFY, "layers.t.at=[[3, 0]]", "life.leaves=1"), starts[i],
                         60, 7);
    }
    check_continuous(
        MEADOW("life.fish=1", "player.start=[4, -8]", "player.goto=[5, 8]", "life.home=[0, 0]"), 0,
        8, 4);
}

static void check_fish(World *world) {
    const Scene scene = begin(world);
    const double level = world->ground.still_level;
    GroundMemo memo = {0};
    for (int i = 0; i < 60; i++) {
        const LifePose *pose = seek(scene, 1.37 * i * i);
        for (size_t k = 0; k < pose->bodies->vertices.count; k += 3) {
            const DVec3 at = vertex_at(pose, k);
            assert_between(at.y, ground_spot_near(&world->ground, &memo, at.x, at.z).height, level);
            assert_near(at.z, 0, 9);
        }
    }
    end(scene);
}

TEST(fish_stay_between_the_bed_and_the_surface_near_home) {
    check_fish(MEADOW(ALONE, "life.fish=10"));
    check_fish(MEADOW(ALONE, "life.fish=10", "stream.width=3", "stream.depth=0.3"));
    check_fish(MEADOW(ALONE, "life.fish=10", "stream.width=60", "stream.depth=0.3"));
    check_fish(MEADOW(ALONE, "life.fish=10", "stream.swing=[10, 10]", "stream.speed=0"));
}

TEST(fish_shy_from_her_and_come_back_when_she_leaves) {
    const Scene calm = begin(MEADOW("life.fish=4", "player.start=[-5, 0]"));
    const Scene wary = begin(MEADOW("life.fish=4", "player.start=[-5, 0]"));
    const Scene empty = begin(MEADOW("life.fish=0"));
    const size_t first = seek(empty, 0)->bodies->vertices.count;
    life_send_player(wary.life, (Point){8, 0});
    assert_true(life_advance(wary.life, 8, &error));
    const double gap = middle_of(life_pose(wary.life), first).x - middle_of(seek(calm, 8), first).x;
    assert_between(gap, 0.5, 2);
    life_send_player(wary.life, (Point){-5, 0});
    assert_true(life_advance(wary.life, 8, &error));
    assert_same_place(middle_of(life_pose(wary.life), first), middle_of(seek(calm, 16), first),
                      1e-3);
    end(calm);
    end(wary);
    end(empty);
}

TEST(butterflies_keep_their_height_and_their_home_even_in_a_gale) {
    const Scene scene =
        begin(MEADOW(ALONE, "life.butterflies=6", "life.home=[6, 2]", "wind.speed=30"));
    for (int i = 0; i < 100; i++) {
        const LifePose *pose = seek(scene, 0.77 * i * i);
        for (size_t k = 0; k < pose->bodies->vertices.count; k += 23) {
            const DVec3 at = vertex_at(pose, k);
            assert_between(at.y - surface_under(scene.world, at), 0.8, 2.7);
            assert_between(point_distance((Point){at.x, at.z}, (Point){6, 2}), 0, 8);
        }
    }
    end(scene);
}

TEST(a_leaf_starts_in_the_crown_and_lands_downwind_or_floats_away) {
    const Scene scene = begin(MEADOW(ALONE, LEAFY, "layers.t.at=[[3, 0]]", "life.leaves=1",
                                     "wind.direction=90", "wind.speed=3"));
    const Layer *layer = &scene.world->layers[0];
    const double level = scene.world->ground.still_level;
    DVec3 before = middle_of(seek(scene, 0), 0);
    DVec3 start = before;
    int falls = 0;
    int floating = 0;
    for (int frame = 1; frame < 6000; frame++) {
        const LifePose *pose = seek(scene, 0.05 * frame);
        const DVec3 at = middle_of(pose, 0);
        assert_true(at.y > surface_under(scene.world, at) - 0.02);
        if (at.y > before.y + 0.5) {
            assert_between(size_of(pose), 0, 0.002);
            assert_between(point_distance((Point){at.x, at.z}, (Point){3, 0}), 0, layer->reach);
            assert_between(before.y - surface_under(scene.world, before), 0, 0.02);
            assert_true(falls == 0 || before.x > start.x);
            start = at;
            falls++;
        }
        floating += at.y < level + 0.04 && fabs((at.z - before.z) / 0.05 - 0.5) < 0.01;
        before = at;
    }
    assert_between(falls, 15, 40);
    assert_true(floating > 100);
    end(scene);
}

TEST(leaves_fall_from_a_living_tree_beyond_a_nearer_stump) {
    const Scene scene = begin(
        MEADOW(ALONE, "life.leaves=1", "layers.t.tree={\"branch\": {\"levels\": 1}}",
               "layers.t.density=1e-9", "layers.t.dead=0.5", "layers.t.variants=1",
               "layers.t.at=[{\"x\": 0, \"z\": 0, \"form\": \"stump\"}, {\"x\": -25, \"z\": 0}]"));
    assert_true(seek(scene, 1)->bodies->vertices.count > 0);
    assert_near(middle_of(seek(scene, 1), 0).x, -25, 20);
    end(scene);
}

TEST(what_has_nowhere_to_live_is_left_out) {
    const Scene scene =
        begin(MEADOW(ALONE, "stream.enabled=false", "life.fish=5", "life.leaves=5"));
    assert_int_equal(seek(scene, 1)->fish, 0);
    assert_int_equal(seek(scene, 1)->bodies->vertices.count, 0);
    end(scene);
}

TEST(an_unknown_layer_is_refused) {
    World *world = MEADOW("life.leaves=5", "life.leavesFrom=elms");
    assert_null(life_create(world, &error));
    assert_contains(error.message, "life.leavesFrom is \"elms\"");
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_moment_is_the_same_however_it_is_reached),
        cmocka_unit_test(nothing_jumps_from_frame_to_frame),
        cmocka_unit_test(fish_stay_between_the_bed_and_the_surface_near_home),
        cmocka_unit_test(fish_shy_from_her_and_come_back_when_she_leaves),
        cmocka_unit_test(butterflies_keep_their_height_and_their_home_even_in_a_gale),
        cmocka_unit_test(a_leaf_starts_in_the_crown_and_lands_downwind_or_floats_away),
        cmocka_unit_test(leaves_fall_from_a_living_tree_beyond_a_nearer_stump),
        cmocka_unit_test(what_has_nowhere_to_live_is_left_out),
        cmocka_unit_test(an_unknown_layer_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
