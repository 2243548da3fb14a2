#include "base/hash.h"
#include "land/water/stream.h"
#include "life/player/walker.h"
#include "walks.h"

#define SPEED 2.6
#define GRAZE 0.01 /* m */

static weald_error error;

/* A walker, and the trunks near her, found without her help. */
typedef struct Walk {
    const World *world;
    Walker walker;
    PlantList trunks;
    Point trunks_middle;
    double travelled;
} Walk;

static double across_stream(const World *world, Point place) {
    return stream_offset(&world->ground.stream, place.x, place.z).across;
}

static void list_trunks(Walk *walk, Point middle) {
    const weald_region near = {middle.x - 6, middle.z - 6, middle.x + 6, middle.z + 6};
    walk->trunks.count = 0;
    walk->trunks_middle = middle;
    assert_true(scatter_trees(walk->world, near, &walk->trunks, &error));
}

static double distance_to_bark(Walk *walk, Point place) {
    if (point_distance(place, walk->trunks_middle) > 3) {
        list_trunks(walk, place);
    }
    double nearest = INFINITY;
    for (size_t i = 0; i < walk->trunks.count; i++) {
        const Plant *trunk = &walk->trunks.items[i];
        const double radius = plant_tree(walk->world, trunk)->foot_radius * trunk->scale;
        const Point middle = {trunk->position.x, trunk->position.z};
        nearest = fmin(nearest, point_distance(place, middle) - radius);
    }
    return nearest;
}

static void assert_stands_free(Walk *walk) {
    const World *world = walk->world;
    const Point place = walk->walker.position;
    const double bank = BANK * world->ground.stream.width / 9.2;
    assert_between(fabs(across_stream(world, place)), bank - GRAZE, INFINITY);
    assert_true(ground_height(&world->ground, place.x, place.z) > world->ground.still_level);
    assert_between(distance_to_bark(walk, place), BODY_RADIUS - GRAZE, INFINITY);
    assert_between(fmax(fabs(place.x), fabs(place.z)), 0, ground_bounds(&world->ground).x1);
    if (world->def.player.range > 0) {
        assert_between(point_length(place), 0, world->def.player.range);
    }
}

/* Takes over the world. */
static Walk begin(World *world) {
    Walk walk = {.world = world};
    assert_true(walker_init(&walk.walker, world, &error));
    list_trunks(&walk, walk.walker.position);
    assert_stands_free(&walk);
    return walk;
}

static void end(Walk *walk) {
    free(walk->trunks.items);
    walker_release(&walk->walker);
    world_destroy((World *)walk->world);
}

static void step(Walk *walk) {
    assert_true(walker_step(&walk->walker, &error));
    const double moved = point_length(walk->walker.velocity) * LIFE_STEP;
    assert_between(moved, 0, walk->world->def.player.speed * LIFE_STEP + GRAZE);
    walk->travelled += moved;
    assert_stands_free(walk);
}

static void steer(Walk *walk, Point steering, double seconds) {
    walker_steer(&walk->walker, steering);
    for (int i = 0; i < seconds * LIFE_RATE; i++) {
        step(walk);
    }
    walker_steer(&walk->walker, (Point){0, 0});
}

/* Returns the seconds that she took. */
static double walk_to(Walk *walk, Point goal) {
    walker_send(&walk->walker, goal);
    walk->travelled = 0;
    int steps = 0;
    while (!walker_is_still(&walk->walker)) {
        step(walk);
        assert_true(++steps < 300 * LIFE_RATE);
    }
    return steps * LIFE_STEP;
}

static Point random_place(Rng *rng, Point middle, double reach) {
    const double heading = rng_range(rng, 0, TAU);
    return point_step(middle, heading_direction(heading), reach * sqrt(rng_unit(rng)));
}

static bool is_open_ground(Walk *walk, Point place) {
    const double range = walk->world->def.player.range;
    const double side = copysign(1, across_stream(walk->world, walk->walker.position));
    return side * across_stream(walk->world, place) > walk->walker.obstacles.bank &&
           (range == 0 || point_length(place) < range - GRAZE) &&
           distance_to_bark(walk, place) > BODY_RADIUS;
}

/* Clicks here and there, with spells on the keys between. Every open goal must be reached. */
static void wander(World *world, int walk_count, double reach) {
    Walk walk = begin(world);
    Rng rng = {world->seed};
    int open_count = 0;
    for (int i = 0; i < walk_count; i++) {
        const Point goal = random_place(&rng, walk.walker.position, reach);
        const double straight = point_distance(goal, walk.walker.position);
        const bool is_open = is_open_ground(&walk, goal);
        walk_to(&walk, goal);
        if (is_open) {
            assert_near(point_distance(walk.walker.position, goal), 0, 1e-9);
            assert_between(walk.travelled, straight - 1e-6, 1.6 * straight + 4);
            open_count++;
        }
        for (int spell = 0; spell < i % 3; spell++) {
            const Point way = heading_direction(rng_range(&rng, 0, TAU));
            steer(&walk, way, rng_range(&rng, 0.1, 3));
        }
    }
    assert_true(open_count > walk_count / 5);
    end(&walk);
}

TEST(walks_in_the_meadow_stay_dry_and_arrive) {
    wander(MEADOW(GREAT_TREES), 200, 30);
    wander(MEADOW("player.start=[18, 0]"), 50, 15);
}

TEST(walks_in_dense_woods_miss_every_trunk_and_arrive) {
    wander(MEADOW(DENSE_WOODS), 150, 12);
    wander(MEADOW(DENSE_WOODS, "player.start=[-900000, 900000]", "player.speed=8"), 40, 30);
}

/* Trunks here pen in much of the ground, so not every goal can be reached. */
TEST(walks_in_a_thicket_miss_every_trunk_and_end) {
    Walk walk = begin(MEADOW(DENSE_WOODS, "layers.wood.density=5", "player.start=[-50, 0]"));
    Rng rng = {5};
    for (int i = 0; i < 60; i++) {
        const Point goal = random_place(&rng, walk.walker.position, 10);
        const double before = point_distance(walk.walker.position, goal);
        walk_to(&walk, goal);
        assert_between(point_distance(walk.walker.position, goal), 0, before + 1);
        steer(&walk, heading_direction(rng_range(&rng, 0, TAU)), 2);
    }
    end(&walk);
}

TEST(walks_by_other_streams_stay_dry_and_arrive) {
    wander(MEADOW("stream.width=3", "stream.swing=[10, 4]", "stream.wavelength=[60, 40]"), 60, 20);
    wander(MEADOW("stream.width=30", "stream.x=20"), 40, 20);
}

TEST(a_far_goal_is_reached_without_a_pause) {
    Walk walk = begin(MEADOW(DENSE_WOODS, "layers.wood.density=0.05"));
    const Point goal = {-240, 180};
    const double seconds = walk_to(&walk, goal);
    assert_between(point_distance(walk.walker.position, goal), 0, 1);
    assert_between(seconds, 300 / SPEED, 1.05 * 300 / SPEED);
    end(&walk);
}

TEST(a_goal_in_or_beyond_the_stream_becomes_the_near_bank) {
    Walk walk = begin(MEADOW("player.range=0"));
    for (int z = -40; z <= 40; z += 20) {
        const double beyond[] = {-3, 0, 9, 500};
        for (size_t i = 0; i < COUNT_OF(beyond); i++) {
            walk_to(&walk, (Point){stream_middle(&walk.world->ground.stream, z) + beyond[i], z});
            assert_near(across_stream(walk.world, walk.walker.position), -BANK, 1e-3);
            assert_near(walk.walker.position.z, z, 1 + 0.3 * fabs(beyond[i]));
        }
    }
    end(&walk);
}

TEST(a_goal_out_of_range_or_in_a_trunk_becomes_the_nearest_free_place) {
    Walk walk = begin(MEADOW(GREAT_TREES));
    walk_to(&walk, (Point){0, -1000});
    assert_near(walk.walker.position.z, -26, GRAZE);
    walk_to(&walk, (Point){1e6, 1e6});
    assert_near(point_length(walk.walker.position), 26, GRAZE);
    walk_to(&walk, (Point){-10, 0});
    assert_near(distance_to_bark(&walk, walk.walker.position), BODY_RADIUS, GRAZE);
    end(&walk);

    walk = begin(MEADOW("terrain.size=50", "player.range=0"));
    walk_to(&walk, (Point){-400, 400});
    assert_near(point_distance(walk.walker.position, (Point){-25, 25}), 0, GRAZE);
    end(&walk);
}

TEST(she_goes_round_a_wall_and_stops_outside_a_pen) {
    const char *fence =
        "layers.great.at=[[-8,-6], [-8,-4], [-8,-2], [-8,0], [-8,2], [-8,4], [-8,6],"
        " [-10,2], [-12,2], [-12,0], [-12,-2], [-10,-2]]";
    Walk walk = begin(MEADOW(GREAT_TREES, fence));
    walk_to(&walk, (Point){-16, 0});
    assert_near(point_distance(walk.walker.position, (Point){-16, 0}), 0, 1e-9);
    walk_to(&walk, (Point){-10, 0});
    assert_between(point_distance(walk.walker.position, (Point){-10, 0}), 2, 4.5);
    end(&walk);
}

/* The nook between two trunks opens along none of the directions of the planner's grid. */
TEST(she_finds_her_way_out_of_a_nook_that_keys_took_her_into) {
    const Point inward = heading_direction(radians(22));
    World *world = MEADOW(GREAT_TREES);
    const double apart = world->layers[0].trees[0].foot_radius + BODY_RADIUS - 0.002;
    world_destroy(world);
    const Point nook = {-12, 0};
    const Point left = point_step(nook, left_of(inward), apart);
    const Point right = point_step(nook, left_of(inward), -apart);
    char pair[128];
    snprintf(pair, sizeof pair, "layers.great.at=[[%f, %f], [%f, %f]]", left.x, left.z, right.x,
             right.z);

    Walk walk = begin(MEADOW(GREAT_TREES, pair));
    const Point outside = point_step(nook, inward, -4);
    walk_to(&walk, outside);
    steer(&walk, inward, 4);
    assert_between(point_distance(walk.walker.position, nook), 0, 0.2);
    walk_to(&walk, outside);
    assert_near(point_distance(walk.walker.position, outside), 0, 1e-9);
    end(&walk);
}

TEST(a_start_in_water_or_a_trunk_moves_to_the_nearest_free_place) {
    Walk walk = begin(MEADOW("player.start=[8, 0]"));
    assert_near(across_stream(walk.world, walk.walker.position), -BANK, 1e-3);
    end(&walk);
    walk = begin(MEADOW(GREAT_TREES, "player.start=[-10.3, 0]"));
    assert_between(distance_to_bark(&walk, walk.walker.position), BODY_RADIUS, BODY_RADIUS + 0.2);
    assert_true(walk.walker.position.x < -11);
    end(&walk);
}

TEST(a_start_with_no_room_anywhere_is_an_error) {
    World *world = MEADOW("stream.x=0", "player.range=2");
    Walker walker;
    assert_false(walker_init(&walker, world, &error));
    assert_contains(error.message, "player.start is [0, 0]");
    walker_release(&walker);
    world_destroy(world);
}

TEST(she_eases_in_and_out_of_her_full_speed) {
    Walk walk = begin(MEADOW("player.heading=180"));
    walker_send(&walk.walker, (Point){0, -10});
    double fastest = 0;
    double last = 0;
    while (!walker_is_still(&walk.walker)) {
        step(&walk);
        const double speed = point_length(walk.walker.velocity);
        assert_near(speed, last, 0.3);
        fastest = fmax(fastest, speed);
        last = speed;
    }
    assert_near(fastest, SPEED, 1e-9);
    end(&walk);
}

TEST(a_goal_behind_her_swings_her_round_without_a_jolt) {
    Walk walk = begin(MEADOW("player.start=[-8, -12]"));
    for (int angle = 0; angle < 360; angle += 30) {
        walk_to(&walk, (Point){-8, -16});
        steer(&walk, (Point){0, 1}, 1.5);
        const Point goal = point_step(walk.walker.position, heading_direction(radians(angle)), 3);
        walker_send(&walk.walker, goal);
        while (!walker_is_still(&walk.walker)) {
            const Point before = walk.walker.velocity;
            step(&walk);
            assert_between(point_distance(walk.walker.velocity, before), 0, SPEED / 2);
        }
        assert_near(point_distance(walk.walker.position, goal), 0, 1e-9);
    }
    end(&walk);
}

TEST(she_turns_the_short_way_however_often_she_has_gone_round) {
    Walk walk = begin(MEADOW("player.start=[-8, -12]"));
    for (int turn = 1; turn <= 20; turn++) {
        const double heading = -2.0 * turn;
        walker_steer(&walk.walker, heading_direction(heading));
        for (int i = 0; i < LIFE_RATE; i++) {
            const double before = walk.walker.heading;
            step(&walk);
            assert_between(wrap_angle(walk.walker.heading - before), -0.2, 1e-9);
        }
        assert_near(wrap_angle(walk.walker.heading - heading), 0, 0.01);
    }
    end(&walk);
}

TEST(keys_slide_her_along_the_bank_and_round_a_trunk) {
    Walk walk = begin(MEADOW(GREAT_TREES));
    steer(&walk, point_normalize((Point){1, -1}), 6);
    assert_near(across_stream(walk.world, walk.walker.position), -BANK, 0.2);
    assert_true(walk.walker.position.z < -10);
    walk_to(&walk, (Point){-5, 0.3});
    steer(&walk, (Point){-1, 0}, 6);
    assert_true(walk.walker.position.x < -14);
    end(&walk);
}

TEST(a_key_ends_an_errand) {
    Walk walk = begin(MEADOW("seed=1"));
    walker_send(&walk.walker, (Point){0, -20});
    steer(&walk, (Point){0, 1}, 1);
    steer(&walk, (Point){0, 0}, 1);
    assert_true(walker_is_still(&walk.walker));
    assert_between(walk.walker.position.z, 2, 3);
    end(&walk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walks_in_the_meadow_stay_dry_and_arrive),
        cmocka_unit_test(walks_in_dense_woods_miss_every_trunk_and_arrive),
        cmocka_unit_test(walks_in_a_thicket_miss_every_trunk_and_end),
        cmocka_unit_test(walks_by_other_streams_stay_dry_and_arrive),
        cmocka_unit_test(a_far_goal_is_reached_without_a_pause),
        cmocka_unit_test(a_goal_in_or_beyond_the_stream_becomes_the_near_bank),
        cmocka_unit_test(a_goal_out_of_range_or_in_a_trunk_becomes_the_nearest_free_place),
        cmocka_unit_test(she_goes_round_a_wall_and_stops_outside_a_pen),
        cmocka_unit_test(she_finds_her_way_out_of_a_nook_that_keys_took_her_into),
        cmocka_unit_test(a_start_in_water_or_a_trunk_moves_to_the_nearest_free_place),
        cmocka_unit_test(a_start_with_no_room_anywhere_is_an_error),
        cmocka_unit_test(she_eases_in_and_out_of_her_full_speed),
        cmocka_unit_test(a_goal_behind_her_swings_her_round_without_a_jolt),
        cmocka_unit_test(she_turns_the_short_way_however_often_she_has_gone_round),
        cmocka_unit_test(keys_slide_her_along_the_bank_and_round_a_trunk),
        cmocka_unit_test(a_key_ends_an_errand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
