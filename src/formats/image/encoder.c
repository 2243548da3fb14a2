#include "formats/image/encoder.h"

#include <pthread.h>
#include <setjmp.h>
#include <string.h>

#include "base/hash.h"
#include "formats/image/palette.h"

/* stb's deflate writes through a failed allocation. So its blocks are kept in a ring, and a failure
 * jumps out of it to where they are all freed. */
typedef struct Block {
    struct Block *before, *after;
} Block;

/* stb gives its allocator no context and keeps its filter in a global, so PNGs take turns. */
static pthread_mutex_t png_turn = PTHREAD_MUTEX_INITIALIZER;
static Block ring = {&ring, &ring};
static jmp_buf out_of_memory;

static void *resize_block(void *contents, size_t size) {
    Block *old = contents ? (Block *)contents - 1 : NULL;
    Block *block = realloc(old, sizeof *block + size);
    if (!block) {
        longjmp(out_of_memory, 1);
    }
    if (!contents) {
        *block = (Block){&ring, ring.after};
    }
    block->before->after = block;
    block->after->before = block;
    return block + 1;
}

static void free_block(void *contents) {
    Block *block = (Block *)contents - 1;
    block->before->after = block->after;
    block->after->before = block->before;
    free(block);
}

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBIW_MALLOC(size) resize_block(NULL, size)
#define STBIW_REALLOC(contents, size) resize_block(contents, size)
#define STBIW_FREE(contents) free_block(contents)
#include <stb/stb_image_write.h>

#define BEST_FILTER (-1)
#define NO_FILTER 0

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

typedef struct Receiver {
    Bytes *file;
    bool failed;
} Receiver;

static void receive(void *context, void *data, int size) {
    Receiver *receiver = context;
    weald_error ignored;
    receiver->failed =
        receiver->failed || !bytes_append(receiver->file, data, (size_t)size, &ignored);
}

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

static bool write_png(Receiver *receiver, const Pixels *pixels) {
    if (setjmp(out_of_memory) != 0) {
        return false;
    }
    return stbi_write_png_to_func(receive, receiver, pixels->width, pixels->height,
                                  (int)pixels->format, pixels->bytes, 0);
}

bool encode_png(Bytes *file, Pixels pixels, PngContent content, weald_error *error) {
    Receiver receiver = {.file = file};
    pthread_mutex_lock(&png_turn);
    stbi_write_force_png_filter = content == PNG_SMOOTH ? BEST_FILTER : NO_FILTER;
    const bool written = write_png(&receiver, &pixels);
    for (Block *block = ring.after, *next = NULL; block != &ring; block = next) {
        next = block->after;
        free(block);
    }
    ring = (Block){&ring, &ring};
    pthread_mutex_unlock(&png_turn);
    if (!written || receiver.failed) {
        return fail_for_memory(pixels, error);
    }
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

/* stb's JPEG writer allocates nothing. */
bool encode_jpeg(Bytes *file, Pixels pixels, int quality, weald_error *error) {
    Receiver receiver = {.file = file};
    const bool written = stbi_write_jpg_to_func(receive, &receiver, pixels.width, pixels.height,
                                                (int)pixels.format, pixels.bytes, quality);
    return (written && !receiver.failed) || fail_for_memory(pixels, error);
}
