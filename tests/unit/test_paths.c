/* Paths, the layers that line them, and islands, over many seeded grounds. */
#include "scenes.h"

#include "base/hash.h"
#include "export/ground/ground_sample.h"
#include "land/water/water.h"
#include "life/player/walker.h"

#define GROUNDS 12
#define FLAT "\"terrain\": {\"kind\": \"flat\"}, "
#define LANE(more) "\"paths\": {\"lane\": {\"through\": [[-100, 0], [100, 0]]" more "}}"

static weald_error error;

static __attribute__((format(printf, 1, 2))) World *grow(const char *format, ...) {
    char text[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    return grow_scene(text);
}

static void assert_refused(const char *settings, const char *words) {
    char text[4096];
    snprintf(text, sizeof text, "{\"weald\": 1, \"kind\": \"scene\", %s}", settings);
    MemoryFiles disk = {.files = {{"scene.json", text}}};
    weald_source *source = open_source(&disk);
    assert_null(weald_world_create(source, 1, &disk.error));
    assert_non_null(strstr(disk.error.message, words));
    weald_source_destroy(source);
}

/* The same hills, with and without one winding path. */
typedef struct Pair {
    World *with, *without;
    double width;
} Pair;

static Pair grow_pair(uint32_t seed) {
    Rng rng = {seed};
    char land[128];
    snprintf(land, sizeof land, "\"seed\": %u, \"terrain\": {\"height\": %.0f, \"scale\": 80}",
             seed, rng_range(&rng, 2, 40));
    const double width = 0.5 + 0.5 * seed;
    const double first = rng_range(&rng, -30, 30);
    const double second = rng_range(&rng, -30, 30);
    return (Pair){
        grow("%s, \"paths\": {\"a\": {\"width\": %g, \"through\": [[-90, 0], [-30, %.1f], "
             "[30, %.1f], [90, 0]]}}",
             land, width, first, second),
        grow_scene(land), width};
}

static void destroy_pair(Pair pair) {
    world_destroy(pair.with);
    world_destroy(pair.without);
}

static Point beside(Course course, size_t index, double out) {
    const Point way = course_direction(course, index);
    return point_step(course.points[index].place, (Point){way.z, -way.x}, out);
}

static double shape_at(const World *world, Point place) {
    return ground_shape(&world->ground, place.x, place.z);
}

TEST(ground_three_widths_from_a_path_is_untouched_and_all_keeps_within_its_limits) {
    for (uint32_t seed = 0; seed < GROUNDS; seed++) {
        const Pair pair = grow_pair(seed);
        const Ground *ground = &pair.with->ground;
        const Course course = course_from(&ground->paths.map.courses, 0);
        Rng rng = {seed};
        int moved = 0;
        for (int trial = 0; trial < 500; trial++) {
            const size_t index = rng_hash(&rng) % course.count;
            const Point place = beside(course, index, pair.width * rng_range(&rng, -5, 5));
            const double height = ground_height(ground, place.x, place.z);
            const bool is_moved = height != ground_height(&pair.without->ground, place.x, place.z);
            const double out = paths_distance(&ground->paths, place, 1e3) + 0.5 * pair.width;
            assert_true(!is_moved || out < 3 * pair.width);
            moved += is_moved;
            const HeightRange range =
                ground_height_range(ground, region_square(place.x, place.z, 0));
            assert_between(height, range.low, range.high);
        }
        assert_in_range(moved, 100, 400);
        destroy_pair(pair);
    }
}

TEST(a_path_is_level_across_and_has_no_step_beside_it) {
    for (uint32_t seed = 0; seed < GROUNDS; seed++) {
        const Pair pair = grow_pair(seed);
        const Course course = course_from(&pair.with->ground.paths.map.courses, 0);
        const double edge = 0.4 * pair.width;
        for (size_t i = 1; i + 1 < course.count; i += 3) {
            assert_near(shape_at(pair.with, beside(course, i, edge)),
                        shape_at(pair.with, beside(course, i, -edge)), 0.03 * pair.width + 0.02);
            for (int step = 0; step < 60; step++) {
                const double stride = 0.05 * pair.width;
                assert_near(shape_at(pair.with, beside(course, i, step * stride)),
                            shape_at(pair.with, beside(course, i, (step + 1) * stride)),
                            3 * stride);
            }
        }
        destroy_pair(pair);
    }
}

static double weight_of(const World *world, const char *name, double x, double z) {
    float weights[GROUND_SLOT_COUNT];
    assert_true(weald_world_material_weights(world, x, z, weights, &error));
    double total = 0;
    double weight = NAN;
    for (size_t i = 0; i < weald_world_material_count(world); i++) {
        total += weights[i];
        weight = strcmp(weald_world_material_name(world, i), name) == 0 ? weights[i] : weight;
    }
    assert_near(total, 1, 1e-5);
    return weight;
}

static double grass_at(const World *world, double x, double z) {
    GroundSample sample;
    assert_true(ground_sample_at(&sample, world, (Point){x, z}, &error));
    return sample.cover.grass;
}

TEST(a_track_has_bare_ruts_a_grassy_crown_and_ragged_verges) {
    World *world = grow_scene(FLAT LANE(", \"width\": 3"));
    double crown = 0;
    double least_verge = 1;
    double most_verge = 0;
    for (int x = -90; x < 90; x++) {
        assert_near(weight_of(world, "paths.lane", x, 0.8), 1, 1e-6);
        assert_near(weight_of(world, "paths.lane", x, 2.3), 0, 0);
        assert_near(grass_at(world, x, -0.8), 0, 0);
        assert_true(shape_at(world, (Point){x, 0.8}) < shape_at(world, (Point){x, 0}) - 0.05);
        crown += grass_at(world, x, 0) / 180;
        least_verge = fmin(least_verge, weight_of(world, "paths.lane", x, 1.5));
        most_verge = fmax(most_verge, weight_of(world, "paths.lane", x, 1.5));
    }
    assert_between(crown, 0.5, 1);
    assert_between(most_verge - least_verge, 0.5, 1);
    world_destroy(world);
}

TEST(paths_of_one_material_share_it_and_a_material_can_line_them) {
    World *world = grow_scene(
        FLAT "\"ground\": {\"verge\": {\"material\": \"mud\", \"path\": [0, 3]}}, \"paths\": {"
             "\"a\": {\"through\": [[-50, 0], [50, 0]], \"width\": 1, \"material\": \"track\"},"
             "\"b\": {\"through\": [[0, -50], [0, 50]], \"width\": 1, \"material\": \"gravel\"},"
             "\"c\": {\"through\": [[20, 20], [50, 20]], \"width\": 1, \"material\": \"track\"}}");
    assert_near(weight_of(world, "paths.a", 30, 20), 1, 1e-6);
    assert_near(weight_of(world, "paths.b", 0, 0), 1, 1e-6);
    assert_true(isnan(weight_of(world, "paths.c", 30, 20)));
    assert_near(weight_of(world, "verge", 30, 2), 1, 1e-6);
    assert_near(weight_of(world, "verge", 30, 6), 0, 0);
    world_destroy(world);
}

static PlantList plants_in(const World *world, weald_region region) {
    PlantList plants = {0};
    assert_true(scatter_layer(world, &world->layers[0], region, &plants, &error));
    return plants;
}

/* Returns how many there are. */
static size_t assert_all_within(const char *rules, double nearest, double farthest) {
    World *world = grow(FLAT LANE("") ", \"layers\": {\"a\": {\"tree\": " TWIG ", %s}}", rules);
    const PlantList plants = plants_in(world, (weald_region){-45, -20, 45, 20});
    for (size_t i = 0; i < plants.count; i++) {
        const Point place = {plants.items[i].position.x, plants.items[i].position.z};
        assert_between(paths_distance(&world->ground.paths, place, 1e3), nearest, farthest);
    }
    free(plants.items);
    world_destroy(world);
    return plants.count;
}

TEST(layers_keep_off_a_path_or_line_it) {
    assert_in_range(assert_all_within("\"density\": 0.1", 0.2, 20), 200, 360);
    assert_in_range(assert_all_within("\"density\": 0.1, \"path\": [2, 6]", 2, 6), 40, 90);
    assert_int_equal(
        assert_all_within("\"density\": 1, \"path\": [2, 3], \"spacing\": 9", 2.4, 2.6), 20);
}

TEST(a_row_is_the_same_in_any_tiles) {
    World *world = grow_scene(FLAT LANE("") ", \"layers\": {\"a\": {\"tree\": " TWIG
                                            ", \"density\": 1, \"path\": [5, 6], \"spacing\": 4}}");
    size_t count = 0;
    for (int tile = 0; tile < 100; tile++) {
        const int row = tile / 10;
        const PlantList part = plants_in(world, region_square(tile % 10 * 3, row * 3 - 15, 3));
        count += part.count;
        free(part.items);
    }
    const PlantList whole = plants_in(world, region_square(0, -15, 30));
    assert_in_range(whole.count, 14, 16);
    assert_int_equal(count, whole.count);
    free(whole.items);
    world_destroy(world);
}

/* Returns the most that she dropped in one step, as a slope. */
static double walk(Walker *walker, const Ground *ground, double seconds) {
    double steepest = 0;
    for (int i = 0; i < seconds * LIFE_RATE; i++) {
        const Point from = walker->position;
        assert_true(walker_step(walker, &error));
        const Point to = walker->position;
        const double drop =
            ground_height(ground, from.x, from.z) - ground_height(ground, to.x, to.z);
        steepest = fmax(steepest, drop / fmax(point_distance(from, to), 0.01));
    }
    return steepest;
}

TEST(a_path_fords_water_without_damming_it_and_she_crosses_there) {
    const char *const waters[] = {"\"rivers\": {\"r\": {\"through\": [[0, -119], [0, 119]]}}",
                                  "\"stream\": {\"enabled\": true, \"x\": 0}"};
    for (int seed = 0; seed < 6; seed++) {
        World *world =
            grow("\"seed\": %d, \"terrain\": {\"height\": 2}, %s, \"player\": {\"kind\": "
                 "\"walker\", \"start\": [-11, 4]}, " LANE(""),
                 seed, waters[seed % 2]);
        double deepest = 0;
        for (int i = -100; i < 100; i++) {
            deepest = fmax(deepest, water_at(&world->ground, 0.1 * i, 0).depth);
        }
        assert_between(deepest, 0.1, 0.35);
        Walker walker;
        assert_true(walker_init(&walker, world, &error));
        walker_send(&walker, (Point){11, -4});
        walk(&walker, &world->ground, 20);
        assert_between(point_distance(walker.position, (Point){11, -4}), 0, 0.1);
        walker_release(&walker);
        world_destroy(world);
    }
}

static World *grow_island(int seed, int size, double cliffs) {
    return grow(
        "\"seed\": %d, \"terrain\": {\"size\": %d, \"height\": 30, \"scale\": 200, \"lakes\": 5,"
        " \"backdrop\": 0, \"island\": {\"enabled\": true, \"cliffs\": %g, \"cliffSide\": 90}},"
        " \"player\": {\"kind\": \"walker\", \"speed\": 8}",
        seed, size, cliffs);
}

TEST(an_island_has_sea_all_round_cliffs_on_one_side_and_keeps_within_its_limits) {
    for (int seed = 0; seed < GROUNDS; seed++) {
        const int radius = 200 + 50 * seed;
        World *world = grow_island(seed, 2 * radius, 0.35);
        const Ground *ground = &world->ground;
        double steepest[2] = {0, 0}; /* in the west, and in the east */
        for (int x = -radius; x < radius; x++) {
            const double height = ground_height(ground, x, 0);
            const double rise = fabs(ground_height(ground, x + 1, 0) - height);
            steepest[x > 0] = fmax(steepest[x > 0], rise);
            const HeightRange range = ground_height_range(ground, region_square(x, 0, 1));
            assert_between(height, range.low, range.high);
            assert_true(ground_height(ground, x, radius) < 5 &&
                        ground_height(ground, -radius, x) < 5);
        }
        assert_between(ground_height(ground, 0, 0), 15, 45);
        assert_between(steepest[0], 0, 1); /* she can climb it */
        assert_between(steepest[1], 1.2, ground->steepest);
        world_destroy(world);
    }
}

TEST(she_stops_at_a_brink_by_keys_and_by_click) {
    for (int seed = 0; seed < 6; seed++) {
        World *world = grow_island(seed, 240, 1);
        const Point way = heading_direction(seed);
        Walker walker;
        assert_true(walker_init(&walker, world, &error));
        if (seed % 2) {
            walker_steer(&walker, way);
        } else {
            walker_send(&walker, point_step((Point){0, 0}, way, 119));
        }
        assert_between(walk(&walker, &world->ground, 25), 0, 1.3);
        assert_between(point_length(walker.position), 30, 119);
        assert_between(shape_at(world, walker.position), 15, 60);
        walker_release(&walker);
        world_destroy(world);
    }
}

TEST(what_cannot_be_laid_is_refused_with_its_cause) {
    assert_refused("\"paths\": {\"a\": {\"through\": [[0, 0]]}}", "paths.a.through has too few");
    assert_refused("\"paths\": {\"a\": {\"through\": [[0, 0], [1e6, 0]]}}",
                   "paths.a makes the paths too long");
    assert_refused("\"terrain\": {\"island\": {\"enabled\": true}}", "terrain.lakes");
    assert_refused("\"terrain\": {\"size\": 0, \"lakes\": 0, \"island\": {\"enabled\": true}}",
                   "terrain.size");
    assert_refused("\"terrain\": {\"size\": 1e-9, \"lakes\": 0, \"island\": {\"enabled\": true}}",
                   "at least 1 m for an island");
    world_destroy(grow_scene("\"paths\": {\"a\": {\"through\": [[3, 3], [3, 3], [3, 3]]}}"));
}

TEST(a_tangle_is_refused) {
    char text[3072] = "\"paths\": {\"a\": {\"width\": 1, \"through\": [[0, 0]";
    for (int i = 0; i <= 150; i++) {
        const size_t used = strlen(text);
        snprintf(text + used, sizeof text - used, "%s", i < 150 ? ",[5,0],[0,1]" : "]}}");
    }
    assert_refused(text, "paths.a is in a tangle");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            ground_three_widths_from_a_path_is_untouched_and_all_keeps_within_its_limits),
        cmocka_unit_test(a_path_is_level_across_and_has_no_step_beside_it),
        cmocka_unit_test(a_track_has_bare_ruts_a_grassy_crown_and_ragged_verges),
        cmocka_unit_test(paths_of_one_material_share_it_and_a_material_can_line_them),
        cmocka_unit_test(layers_keep_off_a_path_or_line_it),
        cmocka_unit_test(a_row_is_the_same_in_any_tiles),
        cmocka_unit_test(a_path_fords_water_without_damming_it_and_she_crosses_there),
        cmocka_unit_test(
            an_island_has_sea_all_round_cliffs_on_one_side_and_keeps_within_its_limits),
        cmocka_unit_test(she_stops_at_a_brink_by_keys_and_by_click),
        cmocka_unit_test(what_cannot_be_laid_is_refused_with_its_cause),
        cmocka_unit_test(a_tangle_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
