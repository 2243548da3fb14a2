/* The public functions that paint. */
#include "api/editing/brushes.h"

#include "api/editing/canvas.h"
#include "api/source.h"

static bool check_stroke(const weald_stroke *stroke, weald_error *error) {
    const double span =
        fabs(stroke->from[0]) + fabs(stroke->from[1]) + fabs(stroke->to[0]) + fabs(stroke->to[1]);
    return (span <= 4 * WORLD_REACH && stroke->radius >= 0 && stroke->level >= 0 &&
            stroke->level <= 1) ||
           FAIL(error, "expected a stroke within the world, with a radius of 0 or more and a level "
                       "of 0 to 1");
}

bool weald_source_brush(weald_source *source, const weald_world *world, const weald_brush *brush,
                        const weald_stroke *stroke, weald_error *error) {
    if (source->kind != WEALD_KIND_SCENE) {
        return FAIL(error, "cannot paint a %s; expected a scene", weald_kind_name(source->kind));
    }
    if (!check_stroke(stroke, error)) {
        return false;
    }
    SceneDef *scene = &source->scene;
    switch (brush->kind) {
    case WEALD_BRUSH_MASK:
        return brush_mask(scene, &world->ground, brush->target ? brush->target : "", stroke, error);
    case WEALD_BRUSH_MATERIAL:
        return brush_material(scene, &world->ground, brush->target, stroke, error);
    case WEALD_BRUSH_RAISE:
    case WEALD_BRUSH_LOWER:
    case WEALD_BRUSH_SMOOTH:
    case WEALD_BRUSH_FLATTEN:
        return brush_height(scene, &world->ground, brush, stroke, error);
    }
    return FAIL(error, "the brush's kind is %d; expected a weald_brush_kind", (int)brush->kind);
}

bool weald_source_end_drag(weald_source *source, weald_error *error) {
    SceneDef *scene = &source->scene;
    LayerDef *layers = scene->layers.items;
    GroundEntryDef *entries = scene->ground.items;
    bool ok = canvas_compress(&scene->terrain.sculpt.image, error) &&
              canvas_compress(&scene->grass.mask.image, error);
    for (size_t i = 0; ok && i < scene->layers.count; i++) {
        ok = canvas_compress(&layers[i].rules.mask.image, error);
    }
    for (size_t i = 0; ok && i < scene->ground.count; i++) {
        ok = canvas_compress(&entries[i].rules.mask.image, error);
    }
    return ok;
}

bool weald_source_paint(weald_source *source, const weald_world *world, const char *layer,
                        const weald_stroke *stroke, weald_error *error) {
    const weald_brush brush = {.kind = WEALD_BRUSH_MASK, .target = layer};
    return weald_source_brush(source, world, &brush, stroke, error) &&
           weald_source_end_drag(source, error);
}
