#include "land/height/sculpt.h"

#define BLOCK 16         /* pixels along a side */
#define MOST_BLOCKS 256  /* that are read for one region */
#define LEAST_PIXEL 0.01 /* m */

static int blocks_for(int pixels) {
    return (pixels + BLOCK - 1) / BLOCK;
}

static LevelRange levels_union(LevelRange a, LevelRange b) {
    return (LevelRange){MIN(a.low, b.low), MAX(a.high, b.high)};
}

static void measure_blocks(Sculpt *sculpt) {
    const int across = blocks_for(sculpt->columns);
    for (int row = 0; row < sculpt->rows; row++) {
        const uint16_t *levels = sculpt->levels + (size_t)row * (size_t)sculpt->columns;
        LevelRange *block = sculpt->blocks + (size_t)(row / BLOCK) * (size_t)across;
        for (int first = 0; first < sculpt->columns; first += BLOCK, block++) {
            LevelRange range = row % BLOCK ? *block : (LevelRange){UINT16_MAX, 0};
            for (int i = first; i < MIN(first + BLOCK, sculpt->columns); i++) {
                range = levels_union(range, (LevelRange){levels[i], levels[i]});
            }
            *block = range;
            sculpt->all = levels_union(sculpt->all, range);
        }
    }
}

static bool check_image(const Bitmap *image, weald_error *error) {
    return (image->channels == 1 && image->is_deep && MIN(image->width, image->height) >= 2 &&
            MAX(image->width, image->height) <= SCULPT_MAX_SIDE) ||
           FAIL(error, "terrain.sculpt.image must be 16-bit grey, and 2 to %d pixels a side",
                SCULPT_MAX_SIDE);
}

bool sculpt_create(Sculpt *sculpt, const SculptDef *def, weald_error *error) {
    *sculpt = (Sculpt){0};
    const Bitmap *image = def->image;
    if (!image || !check_image(image, error)) {
        return !image;
    }
    const double *area = def->area;
    const Point pixel = {(area[2] - area[0]) / (image->width - 1),
                         (area[3] - area[1]) / (image->height - 1)};
    if (MIN(pixel.x, pixel.z) < LEAST_PIXEL) {
        return FAIL(error, "terrain.sculpt.area must be [x0, z0, x1, z1], with the lower numbers "
                           "first and at least 1 cm to a pixel");
    }
    *sculpt = (Sculpt){
        .levels = image->samples,
        .columns = image->width,
        .rows = image->height,
        .first = {area[0], area[1]},
        .pixel = pixel,
        .bounds = {area[0] - pixel.x, area[1] - pixel.z, area[2] + pixel.x, area[3] + pixel.z},
        .step = def->range / SCULPT_ZERO,
        .blocks = allocate((size_t)blocks_for(image->width) * (size_t)blocks_for(image->height),
                           sizeof(LevelRange), error),
        .all = {SCULPT_ZERO, SCULPT_ZERO},
    };
    if (sculpt->blocks) {
        measure_blocks(sculpt);
    }
    return sculpt->blocks != NULL;
}

void sculpt_release(Sculpt *sculpt) {
    free(sculpt->blocks);
    *sculpt = (Sculpt){0};
}

static int steps_at(const Sculpt *sculpt, int column, int row) {
    const bool is_inside =
        column >= 0 && column < sculpt->columns && row >= 0 && row < sculpt->rows;
    return is_inside ? sculpt->levels[row * sculpt->columns + column] - SCULPT_ZERO : 0;
}

double sculpt_height(const Sculpt *sculpt, double x, double z) {
    if (!region_holds(sculpt->bounds, x, z)) {
        return 0.0;
    }
    const double across = (x - sculpt->first.x) / sculpt->pixel.x;
    const double down = (z - sculpt->first.z) / sculpt->pixel.z;
    const int column = floor_to_int(across);
    const int row = floor_to_int(down);
    double along_rows[2];
    for (int i = 0; i < 2; i++) {
        along_rows[i] = lerp(steps_at(sculpt, column, row + i),
                             steps_at(sculpt, column + 1, row + i), across - column);
    }
    return sculpt->step * lerp(along_rows[0], along_rows[1], down - row);
}

static int block_at(double pixels, int count) {
    return (int)clamp(pixels, 0.0, count - 1.0) / BLOCK;
}

static LevelRange levels_in(const Sculpt *sculpt, weald_region region) {
    const int left = block_at((region.x0 - sculpt->first.x) / sculpt->pixel.x, sculpt->columns);
    const int right =
        block_at((region.x1 - sculpt->first.x) / sculpt->pixel.x + 1, sculpt->columns);
    const int top = block_at((region.z0 - sculpt->first.z) / sculpt->pixel.z, sculpt->rows);
    const int bottom = block_at((region.z1 - sculpt->first.z) / sculpt->pixel.z + 1, sculpt->rows);
    if ((right - left + 1) * (bottom - top + 1) > MOST_BLOCKS) {
        return sculpt->all;
    }
    LevelRange range = {SCULPT_ZERO, SCULPT_ZERO};
    for (int row = top; row <= bottom; row++) {
        for (int column = left; column <= right; column++) {
            range = levels_union(range, sculpt->blocks[row * blocks_for(sculpt->columns) + column]);
        }
    }
    return range;
}

HeightRange sculpt_widen(const Sculpt *sculpt, weald_region region, HeightRange land) {
    if (!sculpt_touches(sculpt, region)) {
        return land;
    }
    const LevelRange range = levels_in(sculpt, region);
    return (HeightRange){land.low + sculpt->step * (range.low - SCULPT_ZERO),
                         land.high + sculpt->step * (range.high - SCULPT_ZERO)};
}
