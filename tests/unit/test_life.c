#include "base/hash.h"
#include "life/life.h"
#include "life/player/girl/girl.h"
#include "walks.h"

static weald_error error;

static Life *must_create(const World *world) {
    Life *life = life_create(world, &error);
    assert_non_null(life);
    return life;
}

static const LifePose *seek(Life *life, double seconds) {
    assert_true(life_seek(life, seconds, &error));
    return life_pose(life);
}

static void assert_same_pose(const LifePose *a, const LifePose *b, double tolerance) {
    assert_same_place(a->player, b->player, tolerance);
    assert_same_place(a->focus, b->focus, tolerance);
    assert_same_place(a->goal, b->goal, tolerance);
    assert_near(a->ring_progress, b->ring_progress, tolerance);
    for (size_t i = 0; i < a->bodies->vertices.count; i++) {
        assert_same_place(to_dvec3(a->bodies->vertices.items[i].position),
                          to_dvec3(b->bodies->vertices.items[i].position), tolerance);
    }
}

TEST(a_walk_is_the_same_at_any_frame_rate) {
    World *world = MEADOW(GREAT_TREES, "player.goto=[-18, 1]");
    Life *sought = must_create(world);
    const int rates[] = {20, 30, 60, 144, 1000};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        Life *life = must_create(world);
        for (int frame = 0; frame < rates[i] * 9 / 2; frame++) {
            assert_true(life_advance(life, 1.0 / rates[i], &error));
        }
        assert_same_pose(life_pose(life), seek(sought, 4.5), 1e-5);
        assert_between(life_pose(life)->player.x, -12, -8);
        life_destroy(life);
    }
    life_destroy(sought);
    world_destroy(world);
}

TEST(a_seek_does_not_depend_on_what_came_before) {
    World *world = MEADOW(DENSE_WOODS, "player.goto=[-60, 20]");
    Life *used = must_create(world);
    Rng rng = {1};
    for (int i = 0; i < 12; i++) {
        if (i % 3 == 1) {
            life_send_player(used, (Point){-5, -30});
        } else if (i % 3 == 2) {
            life_control_player(used, &(Controls){.steering = {-1, 0}});
        }
        assert_true(life_advance(used, rng_range(&rng, 0, 8), &error));
        const double seconds = i == 0 ? 0 : rng_range(&rng, 0, 40);
        Life *fresh = must_create(world);
        assert_same_pose(seek(used, seconds), seek(fresh, seconds), 0);
        life_destroy(fresh);
    }
    life_destroy(used);
    world_destroy(world);
}

/* Replaying either of these from the start would take days. */
TEST(a_late_time_is_reached_without_a_replay) {
    World *world = MEADOW("player.goto=[-4, -12]");
    Life *life = must_create(world);
    assert_near(seek(life, 1e9)->player.z, -12, 1e-9);
    assert_false(life_seek(life, -1, &error));
    assert_false(life_seek(life, NAN, &error));
    assert_contains(error.message, "expected 0 to 1000000000 s");
    life_destroy(life);
    world_destroy(world);

    world = MEADOW("terrain.size=0", "player.range=0", "player.goto=[-1e6, 5]");
    life = must_create(world);
    assert_near(seek(life, 1e9)->player.x, -2.6 * 3600, 50);
    life_destroy(life);
    world_destroy(world);
}

TEST(she_moves_evenly_between_steps) {
    World *world = MEADOW("player.goto=[0, -20]");
    Life *life = must_create(world);
    const double dt = 1.0 / 144;
    for (int frame = 0; frame < 100; frame++) {
        const double before = seek(life, 2 + frame * dt)->player.z;
        assert_near((before - seek(life, 2 + (frame + 1) * dt)->player.z) / dt, 2.6, 1e-6);
    }
    life_destroy(life);
    world_destroy(world);
}

TEST(the_ring_marks_her_true_goal_and_fades_in_its_time) {
    World *world = MEADOW("seed=1");
    Life *life = must_create(world);
    assert_true(life_pose(life)->ring_progress >= 1);
    seek(life, 2);
    life_send_player(life, (Point){9, -5});
    assert_near(life_pose(life)->ring_progress, 0, 0);
    assert_true(life_advance(life, 0.45, &error));
    assert_near(life_pose(life)->ring_progress, 0.5, 1e-9);
    const DVec3 ring = life_pose(life)->goal;
    assert_true(life_advance(life, 20, &error));
    assert_same_place(life_pose(life)->player, ring, 1e-9);
    life_destroy(life);
    world_destroy(world);
}

TEST(a_scene_without_a_player_has_no_bodies) {
    World *world = MEADOW("player.kind=none");
    Life *life = must_create(world);
    life_send_player(life, (Point){1, 1});
    life_control_player(life, &(Controls){.steering = {1, 0}});
    assert_false(seek(life, 3)->has_player);
    assert_int_equal(life_pose(life)->bodies->indices.count, 0);
    assert_true(life_pose(life)->ring_progress >= 1);
    life_destroy(life);
    world_destroy(world);
}

/* Those of a hidden body have no size. */
static size_t shown_triangles(const Shape *bodies) {
    size_t count = 0;
    for (size_t i = 0; i < bodies->indices.count; i += 3) {
        count += vec3_length(bodies->vertices.items[bodies->indices.items[i]].position) > 0;
    }
    return count;
}

TEST(she_is_a_small_girl_who_stirs_at_rest) {
    World *world = MEADOW("terrain.kind=flat", "player.start=[-20, 0]", "wind.speed=0");
    Life *life = must_create(world);
    const Shape *body = life_pose(life)->bodies;
    assert_in_range(shown_triangles(body), 5000, 7000);
    float lowest = INFINITY;
    size_t crown = 0;
    for (size_t i = 0; i < body->vertices.count; i++) {
        const ShapeVertex *vertex = &body->vertices.items[i];
        assert_between(vec3_length(vertex->normal), 0.01, 1.01);
        lowest = MIN(lowest, vertex->position.y);
        crown = vertex->position.y > body->vertices.items[crown].position.y ? i : crown;
    }
    const Vec3 before = body->vertices.items[crown].position;
    assert_near(lowest, 0, 1e-3);
    assert_near(before.y, 1.23, 0.02);
    const Vec3 after = seek(life, 1)->bodies->vertices.items[crown].position;
    assert_between(vec3_length(vec3_sub(after, before)), 1e-3, 0.03);
    life_destroy(life);
    world_destroy(world);
}

/* Her gait and bones, step by step. */
typedef struct Stroll {
    const World *world;
    Walker walker;
    Gait gait;
    DVec3 toes[SIDE_COUNT];
    bool was_down[SIDE_COUNT];
    DVec3 head;
    int planted_steps;
} Stroll;

static DVec3 posed(const Bone *bone, DVec3 origin, Vec3 point) {
    return dvec3_add(origin, to_dvec3(bone_point(bone, point)));
}

static void check_leg(Stroll *stroll, const Bone *bones, DVec3 origin, Side side) {
    const Bone *leg = bones + side * BONES_A_SIDE;
    const float x = (float)side_sign(side) * LEG_X;
    const Vec3 hip = vec3(x, HIP_Y, 0);
    const Vec3 ankle = vec3(x, ANKLE_Y, 0);
    assert_same_place(posed(&leg[BONE_THIGH], origin, hip), posed(&bones[BONE_HIPS], origin, hip),
                      1e-3);
    assert_same_place(posed(&leg[BONE_SHIN], origin, ankle), posed(&leg[BONE_FOOT], origin, ankle),
                      1e-3);

    const DVec3 toe = posed(&leg[BONE_FOOT], origin, vec3(x, 0, TOE_Z));
    const double height = toe.y - ground_height(&stroll->world->ground, toe.x, toe.z);
    const bool is_down = !stroll->gait.in_air[side];
    assert_between(height, -0.005, is_down ? 0.005 : 0.35);
    if (is_down && stroll->was_down[side]) {
        assert_same_place(toe, stroll->toes[side], 1e-3);
        stroll->planted_steps++;
    }
    stroll->toes[side] = toe;
    stroll->was_down[side] = is_down;
}

static void stroll_on(Stroll *stroll, int steps) {
    for (int i = 0; i < steps; i++) {
        assert_true(walker_step(&stroll->walker, &error));
        gait_step(&stroll->gait, &stroll->walker);
        const Point at = stroll->walker.position;
        const DVec3 origin = {at.x, ground_height(&stroll->world->ground, at.x, at.z), at.z};
        Bone bones[GIRL_BONE_COUNT];
        girl_pose(stroll->world, &stroll->gait.gait_pose, origin, 0, bones);
        check_leg(stroll, bones, origin, SIDE_LEFT);
        check_leg(stroll, bones, origin, SIDE_RIGHT);

        const DVec3 head = to_dvec3(bone_point(&bones[BONE_HEAD], vec3(0, HEAD_Y, 0)));
        assert_between(head.y, HEAD_Y - 0.2, HEAD_Y + 0.02);
        assert_same_place(head, stroll->head, 0.06);
        stroll->head = head;
    }
}

static void check_gait(World *world) {
    Stroll stroll = {.world = world, .head = {0, HEAD_Y, 0}};
    assert_true(walker_init(&stroll.walker, world, &error));
    stroll.gait = gait_make(&stroll.walker);
    Rng rng = {7};
    for (int i = 0; i < 120; i++) {
        const Point way = heading_direction(rng_range(&rng, 0, TAU));
        const double distance = 6 * square(rng_unit(&rng));
        walker_steer(&stroll.walker, i % 3 == 0 ? way : (Point){0, 0});
        walker_send(&stroll.walker, point_step(stroll.walker.position, way, distance));
        stroll_on(&stroll, (int)rng_range(&rng, 2, 150));
    }
    stroll_on(&stroll, 20 * LIFE_RATE);
    assert_true(gait_is_still(&stroll.gait));
    assert_true(stroll.planted_steps > 5000);
    walker_release(&stroll.walker);
    world_destroy(world);
}

TEST(planted_feet_rest_on_the_slope_and_never_slide) {
    check_gait(MEADOW(GREAT_TREES));
    check_gait(MEADOW(DENSE_WOODS, "terrain.kind=hills", "terrain.height=8", "terrain.scale=30",
                      "player.start=[-100, 0]"));
    check_gait(MEADOW("player.speed=0.8"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walk_is_the_same_at_any_frame_rate),
        cmocka_unit_test(a_seek_does_not_depend_on_what_came_before),
        cmocka_unit_test(a_late_time_is_reached_without_a_replay),
        cmocka_unit_test(she_moves_evenly_between_steps),
        cmocka_unit_test(the_ring_marks_her_true_goal_and_fades_in_its_time),
        cmocka_unit_test(a_scene_without_a_player_has_no_bodies),
        cmocka_unit_test(she_is_a_small_girl_who_stirs_at_rest),
        cmocka_unit_test(planted_feet_rest_on_the_slope_and_never_slide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
