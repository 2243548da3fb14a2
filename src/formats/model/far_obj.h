/* A survey's OBJ lies millions of metres from the origin, where floats are half a metre apart. So
 * it is moved as text, before an importer reads it. */
#pragma once

#include "base/memory.h"
#include "base/vec.h"

/* How far to move a box: whole metres, along each axis on which its middle is farther out than any
 * ground is high; or nothing, if it is near the origin for its size. */
DVec3 far_origin(DVec3 low, DVec3 high);

/* Rewrites the vertices less *origin, which it sets. The file has been through
 * obj_normalize_lines(). */
bool far_obj_move(Bytes *file, DVec3 *origin, weald_error *error);
