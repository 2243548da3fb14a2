/* Orders a mesh's triangles so that its vertices are shaded in as few goes as may be. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* No triangle leaves its group, so any whole number of groups still draws the same triangles. */
#define TRIANGLE_GROUP 32

void triangles_reorder(uint32_t *indices, size_t index_count);
