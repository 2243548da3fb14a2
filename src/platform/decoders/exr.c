#include <math.h>
#include <stdbool.h>
#include <string.h>
#include <tinyexr.h>

#include "base/memory.h"
#include "base/scalar.h"
#include "platform/decoders/decoders.h"

#define RGBA 4
#define MAX_CHANNELS 8

static bool fail_with(const char *reason, weald_error *error) {
    error_set(error,
              "the EXR file cannot be read (%s); save it with ZIP or PIZ compression, in one layer",
              reason ? reason : "it is damaged");
    FreeEXRErrorMessage(reason);
    return false;
}

static int32_t count_between(int first, int last) {
    return (int32_t)clamp((double)last - first + 1, 0, INT32_MAX);
}

static bool read_header(const weald_file *file, weald_raster *raster, weald_error *error) {
    EXRVersion version;
    EXRHeader header;
    InitEXRHeader(&header);
    const char *reason = NULL;
    const bool parsed =
        ParseEXRVersionFromMemory(&version, file->bytes, file->size) == TINYEXR_SUCCESS &&
        ParseEXRHeaderFromMemory(&header, &version, file->bytes, file->size, &reason) ==
            TINYEXR_SUCCESS;
    const int channels = header.num_channels;
    *raster = (weald_raster){
        .width = count_between(header.data_window.min_x, header.data_window.max_x),
        .height = count_between(header.data_window.min_y, header.data_window.max_y),
        .channels = channels == 1 ? 1 : RGBA,
        .bits = 32,
        .no_data = NAN,
    };
    FreeEXRHeader(&header);
    if (!parsed) {
        return fail_with(reason, error);
    }
    return channels <= MAX_CHANNELS ||
           FAIL(error, "the EXR file has %d channels; the limit is %d", channels, MAX_CHANNELS);
}

/* Heights are often saved as three equal channels, or in red alone. */
static bool is_grey(const float *pixels, size_t count) {
    bool equal = true;
    bool red_only = true;
    for (const float *pixel = pixels; pixel < pixels + RGBA * count; pixel += RGBA) {
        equal &= isnan(pixel[0]) || (pixel[1] == pixel[0] && pixel[2] == pixel[0] && pixel[3] != 0);
        red_only &= pixel[1] == 0 && pixel[2] == 0;
    }
    return equal || red_only;
}

bool exr_decode(const weald_decoding *decoding, weald_error *error) {
    const weald_file *file = &decoding->file;
    weald_raster raster;
    /* Starting the raster checks its size, before tinyexr takes any memory for it. */
    if (!read_header(file, &raster, error) ||
        !decoding->start_raster(decoding->library, &raster, error)) {
        return false;
    }
    float *pixels = NULL;
    const char *reason = NULL;
    if (LoadEXRFromMemory(&pixels, &raster.width, &raster.height, file->bytes, file->size,
                          &reason) != TINYEXR_SUCCESS) {
        return fail_with(reason, error);
    }
    const size_t count = (size_t)raster.width * (size_t)raster.height;
    raster.channels = raster.channels == 1 || is_grey(pixels, count) ? 1 : RGBA;
    float *samples = decoding->start_raster(decoding->library, &raster, error);
    const size_t channels = (size_t)raster.channels;
    for (size_t i = 0; samples && i < count; i++) {
        memcpy(samples + channels * i, pixels + RGBA * i, channels * sizeof *samples);
    }
    free(pixels);
    return samples != NULL;
}
