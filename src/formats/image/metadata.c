#include "formats/image/metadata.h"

#include <string.h>

#include "base/scalar.h"

/* A number of `size` bytes; 0 if the file ends first. */
static size_t number_at(const Bytes *file, size_t at, size_t size, bool high_first) {
    size_t number = 0;
    for (size_t i = 0; at <= file->count && size <= file->count - at && i < size; i++) {
        number = number << 8 | file->items[at + (high_first ? i : size - 1 - i)];
    }
    return number;
}

static bool has_at(const Bytes *file, size_t at, const void *mark, size_t size) {
    return at + size <= file->count && memcmp(file->items + at, mark, size) == 0;
}

/* Moves `size` bytes down to the end of what is kept, and returns the new end. */
static size_t keep(const Bytes *file, size_t kept, size_t from, size_t size) {
    memmove(file->items + kept, file->items + from, size);
    return kept + size;
}

/* ---- PNG: a signature, then chunks of a length, a name, the data and a checksum ---- */

#define PNG_SIGNATURE "\x89PNG\r\n\x1a\n"
#define CHUNK_NAME 4
#define CHUNK_FRAME 12
#define ANCILLARY_BIT 0x20 /* of the name's first letter */

static void strip_png(Bytes *file) {
    size_t at = strlen(PNG_SIGNATURE);
    size_t kept = at;
    for (bool ended = false; !ended && file->count - at >= CHUNK_FRAME;) {
        const size_t room = file->count - at - CHUNK_FRAME;
        const size_t size = CHUNK_FRAME + MIN(number_at(file, at, 4, true), room);
        ended = has_at(file, at + CHUNK_NAME, "IEND", 4);
        if (!(file->items[at + CHUNK_NAME] & ANCILLARY_BIT) ||
            has_at(file, at + CHUNK_NAME, "tRNS", 4)) {
            kept = keep(file, kept, at, size);
        }
        at += size;
    }
    file->count = kept;
}

/* ---- JPEG: segments of a marker, a length and the data, with coded pixels between some ---- */

#define JPEG_START "\xff\xd8"
#define JPEG_END "\xff\xd9"
#define SEGMENT_DATA 4
#define JFIF_BYTES 18 /* of its segment, without a thumbnail */

enum {
    MARKER_PREFIX = 0xff,
    FIRST_WITH_LENGTH = 0xc0,
    FIRST_RESTART = 0xd0,
    END_OF_IMAGE = 0xd9,
    APP_JFIF = 0xe0,
    APP_EXIF = 0xe1,
    APP_ADOBE = 0xee, /* says whether the colours are RGB, YCbCr or CMYK */
};

/* An Exif segment whose only entry is the orientation, which is its byte ORIENTATION_AT. */
static const char bare_exif[] = "\xff\xe1\0\x22"
                                "Exif\0\0MM\0\x2a\0\0\0\x08"
                                "\0\x01\x01\x12\0\x03\0\0\0\x01\0\0\0\0\0\0\0\0";
#define BARE_EXIF_BYTES (sizeof bare_exif - 1)
#define ORIENTATION_AT 29
#define TIFF_AT 10
#define TIFF_ENTRY_BYTES 12
#define TIFF_ENTRY_VALUE 8
#define ORIENTATION_TAG 0x0112

/* By the values of Exif's Orientation tag. */
static const Orientation orientations[] = {
    [2] = {.mirrors_x = true},
    [3] = {.mirrors_x = true, .mirrors_y = true},
    [4] = {.mirrors_y = true},
    [5] = {.transposes = true},
    [6] = {.mirrors_y = true, .transposes = true},
    [7] = {.mirrors_x = true, .mirrors_y = true, .transposes = true},
    [8] = {.mirrors_x = true, .transposes = true},
};

/* The tag's value in a segment, or 0. */
static size_t exif_orientation(const Bytes *segment) {
    if (segment->count < BARE_EXIF_BYTES || segment->items[1] != APP_EXIF ||
        !has_at(segment, SEGMENT_DATA, "Exif", sizeof "Exif")) {
        return 0;
    }
    const Bytes tiff = {.items = segment->items + TIFF_AT, .count = segment->count - TIFF_AT};
    const bool high_first = has_at(&tiff, 0, "MM", 2);
    const size_t directory = MIN(number_at(&tiff, 4, 4, high_first), tiff.count);
    const size_t count = number_at(&tiff, directory, 2, high_first);
    for (size_t i = 0; i < count && i * TIFF_ENTRY_BYTES < tiff.count; i++) {
        const size_t entry = directory + 2 + i * TIFF_ENTRY_BYTES;
        if (number_at(&tiff, entry, 2, high_first) == ORIENTATION_TAG) {
            return number_at(&tiff, entry + TIFF_ENTRY_VALUE, 2, high_first);
        }
    }
    return 0;
}

/* The bytes in the segment that starts at `at`; 0 if none does. */
static size_t segment_size(const Bytes *file, size_t at) {
    const size_t marker = number_at(file, at + 1, 1, true);
    const bool has_length = file->items[at] == MARKER_PREFIX && marker >= FIRST_WITH_LENGTH &&
                            marker != MARKER_PREFIX &&
                            (marker < FIRST_RESTART || marker > END_OF_IMAGE);
    return has_length ? MIN(2 + number_at(file, at + 2, 2, true), file->count - at) : 0;
}

/* Cuts a segment down to what the pixels depend on, and returns the size of that. */
static size_t strip_segment(const Bytes *segment) {
    const int marker = segment->items[1];
    const size_t orientation = exif_orientation(segment);
    if (orientation > 1 && orientation < COUNT_OF(orientations)) {
        memcpy(segment->items, bare_exif, BARE_EXIF_BYTES);
        segment->items[ORIENTATION_AT] = (uint8_t)orientation;
        return BARE_EXIF_BYTES;
    }
    if (marker == APP_JFIF && segment->count == JFIF_BYTES) {
        return JFIF_BYTES;
    }
    return marker < APP_JFIF || marker == APP_ADOBE ? segment->count : 0;
}

static void strip_jpeg(Bytes *file) {
    size_t at = 0;
    size_t kept = 0;
    while (at < file->count && !has_at(file, at, JPEG_END, 2)) {
        const Bytes segment = {.items = file->items + at, .count = segment_size(file, at)};
        kept = keep(file, kept, at, segment.count > 0 ? strip_segment(&segment) : 1);
        at += MAX(segment.count, 1);
    }
    file->count = keep(file, kept, at, MIN(file->count - at, 2));
}

Orientation metadata_orientation(const Bytes *file) {
    for (size_t at = 2; has_at(file, 0, JPEG_START, 2) && at < file->count;) {
        const Bytes segment = {.items = file->items + at, .count = segment_size(file, at)};
        const size_t orientation = exif_orientation(&segment);
        if (segment.count == 0 || orientation > 0) {
            return orientations[orientation < COUNT_OF(orientations) ? orientation : 0];
        }
        at += segment.count;
    }
    return (Orientation){0};
}

/* ---- BMP: the latest header may point to a colour profile, or to the path of one ---- */

enum {
    BMP_HEADER_SIZE_AT = 14,
    BMP_V5_HEADER_SIZE = 124,
    BMP_PROFILE_AT = 126, /* holds its offset from the header */
    BMP_PROFILE_SIZE_AT = 130,
};

static void strip_bmp(const Bytes *file) {
    const size_t offset = number_at(file, BMP_PROFILE_AT, 4, false);
    if (number_at(file, BMP_HEADER_SIZE_AT, 4, false) == BMP_V5_HEADER_SIZE &&
        offset >= BMP_V5_HEADER_SIZE && offset < file->count - BMP_HEADER_SIZE_AT) {
        const size_t at = BMP_HEADER_SIZE_AT + offset;
        const size_t size = number_at(file, BMP_PROFILE_SIZE_AT, 4, false);
        memset(file->items + at, 0, MIN(size, file->count - at));
    }
}

/* ---- TGA: a header, a label, a palette and the pixels; authors and comments follow those ---- */

enum {
    TGA_LABEL_SIZE_AT = 0,
    TGA_HAS_PALETTE_AT = 1,
    TGA_TYPE_AT = 2,
    TGA_PALETTE_COUNT_AT = 5,
    TGA_PALETTE_BITS_AT = 7,
    TGA_WIDTH_AT = 12,
    TGA_HEIGHT_AT = 14,
    TGA_PIXEL_BITS_AT = 16,
    TGA_HEADER_SIZE = 18,
    TGA_RUN_LENGTH_TYPE = 0x08,
    TGA_RUN_BIT = 0x80,
};

static uint64_t tga_end_of_pixels(const Bytes *file) {
    const uint8_t *header = file->items;
    const uint64_t pixel_size = (header[TGA_PIXEL_BITS_AT] + 7u) / 8;
    const uint64_t pixels = (uint64_t)number_at(file, TGA_WIDTH_AT, 2, false) *
                            number_at(file, TGA_HEIGHT_AT, 2, false);
    uint64_t at = TGA_HEADER_SIZE + header[TGA_LABEL_SIZE_AT];
    if (header[TGA_HAS_PALETTE_AT]) {
        at += number_at(file, TGA_PALETTE_COUNT_AT, 2, false) *
              ((header[TGA_PALETTE_BITS_AT] + 7u) / 8);
    }
    if (!(header[TGA_TYPE_AT] & TGA_RUN_LENGTH_TYPE)) {
        return at + pixels * pixel_size;
    }
    for (uint64_t done = 0; done < pixels && at < file->count;) {
        const uint8_t packet = file->items[at];
        const uint64_t length = packet % TGA_RUN_BIT + 1u;
        at += 1 + (packet & TGA_RUN_BIT ? 1 : length) * pixel_size;
        done += length;
    }
    return at;
}

static void strip_tga(Bytes *file) {
    const uint64_t end = tga_end_of_pixels(file);
    if (end <= file->count) {
        memset(file->items + TGA_HEADER_SIZE, 0, file->items[TGA_LABEL_SIZE_AT]);
        file->count = (size_t)end;
    }
}

void metadata_strip(Bytes *file) {
    if (has_at(file, 0, PNG_SIGNATURE, strlen(PNG_SIGNATURE))) {
        strip_png(file);
    } else if (has_at(file, 0, JPEG_START, 2)) {
        strip_jpeg(file);
    } else if (has_at(file, 0, "BM", 2)) {
        strip_bmp(file);
    } else if (file->count >= TGA_HEADER_SIZE && file->items[TGA_HAS_PALETTE_AT] <= 1) {
        strip_tga(file);
    }
}
