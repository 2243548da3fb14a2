/* The part of the clouds' dome picture that a camera can see; clouds.glsl has the projection. */
#pragma once

#include "base/region.h"
#include "render/frame/render_view.h"

/* How far from a ray's own place sky.frag may read, as it frays and filters. */
#define DOME_FRAY 0.025

/* In the dome's own units, -1 to 1. It is empty if the camera sees no sky. */
weald_region dome_window(const RenderView *view);
