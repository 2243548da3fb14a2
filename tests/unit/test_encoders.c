/* PNG and JPEG files, read back by stb_image, which shares no code with their writers. */
#include <string.h>

#include "base/hash.h"
#include "base/scalar.h"
#include "formats/compress/deflate.h"
#include "formats/compress/huffman.h"
#include "formats/image/bitmap.h"
#include "formats/image/encoder.h"
#include "testing.h"

typedef enum Pattern {
    FLAT,
    WAVES,
    NOISE,
    CHECKS,  /* of black and white pixels, which give a JPEG its largest levels */
    PATCHES, /* flat areas, repeats near and far, and noise */
    PATTERN_COUNT,
} Pattern;

static const int sizes[][2] = {{1, 1}, {2, 1}, {1, 9}, {8, 8}, {17, 33}, {64, 48}, {700, 150}};

static uint8_t level_of(Pattern pattern, int x, int y, int channel) {
    const uint8_t noise = (uint8_t)hash_cell((uint32_t)channel, x, y);
    const uint8_t patches[] = {0, noise, (uint8_t)hash_cell((uint32_t)channel, x % 7, y % 11)};
    const uint8_t levels[] = {
        [FLAT] = 200,
        [WAVES] = to_byte(0.5 + 0.4 * sin(0.05 * x + channel) * cos(0.07 * y)),
        [NOISE] = noise,
        [CHECKS] = (x + y) % 2 ? UINT8_MAX : 0,
        [PATCHES] = patches[hash_cell(1, x / 90, y / 20) % COUNT_OF(patches)],
    };
    return levels[pattern];
}

static Pixels paint(Pattern pattern, const int size[2], PixelFormat format) {
    const int channels = (int)format;
    uint8_t *bytes = malloc((size_t)size[0] * size[1] * channels);
    for (int i = 0; i < size[0] * size[1] * channels; i++) {
        bytes[i] = level_of(pattern, i / channels % size[0], i / channels / size[0], i % channels);
    }
    return (Pixels){bytes, size[0], size[1], format};
}

/* The root mean square difference in the first `channels`, in levels. It takes the file. */
static double difference(Bytes *file, Pixels pixels, int channels) {
    weald_error error;
    size_t allowance = SIZE_MAX;
    Bitmap *bitmap = bitmap_decode(file, &allowance, &error);
    assert_non_null(bitmap);
    assert_int_equal(bitmap->width, pixels.width);
    assert_int_equal(bitmap->height, pixels.height);
    const int count = pixels.width * pixels.height;
    double sum = 0.0;
    for (int i = 0; i < count; i++) {
        const uint8_t *pixel = pixels.bytes + (size_t)i * pixels.format;
        for (int c = 0; c < channels; c++) {
            const int wanted =
                pixels.format == PIXELS_GREY_16 ? pixel[0] << 8 | pixel[1] : pixel[c];
            sum += square(bitmap_stored(bitmap, i % pixels.width, i / pixels.width, c) - wanted);
        }
    }
    bitmap_release(bitmap);
    return sqrt(sum / count / channels);
}

TEST(a_png_keeps_every_pixel) {
    for (size_t i = 0; i < COUNT_OF(sizes) * PATTERN_COUNT; i++) {
        for (PixelFormat format = PIXELS_GREY; format <= PIXELS_RGBA; format++) {
            const Pixels pixels = paint(i % PATTERN_COUNT, sizes[i / PATTERN_COUNT], format);
            for (PngContent content = PNG_SMOOTH; content <= PNG_FLAT_AREAS; content++) {
                Bytes file = {0};
                weald_error error;
                assert_true(encode_png(&file, pixels, content, &error));
                assert_true(difference(&file, pixels, format == PIXELS_GREY_16 ? 1 : format) == 0);
            }
            free((void *)pixels.bytes);
        }
    }
}

/* Noise is searched sparsely, so its repeats are found long after they begin. */
TEST(a_png_keeps_noise_that_repeats_far_back) {
    static uint8_t bytes[40000];
    Rng rng = {1};
    for (int round = 0; round < 200; round++) {
        const size_t period = 1 + rng_hash(&rng) % 34000;
        for (size_t i = 0; i < sizeof bytes; i++) {
            const bool repeats = i >= period && rng_hash(&rng) % 3000 > 0;
            bytes[i] = repeats ? bytes[i - period] : (uint8_t)rng_hash(&rng);
        }
        const Pixels pixels = {bytes, sizeof bytes / 4, 4, PIXELS_GREY};
        Bytes file = {0};
        weald_error error;
        assert_true(encode_png(&file, pixels, PNG_FLAT_AREAS, &error));
        assert_true(difference(&file, pixels, 1) == 0);
    }
}

static double jpeg_error(Pattern pattern, const int size[2], PixelFormat format, int quality) {
    const Pixels pixels = paint(pattern, size, format);
    Bytes file = {0};
    weald_error error;
    assert_true(encode_jpeg(&file, pixels, quality, &error));
    const double found = difference(&file, pixels, MIN(format, PIXELS_RGB));
    free((void *)pixels.bytes);
    return found;
}

TEST(a_jpeg_is_as_close_as_its_quality_asks) {
    const PixelFormat formats[] = {PIXELS_GREY, PIXELS_RGB, PIXELS_RGBA};
    for (size_t i = 0; i < COUNT_OF(sizes) * COUNT_OF(formats); i++) {
        const int *size = sizes[i / COUNT_OF(formats)];
        const PixelFormat format = formats[i % COUNT_OF(formats)];
        for (Pattern pattern = FLAT; pattern < PATTERN_COUNT; pattern++) {
            assert_true(jpeg_error(pattern, size, format, 100) < 1.0);
        }
        assert_true(jpeg_error(WAVES, size, format, 91) < 1.5);
        assert_true(jpeg_error(WAVES, size, format, 60) < 4.0);
        assert_true(jpeg_error(CHECKS, size, format, 1) < UINT8_MAX);
    }
}

/* stb_image does not check it, and other readers do. */
TEST(a_stream_ends_with_its_adler_checksum) {
    const Pixels pixels = paint(PATCHES, (const int[]){1001, 301}, PIXELS_GREY);
    const size_t size = (size_t)pixels.width * pixels.height;
    uint32_t sum = 1;
    uint32_t running = 0;
    for (size_t i = 0; i < size; i++) {
        sum = (sum + pixels.bytes[i]) % 65521;
        running = (running + sum) % 65521;
    }
    Bytes file = {0};
    Deflater deflater = {.file = &file};
    weald_error error;
    assert_true(deflate_block(&deflater, pixels.bytes, 45, false, &error));
    assert_true(deflate_block(&deflater, pixels.bytes + 45, size - 45, true, &error));
    const uint32_t wanted = __builtin_bswap32(running << 16 | sum);
    assert_memory_equal(file.items + file.count - sizeof wanted, &wanted, sizeof wanted);
    assert_true(file.count < size / 2);
    deflate_release(&deflater);
    free(file.items);
    free((void *)pixels.bytes);
}

TEST(the_crc_matches_a_bit_at_a_time) {
    uint8_t bytes[100];
    uint32_t crc = UINT32_MAX;
    for (size_t size = 0; size < sizeof bytes; size++) {
        assert_int_equal(crc32_of(bytes, size), ~crc);
        bytes[size] = (uint8_t)hash_u32((uint32_t)size);
        crc ^= bytes[size];
        for (int bit = 0; bit < 8; bit++) {
            crc = crc >> 1 ^ (crc & 1u ? 0xedb88320u : 0u);
        }
    }
}

TEST(a_code_is_complete_within_its_limit) {
    for (int symbols = 0; symbols <= 30; symbols++) {
        uint32_t counts[HUFFMAN_SYMBOLS] = {0};
        for (int i = 0; i < symbols; i++) {
            counts[3 * i + 1] = 1u << i; /* which would give the deepest tree */
        }
        Huffman code;
        huffman_build(&code, counts, 7);
        double room = 0.0;
        for (int i = 0; i < HUFFMAN_SYMBOLS; i++) {
            assert_in_range(code.lengths[i], counts[i] > 0, 7);
            room += code.lengths[i] ? 1.0 / (1 << code.lengths[i]) : 0.0;
        }
        assert_true(room == 1.0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_keeps_every_pixel),
        cmocka_unit_test(a_png_keeps_noise_that_repeats_far_back),
        cmocka_unit_test(a_jpeg_is_as_close_as_its_quality_asks),
        cmocka_unit_test(a_stream_ends_with_its_adler_checksum),
        cmocka_unit_test(the_crc_matches_a_bit_at_a_time),
        cmocka_unit_test(a_code_is_complete_within_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
