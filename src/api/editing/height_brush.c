/* Paints terrain.sculpt. Its image covers only the land that has been painted, and grows with it,
 * so it is as fine on a large or endless ground as on a small one. */
#include <string.h>

#include "api/editing/brushes.h"
#include "api/editing/canvas.h"

#define MOST_PIXELS 2048   /* along a side, past which they double in size */
#define SPARE_PIXELS 32    /* that the image grows by on each side, so that it seldom has to */
#define COARSEST_PIXEL 4.0 /* m, unless a bounded ground needs more */
#define LEAST_RADIUS 2.0   /* pixels */
#define MOST_RADIUS 1000.0 /* m */
#define DAB_SPACING 0.25   /* radii */
#define DAB_RISE 0.08      /* radii, at full strength */
#define BLUR_REACH 0.3     /* radii */

/* The image that is being painted. */
typedef struct HeightImage {
    SculptDef def;
    uint16_t *levels;
    int columns, rows;
    Point pixel; /* m */
} HeightImage;

/* The pixels about one dab, and their heights. */
typedef struct Patch {
    int left, top, columns, rows;
    double *land;   /* before any sculpting; 0 where the brush does not ask */
    double *height; /* with it */
    double *wanted;
} Patch;

static weald_region area_of(const SculptDef *def) {
    return (weald_region){def->area[0], def->area[1], def->area[2], def->area[3]};
}

static Point place_of(const HeightImage *heights, int column, int row) {
    return (Point){heights->def.area[0] + column * heights->pixel.x,
                   heights->def.area[1] + row * heights->pixel.z};
}

static uint16_t level_of(const HeightImage *heights, double metres) {
    return (uint16_t)clamp(SCULPT_ZERO + floor(metres / heights->def.range * SCULPT_ZERO + 0.5), 0,
                           UINT16_MAX);
}

static double metres_of(const HeightImage *heights, uint16_t level) {
    return (level - SCULPT_ZERO) * heights->def.range / SCULPT_ZERO;
}

static bool heights_start(HeightImage *heights, int columns, int rows, weald_error *error) {
    const weald_region area = area_of(&heights->def);
    heights->def.image = canvas_create(columns, rows, 16, error);
    heights->levels = heights->def.image ? heights->def.image->samples : NULL;
    heights->columns = columns;
    heights->rows = rows;
    heights->pixel = (Point){(area.x1 - area.x0) / (columns - 1), (area.z1 - area.z0) / (rows - 1)};
    return heights->levels != NULL;
}

/* The smallest that holds a region, and has its corners on multiples of `step`. */
static weald_region snap_outward(weald_region region, double step) {
    return (weald_region){step * floor(region.x0 / step), step * floor(region.z0 / step),
                          step * ceil(region.x1 / step), step * ceil(region.z1 / step)};
}

static double longer_side(weald_region region) {
    return MAX(region.x1 - region.x0, region.z1 - region.z0);
}

/* Its pixels lie on the ground's lattice, and so on the old ones, which keep their levels. */
static bool heights_enlarge(HeightImage *heights, const Sculpt *old, const Ground *ground,
                            weald_region stroke, weald_error *error) {
    double pixel = ground->cell;
    weald_region area = region_widen(stroke, SPARE_PIXELS * MAX(pixel, old->pixel.x));
    area = old->levels ? region_union(area, area_of(&heights->def)) : area;
    while (2 * pixel <= old->pixel.x ||
           longer_side(snap_outward(area, pixel)) > MOST_PIXELS * pixel) {
        pixel *= 2;
    }
    const double whole =
        terrain_is_endless(&ground->terrain) ? 0.0 : longer_side(ground_bounds(ground));
    if (pixel > MAX(MAX(COARSEST_PIXEL, 3 * whole / MOST_PIXELS), old->pixel.x)) {
        return FAIL(error,
                    "that is too far from the land that has been sculpted; all of it must fit in a "
                    "square of %g km",
                    COARSEST_PIXEL * MOST_PIXELS / 1024);
    }
    area = snap_outward(area, pixel);
    memcpy(heights->def.area, (double[]){area.x0, area.z0, area.x1, area.z1},
           sizeof heights->def.area);
    if (!heights_start(heights, (int)((area.x1 - area.x0) / pixel) + 1,
                       (int)((area.z1 - area.z0) / pixel) + 1, error)) {
        return false;
    }
    uint16_t *level = heights->levels;
    for (int row = 0; row < heights->rows; row++) {
        for (int column = 0; column < heights->columns; column++) {
            const Point place = place_of(heights, column, row);
            *level++ = level_of(heights, sculpt_height(old, place.x, place.z));
        }
    }
    return true;
}

/* A copy of the old image that holds the region. */
static bool heights_create(HeightImage *heights, const SculptDef *def, const Ground *ground,
                           weald_region stroke, weald_error *error) {
    *heights = (HeightImage){.def = *def};
    heights->def.image = NULL;
    Sculpt old;
    bool ok = sculpt_create(&old, def, error);
    const weald_region needed = region_widen(stroke, LEAST_RADIUS * MAX(old.pixel.x, old.pixel.z));
    if (old.levels && region_contains(area_of(def), needed)) {
        ok = ok && heights_start(heights, old.columns, old.rows, error);
        if (ok) {
            memcpy(heights->levels, old.levels, bitmap_pixel_bytes(def->image));
        }
    } else {
        ok = ok && heights_enlarge(heights, &old, ground, stroke, error);
    }
    sculpt_release(&old);
    return ok;
}

/* Doubles the range until it holds an offset of so many m. */
static void heights_make_room(HeightImage *heights, double metres) {
    const HeightImage before = *heights;
    while (heights->def.range <= metres && 2 * heights->def.range <= MAX_SCULPT_RANGE) {
        heights->def.range *= 2;
    }
    for (int i = 0; heights->def.range > before.def.range && i < heights->columns * heights->rows;
         i++) {
        heights->levels[i] = level_of(heights, metres_of(&before, heights->levels[i]));
    }
}

static int pixel_at(double offset, double pixel, int count) {
    return (int)clamp(offset / pixel, 0, count - 1);
}

/* `ground` is NULL to leave the land out. Free the patch's `land`. */
static bool patch_read(Patch *patch, const HeightImage *heights, const Ground *ground,
                       weald_region region, weald_error *error) {
    const double *area = heights->def.area;
    patch->left = pixel_at(region.x0 - area[0], heights->pixel.x, heights->columns);
    patch->top = pixel_at(region.z0 - area[1], heights->pixel.z, heights->rows);
    patch->columns =
        pixel_at(region.x1 - area[0], heights->pixel.x, heights->columns) - patch->left + 1;
    patch->rows = pixel_at(region.z1 - area[1], heights->pixel.z, heights->rows) - patch->top + 1;
    const int count = patch->columns * patch->rows;
    patch->land = allocate((size_t)count, 3 * sizeof(double), error);
    if (!patch->land) {
        return false;
    }
    patch->height = patch->land + count;
    patch->wanted = patch->height + count;
    for (int i = 0; i < count; i++) {
        const int column = patch->left + i % patch->columns;
        const int row = patch->top + i / patch->columns;
        const Point place = place_of(heights, column, row);
        patch->land[i] = ground ? ground_unsculpted(ground, place.x, place.z) : 0.0;
        patch->height[i] =
            patch->land[i] + metres_of(heights, heights->levels[row * heights->columns + column]);
    }
    return true;
}

/* Replaces each of `count` values, `stride` apart, with the mean of those within `reach` of it. The
 * window narrows toward the ends, so that an even slope stays as it is. */
static void blur_line(double *values, int count, ptrdiff_t stride, int reach, double *sums) {
    sums[0] = 0.0;
    for (int i = 0; i < count; i++) {
        sums[i + 1] = sums[i] + values[i * stride];
    }
    for (int i = 0; i < count; i++) {
        const int half = MIN(reach, MIN(i, count - 1 - i));
        values[i * stride] = (sums[i + half + 1] - sums[i - half]) / (2 * half + 1);
    }
}

static void patch_choose(const Patch *patch, const HeightImage *heights, const weald_brush *brush,
                         double radius) {
    const double rise = (brush->kind == WEALD_BRUSH_RAISE) - (brush->kind == WEALD_BRUSH_LOWER);
    for (int i = 0; i < patch->columns * patch->rows; i++) {
        patch->wanted[i] = brush->kind == WEALD_BRUSH_FLATTEN
                               ? brush->height
                               : patch->height[i] + rise * DAB_RISE * radius;
    }
    if (brush->kind != WEALD_BRUSH_SMOOTH) {
        return;
    }
    double sums[SCULPT_MAX_SIDE + 1];
    const int reach = (int)ceil(BLUR_REACH * radius / heights->pixel.x);
    for (ptrdiff_t row = 0; row < patch->rows; row++) {
        blur_line(patch->wanted + row * patch->columns, patch->columns, 1, reach, sums);
    }
    for (int column = 0; column < patch->columns; column++) {
        blur_line(patch->wanted + column, patch->rows, patch->columns, reach, sums);
    }
}

typedef struct Dab {
    Point middle;
    double radius, strength;
} Dab;

static bool heights_dab(HeightImage *heights, const Ground *ground, const weald_brush *brush,
                        Dab dab, weald_error *error) {
    const bool reads_ground =
        brush->kind == WEALD_BRUSH_SMOOTH || brush->kind == WEALD_BRUSH_FLATTEN;
    const weald_region region =
        region_widen(region_square(dab.middle.x, dab.middle.z, 0), dab.radius);
    Patch patch;
    if (!patch_read(&patch, heights, reads_ground ? ground : NULL, region, error)) {
        return false;
    }
    patch_choose(&patch, heights, brush, dab.radius);
    /* Levelling has a solid middle, and a mound a round top. */
    const double solid = reads_ground ? 0.5 * dab.radius : 0.0;
    double *offsets = patch.wanted;
    double greatest = 0.0;
    for (int i = 0; i < patch.columns * patch.rows; i++) {
        const Point place =
            place_of(heights, patch.left + i % patch.columns, patch.top + i / patch.columns);
        const double share =
            dab.strength * smoothstep(dab.radius, solid, point_distance(place, dab.middle));
        offsets[i] = lerp(patch.height[i], patch.wanted[i], share) - patch.land[i];
        greatest = MAX(greatest, fabs(offsets[i]));
    }
    heights_make_room(heights, greatest);
    for (int i = 0; i < patch.columns * patch.rows; i++) {
        const int row = patch.top + i / patch.columns;
        heights->levels[row * heights->columns + patch.left + i % patch.columns] =
            level_of(heights, offsets[i]);
    }
    free(patch.land);
    return true;
}

/* The step before has dabbed at `from`, so the dabs start past it. */
static bool heights_stroke(HeightImage *heights, const Ground *ground, const weald_brush *brush,
                           const weald_stroke *stroke, weald_error *error) {
    const Point from = {stroke->from[0], stroke->from[1]};
    const Point to = {stroke->to[0], stroke->to[1]};
    const double radius =
        MAX(stroke->radius, LEAST_RADIUS * MAX(heights->pixel.x, heights->pixel.z));
    const double spacings = point_distance(from, to) / (DAB_SPACING * radius);
    const int count = MAX((int)ceil(spacings), 1);
    /* Dabs that lie closer than usual are weaker, so that a ridge is even at any speed. */
    const double strength = stroke->level * (spacings > 0 ? spacings / count : 1.0);
    bool ok = true;
    for (int i = 1; ok && i <= count; i++) {
        const double share = (double)i / count;
        const Dab dab = {{lerp(from.x, to.x, share), lerp(from.z, to.z, share)}, radius, strength};
        ok = heights_dab(heights, ground, brush, dab, error);
    }
    return ok;
}

bool brush_height(SceneDef *scene, const Ground *ground, const weald_brush *brush,
                  const weald_stroke *stroke, weald_error *error) {
    if (stroke->radius > MOST_RADIUS || !isfinite(brush->height)) {
        return FAIL(error, "expected a brush with a radius of at most %g m, and a finite height",
                    MOST_RADIUS);
    }
    SculptDef *def = &scene->terrain.sculpt;
    HeightImage heights;
    if (!heights_create(&heights, def, ground, stroke_region(stroke, stroke->radius), error) ||
        !heights_stroke(&heights, ground, brush, stroke, error)) {
        bitmap_release(heights.def.image);
        return false;
    }
    if (!canvas_put(scene, &def->image, heights.def.image, error)) {
        return false;
    }
    *def = heights.def;
    return true;
}
