#include "formats/image/packed_raster.h"

#include <math.h>
#include <string.h>

#include "formats/grid/crs.h"
#include "formats/marks.h"

#define MARK "WEALDRS1"
#define MAX_CHANNELS 4

typedef struct Header {
    char mark[sizeof MARK - 1];
    weald_raster raster;
} Header;

bool packed_raster_recognise(const Bytes *file) {
    return file->count >= sizeof(Header) && bytes_start_with(file, MARK);
}

static bool describe(Bitmap *bitmap, const weald_raster *raster, size_t allowance,
                     weald_error *error) {
    *bitmap = (Bitmap){.width = raster->width,
                       .height = raster->height,
                       .channels = raster->channels,
                       .is_deep = raster->bits == 16,
                       .is_float = raster->bits == 32};
    const bool is_placed =
        isfinite(raster->corner[0] + raster->corner[1] + raster->step[0] + raster->step[1]) &&
        (raster->step[0] == 0) == (raster->step[1] == 0);
    if (raster->channels < 1 || raster->channels > MAX_CHANNELS || !is_placed ||
        !crs_is_sound(&raster->crs) ||
        (raster->bits != 8 && !bitmap->is_deep && !bitmap->is_float)) {
        return FAIL(error, "the raster's header is damaged");
    }
    return bitmap_check_size(bitmap, allowance, error);
}

void *packed_raster_start(Bytes *file, const weald_raster *raster, size_t allowance,
                          weald_error *error) {
    Bitmap shape;
    if (!describe(&shape, raster, allowance, error)) {
        return NULL;
    }
    const size_t size = sizeof(Header) + bitmap_pixel_bytes(&shape);
    Header *header = allocate(size, 1, error);
    if (!header) {
        return NULL;
    }
    *header = (Header){MARK, *raster};
    free(file->items);
    *file = (Bytes){(uint8_t *)header, size, size};
    return header + 1;
}

bool packed_raster_open(Bitmap *bitmap, const Bytes *file, size_t allowance, weald_error *error) {
    Header *header = (void *)file->items;
    if (!describe(bitmap, &header->raster, allowance, error)) {
        return false;
    }
    bitmap->raster = &header->raster;
    bitmap->samples = header + 1;
    return file->count == sizeof *header + bitmap_pixel_bytes(bitmap) ||
           FAIL(error, "the raster is cut short");
}
