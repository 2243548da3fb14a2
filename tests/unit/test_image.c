#include "testing.h"

#include "assets/textures/image.h"
#include "base/hash.h"

static Image blank(int width, int height) {
    Image image;
    weald_error error;
    assert_true(image_create(&image, width, height, &error));
    return image;
}

static Image halve(const Image *image, double cutoff, double coverage) {
    Image half;
    weald_error error;
    assert_true(image_halve_cutout(&half, image, cutoff, coverage, &error));
    return half;
}

static void set_texel(Image *image, int x, int y, uint8_t grey, uint8_t alpha) {
    const uint8_t texel[] = {grey, grey, grey, alpha};
    memcpy(image_texel(image, x, y), texel, sizeof texel);
}

TEST(coverage_counts_texels_that_reach_the_cutoff) {
    Image image = blank(4, 1);
    assert_near(image_coverage(&image, 0.5), 0, 0);
    set_texel(&image, 0, 0, 0, 127);
    set_texel(&image, 1, 0, 0, 128);
    set_texel(&image, 2, 0, 0, 255);
    assert_near(image_coverage(&image, 0.5), 0.5, 0);
    assert_near(image_coverage(&image, 1), 0.25, 0);
    image_release(&image);
}

TEST(a_mip_is_a_mean_of_light_and_not_of_bytes) {
    Image image = blank(2, 1);
    set_texel(&image, 0, 0, 0, 255);
    set_texel(&image, 1, 0, 255, 255);
    Image half;
    weald_error error;
    assert_true(image_halve(&half, &image, &error));
    assert_near(half.pixels[0], 188, 10); /* half the light, in sRGB */
    assert_int_equal(half.pixels[3], 255);
    image_release(&half);
    image_release(&image);
}

TEST(transparent_black_does_not_darken_a_mip) {
    Image image = blank(2, 2);
    set_texel(&image, 0, 0, 200, 255);
    Image half = halve(&image, 0.5, 0.25);
    assert_near(half.pixels[0], 200, 2);
    image_release(&half);
    image_release(&image);
}

TEST(bled_colour_lives_on_in_a_mip) {
    Image image = blank(2, 1);
    set_texel(&image, 0, 0, 90, 0);
    set_texel(&image, 1, 0, 90, 0);
    Image half = halve(&image, 0.5, 0);
    assert_int_equal(half.pixels[0], 90);
    assert_int_equal(half.pixels[3], 0);
    image_release(&half);
    image_release(&image);
}

TEST(an_opaque_picture_of_odd_size_stays_opaque_to_its_last_mip) {
    Image image = blank(13, 3);
    memset(image.pixels, 255, 13 * 3 * IMAGE_CHANNELS);
    const int widths[] = {6, 3, 1};
    for (int level = 0; level < 3; level++) {
        const Image half = halve(&image, 0.5, 1);
        image_release(&image);
        image = half;
        assert_int_equal(image.width, widths[level]);
        assert_int_equal(image.height, 1);
        assert_near(image_coverage(&image, 1), 1, 0);
    }
    image_release(&image);
}

TEST(sparse_specks_keep_their_coverage_at_any_cutoff) {
    for (uint32_t seed = 0; seed < 20; seed++) {
        Rng rng = {hash_u32(seed)};
        const double cutoff = rng_range(&rng, 0.2, 0.8);
        Image image = blank(64, 64);
        for (int i = 0; i < 64 * 64; i++) {
            const uint8_t alpha = (uint8_t)rng_hash(&rng);
            set_texel(&image, i % 64, i / 64, 100, rng_unit(&rng) < 0.4 ? alpha : 0);
        }
        const double coverage = image_coverage(&image, cutoff);
        while (image.width > 16) {
            const Image half = halve(&image, cutoff, coverage);
            image_release(&image);
            image = half;
            assert_near(image_coverage(&image, cutoff), coverage, 0.015);
        }
        image_release(&image);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coverage_counts_texels_that_reach_the_cutoff),
        cmocka_unit_test(a_mip_is_a_mean_of_light_and_not_of_bytes),
        cmocka_unit_test(transparent_black_does_not_darken_a_mip),
        cmocka_unit_test(bled_colour_lives_on_in_a_mip),
        cmocka_unit_test(an_opaque_picture_of_odd_size_stays_opaque_to_its_last_mip),
        cmocka_unit_test(sparse_specks_keep_their_coverage_at_any_cutoff),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
