#include "platform/picture.h"

#include <string.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#include <stb/stb_image_write.h>

void picture_drop_alpha(Picture *picture) {
    const size_t count = (size_t)picture->width * picture->height;
    for (size_t i = 0; i < count; i++) {
        memmove(picture->pixels + 3 * i, picture->pixels + 4 * i, 3);
    }
    picture->channels = 3;
}

bool picture_write_png(const Picture *picture, const weald_sink *sink, weald_error *error) {
    int size = 0;
    unsigned char *png = stbi_write_png_to_mem(picture->pixels, 0, picture->width, picture->height,
                                               picture->channels, &size);
    if (!png) {
        return FAIL(error, "out of memory while compressing the picture");
    }
    const bool done = sink->write(sink->user, png, (size_t)size, error);
    free(png);
    return done;
}
