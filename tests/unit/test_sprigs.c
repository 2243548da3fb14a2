#include "sprigs.h"

#include "assets/textures/leaf/blade.h"
#include "assets/textures/leaf/recolor.h"
#include "assets/textures/leaf/sprigs.h"
#include "base/hash.h"
#include "base/memory.h"

enum {
    SIZE = 256,
    SIDE = SIZE / SPRIG_GRID,
    CELLS = SPRIG_GRID * SPRIG_GRID,
    HALF_OPAQUE = 128
};

static Image painted(const char *species, int size) {
    const TreeDef def = built_in_tree(species);
    return painted_sprigs(&def.leaves.shape, size);
}

/* `up` counts rows from the bottom of the cell. */
static int alpha_at(const Image *image, int cell, int x, int up) {
    const int side = image->width / SPRIG_GRID;
    const int top = cell / SPRIG_GRID * side;
    return image_texel(image, cell % SPRIG_GRID * side + x, top + side - 1 - up)[3];
}

static void check_edges_are_clear(const Image *image, int cell) {
    for (int i = 0; i < SIDE; i++) {
        assert_int_equal(alpha_at(image, cell, 0, i), 0);
        assert_int_equal(alpha_at(image, cell, SIDE - 1, i), 0);
        assert_int_equal(alpha_at(image, cell, i, SIDE - 1), 0);
    }
}

TEST(sprigs_grow_from_the_bottom_and_clear_the_other_edges) {
    for (size_t tree = 0; tree < COUNT_OF(first_trees); tree++) {
        const char *species = first_trees[tree];
        Image image = painted(species, SIZE);
        for (int cell = 0; cell < CELLS; cell++) {
            assert_true(alpha_at(&image, cell, SIDE / 2 - 1, 0) +
                            alpha_at(&image, cell, SIDE / 2, 0) >=
                        HALF_OPAQUE);
            check_edges_are_clear(&image, cell);
        }
        image_release(&image);
    }
}

TEST(sprigs_are_full_at_every_size) {
    const int sizes[] = {64, 256, 512};
    for (size_t tree = 0; tree < COUNT_OF(first_trees); tree++) {
        const char *species = first_trees[tree];
        for (size_t i = 0; i < COUNT_OF(sizes); i++) {
            Image image = painted(species, sizes[i]);
            assert_between(image_coverage(&image, 0.5), 0.2, 0.6);
            image_release(&image);
        }
    }
}

/* The length of the edge between opaque and clear texels, over that of squares of their area. */
static double raggedness(const Image *image) {
    int edges = 0;
    for (int y = 1; y < image->height; y++) {
        for (int x = 1; x < image->width; x++) {
            const bool opaque = image_texel(image, x, y)[3] >= HALF_OPAQUE;
            edges += opaque != (image_texel(image, x - 1, y)[3] >= HALF_OPAQUE);
            edges += opaque != (image_texel(image, x, y - 1)[3] >= HALF_OPAQUE);
        }
    }
    const double area = image_coverage(image, 0.5) * image->width * image->height / CELLS;
    return edges / (CELLS * 4 * sqrt(area));
}

TEST(a_far_broadleaf_sprig_is_not_a_disc) {
    const char *const broadleaves[] = {"oak", "ash", "aspen", "birch", "beech", "willow", "hazel"};
    const int far_side = 16;
    for (size_t i = 0; i < COUNT_OF(broadleaves); i++) {
        Image image = painted(broadleaves[i], SIZE);
        const double coverage = image_coverage(&image, 0.5);
        while (image.width > far_side * SPRIG_GRID) {
            Image half;
            weald_error error;
            assert_true(image_halve_cutout(&half, &image, 0.5, coverage, &error));
            image_release(&image);
            image = half;
        }
        assert_between(raggedness(&image), 2.5, 6); /* a disc's is 1.13 */
        image_release(&image);
    }
}

TEST(no_two_sprigs_of_a_species_are_alike) {
    for (size_t tree = 0; tree < COUNT_OF(first_trees); tree++) {
        const char *species = first_trees[tree];
        Image image = painted(species, SIZE);
        for (int cell = 1; cell < CELLS; cell++) {
            int differing = 0;
            for (int i = 0; i < SIDE * SIDE; i++) {
                const int alpha = alpha_at(&image, cell, i % SIDE, i / SIDE);
                differing +=
                    abs(alpha - alpha_at(&image, cell - 1, i % SIDE, i / SIDE)) > HALF_OPAQUE;
            }
            assert_true(differing > SIDE * SIDE / 10);
        }
        image_release(&image);
    }
}

TEST(transparent_texels_hold_a_leafy_colour) {
    for (size_t tree = 0; tree < COUNT_OF(first_trees); tree++) {
        const char *species = first_trees[tree];
        Image image = painted(species, SIZE);
        const uint8_t *corner = image.pixels;
        assert_int_equal(corner[3], 0);
        assert_true(corner[1] > corner[0] && corner[1] > corner[2]);
        for (int i = 0; i < SIZE * SIZE; i++) {
            assert_true(image.pixels[i * IMAGE_CHANNELS + 1] > 30);
        }
        image_release(&image);
    }
}

/* The browser's build gives the same digest. A change to the painting changes it. */
TEST(sprigs_have_the_same_bits_everywhere) {
    uint64_t digest = DIGEST_START;
    for (size_t tree = 0; tree < COUNT_OF(first_trees); tree++) {
        const char *species = first_trees[tree];
        Image image = painted(species, SIZE);
        digest = digest_bytes(digest, image.pixels, SIZE * SIZE * IMAGE_CHANNELS);
        image_release(&image);
    }
    assert_int_equal(digest, 0xaa32cd2d53b2eb12u);
}

TEST(dyed_leaves_average_the_dye_and_keep_their_outline) {
    Image leaves = painted("beech", 128);
    const double coverage = image_coverage(&leaves, 0.5);
    recolor_foliage(&leaves, 0xd08030);
    double sums[4] = {0};
    for (int i = 0; i < 128 * 128 * 4; i++) {
        sums[i % 4] += leaves.pixels[i | 3] * (i % 4 == 3 ? 1.0 : leaves.pixels[i]);
    }
    assert_near(sums[0] / sums[3], 0xd0, 14);
    assert_near(sums[1] / sums[3], 0x80, 14);
    assert_near(sums[2] / sums[3], 0x30, 14);
    assert_true(image_coverage(&leaves, 0.5) == coverage);
    image_release(&leaves);
}

static SprigTraits any_shape(uint32_t trial) {
    TreeDef def = built_in_tree(first_trees[trial % COUNT_OF(first_trees)]);
    Rng rng = {hash_u32(trial)};
    randomize(&rng, &leaf_shape_table, &def.leaves.shape, trial % 3 ? 1 : 0.3);
    return def.leaves.shape;
}

TEST(any_shape_paints_a_sprig_within_its_square) {
    for (uint32_t trial = 0; trial < 200; trial++) {
        const SprigTraits traits = any_shape(trial);
        Image image = painted_sprigs(&traits, SIZE);
        for (int cell = 0; cell < CELLS; cell++) {
            check_edges_are_clear(&image, cell);
            assert_true(
                alpha_at(&image, cell, SIDE / 2 - 1, 0) + alpha_at(&image, cell, SIDE / 2, 0) > 0);
        }
        assert_between(image_coverage(&image, 0.1), 0.001, 0.9);
        image_release(&image);
    }
}

TEST(any_shape_has_a_bounded_number_of_finite_parts) {
    for (uint32_t trial = 200; trial < 400; trial++) {
        const SprigTraits traits = any_shape(trial);
        BladeShape shape;
        SprigLayout layout;
        weald_error error;
        assert_true(blade_shape_create(&shape, &traits, &error));
        assert_true(sprig_layout_grow(&layout, &traits, &shape, trial, &error));
        assert_in_range(layout.strokes.count, 1, 11000);
        assert_in_range(layout.blades.count, 0, 1500);
        for (size_t i = 0; i < layout.strokes.count; i++) {
            assert_between(layout.strokes.items[i].to.x, 0, 1);
            assert_between(layout.strokes.items[i].to.y, 0, 1);
        }
        sprig_layout_release(&layout);
        blade_shape_release(&shape);
    }
}

/* How often a circle around the stalk enters the blade. */
static int lobes_crossed(const Palmate *palmate, float radius) {
    int count = 0;
    bool was_inside = false;
    for (int degrees = -180; degrees < 180; degrees++) {
        const Float4 x = lanes_of(radius * (float)sin(radians(degrees)));
        const Float4 y = lanes_of(radius * (float)cos(radians(degrees)));
        const bool inside = palmate_depth(palmate, x, y)[0] > 0;
        count += inside && !was_inside;
        was_inside = inside;
    }
    return count;
}

TEST(a_palmate_blade_has_its_lobes_joined_as_far_as_their_depth) {
    for (int lobes = 2; lobes <= PALMATE_MAX_LOBES; lobes++) {
        const PalmateTraits traits = {.lobes = lobes,
                                      .spread = 20.0f * (float)lobes,
                                      .depth = 0.6f,
                                      .outer_length = 1,
                                      .width = 0.6f,
                                      .point = 0.5f};
        Palmate palmate;
        weald_error error;
        assert_true(palmate_create(&palmate, &traits, &error));
        assert_int_equal(lobes_crossed(&palmate, 0.3f), 1);
        assert_int_equal(lobes_crossed(&palmate, 0.7f), lobes);
        assert_int_equal(lobes_crossed(&palmate, 1.05f), 0);
        palmate_release(&palmate);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dyed_leaves_average_the_dye_and_keep_their_outline),
        cmocka_unit_test(sprigs_grow_from_the_bottom_and_clear_the_other_edges),
        cmocka_unit_test(sprigs_are_full_at_every_size),
        cmocka_unit_test(a_far_broadleaf_sprig_is_not_a_disc),
        cmocka_unit_test(no_two_sprigs_of_a_species_are_alike),
        cmocka_unit_test(transparent_texels_hold_a_leafy_colour),
        cmocka_unit_test(any_shape_paints_a_sprig_within_its_square),
        cmocka_unit_test(any_shape_has_a_bounded_number_of_finite_parts),
        cmocka_unit_test(a_palmate_blade_has_its_lobes_joined_as_far_as_their_depth),
        cmocka_unit_test(sprigs_have_the_same_bits_everywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
