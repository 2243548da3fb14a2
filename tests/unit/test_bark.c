#include "any_settings.h"

#include "assets/textures/bark/bark.h"
#include "assets/textures/color.h"
#include "base/hash.h"
#include "base/memory.h"

enum {
    SIZE = 256,
    GREEN = 1
};

typedef struct Bark {
    Image color, normal;
} Bark;

static Bark painted_from(const BarkTraits *traits, int size) {
    Bark bark;
    weald_error error;
    assert_true(paint_bark(traits, size, &bark.color, &bark.normal, &error));
    return bark;
}

static Bark painted(const char *species, int size) {
    const TreeDef def = built_in_tree(species);
    return painted_from(&def.bark.pattern, size);
}

static void release(Bark *bark) {
    image_release(&bark->color);
    image_release(&bark->normal);
}

/* Coordinates wrap. */
static int green_at(const Image *image, int x, int y) {
    return image_texel(image, (x + SIZE) % SIZE, (y + SIZE) % SIZE)[GREEN];
}

static Vec3 normal_at(const Image *image, int x, int y) {
    return vec3_step(vec3(-1, -1, -1), srgb_load(image_texel(image, x, y)), 2.0f / 255);
}

/* How much a column, or a row, differs from the one before it. */
static double jump_at(const Image *image, int line, bool columns) {
    double sum = 0;
    for (int i = 0; i < SIZE; i++) {
        sum += columns ? abs(green_at(image, line, i) - green_at(image, line - 1, i))
                       : abs(green_at(image, i, line) - green_at(image, i, line - 1));
    }
    return sum;
}

static void check_seam(const Image *image, bool columns) {
    double largest_within = 0;
    for (int line = 1; line < SIZE; line++) {
        largest_within = fmax(largest_within, jump_at(image, line, columns));
    }
    assert_between(jump_at(image, 0, columns), 0, largest_within);
}

TEST(bark_repeats_without_a_seam) {
    for (size_t tree = 0; tree < COUNT_OF(first_trees); tree++) {
        const char *species = first_trees[tree];
        Bark bark = painted(species, SIZE);
        check_seam(&bark.color, true);
        check_seam(&bark.color, false);
        check_seam(&bark.normal, true);
        check_seam(&bark.normal, false);
        release(&bark);
    }
}

TEST(bark_is_opaque_with_unit_normals_at_any_size) {
    const int sizes[] = {1, 2, 37, 128};
    for (size_t tree = 0; tree < COUNT_OF(first_trees); tree++) {
        const char *species = first_trees[tree];
        for (size_t i = 0; i < COUNT_OF(sizes); i++) {
            const int size = sizes[i];
            Bark bark = painted(species, size);
            assert_near(image_coverage(&bark.color, 1), 1, 0);
            assert_near(image_coverage(&bark.normal, 1), 1, 0);
            for (int k = 0; k < size * size; k++) {
                const Vec3 normal = normal_at(&bark.normal, k % size, k / size);
                assert_near(vec3_length(normal), 1, 0.01);
                assert_true(normal.z > 0);
            }
            release(&bark);
        }
    }
}

/* A furrow's walls face its dark bottom, so normals point from light toward dark. */
TEST(normals_have_red_to_the_right_and_green_up) {
    Bark bark = painted("oak", SIZE);
    double rightward = 0;
    double upward = 0;
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
            const Vec3 normal = normal_at(&bark.normal, x, y);
            rightward +=
                normal.x * (green_at(&bark.color, x - 1, y) - green_at(&bark.color, x + 1, y));
            upward +=
                normal.y * (green_at(&bark.color, x, y + 1) - green_at(&bark.color, x, y - 1));
        }
    }
    assert_true(upward > SIZE * SIZE);
    assert_true(rightward > 2 * upward); /* the grain is upright */
    release(&bark);
}

static double mean_green(const char *species, int size) {
    Bark bark = painted(species, size);
    double sum = 0;
    for (int i = 0; i < size * size; i++) {
        sum += bark.color.pixels[i * IMAGE_CHANNELS + GREEN];
    }
    release(&bark);
    return sum / (size * size);
}

TEST(bark_keeps_its_brightness_at_every_size) {
    for (size_t tree = 0; tree < COUNT_OF(first_trees); tree++) {
        const char *species = first_trees[tree];
        const double mean = mean_green(species, SIZE);
        assert_between(mean, strcmp(species, "birch") == 0 ? 170 : 70, 200);
        assert_near(mean_green(species, SIZE / 2), mean, 4);
    }
}

/* A NaN would show as a normal of the wrong length, and a negative colour in the alpha. */
TEST(any_pattern_is_opaque_with_unit_normals_and_no_seam) {
    const int trials = 60;
    double seams = 0;
    double others = 0;
    for (int trial = 0; trial < trials; trial++) {
        TreeDef def = built_in_tree(first_trees[trial % COUNT_OF(first_trees)]);
        Rng rng = {hash_u32(trial)};
        randomize(&rng, &bark_pattern_table, &def.bark.pattern, trial % 2 ? 1 : 0.3);
        Bark bark = painted_from(&def.bark.pattern, SIZE);
        assert_near(image_coverage(&bark.color, 1), 1, 0);
        for (int k = 0; k < SIZE * SIZE; k++) {
            assert_near(vec3_length(normal_at(&bark.normal, k % SIZE, k / SIZE)), 1, 0.01);
        }
        for (int columns = 0; columns < 2; columns++) {
            seams += jump_at(&bark.normal, 0, columns);
            others += jump_at(&bark.normal, SIZE / 2, columns);
        }
        release(&bark);
    }
    assert_near(seams / others, 1, 0.15); /* the tile's edge is like any other line */
}

/* The browser's build gives the same digest. A change to the painting changes it. */
TEST(bark_has_the_same_bits_everywhere) {
    uint64_t digest = DIGEST_START;
    for (size_t tree = 0; tree < COUNT_OF(first_trees); tree++) {
        const char *species = first_trees[tree];
        Bark bark = painted(species, SIZE);
        digest = digest_bytes(digest, bark.color.pixels, SIZE * SIZE * IMAGE_CHANNELS);
        digest = digest_bytes(digest, bark.normal.pixels, SIZE * SIZE * IMAGE_CHANNELS);
        release(&bark);
    }
    assert_int_equal(digest, 0xe8b9f762755daafu);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bark_repeats_without_a_seam),
        cmocka_unit_test(bark_is_opaque_with_unit_normals_at_any_size),
        cmocka_unit_test(normals_have_red_to_the_right_and_green_up),
        cmocka_unit_test(bark_keeps_its_brightness_at_every_size),
        cmocka_unit_test(any_pattern_is_opaque_with_unit_normals_and_no_seam),
        cmocka_unit_test(bark_has_the_same_bits_everywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
