/* Paints masks. A bitmap never changes, so each stroke makes a new one. */
#include <string.h>

#include "api/source.h"
#include "base/text.h"
#include "formats/image/encoder.h"
#include "settings/pixel_total.h"
#include "world/world.h"

#define FINEST_PIXEL 0.3 /* m */
#define MOST_PIXELS 1024 /* along a side, unless the mask already has more */
#define SOLID_SHARE 0.6  /* of the radius, past which the brush fades */
#define WHITE 255

/* Greys, stretched over the ground. */
typedef struct Sheet {
    uint8_t *levels;
    int width, height;
    weald_region ground;
} Sheet;

static int side_for(double metres, int old_side) {
    return MAX((int)clamp(ceil(metres / FINEST_PIXEL), 1, MOST_PIXELS), old_side);
}

static bool sheet_create(Sheet *sheet, const MaskDef *mask, weald_region ground,
                         weald_error *error) {
    const Bitmap *old = mask->image;
    const int width = side_for(ground.x1 - ground.x0, old ? old->width : 0);
    const int height = side_for(ground.z1 - ground.z0, old ? old->height : 0);
    const size_t count = (size_t)width * (size_t)height;
    *sheet = (Sheet){allocate(count, 1, error), width, height, ground};
    if (!sheet->levels) {
        return false;
    }
    if (old && old->channels == 1 && mask->channel != MASK_ALPHA && !old->is_deep &&
        !old->is_float && old->width == width && old->height == height) {
        memcpy(sheet->levels, old->samples, count);
        return true;
    }
    uint8_t *next = sheet->levels;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const double level = old ? mask_level(mask, (x + 0.5) / width, (y + 0.5) / height) : 1;
            *next++ = (uint8_t)floor(level * WHITE + 0.5);
        }
    }
    return true;
}

static double distance_to_stroke(const weald_stroke *stroke, double x, double z) {
    const DVec3 line = dvec3(stroke->to[0] - stroke->from[0], 0, stroke->to[1] - stroke->from[1]);
    const DVec3 arm = dvec3(x - stroke->from[0], 0, z - stroke->from[1]);
    const double squared = dvec3_dot(line, line);
    const double share = squared > 0 ? saturate(dvec3_dot(arm, line) / squared) : 0;
    return dvec3_length(dvec3_step(arm, line, -share));
}

static void sheet_paint(const Sheet *sheet, const weald_stroke *stroke) {
    const double across = (sheet->ground.x1 - sheet->ground.x0) / sheet->width;
    const double down = (sheet->ground.z1 - sheet->ground.z0) / sheet->height;
    /* However small, it covers the four pixels that its middle is blended from. */
    const double radius = MAX(stroke->radius, sqrt(across * across + down * down) / SOLID_SHARE);
    const double least_z = MIN(stroke->from[1], stroke->to[1]) - radius;
    const double most_z = MAX(stroke->from[1], stroke->to[1]) + radius;
    for (int row = 0; row < sheet->height; row++) {
        const double z = sheet->ground.z0 + (row + 0.5) * down;
        uint8_t *levels = sheet->levels + (size_t)row * (size_t)sheet->width;
        for (int i = 0; z >= least_z && z <= most_z && i < sheet->width; i++) {
            const double distance =
                distance_to_stroke(stroke, sheet->ground.x0 + (i + 0.5) * across, z);
            const double cover = saturate((1 - distance / radius) / (1 - SOLID_SHARE));
            levels[i] = (uint8_t)floor(lerp(levels[i], stroke->level * WHITE, cover) + 0.5);
        }
    }
}

static Bitmap *sheet_to_bitmap(const Sheet *sheet, weald_error *error) {
    Bytes file = {0};
    size_t allowance = SIZE_MAX;
    const Pixels pixels = {sheet->levels, sheet->width, sheet->height, PIXELS_GREY};
    Bitmap *bitmap = encode_png(&file, pixels, PNG_SMOOTH, error)
                         ? bitmap_decode(&file, &allowance, error)
                         : NULL;
    free(file.items);
    return bitmap;
}

static MaskDef *find_mask(SceneDef *scene, const char *name) {
    LayerDef *layer = param_map_find(&layer_table, &scene->layers, name);
    if (layer) {
        return &layer->rules.mask;
    }
    const char prefix[] = "ground.";
    if (strncmp(name, prefix, strlen(prefix)) == 0) {
        GroundEntryDef *entry =
            param_map_find(&ground_entry_table, &scene->ground, name + strlen(prefix));
        return entry ? &entry->rules.mask : NULL;
    }
    return strcmp(name, "grass") == 0 ? &scene->grass.mask : NULL;
}

static bool check_stroke(const weald_stroke *stroke, weald_error *error) {
    const double span =
        fabs(stroke->from[0]) + fabs(stroke->from[1]) + fabs(stroke->to[0]) + fabs(stroke->to[1]);
    return (span <= 4 * WORLD_REACH && stroke->radius >= 0 && stroke->level >= 0 &&
            stroke->level <= 1) ||
           FAIL(error, "expected a stroke within the world, with a radius of 0 or more and a level "
                       "of 0 to 1");
}

/* Takes `painted`, even after a failure. */
static bool replace_mask(SceneDef *scene, MaskDef *mask, Bitmap *painted, weald_error *error) {
    Bitmap *old = mask->image;
    mask->image = painted;
    if (!params_check_pixel_total(&scene_table, scene, error)) {
        mask->image = old;
        bitmap_release(painted);
        return false;
    }
    mask->channel = MASK_LUMA; /* as it is painted in grey */
    bitmap_release(old);
    return true;
}

bool weald_source_paint(weald_source *source, const weald_world *world, const char *layer,
                        const weald_stroke *stroke, weald_error *error) {
    MaskDef *mask = source->kind == WEALD_KIND_SCENE ? find_mask(&source->scene, layer) : NULL;
    if (!mask) {
        return FAIL(
            error, "cannot paint \"%s\"; expected \"grass\", \"ground.NAME\" or a layer of a scene",
            text_excerpt(layer).text);
    }
    const weald_region ground = ground_bounds(&world->ground);
    if (!(ground.x1 - ground.x0 < 2 * WORLD_REACH)) {
        return FAIL(error, "an endless ground cannot have a mask; give it a terrain.size");
    }
    Sheet sheet;
    if (!check_stroke(stroke, error) || !sheet_create(&sheet, mask, ground, error)) {
        return false;
    }
    sheet_paint(&sheet, stroke);
    Bitmap *painted = sheet_to_bitmap(&sheet, error);
    free(sheet.levels);
    return painted && replace_mask(&source->scene, mask, painted, error);
}
