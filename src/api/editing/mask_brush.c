/* Paints masks. */
#include <string.h>

#include "api/editing/brushes.h"
#include "api/editing/canvas.h"
#include "base/text.h"

#define FINEST_PIXEL 0.3 /* m */
#define MOST_PIXELS 1024 /* along a side, unless the mask already has more */
#define SOLID_SHARE 0.6  /* of the radius, past which the brush fades */
#define WHITE 255

/* Greys, stretched over the ground. */
typedef struct MaskImage {
    uint8_t *levels;
    int width, height;
    weald_region ground;
} MaskImage;

static int side_for(double metres, int old_side) {
    return MAX((int)clamp(ceil(metres / FINEST_PIXEL), 1, MOST_PIXELS), old_side);
}

/* `blank` is the level of a mask that has no image. */
static void greys_copy(const MaskImage *greys, const MaskDef *mask, int blank) {
    const Bitmap *old = mask->image;
    const size_t count = (size_t)greys->width * (size_t)greys->height;
    if (!old) {
        memset(greys->levels, blank, count);
        return;
    }
    if (old->channels == 1 && mask->channel != MASK_ALPHA && !old->is_deep && !old->is_float &&
        old->width == greys->width && old->height == greys->height) {
        memcpy(greys->levels, old->samples, count);
        return;
    }
    uint8_t *next = greys->levels;
    for (int y = 0; y < greys->height; y++) {
        for (int x = 0; x < greys->width; x++) {
            const double level =
                mask_level(mask, (x + 0.5) / greys->width, (y + 0.5) / greys->height);
            *next++ = (uint8_t)floor(level * WHITE + 0.5);
        }
    }
}

static double distance_to_stroke(const weald_stroke *stroke, double x, double z) {
    const DVec3 line = dvec3(stroke->to[0] - stroke->from[0], 0, stroke->to[1] - stroke->from[1]);
    const DVec3 arm = dvec3(x - stroke->from[0], 0, z - stroke->from[1]);
    const double squared = dvec3_dot(line, line);
    const double share = squared > 0 ? saturate(dvec3_dot(arm, line) / squared) : 0;
    return dvec3_length(dvec3_step(arm, line, -share));
}

static void greys_paint(const MaskImage *greys, const weald_stroke *stroke) {
    const double across = (greys->ground.x1 - greys->ground.x0) / greys->width;
    const double down = (greys->ground.z1 - greys->ground.z0) / greys->height;
    /* However small, it covers the four pixels that its middle is blended from. */
    const double radius = MAX(stroke->radius, sqrt(across * across + down * down) / SOLID_SHARE);
    const weald_region reach = stroke_region(stroke, radius);
    const int first = (int)clamp((reach.x0 - greys->ground.x0) / across, 0, greys->width);
    const int end = (int)clamp((reach.x1 - greys->ground.x0) / across + 1, 0, greys->width);
    for (int row = 0; row < greys->height; row++) {
        const double z = greys->ground.z0 + (row + 0.5) * down;
        uint8_t *levels = greys->levels + (size_t)row * (size_t)greys->width;
        for (int i = first; z >= reach.z0 && z <= reach.z1 && i < end; i++) {
            const double distance =
                distance_to_stroke(stroke, greys->ground.x0 + (i + 0.5) * across, z);
            const double cover = saturate((1 - distance / radius) / (1 - SOLID_SHARE));
            levels[i] = (uint8_t)floor(lerp(levels[i], stroke->level * WHITE, cover) + 0.5);
        }
    }
}

static bool paint(SceneDef *scene, const Ground *ground, MaskDef *mask, int blank,
                  const weald_stroke *stroke, weald_error *error) {
    const weald_region bounds = ground_bounds(ground);
    if (!(bounds.x1 - bounds.x0 < 2 * WORLD_REACH)) {
        return FAIL(error, "an endless ground cannot have a mask; give it a terrain.size");
    }
    const Bitmap *old = mask->image;
    Bitmap *canvas =
        canvas_create(side_for(bounds.x1 - bounds.x0, old ? old->width : 0),
                      side_for(bounds.z1 - bounds.z0, old ? old->height : 0), 8, error);
    if (!canvas) {
        return false;
    }
    const MaskImage greys = {canvas->samples, canvas->width, canvas->height, bounds};
    greys_copy(&greys, mask, blank);
    greys_paint(&greys, stroke);
    if (!canvas_put(scene, &mask->image, canvas, error)) {
        return false;
    }
    mask->channel = MASK_LUMA; /* as it is painted in grey */
    return true;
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

bool brush_mask(SceneDef *scene, const Ground *ground, const char *target,
                const weald_stroke *stroke, weald_error *error) {
    MaskDef *mask = find_mask(scene, target);
    if (!mask) {
        return FAIL(
            error, "cannot paint \"%s\"; expected \"grass\", \"ground.NAME\" or a layer of a scene",
            text_excerpt(target).text);
    }
    return paint(scene, ground, mask, WHITE, stroke, error);
}

static bool lies_by_mask_alone(const GroundEntryDef *entry) {
    RulesDef rules = entry->rules;
    rules.mask.image = NULL;
    return entry->rules.mask.image && rules_def_allows_all(&rules);
}

bool brush_material(SceneDef *scene, const Ground *ground, const char *target,
                    const weald_stroke *stroke, weald_error *error) {
    GroundEntryDef *entries = scene->ground.items;
    GroundEntryDef *laid =
        target ? param_map_find(&ground_entry_table, &scene->ground, target) : NULL;
    if (target && !laid) {
        return FAIL(error, "cannot lay \"%s\"; expected the name of an entry of ground",
                    text_excerpt(target).text);
    }
    weald_stroke wipe = *stroke;
    wipe.level = 0;
    bool ok = !laid || paint(scene, ground, &laid->rules.mask, 0, stroke, error);
    for (size_t i = laid ? (size_t)(laid - entries) + 1 : 0; ok && i < scene->ground.count; i++) {
        ok = !lies_by_mask_alone(&entries[i]) ||
             paint(scene, ground, &entries[i].rules.mask, 0, &wipe, error);
    }
    return ok;
}
