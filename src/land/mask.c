#include "land/mask.h"

#define BARE_BELOW (1.0 / 16.0) /* so that a JPEG's black is bare, and its white full */
#define MID_GRAY 0.5

#define PROBES 32 /* along a side */

const char *const mask_channels[] = {"luma", "red", "green", "blue", "alpha", NULL};

static double pixel_level(const MaskDef *mask, int x, int y) {
    if (mask->channel == MASK_LUMA) {
        return bitmap_level(mask->image, x, y);
    }
    const BitmapPixel pixel = bitmap_pixel(mask->image, x, y);
    const uint16_t levels[] = {pixel.red, pixel.green, pixel.blue, pixel.alpha};
    return levels[mask->channel - MASK_RED] / (double)UINT16_MAX;
}

bool mask_wants_channel(const MaskDef *mask) {
    const Bitmap *image = mask->image;
    for (int i = 0;
         image && image->channels > 2 && mask->channel == MASK_LUMA && i < PROBES * PROBES; i++) {
        const BitmapPixel pixel = bitmap_pixel(image, i % PROBES * image->width / PROBES,
                                               i / PROBES * image->height / PROBES);
        const int most = MAX(pixel.red, MAX(pixel.green, pixel.blue));
        if (most - MIN(pixel.red, MIN(pixel.green, pixel.blue)) > UINT16_MAX / 2) {
            return true;
        }
    }
    return false;
}

static double level_along_row(const MaskDef *mask, double x, int row) {
    const int left = (int)x;
    const int right = MIN(left + 1, mask->image->width - 1);
    return lerp(pixel_level(mask, left, row), pixel_level(mask, right, row), x - left);
}

double mask_level(const MaskDef *mask, double u, double v) {
    const Bitmap *image = mask->image;
    const double x = clamp(u * image->width - 0.5, 0.0, image->width - 1.0);
    const double y = clamp(v * image->height - 0.5, 0.0, image->height - 1.0);
    const int top = (int)y;
    const int bottom = MIN(top + 1, image->height - 1);
    return lerp(level_along_row(mask, x, top), level_along_row(mask, x, bottom), y - top);
}

double mask_share(const MaskDef *mask, weald_region bounds, Point place) {
    if (!mask->image) {
        return 1.0;
    }
    const double level = mask_level(mask, (place.x - bounds.x0) / (bounds.x1 - bounds.x0),
                                    (place.z - bounds.z0) / (bounds.z1 - bounds.z0));
    const double from_gray = saturate(fabs(level - MID_GRAY) / (MID_GRAY - BARE_BELOW));
    return lerp(mask->gray_density, level < MID_GRAY ? 0.0 : 1.0, from_gray);
}
