#include <string.h>

#include "base/hash.h"
#include "base/scalar.h"
#include "formats/compress/deflate.h"
#include "formats/image/encoder.h"
#include "formats/image/palette.h"

#define WORD 4             /* bytes in each of a chunk's length, name and checksum */
#define BAND_BYTES 262144u /* about as many are filtered and compressed at once */

enum {
    FILTER_NONE = 0,
    FILTER_PAETH = 4,
};

enum {
    TYPE_GREY = 0,
    TYPE_RGB = 2,
    TYPE_PALETTE = 3,
    TYPE_RGBA = 6,
};

static void store_big_endian(uint8_t *bytes, uint32_t number) {
    for (int i = 0; i < WORD; i++) {
        bytes[i] = (uint8_t)(number >> (24 - 8 * i));
    }
}

static bool begin_chunk(Bytes *file, const char *name, weald_error *error) {
    return bytes_append(file, (uint8_t[WORD]){0}, WORD, error) &&
           bytes_append(file, name, WORD, error);
}

static bool end_chunk(Bytes *file, size_t start, weald_error *error) {
    const size_t named = file->count - start - WORD;
    uint8_t checksum[WORD];
    store_big_endian(file->items + start, (uint32_t)(named - WORD));
    store_big_endian(checksum, crc32_of(file->items + start + WORD, named));
    return bytes_append(file, checksum, WORD, error);
}

static bool add_chunk(Bytes *file, const char *name, const uint8_t *bytes, size_t size,
                      weald_error *error) {
    const size_t start = file->count;
    return begin_chunk(file, name, error) && bytes_append(file, bytes, size, error) &&
           end_chunk(file, start, error);
}

static bool add_header(Bytes *file, Pixels pixels, uint8_t color_type, weald_error *error) {
    static const char signature[] = "\x89PNG\r\n\x1a\n";
    /* It ends with three zeros: the only compression, the only filters, and no interlacing. */
    uint8_t header[2 * WORD + 5] = {[2 * WORD] = pixels.format == PIXELS_GREY_16 ? 16 : 8,
                                    color_type};
    store_big_endian(header, (uint32_t)pixels.width);
    store_big_endian(header + WORD, (uint32_t)pixels.height);
    return bytes_append(file, signature, strlen(signature), error) &&
           add_chunk(file, "IHDR", header, sizeof header, error);
}

/* Whichever neighbour is nearest to the plane through all three. */
static inline uint8_t paeth(int16_t left, int16_t above, int16_t corner) {
    const int16_t down = (int16_t)(left - corner);
    const int16_t across = (int16_t)(above - corner);
    const int16_t from_left = (int16_t)abs(across);
    const int16_t from_above = (int16_t)abs(down);
    const int16_t from_corner = (int16_t)abs((int16_t)(across + down));
    const int16_t other = from_above <= from_corner ? above : corner;
    return (uint8_t)(from_left <= MIN(from_above, from_corner) ? left : other);
}

/* For any row but the first. */
WIDE_LANES static void filter_row(uint8_t *restrict filtered, const uint8_t *row, size_t size,
                                  size_t step) {
    const uint8_t *above = row - size;
    for (size_t i = 0; i < step; i++) {
        filtered[i] = (uint8_t)(row[i] - above[i]);
    }
    for (size_t i = step; i < size; i++) {
        filtered[i] = (uint8_t)(row[i] - paeth(row[i - step], above[i], above[i - step]));
    }
}

/* The picture's data, and the end of the file. */
static bool add_rows(Bytes *file, Pixels pixels, bool is_filtered, weald_error *error) {
    const size_t size = (size_t)pixels.width * pixels.format;
    const size_t height = (size_t)pixels.height;
    const size_t band_rows = MIN(BAND_BYTES / size + 1, height);
    const size_t start = file->count;
    Deflater deflater = {.file = file};
    uint8_t *band = allocate(band_rows, size + 1, error);
    bool added = band && begin_chunk(file, "IDAT", error);
    for (size_t y = 0; added && y < height;) {
        uint8_t *out = band;
        for (const size_t end = MIN(y + band_rows, height); y < end; y++, out += size) {
            if (is_filtered && y > 0) {
                *out++ = FILTER_PAETH;
                filter_row(out, pixels.bytes + y * size, size, pixels.format);
            } else {
                *out++ = FILTER_NONE;
                memcpy(out, pixels.bytes + y * size, size);
            }
        }
        added = deflate_block(&deflater, band, (size_t)(out - band), y == height, error);
    }
    deflate_release(&deflater);
    free(band);
    return added && end_chunk(file, start, error) && add_chunk(file, "IEND", NULL, 0, error);
}

bool encode_png(Bytes *file, Pixels pixels, PngContent content, weald_error *error) {
    static const uint8_t types[] = {[PIXELS_GREY] = TYPE_GREY,
                                    [PIXELS_GREY_16] = TYPE_GREY,
                                    [PIXELS_RGB] = TYPE_RGB,
                                    [PIXELS_RGBA] = TYPE_RGBA};
    return add_header(file, pixels, types[pixels.format], error) &&
           add_rows(file, pixels, content == PNG_SMOOTH, error);
}

static bool add_palette(Bytes *file, const Palette *palette, weald_error *error) {
    uint8_t colors[PALETTE_SIZE * PIXELS_RGB];
    uint8_t alphas[PALETTE_SIZE];
    const size_t count = (size_t)palette->count;
    for (size_t i = 0; i < count; i++) {
        memcpy(&colors[i * PIXELS_RGB], palette->colors[i], PIXELS_RGB);
        alphas[i] = palette->colors[i][PIXELS_RGB];
    }
    return add_chunk(file, "PLTE", colors, count * PIXELS_RGB, error) &&
           add_chunk(file, "tRNS", alphas, count, error);
}

bool encode_palette_png(Bytes *file, Pixels pixels, weald_error *error) {
    Palette palette;
    uint8_t *indices =
        palette_fit(&palette, pixels.bytes, (size_t)pixels.width * (size_t)pixels.height, error);
    const Pixels indexed = {indices, pixels.width, pixels.height, PIXELS_GREY};
    const bool written = indices && add_header(file, indexed, TYPE_PALETTE, error) &&
                         add_palette(file, &palette, error) &&
                         add_rows(file, indexed, false, error);
    free(indices);
    return written;
}
