#include "export/png.h"

#include "export/zip.h"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#include <stb/stb_image_write.h>

/* Offsets in the file, of parts of its IHDR chunk. */
enum {
    HEADER_NAME = 12,
    BIT_DEPTH = 24,
    COLOR_TYPE = 25,
    HEADER_CRC = 29,
};

/* stb writes only 8 bits. Grey with alpha is filtered and packed just as 16-bit grey is. */
static void relabel_as_16_bits(uint8_t *png) {
    png[BIT_DEPTH] = 16;
    png[COLOR_TYPE] = 0;
    const uint32_t crc = crc32_of(png + HEADER_NAME, HEADER_CRC - HEADER_NAME);
    for (int i = 0; i < 4; i++) {
        png[HEADER_CRC + i] = (uint8_t)(crc >> (24 - 8 * i));
    }
}

bool png_encode(Bytes *file, const uint8_t *pixels, int width, int height, PngFormat format,
                weald_error *error) {
    int size = 0;
    uint8_t *png = stbi_write_png_to_mem(pixels, 0, width, height, (int)format, &size);
    if (!png) {
        return FAIL(error, "out of memory while compressing a map");
    }
    if (format == PNG_GREY_16) {
        relabel_as_16_bits(png);
    }
    *file = (Bytes){.items = png, .count = (size_t)size, .capacity = (size_t)size};
    return true;
}
