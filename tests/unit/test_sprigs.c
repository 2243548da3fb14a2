#include "testing.h"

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

static Image painted(Species species, int size) {
    Image image;
    weald_error error;
    assert_true(paint_sprigs(species, size, &image, &error));
    return image;
}

/* `up` counts rows from the bottom of the cell. */
static int alpha_at(const Image *image, int cell, int x, int up) {
    const int side = image->width / SPRIG_GRID;
    const int top = cell / SPRIG_GRID * side;
    return image_texel(image, cell % SPRIG_GRID * side + x, top + side - 1 - up)[3];
}

TEST(sprigs_grow_from_the_bottom_and_clear_the_other_edges) {
    for (Species species = 0; species < SPECIES_COUNT; species++) {
        Image image = painted(species, SIZE);
        for (int cell = 0; cell < CELLS; cell++) {
            assert_true(alpha_at(&image, cell, SIDE / 2 - 1, 0) +
                            alpha_at(&image, cell, SIDE / 2, 0) >=
                        HALF_OPAQUE);
            for (int i = 0; i < SIDE; i++) {
                assert_int_equal(alpha_at(&image, cell, 0, i), 0);
                assert_int_equal(alpha_at(&image, cell, SIDE - 1, i), 0);
                assert_int_equal(alpha_at(&image, cell, i, SIDE - 1), 0);
            }
        }
        image_release(&image);
    }
}

TEST(sprigs_are_full_at_every_size) {
    const int sizes[] = {64, 256, 512};
    for (Species species = 0; species < SPECIES_COUNT; species++) {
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
    const Species broadleaves[] = {SPECIES_OAK,   SPECIES_ASH,    SPECIES_ASPEN, SPECIES_BIRCH,
                                   SPECIES_BEECH, SPECIES_WILLOW, SPECIES_HAZEL};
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
    for (Species species = 0; species < SPECIES_COUNT; species++) {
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
    for (Species species = 0; species < SPECIES_COUNT; species++) {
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
    for (Species species = 0; species < SPECIES_COUNT; species++) {
        Image image = painted(species, SIZE);
        digest = digest_bytes(digest, image.pixels, SIZE * SIZE * IMAGE_CHANNELS);
        image_release(&image);
    }
    assert_int_equal(digest, 0x4f1db36bdfb47336u);
}

TEST(dyed_leaves_average_the_dye_and_keep_their_outline) {
    Image leaves = {0};
    weald_error error;
    assert_true(paint_sprigs(SPECIES_BEECH, 128, &leaves, &error));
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dyed_leaves_average_the_dye_and_keep_their_outline),
        cmocka_unit_test(sprigs_grow_from_the_bottom_and_clear_the_other_edges),
        cmocka_unit_test(sprigs_are_full_at_every_size),
        cmocka_unit_test(a_far_broadleaf_sprig_is_not_a_disc),
        cmocka_unit_test(no_two_sprigs_of_a_species_are_alike),
        cmocka_unit_test(transparent_texels_hold_a_leafy_colour),
        cmocka_unit_test(sprigs_have_the_same_bits_everywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
