/* The drone, swapping it with the walker, and both of them among lakes and cliffs. */
#include "app/stage.h"
#include "base/hash.h"
#include "base/region.h"
#include "land/water/water.h"
#include "life/player/drone/flight.h"
#include "walks.h"

#define FAR_OUT 100000.0 /* m */

/* Steep, endless hills, half under water, 100 km out. */
#define LAKELAND                                                                                   \
    "stream.enabled=false", "player.range=0", "player.start=[100000, 100000]",                     \
        "terrain.kind=hills", "terrain.size=0", "terrain.height=90", "terrain.scale=120",          \
        "terrain.lakes=40"
#define POLES "layers.wood.tree=pole.json", "layers.wood.variants=1", "layers.wood.density=0.03"
#define DRONE "player.kind=drone", "wind.speed=9"

static weald_error error;

/* Takes over the world. */
static Stage begin(World *world, const char *view) {
    Stage stage;
    if (!stage_init(&stage, world, &(weald_view_def){.view = view}, &error)) {
        fail_msg("%s", error.message);
    }
    return stage;
}

static void end(Stage *stage) {
    stage_release(stage);
    world_destroy((World *)stage->world);
}

static void run(Stage *stage, double seconds, int rate) {
    for (int frame = 0; frame < seconds * rate; frame++) {
        assert_true(stage_advance(stage, 1.0 / rate, &error));
    }
}

static void send(Stage *stage, weald_event_kind kind, double x, double y) {
    stage_event(stage, &(weald_event){.kind = kind, .x = x, .y = y});
}

static void seek(Stage *stage, double seconds) {
    assert_true(stage_seek(stage, seconds, &error));
}

static DVec3 player(const Stage *stage) {
    return life_pose(stage->life)->player;
}

static double gap(DVec3 a, DVec3 b) {
    return dvec3_length(dvec3_sub(a, b));
}

static double height_of(const Stage *stage, DVec3 place) {
    return place.y - ground_surface(&stage->world->ground, place.x, place.z);
}

static PlantList trees_near(const World *world, DVec3 place, double reach) {
    PlantList trees = {0};
    const weald_region region = region_widen(region_square(place.x, place.z, 0), reach);
    assert_true(scatter_trees(world, region, &trees, &error));
    return trees;
}

/* To the nearest bark at that height, m; 2 if there is none so near. */
static double room_at(const World *world, DVec3 place) {
    double room = 2;
    PlantList trees = trees_near(world, place, 4);
    for (size_t i = 0; i < trees.count; i++) {
        const Plant *plant = &trees.items[i];
        const double top = plant_tree(world, plant)->collider.top.y * plant->scale;
        const double apart = hypot(place.x - plant->position.x, place.z - plant->position.z);
        if (place.y < plant->position.y + top) {
            room = fmin(room, apart - plant_footprint(world, plant).radius);
        }
    }
    free(trees.items);
    return room;
}

TEST(it_hovers_over_the_trees_and_only_the_wind_stirs_it) {
    Stage stage = begin(MEADOW(LAKELAND, POLES, DRONE), NULL);
    const DVec3 start = player(&stage);
    const DVec3 eye = stage_camera(&stage).eye;
    assert_near(height_of(&stage, start), stage.world->layers[0].height + 6, 1e-6);
    const double times[] = {3, 47.5, 86400, 1e9};
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        seek(&stage, times[i]);
        assert_between(gap(player(&stage), start), 0.02, 0.6);
        assert_same_place(stage_camera(&stage).eye, eye, 1e-9);
    }
    end(&stage);

    stage = begin(MEADOW(DRONE, "wind.speed=0", "player.height=3"), NULL);
    seek(&stage, 20);
    assert_same_place(player(&stage), dvec3(0, ground_surface(&stage.world->ground, 0, 0) + 3, 0),
                      1e-9);
    end(&stage);
}

TEST(an_errand_is_the_same_however_its_time_is_reached) {
    Stage stage = begin(MEADOW(LAKELAND, DRONE, "player.goto=[100120, 99950]"), NULL);
    const double times[] = {6, 70};
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        seek(&stage, 0);
        run(&stage, times[i], 24);
        const DVec3 stepped = player(&stage);
        send(&stage, WEALD_EVENT_SWAP, 0, 0);
        run(&stage, 1, 24);
        seek(&stage, times[i]);
        assert_same_place(player(&stage), stepped, 1e-6);
    }
    assert_between(hypot(player(&stage).x - 100120, player(&stage).z - 99950), 0, 0.6);
    assert_near(height_of(&stage, life_pose(stage.life)->focus), 6, 0.3);
    end(&stage);
}

TEST(a_flight_is_the_same_at_any_frame_rate) {
    Stage stage = begin(MEADOW(LAKELAND, DRONE, "player.height=120"), NULL);
    const DVec3 start = player(&stage);
    const int rates[] = {24, 60, 144};
    DVec3 ends[COUNT_OF(rates)];
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        seek(&stage, 0);
        send(&stage, WEALD_EVENT_STEER, 0, 1);
        send(&stage, WEALD_EVENT_LIFT, 1, 0);
        run(&stage, 10, rates[i]);
        ends[i] = player(&stage);
        assert_same_place(ends[i], ends[0], 1e-3);
    }
    /* It faces +Z, and the wind blows mostly toward +X. */
    assert_between(ends[0].z - start.z, 235, 255);
    assert_between(ends[0].x - start.x, 8, 35);
    end(&stage);
}

TEST(it_leans_the_way_that_it_pushes) {
    World *world = MEADOW(LAKELAND, DRONE, "wind.direction=90");
    Flight flight;
    flight_init(&flight, world);
    assert_true(flight_place(&flight, (Point){0, 0}, 200, 0, &error));
    for (int step = 1; step <= 2 * LIFE_RATE; step++) {
        assert_true(flight_step(&flight, step * LIFE_STEP, &error));
    }
    assert_between(flight.attitude.lean.x, -0.4, -0.02); /* into the wind */
    flight_control(&flight, &(Controls){.steering = {0, -1}, .facing = {0, 1}});
    for (int step = 1; step <= LIFE_RATE / 2; step++) {
        assert_true(flight_step(&flight, 2 + step * LIFE_STEP, &error));
    }
    assert_between(flight.attitude.lean.z, -0.62, -0.3);
    flight_release(&flight);
    world_destroy(world);
}

TEST(no_pilot_can_fly_it_into_the_ground_the_water_or_a_trunk) {
    Stage stage = begin(MEADOW(LAKELAND, POLES, DRONE, "wind.speed=25", "player.height=2"), NULL);
    double tightest = INFINITY;
    for (uint32_t leg = 0; leg < 40; leg++) {
        send(&stage, WEALD_EVENT_STEER, 2 * hash_unit(hash_u32(leg)) - 1, leg % 7 == 6 ? -1 : 1);
        send(&stage, WEALD_EVENT_LIFT, leg % 3 > 0, -1);
        for (int frame = 0; frame < 120; frame++) {
            const DVec3 before = player(&stage);
            assert_true(stage_advance(&stage, LIFE_STEP, &error));
            assert_between(height_of(&stage, player(&stage)), 0.5, 100);
            assert_between(height_of(&stage, stage_camera(&stage).eye), 0.05, 100);
            assert_between(gap(player(&stage), before), 0, 2);
            tightest = fmin(tightest, room_at(stage.world, player(&stage)));
        }
    }
    assert_between(tightest, 0.4, DRONE_RADIUS + 0.05); /* it did meet some */
    end(&stage);
}

TEST(flying_away_and_back_finds_the_same_trees) {
    Stage stage =
        begin(MEADOW(DENSE_WOODS, DRONE, "player.height=5", "player.start=[100000, 0]"), NULL);
    const DVec3 start = player(&stage);
    PlantList before = trees_near(stage.world, start, 5);
    life_send_player(stage.life, (Point){start.x + 150, start.z});
    run(&stage, 25, 20);
    assert_between(gap(player(&stage), start), 100, 160);
    life_send_player(stage.life, (Point){start.x, start.z});
    run(&stage, 45, 20);
    assert_between(hypot(player(&stage).x - start.x, player(&stage).z - start.z), 0, 3);
    size_t found = 0;
    for (size_t i = 0; i < before.count; i++) {
        for (size_t j = 0; j < stage.trunks.trees.count; j++) {
            const Plant *seen = &stage.trunks.trees.items[j];
            found += seen->hash == before.items[i].hash &&
                     gap(seen->position, before.items[i].position) == 0;
        }
    }
    assert_in_range(before.count, 5, 100);
    assert_in_range(found, before.count / 3, before.count); /* those near the camera */
    free(before.items);
    end(&stage);
}

/* Swaps, and checks that the camera goes to the new player without a jump. */
static void swap(Stage *stage) {
    send(stage, WEALD_EVENT_SWAP, 0, 0);
    DVec3 eye = stage_camera(stage).eye;
    for (int frame = 0; frame < 4 * LIFE_RATE; frame++) {
        assert_true(stage_advance(stage, LIFE_STEP, &error));
        assert_between(gap(stage_camera(stage).eye, eye), 0, frame == 0 ? 0.1 : 3);
        eye = stage_camera(stage).eye;
    }
    assert_between(gap(eye, player(stage)), 1.5, 14);
}

TEST(a_swap_sets_her_down_on_dry_land_and_the_drone_lifts_off_from_her) {
    Stage stage = begin(MEADOW(LAKELAND, POLES, DRONE), NULL);
    const Ground *ground = &stage.world->ground;
    int from_lakes = 0;
    for (int i = 0; i < 8; i++) {
        const DVec3 above = player(&stage);
        from_lakes += water_distance(ground, above.x, above.z) < 0;
        swap(&stage);
        const DVec3 feet = player(&stage);
        assert_false(life_pose(stage.life)->flying);
        assert_between(feet.y - ground->still_level, 0, 100);
        assert_between(room_at(stage.world, feet), 0.24, 2);
        swap(&stage);
        assert_true(life_pose(stage.life)->flying);
        assert_same_place(player(&stage), dvec3_add(feet, dvec3(0, 4, 0)), 1.5);
        life_send_player(stage.life, (Point){FAR_OUT + 70 * (i + 1), FAR_OUT});
        run(&stage, 12, 20);
    }
    assert_in_range(from_lakes, 1, 7);
    end(&stage);
}

TEST(she_neither_wades_into_lakes_nor_climbs_cliffs) {
    Stage stage = begin(MEADOW(LAKELAND, "player.speed=8"), NULL);
    double lowest = INFINITY;
    double steepest = 0;
    for (uint32_t leg = 0; leg < 24; leg++) {
        const Point way = heading_direction(TAU * hash_unit(hash_u32(leg)));
        const DVec3 from = player(&stage);
        send(&stage, WEALD_EVENT_STEER, leg % 2 * way.x, leg % 2 * way.z);
        life_send_player(stage.life, point_step((Point){from.x, from.z}, way, 50));
        for (int frame = 0; frame < 400; frame++) {
            const DVec3 before = player(&stage);
            assert_true(stage_advance(&stage, LIFE_STEP, &error));
            const DVec3 step = dvec3_sub(player(&stage), before);
            lowest = fmin(lowest, player(&stage).y - stage.world->ground.still_level);
            steepest = fmax(steepest, step.y / fmax(hypot(step.x, step.z), 0.05));
        }
    }
    assert_between(lowest, 0, 0.2);
    assert_between(steepest, 0.7, 1.1);
    end(&stage);
}

TEST(a_view_from_the_ground_stands_clear_until_the_drone_is_flown) {
    const char *floor =
        "views.floor={\"subject\": \"ground\", \"eye\": [-10, 1.7, 0], \"target\": [-30, 2, 0]}";
    Stage stage = begin(MEADOW(DRONE, GREAT_TREES, floor), "floor");
    const CameraPose camera = stage_camera(&stage);
    assert_near(height_of(&stage, camera.eye), 1.7, 1e-9);
    assert_near(height_of(&stage, camera.target), 2, 1e-9);
    assert_near(room_at(stage.world, camera.eye), 1.2, 1e-6);
    run(&stage, 5, 20);
    assert_same_place(stage_camera(&stage).eye, camera.eye, 1e-9);
    send(&stage, WEALD_EVENT_LIFT, 0, 1);
    run(&stage, 3, 20);
    assert_between(gap(stage_camera(&stage).eye, player(&stage)), 1.5, 4);
    end(&stage);
}

TEST(an_eye_is_never_left_underground) {
    Stage stage = begin(MEADOW(LAKELAND, "camera.eye=[5, 0, 5]"), NULL);
    assert_near(height_of(&stage, stage_camera(&stage).eye), 1.7, 1e-9);
    end(&stage);

    stage = begin(MEADOW("seed=3", "player.kind=none", "stream.enabled=false", "terrain.kind=hills",
                         "terrain.height=40"),
                  NULL);
    assert_between(height_of(&stage, stage_camera(&stage).eye), 2.19, 10);
    end(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_hovers_over_the_trees_and_only_the_wind_stirs_it),
        cmocka_unit_test(an_errand_is_the_same_however_its_time_is_reached),
        cmocka_unit_test(a_flight_is_the_same_at_any_frame_rate),
        cmocka_unit_test(it_leans_the_way_that_it_pushes),
        cmocka_unit_test(no_pilot_can_fly_it_into_the_ground_the_water_or_a_trunk),
        cmocka_unit_test(flying_away_and_back_finds_the_same_trees),
        cmocka_unit_test(a_swap_sets_her_down_on_dry_land_and_the_drone_lifts_off_from_her),
        cmocka_unit_test(she_neither_wades_into_lakes_nor_climbs_cliffs),
        cmocka_unit_test(a_view_from_the_ground_stands_clear_until_the_drone_is_flown),
        cmocka_unit_test(an_eye_is_never_left_underground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
