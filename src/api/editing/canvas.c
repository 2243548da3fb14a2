#include "api/editing/canvas.h"

#include "formats/image/encoder.h"
#include "formats/image/packed_raster.h"
#include "settings/pixel_total.h"

Bitmap *canvas_create(int width, int height, int bits, weald_error *error) {
    const weald_raster shape = {width, height, .channels = 1, .bits = bits, .no_data = NAN};
    Bytes file = {0};
    size_t allowance = SIZE_MAX;
    Bitmap *canvas = packed_raster_start(&file, &shape, allowance, error)
                         ? bitmap_decode(&file, &allowance, error)
                         : NULL;
    free(file.items);
    if (canvas) {
        canvas->is_mid_drag = true;
    }
    return canvas;
}

bool canvas_put(SceneDef *scene, Bitmap **image, Bitmap *canvas, weald_error *error) {
    Bitmap *old = *image;
    *image = canvas;
    const bool fits = params_check_pixel_total(&scene_table, scene, error);
    *image = fits ? canvas : old;
    bitmap_release(fits ? old : canvas);
    return fits;
}

static bool encode(Bytes *file, const Bitmap *canvas, weald_error *error) {
    Pixels pixels = {canvas->samples, canvas->width, canvas->height, PIXELS_GREY};
    if (!canvas->is_deep) {
        return encode_png(file, pixels, PNG_SMOOTH, error);
    }
    const size_t count = (size_t)canvas->width * (size_t)canvas->height;
    const uint16_t *levels = canvas->samples;
    uint8_t *bytes = allocate(count, sizeof *levels, error);
    for (size_t i = 0; bytes && i < count; i++) {
        bytes[2 * i] = (uint8_t)(levels[i] >> 8);
        bytes[2 * i + 1] = (uint8_t)levels[i];
    }
    pixels.bytes = bytes;
    pixels.format = PIXELS_GREY_16;
    const bool encoded = bytes && encode_png(file, pixels, PNG_SMOOTH, error);
    free(bytes);
    return encoded;
}

bool canvas_compress(Bitmap **image, weald_error *error) {
    if (!*image || !(*image)->is_mid_drag) {
        return true;
    }
    Bytes file = {0};
    size_t allowance = SIZE_MAX;
    Bitmap *png = encode(&file, *image, error) ? bitmap_decode(&file, &allowance, error) : NULL;
    free(file.items);
    if (png) {
        bitmap_release(*image);
        *image = png;
    }
    return png != NULL;
}
