#include "base/hash.h"
#include "life/fauna/birds/birds.h"
#include "life/life.h"
#include "walks.h"

#define FRAME (1.0 / 60)
#define DAY 86400.0
#define FAR_OUT 100000.0 /* m */
#define CRAGS                                                                                      \
    "stream.enabled=false", "terrain.kind=hills", "terrain.size=0", "terrain.height=380",          \
        "terrain.scale=1100", "terrain.ridges=0.9", "terrain.lakes=40", "wind.speed=6",            \
        "layers.t.tree=stout.json", "layers.t.height=25", "layers.t.at=[[0, 50]]"
#define FAR_WALK                                                                                   \
    "terrain.size=0", "stream.enabled=false", "player.range=0", "player.start=[100000, 100000]",   \
        "player.goto=[100030, 100010]", "life.birds=18"

static weald_error error;

static uint64_t digest_of(Life *life) {
    const Shape *bodies = life_pose(life)->bodies;
    return digest_bytes(DIGEST_START, bodies->vertices.items,
                        bodies->vertices.count * sizeof(ShapeVertex));
}

static uint64_t digest_at(Life *life, double seconds) {
    assert_true(life_seek(life, seconds, &error));
    return digest_of(life);
}

TEST(a_seek_gives_the_same_bits_as_stepping_at_any_frame_rate) {
    World *world = MEADOW(FAR_WALK);
    Life *life = life_create(world, &error);
    assert_int_equal(life_pose(life)->birds, 18);
    const uint64_t at_first = digest_of(life);
    const double starts[] = {0, DAY};
    const int rates[] = {4, 32, 128}; /* whose frames add up exactly */
    const int seconds = 80;           /* more than a visit, so the seek skips some */
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        assert_int_equal(digest_at(life, 0), at_first);
        const uint64_t sought = digest_at(life, starts[i] + seconds);
        for (size_t j = 0; j < COUNT_OF(rates); j++) {
            assert_int_not_equal(digest_at(life, starts[i]), sought);
            for (int frame = 0; frame < seconds * rates[j]; frame++) {
                assert_true(life_advance(life, 1.0 / rates[j], &error));
            }
            assert_int_equal(digest_of(life), sought);
        }
    }
    life_send_player(life, (Point){FAR_OUT, FAR_OUT});
    assert_true(life_advance(life, 5, &error));
    assert_int_equal(digest_at(life, 0), at_first);
    life_destroy(life);
    world_destroy(world);
}

/* Birds about a target that the test moves, 45 m above the ground. */
typedef struct Sky {
    World *world;
    Habitat habitat;
    Shape bodies;
    Birds *birds;
    FlockTarget target;
    int64_t step;
    int count;
} Sky;

/* What is drawn of one bird. */
typedef struct Sighting {
    DVec3 tail;
    DVec3 length; /* from there to its beak */
} Sighting;

static Sighting sight(const Sky *sky, int index) {
    const size_t each = sky->bodies.vertices.count / (size_t)sky->count;
    const ShapeVertex *body = sky->bodies.vertices.items + each * (size_t)index;
    const int beak = 9;
    return (Sighting){dvec3_add(sky->target.place, to_dvec3(body[0].position)),
                      to_dvec3(vec3_sub(body[beak].position, body[0].position))};
}

static void run_frame(Sky *sky, double speed) {
    DVec3 *place = &sky->target.place;
    *place =
        dvec3_step(*place, dvec3(sky->target.facing.x, 0, sky->target.facing.z), speed * FRAME);
    place->y = habitat_surface(&sky->habitat, (Point){place->x, place->z}) + 45;
    sky->step++;
    for (int64_t step = birds_next_step(sky->birds, sky->step); step <= sky->step; step++) {
        birds_step(sky->birds, step, sky->target);
    }
    birds_pose(sky->birds, 1, *place, &sky->bodies);
}

/* Takes over the world. */
static void open_sky(Sky *sky, World *world) {
    *sky = (Sky){.world = world, .count = world->def.life.birds};
    sky->target =
        (FlockTarget){.place = {FAR_OUT, 0, FAR_OUT}, .facing = {0.6, -0.8}, .present = true};
    assert_true(habitat_init(&sky->habitat, world, &error));
    sky->birds = birds_create(&sky->habitat, &sky->bodies, &error);
    assert_non_null(sky->birds);
    run_frame(sky, 0);
}

static void close_sky(Sky *sky) {
    birds_destroy(sky->birds);
    shape_release(&sky->bodies);
    habitat_release(&sky->habitat);
    world_destroy(sky->world);
}

static double distance_to(const Sky *sky, Sighting bird) {
    return dvec3_length(dvec3_sub(bird.tail, sky->target.place));
}

/* Within 35 degrees of straight ahead, and near enough to be read as a bird. */
static bool in_view(const Sky *sky, Sighting bird) {
    const DVec3 to = dvec3_sub(bird.tail, sky->target.place);
    const double ahead = to.x * sky->target.facing.x + to.z * sky->target.facing.z;
    return ahead > 0.82 * dvec3_length(to) && dvec3_length(to) < 120;
}

static void check_move(const Sky *sky, Sighting before, Sighting now) {
    const double life_size = 0.6; /* m */
    const double size = dvec3_length(now.length);
    assert_same_place(now.length, before.length, 0.05);
    if (size > 0.01) {
        assert_same_place(now.tail, before.tail, 45 * FRAME);
    }
    assert_between(distance_to(sky, now), size < life_size ? 100 : 3, INFINITY);
}

/* Returns the share of the time for which a good few are in view. */
static double watch(Sky *sky, double speed, double seconds) {
    Sighting before[MAX_BIRDS];
    const int frames = (int)(seconds / FRAME);
    int good_frames = 0;
    for (int frame = 0; frame < frames; frame++) {
        run_frame(sky, speed);
        int seen = 0;
        for (int i = 0; i < sky->count; i++) {
            const Sighting bird = sight(sky, i);
            check_move(sky, frame > 0 ? before[i] : bird, bird);
            if (frame % 20 == 0) {
                const Point below = {bird.tail.x, bird.tail.z};
                assert_between(bird.tail.y - habitat_surface(&sky->habitat, below),
                               sky->world->layers[0].height, INFINITY);
            }
            seen += in_view(sky, bird);
            before[i] = bird;
        }
        good_frames += seen >= sky->count / 12;
    }
    return (double)good_frames / frames;
}

TEST(they_stay_in_view_and_clear_of_everything_and_never_jump) {
    const struct { double speed, share_in_view; } trips[] = {{0, 0.95}, {12, 0.8}, {22, 0.8}};
    for (size_t i = 0; i < COUNT_OF(trips); i++) {
        Sky sky;
        open_sky(&sky, MEADOW(CRAGS, "life.birds=36"));
        sky.target.steered = trips[i].speed > 0;
        assert_between(watch(&sky, trips[i].speed, 80), trips[i].share_in_view, 1);
        close_sky(&sky);
    }
}

TEST(a_gale_does_not_blow_them_away) {
    Sky sky;
    open_sky(&sky, MEADOW(CRAGS, "life.birds=24", "wind.speed=40"));
    assert_between(watch(&sky, 0, 30), 0.7, 1);
    close_sky(&sky);
}

TEST(a_flock_keeps_together_and_in_line_without_collisions) {
    Sky sky;
    open_sky(&sky, MEADOW(CRAGS, "life.birds=240"));
    const int each = sky.count / FLOCK_COUNT;
    for (int first = each; first < sky.count; first += each) { /* the first has only just come */
        DVec3 heading = {0, 0, 0};
        double spacing = 0;
        for (int i = first; i < first + each; i++) {
            const Sighting bird = sight(&sky, i);
            double nearest = INFINITY;
            for (int j = first; j < first + each; j++) {
                const double gap = dvec3_length(dvec3_sub(sight(&sky, j).tail, bird.tail));
                assert_between(gap, i == j ? 0 : 0.4, 50);
                nearest = i == j ? nearest : MIN(nearest, gap);
            }
            heading = dvec3_step(heading, dvec3_normalize(bird.length), 1.0 / each);
            spacing += nearest / each;
        }
        assert_between(dvec3_length(heading), 0.9, 1);
        assert_between(spacing, 1.5, 4);
    }
    close_sky(&sky);
}

TEST(the_grid_finds_every_neighbour_once) {
    DVec3 places[MAX_FLOCK_BIRDS];
    Rng rng = {1};
    for (int i = 0; i < MAX_FLOCK_BIRDS; i++) {
        places[i] = dvec3(rng_range(&rng, -20, 20), 0, -FAR_OUT);
        places[i].z += rng_range(&rng, -20, 20);
    }
    NeighbourGrid grid;
    neighbours_sort(&grid, places, MAX_FLOCK_BIRDS);
    for (int i = 0; i < MAX_FLOCK_BIRDS; i++) {
        uint8_t found[MAX_FLOCK_BIRDS];
        int times[MAX_FLOCK_BIRDS] = {0};
        const int count = neighbours_near(&grid, places[i], found);
        assert_in_range(count, 1, MAX_FLOCK_BIRDS / 3);
        for (int j = 0; j < count; j++) {
            times[found[j]]++;
        }
        for (int j = 0; j < MAX_FLOCK_BIRDS; j++) {
            assert_between(times[j], dvec3_length(dvec3_sub(places[i], places[j])) < BIRD_SIGHT, 1);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seek_gives_the_same_bits_as_stepping_at_any_frame_rate),
        cmocka_unit_test(they_stay_in_view_and_clear_of_everything_and_never_jump),
        cmocka_unit_test(a_gale_does_not_blow_them_away),
        cmocka_unit_test(a_flock_keeps_together_and_in_line_without_collisions),
        cmocka_unit_test(the_grid_finds_every_neighbour_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
