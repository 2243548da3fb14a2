/* Rivers through seeded places on seeded grounds, and rivers that are found a tile at a time. */
#include "scenes.h"

#include "base/hash.h"
#include "land/water/water.h"
#include "life/life.h"

#define GROUND_COUNT 24

typedef struct Sample {
    World *world, *dry; /* with its rivers, and without */
    double widest;      /* m */
} Sample;

/* Two rivers. The second ends on a point of the first. */
static Sample grow_sample(uint32_t seed) {
    Rng rng = {hash_u32(seed)};
    double at[8];
    for (size_t i = 0; i < COUNT_OF(at); i++) {
        at[i] = floor(rng_range(&rng, -120, 120));
    }
    const double height = rng_range(&rng, 2, 90);
    const double width = floor(rng_range(&rng, 2, 14));
    char land[256];
    char all[1024];
    snprintf(land, sizeof land,
             "\"seed\": %u, \"terrain\": {\"size\": %d, \"height\": %g, \"scale\": 170, "
             "\"ridges\": %g%s}",
             seed, seed % 4 ? 320 : 0, height, 0.4 * (seed % 3), seed % 2 ? ", \"lakes\": 3" : "");
    snprintf(
        all, sizeof all,
        "%s, \"rivers\": {\"a\": {\"width\": %g, \"through\": [[%g, -130], [%g, -20], [%g, 90]]},"
        "\"b\": {\"width\": 2, \"depth\": 0.4, \"through\": [[-140, %g], [%g, -20]]}}",
        land, width, at[0], at[1], at[2], at[3], at[1]);
    return (Sample){grow_scene(all), grow_scene(land), width};
}

static void release_sample(Sample sample) {
    world_destroy(sample.world);
    world_destroy(sample.dry);
}

static void for_each_sample(void (*check)(const Sample *sample)) {
    for (uint32_t seed = 0; seed < GROUND_COUNT; seed++) {
        const Sample sample = grow_sample(seed);
        check(&sample);
        release_sample(sample);
    }
}

static const Courses *courses_of(const World *world) {
    return &world->ground.given_rivers.courses;
}

static Point near_point(const CoursePoint *point, Rng *rng, double reach) {
    const double x = point->place.x + rng_range(rng, -reach, reach);
    return (Point){x, point->place.z + rng_range(rng, -reach, reach)};
}

static void check_falling(const Sample *sample) {
    const Courses *courses = courses_of(sample->world);
    double before = INFINITY;
    for (size_t i = 0; i < courses->count; i++) {
        const CoursePoint *point = &courses->items[i];
        const Water water = water_at(&sample->world->ground, point->place.x, point->place.z);
        assert_between(water.level, -INFINITY, before + 1e-3);
        assert_true(point->is_last || point[1].level <= point->level);
        before = point->is_last ? INFINITY : water.level;
    }
}

TEST(water_never_climbs) {
    for_each_sample(check_falling);
}

/* A step aside from any water finds water at much the same level, or ground that holds it. */
static void check_held(const Sample *sample) {
    const Ground *ground = &sample->world->ground;
    const Courses *courses = courses_of(sample->world);
    const double step = 0.02;
    Rng rng = {1};
    size_t wet = 0;
    for (size_t i = 0; i < 6 * courses->count; i++) {
        const CoursePoint *point = &courses->items[i / 6];
        const Point at = near_point(point, &rng, 2.0 * point->half_width);
        const double height = ground_shape(ground, at.x, at.z);
        const Water water = water_over(ground, dvec3(at.x, height, at.z));
        const RiverSite site = ground_river_site(ground, at.x, at.z);
        wet += water.depth > 0;
        if (site.spread > 0 && water.level > ground->still_level + 0.1) {
            assert_between(water.depth, -INFINITY, 0);
        }
        assert_near(ground_shape(ground, at.x + step, at.z), height, 40 * step);
        /* No dyke: the ground is at most a little higher than it was. */
        assert_between(height - ground_shape(&sample->dry->ground, at.x, at.z), -INFINITY, 0.3);
    }
    assert_true(wet > courses->count);
}

TEST(water_neither_hangs_in_the_air_nor_stands_on_a_dyke) {
    for_each_sample(check_held);
}

static bool lies_in_another(const Courses *courses, size_t first, size_t last) {
    for (size_t i = 0; i < courses->count; i++) {
        const CoursePoint *other = &courses->items[i];
        if ((i < first || i > last) &&
            point_distance(other->place, courses->items[last].place) < other->half_width) {
            assert_near(other->level, courses->items[last].level, 0.05);
            return true;
        }
    }
    return false;
}

static void check_mouths(const Sample *sample) {
    const Ground *ground = &sample->world->ground;
    const Courses *courses = courses_of(sample->world);
    for (size_t first = 0; first < courses->count;) {
        const size_t last = first + course_from(courses, first).count - 1;
        const CoursePoint *end = &courses->items[last];
        const bool is_pool =
            end->pace == 0.0f && water_at(ground, end->place.x, end->place.z).depth > 0.2;
        assert_true(lies_in_another(courses, first, last) || end->level == ground->still_level ||
                    !region_holds(ground->bounds, end->place.x, end->place.z) || is_pool);
        first = last + 1;
    }
}

TEST(a_river_ends_in_a_lake_a_river_or_a_pool_or_off_the_edge) {
    for_each_sample(check_mouths);
}

static double distance_to_courses(const Courses *courses, Point place) {
    double least = INFINITY;
    for (size_t i = 0; i < courses->count; i++) {
        least = MIN(least, point_distance(courses->items[i].place, place));
    }
    return least;
}

static void check_far_ground(const Sample *sample) {
    const Ground *ground = &sample->world->ground;
    const Courses *courses = courses_of(sample->world);
    Rng rng = {2};
    for (size_t i = 0; i < courses->count; i += 2) {
        const Point at = near_point(&courses->items[i], &rng, 5 * sample->widest);
        const double height = ground_height(ground, at.x, at.z);
        const double distance = distance_to_courses(courses, at);
        if (distance > 3 * sample->widest) {
            assert_true(height == ground_height(&sample->dry->ground, at.x, at.z));
        }
        const HeightRange range = ground_height_range(ground, region_square(at.x, at.z, 1));
        assert_between(height, range.low, range.high);
        const ChannelOffset channel = water_nearest_channel(ground, at);
        assert_between(channel_distance(&channel), distance - 1.5 * sample->widest, distance);
    }
}

TEST(ground_beyond_three_widths_is_untouched) {
    for_each_sample(check_far_ground);
}

#define HILLSIDE                                                                                   \
    "\"seed\": 3, \"terrain\": {\"size\": 600, \"height\": 70, \"scale\": 260, \"ridges\": 0.5, "  \
    "\"lakes\": 10}, \"rivers\": {\"a\": {\"width\": 7, \"through\": [[-200, 130], [-205, 60], "   \
    "[-240, -20], [-205, -85], [-160, -130]]}}"

TEST(a_river_passes_its_points_and_has_pools_rapids_and_bars) {
    World *world = grow_scene(HILLSIDE);
    const weald_water passed = weald_world_water(world, -205, 60);
    assert_true(passed.level > 20 && passed.flow[1] < 0);
    assert_between(distance_to_courses(courses_of(world), (Point){-240, -20}), 0, 1.5);
    assert_true(weald_world_water(world, -170, 60).depth == 0);
    size_t pools = 0;
    size_t rapids = 0;
    size_t bars = 0;
    for (size_t i = 1; i < courses_of(world)->count; i++) {
        const CoursePoint *point = &courses_of(world)->items[i];
        pools += point->level > 20 && point->level == point[-1].level;
        rapids += point->foam > 0.8f;
        bars += fabsf(point->bar) > 0.8f;
    }
    assert_true(pools > 10 && rapids > 5 && bars > 5);
    world_destroy(world);
}

TEST(fish_and_the_walker_keep_to_the_local_water) {
    World *world = grow_scene(
        HILLSIDE ", \"life\": {\"fish\": 5, \"home\": [-205, 60]}, "
                 "\"player\": {\"kind\": \"walker\", \"start\": [-190, 60], \"goto\": [-205, 60]}");
    weald_error error;
    Life *life = life_create(world, &error);
    assert_non_null(life);
    for (int i = 0; i < 20; i++) {
        assert_true(life_advance(life, 1.3, &error));
        const LifePose *pose = life_pose(life);
        assert_int_equal(pose->fish, 5);
        assert_true(water_at(&world->ground, pose->player.x, pose->player.z).depth < 0);
        for (size_t k = pose->fish_vertices.first; k < pose->fish_vertices.end; k += 7) {
            const DVec3 at =
                dvec3_add(pose->origin, to_dvec3(pose->bodies->vertices.items[k].position));
            const Water water = water_at(&world->ground, at.x, at.z);
            assert_between(at.y, water.level - water.depth, water.level);
            assert_true(water.level > 20);
        }
    }
    assert_between(
        water_distance(&world->ground, life_pose(life)->player.x, life_pose(life)->player.z), 0, 2);
    life_destroy(life);
    world_destroy(world);
}

TEST(the_stream_builds_no_banks_in_a_lake) {
    World *with =
        grow_scene("\"terrain\": {\"height\": 20, \"lakes\": 10}, \"stream\": {\"enabled\": true}");
    World *without = grow_scene("\"terrain\": {\"height\": 20, \"lakes\": 10}");
    int flooded = 0;
    for (int i = 0; i < 2400; i++) {
        const double x = 8 + i % 40 - 20;
        const double z = floor(i / 40.0) * 4 - 120;
        if (ground_shape(&without->ground, x, z) < 10) {
            assert_true(ground_shape(&with->ground, x, z) < 10);
            flooded++;
        }
    }
    assert_true(flooded > 100);
    world_destroy(with);
    world_destroy(without);
}

/* A river along the X axis, which falls by a centimetre each metre. */
static bool find_straight_river(const Ground *ground, weald_region region, Courses *courses,
                                weald_error *error) {
    bool found = true;
    for (int x = floor_to_int(region.x0); found && region.z0 < 0 && region.z1 > 0 && x < region.x1;
         x++) {
        CoursePoint point = course_point(ground->seed, (Point){x, 0}, 4, 0.5);
        point.level = -1000 - 0.01 * x;
        found = ARRAY_PUSH(courses, point, error);
    }
    course_end(courses);
    return found;
}

static Point probe_at(size_t index) {
    /* Tiles 2048 m apart take each other's place. */
    return (Point){(double)(index % 3) * 2048 + 60 + 0.05 * (double)index,
                   (double)(index % 17) - 8};
}

typedef struct Probing {
    const Ground *ground;
    double heights[160];
} Probing;

static bool probe(void *context, size_t index, weald_error *error) {
    Probing *probing = context;
    probing->heights[index] = ground_shape(probing->ground, probe_at(index).x, probe_at(index).z);
    return river_tiles_check(probing->ground->found_rivers, error);
}

TEST(tiles_of_found_rivers_join_and_give_the_same_bits_on_any_thread) {
    World *world = grow_scene_on("\"terrain\": {\"kind\": \"flat\", \"size\": 0}", 4);
    Ground *ground = &world->ground;
    weald_error error;
    river_tiles_destroy(ground->found_rivers);
    ground->found_rivers = river_tiles_create((RiverSource){find_straight_river, 64, 2000}, &error);
    Probing probing = {.ground = ground};
    assert_true(jobs_run(world->jobs, COUNT_OF(probing.heights), probe, &probing, &error));
    for (size_t i = COUNT_OF(probing.heights); i-- > 0;) {
        assert_true(probing.heights[i] == ground_shape(ground, probe_at(i).x, probe_at(i).z));
    }
    for (int z = -9; z <= 9; z++) {
        assert_near(ground_shape(ground, 64 - 1e-9, z), ground_shape(ground, 64, z), 1e-4);
    }
    assert_near(water_at(ground, 100000, 0).level, -2000, 0.02);
    assert_near(water_distance(ground, 500, 50), 48, 1.5);
    assert_true(water_distance(ground, 500, 300) > RIVER_TILE_MARGIN);
    world_destroy(world);
}

static void assert_refused(const char *rivers, const char *words) {
    char text[2048];
    snprintf(text, sizeof text, "{\"weald\": 1, \"kind\": \"scene\", \"rivers\": {\"a\": %s}}",
             rivers);
    MemoryFiles disk = {.files = {{"scene.json", text}}};
    weald_source *source = open_source(&disk);
    assert_null(weald_world_create(source, 1, &disk.error));
    assert_non_null(strstr(disk.error.message, words));
    weald_source_destroy(source);
}

#define TO_AND_FRO "[0, 0], [20, 0], [0, 0], [20, 0], [0, 0], [20, 0], [0, 0], [20, 0], "
#define FORTY_TIMES TO_AND_FRO TO_AND_FRO TO_AND_FRO TO_AND_FRO TO_AND_FRO

TEST(a_river_of_no_length_or_of_too_much_is_refused) {
    assert_refused("{\"through\": [" FORTY_TIMES FORTY_TIMES FORTY_TIMES "[0, 0]]}", "too often");
    assert_refused("{\"through\": [[0, 0]]}", "rivers.a.through");
    assert_refused("{\"through\": [[5, 5], [5, 5]]}", "rivers.a.through");
    assert_refused("{\"width\": 1, \"through\": [[-1e6, 0], [1e6, 0]]}",
                   "rivers.a makes the rivers too long");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(water_never_climbs),
        cmocka_unit_test(water_neither_hangs_in_the_air_nor_stands_on_a_dyke),
        cmocka_unit_test(a_river_ends_in_a_lake_a_river_or_a_pool_or_off_the_edge),
        cmocka_unit_test(ground_beyond_three_widths_is_untouched),
        cmocka_unit_test(a_river_passes_its_points_and_has_pools_rapids_and_bars),
        cmocka_unit_test(fish_and_the_walker_keep_to_the_local_water),
        cmocka_unit_test(the_stream_builds_no_banks_in_a_lake),
        cmocka_unit_test(tiles_of_found_rivers_join_and_give_the_same_bits_on_any_thread),
        cmocka_unit_test(a_river_of_no_length_or_of_too_much_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
