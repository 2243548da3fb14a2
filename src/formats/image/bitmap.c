#include "formats/image/bitmap.h"

#include <string.h>

#include "base/scalar.h"
#include "formats/image/metadata.h"
#include "formats/image/packed_raster.h"
#include "formats/image/stb_decoder.h"
#include "formats/marks.h"

#define BYTE_TO_DEEP 257 /* 255 becomes 65535 */

size_t bitmap_pixel_bytes(const Bitmap *bitmap) {
    const size_t pixels = (size_t)bitmap->width * (size_t)bitmap->height;
    const size_t whole_size = bitmap->is_deep ? sizeof(uint16_t) : 1;
    return pixels * (size_t)bitmap->channels * (bitmap->is_float ? sizeof(float) : whole_size);
}

bool bitmap_check_total(uint64_t bytes, size_t allowance, weald_error *error) {
    return bytes <= allowance ||
           FAIL(error, "together the images would pass the limit of %d MB of pixels",
                BITMAP_MAX_TOTAL_MEGABYTES);
}

bool bitmap_check_size(const Bitmap *bitmap, size_t allowance, weald_error *error) {
    if (MIN(bitmap->width, bitmap->height) < 1 ||
        MAX(bitmap->width, bitmap->height) > BITMAP_MAX_SIDE ||
        bitmap->width * bitmap->height > BITMAP_MAX_PIXELS) {
        return FAIL(
            error,
            "the image is %d x %d pixels; the limit is 1 to %d a side, and %d million in all",
            bitmap->width, bitmap->height, BITMAP_MAX_SIDE, BITMAP_MAX_PIXELS / 1000000);
    }
    return bitmap_check_total(bitmap_pixel_bytes(bitmap), allowance, error);
}

static Bitmap *adopt_file(Bitmap *bitmap, Bytes *file, size_t *allowance) {
    *allowance -= MIN(bitmap_pixel_bytes(bitmap), *allowance);
    bitmap->file = *file;
    *file = (Bytes){0};
    atomic_init(&bitmap->owners, 1);
    return bitmap;
}

static bool decode_image(Bitmap *bitmap, Bytes *file, size_t allowance, weald_error *error) {
    if (packed_raster_recognise(file)) {
        return packed_raster_open(bitmap, file, allowance, error);
    }
    metadata_strip(file);
    return decoder_read_header(bitmap, file, error) &&
           bitmap_check_size(bitmap, allowance, error) && decoder_read_samples(bitmap, file, error);
}

Bitmap *bitmap_decode(Bytes *file, size_t *allowance, weald_error *error) {
    Bitmap *bitmap = allocate(1, sizeof *bitmap, error);
    if (!bitmap || !decode_image(bitmap, file, *allowance, error)) {
        free(bitmap);
        return NULL;
    }
    return adopt_file(bitmap, file, allowance);
}

bool bitmap_turn_upright(Bitmap *bitmap, weald_error *error) {
    const Orientation turn = metadata_orientation(&bitmap->file);
    if (!turn.mirrors_x && !turn.mirrors_y && !turn.transposes) {
        return true;
    }
    uint8_t *upright = allocate(bitmap_pixel_bytes(bitmap), 1, error);
    if (!upright) {
        return false;
    }
    const size_t width = (size_t)bitmap->width;
    const size_t height = (size_t)bitmap->height;
    const size_t size = bitmap_pixel_bytes(bitmap) / (width * height);
    const uint8_t *stored = bitmap->samples;
    for (size_t row = 0; row < height; row++) {
        for (size_t column = 0; column < width; column++, stored += size) {
            const size_t x = turn.mirrors_x ? width - 1 - column : column;
            const size_t y = turn.mirrors_y ? height - 1 - row : row;
            const size_t place = turn.transposes ? x * height + y : y * width + x;
            memcpy(upright + place * size, stored, size);
        }
    }
    free(bitmap->samples);
    bitmap->samples = upright;
    bitmap->width = (int)(turn.transposes ? height : width);
    bitmap->height = (int)(turn.transposes ? width : height);
    return true;
}

static bool read_raw_samples(Bitmap *bitmap, const Bytes *file, weald_error *error) {
    uint16_t *samples = allocate(file->count, 1, error);
    for (size_t i = 0; samples && i < file->count / 2; i++) {
        samples[i] = (uint16_t)(file->items[2 * i] | file->items[2 * i + 1] << 8);
    }
    bitmap->samples = samples;
    return samples != NULL;
}

static bool decode_raw(Bitmap *bitmap, const Bytes *file, size_t allowance, weald_error *error) {
    const int side = (int)sqrt(0.5 * (double)file->count);
    if (file->count == 0) {
        return FAIL(error, "the file is empty");
    }
    if (bitmap->is_float || sizeof(uint16_t) * (size_t)side * (size_t)side != file->count) {
        return true;
    }
    bitmap->width = bitmap->height = side;
    bitmap->is_deep = true;
    return bitmap_check_size(bitmap, allowance, error) && read_raw_samples(bitmap, file, error);
}

Bitmap *bitmap_decode_raw(Bytes *file, bool is_float, size_t *allowance, weald_error *error) {
    Bitmap *bitmap = allocate(1, sizeof *bitmap, error);
    if (!bitmap) {
        return NULL;
    }
    *bitmap = (Bitmap){.channels = 1, .is_float = is_float, .is_raw = true};
    if (!decode_raw(bitmap, file, *allowance, error)) {
        free(bitmap);
        return NULL;
    }
    return adopt_file(bitmap, file, allowance);
}

Bitmap *bitmap_create_named(const char *name, int side, weald_error *error) {
    Bitmap *bitmap = allocate(1, sizeof *bitmap, error);
    void *samples = bitmap ? allocate((size_t)side * (size_t)side, 1, error) : NULL;
    if (!samples) {
        free(bitmap);
        return NULL;
    }
    *bitmap = (Bitmap){
        .width = side, .height = side, .channels = 1, .samples = samples, .built_in = name};
    atomic_init(&bitmap->owners, 1);
    return bitmap;
}

Bitmap *bitmap_share(Bitmap *bitmap) {
    if (bitmap) {
        bitmap->owners++;
    }
    return bitmap;
}

void bitmap_release(Bitmap *bitmap) {
    if (bitmap && --bitmap->owners == 0) {
        free(bitmap->raster ? NULL : bitmap->samples);
        free(bitmap->file.items);
        free(bitmap);
    }
}

const char *bitmap_media_type(const Bitmap *bitmap) {
    static const struct {
        const char *start, *type;
    } marks[] = {{"\x89P", "image/png"}, {"\xff\xd8", "image/jpeg"}, {"BM", "image/bmp"}};
    if (bitmap->is_raw) {
        return bitmap->is_float ? BITMAP_RAW_FLOAT_TYPE : BITMAP_RAW_TYPE;
    }
    if (bitmap->raster) {
        return BITMAP_PACKED_TYPE;
    }
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (bytes_start_with(&bitmap->file, marks[i].start)) {
            return marks[i].type;
        }
    }
    return "image/x-tga"; /* which has no mark */
}

static uint16_t sample(const Bitmap *bitmap, size_t index) {
    if (bitmap->is_float) {
        const float value = ((const float *)bitmap->samples)[index];
        return isnan(value) ? 0 : to_word(value);
    }
    return bitmap->is_deep ? ((const uint16_t *)bitmap->samples)[index]
                           : (uint16_t)(((const uint8_t *)bitmap->samples)[index] * BYTE_TO_DEEP);
}

BitmapPixel bitmap_pixel(const Bitmap *bitmap, int x, int y) {
    const size_t channels = (size_t)bitmap->channels;
    const size_t first = ((size_t)y * (size_t)bitmap->width + (size_t)x) * channels;
    const size_t color_step = channels >= 3 ? 1 : 0;
    const bool has_alpha = channels % 2 == 0;
    return (BitmapPixel){
        .red = sample(bitmap, first),
        .green = sample(bitmap, first + color_step),
        .blue = sample(bitmap, first + 2 * color_step),
        .alpha = has_alpha ? sample(bitmap, first + channels - 1) : UINT16_MAX,
    };
}

double bitmap_stored(const Bitmap *bitmap, int x, int y, int channel) {
    const size_t pixel = (size_t)y * (size_t)bitmap->width + (size_t)x;
    const size_t index = pixel * (size_t)bitmap->channels + (size_t)channel;
    if (bitmap->is_float) {
        return ((const float *)bitmap->samples)[index];
    }
    return bitmap->is_deep ? ((const uint16_t *)bitmap->samples)[index]
                           : ((const uint8_t *)bitmap->samples)[index];
}

double bitmap_pixel_level(BitmapPixel pixel) {
    /* The weights of Rec. 709, in whole numbers so that a grey keeps exactly its value. */
    const double luma = (2126 * pixel.red + 7152 * pixel.green + 722 * pixel.blue) / 10000.0;
    return luma / UINT16_MAX * ((double)pixel.alpha / UINT16_MAX);
}

double bitmap_level(const Bitmap *bitmap, int x, int y) {
    if (bitmap->channels == 1) { /* as most masks are, and they are asked at every site */
        return sample(bitmap, (size_t)y * (size_t)bitmap->width + (size_t)x) / (double)UINT16_MAX;
    }
    return bitmap_pixel_level(bitmap_pixel(bitmap, x, y));
}
