/* Erosion, wetness and the rivers that the land finds, on seeded grounds of every kind. */
#include "scenes.h"

#include "base/hash.h"
#include "land/drainage/erosion.h"
#include "land/water/water.h"
#include "world/placement/scatter.h"
#include "world/revision.h"

#define GROUND_COUNT 12
#define HILLS "\"kind\": \"hills\", \"size\": 0, \"height\": 300, \"scale\": 900"

typedef struct Sample {
    World *world;
    const Ground *ground;
    weald_region region; /* to look at: it lies across the corner of four tiles */
    Rng rng;
} Sample;

static Sample grow_sample(uint32_t seed) {
    const double erosions[] = {1.0, 0.0, 0.5, 0.1};
    Rng rng = {hash_u32(seed)};
    const double scale = rng_range(&rng, 150, 2000);
    const double height = scale * rng_range(&rng, 0.08, 0.4);
    char lakes[32] = "";
    if (seed % 3) {
        snprintf(lakes, sizeof lakes, ", \"lakes\": %g", 0.15 * height);
    }
    char text[512];
    snprintf(text, sizeof text,
             "\"seed\": %u, \"terrain\": {\"kind\": \"%s\", \"size\": 0, \"height\": %g, "
             "\"scale\": %g, \"ridges\": %g, \"erosion\": %g, \"rivers\": 0.9%s}",
             seed, seed % 5 ? "hills" : "valley", height, scale, 0.5 * (seed / 2 % 3),
             erosions[seed % COUNT_OF(erosions)], lakes);
    World *world = grow_scene(text);
    const double cell = world->ground.drainage.plan.cell;
    const double tiles_out = seed % 2 ? ceil(1e5 / (TILE_CORE * cell)) : 0.0;
    const Point corner = {0.5 * TILE_CORE * cell, -(tiles_out + 0.5) * TILE_CORE * cell};
    return (Sample){world, &world->ground,
                    region_widen(region_square(corner.x, corner.z, 0.0), 14 * cell), rng};
}

static void for_each_sample(void (*check)(Sample *sample)) {
    for (uint32_t seed = 0; seed < GROUND_COUNT; seed++) {
        Sample sample = grow_sample(seed);
        check(&sample);
        world_destroy(sample.world);
    }
}

static Point any_place(Sample *sample) {
    const double x = rng_range(&sample->rng, sample->region.x0, sample->region.x1);
    return (Point){x, rng_range(&sample->rng, sample->region.z0, sample->region.z1)};
}

/* ---- The drainage ---- */

/* Each patch on a tile's edge has nodes of the next, as its own tile found them. */
static void check_tiles_agree(Sample *sample) {
    const double cell = sample->ground->drainage.plan.cell;
    const Point middle = region_middle(sample->region);
    const Step corner = {(int)round(middle.x / cell), (int)round(middle.z / cell)};
    for (int along = -TILE_CORE; along < TILE_CORE; along++) {
        DrainagePatch left, right, above, below;
        drainage_read(sample->ground, (Step){corner.across - 1, corner.down + along}, &left);
        drainage_read(sample->ground, (Step){corner.across, corner.down + along}, &right);
        drainage_read(sample->ground, (Step){corner.across + along, corner.down - 1}, &above);
        drainage_read(sample->ground, (Step){corner.across + along, corner.down}, &below);
        assert_memory_equal(&left.nodes[PATCH_HOME][1], right.nodes[PATCH_HOME],
                            (PATCH_SIDE - 1) * sizeof(DrainageNode));
        assert_memory_equal(above.nodes[1], below.nodes[0],
                            (PATCH_SIDE - 1) * sizeof below.nodes[0]);

        const DrainageNode *node = patch_node(&left, (Step){0, 0});
        const DrainageNode *next = patch_node(&left, patch_next(&left, (Step){0, 0}));
        assert_true(next->bed <= node->bed && next->flow >= node->flow);
    }
}

/* ---- Erosion ---- */

static void check_bounds(Sample *sample) {
    const Ground *ground = sample->ground;
    for (int i = 0; i < 3000; i++) {
        const Point at = any_place(sample);
        const double side = ldexp(ground->cell, i % 8);
        const weald_region region =
            region_square(at.x - (i & 1) * side, at.z - (i % 3 / 2.0) * side, side);
        const Ground drawn = ground_blurred(ground, side / 16);
        const double height = ground_shape(&drawn, at.x, at.z);
        const HeightRange range = ground_height_range(ground, region);
        const HeightRange limits = ground_height_limits(ground, region);
        assert_between(height, range.low, range.high);
        assert_between(height, limits.low, limits.high);

        const Point next = {at.x + side, at.z};
        const HeightRange near =
            ground_height_near(ground, dvec3(at.x, ground_shape(ground, at.x, at.z), at.z), next);
        assert_between(ground_height(ground, next.x, next.z), near.low, near.high);

        /* No step, and the shores are where they were. */
        const double step = 0.01;
        const double eroded = ground_uncarved(ground, at.x, at.z);
        const double bedrock = ground_bedrock(ground, at.x, at.z);
        const double steepest =
            ground->steepest + erosion_steepest(&ground->drainage.plan, ground->steepest);
        assert_near(ground_uncarved(ground, at.x + step, at.z), eroded, steepest * step);
        assert_int_equal(eroded > ground->still_level, bedrock > ground->still_level);
        assert_true(ground->terrain.erosion > 0.0 || eroded == bedrock);
    }
}

/* ---- Rivers ---- */

typedef struct Search {
    const CoursePoint *end;
    bool goes_on, is_tarn;
} Search;

static void look_for_more(void *context, const Courses *courses, size_t from) {
    Search *search = context;
    const CoursePoint *point = &courses->items[from];
    const double gap = point_distance(point->place, search->end->place);
    search->goes_on |= gap == 0.0 && point->level == search->end->level;
    search->is_tarn |=
        point->pace == 0.0f && gap < point->half_width && point->level == search->end->level;
}

static void collect_stretch(void *context, const Courses *courses, size_t from) {
    weald_error error;
    assert_true(ARRAY_PUSH((Courses *)context, courses->items[from], &error) &&
                ARRAY_PUSH((Courses *)context, courses->items[from + 1], &error));
}

static void check_end(const Ground *ground, const CoursePoint *end) {
    Search search = {.end = end};
    const weald_region near = region_widen(region_square(end->place.x, end->place.z, 0.0), 1.0);
    water_visit_rivers(ground, near, look_for_more, &search);
    /* A mouth is at a node, whose place is kept only to about a hundredth of a cell. */
    const double shore = 0.02 * ground->drainage.plan.cell;
    const bool in_lake = end->level == ground->still_level &&
                         ground_bedrock(ground, end->place.x, end->place.z) < end->level + shore;
    assert_true(search.goes_on || search.is_tarn || in_lake);
}

static void check_rivers(Sample *sample) {
    const Ground *ground = sample->ground;
    Courses pairs = {0};
    water_visit_rivers(ground, sample->region, collect_stretch, &pairs);
    assert_true(pairs.count > 0);
    for (size_t i = 0; i < pairs.count; i += 2) {
        const CoursePoint *from = &pairs.items[i];
        const CoursePoint *to = from + 1;
        assert_between(to->level, ground->still_level, from->level);
        if (to->is_last) {
            check_end(ground, to);
        }
        /* It lies in the land, and not on a bank built up over it. */
        const double land =
            MAX(ground_uncarved(ground, to->place.x, to->place.z), ground->still_level);
        assert_between(to->level - land, -0.7 * river_tiles_deepest(ground->found_rivers),
                       0.015 * ground->drainage.plan.cell);
        assert_between(ground_shape(ground, to->place.x, to->place.z), -INFINITY,
                       water_at(ground, to->place.x, to->place.z).level + 0.5);
    }
    free(pairs.items);
}

static void check_all(Sample *sample) {
    check_tiles_agree(sample);
    check_bounds(sample);
    check_rivers(sample);
}

TEST(tiles_join_bounds_hold_and_rivers_fall_to_a_lake_or_a_tarn) {
    for_each_sample(check_all);
}

#define PLACE_COUNT 40

typedef struct Probe {
    const Ground *ground;
    double heights[PLACE_COUNT];
} Probe;

/* Each place is in a tile of its own, and there are more of them than are kept. */
static bool probe_place(void *context, size_t index, weald_error *error) {
    (void)error;
    Probe *probe = context;
    probe->heights[index] = ground_shape(probe->ground, 4700.0 * (double)index + 300.0, 1e5);
    return true;
}

TEST(any_order_and_any_thread_give_the_same_bits) {
    World *world = grow_scene_on("\"terrain\": {" HILLS ", \"erosion\": 1, \"rivers\": 1}", 3);
    Probe together = {.ground = &world->ground};
    Probe alone = together;
    weald_error error;
    assert_true(jobs_run(world->jobs, PLACE_COUNT, probe_place, &together, &error));
    for (size_t i = PLACE_COUNT; i-- > 0;) {
        probe_place(&alone, i, &error);
    }
    assert_memory_equal(together.heights, alone.heights, sizeof alone.heights);
    world_destroy(world);
}

TEST(rivers_alone_leave_the_ground_away_from_them_as_it_was) {
    World *dry = grow_scene("\"terrain\": {" HILLS "}");
    World *wet = grow_scene("\"terrain\": {" HILLS ", \"rivers\": 1}");
    int carved = 0;
    for (int i = 0; i < 10000; i++) {
        const Point at = {7.0 * (i % 100), 0.07 * i};
        if (ground_shape(&wet->ground, at.x, at.z) != ground_shape(&dry->ground, at.x, at.z)) {
            const ChannelOffset channel = water_nearest_channel(&wet->ground, at);
            assert_between(channel_distance(&channel), -INFINITY, 30.0);
            carved++;
        }
    }
    assert_between(carved, 10, 2000);
    world_destroy(dry);
    world_destroy(wet);
}

TEST(wet_ground_lies_in_the_gullies_and_layers_keep_to_it) {
    World *world =
        grow_scene("\"terrain\": {" HILLS ", \"erosion\": 1}, \"layers\": {"
                   "\"wet\": {\"prop\": \"rock\", \"density\": 0.002, \"wetness\": [0.6, 1]},"
                   "\"dry\": {\"prop\": \"rock\", \"density\": 0.002, \"wetness\": [0, 0.25]}}");
    const Ground *ground = &world->ground;
    const Ground smooth = ground_blurred(ground, 1.6 * ground->drainage.plan.cell);
    double above_mean[2] = {0};
    for (size_t i = 0; i < 2; i++) {
        const Layer *layer = world_find_layer(world, i ? "dry" : "wet");
        PlantList plants = {0};
        weald_error error;
        assert_true(scatter_layer(world, layer, region_square(0, 0, 1000), &plants, &error));
        assert_true(plants.count > 50);
        for (const Plant *plant = plants.items; plant < plants.items + plants.count; plant++) {
            const DVec3 at = plant->position;
            assert_between(weald_world_wetness(world, at.x, at.z), layer->def->rules.wetness[0],
                           layer->def->rules.wetness[1]);
            above_mean[i] +=
                (ground_shape(ground, at.x, at.z) - ground_shape(&smooth, at.x, at.z)) /
                (double)plants.count;
        }
        free(plants.items);
    }
    assert_true(above_mean[0] < above_mean[1] - 0.5);
    world_destroy(world);
}

static bool keeps_drainage(const World *world, const SceneDef *def) {
    Revision revision;
    weald_error error;
    assert_done(revision_prepare(&revision, world, def, 0, &error), error);
    const Ground *next = &revision.other->ground;
    const bool is_kept = next->drainage.cache == world->ground.drainage.cache &&
                         next->found_rivers == world->ground.found_rivers;
    revision_release(&revision, world);
    return is_kept;
}

TEST(drainage_is_kept_unless_the_bedrock_changes) {
    World *world = grow_scene("\"terrain\": {" HILLS ", \"erosion\": 1, \"rivers\": 0.5},"
                              "\"stream\": {\"enabled\": true}");
    SceneDef def = world->def;
    def.stream.speed = 2;
    def.stream.color = 0x102030;
    def.stream.waves = 1;
    def.terrain.backdrop_woods = 0.5;
    assert_true(keeps_drainage(world, &def));
    def.stream.width += 1;
    assert_false(keeps_drainage(world, &def));
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_join_bounds_hold_and_rivers_fall_to_a_lake_or_a_tarn),
        cmocka_unit_test(any_order_and_any_thread_give_the_same_bits),
        cmocka_unit_test(rivers_alone_leave_the_ground_away_from_them_as_it_was),
        cmocka_unit_test(wet_ground_lies_in_the_gullies_and_layers_keep_to_it),
        cmocka_unit_test(drainage_is_kept_unless_the_bedrock_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
