/* Raw heights, packed rasters, and images that have metadata. */
#include <math.h>

#include "base/hash.h"
#include "formats/grid/crs.h"
#include "formats/image/encoder.h"
#include "formats/image/packed_raster.h"
#include "seeds.h"

#define RASTER_SIDE 3

static void save_raw(int side) {
    Bytes file = {0};
    weald_error error;
    for (int i = 0; i < 2 * side * side; i++) {
        REQUIRE(ARRAY_PUSH(&file, (uint8_t)hash_u32((uint32_t)i), &error));
    }
    save_bytes("image", &file);
}

static void save_raster(int channels, int bits, bool is_on_map) {
    const double step = is_on_map ? 0.001 : 0; /* degrees */
    const weald_raster raster = {.width = RASTER_SIDE,
                                 .height = RASTER_SIDE,
                                 .channels = channels,
                                 .bits = bits,
                                 .no_data = is_on_map ? 0 : NAN,
                                 .step = {step, -step},
                                 .crs = CRS_WGS_84};
    Bytes file = {0};
    weald_error error;
    uint8_t *samples = packed_raster_start(&file, &raster, SIZE_MAX, &error);
    REQUIRE(samples);
    for (uint8_t *byte = samples; byte < file.items + file.count; byte++) {
        *byte = (uint8_t)(byte - samples);
    }
    save_bytes("image", &file);
}

static void save_encoded(void) {
    static const char exif[] =
        "\xff\xd8\xff\xe1\0\x22"
        "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    save_seed("image", exif, sizeof exif - 1);

    const Pixels pixel = {(const uint8_t[]){0}, 1, 1, PIXELS_GREY};
    Bytes file = {0};
    weald_error error;
    REQUIRE(encode_png(&file, pixel, PNG_SMOOTH, &error));
    save_bytes("image", &file);
    REQUIRE(encode_jpeg(&file, pixel, 1, &error));
    save_bytes("image", &file);
}

void save_images(void) {
    for (int side = 1; side <= 33; side = 2 * side + 1) {
        save_raw(side);
    }
    for (int channels = 1; channels <= 4; channels++) {
        for (int bits = 8; bits <= 32; bits *= 2) {
            save_raster(channels, bits, false);
            save_raster(channels, bits, true);
        }
    }
    save_encoded();
}
