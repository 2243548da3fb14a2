/* At a vertex that it has not shaded yet, SwiftShader shades that index and the next three at once.
 * A strip brings one new vertex at a time, and so wastes most of that work. Triangles that share no
 * corner come first here, and those that fill the gaps between them find their corners done. A GPU
 * shades about a group's vertices together, whatever their order. */
#include "gpu/triangle_order.h"

#include <stdbool.h>
#include <string.h>

#include "base/scalar.h"

#define CORNERS 3
/* Vertices that the driver remembers, each in the slot that its index gives. */
#define CACHE_SIZE 64

static int count_new(const uint32_t cache[CACHE_SIZE], const uint32_t triangle[CORNERS]) {
    int count = 0;
    for (int i = 0; i < CORNERS; i++) {
        count += cache[triangle[i] % CACHE_SIZE] != triangle[i];
    }
    return count;
}

static void reorder_group(uint32_t *indices, size_t triangle_count) {
    uint32_t triangles[TRIANGLE_GROUP][CORNERS];
    uint32_t cache[CACHE_SIZE];
    bool taken[TRIANGLE_GROUP] = {false};
    memcpy(triangles, indices, triangle_count * sizeof triangles[0]);
    memset(cache, UINT8_MAX, sizeof cache);
    for (int wanted = CORNERS; wanted >= 0; wanted--) {
        for (size_t i = 0; i < triangle_count; i++) {
            if (taken[i] || count_new(cache, triangles[i]) < wanted) {
                continue;
            }
            taken[i] = true;
            for (int corner = 0; corner < CORNERS; corner++) {
                const uint32_t index = triangles[i][corner];
                cache[index % CACHE_SIZE] = index;
                *indices++ = index;
            }
        }
    }
}

void triangles_reorder(uint32_t *indices, size_t index_count) {
    const size_t count = index_count / CORNERS;
    for (size_t first = 0; first < count; first += TRIANGLE_GROUP) {
        reorder_group(indices + first * CORNERS, MIN(count - first, TRIANGLE_GROUP));
    }
}
