/* Many drivers do most of their compiling only at a program's first draw, when they know what it
 * draws into. A browser's driver has a process of its own, so it can do that while textures
 * are painted and tiles are made, if it is given a draw of nothing beforehand. */
#pragma once

#include "gpu/device.h"
#include "render/pipelines/programs.h"

/* Finishes every program that has been started, and draws nothing with it as a frame would. */
bool pipeline_warmup(Programs *programs, const Device *device, weald_error *error);
