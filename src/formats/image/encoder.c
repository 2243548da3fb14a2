#include "formats/image/encoder.h"

#include <pthread.h>
#include <string.h>

#include "base/hash.h"
#include "formats/image/codecs.h"
#include "formats/image/palette.h"

#define QUICK_LEVEL 1 /* of zlib's 9; the higher ones take long for a few per cent */
#define NO_FILTER 0
#define UP_FILTER 2
#define PAETH_FILTER 4

/* stb keeps its options in globals, so PNGs take turns. */
static pthread_mutex_t png_lock = PTHREAD_MUTEX_INITIALIZER;
static uint8_t *packed_rows; /* which stb frees only if it succeeds */

/* stb filters a PNG's rows and writes its chunks, and has this compress them. It passes on its
 * "compression level" unread, so that carries the PngContent. */
static uint8_t *deflate_rows(const uint8_t *rows, int count, int *size, int content) {
    size_t length = 0;
    packed_rows = codec_deflate(rows, (size_t)count, QUICK_LEVEL, content == PNG_SMOOTH, &length);
    *size = (int)length;
    return packed_rows;
}

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBIW_MALLOC(size) allocate_dense(size, 1, &(weald_error){0})
#define STBIW_REALLOC realloc
#define STBIW_FREE free
#define STBIW_ZLIB_COMPRESS deflate_rows
#define STBIW_CRC32(bytes, size) crc32_of(bytes, (size_t)(size))
#include <stb/stb_image_write.h>

/* Offsets in a PNG file, of parts of its IHDR chunk. */
enum {
    HEADER_NAME = 12,
    BIT_DEPTH = 24,
    COLOR_TYPE = 25,
    HEADER_CRC = 29,
    HEADER_END = 33,
};

enum {
    TYPE_GREY = 0,
    TYPE_PALETTE = 3,
};

static bool fail_for_memory(Pixels pixels, weald_error *error) {
    return FAIL(error, "out of memory while compressing a picture of %dx%d", pixels.width,
                pixels.height);
}

static void store_big_endian(uint8_t *bytes, uint32_t number) {
    for (int i = 0; i < 4; i++) {
        bytes[i] = (uint8_t)(number >> (24 - 8 * i));
    }
}

/* stb writes few kinds of PNG, but others are filtered and packed in just the same way: 16-bit grey
 * as grey with alpha, and a palette's indices as grey. */
static void relabel(uint8_t *png, uint8_t bit_depth, uint8_t color_type) {
    png[BIT_DEPTH] = bit_depth;
    png[COLOR_TYPE] = color_type;
    store_big_endian(png + HEADER_CRC, crc32_of(png + HEADER_NAME, HEADER_CRC - HEADER_NAME));
}

/* Paeth's takes longer, and makes a picture of one byte to a pixel no smaller. */
static int filter_for(PixelFormat format, PngContent content) {
    if (content == PNG_FLAT_AREAS) {
        return NO_FILTER;
    }
    return format == PIXELS_GREY ? UP_FILTER : PAETH_FILTER;
}

bool encode_png(Bytes *file, Pixels pixels, PngContent content, weald_error *error) {
    int size = 0;
    pthread_mutex_lock(&png_lock);
    stbi_write_force_png_filter = filter_for(pixels.format, content);
    stbi_write_png_compression_level = (int)content;
    uint8_t *png = stbi_write_png_to_mem(pixels.bytes, 0, pixels.width, pixels.height,
                                         (int)pixels.format, &size);
    free(png ? NULL : packed_rows);
    packed_rows = NULL;
    pthread_mutex_unlock(&png_lock);
    if (!png) {
        return fail_for_memory(pixels, error);
    }
    *file = (Bytes){png, (size_t)size, (size_t)size};
    if (pixels.format == PIXELS_GREY_16) {
        relabel(file->items, 16, TYPE_GREY);
    }
    return true;
}

/* A chunk that holds some of the channels of each colour. */
static bool append_palette_chunk(Bytes *file, const char name[4], const Palette *palette,
                                 int first_channel, int channels, weald_error *error) {
    enum {
        WORD = 4 /* bytes in each of a chunk's length, name and checksum */
    };
    uint8_t chunk[3 * WORD + sizeof palette->colors];
    store_big_endian(chunk, (uint32_t)(palette->count * channels));
    uint8_t *named = memcpy(chunk + WORD, name, WORD);
    uint8_t *end = named + WORD;
    for (int i = 0; i < palette->count; i++, end += channels) {
        memcpy(end, &palette->colors[i][first_channel], (size_t)channels);
    }
    store_big_endian(end, crc32_of(named, (size_t)(end - named)));
    return bytes_append(file, chunk, (size_t)(end + WORD - chunk), error);
}

bool encode_palette_png(Bytes *file, Pixels pixels, weald_error *error) {
    Palette palette;
    uint8_t *indices =
        palette_fit(&palette, pixels.bytes, (size_t)pixels.width * (size_t)pixels.height, error);
    Bytes grey = {0};
    const Pixels indexed = {indices, pixels.width, pixels.height, PIXELS_GREY};
    const bool written =
        indices && encode_png(&grey, indexed, PNG_FLAT_AREAS, error) &&
        bytes_append(file, grey.items, HEADER_END, error) &&
        append_palette_chunk(file, "PLTE", &palette, 0, PIXELS_RGB, error) &&
        append_palette_chunk(file, "tRNS", &palette, PIXELS_RGB, 1, error) &&
        bytes_append(file, grey.items + HEADER_END, grey.count - HEADER_END, error);
    if (written) {
        relabel(file->items, 8, TYPE_PALETTE);
    }
    free(grey.items);
    free(indices);
    return written;
}

bool encode_jpeg(Bytes *file, Pixels pixels, int quality, weald_error *error) {
    size_t size = 0;
    uint8_t *jpeg = codec_jpeg(pixels.bytes, pixels.width, pixels.height, (int)pixels.format,
                               quality, quality < JPEG_FULL_COLOR, &size);
    if (!jpeg) {
        return fail_for_memory(pixels, error);
    }
    *file = (Bytes){jpeg, size, size};
    return true;
}
