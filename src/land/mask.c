#include "land/mask.h"

#define BARE_BELOW (1.0 / 16.0) /* so that a JPEG's black is bare, and its white full */
#define MID_GRAY 0.5

static double level_along_row(const Bitmap *image, double x, int row) {
    const int left = (int)x;
    const int right = MIN(left + 1, image->width - 1);
    return lerp(bitmap_level(image, left, row), bitmap_level(image, right, row), x - left);
}

double mask_level(const Bitmap *image, double u, double v) {
    const double x = clamp(u * image->width - 0.5, 0.0, image->width - 1.0);
    const double y = clamp(v * image->height - 0.5, 0.0, image->height - 1.0);
    const int top = (int)y;
    const int bottom = MIN(top + 1, image->height - 1);
    return lerp(level_along_row(image, x, top), level_along_row(image, x, bottom), y - top);
}

double mask_share(const MaskDef *mask, weald_region bounds, Point place) {
    if (!mask->image) {
        return 1.0;
    }
    const double level = mask_level(mask->image, (place.x - bounds.x0) / (bounds.x1 - bounds.x0),
                                    (place.z - bounds.z0) / (bounds.z1 - bounds.z0));
    const double from_gray = saturate(fabs(level - MID_GRAY) / (MID_GRAY - BARE_BELOW));
    return lerp(mask->gray_density, level < MID_GRAY ? 0.0 : 1.0, from_gray);
}
