/* Growing a source, for the library's own functions. */
#pragma once

#include "world/world.h"

/* weald_world_create(), for one use. */
World *source_grow(const weald_source *source, WorldUse use, int threads, weald_error *error);
