/* What each kind of weald_brush does. Strokes have been checked. */
#pragma once

#include "world/world.h"

bool brush_mask(SceneDef *scene, const Ground *ground, const char *target,
                const weald_stroke *stroke, weald_error *error);

/* `target` may be NULL. */
bool brush_material(SceneDef *scene, const Ground *ground, const char *target,
                    const weald_stroke *stroke, weald_error *error);

bool brush_height(SceneDef *scene, const Ground *ground, const weald_brush *brush,
                  const weald_stroke *stroke, weald_error *error);

/* The rectangle about a stroke's line, with a margin. */
static inline weald_region stroke_region(const weald_stroke *stroke, double margin) {
    return region_widen(region_union(region_square(stroke->from[0], stroke->from[1], 0.0),
                                     region_square(stroke->to[0], stroke->to[1], 0.0)),
                        margin);
}
