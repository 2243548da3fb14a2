/* The grey images that brushes paint. A bitmap never changes once it is in a source, so each step
 * of a drag makes a new one. */
#pragma once

#include "world/defs/scene_def.h"

/* Black, with 8 or 16 bits. Its samples may be written until it is put in place. */
Bitmap *canvas_create(int width, int height, int bits, weald_error *error);

/* Replaces one of the scene's images. It takes `canvas`, even after a failure. */
bool canvas_put(SceneDef *scene, Bitmap **image, Bitmap *canvas, weald_error *error);

/* Makes a PNG of an image that is a canvas, and leaves any other. */
bool canvas_compress(Bitmap **image, weald_error *error);
