#include "platform/output/picture.h"

#include <string.h>

#include "formats/image/encoder.h"

/* At least JPEG_FULL_COLOR, which flowers and thin leaves need. */
#define JPEG_QUALITY 93

void picture_drop_alpha(Picture *picture) {
    const size_t count = (size_t)picture->width * picture->height;
    for (size_t i = 0; i < count; i++) {
        memmove(picture->pixels + 3 * i, picture->pixels + 4 * i, 3);
    }
    picture->channels = 3;
}

bool picture_write(const Picture *picture, PictureFormat format, const weald_sink *sink,
                   weald_error *error) {
    const Pixels pixels = {picture->pixels, picture->width, picture->height,
                           (PixelFormat)picture->channels};
    Bytes file = {0};
    const bool encoded = format == PICTURE_JPEG ? encode_jpeg(&file, pixels, JPEG_QUALITY, error)
                                                : encode_png(&file, pixels, PNG_SMOOTH, error);
    const bool done = encoded && sink->write(sink->user, file.items, file.count, error);
    free(file.items);
    return done;
}
