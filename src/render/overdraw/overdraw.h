/* Counts the fragments that each pass rasterises, before any depth test or cut-out. The count is
 * about the same on every device, so it compares scenes where times cannot. */
#pragma once

#include "render/renderer.h"

/* For the frame that renderer_prepare() has just made ready. */
bool overdraw_measure(Renderer *renderer, weald_overdraw *overdraw, weald_error *error);
