#include "scenes.h"

#include "api/source.h"
#include "base/hash.h"
#include "base/region.h"
#include "life/player/obstacles.h"
#include "world/census.h"

#define FLAT "\"terrain\": {\"kind\": \"flat\", \"size\": 60},"

static Prop build(const PropDef *own, uint32_t seed, double height) {
    PropDef def = *own;
    def.traits.height = height;
    Prop prop = {0};
    weald_error error;
    assert_true(prop_build(&prop, &def, seed, &error));
    return prop;
}

/* Returns how tall it is. */
static float check_mesh(const PropMesh *mesh, const Prop *prop) {
    const Shape *shape = &mesh->shape;
    assert_int_equal(mesh->anchors.count, shape->vertices.count);
    float top = 0.0f;
    for (size_t i = 0; i < shape->indices.count; i++) {
        assert_true(shape->indices.items[i] < shape->vertices.count);
        const ShapeVertex *vertex = &shape->vertices.items[shape->indices.items[i]];
        assert_near(vec3_length(vertex->normal), 1.0, 1e-3);
        assert_true(hypotf(vertex->position.x, vertex->position.z) <= prop->reach + 1e-4f);
        assert_between(MIN(MIN(vertex->color.x, vertex->color.y), vertex->color.z), 0.0, 1.0);
        top = MAX(top, vertex->position.y);
    }
    return top;
}

static void check_same_indices(const Prop *one, const Prop *other) {
    for (int level = 0; level < PROP_LEVEL_COUNT; level++) {
        const Shape *a = &one->levels[level].shape;
        const Shape *b = &other->levels[level].shape;
        assert_int_equal(a->vertices.count, b->vertices.count);
        assert_int_equal(a->indices.count, b->indices.count);
        assert_memory_equal(a->indices.items, b->indices.items,
                            a->indices.count * sizeof(uint32_t));
    }
}

static void check_variants(const PropDef *def) {
    Prop first = build(def, 0, 2.0);
    for (uint32_t seed = 1; seed < 8; seed++) {
        Prop other = build(def, seed, 2.0);
        assert_true(other.reach != first.reach);
        check_same_indices(&first, &other);
        for (int level = 0; level < PROP_LEVEL_COUNT; level++) {
            const PropMesh *mesh = &other.levels[level];
            assert_near(check_mesh(mesh, &other), 2.0, level ? 0.25 : 1e-4);
            assert_true(level == 0 || mesh->shape.indices.count < mesh[-1].shape.indices.count);
        }
        prop_release(&other);
    }
    prop_release(&first);
}

TEST(variants_differ_but_share_their_indices_and_levels_grow_cheaper) {
    int count = 0;
    for (size_t i = 0; weald_builtin_name(i); i++) {
        if (weald_builtin_kind(i) == WEALD_KIND_PROP) {
            weald_error error;
            weald_source *source = weald_source_open(weald_builtin_name(i), NULL, &error);
            assert_non_null(source);
            check_variants(&source->subject.def.prop);
            weald_source_destroy(source);
            count++;
        }
    }
    assert_true(count >= 35);
}

/* Sets about a third of a table's numbers and choices at random, often to an end of the range. */
static void scramble(const ParamTable *table, void *def, Rng *rng) {
    for (const Param *param = table->params; param < table->params + table->count; param++) {
        void *field = param_field(param, def);
        if (param->type == PARAM_GROUP) {
            scramble(param->table, field, rng);
        } else if (param->type == PARAM_MAP) {
            for (size_t i = 0; i < ((ParamMap *)field)->count; i++) {
                scramble(param->table, param_map_entry(param->table, field, i), rng);
            }
        } else if (rng_unit(rng) > 0.3) {
            continue;
        } else if (param->type == PARAM_CHOICE) {
            uint32_t count = 1;
            while (param->choices[count]) {
                count++;
            }
            *(int *)field = (int)(rng_hash(rng) % count);
        } else if (param->type == PARAM_NUMBER || param->type == PARAM_INT) {
            for (int i = 0; i < MAX(param->count, 1); i++) {
                const double share = saturate(rng_range(rng, -0.2, 1.1));
                param_put_number(param, field, i, lerp(param->min, param->max, square(share)));
            }
        }
    }
}

/* Returns whether it could be built. */
static bool check_any_prop(const PropDef *def) {
    Prop props[2] = {0};
    weald_error error = {0};
    const bool built =
        prop_build(&props[0], def, 1, &error) && prop_build(&props[1], def, 2, &error);
    assert_true(built || *error.message);
    size_t vertices = 0;
    for (int level = 0; built && level < PROP_LEVEL_COUNT; level++) {
        assert_true(isfinite(check_mesh(&props[0].levels[level], &props[0])));
        vertices += props[0].levels[level].shape.vertices.count;
    }
    assert_true(vertices <= PROP_VERTEX_LIMIT);
    if (built) {
        check_same_indices(&props[0], &props[1]);
    }
    prop_release(&props[0]);
    prop_release(&props[1]);
    return built;
}

TEST(any_settings_give_a_sound_mesh_or_a_refusal) {
    static const char *const starts[] = {"cornflower", "fern",       "lupin",
                                         "reed",       "fly-agaric", "ivy"};
    int built = 0;
    for (uint32_t round = 0; round < 200; round++) {
        weald_error error;
        weald_source *source = weald_source_open(starts[round % COUNT_OF(starts)], NULL, &error);
        assert_non_null(source);
        scramble(&prop_table, &source->subject.def.prop, &(Rng){hash_u32(round)});
        source->subject.def.prop.traits.height = 1.0;
        built += check_any_prop(&source->subject.def.prop);
        weald_source_destroy(source);
    }
    assert_between(built, 60, 199);
}

TEST(a_prop_that_cannot_be_built_is_refused_with_the_cause) {
    const char *const cases[][2] = {
        {"", "nothing to draw at level 0"},
        {"\"a\": {\"count\": [1, 1, 0]}", "nothing to draw at level 2"},
        {"\"a\": {\"on\": \"a\"}", "parts.a.on is \"a\""},
        {"\"a\": {\"profile\": [[0, 1]]}", "parts.a.profile has one point"},
        {"\"a\": {\"angle\": [170, 170]}", "hardly rises above the ground"},
        {"\"a\": {\"count\": 200, \"rows\": 0}, \"b\": {\"on\": \"a\", \"count\": 200, \"rows\": "
         "0}",
         "limit of 20000 vertices"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[512];
        snprintf(text, sizeof text, "{\"weald\": 1, \"kind\": \"prop\", \"parts\": {%s}}",
                 cases[i][0]);
        MemoryFiles disk = {.files = {{"herb.json", text}}};
        weald_source *source = open_source(&disk);
        assert_null(weald_world_create(source, 1, &disk.error));
        assert_non_null(strstr(disk.error.message, cases[i][1]));
        weald_source_destroy(source);
    }
}

TEST(teeth_flatness_and_undershade_shape_a_blade) {
    World *world = grow_scene(
        "\"layers\": {\"a\": {\"prop\": {\"undershade\": 1, \"parts\": {\"leaves\": {"
        "\"shape\": \"blade\", \"count\": 20, \"width\": 0.05, \"lift\": [0, 0.5], \"stray\": 1,"
        "\"angle\": [30, 30], \"flatness\": 1, \"teeth\": [6, 0, 0]}}}}}");
    const Prop *prop = world->layers[0].props;
    const Shape *shape = &prop->levels[0].shape;
    assert_int_equal(shape->indices.count, 20 * (6 + 1) * 3);
    for (size_t i = 0; i < shape->indices.count; i++) {
        const ShapeVertex *vertex = &shape->vertices.items[shape->indices.items[i]];
        assert_near(fabsf(vertex->normal.y), 1.0, 1e-3);
        assert_true(vertex->position.y > 0.2f * prop->height || vertex->sky < UINT8_MAX / 8);
    }
    world_destroy(world);
}

TEST(no_stub_floats_past_the_end_of_a_log) {
    const float stub_reach = 0.4f; /* m, along the log */
    PropDef def;
    params_reset(&prop_table, &def);
    def.generator = GENERATOR_LOG;
    def.log.length = 30.0;
    def.log.stubs = 24;
    for (uint32_t seed = 0; seed < 10; seed++) {
        Prop prop = build(&def, seed, NAN);
        assert_between(prop.reach - prop.half_length, 0.0, stub_reach);
        prop_release(&prop);
    }
}

TEST(a_layer_takes_a_name_in_any_case_or_none_or_settings) {
    World *world = grow_scene(
        "\"layers\": {\"a\": {\"prop\": \"FERN\"}, \"b\": {\"prop\": \"None\", \"tree\": " TWIG "},"
        "\"c\": {\"prop\": {\"extends\": \"daisy\", \"height\": 2}, \"at\": [[0, 0]]}}");
    assert_near(world->layers[0].height, 0.8, 1e-6);
    assert_int_equal(world->layers[1].kind, LAYER_TREE);
    assert_near(world->layers[2].height, 2.0, 1e-6);
    assert_ptr_equal(world_find_subject(world, NULL), &world->layers[2]);
    world_destroy(world);
}

static float most_blue(const Layer *layer) {
    const Shape *shape = &layer->props[0].levels[0].shape;
    float most = 0.0f;
    for (size_t i = 0; i < shape->vertices.count; i++) {
        most = MAX(most, shape->vertices.items[i].color.z);
    }
    return most;
}

TEST(a_layer_sets_the_colour_and_height) {
    World *world =
        grow_scene("\"layers\": {\"own\": {\"prop\": \"poppy\", \"color\": null},"
                   "\"blue\": {\"prop\": \"poppy\", \"color\": \"#0000ff\", \"height\": 1.5}}");
    assert_true(most_blue(&world->layers[0]) < 0.1f);
    assert_true(most_blue(&world->layers[1]) > 0.8f);
    assert_near(world->layers[1].height, 1.5, 1e-6);
    world_destroy(world);
}

TEST(a_layer_must_plant_just_one_thing) {
    const char *const cases[][2] = {
        {"\"prop\": \"fern\", \"tree\": " TWIG, "layers.a has both a tree and a prop"},
        {"\"color\": \"#ff0000\", \"tree\": " TWIG, "layers.a.color is only for a prop"},
        {"\"density\": 1", "layers.a has nothing to plant"},
        {"\"prop\": \"fern\", \"shade\": [1, 0]", "layers.a.shade is [1, 0]"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[512];
        snprintf(text, sizeof text,
                 "{\"weald\": 1, \"kind\": \"scene\", \"layers\": {\"a\": {%s}}}", cases[i][0]);
        MemoryFiles disk = {.files = {{"scene.json", text}}};
        weald_source *source = open_source(&disk);
        assert_null(weald_world_create(source, 1, &disk.error));
        assert_non_null(strstr(disk.error.message, cases[i][1]));
        weald_source_destroy(source);
    }
}

TEST(the_census_and_the_csv_know_each_kind) {
    World *world = grow_scene(FLAT "\"layers\": {\"a\": {\"prop\": \"daisy\", \"density\": 0.5},"
                                   "\"b\": {\"prop\": \"fern\", \"at\": [[1, 1]]},"
                                   "\"c\": {\"prop\": \"rock\", \"at\": [[1, 1], [5, 5]]},"
                                   "\"d\": {\"prop\": \"pebbles\", \"density\": 0.1}}");
    Census census;
    weald_error error;
    assert_true(world_census(world, &census, &error));
    assert_near(census.flowers, 1800, 40);
    assert_near(census.pebbles, 360, 20);
    assert_int_equal(census.stones, 2);
    assert_int_equal(census.trees, 0);
    const char *const kinds[] = {"flower", "plant", "rock", "rock"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        assert_string_equal(layer_kind_name(&world->layers[i]), kinds[i]);
    }
    world_destroy(world);
}

TEST(the_census_of_a_vast_wood_stops_short) {
    World *world = grow_scene("\"terrain\": {\"kind\": \"flat\", \"size\": 0},"
                              "\"camera\": {\"distance\": 20000},"
                              "\"layers\": {\"a\": {\"tree\": " TWIG ", \"variants\": 1,"
                              "\"density\": 0.1, \"radius\": [6000, 20000],"
                              "\"at\": [[0, 2000], [0, 3000]]}}");
    Census census;
    weald_error error;
    assert_true(world_census(world, &census, &error));
    assert_int_equal(census.trees, 1); /* 2,500 m would hold 2 million, and twice that 8 million */
    world_destroy(world);
}

static void check_along_slope(const World *world, const Layer *layer) {
    PlantList rocks = {0};
    weald_error error;
    assert_true(scatter_layer(world, layer, region_square(-50, -50, 100), &rocks, &error));
    assert_true(rocks.count > 30);
    for (const Plant *rock = rocks.items; rock < rocks.items + rocks.count; rock++) {
        /* +Y, turned by Ry(yaw) Rx(pitch) Rz(roll). */
        const Vec3 up = {-sinf(rock->roll), cosf(rock->roll) * cosf(rock->pitch),
                         cosf(rock->roll) * sinf(rock->pitch)};
        const Vec3 turned = {up.x * cosf(rock->yaw) + up.z * sinf(rock->yaw), up.y,
                             up.z * cosf(rock->yaw) - up.x * sinf(rock->yaw)};
        const GroundSpot spot = ground_spot(&world->ground, rock->position.x, rock->position.z);
        assert_true(vec3_dot(turned, spot.normal) > cos(radians(3.0)));
    }
    free(rocks.items);
}

TEST(stones_and_sheets_lie_along_the_slope) {
    World *world = grow_scene(
        "\"terrain\": {\"height\": 30, \"scale\": 80},"
        "\"layers\": {\"a\": {\"prop\": \"rock\", \"density\": 0.02, \"slope\": [10, 90]},"
        "\"b\": {\"prop\": \"bilberry\", \"density\": 0.02, \"slope\": [10, 90]}}");
    check_along_slope(world, &world->layers[0]);
    check_along_slope(world, &world->layers[1]);
    world_destroy(world);
}

TEST(rocks_and_logs_stop_the_walker_but_low_things_do_not) {
    World *world =
        grow_scene(FLAT "\"layers\": {\"a\": {\"prop\": \"rock\", \"at\": [[5, 0]]},"
                        "\"b\": {\"prop\": \"log\", \"at\": [[0, 5]]},"
                        "\"c\": {\"prop\": \"rock\", \"height\": 0.1, \"at\": [[-5, 0]]},"
                        "\"d\": {\"prop\": \"fern\", \"at\": [[0, -5]]}}");
    Obstacles obstacles;
    weald_error error;
    obstacles_init(&obstacles, world);
    assert_true(obstacles_cover(&obstacles, (Point){0, 0}, 10.0, &error));
    assert_true(obstacles_clearance(&obstacles, (Point){5.3, 0}).room < 0.0);
    assert_true(obstacles_clearance(&obstacles, (Point){1.2, 5}).room < 0.0);
    assert_true(obstacles_clearance(&obstacles, (Point){0, 6.2}).room > 0.0);
    assert_true(obstacles_clearance(&obstacles, (Point){-5, 0}).room > 0.0);
    assert_true(obstacles_clearance(&obstacles, (Point){0, -5}).room > 0.0);
    obstacles_release(&obstacles);
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(variants_differ_but_share_their_indices_and_levels_grow_cheaper),
        cmocka_unit_test(any_settings_give_a_sound_mesh_or_a_refusal),
        cmocka_unit_test(a_prop_that_cannot_be_built_is_refused_with_the_cause),
        cmocka_unit_test(a_layer_takes_a_name_in_any_case_or_none_or_settings),
        cmocka_unit_test(a_layer_sets_the_colour_and_height),
        cmocka_unit_test(a_layer_must_plant_just_one_thing),
        cmocka_unit_test(the_census_and_the_csv_know_each_kind),
        cmocka_unit_test(the_census_of_a_vast_wood_stops_short),
        cmocka_unit_test(stones_and_sheets_lie_along_the_slope),
        cmocka_unit_test(teeth_flatness_and_undershade_shape_a_blade),
        cmocka_unit_test(no_stub_floats_past_the_end_of_a_log),
        cmocka_unit_test(rocks_and_logs_stop_the_walker_but_low_things_do_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
