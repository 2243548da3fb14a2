/* The stretches of a scene's paths as a texture, from which ground_paths.glsl finds each pixel's
 * own distance to them. So paths are as sharp on coarse ground as on fine. */
#pragma once

#include "render/frame/frame.h"

#define PATH_BLUR_REACH 2.0 /* m past a path's edge to which a wide pixel may spread it */

/* Starts as all zeros. */
typedef struct GroundPaths {
    GLuint texture;
    uint32_t table_size; /* texels in its hash table: a power of two, or 0 with no paths */
} GroundPaths;

bool ground_paths_update(GroundPaths *paths, const World *world, weald_error *error);

/* For the current program. */
void ground_paths_bind(const GroundPaths *paths, const Frame *frame, const Program *program);

/* Whether any path might show in a region. */
bool ground_paths_touch(const World *world, weald_region region);

void ground_paths_release(GroundPaths *paths);
