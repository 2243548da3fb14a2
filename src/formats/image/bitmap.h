/* A user's image, as a setting holds it: its file, without metadata, and its decoded pixels. It
 * never changes, so copies of a def share it. */
#pragma once

#include <stdatomic.h>

#include "base/memory.h"

#define BITMAP_MAX_SIDE 16384
#define BITMAP_MAX_PIXELS 70000000      /* a little over 8193 x 8193, the largest usual heightmap */
#define BITMAP_MAX_TOTAL_MEGABYTES 1000 /* of decoded pixels, over all that one source holds */

/* The media types of terrain tools' raw heights, and of a raster that a host has decoded. */
#define BITMAP_RAW_TYPE "image/x-r16"
#define BITMAP_RAW_FLOAT_TYPE "image/x-r32"
#define BITMAP_PACKED_TYPE "application/x-weald-raster"

typedef struct Bitmap {
    int width, height;
    int channels;  /* grey; grey and alpha; RGB; RGBA */
    bool is_deep;  /* samples are uint16_t, and not uint8_t */
    bool is_float; /* samples are floats; of a raw file, that its name says so */
    void *samples; /* NULL for a raw file that is no square of 16 bits, which only ground can be */
    const weald_raster *raster; /* the header of a packed raster, within its file; or NULL */
    Bytes file;
    bool is_mid_drag;     /* a brush has made it, as a packed raster that is yet to be compressed */
    bool is_raw;          /* the file is only samples, with no header */
    const char *built_in; /* its name if it was painted in code, and so has no file; or NULL */
    atomic_size_t owners;
} Bitmap;

/* As stored, with no colour profile applied; each is 0 to 65535. */
typedef struct BitmapPixel {
    uint16_t red, green, blue, alpha;
} BitmapPixel;

/* Decodes a PNG, JPEG, BMP or TGA file, or a packed raster. On success it takes the bytes, leaving
 * *file empty, and takes the memory of its pixels off *allowance. Limits are checked before that is
 * allocated. */
Bitmap *bitmap_decode(Bytes *file, size_t *allowance, weald_error *error);

/* Turns a JPEG that has just been decoded as its Exif tag asks, so that it is what a viewer shows.
 * This is not for a model's image, since UVs refer to the pixels as they are stored. */
bool bitmap_turn_upright(Bitmap *bitmap, weald_error *error);

/* Like bitmap_decode(), for a raw file. A square of 16-bit greys is decoded, low byte first. */
Bitmap *bitmap_decode_raw(Bytes *file, bool is_float, size_t *allowance, weald_error *error);

/* A black square of 8-bit greys, for a built-in to paint. `name` must outlive it. */
Bitmap *bitmap_create_named(const char *name, int side, weald_error *error);

/* Adds an owner, and returns `bitmap`. Both accept NULL. */
Bitmap *bitmap_share(Bitmap *bitmap);
void bitmap_release(Bitmap *bitmap);

bool bitmap_check_size(const Bitmap *bitmap, size_t allowance, weald_error *error);

/* The memory that its decoded pixels take. */
size_t bitmap_pixel_bytes(const Bitmap *bitmap);

/* `allowance` is what is left of BITMAP_MAX_TOTAL_MEGABYTES, in bytes. */
bool bitmap_check_total(uint64_t bytes, size_t allowance, weald_error *error);

const char *bitmap_media_type(const Bitmap *bitmap);

/* Row 0 is the top. */
BitmapPixel bitmap_pixel(const Bitmap *bitmap, int x, int y);

/* One channel of a pixel in the file's own numbers: up to 255, up to 65535, or any float. */
double bitmap_stored(const Bitmap *bitmap, int x, int y, int channel);

/* A pixel as one number from 0 to 1: its luma as stored, times its alpha. */
double bitmap_pixel_level(BitmapPixel pixel);
double bitmap_level(const Bitmap *bitmap, int x, int y);
