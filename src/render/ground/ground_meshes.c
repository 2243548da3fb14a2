#include "render/ground/ground_meshes.h"

#include "gpu/software_drivers.h"
#include "render/ground/ground_tile.h"
#include "render/pipelines/vertex_layouts.h"

#define INDEX_COUNT (6 * QUARTER_CELLS * QUARTER_CELLS)
#define SKIRT_EDGES (4 * QUARTER_CELLS)
#define SKIRT_INDEX_COUNT (12 * SKIRT_EDGES) /* it has two faces */

static GroundMesh upload(const GridVertex *vertices, size_t vertex_count, const uint32_t *indices,
                         size_t index_count) {
    return (GroundMesh){geometry_create(&grid_layout, vertices, vertex_count, indices, index_count),
                        {0, index_count}};
}

/* A square of so many cells a side, up to a quarter's. */
static GroundMesh make_grid(int cells) {
    const int side = cells + 1;
    GridVertex vertices[(QUARTER_CELLS + 1) * (QUARTER_CELLS + 1)];
    uint32_t indices[INDEX_COUNT];
    size_t count = 0;
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            vertices[row * side + column] =
                (GridVertex){(float)column, (float)row, (float)(row * TILE_VERTICES + column)};
        }
    }
    for (int row = 0; row < cells; row++) {
        for (int column = 0; column < cells; column++) {
            const uint32_t here = row * side + column;
            const uint32_t below = here + side;
            const uint32_t cell[] = {here, below, below + 1, here, below + 1, here + 1};
            for (size_t i = 0; i < COUNT_OF(cell); i++) {
                indices[count++] = cell[i];
            }
        }
    }
    triangles_reorder(indices, count);
    return upload(vertices, (size_t)side * side, indices, count);
}

/* A wall that hangs from a quarter's edges, and hides the gap to a neighbour of another height.
 * ground_position() lowers a vertex whose number is not whole. */
static GroundMesh make_skirt(void) {
    static const uint32_t wall[] = {0, 1, 2, 2, 1, 3, 0, 2, 1, 2, 3, 1};
    GridVertex vertices[SKIRT_EDGES][2];
    uint32_t indices[SKIRT_EDGES][COUNT_OF(wall)];
    for (int edge = 0; edge < SKIRT_EDGES; edge++) {
        const int along = edge % QUARTER_CELLS;
        const int way_round[] = {0, along, QUARTER_CELLS, QUARTER_CELLS - along};
        const int column = way_round[(edge / QUARTER_CELLS + 1) % 4];
        const int row = way_round[edge / QUARTER_CELLS];
        const float number = (float)(row * TILE_VERTICES + column);
        vertices[edge][0] = (GridVertex){(float)column, (float)row, number};
        vertices[edge][1] = (GridVertex){(float)column, (float)row, number + 0.5f};
        for (size_t i = 0; i < COUNT_OF(wall); i++) {
            indices[edge][i] = (2 * (uint32_t)edge + wall[i]) % (2 * SKIRT_EDGES);
        }
    }
    return upload(&vertices[0][0], 2 * SKIRT_EDGES, &indices[0][0], SKIRT_INDEX_COUNT);
}

/* See river.vert. */
static GroundMesh make_ribbon(void) {
    GridVertex vertices[RIBBON_PIECES][4];
    uint32_t indices[RIBBON_PIECES][6];
    for (uint32_t piece = 0; piece < RIBBON_PIECES; piece++) {
        const uint32_t corners[] = {0, 1, 2, 2, 1, 3};
        for (int i = 0; i < 4; i++) {
            vertices[piece][i] =
                (GridVertex){i < 2 ? 0.0f : 1.0f, i % 2 ? 1.0f : -1.0f, (float)piece};
        }
        for (size_t i = 0; i < COUNT_OF(corners); i++) {
            indices[piece][i] = 4 * piece + corners[i];
        }
    }
    return upload(&vertices[0][0], 4 * RIBBON_PIECES, &indices[0][0], 6 * RIBBON_PIECES);
}

GroundMesh ground_mesh_create(GroundMeshId id) {
    if (id == GROUND_MESH_SKIRT) {
        return make_skirt();
    }
    if (id == GROUND_MESH_RIBBON) {
        return make_ribbon();
    }
    return make_grid(id == GROUND_MESH_BLOCK ? BLOCK_CELLS : QUARTER_CELLS);
}
