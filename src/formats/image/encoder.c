#include "formats/image/encoder.h"

#include <pthread.h>
#include <setjmp.h>

#include "base/hash.h"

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

/* stb writes only 8 bits. Grey with alpha is filtered and packed just as 16-bit grey is. */
static void relabel_as_16_bits(uint8_t *png) {
    png[BIT_DEPTH] = 16;
    png[COLOR_TYPE] = 0;
    const uint32_t crc = crc32_of(png + HEADER_NAME, HEADER_CRC - HEADER_NAME);
    for (int i = 0; i < 4; i++) {
        png[HEADER_CRC + i] = (uint8_t)(crc >> (24 - 8 * i));
    }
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
        relabel_as_16_bits(file->items);
    }
    return true;
}

/* stb's JPEG writer allocates nothing. */
bool encode_jpeg(Bytes *file, Pixels pixels, int quality, weald_error *error) {
    Receiver receiver = {.file = file};
    const bool written = stbi_write_jpg_to_func(receive, &receiver, pixels.width, pixels.height,
                                                (int)pixels.format, pixels.bytes, quality);
    return (written && !receiver.failed) || fail_for_memory(pixels, error);
}
