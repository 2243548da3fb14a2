/* The user's masks, heightmaps and meshes. Each is made here, and named by a data: URI. */
#include "scenes.h"

#include "base/hash.h"
#include "formats/json/data_uri.h"
#include "world/placement/canopy.h"
#include "world/placement/grass_scatter.h"

#define POLES "layers.poles={\"tree\": " TWIG ", \"density\": 0.05, \"variants\": 1}"
#define SOURCE(...) source_with((const char *[]){__VA_ARGS__, NULL})

typedef ARRAY_OF(Blade) Blades;

static weald_source *source_with(const char *const *settings) {
    static MemoryFiles disk = {.files = {{"bare.json", "{\"weald\": 1, \"kind\": \"scene\"}"}}};
    weald_source *source = open_source(&disk);
    for (; *settings; settings++) {
        must_set(source, *settings);
    }
    return source;
}

/* Takes the file. */
static void set_file(weald_source *source, const char *key, const char *type, Bytes file) {
    weald_error error;
    Bytes text = {0};
    assert_true(bytes_append(&text, key, strlen(key), &error) &&
                bytes_append(&text, "=", 1, &error));
    const weald_sink sink = bytes_sink(&text);
    data_uri_write(&(JsonWriter){.sink = &sink, .error = &error}, type, &file);
    must_set(source, as_text(&text));
    free(text.items);
    free(file.items);
}

static void set_greys(weald_source *source, const char *key, const uint8_t *greys, int width,
                      int height) {
    /* A TGA: plain greys (3) of 8 bits, with the top row first (0x20). */
    const uint8_t header[18] = {
        [2] = 3, [12] = (uint8_t)width, [14] = (uint8_t)height, [16] = 8, [17] = 0x20};
    weald_error error;
    Bytes file = {0};
    assert_true(bytes_append(&file, header, sizeof header, &error) &&
                bytes_append(&file, greys, (size_t)width * (size_t)height, &error));
    set_file(source, key, "image/x-tga", file);
}

static void set_mesh(weald_source *source, const Vec3 *corners, uint32_t count) {
    weald_model_vertex vertices[32] = {0};
    uint32_t indices[COUNT_OF(vertices)];
    for (uint32_t i = 0; i < count; i++) {
        vertices[i] = (weald_model_vertex){.position = {corners[i].x, corners[i].y, corners[i].z},
                                           .normal = {0, 1, 0}};
        indices[i] = i;
    }
    const weald_model_part part = {
        .index_count = count, .image = WEALD_NO_IMAGE, .opacity_image = WEALD_NO_IMAGE};
    weald_error error;
    Bytes file = {0};
    assert_true(model_pack(&(weald_model){vertices, count, indices, count, &part, 1, NULL, 0},
                           &file, &error));
    set_file(source, "terrain.mesh", MODEL_MEDIA_TYPE, file);
}

/* Takes the source, as does the next. */
static World *grow(weald_source *source) {
    weald_error error;
    World *world = weald_world_create(source, 1, &error);
    weald_source_destroy(source);
    if (!world) {
        fail_msg("%s", error.message);
        abort(); /* fail_msg does not return, but is not marked so */
    }
    return world;
}

static void assert_refused(weald_source *source, const char *reason) {
    weald_error error;
    assert_null(weald_world_create(source, 1, &error));
    assert_contains(error.message, reason);
    weald_source_destroy(source);
}

static Blades blades_in(const World *world, weald_region region) {
    Blades blades = {0};
    weald_error error;
    for (PatchKey key = {0}; key.band < grass_band_count(world); key.band++) {
        const double size = grass_patch_size(key.band);
        for (key.row = floor_to_int(region.z0 / size); key.row * size < region.z1; key.row++) {
            for (key.column = floor_to_int(region.x0 / size); key.column * size < region.x1;
                 key.column++) {
                Patch patch;
                assert_true(grass_grow_patch(world, key, &patch, &error));
                for (const Blade *blade = patch.blades; blade < patch.blades + patch.count;
                     blade++) {
                    assert_true(!region_holds(region, blade->root.x, blade->root.z) ||
                                ARRAY_PUSH(&blades, *blade, &error));
                }
            }
        }
    }
    return blades;
}

static double blades_per_area(const World *world, weald_region region) {
    const Blades blades = blades_in(world, region);
    free(blades.items);
    return (double)blades.count / ((region.x1 - region.x0) * (region.z1 - region.z0));
}

static PlantList trees_in(const World *world, weald_region region) {
    PlantList trees = {0};
    weald_error error;
    assert_true(scatter_trees(world, region, &trees, &error));
    return trees;
}

static void assert_ranges_hold(const Ground *ground) {
    Rng rng = {3};
    const weald_region around = region_widen(ground_bounds(ground), 30.0);
    for (int i = 0; i < 4000; i++) {
        const double side = ldexp(0.5, i % 8);
        const double x = rng_range(&rng, around.x0, around.x1);
        const double z = rng_range(&rng, around.z0, around.z1);
        const HeightRange range = ground_height_range(ground, region_square(x, z, side));
        const double height =
            ground_height(ground, x + side * rng_unit(&rng), z + side * rng_unit(&rng));
        assert_between(height, range.low - 1e-6, range.high + 1e-6);
    }
}

/* ---- Masks ---- */

static const uint8_t quarters[] = {15, 240, 128, 192};

TEST(a_mask_keeps_the_share_that_its_level_says) {
    weald_source *source = SOURCE("terrain.kind=flat", "terrain.size=80", "grass.density=10",
                                  "grass.clumping=0", "grass.grayDensity=0.2");
    set_greys(source, "grass.mask", quarters, 2, 2);
    World *world = grow(source);
    assert_near(blades_per_area(world, region_square(-40, -40, 20)), 0.0, 0.0);
    assert_near(blades_per_area(world, region_square(20, -40, 20)), 10.0, 0.2);
    assert_near(blades_per_area(world, region_square(-40, 20, 20)), 2.0, 0.2);
    assert_near(blades_per_area(world, region_square(20, 20, 20)), 6.6, 0.3);

    const MaskDef *mask = &world->def.grass.mask;
    const weald_region bounds = ground_bounds(&world->ground);
    assert_near(mask_share(mask, bounds, (Point){0, -40}), 0.2, 1e-9);
    assert_near(mask_share(mask, bounds, (Point){1e5, -1e5}), 1.0, 0.0);
    world_destroy(world);
}

static double plants_per_area(const World *world, weald_region region) {
    PlantList plants = {0};
    weald_error error;
    assert_true(scatter_layer(world, &world->layers[0], region, &plants, &error));
    free(plants.items);
    return (double)plants.count / ((region.x1 - region.x0) * (region.z1 - region.z0));
}

TEST(a_mask_keeps_its_shares_of_a_layer_that_is_too_dense_for_its_spacing) {
    const struct {
        const char *layer;
        double density; /* where the mask is white */
    } cases[] = {
        {"layers.a={\"tree\": " TWIG ", \"density\": 2, \"spacing\": 2}", 1 / square(1.4 * 2)},
        {"layers.a={\"prop\": \"log\", \"variants\": 1, \"density\": 2}", 2},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        weald_source *source = SOURCE("terrain.kind=flat", "terrain.size=320", cases[i].layer);
        set_greys(source, "layers.a.mask", quarters, 2, 2);
        World *world = grow(source);
        const double white = cases[i].density;
        assert_near(plants_per_area(world, region_square(80, -160, 80)), white, 0.06 * white);
        assert_near(plants_per_area(world, region_square(-160, 80, 80)), 0.5 * white, 0.06 * white);
        world_destroy(world);
    }
}

TEST(painting_one_place_moves_nothing_in_another) {
    World *worlds[2];
    for (size_t i = 0; i < COUNT_OF(worlds); i++) {
        const uint8_t greys[] = {i == 0 ? 0 : 255, 150, 150, 150};
        weald_source *source = SOURCE("terrain.size=128", "grass.density=1", POLES);
        set_greys(source, "grass.mask", greys, 4, 1);
        set_greys(source, "layers.poles.mask", greys, 4, 1);
        worlds[i] = grow(source);
    }
    const weald_region untouched = region_square(0, 0, 64);
    const Blades blades[] = {blades_in(worlds[0], untouched), blades_in(worlds[1], untouched)};
    const PlantList trees[] = {trees_in(worlds[0], untouched), trees_in(worlds[1], untouched)};
    assert_true(trees[0].count > 50 && trees[0].count == trees[1].count);
    assert_true(blades[0].count > 50 && blades[0].count == blades[1].count);
    for (size_t i = 0; i < MIN(trees[0].count, trees[1].count); i++) {
        assert_memory_equal(&trees[0].items[i].position, &trees[1].items[i].position,
                            sizeof(DVec3));
    }
    for (size_t i = 0; i < MIN(blades[0].count, blades[1].count); i++) {
        assert_memory_equal(&blades[0].items[i].root, &blades[1].items[i].root, sizeof(DVec3));
    }
    for (size_t i = 0; i < COUNT_OF(worlds); i++) {
        const PlantList painted = trees_in(worlds[i], (weald_region){-64, -64, -48, 64});
        const GroundSpot level = {.normal = {0, 1, 0}};
        assert_int_equal(painted.count > 0, i);
        assert_int_equal(canopy_shelter(worlds[i], (Point){-56, 0}, level).shade > 0.0, i);
        free(painted.items);
        free(blades[i].items);
        free(trees[i].items);
        world_destroy(worlds[i]);
    }
}

TEST(a_built_in_mask_is_shown_by_name_and_clears_a_path) {
    weald_source *source = SOURCE("grass.mask=downs-paths", "grass.density=10");
    char *text = shown(source);
    assert_contains(text, "\"mask\": \"downs-paths\"");
    free(text);
    World *world = grow(source);
    assert_near(blades_per_area(world, region_square(-16, -16, 4)), 0.0, 0.0);
    assert_near(blades_per_area(world, region_square(40, 0, 10)), 10.0, 0.6);
    world_destroy(world);
}

/* ---- Heightmaps ---- */

TEST(corner_pixels_stand_on_the_corners_and_nothing_overshoots) {
    const uint8_t greys[] = {0, 0, 255, 255, 51, 0, 0, 255, 255, 102, 153, 0, 255, 255, 204};
    weald_source *source = SOURCE("terrain.size=40", "terrain.height=10", "terrain.backdrop=0");
    set_greys(source, "terrain.heightmap", greys, 5, 3);
    World *world = grow(source);
    const Ground *ground = &world->ground;
    assert_near(ground_bounds(ground).z1, 10.0, 0.0);
    assert_near(ground_height(ground, -20, -10), 0.0, 1e-9);
    assert_near(ground_height(ground, 20, -10), 2.0, 1e-9);
    assert_near(ground_height(ground, -20, 10), 6.0, 1e-9);
    assert_near(ground_height(ground, 20, 10), 8.0, 1e-9);
    for (int i = 0; i <= 100; i++) {
        assert_near(ground_height(ground, -20 + 0.1 * i, -5), 0.0, 1e-9);
        assert_near(ground_height(ground, 0.1 * i, 3), 10.0, 1e-9);
    }
    world_destroy(world);
}

TEST(a_raw_heightmap_keeps_every_bit_and_survives_show) {
    const uint8_t bytes[] = {0x00, 0x80, 0x01, 0x80, 0x02, 0x80, 0xff, 0xff};
    weald_error error;
    Bytes file = {0};
    assert_true(bytes_append(&file, bytes, sizeof bytes, &error));
    weald_source *source = SOURCE("terrain.size=2", "terrain.height=655.35");
    set_file(source, "terrain.heightmap", BITMAP_RAW_TYPE, file);
    char *text = shown(source);
    weald_source_destroy(source);
    MemoryFiles disk = {.files = {{"shown.json", text}, {"odd.r16", "123456"}}};
    source = open_source(&disk);
    assert_false(weald_source_set(source, "grass.mask=odd.r16", &error));
    assert_contains(error.message, "not a square");
    World *world = grow(source);
    assert_near(ground_height(&world->ground, -1, -1), 327.68, 1e-9);
    assert_near(ground_height(&world->ground, 1, -1), 327.69, 1e-9);
    assert_near(ground_height(&world->ground, 1, 1), 655.35, 1e-9);
    world_destroy(world);
    free(text);
}

TEST(eight_bits_make_no_terraces) {
    enum {
        SIDE = 129
    };
    static uint8_t greys[SIDE * SIDE];
    for (int tread = 3; tread <= 21; tread += 6) {
        for (int i = 0; i < SIDE * SIDE; i++) {
            greys[i] = (uint8_t)((i % SIDE + i / SIDE / 2) / tread);
        }
        weald_source *source = SOURCE("terrain.size=128", "terrain.height=255");
        set_greys(source, "terrain.heightmap", greys, SIDE, SIDE);
        World *world = grow(source);
        for (int x = -40; x < 40; x++) {
            const double rise =
                ground_height(&world->ground, x + 1, 7) - ground_height(&world->ground, x, 7);
            assert_near(rise * tread, 1.0, 0.25);
        }
        world_destroy(world);
    }
}

static World *grow_rough_map(weald_source *source) {
    uint8_t greys[9 * 6];
    for (uint32_t i = 0; i < sizeof greys; i++) {
        greys[i] = (uint8_t)hash_u32(i);
    }
    set_greys(source, "terrain.heightmap", greys, 9, 6);
    return grow(source);
}

TEST(the_land_runs_on_past_the_edge_with_no_cliff) {
    World *world = grow_rough_map(SOURCE("terrain.size=80", "terrain.height=10"));
    const double step = 0.05;
    const double steepest = 2.5;
    Rng rng = {8};
    for (int i = 0; i < 20000; i++) {
        const double x = step * floor(rng_range(&rng, -50, 50) / step);
        const double z = step * floor(rng_range(&rng, -35, 35) / step);
        const double here = ground_shape(&world->ground, x, z);
        assert_near(ground_shape(&world->ground, x + step, z), here, steepest * step);
        assert_near(ground_shape(&world->ground, x, z + step), here, steepest * step);
    }
    world_destroy(world);
}

TEST(ranges_of_height_hold_with_any_water) {
    const char *const waters[] = {"stream.enabled=false", "stream.enabled=true",
                                  "terrain.lakes=20"};
    for (size_t i = 0; i < COUNT_OF(waters); i++) {
        World *world = grow_rough_map(
            SOURCE("terrain.size=90", "terrain.height=50", "stream.enabled=true", waters[i]));
        assert_ranges_hold(&world->ground);
        world_destroy(world);
    }
}

/* ---- Meshes ---- */

/* A floor, a roof over its corner, and after a gap a ramp at 60 degrees that is wound backward. */
static World *grow_yard(void) {
    const float top = 20.0f * sqrtf(3.0f) - 50.0f;
    const Vec3 corners[] = {{1000, -50, 0},  {1000, -50, 40}, {1020, -50, 40}, {1000, -50, 0},
                            {1020, -50, 40}, {1020, -50, 0},  {1000, -47, 0},  {1000, -47, 8},
                            {1008, -47, 0},  {1030, -50, 0},  {1050, top, 40}, {1030, -50, 40},
                            {1030, -50, 0},  {1050, top, 0},  {1050, top, 40}};
    weald_source *source = SOURCE("grass.density=5", "grass.clumping=0",
                                  "layers.daisies={\"prop\": \"daisy\", \"density\": 1, \"at\": "
                                  "[[1025, 9]], \"variants\": 1}");
    set_mesh(source, corners, COUNT_OF(corners));
    return grow(source);
}

TEST(a_mesh_is_covered_by_surface_area_and_not_in_its_gaps) {
    World *world = grow_yard();
    const weald_region parts[] = {{1000, 0, 1020, 40}, {1020, 0, 1030, 40}, {1030, 0, 1050, 40}};
    const double surface[] = {1.0, 0.0, 2.0};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        assert_near(blades_per_area(world, parts[i]), 5.0 * surface[i], 0.15 * surface[i]);
        PlantList daisies = {0};
        weald_error error;
        assert_true(scatter_layer(world, world->layers, parts[i], &daisies, &error));
        assert_near((double)daisies.count, 800.0 * surface[i], 40.0 * surface[i]);
        free(daisies.items);
    }
    world_destroy(world);
}

TEST(things_stand_on_the_top_of_a_mesh) {
    World *world = grow_yard();
    assert_near(ground_height(&world->ground, 1003.99, 4), -47.0, 1e-6);
    assert_near(ground_height(&world->ground, 1004.01, 4), -50.0, 1e-6);
    assert_near(ground_height(&world->ground, 1040, 20), 10.0 * sqrt(3.0) - 50.0, 1e-4);
    assert_near(ground_spot(&world->ground, 1040, 20).normal.y, 0.5, 1e-6);
    assert_near(ground_height(&world->ground, 1025, 20), -50.0, 1.0);
    assert_ranges_hold(&world->ground);
    world_destroy(world);
}

TEST(a_file_may_have_z_up) {
    const Vec3 corners[] = {{0, 0, 3}, {8, 0, 3}, {0, 6, 3}};
    weald_source *source = SOURCE("terrain.up=z");
    set_mesh(source, corners, COUNT_OF(corners));
    World *world = grow(source);
    assert_near(ground_bounds(&world->ground).z0, -6.0, 0.0);
    assert_near(ground_height(&world->ground, 1, -1), 3.0, 0.0);
    world_destroy(world);

    source = SOURCE("terrain.up=y");
    set_mesh(source, corners, COUNT_OF(corners));
    assert_refused(source, "if its up is z, set terrain.up");
}

/* ---- Settings ---- */

TEST(a_kind_that_is_given_wins_over_one_that_is_implied) {
    World *world = grow(SOURCE("terrain={\"kind\": \"flat\", \"heightmap\": \"downs-copses\"}"));
    assert_int_equal(world->def.terrain.kind, TERRAIN_FLAT);
    world_destroy(world);
}

TEST(what_cannot_be_laid_out_is_refused) {
    assert_refused(SOURCE("terrain.size=0", "grass.mask=downs-copses"),
                   "grass.mask is set, but an endless");
    assert_refused(SOURCE("terrain.size=0", POLES, "layers.poles.mask=downs-copses"),
                   "layers.poles.mask");
    assert_refused(SOURCE("terrain.size=0", "terrain.heightmap=downs-copses"), "terrain.size is 0");
    assert_refused(SOURCE("terrain.kind=heightmap"), "terrain.heightmap names no image");
    assert_refused(SOURCE("terrain.kind=mesh"), "terrain.mesh names no model");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mask_keeps_the_share_that_its_level_says),
        cmocka_unit_test(a_mask_keeps_its_shares_of_a_layer_that_is_too_dense_for_its_spacing),
        cmocka_unit_test(painting_one_place_moves_nothing_in_another),
        cmocka_unit_test(a_built_in_mask_is_shown_by_name_and_clears_a_path),
        cmocka_unit_test(corner_pixels_stand_on_the_corners_and_nothing_overshoots),
        cmocka_unit_test(a_raw_heightmap_keeps_every_bit_and_survives_show),
        cmocka_unit_test(eight_bits_make_no_terraces),
        cmocka_unit_test(the_land_runs_on_past_the_edge_with_no_cliff),
        cmocka_unit_test(ranges_of_height_hold_with_any_water),
        cmocka_unit_test(a_mesh_is_covered_by_surface_area_and_not_in_its_gaps),
        cmocka_unit_test(things_stand_on_the_top_of_a_mesh),
        cmocka_unit_test(a_file_may_have_z_up),
        cmocka_unit_test(a_kind_that_is_given_wins_over_one_that_is_implied),
        cmocka_unit_test(what_cannot_be_laid_out_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
