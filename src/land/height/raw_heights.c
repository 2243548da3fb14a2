#include "land/height/raw_heights.h"

#include <string.h>

#include "base/error.h"

#define PROBES 4000 /* pairs of samples that judge one way of reading the file */
#define CLEARLY 0.5 /* another way wins if it is less than this share as rough as the usual one */
#define LEAST_JUDGED 16 /* samples along a side */
#define WILDEST_STEP 1e5

static size_t sample_count(const RawDef *raw, const Bitmap *file) {
    return file->file.count / (size_t)(raw->bits / 8);
}

int raw_heights_rows(const RawDef *raw, const Bitmap *file) {
    return (int)(sample_count(raw, file) / (size_t)raw->columns);
}

double raw_heights_sample(const RawDef *raw, const Bitmap *file, size_t index) {
    const size_t size = (size_t)raw->bits / 8;
    const uint8_t *bytes = file->file.items + index * size;
    uint32_t word = 0;
    for (size_t i = 0; i < size; i++) {
        word = word << 8 | bytes[raw->byte_order == ORDER_BIG ? i : size - 1 - i];
    }
    float number;
    memcpy(&number, &word, sizeof number);
    return raw->bits == 32 ? (double)number : (double)word;
}

/* The summed difference between samples that are `stride` apart. */
static double roughness(const RawDef *raw, const Bitmap *file, size_t stride) {
    const size_t count = sample_count(raw, file);
    double sum = 0;
    for (uint64_t probe = 0; count > stride && probe < PROBES; probe++) {
        const size_t i = (size_t)(probe * (count - stride) / PROBES);
        const double step =
            fabs(raw_heights_sample(raw, file, i + stride) - raw_heights_sample(raw, file, i));
        sum += step < WILDEST_STEP ? step : WILDEST_STEP;
    }
    return sum;
}

/* 0 if the samples make no square. */
static int square_side(size_t count) {
    const size_t side = (size_t)sqrt((double)count);
    return side * side == count ? (int)side : 0;
}

static int likeliest_bits(const RawDef *raw, const Bitmap *file) {
    const size_t bytes = file->file.count;
    if (file->is_float) {
        return 32;
    }
    if (bytes % 2 == 0 && (raw->columns > 0 || !square_side(bytes))) {
        return 16;
    }
    /* Bytes that are parts of wider samples are more like those four away than their neighbours. */
    const RawDef narrow = {.bits = 8};
    const bool is_wide =
        bytes % 4 == 0 && roughness(&narrow, file, 4) < roughness(&narrow, file, 1);
    return is_wide ? 32 : 8;
}

static int likeliest_order(RawDef raw, const Bitmap *file) {
    raw.byte_order = ORDER_LITTLE;
    const double usual = roughness(&raw, file, 1);
    raw.byte_order = ORDER_BIG;
    const bool can_tell = sample_count(&raw, file) >= (size_t)LEAST_JUDGED * LEAST_JUDGED;
    return can_tell && roughness(&raw, file, 1) < CLEARLY * usual ? ORDER_BIG : ORDER_LITTLE;
}

/* With the right width, each row is much like the next. 0 if no width will do. */
static int likeliest_columns(const RawDef *raw, const Bitmap *file) {
    const size_t count = sample_count(raw, file);
    int best = square_side(count);
    double least = best > 0 ? CLEARLY * roughness(raw, file, (size_t)best) : INFINITY;
    for (size_t width = LEAST_JUDGED; width <= MIN(count / LEAST_JUDGED, BITMAP_MAX_SIDE);
         width++) {
        const double rough = count % width == 0 ? roughness(raw, file, width) : INFINITY;
        if (rough < least) {
            least = rough;
            best = (int)width;
        }
    }
    return best;
}

static bool check_shape(const RawDef *raw, const Bitmap *file, weald_error *error) {
    if (raw->columns == 0 ||
        file->file.count % ((size_t)raw->columns * (size_t)raw->bits / 8) != 0) {
        return FAIL(error,
                    "terrain.heightmap: %zu bytes are not a square, nor whole rows, of %d-bit "
                    "heights; give its width as terrain.raw.columns, and terrain.raw.bits",
                    file->file.count, raw->bits);
    }
    const Bitmap shape = {.width = raw->columns, .height = raw_heights_rows(raw, file)};
    return bitmap_check_size(&shape, SIZE_MAX, error);
}

bool raw_heights_resolve(RawDef *raw, const Bitmap *file, const weald_host *host,
                         weald_error *error) {
    const RawDef given = *raw;
    raw->bits = given.bits > 0 ? given.bits : likeliest_bits(raw, file);
    if (raw->bits != 8 && raw->bits != 16 && raw->bits != 32) {
        return FAIL(error, "terrain.raw.bits is %d; expected 8, 16 or 32", raw->bits);
    }
    raw->byte_order =
        given.byte_order != ORDER_AUTO ? given.byte_order : likeliest_order(*raw, file);
    raw->columns = given.columns > 0 ? given.columns : likeliest_columns(raw, file);
    if (!check_shape(raw, file, error)) {
        return false;
    }
    if (host && given.bits == 0 && raw->bits != 16 && !file->is_float) {
        host_note(host,
                  "terrain.heightmap is raw, and was taken to have %d bits; set terrain.raw.bits "
                  "to be sure",
                  raw->bits);
    }
    if (host && given.byte_order == ORDER_AUTO && raw->byte_order == ORDER_BIG) {
        host_note(host, "terrain.heightmap is raw, and was taken to be big-endian; set "
                        "terrain.raw.byteOrder to be sure");
    }
    const int rows = raw_heights_rows(raw, file);
    if (host && given.columns == 0 && raw->columns != rows) {
        host_note(host,
                  "terrain.heightmap is raw, and was taken to be %d x %d; set terrain.raw.columns "
                  "to be sure",
                  raw->columns, rows);
    }
    return true;
}
