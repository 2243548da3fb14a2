/* The painter of the ground's materials. */
#include "scenes.h"

#include "assets/textures/ground/material_maps.h"
#include "base/color.h"
#include "base/hash.h"

#define SIZE 128
#define BYTES ((size_t)SIZE * SIZE * IMAGE_CHANNELS)

static MaterialMaps paint(const MaterialDef *def) {
    MaterialMaps maps;
    weald_error error;
    assert_true(material_maps_paint(&maps, def, SIZE, &error));
    return maps;
}

static MaterialMaps paint_file(const char *path, const char *text) {
    MemoryFiles disk = {.files = {{path, text}}};
    weald_source *source = open_source(&disk);
    const MaterialMaps maps = paint(&source->subject.def.material);
    weald_source_destroy(source);
    return maps;
}

#define PAINT(settings) paint_file("m.json", "{\"weald\": 1, \"kind\": \"material\", " settings "}")

/* How much a row, or a column, differs from the one before it. */
static double step_at(const Image *image, int line, bool is_row) {
    const int before = (line + SIZE - 1) % SIZE;
    double sum = 0;
    for (int i = 0; i < SIZE; i++) {
        const uint8_t *a = is_row ? image_texel(image, i, line) : image_texel(image, line, i);
        const uint8_t *b = is_row ? image_texel(image, i, before) : image_texel(image, before, i);
        sum += abs(a[1] - b[1]) + abs(a[3] - b[3]);
    }
    return sum;
}

TEST(every_built_in_repeats_without_a_seam_and_gives_the_same_bytes_twice) {
    int count = 0;
    for (size_t i = 0; weald_builtin_name(i); i++) {
        if (weald_builtin_kind(i) != WEALD_KIND_MATERIAL) {
            continue;
        }
        MaterialMaps maps = paint_file(weald_builtin_name(i), "");
        MaterialMaps again = paint_file(weald_builtin_name(i), "");
        assert_memory_equal(maps.albedo.pixels, again.albedo.pixels, BYTES);
        assert_memory_equal(maps.normal.pixels, again.normal.pixels, BYTES);
        for (int is_row = 0; is_row < 2; is_row++) {
            double most = 0;
            for (int line = 1; line < SIZE; line++) {
                const double step = step_at(&maps.albedo, line, is_row);
                most = MAX(most, step);
            }
            assert_between(step_at(&maps.albedo, 0, is_row), 1, 1.1 * most);
        }
        material_maps_release(&maps);
        material_maps_release(&again);
        count++;
    }
    assert_true(count >= 8);
}

TEST(a_plain_material_has_the_colour_that_it_is_given) {
    MaterialMaps maps = PAINT("\"base\": {\"color\": \"#c08040\"}");
    const Vec3 given = color_from_hex(0xc08040);
    assert_near(maps.mean.x / given.x, 1, 0.05);
    assert_near(maps.mean.z / given.z, 1, 0.05);
    material_maps_release(&maps);
}

TEST(pieces_cover_the_share_that_is_asked_for) {
    MaterialMaps maps =
        PAINT("\"base\": {\"color\": \"#000000\", \"bumpHeight\": 0}, \"scatters\": "
              "{\"a\": {\"cover\": 0.5, \"length\": [0.1, 0.2], \"color\": \"#ffffff\"}}");
    int covered = 0;
    for (size_t i = 0; i < BYTES; i += IMAGE_CHANNELS) {
        covered += maps.albedo.pixels[i] > 40;
    }
    assert_near((double)covered / (SIZE * SIZE), 1 - exp(-0.5),
                0.05); /* as they overlap at random */
    material_maps_release(&maps);
}

TEST(normals_lean_downhill_with_green_up_the_picture) {
    MaterialMaps maps = PAINT("\"base\": {\"grain\": 0, \"bumpSize\": 0.5, \"bumpHeight\": 0.05}");
    int wrong = 0;
    int sloping = 0;
    for (int y = 1; y < SIZE - 1; y++) {
        for (int x = 1; x < SIZE - 1; x++) {
            const Image *albedo = &maps.albedo;
            const int fall_right =
                image_texel(albedo, x - 1, y)[3] - image_texel(albedo, x + 1, y)[3];
            const int fall_up = image_texel(albedo, x, y + 1)[3] - image_texel(albedo, x, y - 1)[3];
            const uint8_t *normal = image_texel(&maps.normal, x, y);
            wrong += fall_right * (normal[0] - 127.5) < 0 || fall_up * (normal[1] - 127.5) < 0;
            sloping += abs(fall_right) > 2 && abs(fall_up) > 2;
        }
    }
    assert_int_equal(wrong, 0);
    assert_true(sloping > SIZE * SIZE / 10);
    material_maps_release(&maps);
}

/* Faults gather at the ends of a range. */
static void scramble(Rng *rng, const ParamTable *table, void *def) {
    for (const Param *param = table->params; param < table->params + table->count; param++) {
        void *field = param_field(param, def);
        if (param->type == PARAM_GROUP) {
            scramble(rng, param->table, field);
        }
        const bool is_number = param->type == PARAM_NUMBER || param->type == PARAM_INT;
        for (int i = 0; is_number && i < MAX(param->count, 1); i++) {
            const double choices[] = {param->min, param->max,
                                      rng_range(rng, param->min, param->max),
                                      param_get_number(param, field, i)};
            param_put_number(param, field, i, choices[rng_hash(rng) % COUNT_OF(choices)]);
        }
    }
}

TEST(any_settings_in_range_give_sound_maps) {
    const ParamTable *pieces_table = params_find(&material_table, "scatters")->table;
    for (uint32_t trial = 0; trial < 80; trial++) {
        Rng rng = {hash_u32(trial)};
        MaterialDef def;
        PiecesDef pieces;
        params_reset(&material_table, &def);
        params_reset(pieces_table, &pieces);
        scramble(&rng, &material_table, &def);
        scramble(&rng, pieces_table, &pieces);
        def.scatters = (ParamMap){&pieces, 1};
        MaterialMaps maps = paint(&def);
        assert_between(maps.mean.y, 0.005, 1);
        for (size_t i = 0; i < BYTES; i += IMAGE_CHANNELS) {
            const uint8_t *normal = maps.normal.pixels + i;
            const Vec3 way = vec3(normal[0] - 127.5f, normal[1] - 127.5f, normal[2] - 127.5f);
            assert_near(vec3_length(way), 127.5, 1);
            assert_true(way.z > 0);
        }
        material_maps_release(&maps);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_built_in_repeats_without_a_seam_and_gives_the_same_bytes_twice),
        cmocka_unit_test(a_plain_material_has_the_colour_that_it_is_given),
        cmocka_unit_test(pieces_cover_the_share_that_is_asked_for),
        cmocka_unit_test(normals_lean_downhill_with_green_up_the_picture),
        cmocka_unit_test(any_settings_in_range_give_sound_maps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
