#include "formats/grid/srtm.h"

#include <ctype.h>
#include <string.h>

#include "formats/grid/crs.h"
#include "formats/zip/unzip.h"

#define VOID_HEIGHT (-32768)

/* Reads a letter for the hemisphere, of which `signs` has the positive first, and the degrees. */
static bool read_degrees(const char *text, const char *signs, int digits, double *degrees) {
    const int letter = toupper((unsigned char)text[0]);
    if ((letter != signs[0] && letter != signs[1]) ||
        (int)strspn(text + 1, "0123456789") < digits) {
        return false;
    }
    *degrees = 0;
    for (int i = 1; i <= digits; i++) {
        *degrees = 10 * *degrees + (text[i] - '0');
    }
    *degrees *= letter == signs[0] ? 1 : -1;
    return true;
}

static bool find_corner(const char *path, double *west, double *south) {
    const char *slash = strrchr(path, '/');
    for (const char *at = slash ? slash + 1 : path; *at; at++) {
        if (read_degrees(at, "NS", 2, south) && read_degrees(at + strlen("N27"), "EW", 3, west)) {
            return true;
        }
    }
    return false;
}

static bool decode_tile(const weald_decoding *decoding, const weald_file *tile,
                        weald_error *error) {
    const size_t side = (size_t)sqrt(0.5 * (double)tile->size);
    if (side < 2 || side * side * sizeof(int16_t) != tile->size) {
        return FAIL(error, "%zu bytes are not a square of 16-bit heights, as a .hgt tile is",
                    tile->size);
    }
    double west = 0;
    double south = 0;
    if (!tile->name || !find_corner(tile->name, &west, &south)) {
        return FAIL(error,
                    "only its name says where a .hgt tile lies; expected one such as N27W019.hgt");
    }
    const double cell = 1.0 / (double)(side - 1);
    const weald_raster raster = {
        .width = (int32_t)side,
        .height = (int32_t)side,
        .channels = 1,
        .bits = 32,
        .no_data = VOID_HEIGHT,
        .corner = {west - 0.5 * cell, south + 1.0 + 0.5 * cell},
        .step = {cell, -cell},
        .crs = CRS_WGS_84,
    };
    float *heights = decoding->start_raster(decoding->library, &raster, error);
    const uint8_t *bytes = tile->bytes;
    for (size_t i = 0; heights && i < side * side; i++) {
        heights[i] = (int16_t)(bytes[2 * i] << 8 | bytes[2 * i + 1]);
    }
    return heights != NULL;
}

bool srtm_decode(const weald_decoding *decoding, weald_error *error) {
    ZipMember member;
    if (!unzip_find(&decoding->file, ".hgt", &member)) {
        return decode_tile(decoding, &decoding->file, error);
    }
    void *bytes = unzip_extract(&decoding->file, &member, error);
    const bool decoded =
        bytes && decode_tile(decoding, &(weald_file){bytes, member.size, member.name}, error);
    free(bytes);
    return decoded;
}
